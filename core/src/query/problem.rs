//! Why a Query has no answer. The texts here are for developers and models; people get the pack's.

use super::erp::ErpError;

const SUGGESTIONS: usize = 6;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Problem {
    #[error("unknown {what} `{name}`; nearest: {}", nearest.join(", "))]
    Unknown { what: &'static str, name: String, nearest: Vec<String> },
    #[error("`{subject}` has no `{field}`. Each measure needs every field of `by` and `where`; a condition for one alone goes in its `let`. It has: {}", own.join(" "))]
    NotOf { field: String, subject: String, own: Vec<String> },
    #[error("{0}")]
    Invalid(String),
    #[error("no source of `{subject}` has these together: {}", fields.join(", "))]
    NoSource { subject: String, fields: Vec<String> },
    #[error("the area `{0}` is switched off")]
    AreaOff(String),
    #[error("the Odoo app that holds `{0}` is not installed")]
    NotInstalled(String),
    #[error("the user may not read `{0}`")]
    NoRight(String),
    /// Odoo leaves out a field that the asker may not see, just as one that it does not have.
    #[error("Odoo does not offer the field `{0}` to this user")]
    NoField(String),
    #[error("this Odoo works `{0}` out for each record, and cannot add it up, group or filter by it")]
    NotStored(String),
    #[error("this Odoo has none of the choices of `{0}` that the definition names")]
    NoChoice(String),
    #[error("the user sees only part of `{0}`, so this answer would mislead")]
    PartialAccess(String),
    #[error("`{0}` is a present state and cannot be given for a period; to filter by a date, name it in `on`")]
    Timeless(String),
    #[error("this needs a period with a start and an end, of five years at most for a part of a date or a time of day")]
    NeedsPeriod,
    #[error("this report needs a condition that names one `{0}`")]
    NeedsName(String),
    #[error("Odoo has no exchange rate for `{0}` on that day")]
    NoRate(String),
    #[error("amounts in several currencies cannot be compared; give `convert_to`, or rank with `limit_per`")]
    SeveralCurrencies,
    #[error("the quantities are in several units; name a product")]
    SeveralUnits,
    #[error("the user has no employee record")]
    NoEmployee,
    #[error("this would combine more than 20,000 groups or records; narrow it by a period or a condition")]
    TooLarge,
    #[error(transparent)]
    Erp(#[from] ErpError),
}

impl Problem {
    pub fn unknown(what: &'static str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut nearest: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
        nearest.sort_by(|a, b| strsim::jaro_winkler(b, name).total_cmp(&strsim::jaro_winkler(a, name)));
        nearest.truncate(SUGGESTIONS);
        Self::Unknown { what, name: name.to_owned(), nearest }
    }

    pub fn invalid(why: impl Into<String>) -> Self {
        Self::Invalid(why.into())
    }

    /// Whether the cause is a missing right, which no other wording of the Query may get around.
    pub fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::AreaOff(_)
                | Self::NoRight(_)
                | Self::NoField(_)
                | Self::PartialAccess(_)
                | Self::Erp(ErpError::Forbidden)
        )
    }
}
