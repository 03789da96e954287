//! The routes of past conversations and their exports. Their doc comments are the API reference.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, Version, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Id, Parameters};
use super::failure::Failure;
use super::handlers::App;
use crate::adapters::store::{Conversation, Page};
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::conversations::Exchange;
use crate::services::exports::{Export, FileKind, Wanted};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// Text that one of its questions holds.
    search: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Sessions {
    sessions: Vec<Conversation>,
}

/// Your 50 latest sessions.
#[utoipa::path(get, path = "/api/v1/sessions", params(Search), responses((status = OK, body = Sessions), (status = "default", body = Failure)))]
pub(super) async fn list_sessions(
    State(gateway): App,
    caller: Caller,
    Parameters(wanted): Parameters<Search>,
) -> Result<Json<Sessions>, Error> {
    Ok(Json(Sessions { sessions: gateway.conversations.list(&caller, &wanted.search.unwrap_or_default()).await? }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Later {
    /// The `trace.id` of the last message that you have.
    after: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Session {
    messages: Vec<Exchange>,
}

/// Up to 100 messages of one of your sessions, oldest first.
#[utoipa::path(get, path = "/api/v1/sessions/{id}", params(("id" = String, Path), Later), responses((status = OK, body = Session), (status = "default", body = Failure)))]
pub(super) async fn show_session(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Parameters(page): Parameters<Later>,
) -> Result<Json<Session>, Error> {
    Ok(Json(Session {
        messages: gateway.conversations.history(&caller, &id, Page::After(page.after.as_deref())).await?,
    }))
}

/// Delete one of your sessions with its messages. Its drafts and their audit trail stay.
#[utoipa::path(delete, path = "/api/v1/sessions/{id}", params(("id" = String, Path)), responses((status = NO_CONTENT), (status = "default", body = Failure)))]
pub(super) async fn delete_session(State(gateway): App, caller: Caller, Id(id): Id) -> Result<StatusCode, Error> {
    gateway.conversations.delete(&caller, &id).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct File {
    /// `csv` when left out.
    #[param(inline)]
    format: Option<FileKind>,
    /// Which of the reply's tables, from 0.
    table: Option<usize>,
}

impl File {
    /// Under HTTP/1.0, which nginx speaks to us by default, a body without a length simply ends with its connection.
    pub fn over(&self, version: Version) -> Wanted {
        let measured = version < Version::HTTP_11;
        Wanted { table: self.table.unwrap_or(0), kind: self.format.unwrap_or_default(), measured }
    }
}

/// Every row of one of your replies' tables, streamed. If Odoo fails midway, the connection is broken off.
///
/// Over HTTP/1.0 the file is finished first and sent with its length, and a failure is an error.
#[utoipa::path(get, path = "/api/v1/messages/{id}/export", params(("id" = String, Path, description = "The reply's `trace.id`."), File),
    responses((status = OK, description = "The file"), (status = "default", body = Failure)))]
pub(super) async fn export(
    State(gateway): App,
    caller: Caller,
    Id(id): Id,
    Parameters(file): Parameters<File>,
    version: Version,
) -> Result<Export, Error> {
    gateway.exports.export(caller, &id, file.over(version)).await
}

impl IntoResponse for Export {
    fn into_response(mut self) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.content_type.to_owned()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", self.file_name)),
        ];
        let length = self.bytes.map(|bytes| [(header::CONTENT_LENGTH, HeaderValue::from(bytes))]);
        let chunks = futures_util::stream::poll_fn(move |context| self.chunks.poll_recv(context));
        (headers, length, Body::from_stream(chunks)).into_response()
    }
}
