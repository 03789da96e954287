//! How much one user may ask of this process: messages in a minute, and requests at once.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::Error;

/// What one user's requests may hold at once, in units of [`UNIT_BYTES`]. A request without a body counts as two.
const UNITS_PER_USER: usize = 512;
const UNIT_BYTES: u64 = 128 * 1024;

/// A request's part of what its user may have under way. It is given back when the last copy is dropped.
pub(crate) type Share = Arc<OwnedSemaphorePermit>;

pub(crate) struct Limiter {
    messages: Option<DefaultKeyedRateLimiter<i64>>,
    under_way: Mutex<HashMap<i64, Arc<Semaphore>>>,
}

impl Limiter {
    pub fn new(per_minute: u32) -> Self {
        let messages = NonZeroU32::new(per_minute).map(|limit| RateLimiter::keyed(Quota::per_minute(limit)));
        Self { messages, under_way: Mutex::default() }
    }

    pub fn share(&self, user_id: i64, body_bytes: u64) -> Result<Share, Error> {
        let mut users = self.under_way.lock().unwrap_or_else(PoisonError::into_inner);
        let own = users.entry(user_id).or_insert_with(|| Semaphore::new(UNITS_PER_USER).into()).clone();
        // A body that is too large gets its own error later.
        let units = 2 + (body_bytes / UNIT_BYTES).min(UNITS_PER_USER as u64 / 2) as u32;
        own.try_acquire_many_owned(units).map(Arc::new).map_err(|_| Error::TooManyAtOnce)
    }

    /// Counts a message against the user's limit for the minute.
    pub fn check(&self, user_id: i64) -> Result<(), Error> {
        let Some(limiter) = &self.messages else { return Ok(()) };
        limiter
            .check_key(&user_id)
            .map_err(|wait| Error::RateLimited(wait.wait_time_from(limiter.clock().now()).as_secs() + 1))
    }
}
