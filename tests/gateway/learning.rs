//! Accounts, ratings, the review queue, and examples that spare the model.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

async fn post(user: &User, path: String, body: Json) -> (u16, Json) {
    send(user.request(Method::POST, &format!("/api/v1/{path}")).json(&body)).await
}

async fn get(user: &User, path: &str) -> (u16, Json) {
    send(user.request(Method::GET, &format!("/api/v1/{path}"))).await
}

fn id(reply: &Json) -> &str {
    text(&reply["trace"]["id"])
}

#[tokio::test]
async fn tokens_are_counted_for_each_user_and_a_daily_limit_leaves_the_planner_working() {
    let model = Model::playing(vec![call("ask_user", json!({"question": "Which?"}))]).await;
    let app = model.app(&[("llm_daily_tokens", "200")]).await;
    let (mut director, mut lead) = (app.login("director").await, app.login("saleslead").await);
    for expected in ["Which?", "Which?", "your share of it for today"] {
        assert!(text(&director.ask("wholesale sales").await["answer"]).contains(expected));
    }
    assert_eq!(
        (&director.ask("sales").await["kind"], &lead.ask("wholesale sales").await["kind"]),
        (&json!("answer"), &json!("clarify"))
    );

    let own = get(&director, "usage").await.1;
    assert_eq!(
        (own["usage"].as_array().unwrap().len(), &own["usage"][0]["prompt_tokens"], &own["daily_tokens"]),
        (1, &json!(200), &json!(200))
    );
    assert_error(get(&director, "usage?everyone=true").await, 403, "not_administrator");
    assert_eq!(
        get(&app.login("admin").await, "usage?everyone=true&days=1").await.1["usage"].as_array().unwrap().len(),
        2
    );

    let unpriced = model.app(&[]).await.settings.with("llm_daily_cost", 1).config().unwrap();
    assert!(
        gerbang::gateway::Gateway::open(unpriced).await.is_err_and(|error| format!("{error:#}").contains("no price"))
    );
    let priced = model
        .app(&[
            ("llm_provider", "groq"),
            ("llm_model", "openai/gpt-oss-120b"),
            ("llm_small_model", "openai/gpt-oss-20b"),
            ("llm_daily_cost", "0.00001"),
        ])
        .await;
    priced.login("director").await.ask("wholesale sales").await;
    assert!(
        text(&priced.login("saleslead").await.ask("wholesale sales").await["answer"]).contains("this site's budget")
    );
}

#[tokio::test]
async fn a_promoted_question_needs_no_model_with_other_names_periods_and_numbers() {
    let query = json!({
        "of": "orders", "measures": ["sales"], "by": ["product"], "where": [{"field": "customer", "equals": ["Hotel Cendana"]}],
        "when": "last_year", "order": {"by": "sales", "descending": true}, "limit": 3, "final": true,
    });
    let model =
        Model::playing(vec![prose("sales"), call("query", query), call("ask_user", json!({"question": "What?"}))])
            .await;
    let app = model.app(&[]).await;
    let (mut user, admin) = (app.login("director").await, app.login("admin").await);
    let first = user.ask("Which 3 goodies kept Hotel Cendana happiest last year?").await;
    assert_eq!(post(&user, format!("messages/{}/feedback", id(&first)), json!({"rating": "up"})).await.0, 204);

    assert_error(get(&user, "reviews").await, 403, "not_administrator");
    assert_error(post(&user, format!("reviews/{}/promote", id(&first)), json!({})).await, 403, "not_administrator");
    let queue = get(&admin, "reviews").await.1;
    let mut without_counts = first["reading"].clone();
    without_counts["text"] = text(&first["reading"]["text"])
        .split(" · ")
        .filter(|part| !part.starts_with("3 of "))
        .collect::<Vec<_>>()
        .join(" · ")
        .into();
    assert_ne!(without_counts, first["reading"]);
    assert_eq!((&queue["reviews"][0]["rating"], &queue["reviews"][0]["reading"]), (&json!(1), &without_counts));
    assert!(!queue.to_string().contains(&first["tables"][0]["rows"][0][1].as_f64().unwrap().to_string()));

    let example = post(&admin, format!("reviews/{}/promote", id(&first)), json!({})).await.1;
    assert_eq!(example["ask"], "which {1} goodies kept {4} happiest {6}", "{example}");
    assert!(!app.sql("SELECT template FROM examples").await[0].contains("Cendana"));
    assert_eq!(get(&admin, "reviews").await.1["reviews"], json!([]));

    let mut other = app.twin().await.login("saleslead").await;
    let reply = other.ask("which 2 goodies kept kedai senja happiest in the last 400 days, please").await;
    assert_ne!(reply["usage"]["llm_calls"], 0, "other words are another question");
    let reply = other.ask("Hi, which 2 goodies kept kedai senja happiest last 400 days?").await;
    assert_eq!(
        (&reply["trace"]["route"], &reply["usage"]["llm_calls"], &reply["tables"][0]["rows"][2]),
        (&json!("verified"), &json!(0), &Json::Null)
    );
    let best = "SELECT sum(untaxed) FROM sale_line WHERE status = 'confirmed' AND customer = 'Kedai Senja' AND last_days(day, 400) GROUP BY product ORDER BY 1 DESC LIMIT 1";
    assert_close(reply["tables"][0]["rows"][0][1].as_f64().unwrap(), ODOO_19.figure(best).await);
    assert_eq!(
        other.ask("which 2 goodies kept Maju happiest last year").await["suggestions"].as_array().unwrap().len(),
        2
    );
    assert_eq!(
        other.ask("which 2 goodies kept everyone but Kedai Senja happiest last year").await["trace"]["route"],
        "agent"
    );
    assert_eq!(
        app.login("people").await.ask("which 2 goodies kept Kedai Senja happiest last year").await["kind"],
        "refused"
    );

    assert_eq!(send(admin.request(Method::DELETE, &format!("/api/v1/examples/{}", text(&example["id"])))).await.0, 204);
    assert_eq!(user.ask("Which 3 goodies kept Hotel Cendana happiest last year?").await["trace"]["route"], "agent");
}

