//! Each rule's example is read by that rule, as the Query that `examples.txt` holds. And what is true of all readings.
//!
//! With `UPDATE_EXAMPLES=1`, it writes `examples.txt` anew. The difference is then there to be read.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

use gerbang_core::knowledge::Kind;
use gerbang_core::language::{LastAnswer, Message, NameList, Planner, Understanding, Use};
use gerbang_core::query::{Query, Record, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use support::{ASKER, KNOWLEDGE, finder};

const READINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples.txt");

/// The names that examples may use.
const NAMES: [(&str, &[&str]); 9] = [
    ("customer", &["Acme", "Globex", "Umbrella"]),
    ("vendor", &["Initech"]),
    ("salesperson", &["Alice"]),
    ("team", &["Wholesale"]),
    ("product", &["Blue Chair", "Red Lamp"]),
    ("category", &["Furniture", "Lighting"]),
    ("city", &["Paris"]),
    ("employee", &["Bob"]),
    ("department", &["Finance"]),
];

fn values(field: &str, names: &[&str]) -> Vec<Value> {
    let value = |(name, id): (&&str, i64)| match KNOWLEDGE.fields[field].kind {
        Kind::Record => Value::Record(Record { id, name: (*name).to_owned() }),
        _ => Value::Text((*name).to_owned()),
    };
    names.iter().zip(1..).map(value).collect()
}

/// The last message of a conversation, whose messages stand between bars. A breakdown has a row for each name.
fn read(conversation: &str, language: &str) -> (Understanding, Vec<(String, Use)>, Vec<String>) {
    let (earlier, text) =
        conversation.rsplit_once(" | ").map_or((None, conversation), |(earlier, text)| (Some(earlier), text));
    let last = earlier.and_then(|earlier| sure(earlier, language)).map(|query| {
        let rows = NAMES.iter().find(|(field, _)| query.by.first().is_some_and(|by| by.is_field(field)));
        LastAnswer { rows: rows.map(|(field, names)| ((*field).to_owned(), values(field, names))), query }
    });
    let mut message = Message::read(&KNOWLEDGE, text, language);
    for (field, names) in NAMES {
        let mut list = NameList::default();
        values(field, names).iter().for_each(|value| list.add(&KNOWLEDGE, value.name(), value));
        message.add_names(KNOWLEDGE.fields.get(field), &list, false);
    }
    let planner =
        Planner { knowledge: &KNOWLEDGE, asker: &ASKER, today: finder().runner.today, last: last.as_ref(), area: None };
    let understanding = planner.plan(&mut message);
    let ledger = message.ledger.iter().map(|entry| (entry.words.to_owned(), entry.used)).collect();
    (understanding, ledger, message.rules.iter().map(|rule| rule.written.clone()).collect())
}

fn sure(conversation: &str, language: &str) -> Option<Query> {
    if let Understanding::Sure(query) = read(conversation, language).0 { Some(query) } else { None }
}

#[test]
fn each_example_is_read_by_its_rule() {
    let (mut readings, mut faults) = (String::new(), String::new());
    for rule in KNOWLEDGE.grammar.rules() {
        let (understanding, _, rules) = read(&rule.example, &rule.language);
        let reading = match understanding {
            Understanding::Sure(query) if !rule.declines() => {
                serde_json::to_string(&query).unwrap().replace("\"version\":1,", "")
            }
            Understanding::Without { .. } | Understanding::NotUnderstood { .. } if rule.declines() => {
                "declined".to_owned()
            }
            other => {
                faults += &format!("{} => {:.300}\n", rule.example, format!("{other:?}"));
                continue;
            }
        };
        if !rules.contains(&rule.written) {
            faults += &format!("{} is read without `{}`\n", rule.example, rule.written);
        }
        readings += &format!("{} => {reading}\n", rule.example);
    }
    if std::env::var_os("UPDATE_EXAMPLES").is_some() {
        std::fs::write(READINGS, &readings).unwrap();
    }
    assert!(faults.is_empty(), "{faults}");
    let recorded = std::fs::read_to_string(READINGS).unwrap();
    let new: Vec<_> = readings.lines().filter(|line| !recorded.lines().any(|old| old == *line)).collect();
    assert!(recorded == readings, "{new:#?}");
}

#[test]
fn the_ledger_says_what_each_word_was_used_for() {
    let (understanding, ledger, _) = read("hi, my boss is asking. show me the top customers, I mean products", "en");
    assert!(matches!(understanding, Understanding::Sure(_)), "{understanding:?}");
    let used_as =
        |used| ledger.iter().filter(|(_, own)| *own == used).map(|(words, _)| words.as_str()).collect::<Vec<_>>();
    assert_eq!(used_as(Use::Courtesy), ["hi"]);
    assert_eq!(used_as(Use::Remark), ["my boss is asking"]);
    assert_eq!(used_as(Use::Corrected), ["customers"]);
    assert_eq!(used_as(Use::Slot), ["top", "products"]);
}

#[test]
fn a_known_word_with_no_slot_is_named_beside_the_nearest_question() {
    let (Understanding::Without { unknown, query }, ..) = read("orders with only Blue Chair", "en") else {
        unreachable!()
    };
    assert_eq!((unknown, Some(query)), (vec!["only".to_owned()], sure("orders with Blue Chair", "en")));
}

#[test]
fn a_clause_that_may_narrow_the_question_is_no_remark() {
    for clause in [
        "I need it for Acme",
        "I only need the big ones",
        "I don't need returns",
        "I care about online",
        "my boss wants 2025",
        "the online shop",
    ] {
        assert_ne!(sure(&format!("revenue by team, {clause}"), "en"), sure("revenue by team", "en"), "{clause}");
    }
}

/// Phrases that change the meaning of any question that they are put into.
const NARROWING: [(&str, &[&str]); 2] = [
    (
        "en",
        &[
            "for Umbrella",
            "excluding Umbrella",
            "in 2021",
            "not",
            "never",
            "over 7777",
            "cancelled",
            "by weekday",
            "on average",
        ],
    ),
    (
        "id",
        &[
            "untuk Umbrella",
            "selain Umbrella",
            "tahun 2021",
            "tanpa",
            "di atas 7777",
            "dibatalkan",
            "per semester",
            "median",
        ],
    ),
];

/// An example that is one whole question, with its language and its words.
fn example() -> impl Strategy<Value = (&'static str, Vec<&'static str>)> {
    let rules = KNOWLEDGE.grammar.rules().iter().filter(|rule| !rule.declines() && !rule.example.contains('|'));
    select(rules.map(|rule| (rule.language.as_str(), rule.example.split(' ').collect())).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_known_condition_changes_the_query_or_stops_the_answer((language, words) in example(), phrase in any::<Index>(), at in any::<Index>()) {
        let phrase = *phrase.get(NARROWING.iter().find(|(own, _)| *own == language).unwrap().1);
        let (plain, mut words) = (words.join(" "), words);
        prop_assume!(!phrase.split(' ').any(|word| word.len() > 4 && plain.contains(word)));
        words.insert(at.index(words.len() + 1), phrase);
        let changed = words.join(" ");
        prop_assert_ne!(sure(&changed, language), sure(&plain, language), "{}", changed);
    }

    #[test]
    fn courtesy_changes_nothing((language, words) in example(), way in 0..3_usize) {
        let plain = words.join(" ");
        let polite = match language {
            "en" => [format!("hi there, {plain}"), format!("{plain}, please?"), format!("Good morning! {plain}. Thanks a lot")],
            _ => [format!("halo kak, {plain}"), format!("{plain}, tolong ya"), format!("Selamat pagi! {plain}. Terima kasih")],
        };
        prop_assert_eq!(sure(&polite[way], language), sure(&plain, language), "{}", polite[way]);
    }
}
