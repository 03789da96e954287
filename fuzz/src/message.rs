//! Any message is read without a panic, as a question and as a write, and a sure reading passes the cards.
#![no_main]
#![allow(clippy::unwrap_used, reason = "a finding is a panic")]

#[path = "../../core/tests/support/mod.rs"]
mod support;

libfuzzer_sys::fuzz_target!(|text: &str| support::read_in_every_way(text));
