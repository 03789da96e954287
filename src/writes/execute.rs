//! Sends a confirmed draft, with one effect however many confirm it and whatever replies are lost.

use std::time::Duration;

use gerbang_core::language::Verdict;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Format, Table, capitalised};

use super::Draft;
use crate::chat::{Desk, Kind, Said, Scope};
use crate::error::Error;
use crate::odoo::Created;
use crate::store::{DraftState, StoredDraft};

/// The create is idempotent, so it is sent again when its reply is lost.
const ATTEMPTS: u32 = 3;
const PAUSE: Duration = Duration::from_millis(250);
/// How often a second confirmation looks for the outcome of the first.
const POLL: Duration = Duration::from_millis(50);

impl Desk<'_> {
    pub async fn decide(&self, id: &str, verdict: Verdict) -> Result<Said, Error> {
        let (store, user_id) = (&self.gateway.store, self.asker.user.id);
        let draft: Draft = serde_json::from_str(&store.draft(user_id, id).await?.content).map_err(Error::internal)?;
        let timeout = self.gateway.config.odoo.timeout;
        let mut refusal = None;
        if verdict == Verdict::No {
            store.move_draft(id, DraftState::Pending, DraftState::Cancelled, 0).await?;
        } else if !self.caller.may(Scope::Confirm) {
            return Ok(Said::new(Kind::Refused, self.pack.word("scope_missing")));
        } else if let Err(problem) = self
            .gateway
            .knowledge
            .action(&draft.request.action)
            .and_then(|action| self.runner().admit(action.origin.area.as_deref()))
        {
            return self.explained(Err(problem));
        } else if store.claim_draft(id, (timeout + PAUSE * ATTEMPTS) * ATTEMPTS).await? {
            refusal = self.send(id, &draft, store.draft(user_id, id).await?.claims > 1).await?;
        }
        let deadline = tokio::time::Instant::now() + timeout;
        loop {
            let stored = store.draft(user_id, id).await?;
            if stored.state != DraftState::Sending || tokio::time::Instant::now() >= deadline {
                return Ok(self.report(id, &draft, &stored, refusal));
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// Sends a claimed draft and records the outcome. Returns Odoo's reason if it refused.
    /// `in_doubt` says that an earlier sending may have gone through, so a no proves nothing.
    async fn send(&self, id: &str, draft: &Draft, mut in_doubt: bool) -> Result<Option<String>, Error> {
        let settle = |to, record_id| self.gateway.store.move_draft(id, DraftState::Sending, to, record_id);
        for attempt in 1..=ATTEMPTS {
            let refusal = match self.link.create(&draft.model, draft.company, id, &draft.values).await {
                Ok(Created::Record(record_id)) => return settle(DraftState::Done, record_id).await.map(|()| None),
                Ok(Created::Refused(why)) => why,
                Err(error @ (ErpError::Down(_) | ErpError::BadCredentials)) if !in_doubt => {
                    settle(DraftState::Pending, 0).await?;
                    return Err(error.into());
                }
                Err(error @ (ErpError::Forbidden | ErpError::Rejected(_) | ErpError::Missing(_))) => error.to_string(),
                Err(error) => {
                    in_doubt = true;
                    error.to_string()
                }
            };
            if !in_doubt {
                return settle(DraftState::Failed, 0).await.map(|()| Some(refusal));
            }
            if attempt < ATTEMPTS {
                tokio::time::sleep(PAUSE * attempt).await;
            }
        }
        settle(DraftState::Unknown, 0).await.map(|()| None)
    }

    fn report(&self, id: &str, draft: &Draft, stored: &StoredDraft, refusal: Option<String>) -> Said {
        let refusal = refusal.unwrap_or_default();
        let say = |kind, key| {
            Said::new(
                kind,
                self.pack.say(key, &[("name", draft.name()), ("x", &refusal)]).trim_end_matches([':', ' ']).to_owned(),
            )
        };
        match stored.state {
            DraftState::Done => Said { tables: vec![self.receipt(draft, stored.record_id)], ..say(Kind::Done, "done") },
            DraftState::Cancelled => say(Kind::Cancelled, "cancelled"),
            // A draft that is still pending after a confirmation was too old to claim.
            DraftState::Pending => say(Kind::Cancelled, "expired"),
            DraftState::Failed => say(Kind::Refused, "write_failed"),
            DraftState::Sending => say(Kind::Unknown, "write_running").awaiting(draft.pending(id, None)),
            DraftState::Unknown => say(Kind::Unknown, "write_unknown").awaiting(draft.pending(id, None)),
        }
    }

    fn receipt(&self, draft: &Draft, record_id: i64) -> Table {
        let values = &draft.request.values;
        Table {
            columns: values.keys().map(|input| capitalised(&self.describer(None).field(input))).collect(),
            rows: vec![values.values().map(|value| value.as_str().into()).collect()],
            total_rows: 1,
            formats: vec![Format::Text; values.len()],
            currency: self.asker.company.currency.clone(),
            links: vec![self.gateway.odoo.record_url(&draft.model, record_id)],
        }
    }
}
