//! Odoo's own forms, which work out prices, taxes and days without saving anything.

use std::sync::Arc;

use gerbang_core::query::erp::{ErpError, LiveField, Storage};
use gerbang_core::query::{Cell, Currency};
use serde_json::{Map, Value as Json, json};

use super::{Call, Connection, cells, identity, parse, unexpected};

/// Values by Odoo field, as `read` gives them: a link is `[id, name]` and a list of links is their ids.
pub type Values = Map<String, Json>;

/// One change of the form can undo another, as a new product resets a quantity, which resets the price.
const MAX_ROUNDS: usize = 4;

pub struct Form<'a> {
    pub model: &'a str,
    pub company: i64,
    /// `None` for a new record.
    pub id: Option<i64>,
    pub fields: &'a [Arc<LiveField>],
}

/// The lines of a record, for its totals.
pub struct FormLines<'a> {
    pub field: &'a str,
    pub fields: &'a [Arc<LiveField>],
    /// Each with its id if it exists, and its changes in the form that `write` takes.
    pub lines: &'a [(Option<i64>, Values)],
}

/// The values of `fields` in the form that `write` takes. Others are passed on as they are.
pub fn writable(values: &Values, fields: &[Arc<LiveField>]) -> Values {
    let written = |(name, value): (&String, &Json)| {
        let value = match fields.iter().find(|field| field.name == *name).map(|field| &field.storage) {
            Some(Storage::One(_)) if value.is_array() => value[0].clone(),
            Some(Storage::Many(_)) => json!([[6, 0, value]]),
            _ => value.clone(),
        };
        (name.clone(), value)
    };
    values.iter().map(written).collect()
}

/// Odoo's commands for the lines that are new or change.
pub fn line_commands(lines: &[(Option<i64>, Values)]) -> Vec<Json> {
    let command = |(id, values): &(Option<i64>, Values)| json!([u8::from(id.is_some()), id.unwrap_or(0), values]);
    lines.iter().filter(|(_, values)| !values.is_empty()).map(command).collect()
}

/// A value that `onchange` returned, as `read` would give it.
fn readable(value: Json, storage: &Storage, before: Option<&Json>) -> Json {
    let Storage::Many(_) = storage else {
        return if value.is_object() { json!([value["id"], value["display_name"]]) } else { value };
    };
    let mut ids: Vec<_> = before.and_then(Json::as_array).cloned().unwrap_or_default();
    for command in value.as_array().into_iter().flatten() {
        match command[0].as_u64() {
            Some(1 | 4) if !ids.contains(&command[1]) => ids.push(command[1].clone()),
            Some(2 | 3) => ids.retain(|id| *id != command[1]),
            Some(5 | 6) => ids = command[2].as_array().cloned().unwrap_or_default(),
            _ => {}
        }
    }
    ids.into()
}

