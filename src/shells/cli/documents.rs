//! The commands for the company's documents and the models that search them. They need no Odoo login.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};

use crate::adapters::store::{Document, DocumentState};
use crate::config::Config;
use crate::gateway::Gateway;
use crate::printable::one_line;
use crate::services::documents::models::{self, Role};
use crate::services::documents::{DocumentAdmin, Labels, MAX_FILE_BYTES, Upload};

const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Subcommand)]
pub(super) enum Command {
    /// Add files and wait until they are read. Each replaces any of its name
    Add {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        labels: Labelling,
    },
    /// List the documents with their progress
    List {
        #[arg(long)]
        json: bool,
    },
    /// Change who may see a document, or its collection
    Label {
        /// Its name or id
        document: String,
        #[command(flatten)]
        labels: Labelling,
    },
    /// Read a document anew
    Reprocess { document: String },
    /// Delete a document
    Delete { document: String },
}

#[derive(Args)]
pub(super) struct Labelling {
    /// Only for these Odoo groups, such as hr.group_hr_user. With `label`, "" opens it to everyone
    #[arg(long, value_name = "GROUP,…")]
    groups: Option<String>,
    /// A label by which an agent can be given it
    #[arg(long)]
    collection: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum Models {
    /// Fetch the embedding and reranking models (about 1 GB), and read the documents anew with them
    Pull,
}

impl From<Labelling> for Labels {
    fn from(given: Labelling) -> Self {
        Self { groups: given.groups.as_deref().map(Self::groups_in), collection: given.collection }
    }
}

fn line(document: &Document) -> String {
    let progress = match document.status {
        DocumentState::Pending => "pending".to_owned(),
        DocumentState::Processing => format!("processing, {}%", document.progress),
        DocumentState::Ready => format!("ready, passages: {}", document.passages),
        DocumentState::Failed => format!("failed: {}", document.reason.as_deref().unwrap_or_default()),
    };
    let only_for = match &document.groups[..] {
        _ if document.hidden => {
            format!("  (hidden until its groups are saved; they were \"{}\")", document.groups.join(","))
        }
        [] => String::new(),
        groups => format!("  (only for {})", groups.join(", ")),
    };
    one_line(&format!("{}  {}  {progress}{only_for}", document.id, document.name))
}

async fn add(admin: &DocumentAdmin<'_>, file: &Path, labels: Labels) -> Result<Document> {
    ensure!(file.metadata()?.len() <= MAX_FILE_BYTES as u64, DocumentAdmin::too_large());
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(admin.add(Upload { name, content: std::fs::read(file)?, labels }).await?)
}

/// Reads what is queued, or waits for a server that does, and prints what came of these. False if any failed.
async fn finish(gateway: &Gateway, queued: &[Document]) -> Result<bool> {
    loop {
        gateway.documents.ingest().await?;
        let mut own = gateway.documents.operator().list().await?;
        own.retain(|document| queued.iter().any(|one| one.id == document.id));
        if own.iter().all(|document| matches!(document.status, DocumentState::Ready | DocumentState::Failed)) {
            own.iter().rev().try_for_each(|document| writeln!(stdout(), "{}", line(document)))?;
            return Ok(own.iter().all(|document| document.status == DocumentState::Ready));
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

fn exit_code(went_well: bool) -> ExitCode {
    if went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub(super) async fn run(command: Command, config: Config) -> Result<ExitCode> {
    let gateway = Gateway::open(config).await?;
    let (admin, all) = (gateway.documents.operator(), gateway.documents.operator().list().await?);
    let id_of = |typed: &str| {
        let found = all.iter().find(|document| document.id == typed || document.name == typed);
        found.map(|document| &document.id).context("no document has that name or id; see `gerbang documents list`")
    };
    match command {
        Command::Add { files, labels } => {
            let (labels, mut queued) = (Labels::from(labels), Vec::new());
            for file in &files {
                match add(&admin, file, labels.clone()).await {
                    Ok(document) => queued.push(document),
                    Err(error) => eprintln!("gerbang: cannot add {}: {error}", file.display()),
                }
            }
            return Ok(exit_code(finish(&gateway, &queued).await? && queued.len() == files.len()));
        }
        Command::Reprocess { document } => {
            return finish(&gateway, &[admin.reprocess(id_of(&document)?).await?]).await.map(exit_code);
        }
        Command::List { json: true } => writeln!(stdout(), "{}", super::print::json(&all)?)?,
        Command::List { .. } if all.is_empty() => writeln!(stdout(), "No documents.")?,
        Command::List { .. } => all.iter().try_for_each(|document| writeln!(stdout(), "{}", line(document)))?,
        Command::Label { document, labels } => {
            writeln!(stdout(), "{}", line(&admin.label(id_of(&document)?, labels.into()).await?))?
        }
        Command::Delete { document } => {
            let id = id_of(&document)?;
            for edition in all.iter().filter(|edition| edition.id == *id || edition.name == document) {
                admin.delete(&edition.id).await?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) async fn pull(config: Config) -> Result<ExitCode> {
    for role in Role::ALL {
        writeln!(stdout(), "Fetching {}", role.names().1)?;
        writeln!(stdout(), "It is in {}", models::pull(&config.models_dir, role).await?.display())?;
    }
    let gateway = Gateway::open(config).await?;
    finish(&gateway, &gateway.documents.operator().embed_the_rest().await?).await.map(exit_code)
}
