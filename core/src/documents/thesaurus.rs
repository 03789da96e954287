//! The meanings of `knowledge/thesaurus.yaml`, by the words and phrases that have them.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::terms::{Term, Terms, Word, term_of};

/// Longer phrases are never looked up.
const MAX_WORDS: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Thesaurus {
    /// Each is one meaning, with commas between its phrases.
    pub lines: Vec<String>,
    /// Built at the first search, so that a gateway without documents never pays for it.
    phrases: OnceLock<Phrases>,
}

#[derive(Debug, Default)]
pub(super) struct Phrases {
    as_written: HashMap<Vec<Term>, Vec<Term>>,
    by_stems: HashMap<Vec<Term>, Vec<Term>>,
}

impl Thesaurus {
    pub(super) fn phrases(&self, terms: &mut Terms) -> &Phrases {
        self.phrases.get_or_init(|| {
            let mut phrases = Phrases::default();
            for line in &self.lines {
                line.split(',').for_each(|phrase| phrases.add(&terms.words(phrase), term_of(&[line])));
            }
            phrases
        })
    }
}

impl Phrases {
    fn add(&mut self, words: &[Word], meaning: Term) {
        let written = self.as_written.entry(words.iter().map(|word| word.written).collect());
        let stemmed = self.by_stems.entry(words.iter().map(|word| word.stem).collect());
        for meanings in [written.or_default(), stemmed.or_default()] {
            meanings.extend((!meanings.contains(&meaning)).then_some(meaning));
        }
    }

    /// Calls `found` with the place of each phrase among the words, and its meanings.
    pub(super) fn find(&self, words: &[Word], mut found: impl FnMut(std::ops::Range<usize>, &[Term])) {
        let (written, stems): (Vec<_>, Vec<_>) = words.iter().map(|word| (word.written, word.stem)).unzip();
        for from in 0..words.len() {
            for at in (from + 1..=words.len().min(from + MAX_WORDS)).map(|to| from..to) {
                // A stem joins words that differ in meaning, so the word as it is written comes first.
                let meanings = self.by_stems.get(&stems[at.clone()]);
                if let Some(of_stems) = meanings.filter(|_| words[at.clone()].iter().any(|word| !word.is_grammar)) {
                    found(at.clone(), self.as_written.get(&written[at]).unwrap_or(of_stems));
                }
            }
        }
    }
}
