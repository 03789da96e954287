//! Each feature through HTTP, the console and the command line.

use std::time::Instant;

use serde_json::json;

use crate::rig::*;

const QUESTIONS: [&str; 6] = [
    "omzet bulan lalu",
    "top 5 customers last year",
    "list all invoices",
    "sales to Hotel Cendana by month",
    "revenue by team last year vs the year before",
    "thanks",
];

const INSIGHTS: [&str; 13] = [
    "forecast sales",
    "which products will run out",
    "cash flow forecast",
    "busiest weekdays",
    "busiest months",
    "products bought together",
    "fading customers",
    "fading vendors",
    "dead stock",
    "products that are rarely restocked",
    "supply chain",
    "why did sales change",
    "how are we doing",
];

pub async fn time(gateway: &Gateway, runs: usize) {
    heading("Questions, ms", &["calls", "first", "bare", "HTTP", "ratio", "CLI"]);
    questions(gateway, &QUESTIONS, runs).await;
    insights(gateway, runs.div_ceil(2)).await;
    interfaces(gateway, runs).await;
    console(gateway, runs).await;
    writes(gateway, runs.div_ceil(3)).await;
    row("MiB resident after all of that, and at most", &["VmRSS", "VmHWM"].map(|field| gateway.server.memory(field)));
}

pub async fn questions(gateway: &Gateway, questions: &[&str], runs: usize) {
    let bare = Bare::sign_in().await;
    for question in questions {
        let (first, reply) = (gateway.ask(question).await.0, gateway.ask(question).await.1);
        assert!(reply["kind"] == "answer" || reply["kind"] == "chat", "{question}: {}", reply["answer"]);
        let (mut direct, mut served) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            direct.extend(bare.repeat(&reply).await);
            served.push(gateway.ask(question).await.0);
        }
        let run = async || {
            let began = Instant::now();
            assert!(gerbang(&gateway.data).args(["ask", question]).status().unwrap().success());
            since(began)
        };
        let (direct, served, cli) = (median(direct), median(served), median_of(runs.div_ceil(3), run).await);
        row(question, &[reply["usage"]["erp_calls"].as_f64().unwrap(), first, direct, served, served / direct, cli]);
    }
}

async fn insights(gateway: &Gateway, runs: usize) {
    heading("Insights, ms", &["calls", "first", "HTTP"]);
    for question in INSIGHTS {
        let (first, reply) = gateway.ask(question).await;
        assert!(reply["kind"] == "answer" && reply["insight"].is_string(), "{question}: {}", reply["answer"]);
        let calls = gateway.ask(question).await.1["usage"]["erp_calls"].as_f64().unwrap();
        row(question, &[calls, first, median_of(runs, async || gateway.ask(question).await.0).await]);
    }
}

/// The same question through each, in turns.
async fn interfaces(gateway: &Gateway, runs: usize) {
    heading("Interfaces, ms", &["API", "MCP", "OpenAI", "streamed"]);
    for question in [QUESTIONS[0], QUESTIONS[2], "thanks"] {
        let complete = |stream: bool| {
            let body =
                json!({"model": "gerbang", "stream": stream, "messages": [{"role": "user", "content": question}]});
            gateway.post("/v1/chat/completions").json(&body)
        };
        let mut times = [const { Vec::new() }; 4];
        for _ in 0..runs * 3 {
            times[0].push(gateway.ask(question).await.0);
            times[1].push(
                call_mcp(
                    gateway.post("/mcp"),
                    "tools/call",
                    json!({"name": "ask", "arguments": {"message": question}}),
                )
                .await
                .0,
            );
            times[2].push(timed(complete(false)).await.0);
            let began = Instant::now();
            assert!(complete(true).send().await.unwrap().text().await.unwrap().contains("[DONE]"));
            times[3].push(since(began));
        }
        row(question, &times.map(median));
    }
}

async fn console(gateway: &Gateway, runs: usize) {
    let (listed, admin) = (gateway.ask("list all invoices").await.1, gateway.login("admin").await);
    let (session, message) = (text(&listed["session_id"]), text(&listed["trace"]["id"]));
    heading(&format!("Console, on {} invoices", listed["tables"][0]["total_rows"]), &["ms", "KB"]);
    for (name, path) in [
        ("the start page", "/".to_owned()),
        ("a conversation", format!("/c/{session}")),
        ("a search of the history that finds nothing", "/history?search=zorble".to_owned()),
        ("the glossary", "/glossary".to_owned()),
        ("administration", "/admin".to_owned()),
        ("the list, sorted anew", format!("/m/{message}/table?table=0&page=1&sort=0")),
        ("the list as CSV", format!("/m/{message}/export?format=csv")),
        ("the list as XLSX", format!("/m/{message}/export?format=xlsx")),
    ] {
        let key = if path == "/admin" { &admin } else { &gateway.key };
        let (first, bytes) = gateway.page(&path, key).await;
        let took =
            if first > 2000.0 { first } else { median_of(runs, async || gateway.page(&path, key).await.0).await };
        row(name, &[took, bytes.div_ceil(1000) as f64]);
    }
}

async fn writes(gateway: &Gateway, runs: usize) {
    heading("Writes, ms", &["draft", "confirm"]);
    let long: Vec<_> = (0..30).map(|line| format!("1 COF-0{} at {}k", line % 6 + 1, 100 + line)).collect();
    for (name, lines) in
        [("a quotation of 2 lines", "5 COF-01, 2 EQU-03".to_owned()), ("a quotation of 30 lines", long.join(", "))]
    {
        let (mut drafting, mut confirming) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            let (took, draft) = gateway.ask(&format!("create a quotation for Hotel Cendana: {lines}")).await;
            let confirm = gateway.post(&format!("/api/v1/drafts/{}/confirm", text(&draft["pending_action"]["id"])));
            let (confirmed, done) = timed(confirm).await;
            assert_eq!(done["kind"], json!("done"));
            drafting.push(took);
            confirming.push(confirmed);
        }
        row(name, &[median(drafting), median(confirming)]);
    }
}
