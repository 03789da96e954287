//! Picks the table that answers a Query, and finds the card's fields in the live Odoo.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use futures_util::future::try_join_all;

use super::trees::Heads;
use super::{Job, MAX_COMBINED, Runner};
use crate::knowledge::{self, Knowledge, Subject, Table, Visibility};
use crate::query::erp::{Domain, LiveField, Rows, Search, Storage};
use crate::query::{Cell, Companies, Condition, Problem, Test, Value};

/// A carded table that the asker may read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub(super) runner: Runner<'a>,
    pub table: &'a Table,
    /// The table's model on this Odoo.
    pub model: &'a str,
    pub(super) companies: Companies<'a>,
    /// What the subject says of this table.
    pub(super) card: Option<&'a knowledge::Source>,
    /// Odoo's record rules may hide rows from this asker.
    pub(super) partial: bool,
}

/// The live fields along a dotted path.
#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    /// The links to follow first.
    pub(super) via: Vec<Arc<LiveField>>,
    pub end: Arc<LiveField>,
    /// The field's value is minus what Odoo holds.
    pub(super) negated: bool,
    pub(super) heads: Option<Box<Heads>>,
}

impl Path {
    pub(super) fn new(via: Vec<Arc<LiveField>>, end: Arc<LiveField>) -> Self {
        Self { via, end, negated: false, heads: None }
    }

    pub fn is_direct(&self) -> bool {
        self.via.is_empty()
    }

    /// Whether it leads through a list of related rows.
    pub fn is_through_many(&self) -> bool {
        self.via.iter().any(|hop| matches!(hop.storage, Storage::Many(_)))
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

fn visibility<'a>(k: &'a Knowledge, source: &'a knowledge::Source) -> Option<&'a Visibility> {
    source.visibility.as_ref().or_else(|| k.tables.get(&source.table)?.visibility.as_ref())
}

/// The fields through which the subject's sources limit what people see.
pub(super) fn own_fields<'a>(k: &'a Knowledge, subject: &'a Subject) -> Vec<&'a str> {
    subject.sources.iter().filter_map(|source| visibility(k, source)?.own.as_deref()).collect()
}

/// What a source must offer.
#[derive(Default)]
pub(super) struct Needs<'f> {
    pub fields: Vec<&'f str>,
    /// Those that are grouped by or aggregated, and so are best stored on the table itself.
    pub keys: Vec<&'f str>,
    /// Those that are added up. A line must not stand for the amount of its whole record.
    pub summed: Vec<&'f str>,
    pub whole_records: bool,
    /// The named filters that hold.
    pub filters: Vec<&'f str>,
}

impl Needs<'_> {
    fn all(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().chain(&self.keys).chain(&self.summed).copied()
    }

    pub fn are_met_by(&self, k: &Knowledge, subject: &Subject, source: &knowledge::Source) -> bool {
        let Some(table) = k.tables.get(&source.table) else { return false };
        let by_its_splits = self.all().any(|field| source.splits_by(k, field));
        source.holds.as_deref().is_none_or(|filter| self.filters.contains(&filter))
            && self.all().all(|field| k.offers(subject, source, field))
            && (!table.lines || self.summed.iter().all(|field| table.stores(k.stored_as(field))))
            && (by_its_splits || source.splits.is_empty() && !(self.whole_records && table.lines))
    }
}

impl<'a> Job<'a> {
    /// The first source that fits, with those that the asker sees whole coming before the rest.
    pub(super) async fn source(&self, subject: &'a Subject, needs: &Needs<'_>) -> Result<Source<'a>, Problem> {
        let (k, groups) = (self.knowledge(), &self.runner.asker.groups);
        let id = || subject.origin.id.clone();
        if let Some(table) = &subject.installed_with
            && !self.runner.erp.schema(&k.table(table)?.model).await?.installed
        {
            return Err(Problem::NotInstalled(id()));
        }
        let mut fitting = Vec::new();
        for card in subject.sources.iter().filter(|card| needs.are_met_by(k, subject, card)) {
            let table = k.table(&card.table)?;
            let limited =
                visibility(k, card).filter(|visibility| !visibility.all.iter().any(|group| groups.contains(group)));
            let indirect = needs.keys.iter().any(|key| table.fields.contains_key(*key) && !table.stores(key));
            fitting.push((card, table, limited, indirect));
        }
        fitting.sort_by_key(|(.., limited, indirect)| (limited.is_some(), *indirect));

