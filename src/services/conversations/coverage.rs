//! Whether a stored reply is still the user's to see, when their rights in Odoo may have changed since.

use std::collections::BTreeSet;

use gerbang_core::knowledge::Knowledge;

use crate::error::Error;
use crate::services::documents::Documents;
use crate::services::outcome::Kind;
use crate::services::reply::Reply;
use crate::services::users::RequestContext;
use crate::services::users::rights::{Loss, cards, still_reads};
use crate::trace::{Callee, Route};

/// The reply, unless the user has lost a right that it was given under. `loss` is `None` if those were not noted.
pub(super) async fn if_still_covered(
    cx: &RequestContext<'_>,
    documents: &Documents,
    mut reply: Reply,
    loss: Option<Loss>,
) -> Result<Option<Reply>, Error> {
    let (models, readings) = (models_read(cx.knowledge, &reply), Vec::from_iter(reply.readings()));
    let is_intact = loss.as_ref().is_none_or(Loss::is_empty);
    for passage in &reply.sources {
        if !documents.sees_named(cx, &passage.file).await?.unwrap_or(is_intact) {
            return Ok(None);
        }
    }
    // The names in a question back may have come from a cache, so its calls do not tell whose they are.
    if reply.kind == Kind::Clarify && !is_intact || !still_reads(cx, &models, &readings, loss.as_ref()).await? {
        return Ok(None);
    }
    if !is_intact {
        reply.notices.clear();
    }
    Ok(Some(reply))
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
