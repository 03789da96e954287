//! Times understanding alone, with the built-in glossary and with one ten times its size.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Instant;

use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};
use support::{KNOWLEDGE, plan};

const ROUNDS: usize = 200;

/// Made-up entries of every kind, nine for each that exists, with ten phrases apiece.
fn padding() -> SourceFile {
    let words = |kind: &str, n: usize| {
        let word = |i: usize| {
            format!(
                "{kind}{}",
                (n * 10 + i).to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>()
            )
        };
        format!("words: {{ en: [{}] }}", (0..10).map(word).collect::<Vec<_>>().join(", "))
    };
    let section = |name: &str, count: usize, body: &str| {
        let entries = (0..count * 9).map(|n| format!("  {name}_{n}: {{ {body}, {} }}\n", words(name, n)));
        format!("{name}:\n{}", entries.collect::<String>())
    };
    let sections = [
        section(
            "subjects",
            KNOWLEDGE.subjects.len() - KNOWLEDGE.tables.values().filter(|t| t.area.is_some()).count(),
            "sources: [{ table: sale.order }], key: order",
        ),
        section("measures", KNOWLEDGE.measures.len(), "of: orders"),
        section("filters", KNOWLEDGE.filters.len(), "of: [orders]"),
        section("fields", KNOWLEDGE.fields.len(), "kind: text"),
    ];
    let text = format!("area: {{ id: padding, label: {{}} }}\n{}", sections.concat());
    SourceFile { folder: "glossary", path: "padding.yaml".to_owned(), text: text.into() }
}

fn main() {
    let large = Knowledge::load(&[built_in(), vec![padding()]].concat()).unwrap();
    println!("\nUnderstanding a message, without name look-ups ({} questions)", KNOWLEDGE.examples.len());
    for (name, knowledge) in [("built-in glossary", &*KNOWLEDGE), ("ten times the size", &large)] {
        let time = |text: &str| {
            let began = Instant::now();
            black_box(plan(knowledge, text, None));
            began.elapsed()
        };
        let mut times: Vec<_> =
            (0..ROUNDS).flat_map(|_| &KNOWLEDGE.examples).map(|example| time(&example.ask)).collect();
        times.sort();
        println!(
            "  {name:<20} median {:>8.1?}   99th percentile {:>8.1?}",
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }
}
