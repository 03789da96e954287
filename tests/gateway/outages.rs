//! What the gateway does when Odoo, its database or its own process goes away.

use std::process::Command;
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use sqlx::Connection;

use crate::support::*;

/// Only one test signs in with it.
const SELLER4_KEY: &str = "30b6230edf304eba1383e6ad3036756cb9643bb8";

async fn status(url: &str, path: &str) -> u16 {
    send(http().get(format!("{url}{path}"))).await.0
}

async fn refusal(request: reqwest::RequestBuilder) -> (u16, bool) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.headers().contains_key("retry-after"))
}

#[tokio::test]
async fn it_starts_without_odoo_and_outlives_its_restart() {
    let mut odoo = Switch::before(ODOO_19.url);
    let app = App::with(&[("odoo_url", &format!("http://{}", odoo.address))]).await;
    assert_eq!(status(&app.url, "/health").await, 200);
    assert_error(app.try_login(json!({"login": "director", "secret": "director"})).await, 502, "odoo_unreachable");
    odoo.on().await;
    let mut user = app.login("director").await;
    let before = figure(&user.ask("sales last year").await);
    odoo.off().await;
    assert_error(send(user.message("and the year before?")).await, 502, "odoo_unreachable");
    assert_eq!(user.say("thanks").await["kind"], "chat");
    odoo.on().await;
    assert_eq!(figure(&user.say("sales last year").await), before);
}

#[tokio::test]
async fn a_slow_odoo_fills_the_queue_and_the_rest_are_told_when_to_come_back() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::with(&[("odoo_url", &proxy.url), ("odoo_calls", "1"), ("odoo_queue", "40")]).await;
    let mut users = [app.login("director").await, app.login("saleslead").await, app.login("seller").await];
    for user in &mut users {
        user.ask("sales").await;
        user.session = None;
    }
    proxy.follow(|_| Some(Fault::Slow));
    let flood = |user: &User| {
        let mut calls: tokio::task::JoinSet<_> = (0..23).map(|_| refusal(user.message("sales"))).collect();
        async move { (calls.join_next().await.unwrap().unwrap(), calls) }
    };
    let (first, second) = (flood(&users[0]).await, flood(&users[1]).await);
    assert_eq!((first.0, second.0), ((429, true), (429, true)));
    assert_eq!(refusal(users[2].message("sales")).await, (503, true));
    assert_eq!(proxy.stuck(), 1);
    proxy.release();
    let answered = [first.1.join_all().await, second.1.join_all().await].concat();
    assert!(answered.iter().filter(|(status, _)| *status == 200).count() >= 41, "{answered:?}");
}

#[tokio::test]
async fn a_restarted_postgresql_fails_requests_and_readiness_until_it_is_back() {
    let (mut app, mut database) = (App::unserved(&[], true).await, Switch::before(POSTGRES_SERVER));
    let through = app.database.replace("127.0.0.1:5449", &database.address.to_string());
    app.settings = app.settings.with("database_url", through);
    database.on().await;
    let app = app.twin().await;
    let mut user = app.login("staff").await;
    user.ask("hello").await;
    database.off().await;
    let down =
        futures_util::join!(refusal(user.message("hi")), status(&app.url, "/health"), status(&app.url, "/health/live"));
    assert_eq!(down, ((503, true), 503, 200));
    database.on().await;
    user.say("thanks").await;
    assert_eq!(app.sql("SELECT question FROM messages ORDER BY id").await, ["hello", "thanks"]);
}

#[tokio::test]
async fn a_locked_sqlite_acknowledges_nothing_and_then_recovers() {
    let app = App::start().await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let mut user = app.login("director").await;
    let mut other = sqlx::AnyConnection::connect(&app.database).await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    assert_eq!(refusal(user.message("hello")).await, (503, true));
    assert_eq!(status(&app.url, "/health").await, 503);
    other.close().await.unwrap();
    user.ask("thanks").await;
    assert_eq!(app.sql("SELECT question FROM messages").await, ["thanks"]);
}

#[tokio::test]
async fn a_full_disk_acknowledges_only_what_was_stored() {
    let app = App::unserved(&[], false).await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    // No file may grow past a megabyte.
    let limited = "trap '' XFSZ; ulimit -S -f 2000; exec \"$0\" serve --listen 127.0.0.1:0";
    let process = Process::of(
        Command::new("sh").args(["-c", limited, env!("CARGO_BIN_EXE_gerbang")]).envs(app.settings.variables()),
    );
    let (user, mut stored) = (app.at(&process.url).login("staff").await, 0);
    while refusal(user.message("hello")).await == (200, false) {
        stored += 1;
        assert!(stored < 2000);
    }
    assert_eq!(refusal(user.message("hello")).await, (503, true));
    assert_eq!(status(&process.url, "/health").await, 503);
    let room = Command::new("prlimit").args(["--fsize=unlimited", "--pid", &process.child.id().to_string()]).status();
    assert!(room.unwrap().success());
    assert_eq!(send(user.message("thanks")).await.0, 200);
    assert_eq!(app.sql("SELECT id FROM messages").await.len(), stored + 1);
}

#[tokio::test]
async fn sigterm_finishes_the_requests_in_hand() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::unserved(&[("odoo_url", &proxy.url)], false).await;
    let mut process = app.spawn();
    let mut user = app.at(&process.url).login("director").await;
    user.ask("sales").await;
    user.session = None;
    proxy.follow(|_| Some(Fault::Slow));
    let load = tokio::spawn(join_all((0..16).map(|_| send(user.message("sales")))));
    eventually(async || proxy.stuck() == 9).await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    process.terminate();
    eventually(async || http().get(format!("{}/health", process.url)).send().await.is_err()).await;
    proxy.release();
    assert!(load.await.unwrap().iter().all(|(_, reply)| reply["kind"] == "answer"));
    let exit = tokio::task::spawn_blocking(move || process.child.wait().unwrap()).await.unwrap();
    assert!(exit.success() && app.sql("SELECT id FROM messages").await.len() == 17);
}

