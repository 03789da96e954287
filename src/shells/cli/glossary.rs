//! The commands for those who extend the glossary.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use super::{print, sign_in};
use crate::config::Config;
use crate::gateway::Gateway;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Check the settings and the cards; with a login, also against the live Odoo
    Check,
    /// Show how a question is read: its tags, its route, its Query and the Odoo calls
    Explain {
        #[arg(required = true)]
        question: Vec<String>,
    },
    /// Run the verified questions, the site's own among them
    Eval,
    /// Work with cards
    #[command(subcommand)]
    Cards(Cards),
    /// Print a JSON Schema for editors
    Schema {
        /// glossary, table, fewshot, language or query
        kind: String,
    },
}

#[derive(Subcommand)]
pub(super) enum Cards {
    /// Draft the cards of an Odoo model in the site's folder
    New { model: String },
}

pub(super) async fn run(command: Command, config: Config) -> Result<ExitCode> {
    let mut sound = true;
    match command {
        Command::Check if config.login.is_none() => {
            Gateway::open(config).await?.operations.probe_odoo().await?;
            writeln!(
                stdout(),
                "The settings and cards are sound, and Odoo answers. Set a login to hold the cards against it."
            )?;
        }
        Command::Check => {
            let (gateway, caller) = sign_in(config).await?;
            let (faults, notes) = gateway.glossary.check_live(&caller).await?;
            if !notes.0.is_empty() {
                writeln!(stdout(), "Not available to this user on this Odoo:\n{notes}\n")?;
            }
            let choices = gateway.glossary.unaccounted_choices(&caller).await?;
            if !choices.is_empty() {
                let lines = crate::printable::lines(&choices.join("\n"));
                writeln!(stdout(), "Choices in Odoo that no card accounts for:\n{lines}\n")?;
            }
            for pack in gateway.knowledge.packs().filter(|pack| !pack.untranslated.is_empty()) {
                writeln!(
                    stdout(),
                    "In English until the pack `{}` has them: {}\n",
                    pack.language,
                    pack.untranslated.join(", ")
                )?;
            }
            sound = faults.0.is_empty();
            writeln!(
                stdout(),
                "{}",
                if sound { "The cards are sound.".to_owned() } else { format!("Faults:\n{faults}") }
            )?;
        }
        Command::Explain { question } => {
            let (gateway, caller) = sign_in(config).await?;
            writeln!(stdout(), "{}", print::explanation(&gateway.chat.explain(&caller, &question.join(" ")).await?)?)?;
        }
        Command::Eval => {
            let (gateway, caller) = sign_in(config).await?;
            let results = gateway.glossary.eval(&caller).await?;
            let misses: Vec<_> = results.iter().filter_map(|(example, miss)| Some((example, miss.as_ref()?))).collect();
            for (example, miss) in &misses {
                writeln!(stdout(), "{}: \"{}\": {miss}", example.file, example.ask)?;
            }
            writeln!(
                stdout(),
                "{} of {} questions are read as verified.",
                results.len() - misses.len(),
                results.len()
            )?;
            sound = misses.is_empty();
        }
        Command::Cards(Cards::New { model }) => new_cards(&model, config).await?,
        Command::Schema { kind } => return print_schema(&kind),
    }
    Ok(if sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub(super) fn print_schema(kind: &str) -> Result<ExitCode> {
    writeln!(stdout(), "{:#}", gerbang_core::knowledge::schema(kind)?.as_value())?;
    Ok(ExitCode::SUCCESS)
}

async fn new_cards(model: &str, config: Config) -> Result<()> {
    let site = config.site_dir.clone().context("set GERBANG_SITE_DIR to the folder for your cards")?;
    std::fs::create_dir_all(&site)?;
    let (gateway, caller) = sign_in(config).await?;
    let (table, glossary) = gateway.glossary.draft_cards(&caller, model).await?;
    let files = [("table_cards", table), ("glossary", glossary)].map(|(folder, text)| (site.join(folder), text));
    let name = format!("{model}.yaml");
    for (folder, _) in &files {
        ensure!(
            !folder.join(&name).exists(),
            "{} exists; edit it, or move it away first",
            folder.join(&name).display()
        );
    }
    for (folder, text) in files {
        std::fs::create_dir_all(&folder)?;
        std::fs::write(folder.join(&name), text)?;
        writeln!(stdout(), "Wrote {}", folder.join(&name).display())?;
    }
    Ok(())
}
