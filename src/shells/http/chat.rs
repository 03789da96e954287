//! The chat route, answered whole or as server-sent events.

use std::convert::Infallible;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::InFlight;
use super::extract::{Body, KeyHolder};
use super::failure::Failure;
use super::handlers::App;
use crate::error::Error;
use crate::services::reply::Reply;
use crate::trace::Progress;
use crate::turn::Question;

/// Ask a question, draft a write, or answer a question back.
///
/// With `Accept: text/event-stream` it sends `stage`, `step` and `call` events as they happen, and then one `reply` or `error`.
#[utoipa::path(post, path = "/api/v1/chat", request_body = Question,
    params(("Idempotency-Key" = Option<String>, Header, description = "Repeats within a day get the first reply, and do nothing again.")),
    responses((status = OK, content((Reply = "application/json"), (Progress = "text/event-stream"))), (status = "default", body = Failure)))]
pub(super) async fn chat(
    State(gateway): App,
    KeyHolder(caller): KeyHolder,
    in_flight: InFlight,
    headers: HeaderMap,
    Body(question): Body<Question>,
) -> Result<Response, Error> {
    let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let (key, streams) = (
        text("idempotency-key"),
        text(header::ACCEPT.as_str()).is_some_and(|types| types.contains("text/event-stream")),
    );
    // A client that hangs up drops `progress`, which stops the model. A write goes on to its end.
    let ((caller, mut progress), own) = (caller.followed(), gateway.clone());
    let answering = tokio::spawn(async move { own.chat.answer(&caller, &question, key.as_deref()).await });
    let reply =
        async move { answering.await.map_err(Error::internal)?.inspect(|reply| in_flight.carries(&gateway, reply)) };
    if !streams {
        return Ok(Json(reply.await?).into_response());
    }
    // What the gate refuses still gets its own status.
    let Some(first) = progress.recv().await else {
        return Ok(Sse::new(stream::iter([Ok::<_, Infallible>(event("reply", &reply.await?))])).into_response());
    };
    let steps = stream::iter([first]).chain(stream::poll_fn(move |context| progress.poll_recv(context)));
    let last = stream::once(async {
        reply.await.map_or_else(|error| event("error", &Failure::from(&error)), |reply| event("reply", &reply))
    });
    let events = steps.map(|step| event(step.name(), &step)).chain(last).map(Ok::<_, Infallible>);
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())).into_response())
}

fn event(name: &str, data: &impl serde::Serialize) -> Event {
    Event::default().event(name).data(serde_json::to_string(data).unwrap_or_default())
}
