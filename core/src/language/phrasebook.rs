//! Phrases with a meaning each, kept apart from the lexicon so that they never bear on how a question is read.

use std::collections::HashMap;
use std::ops::Range;

use super::lexicon::phrases_of;
use super::message::{Message, without_clitic};
use crate::knowledge::Knowledge;

/// Each phrase as its words, by its first word.
#[derive(Debug)]
pub(crate) struct Phrasebook<T>(HashMap<String, Vec<(Vec<String>, T)>>);

impl<T> Default for Phrasebook<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone> Phrasebook<T> {
    /// Needs the lexicon, for its spellings.
    pub(crate) fn add(&mut self, k: &Knowledge, patterns: &[String], meaning: &T) {
        for phrase in patterns.iter().flat_map(|pattern| phrases_of(pattern)) {
            let tokens = k.lexicon.split(&phrase).into_iter().flat_map(|token| without_clitic(k, token));
            let words: Vec<_> = tokens.map(|token| k.lexicon.spelt(&token.text).to_owned()).collect();
            if let Some(first) = words.first() {
                self.0.entry(first.clone()).or_default().push((words, meaning.clone()));
            }
        }
    }

    /// What one word means on its own.
    pub(crate) fn word(&self, word: &str) -> impl Iterator<Item = &T> {
        self.0.get(word).into_iter().flatten().filter(|(words, _)| words.len() == 1).map(|(_, meaning)| meaning)
    }

    /// Each of its phrases in the message, from the left.
    pub(super) fn find(&self, message: &Message) -> Vec<(Range<usize>, &T)> {
        let mut found = Vec::new();
        for (from, word) in message.words.iter().enumerate() {
            let fitting =
                self.0.get(word).into_iter().flatten().filter(|(words, _)| message.words[from..].starts_with(words));
            found.extend(fitting.map(|(words, meaning)| (from..from + words.len(), meaning)));
        }
        found
    }
}
