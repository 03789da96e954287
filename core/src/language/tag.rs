//! What a stretch of a message may mean.

use std::fmt;
use std::sync::Arc;

use jiff::civil::Time;

use super::lexicon::{Count, Sense, Side};
use super::names::Mention;
use super::spoken::Spoken;
use crate::knowledge::{Field, Filter, Knowledge, MeasureCard, Origin, Role, Subject, Variant};
use crate::query::Unit;

/// The cost of one more span in a reading. Longer phrases win because they make fewer.
pub(super) const SPAN_COST: u32 = 10;

/// Tokens `from..to`, with one of their rival meanings.
#[derive(Debug, Clone)]
pub(super) struct Span<'k> {
    pub from: usize,
    pub to: usize,
    pub tag: Tag<'k>,
    pub cost: u32,
    /// The rules that made it, if it is a number or a period of several words.
    pub rules: Vec<usize>,
}

impl<'k> Span<'k> {
    pub fn new(from: usize, to: usize, tag: Tag<'k>) -> Self {
        Self { from, to, tag, cost: SPAN_COST, rules: Vec::new() }
    }

    pub fn is(&self, role: Role) -> bool {
        matches!(self.tag, Tag::Role(own) if own == role)
    }

    pub fn is_unit(&self) -> bool {
        matches!(self.tag, Tag::Unit(_))
    }

    pub fn is_amount(&self) -> bool {
        matches!(self.tag, Tag::Amount(..))
    }

    pub fn whole_number(&self) -> Option<i64> {
        match self.tag {
            Tag::Number(number) if number.fract() == 0.0 => Some(number as i64),
            _ => None,
        }
    }

    pub fn covers(&self, token: usize) -> bool {
        (self.from..self.to).contains(&token)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Tag<'k> {
    Role(Role),
    /// One of a class of words that only rules know, by its index in the grammar.
    Class(usize),
    /// A word that a rule spells out.
    Word,
    Subject(&'k Subject, Count),
    Verb(&'k Subject, Side),
    Term(&'k MeasureCard, Side),
    /// A word that means the term only beside a name.
    Hint(&'k MeasureCard),
    TermRank(&'k MeasureCard, bool),
    FieldRank(&'k Field, bool),
    Field(&'k Field, Count),
    Relation(&'k Field, bool),
    Filter(&'k Filter),
    Variant(&'k Variant),
    Name(Arc<Mention<'k>>),
    Period(Spoken),
    Clock(Time),
    Unit(Unit),
    Grain(Unit),
    /// A plain number, which may be a count or an amount.
    Number(f64),
    /// A number with a magnitude or a currency.
    Amount(f64, Option<&'k str>),
    Currency(&'k str),
    // Pieces that only numbers and periods are made of.
    Month(i8),
    Weekday(i8),
    /// "Mondays".
    Weekdays(i8),
    /// Digits that may be a time of day.
    Hour(Time),
    Ordinal(u32),
    Magnitude(u64),
}

impl<'k> Tag<'k> {
    pub fn of(k: &'k Knowledge, sense: &'k Sense) -> Option<Self> {
        let subject = |index: &usize| k.subjects.get_index(*index).map(|(_, entry)| entry);
        let term = |index: &usize| k.measures.get_index(*index).map(|(_, entry)| entry);
        let field = |index: &usize| k.fields.get_index(*index).map(|(_, entry)| entry);
        Some(match sense {
            Sense::Role(role) => Self::Role(*role),
            Sense::Class(class) => Self::Class(*class),
            Sense::Word => Self::Word,
            Sense::Subject(index, count) => Self::Subject(subject(index)?, *count),
            Sense::Verb(index, side) => Self::Verb(subject(index)?, *side),
            Sense::Term(index, side) => Self::Term(term(index)?, *side),
            Sense::Hint(index) => Self::Hint(term(index)?),
            Sense::TermRank(index, descending) => Self::TermRank(term(index)?, *descending),
            Sense::FieldRank(index, descending) => Self::FieldRank(field(index)?, *descending),
            Sense::Field(index, count) => Self::Field(field(index)?, *count),
            Sense::Relation(index, verb) => Self::Relation(field(index)?, *verb),
            Sense::Filter(index) => Self::Filter(k.filters.get_index(*index)?.1),
            Sense::Variant(index) => Self::Variant(k.variants.get_index(*index)?.1),
            Sense::Period(period) => Self::Period(Spoken::Known(period.clone())),
            Sense::Unit(unit) => Self::Unit(*unit),
            Sense::Grain(unit) => Self::Grain(*unit),
            Sense::Month(month) => Self::Month(*month),
            Sense::Weekday(day) => Self::Weekday(*day),
            Sense::Weekdays(day) => Self::Weekdays(*day),
            Sense::Number(number) => Self::Number((*number).into()),
            Sense::Ordinal(number) => Self::Ordinal(*number),
            Sense::Magnitude(factor) => Self::Magnitude(*factor),
            Sense::Currency(code) => Self::Currency(code),
        })
    }

    /// The glossary entry behind the tag, if it is a business word.
    pub fn origin(&self) -> Option<&'k Origin> {
        Some(match self {
            Self::Subject(subject, _) | Self::Verb(subject, _) => &subject.origin,
            Self::Term(term, _) | Self::TermRank(term, _) => &term.origin,
            Self::Field(field, _) | Self::FieldRank(field, _) | Self::Relation(field, _) => &field.origin,
            Self::Filter(filter) => &filter.origin,
            Self::Variant(variant) => &variant.origin,
            _ => return None,
        })
    }

    pub fn side(&self) -> Option<Side> {
        if let Self::Verb(_, side) | Self::Term(_, side) = self { Some(*side) } else { None }
    }
}

impl fmt::Display for Tag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = self.origin().map_or("", |origin| &origin.id);
        let theirs = if self.side() == Some(Side::Theirs) { ", said of the other party" } else { "" };
        match self {
            Self::Subject(..) => write!(f, "subject {id}"),
            Self::Verb(..) => write!(f, "verb of {id}{theirs}"),
            Self::Term(..) => write!(f, "measure {id}{theirs}"),
            Self::Hint(term) => write!(f, "measure {}, beside a name", term.origin.id),
            Self::TermRank(..) | Self::FieldRank(..) => write!(f, "ranking by {id}"),
            Self::Field(..) | Self::Relation(..) => write!(f, "field {id}"),
            Self::Filter(_) => write!(f, "filter {id}"),
            Self::Variant(_) => write!(f, "variant {id}"),
            Self::Role(role) => write!(f, "{role:?}"),
            Self::Name(mention) => {
                let names: Vec<_> = mention.values.iter().take(3).map(|value| value.name()).collect();
                write!(f, "{} {names:?}", mention.field.map_or("company", |field| &field.origin.id))
            }
            Self::Period(Spoken::Known(period)) => write!(f, "period {period}"),
            Self::Period(spoken) => write!(f, "period {spoken:?}"),
            other => write!(f, "{other:?}"),
        }
    }
}
