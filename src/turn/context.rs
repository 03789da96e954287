//! Stage 2: who the asker is in Odoo.

use std::sync::Arc;

use gerbang_core::language::Message;

use super::Turn;
use super::pending::by_id;
use crate::error::Error;
use crate::services::users::{RequestContext, UserContext};
use crate::trace::Stage;

impl Turn<'_> {
    /// Fails only if Odoo no longer lets the user in, since some messages can be answered while it is down.
    ///
    /// Small talk from someone who has not been seen yet is not worth a call to Odoo.
    pub(super) async fn context(&mut self, message: &Message<'_>, text: &str, may_skip: bool) -> Result<(), Error> {
        if may_skip && !self.dialogue.has_more_to_tell() && by_id(self.chat, text, message.language()).is_none() {
            return Ok(());
        }
        match self.user().await {
            Err(error) if error.is_lost_login() => Err(error),
            _ => Ok(()),
        }
    }

    /// The user as Odoo knows them. It asks at most once.
    pub(super) async fn user(&mut self) -> Result<Arc<UserContext>, Error> {
        if let Some(user) = &self.user {
            return user.clone();
        }
        let user = Box::pin(self.check_rights()).await;
        self.user.insert(user).clone()
    }

    /// The user, if Odoo has vouched for them.
    pub(super) fn known_user(&self) -> Option<&UserContext> {
        self.user.as_ref()?.as_deref().ok()
    }

    /// If the user has lost a right, the dialogue forgets what it knew.
    async fn check_rights(&mut self) -> Result<Arc<UserContext>, Error> {
        let user = self.chat.users.context(self.caller, &self.recorder).await?;
        let loss = user.rights.lost_since(&self.dialogue.rights, &self.chat.store).await?;
        if loss.is_some_and(|loss| !loss.is_empty()) {
            self.dialogue = std::mem::take(&mut self.dialogue).after_lost_rights();
        }
        self.dialogue.rights.clone_from(&user.rights.digest);
        let zone = user.asker.zone.iana_name().unwrap_or("UTC");
        self.recorder.stage(Stage::Context, format!("{}, {zone}", user.asker.company.name));
        Ok(user)
    }

    pub(super) fn request<'r>(&'r self, user: &'r UserContext, language: &str) -> RequestContext<'r> {
        let cx = self.chat.users.request(self.caller, user, &self.recorder, &self.dialogue, language);
        RequestContext { session_id: &self.session_id, ..cx }
    }
}
