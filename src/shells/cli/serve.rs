//! `gerbang serve`, and the log.

use std::io::IsTerminal;

use anyhow::{Context, Result};
use tracing_subscriber::EnvFilter;

use crate::config::Config;
use crate::gateway::{Gateway, Live};

/// A server logs each message, and as JSON unless a person is watching.
pub(super) fn start_log(serving: bool) {
    let usual =
        if serving { "warn,gerbang=info,sqlx=error" } else { "warn,gerbang=info,gerbang::turn=error,sqlx=error" };
    let filter = EnvFilter::try_from_env("GERBANG_LOG").unwrap_or_else(|_| EnvFilter::new(usual));
    let (log, watched) = (tracing_subscriber::fmt().with_env_filter(filter), std::io::stderr().is_terminal());
    if std::env::var("GERBANG_LOG_FORMAT").map_or(serving && !watched, |format| format == "json") {
        log.with_writer(std::io::stderr).json().flatten_event(true).with_span_list(false).init();
    } else {
        log.with_writer(std::io::stderr).with_ansi(watched).init();
    }
}

pub(super) async fn run(config: Config) -> Result<()> {
    let (address, stop) = (config.listen, stop_signal()?);
    let gateway = Live::watching(Gateway::open(config).await?);
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}; choose another with --listen"))?;
    tracing::info!("listening on http://{}", listener.local_addr()?);
    let probing = gateway.current();
    tokio::spawn(async move { probing.operations.probe_odoo().await.inspect_err(|error| tracing::warn!("{error}")) });
    crate::shells::http::serve(gateway, listener, stop).await;
    Ok(())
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
