//! Whether what was stored for a user is still theirs to see, when their rights in Odoo may have changed since.
//!
//! Odoo's record rules cannot be read, so it goes by what can: which models the user may read now, and which groups
//! and companies they have lost. In doubt, it withholds.

use std::collections::BTreeSet;
use std::sync::Arc;

use gerbang_core::knowledge::{Knowledge, Table, Visibility};
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Asker, Problem, Reading};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::RequestContext;
use crate::adapters::store::Store;
use crate::error::Error;

/// Odoo's modules whose groups switch features on, and hide no record.
const FEATURE_MODULES: [&str; 5] = ["base", "mail", "product", "uom", "analytic"];

/// A user's groups and companies at one time. What is stored under them names them by their digest.
#[derive(Serialize, Deserialize)]
pub struct Rights {
    groups: BTreeSet<String>,
    companies: BTreeSet<i64>,
    #[serde(skip)]
    pub digest: String,
}

/// What a user has lost since something was stored.
#[derive(Default)]
pub struct Loss {
    /// The module of each lost group. It is empty for a group that the site made by hand.
    modules: BTreeSet<String>,
    pub company: bool,
}

fn module_of(group: &str) -> &str {
    group.split_once('.').map_or("", |(module, _)| module)
}

impl Rights {
    pub async fn of(asker: &Asker, store: &Store) -> Result<Self, Error> {
        let companies = asker.companies().map(|company| company.id).collect();
        let rights = Self { groups: asker.groups.clone(), companies, digest: String::new() };
        let content = serde_json::to_string(&rights).map_err(Error::internal)?;
        let digest = hex::encode(&Sha256::digest(&content)[..16]);
        store.keep_rights(&digest, &content).await?;
        Ok(Self { digest, ..rights })
    }

    /// `None` if the earlier rights were not noted.
    pub async fn lost_since(&self, digest: &str, store: &Store) -> Result<Option<Loss>, Error> {
        if digest == self.digest {
            return Ok(Some(Loss::default()));
        }
        let noted = if digest.is_empty() { None } else { store.rights(digest).await? };
        let Some(content) = noted else { return Ok(None) };
        let then: Self = serde_json::from_str(&content).map_err(Error::internal)?;
        let modules = then.groups.difference(&self.groups).map(|group| module_of(group));
        Ok(Some(Loss {
            modules: modules.filter(|module| !FEATURE_MODULES.contains(module)).map(str::to_owned).collect(),
            company: !then.companies.is_subset(&self.companies),
        }))
    }
}

impl Loss {
    pub fn is_empty(&self) -> bool {
        self.modules.is_empty() && !self.company
    }

    /// A group of an app that no card knows may bear on any record.
    fn is_of_unknown_reach(&self, k: &Knowledge) -> bool {
        self.modules
            .iter()
            .any(|lost| k.tables.values().all(|table| !modules_of(k, &table.model).contains(lost.as_str())))
    }

    fn bears_on(&self, k: &Knowledge, model: &str) -> bool {
        modules_of(k, model).iter().any(|module| self.modules.contains(*module))
    }
}

/// A model may have several cards, as journal items have.
pub fn cards<'k>(k: &'k Knowledge, model: &'k str) -> impl Iterator<Item = &'k Table> {
    k.tables.values().filter(move |table| table.model == model)
}

fn visibilities<'k>(k: &'k Knowledge, model: &'k str) -> impl Iterator<Item = &'k Visibility> {
    let of_card = |table: &'k Table| {
        let sources = k.subjects.values().flat_map(|subject| &subject.sources);
        let own = sources.filter(|source| source.table == table.origin.id).map(|source| &source.visibility);
        own.chain([&table.visibility]).flatten()
    };
    cards(k, model).flat_map(of_card)
}

/// The modules whose groups decide who sees what of a model.
fn modules_of<'k>(k: &'k Knowledge, model: &'k str) -> BTreeSet<&'k str> {
    visibilities(k, model)
        .flat_map(|visibility| &visibility.all)
        .map(String::as_str)
        .chain([model])
        .map(module_of)
        .collect()
}

/// Whether the user may still read what `readings` showed of `models`.
///
/// `loss` is `None` if their earlier rights were not noted.
pub async fn still_reads(
    cx: &RequestContext<'_>,
    models: &BTreeSet<&str>,
    readings: &[&Reading],
    loss: Option<&Loss>,
) -> Result<bool, Error> {
    let k = cx.knowledge;
    let is_of_another_company = readings.iter().any(|reading| cx.asker.company_named(Some(&reading.company)).is_err());
    for &model in models {
        let is_covered = match loss {
            _ if !may_read(cx, model).await? => false,
            Some(loss) if loss.is_of_unknown_reach(k) => false,
            Some(loss) if loss.company && (readings.is_empty() || is_of_another_company) => false,
            Some(loss) if loss.bears_on(k, model) => sees_whole(cx, model) && has_fields(cx, model, readings).await?,
            Some(_) => true,
            // The rights were not noted, so the readings must tell whether the user saw more than they do now.
            None => {
                let was_narrow = |reading: &&Reading| reading.scope.is_some() || cx.runner().is_own(&reading.query);
                !is_of_another_company
                    && (sees_whole(cx, model) || readings.iter().all(was_narrow))
                    && has_fields(cx, model, readings).await?
            }
        };
        if !is_covered {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn may_read(cx: &RequestContext<'_>, model: &str) -> Result<bool, Error> {
    let ask = async {
        match cx.odoo.may("read", model).await {
            Err(ErpError::Missing(_) | ErpError::Forbidden) => Ok(false),
            other => other,
        }
    };
    Ok(cx.user.readable.try_get_with_by_ref(model, ask).await.map_err(Arc::unwrap_or_clone)?)
}

fn sees_whole(cx: &RequestContext<'_>, model: &str) -> bool {
    let mut visibilities = visibilities(cx.knowledge, model).peekable();
    visibilities.peek().is_none()
        || visibilities.flat_map(|visibility| &visibility.all).any(|group| cx.asker.groups.contains(group))
}

/// Whether Odoo still offers the user each field of the model that the readings show or test.
async fn has_fields(cx: &RequestContext<'_>, model: &str, readings: &[&Reading]) -> Result<bool, Error> {
    let k = cx.knowledge;
    let check = async {
        let is_optional = |field: &str| {
            let mut conditions = k.subjects.values().flat_map(|subject| &subject.where_present);
            k.fields.get(field).is_some_and(|card| card.optional)
                || conditions.any(|condition| condition.fields().contains(&field))
        };
        let fields: BTreeSet<_> = readings.iter().flat_map(|reading| reading.query.mentions(k).fields).collect();
        for table in cards(k, model) {
            let source = cx.runner().open(table, model).await?;
            for field in fields.iter().filter(|field| table.fields.contains_key(**field) && !is_optional(field)) {
                source.path(field).await?;
            }
        }
        Ok(())
    };
    match check.await {
        Err(Problem::Erp(error)) => Err(error.into()),
        other => Ok(other.is_ok()),
    }
}
