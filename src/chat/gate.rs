//! Stage 1: who is calling, and whether they may. It calls no model.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use gerbang_core::language::Verdict;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use utoipa::ToSchema;

use super::Gateway;
use crate::error::Error;
use crate::odoo::Credential;
use crate::trace::{Progress, Recorder};

pub const MAX_MESSAGE_CHARS: usize = 8000;
const MAX_IDEMPOTENCY_KEY_BYTES: usize = 255;
/// What one user's requests may hold at once, in units of [`UNIT_BYTES`]. A request without a body counts as two.
const UNITS_PER_USER: usize = 512;
const UNIT_BYTES: u64 = 128 * 1024;

/// A signed-in user, for the length of one request.
#[derive(Clone)]
pub struct Caller {
    pub(crate) credential: Credential,
    pub(super) scopes: Vec<Scope>,
    pub(super) key_id: Option<String>,
    /// The named agent that the key is tied to.
    pub(super) agent: Option<String>,
    /// A hash of the person whom a chat front end has sent the key for.
    pub(super) forwarded: String,
    pub(super) may_have_memories: bool,
    pub(super) client: Client,
    /// The host that the request was sent to.
    pub(crate) host: Option<String>,
    pub(crate) share: Option<Share>,
    /// When the request arrived.
    pub(super) since: Instant,
    pub(super) follower: Option<UnboundedSender<Progress>>,
}

/// What stands between the gateway and the user.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Client {
    /// Nothing that passes replies on: the console, the command line or a program of the user's.
    Direct,
    /// A chat front end, which may show the conversation to any model.
    FrontEnd,
    /// An MCP client.
    Model,
}

/// A request's part of what its user may have under way. It is given back when the last copy is dropped.
pub(crate) type Share = Arc<OwnedSemaphorePermit>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Ask,
    Draft,
    Confirm,
}

impl Scope {
    pub const ALL: [Self; 3] = [Self::Ask, Self::Draft, Self::Confirm];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Draft => "draft",
            Self::Confirm => "confirm",
        }
    }

    pub(crate) fn needed_for(verdict: Verdict) -> Self {
        if verdict == Verdict::Yes { Self::Confirm } else { Self::Draft }
    }
}

impl Caller {
    pub(crate) fn may(&self, scope: Scope) -> bool {
        self.scopes.contains(&scope)
    }

    pub(super) fn require(&self, scope: Scope) -> Result<(), Error> {
        if self.may(scope) { Ok(()) } else { Err(Error::MissingScope(scope.name())) }
    }

    /// The same request, with its progress. Dropping the receiver says that the client has hung up.
    pub fn followed(self) -> (Self, UnboundedReceiver<Progress>) {
        let (follower, progress) = unbounded_channel();
        (Self { follower: Some(follower), ..self }, progress)
    }

    /// With every scope and no key: at the command line, or for the requester of a confirmed draft.
    pub(super) fn acting_for(credential: Credential) -> Self {
        Self {
            credential,
            scopes: Scope::ALL.to_vec(),
            key_id: None,
            agent: None,
            forwarded: String::new(),
            may_have_memories: true,
            client: Client::Direct,
            host: None,
            share: None,
            since: Instant::now(),
            follower: None,
        }
    }

    pub fn key_id(&self) -> Option<&String> {
        self.key_id.as_ref()
    }

    /// The same user, making a new request.
    pub fn again(&self) -> Self {
        Self { since: Instant::now(), may_have_memories: true, ..self.clone() }
    }
}

impl Gateway {
    /// Refuses a caller whom Odoo no longer lets in. What Odoo said within the last minute stands.
    pub async fn check_login(&self, caller: &Caller) -> Result<(), Error> {
        self.context(caller, &Recorder::new(caller.since)).await.map(drop)
    }

    /// The owner of a gateway key, who is sending a body of that size. It does not ask Odoo.
    ///
    /// The key is read anew each time, so a revoked one stops at once on every replica.
    pub async fn admit(&self, key: &str, body_bytes: u64) -> Result<Caller, Error> {
        let since = Instant::now();
        let stored = self.store.find_key(key).await?.ok_or(Error::BadKey)?;
        if stored.forwarded == crate::store::SHARED {
            return Err(Error::SharedKey);
        }
        // A key whose agent is gone must not come to reach more than it did.
        let profile =
            stored.agent.as_ref().map(|name| self.config.agents.get(name).ok_or(Error::BadKey)).transpose()?;
        let held = |scope: &Scope| {
            stored.scopes.iter().any(|name| name == scope.name())
                && (*scope == Scope::Ask || profile.is_none_or(|profile| profile.writes))
        };
        let (scopes, agent, forwarded) =
            (Scope::ALL.into_iter().filter(held).collect(), stored.agent, stored.forwarded);
        Ok(Caller {
            scopes,
            key_id: Some(stored.id),
            agent,
            forwarded,
            may_have_memories: stored.has_memories,
            share: Some(self.limiter.share(stored.credential.user_id, body_bytes)?),
            since,
            ..Caller::acting_for(stored.credential)
        })
    }
}

/// What each user may ask of this process.
pub(super) struct Limiter {
    messages: Option<DefaultKeyedRateLimiter<i64>>,
    under_way: Mutex<HashMap<i64, Arc<Semaphore>>>,
}

impl Limiter {
    pub fn new(per_minute: u32) -> Self {
        let messages = NonZeroU32::new(per_minute).map(|limit| RateLimiter::keyed(Quota::per_minute(limit)));
        Self { messages, under_way: Mutex::default() }
    }

    fn share(&self, user_id: i64, body_bytes: u64) -> Result<Share, Error> {
        let mut users = self.under_way.lock().unwrap_or_else(PoisonError::into_inner);
        let own = users.entry(user_id).or_insert_with(|| Semaphore::new(UNITS_PER_USER).into()).clone();
        // A body that is too large gets its own error later.
        let units = 2 + (body_bytes / UNIT_BYTES).min(UNITS_PER_USER as u64 / 2) as u32;
        own.try_acquire_many_owned(units).map(Arc::new).map_err(|_| Error::TooManyAtOnce)
    }

    /// Counts a message against the user's limit for the minute.
    pub fn check(&self, user_id: i64) -> Result<(), Error> {
        let Some(limiter) = &self.messages else { return Ok(()) };
        limiter
            .check_key(&user_id)
            .map_err(|wait| Error::RateLimited(wait.wait_time_from(limiter.clock().now()).as_secs() + 1))
    }
}

pub(crate) fn check_message(message: &str) -> Result<(), Error> {
    if message.chars().count() > MAX_MESSAGE_CHARS {
        Err(Error::TooLarge(format!("The message is longer than {MAX_MESSAGE_CHARS} characters. Shorten it.")))
    } else if message.trim().is_empty() {
        Err(Error::BadRequest("The message is blank. Ask something, such as \"sales last month\".".to_owned()))
    } else if message.contains('\0') {
        Err(Error::BadRequest("The message holds a NUL character. Send plain text.".to_owned()))
    } else {
        Ok(())
    }
}

pub(super) fn check_idempotency_key(key: &str) -> Result<(), Error> {
    if (1..=MAX_IDEMPOTENCY_KEY_BYTES).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(());
    }
    Err(Error::BadRequest(format!(
        "Idempotency-Key must be 1 to {MAX_IDEMPOTENCY_KEY_BYTES} visible ASCII characters."
    )))
}
