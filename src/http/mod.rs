//! The HTTP shell: routes, and the OpenAPI document that is generated from them.

mod chat;
mod drafts;
mod extract;
mod failure;
mod handlers;
mod learning;
mod sessions;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRef};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use handlers::to_the_end;
pub(crate) use sessions::File;

use crate::chat::{Gateway, MAX_MESSAGE_CHARS};
use crate::error::Error;
use crate::site::Live;

/// Room for the longest message with every character escaped as a surrogate pair.
const MAX_BODY_BYTES: usize = MAX_MESSAGE_CHARS * 16;

const SETTLE_EVERY: std::time::Duration = std::time::Duration::from_secs(1);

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
        .routes(routes!(handlers::health))
        .routes(routes!(handlers::login))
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
        .routes(routes!(handlers::list_keys))
        .routes(routes!(handlers::revoke_key))
        .split_for_parts();
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("api_key", SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new("X-API-Key"))));
    components.add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let document = Arc::new(document);
    router
        .route("/api/v1/openapi.json", get(async move || Json(document)))
        .merge(crate::console::router())
        .fallback(async || Error::NotFound("route; see /api/v1/openapi.json"))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .with_state(gateway)
}

/// Serves until `stop`, and then finishes the requests in hand.
pub async fn serve(
    gateway: Live,
    listener: TcpListener,
    stop: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<()> {
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let settling = tokio::spawn(settle(gateway.clone()));
    let service = router(gateway).into_make_service_with_connect_info::<SocketAddr>();
    let served = axum::serve(listener, service).with_graceful_shutdown(stop).await;
    settling.abort();
    served
}

/// Finds out what came of writes whose outcome is open, those of a process that died among them.
async fn settle(gateway: Live) {
    loop {
        tokio::time::sleep(SETTLE_EVERY).await;
        // The cause is in the log already, and the next round tries again.
        drop(gateway.current().settle_due().await);
    }
}
