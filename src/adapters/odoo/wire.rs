//! JSON-RPC, JSON-2 and XML-RPC on the wire, and Odoo's errors as types.

use gerbang_core::query::erp::ErpError;
use reqwest::{RequestBuilder, StatusCode};
use secrecy::ExposeSecret;
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value as Json, json};

use super::{Call, Credential, Odoo, Transport, unexpected, xml};
use crate::queue::Busy;

const MAX_ERROR_CHARS: usize = 300;
/// Room for the 20,000 groups that an answer may combine.
const MAX_REPLY_BYTES: usize = 32 << 20;

/// A result as JSON text. As a tree, many rows take ten times the memory.
pub(super) type Raw = Box<RawValue>;

#[derive(Deserialize)]
struct Envelope {
    jsonrpc: Option<Json>,
    error: Option<Json>,
    /// A method that returns None gets neither a result nor an error.
    #[serde(default)]
    result: Raw,
}

pub(super) fn read<'a, T: Deserialize<'a>>(raw: &'a RawValue) -> Result<T, ErpError> {
    serde_json::from_str(raw.get()).map_err(|_| unexpected())
}

impl Odoo {
    pub(super) async fn send(&self, credential: &Credential, call: &Call<'_>) -> Result<Raw, ErpError> {
        let (database, secret) = (&self.config.database, credential.secret.expose_secret());
        if credential.transport == Transport::Json2 && !self.config.xml_rpc {
            let request = self.http.post(format!("{}/json/2/{}/{}", self.config.url, call.model, call.method));
            let request = request.bearer_auth(secret).header("X-Odoo-Database", database).json(&call.arguments());
            let (status, reply) = self.exchange(credential.user_id, request).await?;
            if status.is_success() {
                return Ok(reply);
            }
            let error: Json = read(&reply)?;
            return Err(match status {
                _ if !error["name"].is_string() => self.not_odoo(status),
                StatusCode::UNAUTHORIZED => ErpError::BadCredentials,
                _ => classify(&error),
            });
        }
        let leading = call.leading.iter().map(|(_, value)| value.clone());
        let positional: Vec<_> = call.ids.iter().map(|ids| json!(ids)).chain(leading).collect();
        let arguments = json!([database, credential.user_id, secret, call.model, call.method, positional, call.named]);
        self.rpc(credential.user_id, "object", "execute_kw", arguments).await
    }

    /// `user_id` is 0 before anyone has signed in.
    pub(super) async fn rpc(&self, user_id: i64, service: &str, method: &str, args: Json) -> Result<Raw, ErpError> {
        if self.config.xml_rpc {
            let request =
                self.http.post(format!("{}/xmlrpc/2/{service}", self.config.url)).header("content-type", "text/xml");
            let (status, body) = self.fetch(user_id, request.body(xml::request(method, &args))).await?;
            return match xml::response(&String::from_utf8_lossy(&body)).ok_or_else(|| self.not_odoo(status))? {
                Ok(result) => to_raw_value(&result).map_err(|_| unexpected()),
                Err(fault) => Err(classify(&xml::as_error(&fault))),
            };
        }
        let body = json!({"jsonrpc": "2.0", "method": "call", "id": 1, "params": {"service": service, "method": method, "args": args}});
        let (status, reply): (_, Envelope) =
            self.exchange(user_id, self.http.post(format!("{}/jsonrpc", self.config.url)).json(&body)).await?;
        match reply.error {
            _ if reply.jsonrpc.is_none() || !status.is_success() => Err(self.not_odoo(status)),
            Some(error) => Err(classify(&error["data"])),
            None => Ok(reply.result),
        }
    }

    async fn exchange<T: serde::de::DeserializeOwned>(
        &self,
        user_id: i64,
        request: RequestBuilder,
    ) -> Result<(StatusCode, T), ErpError> {
        let (status, body) = self.fetch(user_id, request).await?;
        Ok((status, serde_json::from_slice(&body).map_err(|_| self.not_odoo(status))?))
    }

    async fn fetch(&self, user_id: i64, request: RequestBuilder) -> Result<(StatusCode, Vec<u8>), ErpError> {
        let url = &self.config.url;
        let failed = |error: reqwest::Error| match crate::net::root_cause(&error) {
            cause if error.is_connect() => ErpError::Down(format!(
                "Cannot reach Odoo at {url}: {cause}. Check that it is running, and GERBANG_ODOO_URL."
            )),
            _ if error.is_timeout() => ErpError::TimedOut(self.config.timeout.as_secs_f64().ceil() as u64),
            cause => ErpError::Unreachable(format!("The connection to Odoo at {url} broke: {cause}. Try again.")),
        };
        // Odoo answers with errors once its connections to its own database run out.
        let place = self.config.queue.enter(user_id, self.config.timeout).await;
        let _place = place.map_err(|Busy { by_the_user }| ErpError::Busy { by_the_user })?;
        let response = request.send().await.map_err(failed)?;
        let (status, body) =
            (response.status(), crate::net::body_within(response, MAX_REPLY_BYTES).await.map_err(failed)?);
        Ok((status, body.ok_or(ErpError::TooLarge)?))
    }

    fn not_odoo(&self, status: StatusCode) -> ErpError {
        let fix = match status {
            _ if status.is_server_error() => "Odoo may be down behind its proxy; try again.",
            _ if status.is_redirection() => "Set GERBANG_ODOO_URL to the address that it redirects to, without a path.",
            _ => "Set GERBANG_ODOO_URL to Odoo's base address, without a path such as /odoo or /web.",
        };
        ErpError::Unreachable(format!(
            "{} did not answer as Odoo does (HTTP {}). {fix}",
            self.config.url,
            status.as_u16()
        ))
    }
}

/// Goes by the exception's name, since codes differ between versions. An access error's text can
/// name hidden records and `debug` is a traceback, so neither is kept.
fn classify(error: &Json) -> ErpError {
    let (name, message) = (error["name"].as_str().unwrap_or_default(), error["message"].as_str().unwrap_or_default());
    let text = short(message);
    match name.rsplit('.').next().unwrap_or_default() {
        "AccessDenied" => ErpError::BadCredentials,
        "AccessError" | "Forbidden" => ErpError::Forbidden,
        "NotFound" | "AttributeError" | "KeyError" => ErpError::Missing(text),
        "UserError" if message.starts_with("Object ") && message.ends_with("exist") => ErpError::Missing(text),
        "OperationalError" | "InterfaceError" if message.contains("does not exist") => ErpError::Missing(text),
        "OperationalError" | "InterfaceError" | "PoolError" | "AdminShutdown" | "SerializationFailure" => {
            ErpError::Unreachable("Odoo could not use its own database. Try again.".to_owned())
        }
        _ => ErpError::Rejected(text),
    }
}

pub(super) fn short(message: &str) -> String {
    let mut lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or("no reason given");
    // After a colon, the reason itself is on the next line.
    let reason = lines
        .next()
        .filter(|_| first.ends_with(':'))
        .map_or_else(|| first.to_owned(), |next| format!("{first} {next}"));
    reason.chars().take(MAX_ERROR_CHARS).collect()
}
