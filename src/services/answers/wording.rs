//! Replies that are not answers: small talk, questions back, refusals and suggestions.

use std::collections::BTreeSet;

use gerbang_core::knowledge::{Knowledge, Pack};
use gerbang_core::language::{Message, SmallTalk, Use};
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Grouping, Measure, Problem, Query, QueryResult, Unit, capitalised};

use crate::config::AgentProfile;
use crate::error::Error;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::users::RequestContext;

const STARTERS: usize = 4;
/// Unknown words that a reply quotes, and how much of each.
const QUOTED: usize = 4;
const QUOTED_CHARS: usize = 60;

/// Questions to start with in the `usable` areas.
pub(crate) fn starters(k: &Knowledge, pack: &Pack, usable: &BTreeSet<String>) -> Vec<String> {
    let areas = || k.areas.values().filter(|area| usable.contains(&area.id));
    let nth = |n: usize| areas().filter_map(move |area| area.starters.get(&pack.language)?.get(n).cloned());
    (0..STARTERS).flat_map(nth).take(STARTERS).collect()
}

pub(crate) fn small_talk(
    k: &Knowledge,
    pack: &Pack,
    kind: SmallTalk,
    usable: &BTreeSet<String>,
    profile: Option<&AgentProfile>,
) -> Outcome {
    let areas = k.areas.values().filter(|area| usable.contains(&area.id));
    let labels: Vec<_> = areas.map(|area| area.label.get(&pack.language)).collect();
    let starters = starters(k, pack, usable);
    let (key, suggestions) = match kind {
        SmallTalk::Greeting => ("greeting", starters.clone()),
        SmallTalk::Help => ("help", starters.clone()),
        SmallTalk::Thanks => ("thanks", Vec::new()),
        SmallTalk::Okay => ("okay", Vec::new()),
    };
    let welcome = profile.and_then(|profile| profile.welcome.clone()).filter(|_| kind == SmallTalk::Greeting);
    let usual = || pack.say(key, &[("areas", &labels.join(", ")), ("examples", &quoted(&starters))]);
    Outcome { suggestions, ..Outcome::new(Kind::Chat, welcome.unwrap_or_else(usual)) }
}

pub(crate) fn quoted(words: &[String]) -> String {
    let each =
        words.iter().take(QUOTED).map(|word| format!("“{}”", word.chars().take(QUOTED_CHARS).collect::<String>()));
    each.collect::<Vec<_>>().join(", ")
}

/// A question back. An option without a name is labelled with its reading.
pub(crate) fn ask_which(
    cx: &RequestContext<'_>,
    typed: Option<&str>,
    options: Vec<(Option<String>, Query)>,
    more: bool,
) -> Outcome {
    let by_name = options.iter().all(|(name, _)| name.is_some());
    let labelled = |(name, query): (Option<String>, Query)| {
        (name.unwrap_or_else(|| capitalised(&cx.describer(Some(&query)).title(&query))), query)
    };
    let options: Vec<_> = options.into_iter().map(labelled).collect();
    let (key, listed) = match &options[..] {
        [(only, _)] => (if typed.is_some() { "did_you_mean" } else { "is_it_this" }, format!("“{only}”?")),
        many => {
            let numbered = many.iter().zip(1..).map(|((label, _), n)| format!("{n}. {label}"));
            (if by_name { "which_name" } else { "which_reading" }, numbered.collect::<Vec<_>>().join("; "))
        }
    };
    let mut answer = cx.pack.say(key, &[("typed", typed.unwrap_or_default()), ("options", &listed)]);
    if more {
        answer = format!("{answer}. {}", cx.pack.word("more_names"));
    }
    let suggestions = options.iter().map(|(label, _)| label.clone()).collect();
    let private = options.iter().any(|(_, query)| cx.dialogue.carries_private(query));
    Outcome { suggestions, private, waiting: Some(Waiting::Choice(options)), ..Outcome::new(Kind::Clarify, answer) }
}

/// With no model to turn to: says what was understood, and never answers without the rest unasked.
pub(crate) fn not_understood(cx: &RequestContext<'_>, unknown: &[String], partial: Option<Query>) -> Outcome {
    let (pack, words) = (cx.pack, quoted(unknown));
    match partial {
        Some(query) => offer_without(cx, "without", unknown, query),
        None if unknown.is_empty() => Outcome::new(Kind::Unanswered, pack.word("not_understood")),
        None => Outcome::new(Kind::Unanswered, pack.say("unknown_words", &[("unknown", &words)])),
    }
}

/// Asks whether to run a Query that lacks something that was asked for.
pub(crate) fn offer_without(cx: &RequestContext<'_>, key: &str, lacking: &[String], query: Query) -> Outcome {
    let reading = cx.describer(Some(&query)).title(&query);
    let answer = cx.pack.say(key, &[("reading", &reading), ("unknown", &quoted(lacking))]);
    Outcome {
        suggestions: yes_or_no(cx),
        private: cx.dialogue.carries_private(&query),
        waiting: Some(Waiting::Choice(vec![(reading, query)])),
        ..Outcome::new(Kind::Clarify, answer)
    }
}

