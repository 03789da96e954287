//! The one shape of every error.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Error;

#[derive(Serialize, ToSchema)]
pub(crate) struct Failure {
    error: Cause,
}

#[derive(Serialize, ToSchema)]
struct Cause {
    /// Stable: programs may rely on it.
    code: &'static str,
    /// For people: the cause, and the fix.
    message: String,
}

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        Self { error: Cause { code: error.status_and_code().1, message: error.to_string() } }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        crate::metrics::error(code);
        if status >= 500 {
            tracing::warn!(code, "a request failed");
        }
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(Failure::from(&self))).into_response();
        response
            .headers_mut()
            .extend(self.retry_after().map(|seconds| (header::RETRY_AFTER, HeaderValue::from(seconds))));
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
