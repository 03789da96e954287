//! A planner with a fixed asker and date, shared by the tests, the benchmark and the fuzzer.
#![allow(dead_code, reason = "each program uses a part of it")]

use std::sync::{Arc, LazyLock};

use futures_util::FutureExt;
use gerbang_core::knowledge::{Field, Knowledge, built_in};
use gerbang_core::language::{Finder, Message, NameList, NameLists, Planner, Understanding};
use gerbang_core::query::erp::{BoxFuture, Group, Pending, Rows, Schema, Search};
use gerbang_core::query::{Asker, Cell, Company, Currency, Erp, Problem, Record, Runner};

pub static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::load(&built_in()).unwrap());

pub static ASKER: LazyLock<Asker> = LazyLock::new(|| Asker {
    user: Record { id: 7, name: "Asker".to_owned() },
    employee: None,
    groups: Default::default(),
    company: Company {
        id: 1,
        name: "Example".to_owned(),
        currency: Currency {
            code: "IDR".to_owned(),
            symbol: "Rp".to_owned(),
            symbol_first: true,
            decimals: 2,
            scale: None,
        },
        parents: Vec::new(),
        fiscal_year_end: (12, 31),
    },
    other_companies: Vec::new(),
    zone: jiff::tz::TimeZone::UTC,
    week_start: jiff::civil::Weekday::Monday,
    areas: KNOWLEDGE.areas.keys().cloned().collect(),
});

/// Reads a message that holds no names, on Wednesday 18 March 2026.
pub fn plan(knowledge: &Knowledge, text: &str, area: Option<&str>) -> Understanding {
    let planner = Planner { knowledge, asker: &ASKER, today: jiff::civil::date(2026, 3, 18), last: None, area };
    planner.plan(&mut Message::read(knowledge, text, "en"))
}

/// An Odoo that holds no names.
struct Empty;

impl Erp for Empty {
    fn schema<'a>(&'a self, _: &'a str) -> Pending<'a, Arc<Schema>> {
        async { Ok(Arc::default()) }.boxed()
    }
    fn search_from<'a>(&'a self, _: &'a Search<'a>, _: usize) -> Pending<'a, Vec<Vec<Cell>>> {
        async { Ok(Vec::new()) }.boxed()
    }
    fn count<'a>(&'a self, _: &'a Rows<'a>) -> Pending<'a, usize> {
        async { Ok(0) }.boxed()
    }
    fn group<'a>(&'a self, _: &'a Group<'a>) -> Pending<'a, Vec<Vec<Cell>>> {
        async { Ok(Vec::new()) }.boxed()
    }
    fn groups_richly(&self) -> bool {
        true
    }
}

impl NameLists for Empty {
    fn list<'a>(&'a self, _: &'a Field) -> BoxFuture<'a, Result<Arc<NameList>, Problem>> {
        async { Ok(Arc::default()) }.boxed()
    }
}

/// On Wednesday 18 March 2026.
pub fn finder() -> Finder<'static> {
    Finder {
        runner: Runner { knowledge: &KNOWLEDGE, erp: &Empty, asker: &ASKER, today: jiff::civil::date(2026, 3, 18) },
        lists: &Empty,
    }
}

/// Panics if any reader of messages does, or if a sure reading does not pass the cards.
pub fn read_in_every_way(text: &str) {
    let mut message = Message::read(&KNOWLEDGE, text, "id");
    let _ = (message.intent(true), message.verdict());
    drop(message.command(finder(), None).now_or_never());
    if let Some(Understanding::Sure(query)) = understand(&mut message) {
        query.check(&KNOWLEDGE).unwrap();
    }
}

/// As the gateway does, with an Odoo that holds nothing.
pub fn understand(message: &mut Message<'_>) -> Option<Understanding> {
    let planner =
        Planner { knowledge: &KNOWLEDGE, asker: &ASKER, today: finder().runner.today, last: None, area: None };
    planner.understand(message, finder()).now_or_never()?.ok()
}
