//! The HTTP contract.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_reply_has_its_table_reading_chart_suggestions_and_trace() {
    let mut user = App::start().await.login("director").await;
    user.ask("revenue by quarter").await;
    let reply = user.ask("monthly revenue last year").await;

    let table = &reply["tables"][0];
    assert_eq!(
        (&reply["kind"], &table["columns"], &table["total_rows"]),
        (&json!("answer"), &json!(["Month", "Revenue"]), &json!(12))
    );
    let january = "SELECT sum(untaxed) FROM revenue WHERE during(day, 'year', -1) AND extract(month FROM day) = 1";
    assert_close(table["rows"][0][1].as_f64().unwrap(), ODOO_19.figure(january).await);
    let reading = &reply["reading"];
    assert_eq!(format!("{}-01", text(&table["rows"][0][0])), text(&reading["from"]));
    assert_eq!(
        [&reading["company"], &reading["currency"], &reading["time_zone"]],
        ["PT Nusa Kopi", "IDR", "Asia/Jakarta"]
    );
    assert_eq!(reading["filters"], json!(["posted"]));
    assert_eq!((&reply["chart"]["kind"], &reply["suggestions"]), (&json!("line"), &json!(["by customer"])));

    let trace = &reply["trace"];
    let stages: Vec<_> = trace["stages"].as_array().unwrap().iter().map(|stage| text(&stage["stage"])).collect();
    assert_eq!(stages, ["gate", "context", "pending", "router", "classifier", "answer", "reply"]);
    assert_eq!(
        (&trace["route"], &trace["calls"][0]["name"]),
        (&json!("planner"), &json!("account.move/formatted_read_group"))
    );
    assert_eq!(
        trace["calls"][0]["detail"]["context"],
        json!({"tz": "Asia/Jakarta", "lang": "en_US", "allowed_company_ids": [1]})
    );
    assert_eq!(reply["usage"], json!({"llm_calls": 0, "prompt_tokens": 0, "completion_tokens": 0, "erp_calls": 1}));
}

#[tokio::test]
async fn bad_requests_get_one_error_shape() {
    let user = App::start().await.login("staff").await;
    let post = |body: String| send(user.request(Method::POST, "/api/v1/chat").body(body));
    for body in [
        "",
        "{",
        "[]",
        &"[".repeat(10_000),
        r#"{"message": 5}"#,
        r#"{"message": " "}"#,
        r#"{"message": "a\u0000"}"#,
        r#"{"message": "hi", "sesion_id": "x"}"#,
    ] {
        assert_error(post(body.to_owned()).await, 400, "bad_request");
    }
    assert_eq!(send(user.message(&"é".repeat(8000))).await.0, 200);
    assert_error(send(user.message(&"a".repeat(8001))).await, 413, "too_large");
    assert_error(post(" ".repeat(130_000)).await, 413, "too_large");
    assert_error(send(user.request(Method::GET, "/nowhere")).await, 404, "not_found");
    assert_error(send(user.request(Method::GET, "/api/v1/chat")).await, 405, "wrong_method");
}

#[tokio::test]
async fn a_session_belongs_to_its_user() {
    let app = App::start().await;
    let (mut owner, mut other) = (app.login("seller").await, app.login("seller2").await);
    owner.ask("my sales").await;
    let history = format!("/api/v1/sessions/{}", owner.session.clone().unwrap());
    assert_eq!(send(owner.request(Method::GET, &history)).await.1["messages"][0]["message"], "my sales");
    assert_error(send(other.request(Method::GET, &history)).await, 404, "not_found");
    let listed = async |user: &User| {
        send(user.request(Method::GET, "/api/v1/sessions?search=SALES")).await.1["sessions"].clone()
    };
    assert_eq!((&listed(&owner).await[0]["title"], listed(&other).await), (&json!("my sales"), json!([])));
    assert_error(send(other.request(Method::DELETE, &history)).await, 404, "not_found");
    for session in [owner.session.clone().unwrap(), uuid::Uuid::now_v7().to_string(), "\0".to_owned()] {
        other.session = Some(session);
        assert_error(send(other.message("hello")).await, 404, "not_found");
    }
    assert_eq!(send(owner.request(Method::DELETE, &history)).await.0, 204);
    assert_eq!((listed(&owner).await, app.sql("SELECT id FROM messages").await.len()), (json!([]), 0));
}

#[tokio::test]
async fn an_idempotency_key_gets_one_answer() {
    let app = App::start().await;
    let user = app.login("director").await;
    let keyed = |user: &User, message| send(user.message(message).header("Idempotency-Key", "k1"));
    let at_once = futures_util::future::join_all((0..4).map(|_| keyed(&user, "add customer Idem Potent"))).await;
    assert!(at_once.iter().all(|(status, _)| [200, 409].contains(status)), "{at_once:?}");
    let first = &at_once.iter().find(|(status, _)| *status == 200).unwrap().1;

    let (_, again) = keyed(&user.through(&app.twin().await), "add customer Idem Potent").await;
    assert_eq!((&again["pending_action"], &again["session_id"]), (&first["pending_action"], &first["session_id"]));
    assert_eq!(app.sql("SELECT id FROM drafts").await.len(), 1);
    assert_error(keyed(&user, "something else").await, 422, "idempotency_key_reused");
    assert_eq!(keyed(&app.login("seller").await, "hello").await.1["kind"], "chat");
}

#[tokio::test]
async fn each_user_has_a_rate_limit() {
    let app = App::with(&[("rate_limit", "2")]).await;
    let (mut busy, mut other) = (app.login("staff").await, app.login("seller").await);
    busy.ask("hi").await;
    busy.ask("hi").await;
    let response = busy.message("hi").send().await.unwrap();
    assert!(response.status() == 429 && response.headers().contains_key("retry-after"));
    other.ask("hi").await;
}
