//! Phrases that arrange the answer: "top 5", "by customer", "monthly", "ranked by quantity".

use super::{Reader, before};
use crate::knowledge::{Kind, Role};
use crate::language::parts::{Criterion, Rank, RankKind, Spread, is_groupable};
use crate::language::tag::Tag;
use crate::language::token::Gap;
use crate::query::{Grouping, MAX_ROWS, Unit};

impl Reader<'_, '_> {
    pub(super) fn ranking(&mut self) -> Option<()> {
        for at in self.places() {
            let rank = |kind, descending| Rank { kind, descending };
            let found = match self.tag(at) {
                Some(Tag::Role(Role::Top)) => rank(RankKind::Value, true),
                Some(Tag::Role(Role::Bottom)) => rank(RankKind::Value, false),
                Some(Tag::Role(Role::Most)) => rank(RankKind::Number, true),
                Some(Tag::Role(Role::MostOften)) => {
                    self.parts.cues.push(Role::Times);
                    rank(RankKind::Number, true)
                }
                Some(Tag::Role(Role::Fewest)) => rank(RankKind::Number, false),
                Some(Tag::Role(Role::Latest)) => rank(RankKind::Time, true),
                Some(Tag::Role(Role::Earliest)) => rank(RankKind::Time, false),
                Some(Tag::TermRank(term, descending)) => {
                    self.parts.terms.push(term);
                    rank(RankKind::Value, *descending)
                }
                Some(Tag::FieldRank(field, descending)) => {
                    self.parts.ranked_by = Some(Criterion::Field(field));
                    self.parts.points_here |= field.of.as_ref() == Some(&self.scene.subject.origin.id);
                    rank(RankKind::Value, *descending)
                }
                _ => continue,
            };
            self.take(at);
            // "Top 5 lowest" ranks once, by its second word; "highest and lowest" asks for two things.
            let leads =
                self.parts.rank.is_none_or(|first| first == rank(RankKind::Value, true) && self.top_has_number());
            if !leads && self.parts.rank.map(|first| first.descending) != Some(found.descending) {
                return None;
            }
            self.parts.rank = Some(found);
        }
        for at in self.places() {
            let Some(Tag::Number(number)) = self.tag(at) else { continue };
            let by_rank = [before(at), at + 1].into_iter().any(|at| self.is_rank(at));
            let before_noun = (at + 1..=at + 2)
                .any(|at| self.noun(at).is_some() || matches!(self.tag(at), Some(Tag::Unit(_) | Tag::Term(..))));
            let fits = number.fract() == 0.0 && (1.0..=MAX_ROWS as f64).contains(number) && self.parts.limit.is_none();
            if !(fits && (by_rank || before_noun || self.items.len() <= 3)) {
                return None;
            }
            self.parts.limit = Some(*number as usize);
            self.take(at);
        }
        Some(())
    }

    pub(super) fn is_rank(&self, at: usize) -> bool {
        self.was(at, &[Role::Top, Role::Bottom, Role::Most, Role::Fewest, Role::Latest, Role::Earliest])
            || matches!(self.any(at), Some(Tag::TermRank(..) | Tag::FieldRank(..)))
    }

    fn top_has_number(&self) -> bool {
        self.places().any(|at| self.was(at, &[Role::Top]) && matches!(self.any(at + 1), Some(Tag::Number(_))))
    }

