//! The routes of usage, ratings and verified examples. Their doc comments are the API reference.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::drafts::Earlier;
use super::extract::{Body, Id, Parameters};
use super::failure::Failure;
use super::handlers::App;
use crate::adapters::store::Review;
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::operations::Accounts;
use crate::services::reviews::{Example, Feedback, Promotion};

const USUAL_DAYS: u32 = 30;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Span {
    /// How many days, ending today; 30 when left out.
    days: Option<u32>,
    /// Everyone's, for an administrator.
    everyone: Option<bool>,
}

/// Your tokens and their cost, for each day and model.
#[utoipa::path(get, path = "/api/v1/usage", params(Span), responses((status = OK, body = Accounts), (status = "default", body = Failure)))]
pub(super) async fn usage(
    State(gateway): App,
    caller: Caller,
    Parameters(span): Parameters<Span>,
) -> Result<Json<Accounts>, Error> {
    Ok(Json(
        gateway.operations.accounts(&caller, span.days.unwrap_or(USUAL_DAYS), span.everyone.unwrap_or(false)).await?,
    ))
}

/// Rate or correct one of your replies.
#[utoipa::path(post, path = "/api/v1/messages/{id}/feedback", params(("id" = String, Path, description = "The reply's `trace.id`.")),
    request_body = Feedback, responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn rate(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Body(feedback): Body<Feedback>,
) -> Result<StatusCode, Error> {
    gateway.reviews.rate(&caller, &id, &feedback).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct Reviews {
    reviews: Vec<Review>,
}

/// Up to 50 questions that were corrected, went unanswered or needed a model, newest first. For administrators.
#[utoipa::path(get, path = "/api/v1/reviews", params(Earlier), responses((status = OK, body = Reviews), (status = "default", body = Failure)))]
pub(super) async fn list_reviews(
    State(gateway): App,
    caller: Caller,
    Parameters(page): Parameters<Earlier>,
) -> Result<Json<Reviews>, Error> {
    Ok(Json(Reviews { reviews: gateway.reviews.list(&caller, page.before.as_deref()).await? }))
}

/// Make a reviewed question a verified example, which needs no model from then on. For administrators.
#[utoipa::path(post, path = "/api/v1/reviews/{id}/promote", params(("id" = String, Path)), request_body = Promotion,
    responses((status = OK, body = Example), (status = "default", body = Failure)))]
pub(super) async fn promote(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Body(promotion): Body<Promotion>,
) -> Result<Json<Example>, Error> {
    Ok(Json(gateway.reviews.promote(&caller, &id, promotion).await?))
}

/// Take a question off the review queue. For administrators.
#[utoipa::path(post, path = "/api/v1/reviews/{id}/dismiss", params(("id" = String, Path)), responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn dismiss(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.reviews.dismiss(&caller, &id).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct Examples {
    examples: Vec<Example>,
}

/// The verified examples, newest first. For administrators.
#[utoipa::path(get, path = "/api/v1/examples", responses((status = OK, body = Examples), (status = "default", body = Failure)))]
pub(super) async fn list_examples(State(gateway): App, caller: Caller) -> Result<Json<Examples>, Error> {
    Ok(Json(Examples { examples: gateway.reviews.examples(&caller).await? }))
}

/// Withdraw a verified example. For administrators.
#[utoipa::path(delete, path = "/api/v1/examples/{id}", params(("id" = String, Path)), responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn delete_example(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.reviews.delete_example(&caller, &id).await.map(|()| StatusCode::NO_CONTENT)
}
