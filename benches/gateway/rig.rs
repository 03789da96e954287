//! A gateway with its default settings, the bare Odoo, and a stopwatch.

use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use reqwest::RequestBuilder;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

pub const ODOO: &str = "http://127.0.0.1:8119";
pub const DATABASE: &str = "sample19";
pub const LOGIN: &str = "director";
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub static HTTP: LazyLock<reqwest::Client> =
    LazyLock::new(|| gerbang::net::http_client(Duration::from_secs(600)).unwrap());

/// Stops however the benchmark ends.
pub struct Server {
    child: Child,
    pub url: String,
    /// Milliseconds from its start to its first answer on `/health`.
    pub ready: f64,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Server {
    /// `command` makes it for a port. Its log goes to a file.
    pub async fn start(command: impl FnOnce(u16) -> Command) -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (url, log, http) = (format!("http://127.0.0.1:{port}"), || tempfile::tempfile().unwrap(), &*HTTP);
        let began = Instant::now();
        let mut server = Self { child: command(port).stdout(log()).stderr(log()).spawn().unwrap(), url, ready: 0.0 };
        while http.get(format!("{}/health", server.url)).send().await.is_err() {
            assert!(began.elapsed() < Duration::from_secs(30), "it did not start");
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        server.ready = since(began);
        server
    }

    /// MiB: `VmRSS` now, or `VmHWM` at its highest.
    pub fn memory(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

pub struct Gateway {
    pub server: Server,
    pub key: String,
    pub data: TempDir,
}

pub fn gerbang(data: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gerbang"));
    let settings =
        [("ODOO_URL", ODOO), ("ODOO_DB", DATABASE), ("LOGIN", LOGIN), ("SECRET", LOGIN), ("RATE_LIMIT", "0")];
    command.env_clear().envs(settings.map(|(name, value)| (format!("GERBANG_{name}"), value)));
    command.env("GERBANG_DATA_DIR", data.path()).stdout(Stdio::null());
    command
}

pub async fn serve(odoo: &str, data: &TempDir) -> Server {
    Server::start(|port| {
        let mut command = gerbang(data);
        command.env("GERBANG_ODOO_URL", odoo).args(["serve", "--listen", &format!("127.0.0.1:{port}")]);
        command
    })
    .await
}

impl Gateway {
    pub async fn start() -> Self {
        Self::on(TempDir::new().unwrap()).await
    }

    pub async fn on(data: TempDir) -> Self {
        Self::before(ODOO, data).await
    }

    pub async fn before(odoo: &str, data: TempDir) -> Self {
        let mut gateway = Self { server: serve(odoo, &data).await, key: String::new(), data };
        gateway.key = gateway.login(LOGIN).await;
        gateway
    }

    pub async fn login(&self, login: &str) -> String {
        let request =
            HTTP.post(format!("{}/api/v1/login", self.server.url)).json(&json!({"login": login, "secret": login}));
        text(&timed(request).await.1["api_key"]).to_owned()
    }

    pub fn post(&self, path: &str) -> RequestBuilder {
        HTTP.post(format!("{}{path}", self.server.url)).bearer_auth(&self.key)
    }

    pub async fn ask(&self, message: &str) -> (f64, Json) {
        timed(self.post("/api/v1/chat").json(&json!({"message": message}))).await
    }

    /// A page of the console: its time and its bytes.
    pub async fn page(&self, path: &str, key: &str) -> (f64, usize) {
        let (began, mut bytes) = (Instant::now(), 0);
        let request = HTTP.get(format!("{}{path}", self.server.url)).header("cookie", format!("gerbang={key}"));
        let mut response = request.send().await.unwrap().error_for_status().unwrap();
        while let Some(chunk) = response.chunk().await.unwrap() {
            bytes += chunk.len();
        }
        (since(began), bytes)
    }
}

/// Odoo over JSON-RPC, with nothing between.
pub struct Bare(Json);

fn rpc(service: &str, method: &str, args: Json) -> RequestBuilder {
    let params = json!({"service": service, "method": method, "args": args});
    HTTP.post(format!("{ODOO}/jsonrpc")).json(&json!({"jsonrpc": "2.0", "method": "call", "params": params}))
}

impl Bare {
    pub async fn sign_in() -> Self {
        Self(timed(rpc("common", "authenticate", json!([DATABASE, LOGIN, LOGIN, {}]))).await.1["result"].take())
    }

    /// Makes the calls of a reply's trace one after another, unless the trace left out a long argument.
    pub async fn repeat(&self, reply: &Json) -> Option<f64> {
        let (calls, mut took) = (reply["trace"]["calls"].as_array().unwrap(), 0.0);
        if calls.is_empty() || calls.iter().any(|call| call["detail"]["domain"].is_null()) {
            return None;
        }
        for call in calls {
            let (model, method) = text(&call["name"]).split_once('/').unwrap();
            took +=
                timed(rpc("object", "execute_kw", json!([DATABASE, self.0, LOGIN, model, method, [], call["detail"]])))
                    .await
                    .0;
        }
        Some(took)
    }
}

/// One MCP request in the stateless revision: its headers and its body.
pub fn mcp(method: &str, mut params: Json) -> (Vec<(&'static str, String)>, Json) {
    const VERSION: &str = "2026-07-28";
    params["_meta"] =
        json!({"io.modelcontextprotocol/protocolVersion": VERSION, "io.modelcontextprotocol/clientCapabilities": {}});
    let mut headers = vec![
        ("Accept", "application/json, text/event-stream"),
        ("MCP-Protocol-Version", VERSION),
        ("Mcp-Method", method),
    ];
    headers.extend(params["name"].as_str().map(|name| ("Mcp-Name", name)));
    let headers = headers.into_iter().map(|(name, value)| (name, value.to_owned())).collect();
    (headers, json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
}

pub async fn call_mcp(request: RequestBuilder, method: &str, params: Json) -> (f64, Json) {
    let (took, result) = try_mcp(request, method, params).await;
    assert_ne!(result["isError"], true, "{result}");
    (took, result)
}

pub async fn try_mcp(request: RequestBuilder, method: &str, params: Json) -> (f64, Json) {
    let (headers, body) = mcp(method, params);
    let (took, mut reply) =
        timed(headers.into_iter().fold(request, |request, (name, value)| request.header(name, value)).json(&body))
            .await;
    (took, reply["result"].take())
}

pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// Milliseconds.
pub fn since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub async fn median_of(runs: usize, work: impl AsyncFn() -> f64) -> f64 {
    let mut times = Vec::new();
    for _ in 0..runs {
        times.push(work().await);
    }
    median(times)
}

pub async fn timed(request: RequestBuilder) -> (f64, Json) {
    let began = Instant::now();
    let body = request.send().await.unwrap().bytes().await.unwrap();
    let (took, reply) = (since(began), serde_json::from_slice::<Json>(&body).unwrap());
    assert!(reply["error"].is_null(), "{reply}");
    (took, reply)
}

pub fn heading(name: &str, columns: &[&str]) {
    println!("\n{name:<52}{}", columns.iter().map(|column| format!("{column:>9}")).collect::<String>());
}

pub fn row(name: &str, figures: &[f64]) {
    let written = |figure: &f64| match figure.abs() {
        size if size.is_nan() => format!("{:>9}", "-"),
        size => {
            format!("{figure:>9.*}", [100.0, 10.0].iter().filter(|bound| size < **bound && size.fract() > 0.0).count())
        }
    };
    println!("{name:<52}{}", figures.iter().map(written).collect::<String>());
}
