//! The periods of a question: which date they apply to, what they are compared with, and which figure they are of.

use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::{Kind, MeasureCard, Role};
use crate::language::grammar::{Function, Key, Phrase, RankKind, Spread};
use crate::language::spoken::{Settler, Spoken};
use crate::query::{Definition, Grouping, Measure, Period, Unit};

const CHANGES: [Role; 5] = [Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall, Role::YearOnYear];

impl<'c, 'k> Frame<'c, 'k> {
    /// `places` are those of the phrases that the Query's measures came from.
    pub(super) fn time(&mut self, places: &[usize]) -> Option<()> {
        self.date_field();
        self.own_periods(places);
        let is_one_step = |unit: &Unit| self.query.by.contains(&Grouping::Time(None, *unit));
        let step = self.ledger.find(|phrase| {
            matches!(phrase, Phrase::Baseline(Spoken::Previous(Some(unit))) if is_one_step(unit)).then_some(())
        });
        if let Some((item, ())) = step {
            self.said.is_stepwise = true;
            self.ledger.spend(item);
        }
        let periods: Vec<_> = self.ledger.open().into_iter().filter(|item| spoken(item).is_some()).collect();
        if let Some((when, versus)) = self.settle(&periods).filter(|(when, _)| self.may_be_of(when)) {
            (self.query.when, self.query.versus) = (Some(when), versus);
            periods.into_iter().for_each(|item| self.ledger.spend(item));
        }
        let ranks = self.is_ranked() || self.ledger.has(&[Role::When]);
        if self.query.when.is_none() && !ranks {
            self.query.when = self.said.filters.iter().find_map(|filter| filter.when.clone());
        }
        self.tense();
        // "New employees" says nothing without a period.
        let is_dated =
            self.query.when.is_some()
                || self.query.by.iter().any(Grouping::is_of_the_period)
                || self.ledger.all().iter().any(|item| {
                    item.is(Role::When) || item.phrase.rank().is_some_and(|rank| rank.kind == RankKind::Time)
                });
        let needs_one = self.said.filters.iter().any(|filter| filter.date.is_some() && filter.conditions.is_empty());
        (is_dated || !needs_one).then_some(())
    }

    /// The date that the period applies to: "due next week", "by invoice date".
    fn date_field(&mut self) {
        for item in self.ledger.open() {
            let (noun, is_a_key) = match item.phrase {
                Phrase::Noun(noun) if noun.function == Function::Bare => (noun, false),
                Phrase::Key(Key::Noun(noun), Spread::By) => (noun, true),
                _ => continue,
            };
            let is_by_time = |own: &Item| matches!(own.phrase, Phrase::Key(Key::Fixed(by), _) if by.is_of_the_period());
            let dates = |own: &Item| match is_a_key {
                true => is_by_time(own) || own.phrase.period().is_some() && !self.ledger.has(&[Role::Sort]),
                false => {
                    own.phrase.period().is_some()
                        && own.nth + 1 >= item.nth
                        && self.ledger.joint(item.nth, own.nth) == Joint::None
                        && item.joint == Joint::None
                }
            };
            if noun.is_a_date()
                && self.ledger.all().iter().any(dates)
                && let Some(field) = self.field_of(noun).filter(|field| field.kind == Kind::Date)
            {
                self.query.on = Some(field.origin.id.clone());
                return self.ledger.spend(item);
            }
        }
    }

    fn settler<'s>(&'s self, current: Option<&'s Period>) -> Settler<'s> {
        Settler { calendar: self.context.calendar, ahead: self.date().is_some_and(|ahead| ahead), current }
    }

    /// Whether the date that a period applies to may lie ahead. `None` if there is no such date.
    fn date(&self) -> Option<bool> {
        Some(self.k.fields.get(self.query.date_field(self.k, self.subject)?)?.ahead)
    }

    /// In "revenue last year and receivables now", a figure has the period that stands with it.
    fn own_periods(&mut self, places: &[usize]) {
        let periods: Vec<_> = self.ledger.open().into_iter().filter(|item| item.phrase.period().is_some()).collect();
        let owner = |period: &Item| {
            let is_parted = |item: &Item| item.joint != Joint::None || item.is(Role::Compare);
            let stands_with = |place: &usize| {
                let (first, last) = (period.nth.min(*place), period.nth.max(*place));
                !self.ledger.all().iter().any(|item| item.nth > first && item.nth <= last && is_parted(item))
            };
            places.iter().position(stands_with)
        };
        let Some(owners) = periods.iter().map(owner).collect::<Option<Vec<_>>>() else { return };
        let is_a_balance = |nth: usize| self.query.measures.get(nth).is_some_and(|own| self.is_a_balance(own));
        let is_apart = match owners[..] {
            [one] => !is_a_balance(one) && (0..places.len()).any(is_a_balance),
            _ => owners.len() == places.len() && owners.is_sorted_by(|a, b| a < b),
        };
        if !is_apart || self.query.by.iter().any(Grouping::is_of_the_period) {
            return;
        }
        for (item, nth) in periods.into_iter().zip(owners) {
            let when = item.phrase.period().and_then(|spoken| self.settler(None).settle(spoken));
            if let Some((when, measure)) = when.zip(self.query.measures.get_mut(nth)) {
                let name = format!("figure{}", nth + 1);
                let measure = std::mem::replace(measure, Measure::Term(name.clone()));
                self.query.definitions.insert(name, Definition { measure, when: Some(when), ..Definition::default() });
                self.ledger.spend(item);
            }
        }
    }

