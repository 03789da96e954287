//! A scripted language model, on either wire format.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::{Value as Json, json};

pub struct Model {
    pub url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
}

#[derive(Clone)]
pub struct Seen {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Json,
}

/// A status and a body. The body's `retry-after`, if it has one, is sent as that header. Status 0 never answers.
pub type Turn = (u16, Json);

fn completion(message: Json) -> Turn {
    (
        200,
        json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}),
    )
}

pub fn call(tool: &str, arguments: Json) -> Turn {
    let function = json!({"name": tool, "arguments": arguments.to_string()});
    completion(
        json!({"role": "assistant", "content": null, "tool_calls": [{"id": "call", "type": "function", "function": function}]}),
    )
}

pub fn prose(text: &str) -> Turn {
    completion(json!({"role": "assistant", "content": text}))
}

impl Model {
    /// Plays the turns in order, and the last one ever after.
    pub async fn playing(turns: Vec<Turn>) -> Self {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let answer = async move |uri: Uri, headers: HeaderMap, body: String| {
            let (status, reply) = {
                let mut log = log.lock().unwrap();
                log.push(Seen {
                    path: uri.path().to_owned(),
                    headers,
                    body: serde_json::from_str(&body).unwrap_or_default(),
                });
                turns[(log.len() - 1).min(turns.len() - 1)].clone()
            };
            if status == 0 {
                std::future::pending::<()>().await;
            }
            let wait = reply["retry-after"].as_str().unwrap_or("0").to_owned();
            (StatusCode::from_u16(status).unwrap(), [("retry-after", wait)], axum::Json(reply))
        };
        Self { url: format!("{}/v1", super::serve(Router::new().fallback(answer)).await), seen }
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn requests(&self) -> Vec<Json> {
        self.seen().into_iter().map(|seen| seen.body).collect()
    }

    /// The last thing that the model was told in its nth request, from 0.
    pub fn told(&self, request: usize) -> String {
        super::text(&self.requests()[request]["messages"].as_array().unwrap().last().unwrap()["content"]).to_owned()
    }

    /// A gateway that uses it.
    pub async fn app(&self, more: &[(&str, &str)]) -> super::App {
        super::App::with(
            &[&[("llm_url", self.url.as_str()), ("llm_model", "large"), ("llm_small_model", "small")], more].concat(),
        )
        .await
    }
}
