//! Picks the table that answers a Query, and finds the card's fields in the live Odoo.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::try_join_all;

use super::erp::{Domain, LiveField, Rows, Search, Storage};
use super::run::{Job, MAX_COMBINED};
use super::{Cell, Problem, Runner};
use crate::knowledge::{self, Knowledge, Sight, Subject, Table};

/// A carded table that the asker may read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub(super) runner: Runner<'a>,
    pub table: &'a Table,
    /// The table's model on this Odoo.
    pub model: &'a str,
    pub(super) company: i64,
    /// Odoo's record rules may hide rows from this asker.
    pub(super) partial: bool,
}

/// The live fields along a dotted path.
#[derive(Debug, Clone)]
pub struct Path {
    /// The links to follow first.
    pub(super) via: Vec<Arc<LiveField>>,
    pub end: Arc<LiveField>,
}

impl Path {
    pub fn is_direct(&self) -> bool {
        self.via.is_empty()
    }

    pub fn first(&self) -> &Arc<LiveField> {
        self.via.first().unwrap_or(&self.end)
    }

    pub(super) fn hops(&self) -> impl Iterator<Item = &Arc<LiveField>> {
        self.via.iter().chain([&self.end])
    }

    pub fn dotted(&self) -> String {
        self.hops().map(|hop| hop.name.as_str()).collect::<Vec<_>>().join(".")
    }
}

pub(super) fn sight<'a>(k: &'a Knowledge, source: &'a knowledge::Source) -> Option<&'a Sight> {
    source.sight.as_ref().or_else(|| k.tables.get(&source.table)?.sight.as_ref())
}

/// What a source must offer.
#[derive(Default)]
pub(super) struct Needs<'f> {
    pub fields: Vec<&'f str>,
    /// Those of the fields that are grouped by, and so are best stored on the table itself.
    pub keys: Vec<&'f str>,
    pub whole_records: bool,
    /// The named filters that hold.
    pub filters: Vec<&'f str>,
}

impl<'a> Job<'a> {
    /// The first source that fits, with those that the asker sees whole coming before the rest.
    pub(super) async fn source(&self, subject: &'a Subject, needs: &Needs<'_>) -> Result<Source<'a>, Problem> {
        let (k, groups) = (self.runner.knowledge, &self.runner.asker.groups);
        let id = || subject.origin.id.clone();
        let fields: Vec<_> = needs.fields.iter().chain(&needs.keys).map(|field| k.stored_as(field)).collect();
        let mut fitting = Vec::new();
        for source in &subject.sources {
            let table = k.table(&source.table)?;
            let trusted = source.holds.as_deref().is_none_or(|filter| needs.filters.contains(&filter));
            if trusted
                && fields.iter().all(|field| table.fields.contains_key(*field))
                && !(needs.whole_records && table.lines)
            {
                let limited = sight(k, source).filter(|sight| !sight.all.iter().any(|group| groups.contains(group)));
                let indirect =
                    needs.keys.iter().any(|key| table.fields.get(*key).is_some_and(|path| path.contains('.')));
                fitting.push((table, limited, indirect));
            }
        }
        fitting.sort_by_key(|(_, limited, indirect)| (limited.is_some(), *indirect));

        let mut problem = None;
        for (table, limited, _) in fitting {
            let attempt = async {
                let source = self.runner.open(table, self.company.id, &subject.origin.id).await?;
                if limited.is_some_and(|sight| sight.own.is_none()) {
                    return Err(Problem::NoRight(id()));
                }
                try_join_all(fields.iter().map(|field| source.path(field))).await?;
                Ok(Source { partial: limited.is_some(), ..source })
            };
            match attempt.await {
                Ok(source) => return Ok(source),
                Err(fault @ Problem::Erp(_)) => return Err(fault),
                Err(reason) => drop(problem.get_or_insert(reason)),
            }
        }
        let mut lacking: Vec<_> = fields.into_iter().map(str::to_owned).collect();
        lacking.sort();
        lacking.dedup();
        Err(problem.unwrap_or(Problem::NoSource { subject: id(), fields: lacking }))
    }
}

