//! The facade for a user's own past: who they are, their conversations, and more of a table than a reply holds.

use std::cmp::Ordering;

use gerbang_core::language::SmallTalk;
use gerbang_core::query::{Order, Presenter, Query, Reading, Table};
use serde::Serialize;
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::{Caller, Conversation, Desk, Gateway, Reply, Scope, wording};
use crate::error::Error;
use crate::odoo::ADMINISTRATORS;
use crate::store::{DraftState, Page, Shelf, StoredMessage};
use crate::trace::Recorder;

pub const HISTORY_PAGE: usize = 100;
const LISTED: i64 = 50;

/// A stored question with its reply.
#[derive(Debug, Serialize, ToSchema)]
pub struct Exchange {
    /// RFC 3339.
    pub sent_at: String,
    pub message: String,
    pub reply: Reply,
    /// 1, -1, or 0 if it was not rated.
    pub rating: i64,
}

pub struct Profile {
    pub name: String,
    pub company: String,
    /// Their language in Odoo, as packs name it.
    pub language: String,
    pub zone: jiff::tz::TimeZone,
    pub is_administrator: bool,
    pub answers_handoffs: bool,
}

/// A stretch of one of a reply's tables.
#[derive(Debug, Default, Clone, Copy)]
pub struct Window {
    pub table: usize,
    /// A column, and whether it descends.
    pub sort: Option<(usize, bool)>,
    pub offset: usize,
    pub rows: usize,
}

fn exchange(stored: StoredMessage) -> Result<Exchange, Error> {
    let reply = serde_json::from_str(&stored.reply).map_err(Error::internal)?;
    Ok(Exchange { sent_at: stored.sent_at, message: stored.question, reply, rating: stored.rating })
}

impl Reply {
    /// One for each table, in their order.
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.reading.iter().chain(&self.other_readings)
    }

    /// The Query behind a table that holds only the first of its rows.
    pub fn cut_from(&self, table: usize) -> Option<&Query> {
        let (shown, reading) = self.tables.get(table).zip(self.readings().nth(table))?;
        (shown.total_rows > shown.rows.len() && reading.query.limit.is_none()).then_some(&reading.query)
    }
}

impl Gateway {
    pub async fn profile(&self, caller: &Caller) -> Result<Profile, Error> {
        let context = self.context(caller, &Recorder::new(caller.since)).await?;
        let asker = &context.asker;
        Ok(Profile {
            name: asker.user.name.clone(),
            company: asker.company.name.clone(),
            language: context.language().to_owned(),
            zone: asker.zone.clone(),
            is_administrator: asker.groups.contains(ADMINISTRATORS),
            answers_handoffs: self.config.handoff.are_answered_by(asker),
        })
    }

    /// The areas that the caller's rights cover, and questions to start with in them.
    pub async fn starters(&self, caller: &Caller, language: &str) -> Result<(Vec<String>, Vec<String>), Error> {
        self.find_usable_areas(caller).await?;
        let context = self.context(caller, &Recorder::new(caller.since)).await?;
        let questions =
            wording::small_talk(self, self.knowledge.pack(language), SmallTalk::Help, context.usable_areas())
                .suggestions;
        Ok((context.usable_areas().iter().cloned().collect(), questions))
    }

    /// The caller's 50 latest conversations, or those with a question that holds `search`.
    pub async fn conversations(&self, caller: &Caller, search: &str) -> Result<Vec<Conversation>, Error> {
        caller.require(Scope::Ask)?;
        self.store.conversations(caller.credential.user_id, &search.trim().replace('\0', ""), LISTED).await
    }

    /// Its drafts and their audit trail stay.
    pub async fn delete_conversation(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        self.store.session(caller.credential.user_id, id).await?;
        self.store.delete_session(id).await
    }

