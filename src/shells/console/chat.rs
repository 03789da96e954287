//! The pages and forms of conversations.

use std::convert::Infallible;

use axum::extract::{Path, Query};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Redirect};
use futures_util::{StreamExt, stream};
use maud::{Html, html};
use serde::Deserialize;

use super::sign_in::Nothing;
use super::view::layout::{self, Section};
use super::view::{self, icon};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::adapters::store::{Conversation, Page};
use crate::error::Error;
use crate::services::caller::{Caller, MAX_MESSAGE_CHARS};
use crate::services::conversations::{Exchange, HISTORY_PAGE, Window};
use crate::services::reply::Reply;
use crate::services::reviews::{Feedback, Rating};
use crate::trace::{Callee, Progress};
use crate::turn::Question;

const IN_SIDEBAR: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Address {
    /// A question to start with, from the glossary.
    ask: String,
    before: Option<String>,
    after: Option<String>,
    search: String,
}

pub(super) async fn start(visitor: Visitor, Query(address): Query<Address>) -> Shown {
    let (_, starters) =
        visitor.gateway.conversations.starters(&visitor.caller, &visitor.language).await.or_show(&visitor)?;
    let first_name = visitor.profile.name.split(' ').next().unwrap_or_default();
    let welcome = html! {
        div.welcome {
            h1 { (visitor.say("welcome", first_name)) }
            p.muted { (visitor.say("welcome_lead", &visitor.profile.company)) }
            div.starters { @for starter in &starters { button form="quick" name="message" value=(starter) { (starter) (icon("arrow")) } } }
        }
    };
    page(&visitor, ("", ""), visitor.word("new_chat"), &address.ask, welcome).await
}

pub(super) async fn conversation(visitor: Visitor, Path(id): Path<String>, Query(address): Query<Address>) -> Shown {
    let (gateway, caller) = (&visitor.gateway, &visitor.caller);
    let exchanges =
        gateway.conversations.history(caller, &id, Page::Before(address.before.as_deref())).await.or_show(&visitor)?;
    let drafts = gateway.drafts.states(caller).await.or_show(&visitor)?;
    let title = exchanges.first().map_or("", |first| &first.message).chars().take(60).collect::<String>();
    let thread = html! {
        h1.unseen { (title) }
        @if let Some(first) = exchanges.first().filter(|_| exchanges.len() == HISTORY_PAGE) {
            p.centre { a href={ "/c/" (id) "?before=" (first.reply.trace.id) } { (visitor.word("earlier")) } }
        }
        @for exchange in &exchanges { (view::reply::exchange(&visitor, exchange, &drafts)) }
    };
    page(&visitor, (&id, exchanges.last().map_or("", |last| &last.reply.trace.id)), &title, "", thread).await
}

/// For the script, while a person has the conversation.
pub(super) async fn news(visitor: Visitor, Path(id): Path<String>, Query(address): Query<Address>) -> Shown {
    let later = visitor
        .gateway
        .conversations
        .history(&visitor.caller, &id, Page::After(address.after.as_deref()))
        .await
        .or_show(&visitor)?;
    Ok(html! { @for exchange in &later { (view::reply::exchange(&visitor, exchange, &[])) } }.into_response())
}

/// `seen` is the id of the session's last message on it.
async fn page(visitor: &Visitor, (session, seen): (&str, &str), title: &str, typed: &str, thread: Html) -> Shown {
    let conversations = visitor.gateway.conversations.list(&visitor.caller, "").await.or_show(visitor)?;
    let context = html! { (layout::token(visitor)) input type="hidden" name="session" value=(session); input type="hidden" name="seen" value=(seen); };
    let body = html! {
        div.chat {
            aside.sidebar aria-label=(visitor.word("history")) {
                a.button.wide href="/" { (icon("plus")) (visitor.word("new_chat")) }
                (search_form(visitor, ""))
                ul #recent { @for past in conversations.iter().take(IN_SIDEBAR) {
                    li { a href={ "/c/" (past.id) } aria-current=[(past.id == session).then_some("page")] { (past.title) } }
                } }
            }
            div.column {
                div #thread role="log" { (thread) }
                form #quick method="post" action="/ask" data-stream { (context) }
                form #composer method="post" action="/ask" data-stream {
                    (context)
                    div.box {
                        textarea #message data-owner=(visitor.profile.id) name="message" rows="1" maxlength=(MAX_MESSAGE_CHARS) required autofocus autocomplete="off"
                            aria-label=(visitor.word("your_question")) placeholder=(visitor.word("placeholder")) { (typed) }
                        button.primary.round aria-label=(visitor.word("send")) { (icon("send")) }
                    }
                    p.small.muted.centre { (visitor.word("composer_hint")) }
                }
            }
        }
    };
    Ok(layout::page(visitor, Section::Chat, title, body).into_response())
}

