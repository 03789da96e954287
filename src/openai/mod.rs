//! The OpenAI-compatible shell, for chat front ends.
//!
//! That protocol has no conversations, so each reply ends with a hidden marker that the next request brings back.

mod markdown;
mod request;

use std::convert::Infallible;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::HeaderMap;
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::chat::{Caller, Question};
use crate::error::Error;
use crate::http::{App, Body, Failure};
use crate::store;
use crate::trace::Usage;
use request::{CHORES_MODEL, Completion};

const MODEL: &str = "gerbang";
/// Every request holds the whole conversation with its tables.
pub(crate) const HISTORY_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(4_000_000);

/// The one model, as OpenAI lists them.
#[utoipa::path(get, path = "/v1/models", responses((status = OK, body = Object), (status = "default", body = Failure)))]
pub(crate) async fn models(_: Caller) -> Json<Value> {
    Json(json!({"object": "list", "data": [{"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}]}))
}

/// Ask as OpenAI's clients do. The reply is Markdown; send it back unchanged in `messages` to follow it up.
#[utoipa::path(post, path = "/v1/chat/completions", request_body = Object, responses((status = OK, body = Object), (status = "default", body = Failure)))]
pub(crate) async fn complete(
    State(gateway): App,
    caller: Caller,
    headers: HeaderMap,
    Body(asked): Body<Completion>,
) -> Result<Response, Error> {
    if ![MODEL, CHORES_MODEL].contains(&asked.model.as_str()) {
        return Err(Error::NotFound("model; ask for `gerbang`"));
    }
    if let Some(person) = asked.person(&headers) {
        gateway.check_forwarded(&caller, &person).await?;
    }
    let (message, after) = asked.question()?;
    if let Some(answer) = asked.chore(&message) {
        return Ok(respond(&asked, &store::new_id(), &answer, Usage::default()));
    }
    let session_id = match &after {
        Some(id) => gateway.session_of(&caller, id).await?,
        None => None,
    };
    // The same words after the same reply are a retry, and get the first answer.
    let once = after.as_ref().map(|id| format!("after-{id}-{}", hex::encode(Sha256::digest(&message))));
    // A client that hangs up drops `_progress`, which stops the model. A write goes on to its end.
    let ((caller, _progress), own) = (caller.followed(), gateway.clone());
    let answering = tokio::spawn(async move {
        own.chat(&caller, &Question { message, session_id, after, seen: None }, once.as_deref()).await
    });
    let reply = answering.await.map_err(Error::internal)??;
    let text = markdown::reply(gateway.knowledge.pack(&reply.language), &reply, &gateway.config.public_url());
    Ok(respond(&asked, &reply.trace.id, &(text + &request::marker(&reply.trace.id)), reply.usage))
}

/// A reply is checked whole before any of it is shown, so a stream has it in one piece.
fn respond(asked: &Completion, id: &str, content: &str, usage: Usage) -> Response {
    let Usage { prompt_tokens, completion_tokens, .. } = usage;
    let usage = json!({"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens, "total_tokens": prompt_tokens.saturating_add(completion_tokens)});
    let body = |object: &str, choices: Value, usage: Option<&Value>| json!({"id": format!("chatcmpl-{id}"), "object": object, "created": store::now() / 1000, "model": asked.model, "choices": choices, "usage": usage});
    let message = json!({"role": "assistant", "content": content});
    if asked.stream != Some(true) {
        return Json(body(
            "chat.completion",
            json!([{"index": 0, "message": message, "finish_reason": "stop"}]),
            Some(&usage),
        ))
        .into_response();
    }
    let chunk = |choices, usage| body("chat.completion.chunk", choices, usage).to_string();
    let mut events = vec![
        chunk(json!([{"index": 0, "delta": message, "finish_reason": null}]), None),
        chunk(json!([{"index": 0, "delta": {}, "finish_reason": "stop"}]), None),
    ];
    events.extend((asked.stream_options["include_usage"] == true).then(|| chunk(json!([]), Some(&usage))));
    let events =
        events.into_iter().chain(["[DONE]".to_owned()]).map(|data| Ok::<_, Infallible>(Event::default().data(data)));
    Sse::new(futures_util::stream::iter(events)).into_response()
}
