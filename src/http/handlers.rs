//! One thin handler for each route. Their doc comments are the API reference.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::{Body, Id};
use super::failure::Failure;
use crate::chat::{Caller, Gateway, Issued, KeyInfo, Login};
use crate::error::Error;

pub(crate) type App = State<Arc<Gateway>>;

/// Runs to the end even if the client hangs up, so that a write is never left half recorded.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Error>> + Send + 'static,
) -> Result<Json<T>, Error> {
    tokio::spawn(work).await.map_err(Error::internal)?.map(Json)
}

/// Exchange an Odoo login for a gateway key.
#[utoipa::path(post, path = "/api/v1/login", security(()), request_body = Login,
    responses((status = OK, body = Issued), (status = "default", body = Failure)))]
pub(super) async fn login(
    State(gateway): App,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(login): Body<Login>,
) -> Result<Json<Issued>, Error> {
    to_the_end(async move { gateway.issue_key(&gateway.sign_in(login, &peer.ip().to_string()).await?).await }).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Keys {
    keys: Vec<KeyInfo>,
}

/// Your keys that have not expired.
#[utoipa::path(get, path = "/api/v1/keys", responses((status = OK, body = Keys), (status = "default", body = Failure)))]
pub(super) async fn list_keys(State(gateway): App, caller: Caller) -> Result<Json<Keys>, Error> {
    Ok(Json(Keys { keys: gateway.keys(&caller).await? }))
}

/// Revoke one of your keys.
#[utoipa::path(delete, path = "/api/v1/keys/{id}", params(("id" = String, Path, description = "A key's id, or `current`.")),
    responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn revoke_key(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.revoke_key(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
