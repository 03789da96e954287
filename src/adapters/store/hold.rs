//! A session takes one message at a time, across replicas. The message that is being answered holds it under a lease.

use sqlx::AssertSqlSafe;

use super::lease::{keep_lease, lease_end};
use super::sessions::SESSION_COLUMNS;
use super::{Store, StoredSession, is_id, now};
use crate::error::Error;

/// One message's claim on its session. Storing the message ends it.
#[derive(Clone, Copy)]
pub struct Hold<'a> {
    pub store: &'a Store,
    pub session_id: &'a str,
    pub message_id: &'a str,
}

impl Hold<'_> {
    /// `None` if another message holds the session, or the user has no such session.
    pub async fn take(self, user_id: i64) -> Result<Option<StoredSession>, Error> {
        if !is_id(self.session_id) {
            return Ok(None);
        }
        let sql = format!(
            "UPDATE sessions SET held_by = $2, held_until = $3 WHERE id = $1 AND user_id = $4 AND held_until < $5 \
             RETURNING {SESSION_COLUMNS}"
        );
        let update = sqlx::query_as(AssertSqlSafe(sql)).bind(self.session_id).bind(self.message_id).bind(lease_end());
        let mut rows: Vec<(_, _, _, _)> = update.bind(user_id).bind(now()).fetch_all(&self.store.writer.pool).await?;
        Ok(rows.pop().map(StoredSession::from))
    }

    pub async fn keep_during<T>(self, work: impl Future<Output = T>) -> T {
        keep_lease(|| self.end_at(lease_end()), work).await
    }

    /// For a message that is not stored in the session after all.
    pub async fn release(self) -> Result<(), Error> {
        self.end_at(0).await
    }

    async fn end_at(self, time: i64) -> Result<(), Error> {
        let update = sqlx::query("UPDATE sessions SET held_until = $3 WHERE id = $1 AND held_by = $2");
        update.bind(self.session_id).bind(self.message_id).bind(time).execute(&self.store.writer.pool).await?;
        Ok(())
    }

    /// The message's reply has gone out whole.
    pub async fn mark_sent(self) -> Result<(), Error> {
        let sql = "UPDATE sessions SET unsent = '', held_until = CASE WHEN held_by = $2 THEN 0 ELSE held_until END, \
                   held_by = CASE WHEN held_by = $2 THEN '' ELSE held_by END WHERE id = $1 AND unsent = $2";
        sqlx::query(sql).bind(self.session_id).bind(self.message_id).execute(&self.store.writer.pool).await?;
        Ok(())
    }
}
