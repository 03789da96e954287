//! Whose data this is: which Odoo, which person behind each of its user ids, and with which rights.

use super::{Durability, Store};
use crate::adapters::odoo::Account;
use crate::error::Error;

/// The columns that hold a user's id, in tables whose rows outlive the user.
const OWNERS: [(&str, &str); 5] = [
    ("sessions", "user_id"),
    ("drafts", "user_id"),
    ("drafts", "approver_id"),
    ("memories", "user_id"),
    ("usage", "user_id"),
];
/// The tables whose rows only let a user in.
pub(super) const WAYS_IN: [&str; 4] = ["api_keys", "idempotency_keys", "known_users", "login_sources"];

impl Store {
    /// Whether the data belongs to the Odoo database that was created at that time. The first one to be seen is the owner.
    pub async fn belongs_to_odoo(&self, created: &str) -> Result<bool, Error> {
        Ok(self.holds("odoo_created", created, false).await?)
    }

    /// Whether the data under this user id is this person's. If it is not, it is set aside, and they start afresh.
    ///
    /// Either the login or the name may change. When both do, the account has been handed to someone else.
    pub async fn recognise(&self, id: i64, account: &Account, signed_in_as: &str) -> Result<bool, Error> {
        let select = sqlx::query_as("SELECT created, login, name FROM users WHERE id = $1").bind(id);
        let known =
            select.fetch_optional(&self.reader).await?.map(|(created, login, name)| Account { created, login, name });
        let is_the_same = match &known {
            Some(known) if known == account => return Ok(true),
            Some(known) => {
                known.created == account.created && (known.login == account.login || known.name == account.name)
            }
            // Data from before the `users` table is known only by the logins that it was made under.
            None => {
                let select = sqlx::query_scalar("SELECT login FROM known_users WHERE user_id = $1").bind(id);
                let logins: Vec<String> = select.fetch_all(&self.reader).await?;
                logins.is_empty() || logins.iter().any(|login| *login == account.login || login == signed_in_as)
            }
        };
        let mut transaction = self.writer.begin(Durability::Crash).await?;
        if !is_the_same {
            let lowest = sqlx::query_scalar("SELECT coalesce(min(id), 0) FROM users WHERE id < 0");
            let former = lowest.fetch_one(&mut *transaction).await.map(|lowest: i64| lowest - 1)?;
            let insert = sqlx::query("INSERT INTO users (id, created, login, name) VALUES ($1, '', '', '')");
            insert.bind(former).execute(&mut *transaction).await?;
            for (table, column) in OWNERS {
                let update = sqlx::AssertSqlSafe(format!("UPDATE {table} SET {column} = $2 WHERE {column} = $1"));
                sqlx::query(update).bind(id).bind(former).execute(&mut *transaction).await?;
            }
            for table in WAYS_IN {
                let delete = sqlx::AssertSqlSafe(format!("DELETE FROM {table} WHERE user_id = $1"));
                sqlx::query(delete).bind(id).execute(&mut *transaction).await?;
            }
            tracing::warn!(
                user = id,
                former,
                "this Odoo user is another person now, so their earlier data is set aside"
            );
        }
        let sql = "INSERT INTO users (id, created, login, name) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (id) DO UPDATE SET created = $2, login = $3, name = $4";
        let upsert = sqlx::query(sql).bind(id).bind(&account.created).bind(&account.login).bind(&account.name);
        upsert.execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(is_the_same)
    }

    /// The Odoo user id that the login had when it last signed in.
    pub async fn known_user(&self, login: &str) -> Result<Option<i64>, Error> {
        let select = sqlx::query_scalar("SELECT user_id FROM known_users WHERE login = $1").bind(login);
        Ok(select.fetch_optional(&self.writer.pool).await?)
    }

    pub async fn know_user(&self, login: &str, user_id: i64) -> Result<(), Error> {
        let sql =
            "INSERT INTO known_users (login, user_id) VALUES ($1, $2) ON CONFLICT (login) DO UPDATE SET user_id = $2";
        sqlx::query(sql).bind(login).bind(user_id).execute(&self.writer.pool).await?;
        Ok(())
    }

    pub async fn rights(&self, digest: &str) -> Result<Option<String>, Error> {
        let select = sqlx::query_scalar("SELECT content FROM rights WHERE digest = $1").bind(digest);
        Ok(select.fetch_optional(&self.reader).await?)
    }

    pub async fn keep_rights(&self, digest: &str, content: &str) -> Result<(), Error> {
        if self.rights(digest).await?.is_none() {
            let insert = sqlx::query("INSERT INTO rights (digest, content) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(digest).bind(content).execute(&self.writer.pool).await?;
        }
        Ok(())
    }
}
