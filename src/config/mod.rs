//! The typed configuration, and its defaults. `settings` reads it as text.

mod assistant;
mod settings;

use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use gerbang_core::query::Unit;
use indexmap::IndexMap;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use secrecy::SecretString;

pub use assistant::{AgentProfile, HandoffRules, Webhook};
pub use settings::Settings;

use crate::queue::Queue;

pub struct Config {
    pub odoo: OdooConfig,
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub database_url: Option<SecretString>,
    pub encryption_key: Option<SecretString>,
    /// The key that the data is to be moved from.
    pub old_encryption_key: Option<SecretString>,
    pub site_dir: Option<PathBuf>,
    /// All areas when absent.
    pub areas: Option<Vec<String>>,
    /// For accounts and limits, and for users and companies that have none in Odoo.
    pub time_zone: Option<TimeZone>,
    pub week_start: Weekday,
    /// Messages a minute for each user; 0 lifts the limit.
    pub rate_limit: u32,
    pub key_life: Duration,
    /// After this long a session forgets its context, and a draft expires.
    pub idle: Duration,
    /// How long a confirmed draft waits for its approver.
    pub approval_life: Duration,
    /// A write that is not in Odoo this long after it was sent never will be.
    pub settle_time: Duration,
    /// A change of rights in Odoo takes effect within this time.
    pub recheck: Duration,
    /// How long an idle conversation is kept; for good when absent.
    pub history_life: Option<Duration>,
    pub planner: bool,
    pub llm: Option<LlmConfig>,
    /// Whether values from Odoo may go to a language model, be it the provider's or an MCP client.
    pub shares_values: bool,
    pub agents: IndexMap<String, AgentProfile>,
    pub handoff: HandoffRules,
    pub webhook: Option<Webhook>,
    /// Where people's browsers reach the console.
    public_url: Option<String>,
    pub models_dir: PathBuf,
    /// This program, which reads each document in a process of its own.
    pub program: PathBuf,
    /// How long that process may be silent.
    pub document_timeout: Duration,
    /// The Odoo user that `ask` and `chat` sign in as.
    pub login: Option<String>,
    pub secret: Option<SecretString>,
}

#[derive(Clone)]
pub struct OdooConfig {
    /// Without a trailing slash.
    pub url: String,
    pub database: String,
    /// Where people's browsers reach Odoo.
    pub public_url: String,
    pub xml_rpc: bool,
    pub(crate) queue: Arc<Queue<i64>>,
    pub timeout: Duration,
}

/// What is absent comes from the provider's profile.
#[derive(Clone)]
pub struct LlmConfig {
    pub provider: Option<String>,
    pub url: Option<String>,
    pub model: Option<String>,
    pub small_model: Option<String>,
    pub key: Option<SecretString>,
    /// For one call, and for all those of one message with the waits between them.
    pub timeout: Duration,
    pub deadline: Duration,
    /// For each user.
    pub daily_tokens: Option<u64>,
    /// In US dollars, for everyone together.
    pub daily_cost: Option<f64>,
}

impl Config {
    /// Where people's browsers reach the console. `host` is the one that a request in hand was sent to.
    pub fn public_url(&self, host: Option<&str>) -> String {
        match (&self.public_url, host) {
            (Some(url), _) => url.clone(),
            _ if !self.listen.ip().is_unspecified() => format!("http://{}", self.listen),
            (None, Some(host)) => format!("http://{host}"),
            (None, None) => format!("http://localhost:{}", self.listen.port()),
        }
    }

    /// The zone in which a day of accounts and limits begins.
    pub fn accounting_zone(&self) -> TimeZone {
        self.time_zone.clone().unwrap_or(TimeZone::UTC)
    }

    /// The day that accounts and limits go by.
    pub fn today(&self) -> String {
        self.days_ago(0)
    }

    pub fn days_ago(&self, days: u32) -> String {
        let today = self.accounting_zone().to_datetime(jiff::Timestamp::now()).date();
        Unit::Day.shift(today, -i32::try_from(days).unwrap_or(0)).unwrap_or(today).to_string()
    }
}

impl Settings {
    fn llm(&self) -> Result<Option<LlmConfig>> {
        let (provider, url) = (self.get("llm_provider")?, self.url("llm_url")?);
        if provider.is_none() && url.is_none() {
            return Ok(None);
        }
        let (timeout, daily_cost) = (self.duration("llm_timeout", 60.0, 1.0)?, self.get::<f64>("llm_daily_cost")?);
        anyhow::ensure!(
            daily_cost.is_none_or(|cost| cost >= 0.0),
            "GERBANG_LLM_DAILY_COST must be an amount, or 0 for no limit"
        );
        Ok(Some(LlmConfig {
            provider,
            url,
            model: self.get("llm_model")?,
            small_model: self.get("llm_small_model")?,
            key: self.secret("llm_key"),
            timeout,
            deadline: self.duration("llm_deadline", 1.5 * timeout.as_secs_f64(), 1.0)?,
            daily_tokens: Some(self.get("llm_daily_tokens")?.unwrap_or(500_000)).filter(|limit| *limit > 0),
            daily_cost: daily_cost.filter(|limit| *limit > 0.0),
        }))
    }

