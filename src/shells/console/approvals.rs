//! The approvals inbox, a user's own drafts, and deciding on either.

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect};
use gerbang_core::language::Verdict;
use maud::{Html, html};
use serde::Deserialize;

use super::view::layout::{self, Section};
use super::view::{self, draft};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::adapters::store::DraftState;
use crate::error::Error;
use crate::services::drafts::{DRAFTS_PAGE, DraftList, DraftView};
use crate::services::outcome::Kind;

#[derive(Deserialize)]
pub(super) struct Listing {
    tray: Option<DraftList>,
    before: Option<String>,
}

const TRAYS: [(DraftList, &str); 3] =
    [(DraftList::Inbox, "inbox"), (DraftList::Decided, "decided"), (DraftList::Mine, "mine")];

pub(super) async fn list(visitor: Visitor, Query(listing): Query<Listing>) -> Shown {
    let (tray, name) = TRAYS.into_iter().find(|(tray, _)| Some(*tray) == listing.tray).unwrap_or(TRAYS[0]);
    let drafts = visitor
        .gateway
        .drafts
        .list(&visitor.caller, tray, listing.before.as_deref(), Some(&visitor.language))
        .await
        .or_show(&visitor)?;
    let tabs =
        TRAYS.map(|(_, own)| (format!("/approvals?tray={own}"), visitor.word(&format!("tray_{own}")), own == name));
    let body = html! {
        div.page {
            h1 { (visitor.word("approvals")) }
            (layout::tabs(visitor.word("approvals"), &tabs))
            @if drafts.is_empty() { div.empty { (view::icon("check")) p { (visitor.word(&format!("tray_{name}_empty"))) } } }
            @else if tray == DraftList::Inbox { @for view in &drafts { (card(&visitor, view, false)) } }
            @else { ul.card.rows { @for view in &drafts { (row(&visitor, view)) } } }
            @if let Some(last) = drafts.last().filter(|_| drafts.len() == DRAFTS_PAGE) {
                p.centre { a href={ "/approvals?tray=" (name) "&before=" (last.draft.id) } { (visitor.word("earlier")) } }
            }
        }
    };
    Ok(layout::page(&visitor, Section::Approvals, visitor.word("approvals"), body).into_response())
}

fn row(visitor: &Visitor, view: &DraftView) -> Html {
    html! {
        li {
            a href={ "/drafts/" (view.draft.id) } {
                span.title { (view.draft.title) }
                span.small.clip { (view.summary) }
                span.small.muted { (view.requester) " · " (view::moment(visitor, &view.changed_at)) @if let Some(reason) = &view.reason { " · " (reason) } }
            }
            (draft::badge(visitor, view.state))
        }
    }
}

fn card(visitor: &Visitor, view: &DraftView, on_its_own: bool) -> Html {
    let action = format!("/drafts/{}", view.draft.id);
    let footer = html! {
        p.small.muted { (visitor.say("requested_by", &view.requester)) " · " (view::moment(visitor, &view.changed_at)) }
        @if on_its_own && !view.outcome.is_empty() { p.outcome role="status" { (view.outcome) } }
        @match (view.state, view.is_own) {
            (DraftState::AwaitingApproval, false) => div.actions {
                form method="post" action=(action) data-keep { (layout::token(visitor)) button.primary name="verb" value="approve" { (visitor.word("approve")) } }
                details.reject {
                    summary.button { (visitor.word("reject")) }
                    form.stack method="post" action=(action) data-keep {
                        (layout::token(visitor))
                        label { (visitor.word("reject_why")) textarea name="reason" rows="2" maxlength="1000" required {} }
                        button.danger name="verb" value="reject" { (visitor.word("reject_send")) }
                    }
                }
            },
            (DraftState::Pending | DraftState::AwaitingApproval, true) => (draft::buttons(visitor, &view.draft.id, view.state, false)),
            _ => div.actions {
                @for link in &view.links { a.button href=(link) target="_blank" rel="noopener" { (visitor.word("open_in_odoo")) (view::icon("out")) } }
                @if let Some(new) = view.replaced_by.as_ref().filter(|_| view.is_own) { a.button href={ "/drafts/" (new) } { (visitor.word("see_new_draft")) } }
            },
        }
    };
    draft::card(visitor, &visitor.language, &view.draft, &view.tables, Some(view.state), footer)
}

pub(super) async fn count(visitor: Visitor) -> Shown {
    let waiting =
        visitor.gateway.drafts.list(&visitor.caller, DraftList::Inbox, None, None).await.or_show(&visitor)?.len();
    Ok(match waiting {
        0 => String::new(),
        DRAFTS_PAGE => format!("{waiting}+"),
        _ => waiting.to_string(),
    }
    .into_response())
}

pub(super) async fn show(visitor: Visitor, Path(id): Path<String>) -> Shown {
    let view = visitor.gateway.drafts.get(&visitor.caller, &id, Some(&visitor.language)).await.or_show(&visitor)?;
    let body = html! {
        div.page {
            a href={ "/approvals" @if view.is_own { "?tray=mine" } } { (visitor.word("back")) }
            h1.unseen { (view.draft.title) }
            (card(&visitor, &view, true))
            h2 { (visitor.word("audit")) }
            ol.timeline { @for event in &view.trail {
                li { strong { (view::event_name(&visitor, &event.event)) } " " span.muted { (event.user) " " (view::moment(&visitor, &event.at)) } }
            } }
        }
    };
    Ok(layout::page(&visitor, Section::Approvals, &view.draft.title, body).into_response())
}

#[derive(Deserialize)]
pub(super) struct Decision {
    verb: String,
    #[serde(default)]
    reason: String,
    /// Present on a card within a conversation.
    in_chat: Option<String>,
}

pub(super) async fn decide(Path(id): Path<String>, Posted(visitor, decision): Posted<Decision>) -> Shown {
    let (gateway, message, own_page) =
        (visitor.gateway.clone(), format!("{} {id}", decision.verb), format!("/drafts/{id}"));
    let in_chat = decision.in_chat.is_some();
    let work = |caller| async move {
        match decision.verb.as_str() {
            "confirm" => gateway.chat.decide(&caller, &id, Verdict::Yes).await,
            "cancel" => gateway.chat.decide(&caller, &id, Verdict::No).await,
            "approve" => gateway.chat.approve(&caller, &id).await,
            "reject" => gateway.chat.reject(&caller, &id, &decision.reason).await,
            _ => Err(Error::NotFound("decision")),
        }
    };
    if in_chat {
        return super::chat::answered(visitor, message, work).await;
    }
    let reply = crate::shells::http::to_the_end(work(visitor.caller.clone())).await.or_show(&visitor)?.0;
    // The draft's page would not say why nothing happened.
    let is_busy =
        reply.kind == Kind::Unanswered || (reply.kind == Kind::AwaitingApproval && reply.pending_action.is_none());
    if is_busy {
        return Err(visitor.trouble(Error::Declined(reply.answer)));
    }
    Ok(Redirect::to(&own_page).into_response())
}
