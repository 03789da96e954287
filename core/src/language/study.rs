//! Reads a request for an insight. The words that its card does not account for go through the planner, so that
//! a period or a name is applied and never dropped.

use super::lookup::Finder;
use super::message::Message;
use super::plan::{Planner, Understanding};
use super::signals::Signals;
use super::tag::Tag;
use crate::insights::{Insight, Study};
use crate::knowledge::{InsightCard, Role, Takes};
use crate::query::{Period, Problem, Query};

const IDLE_ROLES: [Role; 6] = [Role::Polite, Role::Greeting, Role::Thanks, Role::Okay, Role::FollowUp, Role::List];

pub enum Studied {
    Sure(Box<Study>),
    /// A name in it fits several records.
    Choice {
        typed: Option<String>,
        options: Vec<(Option<String>, Study)>,
        more: bool,
    },
}

/// An insight that the message may ask for, and its tokens that say more.
struct Candidate<'k> {
    study: Study,
    card: &'k InsightCard,
    rest: Vec<usize>,
}

impl<'k> Message<'k> {
    fn candidate(&self, signals: &Signals, mut study: Study, card: &'k InsightCard, cues: &[String]) -> Candidate<'k> {
        let classes: Vec<_> =
            cues.iter().chain(&card.idle).cloned().chain(["idle".to_owned(), study.insight.class()]).collect();
        let unsaid = signals.rest(&classes, &IDLE_ROLES);
        let within =
            |at: usize, is: &dyn Fn(&Tag) -> bool| self.spans.iter().any(|span| span.covers(at) && is(&span.tag));
        // A period keeps all its words, though "month" alone may be idle. "Saya" after a noun is "my".
        let is_now = |class: &&str| *class == "soon" || card.idle.iter().any(|own| own == class);
        let is_exact = |at| {
            (0..=at).any(|from| {
                self.starting(from).any(|span| {
                    span.covers(at)
                        && matches!(span.tag, Tag::Period(_))
                        && (span.from..span.to).any(|at| self.starting(at).any(|span| span.whole_number().is_some()))
                })
            })
        };
        let is_vague = |at| {
            ["soon", "at_present"]
                .iter()
                .filter(|class| is_now(class))
                .any(|class| signals.of(class).any(|own| own.contains(&at)))
                && !is_exact(at)
        };
        let is_of_a_period = |at| within(at, &|tag| matches!(tag, Tag::Period(_))) && !is_vague(at);
        let owns =
            |at: usize| signals.after("owner", at).is_some() && at > 0 && within(at - 1, &|tag| tag.origin().is_some());
        let mut rest: Vec<_> =
            (0..self.tokens.len()).filter(|at| unsaid.contains(at) || is_of_a_period(*at) || owns(*at)).collect();
        let counts = |at: &usize| {
            !is_of_a_period(*at)
                && self
                    .words
                    .get(at.wrapping_sub(1))
                    .is_none_or(|_| !rest.contains(&(at - 1)) || self.after_role(at - 1, Role::Top).next().is_some())
        };
        let count = rest
            .iter()
            .copied()
            .filter(counts)
            .find_map(|at| Some((at, self.starting(at).find_map(|span| span.whole_number())?)));
        if let Some((at, count)) = count.filter(|(at, count)| {
            card.takes.contains(&Takes::Limit) && (1..=100).contains(count) && !rest.contains(&(at + 1))
        }) {
            study.limit = Some(count as usize);
            rest.retain(|own| *own != at && !within(*own, &|tag| matches!(tag, Tag::Role(Role::Top))));
        }
        // A preposition counts only before something that does.
        for at in rest.clone().into_iter().rev() {
            if signals.after("preposition", at).is_some()
                && !is_of_a_period(at)
                && !(rest.contains(&(at + 1)) || signals.after("article", at + 1).is_some() && rest.contains(&(at + 2)))
            {
                rest.retain(|own| *own != at);
            }
        }
        Candidate { study, card, rest }
    }

    /// Those that leave the fewest words over come first.
    fn candidates(&self, earlier: Option<&Study>, yielding: bool) -> Vec<Candidate<'k>> {
        let signals = self.signals();
        let mut found = Vec::new();
        for (insight, card) in self.knowledge.insights.iter().filter(|(_, card)| card.yields == yielding) {
            let met: Vec<_> = card
                .asked_by
                .iter()
                .filter(|classes| classes.iter().all(|class| signals.has(class)))
                .flatten()
                .cloned()
                .collect();
            found.extend((!met.is_empty()).then(|| self.candidate(&signals, Study::of(*insight), card, &met)));
        }
        found.sort_by_key(|candidate| candidate.rest.len());
        if let Some((study, card)) =
            earlier.and_then(|study| Some((study, self.knowledge.insights.get(&study.insight)?)))
            && !yielding
            && (self.has(Role::FollowUp)
                || self.after_role(0, Role::And).next().is_some()
                || self.after_role(0, Role::Only).next().is_some())
            && (card.takes.contains(&Takes::Measure)
                || !self.spans.iter().any(|span| matches!(span.tag, Tag::Term(..) | Tag::Subject(..))))
        {
            found.extend(
                Some(self.candidate(&signals, study.clone(), card, &[])).filter(|candidate| !candidate.rest.is_empty()),
            );
        }
        found
    }