        let mut problem = None;
        for (card, table, limited, _) in fitting {
            let attempt = async {
                let source = self.runner.open(table, &subject.origin.id).await?;
                if limited.is_some_and(|visibility| visibility.own.is_none()) {
                    return Err(Problem::NoRight(id()));
                }
                // Without the app that adds these rows to the table, Odoo lacks the choices that mark them.
                source.domain(&card.conditions).await.map_err(|problem| match problem {
                    Problem::NoChoice(_) => Problem::NotInstalled(id()),
                    other => other,
                })?;
                let required = needs.all().filter(|field| k.fields.get(*field).is_none_or(|card| !card.optional));
                try_join_all(required.map(|field| source.path(k.stored_as(field)))).await?;
                Ok(Source { partial: limited.is_some(), card: Some(card), ..source })
            };
            match attempt.await {
                Ok(source) => return Ok(source),
                Err(fault @ Problem::Erp(_)) => return Err(fault),
                Err(reason) if matches!(problem, None | Some(Problem::NotInstalled(_))) => problem = Some(reason),
                Err(_) => {}
            }
        }
        let lacking: BTreeSet<_> = needs.all().map(|field| k.stored_as(field).to_owned()).collect();
        Err(problem.unwrap_or(Problem::NoSource { subject: id(), fields: lacking.into_iter().collect() }))
    }
}

impl<'a> Runner<'a> {
    /// `table` in the asker's default company, if Odoo has it and lets them read it. Problems speak of `subject`.
    pub async fn open(self, table: &'a Table, subject: &str) -> Result<Source<'a>, Problem> {
        let (mut model, mut schema) = (&table.model, self.erp.schema(&table.model).await?);
        if let Some(successor) = table.successor.as_ref().filter(|_| !schema.installed) {
            (model, schema) = (successor, self.erp.schema(successor).await?);
        }
        let companies = Companies::Alone(&self.asker.company);
        match (schema.installed, schema.readable) {
            (false, _) => Err(Problem::NotInstalled(subject.to_owned())),
            (_, false) => Err(Problem::NoRight(subject.to_owned())),
            _ => Ok(Source { runner: self, table, model, companies, card: None, partial: false }),
        }
    }

    /// Whether the conditions pick only the asker's own records, all of which the asker sees.
    pub(super) fn picks_own(self, subject: &Subject, conditions: &[Condition]) -> bool {
        let own = own_fields(self.knowledge, subject);
        conditions.iter().any(|condition| match condition {
            Condition::Field(field, Test::OneOf(values)) if own.contains(&field.as_str()) => match &values[..] {
                [Value::Me] => true,
                [Value::Record(record)] => self.me(field).is_ok_and(|me| me == record.id),
                _ => false,
            },
            _ => false,
        })
    }
}

impl<'a> Source<'a> {
    pub fn across(self, companies: Companies<'a>) -> Self {
        Self { companies, ..self }
    }

    /// The field's path, and each further column that holds it on this Odoo.
    pub(super) async fn paths(&self, field: &str) -> Result<Vec<Path>, Problem> {
        let mut paths = vec![self.path(field).await?];
        if let Some((start, end)) = self.table.further.get(field).and_then(|pattern| pattern.split_once('*')) {
            let schema = self.runner.erp.schema(self.model).await?;
            let further = schema.fields.values().filter(|own| own.name.starts_with(start) && own.name.ends_with(end));
            paths.extend(further.map(|own| Path::new(Vec::new(), own.clone())));
            paths.sort_by_key(Path::dotted);
        }
        Ok(paths)
    }

    /// The path to the record that stands for all the variants of the field's value.
    pub(super) async fn template_path(&self, field: &str) -> Result<Path, Problem> {
        let k = self.runner.knowledge;
        let card = k.field(k.stored_as(field))?;
        let (Some(template), Some(names)) = (&card.template, &card.names) else {
            return Err(Problem::invalid(format!("`{field}` has no variants")));
        };
        if self.table.fields.contains_key(template) {
            return self.path(template).await;
        }
        let own = self.path(&card.origin.id).await?.dotted();
        let onward = k.table(&names.table)?.fields.get(template);
        self.resolve(field, onward.map(|onward| format!("{own}.{onward}")).as_ref()).await
    }

