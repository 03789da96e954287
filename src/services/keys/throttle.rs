//! Slows down those who guess passwords, which Odoo's API does not, without shutting out the login's owner.
//!
//! Wrong guesses count against one login from one source. Only a source that the login has never signed in from also
//! answers for the guesses that came from elsewhere.

use std::sync::Arc;
use std::time::Duration;

use secrecy::SecretString;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::adapters::odoo::{Credential, Odoo, is_api_key};
use crate::adapters::store::{Attempt, Guesses, Store};
use crate::error::Error;
use crate::queue::Queue;
use crate::trace::Recorder;

const FREE_GUESSES_FROM_A_SOURCE: i64 = 5;
const FREE_GUESSES_IN_ALL: i64 = 30;
const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Odoo hashes each password slowly, so few are checked at once.
const CHECKED_AT_ONCE: usize = 4;
const WAITING_AT_MOST: usize = 400;
const PATIENCE: Duration = Duration::from_secs(25);
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Where an attempt comes from.
pub struct Source {
    pub address: String,
    /// A secret that a browser keeps. It tells the owner from a stranger behind the same proxy.
    pub device: Option<String>,
}

impl Source {
    pub fn at(address: &str) -> Self {
        Self { address: address.to_owned(), device: None }
    }

    /// As they are stored, the most telling first.
    fn names(&self) -> Vec<String> {
        self.device.iter().map(|secret| hex::encode(Sha256::digest(secret))).chain([self.address.clone()]).collect()
    }
}

pub(crate) struct Throttle {
    store: Arc<Store>,
    queue: Queue<String>,
    /// Attempts are stored in the order of their ids, so that each sees all that are ahead of it.
    beginning: Mutex<()>,
}

impl Throttle {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, queue: Queue::new(CHECKED_AT_ONCE, WAITING_AT_MOST), beginning: Mutex::default() }
    }

    pub async fn sign_in(
        &self,
        odoo: &Odoo,
        login: &str,
        secret: SecretString,
        source: &Source,
        recorder: &Recorder,
    ) -> Result<Credential, Error> {
        let familiar = self.familiar_name(login, source).await?;
        // In a flood of made-up logins, those who have been here before wait in lines of their own.
        let line = familiar.as_ref().map_or_else(|| source.address.clone(), |name| format!("{name} {login}"));
        let is_guessable = !is_api_key(&secret);
        let check = async {
            let _place = self.queue.enter(line, PATIENCE).await?;
            odoo.sign_in(login, secret, recorder).await
        };
        if !is_guessable {
            return check.await;
        }
        let in_order = self.beginning.lock().await;
        let attempt = self.store.begin_attempt(login, familiar.as_ref().unwrap_or(&source.address)).await?;
        drop(in_order);
        let result = async { self.wait_for_turn(&attempt, familiar.is_some()).await.map(|()| check)?.await }.await;
        self.store.end_attempt(attempt, matches!(result, Err(Error::BadLogin))).await?;
        result
    }

    /// Notes that the login has signed in from this source.
    pub async fn welcome(&self, credential: &Credential, source: &Source) -> Result<(), Error> {
        for name in source.names() {
            self.store.make_familiar(&credential.login, credential.user_id, &name).await?;
        }
        Ok(())
    }

    async fn familiar_name(&self, login: &str, source: &Source) -> Result<Option<String>, Error> {
        for name in source.names() {
            if self.store.is_familiar(login, &name).await? {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    /// Attempts that are still under way may all be right, so they make a later one wait, and never fail.
    async fn wait_for_turn(&self, attempt: &Attempt, is_familiar: bool) -> Result<(), Error> {
        loop {
            let is_free_here = is_free(&self.store.guesses(attempt, false).await?, FREE_GUESSES_FROM_A_SOURCE)?;
            if is_free_here && (is_familiar || is_free(&self.store.guesses(attempt, true).await?, FREE_GUESSES_IN_ALL)?)
            {
                return Ok(());
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }
}

/// False while the attempts ahead could still use up the `free` guesses.
fn is_free(guesses: &Guesses, free: i64) -> Result<bool, Error> {
    if let Ok(beyond) = u32::try_from(guesses.failed - free) {
        let pause = FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(beyond)).min(LONGEST_PAUSE);
        if let Some(left) = pause.checked_sub(guesses.since_last_failure) {
            return Err(Error::LoginThrottled(left.as_secs() + 1));
        }
    }
    Ok(guesses.ahead == 0 || guesses.failed + guesses.ahead < free)
}
