//! The commands for those who run the gateway and review its answers.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

use super::print::plain;
use super::sign_in;
use crate::chat::{Gateway, Promotion};
use crate::config::Config;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Check the database, Odoo and the model, and that its tool calls work
    Doctor,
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
        Command::Doctor => return doctor(&Gateway::open(config).await?).await,
        Command::Usage { days, everyone } => {
            let (gateway, caller) = sign_in(config).await?;
            let rows = gateway.accounts(&caller, days, everyone).await?.usage.into_iter();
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
            for review in gateway.reviews(&caller, None).await? {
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
            let example = gateway.promote(&caller, &id, promotion).await?;
            vec![format!("{} => {}", example.ask, example.query)]
        }
    };
    let lines: Vec<_> = lines.iter().map(|line| plain(line)).collect();
    writeln!(stdout(), "{}", if lines.is_empty() { "Nothing yet.".to_owned() } else { lines.join("\n") })?;
    Ok(ExitCode::SUCCESS)
}

async fn doctor(gateway: &Gateway) -> Result<ExitCode> {
    let findings = gateway.doctor().await;
    for finding in &findings {
        let (mark, text) = finding.result.as_ref().map_or_else(|why| ("FAILED", why), |found| ("ok", found));
        writeln!(stdout(), "{mark:<7}{:<13}{}", finding.about, plain(text))?;
    }
    Ok(if findings.iter().all(|finding| finding.result.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
