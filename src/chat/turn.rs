//! Takes one message through the stages, in order, and stores what came of it.

use std::sync::Arc;

use gerbang_core::language::{Intent, Message, Referent, Router, SmallTalk, Verdict, WriteRequest, choose};
use gerbang_core::query::{Problem, Query};

use super::answer::Desk;
use super::context::Context;
use super::session::{State, Waiting};
use super::{Caller, Gateway, Kind, Reply, Said, wording};
use crate::error::Error;
use crate::store::{self, NewMessage};
use crate::trace::{Recorder, Route, Stage, Usage};
use crate::writes::{Case, Teller};

/// Drafts of one session whose outcome is reported with a later reply.
const MAX_WATCHED: usize = 20;

pub(super) struct Turn<'a> {
    gateway: &'a Gateway,
    caller: &'a Caller,
    id: &'a str,
    session_id: String,
    state: State,
    recorder: Recorder,
    /// False for a decision that came by a draft's id.
    typed: bool,
}

/// What a message does about the question or draft before it.
enum Settles {
    Draft(String, Verdict),
    Choice(Box<Query>),
    Request(Box<WriteRequest>),
    Declined,
}

impl<'a> Turn<'a> {
    /// Stage 1.
    pub async fn gate(
        gateway: &'a Gateway,
        caller: &'a Caller,
        id: &'a str,
        session_id: Option<&str>,
    ) -> Result<Self, Error> {
        let user_id = caller.credential.user_id;
        gateway.limiter.check(user_id)?;
        let (state, note) = match session_id {
            None => (State::default(), "new session"),
            Some(session_id) => {
                let (state, idle) = gateway.store.session(user_id, session_id, gateway.config.idle).await?;
                let state: State = serde_json::from_str(&state).map_err(Error::internal)?;
                if idle { (state.after_idle(), "idle session") } else { (state, "open session") }
            }
        };
        let recorder = Recorder::new(caller.since).followed_by(caller.follower.clone());
        recorder.stage(Stage::Gate, note);
        Ok(Self {
            gateway,
            caller,
            id,
            session_id: session_id.map_or_else(store::new_id, str::to_owned),
            state,
            recorder,
            typed: true,
        })
    }

