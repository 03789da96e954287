//! Finds records that are likely the same as the one being written.

use gerbang_core::knowledge::Shape;
use gerbang_core::query::erp::{Domain, LiveField, Search};
use gerbang_core::query::{Cell, Erp, Problem};

use super::Work;
use crate::writes::sheet::Sheet;

const SHOWN: usize = 3;
/// The end of a phone number is the same with or without the country's code.
const PHONE_DIGITS: usize = 8;

impl Work<'_> {
    /// Archived ones count too. `own` are the records being changed.
    pub(super) async fn twins(&self, sheet: &Sheet<'_>, own: &[i64]) -> Result<Vec<String>, Problem> {
        let mut alike = Vec::new();
        for (id, input) in self.action.inputs.iter().filter(|(id, _)| self.action.twins.contains(id)) {
            let Some(text) = self.request.values.get(id).map(|value| value.name()) else { continue };
            let field = &sheet.writable(id)?.name;
            alike.push(match input.shape {
                Shape::Email => Domain::leaf(field, "=ilike", Domain::literal(text)),
                Shape::Phone => {
                    let digits: Vec<_> = text.matches(|c: char| c.is_ascii_digit()).collect();
                    Domain::leaf(field, "=like", format!("%{}", digits[digits.len().saturating_sub(PHONE_DIGITS)..].join("%")))
                }
                _ => self.same_name(field, text),
            });
        }
        if alike.is_empty() {
            return Ok(Vec::new());
        }
        let domain = Domain::All(vec![Domain::Any(alike), Domain::leaf("id", "not in", own)]);
        let (rows, order) = (sheet.source.rows(domain, true), Some(("id".to_owned(), false)));
        let found = self.desk.link.search(&Search { rows, columns: vec![LiveField::itself()], order, limit: SHOWN }).await?;
        Ok(found.iter().flatten().filter_map(Cell::name).map(str::to_owned).collect())
    }

    /// Every word of it, whatever the legal form, the order and the accents.
    fn same_name(&self, field: &str, name: &str) -> Domain {
        let k = &self.desk.gateway.knowledge;
        let is_form = |word: &str| k.packs().flat_map(|pack| &pack.legal_forms).any(|form| form.eq_ignore_ascii_case(word));
        let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !is_form(word)).collect();
        let pattern = |word: &&str| word.replace(|c: char| !c.is_ascii() || word.len() > 3 && "eE".contains(c), "_");
        match words.iter().map(|word| word.len()).sum::<usize>() {
            // So few letters would fit too many names.
            ..=3 => Domain::leaf(field, "=ilike", Domain::literal(name)),
            _ => Domain::All(words.iter().map(|word| Domain::leaf(field, "ilike", if word.is_ascii() || word.chars().any(|c| c.is_ascii()) { pattern(word) } else { (*word).to_owned() })).collect()),
        }
    }
}
