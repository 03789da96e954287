//! Conditions, as both Queries and glossary definitions write them.

use jiff::civil::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Period, Query, Record};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Written", into = "Written")]
pub enum Condition {
    /// A named filter of the glossary.
    Is(String),
    Field(String, Test),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    All(Vec<Condition>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Test {
    OneOf(Vec<Value>),
    Compare(Comparison, f64),
    Contains(String),
    Empty,
    During(Period),
    /// The time of day, in the asker's zone.
    Clock(Comparison, Time),
    /// Among the values that the same field takes in another Query.
    In(Box<Query>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    Above,
    AtLeast,
    Below,
    AtMost,
    Exactly,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Value {
    /// The asker.
    #[serde(rename = "@me")]
    Me,
    #[serde(untagged)]
    Flag(bool),
    #[serde(untagged)]
    Number(f64),
    /// For a field that holds records, a name that is yet to be looked up.
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    Record(Record),
}

impl Value {
    pub fn id(&self) -> Option<i64> {
        if let Self::Record(record) = self { Some(record.id) } else { None }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Text(name) | Self::Record(Record { name, .. }) => name,
            Self::Me | Self::Flag(_) | Self::Number(_) => "",
        }
    }

    /// Its name as one of these options. Two records of one name are told apart by their numbers in Odoo.
    pub fn name_among(&self, options: &[Self]) -> String {
        let has_a_namesake = options.iter().filter(|option| option.name() == self.name()).count() > 1;
        match self.id().filter(|_| has_a_namesake) {
            Some(id) => format!("{} (#{id})", self.name()),
            None => self.name().to_owned(),
        }
    }
}

impl Comparison {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Above => ">",
            Self::AtLeast => ">=",
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Exactly => "=",
        }
    }

    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Above => left > right,
            Self::AtLeast => left >= right,
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Exactly => (left - right).abs() < 1e-6,
        }
    }

    /// The same comparison with its two sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Above => Self::Below,
            Self::AtLeast => Self::AtMost,
            Self::Below => Self::Above,
            Self::AtMost => Self::AtLeast,
            Self::Exactly => Self::Exactly,
        }
    }
}

impl Condition {
    pub fn equals(field: &str, values: Vec<Value>) -> Self {
        Self::Field(field.to_owned(), Test::OneOf(values))
    }

    pub fn within(field: &str, query: Query) -> Self {
        Self::Field(field.to_owned(), Test::In(Box::new(query)))
    }

    pub fn negated_if(self, negated: bool) -> Self {
        if negated { Self::Not(Box::new(self)) } else { self }
    }

    /// The named filters and field tests inside, whatever joins or negates them.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Is(_) | Self::Field(..) => vec![self],
            Self::Not(inner) => inner.leaves(),
            Self::Any(parts) | Self::All(parts) => parts.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// The fields that it tests directly.
    pub fn fields(&self) -> Vec<&str> {
        let leaves = self.leaves().into_iter();
        leaves.filter_map(|leaf| if let Self::Field(field, _) = leaf { Some(field.as_str()) } else { None }).collect()
    }

    pub fn values_mut(&mut self) -> Vec<(String, &mut Value)> {
        match self {
            Self::Field(field, Test::OneOf(values)) => values.iter_mut().map(|value| (field.clone(), value)).collect(),
            Self::Field(_, Test::In(query)) => query.values_mut(),
            Self::Is(_) | Self::Field(..) => Vec::new(),
            Self::Not(inner) => inner.values_mut(),
            Self::Any(parts) | Self::All(parts) => parts.iter_mut().flat_map(Self::values_mut).collect(),
        }
    }
}

/// A condition: `is` a named filter, or a `field` with tests, or `not`, `any` or `all` of others.
// Flat, so that a misspelt key is an error that names it. Every key given must hold: none is dropped.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Condition")]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    is: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    equals: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    above: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    below: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contains: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    during: Option<Period>,
    /// A time of day, as 08:30.
    #[serde(skip_serializing_if = "Option::is_none")]
    later_than: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_than: Option<String>,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    within: Option<Box<Query>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not: Option<Box<Condition>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    any: Option<Vec<Condition>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<Vec<Condition>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Values {
    Many(Vec<Value>),
    One(Value),
}

