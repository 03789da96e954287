//! What the rows of an answer in figures are.

use super::figures::Wanted;
use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::{Field, Kind, Role};
use crate::language::grammar::{Ask, Figure, Function, Key, Noun, Phrase, Spread};
use crate::language::lexicon::{Count, Side};
use crate::query::Grouping;

/// What a question asks for, where that is not the subject's records: "customers", in "top customers by city".
#[derive(Clone)]
pub(super) struct Head<'k> {
    pub by: Grouping,
    pub field: Option<&'k Field>,
    pub number: Count,
    /// A question word asks for it.
    pub is_asked: bool,
}

impl<'k> Head<'k> {
    fn of(field: &'k Field, number: Count, is_asked: bool) -> Self {
        Self { by: Grouping::Field(field.origin.id.clone()), field: Some(field), number, is_asked }
    }
}

impl<'c, 'k> Frame<'c, 'k> {
    /// Spends "by customer" and "per month", and gives the first that was said with "per".
    pub(super) fn keys(&mut self) -> Option<Grouping> {
        let mut per = None;
        for item in self.ledger.open() {
            let Phrase::Key(key, spread @ (Spread::By | Spread::Per)) = item.phrase else { continue };
            let by = match key {
                Key::Fixed(by) => by.clone(),
                // A date is a grouping only where no period can apply to it.
                Key::Noun(noun) if noun.is_a_date() && self.ledger.all().iter().any(is_about_time) => continue,
                Key::Noun(noun) => {
                    let is_own = noun.is_own(self.subject);
                    let field =
                        self.field_of(noun).filter(|field| is_own || field.is_groupable() || field.kind == Kind::Date);
                    // "Top customers by orders" ranks by their number.
                    let Some(field) = field.filter(|_| !(is_own && self.is_ranked())) else { continue };
                    Grouping::Field(field.origin.id.clone())
                }
            };
            per = per.or((*spread == Spread::Per).then(|| by.clone()));
            if !self.query.by.contains(&by) {
                self.query.by.push(by);
            }
            self.ledger.spend(item);
        }
        per
    }

