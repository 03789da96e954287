//! The whole of a reply's table as CSV or XLSX, fetched and written a part at a time. Text stays text.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::time::Duration;

use gerbang_core::query::{Format, Table};
use rust_xlsxwriter::{ExcelDateTime, Workbook};
use serde::Deserialize;
use serde_json::Value as Json;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use utoipa::ToSchema;

use crate::chat::{Caller, Gateway, Window};
use crate::error::Error;

/// Records in one call to Odoo. Groups cannot be fetched in parts, so they come at once.
const RECORDS_AT_ONCE: usize = 5000;
/// Parts overlap, so that records which are added or deleted meanwhile push no other out of sight.
const OVERLAP: usize = 100;
const GROUPS_AT_ONCE: usize = 20_000;
/// A worksheet has little more.
const MAX_ROWS: usize = 1_000_000;
const EXPORTS_AT_ONCE: usize = 4;
/// A download that takes no bytes for this long gives up its place.
const STALL: Duration = Duration::from_secs(60);
const CHUNK_BYTES: usize = 64 * 1024;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    #[default]
    Csv,
    Xlsx,
}

pub struct Export {
    pub file_name: String,
    pub content_type: &'static str,
    /// An error ends it, so that a part never passes for the whole.
    pub chunks: Receiver<io::Result<Vec<u8>>>,
}

/// Each export holds a thread and some megabytes, so only a few run at once.
pub(crate) struct Places(Arc<Semaphore>);

impl Default for Places {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(EXPORTS_AT_ONCE)))
    }
}

type Parts = Receiver<Result<Table, Error>>;

impl Gateway {
    /// Fails at once if the first rows cannot be had.
    pub async fn export(
        self: Arc<Self>,
        caller: Caller,
        message_id: &str,
        table: usize,
        kind: FileKind,
    ) -> Result<Export, Error> {
        let exchange = self.exchange(&caller, message_id).await?;
        let place = tokio::time::timeout(self.config.odoo.timeout, self.exports.0.clone().acquire_owned()).await;
        let place = place.map_err(|_| Error::OdooBusy)?;
        let rows = if exchange.reply.cut_from(table).is_some_and(|query| query.is_list()) {
            RECORDS_AT_ONCE
        } else {
            GROUPS_AT_ONCE
        };
        let mut window = Window { table, rows, ..Window::default() };
        let first = self.window(&caller, &exchange, window).await?;
        if first.total_rows > MAX_ROWS {
            return Err(Error::TooLarge(format!(
                "An export holds {MAX_ROWS} rows at most. Narrow the question by a period."
            )));
        }
        let reading = exchange.reply.readings().nth(table).map(|reading| reading.text.clone());
        let about = [exchange.message.clone(), reading.unwrap_or_default()];
        let (extension, content_type) = match kind {
            FileKind::Csv => ("csv", "text/csv; charset=utf-8"),
            FileKind::Xlsx => ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
        };
        let file_name = format!("gerbang-{}.{extension}", exchange.sent_at.replace(':', "").trim_end_matches('Z'));

        let ((part, parts), (chunk, chunks)) = (channel(1), channel(4));
        tokio::spawn(async move {
            let (mut next, mut seen) = (Ok(first), HashSet::new());
            loop {
                let is_full = |table: &Table| table.rows.len() == rows && window.offset + rows < table.total_rows;
                let goes_on = next.as_ref().is_ok_and(is_full);
                let new = next.and_then(|table| unseen(table, &mut seen));
                let goes_on = goes_on && new.is_ok();
                if part.send(new).await.is_err() || !goes_on {
                    return;
                }
                window.offset += if seen.is_empty() { rows } else { rows - OVERLAP };
                next = self.window(&caller, &exchange, window).await;
            }
        });
        tokio::task::spawn_blocking(move || {
            let mut out = BufWriter::with_capacity(CHUNK_BYTES, Chunks(chunk.clone()));
            let written = if kind == FileKind::Csv { csv(parts, &mut out) } else { xlsx(parts, &about, &mut out) };
            let written = written.and_then(|()| out.flush());
            drop(place);
            if let Err(error) = written {
                drop(chunk.blocking_send(Err(error)));
            }
        });
        Ok(Export { file_name, content_type, chunks })
    }
}

