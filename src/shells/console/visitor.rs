//! Who is at the browser: their cookie, their language, and the proof that a form is their own.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{Form, FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::{sign_in, view};
use crate::error::Error;
use crate::gateway::{Gateway, Live};
use crate::services::caller::Caller;
use crate::services::users::Profile;
use crate::shells::http::InFlight;

/// Holds a gateway key. The API never reads it.
pub(super) const KEY_COOKIE: &str = "gerbang";
pub(super) const LANGUAGE_COOKIE: &str = "gerbang_language";
/// A secret that marks a browser in which someone has signed in before.
pub(super) const DEVICE_COOKIE: &str = "gerbang_device";
/// Sent by the console's script, which wants a part of a page and not all of it.
const SCRIPT_HEADER: &str = "x-console";

/// Anyone, signed in or not.
#[derive(Clone)]
pub(super) struct Guest {
    pub gateway: Arc<Gateway>,
    pub language: String,
    /// The path and query that they asked for.
    pub path: String,
    pub by_script: bool,
    /// A proxy, or the console's public address, says that they came over TLS.
    pub secure: bool,
    /// Their browser says that another site made the request.
    pub from_elsewhere: bool,
    pub in_flight: InFlight,
    pub headers: HeaderMap,
    pub device: Option<String>,
    chose_language: bool,
    key: Option<String>,
}

pub(super) struct Visitor {
    guest: Guest,
    pub caller: Caller,
    pub profile: Profile,
    /// Goes with each of their forms. Only someone who has the cookie can know it.
    pub token: String,
}

/// A visitor's form, with its token checked.
pub(super) struct Posted<T>(pub Visitor, pub T);

/// An error as a page, or as a sentence for the script to show.
pub(super) struct ErrorPage(Box<Response>);

pub(super) type Shown = Result<Response, ErrorPage>;

impl Deref for Visitor {
    type Target = Guest;

    fn deref(&self) -> &Guest {
        &self.guest
    }
}

impl IntoResponse for ErrorPage {
    fn into_response(self) -> Response {
        *self.0
    }
}

fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => !["same-origin", "none"].contains(&site),
        (None, Some(origin)) => {
            origin.split_once("://").map(|(_, host)| host) != text("x-forwarded-host").or(text("host"))
        }
        (None, None) => false,
    }
}

impl FromRequestParts<Live> for Guest {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, live: &Live) -> Result<Self, Error> {
        let in_flight = InFlight::from_request_parts(parts, live).await?;
        let (gateway, headers) = (live.current(), &parts.headers);
        let cookie = |name| CookieJar::from_headers(headers).get(name).map(|cookie| cookie.value().to_owned());
        let of_browser =
            headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()?.get(..2)).unwrap_or("en");
        let chosen = cookie(LANGUAGE_COOKIE);
        Ok(Self {
            language: gateway.knowledge.pack(chosen.as_deref().unwrap_or(of_browser)).language.clone(),
            path: parts.uri.path_and_query().map_or("/", |path| path.as_str()).to_owned(),
            by_script: headers.contains_key(SCRIPT_HEADER),
            secure: headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https")
                || gateway.config.public_url(None).starts_with("https:"),
            from_elsewhere: is_from_elsewhere(headers),
            chose_language: chosen.is_some(),
            key: cookie(KEY_COOKIE),
            device: cookie(DEVICE_COOKIE).filter(|secret| crate::adapters::store::is_id(secret)),
            headers: headers.clone(),
            in_flight,
            gateway,
        })
    }
}

impl Guest {
    pub fn word(&self, key: &str) -> &str {
        self.gateway.knowledge.console.get(key).map_or("", |text| text.get(&self.language))
    }

    pub fn say(&self, key: &str, value: impl std::fmt::Display) -> String {
        self.word(key).replace("{x}", &value.to_string())
    }

