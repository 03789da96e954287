//! The gateway through its HTTP API and its command line, against the real Odoo of `dev/sandbox`.
//! Only the language model and injected faults are scripted. `make test` sets everything up.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod access;
mod agent;
mod algebra;
mod answers;
mod api;
mod cards;
mod cli;
mod clients;
mod crowding;
mod documents;
mod exports;
mod faults;
mod handoffs;
mod identity;
mod insights;
mod learning;
mod llama;
mod login;
mod memory;
mod operating;
mod outages;
mod privacy;
mod prompts;
mod providers;
mod reports;
mod restrictions;
mod site;
mod stages;
#[path = "../support/mod.rs"]
mod support;
mod turns;
mod versions;
