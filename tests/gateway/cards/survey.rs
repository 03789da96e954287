//! Asks a live Odoo about everything that the cards name, and words it as the facts of `versions.txt`.

use std::collections::HashMap;

use gerbang_core::knowledge::{Knowledge, Table};
use serde_json::{Value as Json, json};

use super::table::Facts;
use crate::support::Sandbox;

struct Survey {
    odoo: Sandbox,
    /// Each model's `fields_get`, or null if Odoo lacks the model.
    fields: HashMap<String, Json>,
    facts: Facts,
}

pub async fn survey(odoo: Sandbox, k: &Knowledge) -> Facts {
    let mut survey = Survey { odoo, fields: HashMap::new(), facts: Facts::new() };
    for table in k.tables.values() {
        for model in table.successor.iter().chain([&table.model]) {
            survey.table(model, table).await;
        }
    }
    for action in k.actions.values() {
        for (transition, table) in action
            .transitions
            .iter()
            .flat_map(|transition| Some((transition, k.table(action.table.as_ref()?).unwrap())))
        {
            let mut model = Some(table.model.clone());
            if let Some(parent) = &transition.parent {
                let link = table.drafted(&parent.link).unwrap();
                model = survey.path(&table.model, link).await;
                for field in parent.copies.iter().map(|field| table.drafted(field).unwrap()).chain([&parent.lists]) {
                    survey.path(&table.model, &format!("{link}.{field}")).await;
                }
            }
            if let Some((model, method)) = model.zip(transition.call.as_ref()) {
                survey.method(&model, method).await;
            }
        }
    }
    for group in k.groups() {
        let rows = format!("SELECT count(*) FROM ir_model_data WHERE module || '.' || name = '{group}'");
        survey.facts.extend((odoo.figure(&rows).await > 0.0).then(|| format!("group {group}")));
    }
    survey.facts
}

impl Survey {
    async fn table(&mut self, model: &str, table: &Table) {
        let (writes, lines) = (&table.writes, table.writes.lines.as_ref());
        let to_lines = lines.map(|lines| format!("{}.{}", lines.field, lines.parent));
        let carded = table.fields.values().chain(table.shown.values()).chain(writes.fields.values());
        for written in carded.chain(&table.company).chain(&to_lines) {
            for path in written.split('|').flat_map(|alternative| alternative.split(" if ")) {
                self.path(model, path.trim_start_matches('-')).await;
            }
        }
    }

    /// Gives the model that the path leads to.
    async fn path(&mut self, model: &str, path: &str) -> Option<String> {
        let mut model = model.to_owned();
        for name in path.split('.').filter(|name| *name != "id") {
            let about = self.fields_of(&model).await.get(name)?.clone();
            let relation = about["relation"].as_str();
            let lacks = [("store", "unstored"), ("searchable", "unsearchable")];
            let lacks = lacks.into_iter().filter(|(flag, _)| about[flag] != true).map(|(_, word)| word);
            let words = [&model, name, about["type"].as_str()?].into_iter().chain(relation).chain(lacks);
            self.facts.insert(Vec::from_iter(words).join(" "));
            let choices = about["selection"].as_array().into_iter().flatten();
            self.facts.extend(choices.map(|choice| format!("{model} {name} = {}", choice[0].as_str().unwrap())));
            model = relation?.to_owned();
        }
        Some(model)
    }

    async fn fields_of(&mut self, model: &str) -> &Json {
        if !self.fields.contains_key(model) {
            let attributes = json!([[], ["type", "relation", "selection", "store", "searchable"]]);
            let fields = self.odoo.call(model, "fields_get", &attributes).await["result"].take();
            self.facts.extend(fields.is_object().then(|| model.to_owned()));
            self.fields.insert(model.to_owned(), fields);
        }
        &self.fields[model]
    }

    /// It is called on no record, so it changes nothing.
    async fn method(&mut self, model: &str, method: &str) {
        let error = self.odoo.call(model, method, &json!([[]])).await["error"]["data"].take();
        let is_missing = error["name"] == "builtins.AttributeError" && error["message"].to_string().contains(method);
        self.facts.extend((!is_missing).then(|| format!("{model} {method}()")));
    }
}
