//! The command line: a thin shell over the services.

mod documents;
mod drafts;
mod glossary;
mod operating;
mod print;
mod serve;
mod upkeep;

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use rustyline::error::ReadlineError;
use tokio::runtime::Runtime;

use crate::config::{Config, Settings};
use crate::gateway::{Gateway, Live};
use crate::printable;
use crate::services::caller::Caller;
use crate::services::documents::reader;
use crate::services::exports::{Export, FileKind, Wanted};
use crate::services::outcome::Kind;
use crate::services::reply::Reply;
use crate::turn::Question;

/// The exit code of a reply that is a question back, a refusal or no answer. Errors exit with 1.
const NO_ANSWER: u8 = 3;

/// Ask your Odoo questions in plain English or Indonesian.
#[derive(Parser)]
#[command(
    version,
    after_help = "Settings come from GERBANG_* variables or a TOML file. You need at least GERBANG_ODOO_URL and \
GERBANG_ODOO_DB, and for `ask`, `chat` and `mcp` also GERBANG_LOGIN and GERBANG_SECRET (an Odoo password or API key)."
)]
struct Cli {
    /// The settings file [default: gerbang/gerbang.toml in your configuration folder]
    #[arg(long, global = true, env = "GERBANG_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the console and the HTTP API
    Serve {
        /// [default: 127.0.0.1:8080]
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
    },
    /// Ask one question
    Ask {
        #[arg(required = true)]
        question: Vec<String>,
        /// Print the whole reply as JSON
        #[arg(long)]
        json: bool,
        /// Go on with an earlier session
        #[arg(long, value_name = "ID")]
        session: Option<String>,
        /// Also write every row of the answer to a .csv or .xlsx file
        #[arg(long, value_name = "FILE")]
        export: Option<PathBuf>,
    },
    /// Hold a conversation
    Chat,
    /// Serve MCP on standard input and output
    Mcp,
    #[command(flatten)]
    Drafts(drafts::Command),
    /// Keep the company's documents
    #[command(subcommand)]
    Documents(documents::Command),
    /// The models that search documents by meaning
    #[command(subcommand)]
    Models(documents::Models),
    #[command(hide = true)]
    ReadDocument { name: String, embedder: Option<PathBuf> },
    #[command(flatten)]
    Upkeep(upkeep::Command),
    #[command(flatten)]
    Operating(operating::Command),
    #[command(flatten)]
    Glossary(glossary::Command),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    serve::start_log(matches!(cli.command, Command::Serve { .. }));
    run(cli).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("gerbang: {}", printable::lines(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    // These need no settings.
    match &cli.command {
        Command::Glossary(glossary::Command::Schema { kind }) => return glossary::print_schema(kind),
        Command::ReadDocument { name, embedder } => {
            return reader::run(name, embedder.as_deref()).map(|()| ExitCode::SUCCESS);
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "gerbang", &mut script);
            return Ok(std::io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)?);
        }
        _ => {}
    }
    let config = Settings::load(cli.config.as_deref())?.config()?;
    let (runtime, data_dir) = (Runtime::new()?, config.data_dir.clone());
    let code = run_with(&runtime, cli.command, config);
    let folded = runtime.block_on(crate::adapters::store::fold_in_log(&data_dir));
    // An export that outlasted a server's drain must not hold the process.
    runtime.shutdown_background();
    // Nothing is lost if this fails, so the command's own outcome stands.
    folded.unwrap_or_else(|error| tracing::warn!("{error:#}"));
    code
}

