//! The audit trail of writes and of documents. The database itself refuses to change or delete an entry.

use serde::Serialize;
use serde_json::Value as Json;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::keys::rfc3339;
use super::{Durability, Store, new_id, now};
use crate::error::Error;

const SQLITE_GUARD: &str = "
    CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
    CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END";
const POSTGRES_GUARD: &str = "
    CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the audit trail is append-only'; END $$;
    CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit EXECUTE FUNCTION audit_refuse()";

/// How the name of each event about a document starts.
const DOCUMENT_EVENT: &str = "document_";

pub struct NewEvent<'a> {
    pub event: &'static str,
    pub action: &'a str,
    pub user_id: i64,
    pub user_name: &'a str,
    pub detail: Json,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Event {
    pub id: String,
    /// For an event whose name starts with `document_`, the id of the document.
    pub draft_id: String,
    /// RFC 3339.
    pub at: String,
    pub event: String,
    /// The draft's action, or the document's name.
    pub action: String,
    /// Empty when the gateway acted on its own, or the operator did at the command line.
    pub user: String,
    /// What was asked, shown, sent or answered. `null` for those who may not see it.
    #[schema(value_type = Option<Object>)]
    pub detail: Json,
}

type Row = (String, String, i64, String, String, String, String);

fn event((id, draft_id, at, event, action, user, detail): Row) -> Event {
    Event {
        id,
        draft_id,
        at: rfc3339(at),
        event,
        action,
        user,
        detail: serde_json::from_str(&detail).unwrap_or_default(),
    }
}

pub(super) async fn append(connection: &mut AnyConnection, draft_id: &str, event: &NewEvent<'_>) -> sqlx::Result<()> {
    if !event.event.starts_with(DOCUMENT_EVENT) {
        crate::metrics::draft(event.event);
    }
    let sql = "INSERT INTO audit (id, draft_id, made_at, event, action, user_id, user_name, detail) \
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let insert = sqlx::query(sql).bind(new_id()).bind(draft_id).bind(now()).bind(event.event).bind(event.action);
    insert.bind(event.user_id).bind(event.user_name).bind(event.detail.to_string()).execute(connection).await.map(drop)
}

impl Store {
    /// Of several first starts at once, the one that records the fact sets the triggers.
    pub(super) async fn guard_audit(&self) -> sqlx::Result<()> {
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        let first =
            sqlx::query("INSERT INTO facts (name, value) VALUES ('audit_guarded', 'yes') ON CONFLICT DO NOTHING");
        if first.execute(&mut *transaction).await?.rows_affected() == 1 {
            sqlx::raw_sql(if self.writer.postgres { POSTGRES_GUARD } else { SQLITE_GUARD })
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await
    }

    pub async fn append_event(&self, draft_id: &str, event: &NewEvent<'_>) -> Result<(), Error> {
        Ok(append(&mut *self.writer.pool.acquire().await?, draft_id, event).await?)
    }

    /// Oldest first.
    pub async fn trail(&self, draft_id: &str) -> Result<Vec<Event>, Error> {
        let sql =
            "SELECT id, draft_id, made_at, event, action, user_name, detail FROM audit WHERE draft_id = $1 ORDER BY id";
        Ok(sqlx::query_as(sql).bind(draft_id).fetch_all(&self.reader).await?.into_iter().map(event).collect())
    }

    /// Newest first, before the entry with id `before`.
    pub async fn events(&self, before: Option<&str>, limit: i64) -> Result<Vec<Event>, Error> {
        let sql = "SELECT id, draft_id, made_at, event, action, user_name, detail FROM audit WHERE id < $1 ORDER BY id DESC LIMIT $2";
        let rows = sqlx::query_as(sql).bind(super::upper_bound(before)?).bind(limit).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(event).collect())
    }
}
