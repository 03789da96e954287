//! Tokens and cost, for each user, model and day.

use gerbang_core::query::Record;
use serde::Serialize;
use utoipa::ToSchema;

use super::Store;
use crate::adapters::llm::Spent;
use crate::error::Error;

/// Costs are kept as whole numbers, which both databases add up alike.
const PER_DOLLAR: f64 = 1e9;
const MAX_DOLLARS_A_CALL: f64 = 1e4;

#[derive(Debug, Serialize, ToSchema)]
pub struct UsageRow {
    /// In the gateway's own time zone.
    pub day: String,
    pub user: String,
    pub model: String,
    pub calls: i64,
    pub prompt_tokens: i64,
    pub completion_tokens: i64,
    /// In US dollars. It is 0 for a model whose prices are not in its provider's profile.
    pub cost: f64,
}

impl Store {
    pub async fn add_usage(&self, day: &str, user: &Record, model: &str, spent: &Spent) -> Result<(), Error> {
        let sql = "INSERT INTO usage (day, user_id, model, user_name, calls, prompt_tokens, completion_tokens, cost) \
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (day, user_id, model) DO UPDATE SET \
                   calls = usage.calls + $5, prompt_tokens = usage.prompt_tokens + $6, \
                   completion_tokens = usage.completion_tokens + $7, cost = usage.cost + $8";
        let insert = sqlx::query(sql).bind(day).bind(user.id).bind(model).bind(&user.name);
        let insert =
            insert.bind(spent.calls as i64).bind(spent.prompt_tokens as i64).bind(spent.completion_tokens as i64);
        insert
            .bind((spent.cost.clamp(0.0, MAX_DOLLARS_A_CALL) * PER_DOLLAR).round() as i64)
            .execute(&self.writer.pool)
            .await?;
        Ok(())
    }

    /// The user's tokens on that day, and everyone's cost.
    pub async fn spent_on(&self, day: &str, user_id: i64) -> Result<(u64, f64), Error> {
        let sql = "SELECT CAST(coalesce(sum(CASE WHEN user_id = $2 THEN prompt_tokens + completion_tokens END), 0) AS BIGINT), \
                   CAST(coalesce(sum(cost), 0) AS BIGINT) FROM usage WHERE day = $1";
        let (tokens, cost): (i64, i64) = sqlx::query_as(sql).bind(day).bind(user_id).fetch_one(&self.reader).await?;
        Ok((tokens.unsigned_abs(), cost as f64 / PER_DOLLAR))
    }

    /// From that day on, the latest first. Without a user, everyone's.
    pub async fn usage(&self, since: &str, user_id: Option<i64>) -> Result<Vec<UsageRow>, Error> {
        let sql = "SELECT day, user_name, model, calls, prompt_tokens, completion_tokens, cost FROM usage \
                   WHERE day >= $1 AND ($2 = 0 OR user_id = $2) ORDER BY day DESC, user_name, model";
        let rows: Vec<(String, String, String, i64, i64, i64, i64)> =
            sqlx::query_as(sql).bind(since).bind(user_id.unwrap_or(0)).fetch_all(&self.reader).await?;
        let row = |(day, user, model, calls, prompt_tokens, completion_tokens, cost): (_, _, _, _, _, _, i64)| {
            UsageRow { day, user, model, calls, prompt_tokens, completion_tokens, cost: cost as f64 / PER_DOLLAR }
        };
        Ok(rows.into_iter().map(row).collect())
    }
}
