//! Reads a request for an insight. Its periods are read in `times`, and whatever else its card does not account for
//! goes through the planner, so that a name or a condition is applied and never dropped.

mod times;

use std::ops::Range;

use super::lookup::Finder;
use super::message::Message;
use super::plan::{Planner, Understanding};
use super::signals::Signals;
use super::tag::Tag;
use crate::insights::{Insight, InsightRequest};
use crate::knowledge::{InsightCard, Role, Takes};
use crate::query::{Condition, Measure, Problem, Query};

const IDLE_ROLES: [Role; 7] =
    [Role::Correction, Role::Polite, Role::Greeting, Role::Thanks, Role::Okay, Role::FollowUp, Role::List];
/// Each costs a reading by the planner.
const MAX_CANDIDATES: usize = 2;
const MAX_LIMIT: i64 = 100;

pub enum InsightReading {
    Sure(Box<InsightRequest>),
    /// A name in it fits several records.
    Choice {
        typed: Option<String>,
        options: Vec<(Option<String>, InsightRequest)>,
        more: bool,
    },
}

/// An insight that the message may ask for, and the tokens that say more.
struct Candidate<'k> {
    study: InsightRequest,
    card: &'k InsightCard,
    rest: Vec<usize>,
}

impl Message<'_> {
    fn is_within(&self, at: usize, is: impl Fn(&Tag) -> bool) -> bool {
        self.spans.iter().any(|span| span.covers(at) && is(&span.tag))
    }

    fn names_a_measure(&self, at: usize) -> bool {
        self.is_within(at, |tag| matches!(tag, Tag::Term(..)))
    }

    /// Whether it leans on the reply before it, and is no question by itself.
    pub fn is_a_fragment(&self) -> bool {
        self.follows_on() && !self.spans.iter().any(|span| span.is(Role::List) || matches!(span.tag, Tag::Filter(_)))
    }

    fn follows_on(&self) -> bool {
        self.has(Role::FollowUp)
            || self.has(Role::Correction)
            || self.signals().after("preposition", 0).is_some() && !self.is_a_question()
            || self.starting(0).any(|span| span.to == self.tokens.len() && matches!(span.tag, Tag::Period(_)))
            || [Role::And, Role::Only, Role::Except, Role::Without, Role::Not]
                .iter()
                .any(|role| self.after_role(0, *role).next().is_some())
    }

    fn says(&self, tokens: &[usize]) -> String {
        let runs = tokens.chunk_by(|a, b| a + 1 == *b);
        runs.map(|run| self.typed(run[0], run[run.len() - 1] + 1)).collect::<Vec<_>>().join(" ")
    }
}

impl Candidate<'_> {
    /// "The 5 products", "top 5".
    fn take_limit(&mut self, message: &Message) {
        let is_top = |at: usize| message.is_within(at, |tag| matches!(tag, Tag::Role(Role::Top)));
        let is_left = |at: usize| self.rest.contains(&at) && !is_top(at);
        let count = |at: &usize| {
            let count = message.starting(*at).find_map(|span| span.whole_number())?;
            ((1..=MAX_LIMIT).contains(&count) && !is_left(at.wrapping_sub(1)) && !is_left(at + 1))
                .then_some((*at, count))
        };
        if let Some((at, count)) = self.rest.iter().find_map(count).filter(|_| self.card.takes.contains(&Takes::Limit))
        {
            self.study.limit = Some(count as usize);
            self.rest.retain(|own| *own != at && !(*own + 1 == at && is_top(*own)));
        }
    }

    /// A preposition counts only before something that does.
    fn drop_loose_prepositions(&mut self, signals: &Signals) {
        for at in self.rest.clone().into_iter().rev() {
            let next = signals.after("article", at + 1).unwrap_or(at + 1);
            if signals.after("preposition", at).is_some() && !self.rest.contains(&next) {
                self.rest.retain(|own| *own != at);
            }
        }
    }
}

impl<'k> Planner<'k> {
    /// `earlier` is the study of the reply just before. Some insights are tried only once the `planner_failed`.
    pub async fn study(
        &self,
        message: &Message<'_>,
        finder: Finder<'_>,
        earlier: Option<&InsightRequest>,
        planner_failed: bool,
    ) -> Result<Option<InsightReading>, Problem> {
        for candidate in self.candidates(message, earlier, planner_failed).into_iter().take(MAX_CANDIDATES) {
            if let Some(studied) = self.read_rest(message, finder, candidate).await? {
                return Ok(Some(studied));
            }
        }
        Ok(None)
    }

