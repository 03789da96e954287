//! A scripted language model that speaks OpenAI's chat completions.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::StatusCode;
use axum::routing::post;
use serde_json::{Value as Json, json};

pub struct Model {
    pub url: String,
    requests: Arc<Mutex<Vec<Json>>>,
}

type Turn = (u16, Json);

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
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = requests.clone();
        let answer = async move |axum::Json(request): axum::Json<Json>| {
            let mut seen = seen.lock().unwrap();
            let (status, body) = turns[seen.len().min(turns.len() - 1)].clone();
            seen.push(request);
            (StatusCode::from_u16(status).unwrap(), [("retry-after", "0")], axum::Json(body))
        };
        let url = super::serve(Router::new().route("/v1/chat/completions", post(answer))).await;
        Self { url: format!("{url}/v1"), requests }
    }

    pub fn requests(&self) -> Vec<Json> {
        self.requests.lock().unwrap().clone()
    }

    /// The last thing that the model was told in its nth request, from 0.
    pub fn told(&self, request: usize) -> String {
        super::text(&self.requests()[request]["messages"].as_array().unwrap().last().unwrap()["content"]).to_owned()
    }
}
