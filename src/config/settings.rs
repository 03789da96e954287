//! Settings as text, from one TOML file and the environment. `odoo_url` in the file is `GERBANG_ODOO_URL`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use gerbang_core::query::Problem;
use reqwest::Url;
use secrecy::SecretString;

const SETTINGS: &[&str] = &[
    "odoo_url",
    "odoo_db",
    "odoo_public_url",
    "odoo_timeout",
    "odoo_transport",
    "odoo_calls",
    "odoo_queue",
    "recheck_seconds",
    "history_days",
    "listen",
    "data_dir",
    "database_url",
    "encryption_key",
    "old_encryption_key",
    "site_dir",
    "areas",
    "time_zone",
    "week_start",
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
    "agents",
    "handoff_on_request",
    "handoff_keywords",
    "handoff_areas",
    "handoff_messages",
    "handoff_failures",
    "handoff_frustration",
    "handoff_budget",
    "handoff_group",
    "webhook_url",
    "webhook_secret",
    "public_url",
    "models_dir",
    "document_timeout",
    "login",
    "secret",
];

/// Variables that are read before the settings are.
const OTHER_VARIABLES: [&str; 3] = ["GERBANG_CONFIG", "GERBANG_LOG", "GERBANG_LOG_FORMAT"];
const FAMILIES: [&str; 4] = ["GERBANG_LLM_", "GERBANG_ODOO_", "GERBANG_HANDOFF_", "GERBANG_WEBHOOK_"];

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
        std::env::vars_os().try_for_each(|(name, _)| check_variable(&name.to_string_lossy()))?;
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        for &name in SETTINGS {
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

    pub(super) fn secret(&self, name: &str) -> Option<SecretString> {
        self.0.get(name).map(|text| text.as_str().into())
    }

    pub(super) fn url(&self, name: &str) -> Result<Option<String>> {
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

    pub(super) fn duration(&self, name: &str, usual: f64, unit_seconds: f64) -> Result<Duration> {
        let seconds = self.get(name)?.unwrap_or(usual) * unit_seconds;
        let sane = Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|time| !time.is_zero() && time.as_secs() < u32::MAX.into());
        sane.with_context(|| format!("{} must be a number above zero", variable_of(name)))
    }

    pub(super) fn switch(&self, name: &str, usual: bool) -> Result<bool> {
        match self.0.get(name).map(String::as_str) {
            None => Ok(usual),
            Some("on" | "true") => Ok(true),
            Some("off" | "false") => Ok(false),
            Some(_) => bail!("{} must be on or off", variable_of(name)),
        }
    }

    pub(super) fn list(&self, name: &str) -> Option<Vec<String>> {
        let items = self.0.get(name)?.split(',').map(str::trim).filter(|item| !item.is_empty());
        Some(items.map(str::to_owned).collect())
    }
}

fn variable_of(name: &str) -> String {
    format!("GERBANG_{}", name.to_uppercase())
}

/// A misspelt setting would leave its default in force, which may be what the operator meant to switch off.
fn check_variable(name: &str) -> Result<()> {
    let known = || SETTINGS.iter().map(|name| variable_of(name)).chain(OTHER_VARIABLES.map(str::to_owned));
    let upper = name.to_uppercase();
    // Kubernetes and Docker set these for a service that is called gerbang.
    let is_a_service_link = upper.contains("_SERVICE_") || upper.contains("_PORT");
    if !upper.starts_with("GERBANG_") || is_a_service_link || known().any(|known| known == name) {
        return Ok(());
    }
    let problem = Problem::unknown("variable", name, known());
    let is_a_slip = known().any(|known| strsim::osa_distance(&known, &upper) <= 2);
    if is_a_slip || FAMILIES.iter().any(|family| upper.starts_with(family)) {
        bail!(problem);
    }
    // A script around the gateway may have one of its own, such as GERBANG_VERSION.
    tracing::warn!("{problem}");
    Ok(())
}