    /// The likeliest insight of a message that was not read, and the words that it would leave out.
    pub fn nearest_study(&self, message: &Message) -> Option<(InsightRequest, Vec<String>)> {
        let candidates =
            [false, true].into_iter().flat_map(|planner_failed| self.candidates(message, None, planner_failed));
        let Candidate { study, mut rest, .. } = candidates.min_by_key(|candidate| candidate.rest.len())?;
        // Another subject makes it another question.
        if rest
            .iter()
            .any(|at| message.is_within(*at, |tag| matches!(tag, Tag::Subject(..))) && !message.names_a_measure(*at))
        {
            return None;
        }
        let named = message.spans.iter().filter(|span| rest.contains(&span.from)).find_map(|span| {
            let Tag::Term(term, _) = span.tag else { return None };
            let study = InsightRequest { measure: Some(term.origin.id.clone()), ..study.clone() };
            study.base_query(self.knowledge).is_ok().then_some((study, span))
        });
        rest.retain(|at| named.as_ref().is_none_or(|(_, span)| !span.covers(*at)));
        let study = named.map_or(study, |(study, _)| study);
        Some((study, rest.chunk_by(|a, b| a + 1 == *b).map(|run| message.says(run)).collect()))
    }

    /// Those that leave the fewest words over come first.
    fn candidates(
        &self,
        message: &Message,
        earlier: Option<&InsightRequest>,
        planner_failed: bool,
    ) -> Vec<Candidate<'k>> {
        let (signals, has_period) =
            (message.signals(), message.spans.iter().any(|span| matches!(span.tag, Tag::Period(_))));
        let looks_ahead = times::looks_ahead(message, self.calendar());
        // "Expected" in "expected revenue", and "days" in "the last 30 days", ask for nothing.
        let is_taken = |cue: &Range<usize>| {
            let mut around = message
                .spans
                .iter()
                .filter(|span| span.from <= cue.start && cue.end <= span.to && cue.len() < span.to - span.from);
            around.any(|span| matches!(span.tag, Tag::Period(_)) || matches!(span.tag, Tag::Field(..)) && !looks_ahead)
        };
        let says = |class: &String| {
            signals.of(class).any(|cue| class == "soon" || !is_taken(&cue)) || class == "ahead" && looks_ahead
        };
        let earlier = earlier.filter(|_| !planner_failed && message.follows_on());
        // After fading customers, "and suppliers?" has half its words from before.
        let before = earlier.and_then(|study| self.knowledge.insights.get(&study.insight)?.asked_by.first());
        let holds = |class: &String| says(class) || before.is_some_and(|classes| classes.contains(class));
        let mut found = Vec::new();
        for (insight, card) in
            self.knowledge.insights.iter().filter(|(_, card)| !message.too_long && !card.unless.iter().any(says))
        {
            let cues: Vec<_> = card
                .asked_by
                .iter()
                .filter(|classes| classes.iter().all(holds) && classes.iter().any(says))
                .flatten()
                .collect();
            let goes_on = earlier.filter(|_| !cues.iter().copied().all(says));
            if !cues.is_empty()
                && (card.yields && has_period) == planner_failed
                && goes_on.is_none_or(|study| study.insight != *insight)
            {
                let study = InsightRequest {
                    insight: *insight,
                    measure: None,
                    ..goes_on.cloned().unwrap_or(InsightRequest::of(*insight))
                };
                found.extend(self.candidate(&signals, study, card, cues));
            }
        }
        found.sort_by_key(|candidate| candidate.rest.len());
        let is_new_topic = message.spans.iter().any(|span| matches!(span.tag, Tag::Term(..) | Tag::Subject(..)));
        if let Some(study) = earlier
            && let Some(card) = self.knowledge.insights.get(&study.insight)
            && (card.takes.contains(&Takes::Measure) || !is_new_topic)
        {
            let says_more = |candidate: &Candidate| !candidate.rest.is_empty() || candidate.study != *study;
            found.extend(self.candidate(&signals, study.clone(), card, Vec::new()).filter(says_more));
        }
        found
    }

    fn candidate(
        &self,
        signals: &Signals,
        mut study: InsightRequest,
        card: &'k InsightCard,
        cues: Vec<&String>,
    ) -> Option<Candidate<'k>> {
        let (message, own) = (signals.message, ["idle".to_owned(), study.insight.class()]);
        // "Why?" is about the answer before it, if there is one, and else about nothing.
        if study == InsightRequest::of(Insight::WhyChange)
            && !(0..message.tokens.len()).any(|at| message.names_a_measure(at))
        {
            let plain = |query: &Query| Query { by: Vec::new(), order: None, limit: None, ..query.clone() };
            study = study.with(self.knowledge, plain(&self.last?.query))?;
        }
        // "Tidak" after the cues asks "or not?", and before one denies it.
        let is_denial = |at: usize| {
            signals.after("or_not", at).is_some()
                && cues.iter().any(|class| signals.of(class).any(|cue| cue.start > at))
        };
        let of_phrases = signals.rest(&cues.iter().copied().chain(&own).collect::<Vec<_>>(), &[]);
        let unsaid = signals.rest(&cues.iter().copied().chain(&card.idle).chain(&own).collect::<Vec<_>>(), &IDLE_ROLES);
        let of_times = times::read(signals, card, self.calendar(), &mut study)?;
        let says_more = |at: &usize| {
            // "Saya" after a noun is "my".
            let owns = signals.after("owner", *at).is_some()
                && message.is_within(at.wrapping_sub(1), |tag| tag.origin().is_some());
            (unsaid.contains(at)
                || owns
                || of_phrases.contains(at) && is_denial(*at)
                || card.takes.contains(&Takes::Measure) && message.names_a_measure(*at))
                && !of_times.contains(at)
        };
        let mut candidate = Candidate { rest: (0..message.tokens.len()).filter(says_more).collect(), study, card };
        candidate.take_limit(message);
        candidate.drop_loose_prepositions(signals);
        if candidate.rest.first() == Some(&0) && message.follows_on() && signals.after("preposition", 0).is_some() {
            candidate.rest.remove(0);
        }
        candidate.study.base_query(self.knowledge).is_ok().then_some(candidate)
    }

    async fn read_rest(
        &self,
        message: &Message<'_>,
        finder: Finder<'_>,
        candidate: Candidate<'_>,
    ) -> Result<Option<InsightReading>, Problem> {
        let (k, language, Candidate { study, rest, .. }) = (self.knowledge, message.language(), candidate);
        if rest.is_empty() {
            return Ok(Some(InsightReading::Sure(Box::new(study))));
        }
        // The planner needs a question, so the words are put beside the name of the study's measure.
        let own = study.base_query(k)?.measures;
        let anchor = k.measure(own.first().and_then(Measure::term).unwrap_or_default())?;
        let (said, label) = (message.says(&rest), anchor.label.get(language));
        let texts = match rest.iter().any(|at| message.names_a_measure(*at)) {
            true => vec![said],
            false => vec![format!("{label} {said}"), format!("{said} {label}")],
        };
        let planner = Planner { last: None, area: anchor.origin.area.as_deref(), ..*self };
        // A balance by its usual grouping is still that balance.
        let denies = rest.iter().any(|at| {
            message
                .is_within(*at, |tag| matches!(tag, Tag::Role(Role::Not | Role::Never | Role::Except | Role::Without)))
        });
        let with = |query: Query| {
            // A "not" that became no condition was said of the insight itself.
            if denies && !query.conditions.iter().any(|condition| matches!(condition, Condition::Not(_))) {
                return None;
            }
            study.with(
                k,
                Query {
                    by: if anchor.balance && query.measures == own { Vec::new() } else { query.by.clone() },
                    ..query
                },
            )
        };
        for text in &texts {
            match Box::pin(planner.understand(&mut Message::read(k, text, language), finder)).await? {
                Understanding::Sure(query) => return Ok(with(query).map(|study| InsightReading::Sure(Box::new(study)))),
                Understanding::Choice { typed, options, more } => {
                    let options: Option<Vec<_>> =
                        options.into_iter().map(|(name, query)| Some((name, with(query)?))).collect();
                    return Ok(options.map(|options| InsightReading::Choice { typed, options, more }));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}