    pub(super) fn head(&mut self) -> Option<Head<'k>> {
        if let Some(head) = self.ledger.take(|phrase| match phrase {
            Phrase::Key(Key::Fixed(by), Spread::Asked(number)) => {
                Some(Head { by: by.clone(), field: None, number: *number, is_asked: true })
            }
            _ => None,
        }) {
            return Some(head);
        }
        let who = self.who();
        let is_asked = self.ledger.has(&[Role::Which, Role::Who]);
        if let Some(field) = who {
            return Some(Head::of(field, Count::Either, true));
        }
        let nouns: Vec<_> =
            self.ledger.open().into_iter().filter_map(|item| Some((item, self.groupable(item)?))).collect();
        let marked = nouns.iter().find(|(_, noun)| matches!(noun.function, Function::Asked | Function::Ranked));
        let (item, noun) = marked.or_else(|| nouns.iter().find(|(item, noun)| self.leads(*item, noun)))?;
        let field = self.field_of(noun)?;
        self.ledger.spend(*item);
        Some(Head::of(field, noun.number, is_asked || noun.function == Function::Asked))
    }

    fn groupable(&self, item: Item<'c, 'k>) -> Option<&'c Noun<'k>> {
        let is_had = |field: &&Field| field.is_groupable() && self.k.has_field(self.subject, &field.origin.id);
        let is_a_figure = self.ledger.has(&[Role::Average, Role::Median]);
        item.phrase.noun().filter(|noun| noun.fields.iter().any(is_had) && !(noun.is_numeric() && is_a_figure))
    }

    /// Whether a noun that no rule has placed is what the answer is about.
    fn leads(&self, item: Item, noun: &Noun) -> bool {
        let ledger = &self.ledger;
        let asks = |own: &Item| {
            matches!(own.phrase, Phrase::Figure(Figure::Asked(..))) || own.is(Role::Average) || own.is(Role::Share)
        };
        let is_first =
            ledger.all().iter().take_while(|own| own.nth < item.nth).all(|own| own.phrase.figure().is_none());
        let is_an_object = ledger.before(item).is_some_and(|before| before.is(Role::To) || before.is(Role::From));
        let is_added_up = ledger.any(|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(Ask::Total, None))));
        let picks = self.is_ranked()
            || self.picks_groups()
            || !is_an_object && !is_added_up && ledger.has(&[Role::Which, Role::Who, Role::List]);
        if self.is_general(noun) && (self.only_describes(item, noun) || !self.query.by.is_empty() && !is_first) {
            let opens =
                is_first && noun.function != Function::Passing && self.said.own.is_none_or(|own| own.nth > item.nth);
            let stands_alone = opens && !self.has_a_term() && !(is_an_object && is_added_up);
            return if self.query.by.is_empty() { picks || stands_alone } else { picks && opens };
        }
        picks
            || is_first
            || !ledger.all().iter().any(asks)
            || ledger.has(&[Role::Share, Role::Every, Role::Compare, Role::Sort])
    }

    /// Whether every record has such a thing, so that the word narrows nothing.
    fn is_general(&self, noun: &Noun) -> bool {
        noun.fields.iter().any(|field| field.goods && self.k.has_field(self.subject, &field.origin.id))
            || self.subject.party.as_ref().is_some_and(|party| noun.is(party))
    }

    fn only_describes(&self, item: Item, noun: &Noun) -> bool {
        let ledger = &self.ledger;
        let is_a_name = |own: Item| own.phrase.named().is_some();
        noun.function == Function::Passing
            || ledger.beside(item).any(is_a_name)
            || ledger.before(item).is_some_and(|before| before.is(Role::To) || before.is(Role::From))
            || ledger.all().iter().any(|own| {
                matches!(own.phrase, Phrase::Figure(Figure::Asked(..))) || own.is(Role::Average) || own.is(Role::Share)
            })
            || self.query.conditions.iter().flat_map(|own| own.fields()).any(|field| noun.is(field))
    }

    /// Spends the nouns that add nothing: "sales to customers in Paris".
    pub(super) fn passing_nouns(&mut self) {
        for item in self.ledger.open() {
            let Some(noun) =
                item.phrase.noun().filter(|noun| matches!(noun.function, Function::Bare | Function::Passing))
            else {
                continue;
            };
            let is_grouped_by = self.query.by.iter().filter_map(Grouping::field).any(|field| noun.is(field));
            if is_grouped_by || self.is_general(noun) && item.joint != Joint::And {
                self.said.names_goods |= noun.fields.iter().any(|field| field.goods);
                self.ledger.spend(item);
            }
        }
    }

    /// "Top customers and their cities".
    pub(super) fn further_keys(&mut self) {
        for item in self.ledger.open() {
            let is_added =
                self.ledger.has_an_and() && self.query.by.last().is_some_and(|by| matches!(by, Grouping::Field(_)));
            if let Some(field) = self.groupable(item).filter(|_| is_added).and_then(|noun| self.field_of(noun)) {
                let by = Grouping::Field(field.origin.id.clone());
                self.query.by.extend(Some(by).filter(|by| !self.query.by.contains(by)));
                self.ledger.spend(item);
            }
        }
    }

    /// Spends "who". It is one field, chosen by the verb, unless it only leads up to a noun for people.
    pub(super) fn who(&mut self) -> Option<&'k Field> {
        let (k, subject, ledger) = (self.k, self.subject, &self.ledger);
        let (item, _) = ledger.find(|phrase| phrase.cue().filter(|cue| *cue == Role::Who))?;
        let is_a_person =
            |field: &&Field| field.kind == Kind::Record && !field.goods && k.has_field(subject, &field.origin.id);
        let is_one = |own: &Item| match own.phrase {
            Phrase::Noun(noun) | Phrase::Figure(Figure::Asked(Ask::HowMany | Ask::Any | Ask::Total, Some(noun))) => {
                let is_counted = own.phrase.noun().is_none() && own.nth > item.nth;
                noun.function != Function::Passing && !is_counted && noun.fields.iter().any(is_a_person)
            }
            _ => false,
        };
        if ledger.all().iter().any(is_one) {
            self.ledger.spend_cues(&[Role::Who]);
            return None;
        }
        let is_mine = ledger.all().iter().any(|own| own.phrase.is_mine());
        let toward = is_mine
            || ledger.has(&[Role::We])
            || ledger.before(item).is_some_and(|own| own.is(Role::To) || own.is(Role::From));
        let is_theirs = self.said.verb == Some(Side::Theirs) || ledger.has(&[Role::Us]);
        let terms = ledger
            .all()
            .iter()
            .filter_map(|own| if let Figure::Term(senses) = own.phrase.figure()? { Some(senses) } else { None });
        let mut terms = terms.flat_map(|senses| senses.iter()).filter(|(term, _)| term.of == subject.origin.id);
        let of_term = terms.find(|(term, _)| !term.who.is_empty()).map(|(term, _)| &term.who);
        let mut meant: Vec<_> = match (of_term, &subject.mine) {
            _ if subject.party.is_some() && (is_theirs || toward && self.said.verb.is_some()) => {
                subject.party.iter().collect()
            }
            (Some(who), _) if !is_mine => who.iter().collect(),
            (_, Some(mine)) if self.said.verb.is_some() && subject.who.contains(mine) => vec![mine],
            _ => subject.who.iter().chain(subject.party.iter().filter(|party| !subject.who.contains(party))).collect(),
        };
        meant.retain(|field| **field == subject.key || !self.names(field));
        let field = k.fields.get(self.choices.pick(&meant)?)?;
        self.ledger.spend_cues(&[Role::Who]);
        Some(field)
    }

    /// The grouping that a question needs and does not name.
    pub(super) fn implied_key(&mut self, wanted: &Wanted) -> Option<Grouping> {
        let is_ranked = self.is_ranked();
        let is_whole = (wanted.has(&[Ask::Total]) || self.ledger.has(&[Role::Average, Role::Median, Role::Share]))
            && !is_ranked
            && !self.picks_groups();
        let asks_what =
            self.said.verb.is_some() && self.said.own.is_none() && wanted.is_empty() && self.ledger.has(&[Role::Which]);
        let terms = || wanted.terms.iter();
        let field = if let Some(by) = terms().find_map(|term| term.by.as_ref()).filter(|_| !is_whole) {
            by
        } else if terms().any(|term| term.balance) && (is_ranked || self.ledger.has(&[Role::List])) {
            self.subject.party.as_ref()?
        } else if wanted.has_a_field && !is_whole && self.is_of_each_record(wanted) {
            &self.subject.key
        } else if asks_what || self.goods().is_some() && self.ledger.spend_cues(&[Role::Contents]) && !is_whole {
            &self.goods()?.origin.id
        } else {
            return None;
        };
        (!self.names(field) || *field == self.subject.key).then(|| Grouping::Field(field.clone()))
    }

    /// Whether a figure is made of fields that cannot be added up, such as prices.
    pub(super) fn is_of_each_record(&self, wanted: &Wanted) -> bool {
        let mut leaves = wanted.named.iter().flat_map(|(measure, _)| measure.leaves());
        leaves.any(|leaf| leaf.term().is_some_and(|id| !self.k.measures.contains_key(id)))
    }
}

fn is_about_time(item: &Item) -> bool {
    item.phrase.period().is_some() || matches!(item.phrase, Phrase::Key(Key::Fixed(by), _) if by.is_of_the_period())
}
