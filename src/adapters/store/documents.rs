//! Documents, the claims on reading them, and their passages.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};
use utoipa::ToSchema;

use super::audit::{self, NewEvent};
use super::journal::placeholders;
use super::{Durability, Store, is_id, millis, new_id, now, rfc3339};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DocumentState {
    Pending,
    Processing,
    Ready,
    Failed,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Document {
    pub id: String,
    pub name: String,
    /// A label by which an agent can be given it.
    pub collection: String,
    /// External ids of the Odoo groups that may see it. Empty for everyone.
    pub groups: Vec<String>,
    /// Nobody sees it until its groups are saved, as after a restore.
    pub hidden: bool,
    pub bytes: i64,
    /// RFC 3339.
    pub added_at: String,
    pub status: DocumentState,
    /// From 0 to 100.
    pub progress: i64,
    /// Why it failed.
    pub reason: Option<String>,
    pub passages: i64,
    /// The model that gave its passages their vectors, if any did.
    pub model: Option<String>,
    #[serde(skip)]
    pub(crate) ready_run: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StoredPassage {
    pub page: i64,
    pub heading: String,
    pub text: String,
    /// Hexadecimal.
    pub vector: String,
}

/// The right to read one document, until its lease runs out or it is queued anew.
pub struct Run {
    pub document_id: String,
    pub name: String,
    id: String,
}

const SELECT: &str = "SELECT id, name, collection, only_for, bytes, added_at, state, progress, reason, passages, model, ready_run, hidden FROM documents";
type Row = (String, String, String, String, i64, i64, String, i64, String, i64, String, String, i64);

fn document(row: Row) -> Document {
    let (id, name, collection, groups, bytes, added_at, state, progress, reason, passages, model, ready_run, hidden) =
        row;
    let some = |text: String| Some(text).filter(|text| !text.is_empty());
    Document {
        groups: groups.split_whitespace().map(str::to_owned).collect(),
        added_at: rfc3339(added_at),
        status: serde_json::from_value(state.into()).unwrap_or(DocumentState::Failed),
        reason: some(reason),
        model: some(model),
        hidden: hidden == 1,
        id,
        name,
        collection,
        bytes,
        progress,
        passages,
        ready_run,
    }
}

/// Who may see a document, and which agents are given it.
#[derive(Debug, Default, Clone, PartialEq, Serialize)]
pub struct Access {
    pub groups: Vec<String>,
    pub collection: String,
    pub hidden: bool,
}

impl Document {
    pub(crate) fn access(&self) -> Access {
        Access { groups: self.groups.clone(), collection: self.collection.clone(), hidden: self.hidden }
    }
}

async fn put_access(connection: &mut AnyConnection, id: &str, access: &Access) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE documents SET only_for = $2, collection = $3, hidden = $4 WHERE id = $1").bind(id);
    let update = update.bind(access.groups.join(" ")).bind(&access.collection).bind(i64::from(access.hidden));
    update.execute(connection).await.map(drop)
}

impl Store {
    /// Each change to a document commits together with its `event` in the audit trail.
    pub async fn add_document(
        &self,
        name: &str,
        access: &Access,
        content: Vec<u8>,
        event: &NewEvent<'_>,
    ) -> Result<String, Error> {
        let (id, mut transaction) = (new_id(), self.writer.begin(Durability::PowerCut).await?);
        let sql = "INSERT INTO documents (id, name, collection, only_for, bytes, added_at, state) VALUES ($1, $2, '', '', $3, $4, 'pending')";
        sqlx::query(sql).bind(&id).bind(name).bind(content.len() as i64).bind(now()).execute(&mut *transaction).await?;
        put_access(&mut transaction, &id, access).await?;
        let file = sqlx::query("INSERT INTO document_files (document_id, content) VALUES ($1, $2)");
        file.bind(&id).bind(content).persistent(false).execute(&mut *transaction).await?;
        audit::append(&mut transaction, &id, event).await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// Newest first.
    pub async fn documents(&self) -> Result<Vec<Document>, Error> {
        let rows = sqlx::query_as(AssertSqlSafe(format!("{SELECT} ORDER BY id DESC"))).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(document).collect())
    }

    pub async fn document(&self, id: &str) -> Result<Document, Error> {
        let select = sqlx::query_as(AssertSqlSafe(format!("{SELECT} WHERE id = $1"))).bind(id);
        let found = if is_id(id) { select.fetch_optional(&self.reader).await? } else { None };
        found.map(document).ok_or(Error::NotFound("document"))
    }

    pub async fn label_document(&self, id: &str, access: &Access, event: &NewEvent<'_>) -> Result<(), Error> {
        let mut transaction = self.writer.begin(Durability::PowerCut).await?;
        put_access(&mut transaction, id, access).await?;
        audit::append(&mut transaction, id, event).await?;
        Ok(transaction.commit().await?)
    }

    /// Its present passages are searched until the new ones are there.
    pub async fn queue_document(&self, id: &str) -> Result<(), Error> {
        let sql = "UPDATE documents SET state = 'pending', progress = 0, reason = '', run = '', lease_until = 0 WHERE id = $1";
        Ok(sqlx::query(sql).bind(id).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn delete_document(&self, id: &str, event: &NewEvent<'_>) -> Result<(), Error> {
        let mut transaction = self.writer.begin(Durability::PowerCut).await?;
        sqlx::query("DELETE FROM documents WHERE id = $1").bind(id).execute(&mut *transaction).await?;
        audit::append(&mut transaction, id, event).await?;
        Ok(transaction.commit().await?)
    }

    /// The oldest document that waits, or whose reader has died, with its file.
    pub async fn claim_document(&self, lease: Duration) -> Result<Option<(Run, Vec<u8>)>, Error> {
        const UNREAD: &str = "state IN ('pending', 'processing') AND lease_until < $1";
        let select = AssertSqlSafe(format!("SELECT id, name FROM documents WHERE {UNREAD} ORDER BY id LIMIT 1"));
        let Some((document_id, name)) = sqlx::query_as(select).bind(now()).fetch_optional(&self.reader).await? else {
            return Ok(None);
        };
        let run = Run { document_id, name, id: new_id() };
        let sql = format!(
            "UPDATE documents SET state = 'processing', progress = 0, run = $2, lease_until = $3 WHERE {UNREAD} AND id = $4"
        );
        let claim = sqlx::query(AssertSqlSafe(sql))
            .bind(now())
            .bind(&run.id)
            .bind(now() + millis(lease))
            .bind(&run.document_id);
        if claim.execute(&self.writer.pool).await?.rows_affected() == 0 {
            return Ok(None);
        }
        let file =
            sqlx::query_scalar("SELECT content FROM document_files WHERE document_id = $1").bind(&run.document_id);
        Ok(file.fetch_optional(&self.reader).await?.map(|content| (run, content)))
    }

    /// Adds passages from the `first`th on, and renews the lease. False if the run is no longer wanted.
    pub async fn advance_run(
        &self,
        run: &Run,
        first: usize,
        passages: &[StoredPassage],
        progress: usize,
        lease: Duration,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        let renew = sqlx::query("UPDATE documents SET progress = $3, lease_until = $4 WHERE id = $1 AND run = $2");
        let renew = renew.bind(&run.document_id).bind(&run.id).bind(progress as i64).bind(now() + millis(lease));
        if renew.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        if !passages.is_empty() {
            let sql = format!(
                "INSERT INTO passages (document_id, run, nth, page, heading, body, vector) VALUES {}",
                placeholders(passages.len(), 7)
            );
            let mut insert = sqlx::query(AssertSqlSafe(sql)).persistent(false);
            for (passage, nth) in passages.iter().zip(first as i64..) {
                insert = insert.bind(&run.document_id).bind(&run.id).bind(nth).bind(passage.page);
                insert = insert.bind(&passage.heading).bind(&passage.text).bind(&passage.vector);
            }
            insert.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await.map(|()| true)?)
    }

    /// Ends a run with the number of its passages and their model, or with why it failed.
    pub async fn end_run(&self, run: &Run, result: Result<(usize, &str), &str>) -> Result<(), Error> {
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        let update = match result {
            Ok((passages, model)) => {
                let sql = "UPDATE documents SET state = 'ready', progress = 100, ready_run = run, passages = $1, model = $2 WHERE id = $3 AND run = $4";
                sqlx::query(sql).bind(passages as i64).bind(model)
            }
            Err(reason) => sqlx::query("UPDATE documents SET state = 'failed', reason = $1 WHERE id = $2 AND run = $3")
                .bind(reason),
        };
        if update.bind(&run.document_id).bind(&run.id).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        let others =
            "DELETE FROM passages WHERE document_id = $1 AND run <> (SELECT ready_run FROM documents WHERE id = $1)";
        sqlx::query(others).bind(&run.document_id).execute(&mut *transaction).await?;
        if result.is_ok() {
            let older =
                sqlx::query("DELETE FROM documents WHERE name = $1 AND id < $2").bind(&run.name).bind(&run.document_id);
            older.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// So many of a ready document's passages, from the `first`th on.
    pub async fn passages(&self, document: &Document, first: usize, count: usize) -> Result<Vec<StoredPassage>, Error> {
        let sql = "SELECT page, heading, body, vector FROM passages WHERE document_id = $1 AND run = $2 AND nth >= $3 AND nth < $4 ORDER BY nth";
        let select = sqlx::query_as(sql)
            .bind(&document.id)
            .bind(&document.ready_run)
            .bind(first as i64)
            .bind((first + count) as i64);
        let passage = |(page, heading, text, vector)| StoredPassage { page, heading, text, vector };
        Ok(select.fetch_all(&self.reader).await?.into_iter().map(passage).collect())
    }
}
