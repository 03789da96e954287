//! The agent loop, with a scripted model and the real Odoo.

use serde_json::{Value as Json, json};

use crate::support::*;

async fn loop_only(model: &Model, login: &str) -> User {
    App::with(&[("llm_url", &model.url), ("llm_model", "large"), ("llm_small_model", "small"), ("planner", "off")])
        .await
        .login(login)
        .await
}

fn sales_last_year() -> (u16, Json) {
    call("query", json!({"of": "orders", "measures": ["sales"], "when": "last_year"}))
}

#[tokio::test]
async fn a_mistake_that_odoo_rejects_is_corrected() {
    let model = Model::playing(vec![
        // The card allows this field, but Odoo computes it for each record and cannot add it up.
        call("aggregate", json!({"table": "product.product", "measures": ["sum:on_hand"]})),
        call("query", json!({"of": "stock_records", "measures": ["stock"], "final": true})),
    ])
    .await;
    let reply = loop_only(&model, "director").await.ask("total stock").await;

    let calls = reply["trace"]["calls"].as_array().unwrap();
    let rejected = calls.iter().find(|call| call["name"] == "product.product/formatted_read_group").unwrap();
    assert_eq!(model.told(1), format!("ODOO_ERROR: {}", text(&rejected["error"])));
    assert!(model.told(1).contains("qty_available") && !model.told(1).contains("Traceback"), "{}", model.told(1));
    assert_close(figure(&reply), ODOO_19.figure("SELECT sum(on_hand) FROM product").await);
    assert_eq!(
        (&reply["trace"]["route"], &reply["usage"]["llm_calls"], &reply["usage"]["prompt_tokens"]),
        (&json!("agent"), &json!(2), &json!(200))
    );
}

#[tokio::test]
async fn the_loop_stops_after_ten_steps() {
    let model = Model::playing(vec![sales_last_year()]).await;
    let reply = loop_only(&model, "director").await.ask("sales last year").await;
    assert_eq!((&reply["kind"], &reply["tables"], model.requests().len()), (&json!("unanswered"), &json!([]), 10));
    assert!(text(&reply["answer"]).contains("10 steps"));
}

#[tokio::test]
async fn bad_arguments_go_back_to_the_model_and_never_to_odoo() {
    let mistakes = [
        (call("query", json!({"of": "orders", "limit": "ten"})), "/limit"),
        (call("query", json!({"of": "orders", "where": [{"field": "status", "op": "="}]})), "op"),
        (call("query", json!({"of": "invoices", "measures": ["revenu"]})), "nearest: revenue"),
        (
            call("query", json!({"of": "orders", "where": [{"field": "status", "equals": "confirmed"}]})),
            "unknown value",
        ),
        (call("search", json!({"table": "sale.order", "show": ["access_token"]})), "unknown field"),
        (call("search", json!({"table": "ir.config_parameter"})), "unknown table"),
        (call("search", json!({"table": "res.users"})), "unknown subject"),
        (call("confirm", json!({})), "unknown tool"),
    ];
    let model =
        Model::playing(mistakes.iter().map(|(turn, _)| turn.clone()).chain([prose("I give up.")]).collect()).await;
    let reply = loop_only(&model, "director").await.ask("sales").await;
    for (step, (_, expected)) in mistakes.iter().enumerate() {
        assert!(
            model.told(step + 1).starts_with("ODOO_ERROR") && model.told(step + 1).contains(expected),
            "{}",
            model.told(step + 1)
        );
    }
    assert_eq!(reply["kind"], "unanswered");
    assert!(reply["trace"]["calls"].as_array().unwrap().iter().all(|call| call["detail"].get("domain").is_none()));
}

#[tokio::test]
async fn prose_passes_only_with_figures_that_a_tool_returned() {
    let right = ODOO_19
        .figure("SELECT round(sum(untaxed)) FROM sale WHERE status = 'confirmed' AND during(day, 'year', -1)")
        .await;
    let (true_prose, false_prose) = (format!("You sold {right}."), format!("You sold {}.", right + 1000.0));
    let model = Model::playing(vec![
        sales_last_year(),
        prose(&true_prose),
        sales_last_year(),
        prose(&false_prose),
        prose("You sold 777."),
    ])
    .await;
    let mut user = loop_only(&model, "director").await;
    assert_eq!(user.ask("sales last year").await["answer"], true_prose);
    assert!(text(&user.ask("sales last year").await["answer"]).starts_with("Sales, "));
    let invented = user.ask("sales last year").await;
    assert!(invented["kind"] == "unanswered" && !text(&invented["answer"]).contains("777"));
}

