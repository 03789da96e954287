//! Named agents, the way to a person, and the webhook.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{HeaderMap, StatusCode};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

const AGENTS: &str = r#"{ desk = { areas = ["sales"], documents = [], welcome = "Sales desk here.", writes = true, max_turns = 3 },
    people = { areas = ["hr"], documents = ["hr"], instructions = "Be gentle.", model = "kind", max_tokens = 100 },
    clerk = { areas = ["hr", "purchasing"], documents = [], writes = true } }"#;

async fn open_handoffs(helper: &User) -> Vec<Json> {
    send(helper.request(Method::GET, "/api/v1/handoffs")).await.1["handoffs"].as_array().unwrap().clone()
}

#[tokio::test]
async fn the_router_picks_an_agent_and_a_tied_key_reaches_only_its_own() {
    let model = Model::playing(vec![call("ask_user", json!({"question": "Which leave?"}))]).await;
    let app = model.app(&[("agents", AGENTS)]).await;
    let (admin, mut free) = (app.login("admin").await, app.login("director").await);
    admin.upload("leave.md", b"Unused leave days expire in spring.", &[("collection", "hr")]).await;
    admin.documents_when_read().await;
    assert_eq!(free.ask("sales last year").await["agent"], "desk");
    assert_eq!(free.say("by month").await["agent"], "desk");
    assert_eq!(free.ask("revenue last year").await["kind"], "refused");
    assert_eq!(free.ask("leave zorbles per employee").await["agent"], "people");
    assert!(model.requests()[0]["model"] == "kind" && model.told(0).contains("Be gentle."));
    assert!(
        text(&free.say("the leave zorbles of employees").await["answer"]).contains("this conversation")
            && model.requests().len() == 1
    );

    let tied =
        async |agent: &str| app.login_with(json!({"login": "director", "secret": "director", "agent": agent})).await;
    let (mut cx, mut people) = (tied("desk").await, tied("people").await);
    assert_error(
        send(cx.request(Method::GET, &format!("/api/v1/sessions/{}", free.session.unwrap()))).await,
        404,
        "not_found",
    );
    assert_eq!(cx.ask("hello").await["answer"], "Sales desk here.");
    assert_eq!(cx.say("headcount").await["kind"], "refused");
    let draft = cx.say("add customer Zzyzx Tied").await;
    let path = format!("/api/v1/drafts/{}", text(&draft["pending_action"]["id"]));
    for (user, listed, status) in [(&people, 0, 404), (&cx, 1, 200)] {
        let drafts = send(user.request(Method::GET, "/api/v1/drafts")).await.1;
        assert_eq!(drafts["drafts"].as_array().unwrap().len(), listed);
        assert_eq!(send(user.request(Method::GET, &path)).await.0, status);
    }
    let mut clerk = tied("clerk").await;
    assert_error(send(clerk.request(Method::POST, &format!("{path}/cancel"))).await, 404, "not_found");
    assert_eq!(clerk.ask(&format!("cancel {}", text(&draft["pending_action"]["id"]))).await["kind"], "chat");
    assert_eq!(clerk.ask("log a note on Hotel Cendana: called today").await["kind"], "refused");
    assert!(text(&cx.say("sales last year").await["answer"]).contains("limit of messages"));
    assert_eq!(people.ask("request annual leave next monday").await["kind"], "refused");
    for (user, found) in [(&cx, 0), (&people, 1)] {
        let search = user.request(Method::POST, "/api/v1/documents/search").json(&json!({"question": "unused leave"}));
        assert_eq!(send(search).await.1["passages"].as_array().unwrap().len(), found);
    }
    assert_error(
        app.try_login(json!({"login": "director", "secret": "director", "agent": "dsk"})).await,
        400,
        "bad_request",
    );
    let without = App { settings: app.settings.clone().with("agents", "{}"), ..app.clone() }.twin().await;
    assert_error(send(cx.through(&without).message("headcount")).await, 401, "bad_key");
}

#[tokio::test]
async fn a_person_takes_over_without_the_figures_until_they_close_it() {
    let app = App::start().await;
    let (admin, mut director) = (app.login("admin").await, app.login("director").await);
    assert_eq!(director.ask("log a note on Hotel Cendana: they want to talk to a person").await["kind"], "draft");
    let answer = director.ask("sales last year").await;
    assert_eq!(director.say("saya mau bicara dengan manusia").await["kind"], "handoff");
    let silent = director.say("sales last month").await;
    assert!(silent["kind"] == "handoff" && silent["usage"]["erp_calls"] == 0);

    let path = format!("/api/v1/handoffs/{}", text(&open_handoffs(&admin).await[0]["id"]));
    let seen = send(admin.request(Method::GET, &path)).await.1;
    assert_eq!(
        (&seen["lines"][0]["reading"], &seen["lines"][2]["question"]),
        (&answer["reading"]["text"], &json!("sales last month"))
    );
    assert!(!seen.to_string().contains("Rp"), "{seen}");
    let reply =
        || send(admin.request(Method::POST, &format!("{path}/reply")).json(&json!({"text": "How can I help?"})));
    assert_eq!(reply().await.0, 200);
    assert!(text(&director.say("hello?").await["from_person"][0]).ends_with(": How can I help?"));
    assert_eq!(send(admin.request(Method::POST, &format!("{path}/close"))).await.1["is_open"], false);
    assert_error(reply().await, 422, "declined");
    let again = director.say("sales last year").await;
    assert_eq!((&again["answer"], again["from_person"].as_array().unwrap().len()), (&answer["answer"], 1));
    assert!(!send(admin.request(Method::GET, &path)).await.1["lines"][6].is_object());
}

