//! Stage 6: does what the message asks for.

use gerbang_core::language::{InsightReading, Message, SmallTalk, Understanding, WriteRequest};
use gerbang_core::query::Problem;

use super::classifier::{Act, LocalAct};
use super::{Chat, Turn};
use crate::adapters::store::DraftState;
use crate::error::Error;
use crate::services::agent::Task;
use crate::services::agent_scope::AgentScope;
use crate::services::answers;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::users::RequestContext;
use crate::services::writes::StoredDraft;
use crate::trace::{Route, Stage};

impl Turn<'_> {
    pub(super) fn answer_locally(&mut self, act: LocalAct, language: &str) -> (Route, Outcome) {
        let (chat, pack) = (self.chat, self.chat.knowledge.pack(language));
        let answered = match act {
            LocalAct::SmallTalk(kind) => {
                let known = self.known_user().map(|user| user.usable_areas().clone());
                let areas = known.unwrap_or_else(|| chat.users.areas_of(self.caller));
                let profile = AgentScope::of(&chat.config, self.caller).profile(&self.dialogue);
                (Route::Classifier, answers::small_talk(&chat.knowledge, pack, kind, &areas, profile))
            }
            LocalAct::StrayVerdict => (Route::Classifier, Outcome::new(Kind::Chat, pack.word("nothing_pending"))),
            LocalAct::OutOfBounds => (Route::Classifier, Outcome::new(Kind::Refused, pack.word("out_of_bounds"))),
            LocalAct::Handoff(reason) => {
                self.handoff = Some(reason);
                (Route::Person, Outcome::new(Kind::Handoff, String::new()))
            }
        };
        self.recorder.stage(Stage::Answer, "");
        answered
    }
}

pub(super) struct Answerer<'c, 'a> {
    pub chat: &'c Chat,
    pub cx: &'c RequestContext<'a>,
}

