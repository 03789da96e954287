//! Drafts of writes. Each change of state is one conditional update, so only one claimant wins.

use std::time::Duration;

use super::keys::rfc3339;
use super::{Store, is_id, millis, now};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DraftState {
    Pending,
    Sending,
    Done,
    Failed,
    /// Sent, and no reply came.
    Unknown,
    Cancelled,
}

const STATES: [(DraftState, &str); 6] = [
    (DraftState::Pending, "pending"),
    (DraftState::Sending, "sending"),
    (DraftState::Done, "done"),
    (DraftState::Failed, "failed"),
    (DraftState::Unknown, "unknown"),
    (DraftState::Cancelled, "cancelled"),
];

impl DraftState {
    fn name(self) -> &'static str {
        STATES.iter().find(|(state, _)| *state == self).map_or("unknown", |(_, name)| name)
    }
}

pub struct StoredDraft {
    pub session_id: String,
    pub content: String,
    pub state: DraftState,
    pub claims: i64,
    pub record_id: i64,
}

impl Store {
    /// Returns when the draft expires.
    pub async fn save_draft(
        &self,
        id: &str,
        user_id: i64,
        session_id: &str,
        content: &str,
        life: Duration,
    ) -> Result<String, Error> {
        let expires_at = now() + millis(life);
        let insert = sqlx::query(
            "INSERT INTO drafts (id, user_id, session_id, content, state, claims, record_id, changed_at, expires_at) \
             VALUES ($1, $2, $3, $4, 'pending', 0, 0, $5, $6)",
        );
        insert
            .bind(id)
            .bind(user_id)
            .bind(session_id)
            .bind(content)
            .bind(now())
            .bind(expires_at)
            .execute(&self.writer)
            .await?;
        Ok(rfc3339(expires_at))
    }

    pub async fn draft(&self, user_id: i64, id: &str) -> Result<StoredDraft, Error> {
        let sql = "SELECT session_id, content, state, claims, record_id FROM drafts WHERE id = $1 AND user_id = $2";
        let select = sqlx::query_as(sql).bind(id).bind(user_id);
        let row: Option<(String, String, String, i64, i64)> =
            if is_id(id) { select.fetch_optional(&self.writer).await? } else { None };
        let (session_id, content, state, claims, record_id) = row.ok_or(Error::NotFound("draft"))?;
        let state = STATES.iter().find(|(_, name)| *name == state).map_or(DraftState::Unknown, |(state, _)| *state);
        Ok(StoredDraft { session_id, content, state, claims, record_id })
    }

    /// Takes a draft for sending: one that is pending and fresh, or whose outcome is open because
    /// no reply came or its sender has been silent for `lease`.
    pub async fn claim_draft(&self, id: &str, lease: Duration) -> Result<bool, Error> {
        let update = sqlx::query(
            "UPDATE drafts SET state = 'sending', claims = claims + 1, changed_at = $1 WHERE id = $2 AND \
             ((state = 'pending' AND expires_at > $1) OR state = 'unknown' OR (state = 'sending' AND changed_at < $3))",
        );
        Ok(update.bind(now()).bind(id).bind(now() - millis(lease)).execute(&self.writer).await?.rows_affected() == 1)
    }

    /// Moves a draft on, if it is still in `from`. Going back to pending undoes the claim.
    pub async fn move_draft(&self, id: &str, from: DraftState, to: DraftState, record_id: i64) -> Result<(), Error> {
        let update = sqlx::query(
            "UPDATE drafts SET state = $1, record_id = $2, changed_at = $3, claims = claims - $4 WHERE id = $5 AND state = $6",
        );
        let undone = i64::from(to == DraftState::Pending);
        update
            .bind(to.name())
            .bind(record_id)
            .bind(now())
            .bind(undone)
            .bind(id)
            .bind(from.name())
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
