//! Writes: a draft is stored before it is shown, only a person's own yes sends it, and it takes effect once.
//!
//! | Step | Module |
//! | --- | --- |
//! | fill in the request, and let Odoo work out the preview | `prepare`, which reads through `reader` |
//! | keep it, and put it into words | `draft`, `render` |
//! | confirm, approve, and check that it is still as shown | `decide`, `policy` |
//! | send it, read it back, and settle what is unknown | `send` |

mod decide;
mod draft;
mod policy;
mod prepare;
mod reader;
mod render;
mod send;

use std::sync::Arc;

use gerbang_core::knowledge::{Knowledge, Pack};
use gerbang_core::language::WriteRequest;
use gerbang_core::query::Problem;
use gerbang_core::query::erp::ErpError;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

use draft::Draft;
pub(crate) use draft::{Actor, StoredDraft};
pub(crate) use policy::may_approve;
pub(crate) use render::DraftRenderer;
use send::Sender;

use crate::adapters::odoo::Odoo;
use crate::adapters::store::{self, DraftRow, DraftState, Store};
use crate::config::Config;
use crate::error::Error;
use crate::services::caller::Scope;
use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;
use crate::services::users::rights::still_reads;

/// The same change within this time is pointed out.
const RECENT: std::time::Duration = std::time::Duration::from_secs(24 * 3600);

/// Why there is no draft.
enum Halt {
    Problem(Problem),
    /// A question back, or a reason that is already in words.
    Outcome(Box<Outcome>),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<ErpError> for Halt {
    fn from(error: ErpError) -> Self {
        Self::Problem(error.into())
    }
}

impl From<Outcome> for Halt {
    fn from(outcome: Outcome) -> Self {
        Self::Outcome(Box::new(outcome))
    }
}

pub(crate) struct Writes {
    pub config: Arc<Config>,
    pub knowledge: Arc<Knowledge>,
    pub odoo: Arc<Odoo>,
    pub store: Arc<Store>,
}

impl Writes {
    /// `asked` is the message behind it. The outer error is the gateway's own failure; the inner is why there is no draft.
    pub async fn draft(
        &self,
        cx: &RequestContext<'_>,
        request: WriteRequest,
        asked: &str,
    ) -> Result<Result<Outcome, Problem>, Error> {
        if !cx.caller.may(Scope::Draft) {
            return Ok(Ok(Outcome::new(Kind::Refused, cx.pack.word("scope_missing"))));
        }
        let draft = match prepare::prepare(cx, request, false).await {
            Ok(draft) => draft,
            Err(Halt::Outcome(outcome)) => return Ok(Ok(*outcome)),
            Err(Halt::Problem(problem)) => return Ok(Err(problem)),
        };
        let stored = self.keep(cx, draft, cx.session_id, self.config.idle, asked, None).await?;
        Ok(Ok(Outcome { request: Some(stored.draft.request.clone()), ..self.renderer(cx.pack).offer(&stored) }))
    }

    async fn keep(
        &self,
        cx: &RequestContext<'_>,
        mut draft: Draft,
        session_id: &str,
        life: std::time::Duration,
        asked: &str,
        replaced: Option<&str>,
    ) -> Result<StoredDraft, Error> {
        let store = &self.store;
        let ids: Vec<_> = draft.preview.changes.iter().map(|change| change.id).collect();
        let same = json!([cx.asker.user.id, draft.request.action, ids, draft.request.values, draft.request.lines]);
        let fingerprint = hex::encode(Sha256::digest(same.to_string()));
        draft.repeated = store.was_confirmed(&fingerprint, RECENT, replaced.unwrap_or_default()).await?;
        let row = DraftRow {
            id: store::new_id(),
            user_id: cx.asker.user.id,
            session_id: session_id.to_owned(),
            company_id: draft.company,
            fingerprint,
            state: DraftState::Pending,
            version: 0,
            record_id: 0,
            approver_id: 0,
            changed_at: store::now(),
            expires_at: store::now() + store::millis(life),
            look_at: 0,
            credential: String::new(),
            content: serde_json::to_string(&draft).map_err(Error::internal)?,
        };
        let stored = StoredDraft { row, draft };
        let shown = self.renderer(cx.pack).offer(&stored);
        let detail = json!({"asked": asked, "shown": shown.answer, "tables": shown.tables});
        store.add_draft(&stored.row, &stored.event("drafted", Actor::User(&cx.asker.user), detail)).await?;
        Ok(stored)
    }

    /// Ends a draft of this user that an amended one takes the place of. False if it has been confirmed meanwhile.
    pub async fn replace(&self, cx: &RequestContext<'_>, old: &mut StoredDraft) -> Result<bool, Error> {
        old.put(&self.store, DraftState::Replaced, "amended", Actor::User(&cx.asker.user), Json::Null).await
    }

    /// Whether its requester may still see what a draft shows.
    pub async fn still_covers(&self, cx: &RequestContext<'_>, stored: &StoredDraft) -> Result<bool, Error> {
        let mut loss = cx.user.rights.lost_since(&stored.draft.rights, &self.store).await?;
        // Only the draft's own company matters.
        loss.iter_mut().for_each(|loss| loss.company = false);
        let is_in_company = cx.asker.companies().any(|company| company.id == stored.draft.company);
        Ok(is_in_company && still_reads(cx, &[stored.draft.model.as_str()].into(), &[], loss.as_ref()).await?)
    }

    /// Goes on with a draft of this user whose sender died or got no answer. It sends nothing a second time.
    pub async fn resume(&self, cx: &RequestContext<'_>, stored: &mut StoredDraft) -> Result<(), Error> {
        self.sender(cx).resume(stored, false).await
    }

    pub fn renderer<'a>(&'a self, pack: &'a Pack) -> DraftRenderer<'a> {
        DraftRenderer { knowledge: &self.knowledge, odoo: &self.odoo, store: &self.store, pack }
    }

    fn sender<'a>(&'a self, cx: &'a RequestContext<'a>) -> Sender<'a> {
        Sender { config: &self.config, store: &self.store, cx }
    }
}
