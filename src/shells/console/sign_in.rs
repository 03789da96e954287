//! Signing in and out, and choosing a language.

use std::time::Duration;

use axum::extract::Form;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use maud::{Html, html};
use secrecy::SecretString;
use serde::Deserialize;

use super::view::layout;
use super::visitor::{DEVICE_COOKIE, Guest, KEY_COOKIE, LANGUAGE_COOKIE, OrShow, Shown, Signed};
use crate::error::Error;
use crate::services::keys::{Login, Source};

/// A browser is easier to walk up to than a program's key.
const LONGEST_SESSION: Duration = Duration::from_secs(7 * 24 * 3600);
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

pub(super) fn page(guest: &Guest, login: &str, next: &str, problem: Option<String>) -> Html {
    let body = html! {
        h1 { (guest.word("sign_in_title")) }
        p.muted { (guest.word("sign_in_lead")) }
        @if let Some(problem) = problem { p.alert role="alert" { (problem) } }
        form.stack method="post" action="/sign-in" {
            input type="hidden" name="next" value=(next);
            label { (guest.word("login")) input name="login" value=(login) autocomplete="username" autocapitalize="none" required autofocus[login.is_empty()]; }
            label { (guest.word("secret")) input name="secret" type="password" autocomplete="current-password" aria-describedby="hint" required autofocus[!login.is_empty()]; }
            p.small.muted #hint { (guest.word("secret_hint")) }
            button.primary { (guest.word("sign_in")) }
        }
    };
    layout::bare(guest, guest.word("sign_in"), next, body)
}

/// Sets cookies, each by its name, value and life, and goes to a page of the console, never to another site.
fn onward(guest: &Guest, next: &str, cookies: &[(&str, &str, Duration)]) -> Response {
    let is_own = next.starts_with('/')
        && !next.starts_with("//")
        && next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    let secure = if guest.secure { "; Secure" } else { "" };
    let cookie = |(name, value, life): &(&str, &str, Duration)| {
        (
            header::SET_COOKIE,
            format!("{name}={value}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{secure}", life.as_secs()),
        )
    };
    (AppendHeaders(cookies.iter().map(cookie)), Redirect::to(if is_own { next } else { "/" })).into_response()
}

#[derive(Deserialize)]
pub(super) struct Credentials {
    login: String,
    secret: SecretString,
    #[serde(default)]
    next: String,
}

pub(super) async fn sign_in(guest: Guest, Form(form): Form<Credentials>) -> Shown {
    if guest.from_elsewhere {
        return Err(guest.trouble(Error::Forged));
    }
    let (gateway, login) =
        (guest.gateway.clone(), Login { login: form.login.clone(), secret: form.secret, scopes: None, agent: None });
    let life = gateway.config.key_life.min(LONGEST_SESSION);
    let device = guest.device.clone().unwrap_or_else(crate::adapters::store::new_id);
    let address = crate::shells::http::forwarded::address(guest.in_flight.peer(), &guest.headers);
    let source = Source { address, device: Some(device.clone()) };
    let issue = async move { gateway.keys.issue_for(&gateway.keys.sign_in(login, &source).await?, life).await };
    // After a form, there is no page to go back to.
    let next = if ["/ask", "/sign-in", "/sign-out"].contains(&form.next.as_str()) { "/" } else { &form.next };
    // A guess counts even if the guesser hangs up.
    Ok(match crate::shells::http::to_the_end(issue).await {
        Ok(issued) => onward(&guest, next, &[(KEY_COOKIE, &issued.api_key, life), (DEVICE_COOKIE, &device, YEAR)]),
        Err(error) => {
            let status = StatusCode::from_u16(error.status_and_code().0).unwrap_or(StatusCode::UNAUTHORIZED);
            (status, page(&guest, &form.login, next, Some(guest.explain(&error)))).into_response()
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Nothing {}

/// It asks nothing of Odoo, so that it works when Odoo is down.
pub(super) async fn sign_out(guest: Guest, Form(signed): Form<Signed<Nothing>>) -> Shown {
    match guest.caller().await {
        Ok((caller, token)) if signed.is_by(&token) => {
            guest.gateway.keys.revoke(&caller, "current").await.or_show(&guest)?
        }
        Err(Error::BadKey) if !guest.from_elsewhere => {}
        other => return Err(guest.trouble(other.err().unwrap_or(Error::Forged))),
    }
    let mut response = onward(&guest, "/", &[(KEY_COOKIE, "", Duration::ZERO)]);
    // What was typed and not sent is kept in the browser.
    response.headers_mut().insert("clear-site-data", header::HeaderValue::from_static("\"storage\""));
    Ok(response)
}

#[derive(Deserialize)]
pub(super) struct Choice {
    language: String,
    next: String,
}

pub(super) async fn choose_language(guest: Guest, Form(choice): Form<Choice>) -> Shown {
    if guest.from_elsewhere {
        return Err(guest.trouble(Error::Forged));
    }
    let language = &guest.gateway.knowledge.pack(&choice.language).language;
    Ok(onward(&guest, &choice.next, &[(LANGUAGE_COOKIE, language, YEAR)]))
}
