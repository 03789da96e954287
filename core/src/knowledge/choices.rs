//! Which of an Odoo field's choices the definitions account for. Records with any other fall through them in silence.

use super::{Knowledge, Table};
use crate::query::{Condition, Test, Value};

impl Knowledge {
    /// The values of `field` that the definitions over `table` name. A flag's is `true`.
    pub fn values_named<'a>(&'a self, table: &Table, field: &str) -> Vec<&'a str> {
        let is_over = |id: &String| {
            self.subjects
                .get(id)
                .is_some_and(|subject| subject.sources.iter().any(|source| source.table == table.origin.id))
        };
        let subjects = self.subjects.values().filter(|subject| is_over(&subject.origin.id));
        let of_subjects = subjects.flat_map(|subject| subject.conditions.iter().chain(&subject.where_present));
        let sources = self.subjects.values().flat_map(|subject| &subject.sources);
        let of_sources = sources.filter(|source| source.table == table.origin.id).flat_map(|source| &source.conditions);
        let of_terms = self.measures.values().filter(|term| is_over(&term.of)).flat_map(|term| &term.conditions);
        let filters = self.filters.values().filter(|filter| filter.of.iter().any(is_over));
        let conditions =
            of_subjects.chain(of_sources).chain(of_terms).chain(filters.flat_map(|filter| &filter.conditions));
        let values = conditions.flat_map(Condition::leaves).flat_map(|leaf| match leaf {
            Condition::Field(tested, Test::OneOf(values)) if tested == field => &values[..],
            _ => &[],
        });
        values.map(|value| if let Value::Flag(_) = value { "true" } else { value.name() }).collect()
    }

    /// Those of this Odoo's `choices` that no definition names and the card does not list as unused. A field that no
    /// definition tests has none.
    pub fn unaccounted_choices<'c>(&self, table: &Table, field: &str, choices: &'c [(String, String)]) -> Vec<&'c str> {
        let named = self.values_named(table, field);
        let meant: Vec<_> = named.iter().flat_map(|value| table.choices_for(field, value, choices)).collect();
        let is_unused = |key: &str| table.unused.get(field).is_some_and(|unused| unused.iter().any(|own| own == key));
        let keys = choices.iter().map(|(key, _)| key.as_str());
        keys.filter(|key| !named.is_empty() && !meant.contains(key) && !is_unused(key)).collect()
    }
}
