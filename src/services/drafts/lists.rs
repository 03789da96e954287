//! Drafts and their audit trail, as requesters, approvers and administrators see them.

use futures_util::{StreamExt, stream};
use gerbang_core::query::Table;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::Drafts;
use crate::adapters::store::{self, DraftFilter, DraftState, Event};
use crate::error::Error;
use crate::services::caller::{Caller, Scope};
use crate::services::outcome::{Kind, PendingAction};
use crate::services::users::RequestContext;
use crate::services::writes::{StoredDraft, Writes, may_approve};

pub const DRAFTS_PAGE: usize = 50;
const AUDIT_PAGE: i64 = 200;
/// As many as one page of a conversation can show.
const STATES: i64 = 100;
const AT_ONCE: usize = 4;

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum DraftList {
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

fn view(writes: &Writes, cx: &RequestContext, stored: StoredDraft, trail: Vec<Event>) -> DraftView {
    let renderer = writes.renderer(cx.pack);
    let (state, outcome) = (stored.row.state, renderer.state(&stored));
    let links =
        outcome.tables.iter().filter(|_| outcome.kind == Kind::Done).flat_map(|table| table.links.clone()).collect();
    DraftView {
        draft: renderer.pending(&stored),
        summary: renderer.summary(&stored),
        tables: renderer.preview(&stored),
        outcome: if state == DraftState::Pending { String::new() } else { outcome.answer },
        changed_at: store::rfc3339(stored.row.changed_at),
        is_own: stored.row.user_id == cx.asker.user.id,
        requester: stored.draft.requester,
        approver: stored.draft.progress.approver,
        reason: stored.draft.progress.reason,
        replaced_by: stored.draft.progress.replaced_by,
        state,
        links,
        trail,
    }
}

impl Drafts {
    /// Up to 50 drafts, newest first, before the one with id `before`.
    pub async fn list(
        &self,
        caller: &Caller,
        list: DraftList,
        before: Option<&str>,
        language: Option<&str>,
    ) -> Result<Vec<DraftView>, Error> {
        caller.require(Scope::Ask)?;
        self.users
            .as_user_in(caller, language, async |cx| {
                let (me, mut before, mut views) = (cx.asker.user.id, before.map(str::to_owned), Vec::new());
                while views.len() < DRAFTS_PAGE {
                    let filter = match list {
                        DraftList::Mine => DraftFilter::Requested(me),
                        DraftList::Inbox => DraftFilter::AwaitingApproval,
                        DraftList::Decided => DraftFilter::Decided(me),
                    };
                    let rows = self.store.drafts(filter, before.as_deref(), DRAFTS_PAGE as i64).await?;
                    let Some(last) = rows.last() else { break };
                    before = Some(last.id.clone());
                    let seeing: Vec<_> = rows.into_iter().map(|row| self.if_visible(cx, row, list)).collect();
                    let mut seen = stream::iter(seeing).buffered(AT_ONCE);
                    while let Some(stored) = seen.next().await {
                        views.extend(stored?.map(|stored| view(&self.writes, cx, stored, Vec::new())));
                    }
                }
                views.truncate(DRAFTS_PAGE);
                Ok(views)
            })
            .await
    }

    /// One draft with its audit trail, for its requester and those who may approve it.
    pub async fn get(&self, caller: &Caller, id: &str, language: Option<&str>) -> Result<DraftView, Error> {
        caller.require(Scope::Ask)?;
        self.users
            .as_user_in(caller, language, async |cx| {
                let stored = self.current(id).await?;
                if !stored.is_reached_by(cx)
                    || stored.row.user_id != cx.asker.user.id && !may_approve(cx, &stored).await?
                {
                    return Err(Error::NotFound("draft"));
                }
                if stored.row.user_id == cx.asker.user.id && !self.writes.still_covers(cx, &stored).await? {
                    return Err(Error::RightLost);
                }
                Ok(view(&self.writes, cx, stored, self.store.trail(id).await?))
            })
            .await
    }

    /// The whole trail, newest first, for an administrator. It leaves out the details, which hold other people's figures.
    pub async fn audit(&self, caller: &Caller, before: Option<&str>) -> Result<Vec<Event>, Error> {
        self.users.require_administrator(caller).await?;
        let events = self.audit_in_full(before).await?;
        Ok(events.into_iter().map(|event| Event { detail: Json::Null, ..event }).collect())
    }

    /// For the operator, who holds the database anyway.
    pub async fn audit_in_full(&self, before: Option<&str>) -> Result<Vec<Event>, Error> {
        self.store.events(before, AUDIT_PAGE).await
    }

    /// Where each of the caller's latest drafts stands.
    pub async fn states(&self, caller: &Caller) -> Result<Vec<(String, DraftState)>, Error> {
        let rows = self.store.drafts(DraftFilter::Requested(caller.credential.user_id), None, STATES).await?;
        Ok(rows.into_iter().map(|row| (row.id, row.state)).collect())
    }

    async fn if_visible(
        &self,
        cx: &RequestContext<'_>,
        row: store::DraftRow,
        list: DraftList,
    ) -> Result<Option<StoredDraft>, Error> {
        let stored = StoredDraft::of(row)?;
        let visible = match list {
            _ if !stored.is_reached_by(cx) => false,
            DraftList::Mine => self.writes.still_covers(cx, &stored).await?,
            DraftList::Inbox => !stored.is_due() && may_approve(cx, &stored).await?,
            DraftList::Decided => may_approve(cx, &stored).await?,
        };
        Ok(visible.then_some(stored))
    }
}
