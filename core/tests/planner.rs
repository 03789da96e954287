//! The planner without Odoo: few-shots, readings that must not be made, and properties of all readings.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

use gerbang_core::language::{Message, Router, Understanding};
use gerbang_core::query::Query;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use support::{KNOWLEDGE, plan};

fn sure(text: &str) -> Option<Query> {
    if let Understanding::Sure(query) = plan(&KNOWLEDGE, text, None) { Some(query) } else { None }
}

#[test]
fn every_few_shot_is_read_as_its_query() {
    for example in KNOWLEDGE.examples.iter().filter(|example| !example.needs_model) {
        assert_eq!(sure(&example.ask).as_ref(), Some(&example.query), "{}", example.ask);
    }
}

#[test]
fn periods_are_read_as_people_write_them() {
    for (said, period) in [
        ("sales in December", "2025-12"),
        ("sales last March", "2025-03"),
        ("penjualan semester 1 2025", "2025-H1"),
        ("sales from Nov to Feb", "2025-11..2026-02"),
        ("penjualan 1-15 Januari", "2026-01-01..2026-01-15"),
        ("penjualan 03/04/2025", "2025-04-03"),
        ("sales 03/04/2025 to 20/04/2025", "2025-04-03..2025-04-20"),
        ("omzet 3 bulan terakhir", "last_3_months"),
        ("omzet 3 bulan lalu", "month-3"),
        ("sales since 2025", "2025-01-01..2026-03-18"),
    ] {
        assert_eq!(
            sure(said).and_then(|query| query.when).map(|when| when.to_string()).as_deref(),
            Some(period),
            "{said}"
        );
    }
}

#[test]
fn what_could_mean_two_things_gets_no_sure_reading() {
    for said in [
        "sales on 03/04/2025",
        "berapa tagihan bulan lalu",
        "sales in USD",
        "orders over $500",
        "average sales",
        "highest sales",
        "their invoices",
        "how many employees do I have",
        "employees in 2025",
        "new employees",
        "sales not last month",
        "paid and unpaid invoices",
        "orders != 5",
        "current receivables at the end of last month",
    ] {
        assert_eq!(sure(said), None, "{said}");
    }
}

#[test]
fn a_period_beside_a_balance_belongs_to_the_figure_that_it_stands_with() {
    let meant = serde_json::json!({
        "of": "invoices", "let": {"figure1": {"measure": "revenue", "when": "last_year"}},
        "measures": ["figure1", "receivables"], "by": ["team"],
    });
    for said in ["revenue last year and receivables now by team", "omzet tahun lalu dan piutang saat ini per tim"] {
        assert_eq!(sure(said), serde_json::from_value(meant.clone()).ok(), "{said}");
    }
}

#[test]
fn the_manner_of_asking_tells_what_is_meant() {
    let readings = |text| match support::understand(&mut Message::read(&KNOWLEDGE, text, "en")) {
        Some(Understanding::Sure(query)) => vec![query],
        Some(Understanding::Choice { options, .. }) => options.into_iter().map(|(_, query)| query).collect(),
        _ => Vec::new(),
    };
    for (said, meant) in [
        ("how are sales doing", &["sales by month in the last 12 months"][..]),
        ("gimana omzet kita", &["revenue by month in the last 12 months"]),
        ("how are sales doing by year", &["sales by year"]),
        ("how are sales doing this month", &["sales this month"]),
        ("how is our pipeline doing", &["pipeline"]),
        ("berapa cuti saya", &["my leave balance", "how many days of leave did I take"]),
        ("cuti saya masih ada berapa?", &["my leave balance"]),
        ("cuti saya masih berapa hari?", &["my leave balance"]),
        ("how many days off do I have?", &["my leave balance"]),
        ("berapa cuti yang sudah saya pakai?", &["how many days of leave did I take"]),
        ("how are expenses approved?", &[]),
        ("gimana kalau pesanan dibatalkan?", &[]),
        ("how are our customers doing?", &["sales by customer in the last 12 months"]),
        ("has my leave request been approved?", &[]),
        ("do I have an overdue task?", &["my overdue tasks"]),
        ("gimana faktur yang belum dibayar?", &["unpaid invoices"]),
        ("bagaimana dengan pembelian?", &["purchases"]),
        ("list invoices in October, November and December", &["list invoices from October to December"]),
        ("sales growth in October, November and December", &[]),
        ("pajak faktur bulan lalu", &["total tax on invoices last month"]),
        ("sales in October, November and December", &["sales by month from October to December"]),
        ("berapa cuti saya tahun ini", &["my leave balance", "how many days of leave did I take this year"]),
        ("berapa pengajuan cuti saya", &["how many leave requests do I have"]),
        ("expected revenue of open opportunities", &["total expected revenue"]),
        ("how much leave do I get", &[]),
    ] {
        assert_eq!(readings(said), meant.iter().map(|plain| sure(plain).unwrap()).collect::<Vec<_>>(), "{said}");
    }
}

