//! What a handler knows of the connection under its request, and what it can tell the server about it.

use std::io::{self, IoSlice};
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::error::Error;
use crate::gateway::Gateway;
use crate::services::limiter::Share;
use crate::services::reply::{Receipt, Reply};

pub(super) struct Connection {
    peer: IpAddr,
    state: Mutex<State>,
}

struct State {
    /// When its last request began or ended.
    active_at: Instant,
    /// Present while it carries the request of a user.
    share: Option<Share>,
    /// A reply that is written and not yet flushed.
    unsent: Option<(Arc<Gateway>, Receipt)>,
}

impl Connection {
    pub fn from(peer: IpAddr) -> Self {
        Self { peer, state: Mutex::new(State { active_at: Instant::now(), share: None, unsent: None }) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` while it carries the request of a user. Anyone else's may be closed to make room.
    pub fn idle_since(&self) -> Option<Instant> {
        let state = self.state();
        state.share.is_none().then_some(state.active_at)
    }
}

/// One request, from its headers to the end of its response.
#[derive(Clone)]
pub(crate) struct InFlight(Arc<Request>);

struct Request(Arc<Connection>);

impl Drop for Request {
    fn drop(&mut self) {
        let mut state = self.0.state();
        (state.share, state.active_at) = (None, Instant::now());
    }
}

impl InFlight {
    pub(super) fn on(connection: Arc<Connection>) -> Self {
        connection.state().active_at = Instant::now();
        Self(Arc::new(Request(connection)))
    }

    fn connection(&self) -> &Connection {
        &self.0.0
    }

    pub fn peer(&self) -> IpAddr {
        self.connection().peer
    }

    /// Keeps the connection open, and counts it against the user's share, until the response has gone out.
    pub fn is_for(&self, share: Option<Share>) {
        self.connection().state().share = share;
    }

    /// Call it as the last part of `reply` is handed over. The gateway is told once that has been written out.
    pub fn carries(&self, gateway: &Arc<Gateway>, reply: &Reply) {
        self.connection().state().unsent = reply.receipt().map(|receipt| (gateway.clone(), receipt));
    }
}

impl<S: Send + Sync> FromRequestParts<S> for InFlight {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        parts.extensions.get().cloned().ok_or_else(|| Error::internal("a request came past the server"))
    }
}

/// A socket that tells the gateway when a reply has gone out.
pub(super) struct Watched {
    stream: TcpStream,
    connection: Arc<Connection>,
}

impl Watched {
    pub fn new(stream: TcpStream, connection: Arc<Connection>) -> Self {
        Self { stream, connection }
    }
}

impl AsyncRead for Watched {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Watched {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write_vectored(context, parts)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    /// hyper flushes only once all that it has buffered is written.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_flush(context))?;
        if let Some((gateway, receipt)) = self.connection.state().unsent.take() {
            tokio::spawn(async move { gateway.chat.mark_sent(&receipt).await });
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
