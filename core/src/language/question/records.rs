//! Questions whose answer is records: facts about named ones, or a list.

use super::ledger::Joint;
use super::{Frame, Item, Own};
use crate::knowledge::{Field, Kind, Role};
use crate::language::grammar::{Ask, Figure, Function, Key, Narrowing, Phrase, Spread};
use crate::language::lexicon::Count;
use crate::language::tag::Tag;
use crate::query::{Condition, Grouping, Measure, Test};

impl<'c, 'k> Frame<'c, 'k> {
    pub(super) fn is_about_named_records(&self) -> bool {
        let adds_up = |phrase: &Phrase| {
            matches!(
                phrase,
                Phrase::Figure(Figure::Term(_) | Figure::Arithmetic(..) | Figure::Asked(Ask::Quantity, _))
                    | Phrase::Key(..)
            )
        };
        self.names(&self.subject.key) && !self.ledger.any(adds_up)
    }

    /// Their fields, or their lines.
    pub(super) fn fact(&mut self) -> Option<()> {
        let (k, subject) = (self.k, self.subject);
        self.query.when = None;
        let asks: Vec<_> =
            std::iter::from_fn(|| self.take_ask(&[Ask::HowMuch, Ask::Worth, Ask::Total, Ask::Any])).collect();
        self.ledger.spend_cues(&[
            Role::Whether,
            Role::List,
            Role::Every,
            Role::Now,
            Role::Still,
            Role::Only,
            Role::Compare,
        ]);
        let asks_what = self.ledger.spend_cues(&[Role::Which]) && self.said.verb.is_some();
        let mut fields = self.shown_fields();
        if let Some(goods) = self.goods()
            && (self.ledger.spend_cues(&[Role::Contents]) || asks_what && fields.is_empty() || fields == [goods])
        {
            self.query.by = vec![Grouping::Field(goods.origin.id.clone())];
            self.query.measures = subject.quantity.iter().chain(&subject.value).cloned().collect();
            return fields.iter().all(|field| field.goods).then_some(());
        }
        fields.extend(self.who().filter(|field| field.origin.id != subject.key));
        let mut show: Vec<_> = fields.iter().map(|field| field.origin.id.as_str()).collect();
        if !self.ledger.spend_cues(&[Role::When]) {
            // "Is it paid?" is answered by what decides it, and never by an empty list.
            show.extend(self.said.filters.iter().flat_map(|filter| &filter.conditions).flat_map(Condition::fields));
        } else if fields.iter().all(|field| field.kind != Kind::Date) {
            show.push(self.query.date_field(k, subject)?);
        }
        let asks_how_much = asks.iter().any(|ask| matches!(ask, Ask::HowMuch | Ask::Worth));
        if asks_how_much
            && !show.is_empty()
            && self.said.filters.is_empty()
            && !fields.iter().any(|field| field.kind.is_numeric())
        {
            show.extend(subject.value.as_ref().and_then(|value| k.summed_field(value)));
        }
        if show.is_empty() && self.said.names_goods && asks.contains(&Ask::Worth) {
            show.extend(
                subject
                    .list
                    .iter()
                    .filter(|id| k.fields.get(*id).is_some_and(|field| field.kind == Kind::Money))
                    .map(String::as_str),
            );
        }
        for item in self.ledger.all() {
            if let Phrase::Plain(Tag::Variant(variant)) = item.phrase {
                show.extend(variant.swap.values().map(String::as_str));
            }
        }
        // "Do we have it?" of a product asks for more than its name, and "how many do I have?" is not about me.
        let is_me = self.ledger.all().iter().any(|item| item.phrase.is_mine());
        let asks_more =
            is_me || self.said.names_goods || subject.value.is_none() && (!asks.is_empty() || self.said.verb.is_some());
        if show.is_empty() && asks_more {
            return None;
        }
        self.query.show = show.into_iter().map(str::to_owned).collect();
        self.query.conditions.retain(|condition| !matches!(condition, Condition::Is(_)));
        Some(())
    }

