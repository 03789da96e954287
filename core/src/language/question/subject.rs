//! What a question is about: the words that name its subject, and whose doing they speak of.

use super::ledger::Joint;
use super::{Context, Frame, Item, Own};
use crate::knowledge::{Field, Knowledge, MeasureCard, Role, Subject};
use crate::language::grammar::{Figure, Function, Key, Narrowing, Noun, Phrase, Spread};
use crate::language::lexicon::{Count, Side};
use crate::query::Measure;

/// A subject that is only implied loses to one that is named.
pub(super) const IMPLIED_COST: i32 = 5;
const VERB_COST: i32 = 1;

/// The subjects that something before the first clause about other records points to.
pub(super) fn candidates<'k>(context: Context<'k>, items: &[Item<'_, 'k>]) -> Vec<&'k Subject> {
    let k = context.knowledge;
    let main = items.split(|item| matches!(item.phrase, Phrase::Clause(_))).next().unwrap_or_default();
    let mut subjects = named_by(k, main);
    if subjects.is_empty() {
        subjects = implied_by(k, main);
        // "Who has not ordered?" is about the other party of what follows.
        let parties = named_by(k, items).into_iter().filter_map(|subject| k.subject_keyed_by(subject.party.as_ref()?));
        subjects.extend(parties);
        subjects.extend(context.last.into_iter().flat_map(|last| last.subjects(k)));
    }
    distinct(subjects)
}

pub(super) fn distinct(mut subjects: Vec<&Subject>) -> Vec<&Subject> {
    subjects.sort_unstable_by_key(|subject| &subject.origin.id);
    subjects.dedup();
    subjects
}

fn terms<'k>(figure: &Figure<'k>) -> Vec<&'k MeasureCard> {
    match figure {
        Figure::Term(senses) => senses.iter().map(|(term, _)| *term).collect(),
        Figure::Arithmetic(_, operands) => terms(&operands.0),
        _ => Vec::new(),
    }
}

/// "Per order" says what an average is about.
fn divisor<'c, 'k>(phrase: &'c Phrase<'k>) -> Option<&'c Noun<'k>> {
    match phrase {
        Phrase::Key(Key::Noun(noun), Spread::Per) if !noun.subjects.is_empty() => Some(noun),
        _ => None,
    }
}

/// The subjects of the nouns, terms and verbs.
pub(super) fn named_by<'k>(k: &'k Knowledge, items: &[Item<'_, 'k>]) -> Vec<&'k Subject> {
    let mut subjects = Vec::new();
    for Item { phrase, .. } in items {
        subjects
            .extend(phrase.inner_noun().or(divisor(phrase)).into_iter().flat_map(|noun| noun.subjects.iter().copied()));
        subjects.extend(phrase.figure().into_iter().flat_map(terms).filter_map(|term| k.subjects.get(&term.of)));
        if let Phrase::Verb(senses) = phrase {
            subjects.extend(senses.iter().map(|(subject, _)| *subject));
        }
    }
    subjects
}

/// The subjects that fields, filters and names suggest.
pub(super) fn implied_by<'k>(k: &'k Knowledge, items: &[Item<'_, 'k>]) -> Vec<&'k Subject> {
    let of_field = |field: &'k Field| {
        let ranked = field.ranked_by.as_ref().and_then(|measure| k.measures.get(measure.term()?));
        let named = field.of.iter().chain(ranked.map(|term| &term.of)).filter_map(|id| k.subjects.get(id));
        named.chain(k.subject_keyed_by(&field.origin.id))
    };
    let people = || k.subjects.values().filter(|subject| subject.mine.as_ref() == Some(&subject.key));
    let mut subjects = Vec::new();
    for item in items {
        let mut nouns = Vec::from_iter(item.phrase.inner_noun());
        if let Phrase::Figure(Figure::Arithmetic(_, operands)) = item.phrase
            && let Figure::Field(noun) = &operands.0
        {
            nouns.push(noun);
        }
        subjects.extend(nouns.into_iter().flat_map(|noun| noun.fields.iter().copied()).flat_map(of_field));
        let mut condition = item.phrase.condition();
        while let Some(Narrowing::Not(inner)) = condition {
            condition = Some(inner);
        }
        match condition {
            Some(Narrowing::Filter(senses)) => {
                subjects.extend(senses.iter().flat_map(|filter| &filter.implies).filter_map(|id| k.subjects.get(id)));
            }
            Some(Narrowing::Named(named)) => {
                let senses = named.names.iter().flat_map(|senses| senses.iter());
                subjects.extend(senses.filter_map(|(mention, _)| mention.field).flat_map(of_field));
            }
            Some(Narrowing::Mine { .. }) => subjects.extend(people()),
            _ if item.is(Role::Who) => subjects.extend(people()),
            _ => {}
        }
    }
    subjects
}

