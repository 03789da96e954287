//! Who is asking, as Odoo knows them.

use std::collections::BTreeSet;

use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Problem;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub id: i64,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Asker {
    pub user: Record,
    pub employee: Option<Record>,
    /// External ids of the asker's Odoo groups, implied ones included.
    pub groups: BTreeSet<String>,
    pub company: Company,
    pub other_companies: Vec<Company>,
    pub zone: TimeZone,
    /// The areas that the site has enabled.
    pub areas: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub id: i64,
    pub name: String,
    pub currency: Currency,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Currency {
    pub code: String,
    pub symbol: String,
    pub symbol_first: bool,
    pub decimals: u8,
    /// The user has asked to read amounts in units of this size, such as 1000000. Cells still hold them in full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<u64>,
}

impl Asker {
    pub fn companies(&self) -> impl Iterator<Item = &Company> {
        std::iter::once(&self.company).chain(&self.other_companies)
    }

    /// The same person, with the company of that name as their default.
    pub fn working_in(&self, name: Option<&str>) -> Result<Self, Problem> {
        let company = self.company_named(name)?.clone();
        let other_companies = self.companies().filter(|other| other.id != company.id).cloned().collect();
        Ok(Self { company, other_companies, ..self.clone() })
    }

    /// The same person, reading amounts in units of this size.
    pub fn reading_in(&self, scale: Option<u64>) -> std::borrow::Cow<'_, Self> {
        let mut asker = std::borrow::Cow::Borrowed(self);
        if scale.is_some() {
            let Self { company, other_companies, .. } = asker.to_mut();
            other_companies.iter_mut().chain([company]).for_each(|company| company.currency.scale = scale);
        }
        asker
    }

    /// The company of that name, or the default one.
    pub fn company_named(&self, name: Option<&str>) -> Result<&Company, Problem> {
        let Some(name) = name else { return Ok(&self.company) };
        let found = self.companies().find(|company| company.name.to_lowercase() == name.to_lowercase());
        found.ok_or_else(|| Problem::unknown("company", name, self.companies().map(|company| &company.name)))
    }
}
