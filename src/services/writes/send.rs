//! Sends a claimed draft's writes, and finds out by reading what came of each.
//!
//! That a write is being sent is stored before it is sent. From then on only a `load` is ever sent
//! again; anything else may still commit, minutes after its connection dropped.

use std::time::Duration;

use gerbang_core::knowledge::line;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Problem, Record};
use serde_json::{Value as Json, json};

use super::draft::{Actor, Change, Row, Snapshot, StoredDraft, same};
use super::reader::{RecordReader, RecordValues};
use crate::adapters::odoo::{Target, Write};
use crate::adapters::store::{self, DraftState, LEASE, Store, keep_lease};
use crate::config::Config;
use crate::error::Error;
use crate::services::users::RequestContext;

const LOAD_ATTEMPTS: u32 = 3;
const PAUSE: Duration = Duration::from_millis(250);
const SOONEST_LOOK: Duration = Duration::from_secs(1);
const LATEST_LOOK: Duration = Duration::from_secs(30);

enum Response {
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

/// Sends as the draft's requester.
pub(super) struct Sender<'a> {
    pub config: &'a Config,
    pub store: &'a Store,
    pub cx: &'a RequestContext<'a>,
}

impl Sender<'_> {
    /// Keeps the draft's lease while `work` runs, so that the background leaves it alone.
    pub async fn holding(&self, id: &str, work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
        keep_lease(|| self.store.look_later(id, LEASE, None), work).await
    }

    /// Goes on with a draft whose sender died or got no answer. `resend` allows a `load` to be repeated.
    pub async fn resume(&self, stored: &mut StoredDraft, resend: bool) -> Result<(), Error> {
        if stored.is_claimed_and_unsent() {
            return stored.put_back(self.store).await;
        }
        // Without its writes, nothing can be looked for.
        if stored.draft.writes.is_empty() {
            return Ok(());
        }
        stored.row.credential = self.store.seal(&self.cx.caller.credential, &stored.row.id)?;
        self.holding(&stored.row.id.clone(), self.advance(stored, resend)).await
    }

    pub async fn advance(&self, stored: &mut StoredDraft, resend: bool) -> Result<(), Error> {
        let (store, config) = (self.store, self.config);
        while let Some(write) = stored.draft.writes.get(stored.draft.progress.step).cloned() {
            let (sent_at, is_load) = (stored.draft.progress.sent_at, matches!(write, Write::Load { .. }));
            let overdue = sent_at > 0 && store::now() - sent_at > store::millis(config.settle_time);
            let answer = if sent_at == 0 || (resend && is_load && !overdue) {
                let Some(answer) = self.dispatch(stored, &write).await? else { return Ok(()) };
                answer
            } else {
                Response::None
            };
            let seen = match &answer {
                Response::Unsent(error) => {
                    stored.draft.progress.sent_at = 0;
                    if stored.draft.progress.step == 0 {
                        return stored.put_back(store).await.and(Err(error.clone().into()));
                    }
                    return self.leave_open(stored).await;
                }
                Response::Accepted(id) if is_load => {
                    stored.row.record_id = id.as_i64().unwrap_or_default();
                    // The id is proof enough, if the record cannot be read back.
                    self.look(stored, &write).await.or(Ok(Seen::Landed))
                }
                Response::Refused(_) if is_load => Ok(Seen::Untouched),
                _ => self.look(stored, &write).await,
            };
            let failure = match (answer, seen) {
                (_, Ok(Seen::Landed)) | (Response::Accepted(_), Ok(Seen::Altered)) => {
                    (stored.draft.progress.step, stored.draft.progress.sent_at) = (stored.draft.progress.step + 1, 0);
                    stored.draft.progress.reason = None;
                    continue;
                }
                (Response::Refused(why), _) => Some(why),
                (Response::Accepted(_), Ok(_)) => None,
                (_, Ok(Seen::Untouched)) if overdue => stored.draft.progress.reason.take(),
                // It may have landed and then been changed again, and more reading will not tell.
                (_, Ok(_) | Err(Problem::Erp(ErpError::Forbidden))) if overdue => return stored.abandon(store).await,
                _ => return self.leave_open(stored).await,
            };
            stored.draft.progress.reason = failure;
            let (state, event) = if stored.draft.progress.step == 0 {
                (DraftState::Failed, "failed")
            } else {
                (DraftState::PartlyDone, "partly_done")
            };
            return stored
                .put(store, state, event, Actor::Gateway, json!({"reason": stored.draft.progress.reason}))
                .await
                .map(drop);
        }
        let receipt = json!({"read_back": stored.draft.progress.receipt});
        stored.put(store, DraftState::Done, "done", Actor::Gateway, receipt).await.map(drop)
    }

    /// Sends the write in hand. `None` if someone else has taken the draft over.
    async fn dispatch(&self, stored: &mut StoredDraft, write: &Write) -> Result<Option<Response>, Error> {
        let (store, me) = (self.store, Actor::User(&self.cx.asker.user));
        let mut in_doubt = stored.draft.progress.sent_at > 0;
        for attempt in 0..if matches!(write, Write::Load { .. }) { LOAD_ATTEMPTS } else { 1 } {
            tokio::time::sleep(PAUSE * attempt).await;
            stored.draft.progress.sent_at = store::now();
            let (ids, key) = (stored.ids(), stored.key(write));
            if !stored
                .put(
                    store,
                    DraftState::Sending,
                    "sent",
                    me,
                    json!({"model": stored.draft.model, "ids": ids, "write": write}),
                )
                .await?
            {
                return Ok(None);
            }
            let reply = self.cx.odoo.send(write, stored.target(&ids, &key)).await;
            let detail = reply
                .as_ref()
                .map_or_else(|error| json!({"error": error.to_string()}), |result| json!({"result": result}));
            store.append_event(&stored.row.id, &stored.event("answered", Actor::Gateway, detail)).await?;
            match reply {
                Ok(result) => return Ok(Some(Response::Accepted(result))),
                // After a lost reply, a refusal may only mean that the first attempt is still running.
                Err(error @ (ErpError::Forbidden | ErpError::Rejected(_) | ErpError::Missing(_))) => match in_doubt {
                    true => stored.draft.progress.reason = Some(error.to_string()),
                    false => return Ok(Some(Response::Refused(error.to_string()))),
                },
                Err(error @ (ErpError::Down(_) | ErpError::Busy { .. } | ErpError::BadCredentials)) if !in_doubt => {
                    return Ok(Some(Response::Unsent(error)));
                }
                Err(_) => in_doubt = true,
            }
        }
        Ok(Some(Response::None))
    }

    /// The longer an outcome has been open, the less often it is looked for.
    async fn leave_open(&self, stored: &mut StoredDraft) -> Result<(), Error> {
        let (store, sent_at) = (self.store, stored.draft.progress.sent_at);
        let age = Duration::from_millis((store::now() - sent_at).try_into().unwrap_or_default());
        let wait = (age / 4).clamp(SOONEST_LOOK, LATEST_LOOK);
        if stored.row.state == DraftState::Unknown && stored.is_open() {
            return store.look_later(&stored.row.id, wait, None).await.map(drop);
        }
        stored.row.look_at = store::now() + store::millis(wait);
        stored.put(store, DraftState::Unknown, "unknown", Actor::Gateway, Json::Null).await.map(drop)
    }

    /// Reads Odoo for the effect of `write`, and keeps what it finds as the receipt.
    async fn look(&self, stored: &mut StoredDraft, write: &Write) -> Result<Seen, Problem> {
        let key = stored.key(write);
        if let Write::Note { .. } = write {
            return Ok(if self.cx.odoo.has_note(stored.target(&[], &key)).await? {
                Seen::Landed
            } else {
                Seen::Untouched
            });
        }
        if let Write::Parent { link, .. } = write {
            let parent = self.cx.odoo.parent(stored.target(&stored.ids(), &key), link).await?;
            return Ok(if parent.is_some() { Seen::Landed } else { Seen::Untouched });
        }
        if stored.ids().is_empty() {
            let Some(id) = self.cx.odoo.loaded(stored.target(&[], &key)).await? else { return Ok(Seen::Untouched) };
            stored.row.record_id = id;
        }
        let asker = self.cx.asker.working_in(stored.draft.request.company.as_deref())?;
        let (cx, changes) = (self.cx.as_asker(&asker), &stored.draft.preview.changes);
        let fields = changes.iter().take(1).flat_map(|change| change.after.fields.keys());
        let reader = RecordReader::open(&cx, &stored.draft.model, fields.map(String::as_str).collect()).await?;
        let found = reader.read(&stored.ids(), reader.of_lines(Vec::new()).await?.as_ref()).await?;
        let is_load = matches!(write, Write::Load { .. });
        if found.len() < changes.len() {
            return if is_load { Ok(Seen::Landed) } else { Err(ErpError::Forbidden.into()) };
        }
        let now: Vec<_> = changes
            .iter()
            .zip(&found)
            .map(|(change, found)| (change, found, found.snapshot(change.after.fields.keys())))
            .collect();
        let has_landed = |(change, found, now): &(&Change, &RecordValues, Snapshot)| match write {
            Write::Method { .. } | Write::ParentMethod { .. } => reader.meets(&change.becomes, &found.row),
            _ => is_load || holds_the_values(change, now, &stored.draft.request.values),
        };
        let seen = if now.iter().all(has_landed) {
            Seen::Landed
        } else if now.iter().any(|(change, _, now)| change.before.as_ref().is_some_and(|before| before != now)) {
            Seen::Altered
        } else if found.iter().zip(&stored.draft.stamps).any(|(found, stamp)| found.stamp() != *stamp) {
            Seen::Touched
        } else {
            Seen::Untouched
        };
        stored.draft.progress.receipt =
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

impl StoredDraft {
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
