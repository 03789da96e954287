//! What a Query groups by.

use std::fmt;
use std::str::FromStr;

use super::{DatePart, Unit, written_as_text};

/// Without a date field, a unit or a part is of the date that the period applies to.
#[derive(Debug, Clone, PartialEq)]
pub enum Grouping {
    Field(String),
    Time(Option<String>, Unit),
    Part(Option<String>, DatePart),
    Company,
}

impl Grouping {
    pub const WEEKDAY: Self = Self::Part(None, DatePart::Weekday);

    /// The field that it names.
    pub fn field(&self) -> Option<&str> {
        match self {
            Self::Field(field) => Some(field),
            Self::Time(field, _) | Self::Part(field, _) => field.as_deref(),
            Self::Company => None,
        }
    }

    pub fn is_field(&self, id: &str) -> bool {
        matches!(self, Self::Field(field) if field == id)
    }

    /// Whether it divides the date that the period applies to.
    pub fn is_of_the_period(&self) -> bool {
        matches!(self, Self::Time(None, _) | Self::Part(None, _))
    }
}

written_as_text!(
    Grouping,
    "A field; company; day, week, month, quarter, half, year, fiscal_year, weekday, hour, day_of_month or month_of_year; or one of these after DATE_FIELD:"
);

impl FromStr for Grouping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (field, name) = text.split_once(':').map_or((None, text), |(field, name)| (Some(field.to_owned()), name));
        Ok(match (DatePart::named(name), name.parse()) {
            (Some(part), _) => Self::Part(field, part),
            (_, Ok(unit)) => Self::Time(field, unit),
            (_, Err(no_unit)) if field.is_some() => return Err(no_unit),
            _ if text == "company" => Self::Company,
            _ => Self::Field(text.to_owned()),
        })
    }
}

impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field(field) => f.write_str(field),
            Self::Time(None, unit) => write!(f, "{unit}"),
            Self::Time(Some(field), unit) => write!(f, "{field}:{unit}"),
            Self::Part(None, part) => f.write_str(part.name()),
            Self::Part(Some(field), part) => write!(f, "{field}:{}", part.name()),
            Self::Company => f.write_str("company"),
        }
    }
}
