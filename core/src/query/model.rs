//! The Query: what the planner and a model both produce, in glossary words.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::condition::Operand;
use super::{Comparison, Condition, Grouping, Measure, Period};

pub(super) const VERSION: u8 = 1;

/// A question. With `measures` it is a total; without, a list of records.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    #[serde(default = "version")]
    pub version: u8,
    /// A subject of the glossary, or a carded Odoo model.
    pub of: String,
    /// Measures with rows of their own, which others can then use by name.
    #[serde(default, rename = "let", skip_serializing_if = "IndexMap::is_empty")]
    pub definitions: IndexMap<String, Definition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<Measure>,
    /// The fields of a list, in place of the subject's usual columns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub show: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by: Vec<Grouping>,
    /// All of these must hold.
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// Conditions on the total of each group.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub having: Vec<Threshold>,
    /// Gives the number of groups in place of the groups.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count_groups: bool,
    /// Variants of the amounts, such as `tax`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Period>,
    /// The date field that `when` applies to, if not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<String>,
    /// An earlier period to compare `when` with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<Period>,
    /// Adds each group's share of the total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub share: bool,
    /// Gives the share of the total that meets these conditions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub part: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order: Option<Order>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<usize>,
    /// Applies `limit` to each value of these groupings, and not to the whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub limit_per: Vec<Grouping>,
    /// The name of one of the asker's companies if not the default one, or `all`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<String>,
    /// The code of a currency to give amounts in, at Odoo's rate for the period's last day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub convert_to: Option<String>,
}

/// A measure over rows of its own. `where` and `with` add to the Query's, and the other keys replace them.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub measure: Measure,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Period>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<String>,
}

fn version() -> u8 {
    VERSION
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenThreshold", into = "WrittenThreshold")]
pub struct Threshold {
    pub measure: Measure,
    pub bound: Bound,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Bound {
    Compare(Comparison, Measure),
    /// For a measure that is a date.
    During(Period),
}

impl Threshold {
    pub fn new(measure: Measure, is: Comparison, value: f64) -> Self {
        Self { measure, bound: Bound::Compare(is, Measure::Number(value)) }
    }

    /// Its comparison, if that is with a plain number.
    pub fn with_number(&self) -> Option<(Comparison, f64)> {
        if let Bound::Compare(is, Measure::Number(value)) = self.bound { Some((is, value)) } else { None }
    }
}

/// A `measure` that `is` above or below a `value`, which is a number or another measure; or a date `during` a period.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Threshold")]
struct WrittenThreshold {
    measure: Measure,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    is: Option<Comparison>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<Operand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    during: Option<Period>,
}

impl TryFrom<WrittenThreshold> for Threshold {
    type Error = String;

    fn try_from(WrittenThreshold { measure, is, value, during }: WrittenThreshold) -> Result<Self, String> {
        let bound = match (is, value, during) {
            (Some(is), Some(Operand::Number(value)), None) => Bound::Compare(is, Measure::Number(value)),
            (Some(is), Some(Operand::Named(other)), None) => Bound::Compare(is, other.parse()?),
            (None, None, Some(period)) => Bound::During(period),
            _ => return Err("beside its `measure`, a threshold has `is` and `value`, or else `during`".to_owned()),
        };
        Ok(Self { measure, bound })
    }
}

impl From<Threshold> for WrittenThreshold {
    fn from(Threshold { measure, bound }: Threshold) -> Self {
        let (is, value, during) = match bound {
            Bound::Compare(is, Measure::Number(value)) => (Some(is), Some(Operand::Number(value)), None),
            Bound::Compare(is, other) => (Some(is), Some(Operand::Named(other.to_string())), None),
            Bound::During(period) => (None, None, Some(period)),
        };
        Self { measure, is, value, during }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// One of the measures or groupings, `change` or `growth` with `versus`, `share` with `share` or `part`, or any field of a list.
    pub by: String,
    #[serde(default)]
    pub descending: bool,
}

impl Order {
    pub const CHANGE: &str = "change";
    pub const GROWTH: &str = "growth";
    pub const SHARE: &str = "share";

    /// However a formula is spaced.
    pub fn is_by(&self, measure: &Measure) -> bool {
        self.by.parse().as_ref() == Ok(measure)
    }
}

impl Query {
    /// What `company` is for every company of the asker.
    pub const ALL_COMPANIES: &str = "all";

    /// The list of all records of a subject.
    pub fn of(subject: &str) -> Self {
        Self {
            version: VERSION,
            of: subject.to_owned(),
            definitions: IndexMap::new(),
            measures: Vec::new(),
            show: Vec::new(),
            by: Vec::new(),
            conditions: Vec::new(),
            having: Vec::new(),
            count_groups: false,
            with: Vec::new(),
            when: None,
            on: None,
            versus: None,
            share: false,
            part: Vec::new(),
            order: None,
            limit: None,
            limit_per: Vec::new(),
            company: None,
            convert_to: None,
        }
    }

    pub fn is_list(&self) -> bool {
        self.measures.is_empty()
    }

    /// As a subquery that `field` is held against, the field whose values it gives.
    pub(super) fn joined_on<'q>(&'q self, field: &'q str) -> &'q str {
        let own: Vec<_> =
            self.by.iter().filter_map(Grouping::field).chain(self.show.iter().map(String::as_str)).collect();
        if let [only] = own[..] { only } else { field }
    }

    /// Whether a figure of one group depends on the others.
    pub(super) fn looks_across_groups(&self) -> bool {
        fn has_a_window(measure: &Measure) -> bool {
            matches!(measure, Measure::Window(..)) || measure.operands().into_iter().any(has_a_window)
        }
        self.all_measures().any(has_a_window)
    }

    /// Those that it shows, defines and tests.
    pub fn all_measures(&self) -> impl Iterator<Item = &Measure> {
        let tested = self.having.iter().flat_map(|test| match &test.bound {
            Bound::Compare(_, other) => vec![&test.measure, other],
            Bound::During(_) => vec![&test.measure],
        });
        self.measures.iter().chain(self.definitions.values().map(|own| &own.measure)).chain(tested)
    }
}
