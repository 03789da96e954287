//! Stops calling a provider that keeps failing, so that people get a quick no in place of a slow one.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;

const FAILURES: u32 = 3;
const REST: Duration = Duration::from_secs(30);

/// Failures in a row, and when the next call may probe.
#[derive(Default)]
pub struct Breaker(Mutex<(u32, Option<Instant>)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BreakerState {
    Closed,
    Open,
    /// The next call is let through, and closes it if it works.
    Probing,
}

impl Breaker {
    /// How long it stays open, if it is. A probe starts another rest, so that there is only one at a time.
    pub(super) fn admit(&self, now: Instant) -> Result<(), Duration> {
        match &mut self.0.lock().unwrap_or_else(PoisonError::into_inner).1 {
            Some(until) if now < *until => return Err(*until - now),
            Some(until) => *until = now + REST,
            None => {}
        }
        Ok(())
    }

    pub(super) fn record(&self, failed: bool, now: Instant) {
        let (failures, until) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *failures = if failed { failures.saturating_add(1) } else { 0 };
        *until = (*failures >= FAILURES).then(|| now + REST);
    }

    pub fn state(&self) -> BreakerState {
        match self.0.lock().unwrap_or_else(PoisonError::into_inner).1 {
            None => BreakerState::Closed,
            Some(until) if Instant::now() < until => BreakerState::Open,
            Some(_) => BreakerState::Probing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_after_three_failures_in_a_row_and_lets_one_call_probe_after_thirty_seconds() {
        let (breaker, start) = (Breaker::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        for failed in [true, true, false, true, true, true] {
            assert_eq!(breaker.admit(start), Ok(()));
            breaker.record(failed, start);
        }
        assert_eq!(breaker.admit(at(29)), Err(Duration::from_secs(1)));
        assert_eq!((breaker.admit(at(30)).is_ok(), breaker.admit(at(30)).is_ok()), (true, false));
        breaker.record(true, at(31));
        assert_eq!((breaker.admit(at(60)).is_ok(), breaker.admit(at(61)).is_ok()), (false, true));
        breaker.record(false, at(61));
        assert_eq!((breaker.admit(at(61)), breaker.state()), (Ok(()), BreakerState::Closed));
    }
}
