//! The phrases of a question that have yet to be given a slot.

use std::mem::discriminant;
use std::ops::Range;

use crate::knowledge::Role;
use crate::language::grammar::{Figure, Phrase, Piece, Use};
use crate::language::message::Message;
use crate::language::token::Gap;

/// These cues may stand anywhere, and keep no two phrases apart.
const LOOSE: [Role; 7] = [Role::Its, Role::Our, Role::Still, Role::Whether, Role::Will, Role::Holds, Role::FollowUp];

#[derive(Debug, Clone, Copy)]
pub(in crate::language) struct Item<'c, 'k> {
    pub phrase: &'c Phrase<'k>,
    /// Its place among the message's phrases.
    pub nth: usize,
    pub from: usize,
    pub to: usize,
    /// What stands between it and the phrase before.
    pub joint: Joint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::language) enum Joint {
    None,
    Comma,
    And,
    Stop,
}

pub(super) struct Ledger<'c, 'k> {
    all: Vec<Item<'c, 'k>>,
    open: Vec<Item<'c, 'k>>,
    /// Phrases that no step may take any more.
    stranded: Vec<Item<'c, 'k>>,
}

/// Puts each phrase that follows a word such as "I mean" in the place of the last one of its kind.
pub(in crate::language) fn corrected<'k>(mut pieces: Vec<Piece<'k>>) -> Vec<Piece<'k>> {
    let means_something = |piece: &Piece| !matches!(piece.phrase, Phrase::Idle(_)) && piece.phrase.cue().is_none();
    for at in 0..pieces.len() {
        if pieces[at].phrase.cue() != Some(Role::Correction) {
            continue;
        }
        let new = (at..pieces.len()).find(|new| means_something(&pieces[*new]));
        let old = new.and_then(|new| pieces[..at].iter().rposition(|old| is_alike(&old.phrase, &pieces[new].phrase)));
        if let Some((new, old)) = new.zip(old) {
            let function = pieces[old].phrase.noun().map(|noun| noun.function);
            if let (Phrase::Noun(noun), Some(function)) = (&mut pieces[new].phrase, function) {
                noun.function = function;
            }
            (pieces[old].phrase, pieces[at].phrase) = (Phrase::Idle(Use::Corrected), Phrase::Idle(Use::Function));
            pieces.swap(old, new);
        } else if new.is_none() {
            pieces[at].phrase = Phrase::Idle(Use::Function);
        } else if !pieces[..at].iter().any(means_something) {
            pieces[at].phrase = Phrase::of_role(Role::FollowUp).0;
        }
    }
    pieces
}

fn is_alike(old: &Phrase, new: &Phrase) -> bool {
    match (old, new) {
        (Phrase::Condition(old), Phrase::Condition(new)) => discriminant(old) == discriminant(new),
        (Phrase::Plain(old), Phrase::Plain(new)) => discriminant(old) == discriminant(new),
        (Phrase::Figure(old), Phrase::Figure(new)) => discriminant(old) == discriminant(new),
        (Phrase::Figure(Figure::Term(_)), Phrase::Noun(noun))
        | (Phrase::Noun(noun), Phrase::Figure(Figure::Term(_))) => !noun.subjects.is_empty(),
        _ => discriminant(old) == discriminant(new),
    }
}

/// The phrases that need a slot. An "and" between two of them is the joint of the second.
pub(in crate::language) fn items<'c, 'k>(message: &Message, pieces: &'c [Piece<'k>]) -> Vec<Item<'c, 'k>> {
    let (mut items, mut joint, mut end) = (Vec::<Item>::new(), Joint::None, 0);
    for Piece { from, to, phrase } in pieces {
        if *from >= end && !items.is_empty() && message.pauses(*from) {
            joint = joint.max(if message.tokens[*from].after == Gap::Stop { Joint::Stop } else { Joint::Comma });
        }
        end = end.max(*to);
        match phrase.cue() {
            Some(Role::And | Role::But) if !items.is_empty() => joint = joint.max(Joint::And),
            _ if matches!(phrase, Phrase::Idle(_)) => {}
            _ => items.push(Item {
                phrase,
                nth: items.len(),
                from: *from,
                to: *to,
                joint: std::mem::replace(&mut joint, Joint::None),
            }),
        }
    }
    items
}

