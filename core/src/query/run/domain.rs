//! Compiles conditions into an Odoo domain on one source.

use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use futures_util::future::try_join_all;
use serde_json::json;

use super::Job;
use super::grain::Join;
use super::selection::Selection;
use super::source::{Path, Source};
use crate::knowledge::{Field, Kind};
use crate::query::erp::{BoxFuture, Domain, Rows, Storage};
use crate::query::{Condition, Problem, Test, Value};

pub(super) struct Compiler<'c, 'a> {
    pub source: Source<'a>,
    /// Absent for conditions that stand on their own, which have no period and no subquery.
    within: Option<(&'c Job<'a>, &'c Selection<'a>)>,
    /// A subquery saw only part of its records.
    partial: AtomicBool,
}

#[derive(Clone, Copy)]
pub(super) struct Polarity {
    pub negated: bool,
    /// From the glossary, which may name choices that only some versions have.
    pub trusted: bool,
}

pub(super) const DEFINED: Polarity = Polarity { negated: false, trusted: true };
const ASKED: Polarity = Polarity { negated: false, trusted: false };

impl<'a> Source<'a> {
    /// The selected rows, and whether the asker's rights may have left some out.
    pub(super) async fn select(
        self,
        job: &Job<'a>,
        selection: &Selection<'a>,
        joins: &[Join<'a>],
    ) -> Result<(Rows<'a>, bool), Problem> {
        let (domain, partial) = self.selected(job, selection, joins).await?;
        let partial = partial && !self.runner.picks_own(selection.subject, &selection.asked);
        Ok((self.rows(domain, selection.archived_too), partial))
    }

    pub(super) async fn selected(
        self,
        job: &Job<'a>,
        selection: &Selection<'a>,
        joins: &[Join<'a>],
    ) -> Result<(Domain, bool), Problem> {
        let compiler = Compiler { source: self, within: Some((job, selection)), partial: self.partial.into() };
        let (defined, asked, joined) = futures_util::try_join!(
            compiler.each(&selection.defined, DEFINED),
            compiler.each(&selection.asked, ASKED),
            try_join_all(joins.iter().map(|join| compiler.join(join))),
        )?;
        let mut parts = [defined, asked, joined].concat();
        if let Some(card) = self.card {
            parts.push(self.domain(&card.conditions).await?);
        }
        for condition in self.card.iter().flat_map(|card| &card.where_present).chain(&selection.subject.where_present) {
            match self.domain(std::slice::from_ref(condition)).await {
                Err(Problem::NoField(_)) => {}
                compiled => parts.push(compiled?),
            }
        }
        Ok((Domain::All(parts), compiler.partial.into_inner()))
    }

    /// Conditions of the glossary that stand on their own.
    pub async fn domain(self, conditions: &[Condition]) -> Result<Domain, Problem> {
        let compiler = Compiler { source: self, within: None, partial: false.into() };
        Ok(Domain::All(compiler.each(conditions, DEFINED).await?))
    }
}

impl<'c, 'a> Compiler<'c, 'a> {
    pub fn within(&self) -> Result<(&'c Job<'a>, &'c Selection<'a>), Problem> {
        self.within.ok_or_else(|| Problem::invalid("here a condition can only compare a field with plain values"))
    }

    /// Takes note that a subquery saw only part of `subject`. What is not among such a part is not known.
    pub fn saw_part_of(&self, subject: Option<String>, polarity: Polarity) -> Result<(), Problem> {
        self.partial.fetch_or(subject.is_some(), Ordering::Relaxed);
        subject.filter(|_| polarity.negated).map_or(Ok(()), |subject| Err(Problem::PartialAccess(subject)))
    }

    async fn each(&self, conditions: &[Condition], polarity: Polarity) -> Result<Vec<Domain>, Problem> {
        try_join_all(conditions.iter().map(|condition| self.condition(condition, polarity))).await
    }

    /// Negation is carried down to the leaves, where empty values can be accounted for.
    fn condition<'s>(&'s self, condition: &'s Condition, polarity: Polarity) -> BoxFuture<'s, Result<Domain, Problem>> {
        let k = self.source.runner.knowledge;
        let joined =
            move |all: bool, parts| if all == polarity.negated { Domain::Any(parts) } else { Domain::All(parts) };
        async move {
            Ok(match condition {
                Condition::Not(inner) => {
                    self.condition(inner, Polarity { negated: !polarity.negated, ..polarity }).await?
                }
                Condition::All(parts) => joined(true, self.each(parts, polarity).await?),
                Condition::Any(parts) => joined(false, self.each(parts, polarity).await?),
                Condition::Is(id) => {
                    joined(true, self.each(&k.filter(id)?.conditions, Polarity { trusted: true, ..polarity }).await?)
                }
                Condition::Field(field, test) => match self.leaf(k.field(field)?, test, polarity).await {
                    Err(Problem::NoField(_)) if k.field(field)?.optional => joined(*test == Test::Empty, Vec::new()),
                    compiled => compiled?,
                },
            })
        }
        .boxed()
    }

    async fn leaf(&self, field: &Field, test: &Test, polarity: Polarity) -> Result<Domain, Problem> {
        let (k, id) = (self.source.runner.knowledge, &field.origin.id);
        if self.within.is_some_and(|(_, selection)| selection.lifts(k, id, test)) {
            return Box::pin(self.lifted(field, test, polarity)).await;
        }
        if let Some(query) = &field.looked_up {
            return Box::pin(self.looked_up(field, query, test, polarity)).await;
        }
        let mut domains = Vec::new();
        for path in self.source.paths(k.stored_as(id)).await? {
            if let Some(heads) = &path.heads {
                return Box::pin(self.in_trees(field, (&path, heads), test, polarity)).await;
            }
            // Odoo 14 ignores a filter that it cannot run, and matches every row.
            if !path.hops().all(|hop| hop.searchable) {
                return Err(Problem::NotStored(id.clone()));
            }
            let domain = self.test(field, &path, test, polarity).await?;
            domains.push(if polarity.negated { negate(domain, &path, test) } else { domain });
        }
        Ok(if polarity.negated == (*test == Test::Empty) { Domain::Any(domains) } else { Domain::All(domains) })
    }

    pub async fn test(&self, field: &Field, path: &Path, test: &Test, polarity: Polarity) -> Result<Domain, Problem> {
        let dotted = path.dotted();
        Ok(match test {
            Test::OneOf(values) => self.one_of(field, path, values, polarity).await?,
            Test::Empty => Domain::Any(empties(path).collect()),
            Test::Contains(text) if path.end.storage == Storage::Itself => {
                Domain::leaf("name", "ilike", Domain::literal(text))
            }
            Test::Contains(text) => Domain::leaf(&dotted, "ilike", Domain::literal(text)),
            Test::During(period) => self.during(path, period.dates(self.calendar()).ok_or(Problem::NeedsPeriod)?)?,
            Test::Compare(is, days) if field.days_since.is_some() => self.days_ago(path, *is, *days)?,
            Test::Compare(is, id) if path.end.storage == Storage::Itself => Domain::leaf("id", is.symbol(), *id as i64),
            Test::Compare(is, value) if self.negates(field, path) => {
                Domain::leaf(&dotted, is.mirrored().symbol(), 0.0 - value)
            }
            Test::Compare(is, value) => Domain::leaf(&dotted, is.symbol(), *value),
            Test::Clock(is, time) => Box::pin(self.clock(field, path, *is, *time)).await?,
            Test::Part(part, values) => Box::pin(self.date_part(field, path, *part, values)).await?,
            Test::In(query) => Box::pin(self.among(field, path, query, polarity)).await?,
            Test::Against(..) => {
                return Err(Problem::invalid("these rows are no records whose fields can be compared"));
            }
        })
    }

    fn negates(&self, field: &Field, path: &Path) -> bool {
        path.negated != (field.kind == Kind::Money && self.within.is_some_and(|(_, selection)| selection.negate))
    }

    async fn one_of(
        &self,
        field: &Field,
        path: &Path,
        values: &[Value],
        polarity: Polarity,
    ) -> Result<Domain, Problem> {
        let (dotted, id) = (path.dotted(), &field.origin.id);
        let (mut listed, mut templates, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let table = self.source.table;
        for value in values {
            match (value, &path.end.storage) {
                (Value::Flag(flag), Storage::Choice(choices))
                    if let meant @ [_, ..] = &table.choices_for(id, "true", choices)[..] =>
                {
                    others.push(Domain::leaf(&dotted, if *flag { "in" } else { "not in" }, meant))
                }
                (Value::Text(text), Storage::Choice(choices))
                    if let meant @ [_, ..] = &table.choices_for(id, text, choices)[..] =>
                {
                    listed.extend(meant.iter().map(|key| json!(key)))
                }
                (Value::Me, _) => listed.push(json!(self.source.runner.me(id)?)),
                (Value::Record(record), _) => listed.push(json!(record.id)),
                (Value::Template { template }, _) => templates.push(template.id),
                (Value::Flag(flag), Storage::Flag) => others.push(Domain::leaf(&dotted, "=", *flag)),
                // One Odoo has a flag where another has a choice, and a definition names both.
                (Value::Flag(_), _) | (Value::Text(_), Storage::Flag) if polarity.trusted => {}
                (Value::Flag(_), _) => return Err(Problem::invalid(format!("`{id}` is not true or false"))),
                (Value::Number(n), _) => {
                    others.push(Domain::leaf(&dotted, "=", if self.negates(field, path) { 0.0 - n } else { *n }))
                }
                (Value::Text(text), Storage::Choice(choices)) => {
                    // Odoo would answer a misspelt choice with no rows.
                    let known = choices.iter().find(|(_, label)| label.eq_ignore_ascii_case(text));
                    match known {
                        Some((key, _)) => listed.push(json!(key)),
                        None if polarity.trusted => {}
                        None => return Err(Problem::unknown("value", text, choices.iter().map(|(key, _)| key))),
                    }
                }
                (Value::Text(code), _) if field.kind == Kind::Currency => {
                    others.push(Domain::leaf(&format!("{dotted}.name"), "=", code.to_uppercase()));
                }
                (Value::Text(text), Storage::Text) => {
                    others.push(Domain::leaf(&dotted, "=ilike", Domain::literal(text)))
                }
                (Value::Text(_), _) => {
                    return Err(Problem::invalid(format!("`{id}` has no names to look up; use `contains`")));
                }
            }
        }
        if !listed.is_empty() {
            others.push(Domain::leaf(&dotted, if field.tree { "child_of" } else { "in" }, listed));
        }
        if !templates.is_empty() {
            others.push(Domain::leaf(&self.source.template_path(id).await?.dotted(), "in", templates));
        }
        // A flag that this Odoo lacks is false everywhere. Choices that it lacks have most likely been renamed.
        if others.is_empty() && !values.iter().any(|value| matches!(value, Value::Flag(_))) {
            return Err(Problem::NoChoice(id.clone()));
        }
        Ok(Domain::Any(others))
    }
}

/// The ways in which a path can hold nothing: at its end, or at any link before.
fn empties(path: &Path) -> impl Iterator<Item = Domain> {
    path.hops().scan(Vec::new(), |names, hop| {
        names.push(hop.name.as_str());
        Some(Domain::leaf(&names.join("."), "=", false))
    })
}

/// "Not in Jakarta" includes those with no city, which SQL and older Odoos would drop.
pub(super) fn negate(domain: Domain, path: &Path, test: &Test) -> Domain {
    let may_be_empty = !matches!(path.end.storage, Storage::Itself | Storage::Number | Storage::Flag);
    match test {
        Test::Empty => Domain::leaf(&path.dotted(), "!=", false),
        _ if may_be_empty && !path.is_through_many() => {
            Domain::Any(empties(path).chain([Domain::Not(Box::new(domain))]).collect())
        }
        _ => Domain::Not(Box::new(domain)),
    }
}