impl TryFrom<Written> for Condition {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let compare = |comparison, value: Option<f64>| value.map(|value| Test::Compare(comparison, value));
        let clock = |comparison, time: Option<String>| match time {
            Some(time) => Ok(Some(Test::Clock(comparison, time.parse().map_err(|_| "write a time of day as 08:30")?))),
            None => Ok::<_, &str>(None),
        };
        let tests = [
            written.equals.map(|values| match values {
                Values::Many(values) => Test::OneOf(values),
                Values::One(value) => Test::OneOf(vec![value]),
            }),
            compare(Comparison::Above, written.above),
            compare(Comparison::AtLeast, written.at_least),
            compare(Comparison::Below, written.below),
            compare(Comparison::AtMost, written.at_most),
            written.contains.map(Test::Contains),
            written.empty.map(|_| Test::Empty),
            written.during.map(Test::During),
            clock(Comparison::Above, written.later_than)?,
            clock(Comparison::Below, written.earlier_than)?,
            written.within.map(Test::In),
        ];
        let mut parts = Vec::new();
        for test in tests.into_iter().flatten() {
            let field = written.field.clone().ok_or("a test such as `equals` needs a `field`")?;
            let negated = test == Test::Empty && written.empty == Some(false);
            parts.push(Self::Field(field, test).negated_if(negated));
        }
        if written.field.is_some() && parts.is_empty() {
            return Err("a `field` needs a test: equals, above, below, contains, empty, during or in".to_owned());
        }
        if [&written.any, &written.all].into_iter().flatten().any(Vec::is_empty) {
            return Err("`any` and `all` need at least one condition".to_owned());
        }
        let others = [written.is.map(Self::Is), written.not.map(Self::Not), written.any.map(Self::Any)];
        parts.extend(others.into_iter().chain([written.all.map(Self::All)]).flatten());
        match parts.len() {
            0 => Err("an empty condition".to_owned()),
            1 => Ok(parts.remove(0)),
            _ => Ok(Self::All(parts)),
        }
    }
}

impl From<Condition> for Written {
    fn from(condition: Condition) -> Self {
        let mut written = Self::default();
        match condition {
            Condition::Is(filter) => written.is = Some(filter),
            Condition::Not(inner) => written.not = Some(inner),
            Condition::Any(parts) => written.any = Some(parts),
            Condition::All(parts) => written.all = Some(parts),
            Condition::Field(field, test) => {
                written.field = Some(field);
                let clock = |time: Time| Some(time.strftime("%H:%M").to_string());
                match test {
                    Test::OneOf(values) => written.equals = Some(Values::Many(values)),
                    Test::Compare(Comparison::Above, value) => written.above = Some(value),
                    Test::Compare(Comparison::AtLeast, value) => written.at_least = Some(value),
                    Test::Compare(Comparison::Below, value) => written.below = Some(value),
                    Test::Compare(Comparison::AtMost, value) => written.at_most = Some(value),
                    Test::Compare(Comparison::Exactly, value) => {
                        (written.at_least, written.at_most) = (Some(value), Some(value));
                    }
                    Test::Contains(text) => written.contains = Some(text),
                    Test::Empty => written.empty = Some(true),
                    Test::During(period) => written.during = Some(period),
                    Test::Clock(Comparison::Below | Comparison::AtMost, time) => written.earlier_than = clock(time),
                    Test::Clock(_, time) => written.later_than = clock(time),
                    Test::In(query) => written.within = Some(query),
                }
            }
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn two_tests_on_one_field_both_hold() {
        let read: Condition = serde_json::from_value(json!({"field": "total", "above": 1, "below": 5})).unwrap();
        let test = |comparison, value| Condition::Field("total".into(), Test::Compare(comparison, value));
        assert_eq!(read, Condition::All(vec![test(Comparison::Above, 1.0), test(Comparison::Below, 5.0)]));
    }

    #[test]
    fn a_condition_that_would_filter_nothing_is_an_error() {
        for wrong in [json!({}), json!({"field": "a"}), json!({"above": 1}), json!({"any": []}), json!({"op": "="})] {
            assert!(serde_json::from_value::<Condition>(wrong.clone()).is_err(), "{wrong}");
        }
    }
}