#[tokio::test]
async fn each_rule_hands_off_when_it_is_set_and_not_by_default() {
    let rules = [
        ("handoff_keywords", "lawsuit,legal action"),
        ("handoff_areas", "hr"),
        ("handoff_messages", "4"),
        ("handoff_failures", "2"),
        ("handoff_frustration", "on"),
        ("handoff_budget", "on"),
        ("handoff_group", "hr.group_hr_user"),
        ("agents", r#"{ all = {}, stock = { areas = ["inventory"], max_turns = 1 } }"#),
    ];
    let (strict, plain) = (App::with(&rules).await, App::start().await);
    let (mut asker, mut unruled, helper) =
        (strict.login("director").await, plain.login("director").await, strict.login("people").await);
    for (reason, messages) in [
        ("keyword", &["we face legal action"][..]),
        ("area", &["headcount"]),
        ("messages", &["hi", "thanks", "hi", "sales last year"]),
        ("failures", &["zorble the frobs", "frobnicate the zorbles"]),
        ("frustration", &["this is useless"]),
        ("budget", &["stock of Paper Filter", "stock of French Press"]),
    ] {
        (asker.session, unruled.session) = (None, None);
        for (nth, message) in messages.iter().enumerate() {
            assert_eq!(asker.say(message).await["with_person"], nth + 1 == messages.len(), "{message}");
            assert_eq!(unruled.say(message).await["with_person"], false, "{message}");
        }
        assert_eq!(open_handoffs(&helper).await[0]["reason"], reason);
    }
}

#[tokio::test]
async fn notices_are_signed_hold_no_figure_and_outlive_a_failing_webhook_and_a_restart() {
    let (got, is_up) = (Arc::new(Mutex::new(Vec::<(HeaderMap, String)>::new())), Arc::new(Mutex::new(false)));
    let (log, answers) = (got.clone(), is_up.clone());
    let hook = serve(Router::new().fallback(async move |headers: HeaderMap, body: String| {
        let is_up = *answers.lock().unwrap();
        log.lock().unwrap().extend(is_up.then_some((headers, body)));
        if is_up { StatusCode::OK } else { StatusCode::BAD_GATEWAY }
    }));
    let site = concat!(env!("CARGO_MANIFEST_DIR"), "/dev/site");
    let data =
        App::unserved(&[("webhook_url", &hook.await), ("webhook_secret", "s3cret"), ("site_dir", site)], false).await;
    let first = data.spawn();
    let mut seller = data.at(&first.url).login("seller").await;
    seller.ask("quote Hotel Cendana 2 Espresso Machine").await;
    assert_eq!(seller.say("yes").await["kind"], "awaiting_approval");
    seller.ask("can I speak to someone about my invoice?").await;
    eventually(async || {
        data.sql("SELECT id FROM outbox WHERE attempts > 1 AND due_at < made_at + 15000").await.len() == 2
    })
    .await;
    drop(first);
    *is_up.lock().unwrap() = true;
    let _second = data.spawn();
    eventually(async || data.sql("SELECT id FROM outbox").await.is_empty()).await;

    let mut events = Vec::new();
    for (headers, body) in got.lock().unwrap().iter() {
        let signed = format!("{}.{body}", headers["x-gerbang-timestamp"].to_str().unwrap());
        let mac = Hmac::<sha2::Sha256>::new_from_slice(b"s3cret").unwrap().chain_update(signed).finalize();
        assert_eq!(headers["x-gerbang-signature"], format!("sha256={}", hex::encode(mac.into_bytes())));
        assert!(!body.contains("Rp") && !body.contains("Cendana"), "{body}");
        events.push(serde_json::from_str::<Json>(body).unwrap()["event"].to_string());
    }
    events.sort();
    assert_eq!(events, ["\"approval\"", "\"handoff\""]);
}

#[tokio::test]
async fn a_notice_is_given_up_after_three_days_and_its_handoff_stays() {
    let hook = serve(Router::new().fallback(async || StatusCode::BAD_GATEWAY)).await;
    let app = App::with(&[("webhook_url", &hook), ("webhook_secret", "s3cret")]).await;
    app.login("seller").await.ask("I want to talk to a person").await;
    eventually(async || app.sql("SELECT id FROM outbox WHERE attempts > 1").await.len() == 1).await;
    app.sql("UPDATE outbox SET made_at = made_at - 3 * 86400000").await;
    eventually(async || app.sql("SELECT id FROM outbox").await.is_empty()).await;
    assert_eq!(app.sql("SELECT id FROM handoffs").await.len(), 1);
}
