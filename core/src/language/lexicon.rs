//! Every phrase that the glossary and the language packs know, with its rival senses.

use std::collections::{HashMap, HashSet};

use super::token::{self, Token};
use crate::knowledge::{Knowledge, Pack, Role, Words};
use crate::query::{Period, Unit};

#[derive(Debug, Default)]
pub struct Lexicon {
    /// Keyed by words joined with spaces. The start of a longer phrase has an entry too.
    phrases: HashMap<Box<str>, Vec<(Sense, Languages)>>,
    /// Every word of every phrase.
    words: HashMap<String, Languages>,
    spellings: HashMap<String, String>,
    joins: HashSet<String>,
}

/// One bit for each language pack, in the order of [`Knowledge::packs`].
pub(super) type Languages = u32;

/// Glossary entries are named by their index.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Sense {
    Role(Role),
    Class(usize),
    Word,
    Subject(usize, Count),
    Verb(usize, Side),
    Term(usize, Side),
    Hint(usize),
    /// A superlative of a term or a field, and whether it descends.
    TermRank(usize, bool),
    FieldRank(usize, bool),
    Field(usize, Count),
    /// And whether it is a verb.
    Relation(usize, bool),
    Filter(usize),
    Variant(usize),
    Period(Period),
    Unit(Unit),
    Grain(Unit),
    Month(i8),
    Weekday(i8),
    Weekdays(i8),
    Number(u32),
    Ordinal(u32),
    Magnitude(u64),
    Currency(String),
}

/// The grammatical number of a noun.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Count {
    One,
    Many,
    Either,
}

/// Whose doing a word describes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Side {
    Ours,
    Theirs,
    /// That of a record which is named beside it.
    Named,
}

impl Lexicon {
    pub fn build(k: &Knowledge) -> Self {
        let mut lexicon = Self::default();
        for pack in k.packs() {
            lexicon.joins.extend(pack.joins.iter().cloned());
            for (word, spellings) in &pack.spellings {
                lexicon.spellings.extend(spellings.iter().map(|spelling| (token::fold(spelling), word.clone())));
            }
        }
        for (index, pack) in k.packs().enumerate().take(Languages::BITS as usize) {
            let mut builder = Builder { lexicon: &mut lexicon, pack, language: 1 << index };
            builder.grammar(k);
            builder.glossary(k);
        }
        lexicon
    }

    pub(super) fn split(&self, text: &str) -> Vec<Token> {
        token::split(text, |word| self.joins.contains(word))
    }

    /// The word that a chat spelling stands for.
    pub(crate) fn spelt<'a>(&'a self, text: &'a str) -> &'a str {
        self.spellings.get(text).map_or(text.trim_start_matches('\''), String::as_str)
    }

    pub(super) fn languages(&self, word: &str) -> Option<Languages> {
        self.words.get(word).copied()
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.keys().map(String::as_str)
    }

    /// `None` if no phrase starts this way.
    pub(super) fn senses(&self, phrase: &str) -> Option<&[(Sense, Languages)]> {
        self.phrases.get(phrase).map(Vec::as_slice)
    }
}

struct Builder<'a> {
    lexicon: &'a mut Lexicon,
    pack: &'a Pack,
    language: Languages,
}

