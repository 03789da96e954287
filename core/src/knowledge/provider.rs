//! The shape of a language model provider's profile.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Provider {
    pub url: Option<String>,
    pub wire: Wire,
    /// The variable of the environment that holds its key. It is sent only to `url`.
    pub key_variable: Option<String>,
    pub model: Option<String>,
    pub small_model: Option<String>,
    /// The most tokens that a reply may have, and the field that says so.
    pub cap: Option<u64>,
    pub cap_field: Option<String>,
    /// The tokens that a request and its reply may have together, where the server would not say.
    pub context: Option<u64>,
    /// Its replies say what they cost, so its models need no prices.
    pub reports_cost: bool,
    /// It cannot take an object without `properties` in a tool's schema, so those are asked for as JSON in a string.
    pub objects_as_text: bool,
    /// It holds a tool call against the schema itself, so the schema must allow the nulls that models write.
    pub nullable_arguments: bool,
    pub headers: IndexMap<String, String>,
    /// More fields for every request.
    pub body: Map<String, Json>,
    /// By name. A `*` at the end stands for any ending.
    pub models: IndexMap<String, ModelCard>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wire {
    /// OpenAI's chat completions.
    #[default]
    Chat,
    /// Anthropic's messages.
    Messages,
}

/// Prices are US dollars for a million tokens.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ModelCard {
    pub input: f64,
    /// For input that the provider had cached; `input` when absent.
    pub cached: Option<f64>,
    pub output: f64,
    pub body: Map<String, Json>,
}

impl Provider {
    pub fn card(&self, model: &str) -> ModelCard {
        let fits = |name: &str| name.strip_suffix('*').map_or(name == model, |start| model.starts_with(start));
        self.models.iter().find(|(name, _)| fits(name)).map(|(_, card)| card.clone()).unwrap_or_default()
    }
}
