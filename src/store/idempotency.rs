//! `Idempotency-Key`: one request is answered once, and its repeats get the same reply.

use std::time::Duration;

use super::{Store, millis, now};
use crate::error::Error;

/// How long a key is remembered.
const MEMORY: Duration = Duration::from_secs(24 * 3600);
/// A request that has had no reply for this long died with its process.
const LEASE: Duration = Duration::from_secs(15 * 60);

pub enum Claim {
    /// The caller must answer, under the message id that it gave.
    Won,
    /// The stored reply to the first request.
    Answered(String),
}

impl Store {
    pub async fn claim_request(
        &self,
        user_id: i64,
        name: &str,
        request_hash: &str,
        message_id: &str,
    ) -> Result<Claim, Error> {
        sqlx::query(
            "DELETE FROM idempotency_keys WHERE user_id = $1 AND (started_at < $2 OR (name = $3 AND started_at < $4 \
             AND NOT EXISTS (SELECT 1 FROM messages WHERE id = message_id)))",
        )
        .bind(user_id)
        .bind(now() - millis(MEMORY))
        .bind(name)
        .bind(now() - millis(LEASE))
        .execute(&self.writer.pool)
        .await?;
        let insert = sqlx::query(
            "INSERT INTO idempotency_keys (user_id, name, request_hash, message_id, started_at) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT DO NOTHING",
        );
        if insert
            .bind(user_id)
            .bind(name)
            .bind(request_hash)
            .bind(message_id)
            .bind(now())
            .execute(&self.writer.pool)
            .await?
            .rows_affected()
            == 1
        {
            return Ok(Claim::Won);
        }
        let sql = "SELECT request_hash, coalesce(reply, '') FROM idempotency_keys LEFT JOIN messages ON id = message_id \
                   WHERE user_id = $1 AND name = $2";
        match sqlx::query_as::<_, (String, String)>(sql)
            .bind(user_id)
            .bind(name)
            .fetch_optional(&self.writer.pool)
            .await?
        {
            Some((first, _)) if first != request_hash => Err(Error::KeyReused),
            Some((_, reply)) if !reply.is_empty() => Ok(Claim::Answered(reply)),
            _ => Err(Error::StillRunning),
        }
    }

    /// Frees the key of a request that failed, so that it can be retried.
    pub async fn release_request(&self, user_id: i64, name: &str) -> Result<(), Error> {
        sqlx::query("DELETE FROM idempotency_keys WHERE user_id = $1 AND name = $2")
            .bind(user_id)
            .bind(name)
            .execute(&self.writer.pool)
            .await?;
        Ok(())
    }
}
