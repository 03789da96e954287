//! Who is asking, as Odoo knows them.

use std::collections::BTreeSet;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Calendar, Problem, Query};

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
    pub week_start: Weekday,
    /// The areas that the site has enabled.
    pub areas: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub id: i64,
    pub name: String,
    pub currency: Currency,
    /// The companies that it is a branch of.
    pub parents: Vec<i64>,
    /// A month and a day.
    pub fiscal_year_end: (i8, i8),
}

/// The companies whose records are read together. The first gives the currency.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Companies<'a> {
    Alone(&'a Company),
    WithBranches(&'a Company),
    All,
}

impl<'a> Companies<'a> {
    pub fn first(self, asker: &'a Asker) -> &'a Company {
        match self {
            Self::Alone(company) | Self::WithBranches(company) => company,
            Self::All => &asker.company,
        }
    }

    /// Those of them that the asker may use.
    pub fn each(self, asker: &'a Asker) -> Vec<&'a Company> {
        let first = self.first(asker);
        let others = asker.companies().filter(|other| match self {
            Self::Alone(_) => false,
            Self::WithBranches(_) => other.parents.contains(&first.id),
            Self::All => other.id != first.id,
        });
        std::iter::once(first).chain(others).collect()
    }

    pub fn have_one_currency(self, asker: &'a Asker) -> bool {
        self.each(asker).iter().all(|company| company.currency.code == self.first(asker).currency.code)
    }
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

    pub fn calendar(&self, company: &Company, today: Date) -> Calendar {
        Calendar { today, week_start: self.week_start, fiscal_year_end: company.fiscal_year_end }
    }

    /// What a Query's `company` stands for.
    pub fn companies_named(&self, name: Option<&str>) -> Result<Companies<'_>, Problem> {
        match name {
            Some(Query::ALL_COMPANIES) => Ok(Companies::All),
            name => self.company_named(name).map(Companies::WithBranches),
        }
    }

    /// The company of that name, or the default one.
    pub fn company_named(&self, name: Option<&str>) -> Result<&Company, Problem> {
        let Some(name) = name else { return Ok(&self.company) };
        let found = self.companies().find(|company| company.name.to_lowercase() == name.to_lowercase());
        found.ok_or_else(|| Problem::unknown("company", name, self.companies().map(|company| &company.name)))
    }
}
