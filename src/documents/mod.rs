//! A company's documents: from a file to passages, and from a question to the best of them.
//!
//! | Job | Module |
//! | --- | --- |
//! | add, list, reprocess and delete | `librarian` |
//! | the background job, which hands each file to a process of its own | `ingest`, `reader` |
//! | each format's text | `formats`, `pairs` |
//! | the index in memory, and whether a passage is good enough | `search`, `judge` |
//! | the embedding and reranking models | `models`, `lazy` |

mod formats;
mod ingest;
mod judge;
mod lazy;
mod librarian;
pub mod models;
mod pairs;
pub mod reader;
mod search;

pub use librarian::{Labels, Librarian, MAX_FILE_BYTES, Upload};
pub(crate) use search::Library;
pub use search::{Found, Passage};
