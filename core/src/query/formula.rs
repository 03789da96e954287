//! A measure as text, such as `percent(sales - purchases, sales)` or `median:sales/customer`.

use std::fmt;
use std::str::FromStr;

use super::{Earlier, Measure, Operator, Per, Statistic, Window, written_as_text};

/// Also bounds how deeply a formula can nest.
const MAX_CHARS: usize = 300;
const WINDOWS: [(Window, &str); 4] =
    [(Window::Total, "total"), (Window::Share, "share"), (Window::Mean, "mean"), (Window::Running, "running")];
const EARLIER: [(Earlier, &str); 3] =
    [(Earlier::Previous, "previous"), (Earlier::Change, "change"), (Earlier::Growth, "growth")];
const STATISTICS: [(Statistic, &str); 3] =
    [(Statistic::Median, "median"), (Statistic::Least, "min"), (Statistic::Greatest, "max")];
/// The operators that stand between their operands, the loosest first.
const LEVELS: [[(Operator, char); 2]; 2] =
    [[(Operator::Add, '+'), (Operator::Subtract, '-')], [(Operator::Multiply, '*'), (Operator::Divide, '/')]];

written_as_text!(
    Measure,
    "A named measure; count; sum:, distinct:, min: or max:FIELD; avg:, median:, min: or max:MEASURE[/UNIT_OR_FIELD]; today; + - * / between these; percent(A, B); total, share, mean or running(MEASURE[, GROUPING]); previous, change or growth(MEASURE[, UNIT])"
);

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|(_, known)| *known == name).map(|(item, _)| *item)
}

fn name_of<T: PartialEq>(table: &[(T, &'static str)], item: &T) -> &'static str {
    table.iter().find(|(known, _)| known == item).map_or("", |(_, name)| name)
}

impl Window {
    pub fn name(self) -> &'static str {
        name_of(&WINDOWS, &self)
    }
}

impl Earlier {
    pub fn name(self) -> &'static str {
        name_of(&EARLIER, &self)
    }
}

impl Statistic {
    pub fn name(self) -> &'static str {
        name_of(&STATISTICS, &self)
    }
}

impl Operator {
    /// How tightly it binds, and its sign. `percent` is written as a function.
    fn infix(self) -> Option<(usize, char)> {
        LEVELS.iter().enumerate().find_map(|(level, operators)| {
            operators.iter().find(|(known, _)| *known == self).map(|(_, sign)| (level, *sign))
        })
    }

    /// Whether an operand needs brackets on that side of this operator.
    pub(crate) fn brackets(self, operand: &Measure, on_the_right: bool) -> bool {
        let Measure::Arithmetic(inner, ..) = operand else { return false };
        inner.infix().zip(self.infix()).is_some_and(|((inner, _), (own, _))| inner < own + usize::from(on_the_right))
    }
}

impl FromStr for Measure {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.chars().count() > MAX_CHARS {
            return Err(format!("a measure has at most {MAX_CHARS} characters"));
        }
        let mut parser = Parser { rest: text };
        let read = parser.level(0).and_then(|measure| match parser.rest.trim() {
            "" => Ok(measure),
            rest => Err(format!("`{rest}` is left over; put conditions and periods in `let`")),
        });
        read.map_err(|why| format!("`{text}` is no measure: {why}"))
    }
}

struct Parser<'t> {
    rest: &'t str,
}

