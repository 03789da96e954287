//! Sends a claimed draft's writes, and finds out by reading what came of each.
//!
//! That a write is being sent is stored before it is sent. From then on only a `load` is ever sent
//! again; anything else may still commit, minutes after its connection dropped.

use std::time::Duration;

use gerbang_core::knowledge::line;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Problem, Record};
use serde_json::{Value as Json, json};

use super::draft::{Actor, Case, Change, Row, Snapshot, same};
use super::sheet::{Found, Sheet};
use crate::chat::Desk;
use crate::error::Error;
use crate::odoo::{Target, Write};
use crate::store::{self, DraftState, LEASE, keep_lease};

const LOAD_ATTEMPTS: u32 = 3;
const PAUSE: Duration = Duration::from_millis(250);
const SOONEST_LOOK: Duration = Duration::from_secs(1);
const LATEST_LOOK: Duration = Duration::from_secs(30);

enum Answer {
    Accepted(Json),
    /// Odoo rolled it back.
    Refused(String),
    /// It never left.
    Unsent(ErpError),
    None,
}

#[derive(PartialEq)]
enum Seen {
    Landed,
    /// Odoo shows no trace of it, nor of any other change.
    Untouched,
    /// The records were written to, and what the draft shows is as before.
    Touched,
    /// What the draft shows has changed, but not as expected.
    Altered,
}

