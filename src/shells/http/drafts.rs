//! The routes of drafts, approvals and the audit trail. Their doc comments are the API reference.

use axum::Json;
use axum::extract::State;
use gerbang_core::language::Verdict;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, Id, Parameters};
use super::failure::Failure;
use super::handlers::{App, to_the_end};
use crate::adapters::store::Event;
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::drafts::{DraftList, DraftView};
use crate::services::reply::Reply;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Listing {
    /// `mine` when left out.
    #[param(inline)]
    tray: Option<DraftList>,
    /// The id of the last draft that you have.
    before: Option<String>,
    /// `en` or `id`; your language in Odoo when left out.
    language: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Drafts {
    drafts: Vec<DraftView>,
}

/// Up to 50 of your drafts, or of those that wait for your approval, newest first.
#[utoipa::path(get, path = "/api/v1/drafts", params(Listing), responses((status = OK, body = Drafts), (status = "default", body = Failure)))]
pub(super) async fn list_drafts(
    State(gateway): App,
    caller: Caller,
    Parameters(listing): Parameters<Listing>,
) -> Result<Json<Drafts>, Error> {
    let Listing { tray, before, language } = listing;
    Ok(Json(Drafts {
        drafts: gateway.drafts.list(&caller, tray.unwrap_or_default(), before.as_deref(), language.as_deref()).await?,
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Wording {
    /// `en` or `id`; your language in Odoo when left out.
    language: Option<String>,
}

/// One draft, with its preview, its outcome and its audit trail.
#[utoipa::path(get, path = "/api/v1/drafts/{id}", params(("id" = String, Path), Wording),
    responses((status = OK, body = DraftView), (status = "default", body = Failure)))]
pub(super) async fn show_draft(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Parameters(wording): Parameters<Wording>,
) -> Result<Json<DraftView>, Error> {
    to_the_end(async move { gateway.drafts.get(&caller, &id, wording.language.as_deref()).await }).await
}

/// Confirm one of your drafts. Repeating it never writes twice.
#[utoipa::path(post, path = "/api/v1/drafts/{id}/confirm", params(("id" = String, Path)),
    responses((status = OK, body = Reply), (status = "default", body = Failure)))]
pub(super) async fn confirm_draft(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Reply>, Error> {
    to_the_end(async move { gateway.chat.decide(&caller, &id, Verdict::Yes).await }).await
}

/// Drop one of your drafts, also while it waits for approval.
#[utoipa::path(post, path = "/api/v1/drafts/{id}/cancel", params(("id" = String, Path)),
    responses((status = OK, body = Reply), (status = "default", body = Failure)))]
pub(super) async fn cancel_draft(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Reply>, Error> {
    to_the_end(async move { gateway.chat.decide(&caller, &id, Verdict::No).await }).await
}

/// Approve a draft in your inbox. It is written with its requester's rights, and repeating it never writes twice.
#[utoipa::path(post, path = "/api/v1/drafts/{id}/approve", params(("id" = String, Path)),
    responses((status = OK, body = Reply), (status = "default", body = Failure)))]
pub(super) async fn approve_draft(State(gateway): App, caller: Caller, Id(id): Id) -> Result<Json<Reply>, Error> {
    to_the_end(async move { gateway.chat.approve(&caller, &id).await }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rejection {
    /// Shown to the requester.
    reason: String,
}

/// Reject a draft in your inbox.
#[utoipa::path(post, path = "/api/v1/drafts/{id}/reject", params(("id" = String, Path)), request_body = Rejection,
    responses((status = OK, body = Reply), (status = "default", body = Failure)))]
pub(super) async fn reject_draft(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Body(rejection): Body<Rejection>,
) -> Result<Json<Reply>, Error> {
    to_the_end(async move { gateway.chat.reject(&caller, &id, &rejection.reason).await }).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Earlier {
    /// The id of the last item that you have.
    pub before: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Trail {
    events: Vec<Event>,
}

/// Up to 200 entries of the audit trail, newest first and without their details. For administrators.
#[utoipa::path(get, path = "/api/v1/audit", params(Earlier), responses((status = OK, body = Trail), (status = "default", body = Failure)))]
pub(super) async fn audit(
    State(gateway): App,
    caller: Caller,
    Parameters(page): Parameters<Earlier>,
) -> Result<Json<Trail>, Error> {
    Ok(Json(Trail { events: gateway.drafts.audit(&caller, page.before.as_deref()).await? }))
}
