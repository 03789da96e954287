//! A draft as a card, with each change as before and after.

use gerbang_core::query::{Locale, Table};
use maud::{Html, html};
use serde_json::Value as Json;

use super::table::alignment;
use super::{icon, layout};
use crate::adapters::store::DraftState;
use crate::services::outcome::PendingAction;
use crate::shells::console::visitor::Visitor;

/// A field: its heading, its column, and the column of its value before if it changes.
struct Column<'t> {
    heading: &'t str,
    after: usize,
    before: Option<usize>,
}

fn columns<'t>(locale: Locale, table: &'t Table) -> Vec<Column<'t>> {
    let [before, after] = ["before", "after"].map(|key| locale.pack.say(key, &[("x", "")]));
    let column = |(nth, heading): (usize, &'t String)| match heading.strip_suffix(&after) {
        Some(heading) => Some(Column { heading, after: nth, before: nth.checked_sub(1) }),
        None => (!heading.ends_with(&before)).then_some(Column { heading, after: nth, before: None }),
    };
    table.columns.iter().enumerate().filter_map(column).collect()
}

fn value(visitor: &Visitor, locale: Locale, table: &Table, row: &[Json], column: &Column) -> Html {
    let written = |at: usize| {
        row.get(at).zip(table.formats.get(at)).map(|(cell, format)| locale.written(cell, *format)).unwrap_or_default()
    };
    let after = written(column.after);
    html! {
        @match column.before.map(written).filter(|before| *before != after) {
            Some(before) => {
                @if !before.is_empty() { span.unseen { (visitor.word("was")) " " } del { (before) } " → " }
                ins { (after) }
            },
            None => (after),
        }
    }
}

/// `language` is that of its tables.
pub(in crate::shells::console) fn card(
    visitor: &Visitor,
    language: &str,
    draft: &PendingAction,
    tables: &[Table],
    state: Option<DraftState>,
    footer: Html,
) -> Html {
    let pack = visitor.gateway.knowledge.pack(language);
    let shown = |(nth, table): (usize, &Table)| {
        let locale = Locale { pack, currency: &table.currency };
        let columns = columns(locale, table);
        let class = |column: &Column| table.formats.get(column.after).and_then(alignment);
        html! {
            @match &table.rows[..] {
                [row] if nth == 0 => dl.fields { @for column in &columns { div { dt { (column.heading) } dd { (value(visitor, locale, table, row, column)) } } } },
                rows => div.scroll.stacks tabindex="0" role="group" aria-label=(draft.title) { table {
                    thead { tr { @for column in &columns { th scope="col" class=[class(column)] { (column.heading) } } } }
                    tbody { @for row in rows { tr { @for column in &columns { td class=[class(column)] data-heading=(column.heading) { span { (value(visitor, locale, table, row, column)) } } } } } }
                } },
            }
        }
    };
    html! {
        section.card.draft data-draft=(draft.id) {
            header { div { h2 { (draft.title) } span.small.muted { (draft.company) } } span.state { @if let Some(state) = state { (badge(visitor, state)) } } }
            @for table in tables.iter().enumerate() { (shown(table)) }
            @for warning in &draft.warnings { p.notice.warn { (icon("info")) span { (warning) } } }
            @if !draft.effects.is_empty() || draft.approval.is_some() {
                ul.effects {
                    @for effect in &draft.effects { li { (effect) } }
                    @if let Some(who) = &draft.approval { li { (visitor.say("needs_approval", who)) } }
                }
            }
            footer { (footer) }
        }
    }
}

pub(in crate::shells::console) fn badge(visitor: &Visitor, state: DraftState) -> Html {
    let tone = match state {
        DraftState::Done => "good",
        DraftState::Failed | DraftState::Rejected => "bad",
        DraftState::Cancelled | DraftState::Replaced | DraftState::Expired => "",
        _ => "warn",
    };
    html! { span.badge.(tone) { (visitor.word(&format!("state_{}", state.name()))) } }
}

/// The requester's.
pub(in crate::shells::console) fn buttons(visitor: &Visitor, id: &str, state: DraftState, in_chat: bool) -> Html {
    html! {
        form.actions method="post" action={ "/drafts/" (id) } data-stream[in_chat] data-keep[!in_chat] {
            (layout::token(visitor))
            @if in_chat { input type="hidden" name="in_chat" value="yes"; }
            @if state == DraftState::Pending { button.primary name="verb" value="confirm" { (visitor.word("confirm")) } }
            button name="verb" value="cancel" { (visitor.word("cancel")) }
            @if in_chat { span.small.muted { (visitor.word("or_amend")) } }
        }
    }
}
