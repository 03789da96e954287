//! Where Odoo's API differs between versions. Differences in models and fields are in the table cards.
//!
//! Each is found by trying, since version numbers mislead: Odoo Online calls itself `saas~19`.

use futures_util::try_join;
use gerbang_core::query::erp::ErpError;
use serde_json::json;

use super::{Call, Credential, Odoo};
use crate::trace::Recorder;

#[derive(Debug, Clone, Copy)]
pub(super) struct Abilities {
    /// `formatted_read_group`, from 19.
    pub formatted_groups: bool,
    /// From 18, where it takes the place of `check_access_rights` and `check_access_rule`.
    pub has_access: bool,
    /// From 17. It came together with the present form of `onchange`, notes that are escaped, `any` in
    /// domains, and branches of companies.
    pub web_read: bool,
    /// The field of a user that lists all their groups.
    pub groups_field: &'static str,
    pub has_employees: bool,
    pub has_fiscal_years: bool,
}

impl Odoo {
    pub(super) async fn find_abilities(
        &self,
        credential: &Credential,
        recorder: &Recorder,
    ) -> Result<Abilities, ErpError> {
        let exists = async |call| match self.call(credential, recorder, call).await {
            Err(ErpError::Missing(_)) => Ok(false),
            other => other.map(|_| true),
        };
        let fields = Call::new("res.users", "fields_get")
            .named("allfields", json!(["all_group_ids", "employee_id"]))
            .named("attributes", json!(["type"]));
        let of_companies = Call::new("res.company", "fields_get")
            .named("allfields", json!(["fiscalyear_last_day"]))
            .named("attributes", json!(["type"]));
        let (formatted_groups, has_access, web_read, fields, of_companies) = try_join!(
            exists(
                Call::new("res.company", "formatted_read_group")
                    .leading("domain", json!([]))
                    .named("aggregates", json!(["__count"]))
            ),
            exists(Call::new("res.company", "has_access").on(Vec::new()).leading("operation", "read")),
            exists(Call::new("res.company", "web_read").on(Vec::new()).leading("specification", json!({}))),
            self.call(credential, recorder, fields),
            self.call(credential, recorder, of_companies),
        )?;
        let groups_field = if fields.get("all_group_ids").is_some() { "all_group_ids" } else { "groups_id" };
        Ok(Abilities {
            formatted_groups,
            has_access,
            web_read,
            groups_field,
            has_employees: fields.get("employee_id").is_some(),
            has_fiscal_years: of_companies.get("fiscalyear_last_day").is_some(),
        })
    }
}
