//! Which drafts need a second person, and who that may be.

use futures_util::future::try_join_all;
use gerbang_core::knowledge::Approval;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Problem, Value};

use super::draft::{Draft, StoredDraft};
use super::reader::RecordReader;
use crate::error::Error;
use crate::services::users::RequestContext;

fn is_in(cx: &RequestContext<'_>, groups: &[String]) -> bool {
    groups.iter().any(|group| cx.asker.groups.contains(group))
}

/// The rules that hold for a draft of this user.
pub(super) fn rules_for(cx: &RequestContext<'_>, draft: &Draft) -> Vec<Approval> {
    let k = cx.knowledge;
    let has_amount = k.actions.get(&draft.request.action).is_some_and(|action| action.amount.is_some());
    let is_large = |rule: &Approval| {
        let compared = draft.worth.iter().find_map(|(currency, amount)| Some(amount > rule.above.get(currency)?));
        rule.above.is_empty() || (has_amount && compared.unwrap_or(true))
    };
    let holds = |rule: &&Approval| {
        (rule.actions.is_empty() || rule.actions.contains(&draft.request.action))
            && (rule.from.is_empty() || is_in(cx, &rule.from))
            && !is_in(cx, &rule.unless)
            && is_large(rule)
    };
    k.approvals.values().filter(holds).cloned().collect()
}

/// Whether this user may decide on someone else's draft, and so see it.
pub(crate) async fn may_approve(cx: &RequestContext<'_>, stored: &StoredDraft) -> Result<bool, Error> {
    let draft = &stored.draft;
    let qualified = draft.progress.submitted
        && stored.row.user_id != cx.asker.user.id
        && !draft.approval.is_empty()
        && draft.approval.iter().all(|rule| is_in(cx, &rule.by));
    let Some(company) = cx.asker.companies().find(|company| qualified && company.id == draft.company) else {
        return Ok(false);
    };
    let asker = cx.asker.working_in(Some(&company.name)).map_err(Error::internal)?;
    match could_read(&cx.as_asker(&asker), draft).await {
        Err(Problem::Erp(error)) if !matches!(error, ErpError::Forbidden) => Err(error.into()),
        other => Ok(other.unwrap_or(false)),
    }
}

/// Whether Odoo would let the user read all that the draft shows.
async fn could_read(cx: &RequestContext<'_>, draft: &Draft) -> Result<bool, Problem> {
    let (k, changes) = (cx.knowledge, &draft.preview.changes);
    let fields: Vec<_> =
        changes.iter().take(1).flat_map(|change| change.after.fields.keys()).map(String::as_str).collect();
    let reader = RecordReader::open(cx, &draft.model, fields.clone()).await?;
    for field in fields {
        reader.source.drafted_path(field).await?;
    }
    let existing: Vec<_> = changes.iter().map(|change| change.id).filter(|id| *id != 0).collect();
    // Record rules cannot be tried on a record that does not exist yet.
    if existing.is_empty()
        && reader.source.table.visibility.as_ref().is_some_and(|visibility| !is_in(cx, &visibility.all))
    {
        return Ok(false);
    }
    let action = k.action(&draft.request.action)?;
    let linked = draft.request.values.iter().filter_map(|(id, value)| {
        let table = k.names_for(id, action.inputs.get(id)?)?.names.as_ref()?.table.as_str();
        if let Value::Record(record) = value { Some((table, vec![record.id])) } else { None }
    });
    let duplicates = draft.preview.duplicates.iter().map(|duplicate| duplicate.id).collect();
    let reads: Vec<_> = linked
        .chain([existing, duplicates].map(|ids| (draft.model.as_str(), ids)))
        .filter(|(_, ids)| !ids.is_empty())
        .collect();
    let reading = reads.iter().map(|(model, ids)| cx.odoo.read(model, draft.company, ids, &[]));
    let found = try_join_all(reading.collect::<Vec<_>>()).await?;
    Ok(found.iter().zip(&reads).all(|(found, (_, ids))| found.len() == ids.len()))
}
