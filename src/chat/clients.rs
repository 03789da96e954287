//! The facade for programs that stand between a person and the gateway: MCP clients and chat front ends.

use sha2::{Digest, Sha256};

use super::gate::Client;
use super::turn::Turn;
use super::{Caller, Desk, Gateway, Kind, Reply, Scope, check_message};
use crate::error::Error;
use crate::store::{self, SHARED};
use crate::trace::Route;

impl Caller {
    /// A model may ask and draft in the user's name, and never confirm.
    pub fn as_a_model(mut self) -> Self {
        self.scopes.retain(|scope| *scope != Scope::Confirm);
        Self { client: Client::Model, ..self }
    }

    pub fn through_a_front_end(self) -> Self {
        Self { client: Client::FrontEnd, ..self }
    }
}

impl Gateway {
    /// Runs one of the loop's tools with these arguments in JSON, as the first message of a new session.
    pub async fn call_tool(&self, caller: &Caller, tool: &str, arguments: &str) -> Result<Reply, Error> {
        caller.require(Scope::Ask)?;
        check_message(arguments)?;
        let (id, tools) = (store::new_id(), self.tools()?);
        let (question, call) =
            (format!("{tool} {arguments}"), async |desk: &Desk| Box::pin(tools.call_once(desk, tool, arguments)).await);
        Turn::within(self, caller, &id, None, |turn| turn.act(&question, Route::Tool, call)).await
    }

    /// Where people reach the console, for links in a reply to this caller.
    pub fn console_url(&self, caller: &Caller) -> String {
        self.config.public_url(caller.host.as_deref())
    }

    /// Where in the console the user reads a reply, or confirms its draft, with the key of the sentence that says so.
    pub fn place_of(&self, caller: &Caller, reply: &Reply) -> (&'static str, String) {
        let site = self.console_url(caller);
        match reply.pending_action.as_ref().filter(|_| reply.kind == Kind::Draft) {
            Some(draft) => ("confirm_at", format!("{site}/drafts/{}", draft.id)),
            None => ("read_at", format!("{site}/c/{}", reply.session_id)),
        }
    }

    /// Refuses a key from the moment that it comes for a second person.
    pub async fn check_forwarded(&self, caller: &Caller, person: &str) -> Result<(), Error> {
        let person = hex::encode(Sha256::digest(person));
        match &caller.key_id {
            Some(id) if caller.forwarded != person && self.store.note_forwarded(id, &person).await? == SHARED => {
                Err(Error::SharedKey)
            }
            _ => Ok(()),
        }
    }

    /// The session of one of the caller's own replies, if it is still kept.
    pub async fn session_of(&self, caller: &Caller, reply_id: &str) -> Result<Option<String>, Error> {
        self.store.session_of(caller.credential.user_id, reply_id).await
    }
}
