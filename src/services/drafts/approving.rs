//! A second person's decision on a draft.

use serde_json::{Value as Json, json};

use super::Drafts;
use crate::adapters::store::DraftState;
use crate::error::Error;
use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;
use crate::services::writes::{Actor, StoredDraft, may_approve};

impl Drafts {
    /// Approves someone else's draft, which is then written with its requester's rights.
    pub(crate) async fn approve(&self, cx: &RequestContext<'_>, mut stored: StoredDraft) -> Result<Outcome, Error> {
        check_approver(cx, &stored).await?;
        let id = stored.row.id.clone();
        if stored.is_open() {
            let drive = async |theirs: &RequestContext| self.writes.drive(theirs, &id, Some(&cx.asker.user)).await;
            match self.as_requester(&stored, drive).await {
                Err(error) if error.is_lost_login() => return self.hand_back(cx, &id).await,
                other => stored = other?,
            }
        }
        Ok(match stored.row.state {
            DraftState::AwaitingApproval => Outcome::new(Kind::AwaitingApproval, cx.pack.word("record_busy")),
            DraftState::Pending => Outcome::new(Kind::Refused, cx.pack.word("requester_signed_out")),
            _ => self.writes.renderer(cx.pack).state(&stored),
        })
    }

    /// Odoo no longer takes the login that the draft was confirmed with, so its requester must confirm it anew.
    async fn hand_back(&self, cx: &RequestContext<'_>, draft_id: &str) -> Result<Outcome, Error> {
        let mut stored = StoredDraft::load(&self.store, draft_id).await?;
        if stored.row.state == DraftState::AwaitingApproval
            && stored.put(&self.store, DraftState::Pending, "handed_back", Actor::Gateway, Json::Null).await?
        {
            return Ok(Outcome::new(Kind::Refused, cx.pack.word("requester_signed_out")));
        }
        // An earlier approval may have sent it.
        Ok(self.writes.renderer(cx.pack).state(&StoredDraft::load(&self.store, draft_id).await?))
    }

    pub(crate) async fn reject(
        &self,
        cx: &RequestContext<'_>,
        mut stored: StoredDraft,
        reason: &str,
    ) -> Result<Outcome, Error> {
        check_approver(cx, &stored).await?;
        let me = &cx.asker.user;
        if stored.row.state == DraftState::AwaitingApproval {
            stored.row.approver_id = me.id;
            stored.draft.progress.approver = Some(me.name.clone());
            stored.draft.progress.reason = Some(reason.to_owned());
            stored
                .put(&self.store, DraftState::Rejected, "rejected", Actor::User(me), json!({"reason": reason}))
                .await?;
        }
        Ok(self.writes.renderer(cx.pack).state(&StoredDraft::load(&self.store, &stored.row.id).await?))
    }
}

/// To anyone who may not decide on it, a draft does not exist.
async fn check_approver(cx: &RequestContext<'_>, stored: &StoredDraft) -> Result<(), Error> {
    if stored.is_reached_by(cx) && may_approve(cx, stored).await? { Ok(()) } else { Err(Error::NotFound("draft")) }
}
