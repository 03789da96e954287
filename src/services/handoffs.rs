//! When a conversation goes to a person, and that person's inbox.

use std::sync::Arc;

use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::{Message, Router};

use crate::adapters::store;
use crate::adapters::store::{Handoff, HandoffReason, Store};
use crate::config::HandoffRules;
use crate::error::Error;
use crate::services::caller::{Caller, Scope, check_message};
use crate::services::dialogue::{Counters, Dialogue};
use crate::services::outcome::{Kind, Outcome};
use crate::services::reply::Reply;
use crate::services::users::Users;
use crate::trace::{Route, Trace};

pub const HANDOFFS_PAGE: usize = 50;

/// What in the message itself calls for a person.
pub(crate) fn asked_for(rules: &HandoffRules, message: &Message) -> Option<HandoffReason> {
    let is_of_an_area = || {
        let mut router = Router::default();
        router.hear(message);
        router.area().is_some_and(|area| rules.areas.iter().any(|own| own == area))
    };
    if rules.on_request && message.asks_for_a_person() {
        Some(HandoffReason::Request)
    } else if rules.keywords.iter().any(|keyword| message.holds(keyword)) {
        Some(HandoffReason::Keyword)
    } else if rules.frustration && message.is_frustrated() {
        Some(HandoffReason::Frustration)
    } else {
        (!rules.areas.is_empty() && is_of_an_area()).then_some(HandoffReason::Area)
    }
}

/// What calls for a person once the message has had its reply. A write in hand is seen through first.
pub(crate) fn due_after(rules: &HandoffRules, counters: &Counters, outcome: &Outcome) -> Option<HandoffReason> {
    if outcome.pending_action.is_some() || outcome.request.is_some() || outcome.kind == Kind::Handoff {
        None
    } else if rules.budget && outcome.out_of_budget {
        Some(HandoffReason::Budget)
    } else if rules.failures.is_some_and(|most| counters.failures >= most) {
        Some(HandoffReason::Failures)
    } else {
        rules.messages.is_some_and(|most| counters.since_handoff >= most).then_some(HandoffReason::Messages)
    }
}

pub struct Handoffs {
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) store: Arc<Store>,
    pub(crate) users: Arc<Users>,
}

impl Handoffs {
    /// Gives the person's name.
    async fn require_helper(&self, caller: &Caller) -> Result<String, Error> {
        caller.require(Scope::Ask)?;
        let profile = self.users.profile(caller).await?;
        profile.answers_handoffs.then_some(profile.name).ok_or(Error::NotAdministrator)
    }

    /// Up to 50, newest first.
    pub async fn list(&self, caller: &Caller, open: bool, before: Option<&str>) -> Result<Vec<Handoff>, Error> {
        self.require_helper(caller).await?;
        self.store.handoffs(open, before, HANDOFFS_PAGE as i64).await
    }

    /// With its questions and their readings, and none of the asker's figures.
    pub async fn get(&self, caller: &Caller, id: &str) -> Result<Handoff, Error> {
        self.require_helper(caller).await?;
        let mut handoff = self.store.handoff(id).await?;
        self.users
            .as_user_in(caller, None, async |cx| {
                for line in &mut handoff.lines {
                    let read = line.own_reading.take().zip(line.question.as_ref());
                    line.reading = read.map(|(reading, question)| cx.vetted(reading, question, &line.at).text);
                }
                Ok(())
            })
            .await?;
        Ok(handoff)
    }

    /// Writes to the asker. Without `text`, it closes the handoff, and the assistant answers again.
    pub async fn answer(&self, caller: &Caller, id: &str, text: Option<&str>) -> Result<Handoff, Error> {
        let name = self.require_helper(caller).await?;
        caller.require(Scope::Confirm)?;
        text.map_or(Ok(()), check_message)?;
        let handoff = self.store.handoff(id).await?;
        let dialogue: Dialogue =
            serde_json::from_str(&self.store.state_of(&handoff.session_id).await?).map_err(Error::internal)?;
        let pack = self.knowledge.pack(dialogue.language.as_deref().unwrap_or("en"));
        let key = if text.is_some() { "person_says" } else { "handoff_closed" };
        let outcome =
            Outcome::new(Kind::Handoff, pack.say(key, &[("name", &name), ("text", text.unwrap_or_default().trim())]));
        let trace = Trace { id: store::new_id(), route: Route::Person, ..Trace::default() };
        let reply =
            Reply { trace, with_person: text.is_some(), ..Reply::of(outcome, &handoff.session_id, &pack.language) };
        let stored = serde_json::to_string(&reply).map_err(Error::internal)?;
        if !self.store.answer_handoff(&handoff, &reply.trace.id, &stored, text.is_none()).await? && text.is_some() {
            return Err(Error::Declined("That handoff is closed, so the reply was not sent.".to_owned()));
        }
        self.get(caller, id).await
    }
}
