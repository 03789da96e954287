//! Numbers, dates and times of day that are written in digits: 1.500.000, 15/03/2026, 08:30.

use jiff::civil::{Date, Time};

use super::message::Message;
use super::spoken::{Spoken, Year};
use super::tag::{Span, Tag};
use crate::query::Unit;

/// The numbers that are taken for years.
pub(super) const YEARS: std::ops::RangeInclusive<i32> = 1990..=2099;
/// An hour before this one, with no word for the time of day, could as well be of the afternoon.
pub(super) const FIRST_PLAIN_HOUR: i8 = 6;

pub(super) fn spans<'k>(message: &Message<'k>) -> Vec<Span<'k>> {
    let (mut spans, day_first) = (Vec::new(), day_first(message));
    for (at, word) in message.words.iter().enumerate().filter(|(_, word)| !word.starts_with(char::is_alphabetic)) {
        let is_scaled = message.starting(at + 1).any(|span| matches!(span.tag, Tag::Magnitude(_)));
        let number = number(word, is_scaled.then_some(&message.pack.decimal)).map(Tag::Number);
        let tags = number.into_iter().chain(dates(word, day_first).into_iter().map(Tag::Period)).chain(times(word));
        spans.extend(tags.map(|tag| Span::new(at, at + 1, tag)));
    }
    spans
}

/// A number in digits, whichever mark groups its thousands. `decimal` settles `1.500` before a magnitude.
pub(super) fn number(text: &str, decimal: Option<&str>) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |digits| (-1.0, digits));
    let groups: Vec<_> = digits.split(['.', ',']).collect();
    let marks: Vec<_> = digits.matches(['.', ',']).collect();
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (first, last) = (groups.first()?, groups.last()?);
    let has_fraction = match marks[..] {
        [] => false,
        [mark] => last.len() != 3 || first.len() > 3 || *first == "0" || Some(mark) == decimal,
        [.., before, mark] => before != mark,
    };
    let whole = &groups[..groups.len() - usize::from(has_fraction)];
    let regular = whole[1..].iter().all(|group| group.len() == 3)
        && marks[..whole.len() - 1].windows(2).all(|pair| pair[0] == pair[1]);
    let number: f64 = format!("{}.{}", whole.concat(), if has_fraction { last } else { "0" }).parse().ok()?;
    // Longer runs of digits, and those with leading zeros, are codes.
    (regular && number < 1e15 && (first.len() < 3 || !first.starts_with('0'))).then_some(sign * number)
}

/// "08:30" is a time by itself. "5:30" and "8" need a word such as "pm".
fn times<'k>(word: &str) -> Vec<Tag<'k>> {
    let (hour, minute) = word.split_once([':', '.']).unwrap_or((word, "00"));
    let time = hour.parse().ok().zip(minute.parse().ok()).filter(|_| minute.len() == 2);
    let Some(time) = time.and_then(|(hour, minute)| Time::new(hour, minute, 0, 0).ok()) else { return Vec::new() };
    let is_plain = hour != word && (time.hour() >= FIRST_PLAIN_HOUR || word.starts_with('0'));
    [Tag::Hour(time)].into_iter().chain(is_plain.then_some(Tag::Clock(time))).collect()
}

/// One date in the message that can only be read one way settles the others.
fn day_first(message: &Message) -> Option<bool> {
    let settles = |word: &String| {
        let numbers = numbers_in(word);
        let (a, b) = (*numbers.first()?, *numbers.get(1)?);
        (a.min(b) <= 12 && (13..=31).contains(&a.max(b))).then_some(a > 12)
    };
    message
        .words
        .iter()
        .filter(|word| !word.starts_with(char::is_alphabetic))
        .find_map(settles)
        .or(message.pack.day_first)
}

fn numbers_in(word: &str) -> Vec<i16> {
    let dotted = word.matches('.').count() == 2;
    let parts = word.split(|c| matches!(c, '/' | '-') || (dotted && c == '.'));
    parts.map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
}

/// The readings of a date in digits. Two mean that people are asked.
fn dates(word: &str, day_first: Option<bool>) -> Vec<Spoken> {
    let is_year = |year: i16| YEARS.contains(&i32::from(year));
    let day = |month: i16, day: i16, year: Year| {
        let (month, day) = (i8::try_from(month).ok()?, i8::try_from(day).ok()?);
        Date::new(2000, month, day).ok().map(|_| Spoken::Day(month, day, year))
    };
    let (a, b, year) = match numbers_in(word)[..] {
        [year, month, date] if is_year(year) => return day(month, date, Year::Of(year)).into_iter().collect(),
        [year, month @ 1..=12] | [month @ 1..=12, year] if is_year(year) => {
            return vec![Spoken::Nth(Unit::Month, month.into(), Year::Of(year))];
        }
        [a, b, year] if is_year(year) => (a, b, Year::Of(year)),
        [a, b, year @ 10..=99] => (a, b, Year::Of(2000 + year)),
        [a, b] if word.contains('/') => (a, b, Year::Unsaid),
        _ => return Vec::new(),
    };
    match (day(b, a, year), day(a, b, year), day_first) {
        (Some(only), _, Some(true)) | (_, Some(only), Some(false)) => vec![only],
        (one, other, _) => one.into_iter().chain(other.filter(|_| a != b)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn either_mark_may_group_thousands() {
        for (text, value) in
            [("1.500.000", 1.5e6), ("1,500,000.5", 1_500_000.5), ("1.500", 1500.0), ("1,5", 1.5), ("-0.125", -0.125)]
        {
            assert_eq!(number(text, None), Some(value), "{text}");
        }
        assert_eq!((number("1,250", Some(",")), number("1,250", Some("."))), (Some(1.25), Some(1250.0)));
        for text in ["1.50.000", "15.03.2026", "00042", "1,500.000,5", "8:30"] {
            assert_eq!(number(text, None), None, "{text}");
        }
    }
}
