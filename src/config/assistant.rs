//! The settings of agents, handoffs and the webhook.

use anyhow::{Context, Result, anyhow, ensure};
use indexmap::IndexMap;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;

use super::Settings;

/// They go into every prompt, whose budget is small.
const MAX_INSTRUCTION_BYTES: usize = 600;

/// A named agent. What it leaves out is as the site has it.
#[derive(Debug, Default, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AgentProfile {
    pub areas: Option<Vec<String>>,
    /// Names of files or of collections.
    pub documents: Option<Vec<String>>,
    pub instructions: String,
    pub welcome: Option<String>,
    pub model: Option<String>,
    /// For one conversation.
    pub max_tokens: Option<u64>,
    pub max_turns: Option<u64>,
    pub writes: bool,
}

impl AgentProfile {
    pub fn covers(&self, area: &str) -> bool {
        self.areas.as_ref().is_none_or(|areas| areas.iter().any(|own| own == area))
    }
}

/// When a conversation goes to a person.
pub struct HandoffRules {
    pub on_request: bool,
    pub keywords: Vec<String>,
    pub areas: Vec<String>,
    pub messages: Option<u64>,
    /// In a row.
    pub failures: Option<u64>,
    pub frustration: bool,
    pub budget: bool,
    /// The Odoo group that answers, beside administrators.
    pub group: Option<String>,
}

pub struct Webhook {
    pub url: SecretString,
    pub secret: SecretString,
}

impl Settings {
    pub(super) fn agents(&self) -> Result<IndexMap<String, AgentProfile>> {
        let Some(table) = self.get::<String>("agents")? else { return Ok(IndexMap::new()) };
        let mut read: IndexMap<String, IndexMap<String, AgentProfile>> =
            toml::from_str(&format!("agents = {table}"))
                .map_err(|error| anyhow!("GERBANG_AGENTS is not valid: {}", error.message()))?;
        let agents = read.pop().map(|(_, agents)| agents).unwrap_or_default();
        for (name, agent) in &agents {
            ensure!(!name.is_empty(), "an agent needs a name");
            ensure!(
                agent.instructions.len() <= MAX_INSTRUCTION_BYTES,
                "the instructions of the agent {name} are over {MAX_INSTRUCTION_BYTES} bytes"
            );
        }
        Ok(agents)
    }

    pub(super) fn handoff(&self) -> Result<HandoffRules> {
        let count = |name| self.get(name).map(|count| count.filter(|count| *count > 0));
        Ok(HandoffRules {
            on_request: self.switch("handoff_on_request", true)?,
            keywords: self.list("handoff_keywords").unwrap_or_default(),
            areas: self.list("handoff_areas").unwrap_or_default(),
            messages: count("handoff_messages")?,
            failures: count("handoff_failures")?,
            frustration: self.switch("handoff_frustration", false)?,
            budget: self.switch("handoff_budget", false)?,
            group: self.get("handoff_group")?,
        })
    }

    pub(super) fn webhook(&self) -> Result<Option<Webhook>> {
        let Some(url) = self.secret("webhook_url") else { return Ok(None) };
        let is_web = reqwest::Url::parse(url.expose_secret()).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
        ensure!(is_web, "GERBANG_WEBHOOK_URL must be an address such as https://example.com/hook");
        let secret =
            self.secret("webhook_secret").context("set GERBANG_WEBHOOK_SECRET, with which notices are signed")?;
        Ok(Some(Webhook { url, secret }))
    }
}