/// Leaves out the records of earlier parts. If it holds none of them, some may have been skipped.
fn unseen(mut table: Table, seen: &mut HashSet<i64>) -> Result<Table, Error> {
    let (is_first, fetched) = (seen.is_empty(), table.rows.len());
    let mut ids = table.links.iter().map(|link| link.rsplit('=').next().and_then(|id| id.parse().ok()));
    table.rows.retain(|_| ids.next().flatten().is_none_or(|id| seen.insert(id)));
    if is_first || table.rows.len() < fetched {
        return Ok(table);
    }
    Err(Error::Declined("Many of the records changed during the export. Export them again.".to_owned()))
}

struct Chunks(Sender<io::Result<Vec<u8>>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = tokio::runtime::Handle::current().block_on(self.0.send_timeout(Ok(bytes.to_vec()), STALL));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Money has no sign of its currency in a cell, so its heading says it.
fn headings(table: &Table) -> impl Iterator<Item = String> {
    let heading = |(column, format): (&String, &Format)| match format {
        Format::Money => format!("{column} ({})", table.currency.code),
        Format::Percent => format!("{column} (%)"),
        _ => column.clone(),
    };
    table.columns.iter().zip(&table.formats).map(heading)
}

fn csv(mut parts: Parts, out: &mut impl Write) -> io::Result<()> {
    // Without the mark, Excel reads UTF-8 as the local code page.
    out.write_all("\u{feff}".as_bytes())?;
    let (mut writer, mut first) = (csv::Writer::from_writer(out), true);
    // A spreadsheet would run text that starts like a formula.
    let text = |text: &str| {
        if text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\n']) {
            format!("'{text}")
        } else {
            text.to_owned()
        }
    };
    while let Some(table) = parts.blocking_recv().transpose().map_err(io::Error::other)? {
        if std::mem::take(&mut first) {
            writer.write_record(headings(&table).map(|heading| text(&heading)))?;
        }
        for row in &table.rows {
            writer.write_record(row.iter().map(|cell| {
                if cell.is_null() { String::new() } else { cell.as_str().map_or_else(|| cell.to_string(), text) }
            }))?;
        }
    }
    writer.flush()
}

/// The rows go to a temporary file as they come, since a workbook can be packed only once it is whole.
fn xlsx(mut parts: Parts, about: &[String], out: &mut (impl Write + Send)) -> io::Result<()> {
    let style = |pattern| rust_xlsxwriter::Format::new().set_num_format(pattern);
    let (bold, money, day, moment) =
        (rust_xlsxwriter::Format::new().set_bold(), style("#,##0.00"), style("yyyy-mm-dd"), style("yyyy-mm-dd hh:mm"));
    let mut book = Workbook::new();
    let (sheet, mut at) = (book.add_worksheet_with_constant_memory().map_err(io::Error::other)?, 0);
    while let Some(table) = parts.blocking_recv().transpose().map_err(io::Error::other)? {
        for (heading, column) in headings(&table).zip(0..).filter(|_| at == 0) {
            let headed = sheet
                .write_string_with_format(0, column, heading, &bold)
                .and_then(|sheet| sheet.set_column_width(column, 24));
            headed.and_then(|sheet| sheet.set_freeze_panes(1, 0)).map_err(io::Error::other)?;
        }
        for row in &table.rows {
            at += 1;
            for ((cell, format), column) in row.iter().zip(&table.formats).zip(0..) {
                let date = cell
                    .as_str()
                    .filter(|text| *format == Format::Date && text.len() >= 10)
                    .and_then(|text| Some((ExcelDateTime::parse_from_str(text).ok()?, text.len())));
                let written = match (cell, cell.as_f64(), date) {
                    (_, _, Some((date, length))) => {
                        sheet.write_datetime_with_format(at, column, date, if length > 10 { &moment } else { &day })
                    }
                    (_, Some(amount), _) if *format == Format::Money => {
                        sheet.write_number_with_format(at, column, amount, &money)
                    }
                    (_, Some(number), _) => sheet.write_number(at, column, number),
                    (Json::Bool(flag), ..) => sheet.write_boolean(at, column, *flag),
                    _ => sheet.write_string(at, column, cell.as_str().unwrap_or_default()),
                };
                written.map_err(io::Error::other)?;
            }
        }
    }
    book.add_worksheet().write_column(0, 0, about).map_err(io::Error::other)?;
    book.save_to_writer(out).map_err(io::Error::other)
}
