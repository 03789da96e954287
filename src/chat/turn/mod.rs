//! Takes one message through the stages, in order.

mod ending;
mod opening;
mod pending;

use std::sync::Arc;

use gerbang_core::knowledge::Pack;
use gerbang_core::language::{Intent, Message, Router, SmallTalk, Verdict};
use gerbang_core::query::Problem;

use super::answer::Desk;
use super::context::Context;
use super::memory::Recalled;
use super::session::{State, Waiting};
use super::{Caller, Gateway, HandoffReason, Kind, Reply, Said, wording};
use crate::error::Error;
use crate::trace::{Recorder, Route, Stage};

pub(super) struct Turn<'a> {
    gateway: &'a Gateway,
    caller: &'a Caller,
    id: &'a str,
    session_id: String,
    state: State,
    recorder: Recorder,
    /// False for a decision that came by a draft's id, and for a tool's call.
    typed: bool,
    is_first: bool,
    /// The user may not have had the reply before this message when they sent it.
    may_have_missed_a_reply: bool,
    /// Present once Odoo has vouched for the user.
    context: Option<Arc<Context>>,
    is_with_a_person: bool,
    /// Why this message hands the conversation to one.
    handoff: Option<HandoffReason>,
}

impl<'a> Turn<'a> {
    pub async fn answer(mut self, text: &str) -> Result<Reply, Error> {
        let (gateway, known) = (self.gateway, self.gateway.last_context(self.caller).await);
        let in_odoo = known.iter().flatten().next().map(|context| context.language());
        let message =
            Message::read(&gateway.knowledge, text, self.state.language.as_deref().or(in_odoo).unwrap_or("en"));
        let (language, pack) = (message.language(), gateway.knowledge.pack(message.language()));
        let is_yes = message.verdict() == Some(Verdict::Yes);
        let intent = message.intent(self.state.last.is_some());
        let is_local = match intent {
            Intent::SmallTalk(_) => true,
            Intent::OutOfBounds => !gateway.has_documents().await?,
            _ => false,
        };
        let by_id = self.by_id(text, language);
        // A greeting from someone who has not been seen yet is not worth a call to Odoo.
        let context = match is_local && known.is_none() && by_id.is_none() && !self.state.has_more_to_tell() {
            true => None,
            false => Some(Box::pin(self.check_rights()).await),
        };
        let waited = self.state.waiting.take();
        let settles = by_id.or_else(|| pending::settles(&message, waited.as_ref()?));
        // A note to log may well say that someone wants a person.
        let handoff = gateway.config.handoff.heard_in(&message).filter(|reason| match waited {
            Some(Waiting::Detail { .. }) => false,
            Some(Waiting::Draft(_)) if *reason != HandoffReason::Request => false,
            _ => !message.may_be_an_order(),
        });

        let outcome = match (settles, context) {
            (_, Some(Err(error))) if error.is_lost_login() => Err(error),
            (Some(settles), Some(context)) => {
                async { Box::pin(self.settle(&*context?, settles, &message, text)).await }.await
            }
            // These go on while Odoo is down.
            _ if self.is_with_a_person => Ok((Route::Person, Said::new(Kind::Handoff, pack.word("handoff_waiting")))),
            _ if handoff.is_some() => {
                self.handoff = handoff;
                Ok((Route::Person, Said::new(Kind::Handoff, String::new())))
            }
            // On the heap, so that small talk does not carry its size.
            (_, Some(context)) if !is_local => {
                async { Box::pin(self.work(&*context?, &message, text, waited.as_ref())).await }.await
            }
            _ => Ok(self.chat(&message, &intent)),
        };
        match outcome {
            Ok((route, said)) => self.reply(text, language, route, said).await,
            // The user has declined the draft or moved on, so a yes after this failure must not run it.
            Err(error) if matches!(waited, Some(Waiting::Draft(_))) && !is_yes => {
                self.reply(text, language, Route::Pending, Said::new(Kind::Unanswered, error.to_string())).await?;
                Err(error)
            }
            Err(error) => Err(error),
        }
    }

    fn chat(&mut self, message: &Message, intent: &Intent) -> (Route, Said) {
        if self.context.is_none() {
            self.recorder.stage(Stage::Context, "not needed");
        }
        self.recorder.stage(Stage::Pending, "nothing");
        self.route(message);
        let pack = self.gateway.knowledge.pack(message.language());
        let said = match intent {
            Intent::SmallTalk(_) if self.state.drafted && message.verdict().is_some() => {
                Said::new(Kind::Chat, pack.word("nothing_pending"))
            }
            Intent::SmallTalk(kind) => self.small_talk(pack, *kind),
            _ => Said::new(Kind::Refused, pack.word("out_of_bounds")),
        };
        self.recorder.stage(Stage::Classifier, intent.name());
        self.recorder.stage(Stage::Answer, "not needed");
        (Route::Classifier, said)
    }

    fn small_talk(&self, pack: &Pack, kind: SmallTalk) -> Said {
        let said = match &self.context {
            Some(context) => wording::small_talk(self.gateway, pack, kind, context.usable_areas()),
            None => wording::small_talk(self.gateway, pack, kind, &self.gateway.areas_of(self.caller)),
        };
        match self.gateway.agent_profile(&self.state).and_then(|profile| profile.welcome.clone()) {
            Some(answer) if kind == SmallTalk::Greeting => Said { answer, ..said },
            _ => said,
        }
    }