#[tokio::test]
async fn what_a_model_took_from_a_result_is_not_frozen_into_an_example() {
    let above = json!({"of": "orders", "where": [{"field": "untaxed", "above": 5_123_456}], "final": true});
    let why = json!({"of": "orders", "measures": ["sales"], "by": ["customer"], "when": "2025-11", "versus": "2025-10", "final": true});
    let model = Model::playing(vec![call("query", above), call("query", why)]).await;
    let app = model.app(&[]).await;
    let (mut user, admin) = (app.login("director").await, app.login("admin").await);
    let reply = user.ask("orders chunkier than usual").await;
    let why =
        assert_error(post(&admin, format!("reviews/{}/promote", id(&reply)), json!({})).await, 400, "bad_request");
    assert!(why.contains("that the question does not say") && !why.contains("5123456"), "{why}");

    let reply = user.ask("what ailed sales in November 2025?").await;
    post(&admin, format!("reviews/{}/promote", id(&reply)), json!({})).await;
    let query = user.ask("What ailed sales in Q3 2026").await["reading"]["query"].take();
    assert_eq!((&query["when"], &query["versus"], model.requests().len()), (&json!("2026-Q3"), &json!("2026-Q2"), 2));
}

#[tokio::test]
async fn a_correction_is_reviewed_and_taught_in_the_planners_words() {
    let app = App::start().await;
    let (mut user, admin) = (app.login("director").await, app.login("admin").await);
    let (praised, wrong, unknown) =
        (user.ask("headcount").await, user.ask("sales last year").await, user.ask("zxq").await);
    let feedback = |reply: &Json| format!("messages/{}/feedback", id(reply));
    assert_error(post(&admin, feedback(&wrong), json!({"rating": "down"})).await, 404, "not_found");
    post(&user, feedback(&praised), json!({"rating": "up"})).await;
    post(&user, feedback(&wrong), json!({"rating": "down", "correction": "We mean what was invoiced"})).await;
    let queue = get(&admin, "reviews").await.1["reviews"].take();
    assert_eq!(
        (&queue[0]["unknown_words"], &queue[1]["correction"], &queue[2]),
        (&json!(["zxq"]), &json!("We mean what was invoiced"), &Json::Null)
    );

    assert_eq!(post(&admin, format!("reviews/{}/dismiss", id(&unknown)), json!({})).await.0, 204);
    assert_error(post(&admin, format!("reviews/{}/promote", id(&wrong)), json!({})).await, 400, "bad_request");
    assert_eq!(
        post(&admin, format!("reviews/{}/promote", id(&wrong)), json!({"means": "revenue last year"})).await.0,
        200
    );
    assert_close(
        figure(&user.ask("sales last month").await),
        ODOO_19.figure("SELECT sum(untaxed) FROM revenue WHERE during(day, 'month', -1)").await,
    );
}
