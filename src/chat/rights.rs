//! Whether what was stored for a user is still theirs to see, when their rights in Odoo may have changed since.
//!
//! Odoo's record rules cannot be read, so it goes by what can: which models the user may read now, and which groups
//! and companies they have lost. In doubt, it withholds.

use std::collections::BTreeSet;
use std::sync::Arc;

use gerbang_core::knowledge::{Knowledge, Sight, Table};
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Asker, Problem, Reading};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Desk, Kind, Reply};
use crate::error::Error;
use crate::store::Store;
use crate::trace::{Callee, Route};
use crate::writes::Case;

/// Odoo's modules whose groups switch features on, and hide no record.
const FEATURE_MODULES: [&str; 5] = ["base", "mail", "product", "uom", "analytic"];

/// A user's groups and companies at one time. What is stored under them names them by their digest.
#[derive(Serialize, Deserialize)]
pub(super) struct Rights {
    groups: BTreeSet<String>,
    companies: BTreeSet<i64>,
    #[serde(skip)]
    pub digest: String,
}

/// What a user has lost since something was stored.
#[derive(Default)]
pub(super) struct Loss {
    /// The module of each lost group. It is empty for a group that the site made by hand.
    modules: BTreeSet<String>,
    company: bool,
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
fn cards<'k>(k: &'k Knowledge, model: &'k str) -> impl Iterator<Item = &'k Table> {
    k.tables.values().filter(move |table| table.model == model)
}

fn sights<'k>(k: &'k Knowledge, model: &'k str) -> impl Iterator<Item = &'k Sight> {
    let of_card = |table: &'k Table| {
        let sources = k.subjects.values().flat_map(|subject| &subject.sources);
        let own = sources.filter(|source| source.table == table.origin.id).map(|source| &source.sight);
        own.chain([&table.sight]).flatten()
    };
    cards(k, model).flat_map(of_card)
}

/// The modules whose groups decide who sees what of a model.
fn modules_of<'k>(k: &'k Knowledge, model: &'k str) -> BTreeSet<&'k str> {
    sights(k, model).flat_map(|sight| &sight.all).map(String::as_str).chain([model]).map(module_of).collect()
}

/// The carded models that a reply's content came from.
fn models_read<'r>(k: &'r Knowledge, reply: &'r Reply) -> BTreeSet<&'r str> {
    let calls = reply.trace.calls.iter().filter(|call| call.to == Callee::Odoo && call.error.is_none());
    let reads = calls
        .filter_map(|call| call.name.split_once('/'))
        .filter(|(_, method)| method.contains("read") || *method == "search_count");
    let mut models: BTreeSet<_> =
        reads.map(|(model, _)| model).filter(|model| cards(k, model).next().is_some()).collect();
    // Reading a question looks up names in many tables, of which a plain answer shows nothing.
    if reply.reading.is_some() && reply.insight.is_none() && reply.trace.route != Route::Agent {
        let subjects = reply.readings().flat_map(|reading| reading.query.mentions(k).subjects);
        let tables = subjects.filter_map(|id| k.subjects.get(id)).flat_map(|subject| k.tables_of(subject));
        let asked: BTreeSet<_> = tables.map(|table| table.model.as_str()).collect();
        // The cards may have changed since.
        if !asked.is_disjoint(&models) {
            models.retain(|model| asked.contains(model));
        }
    }
    // A new record's preview comes from Odoo's form, and from no read.
    models.extend(reply.pending_action.iter().filter_map(|draft| k.actions.get(&draft.action)?.table.as_deref()));
    models
}