    async fn recall(&self, message: &Message<'_>) -> Result<Recalled, Error> {
        let (store, caller) = (&self.gateway.store, self.caller);
        Ok(Recalled::from(
            if caller.may_have_memories { store.memories(caller.credential.user_id).await? } else { Vec::new() },
            message,
        ))
    }

    /// Stages 3 and 4, for a message that may need Odoo. It is read with the user's own terms spelt out.
    async fn work(
        &mut self,
        context: &Context,
        typed: &Message<'_>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<(Route, Said), Error> {
        let (gateway, language) = (self.gateway, typed.language());
        let mut recalled = self.recall(typed).await?;
        self.recorder.stage(Stage::Pending, "nothing");
        if let Some(request) = typed.memory_request()
            && let Some(said) = self.desk(context, language).tend_memory(request).await?
        {
            return Ok((Route::Memory, said));
        }
        // What is written to Odoo is in the words that were typed.
        if typed.may_be_an_order()
            || typed.intent(false) == Intent::Write
            || matches!(waited, Some(Waiting::Detail { .. } | Waiting::Draft(_))) && !typed.is_a_question()
        {
            recalled.drop_terms();
        }
        let (message, text) = match recalled.has_terms() {
            true => (Message::read(&gateway.knowledge, &recalled.text, language), recalled.text.as_str()),
            false => (typed.clone(), text),
        };
        self.route(&message);
        let (pack, topic) = (gateway.knowledge.pack(language), message.topic());
        if gateway.is_out_of_turns(&self.state) {
            return Ok((
                Route::Classifier,
                Said { out_of_budget: true, ..Said::new(Kind::Refused, pack.word("turn_limit")) },
            ));
        }
        let (route, said) = self.classify_and_answer(context, recalled.scale(), message, text, waited).await?;
        self.recorder.stage(Stage::Answer, "");
        self.state.remember(text, &said);
        if !topic.is_empty() {
            self.state.topic = topic;
        }
        Ok((route, recalled.shown_in(said, pack)))
    }

    /// Stages 5 and 6.
    async fn classify_and_answer(
        &mut self,
        context: &Context,
        scale: Option<u64>,
        message: Message<'_>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<(Route, Said), Error> {
        let (language, mut intent, mut own) =
            (message.language(), message.intent(self.state.last.is_some()), Router::default());
        own.hear(&message);
        let is_off = own.areas().iter().all(|(area, _)| !context.asker.areas.contains(*area));
        let switched_off = own.areas().first().map(|(area, _)| *area).filter(|_| is_off);
        let desk = Desk { scale, ..self.desk(context, language) };
        let mut outcome =
            if intent == Intent::OutOfBounds { None } else { Box::pin(desk.command(&message, text, waited)).await? };
        if outcome.is_some() {
            intent = Intent::Write;
        } else if let Some(said) = desk.answer_as_verified(&message).await? {
            (intent, outcome) = (Intent::Question, Some((Route::Verified, said)));
        } else if let Some(insight) = desk.answer_with_insight(&message, false).await? {
            (intent, outcome) = (Intent::Question, Some(insight));
        } else if let Some(agent) = desk.agent().filter(|_| intent == Intent::Unsure && !self.state.expects_more())
            && (!desk.sees_documents().await? || desk.quote(text).await?.sources.is_empty())
        {
            let area;
            (intent, area) = agent.classify(&desk, text).await?;
            area.iter().for_each(|area| self.state.router.settle(area));
        }
        self.recorder.stage(Stage::Classifier, intent.name());

        let desk = Desk { scale, ..self.desk(context, language) };
        // "How often must I change my password?" is no order, and out of bounds only for the tables.
        let is_not_for_tables = switched_off.is_some() || matches!(intent, Intent::OutOfBounds | Intent::Write);
        if outcome.is_none() && is_not_for_tables && message.is_a_question() {
            let quote = desk.answer_from_documents(&message, text).await?.filter(|said| said.kind == Kind::Answer);
            outcome = quote.map(|said| (Route::Documents, said));
        }
        let outcome = match (outcome, switched_off, intent) {
            (Some(outcome), ..) => outcome,
            (.., Intent::OutOfBounds) => (Route::Classifier, Said::new(Kind::Refused, desk.pack.word("out_of_bounds"))),
            (_, Some(area), _) => (Route::Classifier, desk.explained(Err(Problem::AreaOff(area.to_owned())))?),
            (.., Intent::SmallTalk(_)) => (Route::Classifier, self.small_talk(desk.pack, SmallTalk::Greeting)),
            (.., Intent::Write) => Box::pin(desk.other_write(text)).await?,
            (.., Intent::Question | Intent::Unsure) => Box::pin(desk.question(message, text)).await?,
        };
        if let (Some(Waiting::Draft(id)), (Route::Agent, said)) = (waited, &outcome) {
            desk.supersede(id, said).await?;
        }
        Ok(outcome)
    }

    fn route(&mut self, message: &Message) {
        self.state.router.hear(message);
        self.state.agent = self.gateway.pick_agent(self.caller, &self.state);
        let scores: Vec<_> =
            self.state.router.areas().iter().map(|(area, score)| format!("{area} {score:.2}")).collect();
        self.recorder.stage(Stage::Router, scores.join(", "));
    }

    fn desk<'d>(&'d self, context: &'d Context, language: &str) -> Desk<'d> {
        Desk::new(self.gateway, self.caller, context, &self.recorder, (&self.session_id, &self.state), language)
    }
}

fn json(value: &impl serde::Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(Error::internal)
}
