//! The facade, and the seven stages that each message goes through.
//!
//! | Stage | Module |
//! | --- | --- |
//! | 1 gate | `gate`, with `login` and `throttle` |
//! | 2 context | `context`, with `rights` |
//! | 3 pending, 4 router, 5 classifier | `turn` |
//! | 6 answer | `answer`, which calls the planner or the agent loop; `command`, for a write; `studying`, for an insight; `quoting`, for a document |
//! | 7 reply | `reply`, with `wording` |
//!
//! `memory`, `remit` (named agents) and `handoff` bear on several stages.
//! `clients`, `conversations`, `window`, `roles`, `drafts`, `learning` and `operating` hold what is done outside a conversation.

mod answer;
mod clients;
mod command;
mod context;
mod conversations;
mod drafts;
mod gate;
mod handoff;
mod learning;
mod login;
mod memory;
mod operating;
mod quoting;
mod remit;
mod reply;
mod rights;
mod roles;
mod session;
mod studying;
mod throttle;
mod turn;
mod upkeep;
mod window;
mod wording;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use anyhow::Context as _;
use gerbang_core::knowledge::{Knowledge, SourceFile};
use gerbang_core::query::Problem;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

pub(crate) use answer::Desk;
pub use conversations::{Exchange, HISTORY_PAGE};
pub use drafts::{DRAFTS_PAGE, DraftView, Tray};
pub use gate::{Caller, MAX_MESSAGE_CHARS, Scope};
pub(crate) use gate::{Share, check_message};
pub use handoff::HANDOFFS_PAGE;
pub use learning::{Example, Feedback, Promotion, Rating};
pub use login::{Issued, Login};
pub use operating::{Accounts, Finding, Grade, STATUS_DAYS, Status};
pub(crate) use reply::Said;
pub use reply::{Kind, PendingAction, Receipt, Reply};
pub use roles::Profile;
pub use throttle::Source;
pub use upkeep::Restored;
pub use window::Window;
pub(crate) use wording::quoted;

pub(crate) use session::Waiting;

pub use crate::llm::BreakerState;
pub use crate::store::{
    Conversation, Document, DocumentState, DraftState, Event, Handoff, HandoffReason, KeyInfo, Memory, Page, Review,
    UsageRow,
};

use crate::agent::{Agent, Tools};
use crate::config::{Config, LlmConfig};
use crate::documents::Library;
use crate::error::Error;
use crate::llm::Breaker;
use crate::odoo::Odoo;
use crate::site;
use crate::store::{self, Claim, Hold, Keyed, Store};
use crate::trace::Recorder;
use turn::Turn;

pub struct Gateway {
    pub(crate) config: Arc<Config>,
    pub(crate) knowledge: Knowledge,
    pub(crate) odoo: Odoo,
    pub(crate) store: Arc<Store>,
    pub(crate) site_files: Vec<SourceFile>,
    areas: BTreeSet<String>,
    agent: Option<Agent>,
    /// The loops of the named agents that have a model of their own.
    own_models: HashMap<String, Agent>,
    tools: OnceLock<Tools>,
    pub(crate) library: Arc<Library>,
    contexts: context::Contexts,
    limiter: Arc<gate::Limiter>,
    throttle: Arc<throttle::Throttle>,
    breaker: Arc<Breaker>,
    verified: learning::Verified,
    pub(crate) exports: Arc<crate::export::Places>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// 1 to 8,000 characters.
    pub message: String,
    /// Leave it out to start a session.
    pub session_id: Option<String>,
    /// The `trace.id` of the reply that it answers. If the session has gone on since, it starts a new one.
    pub after: Option<String>,
    /// The last reply on the console's page. A plain yes confirms no draft that came after it.
    #[serde(skip)]
    pub seen: Option<String>,
}

impl Gateway {
    /// Does not wait for Odoo, which may be down when the gateway starts.
    pub async fn open(config: Config) -> anyhow::Result<Self> {
        let site = config.site_dir.clone();
        let loading = tokio::task::spawn_blocking(move || site::load(site::read(site.as_deref())?));
        let (store, limiter) = (Store::open(&config).await?, gate::Limiter::new(config.rate_limit));
        Self::assemble(Arc::new(config), Arc::new(store), Arc::new(limiter), Arc::default(), loading.await??)
    }

    /// The same gateway with other cards. What was cached under the old ones is left behind.
    pub(crate) fn with_cards(&self, files: Vec<SourceFile>) -> anyhow::Result<Self> {
        let anew = Self::assemble(
            self.config.clone(),
            self.store.clone(),
            self.limiter.clone(),
            self.breaker.clone(),
            site::load(files)?,
        )?;
        let (throttle, exports) = (self.throttle.clone(), self.exports.clone());
        Ok(Self { library: Arc::new(self.library.unindexed()), throttle, exports, ..anew })
    }

