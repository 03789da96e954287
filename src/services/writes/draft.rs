//! A draft as it is stored: what was asked, what was shown, what will be sent, and how far that has got.

use gerbang_core::knowledge::{Approval, Facts, Text};
use gerbang_core::language::WriteRequest;
use gerbang_core::query::{Cell, Currency, Record};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::adapters::odoo::Write;
use crate::adapters::store::{self, DraftRow, DraftState, LEASE, NewEvent, Put, Store};
use crate::error::Error;
use crate::services::users::RequestContext;

/// Cells by glossary field.
pub(super) type Row = IndexMap<String, Cell>;

#[derive(Debug, Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Draft {
    /// With every name looked up and every day fixed, so that it can be previewed again.
    pub request: WriteRequest,
    pub model: String,
    pub company: i64,
    pub requester: String,
    pub language: String,
    /// The digest of the rights that the requester had.
    pub rights: String,
    pub preview: Preview,
    /// The rules that ask for a second person.
    pub approval: Vec<Approval>,
    pub(super) repeated: bool,
    /// Each currency that its amount can be put in, with the amount.
    pub(super) worth: IndexMap<String, f64>,
    pub(super) writes: Vec<Write>,
    /// When each record was last changed before the write.
    pub(super) stamps: Vec<String>,
    pub progress: Progress,
}

/// All that a person judges. If a second preview is not equal to it, nothing is written.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preview {
    pub company: String,
    pub(super) changes: Vec<Change>,
    pub(super) note: Option<String>,
    pub(super) effects: Vec<Text>,
    /// Records that are likely the same. The stored name is that of the released format.
    #[serde(rename = "twins")]
    pub(super) duplicates: Vec<Record>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Change {
    /// 0 for a new record.
    pub id: i64,
    pub name: String,
    pub currency: Currency,
    pub before: Option<Snapshot>,
    pub after: Snapshot,
    /// What shows that the method has run.
    pub becomes: Facts,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub fields: Row,
    /// Oldest first, so that new ones come last.
    pub lines: Vec<Row>,
}

#[derive(Debug, Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The index of the write in hand.
    pub(super) step: usize,
    /// When that write was last sent; 0 if it certainly has not been.
    pub(super) sent_at: i64,
    /// Its requester has confirmed it, so approvers may see it.
    pub submitted: bool,
    pub approver: Option<String>,
    /// Why it was rejected, refused or dropped.
    pub reason: Option<String>,
    /// The draft that was offered when Odoo had changed.
    pub replaced_by: Option<String>,
    /// The records as they were read back.
    pub(super) receipt: Vec<(Record, Snapshot)>,
}

pub(crate) struct StoredDraft {
    pub row: DraftRow,
    pub draft: Draft,
}

#[derive(Clone, Copy)]
pub(crate) enum Actor<'a> {
    User(&'a Record),
    Gateway,
}

impl StoredDraft {
    pub fn of(row: DraftRow) -> Result<Self, Error> {
        Ok(Self { draft: serde_json::from_str(&row.content).map_err(Error::internal)?, row })
    }

    pub async fn load(store: &Store, id: &str) -> Result<Self, Error> {
        Self::of(store.draft(id).await?)
    }

    /// Another user's draft does not exist.
    pub async fn load_own(store: &Store, id: &str, user_id: i64) -> Result<Self, Error> {
        Some(Self::load(store, id).await?)
            .filter(|stored| stored.row.user_id == user_id)
            .ok_or(Error::NotFound("draft"))
    }

    /// Whether the caller's key may see and decide drafts of its area.
    pub fn is_reached_by(&self, cx: &RequestContext) -> bool {
        cx.agents.reaches_drafts_in(cx.knowledge.area_of_write(&self.draft.request.action, &self.draft.model))
    }

    /// The records that it writes to. A new one is among them once it exists.
    pub(super) fn ids(&self) -> Vec<i64> {
        let named = self.draft.preview.changes.iter().map(|change| change.id);
        named.chain([self.row.record_id]).filter(|id| *id != 0).collect()
    }

    /// Whether more may come of it without its requester doing anything.
    pub fn is_open(&self) -> bool {
        self.row.look_at > 0
    }

    pub fn is_due(&self) -> bool {
        self.is_open() && self.row.look_at <= store::now()
    }

    pub fn is_claimed_and_unsent(&self) -> bool {
        let progress = &self.draft.progress;
        matches!(self.row.state, DraftState::Sending | DraftState::Unknown)
            && progress.step == 0
            && progress.sent_at == 0
    }

    /// Undoes a claim under which nothing was sent.
    pub async fn put_back(&mut self, store: &Store) -> Result<(), Error> {
        self.row.approver_id = 0;
        let was_approved = self.draft.progress.approver.take().is_some();
        let state = if was_approved { DraftState::AwaitingApproval } else { DraftState::Pending };
        self.put(store, state, "not_sent", Actor::Gateway, Json::Null).await.map(drop)
    }

    pub(super) fn event<'a>(&'a self, event: &'static str, actor: Actor<'a>, detail: Json) -> NewEvent<'a> {
        let (user_id, user_name) = if let Actor::User(user) = actor { (user.id, user.name.as_str()) } else { (0, "") };
        NewEvent { event, action: &self.draft.request.action, user_id, user_name, detail }
    }

    /// Moves it to `state`. False if someone else has moved it since it was read.
    pub async fn put(
        &mut self,
        store: &Store,
        state: DraftState,
        event: &'static str,
        actor: Actor<'_>,
        detail: Json,
    ) -> Result<bool, Error> {
        Ok(self.put_locking(store, state, &[], (event, actor, detail)).await? == Put::Won)
    }

    pub(super) async fn put_locking(
        &mut self,
        store: &Store,
        state: DraftState,
        locks: &[String],
        (event, actor, detail): (&'static str, Actor<'_>, Json),
    ) -> Result<Put, Error> {
        let look_at = match state {
            DraftState::Sending => store::now() + store::millis(LEASE),
            DraftState::AwaitingApproval => self.row.expires_at,
            DraftState::Unknown => self.row.look_at,
            _ => 0,
        };
        let content = serde_json::to_string(&self.draft).map_err(Error::internal)?;
        let mut row = DraftRow { state, look_at, content, ..self.row.clone() };
        let put = store.put_draft(&mut row, locks, &self.event(event, actor, detail)).await?;
        if put == Put::Won {
            self.row = row;
        }
        Ok(put)
    }
}

/// Odoo rounds figures as it saves them, and names a record differently in different places.
pub(super) fn same(a: &Cell, b: &Cell) -> bool {
    match (a, b) {
        (Cell::Number(a), Cell::Number(b)) => (a - b).abs() < 1e-4,
        (Cell::Record(a), Cell::Record(b)) => a.id == b.id,
        _ => a == b,
    }
}
