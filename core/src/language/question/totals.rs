//! Questions whose answer is a figure, a breakdown or a ranking.

use super::Frame;
use super::figures::Wanted;
use super::groups::Head;
use super::ledger::Joint;
use crate::knowledge::{Field, Role};
use crate::language::grammar::{Ask, Function, Operand, Phrase, RankKind};
use crate::language::lexicon::Count;
use crate::query::{Comparison, Condition, Grouping, Measure, Operator, Period, Query, Threshold, Unit};

const MONTHS_OF_A_TREND: i32 = 12;

impl<'k> Frame<'_, 'k> {
    pub(super) fn totals(&mut self) -> Option<()> {
        let part = self.part();
        let per = self.keys();
        let (given, mut head) = (self.query.by.clone(), self.head());
        if let Some(head) = head.as_ref().filter(|head| !given.contains(&head.by)) {
            self.query.by.push(head.by.clone());
        }
        self.further_keys();
        self.passing_nouns();
        let mut wanted = self.wanted();
        head = self.counted(&mut wanted, head).or_else(|| self.own_head(&mut wanted));
        let is_a_membership = head.is_some() && wanted.named.is_empty() && !self.has_a_ranking();
        if !self.asks_for_figures(&wanted, head.as_ref()) {
            return None;
        }
        self.several_names(&wanted, head.as_ref().filter(|_| is_a_membership))?;
        if self.query.by.is_empty()
            && wanted.counted.is_none()
            && let Some(by) = self.implied_key(&wanted)
        {
            self.query.by.push(by.clone());
            head = Some(Head { by, field: None, number: self.number_of_the_ranking(), is_asked: false });
        }

        self.query.measures = self.measures(&wanted)?;
        self.held(&wanted)?;
        self.records_of_terms(&wanted);
        let places: Vec<_> = wanted.named.iter().map(|(_, place)| *place).collect();
        self.time(if places.len() > 1 && places.len() == self.query.measures.len() { &places } else { &[] })?;
        self.over_time(&wanted)?;
        if let Some(head) =
            head.as_ref().filter(|_| is_a_membership && wanted.asks.iter().all(|_| wanted.counted.is_some()))
        {
            self.membership(head)?;
        }
        self.first_and_last(&wanted, head.as_ref())?;
        // Prices cannot be added up, so each needs its own row, or else an average.
        let is_by_record = self.query.by.iter().any(|by| by.is_field(&self.subject.key));
        if self.is_of_each_record(&wanted) && !is_by_record && !self.ledger.has(&[Role::Average, Role::Median]) {
            return None;
        }
        self.statistics(&wanted, per)?;
        // "Which products are in stock?" leaves out those that a breakdown would show with a zero, and so does "in
        // stock but below 20".
        let bound = self.ledger.find(Phrase::bound).map(|(item, _)| item);
        if let ([term], [measure]) = (&wanted.terms[..], &self.query.measures[..])
            && term.every.is_some()
            && head.as_ref().is_some_and(|head| head.is_asked)
            && wanted.asks.is_empty()
            && !self.has_a_ranking()
            && (!self.picks_groups() || bound.is_some_and(|bound| bound.joint == Joint::And))
        {
            self.query.having.push(Threshold::new(measure.clone(), Comparison::Above, 0.0));
        }
        self.thresholds();
        self.growth(head.is_some());
        self.running_total();
        if let Some(field) = wanted.counted {
            self.count(field, &wanted)?;
        }
        let within: Vec<_> = given
            .into_iter()
            .filter(|by| self.query.by.contains(by) && head.as_ref().is_none_or(|head| head.by != *by))
            .collect();
        self.order_groups(head.as_ref(), &within)?;
        self.share(head.as_ref(), is_a_membership, &part);
        self.cues_of_totals(&wanted, is_a_membership);
        Some(())
    }

    fn has_a_ranking(&self) -> bool {
        self.is_ranked() || self.ledger.has(&[Role::Sort])
    }

    /// A ranking with no noun is of one row if a question word asks for it.
    fn number_of_the_ranking(&self) -> Count {
        if self.ledger.any(|phrase| matches!(phrase, Phrase::Limit(_))) { Count::Many } else { Count::Either }
    }

    /// Whether anything asks for a figure. A bare noun asks for its records.
    fn asks_for_figures(&self, wanted: &Wanted, head: Option<&Head>) -> bool {
        let (subject, said, ledger) = (self.subject, &self.said, &self.ledger);
        let works_out =
            [Role::Average, Role::Median, Role::Share, Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall];
        let is_asked = !wanted.is_empty()
            || head.is_some()
            || !self.query.by.is_empty()
            || ledger.has(&works_out)
            || ledger.has(&[Role::YearOnYear, Role::Compare, Role::Trend, Role::Running, Role::Faring, Role::Contents])
            || ledger.any(|phrase| matches!(phrase, Phrase::Baseline(_)))
            || ledger.all().iter().filter(|item| item.phrase.period().is_some()).count() > 1
            || self.ranks_by_time()
                && (ledger.has(&[Role::When])
                    || ledger.open().iter().filter_map(|item| item.phrase.rank()).count() > 1)
            || subject.totalled
            || said.own.is_none() && said.verb.is_some() && subject.value.is_some();
        // "Me" among employees is one record, of which there is nothing to add up.
        let is_of_one_record = self.names(&subject.key) && subject.value.is_none() && wanted.named.is_empty();
        is_asked && !is_of_one_record
    }

    /// "Pelanggan yang order ada berapa" counts its noun, and "the most customers" ranks by their number.
    fn counted(&mut self, wanted: &mut Wanted<'k>, head: Option<Head<'k>>) -> Option<Head<'k>> {
        let picks = self.picks_groups();
        match (wanted.counted, head) {
            (Some(field), head)
                if head.as_ref().is_none_or(|head| head.field != Some(field))
                    && (self.has_a_ranking() || head.is_some() && picks) =>
            {
                let quantity = self.subject.quantity.clone().filter(|_| field.goods && !field.tree);
                wanted.named.insert(0, (quantity.unwrap_or_else(|| Measure::Distinct(field.origin.id.clone())), 0));
                (wanted.counted, wanted.asks) = (None, Vec::new());
                head
            }
            (None, Some(head))
                if matches!(wanted.asks[..], [Ask::Any | Ask::HowMany])
                    && wanted.of_own.is_none()
                    && !head.is_asked
                    && !self.has_a_ranking()
                    && (wanted.named.is_empty() || picks)
                    && self.ledger.all().first().and_then(|first| first.phrase.noun()).is_some() =>
            {
                wanted.counted = head.field;
                Some(head)
            }
            (Some(field), None) => {
                let by = Grouping::Field(field.origin.id.clone());
                self.query.by.push(by.clone());
                Some(Head { by, field: Some(field), number: Count::Many, is_asked: false })
            }
            (_, head) => head,
        }
    }

    /// The subject's own records as groups: "the share of the ten largest orders", "deals above the average".
    fn own_head(&mut self, wanted: &mut Wanted<'k>) -> Option<Head<'k>> {
        let own = self.said.own.filter(|_| self.query.by.is_empty() || self.is_of_each_record(wanted))?;
        let is_against_the_mean = |phrase: &Phrase| {
            phrase.bound().is_some_and(|bound| bound.tests.iter().any(|(_, own)| matches!(own, Operand::Mean(_))))
        };
        let is_worked_out = wanted.named.iter().any(|(measure, _)| matches!(measure, Measure::Arithmetic(..)))
            && self.is_of_each_record(wanted);
        let is_one = self.ledger.any(is_against_the_mean)
            || own.function == Function::Ranked && self.ledger.has(&[Role::Share])
            || is_worked_out && !self.ledger.has(&[Role::Average]);
        let field = self.k.fields.get(&self.subject.key).filter(|_| is_one)?;
        let by = Grouping::Field(field.origin.id.clone());
        wanted.counted = matches!(wanted.of_own, Some(Ask::HowMany | Ask::Any | Ask::Total)).then_some(field);
        self.query.by.extend(Some(by.clone()).filter(|by| !self.query.by.contains(by)));
        Some(Head { by, field: Some(field), number: own.number, is_asked: own.function == Function::Asked })
    }

    /// Several names stand side by side, unless their total is asked for, or who has had all of them.
    fn several_names(&mut self, wanted: &Wanted, members: Option<&Head<'k>>) -> Option<()> {
        let k = self.k;
        let Some((field, joint)) = self.said.several else { return Some(()) };
        let id = &field.origin.id;
        let compares = self.ledger.spend_cues(&[Role::Compare, Role::Difference]) || joint == Some(Role::Compare);
        let member = members.and_then(|head| head.field).filter(|member| *member != field);
        // A customer has one city, and many products.
        let has_many = |member: &&Field| k.subject_keyed_by(&member.origin.id).is_none_or(|own| !k.has_field(own, id));
        if let Some(member) = member.filter(has_many).filter(|_| matches!(joint, Some(Role::And | Role::Both))) {
            for condition in self.each_name()? {
                self.said.all_of.push((member, condition));
            }
            self.said.names_goods = false;
        } else if joint == Some(Role::Both) && k.is_line_field(self.subject, id) && wanted.named.is_empty() {
            let each = self.each_name()?;
            self.query.conditions.extend(each);
        } else if compares || self.query.by.is_empty() && !wanted.has(&[Ask::Total]) && !self.ledger.has(&[Role::Share])
        {
            let by = Grouping::Field(id.clone());
            self.query.by.extend(Some(by).filter(|by| !self.query.by.contains(by)));
        }
        Some(())
    }

    /// "How many invoices are receivable?" counts the records behind the term. A term itself needs no such filter.
    fn records_of_terms(&mut self, wanted: &Wanted) {
        let listed = wanted.terms.iter().filter_map(|term| term.listed_as.clone()).map(Condition::Is);
        let is_a_balance = wanted.terms.iter().any(|term| term.balance);
        if wanted.of_own == Some(Ask::HowMany) {
            self.query.conditions.extend(listed);
        } else if let ([_], Some(listed)) = (&self.query.measures[..], listed.into_iter().next()) {
            self.query.conditions.retain(|own| *own != listed);
        }
        // "What is owed on last year's invoices" is not what was owed last year.
        let is_dated = self.query.when.is_some() || self.ledger.any(|phrase| phrase.period().is_some());
        if self.said.own.is_some() && is_a_balance && is_dated && self.query.named_date(self.k).is_none() {
            self.query.on.clone_from(&self.subject.date);
        }
    }

    /// Trends, and groupings by time.
    pub(super) fn over_time(&mut self, wanted: &Wanted) -> Option<()> {
        let (k, calendar) = (self.k, self.context.calendar);
        let is_dated = self.query.date_field(k, self.subject).is_some();
        let flows = is_dated && self.query.measures.first().is_some_and(|first| !self.is_a_balance(first));
        // "How are sales doing?" is answered by neither their total of all time nor a list.
        if self.query.measures.first().is_some_and(|first| first.term().is_some())
            && self.ledger.spend_cues(&[Role::Faring])
        {
            let is_by_long_units =
                self.query.by.iter().any(|by| matches!(by, Grouping::Time(_, Unit::Quarter | Unit::Half | Unit::Year)));
            if flows && self.query.when.is_none() && !is_by_long_units {
                self.query.when = Some(Period::Rolling(Unit::Month, -MONTHS_OF_A_TREND));
                self.query.by.extend(self.query.by.is_empty().then_some(Grouping::Time(None, Unit::Month)));
            }
        }
        let is_by_time = |query: &Query| query.by.iter().any(Grouping::is_of_the_period);
        if self.ledger.has(&[Role::Trend, Role::Running]) && !is_by_time(&self.query) {
            let months = self.query.when.as_ref().and_then(|when| calendar.count(Unit::Month, when.dates(calendar)?));
            self.query.by.insert(
                0,
                Grouping::Time(None, if months.is_some_and(|months| months <= 1.1) { Unit::Day } else { Unit::Month }),
            );
        }
        self.ledger.spend_cues(&[Role::Trend]);
        // Whole months, where "the last 6 months" are shown month by month.
        if let Some(Period::Rolling(unit, count @ ..-1)) = self.query.when
            && unit != Unit::Day
            && self.query.by.contains(&Grouping::Time(None, unit))
        {
            self.query.when = Some(Period::between(Period::Relative(unit, count + 1), Period::Relative(unit, 0)));
        }
        let has_no_past =
            wanted.terms.iter().any(|term| term.balance && !term.has_a_past()) && self.query.named_date(k).is_none();
        (!is_by_time(&self.query) || (is_dated || self.has_a_past()) && !has_no_past).then_some(())
    }

    /// A question that asks only who did something. A breakdown of the matching records would only seem to say who did
    /// it in both periods, or every month.
    fn membership(&mut self, head: &Head) -> Option<()> {
        let (calendar, Query { of, conditions, when, on, .. }) = (self.context.calendar, self.query.clone());
        for (member, condition) in std::mem::take(&mut self.said.all_of) {
            let conditions = [conditions.clone(), vec![condition]].concat();
            let those = Query { conditions, when: when.clone(), on: on.clone(), ..Query::of(&of) };
            self.query.conditions.push(Condition::within(&member.origin.id, those));
        }
        if self.said.verb.is_none() || head.field.is_none() {
            return Some(());
        }
        let changes = self.ledger.has(&[Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall]);
        match self.query.by[..] {
            _ if self.query.versus.is_some() && !changes => None,
            [Grouping::Time(None, unit), _] if !self.picks_groups() => {
                let dates = when?.dates(calendar).filter(|dates| dates.to < Some(calendar.today))?;
                let units = calendar.count(unit, dates).filter(|units| units.fract() == 0.0)?;
                self.query.by.remove(0);
                self.query.having.push(Threshold::new(Measure::Distinct(unit.to_string()), Comparison::Exactly, units));
                Some(())
            }
            _ => Some(()),
        }
    }

    /// "When did they last order?", "each customer's first and last order".
    fn first_and_last(&mut self, wanted: &Wanted, head: Option<&Head>) -> Option<()> {
        let date = self.ledger.find(|phrase| phrase.noun().filter(|noun| noun.is_a_date()));
        let asks_when = self.ledger.has(&[Role::When]) || date.is_some();
        let ranks = self
            .ledger
            .open()
            .into_iter()
            .filter(|item| item.phrase.rank().is_some_and(|rank| rank.kind == RankKind::Time));
        let ranks: Vec<_> = ranks.collect();
        if ranks.is_empty() || !(asks_when || ranks.len() > 1 || !self.query.by.is_empty() && head.is_none()) {
            return Some(());
        }
        let field = match date {
            Some((_, noun)) => self.field_of(noun)?.origin.id.clone(),
            None => self.query.date_field(self.k, self.subject)?.to_owned(),
        };
        let has_a_figure = self.ledger.has_an_and() && !wanted.is_empty();
        if !has_a_figure && wanted.named.len() + wanted.asks.len() > usize::from(self.said.own.is_none()) {
            return None;
        }
        self.query.measures.retain(|_| has_a_figure);
        for item in ranks.into_iter().chain(date.map(|(item, _)| item)) {
            let extreme = item.phrase.rank().map(|rank| if rank.descending { Measure::Max } else { Measure::Min });
            self.query.measures.extend(extreme.map(|of| of(field.clone())));
            self.ledger.spend(item);
        }
        self.ledger.spend_cues(&[Role::When]);
        Some(())
    }

    /// How many values of the field there are: those with a record, or those whose group is kept.
    fn count(&mut self, field: &Field, wanted: &Wanted) -> Option<()> {
        let by = Grouping::Field(field.origin.id.clone());
        if self.ledger.has(&[Role::Average, Role::Median])
            || self.query.versus.is_some() && !self.query.having.is_empty()
        {
            return None;
        }
        if !self.query.having.is_empty() || wanted.terms.iter().any(|term| !term.conditions.is_empty() || term.balance)
        {
            self.query.count_groups = true;
            return (self.query.by == [by]).then_some(());
        }
        self.query.by.retain(|own| *own != by);
        // "How many products did we sell" may be kinds or units, so it gets both.
        let quantity = self.subject.quantity.clone().filter(|_| field.goods && !field.tree);
        let others = std::mem::take(&mut self.query.measures)
            .into_iter()
            .filter(|_| self.ledger.has_an_and() && (!wanted.named.is_empty() || wanted.asks.len() > 1));
        self.query.measures =
            [Measure::Distinct(field.origin.id.clone())].into_iter().chain(quantity).chain(others).collect();
        Some(())
    }

    fn cues_of_totals(&mut self, wanted: &Wanted, is_a_membership: bool) {
        self.ledger.spend_cues(&[Role::Which, Role::Every]);
        if self.said.filters.is_empty() || !self.ledger.has(&[Role::Every]) {
            self.ledger.spend_cues(&[Role::Whether]);
        }
        if !self.query.by.is_empty() || !wanted.terms.is_empty() || self.query.versus.is_some() {
            self.ledger.spend_cues(&[Role::List]);
        }
        if let [a, b] = &self.query.measures[..]
            && wanted.named.len() == 2
            && self.query.versus.is_none()
            && self.ledger.spend_cues(&[Role::Difference])
        {
            self.query.measures.push(a.clone().with(Operator::Subtract, b.clone()));
        }
        if !self.query.by.is_empty() || self.query.measures.len() > 1 {
            self.ledger.spend_cues(&[Role::Compare]);
        }
        // "Who ordered again?" and "who only bought tea?" are about all of each one's records.
        let is_a_deed = self.said.verb.is_some() && wanted.terms.is_empty();
        if !is_a_deed || !self.said.filters.is_empty() || !is_a_membership && self.query.by.is_empty() {
            self.ledger.spend_cues(&[Role::Still]);
        }
        let opens = self.ledger.all().first().is_some_and(|first| first.is(Role::Only));
        let counts_holders = self.said.names_goods && self.said.own.is_some();
        if opens || !(is_a_membership && (is_a_deed || !self.said.filters.is_empty()) || counts_holders) {
            self.ledger.spend_cues(&[Role::Only]);
        }
    }
}
