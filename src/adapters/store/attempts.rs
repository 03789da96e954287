//! Attempts to sign in, and the sources that each login has signed in from. Logins are kept in lower case.

use std::time::Duration;

use super::{Store, millis, new_id, now};
use crate::error::Error;

/// How long a wrong guess counts.
const WINDOW: Duration = Duration::from_mins(15);
/// An attempt that has had no result for this long died with its process.
const LONGEST_ATTEMPT: Duration = Duration::from_secs(30);
/// How long a source stays known after its last sign-in.
const FAMILIAR_FOR: Duration = Duration::from_hours(24 * 365);

pub struct Attempt {
    id: String,
    login: String,
    source: String,
}

/// The other attempts at one login.
pub struct Guesses {
    pub failed: i64,
    pub since_last_failure: Duration,
    /// Those that came earlier and have no result yet.
    pub ahead: i64,
}

impl Store {
    /// Records an attempt before it is made, so that attempts at once cannot outrun the count.
    pub async fn begin_attempt(&self, login: &str, source: &str) -> Result<Attempt, Error> {
        let attempt = Attempt { id: new_id(), login: login.to_lowercase(), source: source.to_owned() };
        let old = sqlx::query("DELETE FROM login_attempts WHERE made_at < $1").bind(now() - millis(WINDOW));
        old.execute(&self.writer.pool).await?;
        let insert =
            sqlx::query("INSERT INTO login_attempts (id, login, source, made_at, failed) VALUES ($1, $2, $3, $4, 0)");
        insert.bind(&attempt.id).bind(&attempt.login).bind(source).bind(now()).execute(&self.writer.pool).await?;
        Ok(attempt)
    }

    /// From the attempt's own source, or with `everywhere` from all.
    pub async fn guesses(&self, attempt: &Attempt, everywhere: bool) -> Result<Guesses, Error> {
        let sql = "SELECT count(CASE WHEN failed = 1 THEN 1 END), coalesce(max(CASE WHEN failed = 1 THEN made_at END), 0), \
                   count(CASE WHEN failed = 0 AND id < $1 AND made_at > $2 THEN 1 END) \
                   FROM login_attempts WHERE login = $3 AND (source = $4 OR $5 = 1)";
        let select = sqlx::query_as(sql).bind(&attempt.id).bind(now() - millis(LONGEST_ATTEMPT)).bind(&attempt.login);
        let (failed, last, ahead): (i64, i64, i64) =
            select.bind(&attempt.source).bind(i64::from(everywhere)).fetch_one(&self.reader).await?;
        Ok(Guesses { failed, ahead, since_last_failure: Duration::from_millis((now() - last).try_into().unwrap_or(0)) })
    }

    /// Only a wrong guess is kept.
    pub async fn end_attempt(&self, attempt: Attempt, was_wrong: bool) -> Result<(), Error> {
        let end = match was_wrong {
            true => sqlx::query("UPDATE login_attempts SET failed = 1, made_at = $2 WHERE id = $1")
                .bind(attempt.id)
                .bind(now()),
            false => sqlx::query("DELETE FROM login_attempts WHERE id = $1").bind(attempt.id),
        };
        Ok(end.execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn is_familiar(&self, login: &str, source: &str) -> Result<bool, Error> {
        let select = sqlx::query("SELECT user_id FROM login_sources WHERE login = $1 AND source = $2");
        Ok(select.bind(login.to_lowercase()).bind(source).fetch_optional(&self.reader).await?.is_some())
    }

    pub async fn make_familiar(&self, login: &str, user_id: i64, source: &str) -> Result<(), Error> {
        let login = login.to_lowercase();
        let old = sqlx::query("DELETE FROM login_sources WHERE login = $1 AND seen_at < $2");
        old.bind(&login).bind(now() - millis(FAMILIAR_FOR)).execute(&self.writer.pool).await?;
        let sql = "INSERT INTO login_sources (login, source, user_id, seen_at) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (login, source) DO UPDATE SET user_id = $3, seen_at = $4";
        let upsert = sqlx::query(sql).bind(&login).bind(source).bind(user_id).bind(now());
        Ok(upsert.execute(&self.writer.pool).await.map(drop)?)
    }
}
