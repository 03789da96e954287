//! A question with its reply.

use gerbang_core::query::{Format, Locale, Table};
use maud::{Html, html};

use super::{chart, draft, icon, layout, table};
use crate::adapters::store;
use crate::adapters::store::DraftState;
use crate::services::conversations::{Exchange, Window};
use crate::services::outcome::Kind;
use crate::services::reply::Reply;
use crate::shells::console::visitor::Visitor;
use crate::trace::Route;

/// Figures of one row that are shown large, side by side.
const MAX_LARGE: usize = 4;

/// Where the visitor's latest drafts stand now.
pub(in crate::shells::console) type Drafts = [(String, DraftState)];

/// A new exchange for the script, with the drafts that it may have moved on.
pub(in crate::shells::console) fn fresh(visitor: &Visitor, new: &Exchange, drafts: &Drafts) -> Html {
    html! {
        (exchange(visitor, new, drafts))
        @for (id, state) in drafts.iter().filter(|(_, state)| *state != DraftState::Pending).take(10) { div data-state-of=(id) { (draft::badge(visitor, *state)) } }
    }
}

pub(in crate::shells::console) fn exchange(visitor: &Visitor, exchange: &Exchange, drafts: &Drafts) -> Html {
    let reply = &exchange.reply;
    // A click on a card is stored as a verb and an id.
    let clicked =
        exchange.message.split_once(' ').filter(|(verb, id)| store::is_id(id) && ["confirm", "cancel"].contains(verb));
    html! {
        article.exchange id={ "m-" (reply.trace.id) } data-session=(reply.session_id) data-with-person[reply.with_person] {
            @if !exchange.message.is_empty() { p.question { (clicked.map_or(exchange.message.as_str(), |(verb, _)| visitor.word(verb))) } }
            div.reply lang=(reply.language) {
                @for notice in &reply.notices { p.notice { (icon("info")) span { (notice) } } }
                (body(visitor, reply, drafts))
                div.tools lang=(visitor.language) hidden[reply.trace.route == Route::Person] {
                    a.quiet href={ "/m/" (reply.trace.id) "/evidence" } data-drawer { (icon("info")) (visitor.word("evidence")) }
                    @if reply.kind == Kind::Answer && reply.tables.len() == 1 { (exports(visitor, reply, 0)) }
                    (rating(visitor, exchange, None))
                }
                @if reply.kind != Kind::Draft && !reply.suggestions.is_empty() {
                    div.chips { @for suggestion in &reply.suggestions { button form="quick" name="message" value=(suggestion) { (suggestion) } } }
                }
            }
        }
    }
}

fn body(visitor: &Visitor, reply: &Reply, drafts: &Drafts) -> Html {
    let pack = visitor.gateway.knowledge.pack(&reply.language);
    if let Some(pending) = reply.pending_action.as_ref().filter(|_| reply.kind == Kind::Draft) {
        let state = drafts.iter().find(|(id, _)| *id == pending.id).map(|(_, state)| *state);
        let anew = pack.word("draft_by_id");
        let footer = html! { @if state == Some(DraftState::Pending) { (draft::buttons(visitor, &pending.id, DraftState::Pending, true)) } };
        return html! {
            @if reply.answer.starts_with(&anew) { p.notice.warn { (icon("info")) span { (anew) } } }
            (draft::card(visitor, &reply.language, pending, &reply.tables, state, footer))
        };
    }
    let tone = match reply.kind {
        Kind::Done => "done",
        Kind::Unknown | Kind::AwaitingApproval => "waiting",
        _ => "",
    };
    // A line never ends between a currency's sign and its amount.
    let unbroken = reply.tables.iter().map(|table| &table.currency.symbol).filter(|sign| !sign.is_empty());
    let unbroken =
        unbroken.fold(reply.answer.clone(), |text, sign| text.replace(&format!(" {sign} "), &format!(" {sign}\u{a0}")));
    let mut readings = reply.readings();
    html! {
        p.answer.(tone) { (unbroken) }
        @for source in reply.sources.iter().filter(|source| !reply.answer.contains(&source.text)) {
            details.call { summary { (source.citation(pack)) } p.answer { (source.text) } }
        }
        @if reply.kind == Kind::Answer {
            @for (nth, one) in reply.tables.iter().enumerate() {
                (result(visitor, reply, nth, one, Locale { pack, currency: &one.currency }))
                @if let Some(reading) = readings.next() { p.reading { (reading.text) } }
                @if reply.tables.len() > 1 { div.tools { (exports(visitor, reply, nth)) } }
            }
        } @else {
            div.actions {
                @for link in reply.tables.iter().flat_map(|table| &table.links).take(3) { a.button href=(link) target="_blank" rel="noopener" { (visitor.word("open_in_odoo")) (icon("out")) } }
                @if let Some(pending) = &reply.pending_action { a.button href={ "/drafts/" (pending.id) } { (visitor.word("follow")) } }
            }
        }
    }
}

/// One row of figures is shown large; anything else is a table, under its chart if it has one.
fn result(visitor: &Visitor, reply: &Reply, nth: usize, shown: &Table, locale: Locale) -> Html {
    let is_figure = |format: &Format| matches!(format, Format::Number | Format::Money | Format::Percent);
    let chart = reply.chart.as_ref().filter(|_| nth == 0 && reply.cut_from(0).is_none());
    html! {
        @match &shown.rows[..] {
            [] => {},
            [row] if row.len() <= MAX_LARGE && shown.formats.iter().all(is_figure) => dl.figures {
                @for ((column, cell), format) in shown.columns.iter().zip(row).zip(&shown.formats) {
                    div { dt { (column) } dd { @if cell.is_null() { "–" } @else { (locale.written(cell, *format)) } } }
                }
            },
            _ => {
                @if let Some(chart) = chart { (chart::chart(visitor, locale, chart, shown)) }
                (table::paged(visitor, reply, shown, Window { table: nth, rows: table::PAGE, ..Window::default() }))
            },
        }
    }
}

fn exports(visitor: &Visitor, reply: &Reply, nth: usize) -> Html {
    html! {
        @for (format, name) in [("csv", "CSV"), ("xlsx", "Excel")] {
            a.quiet href={ "/m/" (reply.trace.id) "/export?table=" (nth) "&format=" (format) } aria-label=(visitor.say("export_as", name)) { (icon("down")) (name) }
        }
    }
}

/// The thumbs. Straight after a click, `asks_why` says whether to ask what was meant or to thank them.
pub(in crate::shells::console) fn rating(visitor: &Visitor, exchange: &Exchange, asks_why: Option<bool>) -> Html {
    let action = format!("/m/{}/feedback", exchange.reply.trace.id);
    html! {
        div.rating data-part {
            form method="post" action=(action) data-swap {
                (layout::token(visitor))
                @if asks_why == Some(false) { span.small.muted role="status" { (visitor.word("thanks")) } }
                @for (name, value) in [("up", 1), ("down", -1)] {
                    button.quiet name="rating" value=(name) aria-pressed=(exchange.rating == value) aria-label=(visitor.word(&format!("rate_{name}"))) { (icon(&format!("thumb_{name}"))) }
                }
            }
            @if asks_why == Some(true) {
                form.inline method="post" action=(action) data-swap {
                    (layout::token(visitor))
                    label { (visitor.word("correction_ask")) input name="correction" maxlength="2000" required autofocus; }
                    button.primary name="rating" value="down" { (visitor.word("send")) }
                }
            }
        }
    }
}
