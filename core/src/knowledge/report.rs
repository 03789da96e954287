//! The shape of a named report, such as the balance sheet.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{MeasureCard, Text, Words};
use crate::query::{Measure, Query};

/// A Query under a name. It is asked for as a measure is, and takes the question's conditions and period.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ReportCard {
    label: Text,
    means: Text,
    note: Option<Text>,
    #[serde(default)]
    words: Words,
    query: Query,
    /// Each measure is a row, as in a statement.
    #[serde(default)]
    as_lines: bool,
    /// The last measure is a closing balance, which the sentence tells in place of the first.
    #[serde(default)]
    closes: bool,
    /// A balance that opens the rows and runs on after each. The Query's two measures are what adds to it and what
    /// takes from it.
    balance: Option<Measure>,
    /// Measures and columns that are left out on an Odoo which cannot give them.
    #[serde(default)]
    detail: Vec<String>,
    /// The question must name one record, by one of these fields.
    #[serde(default)]
    needs: Vec<String>,
}

#[derive(Debug)]
pub struct Report {
    pub query: Query,
    pub as_lines: bool,
    pub closes: bool,
    pub balance: Option<Measure>,
    pub detail: Vec<String>,
    pub needs: Vec<String>,
}

impl From<ReportCard> for MeasureCard {
    fn from(
        ReportCard { label, means, note, words, query, as_lines, closes, balance, detail, needs }: ReportCard,
    ) -> Self {
        let (of, report) = (query.of.clone(), Some(Report { query, as_lines, closes, balance, detail, needs }));
        Self { label, means, note, words, of, report, ..Self::default() }
    }
}
