//! The command line: a thin shell over the facade.

mod drafts;
mod glossary;
mod operating;
mod print;

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use rustyline::error::ReadlineError;
use tokio::runtime::Runtime;
use tracing_subscriber::EnvFilter;

use crate::chat::{Caller, Gateway, Kind, Question, Reply};
use crate::config::{Config, Settings};
use crate::export::{Export, FileKind};
use crate::site::Live;

/// The exit code of a reply that is a question back, a refusal or no answer. Errors exit with 1.
const NO_ANSWER: u8 = 3;

/// Ask your Odoo questions in plain English or Indonesian.
#[derive(Parser)]
#[command(
    version,
    after_help = "Settings come from GERBANG_* variables or a TOML file. You need at least GERBANG_ODOO_URL and \
GERBANG_ODOO_DB, and for `ask` and `chat` also GERBANG_LOGIN and GERBANG_SECRET (an Odoo password or API key)."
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
    #[command(flatten)]
    Drafts(drafts::Command),
    /// Revoke every gateway key of an Odoo login
    Revoke { login: String },
    #[command(flatten)]
    Operating(operating::Command),
    #[command(flatten)]
    Glossary(glossary::Command),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter =
        EnvFilter::try_from_env("GERBANG_LOG").unwrap_or_else(|_| EnvFilter::new("warn,gerbang=info,sqlx=error"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    run(cli).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("gerbang: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    if let Command::Glossary(glossary::Command::Schema { kind }) = &cli.command {
        return glossary::print_schema(kind);
    }
    let mut config = Settings::load(cli.config.as_deref())?.config()?;
    let runtime = Runtime::new()?;
    let mut out = std::io::stdout();
    match cli.command {
        Command::Serve { listen } => {
            config.listen = listen.unwrap_or(config.listen);
            runtime.block_on(serve(config))?;
        }
        Command::Ask { question, json, session, export } => {
            let export = export.map(|path| file_kind(&path).map(|kind| (path, kind))).transpose()?;
            let (gateway, caller) = runtime.block_on(sign_in(config))?;
            let reply = runtime.block_on(gateway.chat(
                &caller.again(),
                &Question { message: question.join(" "), session_id: session },
                None,
            ))?;
            let text = if json {
                serde_json::to_string_pretty(&reply)?
            } else {
                print::reply(gateway.knowledge(), &reply) + &print::how_to_go_on(&reply)
            };
            writeln!(out, "{text}")?;
            if let Some((path, kind)) = export.filter(|_| reply.kind == Kind::Answer) {
                let export = runtime.block_on(Arc::new(gateway).export(caller, &reply.trace.id, 0, kind))?;
                save(export, &path).with_context(|| format!("cannot export to {}", path.display()))?;
            }
            return Ok(exit_code(&reply));
        }
        Command::Chat => chat(&runtime, config)?,
        Command::Drafts(command) => return runtime.block_on(drafts::run(command, config)),
        Command::Operating(command) => return runtime.block_on(operating::run(command, config)),
        Command::Glossary(command) => return runtime.block_on(glossary::run(command, config)),
        Command::Revoke { login } => {
            let gateway = runtime.block_on(Gateway::open(config))?;
            writeln!(out, "Keys revoked: {}", runtime.block_on(gateway.revoke_login(&login))?)?;
        }
    }
    Ok(ExitCode::SUCCESS)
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
    let caller = gateway.sign_in_locally(login, secret).await?;
    Ok((gateway, caller))
}

async fn serve(config: Config) -> Result<()> {
    let address = config.listen;
    let gateway = Live::watching(Gateway::open(config).await?);
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}; choose another with --listen"))?;
    tracing::info!("listening on http://{}", listener.local_addr()?);
    let probing = gateway.current();
    tokio::spawn(async move { probing.probe_odoo().await.inspect_err(|error| tracing::warn!("{error}")) });
    Ok(crate::http::serve(gateway, listener, stop_signal()?).await?)
}

fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    Ok(async move {
        #[cfg(unix)]
        tokio::select! { _ = tokio::signal::ctrl_c() => {}, _ = terminate.recv() => {} }
        #[cfg(not(unix))]
        drop(tokio::signal::ctrl_c().await);
    })
}

fn chat(runtime: &Runtime, config: Config) -> Result<()> {
    let (gateway, caller) = runtime.block_on(sign_in(config))?;
    runtime.block_on(gateway.find_usable_areas(&caller))?;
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
        match runtime.block_on(gateway.chat(
            &caller.again(),
            &Question { message, session_id: session_id.clone() },
            None,
        )) {
            Ok(reply) => {
                writeln!(out, "{}\n", print::reply(gateway.knowledge(), &reply))?;
                session_id = Some(reply.session_id);
            }
            Err(error) => eprintln!("{error}\n"),
        }
    }
}
