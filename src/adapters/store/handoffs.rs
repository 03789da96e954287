//! Conversations that a person has taken over. What that person writes is a message with no question.

use gerbang_core::query::Reading;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use super::outbox::Notice;
use super::{Durability, Store, Writer, is_id, new_id, now, rfc3339, upper_bound};
use crate::error::Error;

/// How much of a conversation the person sees.
const LINES: i64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HandoffReason {
    Request,
    Keyword,
    Area,
    Messages,
    Failures,
    Frustration,
    Budget,
}

impl HandoffReason {
    pub fn name(self) -> String {
        gerbang_core::variant_name(self)
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Handoff {
    pub id: String,
    pub user: String,
    pub reason: HandoffReason,
    /// RFC 3339.
    pub opened_at: String,
    pub is_open: bool,
    /// The conversation, oldest first, without the assistant's answers. Empty in a list.
    pub lines: Vec<Line>,
    #[serde(skip)]
    pub(crate) session_id: String,
    #[serde(skip)]
    closed_with: String,
}

/// A question with how it was read, or what a person replied.
#[derive(Debug, Serialize, ToSchema)]
pub struct Line {
    /// RFC 3339.
    pub at: String,
    pub question: Option<String>,
    pub reading: Option<String>,
    pub reply: Option<String>,
    /// As the asker got it.
    #[serde(skip)]
    pub(crate) own_reading: Option<Reading>,
}

const SELECT: &str = "SELECT id, session_id, user_name, reason, opened_at, closed_with FROM handoffs";

fn handoff(
    (id, session_id, user, reason, opened_at, closed_with): (String, String, String, String, i64, String),
) -> Handoff {
    let reason = serde_json::from_value(reason.into()).unwrap_or(HandoffReason::Request);
    Handoff {
        id,
        user,
        reason,
        opened_at: rfc3339(opened_at),
        is_open: closed_with.is_empty(),
        lines: Vec::new(),
        session_id,
        closed_with,
    }
}

fn field(json: &str, name: &str) -> Option<String> {
    Some(serde_json::from_str::<Json>(json).ok()?[name].as_str()?.to_owned())
}

impl Writer {
    /// Of several messages at once, the first opens it.
    pub(super) async fn open_handoff(
        &self,
        connection: &mut AnyConnection,
        session_id: &str,
        user: &str,
        reason: HandoffReason,
    ) -> sqlx::Result<()> {
        let (id, sql) = (
            new_id(),
            "INSERT INTO handoffs (id, session_id, user_name, reason, opened_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        );
        let insert = sqlx::query(sql).bind(&id).bind(session_id).bind(user).bind(reason.name()).bind(now());
        if insert.execute(&mut *connection).await?.rows_affected() == 1 {
            self.post(connection, Notice::Handoff, &id).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Newest first, before the one with id `before`.
    pub async fn handoffs(&self, open: bool, before: Option<&str>, limit: i64) -> Result<Vec<Handoff>, Error> {
        let sql = format!(
            "{SELECT} WHERE closed_with {} '' AND id < $1 ORDER BY id DESC LIMIT $2",
            if open { "=" } else { "<>" }
        );
        let rows =
            sqlx::query_as(AssertSqlSafe(sql)).bind(upper_bound(before)?).bind(limit).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(handoff).collect())
    }

    /// With its lines, whose readings are yet to be vetted. What was said after it was closed is not among them.
    pub async fn handoff(&self, id: &str) -> Result<Handoff, Error> {
        let select = sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE id = $1"))).bind(id);
        let found = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        let mut found = found.map(handoff).ok_or(Error::NotFound("handoff"))?;
        let sql = "SELECT sent_at, question, reading, CASE WHEN question = '' THEN reply ELSE '' END FROM messages \
                   WHERE session_id = $1 AND id <= $2 ORDER BY id DESC LIMIT $3";
        let last = upper_bound((!found.is_open).then_some(found.closed_with.as_str()))?;
        let rows: Vec<(i64, String, String, String)> =
            sqlx::query_as(sql).bind(&found.session_id).bind(last).bind(LINES).fetch_all(&self.reader).await?;
        let line = |(at, question, reading, reply): (_, String, String, String)| Line {
            at: rfc3339(at),
            question: Some(question).filter(|question| !question.is_empty()),
            reading: None,
            own_reading: serde_json::from_str(&reading).ok(),
            reply: field(&reply, "answer"),
        };
        found.lines = rows.into_iter().rev().map(line).collect();
        Ok(found)
    }

    /// Adds a person's reply to the conversation, and may close the handoff with it. False if it is closed already.
    pub async fn answer_handoff(
        &self,
        handoff: &Handoff,
        message_id: &str,
        reply: &str,
        closes: bool,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        let update =
            sqlx::query("UPDATE handoffs SET closed_with = $2 WHERE id = $1 AND closed_with = ''").bind(&handoff.id);
        if update.bind(if closes { message_id } else { "" }).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let sql = "INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply) \
                   VALUES ($1, $2, $3, '', 'handoff', 'null', '[]', $4)";
        sqlx::query(sql)
            .bind(message_id)
            .bind(&handoff.session_id)
            .bind(now())
            .bind(reply)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await.map(|()| true)?)
    }

    /// What people have written in a session since its message `after`, each with its id.
    pub async fn replies_after(&self, session_id: &str, after: &str) -> Result<Vec<(String, String)>, Error> {
        let sql = "SELECT id, reply FROM messages WHERE session_id = $1 AND id > $2 AND question = '' ORDER BY id";
        let replies: Vec<(String, String)> =
            sqlx::query_as(sql).bind(session_id).bind(after).fetch_all(&self.reader).await?;
        Ok(replies.into_iter().filter_map(|(id, reply)| Some((id, field(&reply, "answer")?))).collect())
    }
}