    pub(super) fn list(&mut self) -> Option<()> {
        let (k, subject) = (self.k, self.subject);
        let is_ranked = self.is_ranked();
        if !self.query.by.is_empty() || !self.asks_for_records(is_ranked) {
            return None;
        }
        self.time(&[])?;
        self.listed_terms(is_ranked);
        self.thresholds();
        let shows_a_field = self.ledger.any(|phrase| phrase.noun().is_some_and(|noun| !noun.is_countable()));
        self.order_records()?;
        let mut fields = self.shown_fields();
        fields.extend(self.who().filter(|field| field.origin.id != subject.key));
        // "How much is it?" and "berapa harganya?" ask for the amounts that a list shows.
        let is_beside_a_list = self.ledger.has_an_and() && self.ledger.has(&[Role::List, Role::Which]);
        if shows_a_field || is_ranked || is_beside_a_list {
            while self.take_ask(&[Ask::HowMuch, Ask::Worth, Ask::Any]).is_some() {}
        }
        if is_ranked && self.query.limit.is_none_or(|limit| limit == 1) || is_beside_a_list {
            self.take_ask(&[Ask::Total]);
        }
        self.ledger.take(|phrase| match phrase {
            Phrase::Key(Key::Noun(noun), Spread::By | Spread::Per) if shows_a_field => {
                noun.is_own(subject).then_some(())
            }
            _ => None,
        });
        self.cues_of_a_list(is_ranked);
        // A record may hold both of two products, and has only one customer.
        let may_have_all = |field: &Field| k.is_line_field(subject, &field.origin.id);
        let has_all = match self.said.several {
            Some((field, Some(Role::Both))) => may_have_all(field).then_some(true)?,
            Some((field, Some(Role::And))) => may_have_all(field) && self.choices.pick(&[true, false])?,
            _ => false,
        };
        if has_all {
            let each = self.each_name()?;
            self.query.conditions.extend(each);
        }
        self.columns(fields);
        Some(())
    }

    /// Whether the records are what the sentence is about, and not what it says of something else.
    fn asks_for_records(&self, is_ranked: bool) -> bool {
        let (subject, ledger, own) = (self.subject, &self.ledger, self.said.own);
        let lists = ledger.has(&[Role::List]);
        if ledger.has(&[Role::When]) && self.ranks_by_time() && !ledger.any(|phrase| phrase.limit().is_some()) {
            return false;
        }
        if own.is_some_and(|own| own.function == Function::Ranked && own.number == Count::One) {
            return true;
        }
        // Who is away is answered by the leave itself.
        let is_of_intervals = subject.until.is_some() && !is_ranked;
        let leads = |item: &Item| match item.phrase.noun().filter(|noun| noun.is_countable()) {
            Some(noun) if noun.function == Function::Passing => false,
            Some(noun) if noun.function != Function::Bare => {
                !(is_of_intervals && subject.party.as_ref().is_some_and(|party| noun.is(party)))
            }
            Some(noun) => match own {
                Some(own) => item.nth < own.nth && own.function != Function::Asked,
                None => !(is_of_intervals && subject.party.as_ref().is_some_and(|party| noun.is(party))),
            },
            None => item.is(Role::Who) && subject.value.is_some() && !is_of_intervals,
        };
        // "The expected revenue of open deals" is one figure, where "deals with their expected revenue" are many.
        let is_a_sum = |item: &Item| {
            let adds_up = |field: &&Field| field.kind.is_numeric() && !field.per_record;
            item.phrase.noun().is_some_and(|noun| noun.fields.iter().any(adds_up))
                && own.is_none_or(|own| {
                    item.nth < own.nth && own.number != Count::One && !ledger.has(&[Role::Every, Role::Sort])
                })
        };
        let is_bare = self.said.filters.is_empty()
            && ledger.open().iter().all(|item| {
                item.phrase.period().is_some()
                    || item.phrase.cue().is_some()
                    || item.phrase.noun().is_some_and(|noun| noun.function == Function::Passing)
            })
            && own.is_none_or(|own| own.function == Function::Bare)
            && !ledger.has(&[Role::List, Role::Which, Role::Every, Role::Them, Role::Sort]);
        let is_a_deed = own.is_none() && self.said.verb.is_some() && subject.value.is_some() && subject.until.is_none();
        // "Highest sales" does not say of what: an order, a month or a customer.
        let ranks_nothing = is_ranked && own.is_none() && self.has_a_term() && !lists && !self.ranks_by_time();
        !(ledger.open().iter().any(leads)
            || !is_ranked && !lists && ledger.open().iter().any(is_a_sum)
            || subject.totalled && is_bare
            || is_a_deed && !lists && !ledger.has(&[Role::When]) && !self.ranks_by_time()
            || ranks_nothing)
    }

