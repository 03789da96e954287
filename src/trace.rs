//! What one message went through: its stages, and every call to Odoo or a model.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use tokio::sync::mpsc::UnboundedSender;
use utoipa::ToSchema;

#[derive(Debug, Default, Clone, Serialize, Deserialize, ToSchema)]
pub struct Trace {
    /// Also the id of the stored message, and in the gateway's log.
    pub id: String,
    pub route: Route,
    pub stages: Vec<StageTime>,
    pub calls: Vec<Call>,
    pub ms: f64,
}

/// What produced the reply.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    /// Small talk, help or a refusal, straight from the classifier.
    #[default]
    Classifier,
    Pending,
    Planner,
    /// An example that an administrator verified.
    Verified,
    Agent,
    /// A forecast, a pattern or a briefing, with no model.
    Insight,
    /// A passage that was quoted with no model.
    Documents,
    Memory,
    /// An MCP client called a tool.
    Tool,
    /// A handoff.
    Person,
}

impl Route {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classifier => "classifier",
            Self::Pending => "pending",
            Self::Planner => "planner",
            Self::Verified => "verified",
            Self::Agent => "agent",
            Self::Insight => "insight",
            Self::Documents => "documents",
            Self::Memory => "memory",
            Self::Tool => "tool",
            Self::Person => "person",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Gate,
    Context,
    Pending,
    Router,
    Classifier,
    Answer,
    Reply,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct StageTime {
    pub stage: Stage,
    pub ms: f64,
    /// What the stage decided.
    pub note: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Call {
    pub to: Callee,
    /// An Odoo model and method, or a language model's name.
    pub name: String,
    pub ms: f64,
    /// What was asked of Odoo, or which tools the model called.
    #[schema(value_type = Object)]
    pub detail: Json,
    pub error: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Callee {
    Odoo,
    Model,
}

#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct Usage {
    pub llm_calls: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    pub erp_calls: u64,
}

/// What is told to someone who follows a message as it is answered.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Progress {
    /// A stage has ended.
    Stage(StageTime),
    /// The model is `thinking`, the gateway is `waiting` for its provider, or a `tool` has started.
    Step { step: &'static str, note: String },
    /// A call has ended.
    Call { to: Callee, name: String, ms: f64 },
}

impl Progress {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Stage(_) => "stage",
            Self::Step { .. } => "step",
            Self::Call { .. } => "call",
        }
    }
}

/// Collects a trace while the message is being answered, from calls that may run at once.
pub struct Recorder {
    pub began: Instant,
    follower: Option<UnboundedSender<Progress>>,
    state: Mutex<(Trace, Usage, Instant)>,
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}

impl Recorder {
    pub fn new(began: Instant) -> Self {
        Self { began, follower: None, state: Mutex::new((Trace::default(), Usage::default(), began)) }
    }

    pub fn followed_by(self, follower: Option<UnboundedSender<Progress>>) -> Self {
        Self { follower, ..self }
    }

    fn tell(&self, progress: impl FnOnce() -> Progress) {
        drop(self.follower.as_ref().map(|follower| follower.send(progress())));
    }

    /// Ends when whoever asked has hung up.
    pub async fn abandoned(&self) {
        match &self.follower {
            Some(follower) => follower.closed().await,
            None => std::future::pending().await,
        }
    }

    pub fn step(&self, step: &'static str, note: &str) {
        self.tell(|| Progress::Step { step, note: note.chars().take(80).collect() });
    }

    fn state(&self) -> MutexGuard<'_, (Trace, Usage, Instant)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends a stage, which began when the one before it ended.
    pub fn stage(&self, stage: Stage, note: impl Into<String>) {
        let (trace, _, began) = &mut *self.state();
        let time = trace.stages.push_mut(StageTime { stage, ms: milliseconds(*began), note: note.into() });
        self.tell(|| Progress::Stage(time.clone()));
        *began = Instant::now();
    }

    pub fn call(&self, to: Callee, name: String, began: Instant, detail: Json, error: Option<String>) {
        crate::metrics::call(if to == Callee::Odoo { "odoo" } else { "model" }, error.is_some(), began.elapsed());
        let (trace, usage, _) = &mut *self.state();
        let call = trace.calls.push_mut(Call { to, name, ms: milliseconds(began), detail, error });
        self.tell(|| Progress::Call { to, name: call.name.clone(), ms: call.ms });
        *if to == Callee::Odoo { &mut usage.erp_calls } else { &mut usage.llm_calls } += 1;
    }

    pub fn tokens(&self, prompt: u64, completion: u64) {
        let (_, usage, _) = &mut *self.state();
        usage.prompt_tokens = usage.prompt_tokens.saturating_add(prompt);
        usage.completion_tokens = usage.completion_tokens.saturating_add(completion);
    }

    pub fn tokens_so_far(&self) -> u64 {
        let (_, usage, _) = &*self.state();
        usage.prompt_tokens.saturating_add(usage.completion_tokens)
    }

    /// What has been recorded so far.
    pub fn report(&self, id: &str, route: Route) -> (Trace, Usage) {
        let (trace, usage, _) = &*self.state();
        (Trace { id: id.to_owned(), route, ms: milliseconds(self.began), ..trace.clone() }, *usage)
    }
}
