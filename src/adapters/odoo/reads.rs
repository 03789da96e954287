//! The core's reads as Odoo calls, on old and new versions alike.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use futures_util::{FutureExt, try_join};
use gerbang_core::query::erp::{
    Aggregate, Domain, ErpError, Group, Key, LiveField, Pending, Rows, Schema, Search, Storage,
};
use gerbang_core::query::{Cell, Erp, Record, Unit};
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};

use super::wire::{Raw, read};
use super::{Call, Connection, cells, parse, unexpected};

const ATTRIBUTES: [&str; 5] = ["type", "relation", "store", "searchable", "selection"];

impl Erp for Connection<'_> {
    fn schema<'a>(&'a self, model: &'a str) -> Pending<'a, Arc<Schema>> {
        async move { self.schemas.try_get_with_by_ref(model, self.load_schema(model)).await.map_err(Arc::unwrap_or_clone) }.boxed()
    }

    fn search_from<'a>(&'a self, search: &'a Search<'a>, offset: usize) -> Pending<'a, Vec<Vec<Cell>>> {
        async move {
            let name = |column: &'a Arc<LiveField>| {
                if column.storage == Storage::Itself { "display_name" } else { column.name.as_str() }
            };
            let fields: BTreeSet<_> = search.columns.iter().map(name).collect();
            let mut call =
                Call::new(search.rows.model, "search_read").named("fields", json!(fields)).named("limit", search.limit);
            if offset > 0 {
                call = call.named("offset", offset);
            }
            if let Some((field, descending)) = &search.order {
                let tie_break = if field == "id" { "" } else { ", id desc" };
                call = call.named("order", format!("{field} {}{tie_break}", direction(*descending)));
            }
            let rows: Vec<Json> = read(&self.call_on(&search.rows, call).await?)?;
            let mut table = vec![Vec::with_capacity(search.columns.len()); rows.len()];
            for column in &search.columns {
                let cells = self.column(&rows, column, &search.rows.companies).await?;
                table.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
            }
            Ok(table)
        }
        .boxed()
    }

    fn count<'a>(&'a self, rows: &'a Rows<'a>) -> Pending<'a, usize> {
        async move { read(&self.call_on(rows, Call::new(rows.model, "search_count")).await?) }.boxed()
    }

    fn group<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        async move {
            let keys = key_names(group);
            let (call, aggregates) = if self.groups_richly() { formatted_call(group) } else { classic_call(group) };
            let reply =
                match self.call_on(&group.rows, call.named("groupby", json!(keys)).named("limit", group.limit)).await {
                    // On Odoo 14, XML-RPC cannot carry the sum of no rows.
                    Err(ErpError::Rejected(why))
                        if why.contains("marshal None") && keys.is_empty() && self.count(&group.rows).await? == 0 =>
                    {
                        return Ok(vec![vec![Cell::Empty; aggregates.len()]]);
                    }
                    reply => reply?,
                };
            let cells = |row: &RawValue| {
                let row: &Json = &read(row)?;
                // The old call silently leaves out a field that it cannot add up.
                if let Some((dropped, _)) =
                    group.aggregates.iter().zip(&aggregates).find(|(_, name)| row.get(name).is_none())
                {
                    return Err(ErpError::Rejected(format!(
                        "this Odoo cannot aggregate the field {}",
                        function(dropped).0
                    )));
                }
                let keys = group.keys.iter().zip(&keys).enumerate().map(|(nth, (key, name))| {
                    let earlier = group.keys.iter().take(nth).filter(|earlier| earlier.path == key.path);
                    self.key_cell(row, key, name, earlier.count())
                });
                let values = group.aggregates.iter().zip(&aggregates).map(|(aggregate, name)| match aggregate {
                    Aggregate::Min(field) | Aggregate::Max(field) => {
                        cells::cell(row.get(name)?, &field.storage, self.zone())
                    }
                    _ => cells::cell(row.get(name)?, &Storage::Number, self.zone()),
                });
                keys.chain(values).collect::<Option<Vec<_>>>().ok_or_else(unexpected)
            };
            read::<Vec<&RawValue>>(&reply)?.into_iter().map(cells).collect()
        }
        .boxed()
    }

    fn groups_richly(&self) -> bool {
        self.identity.abilities.formatted_groups
    }

    fn filters_by_related_rows(&self) -> bool {
        self.identity.abilities.web_read
    }

    fn count_groups<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, usize> {
        async move {
            if !self.groups_richly() {
                return Ok(self.group(group).await?.len());
            }
            let call = Call::new(group.rows.model, "web_read_group")
                .named("groupby", json!(key_names(group)))
                .named("limit", 1);
            parse(read::<Json>(&self.call_on(&group.rows, call).await?)?["length"].take())
        }
        .boxed()
    }
}

