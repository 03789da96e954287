//! The commands for drafts, approvals and the audit trail.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use gerbang_core::language::Verdict;

use super::{exit_code, print, sign_in};
use crate::config::Config;
use crate::gateway::Gateway;
use crate::services::drafts::DraftList;
use crate::services::outcome::Kind;

#[derive(Subcommand)]
pub(super) enum Command {
    /// List drafts, newest first
    Drafts {
        #[arg(value_enum, default_value = "mine")]
        tray: DraftList,
        /// Go on after the draft with this id
        #[arg(long, value_name = "ID")]
        before: Option<String>,
        #[arg(long)]
        json: bool,
    },
    /// Show a draft with its outcome and its audit trail
    Show {
        draft: String,
        #[arg(long)]
        json: bool,
    },
    /// Confirm one of your drafts
    Confirm { draft: String },
    /// Drop one of your drafts
    Cancel { draft: String },
    /// Approve a draft in your inbox
    Approve { draft: String },
    /// Reject a draft in your inbox
    Reject {
        draft: String,
        #[arg(required = true)]
        reason: Vec<String>,
    },
    /// Print the whole audit trail as lines of JSON, newest first
    Audit,
}

pub(super) async fn run(command: Command, config: Config) -> Result<ExitCode> {
    if let Command::Audit = command {
        return audit(&Gateway::open(config).await?).await;
    }
    let (gateway, caller) = sign_in(config).await?;
    let reply = match command {
        Command::Confirm { draft } => gateway.chat.decide(&caller, &draft, Verdict::Yes).await?,
        Command::Cancel { draft } => {
            let reply = gateway.chat.decide(&caller, &draft, Verdict::No).await?;
            return shown(&print::reply(&gateway.knowledge, &reply), reply.kind == Kind::Cancelled);
        }
        Command::Approve { draft } => gateway.chat.approve(&caller, &draft).await?,
        Command::Reject { draft, reason } => {
            let reply = gateway.chat.reject(&caller, &draft, &reason.join(" ")).await?;
            return shown(&print::reply(&gateway.knowledge, &reply), reply.kind == Kind::Cancelled);
        }
        Command::Drafts { tray, before, json } => {
            gateway.drafts.settle_due().await?;
            let drafts = gateway.drafts.list(&caller, tray, before.as_deref(), None).await?;
            return shown(&if json { print::json(&drafts)? } else { print::drafts(&drafts) }, true);
        }
        Command::Show { draft, json } => {
            let draft = gateway.drafts.get(&caller, &draft, None).await?;
            return shown(&if json { print::json(&draft)? } else { print::draft(&gateway.knowledge, &draft) }, true);
        }
        Command::Audit => return Ok(ExitCode::SUCCESS),
    };
    writeln!(stdout(), "{}{}", print::reply(&gateway.knowledge, &reply), print::how_to_go_on(&reply))?;
    Ok(exit_code(&reply))
}

fn shown(text: &str, as_asked: bool) -> Result<ExitCode> {
    writeln!(stdout(), "{text}")?;
    Ok(if as_asked { ExitCode::SUCCESS } else { super::NO_ANSWER.into() })
}

async fn audit(gateway: &Gateway) -> Result<ExitCode> {
    let mut events = gateway.drafts.audit_in_full(None).await?;
    while let Some(last) = events.last().map(|event| event.id.clone()) {
        for event in &events {
            writeln!(stdout(), "{}", crate::printable::json(&serde_json::to_string(event)?))?;
        }
        events = gateway.drafts.audit_in_full(Some(&last)).await?;
    }
    Ok(ExitCode::SUCCESS)
}
