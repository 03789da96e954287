//! Finding the passage of a company's documents that answers a question.
//!
//! | Step | Module |
//! | --- | --- |
//! | text into headed sections | `sections` |
//! | words into terms | `terms` |
//! | rank by BM25 and by vectors | `index` |

mod index;
mod sections;
mod terms;

pub use index::{Hit, Segment, rank};
pub use sections::{Outline, Section};
pub use terms::Terms;
