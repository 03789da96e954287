//! Whether the database would take a message now. One that is full or locked still answers a read.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;

use super::{Durability, Store, new_id};
use crate::error::Error;

/// As large as a long reply.
const PROBE_BYTES: usize = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(3);
/// The check needs no key, so callers share a probe, and many of them cannot keep the database busy.
const SHARED_FOR: Duration = Duration::from_millis(200);

pub(super) struct Health(Cache<(), ()>);

impl Default for Health {
    fn default() -> Self {
        Self(Cache::builder().time_to_live(SHARED_FOR).build())
    }
}

impl Store {
    pub async fn check_health(&self) -> Result<(), Error> {
        let probe = async { Ok(tokio::time::timeout(PATIENCE, self.probe()).await.map_err(|_| Error::Store)??) };
        self.health.0.try_get_with((), probe).await.map_err(Arc::unwrap_or_clone)
    }

    /// Stores a message of user 0, who is nobody, and deletes it again.
    async fn probe(&self) -> sqlx::Result<()> {
        let (id, mut transaction) = (new_id(), self.writer.begin(Durability::Crash).await?);
        let session = sqlx::query("INSERT INTO sessions (id, user_id, state, active_at) VALUES ($1, 0, '', 0)");
        session.bind(&id).execute(&mut *transaction).await?;
        let sql = "INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply) \
                   VALUES ($1, $1, 0, '', '', '', '', $2)";
        sqlx::query(sql).bind(&id).bind(" ".repeat(PROBE_BYTES)).execute(&mut *transaction).await?;
        for sql in ["DELETE FROM messages WHERE id = $1", "DELETE FROM sessions WHERE id = $1"] {
            sqlx::query(sql).bind(&id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }
}