impl<'a> Answerer<'_, 'a> {
    pub async fn answer(
        &self,
        act: Act,
        message: &Message<'a>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<(Route, Outcome), Error> {
        let Self { chat, cx } = *self;
        // "How often must I change my password?" is no order, and out of bounds only for the tables.
        if matches!(act, Act::OutOfBounds | Act::AreaOff(_) | Act::OtherWrite)
            && message.is_a_question()
            && let Some(quote) = chat.documents.answer(cx, message, text).await?
            && quote.kind == Kind::Answer
        {
            return Ok((Route::Documents, quote));
        }
        let refusal = |key| Outcome::new(Kind::Refused, cx.pack.word(key));
        let explained = |result| answers::explained(cx, result);
        let (route, outcome) = match act {
            Act::Memory(request) => (Route::Memory, chat.memories.carry_out(cx, request).await?),
            Act::TurnLimit => (Route::Classifier, Outcome { out_of_budget: true, ..refusal("turn_limit") }),
            Act::Write { request, replaces } => Box::pin(self.draft(*request, replaces, text)).await?,
            Act::UnreadWrite { action, words } => Box::pin(self.unread_write(Some((&action, &words)), text)).await?,
            Act::OtherWrite => Box::pin(self.unread_write(None, text)).await?,
            Act::Verified(resolved) => (Route::Verified, explained(answers::run_resolved(cx, resolved).await)?),
            Act::Insight(InsightReading::Sure(request)) => {
                (Route::Insight, explained(answers::run_insight(cx, *request).await)?)
            }
            Act::Insight(InsightReading::Choice { typed, options, more }) => {
                (Route::Insight, explained(answers::ask_which_insight(cx, typed.as_deref(), options, more))?)
            }
            Act::Question { understanding, area } => {
                Box::pin(self.question(*understanding, area, message, text)).await?
            }
            Act::Greeting => {
                let (areas, profile) = (cx.user.usable_areas(), cx.agents.profile(cx.dialogue));
                (Route::Classifier, answers::small_talk(cx.knowledge, cx.pack, SmallTalk::Greeting, areas, profile))
            }
            Act::OutOfBounds => (Route::Classifier, refusal("out_of_bounds")),
            Act::AreaOff(area) => (Route::Classifier, explained(Err(Problem::AreaOff(area)))?),
            Act::Failed(route, problem) => (route, explained(Err(problem))?),
        };
        if let (Some(Waiting::Draft(id)), Route::Agent, Some(request)) = (waited, route, &outcome.request) {
            self.supersede(id, request).await?;
        }
        Ok((route, outcome))
    }

    async fn draft(
        &self,
        request: WriteRequest,
        replaces: Option<Box<StoredDraft>>,
        text: &str,
    ) -> Result<(Route, Outcome), Error> {
        let (cx, writes) = (self.cx, &self.chat.writes);
        // If it has been confirmed by its id meanwhile, a second draft would double it.
        if let Some(mut old) = replaces
            && !writes.replace(cx, &mut old).await?
        {
            let confirmed = StoredDraft::load(&self.chat.store, &old.row.id).await?;
            return Ok((Route::Pending, writes.renderer(cx.pack).outcome(confirmed).await?));
        }
        Ok((Route::Planner, answers::explained(cx, writes.draft(cx, request, text).await?)?))
    }

    /// Ends the draft that a model has made a new one in place of.
    async fn supersede(&self, id: &str, new: &WriteRequest) -> Result<(), Error> {
        let mut old = StoredDraft::load_own(&self.chat.store, id, self.cx.asker.user.id).await?;
        if old.row.state == DraftState::Pending && new.action == old.draft.request.action {
            self.chat.writes.replace(self.cx, &mut old).await?;
        }
        Ok(())
    }

    /// An order that only a model could read. `opening` is its action and the words left over, if it opens as one.
    async fn unread_write(&self, opening: Option<(&str, &[String])>, text: &str) -> Result<(Route, Outcome), Error> {
        let (cx, actions) = (self.cx, &self.cx.knowledge.actions);
        if let Some(agent) = self.chat.agent.loop_for(cx) {
            return Ok((Route::Agent, agent.answer(Task { text, is_a_write: true, ..Task::default() }).await?));
        }
        let answer = match opening {
            Some((action, words)) => {
                let example = actions.get(action).map_or("", |action| action.example.get(&cx.pack.language));
                let key = if words.is_empty() { "write_unclear" } else { "write_unread" };
                cx.pack.say(key, &[("unknown", &answers::quoted(words)), ("example", example)])
            }
            None => {
                let offered =
                    actions.values().filter(|action| cx.runner().admit(action.origin.area.as_deref()).is_ok());
                let labels: Vec<_> = offered.map(|action| action.label.get(&cx.pack.language)).collect();
                cx.pack.say("write_not_offered", &[("actions", &labels.join(", "))])
            }
        };
        Ok((Route::Planner, Outcome::new(Kind::Unanswered, answer)))
    }

    async fn question(
        &self,
        understanding: Understanding,
        area: Option<String>,
        message: &Message<'a>,
        text: &str,
    ) -> Result<(Route, Outcome), Error> {
        let cx = self.cx;
        let (unknown, partial) = match understanding {
            Understanding::Sure(query) => {
                let outcome = answers::explained(cx, answers::run(cx, &query).await)?;
                return Ok((Route::Planner, answers::noting_liberties(cx, outcome, message)));
            }
            Understanding::Both(both) => {
                let (first, second) = futures_util::join!(answers::run(cx, &both.0), answers::run(cx, &both.1));
                let outcome = answers::explained(cx, first)?.and(answers::explained(cx, second)?);
                return Ok((Route::Planner, answers::noting_liberties(cx, outcome, message)));
            }
            Understanding::Choice { typed, options, more } => {
                return Ok((Route::Planner, answers::ask_which(cx, typed.as_deref(), options, more)));
            }
            Understanding::Without { unknown, query } => (unknown, Some(query)),
            Understanding::NotUnderstood { unknown } => (unknown, None),
        };
        let task =
            Task { text, partial: partial.as_ref(), unknown: &unknown, area: area.as_deref(), is_a_write: false };
        let (route, outcome) = self.beyond_the_planner(message, task).await?;
        let unknown_words = if route == Route::Documents { Vec::new() } else { unknown };
        Ok((route, Outcome { unknown_words, area, ..outcome }))
    }

    /// The model, or without one a document. Failing both, it says what was not understood.
    async fn beyond_the_planner(&self, message: &Message<'a>, task: Task<'_>) -> Result<(Route, Outcome), Error> {
        let Self { chat, cx } = *self;
        let (route, mut outcome) = match chat.agent.loop_for(cx) {
            Some(agent) => (Route::Agent, Box::pin(agent.answer(task)).await?),
            None => {
                let offer = if chat.config.planner { answers::offer_insight(cx, message) } else { None };
                let decline = || answers::not_understood(cx, task.unknown, task.partial.cloned());
                (Route::Planner, offer.unwrap_or_else(decline))
            }
        };
        if route == Route::Agent && outcome.kind != Kind::Unanswered {
            return Ok((route, outcome));
        }
        match chat.documents.answer(cx, message, task.text).await? {
            Some(quote) if quote.kind == Kind::Answer => return Ok((Route::Documents, quote)),
            Some(none) if outcome.kind == Kind::Unanswered && outcome.sources.is_empty() => {
                (outcome.answer, outcome.sources) = (format!("{} {}", outcome.answer, none.answer), none.sources);
            }
            _ => {}
        }
        Ok((route, outcome))
    }
}
