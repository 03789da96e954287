//! Conditions, as both Queries and glossary definitions write them.

use jiff::civil::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DatePart, Period, Query, Record};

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
    /// Against another field of the same record.
    Against(Comparison, String),
    Contains(String),
    Empty,
    During(Period),
    /// The time of day, in the asker's zone.
    Clock(Comparison, Time),
    /// That part of the date is one of these.
    Part(DatePart, Vec<i8>),
    /// Among the values that another Query groups by or shows; without either, those of the same field. A date lies
    /// within the last two fields that a list shows, in a row that agrees with the record in the fields before them.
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
    /// A product with all its variants.
    #[serde(untagged)]
    Template { template: Record },
}

impl Value {
    pub fn id(&self) -> Option<i64> {
        if let Self::Record(record) = self { Some(record.id) } else { None }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Text(name) | Self::Record(Record { name, .. }) | Self::Template { template: Record { name, .. } } => {
                name
            }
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

    /// A copy in which `replace` has had its say on each condition, from the outside in.
    pub fn rewritten(&self, replace: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let each = |parts: &[Self]| parts.iter().map(|part| part.rewritten(replace)).collect();
        replace(self).unwrap_or_else(|| match self {
            Self::Is(_) | Self::Field(..) => self.clone(),
            Self::Not(inner) => Self::Not(Box::new(inner.rewritten(replace))),
            Self::Any(parts) => Self::Any(each(parts)),
            Self::All(parts) => Self::All(each(parts)),
        })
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
    above: Option<Operand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Operand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    below: Option<Operand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<Operand>,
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

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Operand {
    Number(f64),
    Named(String),
}

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// `test` on `DATE_FIELD:part`, as the values of that part that pass it.
fn of_part(field: &str, part: &str, test: &Test) -> Result<Condition, String> {
    let part = DatePart::named(part).ok_or("the parts of a date are weekday, hour, day_of_month and month_of_year")?;
    let number = |value: &Value| match value {
        Value::Number(number) => part.values().find(|own| f64::from(*own) == *number),
        Value::Text(name) if part == DatePart::Weekday => {
            part.values().zip(WEEKDAYS).find(|(_, known)| name.eq_ignore_ascii_case(known)).map(|(own, _)| own)
        }
        _ => None,
    };
    let passing = match test {
        Test::OneOf(values) => values.iter().map(number).collect(),
        Test::Compare(is, bound) => Some(part.values().filter(|own| is.holds((*own).into(), *bound)).collect()),
        _ => None,
    };
    let passing = passing.ok_or_else(|| format!("test `{}` against the numbers {:?}", part.name(), part.values()))?;
    Ok(Condition::Field(field.to_owned(), Test::Part(part, passing)))
}

impl TryFrom<Written> for Condition {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let compare = |comparison, operand: Option<Operand>| match operand? {
            Operand::Number(value) => Some(Test::Compare(comparison, value)),
            Operand::Named(field) => Some(Test::Against(comparison, field)),
        };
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
            parts.push(match field.split_once(':') {
                Some((field, part)) => of_part(field, part, &test)?,
                None => Self::Field(field, test).negated_if(negated),
            });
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

impl Written {
    fn compare(&mut self, is: Comparison, operand: impl Fn() -> Operand) {
        match is {
            Comparison::Above => self.above = Some(operand()),
            Comparison::AtLeast => self.at_least = Some(operand()),
            Comparison::Below => self.below = Some(operand()),
            Comparison::AtMost => self.at_most = Some(operand()),
            Comparison::Exactly => (self.at_least, self.at_most) = (Some(operand()), Some(operand())),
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
                written.field = Some(field.clone());
                let clock = |time: Time| Some(time.strftime("%H:%M").to_string());
                match test {
                    Test::OneOf(values) => written.equals = Some(Values::Many(values)),
                    Test::Compare(is, value) => written.compare(is, || Operand::Number(value)),
                    Test::Against(is, other) => written.compare(is, || Operand::Named(other.clone())),
                    Test::Part(part, values) => {
                        written.field = Some(format!("{field}:{}", part.name()));
                        written.equals =
                            Some(Values::Many(values.iter().map(|n| Value::Number((*n).into())).collect()));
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
