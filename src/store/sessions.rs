//! Sessions and their messages.

use std::time::Duration;

use super::keys::rfc3339;
use super::{Store, is_id, millis, now};
use crate::error::Error;

pub struct NewMessage<'a> {
    pub id: &'a str,
    pub session_id: &'a str,
    pub user_id: i64,
    /// The session's state after this message.
    pub state: &'a str,
    pub question: &'a str,
    pub kind: &'a str,
    pub reading: &'a str,
    pub unknown_words: &'a str,
    pub reply: &'a str,
    /// If an administrator should look at it: who asked, and whether a model was asked.
    pub review: Option<(&'a str, bool)>,
}

impl Store {
    /// The state of one of the user's sessions, and whether it has been idle for longer than `idle`.
    pub async fn session(&self, user_id: i64, id: &str, idle: Duration) -> Result<(String, bool), Error> {
        let select = sqlx::query_as("SELECT state, active_at FROM sessions WHERE id = $1 AND user_id = $2")
            .bind(id)
            .bind(user_id);
        let row: Option<(String, i64)> = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        let (state, active_at) = row.ok_or(Error::NotFound("session"))?;
        Ok((state, now() - active_at > millis(idle)))
    }

    pub async fn save_message(&self, message: NewMessage<'_>) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        sqlx::query(
            "INSERT INTO sessions (id, user_id, state, active_at) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (id) DO UPDATE SET state = excluded.state, active_at = excluded.active_at",
        )
        .bind(message.session_id)
        .bind(message.user_id)
        .bind(message.state)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        sqlx::query(
            "INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(message.id)
        .bind(message.session_id)
        .bind(now())
        .bind(message.question)
        .bind(message.kind)
        .bind(message.reading)
        .bind(message.unknown_words)
        .bind(message.reply)
        .execute(&mut *transaction)
        .await?;
        if let Some((login, by_model)) = message.review {
            let sql = "INSERT INTO reviews (message_id, login, by_model, rating, correction, state) VALUES ($1, $2, $3, 0, '', 'open')";
            sqlx::query(sql).bind(message.id).bind(login).bind(i64::from(by_model)).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Up to `limit` messages after the one with id `after`: when each was sent, its question and its reply.
    pub async fn messages(
        &self,
        session_id: &str,
        after: &str,
        limit: i64,
    ) -> Result<Vec<(String, String, String)>, Error> {
        if !after.is_empty() && !is_id(after) {
            return Err(Error::NotFound("message"));
        }
        let sql =
            "SELECT sent_at, question, reply FROM messages WHERE session_id = $1 AND id > $2 ORDER BY id LIMIT $3";
        let rows: Vec<(i64, String, String)> =
            sqlx::query_as(sql).bind(session_id).bind(after).bind(limit).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(|(sent_at, question, reply)| (rfc3339(sent_at), question, reply)).collect())
    }
}
