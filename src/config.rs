//! Settings, from one TOML file and the environment. `odoo_url` in the file is `GERBANG_ODOO_URL`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use gerbang_core::query::{Problem, Unit};
use jiff::tz::TimeZone;
use reqwest::Url;
use secrecy::SecretString;
use tokio::sync::Semaphore;

const SETTINGS: [&str; 31] = [
    "odoo_url",
    "odoo_db",
    "odoo_public_url",
    "odoo_timeout",
    "odoo_transport",
    "odoo_calls",
    "listen",
    "data_dir",
    "database_url",
    "encryption_key",
    "site_dir",
    "areas",
    "time_zone",
    "rate_limit",
    "key_days",
    "idle_minutes",
    "approval_days",
    "settle_minutes",
    "planner",
    "llm_provider",
    "llm_url",
    "llm_model",
    "llm_small_model",
    "llm_key",
    "llm_timeout",
    "llm_deadline",
    "llm_values",
    "llm_daily_tokens",
    "llm_daily_cost",
    "login",
    "secret",
];

pub struct Config {
    pub odoo: OdooConfig,
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub database_url: Option<SecretString>,
    pub encryption_key: Option<SecretString>,
    pub site_dir: Option<PathBuf>,
    /// All areas when absent.
    pub areas: Option<Vec<String>>,
    /// For users and companies that have none in Odoo.
    pub time_zone: TimeZone,
    /// Messages a minute for each user; 0 lifts the limit.
    pub rate_limit: u32,
    pub key_life: Duration,
    /// After this long a session forgets its context, and a draft expires.
    pub idle: Duration,
    /// How long a confirmed draft waits for its approver.
    pub approval_life: Duration,
    /// A write that is not in Odoo this long after it was sent never will be.
    pub settle_time: Duration,
    pub planner: bool,
    pub llm: Option<LlmConfig>,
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
    /// A place for each call that may be under way at once.
    pub calls: Arc<Semaphore>,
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
    /// Whether values from Odoo may go to the provider.
    pub shares_values: bool,
    /// For each user.
    pub daily_tokens: Option<u64>,
    /// In US dollars, for everyone together.
    pub daily_cost: Option<f64>,
}

impl Config {
    /// The day that accounts and limits go by.
    pub fn today(&self) -> String {
        self.days_ago(0)
    }

    pub fn days_ago(&self, days: u32) -> String {
        let today = self.time_zone.to_datetime(jiff::Timestamp::now()).date();
        Unit::Day.shift(today, -i32::try_from(days).unwrap_or(0)).unwrap_or(today).to_string()
    }
}

