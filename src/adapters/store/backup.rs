//! SQLite's files: copying the database, putting a copy back, and leaving it whole in one file.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use super::{SQLITE_FILE, Store, sqlite_url, vault};
use crate::config::Config;

impl Store {
    /// Copies a SQLite database as it is at one moment, while it is in use.
    pub async fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!self.writer.postgres, "back up PostgreSQL with pg_dump");
        // It is readable by its owner alone, and gets its name only once it is whole.
        let copy = tempfile::NamedTempFile::new_in(std::path::absolute(file)?.with_file_name(""))?;
        sqlx::query("VACUUM INTO $1").bind(copy.path().to_string_lossy().as_ref()).execute(&self.reader).await?;
        copy.as_file().sync_all()?;
        Ok(copy.persist_noclobber(file).map(drop).map_err(|failure| failure.error)?)
    }
}

/// A backup in a folder of its own. It becomes the database only once it has proved whole and been made safe.
pub struct Staged {
    folder: TempDir,
    target: PathBuf,
}

impl Staged {
    /// `dir` must have no database.
    pub async fn new(backup: &Path, dir: &Path) -> anyhow::Result<Self> {
        let mut source = std::fs::File::open(backup)?;
        let in_use = [SQLITE_FILE, &format!("{SQLITE_FILE}-wal")].iter().any(|name| dir.join(name).exists());
        ensure!(!in_use, "{} has a database; stop the gateway and move {SQLITE_FILE}* away first", dir.display());
        let mut options = vault::private_file(dir)?;
        let staged = Self { folder: TempDir::new_in(dir)?, target: dir.join(SQLITE_FILE) };
        std::io::copy(&mut source, &mut options.create_new(true).open(staged.file())?)?;
        ensure!(staged.is_whole().await.unwrap_or(false), "it is cut short or damaged, or not from `gerbang backup`");
        Ok(staged)
    }

    async fn is_whole(&self) -> anyhow::Result<bool> {
        let mut connection = connect(&self.file()).await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
        // An empty file is a sound database too.
        sqlx::query("SELECT name FROM facts").fetch_one(&mut connection).await?;
        // SQLite reads the missing end of a last page as zeros.
        let size = sqlx::query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        let size: i64 = size.fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(verdict == "ok" && self.file().metadata()?.len() == size.unsigned_abs())
    }

    pub fn dir(&self) -> &Path {
        self.folder.path()
    }

    fn file(&self) -> PathBuf {
        self.dir().join(SQLITE_FILE)
    }

    /// Its store must be closed, so that nothing is left in a log.
    pub async fn put_in_place(self) -> anyhow::Result<()> {
        ensure!(checkpoint(&self.file()).await?, "it is still in use");
        std::fs::File::open(self.file())?.sync_all()?;
        Ok(std::fs::rename(self.file(), &self.target)?)
    }
}

/// Whether the database is there already, and need not be made.
pub fn has_database(config: &Config) -> bool {
    config.database_url.is_some() || config.data_dir.join(SQLITE_FILE).exists()
}

/// Moves what is in SQLite's log into the database file, so that a copy of that one file holds everything.
/// If another process is in the way, it does so when it ends.
pub async fn fold_in_log(dir: &Path) -> anyhow::Result<()> {
    if dir.join(format!("{SQLITE_FILE}-wal")).exists() {
        checkpoint(&dir.join(SQLITE_FILE)).await.context("cannot write the database's log into its file")?;
    }
    Ok(())
}

/// False if another connection was in the way.
async fn checkpoint(file: &Path) -> anyhow::Result<bool> {
    let mut connection = connect(file).await?;
    sqlx::query("PRAGMA busy_timeout = 100").execute(&mut connection).await?;
    let (busy,): (i64,) = sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(busy == 0)
}

async fn connect(file: &Path) -> anyhow::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    Ok(AnyConnection::connect(&sqlite_url(file)?).await?)
}
