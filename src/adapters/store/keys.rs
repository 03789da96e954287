//! Gateway keys, kept as hashes.

use std::time::Duration;

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{Store, is_id, millis, new_id, now, vault};
use crate::adapters::odoo::{Credential, Transport};
use crate::error::Error;

/// Stands for several people, in place of the one whom a key is sent for.
pub const SHARED: &str = "*";

pub struct StoredKey {
    pub id: String,
    pub credential: Credential,
    pub scopes: Vec<String>,
    pub agent: Option<String>,
    /// Whom a chat front end has sent it for: empty for nobody yet.
    pub forwarded: String,
    /// It comes with the key, which spares most messages a look-up.
    pub has_memories: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct KeyInfo {
    pub id: String,
    pub scopes: Vec<String>,
    /// RFC 3339.
    pub expires_at: String,
}

type KeyRow = (String, i64, String, String, String, String, String, String, i64);

fn hash(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}

fn split(scopes: &str) -> Vec<String> {
    scopes.split_whitespace().map(str::to_owned).collect()
}

pub fn rfc3339(milliseconds: i64) -> String {
    jiff::Timestamp::from_second(milliseconds / 1000).unwrap_or_default().to_string()
}

impl Store {
    /// The key itself, which is not kept, and what is kept of it.
    pub async fn issue_key(
        &self,
        credential: &Credential,
        scopes: &[&str],
        agent: Option<&str>,
        life: Duration,
    ) -> Result<(String, KeyInfo), Error> {
        let (id, key, scopes, expires_at) =
            (new_id(), format!("gbg_{}", vault::random_key()), scopes.join(" "), now() + millis(life));
        self.know_user(&credential.login, credential.user_id).await?;
        // An expired key takes its copy of the Odoo secret with it.
        sqlx::query("DELETE FROM api_keys WHERE expires_at <= $1").bind(now()).execute(&self.writer.pool).await?;
        sqlx::query(
            "INSERT INTO api_keys (id, hash, user_id, login, secret, transport, scopes, created_at, expires_at, agent) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(&id)
        .bind(hash(&key))
        .bind(credential.user_id)
        .bind(&credential.login)
        .bind(self.vault.seal(&credential.secret, &id).ok_or_else(|| Error::internal("cannot encrypt a secret"))?)
        .bind(if credential.transport == Transport::Json2 { "json2" } else { "rpc" })
        .bind(&scopes)
        .bind(now())
        .bind(expires_at)
        .bind(agent.unwrap_or_default())
        .execute(&self.writer.pool)
        .await?;
        Ok((key, KeyInfo { id, scopes: split(&scopes), expires_at: rfc3339(expires_at) }))
    }

    pub async fn find_key(&self, key: &str) -> Result<Option<StoredKey>, Error> {
        let sql = "SELECT id, user_id, login, secret, transport, scopes, agent, forwarded, \
                   (SELECT count(*) FROM memories WHERE memories.user_id = api_keys.user_id) FROM api_keys WHERE hash = $1 AND expires_at > $2";
        let row: Option<KeyRow> = sqlx::query_as(sql).bind(hash(key)).bind(now()).fetch_optional(&self.reader).await?;
        let Some((id, user_id, login, sealed, transport, scopes, agent, forwarded, memories)) = row else {
            return Ok(None);
        };
        let secret =
            self.vault.open(&sealed, &id).ok_or_else(|| Error::internal("a stored secret does not decrypt"))?;
        let transport = if transport == "json2" { Transport::Json2 } else { Transport::Rpc };
        let (credential, agent) =
            (Credential { user_id, login, secret, transport }, Some(agent).filter(|name| !name.is_empty()));
        Ok(Some(StoredKey { id, credential, scopes: split(&scopes), agent, forwarded, has_memories: memories > 0 }))
    }

    /// Notes whom a front end has sent the key for. A second person marks it [`SHARED`] for good. Gives what is noted.
    pub async fn note_forwarded(&self, id: &str, person: &str) -> Result<String, Error> {
        let sql = "UPDATE api_keys SET forwarded = CASE WHEN forwarded IN ('', $2) THEN $2 ELSE $3 END WHERE id = $1 RETURNING forwarded";
        let noted = sqlx::query_scalar(sql).bind(id).bind(person).bind(SHARED).fetch_all(&self.writer.pool).await?;
        noted.into_iter().next().ok_or(Error::BadKey)
    }

    /// Each with its login, the oldest first. Without a user, everyone's.
    pub async fn keys_of(&self, user_id: Option<i64>) -> Result<Vec<(String, KeyInfo)>, Error> {
        let sql = "SELECT login, id, scopes, expires_at FROM api_keys WHERE ($1 = 0 OR user_id = $1) AND expires_at > $2 ORDER BY id";
        let rows: Vec<(String, String, String, i64)> =
            sqlx::query_as(sql).bind(user_id.unwrap_or(0)).bind(now()).fetch_all(&self.reader).await?;
        Ok(rows
            .into_iter()
            .map(|(login, id, scopes, expires_at)| {
                (login, KeyInfo { id, scopes: split(&scopes), expires_at: rfc3339(expires_at) })
            })
            .collect())
    }

    /// Returns whether the user, or without one anybody, had that key.
    pub async fn revoke_key(&self, user_id: Option<i64>, id: &str) -> Result<bool, Error> {
        let delete = sqlx::query("DELETE FROM api_keys WHERE ($1 = 0 OR user_id = $1) AND id = $2")
            .bind(user_id.unwrap_or(0))
            .bind(id);
        Ok(is_id(id) && delete.execute(&self.writer.pool).await?.rows_affected() == 1)
    }

    /// Returns how many keys the login had.
    pub async fn revoke_login(&self, login: &str) -> Result<u64, Error> {
        let sql = "DELETE FROM api_keys WHERE user_id IN (SELECT user_id FROM api_keys WHERE lower(login) = lower($1))";
        Ok(sqlx::query(sql).bind(login).execute(&self.writer.pool).await?.rows_affected())
    }
}
