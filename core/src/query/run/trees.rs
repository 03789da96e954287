//! Finds the record that heads a tree, where the tree's members do not name it.
//!
//! Before Odoo 16 a location stores no warehouse. It belongs to the one whose top location it lies under, which
//! Odoo's `parent_path` tells.

use std::sync::Arc;

use super::MAX_COMBINED;
use super::domain::{Compiler, Polarity};
use super::source::{Path, Source};
use crate::knowledge::Field;
use crate::query::erp::{Domain, LiveField, Search, Storage};
use crate::query::{Cell, Problem, Test};

/// The last step of a path, which Odoo cannot take.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Heads {
    /// The table of the records that head the trees.
    table: String,
    /// From such a record to the `parent_path` of the top of its tree.
    top: Path,
}

impl<'a> Source<'a> {
    /// The path to `field` by way of the trees, if its card has them and its last link is of no use on this Odoo.
    pub(super) async fn path_through_trees(&self, field: &str, written: &str) -> Result<Option<Path>, Problem> {
        let k = self.runner.knowledge;
        let card = k.fields.get(field).and_then(|card| card.heads.as_ref().zip(card.names.as_ref()));
        let Some(((top, names), (to_member, name))) = card.zip(written.rsplit_once('.')) else { return Ok(None) };
        if self.walk(written).await?.is_some_and(|path| path.end.searchable) {
            return Ok(None);
        }
        let heads = self.runner.open(k.table(&names.table)?, &names.table).await?;
        let (Some(top), Some(member)) = (heads.table.fields.get(top), self.walk(to_member).await?) else {
            return Ok(None);
        };
        let storage = Storage::One(heads.model.to_owned());
        Ok(heads.walk(top).await?.map(|top| Path {
            via: member.hops().cloned().collect(),
            end: Arc::new(LiveField { name: name.to_owned(), storage, stored: false, searchable: true }),
            negated: false,
            heads: Some(Box::new(Heads { table: names.table.clone(), top })),
        }))
    }

    /// Each head that meets `domain`, with the `parent_path` of its top.
    async fn tops(&self, heads: &Heads, domain: Domain) -> Result<Vec<(Cell, String)>, Problem> {
        let table = self.runner.knowledge.table(&heads.table)?;
        let source = self.runner.open(table, &heads.table).await?.across(self.companies);
        let columns = vec![LiveField::itself(), heads.top.first().clone()];
        let search = Search { rows: source.rows(domain, true), columns, order: None, limit: MAX_COMBINED };
        let mut rows = self.runner.erp.search(&search).await?;
        source.follow_links(&heads.top, &mut rows, 1).await?;
        Ok(rows.iter().filter_map(|row| Some((row.first()?.clone(), row.last()?.name()?.to_owned()))).collect())
    }

    /// Replaces the link in `column` of each row with the head of the nearest tree that it leads into.
    pub(super) async fn follow_to_heads(
        &self,
        path: &Path,
        heads: &Heads,
        rows: &mut [Vec<Cell>],
        column: usize,
    ) -> Result<(), Problem> {
        let to_place = heads.place_of(path);
        let (tops, ()) = futures_util::try_join!(
            self.tops(heads, Domain::All(Vec::new())),
            self.follow_links(&to_place, rows, column)
        )?;
        for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
            let above = tops.iter().filter(|(_, top)| cell.name().is_some_and(|place| place.starts_with(top)));
            *cell = above.max_by_key(|(_, top)| top.len()).map_or(Cell::Empty, |(head, _)| head.clone());
        }
        Ok(())
    }
}

impl Heads {
    /// The path to the member's own `parent_path`.
    fn place_of(&self, path: &Path) -> Path {
        Path::new(path.via.clone(), self.top.end.clone())
    }
}

impl Compiler<'_, '_> {
    /// The rows in the trees whose heads pass the test.
    pub async fn in_trees(
        &self,
        field: &Field,
        (path, heads): (&Path, &Heads),
        test: &Test,
        polarity: Polarity,
    ) -> Result<Domain, Problem> {
        let passing = match test {
            Test::Empty => Domain::All(Vec::new()),
            _ => self.test(field, &Path::new(Vec::new(), LiveField::itself()), test, polarity).await?,
        };
        let place = heads.place_of(path).dotted();
        let tops = self.source.tops(heads, passing).await?;
        let within =
            Domain::Any(tops.iter().map(|(_, top)| Domain::leaf(&place, "=like", format!("{top}%"))).collect());
        Ok(if polarity.negated == (*test == Test::Empty) { within } else { Domain::Not(Box::new(within)) })
    }
}