impl Builder<'_> {
    fn grammar(&mut self, k: &Knowledge) {
        let pack = self.pack;
        for (class, words) in &pack.classes {
            k.grammar
                .class(&pack.language, class)
                .into_iter()
                .for_each(|class| self.add_all(words, &Sense::Class(class)));
        }
        k.grammar.words(&pack.language).for_each(|word| self.add(word, Sense::Word));
        for (words, day) in pack.weekdays.iter().zip(0..7) {
            let plurals = words.iter().filter_map(|word| plural(pack, &word.to_lowercase())).filter(|_| !pack.doubles);
            plurals.for_each(|plural| self.add(&plural, Sense::Weekdays(day)));
        }
        pack.roles.iter().for_each(|(role, words)| self.add_all(words, &Sense::Role(*role)));
        pack.periods.iter().for_each(|(period, words)| self.add_all(words, &Sense::Period(period.clone())));
        pack.units.iter().for_each(|(unit, words)| self.add_all(words, &Sense::Unit(*unit)));
        pack.grains.iter().for_each(|(unit, words)| self.add_all(words, &Sense::Grain(*unit)));
        pack.months.iter().zip(1..=12).for_each(|(words, month)| self.add_all(words, &Sense::Month(month)));
        pack.weekdays.iter().zip(0..7).for_each(|(words, day)| self.add_all(words, &Sense::Weekday(day)));
        pack.numbers.iter().for_each(|(number, words)| self.add_all(words, &Sense::Number(*number)));
        pack.ordinals.iter().for_each(|(number, words)| self.add_all(words, &Sense::Ordinal(*number)));
        pack.magnitudes.iter().for_each(|(factor, words)| self.add_all(words, &Sense::Magnitude(*factor)));
        pack.currencies.iter().for_each(|(code, words)| self.add_all(words, &Sense::Currency(code.clone())));
    }

    fn glossary(&mut self, k: &Knowledge) {
        for (index, subject) in k.subjects.values().enumerate() {
            self.nouns(&subject.words, |count| Sense::Subject(index, count));
            self.words(&subject.verbs, &Sense::Verb(index, Side::Ours));
            self.words(&subject.their_verbs, &Sense::Verb(index, Side::Theirs));
        }
        for (index, term) in k.measures.values().enumerate() {
            self.words(&term.words, &Sense::Term(index, Side::Ours));
            self.words(&term.their_words, &Sense::Term(index, Side::Theirs));
            term.beside_a_name.values().for_each(|words| self.words(words, &Sense::Hint(index)));
            self.words(&term.highest, &Sense::TermRank(index, true));
            self.words(&term.lowest, &Sense::TermRank(index, false));
        }
        for (index, field) in k.fields.values().enumerate() {
            self.nouns(&field.words, |count| Sense::Field(index, count));
            self.words(&field.highest, &Sense::FieldRank(index, true));
            self.words(&field.lowest, &Sense::FieldRank(index, false));
            self.words(&field.relation, &Sense::Relation(index, false));
            self.words(&field.relation_verbs, &Sense::Relation(index, true));
        }
        k.filters.values().enumerate().for_each(|(index, filter)| self.words(&filter.words, &Sense::Filter(index)));
        k.variants.values().enumerate().for_each(|(index, variant)| self.words(&variant.words, &Sense::Variant(index)));
    }

    fn words(&mut self, words: &Words, sense: &Sense) {
        if let Some(patterns) = words.get(&self.pack.language) {
            self.add_all(patterns, sense);
        }
    }

    fn nouns(&mut self, words: &Words, sense: impl Fn(Count) -> Sense) {
        let pack = self.pack;
        for noun in words.get(&pack.language).into_iter().flatten().flat_map(|pattern| phrases_of(pattern)) {
            self.add(&noun, sense(if pack.doubles { Count::Either } else { Count::One }));
            let plural = plural(pack, &noun);
            let doubled = (pack.doubles && !noun.contains(' ')).then(|| format!("{noun} {noun}"));
            plural.into_iter().chain(doubled).for_each(|plural| self.add(&plural, sense(Count::Many)));
        }
    }

    fn add_all(&mut self, patterns: &[String], sense: &Sense) {
        patterns.iter().flat_map(|pattern| phrases_of(pattern)).for_each(|phrase| self.add(&phrase, sense.clone()));
    }

    fn add(&mut self, phrase: &str, sense: Sense) {
        let lexicon = &mut *self.lexicon;
        let mut key = String::new();
        for token in lexicon.split(phrase) {
            if !key.is_empty() {
                lexicon.phrases.entry(key.as_str().into()).or_default();
                key.push(' ');
            }
            let word = lexicon.spelt(&token.text).to_owned();
            key.push_str(&word);
            *lexicon.words.entry(word).or_default() |= self.language;
        }
        let senses = lexicon.phrases.entry(key.as_str().into()).or_default();
        // A noun whose plural is listed, or that two languages share, is still one sense.
        let same = |known: &Sense| match (known, &sense) {
            (Sense::Subject(a, _), Sense::Subject(b, _)) | (Sense::Field(a, _), Sense::Field(b, _)) => a == b,
            _ => *known == sense,
        };
        match senses.iter_mut().find(|(known, _)| same(known)) {
            Some((_, languages)) => *languages |= self.language,
            None => {
                // Nearly every phrase has one sense, and room for four would be megabytes.
                senses.reserve_exact(1);
                senses.push((sense, self.language));
            }
        }
    }
}

fn plural(pack: &Pack, noun: &str) -> Option<String> {
    pack.plurals.iter().find_map(|(end, plural)| Some(format!("{}{plural}", noun.strip_suffix(end)?)))
}

/// The phrases that a pattern stands for: `a|b c?` is "a", "b", "a c" and "b c".
pub fn phrases_of(pattern: &str) -> Vec<String> {
    let mut phrases = vec![String::new()];
    for slot in pattern.split_whitespace() {
        let choices = || slot.trim_end_matches('?').split('|').chain(slot.ends_with('?').then_some(""));
        let longer =
            |start: &String| choices().map(|word| format!("{start} {word}").trim().to_owned()).collect::<Vec<_>>();
        phrases = phrases.iter().flat_map(longer).collect();
    }
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}
