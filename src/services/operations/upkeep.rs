//! The operator's commands on the data as a whole, and retention.

use std::path::Path;

use anyhow::Context as _;

use super::Operations;
use crate::adapters::store::{Access, DraftFilter, NewEvent, Staged, Store};
use crate::config::Config;
use crate::error::Error;
use crate::services::writes::StoredDraft;

impl Operations {
    pub(crate) async fn expire_history(&self) -> Result<(), Error> {
        let Some(age) = self.config.history_life else { return Ok(()) };
        let sessions = self.store.expire_history(age).await?;
        if sessions > 0 {
            tracing::info!(sessions, "old conversations were deleted");
        }
        Ok(())
    }

    /// Deletes what is kept of a user, but for drafts and their audit trail. Gives the number of their conversations.
    pub async fn forget_user(&self, login: &str) -> Result<u64, Error> {
        let user_id = self.store.user_of(login).await?.or(login.strip_prefix('#').and_then(|id| id.parse().ok()));
        let user_id = user_id.ok_or(Error::NotFound("login here; give the user's id in Odoo instead, as in '#7'"))?;
        // The keys go first, so that nothing is confirmed behind the scan.
        let sessions = self.store.forget_user(user_id).await?;
        self.drafts.withdraw(login, Some(user_id)).await?;
        self.store.scrub().await.map(|()| sessions)
    }

    pub async fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        self.store.back_up(file).await.with_context(|| format!("cannot back up to {}", file.display()))
    }

    /// For the operator: revokes every key of a login, and its confirmed drafts that are not sent yet. Returns how many keys there were.
    pub async fn revoke_login(&self, login: &str) -> Result<u64, Error> {
        // The keys go first, so that nothing is confirmed behind the scan.
        let revoked = self.store.revoke_login(login).await?;
        self.drafts.withdraw(login, None).await?;
        Ok(revoked)
    }
}

/// Puts a SQLite backup in place, if one is given. A failure leaves nothing behind.
pub async fn restore(config: Config, backup: Option<&Path>) -> anyhow::Result<Restored> {
    anyhow::ensure!(
        backup.is_some() != config.database_url.is_some(),
        "name the backup for SQLite; for PostgreSQL, run pg_restore and then this command with no file"
    );
    let Some(backup) = backup else { return make_safe(&config, &config.data_dir).await };
    let restore = async {
        let staged = Staged::new(backup, &config.data_dir).await?;
        let restored = make_safe(&config, staged.dir()).await?;
        staged.put_in_place().await.map(|()| restored)
    };
    restore.await.with_context(|| format!("cannot restore {}", backup.display()))
}

/// How many of each a restore has closed.
pub struct Restored {
    pub keys: u64,
    pub drafts: usize,
    pub documents: usize,
}

/// Since the backup was made, keys may have been revoked, drafts written, and documents restricted or deleted.
async fn make_safe(config: &Config, dir: &Path) -> anyhow::Result<Restored> {
    // It must come to its end even if the encryption key has not been put back yet.
    let store = Store::open_unchecked(config, dir).await?;
    let (drafts, documents) = (store.drafts(DraftFilter::Undecided, None, i64::MAX).await?, store.documents().await?);
    let restored = Restored { keys: store.revoke_every_key().await?, drafts: drafts.len(), documents: documents.len() };
    for row in drafts {
        StoredDraft::of(row)?.retire(&store).await?;
    }
    for document in documents {
        let access = Access { hidden: true, ..document.access() };
        let detail = serde_json::json!(access);
        let event = NewEvent { event: "document_restored", action: &document.name, user_id: 0, user_name: "", detail };
        store.label_document(&document.id, &access, &event).await?;
    }
    store.close().await;
    Ok(restored)
}
