//! Stages 1 and 2: takes the session for one message, and holds what it carries against the user's rights.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Turn;
use crate::chat::context::Context;
use crate::chat::session::{State, Waiting};
use crate::chat::{Caller, Gateway, Question, Reply};
use crate::error::Error;
use crate::store::{self, Hold, StoredSession};
use crate::trace::{Recorder, Stage};

const FIRST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

impl<'a> Turn<'a> {
    /// Stage 1. `work` has the session to itself, or a new one if none is named.
    pub async fn within<F: Future<Output = Result<Reply, Error>>>(
        gateway: &'a Gateway,
        caller: &'a Caller,
        id: &'a str,
        session_id: Option<&str>,
        work: impl FnOnce(Self) -> F,
    ) -> Result<Reply, Error> {
        gateway.limiter.check(caller.credential.user_id)?;
        let turn = Self::new(gateway, caller, id);
        let (turn, hold) = match session_id {
            Some(session_id) => (turn, Hold { store: &gateway.store, session_id, message_id: id }),
            None => {
                turn.recorder.stage(Stage::Gate, "new session");
                return Box::pin(work(turn)).await;
            }
        };
        let (stored, latest_on_arrival) = turn.wait_for(hold).await?;
        let answer = async { work(turn.in_session(hold.session_id, &stored, latest_on_arrival)?).await };
        let reply = hold.keep_during(Box::pin(answer)).await;
        match &reply {
            Ok(reply) if reply.session_id == hold.session_id => {}
            // The lease runs out by itself.
            Err(Error::Store) => {}
            _ => hold.release().await?,
        }
        reply
    }

    fn new(gateway: &'a Gateway, caller: &'a Caller, id: &'a str) -> Self {
        Self {
            gateway,
            caller,
            id,
            session_id: store::new_id(),
            state: State::for_key_of(caller),
            recorder: Recorder::new(caller.since).followed_by(caller.follower.clone()),
            typed: true,
            is_first: true,
            may_have_missed_a_reply: false,
            context: None,
            is_with_a_person: false,
            handoff: None,
        }
    }

    /// The session once it is free. If it was not at first, also its latest message at that time.
    async fn wait_for(&self, hold: Hold<'_>) -> Result<(StoredSession, Option<String>), Error> {
        let deadline = Instant::now() + self.gateway.config.odoo.timeout.max(store::LEASE);
        let (mut pause, mut latest_on_arrival) = (FIRST_PAUSE, None);
        loop {
            if let Some(stored) = hold.take(self.caller.credential.user_id).await? {
                return Ok((stored, latest_on_arrival));
            }
            let (state, _) = self.gateway.session(self.caller, hold.session_id).await?;
            latest_on_arrival.get_or_insert(state.latest);
            if Instant::now() > deadline {
                return Err(Error::StillRunning);
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    fn in_session(self, id: &str, stored: &StoredSession, latest_on_arrival: Option<String>) -> Result<Self, Error> {
        let (state, is_idle) = (State::read(stored, self.caller)?, stored.idle > self.gateway.config.idle);
        self.recorder.stage(Stage::Gate, if is_idle { "idle session" } else { "open session" });
        Ok(Self {
            session_id: id.to_owned(),
            is_first: false,
            may_have_missed_a_reply: stored.is_unsent || latest_on_arrival.is_some_and(|id| id != state.latest),
            is_with_a_person: stored.is_with_a_person,
            state: if is_idle { state.after_idle() } else { state },
            ..self
        })
    }

    /// A plain yes confirms only a draft that the user had before them when they said it.
    pub fn following(mut self, question: &Question) -> Self {
        let has_had_it = match question.after.as_ref().or(question.seen.as_ref()) {
            Some(reply_id) => *reply_id >= self.state.latest,
            None => !self.may_have_missed_a_reply,
        };
        self.state.waiting.take_if(|waiting| !has_had_it && matches!(waiting, Waiting::Draft(_)));
        match &question.after {
            Some(id) if *id != self.state.latest && !self.is_with_a_person => {
                Self { session_id: store::new_id(), state: State::for_key_of(self.caller), is_first: true, ..self }
            }
            _ => self,
        }
    }

    /// Stage 2. If the user has lost a right, the session forgets what it knew.
    pub(super) async fn check_rights(&mut self) -> Result<Arc<Context>, Error> {
        let context = self.gateway.context(self.caller, &self.recorder).await?;
        let loss = context.rights.lost_since(&self.state.rights, &self.gateway.store).await?;
        if loss.is_some_and(|loss| !loss.is_empty()) {
            self.state = std::mem::take(&mut self.state).after_lost_rights();
        }
        self.state.rights.clone_from(&context.rights.digest);
        let zone = context.asker.zone.iana_name().unwrap_or("UTC");
        self.recorder.stage(Stage::Context, format!("{}, {zone}", context.asker.company.name));
        Ok(self.context.insert(context).clone())
    }
}
