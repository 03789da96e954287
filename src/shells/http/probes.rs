//! The routes for load balancers and monitoring. They need no key, and tell nothing of the business.

use std::time::Instant;

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::failure::Failure;
use super::handlers::App;
use crate::error::Error;

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    status: &'static str,
    version: &'static str,
}

const WELL: Json<Health> = Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") });

/// Readiness: whether the gateway can serve, which needs its database. It does not call Odoo.
#[utoipa::path(get, path = "/health", security(()), responses((status = OK, body = Health), (status = "default", body = Failure)))]
pub(super) async fn ready(State(gateway): App) -> Result<Json<Health>, Error> {
    gateway.operations.health().await.map(|()| WELL)
}

/// Liveness: the process answers.
#[utoipa::path(get, path = "/health/live", security(()), responses((status = OK, body = Health)))]
pub(super) async fn live() -> Json<Health> {
    WELL
}

/// This replica's counts and times, for Prometheus.
#[utoipa::path(get, path = "/metrics", security(()), responses((status = OK, body = String, content_type = "text/plain")))]
pub(super) async fn metrics() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], crate::metrics::render())
}

/// Times a request up to its first byte, under its route's pattern.
pub(super) async fn timed(request: Request, next: Next) -> Response {
    let (began, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let response = next.run(request).await;
    crate::metrics::request(
        route.as_ref().map_or("none", MatchedPath::as_str),
        response.status().as_u16(),
        began.elapsed(),
    );
    response
}
