//! Questions whose answer is a figure, a breakdown or a ranking.

use crate::knowledge::Role;
use crate::language::lexicon::Count;
use crate::language::parts::{Criterion, Noun, Parts, RankKind, Scene};
use crate::query::{Condition, Grouping, Measure, Query, Test, Threshold, Unit};

impl<'k> Scene<'k> {
    pub(super) fn totals(&self, parts: &mut Parts<'k>, query: &mut Query) -> Option<()> {
        // "Me" among employees is one record, of which there is nothing to add up.
        (!parts.has(Role::Me) || !parts.names(&self.subject.key) || !parts.terms.is_empty()).then_some(())?;
        let (amounts, others): (Vec<Noun>, Vec<Noun>) =
            parts.nouns.iter().partition(|noun| noun.field.kind.is_numeric() && !noun.is_groupable());
        query.by = parts.groupings.iter().map(|(grouping, _)| grouping.clone()).collect();
        let given = query.by.len();
        let (focus, counted) = self.focus(parts, &others, query)?;
        let grouped_by_focus = query.by.len() > given;
        if let Some(field) = parts.several.filter(|_| query.by.is_empty() || parts.has(Role::Compare)) {
            let together = parts.has(Role::Total) && !parts.has(Role::Compare);
            query.by.extend((!together && !parts.has(Role::Share)).then(|| Grouping::Field(field.origin.id.clone())));
        }
        if focus.or(counted).is_some_and(|noun| self.needs_each_history(parts, noun, query)) {
            return None;
        }
        if query.by.is_empty() && counted.is_none() {
            query.by.extend(self.implied_grouping(parts, query));
        }
        if parts.own.is_some()
            && query.when.is_some()
            && parts.terms.iter().any(|term| term.balance)
            && query.named_date(self.knowledge).is_none()
        {
            query.on.clone_from(&self.subject.date);
        }
        query.conditions.extend(
            parts
                .terms
                .iter()
                .filter(|_| parts.own.is_some_and(|own| own.after == Some(Role::HowMany)))
                .filter_map(|term| term.listed_as.clone())
                .map(Condition::Is),
        );

        query.measures = self.measures(parts, &amounts, &query.by)?;
        if parts.has(Role::Average) {
            self.average(parts, &amounts, query)?;
        }
        if let Some(noun) = counted {
            return self.count_distinct(parts, noun, query);
        }
        self.thresholds(parts, query)?;
        if parts.has(Role::Share) {
            self.share(parts, query)?;
        }
        if query.versus.is_some() {
            query.measures.truncate(if parts.has(Role::And) { 2 } else { 1 });
        }
        // The top of each group would need a ranking within groups.
        (parts.rank.is_none() || !grouped_by_focus || given == 0 || parts.has(Role::Average) && query.by.len() == 1)
            .then_some(())?;
        (parts.rank.is_none()
            || grouped_by_focus
            || given == 0
            || parts.own.is_none()
            || parts.has(Role::Sort)
            || parts.rank.is_some_and(|rank| rank.kind == RankKind::Number))
        .then_some(())?;
        let count = focus.map(|noun| noun.count).or((grouped_by_focus).then_some(if parts.limit.is_some() {
            Count::Many
        } else {
            Count::One
        }));
        self.order_totals(parts, count.or((given == 0).then_some(Count::Either)), query)
    }

    /// Whether the question picks customers, say, by something about all of each one's records, which
    /// a breakdown of the matching records would only seem to answer.
    fn needs_each_history(&self, parts: &Parts, noun: Noun, query: &Query) -> bool {
        let (did, unranked) = (parts.verb.is_some() && parts.terms.is_empty(), parts.rank.is_none());
        let of_lines = parts.several.is_some_and(|field| self.knowledge.is_line_field(self.subject, &field.origin.id));
        let both = parts.has(Role::Between) && (of_lines || (did && query.versus.is_some()));
        let only = parts.has(Role::Only) && (did || !parts.filters.is_empty()) && !parts.continues;
        let again = parts.has(Role::Still) && did && parts.filters.is_empty();
        let every_month =
            did && !parts.asks_figure() && parts.groupings.iter().any(|(by, _)| matches!(by, Grouping::Time(..)));
        let share_of_all = noun.after == Some(Role::Share) && parts.terms.is_empty();
        (unranked && (both || only || every_month)) || again || share_of_all
    }