    pub async fn path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.fields.get(field)).await
    }

    /// The path by which an action reads or writes `field`.
    pub async fn drafted_path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.drafted(field)).await
    }

    async fn resolve(&self, field: &str, written: Option<&String>) -> Result<Path, Problem> {
        for alternative in written.iter().flat_map(|written| written.split('|')) {
            if let Some(path) = self.path_through_trees(field, alternative).await? {
                return Ok(path);
            }
            let (alternative, sign) = alternative.split_once(" if ").unwrap_or((alternative, "id"));
            let walked = self.walk(alternative.trim_start_matches('-')).await?;
            if let Some((path, _)) = walked.zip(self.walk(sign).await?) {
                return Ok(Path { negated: alternative.starts_with('-'), ..path });
            }
        }
        Err(Problem::NoField(field.to_owned()))
    }

    pub(super) async fn walk(&self, dotted: &str) -> Result<Option<Path>, Problem> {
        if dotted == "id" {
            return Ok(Some(Path::new(Vec::new(), LiveField::itself())));
        }
        let mut via: Vec<Arc<LiveField>> = Vec::new();
        for name in dotted.split('.') {
            let model = match via.last().map(|hop| &hop.storage) {
                None => self.model,
                Some(Storage::One(model) | Storage::Many(model)) => model,
                Some(_) => return Ok(None),
            };
            let schema = self.runner.erp.schema(model).await?;
            match schema.fields.get(name).filter(|_| schema.readable) {
                Some(hop) => via.push(hop.clone()),
                None => return Ok(None),
            }
        }
        Ok(via.pop().map(|end| Path::new(via, end)))
    }

    pub(super) async fn shown_path(&self, field: &str) -> Result<Path, Problem> {
        self.resolve(field, self.table.shown.get(field).or(self.table.fields.get(field))).await
    }

    /// The rows that meet `domain` within the companies that are asked about.
    pub fn rows(&self, domain: Domain, archived_too: bool) -> Rows<'a> {
        let companies = self.companies.each(self.runner.asker);
        let parents = companies.iter().filter(|_| self.table.shared).flat_map(|company| company.parents.clone());
        let owners: BTreeSet<_> = self.company_ids().into_iter().chain(parents).collect();
        let of_company = self.table.company.as_ref().map(|field| {
            Domain::Any(vec![Domain::leaf(field, "in", Vec::from_iter(owners)), Domain::leaf(field, "=", false)])
        });
        let domain = Domain::All(std::iter::once(domain).chain(of_company).collect());
        Rows { model: self.model, domain, companies: self.company_ids(), archived_too }
    }

    fn company_ids(&self) -> Vec<i64> {
        self.companies.each(self.runner.asker).iter().map(|company| company.id).collect()
    }

    /// Replaces the link in `column` of each row with the value at the end of `path`.
    pub async fn follow(&self, path: &Path, rows: &mut [Vec<Cell>], column: usize) -> Result<(), Problem> {
        match &path.heads {
            Some(heads) => Box::pin(self.follow_to_heads(path, heads, rows, column)).await,
            None => self.follow_links(path, rows, column).await,
        }
    }

    pub(super) async fn follow_links(&self, path: &Path, rows: &mut [Vec<Cell>], column: usize) -> Result<(), Problem> {
        for (link, next) in path.via.iter().zip(path.hops().skip(1)) {
            let Storage::One(model) = &link.storage else {
                return Err(Problem::invalid("a field of many related records can only be tested"));
            };
            let mut ids: Vec<_> = rows.iter().filter_map(|row| row.get(column)?.id()).collect();
            ids.sort_unstable();
            ids.dedup();
            if ids.is_empty() {
                break;
            }
            let search = Search {
                rows: Rows {
                    model,
                    domain: Domain::leaf("id", "in", ids),
                    companies: self.company_ids(),
                    archived_too: true,
                },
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
