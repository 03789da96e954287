//! Drafts of writes. Each change is conditional on the version that was read, so only one claimant wins,
//! and is committed together with its entry in the audit trail.

use std::time::Duration;

use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::audit::{self, NewEvent};
use super::{Durability, Notice, Store, is_id, millis, now, upper_bound};
use crate::adapters::odoo::{Credential, Transport};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DraftState {
    /// Waits for its requester's confirmation.
    Pending,
    AwaitingApproval,
    Sending,
    /// Sent, and the outcome is not known.
    Unknown,
    Done,
    /// The record was written, and a later step did not happen.
    PartlyDone,
    Failed,
    Cancelled,
    Rejected,
    /// Amended, or overtaken by a change in Odoo.
    Replaced,
    Expired,
}

impl DraftState {
    pub fn name(self) -> String {
        gerbang_core::variant_name(self)
    }
}

#[derive(Debug, Clone)]
pub struct DraftRow {
    pub id: String,
    pub user_id: i64,
    pub session_id: String,
    pub company_id: i64,
    pub fingerprint: String,
    pub state: DraftState,
    pub version: i64,
    /// The record that it created, or else 0.
    pub record_id: i64,
    pub approver_id: i64,
    pub changed_at: i64,
    pub expires_at: i64,
    /// When the background is next due to look at it; 0 once nothing more will happen on its own.
    pub look_at: i64,
    /// Sealed. It is dropped together with `look_at`.
    pub credential: String,
    pub content: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Put {
    Won,
    /// Someone else changed the draft first.
    Lost,
    /// Another draft holds one of its records.
    Locked,
}

pub enum DraftFilter {
    Requested(i64),
    Decided(i64),
    AwaitingApproval,
    /// Those that hold a credential.
    Open,
    /// Those that could still be sent.
    Undecided,
}

const COLUMNS: &str = "id, user_id, session_id, company_id, fingerprint, state, version, record_id, approver_id, \
                       changed_at, expires_at, look_at, credential, content";
type Row = (String, i64, String, i64, String, String, i64, i64, i64, i64, i64, i64, String, String);

fn row(row: Row) -> DraftRow {
    let (id, user_id, session_id, company_id, fingerprint, state, version, record_id, approver_id, ..) = row;
    let (.., changed_at, expires_at, look_at, credential, content) = row;
    let state = match serde_json::from_value(state.into()).unwrap_or(DraftState::Unknown) {
        DraftState::Pending if expires_at <= now() => DraftState::Expired,
        state => state,
    };
    DraftRow {
        id,
        user_id,
        session_id,
        company_id,
        fingerprint,
        state,
        version,
        record_id,
        approver_id,
        changed_at,
        expires_at,
        look_at,
        credential,
        content,
    }
}

impl Store {
    pub async fn add_draft(&self, draft: &DraftRow, event: &NewEvent<'_>) -> Result<(), Error> {
        let mut transaction = self.writer.begin(Durability::PowerCut).await?;
        let sql = format!(
            "INSERT INTO drafts ({COLUMNS}) VALUES ($1, $2, $3, $4, $5, 'pending', 0, 0, 0, $6, $7, 0, '', $8)"
        );
        let insert = sqlx::query(AssertSqlSafe(sql)).bind(&draft.id).bind(draft.user_id).bind(&draft.session_id);
        let insert = insert.bind(draft.company_id).bind(&draft.fingerprint).bind(now()).bind(draft.expires_at);
        insert.bind(&draft.content).execute(&mut *transaction).await?;
        audit::append(&mut transaction, &draft.id, event).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn draft(&self, id: &str) -> Result<DraftRow, Error> {
        let select = sqlx::query_as(AssertSqlSafe(format!("SELECT {COLUMNS} FROM drafts WHERE id = $1"))).bind(id);
        let found = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        found.map(row).ok_or(Error::NotFound("draft"))
    }

    /// Newest first, before the draft with id `before`.
    pub async fn drafts(&self, filter: DraftFilter, before: Option<&str>, limit: i64) -> Result<Vec<DraftRow>, Error> {
        let (condition, bound) = match filter {
            DraftFilter::Requested(user_id) => ("user_id = $1", user_id),
            DraftFilter::Decided(user_id) => ("approver_id = $1 AND approver_id > 0", user_id),
            DraftFilter::AwaitingApproval => ("state = 'awaiting_approval' AND user_id > $1", 0),
            DraftFilter::Undecided => {
                ("(state = 'pending' AND expires_at > $1 OR state = 'unknown' OR look_at > 0)", now())
            }
            DraftFilter::Open => ("look_at > $1", 0),
        };
        let sql = format!("SELECT {COLUMNS} FROM drafts WHERE {condition} AND id < $2 ORDER BY id DESC LIMIT $3");
        let select = sqlx::query_as(AssertSqlSafe(sql)).bind(bound).bind(upper_bound(before)?).bind(limit);
        Ok(select.fetch_all(&self.reader).await?.into_iter().map(row).collect())
    }

    /// Stores the draft if nobody has changed it since it was read, taking `locks` with it.
    pub async fn put_draft(&self, draft: &mut DraftRow, locks: &[String], event: &NewEvent<'_>) -> Result<Put, Error> {
        if draft.look_at == 0 {
            draft.credential.clear();
        }
        let mut transaction = self.writer.begin(Durability::PowerCut).await?;
        let sql = "UPDATE drafts SET version = version + 1, state = $3, record_id = $4, approver_id = $5, changed_at = $6, \
                   expires_at = $7, look_at = $8, credential = $9, content = $10 WHERE id = $1 AND version = $2";
        let update =
            sqlx::query(sql).bind(&draft.id).bind(draft.version).bind(draft.state.name()).bind(draft.record_id);
        let update = update.bind(draft.approver_id).bind(now()).bind(draft.expires_at).bind(draft.look_at);
        if update.bind(&draft.credential).bind(&draft.content).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Put::Lost);
        }
        if draft.look_at == 0 || !matches!(draft.state, DraftState::Sending | DraftState::Unknown) {
            sqlx::query("DELETE FROM record_locks WHERE draft_id = $1")
                .bind(&draft.id)
                .execute(&mut *transaction)
                .await?;
        }
        for record in locks {
            let lock =
                sqlx::query("INSERT INTO record_locks (record, draft_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            if lock.bind(record).bind(&draft.id).execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Put::Locked);
            }
        }
        audit::append(&mut transaction, &draft.id, event).await?;
        if event.event == DraftState::AwaitingApproval.name() {
            self.writer.post(&mut transaction, Notice::Approval, &draft.id).await?;
        }
        transaction.commit().await?;
        draft.version += 1;
        Ok(Put::Won)
    }

