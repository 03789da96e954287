//! Finds the actions that a message may be asking for, by how it opens.

use super::cues::{Cue, Cued, Part};
use crate::knowledge::{Action, ActionKind, CommandWord, Role};
use crate::language::message::Message;
use crate::language::token::Gap;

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
    /// "Can you" or the like stands before the verb, so a question mark asks nothing.
    pub courteous: bool,
    /// The verb stands within its clause and not at its start.
    pub object_first: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// It can only be an order.
    Order,
    /// It may also open a question: "change in orders last month".
    Verb,
    Hint,
}

/// Where a verb may stand.
#[derive(Clone, Copy)]
struct Place {
    lead: usize,
    at: usize,
    object_first: bool,
}

impl<'k> Message<'k> {
    /// The likeliest first.
    pub(super) fn openings_of_actions(&self) -> Vec<Opening<'k>> {
        let cues = self.cues();
        if !cues.iter().any(|cued| matches!(cued.cue, Cue::Of(_, Part::Verb | Part::Phrase | Part::Hint))) {
            return Vec::new();
        }
        let mut found = Vec::new();
        for place in self.places_of_verbs(&cues) {
            for verb in cues.iter().filter(|cued| cued.from == place.at) {
                let actions = self.knowledge.actions.values();
                found.extend(actions.filter_map(|action| self.opening(action, place, verb, &cues)));
            }
        }
        // A record's noun right after the verb outranks one that is only mentioned later.
        found.sort_by_key(|(noun, opening)| {
            (
                opening.strength == Strength::Hint,
                opening.object_first,
                !opening.has_noun,
                *noun,
                std::cmp::Reverse(opening.verb_end),
            )
        });
        let mut openings: Vec<Opening> = Vec::new();
        for (_, opening) in found {
            if !openings.iter().any(|known| std::ptr::eq(known.action, opening.action)) {
                openings.push(opening);
            }
        }
        openings
    }

    /// For a request, how many words stand before its first colon or quotation mark.
    pub(in crate::language) fn words_before_quoted_text(&self) -> Option<usize> {
        let mark = self.text.find([':', '"', '“'])?;
        let before = self.tokens.partition_point(|token| token.at.start < mark);
        self.openings_of_actions().iter().any(|opening| opening.verb < before).then_some(before)
    }

    /// At the start of a clause, after any courtesies; or within one that is marked as an order.
    fn places_of_verbs(&self, cues: &[Cued]) -> Vec<Place> {
        let cued = |word, at| cues.iter().filter(move |cued| cued.from == at && cued.is(word)).map(|cued| cued.to);
        let mut places: Vec<Place> = Vec::new();
        let mut clause = 0;
        for (at, token) in self.tokens.iter().enumerate() {
            // What follows a colon belongs to the request before it.
            if self.text.get(..token.at.start).is_some_and(|said| said.trim_end().ends_with(':'))
                && !cues.iter().any(|cued| cued.is(CommandWord::Opener) && cued.from > at)
            {
                break;
            }
            if token.after >= Gap::Comma {
                clause = at;
                places.push(Place { lead: at, at, object_first: false });
            }
            let here = places.iter().find(|place| place.at == at).copied();
            let courtesies = [Role::Greeting, Role::Polite, Role::Okay, Role::Thanks, Role::Now, Role::And];
            let roles = courtesies.iter().flat_map(|role| self.after_role(at, *role));
            let onward = roles
                .chain(cued(CommandWord::Opener, at))
                .filter(|_| here.is_some())
                .chain(cued(CommandWord::Please, at));
            let from = here.unwrap_or(Place { lead: at, at, object_first: true });
            places.extend(onward.map(|at| Place { at, ..from }).collect::<Vec<_>>());

            let end = (at + 1..self.tokens.len())
                .find(|at| self.tokens[*at].after >= Gap::Comma)
                .unwrap_or(self.tokens.len());
            let nudged = (at + 1..end).any(|at| cued(CommandWord::Nudge, at).count() > 0)
                || cued(CommandWord::Becomes, at + 1).count() > 0
                || (at + 1 == end && cued(CommandWord::Please, clause).count() > 0);
            let denied = self.spans.iter().any(|span| {
                (clause..at).contains(&span.from)
                    && (span.is(Role::Not) || span.is(Role::No))
                    && !self.is_within_longer(span)
            });
            let described =
                cues.iter().any(|cued| (clause..at).contains(&cued.from) && cued.is(CommandWord::Describes));
            if here.is_none() && nudged && !described && !self.text.contains('?') {
                places.push(Place { lead: at, at, object_first: true });
            }
            places.retain(|place| !(denied && place.at == at));
        }
        places
    }

    /// With the place of its noun.
    fn opening(&self, action: &'k Action, place: Place, verb: &Cued, cues: &[Cued]) -> Option<(usize, Opening<'k>)> {
        let Place { lead, object_first, .. } = place;
        let find = |part: Part| {
            let outside = |cued: &&Cued| cued.from >= verb.to || cued.to <= lead;
            let all = cues.iter().filter(outside).filter(|cued| cued.part_of(action) == Some(&part));
            all.min_by_key(|cued| (cued.from < verb.to, cued.from, std::cmp::Reverse(cued.to))).copied()
        };
        let (verb_end, has_noun) = (verb.to, true);
        let whole = Opening {
            action,
            lead,
            verb: verb.from,
            verb_end,
            body: verb_end,
            has_noun,
            strength: Strength::Order,
            courteous: lead < verb.from,
            object_first,
        };
        match verb.part_of(action)? {
            Part::Phrase => return Some((verb.to, whole)),
            Part::Hint if object_first && lead == verb.from => return None,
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
        if action.does == ActionKind::Update {
            let label = action.inputs.keys().find_map(|id| find(Part::Label(id.clone())));
            let evidence = noun.or(label);
            return Some((
                evidence.map_or(0, |cued| cued.from.abs_diff(verb.to) + 1),
                Opening { has_noun: evidence.is_some(), ..opening },
            ));
        }
        let noun = noun?;
        if cues.iter().any(|cued| cued.is(CommandWord::As) && cued.from >= verb.to && cued.to == noun.from) {
            return Some((0, opening));
        }
        let leads_elsewhere =
            |at| [Role::To, Role::From, Role::In].iter().any(|role| self.after_role(at, *role).count() > 0);
        let counts_days = |at: usize| at > 0 && self.spans.iter().any(|span| span.to == at && span.is_unit());
        let near = noun.from <= verb.to + MAX_WORDS_BEFORE_NOUN
            && (verb.to + 1..noun.from).all(|at| !leads_elsewhere(at) || counts_days(at));
        near.then_some((noun.from.abs_diff(verb.to), Opening { body: noun.to.max(verb.to), ..opening }))
    }
}
