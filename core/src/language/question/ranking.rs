//! The order of the rows, and how many are wanted.

use super::Frame;
use super::groups::Head;
use super::ledger::Joint;
use crate::knowledge::{Kind, Role};
use crate::language::grammar::{Figure, Function, Key, Phrase, Rank, RankKind, Spread};
use crate::language::lexicon::Count;
use crate::query::{Grouping, Measure, Order};

/// Rows in a ranking that gives no number.
const TOP: usize = 10;
const SORTS: [Role; 3] = [Role::Sort, Role::Ascending, Role::Descending];

/// How a question orders its rows.
struct Ordering<'c, 'k> {
    rank: Option<&'c Rank<'k>>,
    by: Option<&'c Figure<'k>>,
    limit: Option<usize>,
    /// All rows are wanted, unless a number is given.
    sorts: bool,
    /// "Ascending" or "descending" was said.
    descending: Option<bool>,
}

impl Ordering<'_, '_> {
    fn descending(&self, by_default: bool) -> bool {
        self.descending.or(self.rank.map(|rank| rank.descending)).unwrap_or(by_default)
    }

    /// `number` is that of the noun which is ranked.
    fn rows(&self, number: Count) -> Option<usize> {
        let usual = if number == Count::One { 1 } else { TOP };
        self.limit.or((self.rank.is_some() && !self.sorts).then_some(usual))
    }
}

impl<'c, 'k> Frame<'c, 'k> {
    /// Spends the words of one ranking. A second one is left over.
    fn ordering(&mut self) -> Option<Ordering<'c, 'k>> {
        let mut rank = self.ledger.take(Phrase::rank);
        if rank.is_none() && !self.ledger.has(&SORTS) {
            return None;
        }
        let limit = self.ledger.take(Phrase::limit);
        // "Top 5 lowest" and "top best-selling" rank once, by their second word.
        if let Some((first, (item, second))) = rank.zip(self.ledger.find(Phrase::rank)) {
            let only_leads = *first == Rank { kind: RankKind::Value, descending: true, by: None } && limit.is_some();
            if (only_leads || first.descending == second.descending) && self.ledger.joint(0, item.nth) < Joint::And {
                rank = Some(if second.by.is_some() || first.by.is_none() { second } else { first });
                self.ledger.spend(item);
            }
        }
        let criterion = self.ledger.take(|phrase| if let Phrase::Criterion(by) = phrase { Some(by) } else { None });
        let descending = [(Role::Ascending, false), (Role::Descending, true)]
            .into_iter()
            .find(|(role, _)| self.ledger.spend_cues(&[*role]));
        let sorts = self.ledger.spend_cues(&[Role::Sort]);
        let by = criterion.or(rank.and_then(|rank| rank.by.as_ref()));
        Some(Ordering { rank, by, limit, sorts, descending: descending.map(|(_, descending)| descending) })
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.ledger.any(|phrase| phrase.rank().is_some())
    }

    pub(super) fn ranks_by_time(&self) -> bool {
        self.ledger.any(|phrase| phrase.rank().is_some_and(|rank| rank.kind == RankKind::Time))
    }

