//! Finds records that are likely the same as the one being written.

use futures_util::future::try_join_all;
use gerbang_core::knowledge::Shape;
use gerbang_core::language::fold;
use gerbang_core::query::erp::{Domain, LiveField, Search};
use gerbang_core::query::{Cell, Erp, Problem, Record};
use indexmap::IndexMap;

use super::Work;
use crate::services::writes::reader::RecordReader;

const SHOWN: usize = 3;
const SEARCHED: usize = 200;
/// The end of a phone number is the same with or without the country's code.
const PHONE_DIGITS: usize = 8;
/// Letters that often carry an accent, which Odoo's search does not see past.
const ACCENTED: &str = "aeiounc";

impl Work<'_> {
    /// Archived ones count too. `own` are the records being changed.
    pub(super) async fn duplicates(&self, reader: &RecordReader<'_>, own: &[i64]) -> Result<Vec<Record>, Problem> {
        let mut searches = Vec::new();
        for (id, input) in self.action.inputs.iter().filter(|(id, _)| self.action.duplicates.contains(id)) {
            let Some(text) = self.request.values.get(id).map(|value| value.name()) else { continue };
            let field = &reader.writable(id)?.name;
            let words = self.telling_words(text);
            let each = |pattern: fn(&String) -> String| {
                Domain::All(words.iter().map(|word| Domain::leaf(field, "ilike", pattern(word))).collect())
            };
            match input.shape {
                Shape::Phone => {
                    let digits: Vec<_> = text.matches(|c: char| c.is_ascii_digit()).collect();
                    let end = digits[digits.len().saturating_sub(PHONE_DIGITS)..].join("%");
                    searches.push((Domain::leaf(field, "=like", format!("%{end}")), Vec::new()));
                }
                shape if shape == Shape::Email || words.is_empty() => {
                    searches.push((Domain::leaf(field, "=ilike", Domain::literal(text)), Vec::new()))
                }
                _ => {
                    let loosely = each(|word| word.replace(|c| ACCENTED.contains(c), "_"));
                    searches.extend([(each(String::clone), words.clone()), (loosely, words)]);
                }
            }
        }
        let searching: Vec<_> =
            searches.into_iter().map(|(domain, words)| self.records_holding(reader, own, domain, words)).collect();
        let found = try_join_all(searching).await?.into_iter().flatten();
        let by_name: IndexMap<_, _> = found.map(|record| (record.name.clone(), record)).collect();
        Ok(by_name.into_values().take(SHOWN).collect())
    }

    /// The records that meet `domain` and hold every one of `words`.
    async fn records_holding(
        &self,
        reader: &RecordReader<'_>,
        own: &[i64],
        domain: Domain,
        words: Vec<String>,
    ) -> Result<Vec<Record>, Problem> {
        let rows = reader.source.rows(Domain::All(vec![domain, Domain::leaf("id", "not in", own)]), true);
        let search =
            Search { rows, columns: vec![LiveField::itself()], order: Some(("id".to_owned(), false)), limit: SEARCHED };
        let found = self.cx.odoo.search(&search).await?;
        let records = found
            .into_iter()
            .flatten()
            .filter_map(|cell| if let Cell::Record(record) = cell { Some(record) } else { None });
        Ok(records.filter(|record| words.iter().all(|word| self.telling_words(&record.name).contains(word))).collect())
    }

    /// Without its legal form, its accents and single letters.
    fn telling_words(&self, name: &str) -> Vec<String> {
        let is_form = |word: &String| self.cx.knowledge.packs().any(|pack| pack.legal_forms.contains(word));
        name.split(|c: char| !c.is_alphanumeric()).map(fold).filter(|word| word.len() > 1 && !is_form(word)).collect()
    }
}
