//! The rules of each language, and the machinery that builds phrases with them.
//!
//! | Step | Module |
//! | --- | --- |
//! | read a rule's two sides | `pattern`, `make` |
//! | build every phrase that the rules allow | `chart`, out of `phrase`, `make_value` and `make_phrase` |
//! | set side remarks apart | `remarks` |
//! | pick phrases that cover the message, cheapest first | `cover` |

mod chart;
mod cover;
mod make;
mod make_phrase;
mod make_value;
mod pattern;
mod phrase;
mod remarks;

use std::collections::HashMap;

pub(super) use chart::{Chart, Piece};
pub(super) use cover::Cover;
use indexmap::IndexSet;
use make::Make;
use pattern::{Slot, Symbol};
pub use phrase::Use;
pub(super) use phrase::*;

use super::lexicon::Languages;
use crate::knowledge::{Fault, Knowledge, Origin};

#[derive(Debug, Default)]
pub struct Grammar {
    rules: Vec<Rule>,
    /// Each rule that may open with the symbol, and the slot that holds it.
    openings: HashMap<Symbol, Vec<(usize, usize)>>,
    /// The same for a plain word, which is looked up without being copied.
    opening_words: HashMap<Box<str>, Vec<(usize, usize)>>,
    /// The names of the packs' classes of words, each after its language.
    classes: IndexSet<(String, String)>,
}

#[derive(Debug)]
pub struct Rule {
    pub language: String,
    /// Its two sides as they are written.
    pub written: String,
    pub example: String,
    make: Make,
    slots: Vec<Slot>,
    /// The languages whose messages it applies to. Words tell their own language, so a rule with one applies to all.
    serves: Languages,
    own: Languages,
}

impl Rule {
    /// Whether it marks words that must get no reading.
    pub fn declines(&self) -> bool {
        self.make.declines()
    }
}

impl Grammar {
    pub fn build(k: &Knowledge) -> Result<Self, Vec<Fault>> {
        let (mut grammar, mut faults) = (Self::default(), Vec::new());
        for (nth, pack) in k.packs().enumerate().take(Languages::BITS as usize) {
            grammar.classes.extend(pack.classes.keys().map(|class| (pack.language.clone(), class.clone())));
            for (file, make, patterns) in &pack.filed_rules {
                for (pattern, example) in patterns {
                    let class = |name: &str| grammar.class(&pack.language, name);
                    match Make::parse(make).and_then(|make| Ok((make, pattern::parse(pattern, class)?))) {
                        Ok((compiled, slots)) => grammar.add(Rule {
                            language: pack.language.clone(),
                            written: format!("{make}: {pattern}"),
                            example: example.clone(),
                            make: compiled,
                            serves: if slots.iter().any(Slot::needs_a_word) { Languages::MAX } else { 1 << nth },
                            own: 1 << nth,
                            slots,
                        }),
                        Err(why) => {
                            let origin = Origin { id: pattern.clone(), file: file.clone(), area: None };
                            faults.push(Fault::within(&origin, why));
                        }
                    }
                }
            }
        }
        if faults.is_empty() { Ok(grammar) } else { Err(faults) }
    }

    fn add(&mut self, rule: Rule) {
        for (nth, slot) in rule.slots.iter().enumerate().filter(|(_, slot)| !slot.is_a_mark()) {
            for symbol in &slot.any_of {
                let rules = match symbol {
                    Symbol::Word(word) => self.opening_words.entry(word.clone()).or_default(),
                    other => self.openings.entry(other.clone()).or_default(),
                };
                rules.push((self.rules.len(), nth));
            }
            if !slot.optional {
                break;
            }
        }
        self.rules.push(rule);
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub(super) fn class(&self, language: &str, name: &str) -> Option<usize> {
        self.classes.iter().position(|(own, class)| own == language && class == name)
    }

    /// The words that the rules of a language spell out.
    pub(super) fn words<'a>(&'a self, language: &'a str) -> impl Iterator<Item = &'a str> {
        let slots = self.rules.iter().filter(move |rule| rule.language == language).flat_map(|rule| &rule.slots);
        slots.flat_map(|slot| &slot.any_of).filter_map(|symbol| match symbol {
            Symbol::Word(word) => Some(&**word),
            _ => None,
        })
    }
}
