//! Confirming, cancelling, approving and rejecting a draft by its id.

use gerbang_core::language::Verdict;
use serde_json::{Value as Json, json};

use crate::chat::turn::Turn;
use crate::chat::{Caller, Desk, Gateway, Kind, Reply, Said, Scope};
use crate::error::Error;
use crate::store::{self, DraftState};
use crate::trace::Route;
use crate::writes::{Actor, Case};

const MAX_REASON_CHARS: usize = 1000;

impl Gateway {
    /// Confirms or cancels one of the caller's drafts by its id.
    pub async fn decide(&self, caller: &Caller, draft_id: &str, verdict: Verdict) -> Result<Reply, Error> {
        let case = Case::load_own(&self.store, draft_id, caller.credential.user_id).await?;
        caller.require(Scope::needed_for(verdict))?;
        let (id, verb) = (store::new_id(), if verdict == Verdict::Yes { "confirm" } else { "cancel" });
        let session_id = match self.session(caller, &case.row.session_id).await {
            // Its conversation has been deleted.
            Err(Error::NotFound(_)) => None,
            other => other.map(|_| Some(case.row.session_id.as_str()))?,
        };
        let (question, decide) =
            (format!("{verb} {draft_id}"), async |desk: &Desk| desk.decide(draft_id, verdict).await);
        Turn::within(self, caller, &id, session_id, |turn| turn.act(&question, Route::Pending, decide)).await
    }

    /// Approves someone else's draft, which is then written with its requester's rights.
    pub async fn approve(&self, caller: &Caller, draft_id: &str) -> Result<Reply, Error> {
        self.as_approver(caller, draft_id, "approve", async |desk, mut case| {
            if case.is_open() {
                let approver = &desk.asker.user;
                match self.as_requester(&case, async |theirs| theirs.drive(draft_id, Some(approver)).await).await {
                    Err(error) if error.is_lost_login() => return self.hand_back(desk, draft_id).await,
                    other => case = other?,
                }
            }
            Ok(match case.row.state {
                DraftState::AwaitingApproval => Said::new(Kind::AwaitingApproval, desk.pack.word("record_busy")),
                DraftState::Pending => Said::new(Kind::Refused, desk.pack.word("requester_signed_out")),
                _ => desk.teller().state(&case),
            })
        })
        .await
    }

    /// Odoo no longer takes the login that the draft was confirmed with, so its requester must confirm it anew.
    async fn hand_back(&self, desk: &Desk<'_>, draft_id: &str) -> Result<Said, Error> {
        let mut case = Case::load(&self.store, draft_id).await?;
        if case.row.state == DraftState::AwaitingApproval
            && case.put(&self.store, DraftState::Pending, "handed_back", Actor::Gateway, Json::Null).await?
        {
            return Ok(Said::new(Kind::Refused, desk.pack.word("requester_signed_out")));
        }
        // An earlier approval may have sent it.
        Ok(desk.teller().state(&Case::load(&self.store, draft_id).await?))
    }

    pub async fn reject(&self, caller: &Caller, draft_id: &str, reason: &str) -> Result<Reply, Error> {
        let reason = reason.trim();
        if reason.is_empty() || reason.chars().count() > MAX_REASON_CHARS || reason.contains('\0') {
            return Err(Error::BadRequest(format!("Give a reason of 1 to {MAX_REASON_CHARS} characters.")));
        }
        self.as_approver(caller, draft_id, "reject", async |desk, mut case| {
            let me = &desk.asker.user;
            if case.row.state == DraftState::AwaitingApproval {
                case.row.approver_id = me.id;
                (case.draft.progress.approver, case.draft.progress.reason) =
                    (Some(me.name.clone()), Some(reason.to_owned()));
                case.put(&self.store, DraftState::Rejected, "rejected", Actor::User(me), json!({"reason": reason}))
                    .await?;
            }
            Ok(desk.teller().state(&Case::load(&self.store, draft_id).await?))
        })
        .await
    }

    async fn as_approver(
        &self,
        caller: &Caller,
        draft_id: &str,
        verb: &str,
        decide: impl AsyncFnOnce(&Desk, Case) -> Result<Said, Error>,
    ) -> Result<Reply, Error> {
        caller.require(Scope::Confirm)?;
        let (id, case) = (store::new_id(), self.current(draft_id).await?);
        if case.row.user_id == caller.credential.user_id {
            return Err(Error::OwnDraft);
        }
        let checked = async |desk: &Desk| match self.reaches(caller, &case) && desk.may_approve(&case).await? {
            true => decide(desk, case).await,
            false => Err(Error::NotFound("draft")),
        };
        let question = format!("{verb} {draft_id}");
        Turn::within(self, caller, &id, None, |turn| turn.act(&question, Route::Pending, checked)).await
    }
}
