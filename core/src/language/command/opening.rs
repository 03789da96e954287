//! Finds the actions that a message may be asking for, by how it opens.

use super::cues::{Cued, Part};
use crate::knowledge::{Action, CommandWord, Deed, Role};
use crate::language::message::Message;

/// "Request three days annual leave" has this many words between its verb and its noun.
const MAX_WORDS_BEFORE_NOUN: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Opening<'k> {
    pub action: &'k Action,
    /// Where the courtesies before the verb start.
    pub lead: usize,
    pub verb: usize,
    pub verb_end: usize,
    /// Where a new record's own words can start: after its noun.
    pub body: usize,
    /// A noun or a label says which action is meant.
    pub has_noun: bool,
    pub strength: Strength,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// It can only be an order.
    Order,
    /// It may also open a question: "change in orders last month".
    Verb,
    Hint,
}

impl<'k> Message<'k> {
    /// The likeliest first.
    pub(super) fn openings_of_actions(&self) -> Vec<Opening<'k>> {
        let cues = self.cues();
        let mut found = Vec::new();
        for (lead, at) in self.places_of_verbs(&cues) {
            for verb in cues.iter().filter(|cued| cued.from == at) {
                let actions = self.knowledge.actions.values();
                found.extend(actions.filter_map(|action| self.opening(action, lead, verb, &cues)));
            }
        }
        // A record's noun right after the verb outranks one that is only mentioned later.
        found.sort_by_key(|(noun, opening)| {
            (!opening.has_noun, opening.strength == Strength::Hint, *noun, std::cmp::Reverse(opening.verb_end))
        });
        let mut openings: Vec<Opening> = Vec::new();
        for (_, opening) in found {
            if !openings.iter().any(|known| std::ptr::eq(known.action, opening.action)) {
                openings.push(opening);
            }
        }
        openings
    }

    /// At the start, after any courtesies; or after a "please" that follows the object.
    fn places_of_verbs(&self, cues: &[Cued]) -> Vec<(usize, usize)> {
        let mut places = vec![(0, 0)];
        for at in 0..self.tokens.len() {
            let lead = places.iter().find(|(_, place)| *place == at).map(|(lead, _)| *lead);
            let courtesies = [Role::Greeting, Role::Polite, Role::Okay, Role::Thanks, Role::Now, Role::And];
            let roles = courtesies.iter().flat_map(|role| self.after_role(at, *role));
            let cued = |word| cues.iter().filter(move |cued| cued.from == at && cued.is(word)).map(|cued| cued.to);
            let onward: Vec<_> = match lead {
                Some(_) => roles.chain(cued(CommandWord::Opener)).chain(cued(CommandWord::Please)).collect(),
                None if self.text.get(..self.tokens[at].at.start).is_some_and(|said| said.contains(':')) => break,
                None => cued(CommandWord::Please).collect(),
            };
            places.extend(onward.into_iter().map(|to| (lead.unwrap_or(at), to)));
            places.sort_unstable();
            places.dedup();
        }
        places
    }

    /// With the place of its noun.
    fn opening(&self, action: &'k Action, lead: usize, verb: &Cued, cues: &[Cued]) -> Option<(usize, Opening<'k>)> {
        let find = |part: Part| {
            let outside = |cued: &&Cued| cued.from >= verb.to || cued.to <= lead;
            let all = cues.iter().filter(outside).filter(|cued| cued.part_of(action) == Some(&part));
            all.min_by_key(|cued| (cued.from, std::cmp::Reverse(cued.to))).copied()
        };
        let (verb_end, has_noun) = (verb.to, true);
        let whole = Opening { action, lead, verb: verb.from, verb_end, body: verb_end, has_noun, strength: Strength::Order };
        match verb.part_of(action)? {
            Part::Phrase => return Some((verb.to, whole)),
            Part::Hint => return Some((verb.to, Opening { strength: Strength::Hint, ..whole })),
            Part::Verb => {}
            _ => return None,
        }
        let orders = self.starting(verb.from).any(|span| span.is(Role::Change));
        let opening = Opening { strength: if orders { Strength::Order } else { Strength::Verb }, ..whole };
        let noun = match action.needs.is_empty() {
            true => find(Part::Noun),
            false => Some(find(Part::Needed)?),
        };
        if action.does == Deed::Update {
            let label = action.inputs.keys().find_map(|id| find(Part::Label(id.clone())));
            let evidence = noun.or(label);
            return Some((evidence.map_or(0, |cued| cued.from + 1), Opening { has_noun: evidence.is_some(), ..opening }));
        }
        let noun = noun?;
        let leads_elsewhere = |at| [Role::To, Role::From, Role::In].iter().any(|role| self.after_role(at, *role).count() > 0);
        let counts_days = |at: usize| at > 0 && self.spans.iter().any(|span| span.to == at && span.is_unit());
        let near = noun.from <= verb.to + MAX_WORDS_BEFORE_NOUN
            && (verb.to + 1..noun.from).all(|at| !leads_elsewhere(at) || counts_days(at));
        near.then_some((noun.from, Opening { body: noun.to.max(verb.to), ..opening }))
    }
}
