//! The facade for drafts outside a conversation.

mod deciding;
mod settling;
mod trays;

pub use trays::{DRAFTS_PAGE, DraftView, Tray};
