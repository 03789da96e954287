//! The shape of a table card: the allow-list of one Odoo model's fields.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Origin, Visibility};
use crate::query::Condition;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(skip)]
    pub origin: Origin,
    pub model: String,
    /// What sources call the card, where a model has several: journal items are instalments too.
    pub name: Option<String>,
    /// The model that holds the same records on an Odoo that no longer has this one.
    pub successor: Option<String>,
    /// The area whose switch also governs raw access to this table.
    pub area: Option<String>,
    /// Each row is one line of a record, so records are counted by their key.
    #[serde(default)]
    pub lines: bool,
    /// The Odoo field that holds the company.
    pub company: Option<String>,
    /// A branch uses its parent company's rows too.
    #[serde(default)]
    pub shared: bool,
    /// The Odoo field of a record that lists these rows.
    pub listed_in: Option<String>,
    /// Without it, whoever may read the table sees all of it.
    #[serde(alias = "sight")]
    pub visibility: Option<Visibility>,
    /// Glossary field to Odoo path. `a|b` takes the first that this Odoo has, `a if b` holds only
    /// where it has `b` too, `-a` is minus a number, and `id` is the row itself.
    pub fields: IndexMap<String, String>,
    /// For a field that further columns hold too, their names, with a `*` for what varies.
    #[serde(default)]
    pub further: IndexMap<String, String>,
    pub corrected: Option<Correction>,
    /// A cheaper path to show in lists than the one that filters and groups.
    #[serde(default)]
    pub shown: IndexMap<String, String>,
    /// For a field with choices: the Odoo choices that a value of the glossary stands for, where that is not simply the
    /// one of its name. `a|b` takes the first that this Odoo has, and `a if b` holds only where it has the choice `b`
    /// too. Under `"true"` stand those that make a flag true.
    #[serde(default)]
    pub values: IndexMap<String, IndexMap<String, Vec<String>>>,
    /// For a field that definitions test: the Odoo choices that they leave out on purpose. `gerbang check` reports any
    /// other choice that they do not name.
    #[serde(default)]
    pub unused: IndexMap<String, Vec<String>>,
    /// Choices that rows have, though Odoo does not list them.
    #[serde(default)]
    pub unlisted: IndexMap<String, Vec<String>>,
    #[serde(default)]
    pub writes: Writes,
}

/// The rows whose amounts Odoo does not hold as they count. They are fetched one by one, and corrected.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    #[serde(rename = "where")]
    pub conditions: Vec<Condition>,
    /// An amount has the sign of the product of these fields.
    pub sign: Vec<String>,
    /// The field that it is divided by, to be in the company's currency.
    pub rate: String,
}

/// What only actions may use of a table.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Writes {
    /// Glossary field to Odoo path, where that is not among `fields` or differs from it.
    pub fields: IndexMap<String, String>,
    /// Odoo fields that its form fills in on a new record. They are saved as they were previewed.
    pub filled: Vec<String>,
    pub lines: Option<Lines>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// The Odoo field that lists them.
    pub field: String,
    pub table: String,
    /// The Odoo field of a line that points back.
    pub parent: String,
}

impl Table {
    /// Takes in a later card for the same model: its fields are added, and what else it says replaces.
    pub(super) fn overlay(&mut self, later: Self) {
        self.fields.extend(later.fields);
        self.shown.extend(later.shown);
        later.values.into_iter().for_each(|(field, values)| self.values.entry(field).or_default().extend(values));
        later.unused.into_iter().for_each(|(field, unused)| self.unused.entry(field).or_default().extend(unused));
        self.successor = later.successor.or(self.successor.take());
        self.writes.fields.extend(later.writes.fields);
        self.writes.filled.extend(later.writes.filled);
        self.writes.lines = later.writes.lines.or(self.writes.lines.take());
        self.lines |= later.lines;
        self.shared |= later.shared;
        self.further.extend(later.further);
        self.unlisted.extend(later.unlisted);
        self.listed_in = later.listed_in.or(self.listed_in.take());
        self.corrected = later.corrected.or(self.corrected.take());
        self.area = later.area.or(self.area.take());
        self.company = later.company.or(self.company.take());
        self.visibility = later.visibility.or(self.visibility.take());
        self.origin = Origin { area: self.area.clone(), ..later.origin };
    }

    /// Every Odoo field name that this card mentions, on whichever model.
    pub fn odoo_names(&self) -> impl Iterator<Item = &str> {
        let written = self.writes.fields.values().chain(&self.writes.filled);
        self.fields.values().chain(self.shown.values()).chain(written).flat_map(|path| path.split(['|', '.', ' ', '-']))
    }

    /// Whether the field is a column of the table itself, and no related record's.
    pub fn stores(&self, field: &str) -> bool {
        self.fields.get(field).is_some_and(|path| !path.contains('.'))
    }

    /// Those of this Odoo's `choices` that a value of the glossary stands for.
    pub fn choices_for<'c>(&'c self, field: &str, value: &str, choices: &'c [(String, String)]) -> Vec<&'c str> {
        let keys = || choices.iter().map(|(key, _)| key).chain(self.unlisted.get(field).into_iter().flatten());
        let find = |name: &str| keys().find(|key| *key == name).map(String::as_str);
        let of_alternative = |written: &str| match written.split_once(" if ") {
            Some((choice, sign)) => find(sign).and(find(choice)),
            None => find(written),
        };
        match self.values.get(field).and_then(|values| values.get(value)) {
            Some(meant) => meant.iter().filter_map(|written| written.split('|').find_map(of_alternative)).collect(),
            None => find(value).into_iter().collect(),
        }
    }

    /// The path by which an action reads or writes a field.
    pub fn drafted(&self, field: &str) -> Option<&String> {
        self.writes.fields.get(field).or(self.shown.get(field)).or(self.fields.get(field))
    }
}
