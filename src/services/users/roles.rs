//! Who the caller is in Odoo, and the guards of what only an administrator may do.

use gerbang_core::query::{Asker, Record};

use super::Users;
use crate::adapters::odoo::ADMINISTRATORS;
use crate::error::Error;
use crate::services::caller::{Caller, Scope};
use crate::trace::Recorder;

pub struct Profile {
    /// Their id in Odoo.
    pub id: i64,
    pub name: String,
    pub company: String,
    /// Their language in Odoo, as packs name it.
    pub language: String,
    pub zone: jiff::tz::TimeZone,
    pub is_administrator: bool,
    pub answers_handoffs: bool,
}

/// A key that is tied to an agent has no role beyond asking it.
fn is_in(caller: &Caller, asker: &Asker, group: &str) -> bool {
    caller.agent.is_none() && asker.groups.contains(group)
}

impl Users {
    pub async fn profile(&self, caller: &Caller) -> Result<Profile, Error> {
        let context = self.context(caller, &Recorder::new(caller.since)).await?;
        let asker = &context.asker;
        Ok(Profile {
            id: asker.user.id,
            name: asker.user.name.clone(),
            company: asker.company.name.clone(),
            language: context.language().to_owned(),
            zone: asker.zone.clone(),
            is_administrator: is_in(caller, asker, ADMINISTRATORS),
            answers_handoffs: self
                .config
                .handoff
                .group
                .as_deref()
                .into_iter()
                .chain([ADMINISTRATORS])
                .any(|group| is_in(caller, asker, group)),
        })
    }

    pub(crate) async fn require_administrator(&self, caller: &Caller) -> Result<Record, Error> {
        self.as_user(caller, async |cx| {
            is_in(caller, cx.asker, ADMINISTRATORS).then(|| cx.asker.user.clone()).ok_or(Error::NotAdministrator)
        })
        .await
    }

    /// For what affects other people, where a key that may only ask is not enough.
    pub(crate) async fn require_acting_administrator(&self, caller: &Caller) -> Result<Record, Error> {
        let user = self.require_administrator(caller).await?;
        caller.require(Scope::Confirm).map(|()| user)
    }
}
