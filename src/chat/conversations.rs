//! The facade for a user's own conversations.

use gerbang_core::language::SmallTalk;
use gerbang_core::query::{Query, Reading};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Conversation, Desk, Gateway, Kind, Reply, Said, Scope, wording};
use crate::error::Error;
use crate::store::{DraftState, Page, Shelf, StoredMessage};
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

impl Desk<'_> {
    /// With whether its reply is withheld, and a refusal stands in its place.
    async fn exchange(&self, stored: StoredMessage) -> Result<(Exchange, bool), Error> {
        let reply: Reply = serde_json::from_str(&stored.reply).map_err(Error::internal)?;
        let pack = self.gateway.knowledge.pack(&reply.language);
        let refusal = Reply {
            trace: Trace { id: reply.trace.id.clone(), ..Trace::default() },
            ..Reply::of(Said::new(Kind::Refused, pack.word("right_lost")), &reply.session_id, &pack.language)
        };
        let covered = self.if_still_covered(reply, &stored.rights).await?;
        let (is_withheld, reply) = (covered.is_none(), covered.unwrap_or(refusal));
        Ok((Exchange { sent_at: stored.sent_at, message: stored.question, reply, rating: stored.rating }, is_withheld))
    }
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
        self.at_desk(caller, async |desk| {
            self.session(caller, session_id).await?;
            let mut exchanges = Vec::new();
            for stored in self.store.messages(session_id, page, HISTORY_PAGE as i64).await? {
                exchanges.push(desk.exchange(stored).await?.0);
            }
            Ok(exchanges)
        })
        .await
    }

    /// One of the caller's own messages, by its trace id.
    pub async fn exchange(&self, caller: &Caller, id: &str) -> Result<Exchange, Error> {
        self.at_desk(caller, async |desk| {
            let (exchange, is_withheld) =
                desk.exchange(self.store.message(caller.credential.user_id, id).await?).await?;
            self.session(caller, &exchange.reply.session_id).await?;
            if is_withheld { Err(Error::RightLost) } else { Ok(exchange) }
        })
        .await
    }

    /// Where each of the caller's latest drafts stands.
    pub async fn draft_states(&self, caller: &Caller) -> Result<Vec<(String, DraftState)>, Error> {
        let rows = self.store.drafts(Shelf::Requested(caller.credential.user_id), None, HISTORY_PAGE as i64).await?;
        Ok(rows.into_iter().map(|row| (row.id, row.state)).collect())
    }
}
