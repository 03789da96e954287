//! One thin handler for each route. Their doc comments are the API reference.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::{Body, Id, KeyHolder};
use super::failure::Failure;
use super::{InFlight, forwarded};
use crate::adapters::store::KeyInfo;
use crate::error::Error;
use crate::gateway::Gateway;
use crate::services::caller::Caller;
use crate::services::keys::{Issued, Login, Source};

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
    in_flight: InFlight,
    headers: HeaderMap,
    Body(login): Body<Login>,
) -> Result<Json<Issued>, Error> {
    let source = Source::at(&forwarded::address(in_flight.peer(), &headers));
    to_the_end(async move { gateway.keys.issue(&gateway.keys.sign_in(login, &source).await?).await }).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Keys {
    keys: Vec<KeyInfo>,
}

/// Your keys that have not expired.
#[utoipa::path(get, path = "/api/v1/keys", responses((status = OK, body = Keys), (status = "default", body = Failure)))]
pub(super) async fn list_keys(State(gateway): App, caller: Caller) -> Result<Json<Keys>, Error> {
    Ok(Json(Keys { keys: gateway.keys.list(&caller).await? }))
}

/// Revoke one of your keys.
#[utoipa::path(delete, path = "/api/v1/keys/{id}", params(("id" = String, Path, description = "A key's id, or `current`.")),
    responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn revoke_key(
    State(gateway): App,
    KeyHolder(caller): KeyHolder,
    Id(id): Id,
) -> Result<StatusCode, Error> {
    gateway.keys.revoke(&caller, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
