//! Search over 50,000 passages, and chat while they are being read.

use std::time::Instant;

use serde_json::{Value as Json, json};
use sqlx::Connection;

use crate::rig::*;

const FILES: usize = 5;
const PASSAGES_EACH: usize = 10_000;
const SEARCHES: usize = 60;

/// Paragraphs of the test corpus's words, as common as they are there, with a rare word in each.
fn file(nth: usize) -> String {
    let corpus = std::fs::read_dir(format!("{ROOT}/tests/documents/corpus")).unwrap();
    let text: String = corpus.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let paragraph = |number: usize| {
        let own = (0..11).flat_map(|run| &words[(number * 11 + run) * 7919 % (words.len() - 5)..][..5]);
        format!("{:.430} ref{number}.\n\n", own.copied().collect::<Vec<_>>().join(" "))
    };
    (nth * PASSAGES_EACH..(nth + 1) * PASSAGES_EACH).map(paragraph).collect()
}

async fn documents(gateway: &Gateway, admin: &str) -> Vec<Json> {
    let listed = timed(HTTP.get(format!("{}/api/v1/documents", gateway.server.url)).bearer_auth(admin)).await.1;
    listed["documents"].as_array().unwrap().clone()
}

async fn upload(gateway: &Gateway, admin: &str, name: &str, text: &str) {
    let form =
        format!("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{text}\r\n--b--\r\n");
    let request = HTTP.post(format!("{}/api/v1/documents", gateway.server.url)).bearer_auth(admin);
    timed(request.header("content-type", "multipart/form-data; boundary=b").body(form)).await;
}

/// Asks on until every document is read.
async fn chat_while_reading(gateway: &Gateway, admin: &str, name: &str) {
    let (began, mut times) = (Instant::now(), Vec::new());
    while documents(gateway, admin).await.iter().any(|document| document["status"] != "ready") {
        times.push(gateway.ask("omzet bulan lalu").await.0);
    }
    let (took, busy) = (since(began), median(times));
    let idle = median_of(100, async || gateway.ask("omzet bulan lalu").await.0).await;
    row(name, &[took, idle, busy]);
}

/// `asked` counts the rounds that this gateway has had.
async fn search(gateway: &Gateway, name: &str, asked: usize) {
    let once = async |question: &str| {
        timed(gateway.post("/api/v1/documents/search").json(&json!({"question": question}))).await.0
    };
    // No question comes twice, since the models' results are kept for a while.
    let labelled = std::fs::read(format!("{ROOT}/tests/documents/questions/tuning.yaml")).unwrap();
    let (questions, mut times) = (serde_saphyr::from_slice::<Vec<Json>>(&labelled).unwrap(), Vec::new());
    for question in questions.iter().skip(asked * SEARCHES).take(SEARCHES) {
        times.push(once(text(&question["ask"])).await);
    }
    let first = times.remove(0);
    let worst = times.iter().copied().fold(0.0, f64::max);
    row(name, &[first, median(times), worst, gateway.server.memory("VmRSS")]);
}

fn lend_model(gateway: &Gateway, role: &str) {
    let folder = gateway.data.path().join("models");
    std::fs::create_dir_all(&folder).unwrap();
    std::os::unix::fs::symlink(format!("{ROOT}/target/models/{role}"), folder.join(role)).unwrap();
}

pub async fn time() {
    let gateway = Gateway::start().await;
    let admin = gateway.login("admin").await;
    gateway.ask("omzet bulan lalu").await;
    for nth in 0..FILES {
        upload(&gateway, &admin, &format!("{nth}.txt"), &file(nth)).await;
    }
    heading("Reading documents, and a question's ms", &["ms", "idle", "meanwhile"]);
    chat_while_reading(&gateway, &admin, "without models").await;
    let passages: u64 =
        documents(&gateway, &admin).await.iter().filter_map(|document| document["passages"].as_u64()).sum();
    let searching = || heading(&format!("Search of {passages} passages, ms"), &["first", "median", "worst", "MiB"]);
    searching();
    search(&gateway, "BM25", 0).await;

    lend_model(&gateway, "embedder");
    upload(&gateway, &admin, "more.txt", &file(FILES).split_inclusive("\n\n").take(200).collect::<String>()).await;
    heading("Reading documents, and a question's ms", &["ms", "idle", "meanwhile"]);
    chat_while_reading(&gateway, &admin, "200 passages with the embedder").await;
    // Embedding them all would take most of an hour, and comparing vectors takes as long whatever they hold.
    sqlx::any::install_default_drivers();
    let mut database =
        sqlx::AnyConnection::connect(&format!("sqlite://{}/gerbang.db", gateway.data.path().display())).await.unwrap();
    let fill = "UPDATE passages SET vector = hex(randomblob(384)) WHERE vector = ''; UPDATE documents SET model = (SELECT max(model) FROM documents)";
    sqlx::raw_sql(fill).execute(&mut database).await.unwrap();
    let Gateway { server, data, .. } = gateway;
    drop(server);
    let gateway = Gateway::on(data).await;
    searching();
    search(&gateway, "BM25 and vectors", 0).await;
    lend_model(&gateway, "reranker");
    search(&gateway, "and the reranker", 1).await;
}
