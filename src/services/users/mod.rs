//! Who the asker is in Odoo. All that is cached here belongs to one user, and none of it is a figure.

mod request;
pub(crate) mod rights;
mod roles;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::NameList;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Asker, Problem};
use moka::future::Cache;
use secrecy::ExposeSecret;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

pub(crate) use request::RequestContext;
use rights::Rights;
pub use roles::Profile;

use crate::adapters::odoo::{Connection, Identity, Odoo, Schemas};
use crate::adapters::store::Store;
use crate::config::Config;
use crate::error::Error;
use crate::services::agent_scope::AgentScope;
use crate::services::caller::{Caller, Scope};
use crate::services::dialogue::Dialogue;
use crate::trace::Recorder;

const NAME_LIST_LIFE: Duration = Duration::from_secs(120);
const SCHEMA_LIFE: Duration = Duration::from_secs(1800);
const MAX_USERS: u64 = 2000;

pub(crate) struct UserContext {
    pub identity: Identity,
    pub asker: Asker,
    pub known: Arc<Known>,
    pub rights: Rights,
    /// Whether Odoo lets the user read a model. It is asked anew with each check of who they are.
    pub readable: Cache<String, bool>,
}

/// What Odoo last said of a login. A refusal is kept too, since trying a dead secret over and over makes Odoo 14 and 15
/// turn everyone away.
#[derive(Clone)]
struct Check {
    at: Instant,
    result: Result<Arc<UserContext>, Error>,
}

/// What was learnt under one set of rights. It is dropped when they change.
pub(crate) struct Known {
    pub schemas: Schemas,
    pub names: Cache<String, Arc<NameList>>,
    pub usable_areas: OnceCell<BTreeSet<String>>,
}

/// Keyed by user, secret and agent, so that a dead secret never rides on a live one.
type ContextKey = (i64, [u8; 32], Option<String>);

pub struct Users {
    config: Arc<Config>,
    knowledge: Arc<Knowledge>,
    odoo: Arc<Odoo>,
    store: Arc<Store>,
    /// The areas that the site has enabled.
    areas: BTreeSet<String>,
    checks: Cache<ContextKey, Check>,
}

fn key(caller: &Caller) -> ContextKey {
    (caller.credential.user_id, Sha256::digest(caller.credential.secret.expose_secret()).into(), caller.agent.clone())
}

impl UserContext {
    /// The user's language in Odoo, as packs name it.
    pub fn language(&self) -> &str {
        self.identity.language.get(..2).unwrap_or("en")
    }

    /// The enabled areas in which the user may read something, as far as that is known.
    pub fn usable_areas(&self) -> &BTreeSet<String> {
        self.known.usable_areas.get().unwrap_or(&self.asker.areas)
    }
}

impl Users {
    pub(crate) fn new(
        config: Arc<Config>,
        knowledge: Arc<Knowledge>,
        odoo: Arc<Odoo>,
        store: Arc<Store>,
    ) -> anyhow::Result<Self> {
        let areas = config.areas.clone().unwrap_or_else(|| knowledge.areas.keys().cloned().collect());
        let unknown = |area| Problem::unknown("area", area, knowledge.areas.keys());
        if let Some(area) = areas.iter().find(|area| !knowledge.areas.contains_key(*area)) {
            anyhow::bail!("GERBANG_AREAS names an {}", unknown(area));
        }
        let of_agents = config.agents.values().flat_map(|profile| profile.areas.iter().flatten());
        if let Some(area) = of_agents.chain(&config.handoff.areas).find(|area| !knowledge.areas.contains_key(*area)) {
            anyhow::bail!("an agent or a handoff rule names an {}", unknown(area));
        }
        let checks = Cache::builder().max_capacity(MAX_USERS).time_to_idle(SCHEMA_LIFE).build();
        Ok(Self { config, knowledge, odoo, store, areas: areas.into_iter().collect(), checks })
    }

    /// Refuses a caller whom Odoo no longer lets in. What Odoo said within the last minute stands.
    pub async fn check_login(&self, caller: &Caller) -> Result<(), Error> {
        self.context(caller, &Recorder::new(caller.since)).await.map(drop)
    }

    /// The enabled areas that the caller's key reaches.
    pub(crate) fn areas_of(&self, caller: &Caller) -> BTreeSet<String> {
        self.areas.iter().filter(|area| AgentScope::of(&self.config, caller).covers(area)).cloned().collect()
    }

    /// Does `work` as a caller who may ask, outside any session and in English.
    pub(crate) async fn as_user<T>(
        &self,
        caller: &Caller,
        work: impl AsyncFnOnce(&RequestContext) -> Result<T, Error>,
    ) -> Result<T, Error> {
        caller.require(Scope::Ask)?;
        self.as_user_in(caller, Some("en"), work).await
    }

    /// The same for any caller. Without a `language`, it speaks the user's own in Odoo.
    pub(crate) async fn as_user_in<T>(
        &self,
        caller: &Caller,
        language: Option<&str>,
        work: impl AsyncFnOnce(&RequestContext) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (recorder, dialogue) = (Recorder::new(caller.since), Dialogue::default());
        let user = self.context(caller, &recorder).await?;
        work(&self.request(caller, &user, &recorder, &dialogue, language.unwrap_or(user.language()))).await
    }