#[tokio::test]
async fn kill_9_under_load_loses_nothing_that_was_acknowledged() {
    let app = App::unserved(&[], false).await;
    let process = app.spawn();
    let mut user = app.at(&process.url).login("director").await;
    let draft = user.ask(&format!("add customer {}", unique("Kept "))).await["pending_action"]["id"].take();
    user.session = None;
    let client = async || {
        let mut ids = Vec::new();
        while let Ok(reply) = async { user.message("thanks").send().await?.json::<serde_json::Value>().await }.await {
            ids.push(text(&reply["trace"]["id"]).to_owned());
        }
        ids
    };
    let kill = async {
        eventually(async || app.sql("SELECT id FROM messages").await.len() > 60).await;
        drop(process);
    };
    let acknowledged = futures_util::join!(join_all((0..8).map(|_| client())), kill).0.concat();
    let user = user.through(&app.twin().await);
    let stored = app.sql("SELECT id FROM messages").await;
    assert!(acknowledged.len() > 40 && acknowledged.iter().all(|id| stored.contains(id)));
    assert_eq!(
        send(user.request(Method::GET, &format!("/api/v1/drafts/{}", text(&draft)))).await.1["state"],
        "pending"
    );
}

#[tokio::test]
async fn two_replicas_share_conversations_drafts_keys_and_limits_and_one_may_die() {
    let model = Model::playing(vec![prose("I cannot tell.")]).await;
    let app = App::unserved(&[("llm_url", &model.url), ("llm_model", "m"), ("llm_daily_tokens", "50")], true).await;
    let (first, second) = (app.spawn(), app.spawn());
    let (here, there) = (app.at(&first.url), app.at(&second.url));
    let (mut user, revoked) = (here.login("director").await, here.login("director").await);
    assert_eq!(send(revoked.through(&there).message("hi")).await.0, 200);
    send(revoked.request(Method::DELETE, "/api/v1/keys/current")).await;
    assert_error(send(revoked.through(&there).message("hi")).await, 401, "bad_key");

    user.ask("sales by zodiac sign").await;
    assert!(text(&user.through(&there).say("sales by blood type").await["answer"]).contains("your share"));
    user.ask("sales last year").await;
    assert_eq!(user.through(&there).say("by team").await["reading"]["query"]["when"], "last_year");
    let name = unique("Replica ");
    user.say(&format!("add customer {name}")).await;
    app.knows_its_replies_are_sent().await;
    drop(first);
    assert_eq!(user.through(&there).say("yes").await["kind"], "done");
    assert_eq!(ODOO_19.partners_named(&name).await, 1);
    let id = ODOO_19.as_admin("res.partner", "search", json!([[["name", "=", name]]])).await;
    ODOO_19.as_admin("res.partner", "unlink", json!([id])).await;

    let stranger = App::unserved(&[("database_url", &app.database)], false).await;
    assert!(stranger.run(&["audit"]).1.contains("another encryption key"));
}

#[tokio::test]
async fn what_odoo_takes_away_is_gone_at_the_next_check() {
    on_both(async |odoo| {
        let app = App::with(&[("odoo_url", odoo.url), ("odoo_db", odoo.database), ("recheck_seconds", "0.001")]).await;
        let (id, login) = odoo.new_user(&["sales_team.group_sale_manager"]).await;
        let lend_key = format!(
            "INSERT INTO res_users_apikeys (name, user_id, index, key) SELECT name, {id}, index, key FROM res_users_apikeys \
             WHERE index = left('{SELLER4_KEY}', 8) LIMIT 1; UPDATE res_users_apikeys SET index = 'lent-out' WHERE index = left('{SELLER4_KEY}', 8) AND user_id <> {id}"
        );
        odoo.execute(&lend_key).await;
        let (mut by_password, by_key) = (app.login(&login).await, app.login_with(json!({"login": login, "secret": SELLER4_KEY})).await);
        assert_eq!(send(by_key.message("sales")).await.1["kind"], "answer");
        if odoo.database == ODOO_19.database {
            odoo.execute(&format!("UPDATE res_users_apikeys SET expiration_date = '2020-01-01' WHERE user_id = {id}")).await;
            assert_error(send(by_key.message("sales")).await, 401, "stale_login");
        }
        odoo.execute(&format!("DELETE FROM res_users_apikeys WHERE user_id = {id}")).await;
        assert_error(send(by_key.message("sales")).await, 401, "stale_login");
        odoo.execute(&format!("UPDATE res_users_apikeys SET index = left('{SELLER4_KEY}', 8) WHERE index = 'lent-out'")).await;

        assert_eq!(by_password.ask("sales").await["kind"], "answer");
        odoo.put_in_groups(&id, &[]).await;
        assert_eq!(by_password.say("sales").await["kind"], "refused");
        odoo.as_admin("res.users", "write", json!([[id], {"active": false}])).await;
        assert_error(send(by_password.message("sales")).await, 401, "stale_login");
        let history = format!("/api/v1/sessions/{}", by_password.session.clone().unwrap());
        assert_error(send(by_password.request(Method::GET, &history)).await, 401, "stale_login");
    })
    .await;
}
