//! The sandbox's Odoo, and SQL on its tables as an oracle that never passes through the ORM.

use serde_json::{Value as Json, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

#[derive(Clone, Copy)]
pub struct Sandbox {
    pub url: &'static str,
    pub database: &'static str,
}

pub const ODOO_19: Sandbox = Sandbox { url: "http://127.0.0.1:8119", database: "sample19" };
pub const ODOO_14: Sandbox = Sandbox { url: "http://127.0.0.1:8114", database: "sample14" };
/// Odoo's own demo company on Odoo 19, with the views of `dev/demo_views.sql`. Tests only read it.
pub const ODOO_DEMO: Sandbox = Sandbox { url: "http://127.0.0.1:8100", database: "sampledemo" };
/// Odoo's own administrator.
const ADMIN: i64 = 2;

pub const POSTGRES_SERVER: &str = "postgres://odoo@127.0.0.1:5449";
/// The sample company gives each login an API key, which is the SHA-1 of the login.
pub const DIRECTOR_KEY: &str = "235acfdf1375f5efd80203aca782a2f5e0f135ab";

/// On both versions at once, since each Odoo keeps one core busy.
///
/// With `GERBANG_TEST_ODOO=17`, only on the sample company of port 8117 and database `sample17`, which you provide.
pub async fn on_both(test: impl AsyncFn(Sandbox)) {
    on_14_and(ODOO_19, test).await;
}

/// As [`on_both`], with another company in the place of Odoo 19's sample.
pub async fn on_14_and(newer: Sandbox, test: impl AsyncFn(Sandbox)) {
    if let Ok(version) = std::env::var("GERBANG_TEST_ODOO") {
        let (url, database) = (format!("http://127.0.0.1:81{version}").leak(), format!("sample{version}").leak());
        return test(Sandbox { url, database }).await;
    }
    futures_util::join!(test(newer), test(ODOO_14));
}

/// The first column of each row, which must be text.
pub async fn try_sql(url: &str, sql: &str) -> sqlx::Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

pub(super) async fn sql(url: &str, sql: &str) -> Vec<String> {
    try_sql(url, sql).await.unwrap()
}

impl Sandbox {
    pub fn version(self) -> u8 {
        self.database.trim_start_matches("sample").replace("demo", "19").parse().unwrap()
    }

    /// One number, from SQL over the views of `dev/views.sql`.
    pub async fn figure(self, select: &str) -> f64 {
        let url = format!("{POSTGRES_SERVER}/{}", self.database);
        sql(&url, &format!("SET search_path = oracle, public; SELECT ({select})::text")).await[0].parse().unwrap()
    }

    pub async fn execute(self, statements: &str) {
        sql(&format!("{POSTGRES_SERVER}/{}", self.database), statements).await;
    }

    pub async fn partners_named(self, name: &str) -> usize {
        self.figure(&format!("SELECT count(*) FROM res_partner WHERE name = '{}'", name.replace('\'', "''"))).await
            as usize
    }

    /// A new internal user in these groups, whose password is the login. Gives the id and the login.
    pub async fn new_user(self, groups: &[&str]) -> (Json, String) {
        let login = super::unique("temp");
        let id =
            self.as_admin("res.users", "create", json!([{"name": login, "login": login, "password": login}])).await;
        self.put_in_groups(&id, groups).await;
        (id, login)
    }

    /// These, and that of internal users, take the place of all that the user had.
    pub async fn put_in_groups(self, user_id: &Json, groups: &[&str]) {
        let mut ids = Vec::new();
        for group in groups.iter().chain(&["base.group_user"]) {
            ids.push(
                self.figure(&format!("SELECT res_id FROM ir_model_data WHERE module || '.' || name = '{group}'")).await
                    as i64,
            );
        }
        let field = if self.version() >= 19 { "group_ids" } else { "groups_id" };
        self.as_admin("res.users", "write", json!([[user_id], {field: [[6, 0, ids]]}])).await;
    }

    /// JSON-RPC's whole reply to a call by Odoo's administrator.
    pub async fn call(self, model: &str, method: &str, arguments: &Json) -> Json {
        let args = json!([self.database, ADMIN, "admin", model, method, arguments]);
        let body = json!({"jsonrpc": "2.0", "method": "call", "params": {"service": "object", "method": "execute_kw", "args": args}});
        super::send(super::http().post(format!("{}/jsonrpc", self.url)).json(&body)).await.1
    }

    /// Changes Odoo behind the gateway's back.
    pub async fn as_admin(self, model: &str, method: &str, arguments: Json) -> Json {
        let mut reply = Json::Null;
        // After a clash with another write, Odoo 14's own retry can fail to create an invoice.
        for _ in 0..4 {
            reply = self.call(model, method, &arguments).await;
            if reply.get("error").is_none() {
                return reply["result"].take();
            }
        }
        panic!("{reply}")
    }
}
