//! The routes of those who answer handoffs. Their doc comments are the API reference.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, Id, Parameters};
use super::failure::Failure;
use super::handlers::App;
use crate::adapters::store::Handoff;
use crate::error::Error;
use crate::services::caller::Caller;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Inbox {
    /// The closed ones, in place of the open.
    #[serde(default)]
    pub closed: bool,
    /// The id of the last handoff that you have.
    pub before: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Handoffs {
    handoffs: Vec<Handoff>,
}

/// Up to 50 handoffs, newest first. For administrators and the handoff group.
#[utoipa::path(get, path = "/api/v1/handoffs", params(Inbox), responses((status = OK, body = Handoffs), (status = "default", body = Failure)))]
pub(super) async fn list_handoffs(
    State(gateway): App,
    caller: Caller,
    Parameters(inbox): Parameters<Inbox>,
) -> Result<Json<Handoffs>, Error> {
    Ok(Json(Handoffs { handoffs: gateway.handoffs.list(&caller, !inbox.closed, inbox.before.as_deref()).await? }))
}

/// A handoff with its questions and their readings, and none of the asker's figures.
#[utoipa::path(get, path = "/api/v1/handoffs/{id}", params(("id" = String, Path)), responses((status = OK, body = Handoff), (status = "default", body = Failure)))]
pub(super) async fn show_handoff(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Handoff>, Error> {
    gateway.handoffs.get(&caller, &id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct HandoffReply {
    text: String,
}

/// Write to the asker, in their conversation.
#[utoipa::path(post, path = "/api/v1/handoffs/{id}/reply", params(("id" = String, Path)), request_body = HandoffReply,
    responses((status = OK, body = Handoff), (status = "default", body = Failure)))]
pub(super) async fn reply_to_handoff(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Body(reply): Body<HandoffReply>,
) -> Result<Json<Handoff>, Error> {
    gateway.handoffs.answer(&caller, &id, Some(&reply.text)).await.map(Json)
}

/// Close a handoff, so that the assistant answers again.
#[utoipa::path(post, path = "/api/v1/handoffs/{id}/close", params(("id" = String, Path)), responses((status = OK, body = Handoff), (status = "default", body = Failure)))]
pub(super) async fn close_handoff(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Handoff>, Error> {
    gateway.handoffs.answer(&caller, &id, None).await.map(Json)
}
