//! Times questions through HTTP and the command line, beside the bare Odoo calls that answer them.
//! Needs the sandbox; `make bench` starts it.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

const ODOO: &str = "http://127.0.0.1:8119";
const DATABASE: &str = "sample19";
const LOGIN: &str = "director";
const QUESTIONS: [&str; 5] =
    ["omzet bulan lalu", "top 5 customers last year", "list all invoices", "sales to Hotel Cendana by month", "thanks"];
const PAIRS: usize = 100;
const CLI_RUNS: usize = 10;

/// Stops the server however the benchmark ends.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn gerbang(data: &tempfile::TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gerbang"));
    let settings = [
        ("ODOO_URL", ODOO),
        ("ODOO_DB", DATABASE),
        ("LOGIN", LOGIN),
        ("SECRET", LOGIN),
        ("RATE_LIMIT", "0"),
        ("LOG", "error"),
    ];
    command.env_clear().envs(settings.map(|(name, value)| (format!("GERBANG_{name}"), value)));
    command.env("HOME", data.path()).stdout(Stdio::null());
    command
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

async fn timed(request: reqwest::RequestBuilder) -> (Duration, Json) {
    let began = Instant::now();
    let body = request.send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap();
    let took = began.elapsed();
    let reply: Json = serde_json::from_slice(&body).unwrap();
    assert!(reply.get("error").is_none(), "{reply}");
    (took, reply)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (data, http) = (tempfile::TempDir::new().unwrap(), gerbang::http_client(Duration::from_secs(60)).unwrap());
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let began = Instant::now();
    let server = Server(gerbang(&data).args(["serve", "--listen", &address.to_string()]).spawn().unwrap());
    while http.get(format!("http://{address}/health")).send().await.is_err() {
        assert!(began.elapsed() < Duration::from_secs(30), "the gateway did not start");
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    let ready = began.elapsed();

    let rpc = |service: &str, method: &str, args: Json| {
        let params = json!({"service": service, "method": method, "args": args});
        http.post(format!("{ODOO}/jsonrpc")).json(&json!({"jsonrpc": "2.0", "method": "call", "params": params}))
    };
    let user = timed(rpc("common", "authenticate", json!([DATABASE, LOGIN, LOGIN, {}]))).await.1["result"].take();
    let (_, issued) =
        timed(http.post(format!("http://{address}/api/v1/login")).json(&json!({"login": LOGIN, "secret": LOGIN})))
            .await;
    let ask = |message: &str| {
        let request =
            http.post(format!("http://{address}/api/v1/chat")).bearer_auth(issued["api_key"].as_str().unwrap());
        timed(request.json(&json!({"message": message})))
    };

    println!("\nMedian milliseconds: {PAIRS} interleaved pairs over HTTP, and {CLI_RUNS} runs of `gerbang ask`");
    println!("  {:<34}{:>6}{:>8}{:>8}{:>8}{:>8}{:>8}", "question", "calls", "bare", "HTTP", "ratio", "first", "CLI");
    for question in QUESTIONS {
        let (first, _) = ask(question).await;
        let calls = ask(question).await.1["trace"]["calls"].as_array().unwrap().clone();
        let (mut bare, mut served) = (Vec::new(), Vec::new());
        for _ in 0..PAIRS {
            let mut took = Duration::ZERO;
            for call in &calls {
                let (model, method) = call["name"].as_str().unwrap().split_once('/').unwrap();
                took += timed(rpc(
                    "object",
                    "execute_kw",
                    json!([DATABASE, user, LOGIN, model, method, [], call["detail"]]),
                ))
                .await
                .0;
            }
            bare.push(took);
            served.push(ask(question).await.0);
        }
        let run = |_| {
            let began = Instant::now();
            assert!(gerbang(&data).args(["ask", question]).status().unwrap().success());
            began.elapsed()
        };
        let (bare, served, first, cli) =
            (median(bare), median(served), median(vec![first]), median((0..CLI_RUNS).map(run).collect()));
        let ratio = if calls.is_empty() { "-".to_owned() } else { format!("{:.2}", served / bare) };
        println!("  {question:<34}{:>6}{bare:>8.1}{served:>8.1}{ratio:>8}{first:>8.1}{cli:>8.0}", calls.len());
    }
    let (_, listed) = ask("list all invoices").await;
    let (session, message) = (listed["session_id"].as_str().unwrap(), listed["trace"]["id"].as_str().unwrap());
    println!("\n  {:<58}{:>8}{:>8}", format!("console, on {} invoices", listed["tables"][0]["total_rows"]), "ms", "KB");
    for (name, path) in [
        ("the start page", "/".to_owned()),
        ("a conversation", format!("/c/{session}")),
        ("a table, sorted anew", format!("/m/{message}/table?table=0&page=1&sort=0")),
        ("the glossary", "/glossary".to_owned()),
        ("an export as CSV", format!("/m/{message}/export?format=csv")),
        ("an export as XLSX", format!("/m/{message}/export?format=xlsx")),
    ] {
        let (mut times, mut size) = (Vec::new(), 0);
        for _ in 0..CLI_RUNS {
            let (began, cookie) = (Instant::now(), format!("gerbang={}", issued["api_key"].as_str().unwrap()));
            let response = http.get(format!("http://{address}{path}")).header("cookie", cookie).send().await.unwrap();
            size = response.error_for_status().unwrap().bytes().await.unwrap().len();
            times.push(began.elapsed());
        }
        println!("  {name:<58}{:>8.1}{:>8}", median(times), size.div_ceil(1000));
    }
    let (mut drafting, mut confirming) = (Vec::new(), Vec::new());
    println!("\n  {:<58}{:>8}{:>8}", "write, over HTTP", "draft", "confirm");
    let long: Vec<_> = (0..30).map(|line| format!("1 COF-0{} at {}k", line % 6 + 1, 100 + line)).collect();
    for (name, lines) in [
        ("a quotation of 2 lines", "5 Arabica Gayo, 2 French Press".to_owned()),
        ("a quotation of 30 lines", long.join(", ")),
    ] {
        for _ in 0..CLI_RUNS {
            let (took, draft) = ask(&format!("create a quotation for Hotel Cendana: {lines}")).await;
            let confirm = http.post(format!(
                "http://{address}/api/v1/drafts/{}/confirm",
                draft["pending_action"]["id"].as_str().unwrap()
            ));
            let (confirmed, done) = timed(confirm.bearer_auth(issued["api_key"].as_str().unwrap())).await;
            assert_eq!(done["kind"], "done");
            drafting.push(took);
            confirming.push(confirmed);
        }
        println!(
            "  {name:<58}{:>8.0}{:>8.0}",
            median(std::mem::take(&mut drafting)),
            median(std::mem::take(&mut confirming))
        );
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown");
    println!("  start to ready, on a new database: {ready:.0?}; resident memory afterwards: {}", resident.trim());
}