#[test]
fn the_router_settles_a_word_that_areas_share() {
    let mut router = Router::default();
    for (text, area) in [
        ("leave balance", Some("hr")),
        ("and now?", Some("hr")),
        ("stock", Some("inventory")),
        ("sisa", Some("inventory")),
    ] {
        router.hear(&Message::read(&KNOWLEDGE, text, "en"));
        assert_eq!(router.area(), area, "{text}");
    }
    let subject = |area| match plan(&KNOWLEDGE, "sisa berapa", area) {
        Understanding::Sure(query) => Some(query.of),
        _ => None,
    };
    assert_eq!(
        [subject(None), subject(Some("hr")), subject(Some("inventory"))],
        [None, Some("leave".into()), Some("stock_records".into())]
    );
}

/// The phrases of a question that may come in any order.
fn phrases() -> impl Strategy<Value = Vec<&'static str>> {
    let english = (
        select(&["revenue", "total sales", "how many invoices"][..]),
        select(&["last month", "in Q3 2025", "ytd"][..]),
        select(&["by team", "per customer", "monthly"][..]),
    );
    let indonesian = (
        select(&["omzet", "total pembelian", "jumlah faktur"][..]),
        select(&["tahun lalu", "30 hari terakhir"][..]),
        select(&["per produk", "per minggu"][..]),
    );
    prop_oneof![english, indonesian].prop_map(|(what, when, by)| vec![what, when, by])
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn order_case_and_filler_do_not_change_a_reading(
        (plain, mut shuffled) in phrases().prop_flat_map(|phrases| (Just(phrases.clone()), Just(phrases).prop_shuffle())),
        filler in select(&["please", "tolong", "dong", "can you show me", "hi,"][..]),
        at in any::<Index>(),
    ) {
        shuffled.insert(at.index(shuffled.len() + 1), filler);
        let expected = sure(&plain.join(" "));
        prop_assert!(expected.is_some());
        prop_assert_eq!(sure(&shuffled.join(", ").to_uppercase()), expected);
    }

    #[test]
    fn an_unknown_word_is_never_dropped(example in any::<Index>(), word in "zq[a-z]{2,8}", at in any::<Index>()) {
        let mut words: Vec<_> = example.get(&KNOWLEDGE.examples).ask.split(' ').collect();
        words.insert(at.index(words.len() + 1), &word);
        match plan(&KNOWLEDGE, &words.join(" "), None) {
            Understanding::Without { unknown, .. } | Understanding::NotUnderstood { unknown } => prop_assert!(unknown.join(" ").contains(&word)),
            other => prop_assert!(false, "{other:?}"),
        }
    }

    #[test]
    fn any_text_is_read_without_a_panic_and_any_reading_passes_the_cards(
        pieces in prop::collection::vec(prop_oneof![
            4 => any::<(Index, Index)>().prop_map(|(example, word)| word.get(&example.get(&KNOWLEDGE.examples).ask.split(' ').collect::<Vec<_>>()).to_string()),
            1 => "[-0-9.,/:'’]{1,12}|\\PC{1,6}|add customer|nya",
        ], 1..9),
        gap in select(&[" ", " ", "", "-"][..]),
    ) {
        let text = pieces.join(gap);
        let message = Message::read(&KNOWLEDGE, &text, "id");
        let _ = (message.intent(true), message.verdict());
        if let Some(query) = sure(&text) {
            prop_assert!(query.check(&KNOWLEDGE).is_ok());
            prop_assert!(serde_json::from_value::<Query>(serde_json::to_value(&query).unwrap()).is_ok());
        }
    }
}
