//! Signing in and out, and choosing a language.

use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::{ConnectInfo, Form};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use secrecy::SecretString;
use serde::Deserialize;

use super::view::layout;
use super::visitor::{Guest, KEY_COOKIE, LANGUAGE_COOKIE, OrShow, Shown, Signed};
use crate::chat::Login;
use crate::error::Error;

/// A browser is easier to walk up to than a program's key.
const LONGEST_SESSION: Duration = Duration::from_secs(7 * 24 * 3600);
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

pub(super) fn page(guest: &Guest, login: &str, next: &str, problem: Option<String>) -> Markup {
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

/// Sets a cookie and goes to a page of the console, never to another site.
fn onward(guest: &Guest, next: &str, (name, value): (&str, &str), life: Duration) -> Response {
    let is_own = next.starts_with('/')
        && !next.starts_with("//")
        && next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    let cookie = format!(
        "{name}={value}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
        life.as_secs(),
        if guest.secure { "; Secure" } else { "" }
    );
    ([(header::SET_COOKIE, cookie)], Redirect::to(if is_own { next } else { "/" })).into_response()
}

#[derive(Deserialize)]
pub(super) struct Credentials {
    login: String,
    secret: SecretString,
    #[serde(default)]
    next: String,
}

pub(super) async fn sign_in(
    guest: Guest,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Form(form): Form<Credentials>,
) -> Shown {
    if guest.from_elsewhere {
        return Err(guest.trouble(Error::Forged));
    }
    let (gateway, login) =
        (&guest.gateway, Login { login: form.login.clone(), secret: form.secret, scopes: None, agent: None });
    let life = gateway.config.key_life.min(LONGEST_SESSION);
    let issue = async { gateway.issue_key_for(&gateway.sign_in(login, &peer.ip().to_string()).await?, life).await };
    // After a form, there is no page to go back to.
    let next = if ["/ask", "/sign-in", "/sign-out"].contains(&form.next.as_str()) { "/" } else { &form.next };
    Ok(match issue.await {
        Ok(issued) => onward(&guest, next, (KEY_COOKIE, &issued.api_key), life),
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
            guest.gateway.revoke_key(&caller, "current").await.or_show(&guest)?
        }
        Err(Error::BadKey) if !guest.from_elsewhere => {}
        other => return Err(guest.trouble(other.err().unwrap_or(Error::Forged))),
    }
    let mut response = onward(&guest, "/", (KEY_COOKIE, ""), Duration::ZERO);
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
    Ok(onward(
        &guest,
        &choice.next,
        (LANGUAGE_COOKIE, &guest.gateway.knowledge().pack(&choice.language).language),
        YEAR,
    ))
}