impl Connection<'_> {
    async fn call_on(&self, rows: &Rows<'_>, call: Call<'_>) -> Result<Raw, ErpError> {
        let mut context = self.context_in(&rows.companies);
        context.extend(rows.archived_too.then(|| ("active_test".to_owned(), false.into())));
        let call = call.leading("domain", cells::domain(&rows.domain)).named("context", context);
        self.odoo.call_raw(self.credential, self.recorder, call).await
    }

    /// Whether the user may `read`, `create` or `write` records of the model at all.
    pub async fn may(&self, operation: &str, model: &str) -> Result<bool, ErpError> {
        let call = match self.identity.abilities.has_access {
            true => Call::new(model, "has_access").on(Vec::new()).leading("operation", operation),
            false => {
                Call::new(model, "check_access_rights").leading("operation", operation).named("raise_exception", false)
            }
        };
        parse(self.call(call, self.context(self.identity.company.id)).await?)
    }

    /// Every field of a model, with its label and whether it is money, for drafting a card.
    pub async fn all_fields(&self, model: &str) -> Result<Vec<(LiveField, String, bool)>, ErpError> {
        let call = Call::new(model, "fields_get").named("attributes", json!([&ATTRIBUTES[..], &["string"]].concat()));
        let fields: BTreeMap<String, Json> = parse(self.call(call, self.context(self.identity.company.id)).await?)?;
        let described = |(name, about): (String, Json)| {
            Some((live_field(name, &about)?, about["string"].as_str()?.to_owned(), about["type"] == "monetary"))
        };
        Ok(fields.into_iter().filter_map(described).collect())
    }

    async fn load_schema(&self, model: &str) -> Result<Arc<Schema>, ErpError> {
        let names = if self.odoo.open_ended.contains(model) { json!([]) } else { json!(self.odoo.carded) };
        let call = Call::new(model, "fields_get").named("allfields", names).named("attributes", json!(ATTRIBUTES));
        let (fields, readable) =
            match try_join!(self.call(call, self.context(self.identity.company.id)), self.may("read", model)) {
                Err(ErpError::Missing(_)) => return Ok(Arc::default()),
                Err(ErpError::Forbidden) => (json!({}), false),
                other => other?,
            };
        let fields = parse::<HashMap<String, Json>>(fields)?
            .into_iter()
            .filter_map(|(name, about)| Some((name.clone(), Arc::new(live_field(name, &about)?))));
        Ok(Arc::new(Schema { installed: true, readable, fields: fields.collect() }))
    }

    pub(super) async fn column(
        &self,
        rows: &[Json],
        column: &LiveField,
        companies: &[i64],
    ) -> Result<Vec<Cell>, ErpError> {
        let values = rows.iter().map(|row| row.get(&column.name));
        let cells: Option<_> = match &column.storage {
            Storage::Itself => rows
                .iter()
                .map(|row| cells::record(&json!([row["id"], row["display_name"]])).map(Cell::Record))
                .collect(),
            // Odoo sends only the ids of a list of links.
            Storage::Many(model) => {
                let lists: Vec<Vec<i64>> =
                    values.map(|ids| parse(ids.cloned().unwrap_or_default())).collect::<Result<_, _>>()?;
                let ids: BTreeSet<_> = lists.iter().flatten().collect();
                if ids.is_empty() {
                    return Ok(vec![Cell::Empty; rows.len()]);
                }
                let rows = Rows {
                    model,
                    domain: Domain::leaf("id", "in", json!(ids)),
                    companies: companies.to_vec(),
                    archived_too: true,
                };
                let found = self
                    .search(&Search { rows, columns: vec![LiveField::itself()], order: None, limit: ids.len() })
                    .await?;
                let names: HashMap<_, _> = found
                    .iter()
                    .flatten()
                    .filter_map(|cell| {
                        if let Cell::Record(Record { id, name }) = cell { Some((id, name.as_str())) } else { None }
                    })
                    .collect();
                let joined =
                    |ids: &Vec<i64>| ids.iter().filter_map(|id| names.get(id).copied()).collect::<Vec<_>>().join(", ");
                Some(
                    lists
                        .iter()
                        .map(|ids| if ids.is_empty() { Cell::Empty } else { Cell::Text(joined(ids)) })
                        .collect(),
                )
            }
            storage => values.map(|value| cells::cell(value?, storage, self.zone())).collect(),
        };
        cells.ok_or_else(unexpected)
    }

    /// `nth_on_field` counts the earlier keys on the same date field.
    fn key_cell(&self, row: &Json, key: &Key, name: &str, nth_on_field: usize) -> Option<Cell> {
        let value = row.get(name)?;
        let Some(grain) = key.grain.filter(|_| *value != false) else {
            return cells::cell(value, &key.field.storage, self.zone());
        };
        // The old call labels a bucket for display only. From Odoo 16 its start is in `__range`. Before that it is in
        // the group's own domain, which until 16 comes before the domain that was sent. Odoo 15 has a `__range` too,
        // but only one for each field.
        let from_domain = || {
            let mut starts = row["__domain"].as_array()?.iter().filter(|term| term[0] == key.path && term[1] == ">=");
            starts.nth(nth_on_field).map(|term| &term[2])
        };
        let start = value.get(0).or_else(|| row["__range"][name].get("from")).or_else(from_domain)?;
        let start = cells::cell(start, &key.field.storage, self.zone())?;
        Some(if grain == Unit::Hour { start } else { Cell::Date(grain, start.day()?) })
    }
}

