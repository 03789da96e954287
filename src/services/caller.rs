//! Who is calling, and what their key lets them do.

use std::time::Instant;

use gerbang_core::language::Verdict;
use serde::Deserialize;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use utoipa::ToSchema;

use crate::adapters::odoo::Credential;
use crate::error::Error;
use crate::services::limiter::Share;
use crate::trace::Progress;

pub const MAX_MESSAGE_CHARS: usize = 8000;

/// A signed-in user, for the length of one request.
#[derive(Clone)]
pub struct Caller {
    pub(crate) credential: Credential,
    pub(crate) scopes: Vec<Scope>,
    pub(crate) key_id: Option<String>,
    /// The named agent that the key is tied to.
    pub(crate) agent: Option<String>,
    /// A hash of the person whom a chat front end has sent the key for.
    pub(crate) forwarded: String,
    pub(crate) may_have_memories: bool,
    pub(crate) client: Client,
    /// The host that the request was sent to.
    pub(crate) host: Option<String>,
    pub(crate) share: Option<Share>,
    /// When the request arrived.
    pub(crate) since: Instant,
    pub(crate) follower: Option<UnboundedSender<Progress>>,
}

/// What stands between the gateway and the user.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Client {
    /// Nothing that passes replies on: the console, the command line or a program of the user's.
    Direct,
    /// A chat front end, which may show the conversation to any model.
    FrontEnd,
    /// An MCP client.
    Model,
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

    pub(crate) fn name(self) -> &'static str {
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

    pub(crate) fn require(&self, scope: Scope) -> Result<(), Error> {
        if self.may(scope) { Ok(()) } else { Err(Error::MissingScope(scope.name())) }
    }

    /// The same request, with its progress. Dropping the receiver says that the client has hung up.
    pub fn followed(self) -> (Self, UnboundedReceiver<Progress>) {
        let (follower, progress) = unbounded_channel();
        (Self { follower: Some(follower), ..self }, progress)
    }

    /// With every scope and no key: at the command line, or for the requester of a confirmed draft.
    pub(crate) fn acting_for(credential: Credential) -> Self {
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

    /// A model may ask and draft in the user's name, and never confirm.
    pub fn as_a_model(mut self) -> Self {
        self.scopes.retain(|scope| *scope != Scope::Confirm);
        Self { client: Client::Model, ..self }
    }

    pub fn through_a_front_end(self) -> Self {
        Self { client: Client::FrontEnd, ..self }
    }

    pub fn key_id(&self) -> Option<&String> {
        self.key_id.as_ref()
    }

    /// The same user, making a new request.
    pub fn again(&self) -> Self {
        Self { since: Instant::now(), may_have_memories: true, ..self.clone() }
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
