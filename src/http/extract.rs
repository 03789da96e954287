//! Extractors whose rejections have the product's error shape.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use crate::chat::Caller;
use crate::error::Error;
use crate::site::Live;

impl FromRequestParts<Live> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, gateway: &Live) -> Result<Self, Error> {
        let text = |name: &str| parts.headers.get(name)?.to_str().ok();
        let bearer = || {
            text(header::AUTHORIZATION.as_str())?
                .split_once(' ')
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        };
        let key = text("x-api-key").or_else(|| bearer().map(|(_, key)| key)).ok_or(Error::BadKey)?;
        gateway.current().admit(key.trim()).await
    }
}

/// A JSON body, whatever its content type says: `curl -d` sends another.
pub(crate) struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self, Error> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Error::TooLarge("The body is too large. Shorten it, or start a new conversation.".to_owned())
            }
            _ => Error::BadRequest("The body could not be read. Send it again.".to_owned()),
        })?;
        let explain = |error| {
            Error::BadRequest(format!(
                "The body is not the JSON that this route takes: {error}. See /api/v1/openapi.json."
            ))
        };
        // No body is an object with nothing in it.
        serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self).map_err(explain)
    }
}

/// The `{id}` of a route.
pub(super) struct Id(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        Path::from_request_parts(parts, state).await.map(|Path(id)| Self(id)).map_err(|_| Error::NotFound("id"))
    }
}

pub(super) struct Parameters<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(parameters)| Self(parameters))
            .map_err(|rejection| Error::BadRequest(rejection.body_text()))
    }
}