#[tokio::test]
async fn names_are_looked_up_and_ambiguous_ones_are_asked_about() {
    let sales_to = |name| {
        call(
            "query",
            json!({"of": "orders", "measures": ["sales"], "where": [{"field": "customer", "equals": name}], "final": true}),
        )
    };
    let model = Model::playing(vec![sales_to("Maju"), sales_to("Nobody Inc")]).await;
    let mut user = loop_only(&model, "director").await;
    assert_eq!(user.ask("sales to Maju").await["suggestions"], json!(["Toko Maju Jaya", "CV Maju Bersama"]));
    let expected = ODOO_19
        .figure("SELECT sum(untaxed) FROM sale WHERE status = 'confirmed' AND customer = 'CV Maju Bersama'")
        .await;
    assert_close(figure(&user.say("2").await), expected);
    assert_eq!(user.ask("sales to Nobody Inc").await["kind"], "unanswered");
}

#[tokio::test]
async fn a_raw_sum_over_mixed_currencies_is_split() {
    let model = Model::playing(vec![call(
        "aggregate",
        json!({"table": "sale.order", "measures": ["sum:own_total"], "final": true}),
    )])
    .await;
    let rows = loop_only(&model, "director").await.ask("orders").await["tables"][0]["rows"].clone();
    assert_eq!([&rows[0][0], &rows[1][0]], ["IDR", "USD"]);
    assert_close(
        rows[1][1].as_f64().unwrap(),
        ODOO_19.figure("SELECT sum(own_total) FROM sale WHERE currency = 'USD'").await,
    );
}

#[tokio::test]
async fn a_refusal_or_a_private_result_ends_the_loop() {
    let model = Model::playing(vec![call("query", json!({"of": "employees", "measures": ["sum:wage"]}))]).await;
    assert_eq!(loop_only(&model, "staff").await.ask("wages").await["kind"], "refused");
    assert_close(
        figure(&loop_only(&model, "people").await.ask("wages").await),
        ODOO_19.figure("SELECT sum(wage) FROM employee").await,
    );
    assert_eq!(model.requests().len(), 2);
}

#[tokio::test]
async fn a_model_can_draft_and_only_a_person_can_confirm() {
    let name = unique("Drafted ");
    let model =
        Model::playing(vec![call("draft", json!({"action": "create_customer", "values": {"name": name}}))]).await;
    let mut user = loop_only(&model, "director").await;
    assert_eq!((&user.ask("add customer X").await["kind"], ODOO_19.partners_named(&name).await), (&json!("draft"), 0));
    assert_eq!(
        (&user.say("yes").await["kind"], ODOO_19.partners_named(&name).await, model.requests().len()),
        (&json!("done"), 1, 1)
    );
}

#[tokio::test]
async fn the_model_gets_only_what_the_planner_leaves_with_its_hint_and_area() {
    let model =
        Model::playing(vec![call("ask_user", json!({"question": "Which sales are wholesale?"})), prose("other")]).await;
    let app = App::with(&[("llm_url", &model.url), ("llm_model", "large"), ("llm_small_model", "small")]).await;
    let mut user = app.login("director").await;
    assert_eq!(user.ask("revenue last month").await["usage"]["llm_calls"], 0);
    assert_eq!(user.ask("wholesale revenue last month").await["kind"], "clarify");
    let request = &model.requests()[0];
    assert!(model.told(0).contains(r#""measures":["revenue"]"#) && model.told(0).contains("wholesale"));
    let system = text(&request["messages"][0]["content"]);
    assert!(
        system.contains("receivables") && !system.contains("leave_balance (") && request.to_string().len() <= 8000,
        "{}",
        request.to_string().len()
    );

    assert_eq!(user.ask("write me a poem about the sea").await["kind"], "refused");
    assert_eq!((&model.requests()[1]["model"], model.requests().len()), (&json!("small"), 2));
}

#[tokio::test]
async fn provider_errors_are_waited_out_corrected_or_named() {
    let error = |status, code| (status, json!({"error": {"code": code, "message": "key sk-123 is wrong"}}));
    let done = call("query", json!({"of": "employees", "measures": ["count"], "final": true}));
    let model = Model::playing(vec![
        error(429, "rate_limit_exceeded"),
        error(400, "tool_use_failed"),
        done,
        error(401, "invalid_api_key"),
    ])
    .await;
    let mut user = loop_only(&model, "staff").await;
    assert_close(figure(&user.ask("headcount").await), ODOO_19.figure("SELECT count(*) FROM employee").await);
    let failed = user.ask("headcount").await;
    assert!(
        failed["kind"] == "unanswered"
            && text(&failed["answer"]).contains("GERBANG_LLM_KEY")
            && !failed.to_string().contains("sk-123")
    );
}
