//! The web console: a thin shell over the services, rendered by maud, which escapes all text.
//!
//! Each page works as plain HTML forms; `assets/console.js` adds live progress and spares the reloads.
//! `view` holds what pages share, and its words are in `knowledge/console.yaml`.

mod admin;
mod approvals;
mod chat;
mod documents;
mod glossary;
mod handoffs;
mod memory;
mod sign_in;
mod view;
mod visitor;

use std::sync::LazyLock;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use sha2::{Digest, Sha256};

use crate::gateway::Live;
use crate::shells::http::OPEN_FORM_LIMIT;

const STYLE: &str = include_str!("assets/console.css");
const SCRIPT: &str = include_str!("assets/console.js");
const ICON: &str = include_str!("assets/icon.svg");
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/// Part of each asset's address, so that browsers may keep them for good.
static VERSION: LazyLock<String> = LazyLock::new(|| hex::encode(&Sha256::digest([STYLE, SCRIPT, ICON].concat())[..4]));

pub(crate) fn router() -> Router<Live> {
    Router::new()
        .route("/", get(chat::start))
        .route("/sign-in", post(sign_in::sign_in).layer(OPEN_FORM_LIMIT))
        .route("/sign-out", post(sign_in::sign_out).layer(OPEN_FORM_LIMIT))
        .route("/language", post(sign_in::choose_language).layer(OPEN_FORM_LIMIT))
        .route("/ask", post(chat::ask))
        .route("/history", get(chat::history))
        .route("/c/{id}", get(chat::conversation))
        .route("/c/{id}/news", get(chat::news))
        .route("/c/{id}/delete", post(chat::delete))
        .route("/m/{id}/table", get(chat::table))
        .route("/m/{id}/evidence", get(chat::evidence))
        .route("/m/{id}/export", get(chat::export))
        .route("/m/{id}/feedback", post(chat::feedback))
        .route("/approvals", get(approvals::list))
        .route("/approvals/count", get(approvals::count))
        .route("/drafts/{id}", get(approvals::show).post(approvals::decide))
        .route("/glossary", get(glossary::page))
        .route("/memory", get(memory::list))
        .route("/memory/{id}", post(memory::forget))
        .route("/handoffs", get(handoffs::list))
        .route("/handoffs/{id}", get(handoffs::show).post(handoffs::act))
        .route("/admin/documents", get(documents::list).post(documents::add).layer(crate::shells::http::UPLOAD_LIMIT))
        .route("/admin/documents/{id}", post(documents::act))
        .route("/admin", get(admin::overview))
        .route("/admin/reviews", get(admin::reviews))
        .route("/admin/keys", get(admin::keys))
        .route("/admin/audit", get(admin::audit))
        .route("/admin/{id}", post(admin::act))
        .route("/assets/console.css", get(async || asset("text/css; charset=utf-8", STYLE)))
        .route("/assets/console.js", get(async || asset("text/javascript; charset=utf-8", SCRIPT)))
        .route("/assets/icon.svg", get(async || asset("image/svg+xml", ICON)))
        .layer(map_response(guarded))
}

fn asset(kind: &'static str, text: &'static str) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "public, max-age=31536000, immutable")], text)
}

/// Pages hold figures, so they are neither framed nor kept.
async fn guarded(mut response: Response) -> Response {
    let headers: [(HeaderName, &str); 4] = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
