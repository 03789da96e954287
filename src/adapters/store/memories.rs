//! What each user has asked to be remembered.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Store, is_id, new_id};
use crate::error::Error;

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Memory {
    pub id: String,
    /// Empty for the scale of amounts, whose `meaning` is a number such as 1000000.
    pub term: String,
    pub meaning: String,
}

impl Store {
    /// Oldest first.
    pub async fn memories(&self, user_id: i64) -> Result<Vec<Memory>, Error> {
        let select =
            sqlx::query_as("SELECT id, term, meaning FROM memories WHERE user_id = $1 ORDER BY id").bind(user_id);
        Ok(select
            .fetch_all(&self.reader)
            .await?
            .into_iter()
            .map(|(id, term, meaning)| Memory { id, term, meaning })
            .collect())
    }

    pub async fn remember(&self, user_id: i64, term: &str, meaning: &str) -> Result<(), Error> {
        let sql = "INSERT INTO memories (id, user_id, term, meaning) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (user_id, term) DO UPDATE SET meaning = $4";
        Ok(sqlx::query(sql)
            .bind(new_id())
            .bind(user_id)
            .bind(term)
            .bind(meaning)
            .execute(&self.writer.pool)
            .await
            .map(drop)?)
    }

    pub async fn forget_memory(&self, user_id: i64, id: &str) -> Result<(), Error> {
        let delete = sqlx::query("DELETE FROM memories WHERE user_id = $1 AND id = $2").bind(user_id).bind(id);
        let found = is_id(id) && delete.execute(&self.writer.pool).await?.rows_affected() == 1;
        found.then_some(()).ok_or(Error::NotFound("memory"))
    }
}
