//! Stage 6 for a write: a new request, the answer to a question about one, or a change to the draft just shown.

use gerbang_core::language::{Command, Message, WriteRequest};
use gerbang_core::query::Problem;
use serde_json::Value as Json;

use super::session::Waiting;
use super::wording::quoted;
use super::{Desk, Kind, Said};
use crate::agent::Task;
use crate::error::Error;
use crate::store::DraftState;
use crate::trace::Route;
use crate::writes::{Actor, Case};

impl Desk<'_> {
    /// `None` if the message is not read as a write without a model.
    pub(super) async fn command(
        &self,
        message: &Message<'_>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<Option<(Route, Said)>, Error> {
        if !self.gateway.config.planner {
            return Ok(None);
        }
        let mut shown = match waited {
            Some(Waiting::Draft(id)) => Some(Case::load_own(&self.gateway.store, id, self.asker.user.id).await?),
            _ => None,
        };
        // A draft that has been confirmed is past amending.
        shown = shown.filter(|case| matches!(case.row.state, DraftState::Pending | DraftState::Expired));
        let earlier = match waited {
            Some(Waiting::Detail { request, asked, .. }) => Some((&**request, asked.as_deref())),
            _ => shown.as_ref().map(|case| (&case.draft.request, None)),
        };
        let (command, amends) = match self.read_command(message, earlier).await {
            Ok(Some(read)) => read,
            Ok(None) => return Ok(None),
            Err(problem) => return Ok(Some((Route::Planner, self.explained(Err(problem))?))),
        };
        let (action, words) = match command {
            Command::Read(request) => {
                if let Some(mut old) = shown.filter(|_| amends) {
                    let (store, me) = (&self.gateway.store, Actor::User(&self.asker.user));
                    // It was confirmed by its id meanwhile, and a second draft would double it.
                    if !old.put(store, DraftState::Replaced, "amended", me, Json::Null).await? {
                        return Ok(Some((
                            Route::Pending,
                            self.teller().outcome(Case::load(store, &old.row.id).await?).await?,
                        )));
                    }
                }
                return Ok(Some((Route::Planner, self.explained(self.draft(request, text).await?)?)));
            }
            Command::Unread { action, words } => (action, words),
        };
        if self.agent().is_some() {
            return self.other_write(text).await.map(Some);
        }
        let example =
            self.gateway.knowledge.actions.get(&action).map_or("", |action| action.example.get(&self.pack.language));
        let key = if words.is_empty() { "write_unclear" } else { "write_unread" };
        let answer = self.pack.say(key, &[("unknown", &quoted(&words)), ("example", example)]);
        Ok(Some((Route::Planner, Said::new(Kind::Unanswered, answer))))
    }

    /// With whether it amends the earlier request. What can be read as an amendment is one.
    async fn read_command(
        &self,
        message: &Message<'_>,
        earlier: Option<(&WriteRequest, Option<&str>)>,
    ) -> Result<Option<(Command, bool)>, Problem> {
        let amended = match earlier {
            Some((request, asked)) => message.amendment(self.finder(), request, asked).await?,
            None => None,
        };
        // Any text can be the name that was asked for, so there a new request comes first.
        if earlier.is_some_and(|(_, asked)| asked.is_none())
            && let Some(request) = amended
        {
            return Ok(Some((Command::Read(request), true)));
        }
        Ok(match (message.command(self.finder(), self.state.referent.as_ref()).await?, amended) {
            (Some(read @ Command::Read(_)), _) => Some((read, false)),
            (_, Some(request)) => Some((Command::Read(request), true)),
            (unread, None) => unread.map(|unread| (unread, false)),
        })
    }

    /// Ends the draft that a model has made a new one in place of.
    pub(super) async fn supersede(&self, id: &str, said: &Said) -> Result<(), Error> {
        let mut old = Case::load_own(&self.gateway.store, id, self.asker.user.id).await?;
        if old.row.state == DraftState::Pending
            && said.request.as_ref().is_some_and(|new| new.action == old.draft.request.action)
        {
            old.put(&self.gateway.store, DraftState::Replaced, "amended", Actor::User(&self.asker.user), Json::Null)
                .await?;
        }
        Ok(())
    }

    /// An order that no action card reads.
    pub(super) async fn other_write(&self, text: &str) -> Result<(Route, Said), Error> {
        if let Some(agent) = self.agent() {
            return Ok((Route::Agent, agent.answer(self, Task { text, is_a_write: true, ..Task::default() }).await?));
        }
        let offered = self
            .gateway
            .knowledge
            .actions
            .values()
            .filter(|action| self.runner().admit(action.origin.area.as_deref()).is_ok());
        let labels: Vec<_> = offered.map(|action| action.label.get(&self.pack.language)).collect();
        Ok((
            Route::Planner,
            Said::new(Kind::Unanswered, self.pack.say("write_not_offered", &[("actions", &labels.join(", "))])),
        ))
    }
}
