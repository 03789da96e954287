//! The facade for programs that stand between a person and the gateway: MCP clients and chat front ends.

use sha2::{Digest, Sha256};

use super::turn::Turn;
use super::{Caller, Gateway, Reply, Scope, check_message};
use crate::error::Error;
use crate::store::{self, SHARED};
use crate::trace::Route;

impl Caller {
    /// A model may ask and draft in the user's name, and never confirm.
    pub fn as_a_model(mut self) -> Self {
        self.scopes.retain(|scope| *scope != Scope::Confirm);
        Self { is_a_model: true, ..self }
    }
}

impl Gateway {
    /// Runs one of the loop's tools with these arguments in JSON, as the first message of a new session.
    pub async fn call_tool(&self, caller: &Caller, tool: &str, arguments: &str) -> Result<Reply, Error> {
        caller.require(Scope::Ask)?;
        check_message(arguments)?;
        let (id, tools) = (store::new_id(), self.tools()?);
        let turn = Turn::gate(self, caller, &id, None).await?;
        turn.act(&format!("{tool} {arguments}"), Route::Tool, async |desk| tools.call_once(desk, tool, arguments).await)
            .await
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