/// Settings as text, by name.
#[derive(Default, Clone)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// `file`, or else the one in the user's configuration folder, overlaid with the environment.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let usual = dirs::config_dir().map(|dir| dir.join("gerbang/gerbang.toml")).filter(|path| path.exists());
        let mut settings = Self::default();
        if let Some(path) = file.or(usual.as_deref()) {
            settings.read(path).with_context(|| format!("cannot use the settings in {}", path.display()))?;
        }
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        for name in SETTINGS {
            settings.0.extend(variable(&variable_of(name)).map(|value| (name.to_owned(), value)));
        }
        if variable("GROQ_API_KEY").is_some() && !settings.0.contains_key("llm_url") {
            settings.0.entry("llm_provider".to_owned()).or_insert_with(|| "groq".to_owned());
        }
        Ok(settings)
    }

    fn read(&mut self, path: &Path) -> Result<()> {
        // The parser's own message would quote the line, which may hold a secret.
        let text = std::fs::read_to_string(path)?;
        let line =
            |error: &toml::de::Error| error.span().map_or(1, |span| text[..span.start].matches('\n').count() + 1);
        let table: toml::Table =
            toml::from_str(&text).map_err(|error| anyhow!("line {}: {}", line(&error), error.message()))?;
        for (name, value) in table {
            if !SETTINGS.contains(&name.as_str()) {
                bail!(Problem::unknown("setting", &name, SETTINGS));
            }
            let plain = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let text = value
                .as_array()
                .map_or_else(|| plain(&value), |items| items.iter().map(plain).collect::<Vec<_>>().join(","));
            self.0.insert(name, text);
        }
        Ok(())
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.insert(name.to_owned(), value.to_string());
        self
    }

    /// The same settings as variables of the environment.
    pub fn variables(&self) -> impl Iterator<Item = (String, &str)> {
        self.0.iter().map(|(name, value)| (variable_of(name), value.as_str()))
    }

    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parsed = self.0.get(name).map(|text| text.trim().parse());
        parsed.transpose().map_err(|error| anyhow!("{} is not valid: {error}", variable_of(name)))
    }

    fn secret(&self, name: &str) -> Option<SecretString> {
        self.0.get(name).map(|text| text.as_str().into())
    }

    fn url(&self, name: &str) -> Result<Option<String>> {
        let Some(text) = self.0.get(name) else { return Ok(None) };
        match Url::parse(text.trim()) {
            Ok(url)
                if matches!(url.scheme(), "http" | "https")
                    && url.password().is_none()
                    && url.query().is_none()
                    && url.fragment().is_none() =>
            {
                Ok(Some(url.as_str().trim_end_matches('/').to_owned()))
            }
            _ => bail!("{} must be a plain address such as https://example.com", variable_of(name)),
        }
    }

    fn duration(&self, name: &str, usual: f64, unit_seconds: f64) -> Result<Duration> {
        let seconds = self.get(name)?.unwrap_or(usual) * unit_seconds;
        let sane = Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|time| !time.is_zero() && time.as_secs() < u32::MAX.into());
        sane.with_context(|| format!("{} must be a number above zero", variable_of(name)))
    }

    fn switch(&self, name: &str) -> Result<bool> {
        match self.0.get(name).map(String::as_str) {
            None | Some("on" | "true") => Ok(true),
            Some("off" | "false") => Ok(false),
            Some(_) => bail!("{} must be on or off", variable_of(name)),
        }
    }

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
            shares_values: self.switch("llm_values")?,
            daily_tokens: Some(self.get("llm_daily_tokens")?.unwrap_or(500_000)).filter(|limit| *limit > 0),
            daily_cost: daily_cost.filter(|limit| *limit > 0.0),
        }))
    }

    pub fn config(&self) -> Result<Config> {
        let url = self
            .url("odoo_url")?
            .context("set GERBANG_ODOO_URL to your Odoo's address, such as https://erp.example.com")?;
        let odoo = OdooConfig {
            database: self.get("odoo_db")?.context("set GERBANG_ODOO_DB to the name of your Odoo database")?,
            public_url: self.url("odoo_public_url")?.unwrap_or_else(|| url.clone()),
            xml_rpc: match self.0.get("odoo_transport").map(String::as_str) {
                None | Some("json") => false,
                Some("xmlrpc") => true,
                Some(_) => bail!("GERBANG_ODOO_TRANSPORT must be json or xmlrpc"),
            },
            calls: Arc::new(Semaphore::new(self.get::<NonZeroU16>("odoo_calls")?.map_or(12, NonZeroU16::get).into())),
            timeout: self.duration("odoo_timeout", 30.0, 1.0)?,
            url,
        };
        let zone = self.get("time_zone")?.unwrap_or_else(|| "UTC".to_owned());
        let data_dir = self.get("data_dir")?.or_else(|| Some(dirs::data_dir()?.join("gerbang")));
        Ok(Config {
            odoo,
            listen: self.get("listen")?.unwrap_or(SocketAddr::from(([127, 0, 0, 1], 8080))),
            data_dir: data_dir.context("set GERBANG_DATA_DIR to a folder for the gateway's data")?,
            database_url: self.secret("database_url"),
            encryption_key: self.secret("encryption_key"),
            site_dir: self.get("site_dir")?,
            areas: self.0.get("areas").map(|list| list.split(',').map(|area| area.trim().to_owned()).collect()),
            time_zone: TimeZone::get(&zone)
                .map_err(|_| anyhow!("GERBANG_TIME_ZONE must be a zone such as Asia/Jakarta"))?,
            rate_limit: self.get("rate_limit")?.unwrap_or(60),
            key_life: self.duration("key_days", 30.0, 86_400.0)?,
            idle: self.duration("idle_minutes", 30.0, 60.0)?,
            approval_life: self.duration("approval_days", 7.0, 86_400.0)?,
            settle_time: self.duration("settle_minutes", 15.0, 60.0)?,
            planner: self.switch("planner")?,
            llm: self.llm()?,
            login: self.get("login")?,
            secret: self.secret("secret"),
        })
    }
}

fn variable_of(name: &str) -> String {
    format!("GERBANG_{}", name.to_uppercase())
}
