//! Writes, against the real Odoo of `dev/sandbox`, with their effects counted in its tables.
//! They are a program of their own, so that they never run beside the tests that check figures.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod actions;
mod approvals;
mod clients;
mod confirming;
mod faults;
mod phrasings;
mod released;
mod requests;
mod scenario;
mod soak;
#[path = "../support/mod.rs"]
mod support;
