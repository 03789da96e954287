//! Drafts a table card and its glossary entries from the live schema.

use gerbang_core::knowledge::SECRETS;
use gerbang_core::query::erp::{ErpError, LiveField, Storage};
use serde_json::Value as Json;

use super::Glossary;
use crate::error::Error;
use crate::services::caller::Caller;

/// Odoo's own bookkeeping, which nobody asks about.
const NOISE: [&str; 9] =
    ["message_", "activity_", "write_", "create_uid", "website_", "access_", "color", "sequence", "display_name"];
/// Parts of names that mark personal data.
const PRIVATE: [&str; 12] = [
    "wage",
    "salary",
    "private",
    "birth",
    "passport",
    "identification",
    "ssn",
    "marital",
    "spouse",
    "emergency",
    "acc_number",
    "pin",
];
/// How the names of the models start whose records are about staff, applicants or users.
const ABOUT_PEOPLE: [&str; 4] = ["hr.", "resource.", "res.users", "res.partner.bank"];
const LIST_COLUMNS: usize = 5;

impl Glossary {
    /// The text of the table card and of the glossary file for `model`.
    pub async fn draft_cards(&self, caller: &Caller, model: &str) -> Result<(String, String), Error> {
        if model.is_empty() || !model.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c)) {
            return Err(Error::BadRequest("Give a model's technical name, such as mrp.production.".to_owned()));
        }
        let fields = self.users.as_user(caller, async |cx| match cx.odoo.all_fields(model).await {
            Err(ErpError::Missing(_)) => Err(Error::BadRequest(format!(
                "Odoo has no model `{model}`. Give its technical name, and check that its app is installed."
            ))),
            other => Ok(other?),
        });
        let mut fields = fields.await?;
        let unwanted = |name: &str| {
            name == "id"
                || NOISE.iter().any(|noise| name.starts_with(noise))
                || SECRETS.iter().any(|secret| name.contains(secret))
        };
        fields
            .retain(|(field, ..)| field.stored && !unwanted(&field.name) && !matches!(field.storage, Storage::Many(_)));
        // The first date becomes the subject's, and any other says more than this one.
        fields.sort_by_key(|(field, ..)| field.name == "create_date");
        Ok(cards(model, &fields))
    }
}

/// Field names are shared by all tables, so the drafted ones carry the model's.
fn cards(model: &str, fields: &[(LiveField, String, bool)]) -> (String, String) {
    let id = model.trim_start_matches("x_").replace('.', "_");
    let noun = id.replace('_', " ");
    let has = |name: &str| fields.iter().any(|(field, ..)| field.name == name);
    let links_to_staff =
        |field: &LiveField| matches!(&field.storage, Storage::One(to) if to.starts_with("hr.employee"));
    // No list of names can tell which facts about a person are harmless, so none is until the site says so.
    let is_about_people = ABOUT_PEOPLE.iter().any(|start| model.starts_with(start))
        || fields.iter().any(|(field, ..)| field.name.ends_with("employee_id") && links_to_staff(field));
    let (mut paths, mut entries, mut list, mut date) = (format!("  {id}: id\n"), String::new(), vec![id.clone()], None);
    for (field, label, money) in fields.iter().filter(|(field, ..)| field.name != "company_id") {
        if field.name == "currency_id" {
            paths.push_str("  currency: currency_id\n");
            continue;
        }
        let name = format!("{id}_{}", field.name.trim_start_matches("x_"));
        let kind = match field.storage {
            Storage::Number if *money && has("currency_id") => "own_money",
            Storage::Number => "number",
            Storage::Date | Storage::Moment => "date",
            Storage::Flag => "flag",
            Storage::Choice(_) => "choice",
            Storage::Text => "text",
            Storage::Itself | Storage::One(_) | Storage::Many(_) => "record",
        };
        let private = is_about_people
            || field.name.split('_').any(|part| PRIVATE.contains(&part))
            || PRIVATE.iter().any(|mark| mark.len() > 3 && field.name.contains(mark));
        // A JSON string is a YAML string, whatever Odoo's label holds.
        let word = Json::from(label.to_lowercase().replace(['|', '?'], " "));
        let words = if kind == "flag" || field.name.ends_with("name") {
            String::new()
        } else {
            format!(", words: {{ en: [{word}] }}")
        };
        paths.push_str(&format!("  {name}: {}\n", field.name));
        entries.push_str(&format!(
            "  {name}: {{ label: {{ en: {word} }}, kind: {kind}{words}{} }}\n",
            if private { ", private: true" } else { "" }
        ));
        if kind == "date" && (date.is_none() || field.name == "date") {
            date = Some(format!("    date: {name}  # the date that a period applies to\n"));
        }
        list.extend(
            (!private && kind != "flag" && !field.name.ends_with("name") && list.len() < LIST_COLUMNS).then_some(name),
        );
    }
    let company = if has("company_id") { "company: company_id\n" } else { "" };
    let table = format!(
        "# Only the fields here can be read. Delete those that nobody should ask about.\n\
         # If record rules hide rows from some users, say so with `visibility`.\n\
         model: {model}\narea: {id}\n{company}fields:\n{paths}"
    );
    let glossary = format!(
        "area: {{ id: {id}, label: {{ en: {noun} }} }}\n\nsubjects:\n  {id}_records:\n    label: {{ en: {noun} records }}\n    \
         means: {{ en: all {noun} records }}\n    sources: [{{ table: {model} }}]\n    key: {id}\n{}    list: [{}]\n    \
         words: {{ en: [{noun}] }}\n\nfields:\n  {id}: {{ label: {{ en: {noun} }}, kind: record{} }}\n{entries}",
        date.unwrap_or_default(),
        list.join(", "),
        if is_about_people { ", private: true" } else { "" },
    );
    (table, glossary)
}
