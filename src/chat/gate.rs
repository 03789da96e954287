//! Stage 1: who is calling, and whether they may. It touches neither Odoo nor a model.

use std::num::NonZeroU32;
use std::time::Instant;

use gerbang_core::language::Verdict;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use utoipa::ToSchema;

use super::Gateway;
use crate::error::Error;
use crate::odoo::Credential;
use crate::trace::Progress;

pub const MAX_MESSAGE_CHARS: usize = 8000;
const MAX_IDEMPOTENCY_KEY_BYTES: usize = 255;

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
    /// An MCP client, and not the user in person.
    pub(super) is_a_model: bool,
    /// When the request arrived.
    pub(super) since: Instant,
    pub(super) follower: Option<UnboundedSender<Progress>>,
}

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
            is_a_model: false,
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
    /// The owner of a gateway key. It is read anew each time, so a revoked key stops at once on every replica.
    pub async fn admit(&self, key: &str) -> Result<Caller, Error> {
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
            credential: stored.credential,
            scopes,
            key_id: Some(stored.id),
            agent,
            forwarded,
            may_have_memories: stored.has_memories,
            is_a_model: false,
            since,
            follower: None,
        })
    }
}

/// Messages a minute for each user, in this process.
pub(super) struct Limiter(Option<DefaultKeyedRateLimiter<i64>>);

impl Limiter {
    pub fn new(per_minute: u32) -> Self {
        Self(NonZeroU32::new(per_minute).map(|limit| RateLimiter::keyed(Quota::per_minute(limit))))
    }

    pub fn check(&self, user_id: i64) -> Result<(), Error> {
        let Some(limiter) = &self.0 else { return Ok(()) };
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