impl<'k> Frame<'_, 'k> {
    /// Spends the subject's own noun and its verb.
    pub(super) fn anchors(&mut self) {
        for item in self.ledger.open() {
            if let Some(noun) =
                item.phrase.inner_noun().or(divisor(item.phrase)).filter(|noun| noun.is_own(self.subject))
            {
                let may_be_a_mass = noun.number != Count::Many && noun.fields.is_empty();
                let own = Own { number: noun.number, may_be_a_mass, function: noun.function, nth: item.nth };
                // A second mention after "and" is of other records.
                let is_another = self.said.own.is_some_and(|first| {
                    self.ledger.joint(first.nth, item.nth) >= Joint::And && own.function != Function::Passing
                });
                if item.phrase.noun().is_some() && !is_another {
                    self.ledger.spend(item);
                }
                self.said.own = self.said.own.filter(|_| own.function != Function::Ranked).or(Some(own));
            }
            let Phrase::Verb(senses) = item.phrase else { continue };
            let own: Vec<_> = senses.iter().filter(|(of, _)| *of == self.subject).map(|(_, side)| *side).collect();
            let is_two_sided = senses.iter().any(|(_, side)| *side == Side::Theirs);
            let is_another = self.said.verb.is_some() && item.joint == Joint::And;
            // We do not sell to us, and orders are "placed" with us and not by us.
            let may_be_ours = !self.ledger.has(&[Role::Us]) && !(own.len() > 1 && self.ledger.has(&[Role::We]));
            if let Some(side) = self.side(&own, may_be_ours, is_two_sided).filter(|_| !is_another) {
                self.said.verb = Some(side);
                self.ledger.spend(item);
                self.ledger.spend_cues(&[Role::We]);
            }
        }
    }

    /// The term that the word is for this subject, or else for another.
    pub(super) fn term(&mut self, senses: &[(&'k MeasureCard, Side)]) -> Option<&'k MeasureCard> {
        let is_meant = |(term, side): &(&MeasureCard, Side)| {
            *side != Side::Named || term.beside_a_name.keys().any(|field| self.names(field))
        };
        let (own, others): (Vec<_>, Vec<_>) =
            senses.iter().copied().filter(is_meant).partition(|(term, _)| term.of == self.subject.origin.id);
        let (term, side) = self.choices.pick(if own.is_empty() { &others } else { &own })?;
        if side == Side::Named {
            return Some(term);
        }
        let is_two_sided = senses.iter().any(|(_, side)| *side == Side::Theirs);
        self.side(&[side], !(is_two_sided && self.ledger.has(&[Role::Us])), is_two_sided)?;
        Some(term)
    }

    /// "They buy" and "they owe" need a "they", and must not be said of us.
    fn side(&mut self, sides: &[Side], may_be_ours: bool, is_two_sided: bool) -> Option<Side> {
        let (ledger, party) = (&self.ledger, self.subject.party.as_deref().unwrap_or_default());
        let is_an_object = |item: &Item| match item.phrase.condition() {
            Some(Narrowing::Named(named)) => matches!(named.via, Some(Role::To | Role::From)),
            _ => ledger.before(*item).is_some_and(|before| before.is(Role::To) || before.is(Role::From)),
        };
        let is_the_party = |item: &&Item| match item.phrase {
            Phrase::Condition(Narrowing::Named(named)) => {
                named.may_be(|field| field.is_some_and(|field| field.origin.id == party))
            }
            Phrase::Row(_) => true,
            Phrase::Key(Key::Noun(noun), _) => noun.is(party),
            other => other.inner_noun().is_some_and(|noun| noun.is(party)) || item.is(Role::Who) || item.is(Role::Them),
        };
        let they = ledger.has(&[Role::Us]) || ledger.all().iter().filter(is_the_party).any(|item| !is_an_object(item));
        let is_by_me = |item: &Item| matches!(item.phrase.condition(), Some(Narrowing::Mine { is_doer: true, .. }));
        let we = ledger.has(&[Role::We]) || ledger.all().iter().any(is_by_me);
        let toward_them = ledger.all().iter().any(is_an_object) || ledger.has(&[Role::To, Role::From]);
        if sides.contains(&Side::Theirs) && !we && (they || !toward_them && !(may_be_ours && sides.len() > 1)) {
            (self.cost, self.doubtful) = (self.cost + i32::from(!they), self.doubtful || !they);
            return Some(Side::Theirs);
        }
        // A word said of the other party has stricter conditions, so it wins when they hold.
        self.cost += i32::from(is_two_sided);
        (sides.contains(&Side::Ours) && may_be_ours).then_some(Side::Ours)
    }

    /// Whether one of the subject's terms is among the phrases.
    pub(super) fn has_a_term(&self) -> bool {
        let mut all = self.ledger.all().iter().filter_map(|item| item.phrase.figure()).flat_map(terms);
        all.any(|term| term.of == self.subject.origin.id)
    }

    pub(super) fn names_its_subject(&self) -> bool {
        self.said.own.is_some() || self.said.verb.is_some() || self.has_a_term()
    }

    /// What it costs to take the message as being about the subject, if anything says that it is.
    pub(super) fn evidence(&mut self) -> Option<i32> {
        let (k, subject, ledger) = (self.k, self.subject, &self.ledger);
        if self.said.own.is_some() || self.has_a_term() {
            return Some(0);
        }
        if self.said.verb.is_some() {
            return (ledger.all().len() > 1).then_some(if self.said.is_implied { 0 } else { VERB_COST });
        }
        let operands = ledger.all().iter().filter_map(|item| match item.phrase {
            Phrase::Figure(Figure::Arithmetic(_, operands)) if let Figure::Field(noun) = &operands.0 => Some(noun),
            other => other.inner_noun(),
        });
        let fields: Vec<_> = operands.flat_map(|noun| noun.fields.iter()).collect();
        let asks_who =
            ledger.has(&[Role::Who]) && subject.who.contains(&subject.key) && !self.query.conditions.is_empty();
        // Quotations and orders share their key; a number alone is of the first.
        let has_a_rival = self.names(&subject.key) && k.subject_keyed_by(&subject.key) != Some(subject);
        let has_its_field = fields.iter().any(|field| field.of.as_ref() == Some(&subject.origin.id));
        if !has_a_rival && (self.said.is_implied || asks_who || has_its_field) {
            return Some(IMPLIED_COST);
        }
        let is_mine = |item: &Item| item.phrase.is_mine();
        let picks = self.is_ranked() || ledger.has(&[Role::Sort, Role::Faring]) || ledger.all().iter().any(is_mine);
        let named = self.query.conditions.iter().flat_map(|condition| condition.fields());
        let named = named.filter_map(|field| k.fields.get(field)).filter(|_| ledger.has(&[Role::Faring]));
        let is_of_it = |measure: &&Measure| {
            measure.term().and_then(|id| k.measures.get(id)).is_some_and(|term| term.of == subject.origin.id)
        };
        let first = ledger.all().iter().find_map(|item| item.phrase.inner_noun());
        let mut ranked = first.into_iter().flat_map(|noun| noun.fields.iter().copied()).chain(named).filter(|_| picks);
        self.said.measure = Some(ranked.find_map(|field| field.ranked_by.as_ref().filter(is_of_it))?.clone());
        Some(IMPLIED_COST)
    }
}
