//! A whole gateway on its own database, and its users.

#![allow(dead_code, unused_imports, reason = "each test program uses a part of it")]

mod model;
mod nginx;
mod process;
mod proxy;
mod sandbox;
mod switch;

use std::sync::Arc;

use axum::Router;
use gerbang::config::Settings;
use gerbang::gateway::Gateway;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value as Json, json};
use tempfile::TempDir;
use tokio::net::TcpListener;

pub use model::{Model, Seen, Turn, call, prose};
pub use nginx::Nginx;
pub use process::Process;
pub use proxy::{Fault, Proxy, Request};
pub use sandbox::{DIRECTOR_KEY, ODOO_14, ODOO_19, ODOO_DEMO, POSTGRES_SERVER, Sandbox, on_14_and, on_both, try_sql};
pub use switch::Switch;

#[derive(Clone)]
pub struct App {
    pub url: String,
    /// The address of the gateway's own database.
    pub database: String,
    pub settings: Settings,
    pub data: Arc<TempDir>,
}

pub struct User {
    url: String,
    pub key: String,
    pub session: Option<String>,
}

pub fn unique(prefix: &str) -> String {
    let letters = uuid::Uuid::now_v7().simple().to_string().split_off(20);
    format!("{prefix}{}", letters.bytes().map(|digit| char::from(b'a' + digit % 26)).collect::<String>())
}

pub fn http() -> reqwest::Client {
    gerbang::net::http_client(std::time::Duration::from_secs(120)).unwrap()
}

pub async fn send(request: RequestBuilder) -> (u16, Json) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