pub(super) fn yes_or_no(cx: &RequestContext<'_>) -> Vec<String> {
    vec![cx.pack.word("option_yes"), cx.pack.word("option_no")]
}

/// Says in each reading which words were read as others, and which were set aside.
pub(crate) fn noting_liberties(cx: &RequestContext<'_>, mut outcome: Outcome, message: &Message) -> Outcome {
    let corrections =
        message.corrections.iter().map(|(typed, word)| cx.pack.say("corrected", &[("typed", typed), ("word", word)]));
    let remarks =
        message.words_used_as(Use::Remark).into_iter().map(|remark| cx.pack.say("set_aside", &[("x", &remark)]));
    for note in corrections.chain(remarks) {
        outcome.reading.iter_mut().chain(&mut outcome.other_readings).for_each(|reading| reading.add_note(&note));
    }
    outcome
}

/// Puts a problem into the asker's words. A failure to reach Odoo stays an error.
pub(crate) fn explained(cx: &RequestContext<'_>, result: Result<Outcome, Problem>) -> Result<Outcome, Error> {
    let problem = match result {
        Ok(outcome) => return Ok(outcome),
        Err(problem) => problem,
    };
    let describer = cx.describer(None);
    let (key, about) = match &problem {
        Problem::AreaOff(id) => {
            ("area_off", cx.knowledge.areas.get(id).map(|area| describer.text(&area.label)).unwrap_or_default())
        }
        Problem::NotInstalled(id) => ("not_installed", describer.label(id)),
        Problem::NoRight(id) => ("no_right", describer.label(id)),
        Problem::PartialAccess(id) => ("out_of_sight", describer.label(id)),
        Problem::Timeless(id) => ("timeless", describer.label(id)),
        Problem::NoField(id) => ("no_field", describer.field(id)),
        Problem::NotStored(id) => ("not_stored", describer.field(id)),
        Problem::NoChoice(id) => ("no_choice", describer.field(id)),
        Problem::NeedsPeriod => ("needs_period", String::new()),
        Problem::NeedsName(id) => ("needs_name", describer.field(id)),
        Problem::NoRate(code) => ("no_rate", code.clone()),
        Problem::SeveralCurrencies => ("several_currencies", String::new()),
        Problem::SeveralUnits => ("several_units", String::new()),
        Problem::NoEmployee => ("no_employee", String::new()),
        Problem::TooLarge | Problem::Erp(ErpError::TooLarge) => ("too_large", String::new()),
        Problem::NoSource { .. } | Problem::NotOf { .. } => ("no_source", String::new()),
        Problem::Unknown { .. } | Problem::Invalid(_) => ("not_understood", String::new()),
        Problem::Erp(ErpError::Forbidden) => ("forbidden", String::new()),
        Problem::Erp(ErpError::Rejected(why) | ErpError::Missing(why)) => ("odoo_rejected", why.clone()),
        Problem::Erp(error) => return Err(error.clone().into()),
    };
    let kind = if problem.is_refusal() { Kind::Refused } else { Kind::Unanswered };
    Ok(Outcome::new(kind, cx.pack.say(key, &[("x", &about)])))
}

/// Follow-ups that the planner reads as edits of this Query.
pub(super) fn follow_ups(cx: &RequestContext<'_>, query: &Query, result: &QueryResult) -> Vec<String> {
    let (k, basis) = (cx.knowledge, &result.basis);
    let simple = query.versus.is_none()
        && query.part.is_empty()
        && !query.share
        && query.having.is_empty()
        && !query.count_groups
        && query.definitions.is_empty()
        && query.report(k).is_none();
    let plain = matches!(query.measures.first(), Some(Measure::Term(_) | Measure::Count | Measure::Sum(_)));
    let Some(subject) = k.subjects.get(&query.of).filter(|_| simple && plain && !basis.empty) else {
        return Vec::new();
    };
    let calendar = cx.describer(Some(query)).calendar;
    let by = |label: String| cx.pack.say("suggest_by", &[("x", &label)]);
    let mut suggestions = Vec::new();
    let long = calendar.count(Unit::Month, basis.dates).is_none_or(|months| months > 1.5);
    let by_time = query.by.iter().any(|by| !matches!(by, Grouping::Field(_)));
    if basis.is_of_events() && !by_time {
        suggestions.extend(long.then(|| by(cx.pack.word("month"))));
        suggestions.extend(basis.period.previous(calendar).map(|_| cx.pack.word("suggest_previous")));
    }
    let unused = |field: &&String| {
        !query.by.contains(&Grouping::Field((*field).clone()))
            && !query.conditions.iter().any(|c| c.fields().contains(&field.as_str()))
    };
    suggestions.extend(subject.party.iter().filter(unused).map(|field| by(cx.describer(None).field(field))));
    suggestions
        .extend((query.measures == [Measure::Count] && query.by.is_empty()).then(|| cx.pack.word("suggest_list")));
    suggestions
}
