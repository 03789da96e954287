//! Phrases with a meaning each, kept apart from the lexicon so that they never bear on how a question is read.

use std::collections::HashMap;
use std::ops::Range;

use super::lexicon::phrases_of;
use super::message::{Message, without_clitic};
use crate::knowledge::Knowledge;

/// There are thousands of phrases, so each is kept small.
#[derive(Debug)]
pub(crate) struct Phrasebook<T> {
    /// By its first word: each phrase's other words, one to a line, and the index of its meaning.
    phrases: HashMap<String, Vec<(Box<str>, usize)>>,
    meanings: Vec<T>,
}

impl<T> Default for Phrasebook<T> {
    fn default() -> Self {
        Self { phrases: HashMap::new(), meanings: Vec::new() }
    }
}

impl<T: Clone> Phrasebook<T> {
    /// Needs the lexicon, for its spellings.
    pub(crate) fn add(&mut self, k: &Knowledge, patterns: &[String], meaning: &T) {
        for phrase in patterns.iter().flat_map(|pattern| phrases_of(pattern)) {
            let tokens: Vec<_> =
                k.lexicon.split(&phrase).into_iter().flat_map(|token| without_clitic(k, token)).collect();
            let words: Vec<_> = tokens.iter().map(|token| k.lexicon.spelt(&token.text)).collect();
            if let Some((first, rest)) = words.split_first() {
                self.phrases
                    .entry((*first).to_owned())
                    .or_default()
                    .push((rest.join("\n").into(), self.meanings.len()));
            }
        }
        self.meanings.push(meaning.clone());
    }

    fn starting(&self, word: &str) -> impl Iterator<Item = (&str, &T)> + use<'_, T> {
        self.phrases.get(word).into_iter().flatten().map(|(rest, meaning)| (&**rest, &self.meanings[*meaning]))
    }

    /// What one word means on its own.
    pub(crate) fn word(&self, word: &str) -> impl Iterator<Item = &T> {
        self.starting(word).filter(|(rest, _)| rest.is_empty()).map(|(_, meaning)| meaning)
    }

    /// Each of its phrases in the message, from the left.
    pub(super) fn find(&self, message: &Message) -> Vec<(Range<usize>, &T)> {
        let mut found = Vec::new();
        for (from, word) in message.words.iter().enumerate() {
            let end_of = |rest: &str| {
                rest.lines().try_fold(from + 1, |at, word| (message.words.get(at)? == word).then_some(at + 1))
            };
            found.extend(self.starting(word).filter_map(|(rest, meaning)| Some((from..end_of(rest)?, meaning))));
        }
        found
    }
}