impl Item<'_, '_> {
    pub fn is(&self, role: Role) -> bool {
        self.phrase.cue() == Some(role)
    }

    fn is_loose(&self) -> bool {
        LOOSE.iter().any(|role| self.is(*role))
    }
}

impl<'c, 'k> Ledger<'c, 'k> {
    pub fn of(items: &[Item<'c, 'k>]) -> Self {
        Self { all: items.to_vec(), open: items.to_vec(), stranded: Vec::new() }
    }

    /// Those that are spent too.
    pub fn all(&self) -> &[Item<'c, 'k>] {
        &self.all
    }

    pub fn open(&self) -> Vec<Item<'c, 'k>> {
        self.open.clone()
    }

    pub fn find<T>(&self, read: impl Fn(&'c Phrase<'k>) -> Option<T>) -> Option<(Item<'c, 'k>, T)> {
        self.open.iter().find_map(|item| Some((*item, read(item.phrase)?)))
    }

    pub fn any(&self, is: impl Fn(&'c Phrase<'k>) -> bool) -> bool {
        self.open.iter().any(|item| is(item.phrase))
    }

    /// Whether the message has one of these cues, spent or not.
    pub fn has(&self, roles: &[Role]) -> bool {
        self.all.iter().any(|item| item.phrase.cue().is_some_and(|cue| roles.contains(&cue)))
    }

    pub fn spend(&mut self, item: Item) {
        self.open.retain(|own| own.nth != item.nth);
    }

    /// Spends the first phrase that `read` accepts.
    pub fn take<T>(&mut self, read: impl Fn(&'c Phrase<'k>) -> Option<T>) -> Option<T> {
        let (item, found) = self.find(read)?;
        self.spend(item);
        Some(found)
    }

    /// Whether there were any.
    pub fn spend_cues(&mut self, roles: &[Role]) -> bool {
        let before = self.open.len();
        self.open.retain(|item| item.phrase.cue().is_none_or(|cue| !roles.contains(&cue)));
        self.open.len() < before
    }

    /// Takes phrases out for another frame.
    pub fn hand_over(&mut self, goes: impl Fn(&Item<'c, 'k>) -> bool) -> Vec<Item<'c, 'k>> {
        let gone: Vec<_> = self.open.extract_if(.., |item| goes(item)).collect();
        self.all.retain(|own| gone.iter().all(|item| item.nth != own.nth));
        gone
    }

    pub fn add(&mut self, item: Item<'c, 'k>) {
        for items in [&mut self.all, &mut self.open] {
            items.insert(items.partition_point(|own| own.nth < item.nth), item);
        }
    }

    pub fn strand(&mut self, item: Item<'c, 'k>) {
        self.stranded.push(item);
    }

    pub fn before(&self, item: Item) -> Option<Item<'c, 'k>> {
        self.all.iter().rfind(|own| own.nth < item.nth && !own.is_loose()).copied()
    }

    pub fn after(&self, item: Item) -> Option<Item<'c, 'k>> {
        self.all.iter().find(|own| own.nth > item.nth && !own.is_loose()).copied()
    }

    /// The phrases on either side of it, if nothing parts them from it.
    pub fn beside(&self, item: Item) -> impl Iterator<Item = Item<'c, 'k>> {
        let before = self.before(item).filter(|_| item.joint == Joint::None);
        before.into_iter().chain(self.after(item).filter(|next| next.joint == Joint::None))
    }

    /// The strongest joint after the phrase at `first`, up to the one at `last`.
    pub fn joint(&self, first: usize, last: usize) -> Joint {
        let between = self.all.iter().filter(|item| item.nth > first && item.nth <= last);
        between.map(|item| item.joint).max().unwrap_or(Joint::None)
    }

    pub fn has_an_and(&self) -> bool {
        self.all.iter().any(|item| item.joint == Joint::And)
    }

    pub fn left(&self) -> Vec<Range<usize>> {
        self.open.iter().chain(&self.stranded).map(|item| item.from..item.to).collect()
    }
}
