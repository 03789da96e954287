//! The arithmetic over complete groups.

use indexmap::IndexMap;

use super::fetch::Grouped;
use crate::query::{Calendar, Cell, Dates, Operator, Unit, days_between};

/// How one column is worked out from what was fetched. Keys are named by their position.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Node {
    Input(usize),
    Constant(Cell),
    Arithmetic(Operator, Box<Node>, Box<Node>),
    Magnitude(Box<Node>),
    /// The average of the groups that agree in these keys.
    Mean(Box<Node>, Vec<usize>),
    /// Added up within the groups that agree in these keys: along the key of time, or else from the largest down.
    Running(Box<Node>, Vec<usize>, Option<usize>),
    /// How many such units of these days have begun, within the group's own time if a key gives one.
    Units(Unit, Dates, Option<usize>),
}

impl Node {
    pub fn with(self, operator: Operator, other: Self) -> Self {
        Self::Arithmetic(operator, Box::new(self), Box::new(other))
    }

    /// Whether a group's value depends on the others that were fetched.
    pub fn needs_all_groups(&self) -> bool {
        match self {
            Self::Mean(..) | Self::Running(..) => true,
            Self::Arithmetic(_, left, right) => left.needs_all_groups() || right.needs_all_groups(),
            Self::Magnitude(inner) => inner.needs_all_groups(),
            Self::Input(_) | Self::Constant(_) | Self::Units(..) => false,
        }
    }

    /// A cell for each group. A division by zero gives an empty one.
    pub fn values(&self, groups: &[Grouped], calendar: Calendar) -> Vec<Cell> {
        let of = |inner: &Self| inner.values(groups, calendar);
        match self {
            Self::Input(index) => {
                groups.iter().map(|(_, inputs)| inputs.get(*index).cloned().unwrap_or(Cell::Empty)).collect()
            }
            Self::Constant(cell) => vec![cell.clone(); groups.len()],
            Self::Arithmetic(operator, left, right) => {
                of(left).iter().zip(of(right)).map(|(left, right)| number(apply(*operator, left, &right))).collect()
            }
            Self::Magnitude(inner) => of(inner).iter().map(|cell| number(cell.number().map(f64::abs))).collect(),
            Self::Mean(inner, within) => {
                let (values, mut means) = (of(inner), vec![Cell::Empty; groups.len()]);
                for rows in partitions(groups, within) {
                    // "No customer" is a group, but not a customer.
                    let named = rows.iter().filter(|row| !groups[**row].0.iter().all(|key| *key == Cell::Empty));
                    let mean = number(mean(&Vec::from_iter(named.filter_map(|row| values[*row].number()))));
                    rows.iter().for_each(|row| means[*row] = mean.clone());
                }
                means
            }
            Self::Running(inner, within, time) => {
                let mut values = of(inner);
                for mut rows in partitions(groups, within) {
                    match time {
                        Some(time) => rows.sort_by_key(|row| groups[*row].0.get(*time).and_then(Cell::day)),
                        None => rows.sort_by(|a, b| {
                            values[*a].order(&values[*b], true).then(by_keys(&groups[*a].0, &groups[*b].0))
                        }),
                    }
                    let mut sum = 0.0;
                    for row in rows {
                        sum += values[row].number().unwrap_or(0.0);
                        values[row] = Cell::Number(sum);
                    }
                }
                values
            }
            Self::Units(unit, dates, time) => {
                let count = |(keys, _): &Grouped| {
                    let Some(time) = time else { return calendar.count(*unit, *dates) };
                    let Cell::Date(own, start) = keys.get(*time)? else { return None };
                    let whole = calendar.whole(*own, *start)?;
                    let to = whole.to.into_iter().chain(dates.to).min();
                    calendar.count(*unit, Dates { from: whole.from.max(dates.from), to })
                };
                groups.iter().map(|group| number(count(group))).collect()
            }
        }
    }
}

fn number(number: Option<f64>) -> Cell {
    number.filter(|number| number.is_finite()).map_or(Cell::Empty, Cell::Number)
}

fn apply(operator: Operator, left: &Cell, right: &Cell) -> Option<f64> {
    let numbers = left.number().zip(right.number());
    match operator {
        Operator::Subtract => difference(left, right),
        Operator::Add => numbers.map(|(a, b)| exact(a + b)),
        Operator::Multiply => numbers.map(|(a, b)| a * b),
        Operator::Divide => numbers.map(|(a, b)| a / b),
        Operator::Percent => numbers.map(|(a, b)| 100.0 * a / b),
    }
}

/// Of two numbers, or of two dates in days.
pub(super) fn difference(left: &Cell, right: &Cell) -> Option<f64> {
    let days = left.day().zip(right.day()).map(|(left, right)| days_between(right, left) as f64);
    days.or(left.number().zip(right.number()).map(|(a, b)| exact(a - b)))
}

/// Sums that cancel out leave a trace of rounding, which would pass for more than zero.
fn exact(number: f64) -> f64 {
    if Cell::Number(number).is_nothing() { 0.0 } else { number }
}

pub(super) fn mean(numbers: &[f64]) -> Option<f64> {
    (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
}

pub(super) fn by_keys(a: &[Cell], b: &[Cell]) -> std::cmp::Ordering {
    a.iter().zip(b).map(|(a, b)| a.order(b, false)).find(|step| step.is_ne()).unwrap_or(std::cmp::Ordering::Equal)
}

/// What is equal for rows that agree in these columns.
pub(super) fn identity(row: &[Cell], columns: &[usize]) -> Vec<String> {
    columns.iter().filter_map(|column| row.get(*column)).map(Cell::identity).collect()
}

fn partitions(groups: &[Grouped], within: &[usize]) -> impl Iterator<Item = Vec<usize>> + use<> {
    let mut partitions: IndexMap<_, Vec<usize>> = IndexMap::new();
    groups
        .iter()
        .enumerate()
        .for_each(|(row, (keys, _))| partitions.entry(identity(keys, within)).or_default().push(row));
    partitions.into_values()
}
