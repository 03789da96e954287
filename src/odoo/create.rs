//! Creates one record at most once, however often it is sent.

use gerbang_core::query::erp::ErpError;
use serde_json::json;

use super::{Call, Link, unexpected, wire};

pub enum Created {
    Record(i64),
    /// Odoo saved nothing, for this reason.
    Refused(String),
}

impl Link<'_> {
    /// `load` with an external id, in this mode, returns the same record on a repeat and changes nothing.
    pub async fn create(
        &self,
        model: &str,
        company: i64,
        key: &str,
        values: &[(String, String)],
    ) -> Result<Created, ErpError> {
        let external_id = ("id".to_owned(), format!("__gerbang__.{key}"));
        let (fields, row): (Vec<_>, Vec<_>) = std::iter::once(external_id).chain(values.iter().cloned()).unzip();
        let mut context = self.context(company);
        context.extend([("mode".to_owned(), json!("update")), ("noupdate".to_owned(), json!(true))]);
        let reply = self
            .call(Call::new(model, "load").leading("fields", fields).leading("data", json!([row])), context)
            .await?;
        // A failure is an ordinary reply.
        match (reply["ids"][0].as_i64(), reply["messages"][0]["message"].as_str()) {
            (Some(id), _) => Ok(Created::Record(id)),
            (None, Some(message)) => Ok(Created::Refused(wire::short(message))),
            (None, None) => Err(unexpected()),
        }
    }
}