    /// A term may stand for the records behind it: "list the receivables", "sales over 5 million".
    fn listed_terms(&mut self, is_ranked: bool) {
        let is_first = |own: Own| {
            self.ledger.all().iter().take_while(|item| item.nth < own.nth).all(|item| item.phrase.figure().is_none())
        };
        let is_bounded = self.ledger.any(|phrase| phrase.bound().is_some());
        if !(is_ranked
            || is_bounded
            || self.ledger.has(&[Role::List])
            || self.said.own.is_some_and(is_first) && !self.ledger.has_an_and())
        {
            return;
        }
        for item in self.ledger.open() {
            let Phrase::Figure(Figure::Term(senses)) = item.phrase else { continue };
            let Some(term) = self.term(senses).filter(|term| term.of == self.subject.origin.id) else { continue };
            if term.by.is_none() && term.report.is_none() && (!term.balance || self.said.own.is_some()) {
                self.query.conditions.extend(term.listed_as.clone().map(Condition::Is));
                self.said.measure = Some(Measure::Term(term.origin.id.clone()));
                self.ledger.spend(item);
            }
        }
    }

    fn cues_of_a_list(&mut self, is_ranked: bool) {
        self.ledger.spend_cues(&[Role::List, Role::Which, Role::Every]);
        if self.query.date_field(self.k, self.subject).is_some() {
            self.ledger.spend_cues(&[Role::When]);
        }
        // "Is the last invoice paid?" is not answered by the last paid invoice, nor "has my request been approved?"
        // by my approved requests.
        let is_of_one = |item: &Item| {
            let next = self.ledger.after(*item).map(|next| next.nth);
            matches!(item.phrase.condition(), Some(Narrowing::Mine { is_doer: false, .. }))
                && self.said.own.is_some_and(|own| Some(own.nth) == next && own.number == Count::One)
        };
        let is_of_certain_ones =
            is_ranked || self.ledger.has(&[Role::Every]) || self.ledger.all().iter().any(is_of_one);
        if self.said.filters.is_empty() || !is_of_certain_ones {
            self.ledger.spend_cues(&[Role::Whether]);
        }
        if self.said.verb.is_none() || !self.said.filters.is_empty() {
            self.ledger.spend_cues(&[Role::Still]);
        }
        // "Orders with only tea" are not all those with tea.
        let opens = self.ledger.all().first().is_some_and(|first| first.is(Role::Only));
        if opens || !self.said.names_goods || self.goods().is_none() {
            self.ledger.spend_cues(&[Role::Only]);
        }
    }

    /// Spends the nouns that the records have.
    fn shown_fields(&mut self) -> Vec<&'k Field> {
        let mut fields = Vec::new();
        for item in self.ledger.open() {
            let noun = match item.phrase {
                Phrase::Noun(noun) | Phrase::Figure(Figure::Field(noun)) if !noun.is_own(self.subject) => noun,
                _ => continue,
            };
            if let Some(field) = self.field_of(noun) {
                let is_a_name = |own: Item| own.phrase.named().is_some();
                let describes = noun.function == Function::Passing
                    || field.goods
                        && item.joint == Joint::None
                        && self.ledger.beside(item).any(is_a_name)
                        && !self.names(&self.subject.key);
                fields.extend(Some(field).filter(|field| !describes && !fields.contains(field)));
                self.ledger.spend(item);
            }
        }
        fields
    }

    /// What is asked for or tested, after the first of the usual columns.
    fn columns(&mut self, fields: Vec<&Field>) {
        let (k, subject) = (self.k, self.subject);
        let mut shown: Vec<_> = fields.iter().map(|field| field.origin.id.clone()).collect();
        shown.extend(self.query.conditions.iter().filter_map(|condition| match condition {
            Condition::Field(field, Test::Compare(..)) if !k.is_line_field(subject, field) => Some(field.clone()),
            _ => None,
        }));
        shown.extend(self.query.named_date(k).map(str::to_owned));
        if shown.iter().any(|field| !subject.list.contains(field)) {
            let usual = subject.list.iter().filter(|field| **field != subject.key && !shown.contains(field)).take(2);
            let in_every_source = |field: &&String| {
                k.tables_of(subject).filter(|table| !table.lines).all(|table| table.fields.contains_key(*field))
            };
            self.query.show = usual.filter(in_every_source).cloned().chain(shown.iter().cloned()).collect();
            self.query.show.dedup();
        }
    }

    /// One of these words that ask for a figure, unless it asks that of another noun.
    fn take_ask(&mut self, asks: &[Ask]) -> Option<Ask> {
        let subject = self.subject;
        self.ledger.take(|phrase| match phrase {
            Phrase::Figure(Figure::Asked(ask, noun)) if asks.contains(ask) => {
                noun.as_ref().is_none_or(|noun| noun.is_own(subject) && *ask != Ask::Any).then_some(*ask)
            }
            _ => None,
        })
    }
}
