//! What the model costs, and whether everything works.

use serde::Serialize;
use utoipa::ToSchema;

use super::Operations;
use crate::adapters::llm::{BreakerState, Size};
use crate::adapters::store::UsageRow;
use crate::error::Error;
use crate::services::caller::{Caller, Scope};
use crate::services::finding::Finding;
use crate::trace::Recorder;

const MAX_DAYS: u32 = 366;
const MODELS_NAMED: usize = 12;

#[derive(Debug, Serialize, ToSchema)]
pub struct Accounts {
    /// For each day, user and model; the latest day first.
    pub usage: Vec<UsageRow>,
    /// The most tokens that a user may spend in a day.
    pub daily_tokens: Option<u64>,
    /// The most US dollars that everyone together may spend in a day.
    pub daily_cost: Option<f64>,
}

/// The days that a status looks back over.
pub const STATUS_DAYS: u32 = 30;

pub struct Status {
    pub odoo: Result<String, String>,
    pub database: Result<String, String>,
    /// Its name, and this replica's breaker.
    pub model: Option<(String, BreakerState)>,
    pub answers: i64,
    pub without_model: i64,
}

impl Operations {
    /// Whether the gateway can take requests. Odoo's state is no part of that.
    pub async fn health(&self) -> Result<(), Error> {
        self.store.check_health().await
    }

    pub async fn probe_odoo(&self) -> Result<(), Error> {
        self.odoo.probe().await.map(drop)
    }

    /// For an administrator. It does not call the model.
    pub async fn status(&self, caller: &Caller) -> Result<Status, Error> {
        self.users.require_administrator(caller).await?;
        let began = std::time::Instant::now();
        let odoo = self.odoo.probe().await.map(|version| format!("{version} · {} ms", began.elapsed().as_millis()));
        let (answers, without_model) = self.store.answers(std::time::Duration::from_hours(24) * STATUS_DAYS).await?;
        Ok(Status {
            odoo: odoo.map_err(|error| error.to_string()),
            database: self.database().await.map_err(|error| error.to_string()),
            model: self
                .agent
                .model
                .as_ref()
                .map(|model| (model.llm.model(Size::Large).to_owned(), self.agent.breaker.state())),
            answers,
            without_model,
        })
    }

    /// Which kind it is, if it takes writes.
    pub async fn database(&self) -> Result<String, Error> {
        self.health()
            .await
            .map(|()| if self.config.database_url.is_some() { "PostgreSQL" } else { "SQLite" }.to_owned())
    }

    /// The caller's own, or with `everyone`, all that an administrator may see.
    pub async fn accounts(&self, caller: &Caller, days: u32, everyone: bool) -> Result<Accounts, Error> {
        caller.require(Scope::Ask)?;
        if !(1..=MAX_DAYS).contains(&days) {
            return Err(Error::BadRequest(format!("`days` is 1 to {MAX_DAYS}.")));
        }
        if everyone {
            self.users.require_administrator(caller).await?;
        }
        let (llm, user) = (self.config.llm.as_ref(), (!everyone).then_some(caller.credential.user_id));
        Ok(Accounts {
            usage: self.store.usage(&self.config.days_ago(days - 1), user).await?,
            daily_tokens: llm.and_then(|llm| llm.daily_tokens),
            daily_cost: llm.and_then(|llm| llm.daily_cost),
        })
    }

    /// Tries Odoo, the login in the settings and the model. It costs three short calls to the model.
    pub async fn doctor(&self) -> Vec<Finding> {
        let (config, recorder) = (&self.config, Recorder::new(std::time::Instant::now()));
        let found = |about, result: Result<String, Error>| Finding::of(about, result);
        let odoo = self
            .odoo
            .probe()
            .await
            .map(|version| format!("version {version} at {}, database {}", config.odoo.url, config.odoo.database));
        let reached = odoo.is_ok();
        let mut findings = vec![found("Odoo", odoo)];
        if let Some((login, secret)) = config.login.clone().zip(config.secret.clone()).filter(|_| reached) {
            let who = async {
                let caller = self.keys.sign_in_locally(login, secret).await?;
                self.users.find_usable_areas(&caller).await?;
                let context = self.users.context(&caller, &recorder).await?;
                let areas: Vec<_> = context.usable_areas().iter().map(String::as_str).collect();
                Ok(format!(
                    "{} of {}, who may ask about {}",
                    context.asker.user.name,
                    context.asker.company.name,
                    areas.join(", ")
                ))
            };
            findings.push(found("Login", who.await));
        }
        let Some(model) = &self.agent.model else {
            findings.push(found("Model", Ok("none is set, so only the planner answers".to_owned())));
            return findings;
        };
        let llm = &model.llm;
        let named = |size| format!("{} at {} ({})", llm.model(size), llm.url, llm.provider_name);
        for (about, size, result) in [
            ("Small model", Size::Small, model.try_small(&recorder).await),
            ("Tool calls", Size::Large, model.try_tools(&recorder).await),
        ] {
            let result = match result {
                Ok(()) => Ok(named(size)),
                Err(why) => {
                    let others = llm
                        .models()
                        .await
                        .filter(|models| !models.is_empty() && !models.iter().any(|model| model == llm.model(size)));
                    let others = others.map(|models| {
                        format!(". The server offers {}", models[..models.len().min(MODELS_NAMED)].join(", "))
                    });
                    Err(format!("{}: {why}{}", named(size), others.unwrap_or_default()))
                }
            };
            findings.push(Finding::of(about, result));
        }
        findings
    }
}