    fn assemble(
        config: Arc<Config>,
        store: Arc<Store>,
        limiter: Arc<gate::Limiter>,
        breaker: Arc<Breaker>,
        (knowledge, site_files): (Knowledge, Vec<SourceFile>),
    ) -> anyhow::Result<Self> {
        let areas: BTreeSet<_> =
            config.areas.clone().unwrap_or_else(|| knowledge.areas.keys().cloned().collect()).into_iter().collect();
        if let Some(area) = areas.iter().find(|area| !knowledge.areas.contains_key(*area)) {
            anyhow::bail!("GERBANG_AREAS names an {}", Problem::unknown("area", area, knowledge.areas.keys()));
        }
        let of_agents = config.agents.values().flat_map(|profile| profile.areas.iter().flatten());
        if let Some(area) = of_agents.chain(&config.handoff.areas).find(|area| !knowledge.areas.contains_key(*area)) {
            anyhow::bail!(
                "an agent or a handoff rule names an {}",
                Problem::unknown("area", area, knowledge.areas.keys())
            );
        }
        let mut own_models = HashMap::new();
        for (name, profile) in config.agents.iter().filter(|(_, profile)| profile.model.is_some()) {
            let site = config
                .llm
                .clone()
                .with_context(|| format!("the agent {name} names a model, so set GERBANG_LLM_PROVIDER"))?;
            let own = LlmConfig { model: profile.model.clone(), ..site };
            own_models.insert(name.clone(), Agent::new(own, &knowledge, breaker.clone())?);
        }
        Ok(Self {
            own_models,
            tools: if config.llm.is_some() { Tools::new(&knowledge)?.into() } else { OnceLock::new() },
            library: Arc::default(),
            odoo: Odoo::new(config.odoo.clone(), &knowledge, config.handoff.group.as_ref())
                .context("cannot set up the Odoo client")?,
            agent: config.llm.clone().map(|llm| Agent::new(llm, &knowledge, breaker.clone())).transpose()?,
            contexts: context::Contexts::default(),
            throttle: throttle::Throttle::new(store.clone()).into(),
            config,
            knowledge,
            site_files,
            store,
            areas,
            limiter,
            breaker,
            verified: learning::Verified::default(),
            exports: Arc::default(),
        })
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// Without a model they are built only when an MCP client first calls one.
    pub(crate) fn tools(&self) -> Result<&Tools, Error> {
        match self.tools.get() {
            Some(tools) => Ok(tools),
            None => Tools::new(&self.knowledge).map(|tools| self.tools.get_or_init(|| tools)).map_err(Error::internal),
        }
    }

    /// Whether the gateway can take requests. Odoo's state is no part of that.
    pub async fn health(&self) -> Result<(), Error> {
        self.store.check_health().await
    }

    pub async fn probe_odoo(&self) -> Result<(), Error> {
        self.odoo.probe().await.map(drop)
    }

    /// Answers one message. Repeats with the same `idempotency_key` get the first reply.
    pub async fn chat(
        &self,
        caller: &Caller,
        question: &Question,
        idempotency_key: Option<&str>,
    ) -> Result<Reply, Error> {
        if let Err(error) = gate::check_message(&question.message) {
            if let Some(session_id) = &question.session_id {
                // It fails only if there is no such session, and then nothing waits.
                drop(Turn::disarm(self, caller, session_id, "").await);
            }
            return Err(error);
        }
        let (id, user_id) = (store::new_id(), caller.credential.user_id);
        let answer = async {
            caller.require(Scope::Ask)?;
            let session_id = question.session_id.as_deref();
            // The future is large, and each caller up to the server would hold copies of it on the stack.
            let reply = Box::pin(Turn::within(self, caller, &id, session_id, |turn| {
                turn.following(question).answer(&question.message)
            }));
            match (reply.await, session_id) {
                (Err(error @ (Error::RateLimited(_) | Error::StillRunning)), Some(session_id)) => {
                    Turn::disarm(self, caller, session_id, &question.message).await.and(Err(error))
                }
                (reply, _) => reply,
            }
        };
        let answer = async {
            let failed = |error: &Error| {
                tracing::warn!(trace = id, user = user_id, code = error.status_and_code().1, "not answered")
            };
            answer.await.inspect_err(failed)
        };
        let Some(key) = idempotency_key else { return answer.await };
        gate::check_idempotency_key(key)?;
        let hash = hex::encode(Sha256::digest(serde_json::json!([question.message, question.session_id]).to_string()));
        let request = Keyed { user_id, key, message_id: &id };
        match self.store.claim_request(request, &hash).await? {
            Claim::Answered(first) => Ok(Box::pin(self.exchange(caller, &first)).await?.reply),
            Claim::Won => self.store.under_claim(request, answer).await,
        }
    }

    /// Says that a reply has reached the user whole. Until then, a plain yes does not confirm its draft.
    pub async fn mark_sent(&self, receipt: &Receipt) -> Result<(), Error> {
        Hold { store: &self.store, session_id: &receipt.session_id, message_id: &receipt.message_id }.mark_sent().await
    }

    /// Lends the glossary's tools a desk outside any session. Nothing is stored.
    pub(crate) async fn at_desk<T>(
        &self,
        caller: &Caller,
        work: impl AsyncFnOnce(&Desk) -> Result<T, Error>,
    ) -> Result<T, Error> {
        caller.require(Scope::Ask)?;
        self.at_desk_in(caller, Some("en"), work).await
    }

    /// Without a `language`, it speaks the user's own in Odoo.
    pub(crate) async fn at_desk_in<T>(
        &self,
        caller: &Caller,
        language: Option<&str>,
        work: impl AsyncFnOnce(&Desk) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (recorder, state) = (Recorder::new(caller.since), session::State::default());
        let context = self.context(caller, &recorder).await?;
        work(&Desk::new(self, caller, &context, &recorder, ("", &state), language.unwrap_or(context.language()))).await
    }
}
