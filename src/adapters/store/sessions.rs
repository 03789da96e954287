//! Sessions and their messages.

use std::time::Duration;

use serde::Serialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::keys::rfc3339;
use super::{Durability, Store, first_id_at, is_id, millis, now, upper_bound};
use crate::error::Error;

const SELECT: &str =
    "SELECT sent_at, question, reply, coalesce(rating, 0), rights FROM messages LEFT JOIN reviews ON message_id = id";

#[derive(Debug, Serialize, ToSchema)]
pub struct Conversation {
    pub id: String,
    /// Its first question.
    pub title: String,
    /// RFC 3339.
    pub active_at: String,
}

pub struct StoredSession {
    pub state: String,
    pub idle: Duration,
    pub is_with_a_person: bool,
    /// Its last reply holds a draft, and has not been sent.
    pub is_unsent: bool,
}

pub struct StoredMessage {
    pub sent_at: String,
    pub question: String,
    pub reply: String,
    pub rating: i64,
    /// The digest of the rights that it was answered under, if they were noted.
    pub rights: String,
}

/// The messages right after or right before the one with an id; without an id, the first or the last.
#[derive(Clone, Copy)]
pub enum Page<'a> {
    After(Option<&'a str>),
    Before(Option<&'a str>),
}

fn stored((sent_at, question, reply, rating, rights): (i64, String, String, i64, String)) -> StoredMessage {
    StoredMessage { sent_at: rfc3339(sent_at), question, reply, rating, rights }
}

/// What a query on `sessions` selects for a [`StoredSession`]. `$1` is the session's id.
pub(super) const SESSION_COLUMNS: &str =
    "state, active_at, (SELECT count(*) FROM handoffs WHERE session_id = $1 AND closed_with = ''), unsent";

impl From<(String, i64, i64, String)> for StoredSession {
    fn from((state, active_at, handoffs, unsent): (String, i64, i64, String)) -> Self {
        let idle = Duration::from_millis((now() - active_at).try_into().unwrap_or(0));
        Self { state, idle, is_with_a_person: handoffs > 0, is_unsent: !unsent.is_empty() }
    }
}

impl Store {
    /// One of the user's sessions.
    pub async fn session(&self, user_id: i64, id: &str) -> Result<StoredSession, Error> {
        let sql = format!("SELECT {SESSION_COLUMNS} FROM sessions WHERE id = $1 AND user_id = $2");
        let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id).bind(user_id);
        let row: Option<(_, _, _, _)> = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        row.map(StoredSession::from).ok_or(Error::NotFound("session"))
    }

    pub async fn session_of(&self, user_id: i64, message_id: &str) -> Result<Option<String>, Error> {
        let sql = "SELECT session_id FROM messages JOIN sessions ON sessions.id = session_id WHERE messages.id = $1 AND user_id = $2";
        Ok(sqlx::query_scalar(sql).bind(message_id).bind(user_id).fetch_optional(&self.reader).await?)
    }

    pub async fn state_of(&self, id: &str) -> Result<String, Error> {
        let select = sqlx::query_scalar("SELECT state FROM sessions WHERE id = $1").bind(id);
        select.fetch_optional(&self.reader).await?.ok_or(Error::NotFound("session"))
    }

    /// Only if the state is still `old`.
    pub async fn replace_state(&self, id: &str, old: &str, new: &str) -> Result<(), Error> {
        let update = sqlx::query("UPDATE sessions SET state = $3 WHERE id = $1 AND state = $2");
        Ok(update.bind(id).bind(old).bind(new).execute(&self.writer.pool).await.map(drop)?)
    }

    /// Oldest first.
    pub async fn messages(&self, session_id: &str, page: Page<'_>, limit: i64) -> Result<Vec<StoredMessage>, Error> {
        let (side, bound) = match page {
            Page::After(Some(id)) if !is_id(id) => return Err(Error::NotFound("message")),
            Page::After(id) => ("id > $2 ORDER BY id", id.unwrap_or_default().to_owned()),
            Page::Before(id) => ("id < $2 ORDER BY id DESC", upper_bound(id)?),
        };
        let select = sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE session_id = $1 AND {side} LIMIT $3")));
        let mut rows = select.bind(session_id).bind(bound).bind(limit).fetch_all(&self.reader).await?;
        if let Page::Before(_) = page {
            rows.reverse();
        }
        Ok(rows.into_iter().map(stored).collect())
    }

    pub async fn message(&self, user_id: i64, id: &str) -> Result<StoredMessage, Error> {
        let sql = format!(
            "{SELECT} WHERE id = $1 AND EXISTS (SELECT 1 FROM sessions WHERE sessions.id = session_id AND user_id = $2)"
        );
        let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id).bind(user_id);
        let found = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        found.map(stored).ok_or(Error::NotFound("message"))
    }

    /// The latest first. With `search`, those that have it in a question.
    pub async fn conversations(&self, user_id: i64, search: &str, limit: i64) -> Result<Vec<Conversation>, Error> {
        let sql = "SELECT id, title, active_at FROM sessions WHERE user_id = $1 AND title <> '' AND ($2 = '%%' OR EXISTS \
                   (SELECT 1 FROM messages WHERE session_id = sessions.id AND lower(question) LIKE lower($2) ESCAPE '!')) \
                   ORDER BY active_at DESC LIMIT $3";
        let pattern = format!("%{}%", search.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
        let rows = sqlx::query_as(sql).bind(user_id).bind(pattern).bind(limit).fetch_all(&self.reader).await?;
        Ok(rows
            .into_iter()
            .map(|(id, title, active_at)| Conversation { id, title, active_at: rfc3339(active_at) })
            .collect())
    }

    pub async fn delete_session(&self, id: &str) -> Result<(), Error> {
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        for sql in ["DELETE FROM messages WHERE session_id = $1", "DELETE FROM sessions WHERE id = $1"] {
            sqlx::query(sql).bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// How many answers were given within `time`, and how many of them with no model.
    pub async fn answers(&self, time: Duration) -> Result<(i64, i64), Error> {
        let sql = "SELECT count(*), count(CASE WHEN llm_calls = 0 THEN 1 END) FROM messages WHERE id > $1 AND kind = 'answer'";
        Ok(sqlx::query_as(sql).bind(first_id_at(now() - millis(time))).fetch_one(&self.reader).await?)
    }
}