    /// Up to 100 messages of one of the caller's sessions, oldest first.
    pub async fn history(&self, caller: &Caller, session_id: &str, page: Page<'_>) -> Result<Vec<Exchange>, Error> {
        caller.require(Scope::Ask)?;
        self.store.session(caller.credential.user_id, session_id).await?;
        // Old replies hold figures, so they are for those whom Odoo still lets in.
        self.profile(caller).await?;
        self.store.messages(session_id, page, HISTORY_PAGE as i64).await?.into_iter().map(exchange).collect()
    }

    /// One of the caller's own messages, by its trace id.
    pub async fn exchange(&self, caller: &Caller, id: &str) -> Result<Exchange, Error> {
        caller.require(Scope::Ask)?;
        self.profile(caller).await?;
        exchange(self.store.message(caller.credential.user_id, id).await?)
    }

    /// Where each of the caller's latest drafts stands.
    pub async fn draft_states(&self, caller: &Caller) -> Result<Vec<(String, DraftState)>, Error> {
        let rows = self.store.drafts(Shelf::Requested(caller.credential.user_id), None, HISTORY_PAGE as i64).await?;
        Ok(rows.into_iter().map(|row| (row.id, row.state)).collect())
    }

    /// A whole table is sorted and paged as it was stored. One that was cut is asked of Odoo anew, for the same days,
    /// since sorting only its first rows would mislead.
    pub async fn window(&self, caller: &Caller, exchange: &Exchange, window: Window) -> Result<Table, Error> {
        let reply = &exchange.reply;
        let mut table = reply.tables.get(window.table).cloned().ok_or(Error::NotFound("table"))?;
        let Some(query) = reply.cut_from(window.table) else {
            let mut order: Vec<_> = (0..table.rows.len()).collect();
            if let Some((column, descending)) = window.sort {
                order.sort_by(|a, b| compare(table.rows[*a].get(column), table.rows[*b].get(column), descending));
            }
            let kept = || order.iter().skip(window.offset).take(window.rows);
            table.links = kept().filter_map(|row| table.links.get(*row).cloned()).collect();
            (table.total_rows, table.rows) = (table.rows.len(), kept().map(|row| table.rows[*row].clone()).collect());
            return Ok(table);
        };
        let mut query = query.clone();
        if let Some((column, descending)) = window.sort {
            query.order = Some(Order {
                by: table.order_by.get(column).cloned().flatten().ok_or(Error::NotFound("column"))?,
                descending,
            });
        }
        let asked_at: jiff::Timestamp = exchange.sent_at.parse().map_err(Error::internal)?;
        let run = async |desk: &Desk| {
            let asker = desk.asker.reading_in(table.currency.scale);
            let mut desk = desk.as_asker(&asker);
            desk.today = desk.asker.zone.to_datetime(asked_at).date();
            let outcome = match desk.runner().window(&query, window.offset, window.rows).await {
                Ok(outcome) => outcome,
                Err(problem) => return Err(Error::Declined(desk.explained(Err(problem))?.answer)),
            };
            let presenter = Presenter {
                describer: desk.describer(Some(&query)),
                asker: desk.asker,
                query: &outcome.query,
                outcome: &outcome,
            };
            Ok(presenter.table(|model, id| self.odoo.record_url(model, id)))
        };
        self.at_desk_in(caller, Some(&reply.language), run).await
    }
}

/// Empty cells come last, whichever way the rest runs.
fn compare(a: Option<&Json>, b: Option<&Json>, descending: bool) -> Ordering {
    let (a, b) = (a.unwrap_or_default(), b.unwrap_or_default());
    let key = |cell: &Json| cell.as_str().map_or_else(|| cell.to_string(), gerbang_core::language::fold);
    let rising = match (a.as_f64(), b.as_f64()) {
        (None, None) => key(a).cmp(&key(b)),
        (a, b) => a.unwrap_or(f64::MAX).total_cmp(&b.unwrap_or(f64::MAX)),
    };
    a.is_null().cmp(&b.is_null()).then(if descending { rising.reverse() } else { rising })
}