impl Desk<'_> {
    /// Keeps the draft's lease while `work` runs, so that the background leaves it alone.
    pub(super) async fn holding(&self, id: &str, work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
        keep_lease(|| self.gateway.store.look_later(id, LEASE, None), work).await
    }

    /// Goes on with a draft of this desk's user whose sender died or got no answer. `resend` allows a `load` to be repeated.
    pub async fn resume(&self, case: &mut Case, resend: bool) -> Result<(), Error> {
        if case.is_claimed_and_unsent() {
            return case.put_back(&self.gateway.store).await;
        }
        // Without its writes, nothing can be looked for.
        if case.draft.writes.is_empty() {
            return Ok(());
        }
        case.row.credential = self.gateway.store.seal(&self.caller.credential, &case.row.id)?;
        self.holding(&case.row.id.clone(), self.advance(case, resend)).await
    }

    pub(super) async fn advance(&self, case: &mut Case, resend: bool) -> Result<(), Error> {
        let (store, config) = (&self.gateway.store, &self.gateway.config);
        while let Some(write) = case.draft.writes.get(case.draft.progress.step).cloned() {
            let (sent_at, is_load) = (case.draft.progress.sent_at, matches!(write, Write::Load { .. }));
            let overdue = sent_at > 0 && store::now() - sent_at > store::millis(config.settle_time);
            let answer = if sent_at == 0 || (resend && is_load && !overdue) {
                let Some(answer) = self.dispatch(case, &write).await? else { return Ok(()) };
                answer
            } else {
                Answer::None
            };
            let seen = match &answer {
                Answer::Unsent(error) => {
                    case.draft.progress.sent_at = 0;
                    if case.draft.progress.step == 0 {
                        return case.put_back(store).await.and(Err(error.clone().into()));
                    }
                    return self.leave_open(case).await;
                }
                Answer::Accepted(id) if is_load => {
                    case.row.record_id = id.as_i64().unwrap_or_default();
                    // The id is proof enough, if the record cannot be read back.
                    self.look(case, &write).await.or(Ok(Seen::Landed))
                }
                Answer::Refused(_) if is_load => Ok(Seen::Untouched),
                _ => self.look(case, &write).await,
            };
            let failure = match (answer, seen) {
                (_, Ok(Seen::Landed)) | (Answer::Accepted(_), Ok(Seen::Altered)) => {
                    (case.draft.progress.step, case.draft.progress.sent_at) = (case.draft.progress.step + 1, 0);
                    case.draft.progress.reason = None;
                    continue;
                }
                (Answer::Refused(why), _) => Some(why),
                (Answer::Accepted(_), Ok(_)) => None,
                (_, Ok(Seen::Untouched)) if overdue => case.draft.progress.reason.take(),
                // It may have landed and then been changed again, and more reading will not tell.
                (_, Ok(_) | Err(Problem::Erp(ErpError::Forbidden))) if overdue => return case.abandon(store).await,
                _ => return self.leave_open(case).await,
            };
            case.draft.progress.reason = failure;
            let (state, event) = if case.draft.progress.step == 0 {
                (DraftState::Failed, "failed")
            } else {
                (DraftState::PartlyDone, "partly_done")
            };
            return case
                .put(store, state, event, Actor::Gateway, json!({"reason": case.draft.progress.reason}))
                .await
                .map(drop);
        }
        let receipt = json!({"read_back": case.draft.progress.receipt});
        case.put(store, DraftState::Done, "done", Actor::Gateway, receipt).await.map(drop)
    }

    /// Sends the write in hand. `None` if someone else has taken the draft over.
    async fn dispatch(&self, case: &mut Case, write: &Write) -> Result<Option<Answer>, Error> {
        let (store, me) = (&self.gateway.store, Actor::User(&self.asker.user));
        let mut in_doubt = case.draft.progress.sent_at > 0;
        for attempt in 0..if matches!(write, Write::Load { .. }) { LOAD_ATTEMPTS } else { 1 } {
            tokio::time::sleep(PAUSE * attempt).await;
            case.draft.progress.sent_at = store::now();
            let (ids, key) = (case.ids(), case.key(write));
            if !case
                .put(
                    store,
                    DraftState::Sending,
                    "sent",
                    me,
                    json!({"model": case.draft.model, "ids": ids, "write": write}),
                )
                .await?
            {
                return Ok(None);
            }
            let reply = self.link.send(write, case.target(&ids, &key)).await;
            let detail = reply
                .as_ref()
                .map_or_else(|error| json!({"error": error.to_string()}), |result| json!({"result": result}));
            store.append_event(&case.row.id, &case.event("answered", Actor::Gateway, detail)).await?;
            match reply {
                Ok(result) => return Ok(Some(Answer::Accepted(result))),
                // After a lost reply, a refusal may only mean that the first attempt is still running.
                Err(error @ (ErpError::Forbidden | ErpError::Rejected(_) | ErpError::Missing(_))) => match in_doubt {
                    true => case.draft.progress.reason = Some(error.to_string()),
                    false => return Ok(Some(Answer::Refused(error.to_string()))),
                },
                Err(error @ (ErpError::Down(_) | ErpError::Busy { .. } | ErpError::BadCredentials)) if !in_doubt => {
                    return Ok(Some(Answer::Unsent(error)));
                }
                Err(_) => in_doubt = true,
            }
        }
        Ok(Some(Answer::None))
    }

    /// The longer an outcome has been open, the less often it is looked for.
    async fn leave_open(&self, case: &mut Case) -> Result<(), Error> {
        let (store, sent_at) = (&self.gateway.store, case.draft.progress.sent_at);
        let age = Duration::from_millis((store::now() - sent_at).try_into().unwrap_or_default());
        let wait = (age / 4).clamp(SOONEST_LOOK, LATEST_LOOK);
        if case.row.state == DraftState::Unknown && case.is_open() {
            return store.look_later(&case.row.id, wait, None).await.map(drop);
        }
        case.row.look_at = store::now() + store::millis(wait);
        case.put(store, DraftState::Unknown, "unknown", Actor::Gateway, Json::Null).await.map(drop)
    }

    /// Reads Odoo for the effect of `write`, and keeps what it finds as the receipt.
    async fn look(&self, case: &mut Case, write: &Write) -> Result<Seen, Problem> {
        let key = case.key(write);
        if let Write::Note { .. } = write {
            return Ok(if self.link.has_note(case.target(&[], &key)).await? { Seen::Landed } else { Seen::Untouched });
        }
        if let Write::Parent { link, .. } = write {
            let parent = self.link.parent(case.target(&case.ids(), &key), link).await?;
            return Ok(if parent.is_some() { Seen::Landed } else { Seen::Untouched });
        }
        if case.ids().is_empty() {
            let Some(id) = self.link.loaded(case.target(&[], &key)).await? else { return Ok(Seen::Untouched) };
            case.row.record_id = id;
        }
        let asker = self.asker.working_in(case.draft.request.company.as_deref())?;
        let (desk, changes) = (self.as_asker(&asker), &case.draft.preview.changes);
        let fields = changes.iter().take(1).flat_map(|change| change.after.fields.keys());
        let sheet = Sheet::open(&desk, &case.draft.model, fields.map(String::as_str).collect()).await?;
        let found = sheet.read(&case.ids(), sheet.of_lines(Vec::new()).await?.as_ref()).await?;
        let is_load = matches!(write, Write::Load { .. });
        if found.len() < changes.len() {
            return if is_load { Ok(Seen::Landed) } else { Err(ErpError::Forbidden.into()) };
        }
        let now: Vec<_> = changes
            .iter()
            .zip(&found)
            .map(|(change, found)| (change, found, found.snapshot(change.after.fields.keys())))
            .collect();
        let has_landed = |(change, found, now): &(&Change, &Found, Snapshot)| match write {
            Write::Method { .. } | Write::ParentMethod { .. } => sheet.meets(&change.becomes, &found.row),
            _ => is_load || holds_the_values(change, now, &case.draft.request.values),
        };
        let seen = match () {
            () if now.iter().all(has_landed) => Seen::Landed,
            () if now.iter().any(|(change, _, now)| change.before.as_ref().is_some_and(|before| before != now)) => {
                Seen::Altered
            }
            () if found.iter().zip(&case.draft.stamps).any(|(found, stamp)| found.stamp() != *stamp) => Seen::Touched,
            () => Seen::Untouched,
        };
        case.draft.progress.receipt =
            now.into_iter().map(|(_, found, now)| (Record { id: found.id, name: found.name.clone() }, now)).collect();
        Ok(seen)
    }
}

