//! The only code that knows Odoo's protocols, a provider's, and SQL.

pub mod llm;
pub mod odoo;
pub mod store;
