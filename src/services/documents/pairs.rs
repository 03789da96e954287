//! Question-and-answer pairs from a sheet: each row below the headings is a section.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, ensure};
use calamine::{Reader, Xlsx};
use gerbang_core::documents::Section;

const QUESTION: [&str; 5] = ["question", "questions", "q", "pertanyaan", "tanya"];
const ANSWER: [&str; 5] = ["answer", "answers", "a", "jawaban", "jawab"];
const NO_HEADINGS: &str = "it needs two columns headed `question` and `answer`, or `pertanyaan` and `jawaban`";

pub(super) fn from_csv(text: &str) -> Result<Vec<Section>> {
    // The separator is the one under which the headings are found.
    let rows = |separator| {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        reader.records().map(|row| Some(row.ok()?.iter().map(str::to_owned).collect())).collect::<Option<Vec<_>>>()
    };
    b",;\t|".iter().find_map(|separator| pairs(&rows(*separator)?)).context(NO_HEADINGS)?
}

pub(super) fn from_xlsx(file: &[u8]) -> Result<Vec<Section>> {
    let mut book = Xlsx::new(Cursor::new(file)).map_err(|_| anyhow!("it is damaged, or no XLSX file"))?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(|_| anyhow!("the sheet {name} is damaged"))?;
        let rows: Vec<_> = range.rows().map(|row| row.iter().map(cell).collect()).collect();
        sheets.extend(pairs(&rows).transpose().with_context(|| format!("in the sheet {name}"))?);
    }
    ensure!(!sheets.is_empty(), NO_HEADINGS);
    Ok(sheets.concat())
}

/// A date or a time is stored as a count of days, which is no answer.
fn cell(cell: &calamine::Data) -> String {
    let calamine::Data::DateTime(moment) = cell else { return cell.to_string() };
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let date = (moment.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
    let time = (moment.as_f64().fract() != 0.0).then(|| format!("{hour:02}:{minute:02}"));
    date.into_iter().chain(time).collect::<Vec<_>>().join(" ")
}

/// `None` if no row has the headings.
fn pairs(rows: &[Vec<String>]) -> Option<Result<Vec<Section>>> {
    let column = |row: &[String], names: &[&str]| {
        row.iter().position(|cell| names.contains(&cell.trim().to_lowercase().as_str()))
    };
    let headings = |row: &[String]| column(row, &QUESTION).zip(column(row, &ANSWER));
    let (first, (question, answer)) = rows.iter().enumerate().find_map(|(nth, row)| Some((nth, headings(row)?)))?;
    let width = rows[first].len();
    let pair = |row: &Vec<String>| {
        let cell = |at: usize| row.get(at).map_or("", |cell| cell.trim());
        let quoted: String = cell(question).chars().take(40).collect();
        let spills = row.iter().skip(width).any(|cell| !cell.trim().is_empty());
        match (cell(question), cell(answer)) {
            // Half an answer would be a wrong one.
            _ if spills => {
                Some(Err(anyhow!("the row “{quoted}” has more cells than there are headings; put its text in quotes")))
            }
            (_, "") => None,
            _ if headings(row).is_some() => None,
            (heading, text) => Some(Ok(Section { page: None, heading: heading.to_owned(), text: text.to_owned() })),
        }
    };
    Some(rows[first + 1..].iter().filter_map(pair).collect())
}
