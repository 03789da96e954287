//! The facade for drafts outside a conversation: lists, approvals, the audit trail, and settling in the background.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use gerbang_core::language::Verdict;
use gerbang_core::query::Table;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use utoipa::ToSchema;

use super::turn::Turn;
use super::{Caller, Desk, Gateway, Kind, PendingAction, Reply, Said, Scope};
use crate::error::Error;
use crate::store::{self, DraftState, Event, Shelf};
use crate::writes::{Actor, Case};

pub const DRAFTS_PAGE: usize = 50;
const AUDIT_PAGE: i64 = 200;
const MAX_REASON_CHARS: usize = 1000;
const AT_ONCE: usize = 4;
/// How soon a draft is looked at again when Odoo cannot be reached at all.
const RETRY: Duration = Duration::from_secs(5);

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Tray {
    /// The drafts that you asked for.
    #[default]
    Mine,
    /// Those that wait for your approval.
    Inbox,
    /// Those that you approved or rejected.
    Decided,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct DraftView {
    #[serde(flatten)]
    pub draft: PendingAction,
    pub state: DraftState,
    /// What it would change, in a line.
    pub summary: String,
    /// The preview.
    pub tables: Vec<Table>,
    /// Where it stands, in words; empty while it waits for its requester.
    pub outcome: String,
    /// The records in Odoo, once it is done.
    pub links: Vec<String>,
    pub requester: String,
    /// Whether you are its requester.
    pub is_own: bool,
    pub approver: Option<String>,
    /// Why it was rejected, refused or dropped.
    pub reason: Option<String>,
    /// The draft that was offered when Odoo had changed.
    pub replaced_by: Option<String>,
    /// RFC 3339.
    pub changed_at: String,
    /// Its audit trail, oldest first. Empty in a list.
    pub trail: Vec<Event>,
}

fn view(desk: &Desk, case: Case, trail: Vec<Event>) -> DraftView {
    let teller = desk.teller();
    let (state, said) = (case.row.state, teller.state(&case));
    let links = said.tables.iter().filter(|_| said.kind == Kind::Done).flat_map(|table| table.links.clone()).collect();
    DraftView {
        draft: teller.pending(&case),
        summary: teller.summary(&case),
        tables: teller.preview(&case),
        outcome: if state == DraftState::Pending { String::new() } else { said.answer },
        changed_at: store::rfc3339(case.row.changed_at),
        is_own: case.row.user_id == desk.asker.user.id,
        requester: case.draft.requester,
        approver: case.draft.progress.approver,
        reason: case.draft.progress.reason,
        replaced_by: case.draft.progress.replaced_by,
        state,
        links,
        trail,
    }
}

impl Gateway {
    /// Confirms or cancels one of the caller's drafts by its id.
    pub async fn decide(&self, caller: &Caller, draft_id: &str, verdict: Verdict) -> Result<Reply, Error> {
        let case = Case::load_own(&self.store, draft_id, caller.credential.user_id).await?;
        caller.require(Scope::needed_for(verdict))?;
        let (id, verb) = (store::new_id(), if verdict == Verdict::Yes { "confirm" } else { "cancel" });
        let turn = match Turn::gate(self, caller, &id, Some(&case.row.session_id)).await {
            // Its conversation has been deleted.
            Err(Error::NotFound(_)) => Turn::gate(self, caller, &id, None).await?,
            other => other?,
        };
        turn.act(&format!("{verb} {draft_id}"), crate::trace::Route::Pending, async |desk| {
            desk.decide(draft_id, verdict).await
        })
        .await
    }

    /// Approves someone else's draft, which is then written with its requester's rights.
    pub async fn approve(&self, caller: &Caller, draft_id: &str) -> Result<Reply, Error> {
        self.as_approver(caller, draft_id, "approve", async |desk, mut case| {
            if case.is_open() {
                let approver = &desk.asker.user;
                match self.as_requester(&case, async |theirs| theirs.drive(draft_id, Some(approver)).await).await {
                    Err(Error::StaleLogin | Error::PortalUser) => return self.hand_back(desk, draft_id).await,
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
        let checked = async |desk: &Desk| match desk.may_approve(&case).await? {
            true => decide(desk, case).await,
            false => Err(Error::NotFound("draft")),
        };
        Turn::gate(self, caller, &id, None)
            .await?
            .act(&format!("{verb} {draft_id}"), crate::trace::Route::Pending, checked)
            .await
    }

    /// Lends a desk with the credential that the draft was confirmed with.
    async fn as_requester<T>(
        &self,
        case: &Case,
        work: impl AsyncFnOnce(&Desk) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let caller = Caller::acting_for(self.store.unseal(&case.row)?);
        self.at_desk_in(&caller, Some(&case.draft.language), work).await
    }

    /// The draft, settled first if that is due, so that it needs no running server.
    async fn current(&self, id: &str) -> Result<Case, Error> {
        let case = Case::load(&self.store, id).await?;
        if !case.is_due() {
            return Ok(case);
        }
        self.settle(case).await?;
        Case::load(&self.store, id).await
    }

    /// Up to 50 drafts, newest first, before the one with id `before`.
    pub async fn drafts(
        &self,
        caller: &Caller,
        tray: Tray,
        before: Option<&str>,
        language: Option<&str>,
    ) -> Result<Vec<DraftView>, Error> {
        caller.require(Scope::Ask)?;
        self.at_desk_in(caller, language, async |desk| {
            let (me, mut before, mut views) = (desk.asker.user.id, before.map(str::to_owned), Vec::new());
            while views.len() < DRAFTS_PAGE {
                let shelf = match tray {
                    Tray::Mine => Shelf::Requested(me),
                    Tray::Inbox => Shelf::AwaitingApproval,
                    Tray::Decided => Shelf::Decided(me),
                };
                let rows = self.store.drafts(shelf, before.as_deref(), DRAFTS_PAGE as i64).await?;
                let Some(last) = rows.last() else { break };
                before = Some(last.id.clone());
                let seeing: Vec<_> = rows.into_iter().map(|row| if_visible(desk, row, tray)).collect();
                let mut seen = stream::iter(seeing).buffered(AT_ONCE);
                while let Some(case) = seen.next().await {
                    views.extend(case?.map(|case| view(desk, case, Vec::new())));
                }
            }
            views.truncate(DRAFTS_PAGE);
            Ok(views)
        })
        .await
    }

    /// One draft with its audit trail, for its requester and those who may approve it.
    pub async fn show_draft(&self, caller: &Caller, id: &str, language: Option<&str>) -> Result<DraftView, Error> {
        caller.require(Scope::Ask)?;
        self.at_desk_in(caller, language, async |desk| {
            let case = self.current(id).await?;
            if case.row.user_id != desk.asker.user.id && !desk.may_approve(&case).await? {
                return Err(Error::NotFound("draft"));
            }
            Ok(view(desk, case, self.store.trail(id).await?))
        })
        .await
    }

    /// The whole trail, newest first, for an administrator. It leaves out the details, which hold other people's figures.
    pub async fn audit(&self, caller: &Caller, before: Option<&str>) -> Result<Vec<Event>, Error> {
        self.require_administrator(caller).await?;
        let events = self.audit_in_full(before).await?;
        Ok(events.into_iter().map(|event| Event { detail: Json::Null, ..event }).collect())
    }

    /// For the operator, who holds the database anyway.
    pub async fn audit_in_full(&self, before: Option<&str>) -> Result<Vec<Event>, Error> {
        self.store.events(before, AUDIT_PAGE).await
    }

    /// Looks at each draft that is due: one whose outcome is open, whose sender died, or that no approver came for.
    pub async fn settle_due(&self) -> Result<(), Error> {
        let due = self.store.due_drafts(DRAFTS_PAGE as i64).await?;
        let settling: Vec<_> = due.iter().map(|id| self.current(id)).collect();
        stream::iter(settling).buffer_unordered(AT_ONCE).fold(Ok(()), async |all, one| all.and(one.map(drop))).await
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
            Err(Error::StaleLogin | Error::PortalUser) => case.abandon(store).await,
            Err(error @ Error::Store) => Err(error),
            _ if given_up => case.abandon(store).await,
            _ => Ok(()),
        }
    }

    /// Cancels the confirmed drafts of a login or a user that are not sent yet, and with them its stored credential.
    pub(super) async fn withdraw_drafts(&self, login: &str, user_id: Option<i64>) -> Result<(), Error> {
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

async fn if_visible(desk: &Desk<'_>, row: store::DraftRow, tray: Tray) -> Result<Option<Case>, Error> {
    let case = Case::of(row)?;
    let visible = match tray {
        Tray::Mine => true,
        Tray::Inbox => !case.is_due() && desk.may_approve(&case).await?,
        Tray::Decided => desk.may_approve(&case).await?,
    };
    Ok(visible.then_some(case))
}
