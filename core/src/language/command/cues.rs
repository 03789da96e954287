//! The words of the action cards. They are kept apart from the lexicon, so that they never bear on a question.

use std::collections::HashMap;

use crate::knowledge::{Action, CommandWord, Knowledge, Words};
use crate::language::lexicon::phrases_of;
use crate::language::message::{Message, without_clitic};

/// Each phrase as its words, by its first word.
#[derive(Debug, Default)]
pub struct Phrasebook(HashMap<String, Vec<(Vec<String>, Cue)>>);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Cue {
    Word(CommandWord),
    /// A unit that is not one piece, such as a kilogram.
    Measure(String),
    /// Of the action with this id.
    Of(String, Part),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Part {
    Verb,
    Noun,
    Needed,
    Phrase,
    Hint,
    Label(String),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Cued<'k> {
    pub from: usize,
    pub to: usize,
    pub cue: &'k Cue,
}

impl Cued<'_> {
    pub fn is(&self, word: CommandWord) -> bool {
        *self.cue == Cue::Word(word)
    }

    pub fn part_of(&self, action: &Action) -> Option<&Part> {
        match self.cue {
            Cue::Of(id, part) if *id == action.origin.id => Some(part),
            _ => None,
        }
    }

    pub fn bears_on(&self, action: &Action) -> bool {
        !matches!(self.cue, Cue::Of(..)) || self.part_of(action).is_some()
    }

    pub fn labels(&self, input: &str) -> bool {
        matches!(self.cue, Cue::Of(_, Part::Label(id)) if id == input)
    }
}

impl Phrasebook {
    /// Needs the lexicon, for its spellings.
    pub fn build(k: &Knowledge) -> Self {
        let mut book = Self::default();
        for pack in k.packs() {
            pack.commands.iter().for_each(|(word, patterns)| book.add(k, patterns, &Cue::Word(*word)));
            pack.measures.iter().for_each(|(name, patterns)| book.add(k, patterns, &Cue::Measure(name.clone())));
        }
        for (id, action) in &k.actions {
            let Action { verbs, nouns, needs, phrases, hints, .. } = action;
            let own = [(verbs, Part::Verb), (nouns, Part::Noun), (needs, Part::Needed)];
            let whole = [(phrases, Part::Phrase), (hints, Part::Hint)];
            let labels = action.picks.iter().chain(&action.inputs);
            let labels = labels.map(|(id, input)| -> (&Words, _) { (&input.words, Part::Label(id.clone())) });
            for (words, part) in own.into_iter().chain(whole).chain(labels) {
                let cue = Cue::Of(id.clone(), part);
                words.values().for_each(|patterns| book.add(k, patterns, &cue));
            }
        }
        book
    }

    fn add(&mut self, k: &Knowledge, patterns: &[String], cue: &Cue) {
        for phrase in patterns.iter().flat_map(|pattern| phrases_of(pattern)) {
            let tokens = k.lexicon.split(&phrase).into_iter().flat_map(|token| without_clitic(k, token));
            let words: Vec<_> = tokens.map(|token| k.lexicon.spelt(&token.text).to_owned()).collect();
            if let Some(first) = words.first() {
                self.0.entry(first.clone()).or_default().push((words, cue.clone()));
            }
        }
    }

    /// What one word means on its own.
    pub(super) fn word(&self, word: &str) -> impl Iterator<Item = &Cue> {
        self.0.get(word).into_iter().flatten().filter(|(words, _)| words.len() == 1).map(|(_, cue)| cue)
    }
}

impl<'k> Message<'k> {
    pub(super) fn cues(&self) -> Vec<Cued<'k>> {
        let mut found = Vec::new();
        for (from, word) in self.words.iter().enumerate() {
            let phrases = self.knowledge.phrasebook.0.get(word).into_iter().flatten();
            let fitting = phrases.filter(|(words, _)| self.words[from..].starts_with(words));
            found.extend(fitting.map(|(words, cue)| Cued { from, to: from + words.len(), cue }));
        }
        found
    }
}
