//! Signing in, and finding out who the user is and what this Odoo can do.

use std::collections::{BTreeSet, HashMap};

use futures_util::try_join;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Company, Currency, Record};
use jiff::tz::TimeZone;
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value as Json, json};

use super::wire::read;
use super::{Call, Credential, Odoo, Transport, cells, parse, unexpected};
use crate::error::Error;
use crate::trace::Recorder;

/// Found by trying, since version numbers mislead: Odoo Online calls itself `saas~19`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Abilities {
    pub formatted_groups: bool,
    pub has_access: bool,
    /// Came together with the present form of `onchange`, and with notes that are escaped.
    pub web_read: bool,
    groups_field: &'static str,
    has_employees: bool,
}

#[derive(Debug, Clone)]
pub struct Identity {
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

/// Odoo's API keys are 40 hexadecimal digits.
fn is_api_key(secret: &SecretString) -> bool {
    let secret = secret.expose_secret();
    secret.len() == 40 && secret.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Odoo {
    /// Checks the address and the database without a login, and gives Odoo's version.
    pub async fn probe(&self) -> Result<String, Error> {
        let version: Json = read(&self.rpc(0, "common", "version", json!([])).await?)?;
        // User 0 does not exist, so this fails in one way or another and counts as no failed login.
        match self
            .rpc(0, "object", "execute_kw", json!([self.config.database, 0, "", "res.users", "context_get", []]))
            .await
        {
            Err(ErpError::Missing(_)) => Err(Error::OdooDatabase(self.config.database.clone())),
            _ => Ok(version["server_serie"].as_str().unwrap_or("unknown").to_owned()),
        }
    }

    pub async fn sign_in(&self, login: &str, secret: SecretString, recorder: &Recorder) -> Result<Credential, Error> {
        let mut credential = Credential { user_id: 0, login: login.to_owned(), secret, transport: Transport::Json2 };
        if is_api_key(&credential.secret) && !self.config.xml_rpc {
            // A key needs no login on JSON-2, so the login given must be checked against its owner's.
            let call = Call::new("res.users", "search_read")
                .leading("domain", json!([["login", "=", login]]))
                .named("fields", json!(["id"]));
            let found = try_join!(
                self.call(&credential, recorder, Call::new("res.users", "context_get")),
                self.call(&credential, recorder, call)
            );
            match found {
                Ok((context, users)) if context["uid"].is_i64() && context["uid"] == users[0]["id"] => {
                    return Ok(Credential { user_id: parse(context["uid"].clone())?, ..credential });
                }
                Err(error @ (ErpError::Down(_) | ErpError::Busy { .. } | ErpError::TimedOut(_))) => {
                    return Err(error.into());
                }
                // An older Odoo, a wrong key or a wrong database: JSON-RPC tells which.
                _ => {}
            }
        }
        credential.transport = Transport::Rpc;
        credential.user_id = self.authenticate(&credential).await?.ok_or(Error::BadLogin)?;
        Ok(credential)
    }

    /// Signs in as a user whose id is known. Odoo caches this check, whereas `authenticate` hashes the password anew.
    pub async fn sign_in_as(
        &self,
        user_id: i64,
        login: &str,
        secret: &SecretString,
        recorder: &Recorder,
    ) -> Option<Credential> {
        let credential =
            Credential { user_id, login: login.to_owned(), secret: secret.clone(), transport: Transport::Rpc };
        let own_login = Call::new("res.users", "read").on(vec![user_id]).named("fields", json!(["login"]));
        let accepted = !is_api_key(secret)
            && self.call(&credential, recorder, own_login).await.is_ok_and(|me| me[0]["login"] == login);
        accepted.then_some(credential)
    }

    async fn authenticate(&self, credential: &Credential) -> Result<Option<i64>, Error> {
        let database = &self.config.database;
        match self
            .rpc(
                credential.user_id,
                "common",
                "authenticate",
                json!([database, credential.login, credential.secret.expose_secret(), {}]),
            )
            .await
        {
            Ok(user_id) => Ok(read::<Json>(&user_id)?.as_i64()),
            Err(ErpError::BadCredentials) => Ok(None),
            Err(ErpError::Missing(_)) => Err(Error::OdooDatabase(database.clone())),
            Err(error) => Err(error.into()),
        }
    }

    /// `zone` stands when neither the user nor the company has one.
    pub async fn identify(
        &self,
        credential: &Credential,
        zone: &TimeZone,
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
        let mut fields = vec!["name", "tz", "lang", "company_id", "company_ids", abilities.groups_field];
        fields.extend(abilities.has_employees.then_some("employee_id"));
        let me = read("res.users", vec![credential.user_id], json!(fields)).await?[0].take();

        let groups = self.groups_of(credential, parse(me[abilities.groups_field].clone())?, abilities, recorder);
        let companies =
            read("res.company", parse(me["company_ids"].clone())?, json!(["name", "currency_id", "partner_id"]));
        let (groups, companies) = try_join!(groups, companies)?;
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

        let zone_of = |row: &Json| TimeZone::get(row["tz"].as_str()?).ok();
        let partner = rows.iter().find(|row| row["id"] == company.id).and_then(|row| linked(row, "partner_id"));
        let found = match (zone_of(&me), partner) {
            (None, Some(partner)) => zone_of(&read("res.partner", vec![partner], json!(["tz"])).await?[0]),
            (own, _) => own,
        };
        Ok(Identity {
            user: Record { id: credential.user_id, name: parse(me["name"].clone())? },
            employee: cells::record(&me["employee_id"]),
            groups,
            company,
            other_companies,
            language: me["lang"].as_str().unwrap_or("en_US").to_owned(),
            zone: found.unwrap_or_else(|| zone.clone()),
            abilities,
        })
    }

    /// The external ids of the user's groups.
    async fn groups_of(
        &self,
        credential: &Credential,
        ids: Vec<i64>,
        abilities: Abilities,
        recorder: &Recorder,
    ) -> Result<BTreeSet<String>, ErpError> {
        if !self.config.xml_rpc {
            let named = self.call(credential, recorder, Call::new("res.groups", "get_external_id").on(ids)).await?;
            return Ok(parse::<HashMap<String, String>>(named)?.into_values().collect());
        }
        // XML-RPC cannot carry that reply, whose keys are numbers.
        let mut groups = BTreeSet::new();
        for group in &self.groups {
            let call = Call::new("res.users", "has_group").leading("group_ext_id", group.as_str());
            let call = if abilities.has_access { call.on(vec![credential.user_id]) } else { call };
            groups.extend((self.call(credential, recorder, call).await? == true).then(|| group.clone()));
        }
        Ok(groups)
    }

    async fn find_abilities(&self, credential: &Credential, recorder: &Recorder) -> Result<Abilities, ErpError> {
        let exists = async |call| match self.call(credential, recorder, call).await {
            Err(ErpError::Missing(_)) => Ok(false),
            other => other.map(|_| true),
        };
        let fields = Call::new("res.users", "fields_get")
            .named("allfields", json!(["all_group_ids", "employee_id"]))
            .named("attributes", json!(["type"]));
        let (formatted_groups, has_access, web_read, fields) = try_join!(
            exists(
                Call::new("res.company", "formatted_read_group")
                    .leading("domain", json!([]))
                    .named("aggregates", json!(["__count"]))
            ),
            exists(Call::new("res.company", "has_access").on(Vec::new()).leading("operation", "read")),
            exists(Call::new("res.company", "web_read").on(Vec::new()).leading("specification", json!({}))),
            self.call(credential, recorder, fields),
        )?;
        let groups_field = if fields.get("all_group_ids").is_some() { "all_group_ids" } else { "groups_id" };
        Ok(Abilities {
            formatted_groups,
            has_access,
            web_read,
            groups_field,
            has_employees: fields.get("employee_id").is_some(),
        })
    }
}

fn company(row: &Json, currencies: &[Json]) -> Option<Company> {
    let currency = currency(currencies.iter().find(|currency| currency["id"] == row["currency_id"][0])?)?;
    Some(Company { id: row["id"].as_i64()?, name: row["name"].as_str()?.to_owned(), currency })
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
