//! Stage 3: a message, or a click, that settles the question or draft before it.

use gerbang_core::insights::Study;
use gerbang_core::language::{Message, Verdict, WriteRequest, choose};
use gerbang_core::query::Query;

use super::{Turn, json};
use crate::chat::context::Context;
use crate::chat::session::Waiting;
use crate::chat::{Caller, Desk, Gateway, Kind, Reply, Said};
use crate::error::Error;
use crate::store;
use crate::trace::{Route, Stage};

/// What a message does about the question or draft before it.
pub(super) enum Settles {
    Draft(String, Verdict),
    Choice(Box<Query>),
    Study(Box<Study>),
    Request(Box<WriteRequest>),
    Declined,
}

impl Turn<'_> {
    /// A message that the gate turned away still ends the wait for a plain yes, unless it was that yes.
    pub async fn disarm(gateway: &Gateway, caller: &Caller, session_id: &str, text: &str) -> Result<(), Error> {
        let (mut state, stored) = gateway.session(caller, session_id).await?;
        let language = state.language.as_deref().unwrap_or("en");
        if matches!(state.waiting, Some(Waiting::Draft(_)))
            && Message::read(&gateway.knowledge, text, language).verdict() != Some(Verdict::Yes)
        {
            state.waiting = None;
            gateway.store.replace_state(session_id, &stored.state, &json(&state)?).await?;
        }
        Ok(())
    }

    /// "Confirm" or "cancel" with a draft's id.
    pub(super) fn by_id(&self, text: &str, language: &str) -> Option<Settles> {
        let (verb, id) = text.trim().rsplit_once(' ').filter(|(_, id)| store::is_id(id))?;
        Some(Settles::Draft(id.to_owned(), Message::read(&self.gateway.knowledge, verb, language).verdict()?))
    }

    /// What comes by a draft's id or as a tool's call, and not in words. It is stored as the message `question`.
    pub async fn act(
        mut self,
        question: &str,
        route: Route,
        decide: impl AsyncFnOnce(&Desk) -> Result<Said, Error>,
    ) -> Result<Reply, Error> {
        let context = self.check_rights().await?;
        let language = self.state.language.as_deref().unwrap_or(context.language());
        let language = self.gateway.knowledge.pack(language).language.as_str();
        let said = decide(&self.desk(&context, language)).await?;
        self.recorder.stage(if route == Route::Pending { Stage::Pending } else { Stage::Answer }, "by id or by a tool");
        self.typed = false;
        self.reply(question, language, route, said).await
    }

    pub(super) async fn settle(
        &self,
        context: &Context,
        settles: Settles,
        message: &Message<'_>,
        text: &str,
    ) -> Result<(Route, Said), Error> {
        let recalled = self.recall(message).await?;
        let desk = Desk { scale: recalled.scale(), ..self.desk(context, message.language()) };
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
            Settles::Choice(query) => recalled.shown_in(desk.explained(desk.resolve_and_run(*query).await)?, desk.pack),
            Settles::Study(study) => recalled.shown_in(desk.explained(desk.study(*study).await)?, desk.pack),
            Settles::Declined => Said::new(Kind::Chat, desk.pack.word("dropped")),
        };
        self.recorder.stage(Stage::Pending, "settled");
        Ok((Route::Pending, said))
    }
}

pub(super) fn settles(message: &Message, waiting: &Waiting) -> Option<Settles> {
    match waiting {
        Waiting::Draft(id) => Some(Settles::Draft(id.clone(), message.verdict()?)),
        Waiting::Choice(_) | Waiting::Study(_) | Waiting::Detail { .. } if message.verdict() == Some(Verdict::No) => {
            Some(Settles::Declined)
        }
        Waiting::Choice(options) => chosen(message, options).map(Settles::Choice),
        Waiting::Study(options) => chosen(message, options).map(Settles::Study),
        Waiting::Detail { options, .. } => chosen(message, options).map(Settles::Request),
    }
}

fn chosen<T: Clone>(message: &Message, options: &[(String, T)]) -> Option<Box<T>> {
    let labels: Vec<_> = options.iter().map(|(label, _)| label.clone()).collect();
    Some(Box::new(options.get(choose(message, &labels)?)?.1.clone()))
}
