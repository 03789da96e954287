//! The periods in a request for an insight. Unlike a Query's, they may lie ahead.

use std::ops::Range;

use crate::insights::InsightRequest;
use crate::knowledge::{InsightCard, Role, Takes};
use crate::language::message::Message;
use crate::language::signals::Signals;
use crate::language::spoken::{Settler, Spoken, Year};
use crate::language::tag::Tag;
use crate::query::{Calendar, Period, Unit, days_between};

/// Whether it names a period that has yet to come.
pub(super) fn looks_ahead(message: &Message, calendar: Calendar) -> bool {
    let settler = Settler { calendar, ahead: false, current: None };
    let is_ahead = |period: Period| {
        matches!(period, Period::Rolling(_, 1..))
            || period.dates(calendar).is_some_and(|dates| dates.from > Some(calendar.today))
    };
    message
        .spans
        .iter()
        .any(|span| matches!(&span.tag, Tag::Period(spoken) if settler.settle(spoken).is_some_and(is_ahead)))
}

/// The longest period that starts at a token, and where it ends.
fn period_at(signals: &Signals, at: usize, card: &InsightCard) -> Option<(usize, Spoken)> {
    let (message, ahead) = (signals.message, card.takes.contains(&Takes::Ahead));
    let unit_at = |at| {
        message.starting(at).find_map(|span| if let Tag::Unit(unit) = span.tag { Some((span.to, unit)) } else { None })
    };
    let spoken = message
        .starting(at)
        .filter_map(|span| if let Tag::Period(spoken) = &span.tag { Some((span.to, spoken.clone())) } else { None });
    // "In four weeks" runs the way that the insight looks.
    let counted = message.starting(at).filter(|_| !card.takes.contains(&Takes::Versus)).filter_map(|span| {
        let (count, (to, unit)) =
            (i32::try_from(span.whole_number()?).ok()?, unit_at(span.to).filter(|(_, unit)| *unit != Unit::Hour)?);
        Some((to, Spoken::Known(Period::Rolling(unit, if ahead { count } else { -count }))))
    });
    let until = signals.after("end_of", at).filter(|_| ahead).and_then(|at| {
        let (to, end) = period_at(signals, at, card)
            .or_else(|| unit_at(at).map(|(to, unit)| (to, Spoken::Known(Period::Relative(unit, 0)))))?;
        Some((to, Spoken::Until(Box::new(end))))
    });
    counted.chain(spoken).chain(until).max_by_key(|(to, _)| *to)
}

/// To an outlook, "March" is the next one.
fn coming(spoken: Spoken, settler: Settler) -> Spoken {
    let is_over = settler
        .settle(&spoken)
        .and_then(|period| period.dates(settler.calendar)?.to)
        .is_some_and(|to| to < settler.calendar.today);
    match spoken {
        Spoken::Nth(unit, nth, Year::Unsaid) if is_over => Spoken::Nth(unit, nth, Year::Coming),
        Spoken::Until(end) => Spoken::Until(Box::new(coming(*end, settler))),
        other => other,
    }
}

/// "November compared to last year" means last November. Other periods of unlike length cannot be compared.
fn as_long_as(when: &Period, versus: Period, calendar: Calendar) -> Option<Period> {
    let days =
        |period: &Period| period.dates(calendar).and_then(|dates| Some(days_between(dates.from?, dates.to?) + 1));
    match (days(when)?, days(&versus)?) {
        (own, other) if own * 2 > other && other * 2 > own => Some(versus),
        _ if versus == Period::Relative(Unit::Year, -1) => when.shifted(Unit::Year, -1, calendar),
        _ => None,
    }
}

/// Sets the study's periods, and gives the tokens that said them. `None` if they do not suit the insight.
pub(super) fn read(
    signals: &Signals,
    card: &InsightCard,
    calendar: Calendar,
    study: &mut InsightRequest,
) -> Option<Vec<usize>> {
    let (message, ahead) = (signals.message, card.takes.contains(&Takes::Ahead));
    let vague: Vec<_> = card
        .idle
        .iter()
        .filter(|class| ["soon", "at_present"].contains(&class.as_str()))
        .flat_map(|class| signals.of(class))
        .collect();
    let (mut found, mut at) = (Vec::<(Range<usize>, Spoken)>::new(), 0);
    while at < message.tokens.len() {
        let period =
            period_at(signals, at, card).filter(|(to, _)| !vague.iter().any(|own| own.start <= at && *to <= own.end));
        let next = period.as_ref().map_or(at + 1, |(to, _)| *to);
        found.extend(period.map(|(to, spoken)| (at..to, spoken)));
        at = next;
    }
    let mut tokens: Vec<_> = found.iter().flat_map(|(own, _)| own.clone()).collect();
    let current = study.when.clone();
    let settler = Settler { calendar, ahead, current: current.as_ref() };
    let compares = card.takes.contains(&Takes::Versus);
    let comparing = message
        .spans
        .iter()
        .filter(|span| compares && (span.is(Role::Compare) || span.is(Role::Between)))
        .map(|span| span.from..span.to);
    let comparing: Vec<_> = comparing.chain(signals.of("than").filter(|_| compares)).collect();
    let is_baseline = |own: &Range<usize>| comparing.iter().any(|word| (word.end..word.end + 2).contains(&own.start));
    let (when, versus) = match &found[..] {
        [] => return Some(tokens),
        [(_, a), (_, b)] if compares => settler.pair(a, b).map(|(when, versus)| (when, Some(versus)))?,
        [(_, Spoken::Range(a, b))] if compares => settler.pair(a, b).map(|(when, versus)| (when, Some(versus)))?,
        [(own, baseline)] if is_baseline(own) => match (settler.settle(baseline)?, &current) {
            (baseline, Some(current)) if *current != baseline => (current.clone(), Some(baseline)),
            (Period::Relative(unit, -1), _) => (Period::Relative(unit, 0), None),
            _ => return None,
        },
        [(_, one)] => (settler.settle(&if ahead { coming(one.clone(), settler) } else { one.clone() })?, None),
        _ => return None,
    };
    tokens.extend(comparing.into_iter().flatten());
    let dates = when.dates(calendar)?;
    let versus = match versus {
        Some(versus) => Some(as_long_as(&when, versus, calendar)?),
        None => None,
    };
    let suits = if ahead {
        dates.to.is_none_or(|to| to >= calendar.today)
    } else {
        dates.from.is_none_or(|from| from <= calendar.today) && !matches!(when, Period::Rolling(_, 1..))
    };
    (study.when, study.versus) = (Some(when), versus);
    suits.then_some(tokens)
}
