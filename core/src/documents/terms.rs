//! The terms that BM25 counts: the stems of all words but those of grammar, and their meanings in the thesaurus.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use frostem::{Algorithm, Stemmer};

use crate::knowledge::Knowledge;
use crate::language::fold;

/// The hash of a stem or of a meaning. It is never stored.
pub(super) type Term = u32;

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub written: Term,
    pub stem: Term,
    pub is_grammar: bool,
}

/// A passage's terms, and the number of words that they come from.
pub struct Counted {
    pub(super) terms: Vec<Term>,
    pub(super) words: usize,
}

/// A word of a question, as the terms of which a passage needs any one.
pub struct Wanted(pub(super) Vec<Term>);

/// It remembers each word, since stemming is most of the work.
pub struct Terms<'k> {
    knowledge: &'k Knowledge,
    known: HashMap<String, Word>,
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

    pub fn of_passage(&mut self, text: &str) -> Counted {
        let words = self.words(text);
        let mut terms: Vec<_> = words.iter().filter(|word| !word.is_grammar).map(|word| word.stem).collect();
        let stems = terms.len();
        self.knowledge.thesaurus.phrases(self).find(&words, |_, meanings| terms.extend(meanings));
        Counted { terms, words: stems }
    }

    pub fn of_question(&mut self, text: &str) -> Vec<Wanted> {
        let (words, mut seen) = (self.words(text), HashSet::new());
        let mut wanted: Vec<_> = words.iter().map(|word| Wanted(vec![word.stem])).collect();
        let phrases = self.knowledge.thesaurus.phrases(self);
        phrases.find(&words, |at, meanings| wanted[at].iter_mut().for_each(|word| word.0.extend(meanings)));
        let counts = |(word, _): &(Word, _)| !word.is_grammar && seen.insert(word.stem);
        words.into_iter().zip(wanted).filter(counts).map(|(_, wanted)| wanted).collect()
    }

    pub(super) fn words(&mut self, text: &str) -> Vec<Word> {
        let text = fold(text);
        let word = |text: &str| match self.known.get(text) {
            Some(word) => *word,
            None => *self.known.entry(text.to_owned()).or_insert(word(self.knowledge, text)),
        };
        text.split(|c: char| !c.is_alphanumeric()).filter(|text| !text.is_empty()).map(word).collect()
    }
}

/// Every word goes through both stemmers, so that a text that mixes the languages needs no telling apart.
fn word(knowledge: &Knowledge, text: &str) -> Word {
    let text = knowledge.lexicon.spelt(text);
    Word {
        written: term_of(&text),
        stem: term_of(&Stemmer::new(Algorithm::English).stem(&Stemmer::new(Algorithm::Indonesian).stem(text))),
        is_grammar: knowledge.signals.word(text).any(|class| class == "grammar"),
    }
}

pub(super) fn term_of(value: &impl Hash) -> Term {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as Term
}

#[cfg(test)]
mod tests {
    use super::super::{Segment, rank};
    use super::*;
    use crate::knowledge::{SourceFile, built_in};

    #[test]
    fn a_passage_is_found_in_other_words_in_the_other_language_and_in_the_words_of_a_site() {
        let text = "- roasting drum, the old lady".into();
        let own = SourceFile { folder: "knowledge", path: "site/knowledge/thesaurus.yaml".to_owned(), text };
        let knowledge = Knowledge::load(&[built_in(), vec![own]].concat()).unwrap();
        let (mut terms, mut segment) = (Terms::new(&knowledge), Segment::default());
        for passage in ["Salaries are paid monthly.", "Report a stolen laptop.", "Clean the roasting drums."] {
            segment.add(terms.of_passage(passage), Vec::new());
        }
        let segment = segment.finish();
        for (question, passages) in [("wages", &[0][..]), ("dicuri", &[1]), ("the old lady", &[2]), ("the lady", &[])] {
            let hits = rank(&[&segment], &terms.of_question(question), None, 3);
            assert_eq!(hits.iter().map(|hit| hit.passage).collect::<Vec<_>>(), passages, "{question}");
        }
    }
}
