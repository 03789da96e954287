//! Lines such as `hr.expense state = reported: 14-18`, each a fact with the Odoo versions of which it is true.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub const VERSIONS: RangeInclusive<u8> = 14..=20;

pub type Facts = BTreeSet<String>;

#[derive(Default)]
pub struct Table(BTreeMap<String, BTreeSet<u8>>);

impl Table {
    pub fn parse(text: &str) -> Self {
        let range = |written: &str| {
            let (first, last) = written.split_once('-').unwrap_or((written, written));
            first.parse().unwrap()..=last.parse().unwrap()
        };
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let rows = lines.map(|line| line.rsplit_once(": ").unwrap());
        Self(rows.map(|(fact, versions)| (fact.to_owned(), versions.split(' ').flat_map(range).collect())).collect())
    }

    pub fn of(&self, version: u8) -> Facts {
        self.0.iter().filter(|(_, versions)| versions.contains(&version)).map(|(fact, _)| fact.clone()).collect()
    }

    pub fn set(&mut self, version: u8, facts: Facts) {
        self.0.retain(|_, versions| {
            versions.remove(&version);
            !versions.is_empty()
        });
        for fact in facts {
            self.0.entry(fact).or_default().insert(version);
        }
    }

    pub fn lines(&self) -> BTreeSet<String> {
        let written = |run: &[u8]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let line = |(fact, versions): (&String, &BTreeSet<u8>)| {
            let versions = Vec::from_iter(versions.iter().copied());
            format!("{fact}: {}", Vec::from_iter(versions.chunk_by(|a, b| a + 1 == *b).map(written)).join(" "))
        };
        self.0.iter().map(line).collect()
    }
}

/// Fails with the lines that differ, as a diff shows them.
#[track_caller]
pub fn assert_same(listed: &BTreeSet<String>, found: &BTreeSet<String>, what: &str) {
    let gone = listed.difference(found).map(|line| format!("- {line}\n"));
    let differences: String = gone.chain(found.difference(listed).map(|line| format!("+ {line}\n"))).collect();
    assert!(differences.is_empty(), "{what}\n{differences}");
}
