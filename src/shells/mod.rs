//! The ways in. Each turns a request into a call of a service, and the result into its own format.

mod background;
pub mod cli;
mod console;
pub mod http;
mod mcp;
mod openai;
