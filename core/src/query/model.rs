//! The Query: what the planner and a model both produce, in glossary words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Comparison, Condition, Grouping, Measure, Period, Value};

pub(super) const VERSION: u8 = 1;

/// A question about one subject. With `measures` it is a total; without, a list of records.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    #[serde(default = "version")]
    pub version: u8,
    /// A subject of the glossary, or a carded Odoo model.
    pub of: String,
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
    /// The name of one of the asker's companies, if not the default one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<String>,
}

fn version() -> u8 {
    VERSION
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    pub measure: Measure,
    pub is: Comparison,
    pub value: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// One of the measures or groupings, `change` in a comparison, or any field of a list.
    pub by: String,
    #[serde(default)]
    pub descending: bool,
}

impl Order {
    pub const CHANGE: &str = "change";
}

impl Query {
    /// The list of all records of a subject.
    pub fn of(subject: &str) -> Self {
        Self {
            version: VERSION,
            of: subject.to_owned(),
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
            company: None,
        }
    }

    pub fn is_list(&self) -> bool {
        self.measures.is_empty()
    }

    /// Every value that a field is said to equal, in subqueries too.
    pub fn values_mut(&mut self) -> Vec<(String, &mut Value)> {
        self.conditions.iter_mut().chain(&mut self.part).flat_map(Condition::values_mut).collect()
    }
}
