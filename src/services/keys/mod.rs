//! Exchanges an Odoo login for a gateway key, and takes keys back.

mod throttle;

use std::sync::Arc;
use std::time::{Duration, Instant};

use gerbang_core::query::Problem;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

pub use throttle::Source;
pub(crate) use throttle::Throttle;

use crate::adapters::odoo::Odoo;
use crate::adapters::store::{KeyInfo, SHARED, Store};
use crate::config::Config;
use crate::error::Error;
use crate::services::caller::{Caller, Scope};
use crate::services::limiter::Limiter;
use crate::services::users::Users;
use crate::trace::Recorder;

const MAX_CREDENTIAL_BYTES: usize = 1024;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Login {
    pub login: String,
    /// An Odoo password or API key.
    #[schema(value_type = String, format = Password)]
    pub secret: SecretString,
    /// What the key may do. All three when left out.
    pub scopes: Option<Vec<Scope>>,
    /// Ties the key to one of the site's named agents.
    pub agent: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Issued {
    /// Shown only this once.
    pub api_key: String,
    #[serde(flatten)]
    pub key: KeyInfo,
}

pub struct Keys {
    pub(crate) config: Arc<Config>,
    pub(crate) odoo: Arc<Odoo>,
    pub(crate) store: Arc<Store>,
    pub(crate) limiter: Arc<Limiter>,
    pub(crate) throttle: Arc<Throttle>,
    pub(crate) users: Arc<Users>,
}

impl Keys {
    /// The owner of a gateway key, who is sending a body of that size. It does not ask Odoo.
    ///
    /// The key is read anew each time, so a revoked one stops at once on every replica.
    pub async fn admit(&self, key: &str, body_bytes: u64) -> Result<Caller, Error> {
        let since = Instant::now();
        let stored = self.store.find_key(key).await?.ok_or(Error::BadKey)?;
        if stored.forwarded == crate::adapters::store::SHARED {
            return Err(Error::SharedKey);
        }
        // A key whose agent is gone must not come to reach more than it did.
        let profile =
            stored.agent.as_ref().map(|name| self.config.agents.get(name).ok_or(Error::BadKey)).transpose()?;
        let held = |scope: &Scope| {
            stored.scopes.iter().any(|name| name == scope.name())
                && (*scope == Scope::Ask || profile.is_none_or(|profile| profile.writes))
        };
        let (scopes, agent, forwarded) =
            (Scope::ALL.into_iter().filter(held).collect(), stored.agent, stored.forwarded);
        Ok(Caller {
            scopes,
            key_id: Some(stored.id),
            agent,
            forwarded,
            may_have_memories: stored.has_memories,
            share: Some(self.limiter.share(stored.credential.user_id, body_bytes)?),
            since,
            ..Caller::acting_for(stored.credential)
        })
    }

    /// Refuses a key from the moment that it comes for a second person.
    pub async fn check_forwarded(&self, caller: &Caller, person: &str) -> Result<(), Error> {
        let person = hex::encode(Sha256::digest(person));
        match &caller.key_id {
            Some(id) if caller.forwarded != person && self.store.note_forwarded(id, &person).await? == SHARED => {
                Err(Error::SharedKey)
            }
            _ => Ok(()),
        }
    }

    /// Checks a login with Odoo.
    pub async fn sign_in(&self, login: Login, source: &Source) -> Result<Caller, Error> {
        let name = login.login.trim();
        let usable = |text: &str| (1..=MAX_CREDENTIAL_BYTES).contains(&text.len()) && !text.contains(char::is_control);
        if !usable(name) || !usable(login.secret.expose_secret()) || login.scopes.as_ref().is_some_and(Vec::is_empty) {
            return Err(Error::BadRequest(
                "Give `login` and `secret` as one line of text each, and at least one scope if any.".to_owned(),
            ));
        }
        let recorder = Recorder::new(Instant::now());
        let signed_in = self.throttle.sign_in(&self.odoo, name, login.secret, source, &recorder).await?;
        let scopes = login.scopes.unwrap_or(Scope::ALL.to_vec());
        let caller = Caller { scopes, agent: login.agent, ..Caller::acting_for(signed_in) };
        if let Some(name) = caller.agent.as_ref().filter(|name| !self.config.agents.contains_key(*name)) {
            return Err(Error::BadRequest(format!(
                "`agent` names an {}.",
                Problem::unknown("agent", name, self.config.agents.keys())
            )));
        }
        self.users.forget_refusal(&caller).await;
        self.users.context(&caller, &recorder).await?;
        self.throttle.welcome(&caller.credential, source).await?;
        Ok(caller)
    }

    /// For the command line, which signs in on every run and whose user could reach Odoo directly anyway.
    pub async fn sign_in_locally(&self, login: String, secret: SecretString) -> Result<Caller, Error> {
        let recorder = Recorder::new(Instant::now());
        if let Some(user_id) = self.store.known_user(&login).await?
            && let Some(credential) = self.odoo.sign_in_as(user_id, &login, &secret, &recorder).await
        {
            return Ok(Caller::acting_for(credential));
        }
        let caller = self
            .sign_in(Login { login: login.clone(), secret, scopes: None, agent: None }, &Source::at("command line"))
            .await?;
        self.store.know_user(&login, caller.credential.user_id).await?;
        Ok(caller)
    }

    pub async fn issue(&self, caller: &Caller) -> Result<Issued, Error> {
        self.issue_for(caller, self.config.key_life).await
    }

    pub async fn issue_for(&self, caller: &Caller, life: Duration) -> Result<Issued, Error> {
        self.users.find_usable_areas(caller).await?;
        let scopes: Vec<_> = caller.scopes.iter().map(|scope| scope.name()).collect();
        let (api_key, key) = self.store.issue_key(&caller.credential, &scopes, caller.agent.as_deref(), life).await?;
        Ok(Issued { api_key, key })
    }

    pub async fn list(&self, caller: &Caller) -> Result<Vec<KeyInfo>, Error> {
        Ok(self.store.keys_of(Some(caller.credential.user_id)).await?.into_iter().map(|(_, key)| key).collect())
    }

    /// For an administrator: everyone's, each with its login.
    pub async fn list_all(&self, caller: &Caller) -> Result<Vec<(String, KeyInfo)>, Error> {
        self.users.require_administrator(caller).await?;
        self.store.keys_of(None).await
    }

    pub async fn revoke_any(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.users.require_acting_administrator(caller).await?;
        self.store.revoke_key(None, id).await?.then_some(()).ok_or(Error::NotFound("key"))
    }

    /// Revokes one of the caller's keys. `current` is the one that the caller used.
    pub async fn revoke(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        let id = caller.key_id.as_deref().filter(|_| id == "current").unwrap_or(id);
        // A key can always end itself, also while Odoo is down.
        if caller.key_id.as_deref() != Some(id) {
            self.users.check_login(caller).await?;
        }
        if self.store.revoke_key(Some(caller.credential.user_id), id).await? {
            Ok(())
        } else {
            Err(Error::NotFound("key"))
        }
    }
}
