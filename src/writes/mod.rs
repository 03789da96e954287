//! Writes: a draft is stored before it is shown, only a person's own yes sends it, and it takes effect once.
//!
//! | Step | Module |
//! | --- | --- |
//! | fill in the request, and let Odoo work out the preview | `prepare`, which reads through `sheet` |
//! | keep it, and put it into words | `draft`, `tell` |
//! | confirm, approve, and check that it is still as shown | `decide`, `policy` |
//! | send it, read it back, and settle what is unknown | `send` |

mod decide;
mod draft;
mod policy;
mod prepare;
mod send;
mod sheet;
mod tell;

use gerbang_core::language::WriteRequest;
use gerbang_core::query::Problem;
use gerbang_core::query::erp::ErpError;
use serde_json::json;
use sha2::{Digest, Sha256};

pub(crate) use draft::{Actor, Case};
pub(crate) use tell::Teller;

use crate::chat::{Desk, Kind, Said, Scope};
use crate::error::Error;
use crate::store::{self, DraftRow, DraftState};
use draft::Draft;

/// The same change within this time is pointed out.
const RECENT: std::time::Duration = std::time::Duration::from_secs(24 * 3600);

/// Why there is no draft.
enum Halt {
    Problem(Problem),
    /// A question back, or a reason that is already in words.
    Said(Box<Said>),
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

impl From<Said> for Halt {
    fn from(said: Said) -> Self {
        Self::Said(Box::new(said))
    }
}

impl Desk<'_> {
    /// `asked` is the message behind it. The outer error is the gateway's own failure; the inner is why there is no draft.
    pub async fn draft(&self, request: WriteRequest, asked: &str) -> Result<Result<Said, Problem>, Error> {
        if !self.caller.may(Scope::Draft) {
            return Ok(Ok(Said::new(Kind::Refused, self.pack.word("scope_missing"))));
        }
        let draft = match self.prepare(request, false).await {
            Ok(draft) => draft,
            Err(Halt::Said(said)) => return Ok(Ok(*said)),
            Err(Halt::Problem(problem)) => return Ok(Err(problem)),
        };
        let case = self.keep(draft, self.session_id, self.gateway.config.idle, asked, None).await?;
        Ok(Ok(Said { request: Some(case.draft.request.clone()), ..self.teller().offer(&case) }))
    }

    async fn keep(
        &self,
        mut draft: Draft,
        session_id: &str,
        life: std::time::Duration,
        asked: &str,
        replaced: Option<&str>,
    ) -> Result<Case, Error> {
        let store = &self.gateway.store;
        let ids: Vec<_> = draft.preview.changes.iter().map(|change| change.id).collect();
        let same = json!([self.asker.user.id, draft.request.action, ids, draft.request.values, draft.request.lines]);
        let fingerprint = hex::encode(Sha256::digest(same.to_string()));
        draft.repeated = store.was_confirmed(&fingerprint, RECENT, replaced.unwrap_or_default()).await?;
        let row = DraftRow {
            id: store::new_id(),
            user_id: self.asker.user.id,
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
        let case = Case { row, draft };
        let shown = self.teller().offer(&case);
        let detail = json!({"asked": asked, "shown": shown.answer, "tables": shown.tables});
        store.add_draft(&case.row, &case.event("drafted", Actor::User(&self.asker.user), detail)).await?;
        Ok(case)
    }

    pub fn teller(&self) -> Teller<'_> {
        Teller { gateway: self.gateway, pack: self.pack }
    }
}
