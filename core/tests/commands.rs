//! Requests for a write, before an Odoo that holds no names.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

use futures_util::FutureExt;
use gerbang_core::language::{Command, Message, WriteRequest};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use support::{KNOWLEDGE, finder};

fn read(text: &str) -> Option<WriteRequest> {
    match Message::read(&KNOWLEDGE, text, "en").command(finder(), None).now_or_never().unwrap().unwrap() {
        Some(Command::Read(request)) => Some(request),
        _ => None,
    }
}

#[test]
fn a_name_is_kept_as_typed_and_a_question_is_no_write() {
    for (text, expected) in [
        ("Please add a new customer called \"New Day & Co.\"", "New Day & Co."),
        ("add customer New City Bakery please", "New City Bakery"),
        ("tambah pelanggan PT Baru Jaya dong", "PT Baru Jaya"),
        ("create customer Acme Corp with phone 555 0100.", "Acme Corp"),
        ("register Bean & Leaf as a customer", "Bean & Leaf"),
        ("add customer Minimarket 24, 0812 3456 789", "Minimarket 24"),
    ] {
        assert_eq!(read(text).unwrap().values["name"].name(), expected);
    }
    for question in [
        "new customers last month",
        "daftar pelanggan",
        "buat pelanggan teratas",
        "buat pelanggan Acme berapa omzet bulan lalu?",
        "did we add customer Acme",
        "don't add customer Acme",
        "change in orders last month",
        "penawaran yang dibatalkan saja",
        "klaim di atas 150rb",
    ] {
        assert_eq!(read(question), None, "{question}");
    }
}

#[test]
fn days_ahead_are_read_as_people_say_them() {
    for (said, first, last) in [
        ("request leave on Friday", "03-20", "03-20"),
        ("request leave next Monday to Wednesday", "03-23", "03-25"),
        ("request 3 days of leave from tomorrow", "03-19", "03-23"),
        ("request leave on April 6 and 7", "04-06", "04-07"),
        ("saya mau cuti tanggal 2", "04-02", "04-02"),
        ("ajukan cuti Senin depan", "03-23", "03-23"),
        ("ajukan cuti besok dan lusa", "03-19", "03-20"),
    ] {
        let values = read(said).unwrap().values;
        assert_eq!([&values["first_day"], &values["last_day"]].map(|day| &day.name()[5..]), [first, last], "{said}");
    }
    for unclear in [
        "request leave on Monday and Friday",
        "request 5 days of leave 6 to 7 April",
        "request leave tomorrow for 2 hours",
    ] {
        assert_eq!(read(unclear), None, "{unclear}");
    }
}

const REQUESTS: [&str; 6] = [
    "add customer Acme, email a@b.example, phone +62 21 555 0100, city Bogor",
    "tolong ajukan cuti 6 sampai 8 April karena acara keluarga",
    "submit an expense of 150k yesterday, \"taxi\" please",
    "create a lead Refit worth 5 million",
    "log a note: ring them",
    "create a quotation, 10% off",
];

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_unknown_word_is_in_the_request_or_stops_it(request in select(&REQUESTS[..]), word in "zq[a-z]{2,8}", at in any::<Index>()) {
        let mut words: Vec<_> = request.split(' ').collect();
        words.insert(at.index(words.len() + 1), &word);
        if let Some(request) = read(&words.join(" ")) {
            prop_assert!(serde_json::to_string(&request).unwrap().contains(&word), "{request:?}");
        }
    }

    #[test]
    fn any_text_is_read_and_amends_without_a_panic(
        request in select(&REQUESTS[..]),
        noise in prop::collection::vec((any::<Index>(), "[-0-9.,/:@'’\"“”+(]{1,6}|\\PC{1,4}|[é日]{1,3}nya|jadi|5 kg|until"), 1..5),
        gap in select(&[" ", " ", ""][..]),
    ) {
        let mut words: Vec<_> = request.split(' ').map(str::to_owned).collect();
        for (at, piece) in &noise {
            words.insert(at.index(words.len() + 1), format!("{piece}{gap}"));
        }
        let (text, earlier) = (words.join(" ").replace("  ", ""), read(request).unwrap());
        prop_assert!(read(&text).is_none_or(|request| KNOWLEDGE.actions.contains_key(&request.action)));
        for asked in [None, KNOWLEDGE.actions[&earlier.action].rest()] {
            let amended = Message::read(&KNOWLEDGE, &text, "id").amendment(finder(), &earlier, asked).now_or_never().unwrap().unwrap();
            prop_assert!(amended.is_none_or(|amended| amended.action == earlier.action));
        }
    }
}
