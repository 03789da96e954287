//! Numbers, money and dates, written the way a language writes them.

use jiff::civil::Date;
use serde_json::Value as Json;

use crate::knowledge::Pack;
use crate::query::{Calendar, Cell, Currency, DatePart, Dates, Format, Period, Unit};

#[derive(Clone, Copy)]
pub struct Locale<'a> {
    pub pack: &'a Pack,
    pub currency: &'a Currency,
}

fn rounded(number: f64, decimals: u8) -> f64 {
    let scale = 10f64.powi(decimals.into());
    // Adding zero turns a negative zero into a plain one.
    (number * scale).round() / scale + 0.0
}

fn fiscal_year(start: Date) -> Dates {
    Dates { from: Some(start), to: Unit::Year.shift(start, 1).and_then(|next| next.yesterday().ok()) }
}

impl Locale<'_> {
    /// With as many decimals as it has, up to two.
    pub fn number(&self, number: f64) -> String {
        self.with_decimals(number, 2)
    }

    /// A factor, which may be very small.
    pub fn rate(&self, number: f64) -> String {
        self.with_decimals(number, if number.abs() < 1.0 { 10 } else { 4 })
    }

    fn with_decimals(&self, number: f64, most: u8) -> String {
        let written = self.digits(number, most);
        match written.rsplit_once(&self.pack.decimal) {
            Some((whole, fraction)) => format!("{whole}{}{}", self.pack.decimal, fraction.trim_end_matches('0')),
            None => written,
        }
    }

    pub fn money(&self, amount: f64) -> String {
        match self.currency.scale.filter(|scale| amount.abs() >= *scale as f64) {
            Some(scale) => {
                self.signed(self.pack.say(&format!("n_{scale}"), &[("n", &self.number(amount / scale as f64))]))
            }
            None => self.exactly(amount, Format::Money),
        }
    }

    /// A figure in full, whatever scale the user reads amounts in.
    pub fn exactly(&self, number: f64, format: Format) -> String {
        if format == Format::Money {
            self.signed(self.digits(number, self.currency.decimals))
        } else {
            self.figure(number, format)
        }
    }

    fn signed(&self, digits: String) -> String {
        let symbol = &self.currency.symbol;
        if self.currency.symbol_first { format!("{symbol} {digits}") } else { format!("{digits} {symbol}") }
    }

    /// With all of `decimals`, or none if they are zero.
    fn digits(&self, number: f64, decimals: u8) -> String {
        let number = rounded(number, decimals);
        let plain = format!("{:.*}", usize::from(decimals), number.abs());
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut written = String::from(if number < 0.0 { "-" } else { "" });
        for (index, digit) in whole.chars().enumerate() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                written.push_str(&self.pack.thousands);
            }
            written.push(digit);
        }
        if fraction.bytes().any(|digit| digit != b'0') {
            written = format!("{written}{}{fraction}", self.pack.decimal);
        }
        written
    }

    pub fn figure(&self, number: f64, format: Format) -> String {
        match format {
            Format::Money => self.money(number),
            Format::Percent => format!("{}%", self.number(rounded(number, 1))),
            _ => self.number(number),
        }
    }

    fn month(&self, day: Date) -> &str {
        let words = self.pack.months.get(usize::from(day.month().unsigned_abs()) - 1);
        words.and_then(|words| words.first()).map_or("", String::as_str)
    }

    pub fn day(&self, day: Date) -> String {
        format!("{} {} {}", day.day(), self.month(day), day.year())
    }

    /// The exact days.
    pub fn dates(&self, dates: Dates) -> String {
        match (dates.from, dates.to) {
            (None, None) => self.pack.word("all_time"),
            (Some(from), None) => self.pack.say("from_day", &[("day", &self.day(from))]),
            (None, Some(to)) => self.pack.say("until_day", &[("day", &self.day(to))]),
            (Some(from), Some(to)) if from == to => self.day(to),
            (Some(from), Some(to)) if from.first_of_month() == to.first_of_month() => {
                format!("{}–{}", from.day(), self.day(to))
            }
            (Some(from), Some(to)) if from.year() == to.year() => {
                format!("{} {} – {}", from.day(), self.month(from), self.day(to))
            }
            (Some(from), Some(to)) => format!("{} – {}", self.day(from), self.day(to)),
        }
    }

    /// The shortest name of a period: "December 2026".
    pub fn period(&self, period: &Period, calendar: Calendar) -> String {
        let dates = period.dates(calendar).unwrap_or_default();
        match (period, dates.from) {
            (Period::Relative(unit, _) | Period::Fixed(unit, _), Some(start)) if *unit != Unit::Week => {
                self.unit(*unit, start)
            }
            _ => self.dates(dates),
        }
    }

    fn unit(&self, unit: Unit, start: Date) -> String {
        let (ordinal, year) = (unit.ordinal(start).to_string(), start.year().to_string());
        match unit {
            Unit::Hour | Unit::Day => self.day(start),
            Unit::Week => self.pack.say("week_of", &[("day", &self.day(start))]),
            Unit::Month => format!("{} {year}", self.month(start)),
            Unit::Quarter => self.pack.say("nth_quarter", &[("n", &ordinal), ("year", &year)]),
            Unit::Half => self.pack.say("nth_half", &[("n", &ordinal), ("year", &year)]),
            Unit::Year => year,
            Unit::FiscalYear => self.pack.say("fiscal_year_of", &[("x", &self.dates(fiscal_year(start)))]),
        }
    }

    /// A cell in a sentence.
    pub fn cell(&self, cell: &Cell, format: Format) -> String {
        match cell {
            Cell::Empty => self.pack.word("none"),
            Cell::Flag(flag) => self.pack.word(if *flag { "yes" } else { "no" }),
            Cell::Number(number) => self.figure(*number, format),
            Cell::Text(text) => text.clone(),
            Cell::Record(record) | Cell::Template(record) => record.name.clone(),
            Cell::Label(text) => super::capitalised(text.get(&self.pack.language)),
            Cell::Message(key) => super::capitalised(&self.pack.word(key)),
            Cell::Date(unit, start) => self.unit(*unit, *start),
            Cell::Moment(moment) => format!("{} {}", self.day(moment.date()), moment.strftime("%H:%M")),
            Cell::Days(None, Some(0)) => self.pack.word("not_yet_due"),
            Cell::Days(above, up_to) => {
                let range = match (above, up_to) {
                    (Some(above), Some(up_to)) => format!("{}–{up_to}", above.saturating_add(1)),
                    (Some(above), None) => format!("> {above}"),
                    (None, up_to) => format!("≤ {}", up_to.unwrap_or_default()),
                };
                self.pack.say("n_days", &[("n", &range)])
            }
            Cell::Part(DatePart::Hour, hour) => format!("{hour:02}:00"),
            Cell::Part(DatePart::DayOfMonth, day) => day.to_string(),
            Cell::Part(part, nth) => {
                let all = if *part == DatePart::Weekday { &self.pack.weekdays } else { &self.pack.months };
                let words = all.get(usize::from(nth.unsigned_abs()).saturating_sub(1));
                words.and_then(|words| words.first()).cloned().unwrap_or_default()
            }
        }
    }

    /// A cell in a table: plain JSON that a program can use.
    pub fn json(&self, cell: &Cell, format: Format) -> Json {
        match cell {
            Cell::Empty => Json::Null,
            Cell::Flag(flag) => Json::Bool(*flag),
            Cell::Number(number) => {
                match rounded(*number, if format == Format::Money { self.currency.decimals } else { 4 }) {
                    whole if whole.fract() == 0.0 && whole.abs() < 9e15 => Json::from(whole as i64),
                    fractional => Json::from(fractional),
                }
            }
            Cell::Date(Unit::Week, start) => start.to_string().into(),
            Cell::Date(Unit::FiscalYear, start) => {
                Period::days(Some(*start), fiscal_year(*start).to).to_string().into()
            }
            Cell::Part(DatePart::DayOfMonth, day) => (*day).into(),
            Cell::Date(unit, start) => Period::Fixed(*unit, *start).to_string().into(),
            Cell::Moment(moment) => moment.strftime("%F %H:%M").to_string().into(),
            other => self.cell(other, format).into(),
        }
    }

    /// A table's JSON cell, written for people.
    pub fn written(&self, cell: &Json, format: Format) -> String {
        let cell = match cell {
            Json::Null => return String::new(),
            Json::Bool(flag) => Cell::Flag(*flag),
            Json::String(text) if format == Format::Date => match (text.parse(), text.parse()) {
                (Ok(Period::Fixed(unit, start)), _) => Cell::Date(unit, start),
                (_, Ok(moment)) => Cell::Moment(moment),
                _ => return text.clone(),
            },
            Json::String(text) => return text.clone(),
            other => other.as_f64().map_or(Cell::Empty, Cell::Number),
        };
        self.cell(&cell, format)
    }
}
