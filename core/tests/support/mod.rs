//! A planner with a fixed asker and date, shared by the tests and the benchmark.
#![allow(dead_code, reason = "each program uses a part of it")]

use std::sync::LazyLock;

use gerbang_core::knowledge::{Knowledge, built_in};
use gerbang_core::language::{Message, Planner, Understanding};
use gerbang_core::query::{Asker, Company, Currency, Record};

pub static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::load(&built_in()).unwrap());

pub static ASKER: LazyLock<Asker> = LazyLock::new(|| Asker {
    user: Record { id: 7, name: "Asker".to_owned() },
    employee: None,
    groups: Default::default(),
    company: Company {
        id: 1,
        name: "Example".to_owned(),
        currency: Currency { code: "IDR".to_owned(), symbol: "Rp".to_owned(), symbol_first: true, decimals: 2 },
    },
    other_companies: Vec::new(),
    zone: jiff::tz::TimeZone::UTC,
    areas: KNOWLEDGE.areas.keys().cloned().collect(),
});

/// Reads a message that holds no names, on Wednesday 18 March 2026.
pub fn plan(knowledge: &Knowledge, text: &str, area: Option<&str>) -> Understanding {
    let planner = Planner { knowledge, asker: &ASKER, today: jiff::civil::date(2026, 3, 18), last: None, area };
    planner.plan(&Message::read(knowledge, text, "en"))
}
