//! What happens to a confirmed draft while its requester is away: it is sent, settled, expired or withdrawn.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use serde_json::Value as Json;

use super::Drafts;
use crate::adapters::store::{self, DraftFilter, DraftState};
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::users::RequestContext;
use crate::services::writes::{Actor, StoredDraft};

const TAKEN_AT_ONCE: i64 = 50;
const SETTLED_AT_ONCE: usize = 4;
/// How soon a draft is looked at again when Odoo cannot be reached at all.
const RETRY: Duration = Duration::from_secs(5);

impl Drafts {
    /// Does `work` with the credential that the draft was confirmed with.
    pub(super) async fn as_requester<T>(
        &self,
        stored: &StoredDraft,
        work: impl AsyncFnOnce(&RequestContext) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let caller = Caller::acting_for(self.store.unseal(&stored.row)?);
        self.users.as_user_in(&caller, Some(&stored.draft.language), work).await
    }

    /// The draft, settled first if that is due, so that it needs no running server.
    pub(crate) async fn current(&self, id: &str) -> Result<StoredDraft, Error> {
        let stored = StoredDraft::load(&self.store, id).await?;
        if !stored.is_due() {
            return Ok(stored);
        }
        self.settle(stored).await?;
        StoredDraft::load(&self.store, id).await
    }

    /// Looks at each draft that is due: one whose outcome is open, whose sender died, or that no approver came for.
    pub async fn settle_due(&self) -> Result<(), Error> {
        let due = self.store.due_drafts(TAKEN_AT_ONCE).await?;
        let settling: Vec<_> = due.iter().map(|id| self.current(id)).collect();
        stream::iter(settling)
            .buffer_unordered(SETTLED_AT_ONCE)
            .fold(Ok(()), async |all, one| all.and(one.map(drop)))
            .await
    }

    async fn settle(&self, mut stored: StoredDraft) -> Result<(), Error> {
        let store = &self.store;
        if stored.row.state == DraftState::AwaitingApproval {
            return stored.put(store, DraftState::Expired, "expired", Actor::Gateway, Json::Null).await.map(drop);
        }
        if !store.look_later(&stored.row.id, RETRY, Some(stored.row.look_at)).await? {
            return Ok(());
        }
        if stored.is_claimed_and_unsent() {
            return stored.put_back(store).await;
        }
        let given_up = store::now() - stored.row.changed_at > store::millis(self.config.approval_life);
        let mut working = StoredDraft::of(stored.row.clone())?;
        match self.as_requester(&stored, async |cx| self.writes.resume(cx, &mut working).await).await {
            // Trying a dead secret over and over would have Odoo lock everyone out.
            Err(error) if error.is_lost_login() => stored.abandon(store).await,
            Err(error @ Error::Store) => Err(error),
            _ if given_up => stored.abandon(store).await,
            _ => Ok(()),
        }
    }

    /// Cancels the confirmed drafts of a login or a user that are not sent yet, and with them its stored credential.
    pub(crate) async fn withdraw(&self, login: &str, user_id: Option<i64>) -> Result<(), Error> {
        for row in self.store.drafts(DraftFilter::Open, None, i64::MAX).await? {
            if Some(row.user_id) != user_id && !self.store.unseal(&row)?.login.eq_ignore_ascii_case(login) {
                continue;
            }
            let mut stored = StoredDraft::of(row)?;
            while (stored.row.state == DraftState::AwaitingApproval || stored.is_claimed_and_unsent())
                && !stored.put(&self.store, DraftState::Cancelled, "revoked", Actor::Gateway, Json::Null).await?
            {
                stored = StoredDraft::load(&self.store, &stored.row.id).await?;
            }
        }
        Ok(())
    }
}
