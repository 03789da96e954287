//! Drafts outside a conversation: listing them, approving them, and settling them while their requester is away.

mod approving;
mod lists;
mod settling;

use std::sync::Arc;

pub use lists::{DRAFTS_PAGE, DraftList, DraftView};

use crate::adapters::store::Store;
use crate::config::Config;
use crate::services::users::Users;
use crate::services::writes::Writes;

pub struct Drafts {
    pub(crate) config: Arc<Config>,
    pub(crate) store: Arc<Store>,
    pub(crate) users: Arc<Users>,
    pub(crate) writes: Arc<Writes>,
}
