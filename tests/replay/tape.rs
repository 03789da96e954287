//! An Odoo that plays back recorded calls, or records those that it passes on to a real one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use gerbang::adapters::odoo::Connection;
use gerbang_core::query::erp::{ErpError, Group, Pending, Rows, Schema, Search};
use gerbang_core::query::{Cell, Erp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::conversations::Login;

/// The reply to each call, as JSON, under a digest of who made the call and what it asked.
#[derive(Default)]
pub struct Calls(Mutex<BTreeMap<String, String>>);

impl Calls {
    pub fn parse(text: &str) -> Self {
        let lines = text.lines().map(|line| line.split_once(' ').unwrap());
        Self(Mutex::new(lines.map(|(digest, reply)| (digest.to_owned(), reply.to_owned())).collect()))
    }

    pub fn written(&self) -> String {
        self.0.lock().unwrap().iter().map(|(digest, reply)| format!("{digest} {reply}\n")).collect()
    }
}

pub struct Tape<'a> {
    calls: &'a Calls,
    pub login: &'a Login,
    live: Option<Connection<'a>>,
}

impl<'a> Tape<'a> {
    pub fn playing(calls: &'a Calls, login: &'a Login) -> Self {
        Self { calls, login, live: None }
    }

    pub fn recording(calls: &'a Calls, login: &'a Login, link: Connection<'a>) -> Self {
        Self { calls, login, live: Some(link) }
    }

    /// The recorded reply to `request`. While recording, `ask` gets one that is not there yet.
    pub async fn reply<T: Serialize + DeserializeOwned, F: Future<Output = Result<T, ErpError>>>(
        &self,
        request: String,
        ask: impl FnOnce(Connection<'a>) -> F,
    ) -> Result<T, ErpError> {
        let digest = hex::encode(&Sha256::digest(format!("{:?} {request}", self.login))[..6]);
        let known = self.calls.0.lock().unwrap().get(&digest).cloned();
        let reply = match (known, self.live) {
            (Some(reply), _) => reply,
            (None, Some(link)) => {
                let reply = match ask(link).await {
                    Err(ErpError::Forbidden) => None,
                    other => Some(other.unwrap()),
                };
                let reply = serde_json::json!(reply).to_string();
                self.calls.0.lock().unwrap().insert(digest, reply.clone());
                reply
            }
            (None, None) => panic!("this call was not recorded; run `make record`: {request}"),
        };
        serde_json::from_str::<Option<T>>(&reply).unwrap().ok_or(ErpError::Forbidden)
    }
}

impl Erp for Tape<'_> {
    fn schema<'a>(&'a self, model: &'a str) -> Pending<'a, Arc<Schema>> {
        self.reply(model.to_owned(), async |link| link.schema(model).await).boxed()
    }

    fn search_from<'a>(&'a self, search: &'a Search<'a>, offset: usize) -> Pending<'a, Vec<Vec<Cell>>> {
        self.reply(format!("{search:?} {offset}"), async move |link| link.search_from(search, offset).await).boxed()
    }

    fn count<'a>(&'a self, rows: &'a Rows<'a>) -> Pending<'a, usize> {
        self.reply(format!("{rows:?}"), async |link| link.count(rows).await).boxed()
    }

    fn group<'a>(&'a self, group: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        self.reply(format!("{group:?}"), async |link| link.group(group).await).boxed()
    }

    fn groups_richly(&self) -> bool {
        true
    }
}