    pub async fn answer(mut self, text: &str) -> Result<Reply, Error> {
        let known = self.gateway.last_context(self.caller).await;
        let in_odoo = known.as_ref().map(|context| context.language());
        let message =
            Message::read(&self.gateway.knowledge, text, self.state.language.as_deref().or(in_odoo).unwrap_or("en"));
        let language = message.language();
        let waited = self.state.waiting.take();
        let settles = self.by_id(text, language).or_else(|| settles(&message, waited.as_ref()?));
        let is_yes = message.verdict() == Some(Verdict::Yes);
        let intent = message.intent(self.state.last.is_some());

        // Small talk makes do with what is cached, so that it never reaches Odoo.
        let local = settles.is_none() && matches!(intent, Intent::SmallTalk(_) | Intent::OutOfBounds);
        let outcome = if local {
            Ok(self.chat(&message, &intent, known.as_deref()))
        } else {
            self.work(message, text, intent, settles, waited.as_ref()).await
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

    /// A message that the gate turned away still ends the wait for a plain yes, unless it was that yes.
    pub async fn disarm(gateway: &Gateway, caller: &Caller, session_id: &str, text: &str) -> Result<(), Error> {
        let (stored, _) = gateway.store.session(caller.credential.user_id, session_id, gateway.config.idle).await?;
        let mut state: State = serde_json::from_str(&stored).map_err(Error::internal)?;
        let language = state.language.as_deref().unwrap_or("en");
        if matches!(state.waiting, Some(Waiting::Draft(_)))
            && Message::read(&gateway.knowledge, text, language).verdict() != Some(Verdict::Yes)
        {
            state.waiting = None;
            gateway.store.put_state(session_id, &json(&state)?).await?;
        }
        Ok(())
    }

    /// "Confirm" or "cancel" with a draft's id.
    fn by_id(&self, text: &str, language: &str) -> Option<Settles> {
        let (verb, id) = text.trim().rsplit_once(' ').filter(|(_, id)| store::is_id(id))?;
        Some(Settles::Draft(id.to_owned(), Message::read(&self.gateway.knowledge, verb, language).verdict()?))
    }

    fn chat(&mut self, message: &Message, intent: &Intent, context: Option<&Context>) -> (Route, Said) {
        self.recorder.stage(Stage::Context, "not needed");
        self.recorder.stage(Stage::Pending, "nothing");
        self.route(message);
        let pack = self.gateway.knowledge.pack(message.language());
        let said = match intent {
            Intent::SmallTalk(_) if self.state.drafted && message.verdict().is_some() => {
                Said::new(Kind::Chat, pack.word("nothing_pending"))
            }
            Intent::SmallTalk(kind) => wording::small_talk(self.gateway, pack, *kind, context),
            _ => Said::new(Kind::Refused, pack.word("out_of_bounds")),
        };
        self.recorder.stage(Stage::Classifier, intent.name());
        self.recorder.stage(Stage::Answer, "not needed");
        (Route::Classifier, said)
    }

    /// Stages 2 to 6, for a message that may need Odoo.
    async fn work(
        &mut self,
        message: Message<'_>,
        text: &str,
        mut intent: Intent,
        settles: Option<Settles>,
        waited: Option<&Waiting>,
    ) -> Result<(Route, Said), Error> {
        let (gateway, language) = (self.gateway, message.language());
        let context = self.context().await?;
        if let Some(settles) = settles {
            let desk = self.desk(&context, language);
            let said = match settles {
                Settles::Draft(id, verdict) => match desk.decide(&id, verdict).await {
                    Err(Error::NotFound(_)) => Said::new(Kind::Chat, desk.pack.word("nothing_pending")),
                    other => other?,
                },
                Settles::Request(request) => match desk.explained(desk.draft(*request, text).await?)? {
                    // The same yes may arrive twice, and must not confirm the draft that it led to.
                    said if said.kind == Kind::Draft && message.verdict().is_some() => desk.teller().by_id_only(said),
                    said => said,
                },
                Settles::Choice(query) => desk.explained(desk.resolve_and_run(*query).await)?,
                Settles::Declined => Said::new(Kind::Chat, desk.pack.word("dropped")),
            };
            self.recorder.stage(Stage::Pending, "settled");
            return Ok((Route::Pending, said));
        }
        self.recorder.stage(Stage::Pending, "nothing");
        self.route(&message);

        let mut own = Router::default();
        own.hear(&message);
        let switched_off = own
            .areas()
            .first()
            .map(|(area, _)| *area)
            .filter(|_| own.areas().iter().all(|(area, _)| !gateway.areas.contains(*area)));
        let desk = self.desk(&context, language);
        let mut outcome = desk.command(&message, text, waited).await?;
        if outcome.is_some() {
            intent = Intent::Write;
        } else if let Some(said) = desk.answer_as_verified(&message).await? {
            (intent, outcome) = (Intent::Question, Some((Route::Verified, said)));
        } else if let Some(agent) =
            gateway.agent.as_ref().filter(|_| intent == Intent::Unsure && !self.state.expects_more())
        {
            let area;
            (intent, area) = agent.classify(&desk, text).await?;
            area.iter().for_each(|area| self.state.router.settle(area));
        }
        self.recorder.stage(Stage::Classifier, intent.name());

        let desk = self.desk(&context, language);
        let outcome = match (outcome, switched_off, intent) {
            (Some(outcome), ..) => outcome,
            (_, Some(area), _) => (Route::Classifier, desk.explained(Err(Problem::AreaOff(area.to_owned())))?),
            (.., Intent::OutOfBounds) => (Route::Classifier, Said::new(Kind::Refused, desk.pack.word("out_of_bounds"))),
            (.., Intent::SmallTalk(_)) => {
                (Route::Classifier, wording::small_talk(gateway, desk.pack, SmallTalk::Greeting, Some(&context)))
            }
            (.., Intent::Write) => desk.other_write(text).await?,
            (.., Intent::Question | Intent::Unsure) => desk.question(message, text).await?,
        };
        if let (Some(Waiting::Draft(id)), (Route::Agent, said)) = (waited, &outcome) {
            desk.supersede(id, said).await?;
        }
        self.recorder.stage(Stage::Answer, "");
        self.state.remember(text, &outcome.1);
        Ok(outcome)
    }

    /// A decision that comes by a draft's id and not in words. It is stored as the message `question`.
    pub async fn act(
        mut self,
        question: &str,
        decide: impl AsyncFnOnce(&Desk) -> Result<Said, Error>,
    ) -> Result<Reply, Error> {
        let context = self.context().await?;
        let language = self.state.language.as_deref().unwrap_or(context.language());
        let language = self.gateway.knowledge.pack(language).language.as_str();
        let said = decide(&self.desk(&context, language)).await?;
        self.recorder.stage(Stage::Pending, "settled by id");
        self.typed = false;
        self.reply(question, language, Route::Pending, said).await
    }

    /// What has come of the drafts that were left open, apart from the one that this reply is about.
    async fn notices(&mut self, language: &str, said: &Said, route: Route) -> Result<Vec<String>, Error> {
        let teller = Teller { gateway: self.gateway, pack: self.gateway.knowledge.pack(language) };
        let (mut notices, mut open) = (Vec::new(), Vec::new());
        for id in std::mem::take(&mut self.state.watching) {
            let case = Case::load(&self.gateway.store, &id).await?;
            if case.is_open() {
                open.push(id);
                continue;
            }
            let (title, outcome) = (teller.pending(&case).title, teller.outcome(case).await?.answer);
            notices.extend((route != Route::Pending || outcome != said.answer).then(|| format!("{title}: {outcome}")));
        }
        let left_open =
            said.pending_action.as_ref().filter(|_| matches!(said.kind, Kind::AwaitingApproval | Kind::Unknown));
        open.extend(left_open.map(|draft| draft.id.clone()).filter(|id| !open.contains(id)));
        self.state.watching = open.split_off(open.len().saturating_sub(MAX_WATCHED));
        Ok(notices)
    }

    async fn context(&self) -> Result<Arc<Context>, Error> {
        let context = self.gateway.context(self.caller, &self.recorder).await?;
        self.recorder.stage(
            Stage::Context,
            format!("{}, {}", context.asker.company.name, context.asker.zone.iana_name().unwrap_or("UTC")),
        );
        Ok(context)
    }

    fn route(&mut self, message: &Message) {
        self.state.router.hear(message);
        let scores: Vec<_> =
            self.state.router.areas().iter().map(|(area, score)| format!("{area} {score:.2}")).collect();
        self.recorder.stage(Stage::Router, scores.join(", "));
    }

    fn desk<'d>(&'d self, context: &'d Context, language: &str) -> Desk<'d> {
        Desk::new(self.gateway, self.caller, context, &self.recorder, (&self.session_id, &self.state), language)
    }

    /// Stage 7. The reply is stored before it is sent.
    async fn reply(&mut self, question: &str, language: &str, route: Route, said: Said) -> Result<Reply, Error> {
        let notices = self.notices(language, &said, route).await?;
        let (gateway, state) = (self.gateway, &mut self.state);
        if let Some(last) = &said.last {
            let table = |field: &String| Some(gateway.knowledge.fields.get(field)?.names.as_ref()?.table.clone());
            state.referent = last
                .rows
                .as_ref()
                .and_then(|(field, values)| Some(Referent { table: table(field)?, values: values.clone() }));
        }
        state.referent = said.referent.or(state.referent.take());
        state.language = Some(language.to_owned());
        state.drafted |= said.pending_action.is_some();
        (state.waiting, state.request) = (said.waiting, said.request);
        if let Some(area) =
            said.last.as_ref().and_then(|last| gateway.knowledge.subjects.get(&last.query.of)?.origin.area.as_ref())
        {
            state.router.settle(area);
        }
        // After a question that got no answer, a follow-up would edit the wrong one.
        if said.last.is_some()
            || said.forgets
            || matches!(said.kind, Kind::Unanswered | Kind::Refused | Kind::Clarify)
                && route != Route::Classifier
                && !said.by_the_model
        {
            state.last = said.last;
        }
        let (trace, usage) = self.recorder.report(self.id, route);
        let Said {
            kind,
            answer,
            tables,
            chart,
            reading,
            other_readings,
            pending_action,
            suggestions,
            unknown_words,
            ..
        } = said;
        let (session_id, language) = (self.session_id.clone(), language.to_owned());
        let mut reply = Reply {
            session_id,
            kind,
            answer,
            language,
            tables,
            chart,
            reading,
            other_readings,
            pending_action,
            suggestions,
            notices,
            usage,
            trace,
        };
        let is_a_question = reply.pending_action.is_none() && self.state.request.is_none() && route != Route::Pending;
        let needs_review =
            is_a_question && (route == Route::Agent || kind == Kind::Unanswered || !unknown_words.is_empty());
        let message = NewMessage {
            id: self.id.to_owned(),
            session_id: self.session_id.clone(),
            user_id: self.caller.credential.user_id,
            state: json(&self.state)?,
            question: question.to_owned(),
            kind: kind.name(),
            reading: json(&reply.reading)?,
            unknown_words: json(&unknown_words)?,
            reply: json(&reply)?,
            llm_calls: reply.usage.llm_calls,
            typed: self.typed,
            review: needs_review.then(|| (self.caller.credential.login.clone(), route == Route::Agent)),
        };
        gateway.store.save_message(message).await?;
        self.recorder.stage(Stage::Reply, "stored");
        reply.trace = self.recorder.report(self.id, route).0;
        let (user, Usage { erp_calls, llm_calls, .. }) = (self.caller.credential.user_id, reply.usage);
        tracing::info!(
            trace = self.id,
            user,
            kind = kind.name(),
            route = route.name(),
            ms = reply.trace.ms,
            erp_calls,
            llm_calls,
            "answered"
        );
        crate::metrics::reply(&reply);
        Ok(reply)
    }
}

fn json(value: &impl serde::Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(Error::internal)
}

/// Stage 3.
fn settles(message: &Message, waiting: &Waiting) -> Option<Settles> {
    match waiting {
        Waiting::Draft(id) => Some(Settles::Draft(id.clone(), message.verdict()?)),
        Waiting::Choice(_) | Waiting::Detail { .. } if message.verdict() == Some(Verdict::No) => {
            Some(Settles::Declined)
        }
        Waiting::Choice(options) => chosen(message, options).map(Settles::Choice),
        Waiting::Detail { options, .. } => chosen(message, options).map(Settles::Request),
    }
}

fn chosen<T: Clone>(message: &Message, options: &[(String, T)]) -> Option<Box<T>> {
    let labels: Vec<_> = options.iter().map(|(label, _)| label.clone()).collect();
    Some(Box::new(options.get(choose(message, &labels)?)?.1.clone()))
}
