//! What the planner makes of every message in the repository, replayed without Odoo and held against `readings.txt`.
//!
//! `make record` writes both files anew from the sandboxes. The difference in `readings.txt` is then there to be read.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod conversations;
mod reader;
mod tape;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use std::time::Instant;

use conversations::{Conversation, Login};
use gerbang::adapters::odoo::{Connection, Odoo, Schemas};
use gerbang::config::Settings;
use gerbang::trace::Recorder;
use gerbang_core::knowledge::{Knowledge, built_in};
use reader::Reader;
use tape::{Calls, Tape};

const CALLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replay/calls.txt");
const READINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replay/readings.txt");

static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::load(&built_in()).unwrap());

#[tokio::test]
async fn every_message_is_read_as_it_was_recorded() {
    let (calls, mut readings) = (Calls::parse(&std::fs::read_to_string(CALLS).unwrap()), String::new());
    for (login, conversations) in by_login() {
        readings += &Reader::new(&Tape::playing(&calls, &login)).await.read_all(&conversations).await;
    }
    let recorded = std::fs::read_to_string(READINGS).unwrap();
    let (old, new) = (BTreeSet::from_iter(recorded.lines()), BTreeSet::from_iter(readings.lines()));
    let gone = old.difference(&new).map(|line| format!("- {line}\n"));
    let differences: String = gone.chain(new.difference(&old).map(|line| format!("+ {line}\n"))).collect();
    assert!(differences.is_empty(), "{differences}If these are meant, run `make record`.");
}

#[tokio::test]
#[ignore = "rewrites the recording"]
async fn record() {
    let (calls, mut readings) = (Calls::default(), String::new());
    for (login, conversations) in by_login() {
        let (odoo, recorder) = (odoo_of(&login), Recorder::new(Instant::now()));
        let credential = odoo.sign_in(&login.name, login.name.as_str().into(), &recorder).await.unwrap();
        let identity = odoo.identify(&credential, None, &recorder).await.unwrap();
        let schemas = Schemas::builder().build();
        let link = Connection {
            odoo: &odoo,
            credential: &credential,
            identity: &identity,
            schemas: &schemas,
            recorder: &recorder,
        };
        readings += &Reader::new(&Tape::recording(&calls, &login, link)).await.read_all(&conversations).await;
    }
    std::fs::write(CALLS, calls.written()).unwrap();
    std::fs::write(READINGS, readings).unwrap();
}

fn by_login() -> BTreeMap<Login, Vec<Conversation>> {
    let mut by_login: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (login, conversation) in conversations::all(&KNOWLEDGE) {
        by_login.entry(login).or_default().push(conversation);
    }
    by_login
}

fn odoo_of(login: &Login) -> Odoo {
    let port = 8100 + login.company.parse().unwrap_or(0);
    let settings = Settings::default().with("odoo_url", format!("http://127.0.0.1:{port}"));
    let config = settings.with("odoo_db", format!("sample{}", login.company)).config().unwrap();
    Odoo::new(config.odoo, &KNOWLEDGE, None).unwrap()
}
