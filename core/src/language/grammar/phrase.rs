//! What the rules build. A phrase keeps every sense of its words, and the question's subject later picks one.

use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Time;

use super::pattern::Category;
use crate::knowledge::{Field, Filter, Kind, MeasureCard, Role, Subject};
use crate::language::lexicon::{Count, Side};
use crate::language::names::Mention;
use crate::language::spoken::{Spoken, Year};
use crate::language::tag::Tag;
use crate::query::{Comparison, Grouping, Operator, Period, Unit};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) enum Phrase<'k> {
    /// Words that fill no slot.
    Idle(Use),
    /// A tag that has one sense: a role, a number, a unit, a period.
    Plain(Tag<'k>),
    Noun(Noun<'k>),
    Verb(Rc<[(&'k Subject, Side)]>),
    Figure(Figure<'k>),
    Comparison(Comparison),
    Condition(Narrowing<'k>),
    /// The period that another is compared with.
    Baseline(Spoken),
    /// The period at whose end a balance is wanted.
    AsOf(Spoken),
    Key(Key<'k>, Spread),
    Rank(Rank<'k>),
    /// What a ranking or a sort goes by.
    Criterion(Figure<'k>),
    Limit(usize),
    /// The currency to give amounts in.
    Conversion(&'k str),
    /// Opens a clause about other records of the noun before it.
    Clause(Clause),
    /// A row of the last answer, from 0.
    Row(usize),
    /// Words that are known to mean something that no question here can say.
    Unclear,
}

/// What a word is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    Slot,
    Function,
    Courtesy,
    /// A clause that does not bear on the question. The reading quotes it.
    Remark,
    /// What a correction has taken back.
    Corrected,
    /// Nothing accounts for it, so there is no answer.
    Unplaced,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) struct Noun<'k> {
    pub subjects: Rc<[&'k Subject]>,
    pub fields: Rc<[&'k Field]>,
    pub number: Count,
    pub function: Function,
}

/// What a noun does in its sentence.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) enum Function {
    /// No rule has said.
    Bare,
    /// "Which customers".
    Asked,
    /// "The biggest customer".
    Ranked,
    /// It only describes another word: "customer sales".
    Passing,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) enum Figure<'k> {
    Term(Rc<[(&'k MeasureCard, Side)]>),
    Field(Noun<'k>),
    /// "Hours", "how many days".
    Unit(Unit),
    /// A word that asks for a figure, and what it asks that of.
    Asked(Ask, Option<Noun<'k>>),
    Arithmetic(Operator, Rc<(Figure<'k>, Figure<'k>)>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) enum Ask {
    HowMany,
    /// The number of records, whatever else could be counted.
    Times,
    HowMuch,
    /// Only money will do.
    Worth,
    Quantity,
    /// One figure for all.
    Total,
    /// A count of its noun, or whatever figure is named: "berapa".
    Any,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) enum Narrowing<'k> {
    Named(Named<'k>),
    Filter(Rc<[&'k Filter]>),
    Mine {
        is_doer: bool,
        relation: Option<&'k Field>,
    },
    Empty(Noun<'k>),
    Bound(Bound<'k>),
    Clock(Comparison, Time),
    /// From 1 for Monday.
    Weekdays(Vec<i8>),
    /// The period that the last record of each lies in, or else the first.
    Extreme {
        is_last: bool,
        during: Spoken,
    },
    AllCompanies,
    Not(Rc<Narrowing<'k>>),
    Either(Rc<(Narrowing<'k>, Narrowing<'k>)>),
}

/// What a name may be of, with what that adds to the cost.
pub(in crate::language) type NameSense<'k> = (Arc<Mention<'k>>, i32);

/// One name or a row of them.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) struct Named<'k> {
    /// For each name, what it may be of.
    pub names: Vec<Rc<[NameSense<'k>]>>,
    pub label: Option<Noun<'k>>,
    /// The preposition before it.
    pub via: Option<Role>,
    /// The word between the names.
    pub joint: Option<Role>,
    /// The field that holds the name in place of its own, as the manager does in "reports to".
    pub relation: Option<&'k Field>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) struct Bound<'k> {
    pub on: Option<Figure<'k>>,
    pub tests: Vec<(Comparison, Operand<'k>)>,
    pub kind: BoundKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) enum BoundKind {
    Plain,
    /// It is on how long ago a record's own date is.
    Age,
    Percent,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) enum Operand<'k> {
    /// A number that may be a count.
    Number(f64),
    Amount(f64, Option<&'k str>),
    /// The average of the groups, or of those that agree in this noun.
    Mean(Option<Noun<'k>>),
    Figure(Figure<'k>),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) enum Key<'k> {
    Noun(Noun<'k>),
    Fixed(Grouping),
}

/// How a grouping was put.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) enum Spread {
    /// No rule has said.
    Bare,
    By,
    /// It is the divisor of an average.
    Per,
    /// It is what the question asks for: "which month".
    Asked(Count),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) struct Rank<'k> {
    pub kind: RankKind,
    pub descending: bool,
    /// What the word itself ranks by, as "cheapest" does.
    pub by: Option<Figure<'k>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) enum RankKind {
    Value,
    Number,
    Time,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::language) struct Clause {
    pub negated: bool,
    /// It takes the verb of the clause before, if it has none: "but not tea".
    pub continues: bool,
    /// It is about all time, unless it says otherwise: "never".
    pub ever: bool,
}

impl<'k> Noun<'k> {
    pub fn of(field: &'k Field) -> Self {
        Self { subjects: Rc::new([]), fields: Rc::new([field]), number: Count::Either, function: Function::Bare }
    }

    /// Whether it stands for things that can be counted and ranked.
    pub fn is_countable(&self) -> bool {
        !self.subjects.is_empty() || self.fields.iter().any(|field| field.is_groupable() && !field.kind.is_numeric())
    }

    pub fn is_numeric(&self) -> bool {
        self.fields.iter().any(|field| field.kind.is_numeric())
    }

    pub fn is_a_date(&self) -> bool {
        self.fields.iter().any(|field| field.kind == Kind::Date)
    }

    /// Whether it stands for the values of that field.
    pub fn is(&self, field: &str) -> bool {
        self.fields.iter().any(|own| own.origin.id == field) || self.subjects.iter().any(|own| own.key == field)
    }

    /// Whether it stands for the subject's own records.
    pub fn is_own(&self, subject: &Subject) -> bool {
        self.subjects.contains(&subject) || self.fields.iter().any(|field| field.origin.id == subject.key)
    }
}

impl Named<'_> {
    /// Whether any of the names may be of a field like this. One of the asker's companies has none.
    pub fn may_be(&self, is: impl Fn(Option<&Field>) -> bool) -> bool {
        self.names.iter().flat_map(|senses| senses.iter()).any(|(mention, _)| is(mention.field))
    }
}

impl<'k> Phrase<'k> {
    /// What a grammar word is by itself. Some are two phrases.
    pub fn of_role(role: Role) -> (Self, Option<Self>) {
        let asked = |ask| Self::Figure(Figure::Asked(ask, None));
        let rank = |kind, descending| Self::Rank(Rank { kind, descending, by: None });
        let phrase = match role {
            Role::Filler | Role::Particle | Role::In | Role::Named | Role::Distinct => Self::Idle(Use::Function),
            Role::Greeting | Role::Thanks | Role::Okay | Role::Polite => Self::Idle(Use::Courtesy),
            Role::Aside => Self::Idle(Use::Remark),
            Role::Beyond => Self::Unclear,
            Role::HowMany => asked(Ask::HowMany),
            Role::Times => asked(Ask::Times),
            Role::HowMuch => asked(Ask::HowMuch),
            Role::Worth => asked(Ask::Worth),
            Role::Quantity => asked(Ask::Quantity),
            Role::Total => asked(Ask::Total),
            Role::AnyFigure => asked(Ask::Any),
            Role::Top => rank(RankKind::Value, true),
            Role::Bottom => rank(RankKind::Value, false),
            Role::Most => rank(RankKind::Number, true),
            Role::Fewest => rank(RankKind::Number, false),
            Role::MostOften => return (rank(RankKind::Number, true), Some(asked(Ask::Times))),
            Role::Latest => rank(RankKind::Time, true),
            Role::Earliest => rank(RankKind::Time, false),
            Role::Above => Self::Comparison(Comparison::Above),
            Role::Below => Self::Comparison(Comparison::Below),
            Role::AtLeast => Self::Comparison(Comparison::AtLeast),
            Role::AtMost => Self::Comparison(Comparison::AtMost),
            Role::Exactly => Self::Comparison(Comparison::Exactly),
            Role::Me => Self::Condition(Narrowing::Mine { is_doer: false, relation: None }),
            Role::Weekday => Self::Key(Key::Fixed(Grouping::WEEKDAY), Spread::Bare),
            Role::Companies => Self::Key(Key::Fixed(Grouping::Company), Spread::Bare),
            cue => Self::Plain(Tag::Role(cue)),
        };
        (phrase, None)
    }

    pub fn cue(&self) -> Option<Role> {
        if let Self::Plain(Tag::Role(role)) = self { Some(*role) } else { None }
    }

    pub fn period(&self) -> Option<&Spoken> {
        if let Self::Plain(Tag::Period(spoken)) = self { Some(spoken) } else { None }
    }

    pub fn noun(&self) -> Option<&Noun<'k>> {
        if let Self::Noun(noun) = self { Some(noun) } else { None }
    }

    pub fn rank(&self) -> Option<&Rank<'k>> {
        if let Self::Rank(rank) = self { Some(rank) } else { None }
    }

    pub fn condition(&self) -> Option<&Narrowing<'k>> {
        if let Self::Condition(condition) = self { Some(condition) } else { None }
    }

    /// The names that it gives or excludes.
    pub fn named(&self) -> Option<&Named<'k>> {
        match self.condition()? {
            Narrowing::Not(inner) if let Narrowing::Named(named) = &**inner => Some(named),
            Narrowing::Named(named) => Some(named),
            _ => None,
        }
    }

    pub fn bound(&self) -> Option<&Bound<'k>> {
        if let Narrowing::Bound(bound) = self.condition()? { Some(bound) } else { None }
    }

    pub fn limit(&self) -> Option<usize> {
        if let Self::Limit(limit) = self { Some(*limit) } else { None }
    }

    pub fn is_mine(&self) -> bool {
        matches!(self, Self::Condition(Narrowing::Mine { .. }))
    }

    /// The figure that it is, holds or ranks by.
    pub fn figure(&self) -> Option<&Figure<'k>> {
        match self {
            Self::Figure(figure) | Self::Criterion(figure) => Some(figure),
            Self::Rank(Rank { by, .. }) | Self::Condition(Narrowing::Bound(Bound { on: by, .. })) => by.as_ref(),
            _ => None,
        }
    }

    /// The noun that it is or holds. That of a grouping says nothing of what the question is about.
    pub fn inner_noun(&self) -> Option<&Noun<'k>> {
        match (self, self.figure()) {
            (Self::Noun(noun), _) => Some(noun),
            (_, Some(Figure::Field(noun) | Figure::Asked(_, Some(noun)))) => Some(noun),
            _ => None,
        }
    }

    /// Whether a question has a slot that could take it. The others are only parts of larger phrases.
    pub fn may_stand_alone(&self) -> bool {
        match self {
            Self::Plain(Tag::Role(role)) => role.is_a_cue(),
            Self::Plain(tag) => matches!(tag, Tag::Period(_) | Tag::Unit(_) | Tag::Variant(_) | Tag::Currency(_)),
            Self::Comparison(_) | Self::Key(_, Spread::Bare) => false,
            _ => true,
        }
    }

    pub(super) fn categories(&self) -> &'static [Category] {
        use Category as C;
        match self {
            Self::Plain(tag) => match tag {
                Tag::Number(_) => &[C::Number, C::Amount],
                Tag::Amount(..) => &[C::Amount],
                Tag::Ordinal(_) => &[C::Ordinal],
                Tag::Magnitude(_) => &[C::Magnitude],
                Tag::Currency(_) => &[C::Currency],
                Tag::Unit(_) => &[C::Unit],
                Tag::Month(_) => &[C::Month],
                Tag::Weekday(_) => &[C::DayName],
                Tag::Weekdays(_) => &[C::DayNames],
                Tag::Hour(_) => &[C::Hour],
                Tag::Clock(_) => &[C::Time],
                Tag::Relation(..) => &[C::Relation],
                Tag::Variant(_) => &[C::Modifier],
                Tag::Period(Spoken::Nth(Unit::Year, ..) | Spoken::Known(Period::Relative(Unit::Year, _))) => {
                    &[C::Period, C::Modifier, C::Year]
                }
                Tag::Period(Spoken::Nth(_, _, Year::Unsaid) | Spoken::Day(_, _, Year::Unsaid)) => {
                    &[C::Period, C::Modifier, C::Yearless]
                }
                Tag::Period(_) => &[C::Period, C::Modifier],
                _ => &[],
            },
            Self::Noun(noun) if noun.function != Function::Bare => &[],
            Self::Noun(noun) if noun.is_numeric() => &[C::Noun, C::Figure],
            Self::Noun(_) => &[C::Noun],
            Self::Verb(_) => &[C::Verb],
            Self::Figure(Figure::Term(_)) => &[C::Term, C::Figure],
            Self::Figure(_) => &[C::Figure],
            Self::Comparison(_) => &[C::Comparison],
            Self::Condition(Narrowing::Named(_)) => &[C::Name, C::Modifier],
            Self::Condition(Narrowing::Filter(_) | Narrowing::Either(_)) => &[C::Filter, C::Modifier],
            Self::Condition(Narrowing::Bound(_)) => &[C::Bound, C::Modifier],
            Self::Condition(_) => &[C::Modifier],
            Self::Rank(_) => &[C::Rank],
            Self::Key(Key::Fixed(Grouping::Time(..)), Spread::Per) => &[C::Key, C::Grain],
            Self::Key(_, Spread::By | Spread::Per) => &[C::Key],
            _ => &[],
        }
    }
}
