//! Finds out who the user is, and in which Odoo.

use std::collections::{BTreeSet, HashMap};

use futures_util::try_join;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Company, Currency, Record};
use jiff::tz::TimeZone;
use serde_json::{Value as Json, json};

use super::abilities::Abilities;
use super::{Call, Credential, Odoo, Transport, cells, is_api_key, parse, unexpected};
use crate::error::Error;
use crate::trace::Recorder;

#[derive(Debug, Clone)]
pub struct Identity {
    /// When Odoo's database was created, which tells it from another of the same name.
    pub database_created: String,
    pub account: Account,
    pub user: Record,
    pub employee: Option<Record>,
    pub groups: BTreeSet<String>,
    pub company: Company,
    pub other_companies: Vec<Company>,
    /// Odoo's code, such as `id_ID`.
    pub language: String,
    pub zone: TimeZone,
    pub(super) abilities: Abilities,
}

/// What tells a user from another who has had the same id.
#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    pub created: String,
    pub login: String,
    pub name: String,
}

impl Odoo {
    /// `site_zone` is the time zone that the settings name.
    pub async fn identify(
        &self,
        credential: &Credential,
        site_zone: Option<&TimeZone>,
        recorder: &Recorder,
    ) -> Result<Identity, Error> {
        // JSON-RPC goes on accepting a deleted or expired key, and only signing in again reveals it.
        if (credential.transport == Transport::Rpc || self.config.xml_rpc)
            && is_api_key(&credential.secret)
            && self.authenticate(credential).await?.is_none()
        {
            return Err(Error::StaleLogin);
        }
        let call = |call| self.call(credential, recorder, call);
        let read = |model, ids, fields: Json| call(Call::new(model, "read").on(ids).named("fields", fields));
        let me = read("res.users", vec![credential.user_id], json!(["share"])).await?;
        if me[0]["share"] != false {
            return Err(Error::PortalUser);
        }
        let abilities = *self.abilities.get_or_try_init(|| self.find_abilities(credential, recorder)).await?;
        let mut fields =
            vec!["name", "login", "create_date", "tz", "lang", "company_id", "company_ids", abilities.groups_field];
        fields.extend(abilities.has_employees.then_some("employee_id"));
        let me = read("res.users", vec![credential.user_id], json!(fields)).await?[0].take();

        let groups = self.groups_of(credential, parse(me[abilities.groups_field].clone())?, abilities, recorder);
        let mut fields = vec!["name", "currency_id"];
        // Before branches, a company's parent was only a note, and each kept its own books.
        fields.extend(abilities.web_read.then_some("parent_path"));
        fields.extend(
            ["fiscalyear_last_month", "fiscalyear_last_day"].into_iter().filter(|_| abilities.has_fiscal_years),
        );
        let companies = read("res.company", parse(me["company_ids"].clone())?, json!(fields));
        let (groups, companies, database_created) =
            try_join!(groups, companies, self.database_created(credential, recorder))?;
        let rows: Vec<Json> = parse(companies)?;
        let linked = |row: &Json, field| cells::record(&row[field]).map(|record| record.id);
        let currency_ids: BTreeSet<_> = rows.iter().filter_map(|row| linked(row, "currency_id")).collect();
        let currencies = read(
            "res.currency",
            currency_ids.into_iter().collect(),
            json!(["name", "symbol", "position", "decimal_places"]),
        );
        let currencies: Vec<Json> = parse(currencies.await?)?;
        let companies =
            rows.iter().map(|row| company(row, &currencies)).collect::<Option<Vec<_>>>().ok_or_else(unexpected)?;
        let (mut own, other_companies): (Vec<_>, Vec<_>) =
            companies.into_iter().partition(|company| Some(company.id) == linked(&me, "company_id"));
        let company = own.pop().ok_or_else(unexpected)?;

        let zone = match me["tz"].as_str().and_then(|name| TimeZone::get(name).ok()) {
            Some(own) => own,
            None => self.company_zone(credential, company.id, site_zone, recorder).await?,
        };
        let text = |field: &str| me[field].as_str().unwrap_or_default().to_owned();
        Ok(Identity {
            database_created,
            account: Account { created: text("create_date"), login: text("login"), name: text("name") },
            user: Record { id: credential.user_id, name: parse(me["name"].clone())? },
            employee: cells::record(&me["employee_id"]),
            groups,
            company,
            other_companies,
            language: me["lang"].as_str().unwrap_or("en_US").to_owned(),
            zone,
            abilities,
        })
    }

    /// Only administrators may read `database.uuid`. Countries are loaded with the database, and anyone may read them.
    async fn database_created(&self, credential: &Credential, recorder: &Recorder) -> Result<String, ErpError> {
        let first = Call::new("res.country", "search_read").leading("domain", json!([]));
        let first = first.named("fields", json!(["create_date"])).named("order", "id").named("limit", 1);
        parse(self.call(credential, recorder, first).await?[0]["create_date"].take())
    }

    /// The external ids of the user's groups. A group whose external id is not known stands as `#` and its id.
    async fn groups_of(
        &self,
        credential: &Credential,
        ids: Vec<i64>,
        abilities: Abilities,
        recorder: &Recorder,
    ) -> Result<BTreeSet<String>, ErpError> {
        if !self.config.xml_rpc {
            let named = self.call(credential, recorder, Call::new("res.groups", "get_external_id").on(ids)).await?;
            let name = |(id, name): (String, String)| if name.is_empty() { format!("#{id}") } else { name };
            return Ok(parse::<HashMap<_, _>>(named)?.into_iter().map(name).collect());
        }
        // XML-RPC cannot carry that reply, whose keys are numbers.
        let mut groups: BTreeSet<_> = ids.iter().map(|id| format!("#{id}")).collect();
        for group in &self.groups {
            let call = Call::new("res.users", "has_group").leading("group_ext_id", group.as_str());
            let call = if abilities.has_access { call.on(vec![credential.user_id]) } else { call };
            groups.extend((self.call(credential, recorder, call).await? == true).then(|| group.clone()));
        }
        Ok(groups)
    }
}

fn company(row: &Json, currencies: &[Json]) -> Option<Company> {
    let currency = currency(currencies.iter().find(|currency| currency["id"] == row["currency_id"][0])?)?;
    let (id, name) = (row["id"].as_i64()?, row["name"].as_str()?.to_owned());
    let path = row["parent_path"].as_str().unwrap_or_default().split('/');
    let parents = path.filter_map(|own| own.parse().ok()).filter(|own| *own != id).collect();
    let month = row["fiscalyear_last_month"].as_str().and_then(|month| month.parse().ok());
    let day = row["fiscalyear_last_day"].as_i64().and_then(|day| day.try_into().ok());
    Some(Company { id, name, currency, parents, fiscal_year_end: month.zip(day).unwrap_or((12, 31)) })
}

pub(super) fn currency(row: &Json) -> Option<Currency> {
    let code = row["name"].as_str()?;
    Some(Currency {
        code: code.to_owned(),
        symbol: row["symbol"].as_str().unwrap_or(code).to_owned(),
        symbol_first: row["position"] == "before",
        scale: None,
        decimals: row["decimal_places"].as_u64()?.min(6) as u8,
    })
}