fn search_form(visitor: &Visitor, search: &str) -> Html {
    html! { form.search action="/history" role="search" { (icon("search")) input type="search" name="search" value=(search) aria-label=(visitor.word("search_history")) placeholder=(visitor.word("search_history")); } }
}

pub(super) async fn history(visitor: Visitor, Query(address): Query<Address>) -> Shown {
    let found = visitor.gateway.conversations.list(&visitor.caller, &address.search).await.or_show(&visitor)?;
    let row = |past: &Conversation| {
        html! {
            li {
                a href={ "/c/" (past.id) } { span.title { (past.title) } span.small.muted { (view::moment(&visitor, &past.active_at)) } }
                form method="post" action={ "/c/" (past.id) "/delete" } data-confirm=(visitor.word("delete_sure")) {
                    (layout::token(&visitor))
                    button.quiet aria-label={ (visitor.word("delete")) ": " (past.title) } { (icon("trash")) }
                }
            }
        }
    };
    let body = html! {
        div.page {
            h1 { (visitor.word("history")) }
            (search_form(&visitor, &address.search))
            @if found.is_empty() {
                div.empty { p { (visitor.word(if address.search.is_empty() { "history_empty" } else { "history_none_found" })) } a.button href="/" { (visitor.word("new_chat")) } }
            } @else { ul.card.rows { @for past in &found { (row(past)) } } }
        }
    };
    Ok(layout::page(&visitor, Section::History, visitor.word("history"), body).into_response())
}

pub(super) async fn delete(Path(id): Path<String>, Posted(visitor, Nothing {}): Posted<Nothing>) -> Shown {
    visitor.gateway.conversations.delete(&visitor.caller, &id).await.or_show(&visitor)?;
    Ok(Redirect::to("/history").into_response())
}

#[derive(Deserialize)]
pub(super) struct Asked {
    message: String,
    session: String,
    #[serde(default)]
    seen: String,
    /// The script sends the same one again after a lost connection.
    once: Option<String>,
}

pub(super) async fn ask(Posted(visitor, asked): Posted<Asked>) -> Shown {
    let question = Question {
        message: asked.message.replace("\r\n", "\n"),
        session_id: Some(asked.session).filter(|id| !id.is_empty()),
        after: None,
        seen: Some(asked.seen),
    };
    let (gateway, message) = (visitor.gateway.clone(), question.message.clone());
    answered(
        visitor,
        message,
        |caller| async move { gateway.chat.answer(&caller, &question, asked.once.as_deref()).await },
    )
    .await
}

