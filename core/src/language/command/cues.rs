//! The words of the action cards. They are kept apart from the lexicon, so that they never bear on a question.

use crate::knowledge::{Action, CommandWord, Knowledge, Words};
use crate::language::{Message, Phrasebook};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cue {
    Word(CommandWord),
    /// A unit that is not one piece, such as a kilogram.
    Measure(String),
    /// Of the action with this id.
    Of(String, Part),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Part {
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

impl Phrasebook<Cue> {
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
            let labels = action.selectors.iter().chain(&action.inputs);
            let labels = labels.map(|(id, input)| -> (&Words, _) { (&input.words, Part::Label(id.clone())) });
            for (words, part) in own.into_iter().chain(whole).chain(labels) {
                let cue = Cue::Of(id.clone(), part);
                words.values().for_each(|patterns| book.add(k, patterns, &cue));
            }
        }
        book
    }
}

impl<'k> Message<'k> {
    pub(super) fn cues(&self) -> Vec<Cued<'k>> {
        self.knowledge
            .phrasebook
            .find(self)
            .into_iter()
            .filter(|(at, _)| !(at.start + 1..at.end).any(|within| self.pauses(within)))
            .map(|(at, cue)| Cued { from: at.start, to: at.end, cue })
            .collect()
    }

    /// Whether an action's verb stands where an order's would.
    pub fn may_be_an_order(&self) -> bool {
        !self.openings_of_actions().is_empty()
    }
}
