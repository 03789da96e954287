//! Stage 1: holds the message to the user's rate, and takes the session for it. It touches neither Odoo nor a model.

use std::time::{Duration, Instant};

use gerbang_core::language::{Message, Verdict};

use super::reply::json;
use super::{Chat, Question, Turn};
use crate::adapters::store::{self, Hold, StoredSession};
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::dialogue::Dialogue;
use crate::services::outcome::Waiting;
use crate::services::reply::Reply;
use crate::trace::{Recorder, Stage};

const FIRST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

impl<'a> Turn<'a> {
    /// `work` has the session to itself, or a new one if none is named.
    pub(super) async fn open<F: Future<Output = Result<Reply, Error>>>(
        chat: &'a Chat,
        caller: &'a Caller,
        id: &'a str,
        session_id: Option<&str>,
        work: impl FnOnce(Self) -> F,
    ) -> Result<Reply, Error> {
        chat.limiter.check(caller.credential.user_id)?;
        let turn = Self::new(chat, caller, id);
        let (turn, hold) = match session_id {
            Some(session_id) => (turn, Hold { store: &chat.store, session_id, message_id: id }),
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

    fn new(chat: &'a Chat, caller: &'a Caller, id: &'a str) -> Self {
        Self {
            chat,
            caller,
            id,
            session_id: store::new_id(),
            dialogue: Dialogue::for_key_of(caller),
            recorder: Recorder::new(caller.since).followed_by(caller.follower.clone()),
            typed: true,
            is_first: true,
            may_have_missed_a_reply: false,
            user: None,
            is_with_a_person: false,
            handoff: None,
        }
    }

    /// The session once it is free. If it was not at first, also its latest message at that time.
    async fn wait_for(&self, hold: Hold<'_>) -> Result<(StoredSession, Option<String>), Error> {
        let deadline = Instant::now() + self.chat.config.odoo.timeout.max(store::LEASE);
        let (mut pause, mut latest_on_arrival) = (FIRST_PAUSE, None);
        loop {
            if let Some(stored) = hold.take(self.caller.credential.user_id).await? {
                return Ok((stored, latest_on_arrival));
            }
            let (dialogue, _) = self.chat.conversations.session(self.caller, hold.session_id).await?;
            latest_on_arrival.get_or_insert(dialogue.latest);
            if Instant::now() > deadline {
                return Err(Error::StillRunning);
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    fn in_session(self, id: &str, stored: &StoredSession, latest_on_arrival: Option<String>) -> Result<Self, Error> {
        let (dialogue, is_idle) = (Dialogue::read(stored, self.caller)?, stored.idle > self.chat.config.idle);
        self.recorder.stage(Stage::Gate, if is_idle { "idle session" } else { "open session" });
        Ok(Self {
            session_id: id.to_owned(),
            is_first: false,
            may_have_missed_a_reply: stored.is_unsent || latest_on_arrival.is_some_and(|id| id != dialogue.latest),
            is_with_a_person: stored.is_with_a_person,
            dialogue: if is_idle { dialogue.after_idle() } else { dialogue },
            ..self
        })
    }

    /// A plain yes confirms only a draft that the user had before them when they said it.
    pub(super) fn following(mut self, question: &Question) -> Self {
        let has_had_it = match question.after.as_ref().or(question.seen.as_ref()) {
            Some(reply_id) => *reply_id >= self.dialogue.latest,
            None => !self.may_have_missed_a_reply,
        };
        self.dialogue.waiting.take_if(|waiting| !has_had_it && matches!(waiting, Waiting::Draft(_)));
        match &question.after {
            Some(id) if *id != self.dialogue.latest && !self.is_with_a_person => Self {
                session_id: store::new_id(),
                dialogue: Dialogue::for_key_of(self.caller),
                is_first: true,
                ..self
            },
            _ => self,
        }
    }

    /// A message that the gate turned away still ends the wait for a plain yes, unless it was that yes.
    pub(super) async fn disarm(chat: &Chat, caller: &Caller, session_id: &str, text: &str) -> Result<(), Error> {
        let (mut dialogue, stored) = chat.conversations.session(caller, session_id).await?;
        let language = dialogue.language.as_deref().unwrap_or("en");
        if matches!(dialogue.waiting, Some(Waiting::Draft(_)))
            && Message::read(&chat.knowledge, text, language).verdict() != Some(Verdict::Yes)
        {
            dialogue.waiting = None;
            chat.store.replace_state(session_id, &stored.state, &json(&dialogue)?).await?;
        }
        Ok(())
    }
}
