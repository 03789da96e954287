//! The terms that BM25 counts: words folded, spelt out and stemmed, without those of grammar.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use frostem::{Algorithm, Stemmer};

use crate::knowledge::Knowledge;
use crate::language::fold;

/// A stem's hash. It is never stored.
pub(super) type Term = u32;

/// It remembers each word, since stemming is most of the work.
pub struct Terms<'k> {
    knowledge: &'k Knowledge,
    known: HashMap<String, Option<Term>>,
}

impl<'k> Terms<'k> {
    pub fn new(knowledge: &'k Knowledge) -> Self {
        Self { knowledge, known: HashMap::new() }
    }

    /// With chat spellings written out, for the models.
    pub fn spelt_out(&self, text: &str) -> String {
        let written = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            let folded = fold(word);
            let spelt = self.knowledge.lexicon.spelt(&folded);
            format!("{}{}", if spelt == folded { word } else { spelt }, &piece[word.len()..])
        };
        text.split_inclusive(|c: char| !c.is_alphanumeric()).map(written).collect()
    }

    pub fn of(&mut self, text: &str) -> Vec<Term> {
        let text = fold(text);
        let term = |word: &str| match self.known.get(word) {
            Some(term) => *term,
            None => *self.known.entry(word.to_owned()).or_insert(term(self.knowledge, word)),
        };
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).filter_map(term).collect()
    }
}

/// Every word goes through both stemmers, so that a text that mixes the languages needs no telling apart.
fn term(knowledge: &Knowledge, word: &str) -> Option<Term> {
    let word = knowledge.lexicon.spelt(word);
    if knowledge.signals.word(word).any(|class| class == "grammar") {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    Stemmer::new(Algorithm::English).stem(&Stemmer::new(Algorithm::Indonesian).stem(word)).hash(&mut hasher);
    Some(hasher.finish() as Term)
}