    /// Sorts the free nouns into the one that the answer is about, or the one that is counted.
    fn focus(
        &self,
        parts: &mut Parts<'k>,
        nouns: &[Noun<'k>],
        query: &mut Query,
    ) -> Option<(Option<Noun<'k>>, Option<Noun<'k>>)> {
        let picks =
            parts.rank.is_some() || parts.thresholds.iter().any(|bound| !matches!(bound.on, Criterion::RecordValue));
        let (mut focus, mut counted) = (None, None);
        for noun in nouns {
            noun.is_groupable().then_some(())?;
            let cued = matches!(noun.after, Some(Role::HowMany | Role::Figure | Role::Total))
                && (!noun.describes || parts.terms.is_empty());
            let cued_late = noun.at == 0
                && parts.has_any(&[Role::Figure, Role::HowMany])
                && !parts.has_any(&[Role::HowMuch, Role::Total, Role::Quantity, Role::Which])
                && parts.units.is_empty()
                && (parts.terms.is_empty() || picks);
            let ranked = matches!(noun.after, Some(Role::Most | Role::Fewest)) && focus.is_some();
            let just_a_word =
                noun.describes || parts.asks_figure() || matches!(noun.after, Some(Role::To | Role::From));
            let general = noun.field.goods || self.subject.party.as_deref() == Some(noun.id());
            if (cued || cued_late)
                && parts.rank.is_none()
                && counted.is_none()
                && !noun.asked
                && !parts.has(Role::Share)
            {
                counted = Some(*noun);
            } else if ranked {
                parts.inherited.measure = (!noun.field.goods).then(|| Measure::Distinct(noun.id().to_owned()));
                parts.cues.extend(noun.field.goods.then_some(Role::Quantity));
            } else if just_a_word
                && general
                && !noun.asked
                && (focus.is_some()
                    || !query.by.is_empty()
                    || !(picks
                        || parts.has_any(&[Role::Which, Role::List])
                        || (noun.at == 0 && parts.terms.is_empty())))
            {
                parts.names_goods |= noun.field.goods;
            } else if !query.by.contains(&noun.grouping()) {
                // A second noun is grouped by too, as in "top customers and their cities".
                (focus.is_none() || parts.has(Role::And)).then_some(())?;
                // In a question for a figure, a noun in passing is no request for a breakdown.
                let in_passing = parts.asks_figure() && !picks && !noun.describes && !noun.asked && noun.at > 0;
                (!in_passing
                    || parts.has_any(&[Role::Which, Role::And, Role::Share, Role::Every, Role::Compare, Role::Sort]))
                .then_some(())?;
                focus = focus.or(Some(*noun));
                query.by.push(noun.grouping());
            }
        }
        // "Which month…", "the best day": a unit that is no measure of the subject is a grouping.
        let asks_which = picks || parts.has(Role::Which);
        if let Some(at) = parts.units.iter().position(|unit| {
            asks_which
                && focus.is_none()
                && *unit != Unit::Hour
                && (!self.subject.units.contains_key(unit) || parts.units.len() > 1)
        }) {
            query.by.push(Grouping::Time(None, parts.units.remove(at)));
        }
        query.by.extend((parts.has(Role::Weekday)).then_some(Grouping::WEEKDAY));
        Some((focus, counted))
    }

    /// The grouping that a question needs and does not name.
    fn implied_grouping(&self, parts: &Parts, query: &Query) -> Option<Grouping> {
        let field = |id: &String| (!parts.names(id)).then(|| Grouping::Field(id.clone()));
        if parts.has(Role::Trend) {
            let short = query
                .when
                .as_ref()
                .and_then(|when| self.calendar.count(Unit::Month, when.dates(self.calendar)?))
                .is_some_and(|months| months <= 1.1);
            return Some(Grouping::Time(None, if short { Unit::Day } else { Unit::Month }));
        }
        let whole = parts.has_any(&[Role::Total, Role::Average, Role::Share])
            && parts.rank.is_none()
            && parts.thresholds.is_empty();
        if let Some(by) = parts.terms.iter().find_map(|term| term.by.as_ref()).filter(|_| !whole) {
            return field(by).filter(|_| !parts.has(Role::Me));
        }
        if parts.terms.iter().any(|term| term.balance) && (parts.rank.is_some() || parts.has(Role::List)) {
            return field(self.subject.party.as_ref()?);
        }
        let what = parts.has(Role::Contents)
            || (parts.verb.is_some()
                && parts.terms.is_empty()
                && parts.own.is_none()
                && parts.has(Role::Which)
                && !parts.asks_figure());
        field(&self.goods().filter(|_| what)?.origin.id)
    }

    fn count_distinct(&self, parts: &Parts, noun: Noun, query: &mut Query) -> Option<()> {
        let narrows = parts.terms.iter().any(|term| !term.conditions.is_empty())
            || parts.thresholds.iter().any(|bound| !matches!(bound.on, Criterion::RecordValue));
        (parts.limit.is_none() && !parts.has(Role::Average)).then_some(())?;
        if narrows {
            query.by.is_empty().then_some(())?;
            (query.by, query.count_groups) = (vec![noun.grouping()], true);
        } else {
            // "How many products did we sell" may be kinds or units, so it gets both.
            let quantity = self.subject.quantity.clone().filter(|_| noun.field.goods && !noun.field.tree);
            query.measures = std::iter::once(Measure::Distinct(noun.id().to_owned())).chain(quantity).collect();
        }
        self.thresholds(parts, query)
    }

    /// The share of each group, or of the one condition that is given.
    fn share(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        query.measures.truncate(1);
        let by_name = |condition: &Condition| matches!(condition, Condition::Field(_, Test::OneOf(_)));
        if !query.by.is_empty() {
            query.share = true;
            return query.conditions.iter().all(by_name).then_some(());
        }
        let named_now = query.conditions.len() - parts.conditions.len().min(query.conditions.len());
        (query.conditions.len() == 1 || named_now == 1).then_some(())?;
        query.part.extend(query.conditions.pop());
        Some(())
    }

    pub fn thresholds(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        for bound in &parts.thresholds {
            let measure = self.measure_of(parts, bound.on)?;
            if query.by.is_empty() || matches!(bound.on, Criterion::RecordValue) {
                let field = self.knowledge.summed_field(&measure)?;
                query.conditions.push(Condition::Field(field.to_owned(), Test::Compare(bound.is, bound.value)));
            } else {
                if !query.measures.contains(&measure) {
                    query.measures.insert(0, measure.clone());
                }
                query.having.push(Threshold::new(measure, bound.is, bound.value));
            }
        }
        Some(())
    }
}
