//! Ten minutes of questions, exports and writes on two replicas, while Odoo misbehaves and one replica is killed again and again.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::{Method, RequestBuilder};
use serde_json::Value as Json;

use crate::faults::{assert_sent_once, behind, random_faults, roll, until_none_is_open};
use crate::scenario::*;
use crate::support::*;

const LENGTH: Duration = Duration::from_secs(600);
const QUESTIONS: [&str; 6] = [
    "thanks",
    "omzet bulan lalu",
    "top 5 customers last year",
    "list all invoices",
    "how many zorbles",
    "who is on leave today?",
];

/// `None` if the replica died meanwhile, or the request failed.
async fn attempt(request: RequestBuilder) -> Option<Json> {
    let reply = async { request.send().await.ok()?.error_for_status().ok()?.json().await.ok() }.await;
    tokio::time::sleep(Duration::from_millis(if reply.is_some() { 10 } else { 200 })).await;
    reply
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes ten minutes; `make test-soak` runs it"]
async fn memory_stays_flat_and_no_write_is_lost_or_doubled() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = behind(&proxy, ODOO_19, true, &[("settle_minutes", "0.4")]).await;
    let (steady, mortal) = (app.spawn(), Mutex::new(app.spawn()));
    let (user, began) = (app.at(&steady.url).login("director").await, Instant::now());
    let either = |seed: &mut u64| {
        user.through(&app.at(&if roll(seed, 2) == 0 { steady.url.clone() } else { mortal.lock().unwrap().url.clone() }))
    };
    proxy.follow(random_faults(3));

    let ask = async |mut seed: u64| {
        let mut acknowledged = Vec::new();
        while began.elapsed() < LENGTH {
            let user = either(&mut seed);
            let Some(reply) = attempt(user.message(QUESTIONS[roll(&mut seed, QUESTIONS.len())])).await else {
                continue;
            };
            let id = text(&reply["trace"]["id"]).to_owned();
            if roll(&mut seed, 20) == 0 {
                attempt(user.request(Method::GET, &format!("/api/v1/messages/{id}/export?format=xlsx"))).await;
            }
            acknowledged.push(id);
        }
        acknowledged
    };
    let write = async |mut seed: u64| {
        let mut written = Vec::new();
        while began.elapsed() < LENGTH {
            let scenario = Scenario::new(ODOO_19, ACTIONS[roll(&mut seed, ACTIONS.len())]).await;
            let Some(draft) = attempt(either(&mut seed).message(&scenario.requests[roll(&mut seed, 2)])).await else {
                continue;
            };
            let confirmations = [(); 2].map(|()| attempt(by_id(&either(&mut seed), &draft, "confirm")));
            let told_done = join_all(confirmations).await.iter().flatten().any(|reply| reply["kind"] == "done");
            written.push((scenario, draft, told_done));
        }
        written
    };
    let watch = async {
        let mut memory = Vec::new();
        while began.elapsed() < LENGTH {
            tokio::time::sleep(LENGTH / 20).await;
            memory.push(steady.resident_mib().round());
            *mortal.lock().unwrap() = app.spawn();
        }
        memory
    };
    let (asked, written, memory) =
        futures_util::join!(join_all([1, 2, 3].map(ask)), join_all([4, 5].map(write)), watch);
    proxy.follow(|_| None);
    until_none_is_open(&app).await;

    let stored: std::collections::HashSet<_> = app.sql("SELECT id FROM messages").await.into_iter().collect();
    assert!(asked.iter().flatten().all(|id| stored.contains(id)));
    let mut tally = std::collections::BTreeMap::<String, usize>::new();
    for (scenario, draft, told_done) in written.into_iter().flatten() {
        let (state, effects) = (text(&show(&user, &draft).await["state"]).to_owned(), scenario.effects().await);
        assert!(state != "unknown" && (state.ends_with("done") || !told_done), "{}: {state}", scenario.action);
        assert_eq!(effects, usize::from(state.ends_with("done")), "{}: {state}", scenario.action);
        *tally.entry(state).or_default() += 1;
    }
    assert_sent_once(&proxy);
    println!("{} messages; writes {tally:?}; MiB every 30 s: {memory:?}", asked.concat().len());
    let most = |part: &[f64]| part.iter().copied().fold(0.0, f64::max);
    let (early, late) = memory.split_at(memory.len() / 2);
    assert!(most(late) <= most(early) * 1.1);
}
