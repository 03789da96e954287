//! The HTTP shell: routes, and the OpenAPI document that is generated from them.

mod chat;
mod connection;
mod documents;
mod drafts;
mod extract;
mod failure;
pub(crate) mod forwarded;
mod handlers;
mod handoffs;
mod learning;
mod memories;
mod probes;
mod server;
mod sessions;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRef};
use axum::response::IntoResponse;
use axum::routing::{any, get};
use axum::{Json, Router};
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

pub(crate) use connection::InFlight;
pub(crate) use documents::{UPLOAD_LIMIT, read_upload};
pub(crate) use extract::{Body, admit};
pub(crate) use failure::Failure;
pub(crate) use handlers::{App, to_the_end};
pub(crate) use handoffs::Inbox;
pub(crate) use sessions::File;

use crate::error::Error;
use crate::gateway::{Gateway, Live};
use crate::services::caller::MAX_MESSAGE_CHARS;

/// Room for the longest message with every character escaped as a surrogate pair.
pub(crate) const MAX_BODY_BYTES: usize = MAX_MESSAGE_CHARS * 16;

/// For the forms that need no key.
pub(crate) const OPEN_FORM_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(16 * 1024);

/// A body that pauses for this long is given up.
const BODY_STALL: Duration = Duration::from_secs(30);

#[derive(OpenApi)]
#[openapi(info(title = "Gerbang"), security(("api_key" = []), ("bearer" = [])))]
struct Document;

/// A request keeps the cards that it started with.
impl FromRef<Live> for Arc<Gateway> {
    fn from_ref(live: &Live) -> Self {
        live.current()
    }
}

fn router(gateway: Live) -> Router {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(probes::ready))
        .routes(routes!(probes::live))
        .routes(routes!(probes::metrics))
        .routes(routes!(handlers::login).layer(OPEN_FORM_LIMIT))
        .routes(routes!(chat::chat))
        .routes(routes!(sessions::list_sessions))
        .routes(routes!(sessions::show_session, sessions::delete_session))
        .routes(routes!(sessions::export))
        .routes(routes!(drafts::list_drafts))
        .routes(routes!(drafts::show_draft))
        .routes(routes!(drafts::confirm_draft))
        .routes(routes!(drafts::cancel_draft))
        .routes(routes!(drafts::approve_draft))
        .routes(routes!(drafts::reject_draft))
        .routes(routes!(drafts::audit))
        .routes(routes!(learning::usage))
        .routes(routes!(learning::rate))
        .routes(routes!(learning::list_reviews))
        .routes(routes!(learning::promote))
        .routes(routes!(learning::dismiss))
        .routes(routes!(learning::list_examples))
        .routes(routes!(learning::delete_example))
        .routes(routes!(documents::add_document, documents::list_documents).layer(UPLOAD_LIMIT))
        .routes(routes!(documents::show_document, documents::label_document, documents::delete_document))
        .routes(routes!(documents::reprocess_document))
        .routes(routes!(documents::search_documents))
        .routes(routes!(memories::list_memories))
        .routes(routes!(memories::delete_memory))
        .routes(routes!(handoffs::list_handoffs))
        .routes(routes!(handoffs::show_handoff))
        .routes(routes!(handoffs::reply_to_handoff))
        .routes(routes!(handoffs::close_handoff))
        .routes(routes!(handlers::list_keys))
        .routes(routes!(handlers::revoke_key))
        .split_for_parts();
    let (openai, of_openai) = crate::shells::openai::router().split_for_parts();
    document.merge(of_openai);
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("api_key", SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new("X-API-Key"))));
    components.add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let document = Arc::new(document);
    router
        .route("/api/v1/openapi.json", get(async move || Json(document)))
        .route("/mcp", any(crate::shells::mcp::over_http))
        .merge(crate::shells::console::router())
        .fallback(async || Error::NotFound("route; see /api/v1/openapi.json"))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .merge(openai.method_not_allowed_fallback(async || Error::WrongMethod).layer(crate::shells::openai::cors()))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(RequestBodyTimeoutLayer::new(BODY_STALL))
        .layer(axum::middleware::from_fn(probes::timed))
        .with_state(gateway)
}

/// Serves until `stop`, and then finishes the requests in hand.
pub async fn serve(gateway: Live, listener: TcpListener, stop: impl Future<Output = ()>) {
    crate::metrics::install();
    let _background = crate::shells::background::start(&gateway);
    server::run(router(gateway), listener, stop).await
}
