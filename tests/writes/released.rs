//! What a released version stored opens whole, and goes on working. `released/` holds its data, with the keys and ids.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

async fn opens_whole(app: App, dump: &str, facts: &str, drafted: &str) {
    let facts: Json = facts.parse().unwrap();
    let is_sqlite = app.database.starts_with("sqlite");
    let (create, loosen) = if is_sqlite { ("?mode=rwc", "PRAGMA foreign_keys = OFF;") } else { ("", "") };
    try_sql(&format!("{}{create}", app.database), &format!("{loosen}{dump}")).await.unwrap();
    let stored: Vec<Json> =
        app.sql("SELECT reply FROM messages ORDER BY id").await.iter().map(|reply| reply.parse().unwrap()).collect();
    // Its conversations and drafts must not have gone idle, however late this runs.
    let app = app.and("encryption_key", &"11".repeat(32)).and("idle_minutes", "50000000");
    let app = app.and("site_dir", concat!(env!("CARGO_MANIFEST_DIR"), "/dev/site")).twin().await;
    let [mut director, admin, seller, staff] =
        ["director", "admin", "seller", "staff"].map(|login| app.user_with(text(&facts["keys"][login])));

    let mut opened = Vec::new();
    for user in [&director, &seller, &staff] {
        for session in user.get("/api/v1/sessions").await.1["sessions"].as_array().unwrap() {
            opened.extend(user.history(&session["id"]).await);
        }
    }
    opened.sort_by_key(|reply| text(&reply["trace"]["id"]).to_owned());
    assert_eq!(opened, stored);

    director.session = Some(text(&facts["sessions"]["director"]).to_owned());
    assert_eq!(director.say("by team").await["reading"]["query"]["when"], "2026");
    assert!(text(&director.ask("sales to favourites").await["reading"]["text"]).contains("Hotel Cendana"));
    assert_eq!(director.ask("turnover zorbles").await["trace"]["route"], "verified");
    assert_eq!(director.ask("when is the yearly bonus paid?").await["sources"][0]["file"], "bonus.md");
    assert_eq!(send(staff.message("when is the yearly bonus paid?")).await.1["sources"], json!([]));

    let handoff = admin.get("/api/v1/handoffs").await.1["handoffs"][0]["id"].take();
    let lines = admin.get(&format!("/api/v1/handoffs/{}", text(&handoff))).await.1["lines"].take();
    assert!(
        lines[0]["question"] == "I want to talk to a person" && text(&lines[1]["reply"]).ends_with("How can I help?")
    );

    director.session = Some(text(&facts["sessions"]["draft"]).to_owned());
    assert_eq!((director.say("yes").await["kind"].take(), ODOO_19.partners_named(drafted).await), (json!("done"), 1));
    let id = ODOO_19.as_admin("res.partner", "search", json!([[["name", "=", drafted]]])).await;
    ODOO_19.as_admin("res.partner", "unlink", json!([id])).await;

    let waiting = format!("/api/v1/drafts/{}", text(&facts["awaiting_approval"]));
    assert_eq!(seller.get(&waiting).await.1["trail"].as_array().unwrap().len(), 3);
    let reject = director.request(Method::POST, &format!("{waiting}/reject")).json(&json!({"reason": "Too old"}));
    assert_eq!(send(reject).await.1["kind"], "cancelled");
}

#[tokio::test]
async fn the_data_of_commit_89f4a55_opens_on_sqlite() {
    let app = App::unserved(&[], false).await;
    if app.database.starts_with("sqlite") {
        let (dump, facts) = (include_str!("released/89f4a55.sqlite.sql"), include_str!("released/89f4a55.sqlite.json"));
        opens_whole(app, dump, facts, "Released Sqlite").await;
    }
}

#[tokio::test]
async fn the_data_of_commit_89f4a55_opens_on_postgresql() {
    let (dump, facts) = (include_str!("released/89f4a55.postgres.sql"), include_str!("released/89f4a55.postgres.json"));
    opens_whole(App::unserved(&[], true).await, dump, facts, "Released Postgres").await;
}
