//! Finding the passage of a company's documents that answers a question.
//!
//! | Step | Module |
//! | --- | --- |
//! | text into headed sections | `sections` |
//! | words into terms | `terms`, with `thesaurus` |
//! | rank by BM25 and by vectors | `index` |

mod index;
mod sections;
mod terms;
mod thesaurus;

pub use index::{Hit, Segment, rank};
pub use sections::{Outline, Section};
pub use terms::{Counted, Terms, Wanted};
pub(crate) use thesaurus::Thesaurus;
