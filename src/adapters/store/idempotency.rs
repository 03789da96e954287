//! `Idempotency-Key`: one request is answered once, and its repeats get the same reply.

use std::time::Duration;

use super::lease::{keep_lease, lease_end};
use super::{Store, millis, now};
use crate::error::Error;

/// How long a key is remembered.
const MEMORY: Duration = Duration::from_hours(24);

/// One request under a key.
#[derive(Clone, Copy)]
pub struct Keyed<'a> {
    pub user_id: i64,
    pub key: &'a str,
    /// The id that its reply will have.
    pub message_id: &'a str,
}

pub enum Claim {
    /// The caller must answer.
    Won,
    /// The id of the stored reply to the first request.
    Answered(String),
}

impl Store {
    /// A claim whose lease has run out with no reply died with its process or its database, and is taken over.
    pub async fn claim_request(&self, request: Keyed<'_>, hash: &str) -> Result<Claim, Error> {
        let (Keyed { user_id, key, message_id }, pool) = (request, &self.writer.pool);
        let sql = "DELETE FROM idempotency_keys WHERE user_id = $1 AND (started_at < $2 OR (name = $3 AND lease_until < $4 \
                   AND NOT EXISTS (SELECT 1 FROM messages WHERE id = message_id)))";
        sqlx::query(sql).bind(user_id).bind(now() - millis(MEMORY)).bind(key).bind(now()).execute(pool).await?;
        let sql = "INSERT INTO idempotency_keys (user_id, name, request_hash, message_id, started_at, lease_until) \
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql).bind(user_id).bind(key).bind(hash).bind(message_id).bind(now()).bind(lease_end());
        if insert.execute(pool).await?.rows_affected() == 1 {
            return Ok(Claim::Won);
        }
        let sql = "SELECT request_hash, coalesce(id, '') FROM idempotency_keys LEFT JOIN messages ON id = message_id \
                   WHERE user_id = $1 AND name = $2";
        match sqlx::query_as::<_, (String, String)>(sql).bind(user_id).bind(key).fetch_optional(pool).await? {
            Some((first, _)) if first != hash => Err(Error::KeyReused),
            Some((_, id)) if !id.is_empty() => Ok(Claim::Answered(id)),
            _ => Err(Error::StillRunning),
        }
    }

    /// Keeps a claim that was won while `answer` runs. If that fails, the key is freed for a retry.
    pub async fn under_claim<T>(
        &self,
        request: Keyed<'_>,
        answer: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let lease_until = |time: i64| {
            let sql =
                "UPDATE idempotency_keys SET lease_until = $4 WHERE user_id = $1 AND name = $2 AND message_id = $3";
            let update = sqlx::query(sql).bind(request.user_id).bind(request.key).bind(request.message_id);
            update.bind(time).execute(&self.writer.pool)
        };
        let answer = keep_lease(|| lease_until(lease_end()), answer).await;
        // When the database is what failed, the lease runs out by itself.
        if answer.as_ref().is_err_and(|error| !matches!(error, Error::Store)) {
            lease_until(0).await?;
        }
        answer
    }
}
