//! Figures that look beyond their own group: shares, growth and running totals.

use super::Frame;
use super::groups::Head;
use crate::knowledge::Role;
use crate::query::{
    Bound, Comparison, Condition, Definition, Earlier, Grouping, Measure, Query, Threshold, Unit, Window,
};

impl<'k> Frame<'_, 'k> {
    /// The conditions whose share is asked for. Those within "what share of …" say what it is a share of.
    pub(super) fn part(&self) -> Vec<usize> {
        let Some((share, _)) = self.ledger.find(|phrase| phrase.cue().filter(|cue| *cue == Role::Share)) else {
            return Vec::new();
        };
        let conditions = self.said.conditions.iter().enumerate();
        let (inside, outside): (Vec<_>, Vec<_>) = conditions.partition(|(_, at)| (share.from..share.to).contains(at));
        (if outside.is_empty() { inside } else { outside }).into_iter().map(|(nth, _)| nth).collect()
    }

    /// The share of each group, of the leading groups together, or of what meets a condition.
    ///
    /// `is_a_membership`: "what share of customers ordered" does not say which customers it is a share of.
    pub(super) fn share(&mut self, head: Option<&Head>, is_a_membership: bool, part: &[usize]) {
        let is_of_each = self.ledger.any(|phrase| matches!(phrase.cue(), Some(Role::ShareOfEach | Role::InPercent)));
        let is_unclear = is_a_membership || self.query.measures.len() > 2 || self.query.versus.is_some();
        if !is_of_each && !self.ledger.has(&[Role::Share]) || is_unclear {
            return;
        }
        let query = &mut self.query;
        query.measures.truncate(1);
        match (&query.by[..], head.and_then(|head| head.by.field())) {
            ([_], Some(field))
                if !is_of_each && (query.limit.is_some_and(|limit| limit > 1) || !query.having.is_empty()) =>
            {
                let Query { measures, conditions, when, on, company, .. } = query.clone();
                let whole = Query { measures, conditions, when, on, company, ..Query::of(&query.of) };
                let leading = std::mem::replace(query, whole);
                query.part = vec![Condition::within(field, leading)];
            }
            // "The share of overdue invoices by team" may be of each team's invoices, or of all that are overdue.
            ([_, ..], _) if query.conditions.iter().any(|own| matches!(own, Condition::Is(_))) && !is_of_each => return,
            ([_, ..], _) => query.share = true,
            ([], _)
                if let [nth] = part[..]
                    && let Some(nth) = (query.conditions.len() + nth).checked_sub(self.said.conditions.len()) =>
            {
                query.part = vec![query.conditions.remove(nth)];
            }
            ([], _) => return,
        }
        self.ledger.spend_cues(&[Role::Share, Role::ShareOfEach, Role::InPercent]);
    }

    /// `picks` says that the question asks which groups rose or fell.
    pub(super) fn growth(&mut self, picks: bool) {
        let Some(first) = self.query.measures.first().cloned() else { return };
        let way = [(Role::Rise, Comparison::Above), (Role::Fall, Comparison::Below)]
            .into_iter()
            .find(|(role, _)| self.ledger.has(&[*role]));
        let way = way.map(|(_, is)| is).filter(|_| picks && !self.is_ranked());
        let cues = [Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall, Role::YearOnYear];
        let earlier = if let Some(versus) = self.query.versus.clone() {
            self.query.measures.truncate(if self.ledger.has_an_and() { usize::MAX } else { 1 });
            if way.is_some() {
                let definition = Definition { measure: first.clone(), when: Some(versus), ..Definition::default() };
                self.query.definitions.insert(EARLIER.to_owned(), definition);
            }
            Measure::Term(EARLIER.to_owned())
        } else if (self.ledger.has(&cues) || self.said.is_stepwise) && self.has_a_growth_column() {
            let back = self.ledger.has(&[Role::YearOnYear]).then_some(Unit::Year);
            let growth = Measure::Earlier(Earlier::Growth, Box::new(first.clone()), back);
            let is_ranked = self.is_ranked();
            if is_ranked && !self.ledger.has(&[Role::GrowthRate, Role::InPercent]) {
                return;
            }
            self.query.measures = if is_ranked { vec![growth, first.clone()] } else { vec![first.clone(), growth] };
            Measure::Earlier(Earlier::Previous, Box::new(first.clone()), back)
        } else {
            return;
        };
        self.query.having.extend(way.map(|is| Threshold { measure: first, bound: Bound::Compare(is, earlier) }));
        self.ledger.spend_cues(&cues);
        self.ledger.spend_cues(&[Role::InPercent]);
    }

    pub(super) fn running_total(&mut self) {
        let is_by_time = self.query.by.iter().any(|by| matches!(by, Grouping::Time(..)));
        if let [only] = &self.query.measures[..]
            && is_by_time
            && !self.is_a_balance(only)
            && self.ledger.spend_cues(&[Role::Running])
        {
            self.query.measures.push(Measure::Window(Window::Running, Box::new(only.clone()), Vec::new()));
        }
    }
}

/// The name of the leading measure in the period that it is compared with.
const EARLIER: &str = "earlier";
