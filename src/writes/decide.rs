//! A person's decision on a draft. Of any number at once, one claims it, and the rest wait for its outcome.

use std::time::Duration;

use gerbang_core::language::Verdict;
use gerbang_core::query::Record;
use serde_json::{Value as Json, json};

use super::Halt;
use super::draft::{Actor, Case};
use crate::chat::{Desk, Kind, Said, Scope};
use crate::error::Error;
use crate::odoo::Write;
use crate::store::{self, DraftState, Put};

/// How often a second confirmation looks for the outcome of the first.
const POLL: Duration = Duration::from_millis(50);

impl Desk<'_> {
    /// The requester's yes or no.
    pub async fn decide(&self, id: &str, verdict: Verdict) -> Result<Said, Error> {
        let (store, me) = (&self.gateway.store, &self.asker.user);
        let mut case = Case::load_own(store, id, me.id).await?;
        if !self.gateway.reaches(self.caller, &case) {
            return Err(Error::NotFound("draft"));
        }
        if !self.caller.may(Scope::needed_for(verdict)) {
            return Ok(Said::new(Kind::Refused, self.pack.word("scope_missing")));
        }
        let is_covered = self.still_covers(&case).await?;
        if verdict == Verdict::Yes {
            return match is_covered {
                true => self.teller().outcome(self.drive(id, None).await?).await,
                false => Ok(Said::new(Kind::Refused, self.pack.word("right_lost"))),
            };
        }
        while matches!(case.row.state, DraftState::Pending | DraftState::AwaitingApproval)
            && !case.put(store, DraftState::Cancelled, "cancelled", Actor::User(me), Json::Null).await?
        {
            case = Case::load(store, id).await?;
        }
        match case.row.state {
            _ if is_covered => self.teller().outcome(case).await,
            DraftState::Cancelled => Ok(Said::new(Kind::Cancelled, self.pack.word("cancelled"))),
            _ => Ok(Said::new(Kind::Refused, self.pack.word("right_lost"))),
        }
    }

    /// Takes a draft of this desk's user as far as their confirmation, or the approval of `approver`, takes it.
    pub async fn drive(&self, id: &str, approver: Option<&Record>) -> Result<Case, Error> {
        let store = &self.gateway.store;
        let waits_in = if approver.is_some() { DraftState::AwaitingApproval } else { DraftState::Pending };
        let deadline = tokio::time::Instant::now() + self.gateway.config.odoo.timeout;
        let (mut first, mut claimed) = (true, false);
        loop {
            let mut case = Case::load(store, id).await?;
            let in_time = tokio::time::Instant::now() < deadline;
            match case.row.state {
                state if state == waits_in && !claimed => match self.claim(&mut case, approver).await? {
                    Put::Won => {
                        claimed = true;
                        self.holding(id, self.check_and_send(&mut case)).await?;
                    }
                    Put::Locked if !in_time || store.is_held_in_doubt(&locks(&case)).await? => {
                        return Case::load(store, id).await;
                    }
                    Put::Locked => tokio::time::sleep(POLL).await,
                    Put::Lost => {}
                },
                DraftState::Unknown if first => self.resume(&mut case, true).await?,
                DraftState::Sending if case.is_due() && !claimed && in_time => self.resume(&mut case, true).await?,
                DraftState::Sending if in_time => tokio::time::sleep(POLL).await,
                _ => return Ok(case),
            }
            first = false;
        }
    }

    async fn claim(&self, case: &mut Case, approver: Option<&Record>) -> Result<Put, Error> {
        let store = &self.gateway.store;
        let event = match approver {
            Some(approver) => {
                (case.row.approver_id, case.draft.progress.approver) = (approver.id, Some(approver.name.clone()));
                ("approved", Actor::User(approver), Json::Null)
            }
            None => {
                // The policy may have changed since the draft was shown.
                case.draft.approval = self.rules_for(&case.draft);
                case.row.credential = store.seal(&self.caller.credential, &case.row.id)?;
                ("confirmed", Actor::User(&self.asker.user), Json::Null)
            }
        };
        let locks = if approver.is_some() || case.draft.approval.is_empty() { locks(case) } else { Vec::new() };
        case.put_locking(store, DraftState::Sending, &locks, event).await
    }

    /// Previews the draft again, and goes on only if that shows the same.
    async fn check_and_send(&self, case: &mut Case) -> Result<(), Error> {
        let (store, config) = (&self.gateway.store, &self.gateway.config);
        let fresh = match self.prepare(case.draft.request.clone(), true).await {
            Ok(fresh) => fresh,
            Err(halt) => {
                let said = match halt {
                    Halt::Said(said) => Ok(*said),
                    Halt::Problem(problem) => self.explained(Err(problem)),
                };
                if said.is_err() {
                    case.put_back(store).await?;
                }
                let reason = said?.answer;
                case.draft.progress.reason = Some(reason.clone());
                return case
                    .put(store, DraftState::Cancelled, "outdated", Actor::Gateway, json!({"reason": reason}))
                    .await
                    .map(drop);
            }
        };
        let approver = case.draft.progress.approver.clone();
        if fresh.preview != case.draft.preview {
            // After an approval, the requester is not there to see it at once.
            let life = if approver.is_some() { config.approval_life } else { config.idle };
            let new = self
                .keep(fresh, &case.row.session_id, life, &format!("replaces {}", case.row.id), Some(&case.row.id))
                .await?
                .row
                .id;
            case.draft.progress.replaced_by = Some(new.clone());
            return case
                .put(store, DraftState::Replaced, "outdated", Actor::Gateway, json!({"replaced_by": new}))
                .await
                .map(drop);
        }
        if approver.is_none() && !case.draft.approval.is_empty() {
            case.draft.progress.submitted = true;
            case.row.expires_at = store::now() + store::millis(config.approval_life);
            let rules = json!({"rules": case.draft.approval});
            return case
                .put(store, DraftState::AwaitingApproval, "awaiting_approval", Actor::Gateway, rules)
                .await
                .map(drop);
        }
        (case.draft.writes, case.draft.stamps) = (fresh.writes, fresh.stamps);
        if let Some(approver) = &approver {
            let text = self.pack.say("approval_note", &[("requester", &case.draft.requester), ("approver", approver)]);
            let notes = (0..case.draft.preview.changes.len()).map(|nth| Write::Note { nth, text: text.clone() });
            case.draft.writes.extend(notes.collect::<Vec<_>>());
        }
        self.advance(case, false).await
    }
}

/// Two changes to one record never overlap, so each is checked against the outcome of the other.
fn locks(case: &Case) -> Vec<String> {
    let ids = case.ids().into_iter().filter(|_| case.draft.preview.note.is_none());
    ids.map(|id| format!("{}/{id}", case.draft.model)).collect()
}