/// Waits for something that happens in the background.
pub async fn eventually(holds: impl AsyncFn() -> bool) {
    for _ in 0..2400 {
        if holds().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("it never happened");
}

/// Serves `router` on a free port for the rest of the test.
pub async fn serve(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}

impl App {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn on(odoo: Sandbox) -> Self {
        Self::with(&[("odoo_url", odoo.url), ("odoo_db", odoo.database)]).await
    }

    /// On SQLite, or on a new PostgreSQL database if `GERBANG_TEST_POSTGRES` names a server.
    pub async fn with(overrides: &[(&str, &str)]) -> Self {
        Self::unserved(overrides, false).await.twin().await
    }

    /// Settings and a database, with no gateway on them yet.
    pub async fn unserved(overrides: &[(&str, &str)], on_postgres: bool) -> Self {
        let data = TempDir::new().unwrap();
        let mut settings = Settings::default().with("odoo_url", ODOO_19.url).with("odoo_db", ODOO_19.database);
        settings = settings.with("data_dir", data.path().display()).with("rate_limit", 0);
        let mut database = format!("sqlite://{}/gerbang.db", data.path().display());
        if let Some(server) =
            std::env::var("GERBANG_TEST_POSTGRES").ok().or(on_postgres.then(|| POSTGRES_SERVER.to_owned()))
        {
            let name = unique("gerbang_test_");
            sandbox::sql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}")).await;
            database = format!("{server}/{name}");
            settings = settings.with("database_url", &database);
        }
        let settings = overrides.iter().fold(settings, |settings, (name, value)| settings.with(name, value));
        Self { url: String::new(), database, settings, data: Arc::new(data) }
    }

    pub fn folder(&self) -> &std::path::Path {
        self.data.path()
    }

    /// The same data under one more setting, with no gateway on it yet.
    pub fn and(&self, name: &str, value: &str) -> Self {
        Self { settings: self.settings.clone().with(name, value), ..self.clone() }
    }

    /// The gateway that is served at `url` on the same data.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    /// A second gateway on the same data, as after a restart or on another replica.
    pub async fn twin(&self) -> Self {
        Self::launch(self.settings.clone(), self.database.clone(), self.data.clone()).await
    }

    async fn launch(settings: Settings, database: String, data: Arc<TempDir>) -> Self {
        let mut config = settings.config().unwrap();
        config.program = env!("CARGO_BIN_EXE_gerbang").into();
        let gateway = gerbang::gateway::Live::watching(Gateway::open(config).await.unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        // The server outlives this value, and so must its folder.
        let folder = data.clone();
        tokio::spawn(
            async move { (gerbang::shells::http::serve(gateway, listener, std::future::pending()).await, folder) },
        );
        Self { url, database, settings, data }
    }

    pub async fn try_login(&self, body: Json) -> (u16, Json) {
        send(http().post(format!("{}/api/v1/login", self.url)).json(&body)).await
    }

    pub async fn login_with(&self, body: Json) -> User {
        let (status, reply) = self.try_login(body).await;
        assert_eq!(status, 200, "{reply} (is the sandbox up? run `make test`)");
        self.user_with(text(&reply["api_key"]))
    }

    pub fn user_with(&self, key: &str) -> User {
        User { url: self.url.clone(), key: key.to_owned(), session: None }
    }

    pub async fn login(&self, login: &str) -> User {
        self.login_with(json!({"login": login, "secret": login})).await
    }

    /// The gateway notes that a draft has gone out only after the client may have read it.
    pub async fn knows_its_replies_are_sent(&self) {
        eventually(async || self.sql("SELECT id FROM sessions WHERE unsent <> ''").await.is_empty()).await;
    }

    pub async fn sql(&self, sql: &str) -> Vec<String> {
        sandbox::sql(&self.database, sql).await
    }
}

impl User {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        http().request(method, format!("{}{path}", self.url)).header("X-API-Key", &self.key)
    }

    pub async fn get(&self, path: &str) -> (u16, Json) {
        send(self.request(Method::GET, path)).await
    }

    /// The replies of one of the user's sessions.
    pub async fn history(&self, session_id: &Json) -> Vec<Json> {
        let (status, mut session) = self.get(&format!("/api/v1/sessions/{}", text(session_id))).await;
        assert_eq!(status, 200, "{session}");
        session["messages"].as_array_mut().unwrap().iter_mut().map(|message| message["reply"].take()).collect()
    }

    pub fn message(&self, message: &str) -> RequestBuilder {
        self.request(Method::POST, "/api/v1/chat").json(&json!({"message": message, "session_id": self.session}))
    }

    /// Goes on with the user's session.
    pub async fn say(&mut self, message: &str) -> Json {
        let (status, reply) = send(self.message(message)).await;
        assert_eq!(status, 200, "{reply}");
        self.session = reply["session_id"].as_str().map(str::to_owned);
        reply
    }

    /// In a new session.
    pub async fn ask(&mut self, message: &str) -> Json {
        self.session = None;
        self.say(message).await
    }

    pub async fn upload(&self, name: &str, content: &[u8], fields: &[(&str, &str)]) -> (u16, Json) {
        let part = |field: &str| format!("--cut\r\nContent-Disposition: form-data; name={field}\r\n\r\n");
        let fields: String =
            fields.iter().map(|(field, value)| format!("{}{value}\r\n", part(&format!("\"{field}\"")))).collect();
        let form = [
            fields.as_bytes(),
            part(&format!("\"file\"; filename=\"{name}\"")).as_bytes(),
            content,
            b"\r\n--cut--\r\n",
        ]
        .concat();
        send(
            self.request(Method::POST, "/api/v1/documents")
                .header("content-type", "multipart/form-data; boundary=cut")
                .body(form),
        )
        .await
    }

    /// Once none is pending or processing.
    pub async fn documents_when_read(&self) -> Vec<Json> {
        let list = async || {
            send(self.request(Method::GET, "/api/v1/documents")).await.1["documents"].as_array().unwrap().clone()
        };
        eventually(async || {
            list().await.iter().all(|document| ["ready", "failed"].contains(&text(&document["status"])))
        })
        .await;
        list().await
    }

    /// What an MCP client is told by a tool.
    pub async fn call_tool(&self, name: &str, arguments: Json) -> Json {
        let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}});
        let request = self.request(Method::POST, "/mcp").header("accept", "application/json, text/event-stream");
        text(&send(request.json(&call)).await.1["result"]["content"][0]["text"]).parse().unwrap()
    }

    /// The answer to a Query, all of whose rows must fit in it.
    pub async fn query(&self, query: Json) -> Json {
        let reply = self.call_tool("query", query.clone()).await;
        assert_eq!(reply["kind"], "answer", "{query}: {}", reply["answer"]);
        assert_eq!(reply["tables"][0]["total_rows"], rows(&reply).len(), "{query}");
        reply
    }

    /// What a chat front end shows after these messages, which are the user's and ours in turn.
    pub async fn complete(&self, messages: &[&str]) -> String {
        let roles = ["user", "assistant"].into_iter().cycle();
        let messages: Vec<_> =
            roles.zip(messages).map(|(role, content)| json!({"role": role, "content": content})).collect();
        let request = self.request(Method::POST, "/v1/chat/completions");
        let reply = send(request.json(&json!({"model": "gerbang", "messages": messages}))).await.1;
        text(&reply["choices"][0]["message"]["content"]).to_owned()
    }

    pub fn through(&self, app: &App) -> Self {
        Self { url: app.url.clone(), key: self.key.clone(), session: self.session.clone() }
    }
}

/// A site's folder with these files, each by its path in it.
pub fn site_with(files: &[(&str, &str)]) -> TempDir {
    let site = TempDir::new().unwrap();
    for (path, text) in files {
        let path = site.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    site
}

/// The reply's one figure.
pub fn figure(reply: &Json) -> f64 {
    reply["tables"][0]["rows"][0][0].as_f64().unwrap_or_else(|| panic!("no figure in {}", reply["answer"]))
}

/// Those of the reply's first table.
pub fn rows(reply: &Json) -> &[Json] {
    reply["tables"][0]["rows"].as_array().unwrap_or_else(|| panic!("no table in {}", reply["answer"]))
}

/// The total of one of their columns.
pub fn column_total(reply: &Json, column: usize) -> f64 {
    rows(reply).iter().filter_map(|row| row[column].as_f64()).sum()
}

pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!(expected != 0.0 && (found - expected).abs() < 0.06, "{found} is not {expected}");
}

#[track_caller]
pub fn assert_error((status, body): (u16, Json), expected_status: u16, code: &str) -> String {
    assert_eq!((status, body["error"]["code"].as_str()), (expected_status, Some(code)), "{body}");
    text(&body["error"]["message"]).to_owned()
}
