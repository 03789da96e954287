//! A user's own conversations.

mod coverage;
mod window;

use std::sync::Arc;

use gerbang_core::knowledge::Knowledge;
use serde::Serialize;
use utoipa::ToSchema;

use coverage::if_still_covered;
pub use window::Window;

use crate::adapters::store::{Conversation, Page, Store, StoredMessage, StoredSession};
use crate::error::Error;
use crate::services::answers;
use crate::services::caller::{Caller, Scope};
use crate::services::dialogue::Dialogue;
use crate::services::documents::Documents;
use crate::services::outcome::{Kind, Outcome};
use crate::services::reply::Reply;
use crate::services::users::{RequestContext, Users};
use crate::trace::{Recorder, Trace};

pub const HISTORY_PAGE: usize = 100;
const LISTED: i64 = 50;

/// A stored question with its reply.
#[derive(Debug, Serialize, ToSchema)]
pub struct Exchange {
    /// RFC 3339.
    pub sent_at: String,
    pub message: String,
    pub reply: Reply,
    /// 1, -1, or 0 if it was not rated.
    pub rating: i64,
}

pub struct Conversations {
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) store: Arc<Store>,
    pub(crate) users: Arc<Users>,
    pub(crate) documents: Arc<Documents>,
}

impl Conversations {
    /// The areas that the caller's rights cover, and questions to start with in them.
    pub async fn starters(&self, caller: &Caller, language: &str) -> Result<(Vec<String>, Vec<String>), Error> {
        self.users.find_usable_areas(caller).await?;
        let context = self.users.context(caller, &Recorder::new(caller.since)).await?;
        let questions = answers::starters(&self.knowledge, self.knowledge.pack(language), context.usable_areas());
        Ok((context.usable_areas().iter().cloned().collect(), questions))
    }

    /// The caller's 50 latest conversations, or those with a question that holds `search`.
    pub async fn list(&self, caller: &Caller, search: &str) -> Result<Vec<Conversation>, Error> {
        caller.require(Scope::Ask)?;
        if caller.agent.is_some() {
            return Err(Error::Declined("A key that is tied to an agent cannot list conversations.".to_owned()));
        }
        self.store.conversations(caller.credential.user_id, &search.trim().replace('\0', ""), LISTED).await
    }

    /// Its drafts and their audit trail stay.
    pub async fn delete(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        self.session(caller, id).await?;
        self.store.delete_session(id).await
    }

    /// Up to 100 messages of one of the caller's sessions, oldest first.
    pub async fn history(&self, caller: &Caller, session_id: &str, page: Page<'_>) -> Result<Vec<Exchange>, Error> {
        self.users
            .as_user(caller, async |cx| {
                self.session(caller, session_id).await?;
                let mut exchanges = Vec::new();
                for stored in self.store.messages(session_id, page, HISTORY_PAGE as i64).await? {
                    exchanges.push(self.opened(cx, stored).await?.0);
                }
                Ok(exchanges)
            })
            .await
    }

    /// One of the caller's own messages, by its trace id.
    pub async fn exchange(&self, caller: &Caller, id: &str) -> Result<Exchange, Error> {
        self.users
            .as_user(caller, async |cx| {
                let (exchange, is_withheld) =
                    self.opened(cx, self.store.message(caller.credential.user_id, id).await?).await?;
                self.session(caller, &exchange.reply.session_id).await?;
                if is_withheld { Err(Error::RightLost) } else { Ok(exchange) }
            })
            .await
    }

    /// The session of one of the caller's own replies, if it is still kept.
    pub async fn session_of(&self, caller: &Caller, reply_id: &str) -> Result<Option<String>, Error> {
        self.store.session_of(caller.credential.user_id, reply_id).await
    }

    /// One of the caller's sessions.
    pub(crate) async fn session(&self, caller: &Caller, id: &str) -> Result<(Dialogue, StoredSession), Error> {
        let stored = self.store.session(caller.credential.user_id, id).await?;
        Ok((Dialogue::read(&stored, caller)?, stored))
    }

    /// The exchange, and whether its reply is withheld. A refusal then stands in its place.
    async fn opened(&self, cx: &RequestContext<'_>, stored: StoredMessage) -> Result<(Exchange, bool), Error> {
        let reply: Reply = serde_json::from_str(&stored.reply).map_err(Error::internal)?;
        let pack = self.knowledge.pack(&reply.language);
        let refusal = Reply {
            trace: Trace { id: reply.trace.id.clone(), ..Trace::default() },
            ..Reply::of(Outcome::new(Kind::Refused, pack.word("right_lost")), &reply.session_id, &pack.language)
        };
        let loss = cx.user.rights.lost_since(&stored.rights, &self.store).await?;
        let covered = if_still_covered(cx, &self.documents, reply, loss).await?;
        let (is_withheld, reply) = (covered.is_none(), covered.unwrap_or(refusal));
        Ok((Exchange { sent_at: stored.sent_at, message: stored.question, reply, rating: stored.rating }, is_withheld))
    }
}