/// Whether the record has the values and lines that were written to it.
fn holds_the_values<V>(change: &Change, now: &Snapshot, given: &indexmap::IndexMap<String, V>) -> bool {
    let agree = |a: &Row, b: &Row, field: &str| a.get(field).zip(b.get(field)).is_none_or(|(a, b)| same(a, b));
    let before = change.before.as_ref().map_or(&[][..], |before| &before.lines);
    let mut written = change.after.lines.iter().enumerate().filter(|(nth, line)| before.get(*nth) != Some(line));
    given.keys().all(|field| agree(&change.after.fields, &now.fields, field))
        && written.all(|(nth, line)| {
            let fields = [line::PRODUCT, line::QUANTITY, line::PRICE, line::DISCOUNT];
            now.lines.get(nth).is_some_and(|now| fields.iter().all(|field| agree(line, now, field)))
        })
}

impl Case {
    fn key(&self, write: &Write) -> String {
        match write {
            Write::Note { .. } => format!("{}.{}", self.row.id, self.draft.progress.step),
            _ => self.row.id.clone(),
        }
    }

    fn target<'a>(&'a self, ids: &'a [i64], key: &'a str) -> Target<'a> {
        Target { model: &self.draft.model, company: self.draft.company, ids, key }
    }

    /// Closes a draft from a backup, which may have been written since.
    pub async fn retire(&mut self, store: &store::Store) -> Result<(), Error> {
        // With no writes left, no confirmation can send it.
        (self.row.look_at, self.draft.progress.sent_at, self.draft.writes) = (0, store::now(), Vec::new());
        self.put(store, DraftState::Unknown, "left_unknown", Actor::Gateway, json!({"restored": true})).await.map(drop)
    }

    /// Stops looking for the outcome, which stays unknown, and drops the requester's credential.
    pub async fn abandon(&mut self, store: &store::Store) -> Result<(), Error> {
        if self.is_open() {
            self.row.look_at = 0;
            self.put(store, DraftState::Unknown, "left_unknown", Actor::Gateway, Json::Null).await?;
        }
        Ok(())
    }
}
