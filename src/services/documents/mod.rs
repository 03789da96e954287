//! A company's documents: from a file to passages, and from a question to the best of them.
//!
//! | Job | Module |
//! | --- | --- |
//! | add, list, reprocess and delete | `admin` |
//! | the background job, which hands each file to a process of its own | `ingest`, `reader` |
//! | each format's text | `formats`, `pairs` |
//! | the index in memory, and whether a passage is good enough | `search`, `judge` |
//! | a passage as the answer, alone or beside one from Odoo | `quote` |
//! | the embedding and reranking models | `models`, `lazy` |

mod admin;
mod formats;
mod ingest;
mod judge;
mod lazy;
pub mod models;
mod pairs;
mod quote;
pub mod reader;
mod search;

use std::sync::Arc;

use gerbang_core::knowledge::Knowledge;

pub use admin::{DocumentAdmin, Labels, MAX_FILE_BYTES, Upload};
pub use search::Found;
pub(crate) use search::Index;

use crate::adapters::store::Store;
use crate::config::Config;
use crate::services::limiter::Limiter;
use crate::services::users::Users;

pub struct Documents {
    pub(crate) config: Arc<Config>,
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) store: Arc<Store>,
    pub(crate) limiter: Arc<Limiter>,
    pub(crate) users: Arc<Users>,
    pub(crate) index: Index,
}
