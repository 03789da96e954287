//! What a Query works out for each group. `formula` reads and writes it as text.

use super::{Grouping, Unit};

#[derive(Debug, Default, Clone, PartialEq)]
pub enum Measure {
    /// A definition of the Query, a measure of the glossary, or else a field.
    Term(String),
    #[default]
    Count,
    Sum(String),
    Distinct(String),
    Min(String),
    Max(String),
    Average(Box<Measure>, Per),
    /// The measure for each record, unit of time or value of a field, and then one figure of all those.
    Statistic(Statistic, Box<Measure>, Per),
    Number(f64),
    Today,
    Arithmetic(Operator, Box<Measure>, Box<Measure>),
    /// Looks across the groups that agree in these groupings.
    Window(Window, Box<Measure>, Vec<Grouping>),
    /// Looks one unit back. Without a unit, that is the group or the period before.
    Earlier(Earlier, Box<Measure>, Option<Unit>),
}

/// What an average or a statistic goes by.
#[derive(Debug, Clone, PartialEq)]
pub enum Per {
    Record,
    /// The days, months or years that have begun in the period.
    Unit(Unit),
    /// The distinct values of a field.
    Field(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Statistic {
    Median,
    Least,
    Greatest,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operator {
    /// The days between two dates, too.
    Subtract,
    Add,
    Multiply,
    Divide,
    /// The first as a percentage of the second.
    Percent,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Window {
    Total,
    /// As a percentage of the total.
    Share,
    /// The average of the groups.
    Mean,
    /// Added up through time, or else from the largest group down.
    Running,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Earlier {
    Previous,
    Change,
    /// The change as a percentage.
    Growth,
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

    /// The measures that it is directly made of.
    pub fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Arithmetic(_, left, right) => vec![left, right],
            Self::Average(inner, _)
            | Self::Statistic(_, inner, _)
            | Self::Window(_, inner, _)
            | Self::Earlier(_, inner, _) => vec![inner],
            Self::Term(_)
            | Self::Count
            | Self::Sum(_)
            | Self::Distinct(_)
            | Self::Min(_)
            | Self::Max(_)
            | Self::Number(_)
            | Self::Today => Vec::new(),
        }
    }

    /// The measures inside that are made of no others.
    pub fn leaves(&self) -> Vec<&Self> {
        match &self.operands()[..] {
            [] => vec![self],
            operands => operands.iter().flat_map(|operand| operand.leaves()).collect(),
        }
    }

    pub fn with(self, operator: Operator, other: Self) -> Self {
        Self::Arithmetic(operator, Box::new(self), Box::new(other))
    }
}