impl Desk<'_> {
    pub fn rights_digest(&self) -> &str {
        &self.context.rights.digest
    }

    async fn lost_since(&self, digest: &str) -> Result<Option<Loss>, Error> {
        self.context.rights.lost_since(digest, &self.gateway.store).await
    }

    /// The reply, unless the user has lost a right that it was given under. `digest` names those rights.
    pub(super) async fn if_still_covered(&self, mut reply: Reply, digest: &str) -> Result<Option<Reply>, Error> {
        let (k, loss) = (&self.gateway.knowledge, self.lost_since(digest).await?);
        let (models, readings) = (models_read(k, &reply), Vec::from_iter(reply.readings()));
        let is_intact = loss.as_ref().is_none_or(Loss::is_empty);
        for passage in &reply.sources {
            if !self.sees_document_named(&passage.file).await?.unwrap_or(is_intact) {
                return Ok(None);
            }
        }
        // The names in a question back may have come from a cache, so its calls do not tell whose they are.
        if reply.kind == Kind::Clarify && !is_intact || !self.still_reads(&models, &readings, loss.as_ref()).await? {
            return Ok(None);
        }
        if !is_intact {
            reply.notices.clear();
        }
        Ok(Some(reply))
    }

    /// Whether its requester may still see what a draft shows.
    pub async fn still_covers(&self, case: &Case) -> Result<bool, Error> {
        let loss = self.lost_since(&case.draft.rights).await?;
        let is_in_company = self.asker.companies().any(|company| company.id == case.draft.company);
        let loss = loss.map(|loss| Loss { company: false, ..loss });
        Ok(is_in_company && self.still_reads(&[case.draft.model.as_str()].into(), &[], loss.as_ref()).await?)
    }

    async fn still_reads(
        &self,
        models: &BTreeSet<&str>,
        readings: &[&Reading],
        loss: Option<&Loss>,
    ) -> Result<bool, Error> {
        let k = &self.gateway.knowledge;
        let is_of_another_company =
            readings.iter().any(|reading| self.asker.company_named(Some(&reading.company)).is_err());
        for &model in models {
            let is_covered = match loss {
                _ if !self.may_read(model).await? => false,
                Some(loss) if loss.is_of_unknown_reach(k) => false,
                Some(loss) if loss.company && (readings.is_empty() || is_of_another_company) => false,
                Some(loss) if loss.bears_on(k, model) => {
                    self.sees_whole(model) && self.has_fields(model, readings).await?
                }
                Some(_) => true,
                // The rights were not noted, so the readings must tell whether the user saw more than they do now.
                None => {
                    let was_narrow =
                        |reading: &&Reading| reading.scope.is_some() || self.runner().is_own(&reading.query);
                    !is_of_another_company
                        && (self.sees_whole(model) || readings.iter().all(was_narrow))
                        && self.has_fields(model, readings).await?
                }
            };
            if !is_covered {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn may_read(&self, model: &str) -> Result<bool, Error> {
        let ask = async {
            match self.link.may("read", model).await {
                Err(ErpError::Missing(_) | ErpError::Forbidden) => Ok(false),
                other => other,
            }
        };
        Ok(self.context.readable.try_get_with_by_ref(model, ask).await.map_err(Arc::unwrap_or_clone)?)
    }

    fn sees_whole(&self, model: &str) -> bool {
        let mut sights = sights(&self.gateway.knowledge, model).peekable();
        sights.peek().is_none() || sights.flat_map(|sight| &sight.all).any(|group| self.asker.groups.contains(group))
    }

    /// Whether Odoo still offers the user each field of the model that the readings show or test.
    async fn has_fields(&self, model: &str, readings: &[&Reading]) -> Result<bool, Error> {
        let k = &self.gateway.knowledge;
        let check = async {
            let is_optional = |field: &str| {
                let mut conditions = k.subjects.values().flat_map(|subject| &subject.where_present);
                k.fields.get(field).is_some_and(|card| card.optional)
                    || conditions.any(|condition| condition.fields().contains(&field))
            };
            let fields: BTreeSet<_> = readings.iter().flat_map(|reading| reading.query.mentions(k).fields).collect();
            for table in cards(k, model) {
                let source = self.runner().open(table, model).await?;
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
}
