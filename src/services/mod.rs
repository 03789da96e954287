//! What the gateway does, with one module for each subject.
//!
//! A service is a type that owns what it depends on. Work that needs only the asker, such as `answers`, is plain
//! functions of a `RequestContext`. `tests/layers.rs` gives the order in which the modules may use one another.

pub mod agent;
pub mod agent_scope;
pub mod answers;
pub mod caller;
pub mod conversations;
pub mod dialogue;
pub mod documents;
pub mod drafts;
pub mod exports;
pub mod finding;
pub mod glossary;
pub mod handoffs;
pub mod keys;
pub mod limiter;
pub mod memories;
pub mod operations;
pub mod outcome;
pub mod passage;
pub mod reply;
pub mod reviews;
pub mod users;
pub mod webhook;
pub mod writes;
