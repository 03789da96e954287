//! Replies that are not answers: small talk, questions back, refusals and suggestions.

use std::collections::BTreeSet;

use gerbang_core::knowledge::Pack;
use gerbang_core::language::SmallTalk;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Grouping, Measure, Outcome, Problem, Query, Unit, capitalised};

use super::session::Waiting;
use super::{Desk, Gateway, Kind, Said};
use crate::error::Error;

const STARTERS: usize = 4;
/// Unknown words that a reply quotes, and how much of each.
const QUOTED: usize = 4;
const QUOTED_CHARS: usize = 60;

pub(super) fn small_talk(gateway: &Gateway, pack: &Pack, kind: SmallTalk, usable: &BTreeSet<String>) -> Said {
    let areas: Vec<_> = gateway.knowledge.areas.values().filter(|area| usable.contains(&area.id)).collect();
    let labels: Vec<_> = areas.iter().map(|area| area.label.get(&pack.language)).collect();
    let nth = |n: usize| areas.iter().filter_map(move |area| area.starters.get(&pack.language)?.get(n).cloned());
    let starters: Vec<_> = (0..STARTERS).flat_map(nth).take(STARTERS).collect();
    let (key, suggestions) = match kind {
        SmallTalk::Greeting => ("greeting", starters.clone()),
        SmallTalk::Help => ("help", starters.clone()),
        SmallTalk::Thanks => ("thanks", Vec::new()),
        SmallTalk::Okay => ("okay", Vec::new()),
    };
    Said {
        suggestions,
        ..Said::new(Kind::Chat, pack.say(key, &[("areas", &labels.join(", ")), ("examples", &quoted(&starters))]))
    }
}

pub(crate) fn quoted(words: &[String]) -> String {
    let each =
        words.iter().take(QUOTED).map(|word| format!("“{}”", word.chars().take(QUOTED_CHARS).collect::<String>()));
    each.collect::<Vec<_>>().join(", ")
}

impl Desk<'_> {
    /// A question back. An option without a name is labelled with its reading.
    pub(super) fn ask_which(&self, typed: Option<&str>, options: Vec<(Option<String>, Query)>, more: bool) -> Said {
        let by_name = options.iter().all(|(name, _)| name.is_some());
        let labelled = |(name, query): (Option<String>, Query)| {
            (name.unwrap_or_else(|| capitalised(&self.describer(Some(&query)).title(&query))), query)
        };
        let options: Vec<_> = options.into_iter().map(labelled).collect();
        let (key, listed) = match &options[..] {
            [(only, _)] => (if typed.is_some() { "did_you_mean" } else { "is_it_this" }, format!("“{only}”?")),
            many => {
                let numbered = many.iter().zip(1..).map(|((label, _), n)| format!("{n}. {label}"));
                (if by_name { "which_name" } else { "which_reading" }, numbered.collect::<Vec<_>>().join("; "))
            }
        };
        let mut answer = self.pack.say(key, &[("typed", typed.unwrap_or_default()), ("options", &listed)]);
        if more {
            answer = format!("{answer}. {}", self.pack.word("more_names"));
        }
        let suggestions = options.iter().map(|(label, _)| label.clone()).collect();
        let private = options.iter().any(|(_, query)| self.state.carries_private(query));
        Said { suggestions, private, waiting: Some(Waiting::Choice(options)), ..Said::new(Kind::Clarify, answer) }
    }

    /// With no model to turn to: says what was understood, and never answers without the rest unasked.
    pub(super) fn not_understood(&self, unknown: &[String], partial: Option<Query>) -> Said {
        let (pack, words) = (self.pack, quoted(unknown));
        match partial {
            Some(query) => self.offer_without("without", unknown, query),
            None if unknown.is_empty() => Said::new(Kind::Unanswered, pack.word("not_understood")),
            None => Said::new(Kind::Unanswered, pack.say("unknown_words", &[("unknown", &words)])),
        }
    }

    /// Asks whether to run a Query that lacks something that was asked for.
    pub fn offer_without(&self, key: &str, lacking: &[String], query: Query) -> Said {
        let reading = self.describer(Some(&query)).title(&query);
        let answer = self.pack.say(key, &[("reading", &reading), ("unknown", &quoted(lacking))]);
        Said {
            suggestions: self.yes_or_no(),
            private: self.state.carries_private(&query),
            waiting: Some(Waiting::Choice(vec![(reading, query)])),
            ..Said::new(Kind::Clarify, answer)
        }
    }

    pub fn yes_or_no(&self) -> Vec<String> {
        vec![self.pack.word("option_yes"), self.pack.word("option_no")]
    }

    pub(super) fn noting_corrections(&self, mut said: Said, corrections: &[(String, String)]) -> Said {
        if let Some(reading) = &mut said.reading {
            for (typed, word) in corrections {
                reading.add_note(&self.pack.say("corrected", &[("typed", typed), ("word", word)]));
            }
        }
        said
    }

    /// Puts a problem into the asker's words. A failure to reach Odoo stays an error.
    pub fn explained(&self, result: Result<Said, Problem>) -> Result<Said, Error> {
        let problem = match result {
            Ok(said) => return Ok(said),
            Err(problem) => problem,
        };
        let describer = self.describer(None);
        let (key, about) = match &problem {
            Problem::AreaOff(id) => (
                "area_off",
                self.gateway.knowledge.areas.get(id).map(|area| describer.text(&area.label)).unwrap_or_default(),
            ),
            Problem::NotInstalled(id) => ("not_installed", describer.label(id)),
            Problem::NoRight(id) => ("no_right", describer.label(id)),
            Problem::OutOfSight(id) => ("out_of_sight", describer.label(id)),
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
        Ok(Said::new(kind, self.pack.say(key, &[("x", &about)])))
    }

    /// Follow-ups that the planner reads as edits of this Query.
    pub(super) fn follow_ups(&self, query: &Query, outcome: &Outcome) -> Vec<String> {
        let (k, basis) = (&self.gateway.knowledge, &outcome.basis);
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
        let calendar = self.describer(Some(query)).calendar;
        let by = |label: String| self.pack.say("suggest_by", &[("x", &label)]);
        let mut suggestions = Vec::new();
        let long = calendar.count(Unit::Month, basis.dates).is_none_or(|months| months > 1.5);
        let by_time = query.by.iter().any(|by| !matches!(by, Grouping::Field(_)));
        if basis.is_of_events() && !by_time {
            suggestions.extend(long.then(|| by(self.pack.word("month"))));
            suggestions.extend(basis.period.previous(calendar).map(|_| self.pack.word("suggest_previous")));
        }
        let unused = |field: &&String| {
            !query.by.contains(&Grouping::Field((*field).clone()))
                && !query.conditions.iter().any(|c| c.fields().contains(&field.as_str()))
        };
        suggestions.extend(subject.party.iter().filter(unused).map(|field| by(self.describer(None).field(field))));
        suggestions.extend(
            (query.measures == [Measure::Count] && query.by.is_empty()).then(|| self.pack.word("suggest_list")),
        );
        suggestions
    }
}
