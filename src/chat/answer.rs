//! Stage 6: the planner if it accounts for the whole message; otherwise the agent loop, or a question back.

use std::sync::Arc;

use futures_util::FutureExt;
use gerbang_core::knowledge::{Field, Pack};
use gerbang_core::language::{Finder, LastAnswer, Message, NameList, NameLists, Planner, Resolved, Understanding};
use gerbang_core::query::erp::BoxFuture;
use gerbang_core::query::{Asker, Describer, Presenter, Problem, Query, Runner};
use jiff::civil::Date;

use super::context::Context;
use super::session::State;
use super::{Caller, Gateway, Kind, Said};
use crate::agent::Task;
use crate::error::Error;
use crate::odoo::Link;
use crate::trace::{Recorder, Route};

/// A longer question has several clauses, and the planner may tie a word to the wrong one, so a model reads it if
/// there is one. Few everyday questions are this long.
const MOST_PLANNED_WORDS: usize = 12;

/// All that answering one message needs.
#[derive(Clone, Copy)]
pub(crate) struct Desk<'a> {
    pub gateway: &'a Gateway,
    pub caller: &'a Caller,
    pub asker: &'a Asker,
    pub link: Link<'a>,
    pub session_id: &'a str,
    pub state: &'a State,
    pub pack: &'a Pack,
    pub today: Date,
    /// The size of the units that the user has asked to read amounts in.
    pub scale: Option<u64>,
    pub(super) context: &'a Context,
}

impl NameLists for Desk<'_> {
    fn list<'a>(&'a self, field: &'a Field) -> BoxFuture<'a, Result<Arc<NameList>, Problem>> {
        let load = async move { Finder::load(self.runner(), field).await.map(Arc::new) }.boxed();
        async move {
            self.context.known.names.try_get_with_by_ref(&field.origin.id, load).await.map_err(Arc::unwrap_or_clone)
        }
        .boxed()
    }
}

impl<'a> Desk<'a> {
    pub(super) fn new(
        gateway: &'a Gateway,
        caller: &'a Caller,
        context: &'a Context,
        recorder: &'a Recorder,
        (session_id, state): (&'a str, &'a State),
        language: &str,
    ) -> Self {
        let (asker, link) = (&context.asker, context.link(&gateway.odoo, caller, recorder));
        let today = asker.zone.to_datetime(jiff::Timestamp::now()).date();
        Self {
            gateway,
            caller,
            asker,
            link,
            session_id,
            state,
            pack: gateway.knowledge.pack(language),
            today,
            scale: None,
            context,
        }
    }

    /// The same desk for the same user in another of their companies.
    pub fn as_asker(&self, asker: &'a Asker) -> Self {
        Self { asker, ..*self }
    }

