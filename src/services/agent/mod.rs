//! The agent loop: a model picks tools, the gateway checks and runs them, and mistakes go back to it.
//!
//! | Job | Module |
//! | --- | --- |
//! | the loop, within the limits on steps, tokens and cost | `run` |
//! | what the model is told, within a budget | `prompt`, `cards`, `names` |
//! | its calls | `tools` |
//! | what it may not get away with | `grounding`, `dropped` |
//! | whether it works at all | `probe` |

mod cards;
mod dropped;
mod grounding;
mod names;
mod probe;
mod prompt;
mod run;
mod tools;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use anyhow::Context as _;
use gerbang_core::knowledge::Knowledge;
use gerbang_core::query::Query;

pub(crate) use run::AgentLoop;
use run::Run;
use tools::Tools;

use crate::adapters::llm::{Breaker, Llm};
use crate::adapters::store::Store;
use crate::config::{Config, LlmConfig};
use crate::error::Error;
use crate::services::documents::Documents;
use crate::services::outcome::Outcome;
use crate::services::reviews::Reviews;
use crate::services::users::RequestContext;
use crate::services::writes::Writes;

pub(crate) struct Agent {
    config: Arc<Config>,
    knowledge: Arc<Knowledge>,
    store: Arc<Store>,
    documents: Arc<Documents>,
    reviews: Arc<Reviews>,
    writes: Arc<Writes>,
    pub breaker: Arc<Breaker>,
    /// The site's, if it has set one.
    pub model: Option<Model>,
    /// Those of the named agents that have a model of their own.
    own_models: HashMap<String, Model>,
    tools: OnceLock<Tools>,
}

/// A provider's models, with the site's limits on them.
pub(crate) struct Model {
    pub llm: Llm,
    config: LlmConfig,
}

/// What the planner left to the model.
#[derive(Default, Clone, Copy)]
pub(crate) struct Task<'a> {
    pub text: &'a str,
    pub is_a_write: bool,
    /// What the planner read without the `unknown` words.
    pub partial: Option<&'a Query>,
    /// The area that the small model found, where the words did not tell.
    pub area: Option<&'a str>,
    pub unknown: &'a [String],
}

impl Agent {
    pub fn new(
        config: Arc<Config>,
        knowledge: Arc<Knowledge>,
        store: Arc<Store>,
        documents: Arc<Documents>,
        reviews: Arc<Reviews>,
        writes: Arc<Writes>,
        breaker: Arc<Breaker>,
    ) -> anyhow::Result<Self> {
        let model_of =
            |config: LlmConfig| anyhow::Ok(Model { llm: Llm::new(&config, &knowledge, breaker.clone())?, config });
        let mut own_models = HashMap::new();
        for (name, profile) in config.agents.iter().filter(|(_, profile)| profile.model.is_some()) {
            let site = config
                .llm
                .clone()
                .with_context(|| format!("the agent {name} names a model, so set GERBANG_LLM_PROVIDER"))?;
            own_models.insert(name.clone(), model_of(LlmConfig { model: profile.model.clone(), ..site })?);
        }
        let model = config.llm.clone().map(model_of).transpose()?;
        let tools = if model.is_some() { Tools::new(&knowledge)?.into() } else { OnceLock::new() };
        Ok(Self { config, knowledge, store, documents, reviews, writes, breaker, model, own_models, tools })
    }

    /// The loop for one message, with the model of the session's agent. `None` if the site has no model.
    pub fn loop_for<'a>(&'a self, cx: &'a RequestContext<'a>) -> Option<AgentLoop<'a>> {
        let own = cx.dialogue.agent.as_ref().and_then(|name| self.own_models.get(name));
        Some(AgentLoop { agent: self, model: own.or(self.model.as_ref())?, cx })
    }

    /// One call by a model that is not the site's own. What the loop would tell a model is the reply.
    pub async fn call_tool(&self, cx: &RequestContext<'_>, name: &str, arguments: &str) -> Result<Outcome, Error> {
        let task = Task { text: arguments, ..Task::default() };
        self.tools()?.call_once(Run::new(self, cx, task), name).await
    }

    /// Without a model they are built only when an MCP client first calls one.
    fn tools(&self) -> Result<&Tools, Error> {
        match self.tools.get() {
            Some(tools) => Ok(tools),
            None => Tools::new(&self.knowledge).map(|tools| self.tools.get_or_init(|| tools)).map_err(Error::internal),
        }
    }
}
