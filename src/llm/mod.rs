//! A client for Groq and any other server that speaks OpenAI's chat completions.

use std::time::{Duration, Instant};

use gerbang_core::knowledge::ToolCard;
use reqwest::StatusCode;
use secrecy::ExposeSecret;
use serde_json::{Value as Json, json};

use crate::config::LlmConfig;
use crate::trace::{Callee, Recorder};

/// Groq charges the cap against its limit before the call runs, so it is kept small.
const MAX_OUTPUT_TOKENS: u32 = 1024;
const ATTEMPTS: usize = 3;
/// A person will not wait for a longer `retry-after`.
const MAX_WAIT: Duration = Duration::from_secs(10);
const SHORT_WAIT: Duration = Duration::from_millis(300);

pub struct Llm {
    http: reqwest::Client,
    config: LlmConfig,
}

#[derive(Debug, Clone, Copy)]
pub enum Size {
    Small,
    Large,
}

/// The messages so far, in the provider's own form.
pub struct Conversation(Vec<Json>);

pub struct Completion {
    pub text: String,
    pub calls: Vec<ToolCall>,
}

pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// JSON as the model wrote it, which may be broken.
    pub arguments: String,
}

#[derive(Debug, thiserror::Error)]
pub enum LlmError {
    /// The model wrote something unusable, and may do better if told.
    #[error("{0}")]
    Slip(String),
    #[error("{0}")]
    Busy(String, Duration),
    #[error("{0}")]
    Fatal(String),
}

impl Conversation {
    pub fn new(system: &str, user: &str) -> Self {
        Self(vec![json!({"role": "system", "content": system}), json!({"role": "user", "content": user})])
    }

    pub fn tell(&mut self, text: &str) {
        self.0.push(json!({"role": "user", "content": text}));
    }

    pub fn answer(&mut self, call: &ToolCall, result: &str) {
        self.0.push(json!({"role": "tool", "tool_call_id": call.id, "content": result}));
    }
}

impl Llm {
    pub fn new(config: LlmConfig) -> reqwest::Result<Self> {
        Ok(Self { http: crate::http_client(config.timeout)?, config })
    }

    /// Asks for the next turn, and adds it to the conversation.
    pub async fn complete(
        &self,
        size: Size,
        conversation: &mut Conversation,
        tools: &[ToolCard],
        recorder: &Recorder,
    ) -> Result<Completion, LlmError> {
        let model = match size {
            Size::Small => &self.config.small_model,
            Size::Large => &self.config.model,
        };
        let body = self.request(model, conversation, tools);
        let mut attempt = 1;
        loop {
            let began = Instant::now();
            let result = self.send(&body, recorder).await.map(|message| read_turn(&message, conversation));
            let called: Vec<_> = result
                .iter()
                .flat_map(|completion| &completion.calls)
                .map(|call| json!({"tool": call.name, "arguments": call.arguments}))
                .collect();
            recorder.call(
                Callee::Model,
                model.clone(),
                began,
                json!({"calls": called}),
                result.as_ref().err().map(LlmError::to_string),
            );
            match result {
                Err(LlmError::Busy(_, wait)) if attempt < ATTEMPTS && wait <= MAX_WAIT => {
                    tokio::time::sleep(wait).await
                }
                other => return other,
            }
            attempt += 1;
        }
    }

    /// Only what every server accepts: unknown fields and nulls are errors on some.
    fn request(&self, model: &str, conversation: &Conversation, tools: &[ToolCard]) -> Json {
        let hosted_by = |host: &str| self.config.url.starts_with(&format!("https://{host}/"));
        let cap = if hosted_by("api.groq.com") || hosted_by("api.openai.com") {
            "max_completion_tokens"
        } else {
            "max_tokens"
        };
        let mut body = json!({"model": model, "messages": conversation.0, cap: MAX_OUTPUT_TOKENS});
        if hosted_by("api.groq.com") && model.contains("gpt-oss") {
            body["reasoning_effort"] = "low".into();
        }
        if !tools.is_empty() {
            let offered = |tool: &ToolCard| json!({"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters}});
            body["tools"] = tools.iter().map(offered).collect();
        }
        body
    }

    async fn send(&self, body: &Json, recorder: &Recorder) -> Result<Json, LlmError> {
        let url = &self.config.url;
        let mut request = self.http.post(format!("{url}/chat/completions")).json(body);
        if let Some(key) = &self.config.key {
            request = request.bearer_auth(key.expose_secret());
        }
        let failed =
            |error: reqwest::Error| LlmError::Fatal(format!("cannot reach {url}: {}", crate::root_cause(&error)));
        let response = request.send().await.map_err(failed)?;
        let status = response.status();
        let retry_after = response
            .headers()
            .get("retry-after")
            .and_then(|value| Duration::try_from_secs_f64(value.to_str().ok()?.parse().ok()?).ok());
        let reply: Json = serde_json::from_slice(&response.bytes().await.map_err(failed)?).unwrap_or_default();
        let count = |name| reply["usage"][name].as_u64().unwrap_or(0);
        recorder.tokens(count("prompt_tokens"), count("completion_tokens"));

        // Some servers wrap the error in a list, and some send it with a 200. Its text may quote the key.
        let error = if reply.is_array() { &reply[0]["error"] } else { &reply["error"] };
        let choice = &reply["choices"][0];
        let problem = |hint: &str| format!("HTTP {}{hint}", status.as_u16());
        match status {
            _ if error["code"] == "tool_use_failed" => {
                Err(LlmError::Slip("That tool call did not match the tool's schema.".to_owned()))
            }
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                Err(LlmError::Fatal(problem("; check GERBANG_LLM_KEY")))
            }
            StatusCode::NOT_FOUND => Err(LlmError::Fatal(problem("; check GERBANG_LLM_URL and GERBANG_LLM_MODEL"))),
            _ if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Err(LlmError::Busy(problem("; the provider is busy"), retry_after.unwrap_or(SHORT_WAIT)))
            }
            _ if !status.is_success() || !choice["message"].is_object() => {
                Err(LlmError::Fatal(problem(&format!(" with no completion; error code {}", error["code"]))))
            }
            _ if choice["finish_reason"] == "length" => {
                Err(LlmError::Slip("That reply was cut off. Be brief.".to_owned()))
            }
            _ => Ok(choice["message"].clone()),
        }
    }
}

/// The turn is rebuilt from known fields, since servers reject each other's extras.
fn read_turn(message: &Json, conversation: &mut Conversation) -> Completion {
    let text = message["content"].as_str().unwrap_or_default().trim().to_owned();
    let (mut calls, mut sent) = (Vec::new(), Vec::new());
    for (index, raw) in message["tool_calls"].as_array().into_iter().flatten().enumerate() {
        let arguments = &raw["function"]["arguments"];
        let call = ToolCall {
            id: raw["id"].as_str().map_or_else(|| format!("call_{}_{index}", conversation.0.len()), str::to_owned),
            name: raw["function"]["name"].as_str().unwrap_or_default().to_owned(),
            arguments: arguments.as_str().map_or_else(|| arguments.to_string(), str::to_owned),
        };
        let mut again =
            json!({"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}});
        // Gemini refuses the next step without its signature.
        if let Some(extra) = raw.get("extra_content") {
            again["extra_content"] = extra.clone();
        }
        sent.push(again);
        calls.push(call);
    }
    let mut turn = json!({"role": "assistant", "content": text});
    if !sent.is_empty() {
        turn["tool_calls"] = sent.into();
    }
    conversation.0.push(turn);
    Completion { text, calls }
}