    pub fn runner(&self) -> Runner<'_> {
        Runner { knowledge: &self.gateway.knowledge, erp: &self.link, asker: self.asker, today: self.today }
    }

    pub fn describer(&self, query: Option<&Query>) -> Describer<'a> {
        Describer::new(&self.gateway.knowledge, &self.pack.language, self.asker, query, self.today)
    }

    /// Whether the Query, or its result, must reach no model.
    pub fn is_private(&self, query: &Query) -> bool {
        query.is_private(&self.gateway.knowledge) || self.state.carries_private(query)
    }

    pub fn finder(&self) -> Finder<'_> {
        Finder { runner: self.runner(), lists: self }
    }

    pub(super) fn planner(&self) -> Planner<'a> {
        let (last, area) = (self.state.last.as_ref(), self.state.router.area());
        Planner { knowledge: &self.gateway.knowledge, asker: self.asker, today: self.today, last, area }
    }

    pub async fn understand(&self, message: &mut Message<'a>) -> Result<Understanding, Problem> {
        Box::pin(self.planner().understand(message, self.finder())).await
    }

    pub(super) async fn question(&self, mut message: Message<'a>, text: &str) -> Result<(Route, Said), Error> {
        let as_typed = message.clone();
        let is_for_the_model = self.agent().is_some() && text.split_whitespace().count() > MOST_PLANNED_WORDS;
        let understanding = if self.gateway.config.planner && !is_for_the_model {
            match self.understand(&mut message).await {
                Ok(understanding) => understanding,
                Err(problem) => return Ok((Route::Planner, self.explained(Err(problem))?)),
            }
        } else {
            Understanding::NotUnderstood { unknown: Vec::new() }
        };
        if !matches!(understanding, Understanding::Sure(_) | Understanding::Both(_))
            && let Some(outcome) = self.answer_with_insight(&as_typed, true).await?
        {
            return Ok(outcome);
        }
        let (unknown, partial) = match understanding {
            // After an insight, "except Acme" is no request for a list of the other customers.
            Understanding::Sure(query) if self.state.study.is_some() && query.is_list() && as_typed.is_a_fragment() => {
                (Vec::new(), None)
            }
            // Nor is "and purchases?" surely one for their total of all time.
            Understanding::Sure(query)
                if self.state.study.is_some() && query.when.is_none() && as_typed.is_a_fragment() =>
            {
                return Ok((Route::Planner, self.ask_which(None, vec![(None, query)], false)));
            }
            Understanding::Sure(query) => {
                let said = self.explained(self.run(&query).await)?;
                return Ok((Route::Planner, self.noting_corrections(said, &message.corrections)));
            }
            Understanding::Both(both) => {
                let (first, second) = futures_util::join!(self.run(&both.0), self.run(&both.1));
                return Ok((Route::Planner, self.explained(first)?.and(self.explained(second)?)));
            }
            Understanding::Choice { typed, options, more } => {
                return Ok((Route::Planner, self.ask_which(typed.as_deref(), options, more)));
            }
            Understanding::Without { unknown, query } => (unknown, Some(query)),
            Understanding::NotUnderstood { unknown } => (unknown, None),
        };
        let (route, said) = self
            .beyond_the_planner(
                &message,
                Task { text, partial: partial.as_ref(), unknown: &unknown, is_a_write: false },
            )
            .await?;
        Ok((route, Said { unknown_words: if route == Route::Documents { Vec::new() } else { unknown }, ..said }))
    }

    /// The model, or without one a document. Failing both, it says what was not understood.
    async fn beyond_the_planner(&self, message: &Message<'a>, task: Task<'_>) -> Result<(Route, Said), Error> {
        let by_the_model = match self.agent() {
            Some(agent) => Some(Box::pin(agent.answer(self, task)).await?),
            None => None,
        };
        let (route, mut said) = match by_the_model {
            Some(said) if said.kind != Kind::Unanswered => return Ok((Route::Agent, said)),
            Some(said) => (Route::Agent, said),
            None => (
                Route::Planner,
                self.offer_insight(message).unwrap_or_else(|| self.not_understood(task.unknown, task.partial.cloned())),
            ),
        };
        match self.answer_from_documents(message, task.text).await? {
            Some(quote) if quote.kind == Kind::Answer => return Ok((Route::Documents, quote)),
            Some(none) if said.kind == Kind::Unanswered && said.sources.is_empty() => {
                (said.answer, said.sources) = (format!("{} {}", said.answer, none.answer), none.sources);
            }
            _ => {}
        }
        Ok((route, said))
    }

    /// Runs a Query whose names may still be text, asking back about any that fit several records.
    pub async fn resolve_and_run(&self, query: Query) -> Result<Said, Problem> {
        self.run_resolved(self.resolve(query).await?).await
    }

    pub async fn resolve(&self, query: Query) -> Result<Resolved, Problem> {
        query.check(&self.gateway.knowledge)?;
        // Looking for names would otherwise read a switched-off area's tables.
        self.runner().admit(self.gateway.knowledge.subject(&query.of)?.origin.area.as_deref())?;
        self.finder().resolve(query).await
    }

    pub async fn run_resolved(&self, resolved: Resolved) -> Result<Said, Problem> {
        Ok(match resolved {
            Resolved::Ready(query) => self.run(&query).await?,
            Resolved::Ambiguous { typed, options, more } => self.ask_which(Some(&typed), options, more),
            Resolved::Unknown { field, typed } => {
                let field = self.describer(None).field(&field);
                Said::new(Kind::Unanswered, self.pack.say("unknown_name", &[("field", &field), ("typed", &typed)]))
            }
        })
    }

    pub async fn run(&self, query: &Query) -> Result<Said, Problem> {
        let asker = self.asker.reading_in(self.scale);
        let desk = self.as_asker(&asker);
        let outcome = Box::pin(desk.runner().run(query)).await?;
        let presenter = Presenter::new(desk.describer(Some(query)), &asker, &outcome);
        Ok(Said {
            suggestions: self.follow_ups(query, &outcome),
            last: Some(LastAnswer::new(&self.gateway.knowledge, query, &outcome)),
            private: self.is_private(query) || outcome.columns.iter().any(|column| column.private),
            ..presenter.answer(|model, id| self.gateway.odoo.record_url(model, id)).into()
        })
    }
}
