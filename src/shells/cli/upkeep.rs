//! The commands on the data as a whole. They need no Odoo login, only the gateway's database.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::config::Config;
use crate::gateway::Gateway;
use crate::services::operations::{Restored, restore};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Revoke every gateway key of an Odoo login
    Revoke { login: String },
    /// Delete a user's conversations, memories and keys
    Forget {
        /// An Odoo login, or '#' and the user's id in Odoo
        login: String,
    },
    /// Copy the SQLite database to a new file, also while it is in use
    Backup { file: PathBuf },
    /// Put a backup in place, revoke its keys, close its drafts and hide its documents
    Restore {
        /// Left out for PostgreSQL, after pg_restore
        file: Option<PathBuf>,
    },
}

pub(super) async fn run(command: Command, config: Config) -> Result<()> {
    let done = match command {
        Command::Revoke { login } => {
            format!("Keys revoked: {}", Gateway::open(config).await?.operations.revoke_login(&login).await?)
        }
        Command::Forget { login } => {
            format!("Conversations deleted: {}", Gateway::open(config).await?.operations.forget_user(&login).await?)
        }
        Command::Backup { file } => {
            Gateway::open(config).await?.operations.back_up(&file).await?;
            format!("Backed up to {}", file.display())
        }
        Command::Restore { file } => {
            let Restored { keys, drafts, documents } = restore(config, file.as_deref()).await?;
            let hidden = (documents > 0).then(|| {
                format!("\nDocuments hidden: {documents}. Save each one's groups in the console, or with `gerbang documents label`")
            });
            format!("Restored. Keys revoked: {keys}. Drafts closed: {drafts}{}", hidden.unwrap_or_default())
        }
    };
    Ok(writeln!(stdout(), "{done}")?)
}