    /// Without asking Odoo.
    pub async fn caller(&self) -> Result<(Caller, String), Error> {
        let key = self.key.as_deref().ok_or(Error::BadKey)?;
        Ok((
            crate::shells::http::admit(&self.gateway, key, &self.headers, &self.in_flight).await?,
            hex::encode(Sha256::new().chain_update("console form").chain_update(key).finalize()),
        ))
    }

    /// What went wrong and what to do next, in their language.
    pub fn explain(&self, error: &Error) -> String {
        match (error, self.word(&format!("error_{}", error.status_and_code().1))) {
            (Error::BadRequest(why) | Error::TooLarge(why) | Error::Declined(why), _) => why.clone(),
            (_, "") => self.word("error_internal").to_owned(),
            (_, words) => words.replace("{x}", &error.retry_after().unwrap_or_default().to_string()),
        }
    }

    pub fn trouble(&self, error: Error) -> ErrorPage {
        let status = StatusCode::from_u16(error.status_and_code().0).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let response = match status {
            _ if self.by_script => (status, self.explain(&error)).into_response(),
            StatusCode::UNAUTHORIZED => {
                let why = self.key.as_ref().map(|_| self.explain(&error));
                (if self.path == "/" { StatusCode::OK } else { status }, sign_in::page(self, "", &self.path, why))
                    .into_response()
            }
            _ => (status, view::layout::trouble(self, &self.explain(&error))).into_response(),
        };
        ErrorPage(Box::new(response))
    }
}

impl FromRequestParts<Live> for Visitor {
    type Rejection = ErrorPage;

    async fn from_request_parts(parts: &mut Parts, live: &Live) -> Result<Self, ErrorPage> {
        let guest = Guest::from_request_parts(parts, live).await;
        let mut guest = guest.map_err(|error| ErrorPage(Box::new(error.into_response())))?;
        let (caller, token) = guest.caller().await.or_show(&guest)?;
        let profile = guest.gateway.users.profile(&caller).await.or_show(&guest)?;
        // English is also what Odoo says of someone who never chose.
        if !guest.chose_language && profile.language != "en" {
            guest.language.clone_from(&guest.gateway.knowledge.pack(&profile.language).language);
        }
        Ok(Self { guest, caller, profile, token })
    }
}

#[derive(Deserialize)]
pub(super) struct Signed<T> {
    #[serde(default)]
    token: String,
    #[serde(flatten)]
    pub form: T,
}

/// Digests are compared, so that the time taken tells nothing of the token.
fn are_the_same(token: &str, other: &str) -> bool {
    Sha256::digest(token) == Sha256::digest(other)
}

impl<T> Signed<T> {
    pub fn is_by(&self, token: &str) -> bool {
        are_the_same(&self.token, token)
    }
}

impl Visitor {
    pub fn check_form(&self, token: &str) -> Result<(), ErrorPage> {
        let is_their_own = !self.from_elsewhere && are_the_same(token, &self.token);
        if is_their_own { Ok(()) } else { Err(self.trouble(Error::Forged)) }
    }
}

impl<T: DeserializeOwned + Send> FromRequest<Live> for Posted<T> {
    type Rejection = ErrorPage;

    async fn from_request(request: Request, live: &Live) -> Result<Self, ErrorPage> {
        let (mut parts, body) = request.into_parts();
        let visitor = Visitor::from_request_parts(&mut parts, live).await?;
        let read = Form::<Signed<T>>::from_request(Request::from_parts(parts, body), live).await;
        let Form(signed) = read.map_err(|rejection| Error::BadRequest(rejection.body_text())).or_show(&visitor)?;
        visitor.check_form(&signed.token)?;
        Ok(Self(visitor, signed.form))
    }
}

pub(super) trait OrShow<T> {
    fn or_show(self, guest: &Guest) -> Result<T, ErrorPage>;
}

impl<T> OrShow<T> for Result<T, Error> {
    fn or_show(self, guest: &Guest) -> Result<T, ErrorPage> {
        self.map_err(|error| guest.trouble(error))
    }
}