    pub(crate) fn request<'a>(
        &'a self,
        caller: &'a Caller,
        user: &'a UserContext,
        recorder: &'a Recorder,
        dialogue: &'a Dialogue,
        language: &str,
    ) -> RequestContext<'a> {
        RequestContext {
            knowledge: &self.knowledge,
            caller,
            agents: AgentScope::of(&self.config, caller),
            user,
            asker: &user.asker,
            odoo: self.connection(caller, user, recorder),
            session_id: "",
            dialogue,
            pack: self.knowledge.pack(language),
            today: user.asker.zone.to_datetime(jiff::Timestamp::now()).date(),
            scale: None,
        }
    }

    fn connection<'a>(&'a self, caller: &'a Caller, user: &'a UserContext, recorder: &'a Recorder) -> Connection<'a> {
        let (credential, identity, schemas) = (&caller.credential, &user.identity, &user.known.schemas);
        Connection { odoo: &self.odoo, credential, identity, schemas, recorder }
    }

    /// What is known without asking Odoo, however old.
    pub(crate) async fn last_context(&self, caller: &Caller) -> Option<Result<Arc<UserContext>, Error>> {
        Some(self.checks.get(&key(caller)).await?.result)
    }

    /// For a caller whom Odoo has just let in.
    pub(crate) async fn forget_refusal(&self, caller: &Caller) {
        if self.last_context(caller).await.is_some_and(|result| result.is_err()) {
            self.checks.invalidate(&key(caller)).await;
        }
    }

    pub(crate) async fn context(&self, caller: &Caller, recorder: &Recorder) -> Result<Arc<UserContext>, Error> {
        let (cache, key) = (&self.checks, key(caller));
        let old = match cache.get(&key).await {
            Some(check) if check.at.elapsed() < self.config.recheck => return check.result,
            old => old,
        };
        if old.is_some() {
            cache.invalidate(&key).await;
        }
        let check = async {
            let at = Instant::now();
            match self.load_context(caller, old.and_then(|old| old.result.ok()), recorder).await {
                Err(error) if !error.is_lost_login() => Err(error),
                result => Ok(Check { at, result }),
            }
        };
        cache.try_get_with(key, Box::pin(check)).await.map_err(Arc::unwrap_or_clone)?.result
    }

    async fn load_context(
        &self,
        caller: &Caller,
        old: Option<Arc<UserContext>>,
        recorder: &Recorder,
    ) -> Result<Arc<UserContext>, Error> {
        let identity = self.odoo.identify(&caller.credential, self.config.time_zone.as_ref(), recorder).await?;
        if !self.store.belongs_to_odoo(&identity.database_created).await? {
            return Err(Error::OtherOdoo);
        }
        let is_the_same = self.store.recognise(identity.user.id, &identity.account, &caller.credential.login).await?;
        // Such a key was issued to the person before, and has just been revoked.
        if !is_the_same && caller.key_id.is_some() {
            return Err(Error::StaleLogin);
        }
        let Identity { user, employee, groups, company, other_companies, zone, .. } = identity.clone();
        let (week_start, areas) = (self.config.week_start, self.areas_of(caller));
        let asker = Asker { user, employee, groups, company, other_companies, zone, week_start, areas };
        let unchanged = old.filter(|old| old.asker == asker && old.identity.language == identity.language);
        let known = unchanged.map(|old| old.known.clone()).unwrap_or_else(|| {
            let (schemas, names) =
                (Cache::builder().time_to_live(SCHEMA_LIFE), Cache::builder().time_to_live(NAME_LIST_LIFE));
            Arc::new(Known { schemas: schemas.build(), names: names.build(), usable_areas: OnceCell::new() })
        });
        let rights = Rights::of(&asker, &self.store).await?;
        Ok(Arc::new(UserContext { identity, asker, known, rights, readable: Cache::builder().build() }))
    }

    /// Finds the areas whose main table the user may read, so that help offers only those.
    pub async fn find_usable_areas(&self, caller: &Caller) -> Result<(), Error> {
        let recorder = Recorder::new(caller.since);
        let context = self.context(caller, &recorder).await?;
        let odoo = &self.connection(caller, &context, &recorder);
        let checks: Vec<_> = context.asker.areas.iter().map(|area| self.if_usable(area, odoo)).collect();
        let find = async { Ok::<_, ErpError>(try_join_all(checks).await?.into_iter().flatten().collect()) };
        context.known.usable_areas.get_or_try_init(|| find).await?;
        Ok(())
    }

    async fn if_usable(&self, area: &str, odoo: &Connection<'_>) -> Result<Option<String>, ErpError> {
        let main = self.knowledge.subjects.values().find(|subject| subject.origin.area.as_deref() == Some(area));
        let Some(source) = main.and_then(|subject| subject.sources.first()) else { return Ok(None) };
        match odoo.may("read", &source.table).await {
            Ok(true) => Ok(Some(area.to_owned())),
            Ok(false) | Err(ErpError::Missing(_) | ErpError::Forbidden) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
