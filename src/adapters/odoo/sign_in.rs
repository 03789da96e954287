//! Checks a login with Odoo.

use futures_util::try_join;
use gerbang_core::query::erp::ErpError;
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value as Json, json};

use super::wire::read;
use super::{Call, Credential, Odoo, Transport, parse};
use crate::error::Error;
use crate::trace::Recorder;

/// Odoo's API keys are 40 hexadecimal digits.
pub fn is_api_key(secret: &SecretString) -> bool {
    let secret = secret.expose_secret();
    secret.len() == 40 && secret.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Odoo {
    /// Checks the address and the database without a login, and gives Odoo's version.
    pub async fn probe(&self) -> Result<String, Error> {
        let version: Json = read(&self.rpc(0, "common", "version", json!([])).await?)?;
        // Odoo opens the database before it looks at the login, and an empty one is nobody's guess.
        match self.rpc(0, "common", "authenticate", json!([self.config.database, "", "", {}])).await {
            Err(ErpError::Missing(_)) => Err(Error::OdooDatabase(self.config.database.clone())),
            _ => Ok(version["server_serie"].as_str().unwrap_or("unknown").to_owned()),
        }
    }

    pub async fn sign_in(&self, login: &str, secret: SecretString, recorder: &Recorder) -> Result<Credential, Error> {
        let mut credential = Credential { user_id: 0, login: login.to_owned(), secret, transport: Transport::Json2 };
        if is_api_key(&credential.secret) && !self.config.xml_rpc {
            // A key needs no login on JSON-2, so the login given must be checked against its owner's.
            let call = Call::new("res.users", "search_read")
                .leading("domain", json!([["login", "=", login]]))
                .named("fields", json!(["id"]));
            let found = try_join!(
                self.call(&credential, recorder, Call::new("res.users", "context_get")),
                self.call(&credential, recorder, call)
            );
            match found {
                Ok((context, users)) if context["uid"].is_i64() && context["uid"] == users[0]["id"] => {
                    return Ok(Credential { user_id: parse(context["uid"].clone())?, ..credential });
                }
                Err(error @ (ErpError::Down(_) | ErpError::Busy { .. } | ErpError::TimedOut(_))) => {
                    return Err(error.into());
                }
                // An older Odoo, a wrong key or a wrong database: JSON-RPC tells which.
                _ => {}
            }
        }
        credential.transport = Transport::Rpc;
        credential.user_id = self.authenticate(&credential).await?.ok_or(Error::BadLogin)?;
        Ok(credential)
    }

    /// Signs in as a user whose id is known. Odoo caches this check, whereas `authenticate` hashes the password anew.
    pub async fn sign_in_as(
        &self,
        user_id: i64,
        login: &str,
        secret: &SecretString,
        recorder: &Recorder,
    ) -> Option<Credential> {
        let credential =
            Credential { user_id, login: login.to_owned(), secret: secret.clone(), transport: Transport::Rpc };
        let own_login = Call::new("res.users", "read").on(vec![user_id]).named("fields", json!(["login"]));
        let accepted = !is_api_key(secret)
            && self.call(&credential, recorder, own_login).await.is_ok_and(|me| me[0]["login"] == login);
        accepted.then_some(credential)
    }

    pub(super) async fn authenticate(&self, credential: &Credential) -> Result<Option<i64>, Error> {
        let database = &self.config.database;
        match self
            .rpc(
                credential.user_id,
                "common",
                "authenticate",
                json!([database, credential.login, credential.secret.expose_secret(), {}]),
            )
            .await
        {
            Ok(user_id) => Ok(read::<Json>(&user_id)?.as_i64()),
            Err(ErpError::BadCredentials) => Ok(None),
            Err(ErpError::Missing(_)) => Err(Error::OdooDatabase(database.clone())),
            Err(error) => Err(error.into()),
        }
    }
}
