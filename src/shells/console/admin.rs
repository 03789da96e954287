//! Administration. It shows questions and readings, and never another person's figures.

use std::collections::BTreeMap;

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect};
use gerbang_core::query::{Chart, ChartKind, Currency, Format, Locale, Table};
use maud::{Html, html};
use serde::Deserialize;
use serde_json::json;

use super::view::layout::{self, Section};
use super::view::{self, moment};
use super::visitor::{OrShow, Posted, Shown, Visitor};
use crate::adapters::llm::BreakerState;
use crate::adapters::store::Review;
use crate::error::Error;
use crate::services::operations::{Accounts, STATUS_DAYS};
use crate::services::reviews::Promotion;

const PAGES: [(&str, &str); 5] = [
    ("/admin", "overview"),
    ("/admin/reviews", "reviews"),
    ("/admin/documents", "documents"),
    ("/admin/keys", "keys"),
    ("/admin/audit", "audit"),
];

pub(super) fn page(visitor: &Visitor, name: &str, body: Html) -> Shown {
    let tabs = PAGES.map(|(path, own)| (path.to_owned(), visitor.word(own), own == name));
    let body = html! { div.page { h1 { (visitor.word("administration")) } (layout::tabs(visitor.word("administration"), &tabs)) (body) } };
    Ok(layout::page(visitor, Section::Admin, visitor.word(name), body).into_response())
}

#[derive(Deserialize)]
pub(super) struct Earlier {
    before: Option<String>,
}

fn earlier(visitor: &Visitor, last: Option<&String>, count: usize) -> Html {
    html! { @if let Some(id) = last.filter(|_| count >= 50) { p.centre { a href={ "?before=" (id) } { (visitor.word("earlier")) } } } }
}

pub(super) async fn overview(visitor: Visitor) -> Shown {
    let (gateway, caller) = (&visitor.gateway, &visitor.caller);
    let (status, accounts) = futures_util::try_join!(
        gateway.operations.status(caller),
        gateway.operations.accounts(caller, STATUS_DAYS, true)
    )
    .or_show(&visitor)?;
    let tile = |name: &str, (tone, state): (&str, &str), detail: &str| {
        html! {
            div.card.tile { span.small.muted { (visitor.word(name)) } strong { span.dot.(tone) {} (visitor.word(state)) } span.small.muted { (detail) } }
        }
    };
    let working =
        |result: &Result<String, String>| if result.is_ok() { ("good", "working") } else { ("bad", "failing") };
    let model = match status.model.as_ref().map(|(_, state)| state) {
        None => ("", "model_none"),
        Some(BreakerState::Closed) => ("good", "breaker_closed"),
        Some(BreakerState::Open) => ("bad", "breaker_open"),
        Some(BreakerState::Probing) => ("warn", "breaker_probing"),
    };
    let dollars =
        Currency { code: "USD".to_owned(), symbol: "$".to_owned(), symbol_first: true, decimals: 4, scale: None };
    let locale = Locale { pack: gateway.knowledge.pack(&visitor.language), currency: &dollars };
    let share = (status.answers > 0)
        .then(|| locale.figure(100.0 * status.without_model as f64 / status.answers as f64, Format::Percent));
    let (by_day, by_user) =
        (totals(&visitor, &accounts, &dollars, "day"), totals(&visitor, &accounts, &dollars, "user"));
    let chart = Chart { kind: ChartKind::Line, title: visitor.word("tokens").to_owned(), x: 0, y: vec![2] };
    let body = html! {
        div.tiles {
            (tile("odoo", working(&status.odoo), status.odoo.as_ref().unwrap_or_else(|why| why)))
            (tile("database", working(&status.database), status.database.as_ref().unwrap_or_else(|why| why)))
            (tile("model", model, status.model.as_ref().map_or(visitor.word("model_none_hint"), |(name, _)| name)))
            div.card.tile { span.small.muted { (visitor.word("without_model")) } strong { (share.as_deref().unwrap_or("–")) } span.small.muted { (visitor.say("answers_in_month", locale.number(status.answers as f64))) } }
        }
        h2 { (visitor.word("usage")) }
        @if by_day.rows.is_empty() { div.empty { p { (visitor.word("usage_empty")) } } } @else {
            @if by_day.rows.len() > 1 { (view::chart::chart(&visitor, locale, &chart, &by_day)) }
            (view::table::plain(locale, &by_day)) (view::table::plain(locale, &by_user))
        }
    };
    page(&visitor, "overview", body)
}

/// Calls, tokens and cost by `day` or by `user`.
fn totals(visitor: &Visitor, accounts: &Accounts, currency: &Currency, by: &str) -> Table {
    let mut sums = BTreeMap::<&str, (i64, i64, f64)>::new();
    for row in &accounts.usage {
        let sum = sums.entry(if by == "day" { &row.day } else { &row.user }).or_default();
        *sum = (sum.0 + row.calls, sum.1 + row.prompt_tokens + row.completion_tokens, sum.2 + row.cost);
    }
    Table {
        columns: [by, "calls", "tokens", "cost"].map(|key| visitor.word(key).to_owned()).to_vec(),
        total_rows: sums.len(),
        rows: sums
            .into_iter()
            .map(|(key, (calls, tokens, cost))| vec![json!(key), json!(calls), json!(tokens), json!(cost)])
            .collect(),
        formats: vec![
            if by == "day" { Format::Date } else { Format::Text },
            Format::Number,
            Format::Number,
            Format::Money,
        ],
        currency: currency.clone(),
        links: Vec::new(),
        order_by: Vec::new(),
    }
}

fn button(visitor: &Visitor, id: &str, verb: &str) -> Html {
    html! { form method="post" action={ "/admin/" (id) } data-keep data-confirm=(visitor.word(&format!("{verb}_sure"))) { (layout::token(visitor)) button name="verb" value=(verb) { (visitor.word(verb)) } } }
}

