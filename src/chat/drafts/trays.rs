//! Drafts and their audit trail, as requesters, approvers and administrators see them.

use futures_util::{StreamExt, stream};
use gerbang_core::query::Table;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use crate::chat::{Caller, Desk, Gateway, Kind, PendingAction, Scope};
use crate::error::Error;
use crate::store::{self, DraftState, Event, Shelf};
use crate::writes::Case;

pub const DRAFTS_PAGE: usize = 50;
const AUDIT_PAGE: i64 = 200;
const AT_ONCE: usize = 4;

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
            if !self.reaches(caller, &case)
                || case.row.user_id != desk.asker.user.id && !desk.may_approve(&case).await?
            {
                return Err(Error::NotFound("draft"));
            }
            if case.row.user_id == desk.asker.user.id && !desk.still_covers(&case).await? {
                return Err(Error::RightLost);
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
}

async fn if_visible(desk: &Desk<'_>, row: store::DraftRow, tray: Tray) -> Result<Option<Case>, Error> {
    let case = Case::of(row)?;
    let visible = match tray {
        _ if !desk.gateway.reaches(desk.caller, &case) => false,
        Tray::Mine => desk.still_covers(&case).await?,
        Tray::Inbox => !case.is_due() && desk.may_approve(&case).await?,
        Tray::Decided => desk.may_approve(&case).await?,
    };
    Ok(visible.then_some(case))
}