    pub fn config(&self) -> Result<Config> {
        let url = self
            .url("odoo_url")?
            .context("set GERBANG_ODOO_URL to your Odoo's address, such as https://erp.example.com")?;
        let count = |name, usual| self.get(name).map(|given| usize::from(given.map_or(usual, NonZeroU16::get)));
        let odoo = OdooConfig {
            database: self.get("odoo_db")?.context("set GERBANG_ODOO_DB to the name of your Odoo database")?,
            public_url: self.url("odoo_public_url")?.unwrap_or_else(|| url.clone()),
            xml_rpc: match self.get::<String>("odoo_transport")?.as_deref() {
                None | Some("json") => false,
                Some("xmlrpc") => true,
                Some(_) => bail!("GERBANG_ODOO_TRANSPORT must be json or xmlrpc"),
            },
            queue: Arc::new(Queue::new(count("odoo_calls", usual_calls(&url))?, count("odoo_queue", 500)?)),
            timeout: self.duration("odoo_timeout", 30.0, 1.0)?,
            url,
        };
        let zone = self.get::<String>("time_zone")?.map(|name| TimeZone::get(&name)).transpose();
        let data_dir = self.get("data_dir")?.or_else(|| Some(dirs::data_dir()?.join("gerbang")));
        let data_dir: PathBuf = data_dir.context("set GERBANG_DATA_DIR to a folder for the gateway's data")?;
        Ok(Config {
            odoo,
            listen: self.get("listen")?.unwrap_or(SocketAddr::from(([127, 0, 0, 1], 8080))),
            models_dir: self.get("models_dir")?.unwrap_or_else(|| data_dir.join("models")),
            data_dir,
            database_url: self.secret("database_url"),
            encryption_key: self.secret("encryption_key"),
            old_encryption_key: self.secret("old_encryption_key"),
            site_dir: self.get("site_dir")?,
            areas: self.list("areas"),
            time_zone: zone.map_err(|_| anyhow!("GERBANG_TIME_ZONE must be a zone such as Asia/Jakarta"))?,
            week_start: match self.get::<String>("week_start")?.map(|day| day.to_lowercase()).as_deref() {
                None | Some("monday") => Weekday::Monday,
                Some("friday") => Weekday::Friday,
                Some("saturday") => Weekday::Saturday,
                Some("sunday") => Weekday::Sunday,
                Some(_) => bail!("GERBANG_WEEK_START must be monday, friday, saturday or sunday"),
            },
            rate_limit: self.get("rate_limit")?.unwrap_or(60),
            key_life: self.duration("key_days", 30.0, 86_400.0)?,
            idle: self.duration("idle_minutes", 30.0, 60.0)?,
            approval_life: self.duration("approval_days", 7.0, 86_400.0)?,
            settle_time: self.duration("settle_minutes", 15.0, 60.0)?,
            recheck: self.duration("recheck_seconds", 60.0, 1.0)?,
            history_life: match self.get::<f64>("history_days")? {
                None | Some(0.0) => None,
                Some(days) => Some(self.duration("history_days", days, 86_400.0)?),
            },
            planner: self.switch("planner", true)?,
            llm: self.llm()?,
            shares_values: self.switch("llm_values", true)?,
            agents: self.agents()?,
            handoff: self.handoff()?,
            webhook: self.webhook()?,
            public_url: self.url("public_url")?,
            program: std::env::current_exe().unwrap_or_else(|_| "gerbang".into()),
            document_timeout: self.duration("document_timeout", 120.0, 1.0)?,
            login: self.get("login")?,
            secret: self.secret("secret"),
        })
    }
}

/// Odoo Online's terms allow no calls in parallel.
fn usual_calls(url: &str) -> u16 {
    let url = reqwest::Url::parse(url).ok();
    let host = url.as_ref().and_then(|url| url.host_str()).unwrap_or_default();
    // Odoo.sh, which has no such rule, keeps its test builds under this name.
    if host.ends_with(".odoo.com") && !host.ends_with(".dev.odoo.com") { 1 } else { 12 }
}

#[cfg(test)]
mod tests {
    #[test]
    fn odoo_online_gets_one_call_at_a_time() {
        let urls = ["https://acme.odoo.com", "https://acme-1.dev.odoo.com", "https://notodoo.com", "http://odoo:8069"];
        assert_eq!(urls.map(super::usual_calls), [1, 12, 12, 12]);
    }
}
