//! An Odoo with the models and fields that `versions.txt` lists for one version, and no records.

use std::sync::Arc;

use futures_util::FutureExt;
use gerbang_core::query::erp::{Group, LiveField, Pending, Rows, Schema, Search, Storage};
use gerbang_core::query::{Cell, Erp};

use super::table::Facts;

pub struct Tabled {
    pub version: u8,
    pub facts: Facts,
}

impl Tabled {
    /// What follows `start` in each fact that has it.
    pub fn after(&self, start: String) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(move |fact| fact.strip_prefix(&start))
    }

    fn field(&self, model: &str, words: &[&str]) -> Option<LiveField> {
        let storage = match words[1..] {
            ["char" | "text", ..] => Storage::Text,
            ["integer" | "float" | "monetary", ..] => Storage::Number,
            ["boolean", ..] => Storage::Flag,
            ["date", ..] => Storage::Date,
            ["datetime", ..] => Storage::Moment,
            ["many2one", to, ..] => Storage::One(to.to_owned()),
            ["many2many" | "one2many", to, ..] => Storage::Many(to.to_owned()),
            ["selection", ..] => {
                let keys = self.after(format!("{model} {} = ", words[0]));
                Storage::Choice(keys.map(|key| (key.to_owned(), format!("label of {key}"))).collect())
            }
            _ => return None,
        };
        let (stored, searchable) = (!words.contains(&"unstored"), !words.contains(&"unsearchable"));
        Some(LiveField { name: words[0].to_owned(), storage, stored, searchable })
    }
}

impl Erp for Tabled {
    fn schema<'a>(&'a self, model: &'a str) -> Pending<'a, Arc<Schema>> {
        let fields =
            self.after(format!("{model} ")).filter_map(|fact| self.field(model, &Vec::from_iter(fact.split(' '))));
        let fields = fields.map(|field| (field.name.clone(), Arc::new(field))).collect();
        let installed = self.facts.contains(model);
        async move { Ok(Arc::new(Schema { installed, readable: installed, fields })) }.boxed()
    }

    fn search_from<'a>(&'a self, _: &'a Search<'a>, _: usize) -> Pending<'a, Vec<Vec<Cell>>> {
        async { Ok(Vec::new()) }.boxed()
    }

    fn count<'a>(&'a self, _: &'a Rows<'a>) -> Pending<'a, usize> {
        async { Ok(0) }.boxed()
    }

    fn group<'a>(&'a self, _: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        async { Ok(Vec::new()) }.boxed()
    }

    fn groups_richly(&self) -> bool {
        self.version >= 19
    }
}
