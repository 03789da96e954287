//! Messages that wait for an administrator's eye, and the examples that were verified from them.

use gerbang_core::query::Reading;
use serde::Serialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::{Store, is_id, new_id, now, rfc3339, upper_bound};
use crate::error::Error;

/// A question and how it was read. It holds none of the answer's figures.
#[derive(Debug, Serialize, ToSchema)]
pub struct Review {
    /// The id of the message.
    pub id: String,
    /// RFC 3339.
    pub asked_at: String,
    pub login: String,
    pub question: String,
    /// The kind of its reply.
    pub kind: String,
    pub by_model: bool,
    pub reading: Option<Reading>,
    pub unknown_words: Vec<String>,
    /// 1, -1, or 0 if it was not rated.
    pub rating: i64,
    pub correction: String,
}

pub struct StoredExample {
    pub id: String,
    pub template: String,
    pub verified_by: String,
    pub verified_at: String,
}

type Row = (String, i64, String, String, String, i64, String, String, i64, String);
const SELECT: &str = "SELECT id, sent_at, login, question, kind, by_model, reading, unknown_words, rating, correction \
                      FROM reviews JOIN messages ON id = message_id";

fn review((id, sent_at, login, question, kind, by_model, reading, unknown_words, rating, correction): Row) -> Review {
    let (reading, unknown_words) =
        (serde_json::from_str(&reading).ok(), serde_json::from_str(&unknown_words).unwrap_or_default());
    Review {
        id,
        asked_at: rfc3339(sent_at),
        login,
        question,
        kind,
        by_model: by_model == 1,
        reading,
        unknown_words,
        rating,
        correction,
    }
}

impl Store {
    /// Rates one of the user's own messages. Praise for what the planner answered needs no review.
    pub async fn rate(
        &self,
        user_id: i64,
        login: &str,
        message_id: &str,
        rating: i64,
        correction: &str,
    ) -> Result<(), Error> {
        let sql = "INSERT INTO reviews (message_id, login, by_model, rating, correction, state) \
                   SELECT messages.id, $3, 0, $4, $5, $6 FROM messages JOIN sessions ON sessions.id = session_id \
                   WHERE messages.id = $1 AND user_id = $2 ON CONFLICT (message_id) DO UPDATE SET rating = $4, correction = $5, \
                   state = CASE WHEN $6 = 'open' OR reviews.by_model = 0 AND 'answer' = (SELECT kind FROM messages WHERE id = $1) \
                   THEN $6 ELSE reviews.state END";
        let state = if rating > 0 && correction.is_empty() { "dismissed" } else { "open" };
        let insert =
            sqlx::query(sql).bind(message_id).bind(user_id).bind(login).bind(rating).bind(correction).bind(state);
        let found = is_id(message_id) && insert.execute(&self.writer.pool).await?.rows_affected() == 1;
        found.then_some(()).ok_or(Error::NotFound("message"))
    }

    /// Newest first, before the one with id `before`.
    pub async fn open_reviews(&self, before: Option<&str>, limit: i64) -> Result<Vec<Review>, Error> {
        let sql = format!("{SELECT} WHERE state = 'open' AND message_id < $1 ORDER BY message_id DESC LIMIT $2");
        let rows =
            sqlx::query_as(AssertSqlSafe(sql)).bind(upper_bound(before)?).bind(limit).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(review).collect())
    }

    pub async fn review(&self, id: &str) -> Result<Review, Error> {
        let select = sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE message_id = $1"))).bind(id);
        let found = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        found.map(review).ok_or(Error::NotFound("review"))
    }

    pub async fn close_review(&self, id: &str, promoted: bool) -> Result<(), Error> {
        let update = sqlx::query("UPDATE reviews SET state = $2 WHERE message_id = $1").bind(id);
        update.bind(if promoted { "promoted" } else { "dismissed" }).execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn add_example(&self, ask: &str, template: String, by: &str) -> Result<StoredExample, Error> {
        let sql = "INSERT INTO examples (id, ask, template, verified_by, verified_at) VALUES ($1, $2, $3, $4, $5) \
                   ON CONFLICT (ask) DO UPDATE SET id = $1, template = $3, verified_by = $4, verified_at = $5";
        let (id, at) = (new_id(), now());
        sqlx::query(sql).bind(&id).bind(ask).bind(&template).bind(by).bind(at).execute(&self.writer.pool).await?;
        Ok(StoredExample { id, template, verified_by: by.to_owned(), verified_at: rfc3339(at) })
    }

    /// Newest first.
    pub async fn examples(&self) -> Result<Vec<StoredExample>, Error> {
        let select = sqlx::query_as("SELECT id, template, verified_by, verified_at FROM examples ORDER BY id DESC");
        let example =
            |(id, template, verified_by, at)| StoredExample { id, template, verified_by, verified_at: rfc3339(at) };
        Ok(select.fetch_all(&self.reader).await?.into_iter().map(example).collect())
    }

    pub async fn delete_example(&self, id: &str) -> Result<(), Error> {
        let found = is_id(id)
            && sqlx::query("DELETE FROM examples WHERE id = $1")
                .bind(id)
                .execute(&self.writer.pool)
                .await?
                .rows_affected()
                == 1;
        found.then_some(()).ok_or(Error::NotFound("example"))
    }
}
