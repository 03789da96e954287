//! The whole of a reply's table as CSV or XLSX, fetched and written a part at a time.

mod formats;

use std::collections::HashSet;
use std::io::{self, BufWriter, Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use gerbang_core::query::Table;
use serde::Deserialize;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::oneshot;
use utoipa::ToSchema;

use crate::config::Config;
use crate::error::Error;
use crate::queue::Queue;
use crate::services::caller::Caller;
use crate::services::conversations::{Conversations, Window};

/// Records in one call to Odoo. Groups cannot be fetched in parts, so they come at once.
const RECORDS_AT_ONCE: usize = 5000;
/// Parts overlap, so that records which are added or deleted meanwhile push no other out of sight.
const OVERLAP: usize = 100;
const GROUPS_AT_ONCE: usize = 20_000;
/// A worksheet has little more.
const MAX_ROWS: usize = 1_000_000;
const EXPORTS_AT_ONCE: usize = 4;
const EXPORTS_WAITING: usize = 32;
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

/// Which file is wanted of a reply.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub table: usize,
    pub kind: FileKind,
    /// The receiver cannot tell a broken connection from the end, so the file is finished before any of it is sent.
    pub measured: bool,
}

pub struct Export {
    /// Known if it was to be `measured`.
    pub bytes: Option<u64>,
    pub file_name: String,
    pub content_type: &'static str,
    /// An error ends it, so that a part never passes for the whole.
    pub chunks: Receiver<io::Result<Vec<u8>>>,
}

/// Each export holds a thread and some megabytes, so only a few run at once, and never all for one user.
pub(crate) struct ExportQueue(Queue<i64>);

impl Default for ExportQueue {
    fn default() -> Self {
        Self(Queue::new(EXPORTS_AT_ONCE, EXPORTS_WAITING))
    }
}

type Tables = Receiver<Result<Table, Error>>;

pub struct Exports {
    pub(crate) config: Arc<Config>,
    pub(crate) conversations: Arc<Conversations>,
    pub(crate) queue: Arc<ExportQueue>,
}

impl Exports {
    /// Fails at once if the first rows cannot be had.
    pub async fn export(
        &self,
        caller: Caller,
        message_id: &str,
        Wanted { table, kind, measured }: Wanted,
    ) -> Result<Export, Error> {
        let conversations = self.conversations.clone();
        let exchange = conversations.exchange(&caller, message_id).await?;
        let place = self.queue.0.enter(caller.credential.user_id, self.config.odoo.timeout).await?;
        let rows = if exchange.reply.cut_from(table).is_some_and(|query| query.is_list()) {
            RECORDS_AT_ONCE
        } else {
            GROUPS_AT_ONCE
        };
        let mut window = Window { table, rows, ..Window::default() };
        let first = conversations.window(&caller, &exchange, window).await?;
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
                next = conversations.window(&caller, &exchange, Window { is_counted: true, ..window }).await;
            }
        });
        let (measure, size) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let (mut out, file) = (Chunks(chunk.clone()), File { parts, kind, about });
            let sent = match measured {
                true => file.send_measured(&mut out, measure),
                false => file.write(&mut out),
            };
            drop(place);
            if let Err(error) = sent {
                drop(chunk.blocking_send(Err(error)));
            }
        });
        let bytes = if measured { Some(size.await.map_err(Error::internal)??) } else { None };
        Ok(Export { file_name, content_type, bytes, chunks })
    }
}

/// A file that is yet to be written.
struct File {
    parts: Tables,
    kind: FileKind,
    /// The question and its reading.
    about: [String; 2],
}

impl File {
    fn write(self, out: &mut (impl Write + Send)) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(CHUNK_BYTES, out);
        match self.kind {
            FileKind::Csv => formats::csv(self.parts, &mut out)?,
            FileKind::Xlsx => formats::xlsx(self.parts, &self.about, &mut out)?,
        }
        out.flush()
    }

    /// Writes it to disk, and tells `measure` its size or why it failed, before `out` gets any of it.
    fn send_measured(self, out: &mut Chunks, measure: oneshot::Sender<Result<u64, Error>>) -> io::Result<()> {
        let spool = || {
            let mut file = tempfile::tempfile()?;
            self.write(&mut file)?;
            let bytes = file.stream_position()?;
            file.rewind().map(|()| (file, bytes))
        };
        match spool() {
            Ok((file, bytes)) => {
                drop(measure.send(Ok(bytes)));
                io::copy(&mut io::BufReader::with_capacity(CHUNK_BYTES, file), out)?;
            }
            Err(error) => drop(measure.send(Err(error.downcast().unwrap_or_else(Error::internal)))),
        }
        Ok(())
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
