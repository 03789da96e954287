//! The phrases of a question, sorted by what they do. `phrases` fills them in; `shape` reads them.

use std::sync::Arc;

use super::lexicon::{Count, Side};
use super::names::Mention;
use super::periods::Spoken;
use crate::knowledge::{Field, Filter, Kind, Knowledge, MeasureCard, Role, Subject};
use crate::query::{Asker, Calendar, Comparison, Condition, Grouping, Measure, Period, Test, Unit};

/// What a reading is composed against.
#[derive(Clone, Copy)]
pub(super) struct Scene<'k> {
    pub knowledge: &'k Knowledge,
    pub subject: &'k Subject,
    pub asker: &'k Asker,
    pub calendar: Calendar,
}

#[derive(Debug, Default, Clone)]
pub(super) struct Parts<'k> {
    /// Grammar words that say what is wanted.
    pub cues: Vec<Role>,
    /// The subject's own noun: "orders" in a question about orders.
    pub own: Option<Noun<'k>>,
    /// Other fields that are named and not yet spoken for.
    pub nouns: Vec<Noun<'k>>,
    pub terms: Vec<&'k MeasureCard>,
    pub verb: Option<Side>,
    pub units: Vec<Unit>,
    pub groupings: Vec<(Grouping, Spread)>,
    pub conditions: Vec<Condition>,
    pub filters: Vec<&'k Filter>,
    pub thresholds: Vec<Bound<'k>>,
    pub periods: Vec<Spoken>,
    /// A comparing word stands right before the only period.
    pub period_is_baseline: bool,
    pub on: Option<&'k str>,
    pub rank: Option<Rank>,
    /// What follows "by" in a ranking or a sort.
    pub ranked_by: Option<Criterion<'k>>,
    pub limit: Option<usize>,
    pub variants: Vec<String>,
    pub company: Option<String>,
    pub currency: Option<&'k str>,
    /// A field for which several names were given, side by side.
    pub several: Option<&'k Field>,
    /// Some goods are named, and "how many" stands right before them.
    pub counts_goods: bool,
    pub names_goods: bool,
    /// "How many" stands without saying of what.
    pub counts_nothing: bool,
    /// Names that fit more than one record, or fit only loosely.
    pub unsure: Vec<Arc<Mention<'k>>>,
    /// Something points to the subject, besides its nouns, terms and verbs.
    pub points_here: bool,
    /// A verb could as well be said of us as of the other party.
    pub either_side: bool,
    /// A tie with this reading is for the person to settle, and not for the router.
    pub doubtful: bool,
    /// The message opens with "and", "what about" or the like.
    pub continues: bool,
    /// Taken over from the last question.
    pub inherited: Inherited,
}

#[derive(Debug, Default, Clone)]
pub(super) struct Inherited {
    pub measure: Option<Measure>,
    pub when: Option<Period>,
    pub on: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Noun<'k> {
    pub field: &'k Field,
    pub count: Count,
    /// Its place among the message's phrases.
    pub at: usize,
    /// It stands for "who".
    pub asked: bool,
    /// The word before it, if that is a grammar word.
    pub after: Option<Role>,
    /// It stands right against the subject's noun: "employee expenses".
    pub modifies: bool,
    /// It only describes a name or a term next to it: "customers in Bandung", "product sales".
    pub describes: bool,
}

/// How a grouping was put, which matters to an average.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Spread {
    By,
    Per,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Rank {
    pub kind: RankKind,
    pub descending: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum RankKind {
    Value,
    Number,
    Time,
}

/// What is ranked by, or what a threshold is on.
#[derive(Debug, Clone, Copy)]
pub(super) enum Criterion<'k> {
    Term(&'k MeasureCard),
    Field(&'k Field),
    Count,
    Quantity,
    Unit(Unit),
    /// The subject's value, added up for each group.
    Value,
    /// The subject's value, for each record.
    RecordValue,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Bound<'k> {
    pub on: Criterion<'k>,
    pub is: Comparison,
    pub value: f64,
}

impl<'k> Noun<'k> {
    pub fn plain(field: &'k Field, at: usize) -> Self {
        Self { field, count: Count::Many, at, asked: false, after: None, modifies: false, describes: false }
    }

    pub fn id(&self) -> &str {
        &self.field.origin.id
    }

    /// Whether it makes sense to group by it, as by city and not by phone number.
    pub fn is_groupable(&self) -> bool {
        is_groupable(self.field)
    }

    pub fn grouping(&self) -> Grouping {
        Grouping::Field(self.id().to_owned())
    }
}

pub(super) fn is_groupable(field: &Field) -> bool {
    matches!(field.kind, Kind::Record | Kind::Choice | Kind::Currency)
        || field.names.is_some()
        || !field.buckets.is_empty()
}

impl Parts<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.cues.contains(&role)
    }

    pub fn has_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|role| self.has(*role))
    }

    /// Whether a grammar word asks for a figure.
    pub fn asks_figure(&self) -> bool {
        self.has_any(&[
            Role::HowMany,
            Role::Times,
            Role::HowMuch,
            Role::Total,
            Role::Figure,
            Role::Quantity,
            Role::Average,
            Role::Share,
        ])
    }

    /// Whether the message says what it is about, in the subject's own words.
    pub fn names_subject(&self) -> bool {
        self.own.is_some_and(|own| !own.asked) || !self.terms.is_empty() || self.verb.is_some()
    }

    /// Whether `field` is said to be one of some named values.
    pub fn names(&self, field: &str) -> bool {
        self.conditions
            .iter()
            .any(|condition| matches!(condition, Condition::Field(own, Test::OneOf(_)) if own == field))
    }

    /// The period that a filter means when none is given: "on leave" is today.
    pub fn usual_period(&self) -> Option<Period> {
        self.filters.iter().find_map(|filter| filter.when.clone())
    }

    /// What "total" and "largest" refer to.
    pub fn value(&self, subject: &Subject) -> Option<Measure> {
        let of_filter = self.filters.iter().find_map(|filter| filter.value_of(subject).cloned());
        let of_verb = subject.verb_value.clone().filter(|_| self.verb.is_some() && self.own.is_none());
        self.inherited.measure.clone().or(of_filter).or(of_verb).or_else(|| subject.value.clone())
    }
}
