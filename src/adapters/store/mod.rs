//! All of the gateway's state, in SQLite or PostgreSQL. One SQL text serves both.

mod attempts;
mod audit;
mod backup;
mod documents;
mod drafts;
mod handoffs;
mod health;
mod hold;
mod idempotency;
mod journal;
mod keys;
mod lease;
mod memories;
mod outbox;
mod reviews;
mod sessions;
mod upkeep;
mod usage;
mod users;
mod vault;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use secrecy::{ExposeSecret, SecretString};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyPool, Transaction};

pub use attempts::{Attempt, Guesses};
pub use audit::{Event, NewEvent};
pub use backup::{Staged, fold_in_log, has_database};
pub use documents::{Access, Document, DocumentState, Run, StoredPassage};
pub use drafts::{DraftFilter, DraftRow, DraftState, Put};
pub use handoffs::{Handoff, HandoffReason};
pub use hold::Hold;
pub use idempotency::{Claim, Keyed};
pub use journal::NewMessage;
pub use keys::{KeyInfo, SHARED, rfc3339};
pub use lease::{LEASE, keep_lease};
pub use memories::Memory;
pub use outbox::{Notice, OutboxEntry};
pub use reviews::{Review, StoredExample};
pub use sessions::{Conversation, Page, StoredMessage, StoredSession};
pub use usage::UsageRow;
use vault::Vault;

use crate::config::Config;
use crate::error::Error;

const SQLITE_FILE: &str = "gerbang.db";
/// With `secure_delete`, what is deleted is also overwritten in the file.
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -1000; PRAGMA secure_delete = ON";
const KEY_FINGERPRINT: &str = "key_fingerprint";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Store {
    reader: AnyPool,
    writer: Writer,
    journal: journal::Journal,
    vault: Vault,
    health: health::Health,
}

#[derive(Clone)]
struct Writer {
    /// On SQLite a single connection, so that writers queue here and never sleep on a lock.
    pool: AnyPool,
    postgres: bool,
    has_webhook: bool,
}

/// What a commit to SQLite survives. Waiting for the disk is too slow for every message.
enum Durability {
    Crash,
    PowerCut,
}

impl Writer {
    async fn begin(&self, durability: Durability) -> sqlx::Result<Transaction<'static, Any>> {
        let begin = match durability {
            _ if self.postgres => "BEGIN",
            Durability::Crash => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
            Durability::PowerCut => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
        };
        self.pool.begin_with(begin).await
    }
}

/// Unix milliseconds, as every stored time is.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

pub fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX / 2)
}

/// An id that sorts by time and cannot be guessed.
pub fn new_id() -> String {
    uuid::Uuid::now_v7().to_string()
}

/// Sorts before every id that was made at that time or later.
fn first_id_at(time: i64) -> String {
    uuid::Builder::from_unix_timestamp_millis(time.max(0).unsigned_abs(), &[0; 10]).into_uuid().to_string()
}

/// Whether `text` could be one of our ids. Anything else is not worth a query.
pub fn is_id(text: &str) -> bool {
    uuid::Uuid::try_parse(text).is_ok()
}

/// The id that a page of newest-first rows stays below.
fn upper_bound(before: Option<&str>) -> Result<String, Error> {
    match before {
        Some(id) if !is_id(id) => {
            Err(Error::BadRequest("`before` must be the id of the last item that you have.".to_owned()))
        }
        _ => Ok(before.map_or_else(|| uuid::Uuid::max().to_string(), str::to_owned)),
    }
}

impl Store {
    pub async fn open(config: &Config) -> anyhow::Result<Self> {
        let store = Self::open_unchecked(config, &config.data_dir).await?;
        if let Some(old) = &config.old_encryption_key {
            store.change_key(old).await?;
        }
        // Replicas that start on an empty database must not each go on with a key of their own.
        ensure!(
            store.holds(KEY_FINGERPRINT, store.vault.fingerprint(), store.writer.postgres).await?,
            "this database was written with another encryption key; restore encryption.key, or set GERBANG_ENCRYPTION_KEY to it. \
             If it is gone, set GERBANG_OLD_ENCRYPTION_KEY=lost, and everyone logs in again"
        );
        // User ids and drafts of one Odoo database mean something else in another.
        ensure!(
            store.holds("odoo_database", &config.odoo.database, false).await?,
            "this data belongs to another Odoo database; check GERBANG_ODOO_DB, or give `{}` its own GERBANG_DATA_DIR",
            config.odoo.database
        );
        Ok(store)
    }

