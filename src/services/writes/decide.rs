//! A person's decision on a draft. Of any number at once, one claims it, and the rest wait for its outcome.

use std::time::Duration;

use gerbang_core::language::Verdict;
use gerbang_core::query::Record;
use serde_json::{Value as Json, json};

use super::draft::{Actor, StoredDraft};
use super::policy::rules_for;
use super::prepare::prepare;
use super::{Halt, Writes};
use crate::adapters::odoo::Write;
use crate::adapters::store::{self, DraftState, Put};
use crate::error::Error;
use crate::services::answers;
use crate::services::caller::Scope;
use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;

/// How often a second confirmation looks for the outcome of the first.
const POLL: Duration = Duration::from_millis(50);

impl Writes {
    /// The requester's yes or no.
    pub async fn decide(&self, cx: &RequestContext<'_>, id: &str, verdict: Verdict) -> Result<Outcome, Error> {
        let (store, me) = (&self.store, &cx.asker.user);
        let mut stored = StoredDraft::load_own(store, id, me.id).await?;
        if !stored.is_reached_by(cx) {
            return Err(Error::NotFound("draft"));
        }
        if !cx.caller.may(Scope::needed_for(verdict)) {
            return Ok(Outcome::new(Kind::Refused, cx.pack.word("scope_missing")));
        }
        let is_covered = self.still_covers(cx, &stored).await?;
        if verdict == Verdict::Yes {
            return match is_covered {
                true => self.renderer(cx.pack).outcome(self.drive(cx, id, None).await?).await,
                false => Ok(Outcome::new(Kind::Refused, cx.pack.word("right_lost"))),
            };
        }
        while matches!(stored.row.state, DraftState::Pending | DraftState::AwaitingApproval)
            && !stored.put(store, DraftState::Cancelled, "cancelled", Actor::User(me), Json::Null).await?
        {
            stored = StoredDraft::load(store, id).await?;
        }
        match stored.row.state {
            _ if is_covered => self.renderer(cx.pack).outcome(stored).await,
            DraftState::Cancelled => Ok(Outcome::new(Kind::Cancelled, cx.pack.word("cancelled"))),
            _ => Ok(Outcome::new(Kind::Refused, cx.pack.word("right_lost"))),
        }
    }

    /// Takes a draft of this user as far as their confirmation, or the approval of `approver`, takes it.
    pub async fn drive(
        &self,
        cx: &RequestContext<'_>,
        id: &str,
        approver: Option<&Record>,
    ) -> Result<StoredDraft, Error> {
        let store = &self.store;
        let waits_in = if approver.is_some() { DraftState::AwaitingApproval } else { DraftState::Pending };
        let deadline = tokio::time::Instant::now() + self.config.odoo.timeout;
        let (mut first, mut claimed) = (true, false);
        loop {
            let mut stored = StoredDraft::load(store, id).await?;
            let in_time = tokio::time::Instant::now() < deadline;
            match stored.row.state {
                state if state == waits_in && !claimed => match self.claim(cx, &mut stored, approver).await? {
                    Put::Won => {
                        claimed = true;
                        self.sender(cx).holding(id, self.check_and_send(cx, &mut stored)).await?;
                    }
                    Put::Locked if !in_time || store.is_held_in_doubt(&locks(&stored)).await? => {
                        return StoredDraft::load(store, id).await;
                    }
                    Put::Locked => tokio::time::sleep(POLL).await,
                    Put::Lost => {}
                },
                DraftState::Unknown if first => self.sender(cx).resume(&mut stored, true).await?,
                DraftState::Sending if stored.is_due() && !claimed && in_time => {
                    self.sender(cx).resume(&mut stored, true).await?
                }
                DraftState::Sending if in_time => tokio::time::sleep(POLL).await,
                _ => return Ok(stored),
            }
            first = false;
        }
    }

    async fn claim(
        &self,
        cx: &RequestContext<'_>,
        stored: &mut StoredDraft,
        approver: Option<&Record>,
    ) -> Result<Put, Error> {
        let store = &self.store;
        let event = match approver {
            Some(approver) => {
                (stored.row.approver_id, stored.draft.progress.approver) = (approver.id, Some(approver.name.clone()));
                ("approved", Actor::User(approver), Json::Null)
            }
            None => {
                // The policy may have changed since the draft was shown.
                stored.draft.approval = rules_for(cx, &stored.draft);
                stored.row.credential = store.seal(&cx.caller.credential, &stored.row.id)?;
                ("confirmed", Actor::User(&cx.asker.user), Json::Null)
            }
        };
        let locks = if approver.is_some() || stored.draft.approval.is_empty() { locks(stored) } else { Vec::new() };
        stored.put_locking(store, DraftState::Sending, &locks, event).await
    }

    /// Previews the draft again, and goes on only if that shows the same.
    async fn check_and_send(&self, cx: &RequestContext<'_>, stored: &mut StoredDraft) -> Result<(), Error> {
        let (store, config) = (&self.store, &self.config);
        let fresh = match prepare(cx, stored.draft.request.clone(), true).await {
            Ok(fresh) => fresh,
            Err(halt) => {
                let outcome = match halt {
                    Halt::Outcome(outcome) => Ok(*outcome),
                    Halt::Problem(problem) => answers::explained(cx, Err(problem)),
                };
                if outcome.is_err() {
                    stored.put_back(store).await?;
                }
                let reason = outcome?.answer;
                stored.draft.progress.reason = Some(reason.clone());
                return stored
                    .put(store, DraftState::Cancelled, "outdated", Actor::Gateway, json!({"reason": reason}))
                    .await
                    .map(drop);
            }
        };
        let approver = stored.draft.progress.approver.clone();
        if fresh.preview != stored.draft.preview {
            // After an approval, the requester is not there to see it at once.
            let life = if approver.is_some() { config.approval_life } else { config.idle };
            let new = self
                .keep(
                    cx,
                    fresh,
                    &stored.row.session_id,
                    life,
                    &format!("replaces {}", stored.row.id),
                    Some(&stored.row.id),
                )
                .await?
                .row
                .id;
            stored.draft.progress.replaced_by = Some(new.clone());
            return stored
                .put(store, DraftState::Replaced, "outdated", Actor::Gateway, json!({"replaced_by": new}))
                .await
                .map(drop);
        }
        if approver.is_none() && !stored.draft.approval.is_empty() {
            stored.draft.progress.submitted = true;
            stored.row.expires_at = store::now() + store::millis(config.approval_life);
            let rules = json!({"rules": stored.draft.approval});
            return stored
                .put(store, DraftState::AwaitingApproval, "awaiting_approval", Actor::Gateway, rules)
                .await
                .map(drop);
        }
        (stored.draft.writes, stored.draft.stamps) = (fresh.writes, fresh.stamps);
        if let Some(approver) = &approver {
            let text = cx.pack.say("approval_note", &[("requester", &stored.draft.requester), ("approver", approver)]);
            let notes = (0..stored.draft.preview.changes.len()).map(|nth| Write::Note { nth, text: text.clone() });
            stored.draft.writes.extend(notes.collect::<Vec<_>>());
        }
        self.sender(cx).advance(stored, false).await
    }
}

/// Two changes to one record never overlap, so each is checked against the outcome of the other.
fn locks(stored: &StoredDraft) -> Vec<String> {
    let ids = stored.ids().into_iter().filter(|_| stored.draft.preview.note.is_none());
    ids.map(|id| format!("{}/{id}", stored.draft.model)).collect()
}