impl<'a> Runner<'a> {
    /// `table`, if Odoo has it and lets the asker read it. Problems speak of `subject`.
    pub async fn open(self, table: &'a Table, company: i64, subject: &str) -> Result<Source<'a>, Problem> {
        let (mut model, mut schema) = (&table.model, self.erp.schema(&table.model).await?);
        if let Some(successor) = table.successor.as_ref().filter(|_| !schema.installed) {
            (model, schema) = (successor, self.erp.schema(successor).await?);
        }
        match (schema.installed, schema.readable) {
            (false, _) => Err(Problem::NotInstalled(subject.to_owned())),
            (_, false) => Err(Problem::NoRight(subject.to_owned())),
            _ => Ok(Source { runner: self, table, model, company, partial: false }),
        }
    }
}

impl<'a> Source<'a> {
    pub async fn path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.fields.get(field)).await
    }

    /// The path by which an action reads or writes `field`.
    pub async fn drafted_path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.drafted(field)).await
    }

    async fn resolve(&self, field: &str, written: Option<&String>) -> Result<Path, Problem> {
        for alternative in written.iter().flat_map(|written| written.split('|')) {
            let (alternative, sign) = alternative.split_once(" if ").unwrap_or((alternative, "id"));
            if let Some((path, _)) = self.walk(alternative).await?.zip(self.walk(sign).await?) {
                return Ok(path);
            }
        }
        Err(Problem::NoField(field.to_owned()))
    }

    async fn walk(&self, dotted: &str) -> Result<Option<Path>, Problem> {
        if dotted == "id" {
            return Ok(Some(Path { via: Vec::new(), end: LiveField::itself() }));
        }
        let mut via: Vec<Arc<LiveField>> = Vec::new();
        for name in dotted.split('.') {
            let model = match via.last().map(|hop| &hop.storage) {
                None => self.model,
                Some(Storage::One(model)) => model,
                Some(_) => return Ok(None),
            };
            let schema = self.runner.erp.schema(model).await?;
            match schema.fields.get(name).filter(|_| schema.readable) {
                Some(hop) => via.push(hop.clone()),
                None => return Ok(None),
            }
        }
        Ok(via.pop().map(|end| Path { via, end }))
    }

    pub(super) async fn shown_path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.shown.get(field).or(self.table.fields.get(field))).await
    }

    /// The rows that meet `domain` within the one company that is asked about.
    pub fn rows(&self, domain: Domain, archived_too: bool) -> Rows<'a> {
        let of_company =
            self.table.company.as_ref().map(|field| {
                Domain::Any(vec![Domain::leaf(field, "=", self.company), Domain::leaf(field, "=", false)])
            });
        let domain = Domain::All(std::iter::once(domain).chain(of_company).collect());
        Rows { model: self.model, domain, company: self.company, archived_too }
    }

    /// Replaces the link in `column` of each row with the value at the end of `path`.
    pub async fn follow(&self, path: &Path, rows: &mut [Vec<Cell>], column: usize) -> Result<(), Problem> {
        for (link, next) in path.via.iter().zip(path.hops().skip(1)) {
            let Storage::One(model) = &link.storage else { continue };
            let mut ids: Vec<_> = rows.iter().filter_map(|row| row.get(column)?.id()).collect();
            ids.sort_unstable();
            ids.dedup();
            if ids.is_empty() {
                break;
            }
            let search = Search {
                rows: Rows { model, domain: Domain::leaf("id", "in", ids), company: self.company, archived_too: true },
                columns: vec![next.clone(), LiveField::id()],
                order: None,
                limit: MAX_COMBINED,
            };
            let found = self.runner.erp.search(&search).await?.into_iter();
            let values: HashMap<_, _> =
                found.filter_map(|mut row| Some((row.pop()?.number()? as i64, row.pop()?))).collect();
            for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
                *cell = cell.id().and_then(|id| values.get(&id)).cloned().unwrap_or(Cell::Empty);
            }
        }
        Ok(())
    }
}