    fn says(&self, tokens: &[usize]) -> String {
        tokens
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| self.typed(run[0], run[run.len() - 1] + 1))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Planner<'_> {
    /// `earlier` is the study of the reply just before. Insights that `yield` are tried only once the planner has failed.
    pub async fn study(
        &self,
        message: &Message<'_>,
        finder: Finder<'_>,
        earlier: Option<&Study>,
        yielding: bool,
    ) -> Result<Option<Studied>, Problem> {
        for candidate in message.candidates(earlier, yielding).into_iter().filter(|_| !message.too_long).take(2) {
            if let Some(studied) = self.read_rest(message, finder, candidate).await? {
                return Ok(Some(studied));
            }
        }
        Ok(None)
    }

    async fn read_rest(
        &self,
        message: &Message<'_>,
        finder: Finder<'_>,
        candidate: Candidate<'_>,
    ) -> Result<Option<Studied>, Problem> {
        let (k, Candidate { mut study, card, rest }) = (self.knowledge, candidate);
        let names_a_measure = rest.iter().any(|at| message.starting(*at).any(|span| matches!(span.tag, Tag::Term(..))));
        // "Why?" is about the answer before it, if there is one, and else about nothing.
        if study.insight == Insight::WhyChange && !names_a_measure && !message.has(Role::FollowUp) {
            let plain = |query: &Query| Query { by: Vec::new(), order: None, limit: None, ..query.clone() };
            match self.last.and_then(|last| study.with(k, plain(&last.query))) {
                Some(of_last) => study = of_last,
                None if message.is_about_business() && self.last.is_none() => {}
                None => return Ok(None),
            }
        }
        if rest.is_empty() {
            return Ok(Some(Studied::Sure(Box::new(study))));
        }
        let (said, language) = (message.says(&rest), message.language());
        let anchor = k.term(study.measure.as_ref().unwrap_or(&card.measure))?;
        let anchor = if anchor.balance { k.term("sales")? } else { anchor };
        let label = anchor.label.get(language);
        let texts =
            if names_a_measure { vec![said] } else { vec![format!("{label} {said}"), format!("{said} {label}")] };
        let with = |mut query: Query| {
            if !names_a_measure && query.measures == [crate::query::Measure::Term(anchor.origin.id.clone())] {
                query.measures = study.carrier(k).ok()?.measures;
            }
            query.when = query
                .when
                .map(|when| if card.takes.contains(&Takes::Ahead) { self.coming(message, when) } else { when });
            let dates = query.when.as_ref().and_then(|when| when.dates(self.today)).unwrap_or_default();
            let fits = if card.takes.contains(&Takes::Ahead) {
                dates.to.is_none_or(|to| to >= self.today)
            } else {
                dates.from.is_none_or(|from| from <= self.today)
            };
            study.with(k, query).filter(|_| fits)
        };
        for text in &texts {
            let planner = Planner {
                knowledge: k,
                asker: self.asker,
                today: self.today,
                last: None,
                area: anchor.origin.area.as_deref(),
            };
            match planner.understand(&mut Message::read(k, text, language), finder).await? {
                Understanding::Sure(query) => return Ok(with(query).map(|study| Studied::Sure(Box::new(study)))),
                Understanding::Choice { typed, options, more } => {
                    let options: Option<Vec<_>> =
                        options.into_iter().map(|(name, query)| Some((name, with(query)?))).collect();
                    return Ok(options.map(|options| Studied::Choice { typed, options, more }));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The planner takes "March" for the last one, and an outlook means the next.
    fn coming(&self, message: &Message, when: Period) -> Period {
        use super::periods::{Spoken, Year};
        let periods = || message.spans.iter().filter(|span| matches!(span.tag, Tag::Period(_)));
        let has_no_year = periods()
            .max_by_key(|span| span.to - span.from)
            .is_some_and(|span| matches!(span.tag, Tag::Period(Spoken::Nth(_, _, Year::Unsaid))));
        match when {
            Period::Fixed(unit, start) if has_no_year && start < unit.start(self.today) => {
                crate::query::Unit::Year.shift(start, 1).map_or(when, |next| Period::Fixed(unit, next))
            }
            other => other,
        }
    }

    /// Sales that lie wholly ahead are nothing yet, so what is wanted is their forecast.
    pub fn as_forecast(&self, query: &Query) -> Option<Study> {
        query
            .when
            .as_ref()?
            .dates(self.today)?
            .from
            .filter(|from| *from > self.today || matches!(query.when, Some(Period::Rolling(_, 1..))))?;
        Study::of(Insight::Forecast).with(self.knowledge, query.clone())
    }
}
