//! Extractors whose rejections have the product's error shape.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;

use super::{InFlight, forwarded};
use crate::error::Error;
use crate::gateway::{Gateway, Live};
use crate::services::caller::Caller;

/// What a body of unknown length is taken to weigh.
const UNSIZED_BODY_BYTES: u64 = 4_000_000;

/// The owner of `key`, for the request that has these headers and is `in_flight`. It does not ask Odoo.
pub(crate) async fn admit(
    gateway: &Gateway,
    key: &str,
    headers: &HeaderMap,
    in_flight: &InFlight,
) -> Result<Caller, Error> {
    let text = |name| headers.get(name)?.to_str().ok();
    let body_bytes = match text(header::TRANSFER_ENCODING) {
        Some(_) => UNSIZED_BODY_BYTES,
        None => text(header::CONTENT_LENGTH).and_then(|length| length.parse().ok()).unwrap_or(0),
    };
    let mut caller = gateway.keys.admit(key, body_bytes).await?;
    in_flight.is_for(caller.share.clone());
    let is_a_host = |host: &&str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
    caller.host = text(header::HOST).filter(is_a_host).map(str::to_owned);
    Ok(caller)
}

/// A caller whose key is good. Whether Odoo still lets them in is left to the route.
pub(super) struct KeyHolder(pub Caller);

impl FromRequestParts<Live> for KeyHolder {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, live: &Live) -> Result<Self, Error> {
        let (gateway, in_flight) = (live.current(), InFlight::from_request_parts(parts, live).await?);
        let text = |name: &str| parts.headers.get(name)?.to_str().ok();
        let bearer = || {
            text(header::AUTHORIZATION.as_str())?
                .split_once(' ')
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        };
        let key = text("x-api-key").or_else(|| bearer().map(|(_, key)| key)).ok_or(Error::BadKey)?;
        let caller = admit(&gateway, key.trim(), &parts.headers, &in_flight).await?;
        if let Some(person) = forwarded::person(&parts.headers) {
            gateway.keys.check_forwarded(&caller, &person).await?;
        }
        Ok(Self(caller))
    }
}

impl FromRequestParts<Live> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, live: &Live) -> Result<Self, Error> {
        let KeyHolder(caller) = KeyHolder::from_request_parts(parts, live).await?;
        live.current().users.check_login(&caller).await.map(|()| caller)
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