fn run_with(runtime: &Runtime, command: Command, mut config: Config) -> Result<ExitCode> {
    let mut out = std::io::stdout();
    match command {
        Command::Serve { listen } => {
            config.listen = listen.unwrap_or(config.listen);
            runtime.block_on(serve::run(config))?;
        }
        Command::Ask { question, json, session, export } => {
            let export = export.map(|path| file_kind(&path).map(|kind| (path, kind))).transpose()?;
            let (gateway, caller) = runtime.block_on(sign_in(config))?;
            let reply = runtime.block_on(gateway.chat.answer(
                &caller.again(),
                &Question { message: question.join(" "), session_id: session, ..Question::default() },
                None,
            ))?;
            let text = if json {
                print::json(&reply)?
            } else {
                print::reply(&gateway.knowledge, &reply) + &print::how_to_go_on(&reply)
            };
            writeln!(out, "{text}")?;
            runtime.block_on(mark_shown(&gateway, &reply))?;
            if let Some((path, kind)) = export.filter(|_| reply.kind == Kind::Answer) {
                let export = runtime.block_on(Arc::new(gateway).exports.export(
                    caller,
                    &reply.trace.id,
                    Wanted { table: 0, kind, measured: false },
                ))?;
                save(export, &path).with_context(|| format!("cannot export to {}", path.display()))?;
            }
            return Ok(exit_code(&reply));
        }
        Command::Chat => chat(runtime, config)?,
        Command::Mcp => runtime.block_on(async {
            let (gateway, caller) = sign_in(config).await?;
            crate::shells::mcp::over_stdio(Live::watching(gateway), caller).await
        })?,
        Command::Drafts(command) => return runtime.block_on(drafts::run(command, config)),
        Command::Operating(command) => return runtime.block_on(operating::run(command, config)),
        Command::Glossary(command) => return runtime.block_on(glossary::run(command, config)),
        Command::Upkeep(command) => runtime.block_on(upkeep::run(command, config))?,
        Command::Documents(command) => return runtime.block_on(documents::run(command, config)),
        Command::Models(documents::Models::Pull) => return runtime.block_on(documents::pull(config)),
        Command::Completions { .. } | Command::ReadDocument { .. } => {}
    }
    Ok(ExitCode::SUCCESS)
}

async fn mark_shown(gateway: &Gateway, reply: &Reply) -> Result<()> {
    if let Some(receipt) = reply.receipt() {
        gateway.chat.mark_sent(&receipt).await?;
    }
    Ok(())
}

fn file_kind(path: &Path) -> Result<FileKind> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    serde_json::from_value(extension.into()).ok().context("the name after --export must end in .csv or .xlsx")
}

/// The file appears only once it is whole, so a failure leaves an older one as it was.
fn save(mut export: Export, path: &Path) -> Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    while let Some(chunk) = export.chunks.blocking_recv() {
        file.write_all(&chunk?)?;
    }
    Ok(file.persist(path).map(drop)?)
}

fn exit_code(reply: &Reply) -> ExitCode {
    if matches!(reply.kind, Kind::Answer | Kind::Chat | Kind::Draft | Kind::AwaitingApproval | Kind::Done) {
        ExitCode::SUCCESS
    } else {
        NO_ANSWER.into()
    }
}

async fn sign_in(config: Config) -> Result<(Gateway, Caller)> {
    let login = config.login.clone().context("set GERBANG_LOGIN to your Odoo login")?;
    let secret = config.secret.clone().context("set GERBANG_SECRET to your Odoo password or API key")?;
    let gateway = Gateway::open(config).await?;
    let caller = gateway.keys.sign_in_locally(login, secret).await?;
    Ok((gateway, caller))
}

fn chat(runtime: &Runtime, config: Config) -> Result<()> {
    let (gateway, caller) = runtime.block_on(sign_in(config))?;
    runtime.block_on(gateway.users.find_usable_areas(&caller))?;
    let live = runtime.block_on(async { Live::watching(gateway) });
    let (mut editor, mut out, mut session_id) = (rustyline::DefaultEditor::new()?, std::io::stdout(), None);
    writeln!(out, "Ask in English or Indonesian. Type \"help\" for ideas, and \"exit\" or Ctrl-D to leave.")?;
    loop {
        let message = match editor.readline("> ") {
            Ok(line) if ["exit", "quit", "keluar"].contains(&line.trim()) => return Ok(()),
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => line,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        editor.add_history_entry(&message)?;
        let gateway = live.current();
        match runtime.block_on(gateway.chat.answer(
            &caller.again(),
            &Question { message, session_id: session_id.clone(), ..Question::default() },
            None,
        )) {
            Ok(reply) => {
                writeln!(out, "{}\n", print::reply(&gateway.knowledge, &reply))?;
                runtime.block_on(mark_shown(&gateway, &reply))?;
                session_id = Some(reply.session_id);
            }
            Err(error) => eprintln!("{}\n", printable::lines(&error.to_string())),
        }
    }
}