    pub(super) fn groupings(&mut self) -> Option<()> {
        let ranks = self.parts.rank.is_some()
            || self.places().any(|at| self.is(at, &[Role::Sort, Role::Ascending, Role::Descending]));
        for at in self.places() {
            let spread = match self.tag(at) {
                Some(Tag::Grain(unit)) => {
                    self.parts.groupings.push((Grouping::Time(None, *unit), Spread::Per));
                    self.take(at);
                    continue;
                }
                Some(Tag::Role(Role::By)) => Spread::By,
                Some(Tag::Role(Role::Per)) => Spread::Per,
                _ => continue,
            };
            self.take(at);
            let mut next = at + 1;
            while self.take_if(next, &[Role::Every, Role::We, Role::By]) {
                next += 1;
            }
            let sorts = self.was(before(at), &[Role::Sort]);
            if ranks && spread == Spread::By && self.criterion(next, sorts) {
                continue;
            }
            let mut grouped = false;
            while let Some(grouping) = self.grouping(next) {
                self.parts.groupings.push((grouping, spread));
                self.take(next);
                grouped = true;
                let joined = self.is(next + 1, &[Role::And]) && self.grouping(next + 2).is_some();
                if joined {
                    self.take(next + 1);
                } else if self.items.get(next + 1).is_none_or(|item| item.gap != Gap::Comma) {
                    break;
                }
                next += 1 + usize::from(joined);
            }
            // "Per order" in an average, and "by" before whoever did it, group nothing.
            if !grouped && self.is_own_noun(next) {
                self.parts.cues.push(Role::Per);
            } else if !grouped && !self.is_doer(at + 1) {
                return None;
            }
        }
        self.parts.groupings.dedup_by(|a, b| a.0 == b.0);
        Some(())
    }

    fn is_doer(&self, at: usize) -> bool {
        let labelled = matches!((self.any(at), self.any(at + 1)), (Some(Tag::Field(..)), Some(Tag::Name(_))));
        labelled
            || matches!(self.any(at), Some(Tag::Name(_) | Tag::Who(_)))
            || self.was(at, &[Role::Me, Role::Us, Role::Them, Role::Who])
    }

    fn grouping(&self, at: usize) -> Option<Grouping> {
        match self.tag(at)? {
            Tag::Unit(unit) if *unit != Unit::Hour => Some(Grouping::Time(None, *unit)),
            Tag::Role(Role::Weekday) => Some(Grouping::WEEKDAY),
            Tag::Field(field, _) if (is_groupable(field) || field.kind == Kind::Date) && !self.is_own(field) => {
                Some(Grouping::Field(field.origin.id.clone()))
            }
            _ => None,
        }
    }

    /// Reads what a ranking is by. Terms and figure words stay free, since they also say what to show.
    fn criterion(&mut self, at: usize, sorts: bool) -> bool {
        let leads = |at: usize| {
            self.is(at, &[Role::Total, Role::HowMuch])
                || (matches!(self.tag(at), Some(Tag::Verb(..))) && self.is(at + 1, &[Role::Quantity, Role::HowMuch]))
        };
        let worded = (at..).find(|at| !leads(*at)).unwrap_or(at);
        let criterion = match self.tag(worded) {
            Some(Tag::Term(term, _)) => Criterion::Term(term),
            Some(Tag::Role(Role::Quantity)) => Criterion::Quantity,
            Some(Tag::Role(Role::Average | Role::Growth)) => return true,
            Some(Tag::Role(Role::HowMany))
                if matches!(self.tag(worded + 1), Some(Tag::Role(Role::Quantity) | Tag::Unit(_))) =>
            {
                return true;
            }
            Some(Tag::Role(Role::HowMany)) => Criterion::Count,
            Some(Tag::Unit(unit)) if self.scene.subject.units.contains_key(unit) => Criterion::Unit(*unit),
            Some(Tag::Field(field, _)) if field.kind.is_numeric() || sorts => {
                self.take(worded);
                Criterion::Field(field)
            }
            Some(Tag::Subject(..))
                if (at..worded).any(|at| self.is(at, &[Role::HowMuch])) || self.is(worded + 1, &[Role::HowMuch]) =>
            {
                Criterion::Value
            }
            Some(Tag::Subject(..)) if self.is(worded + 1, &[Role::Quantity]) => Criterion::Quantity,
            Some(Tag::Subject(..)) => Criterion::Count,
            Some(Tag::Verb(..)) if worded > at && self.is(at, &[Role::Total]) => return true,
            _ if worded > at || matches!(self.any(at), Some(Tag::Filter(_))) => Criterion::Value,
            _ => return false,
        };
        self.parts.ranked_by = Some(criterion);
        true
    }
}
