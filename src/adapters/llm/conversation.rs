//! A conversation with a model, free of any provider's format, and what it has cost.

use gerbang_core::knowledge::ModelCard;
use serde_json::Value as Json;

/// What is left of an earlier result when the request must shrink.
const SHRUNK_RESULT_LINES: usize = 8;

#[derive(Debug, Default, Clone)]
pub struct Prompt {
    /// The same in every request, so that providers can cache it.
    pub fixed: String,
    /// What the model is told for this message.
    pub cards: String,
    pub user: String,
}

pub(super) enum Turn {
    User(String),
    /// In the provider's own form, with whatever it needs to get back.
    Model(Json),
    Result {
        call: String,
        text: String,
    },
}

pub struct Conversation {
    pub(super) prompt: Prompt,
    /// Takes the prompt's place if the request is too large.
    lean: Option<Prompt>,
    pub(super) turns: Vec<Turn>,
}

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

impl Conversation {
    pub fn new(prompt: Prompt, lean: Option<Prompt>) -> Self {
        Self { lean: Some(lean.unwrap_or_else(|| prompt.clone())), prompt, turns: Vec::new() }
    }

    pub fn tell(&mut self, text: &str) {
        self.turns.push(Turn::User(text.to_owned()));
    }

    pub fn answer(&mut self, call: &ToolCall, result: &str) {
        self.turns.push(Turn::Result { call: call.id.clone(), text: result.to_owned() });
    }

    pub(super) fn outcome(&mut self, turn: Json) {
        self.turns.push(Turn::Model(turn));
    }

    pub(super) fn is_shrunk(&self) -> bool {
        self.lean.is_none()
    }

    /// False if it has been done before.
    pub(super) fn shrink(&mut self) -> bool {
        let Some(lean) = self.lean.take() else { return false };
        self.prompt = lean;
        for turn in &mut self.turns {
            if let Turn::Result { text, .. } = turn
                && text.lines().count() > SHRUNK_RESULT_LINES
            {
                *text =
                    text.lines().take(SHRUNK_RESULT_LINES).chain(["(further rows cut)"]).collect::<Vec<_>>().join("\n");
            }
        }
        true
    }
}

#[derive(Debug, Default, Clone, Copy)]
pub struct Spent {
    pub calls: u64,
    /// Cached ones included.
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    /// In US dollars.
    pub cost: f64,
}

impl Spent {
    pub(super) fn add(&mut self, more: &Self) {
        self.calls += 1;
        self.prompt_tokens = self.prompt_tokens.saturating_add(more.prompt_tokens);
        self.completion_tokens = self.completion_tokens.saturating_add(more.completion_tokens);
        self.cost += more.cost;
    }
}

/// What a reply says that it used.
pub(super) struct Usage {
    pub prompt: u64,
    pub cached: u64,
    pub completion: u64,
    pub cost: Option<f64>,
}

impl Usage {
    pub fn priced(&self, card: &ModelCard) -> Spent {
        let cached = self.cached.min(self.prompt);
        let parts = [
            (self.prompt - cached, card.input),
            (cached, card.cached.unwrap_or(card.input)),
            (self.completion, card.output),
        ];
        let listed = parts.iter().map(|(tokens, price)| *tokens as f64 * price / 1e6).sum();
        Spent {
            calls: 1,
            prompt_tokens: self.prompt,
            completion_tokens: self.completion,
            cost: self.cost.unwrap_or(listed),
        }
    }
}

/// A count that a server gives, kept within what can be added up.
pub(super) fn count(value: &Json) -> u64 {
    value.as_u64().unwrap_or(0).min(u32::MAX.into())
}