fn key_names(group: &Group) -> Vec<String> {
    group.keys.iter().map(|key| key.grain.map_or(key.path.clone(), |grain| format!("{}:{grain}", key.path))).collect()
}

fn direction(descending: bool) -> &'static str {
    if descending { "desc" } else { "asc" }
}

fn function(aggregate: &Aggregate) -> (&str, &'static str) {
    match aggregate {
        Aggregate::Count => ("id", "count"),
        Aggregate::Sum(field) => (&field.name, "sum"),
        Aggregate::Distinct(field) => (&field.name, "count_distinct"),
        Aggregate::Min(field) => (&field.name, "min"),
        Aggregate::Max(field) => (&field.name, "max"),
    }
}

/// The call, and the name that each aggregate has in its reply.
fn formatted_call<'a>(group: &Group<'a>) -> (Call<'a>, Vec<String>) {
    let name = |aggregate| match function(aggregate) {
        ("id", "count") => "__count".to_owned(),
        (field, function) => format!("{field}:{function}"),
    };
    let names: Vec<_> = group.aggregates.iter().map(name).collect();
    let mut call = Call::new(group.rows.model, "formatted_read_group")
        .named("aggregates", json!(names.iter().collect::<BTreeSet<_>>()));
    if !group.having.is_empty() {
        let having = group.having.iter().map(|(index, is, value)| json!([names.get(*index), is.symbol(), value]));
        call = call.named("having", having.collect::<Vec<_>>());
    }
    if let Some((name, descending)) = group.order.and_then(|(index, descending)| Some((names.get(index)?, descending)))
    {
        call = call.named("order", format!("{name} {} nulls last", direction(descending)));
    }
    (call, names)
}

fn classic_call<'a>(group: &Group<'a>) -> (Call<'a>, Vec<String>) {
    let names: Vec<_> = (0..group.aggregates.len()).map(|index| format!("figure{index}")).collect();
    let written = group
        .aggregates
        .iter()
        .map(function)
        .zip(&names)
        .map(|((field, function), name)| format!("{name}:{function}({field})"));
    // With no fields at all, Odoo would add up every number that the model has.
    let fields: Vec<_> = written.chain(["__count".to_owned()]).collect();
    let mut call = Call::new(group.rows.model, "read_group").named("fields", json!(fields)).named("lazy", false);
    if let Some((index, descending)) = group.order {
        call = call.named("orderby", format!("figure{index} {}", direction(descending)));
    }
    (call, names)
}

fn live_field(name: String, about: &Json) -> Option<LiveField> {
    Some(LiveField {
        name,
        storage: storage(about)?,
        stored: about["store"] == true,
        searchable: about["searchable"] == true,
    })
}

/// `None` for kinds of field that no card can use, such as files.
fn storage(about: &Json) -> Option<Storage> {
    let relation = || about["relation"].as_str().map(str::to_owned);
    Some(match about["type"].as_str()? {
        "char" | "text" => Storage::Text,
        "integer" | "float" | "monetary" => Storage::Number,
        "boolean" => Storage::Flag,
        "date" => Storage::Date,
        "datetime" => Storage::Moment,
        "selection" => Storage::Choice(serde_json::from_value(about["selection"].clone()).ok()?),
        "many2one" => Storage::One(relation()?),
        "many2many" | "one2many" => Storage::Many(relation()?),
        _ => return None,
    })
}
