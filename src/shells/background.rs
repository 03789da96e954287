//! The work that a server does between requests. Any number of replicas may do it at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::error::Error;
use crate::gateway::{Gateway, Live};

const SECOND: Duration = Duration::from_secs(1);

/// It goes on until the set is dropped.
pub fn start(live: &Live) -> JoinSet<()> {
    let mut jobs = JoinSet::new();
    jobs.spawn(every(SECOND, live.clone(), async |gateway| gateway.drafts.settle_due().await));
    jobs.spawn(every(SECOND, live.clone(), async |gateway| gateway.documents.ingest().await));
    jobs.spawn(every(SECOND, live.clone(), async |gateway| gateway.notifier.deliver().await));
    jobs.spawn(every(Duration::from_hours(1), live.clone(), async |gateway| gateway.operations.expire_history().await));
    jobs.spawn(every(SECOND, live.clone(), async |_| {
        crate::metrics::tidy();
        Ok(())
    }));
    jobs
}

async fn every<F: Future<Output = Result<(), Error>>>(pause: Duration, live: Live, job: impl Fn(Arc<Gateway>) -> F) {
    tokio::time::sleep(SECOND).await;
    loop {
        // The cause is in the log already, and the next round tries again.
        drop(job(live.current()).await);
        tokio::time::sleep(pause).await;
    }
}