    pub(super) fn order_records(&mut self) -> Option<()> {
        let (k, subject) = (self.k, self.subject);
        let Some(ordering) = self.ordering() else {
            let limit = self.ledger.take(Phrase::limit);
            self.query.limit = limit.or(self.query.limit);
            return Some(());
        };
        let kind = ordering.rank.map(|rank| rank.kind);
        let is_by_time = kind == Some(RankKind::Time);
        let named = self
            .ledger
            .find(|phrase| phrase.noun().filter(|noun| if is_by_time { noun.is_a_date() } else { noun.is_numeric() }));
        let by = match (ordering.by, named) {
            _ if kind == Some(RankKind::Number) && named.is_none() => return None,
            (Some(Figure::Field(noun)), _) | (None, Some((_, noun))) => self.field_of(noun)?.origin.id.clone(),
            (Some(Figure::Asked(_, Some(noun))), _) if ordering.sorts && !noun.is_own(subject) => {
                self.field_of(noun)?.origin.id.clone()
            }
            (None, None) if is_by_time => self.query.date_field(k, subject)?.to_owned(),
            (Some(Figure::Term(senses)), _) if senses.iter().any(|(term, _)| term.by.is_some()) => return None,
            (Some(figure), _) => k.summed_field(&self.measure(figure)?)?.to_owned(),
            (None, None) => k.summed_field(&self.value()?)?.to_owned(),
        };
        let field = k.fields.get(&by).filter(|field| !is_by_time || field.kind == Kind::Date)?;
        self.query.order = Some(Order { descending: ordering.descending(field.kind.is_numeric()), by });
        for item in self.ledger.open() {
            if let Phrase::Key(Key::Noun(noun), Spread::By | Spread::Per) = item.phrase
                && let Some(field) = self
                    .field_of(noun)
                    .filter(|field| field.is_groupable() && ordering.rank.is_some() && !noun.is_own(subject))
            {
                self.query.limit_per.push(Grouping::Field(field.origin.id.clone()));
                self.ledger.spend(item);
            }
        }
        let own = self.said.own;
        let asks = self.ledger.any(|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(..))));
        let is_one = !self.ledger.has(&[Role::Every, Role::List])
            && (is_by_time || own.is_none() || asks || !self.query.limit_per.is_empty())
            || self.asks_for_one(own.is_some_and(|own| own.function == Function::Asked));
        let number = own.map(|own| own.number).filter(|number| *number != Count::Either);
        self.query.limit = ordering.rows(number.unwrap_or(if is_one { Count::One } else { Count::Many }));
        Some(())
    }

    /// Whether a noun that may be singular or plural is meant as one.
    fn asks_for_one(&self, is_asked: bool) -> bool {
        (is_asked || self.ledger.has(&[Role::Which, Role::Who])) && !self.ledger.has(&[Role::Every, Role::List])
    }

    /// `within` are the groupings that were given beside the head. Without a head, all groups are only sorted.
    pub(super) fn order_groups(&mut self, head: Option<&Head>, within: &[Grouping]) -> Option<()> {
        if self.query.by.is_empty() || self.ranks_by_time() {
            return Some(());
        }
        let Some(ordering) = self.ordering() else { return Some(()) };
        let key = match ordering.by {
            Some(Figure::Field(noun) | Figure::Asked(_, Some(noun))) if ordering.rank.is_none() => {
                self.query.by.iter().find(|by| by.field().is_some_and(|field| noun.is(field))).map(Grouping::to_string)
            }
            _ => None,
        };
        let change = self.change_to_rank_by()?;
        if let Some(figure) = ordering.by.filter(|_| key.is_none()) {
            let measure = self.measure(figure)?;
            let is_averaged = |own: &Measure| {
                own.operands().contains(&&measure)
                    || self.ledger.has(&[Role::Average]) && matches!(figure, Figure::Asked(..))
            };
            if !self.query.measures.first().is_some_and(is_averaged) {
                self.query.measures.retain(|other| *other != measure);
                self.query.measures.insert(0, measure);
            }
        }
        let descending = ordering.descending(key.is_none()) != change.as_ref().is_some_and(|(_, falls)| *falls);
        let by = change.map(|(by, _)| by).or(key).or_else(|| Some(self.query.measures.first()?.to_string()))?;
        self.query.order = Some(Order { by, descending });
        self.query.limit = match head {
            Some(Head { number: Count::Either, is_asked, .. })
                if self.asks_for_one(*is_asked) || !within.is_empty() =>
            {
                ordering.rows(Count::One)
            }
            Some(head) => ordering.rows(head.number),
            None => ordering.limit,
        };
        if head.is_some() && self.query.limit.is_some() {
            self.query.limit_per = within.to_vec();
        }
        Some(())
    }

    /// What a ranking of growth is ordered by, and whether it is of a fall. "Grew the most" may be either measure.
    fn change_to_rank_by(&mut self) -> Option<Option<(String, bool)>> {
        let falls = self.ledger.has(&[Role::Fall]);
        if !self.ledger.has(&[Role::Growth, Role::GrowthRate, Role::Rise, Role::Fall]) || self.query.versus.is_none() {
            return Some(None);
        }
        let by = if self.ledger.has(&[Role::GrowthRate, Role::InPercent]) {
            Order::GROWTH
        } else {
            self.choices.pick(&[Order::CHANGE, Order::GROWTH])?
        };
        self.ledger.spend_cues(&[Role::Rise, Role::Fall]);
        Some(Some((by.to_owned(), falls)))
    }
}