    /// The period and the one that it is compared with. It spends the words that compare.
    fn settle(&mut self, periods: &[Item]) -> Option<(Period, Option<Period>)> {
        let (calendar, current) = (self.context.calendar, self.query.when.clone());
        let settler = self.settler(current.as_ref());
        let (is_a_list, changes) = (self.query.is_list(), self.ledger.has(&CHANGES) && !self.has_a_growth_column());
        let compares = self.ledger.has(&[Role::Compare, Role::Difference])
            && self.said.several.is_none()
            && self.query.measures.len() < 3;
        let said: Vec<_> = periods.iter().filter_map(spoken).collect();
        let pair = match (periods, &said[..]) {
            ([], _) if !changes => return None,
            ([Item { phrase: Phrase::AsOf(day), .. }], _) => {
                let report = |own: &Measure| self.k.measures.get(own.term()?)?.report.as_ref();
                let (mut measures, closes) =
                    (self.query.measures.iter(), |own| report(own).is_some_and(|report| report.closes));
                return (!is_a_list && measures.all(|own| self.is_a_balance(own) || closes(own)))
                    .then_some((settler.settle(day)?, None));
            }
            ([Item { phrase: Phrase::Baseline(baseline), .. }], _) => {
                let baseline = settler.settle(baseline)?;
                let present =
                    if let Period::Relative(unit, -1) = baseline { Some(Period::Relative(unit, 0)) } else { None };
                settler.later_first(current.clone().filter(|current| *current != baseline).or(present)?, baseline)?
            }
            (_, [Spoken::Range(a, b)]) if changes || compares && self.query.by.is_empty() => settler.pair(a, b)?,
            (_, [one]) if !changes => return Some((settler.settle(one)?, None)),
            (_, [] | [_]) => {
                let when = said.first().map_or(current.clone(), |one| settler.settle(one))?;
                let yearly = self.ledger.has(&[Role::YearOnYear]);
                let before = if yearly { when.shifted(Unit::Year, -1, calendar) } else { when.previous(calendar) };
                (when, before?)
            }
            ([_, second], [a, b])
                if compares
                    || changes
                    || second.joint == Joint::And
                    || matches!(second.phrase, Phrase::Baseline(_)) =>
            {
                settler.pair(a, b)?
            }
            _ if changes => return None,
            _ => {
                let (range, unit) = Spoken::in_a_row(&said)?;
                let range = settler.settle(&range)?;
                if !is_a_list && !self.is_ranked() {
                    self.query.by.push(Grouping::Time(None, unit));
                }
                self.ledger.spend_cues(&[Role::Compare]);
                return Some((range, None));
            }
        };
        if is_a_list {
            return None;
        }
        self.ledger.spend_cues(&[Role::Compare, Role::Difference, Role::YearOnYear]);
        Some((pair.0, Some(pair.1)))
    }

    /// Growth by a unit of time is of each unit over the one before, unless a second period is given.
    pub(super) fn has_a_growth_column(&self) -> bool {
        let periods = self.ledger.all().iter().filter(|item| item.phrase.period().is_some());
        let has_a_baseline = self.ledger.any(|phrase| matches!(phrase, Phrase::Baseline(_)));
        self.query.by.iter().any(|by| matches!(by, Grouping::Time(None, _))) && periods.count() < 2 && !has_a_baseline
    }

    /// Whether the records can tell anything about that period.
    fn may_be_of(&self, when: &Period) -> bool {
        let calendar = self.context.calendar;
        // What has not happened yet is a forecast, and not a zero.
        let is_to_come = when.dates(calendar).is_some_and(|dates| dates.from > Some(calendar.today));
        match self.date() {
            Some(ahead) => ahead || !is_to_come,
            // "Who is working today" is not answered by who is employed.
            None if self.said.verb.is_some() => false,
            None => [Period::All, Period::TODAY].contains(when) || self.has_a_past() && !is_to_come,
        }
    }

    /// Whether all the measures are balances that can be given for a past day.
    pub(super) fn has_a_past(&self) -> bool {
        let mut terms = self.query.measures.iter().map(|measure| self.k.measures.get(measure.term()?));
        !self.query.is_list() && terms.all(|term| term.is_some_and(MeasureCard::has_a_past))
    }

    pub(super) fn is_a_balance(&self, measure: &Measure) -> bool {
        measure.term().and_then(|id| self.k.measures.get(id)).is_some_and(|term| term.balance)
    }

    /// "Now" has no slot beside a balance of the past, nor "will" where nothing lies ahead.
    fn tense(&mut self) {
        let calendar = self.context.calendar;
        let end = self.query.when.as_ref().and_then(|when| when.dates(calendar)?.to);
        let has_a_past_balance = end.is_some_and(|end| end < calendar.today)
            && self.query.named_date(self.k).is_none()
            && self.query.measures.iter().any(|measure| self.is_a_balance(measure));
        // "Who is checked in now" is not who ever was.
        let is_of_any_time = self.said.verb.is_some()
            && self.said.filters.is_empty()
            && self.query.when.is_none()
            && self.date().is_some();
        if !has_a_past_balance
            && (!is_of_any_time
                || self.has_a_term()
                || self.ledger.all().first().is_some_and(|first| first.is(Role::Now)))
        {
            self.ledger.spend_cues(&[Role::Now]);
        }
        if self.date() == Some(true) {
            self.ledger.spend_cues(&[Role::Will]);
        }
    }
}

fn spoken<'c>(item: &Item<'c, '_>) -> Option<&'c Spoken> {
    match item.phrase {
        Phrase::Baseline(spoken) | Phrase::AsOf(spoken) => Some(spoken),
        other => other.period(),
    }
}
