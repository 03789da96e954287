//! A claim on a row that lapses soon after its holder dies, so that any replica can take over.

use std::time::Duration;

/// A holder that has been silent for this long is taken to be dead.
pub const LEASE: Duration = Duration::from_secs(4);

/// Runs `work`, and renews its lease meanwhile. Quick work needs no renewal.
pub async fn keep_lease<T, R: Future>(renew: impl Fn() -> R, work: impl Future<Output = T>) -> T {
    let renewing = async {
        loop {
            tokio::time::sleep(LEASE / 4).await;
            // A failure is in the log, and the next round tries again.
            drop(renew().await);
        }
    };
    tokio::select! { result = work => result, never = renewing => never }
}

/// When a lease that starts now runs out.
pub(super) fn lease_end() -> i64 {
    super::now() + super::millis(LEASE)
}