    /// Whether a draft that holds one of these records has an unknown outcome, so that waiting for it is no use.
    pub async fn is_held_in_doubt(&self, records: &[String]) -> Result<bool, Error> {
        let sql = "SELECT record FROM record_locks JOIN drafts ON id = draft_id WHERE state = 'unknown'";
        let held: Vec<String> = sqlx::query_scalar(sql).fetch_all(&self.reader).await?;
        Ok(held.iter().any(|record| records.contains(record)))
    }

    /// The drafts that the background is due to look at.
    pub async fn due_drafts(&self, limit: i64) -> Result<Vec<String>, Error> {
        let sql = "SELECT id FROM drafts WHERE look_at > 0 AND look_at <= $1 ORDER BY look_at LIMIT $2";
        Ok(sqlx::query_scalar(sql).bind(now()).bind(limit).fetch_all(&self.reader).await?)
    }

    /// Puts off the next look at an open draft. With `seen`, only if nobody has done so since it had that value.
    pub async fn look_later(&self, id: &str, wait: Duration, seen: Option<i64>) -> Result<bool, Error> {
        let sql = "UPDATE drafts SET look_at = $1 WHERE id = $2 AND look_at > 0 AND state IN ('sending', 'unknown') \
                   AND ($3 = 0 OR look_at = $3)";
        let update = sqlx::query(sql).bind(now() + millis(wait)).bind(id).bind(seen.unwrap_or(0));
        Ok(update.execute(&self.writer.pool).await?.rows_affected() == 1)
    }

    /// Whether the same change has been confirmed within `time`, and may have happened. The draft `except` does not count.
    pub async fn was_confirmed(&self, fingerprint: &str, time: Duration, except: &str) -> Result<bool, Error> {
        let sql = "SELECT id FROM drafts WHERE fingerprint = $1 AND changed_at > $2 AND id <> $3 \
                   AND state IN ('awaiting_approval', 'sending', 'unknown', 'done', 'partly_done') LIMIT 1";
        let select = sqlx::query_scalar::<_, String>(sql).bind(fingerprint).bind(now() - millis(time)).bind(except);
        Ok(select.fetch_optional(&self.reader).await?.is_some())
    }

    pub fn seal(&self, credential: &Credential, draft_id: &str) -> Result<String, Error> {
        let Credential { login, secret, transport, .. } = credential;
        let plain = serde_json::json!([login, secret.expose_secret(), *transport == Transport::Json2]).to_string();
        self.vault.seal(&plain.into(), draft_id).ok_or_else(|| Error::internal("cannot encrypt a secret"))
    }

    pub fn unseal(&self, draft: &DraftRow) -> Result<Credential, Error> {
        let plain = self.vault.open(&draft.credential, &draft.id).ok_or(Error::StaleLogin)?;
        let (login, secret, json2) = serde_json::from_str(plain.expose_secret()).map_err(|_| Error::StaleLogin)?;
        Ok(Credential {
            user_id: draft.user_id,
            login,
            secret,
            transport: if json2 { Transport::Json2 } else { Transport::Rpc },
        })
    }
}
