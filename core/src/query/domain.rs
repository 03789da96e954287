//! Compiles conditions and periods into an Odoo domain on one source.

use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use futures_util::future::try_join_all;
use jiff::civil::{Date, DateTime, Time};
use serde_json::{Value as Json, json};

use super::erp::{BoxFuture, Domain, Rows, Storage};
use super::run::Job;
use super::selection::Selection;
use super::source::{Path, Source};
use super::{Comparison, Condition, Dates, Problem, Test, Unit, Value};
use crate::knowledge::{Field, Kind};

/// A time of day is one range for each day, so that it works on every Odoo.
const MAX_CLOCK_DAYS: usize = 366;

struct Compiler<'a> {
    source: Source<'a>,
    /// Absent for the conditions of a name look-up, which have no period and no subquery.
    within: Option<(&'a Job<'a>, &'a Selection<'a>)>,
    /// A subquery saw only part of its records.
    partial: AtomicBool,
}

#[derive(Clone, Copy)]
struct Stance {
    negated: bool,
    /// From the glossary, which may name choices that only some versions have.
    trusted: bool,
}

impl<'a> Source<'a> {
    /// The selected rows, and whether the asker's rights may have left some out.
    pub(super) async fn select(self, job: &Job<'a>, selection: &Selection<'a>) -> Result<(Rows<'a>, bool), Problem> {
        let compiler = Compiler { source: self, within: Some((job, selection)), partial: self.partial.into() };
        let mut parts = compiler.each(&selection.defined, Stance { negated: false, trusted: true }).await?;
        parts.extend(compiler.each(&selection.asked, Stance { negated: false, trusted: false }).await?);
        for condition in &selection.subject.where_present {
            match compiler.condition(condition, Stance { negated: false, trusted: true }).await {
                Err(Problem::NoField(_)) => {}
                compiled => parts.push(compiled?),
            }
        }
        let Dates { from, to } = selection.dates;
        if let Some(date) = selection.date.filter(|_| from.is_some() || to.is_some()) {
            parts.push(compiler.during(&self.path(selection.until.unwrap_or(date)).await?, Dates { from, to: None })?);
            parts.push(compiler.during(&self.path(date).await?, Dates { from: None, to })?);
        }
        Ok((self.rows(Domain::All(parts), selection.archived_too), compiler.partial.into_inner()))
    }

    /// Conditions of the glossary that stand on their own.
    pub async fn domain(self, conditions: &[Condition]) -> Result<Domain, Problem> {
        let compiler = Compiler { source: self, within: None, partial: false.into() };
        Ok(Domain::All(compiler.each(conditions, Stance { negated: false, trusted: true }).await?))
    }
}