impl<'t> Parser<'t> {
    fn takes(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expects(&mut self, sign: char) -> Result<(), String> {
        if self.takes(sign) { Ok(()) } else { Err(format!("`{sign}` is missing")) }
    }

    fn word(&mut self, also: &[char]) -> Result<&'t str, String> {
        let rest = self.rest.trim_start();
        let ends = |c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.') && !also.contains(&c);
        let word;
        (word, self.rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        if word.is_empty() { Err("a name is missing".to_owned()) } else { Ok(word) }
    }

    fn level(&mut self, level: usize) -> Result<Measure, String> {
        let Some(operators) = LEVELS.get(level) else { return self.operand(true) };
        let mut left = self.level(level + 1)?;
        while let Some((operator, _)) = operators.iter().find(|(_, sign)| self.takes(*sign)) {
            left = left.with(*operator, self.level(level + 1)?);
        }
        Ok(left)
    }

    /// In `avg:max:due_date/customer` the `/customer` is the average's, so the inner one `takes_per` none.
    fn operand(&mut self, takes_per: bool) -> Result<Measure, String> {
        if self.takes('(') {
            let inner = self.level(0)?;
            return self.expects(')').map(|()| inner);
        }
        if self.takes('-') {
            return Ok(match self.operand(takes_per)? {
                Measure::Number(number) => Measure::Number(0.0 - number),
                other => Measure::Number(0.0).with(Operator::Subtract, other),
            });
        }
        let word = self.word(&[])?;
        if self.takes('(') {
            let call = self.call(word)?;
            return self.expects(')').map(|()| call);
        }
        if self.takes(':') {
            return self.aggregate(word, takes_per);
        }
        Ok(match (word, word.parse::<f64>()) {
            (_, Ok(number)) if number.is_finite() => Measure::Number(number),
            ("count", _) => Measure::Count,
            ("today", _) => Measure::Today,
            _ => Measure::Term(word.to_owned()),
        })
    }

    fn aggregate(&mut self, function: &str, takes_per: bool) -> Result<Measure, String> {
        let statistic = named(&STATISTICS, function);
        match function {
            "sum" => return Ok(Measure::Sum(self.word(&[])?.to_owned())),
            "distinct" => return Ok(Measure::Distinct(self.word(&[])?.to_owned())),
            _ if function == "avg" || statistic.is_some() => {}
            _ => return Err("use sum:, distinct:, min:, max:, avg: or median:".to_owned()),
        }
        let inner = self.operand(false)?;
        // With a space before it, the stroke is a division.
        let per = match self.rest.strip_prefix('/').filter(|rest| takes_per && rest.starts_with(char::is_alphabetic)) {
            Some(rest) => {
                self.rest = rest;
                let name = self.word(&[])?;
                name.parse().map_or_else(|_| Per::Field(name.to_owned()), Per::Unit)
            }
            None => Per::Record,
        };
        Ok(match (statistic, inner, per) {
            (Some(Statistic::Least), Measure::Term(field), Per::Record) => Measure::Min(field),
            (Some(Statistic::Greatest), Measure::Term(field), Per::Record) => Measure::Max(field),
            (Some(statistic), inner, per) => Measure::Statistic(statistic, Box::new(inner), per),
            (None, inner, per) => Measure::Average(Box::new(inner), per),
        })
    }

    fn call(&mut self, function: &str) -> Result<Measure, String> {
        let inner = self.level(0)?;
        if function == "percent" {
            self.expects(',')?;
            return Ok(inner.with(Operator::Percent, self.level(0)?));
        }
        if let Some(earlier) = named(&EARLIER, function) {
            let unit = if self.takes(',') { Some(self.word(&[])?.parse()?) } else { None };
            return Ok(Measure::Earlier(earlier, Box::new(inner), unit));
        }
        let window = named(&WINDOWS, function).ok_or(
            "the functions are percent, total, share, mean, running, previous, change and growth; \
             write the others with a colon, as avg:sales",
        )?;
        let mut within = Vec::new();
        while self.takes(',') {
            within.push(self.word(&[':'])?.parse()?);
        }
        Ok(Measure::Window(window, Box::new(inner), within))
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bracketed = |inner: &Self, needed: bool| if needed { format!("({inner})") } else { inner.to_string() };
        let mut aggregate = |function: &str, inner: &Self, per: &Per| {
            let nests = matches!(inner, Self::Arithmetic(..) | Self::Average(..) | Self::Statistic(..));
            write!(f, "{function}:{}", bracketed(inner, nests))?;
            match per {
                Per::Record => Ok(()),
                Per::Unit(unit) => write!(f, "/{unit}"),
                Per::Field(field) => write!(f, "/{field}"),
            }
        };
        match self {
            Self::Average(inner, per) => aggregate("avg", inner, per),
            Self::Statistic(statistic, inner, per) => aggregate(statistic.name(), inner, per),
            Self::Term(id) => f.write_str(id),
            Self::Count => f.write_str("count"),
            Self::Sum(field) => write!(f, "sum:{field}"),
            Self::Distinct(field) => write!(f, "distinct:{field}"),
            Self::Min(field) => write!(f, "min:{field}"),
            Self::Max(field) => write!(f, "max:{field}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Today => f.write_str("today"),
            Self::Arithmetic(operator, left, right) => {
                let Some((_, sign)) = operator.infix() else { return write!(f, "percent({left}, {right})") };
                let left = bracketed(left, operator.brackets(left, false));
                write!(f, "{left} {sign} {}", bracketed(right, operator.brackets(right, true)))
            }
            Self::Window(window, inner, within) => {
                write!(f, "{}({inner}{})", window.name(), String::from_iter(within.iter().map(|by| format!(", {by}"))))
            }
            Self::Earlier(earlier, inner, None) => write!(f, "{}({inner})", earlier.name()),
            Self::Earlier(earlier, inner, Some(unit)) => write!(f, "{}({inner}, {unit})", earlier.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_written_so_that_it_reads_back_the_same() {
        for (text, written) in [
            ("sales-purchases*2", "sales - purchases * 2"),
            ("(a - b) / (c * d) - (e - f)", "(a - b) / (c * d) - (e - f)"),
            ("avg:sales/month", "avg:sales/month"),
            ("avg:sales / count", "avg:sales / count"),
            ("sum:total/count", "sum:total / count"),
            ("max:total/2", "max:total / 2"),
            ("avg:max:due_date/customer", "avg:max:due_date/customer"),
            ("median:(avg:sales/month)/customer", "median:(avg:sales/month)/customer"),
            ("-a * -2.5", "(0 - a) * -2.5"),
            ("running( share(sales,order_date:year) )", "running(share(sales, order_date:year))"),
            ("percent(growth(sales,year),today-min:due_date)", "percent(growth(sales, year), today - min:due_date)"),
        ] {
            let measure: Measure = text.parse().unwrap();
            assert_eq!((measure.to_string().as_str(), written.parse()), (written, Ok(measure)));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        let deep = "(".repeat(10_000);
        for text in ["", "a +", "(a", "a b", "sum(a)", "mode:a", "percent(a)", "growth(a, b)", "sales[2026]", &deep] {
            assert!(text.parse::<Measure>().is_err(), "{text}");
        }
    }
}
