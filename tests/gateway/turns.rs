//! A session takes one message at a time, and a retry is not kept waiting for a request that is dead.

use reqwest::Method;
use serde_json::json;
use sqlx::Connection;

use crate::support::*;

async fn behind_a_proxy() -> (Proxy, App, User) {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::with(&[("odoo_url", &proxy.url)]).await;
    let mut user = app.login("director").await;
    user.ask("sales last year").await;
    (proxy, app, user)
}

#[tokio::test]
async fn a_second_message_goes_on_from_the_first_also_on_another_replica() {
    let (proxy, app, user) = behind_a_proxy().await;
    let there = user.through(&app.twin().await);
    proxy.inject("formatted_read_group", Fault::Slow, 1);
    let first = tokio::spawn(send(user.message("revenue last month")));
    eventually(async || proxy.stuck() == 1).await;
    let second = tokio::spawn(send(there.message("by customer")));
    // Longer than a lease, which the first must therefore renew.
    tokio::time::sleep(std::time::Duration::from_secs(5)).await;
    assert!(!second.is_finished());
    proxy.release();
    assert_eq!(first.await.unwrap().0, 200);
    let query = second.await.unwrap().1["reading"]["query"].take();
    assert_eq!((&query["measures"], &query["by"]), (&json!(["revenue"]), &json!(["customer"])));
}

#[tokio::test]
async fn a_session_that_is_deleted_while_it_answers_stays_deleted() {
    let (proxy, app, user) = behind_a_proxy().await;
    proxy.inject("formatted_read_group", Fault::Slow, 1);
    let answering = tokio::spawn(send(user.message("by customer")));
    eventually(async || proxy.stuck() == 1).await;
    send(user.request(Method::DELETE, &format!("/api/v1/sessions/{}", user.session.as_ref().unwrap()))).await;
    proxy.release();
    answering.await.unwrap();
    assert_eq!(app.sql("SELECT id FROM sessions UNION ALL SELECT id FROM messages").await, [""; 0]);
}

#[tokio::test]
async fn a_plain_yes_confirms_no_draft_whose_reply_was_lost_or_still_on_its_way() {
    for hangs_up in [true, false] {
        let (proxy, app, mut user) = behind_a_proxy().await;
        proxy.inject("onchange", Fault::Slow, 1);
        let drafting = tokio::spawn(send(user.message(&format!("add customer {}", unique("Unseen ")))));
        eventually(async || proxy.stuck() == 1).await;
        let early_yes = (!hangs_up).then(|| tokio::spawn(send(user.message("yes"))));
        if hangs_up {
            drafting.abort();
        }
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        proxy.release();
        eventually(async || app.sql("SELECT id FROM messages WHERE kind = 'draft'").await.len() == 1).await;
        let reply = match early_yes {
            Some(yes) => yes.await.unwrap().1,
            None => user.say("yes").await,
        };
        assert_eq!(
            (&reply["kind"], app.sql("SELECT state FROM drafts").await),
            (&json!("chat"), vec!["pending".to_owned()])
        );
    }
}

#[tokio::test]
async fn a_retry_is_answered_after_the_first_request_died_with_its_process() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::unserved(&[("odoo_url", &proxy.url)], false).await;
    let process = app.spawn();
    let user = app.at(&process.url).login("director").await;
    let once = |user: &User| user.message("sales").header("Idempotency-Key", "once");
    proxy.inject("formatted_read_group", Fault::Hang, 1);
    tokio::spawn(once(&user).send());
    eventually(async || proxy.stuck() == 1).await;
    let user = user.through(&app.twin().await);
    assert_error(send(once(&user)).await, 409, "still_running");
    drop(process);
    eventually(async || send(once(&user)).await.1["kind"] == "answer").await;
}

#[tokio::test]
async fn a_retry_is_answered_after_the_database_failed_the_first_request() {
    let (proxy, app, user) = behind_a_proxy().await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let once = || send(user.message("by customer").header("Idempotency-Key", "once"));
    proxy.inject("formatted_read_group", Fault::Slow, 1);
    let first = tokio::spawn(once());
    eventually(async || proxy.stuck() == 1).await;
    let mut other = sqlx::AnyConnection::connect(&app.database).await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    proxy.release();
    assert_error(first.await.unwrap(), 503, "store_failed");
    other.close().await.unwrap();
    eventually(async || once().await.1["kind"] == "answer").await;
}
