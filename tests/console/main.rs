//! The console in a real Chromium, before the real Odoo of `dev/sandbox`.
//! Set `GERBANG_SCREENSHOTS` to a folder to get a picture of every page.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod asking;
mod assistant;
mod browser;
mod drafts;
mod pages;
#[path = "../support/mod.rs"]
mod support;

async fn with_policy() -> support::App {
    support::App::with(&[("site_dir", concat!(env!("CARGO_MANIFEST_DIR"), "/dev/site"))]).await
}
