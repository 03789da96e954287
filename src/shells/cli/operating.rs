//! The commands for those who run the gateway and review its answers.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Subcommand;

use super::sign_in;
use crate::config::Config;
use crate::gateway::Gateway;
use crate::printable::one_line;
use crate::services::finding::{Finding, Grade};
use crate::services::reviews::Promotion;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Check the database, Odoo and the model, and that its tool calls work
    Doctor {
        /// Also test every subject's figures on your Odoo's own records. It only reads, and needs a login
        #[arg(long)]
        deep: bool,
    },
    /// Show tokens and cost for each day and model
    Usage {
        #[arg(long, default_value_t = 30)]
        days: u32,
        /// Everyone's, for an administrator
        #[arg(long)]
        everyone: bool,
    },
    /// List the questions that were corrected, went unanswered or needed a model
    Reviews,
    /// Make a reviewed question a verified example
    Promote {
        id: String,
        /// The same question in words that the planner reads, if it was not read rightly
        means: Vec<String>,
    },
}

pub(super) async fn run(command: Command, config: Config) -> Result<ExitCode> {
    let lines = match command {
        Command::Doctor { deep } => return doctor(config, deep).await,
        Command::Usage { days, everyone } => {
            let (gateway, caller) = sign_in(config).await?;
            let rows = gateway.operations.accounts(&caller, days, everyone).await?.usage.into_iter();
            rows.map(|row| {
                format!(
                    "{}  {}  {}  {} calls  {} + {} tokens  ${:.4}",
                    row.day, row.user, row.model, row.calls, row.prompt_tokens, row.completion_tokens, row.cost
                )
            })
            .collect()
        }
        Command::Reviews => {
            let (gateway, caller) = sign_in(config).await?;
            let mut lines = Vec::new();
            for review in gateway.reviews.list(&caller, None).await? {
                lines.push(format!("{}  {}  {}: {}", review.id, review.kind, review.login, review.question));
                lines.extend(review.reading.map(|reading| format!("  read as: {}", reading.text)));
                lines.extend((review.rating != 0).then(|| {
                    format!("  rated {}: {}", if review.rating > 0 { "up" } else { "down" }, review.correction)
                }));
            }
            lines
        }
        Command::Promote { id, means } => {
            let (gateway, caller) = sign_in(config).await?;
            let promotion = Promotion { means: (!means.is_empty()).then(|| means.join(" ")), query: None };
            let example = gateway.reviews.promote(&caller, &id, promotion).await?;
            vec![format!("{} => {}", example.ask, example.query)]
        }
    };
    let lines: Vec<_> = lines.iter().map(|line| one_line(line)).collect();
    writeln!(stdout(), "{}", if lines.is_empty() { "Nothing yet.".to_owned() } else { lines.join("\n") })?;
    Ok(ExitCode::SUCCESS)
}

async fn doctor(mut config: Config, deep: bool) -> Result<ExitCode> {
    let login = config.login.clone().zip(config.secret.clone());
    let deep = deep
        .then(|| login.context("--deep needs GERBANG_LOGIN and GERBANG_SECRET, of a user who sees much"))
        .transpose()?;
    // Making a database here would hide that the folder is not the one that was meant.
    let scratch = (!crate::adapters::store::has_database(&config)).then(tempfile::TempDir::new).transpose()?;
    let absent = scratch.as_ref().map(|scratch| std::mem::replace(&mut config.data_dir, scratch.path().to_owned()));
    let (gateway, mut has_failed) = (Gateway::open(config).await?, false);
    let mut report = |Finding { about, grade, text }| {
        has_failed |= grade == Grade::Failed;
        let mark = match grade {
            Grade::Ok => "ok",
            Grade::Note => "note",
            Grade::Failed => "FAILED",
        };
        // The exit code tells the outcome even if nobody reads on.
        drop(writeln!(stdout(), "{mark:<7}{about:<13}{}", one_line(&text)));
    };
    report(match absent {
        Some(dir) => {
            let text = format!(
                "{} has none. `gerbang serve` makes one; if there should be one, check GERBANG_DATA_DIR",
                dir.display()
            );
            Finding { about: "Database".to_owned(), grade: Grade::Note, text }
        }
        None => Finding::of("Database", gateway.operations.database().await),
    });
    gateway.operations.doctor().await.into_iter().for_each(&mut report);
    if let Some((login, secret)) = deep {
        gateway.glossary.self_test(&gateway.keys.sign_in_locally(login, secret).await?, &mut report).await?;
    }
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
