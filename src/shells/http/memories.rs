//! The routes of what a user has asked to be remembered. Their doc comments are the API reference.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::extract::Id;
use super::failure::Failure;
use super::handlers::App;
use crate::adapters::store::Memory;
use crate::error::Error;
use crate::services::caller::Caller;

#[derive(Serialize, ToSchema)]
pub(super) struct Memories {
    memories: Vec<Memory>,
}

/// What you have asked to be remembered, oldest first.
#[utoipa::path(get, path = "/api/v1/memories", responses((status = OK, body = Memories), (status = "default", body = Failure)))]
pub(super) async fn list_memories(State(gateway): App, caller: Caller) -> Result<Json<Memories>, Error> {
    Ok(Json(Memories { memories: gateway.memories.list(&caller).await? }))
}

/// Forget one of your memories.
#[utoipa::path(delete, path = "/api/v1/memories/{id}", params(("id" = String, Path)), responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn delete_memory(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.memories.forget(&caller, &id).await.map(|()| StatusCode::NO_CONTENT)
}
