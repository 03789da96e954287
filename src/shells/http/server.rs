//! Accepts connections, and closes those that hold a socket for nothing.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{AbortHandle, Id, JoinSet};

use super::connection::{Connection, InFlight, Watched};

/// How long a connection may take to send a request's headers, or lie idle between requests.
const HEADER_TIME: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 64 * 1024;
const MAX_SOCKETS: usize = 2048;
/// How long the requests in hand may take after the signal to stop.
const DRAIN: Duration = Duration::from_secs(25);
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(20);

/// Serves until `stop`, and then finishes the requests in hand.
pub(super) async fn run(router: Router, listener: TcpListener, stop: impl Future<Output = ()>) {
    let (mut open, most) = (Open::default(), max_sockets());
    let (stopping, mut stop) = (watch::Sender::new(false), std::pin::pin!(stop));
    loop {
        tokio::select! {
            biased;
            () = &mut stop => break,
            Some(ended) = open.tasks.join_next_with_id() => {
                open.connections.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) if open.connections.len() < most || open.close_the_idlest() => {
                    open.serve(stream, peer.ip(), router.clone(), stopping.subscribe());
                }
                Ok(_) => tracing::warn!("all {most} sockets carry requests, so a connection was turned away"),
                // Most often the process has no file descriptor left.
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    open.close_the_idlest();
                    tokio::time::sleep(PAUSE_AFTER_A_FAILURE).await;
                }
            },
        }
    }
    drop(listener);
    stopping.send_replace(true);
    // A write that is cut off here is settled like one whose process was killed.
    drop(tokio::time::timeout(DRAIN, async { while open.tasks.join_next().await.is_some() {} }).await);
}

#[derive(Default)]
struct Open {
    tasks: JoinSet<()>,
    connections: HashMap<Id, (Arc<Connection>, AbortHandle)>,
}

impl Open {
    fn serve(&mut self, stream: TcpStream, peer: IpAddr, router: Router, mut stopping: watch::Receiver<bool>) {
        tune(&stream);
        let (connection, router) = (Arc::new(Connection::from(peer)), TowerToHyperService::new(router));
        let (io, shared) = (TokioIo::new(Watched::new(stream, connection.clone())), connection.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            let in_flight = InFlight::on(shared.clone());
            request.extensions_mut().insert(in_flight.clone());
            let response = router.call(request);
            async move {
                // The request is in flight until its response's body is dropped.
                let hold = move |error| (&in_flight, error).1;
                response.await.map(|response| response.map(|body| body.map_err(hold)))
            }
        });
        let task = self.tasks.spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(MAX_HEADER_BYTES);
            let mut serving = std::pin::pin!(http.serve_connection(io, service));
            tokio::select! { _ = &mut serving => return, _ = stopping.changed() => {} }
            serving.as_mut().graceful_shutdown();
            drop(serving.await);
        });
        self.connections.insert(task.id(), (connection, task));
    }

    /// False if every connection carries a user's request.
    fn close_the_idlest(&mut self) -> bool {
        let idle = self.connections.iter().filter_map(|(id, (connection, _))| Some((connection.idle_since()?, *id)));
        let idlest = idle.min_by_key(|(since, _)| *since).and_then(|(_, id)| self.connections.remove(&id));
        idlest.map(|(_, task)| task.abort()).is_some()
    }
}

/// A connection works without either option.
fn tune(stream: &TcpStream) {
    drop(stream.set_nodelay(true));
    // Ends a connection whose peer has taken none of a response for a minute.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(stream, 60_000);
}

/// Half of the files that the process may open, after raising that limit as far as is allowed.
fn max_sockets() -> usize {
    cfg_select! {
        unix => {
            use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
            let (wanted, limit) = (2 * MAX_SOCKETS as u64, getrlimit(Resource::Nofile));
            let allowed = limit.maximum.unwrap_or(wanted).min(wanted);
            if limit.current.is_some_and(|current| current < allowed) {
                let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), ..limit });
            }
            getrlimit(Resource::Nofile).current.unwrap_or(wanted).min(wanted) as usize / 2
        }
        _ => MAX_SOCKETS,
    }
}
