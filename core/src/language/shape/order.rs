//! The order of the rows, and how many are wanted.

use crate::knowledge::{Kind, Role};
use crate::language::lexicon::Count;
use crate::language::parts::{Criterion, Parts, RankKind, Scene};
use crate::query::{Grouping, Order, Query};

/// Rows in a ranking that gives no number.
const TOP: usize = 10;

impl<'k> Scene<'k> {
    pub fn order_list(&self, parts: &Parts, query: &mut Query) -> Option<()> {
        let (k, subject) = (self.knowledge, self.subject);
        let sorts = parts.has_any(&[Role::Sort, Role::Ascending, Role::Descending]);
        if parts.rank.is_none() && !sorts {
            query.limit = parts.limit.or(query.limit);
            return Some(());
        }
        let named = parts.nouns.iter().find(|noun| noun.field.kind.is_numeric() || noun.field.kind == Kind::Date);
        let by = match (parts.ranked_by, named, parts.rank.map(|rank| rank.kind)) {
            (Some(Criterion::Field(field)), ..) => field.origin.id.clone(),
            (None, Some(noun), kind) if (noun.field.kind == Kind::Date) == (kind == Some(RankKind::Time)) => {
                noun.id().to_owned()
            }
            (None, None, Some(RankKind::Time)) => query.date_field(k, subject)?.to_owned(),
            (criterion, None, _) => {
                k.summed_field(&self.measure_of(parts, criterion.unwrap_or(Criterion::Value))?)?.to_owned()
            }
            _ => return None,
        };
        let descending = self.descending(parts, k.fields.get(&by)?.kind.is_numeric());
        query.order = Some(Order { by, descending });
        let count = parts.own.map_or(Count::Either, |own| own.count);
        let latest = parts.rank.is_some_and(|rank| rank.kind == RankKind::Time);
        let alone = count == Count::Either
            && !parts.has_any(&[Role::Every, Role::List])
            && (latest || parts.own.is_none() || parts.asks_figure());
        query.limit = self.limit(parts, if alone { Count::One } else { count });
        Some(())
    }

    /// `count` is the number of the noun that is ranked; without one, all groups are only sorted.
    pub fn order_totals(&self, parts: &Parts, count: Option<Count>, query: &mut Query) -> Option<()> {
        if parts.rank.is_none() && !parts.has_any(&[Role::Sort, Role::Ascending, Role::Descending]) {
            return parts.limit.is_none().then_some(());
        }
        (!query.by.is_empty() && parts.rank.is_none_or(|rank| rank.kind != RankKind::Time)).then_some(())?;
        let by_key = match parts.ranked_by {
            Some(Criterion::Field(field)) => {
                Some(Grouping::Field(field.origin.id.clone())).filter(|key| query.by.contains(key))
            }
            _ => None,
        };
        let by = match (by_key.as_ref().map(Grouping::to_string), parts.ranked_by) {
            _ if query.versus.is_some() && parts.has(Role::Growth) => return None,
            (Some(key), _) => key,
            (None, Some(criterion)) if !parts.has(Role::Average) => {
                let measure = self.measure_of(parts, criterion)?;
                query.measures.retain(|other| *other != measure);
                query.measures.insert(0, measure.clone());
                measure.to_string()
            }
            _ => query.measures.first()?.to_string(),
        };
        query.order = Some(Order { descending: self.descending(parts, by_key.is_none()), by });
        query.limit = count.map_or(parts.limit, |count| self.limit(parts, count));
        Some(())
    }

    fn descending(&self, parts: &Parts, by_default: bool) -> bool {
        match parts.rank {
            _ if parts.has(Role::Ascending) => false,
            _ if parts.has(Role::Descending) => true,
            Some(rank) => rank.descending,
            None => by_default,
        }
    }

    fn limit(&self, parts: &Parts, count: Count) -> Option<usize> {
        let usual = match count {
            _ if parts.rank.is_none() || parts.has(Role::Sort) => return parts.limit,
            Count::One => 1,
            Count::Either if parts.has(Role::Which) && !parts.has_any(&[Role::Every, Role::List]) => 1,
            _ => TOP,
        };
        Some(parts.limit.unwrap_or(usual))
    }
}
