//! The calls that change Odoo, and the reads by which their outcome is known.

use gerbang_core::query::erp::ErpError;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::{Call, Connection, parse, unexpected, wire};

/// No add-on has this name, so Odoo never cleans up the external ids under it.
const ID_PREFIX: &str = "__gerbang__";

/// One call that changes Odoo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Write {
    /// The only one that is safe to send again. Further rows hold further lines.
    Load {
        fields: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Values(Map<String, Json>),
    Method {
        name: String,
        arguments: Map<String, Json>,
        context: Map<String, Json>,
    },
    /// Creates a record of `model`, which lists the target's in its field `lists`. They point back through `link`.
    Parent {
        model: String,
        link: String,
        lists: String,
        values: Map<String, Json>,
    },
    /// A method of the record of `model` that the target points to through `link`.
    ParentMethod {
        model: String,
        link: String,
        name: String,
    },
    /// An internal note, as plain text, on the nth of the records.
    Note {
        nth: usize,
        text: String,
    },
}

/// Where a write goes.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub model: &'a str,
    pub company: i64,
    pub ids: &'a [i64],
    /// Marks the new record or the note, so that it can be found again.
    pub key: &'a str,
}

fn message_id(key: &str) -> String {
    format!("<{key}@gerbang>")
}

impl Connection<'_> {
    /// Odoo's reply, which for a load is the record's id. A refusal is an error.
    pub async fn send(&self, write: &Write, target: Target<'_>) -> Result<Json, ErpError> {
        let mut context = self.context(target.company);
        let on = |method| Call::new(target.model, method).on(target.ids.to_vec());
        let call = match write {
            Write::Load { fields, rows } => return self.load(fields, rows, target).await,
            Write::Values(values) => on("write").leading("vals", values.clone()),
            Write::Method { name, arguments, context: more } => {
                context.extend(more.clone());
                Call { named: arguments.clone(), ..on(name) }
            }
            Write::Parent { model, lists, values, .. } => {
                let mut values = values.clone();
                values.insert(lists.clone(), json!([[6, 0, target.ids]]));
                Call::new(model, "create").leading("vals_list", json!([values]))
            }
            Write::ParentMethod { model, link, name } => {
                let gone = || ErpError::Rejected(format!("the record is no longer on its {model}"));
                Call::new(model, name).on(vec![self.parent(target, link).await?.ok_or_else(gone)?])
            }
            Write::Note { nth, text } => {
                let call = on("message_post").on(target.ids.get(*nth).copied().into_iter().collect());
                let call = call.named("body", quick_xml::escape::partial_escape(text).replace('\n', "<br>"));
                // Any other subtype would mail the followers, customers among them.
                let call = call.named("subtype_xmlid", "mail.mt_note").named("message_type", "comment");
                let call = call.named("message_id", message_id(target.key));
                if self.identity.abilities.web_read { call.named("body_is_html", true) } else { call }
            }
        };
        match self.call(call, context).await {
            // XML-RPC cannot carry some results, and finds that out after the commit.
            Err(ErpError::Rejected(why)) if self.odoo.config.xml_rpc && why.contains("marshal") => Ok(Json::Null),
            other => other,
        }
    }

    /// With an external id, in this mode, a repeat returns the same record and changes nothing.
    async fn load(&self, fields: &[String], rows: &[Vec<String>], target: Target<'_>) -> Result<Json, ErpError> {
        let id = |nth| if nth == 0 { format!("{ID_PREFIX}.{}", target.key) } else { String::new() };
        let rows: Vec<_> = rows.iter().enumerate().map(|(nth, row)| [&[id(nth)], &row[..]].concat()).collect();
        let mut context = self.context(target.company);
        context.extend([("mode".to_owned(), json!("update")), ("noupdate".to_owned(), json!(true))]);
        let call = Call::new(target.model, "load").leading("fields", [&["id".to_owned()], fields].concat());
        let mut reply = self.call(call.leading("data", rows), context).await?;
        // A failure is an ordinary reply.
        match reply["messages"][0]["message"].as_str() {
            _ if reply["ids"][0].is_i64() => Ok(reply["ids"][0].take()),
            Some(message) => Err(ErpError::Rejected(wire::short(message))),
            None => Err(unexpected()),
        }
    }

    /// The record that was loaded under the target's key. `None` does not prove that it never will be.
    pub async fn loaded(&self, target: Target<'_>) -> Result<Option<i64>, ErpError> {
        let call = Call::new("ir.model.data", "check_object_reference").leading("module", ID_PREFIX);
        match self.call(call.leading("xml_id", target.key), self.context(target.company)).await {
            Ok(reference) => reference[1].as_i64().map(Some).ok_or(ErpError::Forbidden),
            Err(ErpError::Rejected(why)) if why.contains("External ID not found") => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The record that the target points to through `link`.
    pub async fn parent(&self, target: Target<'_>, link: &str) -> Result<Option<i64>, ErpError> {
        let records = self.read(target.model, target.company, target.ids, &[link]).await?;
        Ok(records.first().ok_or(ErpError::Forbidden)?.get(link).and_then(|parent| parent[0].as_i64()))
    }

    pub async fn has_note(&self, target: Target<'_>) -> Result<bool, ErpError> {
        let domain = json!([["message_id", "=", message_id(target.key)], ["model", "=", target.model]]);
        let call = Call::new("mail.message", "search").leading("domain", domain);
        Ok(!parse::<Vec<i64>>(self.call(call, self.context(target.company)).await?)?.is_empty())
    }

    /// Whether the model's rights and the record rules let the user change these records.
    pub async fn may_write(&self, model: &str, ids: &[i64], company: i64) -> Result<bool, ErpError> {
        let check = |method| {
            self.call(Call::new(model, method).on(ids.to_vec()).leading("operation", "write"), self.context(company))
        };
        if self.identity.abilities.has_access {
            return parse(check("has_access").await?);
        }
        match futures_util::join!(self.may("write", model), check("check_access_rule")) {
            (_, Err(ErpError::Forbidden)) => Ok(false),
            (_, Err(ErpError::Rejected(why))) if !why.contains("marshal") => Err(ErpError::Rejected(why)),
            (may, Ok(_) | Err(ErpError::Rejected(_))) => may,
            (_, Err(error)) => Err(error),
        }
    }
}
