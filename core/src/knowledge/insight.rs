//! The shape of an insight's card: how it is asked for, and how it explains itself.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Text, Words};
use crate::query::Query;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InsightCard {
    /// `{x}` is its measure.
    pub label: Text,
    pub method: Text,
    /// The glossary's measure that it is of, unless it takes another.
    pub measure: String,
    #[serde(default)]
    pub takes: Vec<Takes>,
    /// Each way to ask for it: classes of `signals.yaml` that must all be in the message.
    pub asked_by: Vec<Vec<String>>,
    /// A class that makes it a plain question.
    pub unless: Option<String>,
    /// Further classes that may be in it, and add nothing.
    #[serde(default)]
    pub idle: Vec<String>,
    /// The same, as words of its own.
    #[serde(default)]
    pub words: Words,
    /// With a period its words also make plain questions, so there a sure reading by the planner comes first.
    #[serde(default)]
    pub yields: bool,
    #[serde(default)]
    pub lines: Vec<BriefingLine>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Takes {
    Measure,
    Where,
    /// A period that has begun.
    When,
    /// A period that has not ended.
    Ahead,
    Versus,
    Limit,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BriefingLine {
    pub label: Text,
    /// It gives one figure.
    pub query: Query,
    /// With the period before.
    #[serde(default)]
    pub compared: bool,
    #[serde(default)]
    pub unless_zero: bool,
    /// Odoo groups. Empty for whoever may read it.
    #[serde(default)]
    pub only_for: Vec<String>,
}
