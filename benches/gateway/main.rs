//! Times the gateway through each of its interfaces, beside the bare Odoo calls and the fastest peer.
//! `make bench` sets everything up. An argument picks one part: `peer`, `features`, `forms`, `documents` or `large`.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark fails by panicking")]

mod documents;
mod features;
mod forms;
mod large;
mod peer;
mod rig;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let picked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wants = |part: &str| picked.is_empty() || picked.iter().any(|name| name == part);
    if wants("peer") {
        peer::compare().await;
    }
    if wants("features") {
        features::time(&rig::Gateway::start().await, 10).await;
    }
    if wants("forms") {
        // The gateway adds about as much as Odoo's times scatter, so a steady ratio takes many runs.
        forms::time(&rig::Gateway::start().await, 50).await;
    }
    if wants("documents") {
        documents::time().await;
    }
    // It changes the sample company, so it comes last.
    if wants("large") {
        large::time().await;
    }
}