    /// Without checking whose data it is. A SQLite database is looked for in `dir`.
    pub async fn open_unchecked(config: &Config, dir: &Path) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (reader, writer) = match &config.database_url {
            Some(url) => {
                let pool = postgres(url).await.context("cannot open the database; check GERBANG_DATABASE_URL")?;
                (pool.clone(), pool)
            }
            None => sqlite(dir)
                .await
                .with_context(|| format!("cannot open the database in {}; check GERBANG_DATA_DIR", dir.display()))?,
        };
        migrate(&writer).await?;
        let vault = match &config.encryption_key {
            Some(key) => Vault::new(key)?,
            None => {
                Vault::from_file(dir).with_context(|| format!("cannot keep an encryption key in {}", dir.display()))?
            }
        };
        let writer =
            Writer { pool: writer, postgres: config.database_url.is_some(), has_webhook: config.webhook.is_some() };
        let (journal, health) = (journal::Journal::start(writer.clone()), health::Health::default());
        let store = Self { reader, writer, journal, vault, health };
        store.guard_audit().await.context("cannot protect the audit trail")?;
        Ok(store)
    }

    pub async fn close(self) {
        self.reader.close().await;
        self.writer.pool.close().await;
    }

    /// Whether the stored fact equals `value`. A fact that is not stored yet takes that value, and so does one that is
    /// not `fixed`, as long as no user's data depends on it.
    async fn holds(&self, name: &str, value: &str, fixed: bool) -> sqlx::Result<bool> {
        let known: Option<String> = sqlx::query_scalar("SELECT value FROM facts WHERE name = $1")
            .bind(name)
            .fetch_optional(&self.writer.pool)
            .await?;
        if known.as_deref() == Some(value) {
            return Ok(true);
        }
        let sql = "INSERT INTO facts (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value \
                   WHERE facts.value = $2 OR $3 = 0 AND NOT EXISTS (SELECT 1 FROM api_keys UNION ALL SELECT 1 FROM sessions \
                   UNION ALL SELECT 1 FROM drafts UNION ALL SELECT 1 FROM memories UNION ALL SELECT 1 FROM examples)";
        Ok(sqlx::query(sql)
            .bind(name)
            .bind(value)
            .bind(i64::from(fixed))
            .execute(&self.writer.pool)
            .await?
            .rows_affected()
            == 1)
    }
}

async fn postgres(url: &SecretString) -> anyhow::Result<AnyPool> {
    let url = url.expose_secret();
    ensure!(url.starts_with("postgres"), "it must start with postgres://; leave it unset for SQLite");
    // A pool would retry a refused connection until its time-out, and then not say why.
    drop(<sqlx::AnyConnection as sqlx::Connection>::connect(url).await?);
    Ok(AnyPoolOptions::new().max_connections(8).acquire_timeout(ACQUIRE_TIMEOUT).connect_lazy(url)?)
}

fn sqlite_url(path: &Path) -> anyhow::Result<String> {
    let url = reqwest::Url::from_file_path(std::path::absolute(path)?);
    Ok(format!("sqlite://{}", url.ok().context("the path cannot be written as an address")?.path()))
}

async fn sqlite(dir: &Path) -> anyhow::Result<(AnyPool, AnyPool)> {
    let path = dir.join(SQLITE_FILE);
    // Replies hold figures, so only the owner may read the file.
    vault::private_file(dir)?.create(true).truncate(false).open(&path)?;
    let url = sqlite_url(&path)?;
    let pool = |size| {
        let options =
            AnyPoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT).test_before_acquire(false);
        options.after_connect(|connection, _| {
            Box::pin(async move { sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop) })
        })
    };
    let writer = pool(1).connect(&url).await?;
    Ok((pool(2).connect_lazy(&url)?, writer))
}

async fn migrate(pool: &AnyPool) -> anyhow::Result<()> {
    // On PostgreSQL a failed run keeps its lock, so both use one connection, which is then closed.
    let (migrator, mut connection) = (sqlx::migrate!(), pool.acquire().await?);
    // SQLite has no migration lock, so of two first starts at once, one fails and finds the work done.
    if migrator.run(&mut *connection).await.is_ok() {
        return Ok(());
    }
    connection.close_on_drop();
    match migrator.run(&mut *connection).await {
        Err(MigrateError::VersionMissing(_)) => {
            anyhow::bail!("this database is from a newer version of Gerbang; upgrade the program")
        }
        other => other.context("cannot bring the database up to date"),
    }
}
