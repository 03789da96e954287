//! Which drafts need a second person, and who that may be.

use futures_util::future::try_join_all;
use gerbang_core::knowledge::Approval;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Problem, Value};

use super::draft::{Case, Draft};
use super::sheet::Sheet;
use crate::chat::Desk;
use crate::error::Error;

impl Desk<'_> {
    fn is_in(&self, groups: &[String]) -> bool {
        groups.iter().any(|group| self.asker.groups.contains(group))
    }

    /// The rules that hold for a draft of this desk's user.
    pub(super) fn rules_for(&self, draft: &Draft) -> Vec<Approval> {
        let k = &self.gateway.knowledge;
        let has_amount = k.actions.get(&draft.request.action).is_some_and(|action| action.amount.is_some());
        let is_large = |rule: &Approval| {
            let compared = draft.worth.iter().find_map(|(currency, amount)| Some(amount > rule.above.get(currency)?));
            rule.above.is_empty() || (has_amount && compared.unwrap_or(true))
        };
        let holds = |rule: &&Approval| {
            (rule.actions.is_empty() || rule.actions.contains(&draft.request.action))
                && (rule.from.is_empty() || self.is_in(&rule.from))
                && !self.is_in(&rule.unless)
                && is_large(rule)
        };
        k.approvals.values().filter(holds).cloned().collect()
    }

    /// Whether this desk's user may decide on someone else's draft, and so see it.
    pub async fn may_approve(&self, case: &Case) -> Result<bool, Error> {
        let draft = &case.draft;
        let qualified = draft.progress.submitted
            && case.row.user_id != self.asker.user.id
            && !draft.approval.is_empty()
            && draft.approval.iter().all(|rule| self.is_in(&rule.by));
        let Some(company) = self.asker.companies().find(|company| qualified && company.id == draft.company) else {
            return Ok(false);
        };
        let asker = self.asker.working_in(Some(&company.name)).map_err(Error::internal)?;
        match self.as_asker(&asker).could_read(draft).await {
            Err(Problem::Erp(error)) if !matches!(error, ErpError::Forbidden) => Err(error.into()),
            other => Ok(other.unwrap_or(false)),
        }
    }

    /// Whether Odoo would let the user read all that the draft shows.
    async fn could_read(&self, draft: &Draft) -> Result<bool, Problem> {
        let (k, changes) = (&self.gateway.knowledge, &draft.preview.changes);
        let fields: Vec<_> =
            changes.iter().take(1).flat_map(|change| change.after.fields.keys()).map(String::as_str).collect();
        let sheet = Sheet::open(self, &draft.model, fields.clone()).await?;
        for field in fields {
            sheet.source.drafted_path(field).await?;
        }
        let existing: Vec<_> = changes.iter().map(|change| change.id).filter(|id| *id != 0).collect();
        // Record rules cannot be tried on a record that does not exist yet.
        if existing.is_empty() && sheet.source.table.sight.as_ref().is_some_and(|sight| !self.is_in(&sight.all)) {
            return Ok(false);
        }
        let action = k.action(&draft.request.action)?;
        let linked = draft.request.values.iter().filter_map(|(id, value)| {
            let table = k.names_for(id, action.inputs.get(id)?)?.names.as_ref()?.table.as_str();
            if let Value::Record(record) = value { Some((table, vec![record.id])) } else { None }
        });
        let twins = draft.preview.twins.iter().map(|twin| twin.id).collect();
        let reads: Vec<_> = linked
            .chain([existing, twins].map(|ids| (draft.model.as_str(), ids)))
            .filter(|(_, ids)| !ids.is_empty())
            .collect();
        let reading = reads.iter().map(|(model, ids)| self.link.read(model, draft.company, ids, &[]));
        let found = try_join_all(reading.collect::<Vec<_>>()).await?;
        Ok(found.iter().zip(&reads).all(|(found, (_, ids))| found.len() == ids.len()))
    }
}
