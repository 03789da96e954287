//! Notices for the webhook. Each is committed together with what it tells of, and stays until it is delivered.

use std::time::Duration;

use sqlx::AnyConnection;

use super::{Store, Writer, millis, new_id, now};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Notice {
    Handoff,
    Approval,
}

impl Notice {
    pub fn name(self) -> &'static str {
        if self == Self::Handoff { "handoff" } else { "approval" }
    }
}

pub struct OutboxEntry {
    pub id: String,
    pub notice: Notice,
    /// The id of the handoff or the draft.
    pub about: String,
    pub made_at: i64,
    pub attempts: i64,
}

impl Writer {
    pub(super) async fn post(&self, connection: &mut AnyConnection, notice: Notice, about: &str) -> sqlx::Result<()> {
        if self.has_webhook {
            let insert =
                sqlx::query("INSERT INTO outbox (id, event, about, made_at, due_at) VALUES ($1, $2, $3, $4, $4)");
            insert.bind(new_id()).bind(notice.name()).bind(about).bind(now()).execute(connection).await?;
        }
        Ok(())
    }
}

impl Store {
    pub async fn due_entries(&self, limit: i64) -> Result<Vec<OutboxEntry>, Error> {
        let select = sqlx::query_as(
            "SELECT id, event, about, made_at, attempts FROM outbox WHERE due_at <= $1 ORDER BY id LIMIT $2",
        );
        let entry = |(id, event, about, made_at, attempts): (_, String, _, _, _)| {
            let notice = if event == Notice::Handoff.name() { Notice::Handoff } else { Notice::Approval };
            OutboxEntry { id, notice, about, made_at, attempts }
        };
        Ok(select.bind(now()).bind(limit).fetch_all(&self.reader).await?.into_iter().map(entry).collect())
    }

    /// Counts an attempt and puts off the next. False if another replica has done so first.
    pub async fn put_off(&self, entry: &mut OutboxEntry, wait: Duration, attempts: i64) -> Result<bool, Error> {
        let update = sqlx::query("UPDATE outbox SET attempts = $3, due_at = $4 WHERE id = $1 AND attempts = $2");
        let update = update.bind(&entry.id).bind(entry.attempts).bind(attempts).bind(now() + millis(wait));
        entry.attempts = attempts;
        Ok(update.execute(&self.writer.pool).await?.rows_affected() == 1)
    }

    pub async fn drop_entry(&self, entry: &OutboxEntry) -> Result<(), Error> {
        Ok(sqlx::query("DELETE FROM outbox WHERE id = $1")
            .bind(&entry.id)
            .execute(&self.writer.pool)
            .await
            .map(drop)?)
    }
}
