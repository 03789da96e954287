//! Each form of a Query and each report through MCP, beside the very calls that it makes to Odoo.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::http::Uri;
use reqwest::RequestBuilder;
use serde_json::{Value as Json, json};

use crate::rig::*;

/// Each is a name and a Query.
const FORMS: &str = include_str!("forms.yaml");

type Calls = Arc<Mutex<Vec<(Uri, Bytes)>>>;

fn to_odoo((path, body): (Uri, Bytes)) -> RequestBuilder {
    HTTP.post(format!("{ODOO}{path}")).header("content-type", "application/json").body(body)
}

/// A gateway whose calls are noted on their way to Odoo. A trace would leave out their long arguments.
async fn tapped(calls: Calls) -> Gateway {
    let pass_on = async move |path: Uri, body: Bytes| {
        calls.lock().unwrap().push((path.clone(), body.clone()));
        to_odoo((path, body)).send().await.unwrap().bytes().await.unwrap()
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().fallback(pass_on)).into_future());
    Gateway::before(&url, tempfile::tempdir().unwrap()).await
}

async fn run(gateway: &Gateway, query: &Json) -> (f64, Json) {
    try_mcp(gateway.post("/mcp"), "tools/call", json!({"name": "query", "arguments": query})).await
}

pub async fn time(gateway: &Gateway, runs: usize) {
    heading("Forms of a Query, ms", &["calls", "bare", "MCP", "ratio", "peak MiB"]);
    let noted = Calls::default();
    let tapped = tapped(noted.clone()).await;
    for (name, query) in serde_saphyr::from_str::<Vec<(String, Json)>>(FORMS).unwrap() {
        // The first run fetches Odoo's schema and names.
        let (took, result) = run(gateway, &query).await;
        if result["isError"] == true {
            println!("{name}: declined in {took:.0} ms, {}", result["content"][0]["text"]);
            continue;
        }
        run(&tapped, &query).await;
        noted.lock().unwrap().clear();
        run(&tapped, &query).await;
        let calls = std::mem::take(&mut *noted.lock().unwrap());
        let (mut direct, mut served) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            let mut took = 0.0;
            for call in &calls {
                took += timed(to_odoo(call.clone())).await.0;
            }
            direct.push(took);
            served.push(run(gateway, &query).await.0);
        }
        let (direct, served) = (median(direct), median(served));
        row(&name, &[calls.len() as f64, direct, served, served / direct, gateway.server.memory("VmHWM")]);
    }
}
