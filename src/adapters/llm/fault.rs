//! Sorts a provider's errors by what helps. Their text can quote the key or the prompt, so none of it is kept.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value as Json;

/// How servers say that a request is too large, where no status does.
const TOO_LARGE: [&str; 7] = [
    "request too large",
    "context_length_exceeded",
    "exceed_context_size",
    "maximum context length",
    "prompt is too long",
    "exceeds the maximum number of tokens",
    "reduce the length",
];
const OUT_OF_CREDIT: [&str; 3] = ["insufficient_quota", "blocked_api_access", "credit balance is too low"];
const MAX_CODE_CHARS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The same request may work later. `outage` is false for a rate limit.
    #[error("{why}")]
    Wait { why: String, after: Option<Duration>, outage: bool },
    #[error("the request is too large for this model or its plan")]
    Shrink,
    /// The model wrote something unusable, and may do better if told this.
    #[error("{0}")]
    Slip(String),
    #[error("{0}")]
    Fatal(String),
    /// It is about this one request, so it says nothing of the provider's health.
    #[error("it declined to answer")]
    Declined,
    /// The breaker is open for this much longer.
    #[error("it failed repeatedly, and is left alone for {} more seconds", .0.as_secs() + 1)]
    Resting(Duration),
    #[error("the client hung up")]
    Abandoned,
}

impl Fault {
    pub(super) fn cut_off() -> Self {
        Self::Slip("That reply was cut off. Be brief.".to_owned())
    }

    pub(super) fn busy(why: &str) -> Self {
        Self::Wait { why: why.to_owned(), after: None, outage: true }
    }

    pub(super) fn no_completion() -> Self {
        Self::Fatal("the reply is no completion; check GERBANG_LLM_URL and GERBANG_LLM_PROVIDER".to_owned())
    }

    pub(super) fn is_an_outage(&self) -> bool {
        matches!(self, Self::Wait { outage: true, .. } | Self::Fatal(_))
    }
}

/// In seconds or as a date.
pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get("retry-after")?.to_str().ok()?.trim();
    let until = || jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok();
    let seconds = text.parse().ok().or_else(|| {
        Some(((until()?.as_millisecond() - jiff::Timestamp::now().as_millisecond()) as f64 / 1000.0).max(0.0))
    })?;
    within_a_day(seconds)
}

/// Gemini says in the error itself how long to wait, as in `17.5s`.
fn retry_delay(error: &Json) -> Option<Duration> {
    let delay = error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?;
    within_a_day(delay.strip_suffix('s')?.parse().ok()?)
}

fn within_a_day(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(86_400.0)).ok()
}

pub(super) fn check(status: StatusCode, reply: &Json, after: Option<Duration>) -> Result<(), Fault> {
    // Gemini wraps the error in a list, OpenRouter sends it with a 200, and vLLM may not wrap it at all.
    let places = [&reply["error"], &reply[0]["error"], &reply["choices"][0]["error"]];
    let error = match places.into_iter().find(|error| !error.is_null()) {
        None if status.is_success() => return Ok(()),
        found => found.unwrap_or(reply),
    };
    let after = retry_delay(error).or(after);
    let own = error["code"].as_u64().and_then(|code| u16::try_from(code).ok()).filter(|_| status.is_success());
    let status = own.unwrap_or(status.as_u16());
    let outcome = [error, &error["code"], &error["type"], &error["message"]]
        .map(|part| part.as_str().unwrap_or_default())
        .join(" ")
        .to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| outcome.contains(phrase));
    let is_plain =
        |code: &&str| code.len() <= MAX_CODE_CHARS && code.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let code = error["code"]
        .as_str()
        .or(error["type"].as_str())
        .filter(is_plain)
        .map(|code| format!(", {code}"))
        .unwrap_or_default();
    let fatal = |hint: &str| Fault::Fatal(format!("HTTP {status}{code}; {hint}"));
    Err(match status {
        _ if says(&["tool_use_failed", "json_validate_failed", "failed to parse"]) || status == 422 => Fault::Slip(
            "That tool call did not match the tool's schema. Use only the tools that are offered.".to_owned(),
        ),
        _ if status == 413 || says(&TOO_LARGE) => Fault::Shrink,
        _ if status == 402 || says(&OUT_OF_CREDIT) => fatal("the account is out of credit"),
        _ if matches!(status, 401 | 403) || says(&["api key not valid"]) => fatal("check GERBANG_LLM_KEY"),
        _ if status == 404 || says(&["model_decommissioned"]) => fatal("check GERBANG_LLM_URL and GERBANG_LLM_MODEL"),
        _ if says(&["enable-auto-tool-choice", "does not support tools", "--jinja"]) => {
            fatal("the server or the model takes no tools")
        }
        429 => Fault::Wait { why: "HTTP 429; the provider's rate limit is reached".to_owned(), after, outage: false },
        408 | 409 | 498 | 500.. => {
            Fault::Wait { why: format!("HTTP {status}; the provider is busy or down"), after, outage: true }
        }
        _ => fatal("run `gerbang doctor`"),
    })
}
