//! What those who run the gateway see and do.

mod status;
mod upkeep;

use std::sync::Arc;

pub use status::{Accounts, STATUS_DAYS, Status};
pub use upkeep::{Restored, restore};

use crate::adapters::odoo::Odoo;
use crate::adapters::store::Store;
use crate::config::Config;
use crate::services::agent::Agent;
use crate::services::drafts::Drafts;
use crate::services::keys::Keys;
use crate::services::users::Users;

pub struct Operations {
    pub(crate) config: Arc<Config>,
    pub(crate) odoo: Arc<Odoo>,
    pub(crate) store: Arc<Store>,
    pub(crate) users: Arc<Users>,
    pub(crate) keys: Arc<Keys>,
    pub(crate) drafts: Arc<Drafts>,
    pub(crate) agent: Arc<Agent>,
}
