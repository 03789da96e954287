//! Gerbang's pure core. It has no network, database or clock: Odoo is reached through the
//! [`query::Erp`] trait, and today's date arrives in the [`query::Asker`].
//!
//! ```text
//! words ──language──► Query ──query──► Erp reads ──query──► table, sentence, reading
//!            ▲                  ▲
//!            └──── knowledge ───┘
//! ```

pub mod documents;
pub mod insights;
pub mod knowledge;
pub mod language;
pub mod query;

/// What a variant without fields is called in JSON and YAML.
pub fn variant_name(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

/// The reverse.
pub(crate) fn variant_named<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
