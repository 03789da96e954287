//! Turns each input into a value that Odoo can take, and asks for those that are missing or unclear.

use futures_util::future::try_join_all;
use gerbang_core::knowledge::{ActionKind, Field, Input, Kind as FieldKind, Me, Shape};
use gerbang_core::language::{Candidates, NameLists, WriteRequest};
use gerbang_core::query::erp::{Domain, Search, Storage};
use gerbang_core::query::{Cell, Erp, Period, Problem, Record, Value};
use serde_json::{Value as Json, json};

use super::{Halt, MAX_OPTIONS, Work};
use crate::adapters::odoo::Values;
use crate::services::outcome::Kind;
use crate::services::writes::reader::RecordReader;

const MAX_TEXT_CHARS: usize = 200;
const MIN_PHONE_DIGITS: usize = 5;
const MAX_AMOUNT: f64 = 1e14;

impl Work<'_> {
    /// A model may name what the card does not have.
    pub(super) fn check_names(&self) -> Result<(), Problem> {
        let (action, request) = (self.action, &self.request);
        if let Some(id) = request.values.keys().find(|id| !action.given_fields().any(|known| known == *id)) {
            return Err(Problem::unknown("input", id, action.given_fields()));
        }
        if let Some(id) =
            request.records.iter().flat_map(|pick| pick.keys()).find(|id| !action.selectors.contains_key(*id))
        {
            return Err(Problem::unknown("way to name a record", id, action.selectors.keys()));
        }
        if action.lines.is_none() && !request.lines.is_empty() {
            return Err(Problem::invalid(format!("`{}` takes no lines", request.action)));
        }
        Ok(())
    }

    pub(super) async fn fill_inputs(&mut self) -> Result<(), Halt> {
        let (k, action) = (self.cx.knowledge, self.action);
        for (id, input) in &action.inputs {
            let given = self.request.values.get(id).cloned().or_else(|| self.default_of(input));
            let value = match given {
                None if !input.required => continue,
                // The input that it would be named after is asked for first.
                None if input
                    .or
                    .as_ref()
                    .is_some_and(|other| action.inputs.get(other).is_some_and(|other| other.required)) =>
                {
                    continue;
                }
                Some(Value::Text(text)) if text.trim().is_empty() => return Err(self.ask_for(id, input).await?),
                None => return Err(self.ask_for(id, input).await?),
                Some(value) => value,
            };
            let value = match k.names_for(id, input) {
                Some(names) => Value::Record(self.record_for(id, names, value).await?),
                None => self.plain(id, input, value)?,
            };
            if let Some(until) = &input.until {
                let last = self.request.values.get(until).cloned().unwrap_or_else(|| value.clone());
                let last = self.plain(until, input, last)?;
                if last.name() < value.name() {
                    self.request.values.retain(|known, _| known != id && known != until);
                    return Err(self.ask(Some(id), "ask_days", &[]));
                }
                self.request.values.insert(until.clone(), last);
            }
            self.request.values.insert(id.clone(), value);
        }
        let says_nothing = self.request.values.is_empty() && self.request.lines.is_empty();
        if action.does == ActionKind::Update
            && says_nothing
            && action.transitions.iter().all(|transition| transition.call.is_none())
        {
            return Err(self.ask(None, "ask_change", &[]));
        }
        Ok(())
    }

    fn default_of(&self, input: &Input) -> Option<Value> {
        Some(match input.or.as_deref()? {
            "@me" => Value::Me,
            "@today" => Value::Text(self.cx.today.to_string()),
            other => Value::Text(self.request.values.get(other)?.name().to_owned()),
        })
    }

    async fn ask_for(&self, id: &str, input: &Input) -> Result<Halt, Problem> {
        let k = self.cx.knowledge;
        let listed = k.names_for(id, input).filter(|field| field.names.as_ref().is_some_and(|names| !names.search));
        let values = match listed {
            Some(field) => self.cx.list(field).await?.values(),
            None => Vec::new(),
        };
        let field = self.cx.describer(None).field(id);
        Ok(match values.len() {
            1..=MAX_OPTIONS => {
                let options = self.options(&values, |request, value| drop(request.values.insert(id.to_owned(), value)));
                self.offer(Some(id), "ask_option", &[("field", &field)], options)
            }
            _ if input.until.is_some() => self.ask(Some(id), "ask_days", &[]),
            _ => self.ask(Some(id), "ask_input", &[("field", &field)]),
        })
    }

    pub(super) fn options(
        &self,
        values: &[Value],
        put: impl Fn(&mut WriteRequest, Value),
    ) -> Vec<(String, WriteRequest)> {
        values
            .iter()
            .map(|value| (value.name_among(values), self.with(|request| put(request, value.clone()))))
            .collect()
    }

    async fn record_for(&self, id: &str, names: &Field, value: Value) -> Result<Record, Halt> {
        let asker = self.cx.asker;
        match value {
            Value::Record(record) => Ok(record),
            Value::Me if names.me == Some(Me::Employee) => Ok(asker.employee.clone().ok_or(Problem::NoEmployee)?),
            Value::Me if names.me == Some(Me::User) => Ok(asker.user.clone()),
            Value::Text(typed) => {
                let found = self.cx.finder().candidates(names, &typed).await?;
                self.only(Some(id), id, &typed, &found, |request, value| {
                    drop(request.values.insert(id.to_owned(), value))
                })
            }
            _ => Err(Problem::invalid(format!("`{id}` takes a name")).into()),
        }
    }

    /// The one record that `typed` surely names, or else a question back.
    pub(super) fn only(
        &self,
        asked: Option<&str>,
        field: &str,
        typed: &str,
        found: &Candidates,
        put: impl Fn(&mut WriteRequest, Value),
    ) -> Result<Record, Halt> {
        let field = self.cx.describer(None).field(field);
        let values = [("field", field.as_str()), ("typed", typed)];
        match &found.values[..] {
            [Value::Record(record)] if !found.doubtful => Ok(record.clone()),
            [] if asked.is_some() => Err(self.ask(asked, "unknown_name", &values)),
            [] => Err(self.stop(Kind::Unanswered, "unknown_name", &values)),
            [_] => Err(self.offer(asked, "did_you_mean", &values, self.options(&found.values, put))),
            many => Err(self.offer(asked, "which_name", &values, self.options(many, put))),
        }
    }

    /// A value that is no record, in its stored form.
    fn plain(&self, id: &str, input: &Input, value: Value) -> Result<Value, Halt> {
        let kind = self.cx.knowledge.field(id)?.kind;
        let fit = match (value, kind) {
            (Value::Number(number), _) if kind.is_numeric() => {
                (number > 0.0 && number < MAX_AMOUNT).then_some(Value::Number(number))
            }
            (flag @ Value::Flag(_), FieldKind::Flag) => Some(flag),
            (Value::Text(text), FieldKind::Date) => {
                let days = text.parse::<Period>().ok().and_then(|period| period.dates(self.cx.runner().calendar()));
                days.and_then(|days| days.from.filter(|_| days.from == days.to)).map(|day| Value::Text(day.to_string()))
            }
            (Value::Text(text), FieldKind::Text | FieldKind::Choice) => {
                has_shape(text.trim(), input.shape).then(|| Value::Text(text.trim().to_owned()))
            }
            _ => None,
        };
        fit.ok_or_else(|| self.ask(Some(id), "bad_input", &[("field", &self.cx.describer(None).field(id))]))
    }

    /// The inputs by Odoo field, as its form holds them.
    pub(super) fn given(&self, reader: &RecordReader) -> Result<Values, Halt> {
        let mut given = Values::new();
        for (id, value) in &self.request.values {
            let field = reader.writable(id)?;
            let value = match (value, &field.storage) {
                (Value::Record(record), _) => json!([record.id, record.name]),
                (Value::Text(typed), Storage::Choice(choices)) => {
                    let fits =
                        |(key, label): &&(String, String)| key == typed || label.to_lowercase() == typed.to_lowercase();
                    let labels: Vec<_> = choices.iter().map(|(_, label)| Value::Text(label.clone())).collect();
                    let options =
                        self.options(&labels, |request, value| drop(request.values.insert(id.clone(), value)));
                    let ask = || {
                        self.offer(Some(id), "ask_option", &[("field", &self.cx.describer(None).field(id))], options)
                    };
                    Json::from(choices.iter().find(fits).ok_or_else(ask)?.0.as_str())
                }
                (other, _) => json!(other),
            };
            given.insert(field.name.clone(), value);
        }
        Ok(given)
    }

    /// A customer may have been archived or renamed since it was looked up.
    pub(super) async fn refresh_names(&mut self) -> Result<(), Halt> {
        let (k, action, mut request) = (self.cx.knowledge, self.action, self.request.clone());
        let of_inputs =
            request.values.iter_mut().filter_map(|(id, value)| Some((k.names_for(id, action.inputs.get(id)?)?, value)));
        let products = action.lines.as_ref().and_then(|from| k.fields.get(from));
        let of_lines =
            request.lines.iter_mut().filter(|line| line.change != gerbang_core::language::LineChange::Remove);
        let of_lines = of_lines.filter_map(|line| products.zip(line.product.as_mut()));
        let mut by_field = indexmap::IndexMap::<_, (&Field, Vec<&mut Record>)>::new();
        for (field, value) in of_inputs.chain(of_lines) {
            if let Value::Record(record) = value {
                by_field.entry(&field.origin.id).or_insert((field, Vec::new())).1.push(record);
            }
        }
        let refreshing: Vec<_> = by_field.into_values().map(|(field, records)| self.refresh(field, records)).collect();
        try_join_all(refreshing).await?;
        self.request = request;
        Ok(())
    }

    async fn refresh(&self, field: &Field, records: Vec<&mut Record>) -> Result<(), Halt> {
        let (cx, Some(names)) = (self.cx, &field.names) else { return Ok(()) };
        let source = cx.runner().open(cx.knowledge.table(&names.table)?, &names.table).await?;
        let ids: Vec<_> = records.iter().map(|record| record.id).collect();
        let domain = Domain::All(vec![source.domain(&names.conditions).await?, Domain::leaf("id", "in", ids.clone())]);
        let name = source.path(names.read.first().map_or("", String::as_str)).await?.end;
        let columns = vec![gerbang_core::query::erp::LiveField::id(), name];
        let rows =
            cx.odoo.search(&Search { rows: source.rows(domain, true), columns, order: None, limit: ids.len() }).await?;
        for record in records {
            let row = rows.iter().find(|row| row.first().and_then(Cell::number) == Some(record.id as f64));
            let Some(name) = row.and_then(|row| row.last()?.name()) else {
                let field = cx.describer(None).field(&field.origin.id);
                return Err(self.stop(Kind::Unanswered, "unknown_name", &[("field", &field), ("typed", &record.name)]));
            };
            record.name = name.to_owned();
        }
        Ok(())
    }
}

fn has_shape(text: &str, shape: Shape) -> bool {
    if shape == Shape::Long {
        return !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    }
    let fits = match shape {
        Shape::Email => {
            text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
                && !text.contains(' ')
        }
        Shape::Phone => {
            text.bytes().filter(u8::is_ascii_digit).count() >= MIN_PHONE_DIGITS && !text.contains(char::is_alphabetic)
        }
        _ => true,
    };
    fits && text.chars().count() <= MAX_TEXT_CHARS && !text.contains(char::is_control)
}