/// Runs `work` to its end. The script gets its progress and then the new exchange; a plain form gets the whole page.
pub(super) async fn answered<F>(visitor: Visitor, message: String, work: impl FnOnce(Caller) -> F) -> Shown
where
    F: Future<Output = Result<Reply, Error>> + Send + 'static,
{
    let (caller, mut progress) = visitor.caller.clone().followed();
    let working = tokio::spawn(work(caller));
    let reply = async { working.await.map_err(Error::internal)? };
    if !visitor.by_script {
        let reply = reply.await.or_show(&visitor)?;
        visitor.in_flight.carries(&visitor.gateway, &reply);
        return Ok(Redirect::to(&format!("/c/{}#m-{}", reply.session_id, reply.trace.id)).into_response());
    }
    let guest = (*visitor).clone();
    let doing = move |step: Progress| {
        match step {
            Progress::Step { step: "tool", .. } | Progress::Call { to: Callee::Odoo, .. } => Some("doing_odoo"),
            Progress::Step { step: "waiting", .. } => Some("doing_waiting"),
            Progress::Step { .. } => Some("doing_thinking"),
            _ => None,
        }
        .map(|key| event("progress", guest.word(key)))
    };
    let steps = stream::poll_fn(move |context| progress.poll_recv(context))
        .filter_map(move |step| std::future::ready(doing(step)));
    let last = stream::once(async move {
        let rendered = async {
            let exchange = Exchange { sent_at: String::new(), message, reply: reply.await?, rating: 0 };
            let drafts = visitor.gateway.drafts.states(&visitor.caller).await?;
            visitor.in_flight.carries(&visitor.gateway, &exchange.reply);
            Ok(view::reply::fresh(&visitor, &exchange, &drafts))
        };
        rendered
            .await
            .map_or_else(|error| event("error", &visitor.explain(&error)), |html| event("reply", &html.into_string()))
    });
    Ok((
        [("x-accel-buffering", "no")],
        Sse::new(steps.chain(last).map(Ok::<_, Infallible>)).keep_alive(KeepAlive::default()),
    )
        .into_response())
}

/// As JSON, so that it is one line whatever it holds.
fn event(name: &str, text: &str) -> Event {
    Event::default().data(serde_json::json!([name, text]).to_string())
}

/// A part for the script, or a page of its own.
fn part(visitor: &Visitor, exchange: &Exchange, title: &str, body: Html) -> Shown {
    let back = format!("/c/{}#m-{}", exchange.reply.session_id, exchange.reply.trace.id);
    let whole = |body| {
        layout::page(
            visitor,
            Section::Chat,
            title,
            html! { div.page { a href=(back) { (visitor.word("back")) } h1 { (exchange.message) } (body) } },
        )
    };
    Ok(if visitor.by_script { body } else { whole(body) }.into_response())
}

#[derive(Deserialize)]
pub(super) struct Place {
    table: usize,
    page: usize,
    sort: Option<usize>,
    #[serde(default)]
    down: bool,
}

pub(super) async fn table(visitor: Visitor, Path(id): Path<String>, Query(place): Query<Place>) -> Shown {
    let exchange = visitor.gateway.conversations.exchange(&visitor.caller, &id).await.or_show(&visitor)?;
    let rows = view::table::PAGE;
    let window = Window {
        table: place.table,
        sort: place.sort.map(|column| (column, place.down)),
        offset: place.page.min(1 << 20) * rows,
        rows,
        is_counted: false,
    };
    let table = visitor.gateway.conversations.window(&visitor.caller, &exchange, window).await.or_show(&visitor)?;
    part(&visitor, &exchange, &exchange.message, view::table::paged(&visitor, &exchange.reply, &table, window))
}

pub(super) async fn evidence(visitor: Visitor, Path(id): Path<String>) -> Shown {
    let exchange = visitor.gateway.conversations.exchange(&visitor.caller, &id).await.or_show(&visitor)?;
    part(&visitor, &exchange, visitor.word("evidence"), view::evidence::evidence(&visitor, &exchange.reply))
}

pub(super) async fn export(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(file): Query<crate::shells::http::File>,
    version: axum::http::Version,
) -> Shown {
    let export = visitor.gateway.exports.export(visitor.caller.clone(), &id, file.over(version));
    Ok(export.await.or_show(&visitor)?.into_response())
}

pub(super) async fn feedback(Path(id): Path<String>, Posted(visitor, feedback): Posted<Feedback>) -> Shown {
    visitor.gateway.reviews.rate(&visitor.caller, &id, &feedback).await.or_show(&visitor)?;
    let exchange = visitor.gateway.conversations.exchange(&visitor.caller, &id).await.or_show(&visitor)?;
    let asks_why = matches!(feedback.rating, Rating::Down) && feedback.correction.is_none();
    part(&visitor, &exchange, &exchange.message, view::reply::rating(&visitor, &exchange, Some(asks_why)))
}
