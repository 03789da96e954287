//! Gerbang beside mcp-server-odoo, the fastest peer, on one Odoo login.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::rig::*;

const ROUNDS: usize = 300;
const STARTS: usize = 5;

async fn start_peer() -> Server {
    Server::start(|port| {
        let mut command = Command::new(format!("{ROOT}/target/peer/bin/mcp-server-odoo"));
        let settings = [
            ("URL", ODOO),
            ("DB", DATABASE),
            ("USER", LOGIN),
            ("PASSWORD", LOGIN),
            ("YOLO", "read"),
            ("MCP_LOG_LEVEL", "WARNING"),
        ];
        command.envs(settings.map(|(name, value)| (format!("ODOO_{name}"), value)));
        command.args(["--transport", "streamable-http", "--host", "127.0.0.1", "--port", &port.to_string()]);
        command
    })
    .await
}

/// Requests a second from 16 clients, all of which must succeed.
pub fn throughput(url: &str, headers: &[(&str, String)], body: &Json) -> f64 {
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, format!("wrk.method = 'POST'\nwrk.body = [==[{body}]==]")).unwrap();
    let mut wrk = Command::new("wrk");
    wrk.args(["-t1", "-c16", "-d10s", "-H", "Content-Type: application/json", "-s"]).arg(script.path());
    headers.iter().for_each(|(name, value)| _ = wrk.args(["-H", &format!("{name}: {value}")]));
    let report = String::from_utf8(wrk.arg(url).output().unwrap().stdout).unwrap();
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    report.lines().find_map(|line| line.strip_prefix("Requests/sec:")?.trim().parse().ok()).unwrap()
}

impl Gateway {
    pub fn throughput(&self) -> f64 {
        throughput(
            &format!("{}/api/v1/chat", self.server.url),
            &[("X-API-Key", self.key.clone())],
            &json!({"message": "thanks"}),
        )
    }
}

pub async fn compare() {
    let (gateway, peer, bare) = (Gateway::start().await, start_peer().await, Bare::sign_in().await);
    let to_peer = || HTTP.post(format!("{}/mcp", peer.url));
    gateway.ask("omzet bulan lalu").await;
    let reply = gateway.ask("omzet bulan lalu").await.1;
    let call = &reply["trace"]["calls"][0]["detail"];
    let same = json!({"model": "account.move", "domain": call["domain"], "groupby": [], "aggregates": call["aggregates"], "context": call["context"]});
    let [mut direct, mut ours, mut theirs] = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        direct.extend(bare.repeat(&reply).await);
        ours.push(gateway.ask("omzet bulan lalu").await.0);
        theirs.push(call_mcp(to_peer(), "tools/call", json!({"name": "aggregate_records", "arguments": same})).await.0);
    }
    let [direct, ours, theirs] = [direct, ours, theirs].map(median);
    let both = |name, ours: f64, theirs: f64| row(name, &[ours, theirs, (ours / theirs).max(theirs / ours)]);
    heading(&format!("Beside the peer; the bare call takes {direct:.1} ms"), &["Gerbang", "peer", "factor"]);
    row("a plain question, times its bare call", &[ours / direct, theirs / direct]);
    both("ms added to it", ours - direct, theirs - direct);
    both("MiB resident afterwards", gateway.server.memory("VmRSS"), peer.memory("VmRSS"));
    let (headers, body) = mcp("tools/call", json!({"name": "list_resource_templates", "arguments": {}}));
    both(
        "messages a second without Odoo",
        gateway.throughput(),
        throughput(&format!("{}/mcp", peer.url), &headers, &body),
    );
    both("MiB at most under that load", gateway.server.memory("VmHWM"), peer.memory("VmHWM"));
    let listed = async |request| call_mcp(request, "tools/list", json!({})).await.1["tools"].to_string().len() as f64;
    both("bytes of MCP tools that a model is told", listed(gateway.post("/mcp")).await, listed(to_peer()).await);
    let ours = median_of(STARTS, async || serve(ODOO, &tempfile::TempDir::new().unwrap()).await.ready).await;
    both("ms from start to ready, on a new database", ours, median_of(STARTS, async || start_peer().await.ready).await);
}
