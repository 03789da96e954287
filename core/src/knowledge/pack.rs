//! The shape of a language's files: its words, its rules, and the wording of replies. Each file holds any of them.

use std::hash::Hash;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Role;
use crate::query::{Period, Unit};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    /// The name of its folder.
    #[serde(skip)]
    pub language: String,
    pub name: String,
    pub thousands: String,
    pub decimal: String,
    /// Whether 03/04 is the third of April. Where it is not sure, leave it out and people are asked.
    pub day_first: Option<bool>,
    /// Chat spellings and the word that each stands for.
    pub spellings: IndexMap<String, Vec<String>>,
    /// Endings that are words of their own.
    pub clitics: Vec<String>,
    /// Words that may be written against a number: `2jt`, `Q3`.
    pub joins: Vec<String>,
    /// Endings of a singular noun, and what replaces them in the plural.
    pub plurals: Vec<(String, String)>,
    /// A noun said twice is its plural, and a bare noun may be either.
    pub doubles: bool,
    pub roles: IndexMap<Role, Vec<String>>,
    /// Words that only this language's rules know, each class under a name of its own.
    pub classes: IndexMap<String, Vec<String>>,
    /// For what is made: each pattern that makes it, with an example.
    rules: IndexMap<String, IndexMap<String, String>>,
    /// The rules of all its files, each after the file's path.
    #[serde(skip)]
    pub(crate) filed_rules: Vec<(String, String, IndexMap<String, String>)>,
    pub commands: IndexMap<CommandWord, Vec<String>>,
    /// Units that are not one piece. A quantity in one is taken only for a product that is sold in it.
    pub measures: IndexMap<String, Vec<String>>,
    /// Words that make no difference between two companies' names: "PT", "Ltd".
    pub legal_forms: Vec<String>,
    pub periods: IndexMap<Period, Vec<String>>,
    pub units: IndexMap<Unit, Vec<String>>,
    pub grains: IndexMap<Unit, Vec<String>>,
    /// Twelve lists; the first word of each is how replies write the month.
    pub months: Vec<Vec<String>>,
    /// Seven lists, from Monday.
    pub weekdays: Vec<Vec<String>>,
    pub numbers: IndexMap<u32, Vec<String>>,
    pub ordinals: IndexMap<u32, Vec<String>>,
    pub magnitudes: IndexMap<u64, Vec<String>>,
    pub currencies: IndexMap<String, Vec<String>>,
    /// Real words that look like a typo of a known one and must not be corrected into it.
    pub real_words: Vec<String>,
    /// Words of everyday speech. Alone and in lower case, one is never assumed to be part of a name.
    pub everyday_words: Vec<String>,
    pub messages: IndexMap<String, String>,
    /// The messages that it lacks, and for which English stands in.
    #[serde(skip)]
    pub untranslated: Vec<String>,
}

/// What a word does in a request for a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CommandWord {
    /// May stand before the verb: "I want to".
    Opener,
    /// The same, even after the object: "S00012 tolong dikonfirmasi".
    Please,
    /// Closes an order, so that its verb may stand anywhere: "S00012 dibatalkan saja".
    Nudge,
    /// Right before a verb, makes it a description and not an order: "yang", "sudah".
    Describes,
    /// Stands before the noun when the name came first: "add Acme as a customer".
    As,
    If,
    Because,
    /// Opens an amendment: "oops".
    Correction,
    Idle,
    /// The records just spoken of.
    It,
    All,
    /// Stands before a new value: "to", "jadi".
    Becomes,
    // Lines
    Add,
    Set,
    Reduce,
    Remove,
    Instead,
    InsteadOf,
    /// "A", as a quantity.
    One,
    Pieces,
    Price,
    /// Makes the number before it a price.
    Each,
    Discount,
}

impl Pack {
    /// Takes in a later file of the language. Its words and rules are added, and what else it says replaces.
    pub(super) fn overlay(&mut self, later: Self, file: &str) {
        fn add<K: Hash + Eq>(lists: &mut IndexMap<K, Vec<String>>, more: IndexMap<K, Vec<String>>) {
            more.into_iter().for_each(|(key, words)| lists.entry(key).or_default().extend(words));
        }
        for (text, later) in
            [(&mut self.name, later.name), (&mut self.thousands, later.thousands), (&mut self.decimal, later.decimal)]
        {
            if !later.is_empty() {
                *text = later;
            }
        }
        for (lists, more) in [(&mut self.months, later.months), (&mut self.weekdays, later.weekdays)] {
            lists.resize(lists.len().max(more.len()), Vec::new());
            lists.iter_mut().zip(more).for_each(|(words, more)| words.extend(more));
        }
        self.day_first = later.day_first.or(self.day_first);
        self.doubles |= later.doubles;
        self.plurals.splice(0..0, later.plurals);
        self.clitics.extend(later.clitics);
        self.joins.extend(later.joins);
        self.legal_forms.extend(later.legal_forms);
        self.real_words.extend(later.real_words);
        self.everyday_words.extend(later.everyday_words);
        add(&mut self.spellings, later.spellings);
        add(&mut self.roles, later.roles);
        add(&mut self.classes, later.classes);
        add(&mut self.commands, later.commands);
        add(&mut self.measures, later.measures);
        add(&mut self.periods, later.periods);
        add(&mut self.units, later.units);
        add(&mut self.grains, later.grains);
        add(&mut self.numbers, later.numbers);
        add(&mut self.ordinals, later.ordinals);
        add(&mut self.magnitudes, later.magnitudes);
        add(&mut self.currencies, later.currencies);
        self.filed_rules.extend(later.rules.into_iter().map(|(make, patterns)| (file.to_owned(), make, patterns)));
        self.messages.extend(later.messages);
    }

    /// The message `key`, with each `{name}` replaced. Values are never searched for placeholders.
    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        let mut rest = self.messages.get(key).map_or(key, String::as_str);
        let mut said = String::with_capacity(rest.len());
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
        {
            said.push_str(before);
            said.push_str(values.iter().find(|(known, _)| *known == name).map_or(name, |(_, value)| value));
            rest = after;
        }
        said + rest
    }

    /// A message without placeholders.
    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }
}
