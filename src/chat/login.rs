//! Exchanges an Odoo login for a gateway key, and takes keys back.

use std::time::{Duration, Instant};

use gerbang_core::query::Problem;
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Caller, Gateway, KeyInfo, Scope, Source};
use crate::error::Error;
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

impl Gateway {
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
        self.forget_refusal(&caller).await;
        self.context(&caller, &recorder).await?;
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

    pub async fn issue_key(&self, caller: &Caller) -> Result<Issued, Error> {
        self.issue_key_for(caller, self.config.key_life).await
    }

    pub async fn issue_key_for(&self, caller: &Caller, life: Duration) -> Result<Issued, Error> {
        self.find_usable_areas(caller).await?;
        let scopes: Vec<_> = caller.scopes.iter().map(|scope| scope.name()).collect();
        let (api_key, key) = self.store.issue_key(&caller.credential, &scopes, caller.agent.as_deref(), life).await?;
        Ok(Issued { api_key, key })
    }

    pub async fn keys(&self, caller: &Caller) -> Result<Vec<KeyInfo>, Error> {
        Ok(self.store.keys_of(Some(caller.credential.user_id)).await?.into_iter().map(|(_, key)| key).collect())
    }

    /// For an administrator: everyone's, each with its login.
    pub async fn all_keys(&self, caller: &Caller) -> Result<Vec<(String, KeyInfo)>, Error> {
        self.require_administrator(caller).await?;
        self.store.keys_of(None).await
    }

    pub async fn revoke_any_key(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.require_acting_administrator(caller).await?;
        self.store.revoke_key(None, id).await?.then_some(()).ok_or(Error::NotFound("key"))
    }

    /// Revokes one of the caller's keys. `current` is the one that the caller used.
    pub async fn revoke_key(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        let id = caller.key_id.as_deref().filter(|_| id == "current").unwrap_or(id);
        // A key can always end itself, also while Odoo is down.
        if caller.key_id.as_deref() != Some(id) {
            self.check_login(caller).await?;
        }
        if self.store.revoke_key(Some(caller.credential.user_id), id).await? {
            Ok(())
        } else {
            Err(Error::NotFound("key"))
        }
    }

    /// For the operator: revokes every key of a login, and its confirmed drafts that are not sent yet. Returns how many keys there were.
    pub async fn revoke_login(&self, login: &str) -> Result<u64, Error> {
        // The keys go first, so that nothing is confirmed behind the scan.
        let revoked = self.store.revoke_login(login).await?;
        self.withdraw_drafts(login, None).await?;
        Ok(revoked)
    }
}
