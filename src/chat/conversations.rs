//! The facade for a user's own conversations.

use gerbang_core::language::SmallTalk;
use gerbang_core::query::{Query, Reading};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Conversation, Gateway, Reply, Scope, wording};
use crate::error::Error;
use crate::store::{DraftState, Page, Shelf, StoredMessage};
use crate::trace::Recorder;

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

fn exchange(stored: StoredMessage) -> Result<Exchange, Error> {
    let reply = serde_json::from_str(&stored.reply).map_err(Error::internal)?;
    Ok(Exchange { sent_at: stored.sent_at, message: stored.question, reply, rating: stored.rating })
}

impl Reply {
    /// One for each table, in their order.
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.reading.iter().chain(&self.other_readings)
    }

    /// The Query behind a table that holds only the first of its rows.
    pub fn cut_from(&self, table: usize) -> Option<&Query> {
        let (shown, reading) = self.tables.get(table).zip(self.readings().nth(table))?;
        (shown.total_rows > shown.rows.len() && reading.query.limit.is_none()).then_some(&reading.query)
    }
}

impl Gateway {
    /// The areas that the caller's rights cover, and questions to start with in them.
    pub async fn starters(&self, caller: &Caller, language: &str) -> Result<(Vec<String>, Vec<String>), Error> {
        self.find_usable_areas(caller).await?;
        let context = self.context(caller, &Recorder::new(caller.since)).await?;
        let questions =
            wording::small_talk(self, self.knowledge.pack(language), SmallTalk::Help, context.usable_areas())
                .suggestions;
        Ok((context.usable_areas().iter().cloned().collect(), questions))
    }

    /// The caller's 50 latest conversations, or those with a question that holds `search`.
    pub async fn conversations(&self, caller: &Caller, search: &str) -> Result<Vec<Conversation>, Error> {
        caller.require(Scope::Ask)?;
        if caller.agent.is_some() {
            return Err(Error::Declined("A key that is tied to an agent cannot list conversations.".to_owned()));
        }
        self.store.conversations(caller.credential.user_id, &search.trim().replace('\0', ""), LISTED).await
    }

    /// Its drafts and their audit trail stay.
    pub async fn delete_conversation(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        self.session(caller, id).await?;
        self.store.delete_session(id).await
    }

    /// Up to 100 messages of one of the caller's sessions, oldest first.
    pub async fn history(&self, caller: &Caller, session_id: &str, page: Page<'_>) -> Result<Vec<Exchange>, Error> {
        caller.require(Scope::Ask)?;
        self.session(caller, session_id).await?;
        // Old replies hold figures, so they are for those whom Odoo still lets in.
        self.profile(caller).await?;
        self.store.messages(session_id, page, HISTORY_PAGE as i64).await?.into_iter().map(exchange).collect()
    }

    /// One of the caller's own messages, by its trace id.
    pub async fn exchange(&self, caller: &Caller, id: &str) -> Result<Exchange, Error> {
        caller.require(Scope::Ask)?;
        self.profile(caller).await?;
        let exchange = exchange(self.store.message(caller.credential.user_id, id).await?)?;
        self.session(caller, &exchange.reply.session_id).await.map(|_| exchange)
    }

    /// Where each of the caller's latest drafts stands.
    pub async fn draft_states(&self, caller: &Caller) -> Result<Vec<(String, DraftState)>, Error> {
        let rows = self.store.drafts(Shelf::Requested(caller.credential.user_id), None, HISTORY_PAGE as i64).await?;
        Ok(rows.into_iter().map(|row| (row.id, row.state)).collect())
    }
}
