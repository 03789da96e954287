//! The OpenAI-compatible shell, for chat front ends.
//!
//! That protocol has no conversations, so each reply ends with a hidden marker that the next request brings back.

mod markdown;
mod request;

use std::convert::Infallible;

use axum::Json;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, Method};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tower_http::cors::{AllowHeaders, Any, CorsLayer};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use request::{CHORES_MODEL, Completion};

use crate::adapters::store;
use crate::error::Error;
use crate::gateway::Live;
use crate::services::caller::Caller;
use crate::shells::http::{App, Body, Failure, InFlight, forwarded};
use crate::trace::Usage;
use crate::turn::Question;

const MODEL: &str = "gerbang";
/// Every request holds the whole conversation with its tables.
const HISTORY_LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(4_000_000);
/// Some front ends drop an event that does not come in one read of the network.
const EVENT_CHARS: usize = 400;

pub(crate) fn router() -> OpenApiRouter<Live> {
    OpenApiRouter::new().routes(routes!(models)).routes(routes!(complete).layer(HISTORY_LIMIT))
}

/// Any page may call these routes, as a front end in the user's browser does. They take a key and never a cookie.
pub(crate) fn cors() -> CorsLayer {
    let cors = CorsLayer::new().allow_origin(Any).allow_methods([Method::GET, Method::POST]);
    cors.allow_headers(AllowHeaders::mirror_request()).allow_private_network(true)
}

/// The one model, as OpenAI lists them.
#[utoipa::path(get, path = "/v1/models", responses((status = OK, body = Object), (status = "default", body = Failure)))]
async fn models(_: Caller) -> Json<Value> {
    Json(json!({"object": "list", "data": [{"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}]}))
}

/// Ask as OpenAI's clients do. The reply is Markdown; send it back unchanged in `messages` to follow it up.
#[utoipa::path(post, path = "/v1/chat/completions", request_body = Object, responses((status = OK, body = Object), (status = "default", body = Failure)))]
async fn complete(
    State(gateway): App,
    caller: Caller,
    in_flight: InFlight,
    headers: HeaderMap,
    Body(asked): Body<Completion>,
) -> Result<Response, Error> {
    if ![MODEL, CHORES_MODEL].contains(&asked.model.as_str()) {
        return Err(Error::NotFound("model; ask for `gerbang`"));
    }
    if let Some(person) = asked.person().filter(|_| forwarded::person(&headers).is_none()) {
        gateway.keys.check_forwarded(&caller, person).await?;
    }
    let (message, after) = asked.question()?;
    if let Some(answer) = asked.chore(&message) {
        return Ok(respond(&asked, &store::new_id(), &answer, Usage::default()));
    }
    let session_id = match &after {
        Some(id) => gateway.conversations.session_of(&caller, id).await?,
        None => None,
    };
    // The same words after the same reply are a retry, and get the first answer.
    let once = after.as_ref().map(|id| format!("after-{id}-{}", hex::encode(Sha256::digest(&message))));
    // A client that hangs up drops `_progress`, which stops the model. A write goes on to its end.
    let ((follower, _progress), own) = (caller.clone().through_a_front_end().followed(), gateway.clone());
    let answering = tokio::spawn(async move {
        own.chat.answer(&follower, &Question { message, session_id, after, seen: None }, once.as_deref()).await
    });
    let reply = answering.await.map_err(Error::internal)??;
    let pack = gateway.knowledge.pack(&reply.language);
    // A front end shows the conversation to other models: for titles, and whenever the user picks one.
    let text = match gateway.chat.place_of(&caller, &reply) {
        (key, url) if reply.private => pack.say(key, &[("url", &format!("<{url}>"))]),
        _ => markdown::reply(pack, &reply, &gateway.chat.console_url(&caller)),
    };
    in_flight.carries(&gateway, &reply);
    Ok(respond(&asked, &reply.trace.id, &(text + &request::marker(&reply.trace.id)), reply.usage))
}

/// A reply is checked whole before any of it is shown, so a stream has all of it at once.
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
    let marks: Vec<_> = content.chars().collect();
    let deltas = marks.chunks(EVENT_CHARS).enumerate().map(|(nth, piece)| match String::from_iter(piece) {
        piece if nth == 0 => json!({"role": "assistant", "content": piece}),
        piece => json!({"content": piece}),
    });
    let mut events: Vec<_> =
        deltas.map(|delta| chunk(json!([{"index": 0, "delta": delta, "finish_reason": null}]), None)).collect();
    events.push(chunk(json!([{"index": 0, "delta": {}, "finish_reason": "stop"}]), None));
    events.extend((asked.stream_options["include_usage"] == true).then(|| chunk(json!([]), Some(&usage))));
    let events =
        events.into_iter().chain(["[DONE]".to_owned()]).map(|data| Ok::<_, Infallible>(Event::default().data(data)));
    Sse::new(futures_util::stream::iter(events)).into_response()
}
