//! What a Query adds up, and what it groups by.

use std::fmt;
use std::str::FromStr;

use super::{Unit, written_as_text};

#[derive(Debug, Clone, PartialEq)]
pub enum Measure {
    /// A measure of the glossary.
    Term(String),
    Count,
    Sum(String),
    Distinct(String),
    Min(String),
    Max(String),
    Average(Box<Measure>, Per),
}

/// What an average divides by.
#[derive(Debug, Clone, PartialEq)]
pub enum Per {
    Record,
    /// The days, months or years that have begun in the period.
    Unit(Unit),
    /// The distinct values of a field.
    Field(String),
}

impl Measure {
    /// The glossary measure that this one is, or averages.
    pub fn term(&self) -> Option<&str> {
        match self {
            Self::Term(id) => Some(id),
            Self::Average(inner, _) => inner.term(),
            _ => None,
        }
    }
}

written_as_text!(
    Measure,
    "A glossary measure, count, sum:FIELD, distinct:FIELD, min:FIELD, max:FIELD, avg:MEASURE, or avg:MEASURE/UNIT_OR_FIELD"
);

impl FromStr for Measure {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((function, argument)) = text.split_once(':') else {
            return Ok(if text == "count" { Self::Count } else { Self::Term(text.to_owned()) });
        };
        Ok(match function {
            "sum" => Self::Sum(argument.to_owned()),
            "distinct" => Self::Distinct(argument.to_owned()),
            "min" => Self::Min(argument.to_owned()),
            "max" => Self::Max(argument.to_owned()),
            "avg" if !argument.starts_with("avg:") => {
                let (inner, per) = match argument.split_once('/') {
                    None => (argument, Per::Record),
                    Some((inner, per)) => (inner, per.parse().map_or_else(|_| Per::Field(per.to_owned()), Per::Unit)),
                };
                Self::Average(Box::new(inner.parse()?), per)
            }
            _ => return Err(format!("`{text}` is no measure; use sum:, distinct:, min:, max: or avg:")),
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Term(id) => f.write_str(id),
            Self::Count => f.write_str("count"),
            Self::Sum(field) => write!(f, "sum:{field}"),
            Self::Distinct(field) => write!(f, "distinct:{field}"),
            Self::Min(field) => write!(f, "min:{field}"),
            Self::Max(field) => write!(f, "max:{field}"),
            Self::Average(inner, Per::Record) => write!(f, "avg:{inner}"),
            Self::Average(inner, Per::Unit(unit)) => write!(f, "avg:{inner}/{unit}"),
            Self::Average(inner, Per::Field(field)) => write!(f, "avg:{inner}/{field}"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Grouping {
    Field(String),
    /// Without a field, the date that the period applies to.
    Time(Option<String>, Unit),
    Weekday,
}

written_as_text!(Grouping, "A field; day, week, month, quarter, half, year or weekday; or DATE_FIELD:month");

impl FromStr for Grouping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match text.split_once(':') {
            Some((field, unit)) => Self::Time(Some(field.to_owned()), unit.parse()?),
            None if text == "weekday" => Self::Weekday,
            None => text.parse().map_or_else(|_| Self::Field(text.to_owned()), |unit| Self::Time(None, unit)),
        })
    }
}

impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field(field) => f.write_str(field),
            Self::Time(None, unit) => write!(f, "{unit}"),
            Self::Time(Some(field), unit) => write!(f, "{field}:{unit}"),
            Self::Weekday => f.write_str("weekday"),
        }
    }
}