impl Compiler<'_> {
    async fn each(&self, conditions: &[Condition], stance: Stance) -> Result<Vec<Domain>, Problem> {
        try_join_all(conditions.iter().map(|condition| self.condition(condition, stance))).await
    }

    /// Negation is carried down to the leaves, where empty values can be accounted for.
    fn condition<'s>(&'s self, condition: &'s Condition, stance: Stance) -> BoxFuture<'s, Result<Domain, Problem>> {
        let k = self.source.runner.knowledge;
        let joined =
            move |all: bool, parts| if all == stance.negated { Domain::Any(parts) } else { Domain::All(parts) };
        async move {
            Ok(match condition {
                Condition::Not(inner) => self.condition(inner, Stance { negated: !stance.negated, ..stance }).await?,
                Condition::All(parts) => joined(true, self.each(parts, stance).await?),
                Condition::Any(parts) => joined(false, self.each(parts, stance).await?),
                Condition::Is(id) => {
                    joined(true, self.each(&k.filter(id)?.conditions, Stance { trusted: true, ..stance }).await?)
                }
                Condition::Field(field, test) => {
                    let path = self.source.path(k.stored_as(field)).await?;
                    // Odoo 14 ignores a filter that it cannot run, and matches every row.
                    if !path.hops().all(|hop| hop.searchable) {
                        return Err(Problem::NotStored(field.clone()));
                    }
                    let domain = self.test(k.field(field)?, &path, test, stance).await?;
                    if stance.negated { negate(domain, &path, test) } else { domain }
                }
            })
        }
        .boxed()
    }

    async fn test(&self, field: &Field, path: &Path, test: &Test, stance: Stance) -> Result<Domain, Problem> {
        let (dotted, today) = (path.dotted(), self.source.runner.today);
        let out_of_place = || Problem::invalid("a name look-up takes neither a subquery nor a time of day");
        Ok(match test {
            Test::OneOf(values) => self.one_of(field, path, values, stance)?,
            Test::Empty => Domain::Any(empties(path).collect()),
            Test::Contains(text) if path.end.storage == Storage::Itself => {
                Domain::leaf("name", "ilike", Domain::literal(text))
            }
            Test::Contains(text) => Domain::leaf(&dotted, "ilike", Domain::literal(text)),
            Test::During(period) => self.during(path, period.dates(today).ok_or(Problem::NeedsPeriod)?)?,
            Test::Compare(is, days) if field.days_since.is_some() => {
                let ago = |more: i32| {
                    Unit::Day.shift(today, (-*days as i32).saturating_sub(more)).ok_or(Problem::NeedsPeriod)
                };
                let (from, to) = match is {
                    Comparison::Above => (None, Some(ago(1)?)),
                    Comparison::AtLeast => (None, Some(ago(0)?)),
                    Comparison::Below => (Some(ago(-1)?), None),
                    Comparison::AtMost => (Some(ago(0)?), None),
                    Comparison::Exactly => (Some(ago(0)?), Some(ago(0)?)),
                };
                self.during(path, Dates { from, to })?
            }
            Test::Compare(is, value) if self.negates(field) => {
                Domain::leaf(&dotted, is.mirrored().symbol(), 0.0 - value)
            }
            Test::Compare(is, value) => Domain::leaf(&dotted, is.symbol(), *value),
            Test::Clock(is, time) => self.clock(path, *is, *time, self.within.ok_or_else(out_of_place)?.1.dates)?,
            Test::In(query) => {
                let members = self.within.ok_or_else(out_of_place)?.0.members(&field.origin.id, query).await?;
                if members.partial && stance.negated {
                    return Err(Problem::OutOfSight(query.of.clone()));
                }
                self.partial.fetch_or(members.partial, Ordering::Relaxed);
                let values = members.values.iter().map(|cell| cell.id().map_or_else(|| json!(cell.name()), Json::from));
                Domain::leaf(&dotted, "in", values.collect::<Vec<_>>())
            }
        })
    }

    fn negates(&self, field: &Field) -> bool {
        field.kind == Kind::Money && self.within.is_some_and(|(_, selection)| selection.subject.negate)
    }

    fn one_of(&self, field: &Field, path: &Path, values: &[Value], stance: Stance) -> Result<Domain, Problem> {
        let (dotted, id) = (path.dotted(), &field.origin.id);
        let (mut listed, mut others) = (Vec::new(), Vec::new());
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
                (Value::Flag(flag), Storage::Flag) => others.push(Domain::leaf(&dotted, "=", *flag)),
                // One Odoo has a flag where another has a choice, and a definition names both.
                (Value::Flag(_), _) | (Value::Text(_), Storage::Flag) if stance.trusted => {}
                (Value::Flag(_), _) => return Err(Problem::invalid(format!("`{id}` is not true or false"))),
                (Value::Number(n), _) => {
                    others.push(Domain::leaf(&dotted, "=", if self.negates(field) { 0.0 - n } else { *n }))
                }
                (Value::Text(text), Storage::Choice(choices)) => {
                    // Odoo would answer a misspelt choice with no rows.
                    let known = choices.iter().find(|(_, label)| label.eq_ignore_ascii_case(text));
                    match known {
                        Some((key, _)) => listed.push(json!(key)),
                        None if stance.trusted => {}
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
        // A flag that this Odoo lacks is false everywhere. Choices that it lacks have most likely been renamed.
        if others.is_empty() && !values.iter().any(|value| matches!(value, Value::Flag(_))) {
            return Err(Problem::NoChoice(id.clone()));
        }
        Ok(Domain::Any(others))
    }

    /// Dates are sent as they are; moments as the UTC bounds of the asker's days.
    fn during(&self, path: &Path, dates: Dates) -> Result<Domain, Problem> {
        let bound = |operator, day: Date| {
            let value = if path.end.storage == Storage::Moment { self.utc(day.into())? } else { day.to_string() };
            Ok(Domain::leaf(&path.dotted(), operator, value))
        };
        let after = dates.to.and_then(|to| to.tomorrow().ok());
        let bounds = dates.from.map(|from| bound(">=", from)).into_iter().chain(after.map(|after| bound("<", after)));
        Ok(Domain::All(bounds.collect::<Result<_, Problem>>()?))
    }

    fn clock(&self, path: &Path, is: Comparison, time: Time, dates: Dates) -> Result<Domain, Problem> {
        if path.end.storage != Storage::Moment {
            return Err(Problem::invalid("that date has no time of day"));
        }
        let (from, to) = dates.from.zip(dates.to).ok_or(Problem::NeedsPeriod)?;
        let days: Vec<_> =
            from.series(jiff::Span::new().days(1)).take_while(|day| *day <= to).take(MAX_CLOCK_DAYS + 1).collect();
        if days.len() > MAX_CLOCK_DAYS {
            return Err(Problem::NeedsPeriod);
        }
        let on_day = |day: Date| {
            let side = Domain::leaf(&path.dotted(), is.symbol(), self.utc(day.to_datetime(time))?);
            Ok(Domain::All(vec![self.during(path, Dates { from: Some(day), to: Some(day) })?, side]))
        };
        Ok(Domain::Any(days.into_iter().map(on_day).collect::<Result<_, Problem>>()?))
    }

    fn utc(&self, local: DateTime) -> Result<String, Problem> {
        let moment = self.source.runner.asker.zone.to_timestamp(local).map_err(|_| Problem::NeedsPeriod)?;
        Ok(moment.strftime("%F %T").to_string())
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
fn negate(domain: Domain, path: &Path, test: &Test) -> Domain {
    let may_be_empty = !matches!(path.end.storage, Storage::Itself | Storage::Number | Storage::Flag);
    match test {
        Test::Empty => Domain::leaf(&path.dotted(), "!=", false),
        _ if may_be_empty => Domain::Any(empties(path).chain([Domain::Not(Box::new(domain))]).collect()),
        _ => Domain::Not(Box::new(domain)),
    }
}
