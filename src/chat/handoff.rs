//! When a conversation goes to a person, and the facade for that person's inbox.

use gerbang_core::language::{Message, Router};

use super::session::State;
use super::{Caller, Gateway, Handoff, HandoffReason, Kind, Reply, Said, Scope, check_message};
use crate::config::HandoffRules;
use crate::error::Error;
use crate::store;
use crate::trace::{Route, Trace};

pub const HANDOFFS_PAGE: usize = 50;

impl HandoffRules {
    /// What in the message itself calls for a person.
    pub(super) fn heard_in(&self, message: &Message) -> Option<HandoffReason> {
        let is_of_an_area = || {
            let mut router = Router::default();
            router.hear(message);
            router.area().is_some_and(|area| self.areas.iter().any(|own| own == area))
        };
        match () {
            () if self.on_request && message.asks_for_a_person() => Some(HandoffReason::Request),
            () if self.keywords.iter().any(|keyword| message.holds(keyword)) => Some(HandoffReason::Keyword),
            () if self.frustration && message.is_frustrated() => Some(HandoffReason::Frustration),
            () if !self.areas.is_empty() && is_of_an_area() => Some(HandoffReason::Area),
            () => None,
        }
    }

    /// What calls for one once the message has had its reply. A write in hand is seen through first.
    pub(super) fn after(&self, state: &State, said: &Said) -> Option<HandoffReason> {
        match () {
            () if said.pending_action.is_some() || said.request.is_some() || said.kind == Kind::Handoff => None,
            () if self.budget && said.out_of_budget => Some(HandoffReason::Budget),
            () if self.failures.is_some_and(|most| state.tally.failures >= most) => Some(HandoffReason::Failures),
            () if self.messages.is_some_and(|most| state.tally.since_handoff >= most) => Some(HandoffReason::Messages),
            () => None,
        }
    }
}

impl Gateway {
    /// Gives the person's name.
    async fn require_helper(&self, caller: &Caller) -> Result<String, Error> {
        caller.require(Scope::Ask)?;
        let profile = self.profile(caller).await?;
        profile.answers_handoffs.then_some(profile.name).ok_or(Error::NotAdministrator)
    }

    /// Up to 50, newest first.
    pub async fn handoffs(&self, caller: &Caller, open: bool, before: Option<&str>) -> Result<Vec<Handoff>, Error> {
        self.require_helper(caller).await?;
        self.store.handoffs(open, before, HANDOFFS_PAGE as i64).await
    }

    /// With its questions and their readings, and none of the asker's figures.
    pub async fn handoff(&self, caller: &Caller, id: &str) -> Result<Handoff, Error> {
        self.require_helper(caller).await?;
        let mut handoff = self.store.handoff(id).await?;
        self.at_desk_in(caller, None, async |desk| {
            for line in &mut handoff.lines {
                let read = line.own_reading.take().zip(line.question.as_ref());
                line.reading = read.map(|(reading, question)| desk.vetted(reading, question, &line.at).text);
            }
            Ok(())
        })
        .await?;
        Ok(handoff)
    }

    /// Writes to the asker. Without `text`, it closes the handoff, and the assistant answers again.
    pub async fn answer_handoff(&self, caller: &Caller, id: &str, text: Option<&str>) -> Result<Handoff, Error> {
        let name = self.require_helper(caller).await?;
        caller.require(Scope::Confirm)?;
        text.map_or(Ok(()), check_message)?;
        let handoff = self.store.handoff(id).await?;
        let state: State =
            serde_json::from_str(&self.store.state_of(&handoff.session_id).await?).map_err(Error::internal)?;
        let pack = self.knowledge.pack(state.language.as_deref().unwrap_or("en"));
        let key = if text.is_some() { "person_says" } else { "handoff_closed" };
        let said =
            Said::new(Kind::Handoff, pack.say(key, &[("name", &name), ("text", text.unwrap_or_default().trim())]));
        let trace = Trace { id: store::new_id(), route: Route::Person, ..Trace::default() };
        let reply =
            Reply { trace, with_person: text.is_some(), ..Reply::of(said, &handoff.session_id, &pack.language) };
        let stored = serde_json::to_string(&reply).map_err(Error::internal)?;
        if !self.store.answer_handoff(&handoff, &reply.trace.id, &stored, text.is_none()).await? && text.is_some() {
            return Err(Error::Declined("That handoff is closed, so the reply was not sent.".to_owned()));
        }
        self.handoff(caller, id).await
    }
}
