//! Odoo's protocols. Every call is made as one user; the gateway has no account of its own.

mod abilities;
mod cells;
mod forms;
mod identity;
mod reads;
mod sign_in;
mod wire;
mod writes;
mod xml;
mod zone;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use gerbang_core::knowledge::Knowledge;
use gerbang_core::query::erp::{ErpError, Schema};
use jiff::tz::TimeZone;
use moka::future::Cache;
use secrecy::SecretString;
use serde_json::{Map, Value as Json, json};
use tokio::sync::OnceCell;

pub use forms::{Form, FormLines, Values, line_commands, writable};
pub use identity::{Account, Identity};
pub use sign_in::is_api_key;
pub use writes::{Target, Write};

use crate::config::OdooConfig;
use crate::trace::{Callee, Recorder};

/// Odoo's Settings right makes a user the gateway's administrator.
pub const ADMINISTRATORS: &str = "base.group_system";

/// One Odoo database.
pub struct Odoo {
    http: reqwest::Client,
    config: OdooConfig,
    /// The Odoo field names that any card mentions. Nothing else is asked about.
    carded: BTreeSet<String>,
    /// The models whose cards name columns by a pattern, so that all their fields are asked about.
    open_ended: BTreeSet<String>,
    /// The Odoo groups that any card mentions.
    groups: BTreeSet<String>,
    abilities: OnceCell<abilities::Abilities>,
}

#[derive(Clone)]
pub struct Credential {
    pub user_id: i64,
    pub login: String,
    pub secret: SecretString,
    pub transport: Transport,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transport {
    /// JSON-RPC, or XML-RPC where the site has chosen it.
    Rpc,
    /// Odoo 19 and later, with an API key.
    Json2,
}

/// What Odoo has told one user about its models.
pub type Schemas = Cache<String, Arc<Schema>>;

/// Odoo as one user, for the length of one message.
#[derive(Clone, Copy)]
pub struct Connection<'a> {
    pub odoo: &'a Odoo,
    pub credential: &'a Credential,
    pub identity: &'a Identity,
    pub schemas: &'a Schemas,
    pub recorder: &'a Recorder,
}

impl Connection<'_> {
    pub fn record_url(&self, model: &str, id: i64) -> String {
        self.odoo.record_url(model, id)
    }
}

/// One method call on a model.
struct Call<'a> {
    model: &'a str,
    method: &'a str,
    ids: Option<Vec<i64>>,
    /// Sent by position on JSON-RPC, since their names differ between versions.
    leading: Vec<(&'static str, Json)>,
    named: Map<String, Json>,
}

impl<'a> Call<'a> {
    fn new(model: &'a str, method: &'a str) -> Self {
        Self { model, method, ids: None, leading: Vec::new(), named: Map::new() }
    }

    fn on(self, ids: Vec<i64>) -> Self {
        Self { ids: Some(ids), ..self }
    }

    fn leading(mut self, name: &'static str, value: impl Into<Json>) -> Self {
        self.leading.push((name, value.into()));
        self
    }

    fn named(mut self, name: &str, value: impl Into<Json>) -> Self {
        self.named.insert(name.to_owned(), value.into());
        self
    }

    /// Every argument by its name.
    fn arguments(&self) -> Map<String, Json> {
        let leading = self.leading.iter().map(|(name, value)| ((*name).to_owned(), value.clone()));
        self.ids.iter().map(|ids| ("ids".to_owned(), json!(ids))).chain(leading).chain(self.named.clone()).collect()
    }
}

/// Arguments longer than this, such as a list of ids, are left out of the trace.
const MAX_TRACED_BYTES: usize = 1500;

impl Odoo {
    /// `group` is one that the settings name.
    pub fn new(config: OdooConfig, knowledge: &Knowledge, group: Option<&String>) -> reqwest::Result<Self> {
        let carded = knowledge.tables.values().flat_map(|table| table.odoo_names()).map(str::to_owned).collect();
        let open_ended = knowledge.tables.values().filter(|table| !table.further.is_empty());
        let open_ended = open_ended.map(|table| table.model.clone()).collect();
        let groups = knowledge.groups().chain(group).cloned().chain([ADMINISTRATORS.to_owned()]).collect();
        Ok(Self {
            http: crate::net::http_client(config.timeout)?,
            config,
            carded,
            open_ended,
            groups,
            abilities: OnceCell::new(),
        })
    }

    /// An address that opens the record on every version of Odoo.
    pub fn record_url(&self, model: &str, id: i64) -> String {
        format!("{}/mail/view?model={model}&res_id={id}", self.config.public_url)
    }

    async fn call(&self, credential: &Credential, recorder: &Recorder, call: Call<'_>) -> Result<Json, ErpError> {
        wire::read(&self.call_raw(credential, recorder, call).await?)
    }

    async fn call_raw(
        &self,
        credential: &Credential,
        recorder: &Recorder,
        call: Call<'_>,
    ) -> Result<wire::Raw, ErpError> {
        let began = Instant::now();
        let result = self.send(credential, &call).await;
        let mut detail = call.arguments();
        detail.retain(|name, value| name != "allfields" && value.to_string().len() <= MAX_TRACED_BYTES);
        let error = result.as_ref().err().map(ErpError::to_string);
        recorder.call(Callee::Odoo, format!("{}/{}", call.model, call.method), began, detail.into(), error);
        result
    }
}

impl Connection<'_> {
    fn zone(&self) -> &TimeZone {
        &self.identity.zone
    }

    /// Odoo's own defaults are UTC, English and all companies at once, so every call says otherwise.
    fn context(&self, company: i64) -> Map<String, Json> {
        self.context_in(&[company])
    }

    fn context_in(&self, companies: &[i64]) -> Map<String, Json> {
        let values = [
            ("tz", json!(self.zone().iana_name())),
            ("lang", json!(self.identity.language)),
            ("allowed_company_ids", json!(companies)),
        ];
        values.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    async fn call(&self, call: Call<'_>, context: Map<String, Json>) -> Result<Json, ErpError> {
        self.odoo.call(self.credential, self.recorder, call.named("context", context)).await
    }
}

/// A reply of the wrong shape is an error, never an empty result.
fn parse<T: serde::de::DeserializeOwned>(reply: Json) -> Result<T, ErpError> {
    serde_json::from_value(reply).map_err(|_| unexpected())
}

fn unexpected() -> ErpError {
    ErpError::Unreachable(
        "Odoo's reply did not have the expected shape. Check GERBANG_ODOO_URL and any proxy before Odoo.".to_owned(),
    )
}
