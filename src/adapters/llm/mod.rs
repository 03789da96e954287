//! Language models: one client over two wire formats, with each provider a profile in `knowledge/providers.yaml`.

mod breaker;
mod chat;
mod conversation;
mod fault;
mod messages;
mod schema;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context as _;
use gerbang_core::knowledge::{Knowledge, Provider, ToolCard, Wire};
use gerbang_core::query::Problem;
use reqwest::{Method, RequestBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value as Json, json};

pub use breaker::{Breaker, BreakerState};
pub use conversation::{Completion, Conversation, Prompt, Spent, ToolCall};
pub use fault::Fault;

use crate::config::LlmConfig;
use crate::trace::{Callee, Recorder};

/// Groq charges the cap against its limit before the call runs, so it is kept small.
const CAP: u64 = 1024;
const ATTEMPTS: u32 = 4;
const BACK_OFF: Duration = Duration::from_millis(300);
/// Few enough for JSON, which takes more tokens than prose.
const BYTES_PER_TOKEN: u64 = 3;
const MAX_REPLY_BYTES: usize = 4 << 20;

pub struct Llm {
    http: reqwest::Client,
    pub provider_name: String,
    provider: Provider,
    pub url: String,
    key: Option<SecretString>,
    models: [String; 2],
    breaker: Arc<Breaker>,
}

#[derive(Debug, Clone, Copy)]
pub enum Size {
    Small,
    Large,
}

/// One request for the next turn.
pub struct Ask<'a> {
    pub size: Size,
    pub tools: &'a [ToolCard],
    pub recorder: &'a Recorder,
    /// Nothing is waited for past it.
    pub deadline: Instant,
}

impl Llm {
    pub fn new(config: &LlmConfig, knowledge: &Knowledge, breaker: Arc<Breaker>) -> anyhow::Result<Self> {
        let providers = &knowledge.providers;
        let by_url = providers.iter().find(|(_, provider)| provider.url.is_some() && provider.url == config.url);
        let name = config.provider.as_deref().or(by_url.map(|(name, _)| name.as_str())).unwrap_or("compatible");
        let provider = providers.get(name).with_context(|| {
            format!("GERBANG_LLM_PROVIDER names an {}", Problem::unknown("provider", name, providers.keys()))
        })?;
        let url =
            config.url.clone().or(provider.url.clone()).context("set GERBANG_LLM_URL to the model server's address")?;
        let own_key = provider.key_variable.as_ref().filter(|_| provider.url.as_ref() == Some(&url));
        let key =
            config.key.clone().or_else(|| std::env::var(own_key?).ok().filter(|key| !key.is_empty()).map(Into::into));
        if let (None, Some(variable)) = (&key, own_key) {
            anyhow::bail!("set {variable} or GERBANG_LLM_KEY to your key for {name}");
        }
        let large =
            config.model.clone().or(provider.model.clone()).context("set GERBANG_LLM_MODEL to the model's name")?;
        let small = config.small_model.clone().or(provider.small_model.clone()).unwrap_or_else(|| large.clone());
        if let Some(model) = [&large, &small].into_iter().find(|model| provider.card(model).input == 0.0) {
            anyhow::ensure!(
                config.daily_cost.is_none() || provider.reports_cost,
                "GERBANG_LLM_DAILY_COST could never be reached, as the profile {name} has no price for {model}; add one"
            );
        }
        let (http, provider_name) = (crate::net::http_client(config.timeout)?, name.to_owned());
        Ok(Self { http, provider_name, provider: provider.clone(), url, key, models: [small, large], breaker })
    }

    pub fn model(&self, size: Size) -> &str {
        &self.models[size as usize]
    }

    /// The bytes of the request for the next turn.
    pub fn size_of(&self, conversation: &Conversation, tools: &[ToolCard]) -> usize {
        self.body(Size::Large, conversation, tools).to_string().len()
    }

    /// Asks for the next turn and adds it to the conversation. It waits and shrinks as the provider asks.
    pub async fn complete(
        &self,
        ask: &Ask<'_>,
        conversation: &mut Conversation,
        spent: &mut Spent,
    ) -> Result<Completion, Fault> {
        let mut attempt = 0;
        loop {
            attempt += 1;
            let body = self.body(ask.size, conversation, ask.tools);
            let tokens = body.to_string().len() as u64 / BYTES_PER_TOKEN + self.cap(conversation);
            let result = match self.provider.context {
                Some(context) if tokens > context => Err(Fault::Shrink),
                _ => self.attempt(ask, &body, spent).await,
            };
            let wait = match result {
                Ok((mut completion, turn)) => {
                    if self.provider.objects_as_text {
                        completion.calls.iter_mut().for_each(|call| schema::read_objects(call, ask.tools));
                    }
                    conversation.outcome(turn);
                    return Ok(completion);
                }
                Err(Fault::Shrink) if conversation.shrink() => continue,
                Err(Fault::Wait { after, .. })
                    if attempt < ATTEMPTS && Instant::now() + after.unwrap_or(BACK_OFF * attempt) < ask.deadline =>
                {
                    after.unwrap_or(BACK_OFF * attempt)
                }
                Err(fault) => return Err(fault),
            };
            ask.recorder.step("waiting", &format!("{:.1} s", wait.as_secs_f64()));
            tokio::select! { () = tokio::time::sleep(wait) => {}, () = ask.recorder.abandoned() => return Err(Fault::Abandoned) }
        }
    }