impl Connection<'_> {
    /// What the form holds once `given` is typed into it. `start` is what it held before.
    pub async fn fill(&self, form: &Form<'_>, start: &Values, given: &Values) -> Result<Values, ErpError> {
        let mut values = start.clone();
        // With no field named, Odoo also fills in the defaults.
        let mut typed: Vec<_> = given.keys().filter(|_| form.id.is_some()).cloned().collect();
        for round in 0..MAX_ROUNDS {
            values.extend(given.clone());
            let sent = writable(&values, form.fields);
            let changes = self.onchange(form, sent.clone(), typed, self.spec(form.fields), &values).await?;
            let undone = |name: &&String| {
                let now = writable(&changes, form.fields).remove(*name);
                now.is_some_and(|now| {
                    now != sent[*name] && now.as_f64().is_none_or(|now| Some(now) != sent[*name].as_f64())
                })
            };
            // A default stands against what should follow from the given values, until those are typed over it.
            let has_only_opened = round == 0 && form.id.is_none() && start.is_empty();
            typed = given.keys().filter(|name| has_only_opened || undone(name)).cloned().collect();
            values.extend(changes);
            if typed.is_empty() {
                break;
            }
        }
        values.extend(given.clone());
        Ok(values)
    }

    /// The record's values once it has these lines.
    pub async fn fill_lines(&self, form: &Form<'_>, start: &Values, lines: &FormLines<'_>) -> Result<Values, ErpError> {
        let (mut spec, of_lines) = (self.spec(form.fields), self.spec(lines.fields));
        if self.identity.abilities.web_read {
            spec.insert(lines.field.to_owned(), json!({"fields": of_lines}));
        } else {
            spec.insert(lines.field.to_owned(), "1".into());
            spec.extend(of_lines.into_iter().map(|(name, on)| (format!("{}.{name}", lines.field), on)));
        }
        let mut sent = writable(start, form.fields);
        // The form holds these lines alone. Nothing of it is saved.
        let kept: Vec<_> = lines.lines.iter().filter_map(|(id, _)| *id).collect();
        sent.insert(
            lines.field.to_owned(),
            std::iter::once(json!([6, 0, kept])).chain(line_commands(lines.lines)).collect(),
        );
        let mut values = start.clone();
        values.extend(self.onchange(form, sent, vec![lines.field.to_owned()], spec, start).await?);
        Ok(values)
    }

    fn spec(&self, fields: &[Arc<LiveField>]) -> Values {
        let wanted = |field: &Arc<LiveField>| match field.storage {
            _ if !self.identity.abilities.web_read => json!("1"),
            Storage::One(_) => json!({"fields": {"display_name": {}}}),
            _ => json!({}),
        };
        fields.iter().map(|field| (field.name.clone(), wanted(field))).collect()
    }

    async fn onchange(
        &self,
        form: &Form<'_>,
        values: Values,
        typed: Vec<String>,
        spec: Values,
        before: &Values,
    ) -> Result<Values, ErpError> {
        let call = Call::new(form.model, "onchange").on(form.id.into_iter().collect()).leading("values", values);
        let call = call.leading("field_names", typed).leading("fields_spec", spec);
        let mut changes: Values = parse(self.call(call, self.context(form.company)).await?["value"].take())?;
        let read = |field: &Arc<LiveField>| {
            Some((field.name.clone(), readable(changes.remove(&field.name)?, &field.storage, before.get(&field.name))))
        };
        Ok(form.fields.iter().filter_map(read).collect())
    }

    /// The records among `ids` that the user can see, archived ones too, each with its `id` and `display_name`.
    pub async fn read(&self, model: &str, company: i64, ids: &[i64], fields: &[&str]) -> Result<Vec<Values>, ErpError> {
        let mut context = self.context(company);
        context.insert("active_test".to_owned(), false.into());
        let call = Call::new(model, "search_read").leading("domain", json!([["id", "in", ids]]));
        parse(
            self.call(call.named("fields", [fields, &["display_name"]].concat()).named("order", "id"), context).await?,
        )
    }

    /// One field of each of these records.
    pub async fn cells(&self, rows: &[Values], field: &LiveField, company: i64) -> Result<Vec<Cell>, ErpError> {
        let empty = if let Storage::Many(_) = field.storage { json!([]) } else { json!(false) };
        let rows: Vec<_> =
            rows.iter().map(|row| json!({&field.name: row.get(&field.name).unwrap_or(&empty)})).collect();
        self.column(&rows, field, &[company]).await
    }

    /// A value as `load` takes it: a column's name and its text. Links go by id, since names can repeat.
    pub fn loadable(&self, field: &LiveField, value: &Json) -> (String, String) {
        let text = match (&field.storage, value) {
            (Storage::Flag, _) => u8::from(*value == true).to_string(),
            (_, Json::Null | Json::Bool(false)) => String::new(),
            (Storage::One(_), _) => value[0].to_string(),
            (Storage::Many(_), Json::Array(ids)) => ids.iter().map(Json::to_string).collect::<Vec<_>>().join(","),
            (_, Json::String(text)) => match cells::cell(value, &field.storage, self.zone()) {
                // Unlike every other call, `load` reads a time in the user's zone.
                Some(Cell::Moment(moment)) => moment.strftime("%F %T").to_string(),
                _ => text.clone(),
            },
            _ => value.to_string(),
        };
        let by_id = matches!(field.storage, Storage::One(_) | Storage::Many(_));
        (format!("{}{}", field.name, if by_id { "/.id" } else { "" }), text)
    }

    /// A currency, and what one unit of it is worth in the company's, if Odoo has a rate for it.
    pub async fn currency(
        &self,
        id: i64,
        company: &gerbang_core::query::Company,
    ) -> Result<(Currency, Option<f64>), ErpError> {
        let domain = json!(["|", ["id", "=", id], ["name", "=", company.currency.code]]);
        let call = Call::new("res.currency", "search_read").leading("domain", domain);
        let call = call.named("fields", json!(["name", "symbol", "position", "decimal_places", "rate"]));
        let mut context = self.context(company.id);
        context.insert("active_test".to_owned(), false.into());
        let rows: Vec<Json> = parse(self.call(call, context).await?)?;
        let own = rows.iter().find(|row| row["name"] == company.currency.code.as_str());
        let found = rows.iter().find(|row| row["id"] == id).ok_or_else(unexpected)?;
        // Without a rate Odoo says 1.
        let worth = own.and_then(|own| Some(own["rate"].as_f64()? / found["rate"].as_f64()?));
        Ok((
            identity::currency(found).ok_or_else(unexpected)?,
            worth.filter(|worth| worth.is_finite() && *worth != 1.0),
        ))
    }
}
