//! Gerbang: a gateway between people's questions and their Odoo.
//!
//! The modules are layers, listed here from the top. None imports from one above it. See `docs/architecture.md`.
//!
//! | Layer | Job |
//! | --- | --- |
//! | [`shells`] | HTTP, the console, the command line, MCP and the OpenAI endpoint |
//! | [`gateway`] | Builds the services, and builds them anew when the site's cards change |
//! | [`turn`] | Takes one message through the seven stages |
//! | [`services`] | Answers, writes, documents, the agent loop, keys and the rest |
//! | [`adapters`] | Odoo's protocols, a provider's, and SQL |
//! | the other modules | Settings, errors, traces and metrics |

pub mod adapters;
pub mod config;
pub mod error;
pub mod gateway;
mod metrics;
pub mod net;
mod printable;
mod queue;
pub mod services;
pub mod shells;
pub mod trace;
pub mod turn;