fn review(visitor: &Visitor, review: &Review) -> Html {
    let stands = review.reading.is_some() && review.rating >= 0;
    let (tone, cause) = match (review.rating, review.by_model) {
        (..=-1, _) => ("bad", "cause_rated_down"),
        (1.., _) => ("good", "cause_rated_up"),
        (_, true) => ("", "cause_model"),
        _ => ("warn", "cause_unanswered"),
    };
    html! {
        article.card.padded.review {
            header { h2 { (review.question) } span.badge.(tone) { (visitor.word(cause)) } }
            p.small.muted { (review.login) " · " (moment(visitor, &review.asked_at)) }
            dl.terms {
                @if let Some(reading) = &review.reading { dt { (visitor.word("reading")) } dd { (reading.text) } }
                @if !review.unknown_words.is_empty() { dt { (visitor.word("unknown_words")) } dd { span.words { @for word in &review.unknown_words { span.word.warn { (word) } } } } }
                @if !review.correction.is_empty() { dt { (visitor.word("correction")) } dd { (review.correction) } }
            }
            form.inline method="post" action={ "/admin/" (review.id) } data-keep {
                (layout::token(visitor))
                label { (visitor.word(if stands { "means_optional" } else { "means" })) input name="means" required[!stands]; }
                button.primary name="verb" value="promote" { (visitor.word("promote")) }
                button name="verb" value="dismiss" formnovalidate { (visitor.word("dismiss")) }
            }
        }
    }
}

pub(super) async fn reviews(visitor: Visitor, Query(place): Query<Earlier>) -> Shown {
    let (gateway, caller) = (&visitor.gateway, &visitor.caller);
    let (reviews, examples) = futures_util::try_join!(
        gateway.reviews.list(caller, place.before.as_deref()),
        gateway.reviews.examples(caller)
    )
    .or_show(&visitor)?;
    let body = html! {
        @if reviews.is_empty() { div.empty { (view::icon("check")) p { (visitor.word("reviews_empty")) } } }
        @for one in &reviews { (review(&visitor, one)) }
        (earlier(&visitor, reviews.last().map(|last| &last.id), reviews.len()))
        @if !examples.is_empty() {
            h2 { (visitor.word("examples")) }
            ul.card.rows { @for example in &examples {
                li { div { span.title { (example.ask) } code.small.clip { (example.query) } span.small.muted { (example.verified_by) " · " (moment(&visitor, &example.verified_at)) } } (button(&visitor, &example.id, "withdraw")) }
            } }
        }
    };
    page(&visitor, "reviews", body)
}

pub(super) async fn keys(visitor: Visitor) -> Shown {
    let keys = visitor.gateway.keys.list_all(&visitor.caller).await.or_show(&visitor)?;
    let body = html! {
        p.muted { (visitor.word("keys_lead")) }
        ul.card.rows { @for (login, key) in &keys {
            li {
                div { span.title { (login) } span.small.muted { (key.scopes.join(", ")) " · " (visitor.say("expires", moment(&visitor, &key.expires_at))) " · " code { "…" (key.id.rsplit('-').next().unwrap_or_default()) } } }
                @if visitor.caller.key_id() == Some(&key.id) { span.badge { (visitor.word("this_browser")) } } @else { (button(&visitor, &key.id, "revoke")) }
            }
        } }
    };
    page(&visitor, "keys", body)
}

pub(super) async fn audit(visitor: Visitor, Query(place): Query<Earlier>) -> Shown {
    let events = visitor.gateway.drafts.audit(&visitor.caller, place.before.as_deref()).await.or_show(&visitor)?;
    let actions = &visitor.gateway.knowledge.actions;
    let body = html! {
        @if events.is_empty() { div.empty { p { (visitor.word("audit_empty")) } } } @else {
            div.scroll tabindex="0" role="group" aria-label=(visitor.word("audit")) { table {
                thead { tr { @for key in ["when", "event", "change", "user", "draft"] { th scope="col" { (visitor.word(key)) } } } }
                tbody { @for event in &events { tr {
                    td { (moment(&visitor, &event.at)) }
                    td { (view::event_name(&visitor, &event.event)) }
                    td { (actions.get(&event.action).map_or_else(|| event.action.clone(), |action| gerbang_core::query::capitalised(action.label.get(&visitor.language)))) }
                    td { (event.user) }
                    td { code title=(event.draft_id) { "…" (event.draft_id.rsplit('-').next().unwrap_or_default()) } }
                } } }
            } }
        }
        (earlier(&visitor, events.last().map(|last| &last.id), events.len()))
    };
    page(&visitor, "audit", body)
}

#[derive(Deserialize)]
pub(super) struct FormAction {
    verb: String,
    #[serde(default)]
    means: String,
}

pub(super) async fn act(Path(id): Path<String>, Posted(visitor, action): Posted<FormAction>) -> Shown {
    let (gateway, caller) = (&visitor.gateway, &visitor.caller);
    let promotion = Promotion { means: Some(action.means).filter(|means| !means.trim().is_empty()), query: None };
    let done = match action.verb.as_str() {
        "promote" => gateway.reviews.promote(caller, &id, promotion).await.map(drop),
        "dismiss" => gateway.reviews.dismiss(caller, &id).await,
        "withdraw" => gateway.reviews.delete_example(caller, &id).await,
        "revoke" => gateway.keys.revoke_any(caller, &id).await,
        _ => Err(Error::NotFound("decision")),
    };
    done.or_show(&visitor)?;
    Ok(Redirect::to(if action.verb == "revoke" { "/admin/keys" } else { "/admin/reviews" }).into_response())
}
