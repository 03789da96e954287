//! The shape of a table card: the allow-list of one Odoo model's fields.

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Origin, Sight};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(skip)]
    pub origin: Origin,
    pub model: String,
    /// The area whose switch also governs raw access to this table.
    pub area: Option<String>,
    /// Each row is one line of a record, so records are counted by their key.
    #[serde(default)]
    pub lines: bool,
    /// The Odoo field that holds the company.
    pub company: Option<String>,
    /// Without it, whoever may read the table sees all of it.
    pub sight: Option<Sight>,
    /// Glossary field to Odoo path. `a|b` takes the first that this Odoo has, `a if b` holds only
    /// where it has `b` too, and `id` is the row itself.
    pub fields: IndexMap<String, String>,
    /// A cheaper path to show in lists than the one that filters and groups.
    #[serde(default)]
    pub shown: IndexMap<String, String>,
}

impl Table {
    /// Every Odoo field name that this card mentions, on whichever model.
    pub fn odoo_names(&self) -> impl Iterator<Item = &str> {
        self.fields.values().chain(self.shown.values()).flat_map(|path| path.split(['|', '.', ' ']))
    }
}