    async fn attempt(&self, ask: &Ask<'_>, body: &Json, spent: &mut Spent) -> Result<(Completion, Json), Fault> {
        let (began, model) = (Instant::now(), self.model(ask.size));
        self.breaker.admit(began).map_err(Fault::Resting)?;
        ask.recorder.step("thinking", model);
        let mut own = Spent::default();
        let result = tokio::select! {
            biased;
            () = ask.recorder.abandoned() => return Err(Fault::Abandoned),
            result = self.send(model, body, &mut own) => result,
            () = tokio::time::sleep_until(ask.deadline.into()) => Err(Fault::Fatal("it did not answer in time".to_owned())),
        };
        self.breaker.record(result.as_ref().is_err_and(Fault::is_an_outage), Instant::now());
        spent.add(&own);
        ask.recorder.tokens(own.prompt_tokens, own.completion_tokens);
        let calls = result.iter().flat_map(|(completion, _)| &completion.calls);
        let calls: Vec<_> = calls.map(|call| json!({"tool": call.name, "arguments": call.arguments})).collect();
        let detail =
            json!({"calls": calls, "prompt_tokens": own.prompt_tokens, "completion_tokens": own.completion_tokens});
        ask.recorder.call(Callee::Model, model.to_owned(), began, detail, result.as_ref().err().map(Fault::to_string));
        result
    }

    fn cap(&self, conversation: &Conversation) -> u64 {
        self.provider.cap.unwrap_or(CAP) / if conversation.is_shrunk() { 2 } else { 1 }
    }

    /// Only what the profile adds: unknown fields and nulls are errors on some servers.
    fn body(&self, size: Size, conversation: &Conversation, tools: &[ToolCard]) -> Json {
        let mut body = match self.provider.wire {
            Wire::Chat => chat::request(conversation, tools, &self.provider),
            Wire::Messages => messages::request(conversation, tools, &self.provider),
        };
        let cap_field = self.provider.cap_field.as_deref().unwrap_or("max_tokens");
        body.extend([
            ("model".to_owned(), self.model(size).into()),
            (cap_field.to_owned(), self.cap(conversation).into()),
        ]);
        body.extend(self.provider.body.clone().into_iter().chain(self.provider.card(self.model(size)).body));
        body.into()
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}/{path}", self.url));
        let request = self.provider.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        match (self.key.as_ref().map(ExposeSecret::expose_secret), self.provider.wire) {
            (None, _) => request,
            (Some(key), Wire::Chat) => request.bearer_auth(key),
            (Some(key), Wire::Messages) => request.header("x-api-key", key),
        }
    }

    /// The completion, and the turn as it must be sent back.
    async fn send(&self, model: &str, body: &Json, spent: &mut Spent) -> Result<(Completion, Json), Fault> {
        let wire = self.provider.wire;
        let failed =
            |error: reqwest::Error| match format!("cannot reach {}: {}", self.url, crate::net::root_cause(&error)) {
                _ if error.is_timeout() => Fault::Fatal("it did not answer within GERBANG_LLM_TIMEOUT".to_owned()),
                why if error.is_builder() => Fault::Fatal(why),
                why => Fault::Wait { why, after: None, outage: true },
            };
        let path = if wire == Wire::Chat { "chat/completions" } else { "messages" };
        let response = self.request(Method::POST, path).json(body).send().await.map_err(failed)?;
        let (status, after) = (response.status(), fault::retry_after(response.headers()));
        let body = crate::net::body_within(response, MAX_REPLY_BYTES).await.map_err(failed)?;
        let reply: Json = serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
        let usage = if wire == Wire::Chat { chat::usage(&reply) } else { messages::usage(&reply) };
        *spent = usage.priced(&self.provider.card(model));
        fault::check(status, &reply, after)?;
        if wire == Wire::Chat { chat::turn(&reply) } else { messages::turn(&reply) }
    }

    /// The names that the server offers, if it says.
    pub async fn models(&self) -> Option<Vec<String>> {
        let listed: Json = self.request(Method::GET, "models").send().await.ok()?.json().await.ok()?;
        Some(listed["data"].as_array()?.iter().filter_map(|model| model["id"].as_str().map(str::to_owned)).collect())
    }
}
