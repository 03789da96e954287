//! What happens to a confirmed draft while its requester is away: it is sent, settled, expired or withdrawn.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use serde_json::Value as Json;

use crate::chat::{Caller, Desk, Gateway};
use crate::error::Error;
use crate::store::{self, DraftState, Shelf};
use crate::writes::{Actor, Case};

const TAKEN_AT_ONCE: i64 = 50;
const SETTLED_AT_ONCE: usize = 4;
/// How soon a draft is looked at again when Odoo cannot be reached at all.
const RETRY: Duration = Duration::from_secs(5);

impl Gateway {
    /// Lends a desk with the credential that the draft was confirmed with.
    pub(super) async fn as_requester<T>(
        &self,
        case: &Case,
        work: impl AsyncFnOnce(&Desk) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let caller = Caller::acting_for(self.store.unseal(&case.row)?);
        self.at_desk_in(&caller, Some(&case.draft.language), work).await
    }

    /// The draft, settled first if that is due, so that it needs no running server.
    pub(super) async fn current(&self, id: &str) -> Result<Case, Error> {
        let case = Case::load(&self.store, id).await?;
        if !case.is_due() {
            return Ok(case);
        }
        self.settle(case).await?;
        Case::load(&self.store, id).await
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

    async fn settle(&self, mut case: Case) -> Result<(), Error> {
        let store = &self.store;
        if case.row.state == DraftState::AwaitingApproval {
            return case.put(store, DraftState::Expired, "expired", Actor::Gateway, Json::Null).await.map(drop);
        }
        if !store.look_later(&case.row.id, RETRY, Some(case.row.look_at)).await? {
            return Ok(());
        }
        if case.is_claimed_and_unsent() {
            return case.put_back(store).await;
        }
        let given_up = store::now() - case.row.changed_at > store::millis(self.config.approval_life);
        let mut working = Case::of(case.row.clone())?;
        match self.as_requester(&case, async |desk| desk.resume(&mut working, false).await).await {
            // Trying a dead secret over and over would have Odoo lock everyone out.
            Err(error) if error.is_lost_login() => case.abandon(store).await,
            Err(error @ Error::Store) => Err(error),
            _ if given_up => case.abandon(store).await,
            _ => Ok(()),
        }
    }

    /// Cancels the confirmed drafts of a login or a user that are not sent yet, and with them its stored credential.
    pub(in crate::chat) async fn withdraw_drafts(&self, login: &str, user_id: Option<i64>) -> Result<(), Error> {
        for row in self.store.drafts(Shelf::Open, None, i64::MAX).await? {
            if Some(row.user_id) != user_id && !self.store.unseal(&row)?.login.eq_ignore_ascii_case(login) {
                continue;
            }
            let mut case = Case::of(row)?;
            while (case.row.state == DraftState::AwaitingApproval || case.is_claimed_and_unsent())
                && !case.put(&self.store, DraftState::Cancelled, "revoked", Actor::Gateway, Json::Null).await?
            {
                case = Case::load(&self.store, &case.row.id).await?;
            }
        }
        Ok(())
    }
}
