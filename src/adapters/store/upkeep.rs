//! What an operator does to the data as a whole: retention, forgetting a user and changing the key.

use std::time::Duration;

use anyhow::Context;
use secrecy::{ExposeSecret, SecretString};
use sqlx::AssertSqlSafe;

use super::users::WAYS_IN;
use super::vault::Vault;
use super::{Durability, KEY_FINGERPRINT, Store, first_id_at, millis, now};
use crate::error::Error;

/// Sessions that are deleted in one commit, so that other writers get their turn.
const AT_ONCE: usize = 200;
/// Stands for an old encryption key that nobody has any more.
const LOST: &str = "lost";

impl Store {
    /// Deletes the sessions that have been idle for longer than `age`, and gives their number.
    pub async fn expire_history(&self, age: Duration) -> Result<u64, Error> {
        let limit = now() - millis(age);
        // A session is older than its last message, and ids sort by time.
        self.delete_sessions("id < $1 AND active_at < $2", &first_id_at(limit), limit).await
    }

    async fn delete_sessions(&self, condition: &str, text: &str, number: i64) -> Result<u64, Error> {
        let (chosen, mut deleted) =
            (format!("(SELECT id FROM sessions WHERE {condition} ORDER BY id LIMIT {AT_ONCE})"), 0);
        loop {
            let (mut transaction, mut sessions) = (self.writer.begin(Durability::Crash).await?, 0);
            for rows in ["messages WHERE session_id", "sessions WHERE id"] {
                let delete =
                    sqlx::query(AssertSqlSafe(format!("DELETE FROM {rows} IN {chosen}"))).bind(text).bind(number);
                sessions = delete.execute(&mut *transaction).await?.rows_affected();
            }
            transaction.commit().await?;
            deleted += sessions;
            if sessions < AT_ONCE as u64 {
                return Ok(deleted);
            }
        }
    }

    /// The Odoo user id behind a login that has signed in here.
    pub async fn user_of(&self, login: &str) -> Result<Option<i64>, Error> {
        let sql = "SELECT user_id FROM known_users WHERE lower(login) = lower($1) \
                   UNION SELECT user_id FROM api_keys WHERE lower(login) = lower($1)";
        Ok(sqlx::query_scalar(sql).bind(login).fetch_optional(&self.reader).await?)
    }

    /// Deletes all of a user's but their drafts and the audit trail, and gives the number of their sessions.
    pub async fn forget_user(&self, user_id: i64) -> Result<u64, Error> {
        let sessions = self.delete_sessions("id > $1 AND user_id = $2", "", user_id).await?;
        let deletes =
            WAYS_IN.iter().chain(&["memories"]).map(|table| format!("DELETE FROM {table} WHERE user_id = $1"));
        let rest = [
            // What was spent still counts against the site's daily cost.
            "UPDATE usage SET user_name = '' WHERE user_id = $1",
            "DELETE FROM login_attempts WHERE login IN (SELECT lower(login) FROM users WHERE id = $1)",
        ];
        for sql in deletes.chain(rest.map(str::to_owned)) {
            sqlx::query(AssertSqlSafe(sql)).bind(user_id).execute(&self.writer.pool).await?;
        }
        Ok(sessions)
    }

    /// Leaves no trace of deleted rows in SQLite's files. PostgreSQL's own vacuum reuses their room in time.
    pub async fn scrub(&self) -> Result<(), Error> {
        if self.writer.postgres {
            return Ok(());
        }
        sqlx::query("VACUUM").execute(&self.writer.pool).await?;
        let checkpoint = sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.writer.pool);
        match checkpoint.await? {
            (0_i64,) => Ok(()),
            _ => Err(Error::Declined(
                "The data is deleted, but a reader kept it in the log file. Run this again.".to_owned(),
            )),
        }
    }

    pub async fn revoke_every_key(&self) -> Result<u64, Error> {
        Ok(sqlx::query("DELETE FROM api_keys").execute(&self.writer.pool).await?.rows_affected())
    }

    /// Seals every secret anew if the data is still under the `old` key. One commit does it all, so it can be cut off and repeated.
    pub(super) async fn change_key(&self, old: &SecretString) -> anyhow::Result<()> {
        let old = (old.expose_secret() != LOST).then(|| Vault::new(old)).transpose();
        let old = old.context("GERBANG_OLD_ENCRYPTION_KEY is not valid")?;
        let mut transaction = self.writer.begin(Durability::PowerCut).await?;
        let sql = "UPDATE facts SET value = $2 WHERE name = $1 AND value <> $2 AND ($3 = '' OR value = $3)";
        let claim = sqlx::query(sql).bind(KEY_FINGERPRINT).bind(self.vault.fingerprint());
        if claim.bind(old.as_ref().map_or("", Vault::fingerprint)).execute(&mut *transaction).await?.rows_affected()
            == 0
        {
            return Ok(());
        }
        for (table, column) in [("api_keys", "secret"), ("drafts", "credential")] {
            let select = AssertSqlSafe(format!("SELECT id, {column} FROM {table} WHERE {column} <> ''"));
            for (id, sealed) in sqlx::query_as::<_, (String, String)>(select).fetch_all(&mut *transaction).await? {
                let anew = old.as_ref().and_then(|old| self.vault.seal(&old.open(&sealed, &id)?, &id));
                let update = sqlx::query(AssertSqlSafe(format!("UPDATE {table} SET {column} = $2 WHERE id = $1")));
                update.bind(id).bind(anew.unwrap_or_default()).execute(&mut *transaction).await?;
            }
        }
        sqlx::query("DELETE FROM api_keys WHERE secret = ''").execute(&mut *transaction).await?;
        transaction.commit().await?;
        tracing::info!("the data is now under the new encryption key; unset GERBANG_OLD_ENCRYPTION_KEY");
        Ok(())
    }
}
