//! Finds the records that a request names. Each naming must come to exactly one.

use futures_util::future::try_join_all;
use gerbang_core::knowledge::{ActionKind, Kind as FieldKind};
use gerbang_core::language::{Candidates, Pick};
use gerbang_core::query::erp::{Domain, LiveField, Search};
use gerbang_core::query::{Cell, Condition, Erp, Period, Problem, Record, Test, Value};

use super::{Halt, MAX_OPTIONS, Work};
use crate::services::outcome::Kind;
use crate::services::writes::reader::RecordReader;

const MAX_RECORDS: usize = 50;

impl<'a> Work<'a> {
    /// Their model and ids.
    pub(super) async fn pick_records(&mut self) -> Result<(&'a str, Vec<i64>), Halt> {
        let (k, action) = (self.cx.knowledge, self.action);
        if action.does == ActionKind::Create {
            return Ok((action.table.as_deref().unwrap_or_default(), Vec::new()));
        }
        if self.request.sweeping || self.request.records.len() > MAX_RECORDS {
            return Err(self.stop(Kind::Refused, "name_them", &[("n", &MAX_RECORDS.to_string())]));
        }
        let first_key = action.selectors.keys().next().map_or("", String::as_str);
        let (mut model, mut ids) = (None, Vec::new());
        for nth in 0..self.request.records.len() {
            let pick = &self.request.records[nth];
            let key = action
                .selectors
                .keys()
                .find(|id| action.is_key(id) && pick.contains_key(*id))
                .map_or(first_key, String::as_str);
            let table = k.table_selected(action, key).unwrap_or_default();
            self.cx.runner().admit(k.table(table)?.area.as_deref())?;
            if pick.is_empty() || *model.get_or_insert(table) != table {
                return Err(self.stop(Kind::Unanswered, "not_together", &[]));
            }
            let record = match pick.get(key) {
                Some(Value::Record(record)) if pick.len() == 1 => record.clone(),
                _ => self.find(nth, key, table).await?,
            };
            ids.push(record.id);
            self.request.records[nth] = Pick::from([(key.to_owned(), Value::Record(record))]);
        }
        ids.sort_unstable();
        ids.dedup();
        model.map(|model| (model, ids)).ok_or_else(|| self.ask(None, "ask_record", &[]))
    }

    async fn find(&self, nth: usize, key: &str, model: &str) -> Result<Record, Halt> {
        let (cx, action, k) = (self.cx, self.action, self.cx.knowledge);
        let pick = &self.request.records[nth];
        let source = cx.runner().open(k.table(model)?, model).await?;
        let found = try_join_all(pick.iter().map(|(id, value)| self.candidates(id, value))).await?;
        let mut named = Vec::new();
        for (id, found) in pick.keys().zip(&found) {
            named.push(match found.values.first() {
                None => Domain::Any(Vec::new()),
                _ if id == key => Domain::leaf("id", "in", found.values.iter().filter_map(id_of).collect::<Vec<_>>()),
                Some(_) => source.domain(&self.conditions(id, &found.values)?).await?,
            });
        }
        let search = async |domain: Vec<Domain>| {
            let (rows, columns) = (source.rows(Domain::All(domain), true), vec![LiveField::itself()]);
            let rows = cx
                .odoo
                .search(&Search { rows, columns, order: Some(("id".to_owned(), true)), limit: MAX_OPTIONS + 1 })
                .await?;
            let record = |cell| if let Cell::Record(record) = cell { Some(record) } else { None };
            Ok::<Vec<_>, Problem>(rows.into_iter().flatten().filter_map(record).collect())
        };
        let mut records = search([named.clone(), vec![source.domain(&action.among).await?]].concat()).await?;
        // A record that is named outright is worth an explanation of why nothing can be done with it.
        if records.is_empty() && pick.contains_key(key) {
            records = search(named).await?;
        }
        let typed =
            pick.values().map(|value| if *value == Value::Me { cx.asker.user.name.as_str() } else { value.name() });
        let typed = typed.collect::<Vec<_>>().join(", ");
        let doubtful = found.iter().any(|found| found.doubtful);
        match &records[..] {
            [] => Err(self.stop(Kind::Unanswered, "no_record", &[("typed", &typed)])),
            [only] if !doubtful => Ok(only.clone()),
            _ => {
                let labels = self.labels(model, &records).await?;
                let option = |(record, label): (&Record, String)| {
                    let pick = Pick::from([(key.to_owned(), Value::Record(record.clone()))]);
                    (label, self.with(|request| request.records[nth] = pick))
                };
                let key = if records.len() == 1 { "did_you_mean" } else { "which_record" };
                Err(self.offer(None, key, &[("typed", &typed)], records.iter().zip(labels).map(option).collect()))
            }
        }
    }

    async fn candidates(&self, id: &str, value: &Value) -> Result<Candidates, Problem> {
        let k = self.cx.knowledge;
        match (self.action.selectors.get(id).and_then(|pick| k.names_for(id, pick)), value) {
            (Some(names), Value::Text(typed)) => self.cx.finder().candidates(names, typed).await,
            _ => Ok(Candidates { values: vec![value.clone()], doubtful: false }),
        }
    }

    fn conditions(&self, id: &str, values: &[Value]) -> Result<Vec<Condition>, Problem> {
        if self.cx.knowledge.field(id)?.kind != FieldKind::Date {
            return Ok(vec![Condition::equals(id, values.to_vec())]);
        }
        let period = values.first().map_or("", Value::name).parse::<Period>().ok();
        let days = period.and_then(|period| period.dates(self.cx.runner().calendar())).ok_or(Problem::NeedsPeriod)?;
        let during = |field: &str, from, to| Condition::Field(field.to_owned(), Test::During(Period::days(from, to)));
        Ok(match self.action.selectors.get(id).and_then(|pick| pick.until.as_ref()) {
            Some(until) => vec![during(id, None, days.to), during(until, days.from, None)],
            None => vec![during(id, days.from, days.to)],
        })
    }

    /// Each record's name with what the draft would show of it, since names alone may not tell them apart.
    async fn labels(&self, model: &str, records: &[Record]) -> Result<Vec<String>, Problem> {
        let telling = |field: &&String| !["untaxed", "tax"].contains(&field.as_str());
        let fields = self
            .action
            .shows
            .iter()
            .filter(telling)
            .map(String::as_str)
            .chain(["email", "city"].into_iter().filter(|_| self.action.shows.is_empty()));
        let reader = RecordReader::open(self.cx, model, fields.collect()).await?;
        let found = reader.read(&records.iter().map(|record| record.id).collect::<Vec<_>>(), None).await?;
        let locale = self.cx.describer(None).locale;
        let label = |record: &Record| {
            let cells = found.iter().filter(|found| found.id == record.id).flat_map(|found| found.row.values());
            let texts = cells
                .filter(|cell| !matches!(cell, Cell::Empty | Cell::Flag(_)))
                .map(|cell| locale.cell(cell, gerbang_core::query::Format::Number));
            let more: Vec<_> = texts.filter(|text| !record.name.contains(text)).collect();
            if more.is_empty() { record.name.clone() } else { format!("{} ({})", record.name, more.join(", ")) }
        };
        Ok(records.iter().map(label).collect())
    }
}

fn id_of(value: &Value) -> Option<i64> {
    if let Value::Record(record) = value { Some(record.id) } else { None }
}
