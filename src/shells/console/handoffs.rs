//! The inbox of conversations that wait for a person.

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect};
use maud::html;
use serde::Deserialize;

use super::view::layout::{self, Section};
use super::view::{self, moment};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::adapters::store::Handoff;
use crate::services::caller::MAX_MESSAGE_CHARS;
use crate::services::handoffs::HANDOFFS_PAGE;
use crate::shells::http::Inbox;

fn cause(visitor: &Visitor, handoff: &Handoff) -> String {
    format!("{} · {}", visitor.word(&format!("handoff_{}", handoff.reason.name())), moment(visitor, &handoff.opened_at))
}

pub(super) async fn list(visitor: Visitor, Query(inbox): Query<Inbox>) -> Shown {
    let handoffs = visitor
        .gateway
        .handoffs
        .list(&visitor.caller, !inbox.closed, inbox.before.as_deref())
        .await
        .or_show(&visitor)?;
    let tabs = [(false, "handoffs_open"), (true, "handoffs_closed")]
        .map(|(closed, name)| (format!("/handoffs?closed={closed}"), visitor.word(name), closed == inbox.closed));
    let body = html! {
        div.page {
            h1 { (visitor.word("handoffs")) }
            (layout::tabs(visitor.word("handoffs"), &tabs))
            @if handoffs.is_empty() { div.empty { (view::icon("check")) p { (visitor.word("handoffs_empty")) } } } @else {
                ul.card.rows { @for handoff in &handoffs {
                    li { a href={ "/handoffs/" (handoff.id) } { span.title { (handoff.user) } span.small.muted { (cause(&visitor, handoff)) } } }
                } }
            }
            @if let Some(last) = handoffs.last().filter(|_| handoffs.len() == HANDOFFS_PAGE) {
                p.centre { a href={ "/handoffs?closed=" (inbox.closed) "&before=" (last.id) } { (visitor.word("earlier")) } }
            }
        }
    };
    Ok(layout::page(&visitor, Section::Handoffs, visitor.word("handoffs"), body).into_response())
}

pub(super) async fn show(visitor: Visitor, Path(id): Path<String>) -> Shown {
    let handoff = visitor.gateway.handoffs.get(&visitor.caller, &id).await.or_show(&visitor)?;
    let body = html! {
        div.page {
            a href="/handoffs" { (visitor.word("back")) }
            h1 { (handoff.user) }
            p.muted { (cause(&visitor, &handoff)) }
            ol.timeline #lines data-refresh[handoff.is_open] { @for line in &handoff.lines {
                li {
                    @if let Some(question) = &line.question { strong { (question) } }
                    @if let Some(reply) = &line.reply { span.answer { (reply) } }
                    " " span.small.muted { (moment(&visitor, &line.at)) }
                    @if let Some(reading) = &line.reading { p.reading { (reading) } }
                }
            } }
            @if handoff.is_open {
                form.stack method="post" action={ "/handoffs/" (handoff.id) } data-keep {
                    (layout::token(&visitor))
                    label { (visitor.word("your_reply")) textarea name="text" rows="3" maxlength=(MAX_MESSAGE_CHARS) required {} }
                    div.actions {
                        button.primary name="verb" value="reply" { (visitor.word("send")) }
                        button name="verb" value="close" formnovalidate { (visitor.word("handoff_close")) }
                    }
                }
            }
        }
    };
    Ok(layout::page(&visitor, Section::Handoffs, &handoff.user, body).into_response())
}

#[derive(Deserialize)]
pub(super) struct FormAction {
    verb: String,
    text: String,
}

/// What was typed is sent, even when it is closed with the same click.
pub(super) async fn act(Path(id): Path<String>, Posted(visitor, action): Posted<FormAction>) -> Shown {
    let (gateway, caller, closes) = (&visitor.gateway, &visitor.caller, action.verb == "close");
    if !closes || !action.text.trim().is_empty() {
        gateway.handoffs.answer(caller, &id, Some(&action.text.replace("\r\n", "\n"))).await.or_show(&visitor)?;
    }
    if closes {
        gateway.handoffs.answer(caller, &id, None).await.or_show(&visitor)?;
    }
    Ok(Redirect::to(&if closes { "/handoffs".to_owned() } else { format!("/handoffs/{id}") }).into_response())
}
