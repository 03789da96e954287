//! Why a request failed. Each failure has a stable code and a message that names the fix.

use gerbang_core::query::erp::ErpError;

use crate::queue::Busy;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    TooLarge(String),
    #[error(
        "The API key is missing, wrong, expired or revoked. Get one from POST /api/v1/login and send it as X-API-Key."
    )]
    BadKey,
    #[error("Odoo did not accept that login and secret. With two-factor sign-in, use an Odoo API key as the secret.")]
    BadLogin,
    #[error("Odoo no longer accepts the password or API key behind this key. Log in again.")]
    StaleLogin,
    #[error("Portal users cannot use this gateway. Log in as an internal Odoo user.")]
    PortalUser,
    #[error("This key lacks the `{0}` scope. Log in again and ask for it.")]
    MissingScope(&'static str),
    #[error(
        "This key has come for several people, who would all act as its owner. Revoke it, and give each person their own."
    )]
    SharedKey,
    #[error("Nobody approves or rejects their own draft. Ask an approver, or cancel it.")]
    OwnDraft,
    #[error("This needs Odoo's Settings right. Log in as an administrator.")]
    NotAdministrator,
    #[error("Your rights in Odoo no longer cover what this holds. Ask again, to get what they do cover.")]
    RightLost,
    #[error("That form did not come from the console's own page.")]
    Forged,
    /// A reason that is already in the user's words.
    #[error("{0}")]
    Declined(String),
    #[error("No such {0}.")]
    NotFound(&'static str),
    #[error("That method is not allowed here. See /api/v1/openapi.json.")]
    WrongMethod,
    #[error("This Idempotency-Key was used for a different request. Use a new one.")]
    KeyReused,
    #[error(
        "An earlier request in this session, or with this Idempotency-Key, is still being answered. Retry shortly."
    )]
    StillRunning,
    #[error("Too many messages. Wait {0} seconds.")]
    RateLimited(u64),
    #[error("Too many failed logins. Wait {0} seconds.")]
    LoginThrottled(u64),
    #[error("{0}")]
    OdooUnreachable(String),
    #[error("Odoo has no database `{0}`. Check GERBANG_ODOO_DB.")]
    OdooDatabase(String),
    #[error(
        "The gateway's data belongs to another Odoo with a database of this name. Check GERBANG_ODOO_URL, or give this Odoo its own GERBANG_DATA_DIR or GERBANG_DATABASE_URL."
    )]
    OtherOdoo,
    #[error("Odoo did not answer within {0} seconds. Try again, or raise GERBANG_ODOO_TIMEOUT.")]
    OdooTimedOut(u64),
    #[error("Too many calls are waiting for Odoo. Try again shortly, or raise GERBANG_ODOO_CALLS.")]
    OdooBusy,
    #[error("Too many of your own requests are under way. Let them finish first.")]
    TooManyAtOnce,
    #[error("Odoo failed: {0}")]
    OdooFailed(String),
    #[error("The client hung up, so the language model was stopped.")]
    Abandoned,
    #[error("The gateway's own database failed. See the gateway's log.")]
    Store,
    #[error("The gateway failed unexpectedly. See the gateway's log.")]
    Internal,
}

impl Error {
    /// The HTTP status, and the code that programs may rely on.
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::BadRequest(_) => (400, "bad_request"),
            Self::BadKey => (401, "bad_key"),
            Self::BadLogin => (401, "bad_login"),
            Self::StaleLogin => (401, "stale_login"),
            Self::PortalUser => (403, "portal_user"),
            Self::MissingScope(_) => (403, "missing_scope"),
            Self::SharedKey => (403, "shared_key"),
            Self::OwnDraft => (403, "own_draft"),
            Self::NotAdministrator => (403, "not_administrator"),
            Self::RightLost => (403, "right_lost"),
            Self::Forged => (403, "forged"),
            Self::Declined(_) => (422, "declined"),
            Self::NotFound(_) => (404, "not_found"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::StillRunning => (409, "still_running"),
            Self::TooLarge(_) => (413, "too_large"),
            Self::KeyReused => (422, "idempotency_key_reused"),
            Self::RateLimited(_) => (429, "rate_limited"),
            Self::LoginThrottled(_) => (429, "login_throttled"),
            Self::TooManyAtOnce => (429, "too_many_at_once"),
            Self::Abandoned => (499, "abandoned"),
            Self::Internal => (500, "internal"),
            Self::OdooUnreachable(_) => (502, "odoo_unreachable"),
            Self::OdooDatabase(_) | Self::OtherOdoo => (502, "odoo_database"),
            Self::OdooFailed(_) => (502, "odoo_failed"),
            Self::Store => (503, "store_failed"),
            Self::OdooBusy => (503, "odoo_busy"),
            Self::OdooTimedOut(_) => (504, "odoo_timeout"),
        }
    }

    /// Whether Odoo has said that this user may not come in.
    pub(crate) fn is_lost_login(&self) -> bool {
        matches!(self, Self::StaleLogin | Self::PortalUser)
    }

    /// Seconds after which the same request may succeed.
    pub fn retry_after(&self) -> Option<u64> {
        match self {
            Self::RateLimited(seconds) | Self::LoginThrottled(seconds) => Some(*seconds),
            Self::StillRunning => Some(1),
            Self::TooManyAtOnce | Self::OdooBusy | Self::Store => Some(5),
            _ => None,
        }
    }

    /// Logs a cause that the caller must not see.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "unexpected failure");
        Self::Internal
    }
}

impl From<ErpError> for Error {
    fn from(error: ErpError) -> Self {
        match error {
            ErpError::BadCredentials => Self::StaleLogin,
            ErpError::Down(why) | ErpError::Unreachable(why) => Self::OdooUnreachable(why),
            ErpError::Busy { by_the_user } => Busy { by_the_user }.into(),
            ErpError::TooLarge => Self::TooLarge(error.to_string()),
            ErpError::TimedOut(seconds) => Self::OdooTimedOut(seconds),
            ErpError::Forbidden | ErpError::Rejected(_) | ErpError::Missing(_) => Self::OdooFailed(error.to_string()),
        }
    }
}

impl From<Busy> for Error {
    fn from(busy: Busy) -> Self {
        if busy.by_the_user { Self::TooManyAtOnce } else { Self::OdooBusy }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::Store
    }
}
