//! Writes a table's parts as CSV or XLSX. Text stays text.

use std::io::{self, Write};

use gerbang_core::query::{Format, Table};
use rust_xlsxwriter::{ExcelDateTime, Workbook};
use serde_json::Value as Json;

use super::Tables;
use crate::printable;

/// Money has no sign of its currency in a cell, so its heading says it.
fn headings(table: &Table) -> impl Iterator<Item = String> {
    let heading = |(column, format): (&String, &Format)| match format {
        Format::Money => format!("{column} ({})", table.currency.code),
        Format::Percent => format!("{column} (%)"),
        _ => column.clone(),
    };
    table.columns.iter().zip(&table.formats).map(heading)
}

/// A spreadsheet runs text that starts like a formula. In many countries it splits lines at `;`, and then it does not
/// see the quotes around a cell.
fn inert(text: &str) -> String {
    let piece = |piece: &str| match piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    printable::lines(text).split_inclusive([';', '\n']).map(piece).collect()
}

pub(super) fn csv(mut parts: Tables, out: &mut impl Write) -> io::Result<()> {
    // Without the mark, Excel reads UTF-8 as the local code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let mut first = true;
    while let Some(table) = parts.blocking_recv().transpose().map_err(io::Error::other)? {
        if std::mem::take(&mut first) {
            writer.write_record(headings(&table).map(|heading| inert(&heading)))?;
        }
        for row in &table.rows {
            writer.write_record(row.iter().map(|cell| {
                if cell.is_null() { String::new() } else { cell.as_str().map_or_else(|| cell.to_string(), inert) }
            }))?;
        }
    }
    writer.flush()
}

/// The rows go to a temporary file as they come, since a workbook can be packed only once it is whole.
pub(super) fn xlsx(mut parts: Tables, about: &[String], out: &mut (impl Write + Send)) -> io::Result<()> {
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
                    _ => sheet.write_string(at, column, printable::lines(cell.as_str().unwrap_or_default())),
                };
                written.map_err(io::Error::other)?;
            }
        }
    }
    book.add_worksheet()
        .write_column(0, 0, about.iter().map(|text| printable::lines(text)))
        .map_err(io::Error::other)?;
    book.save_to_writer(out).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_piece_of_a_text_starts_like_a_formula_wherever_a_reader_splits_it() {
        for (text, written) in [
            ("=1+1", "'=1+1"),
            ("x;=1+1;y", "x;'=1+1;y"),
            ("x; \"@a\n-b", "x;' \"@a\n'-b"),
            ("\t=1\u{1b}[2J\u{9b}\u{202e}", "' =1 [2J  "),
            ("A-1, Jl. Sudirman; Jakarta", "A-1, Jl. Sudirman; Jakarta"),
        ] {
            assert_eq!(super::inert(text), written);
        }
    }
}
