//! The agent loop, with a scripted model and the real Odoo.

use serde_json::{Value as Json, json};

use crate::support::*;

async fn loop_only(model: &Model, login: &str) -> User {
    model.app(&[("planner", "off")]).await.login(login).await
}

fn sales_last_year() -> (u16, Json) {
    call("query", json!({"of": "orders", "measures": ["sales"], "when": "last_year"}))
}

#[tokio::test]
async fn a_mistake_that_odoo_rejects_is_corrected() {
    let model = Model::playing(vec![
        call("aggregate", json!({"table": "product.product", "measures": ["sum:name"]})),
        call("aggregate", json!({"table": "stock.quant", "measures": ["sum:reserved"]})),
        call("query", json!({"of": "stock_records", "measures": ["stock"], "final": true})),
    ])
    .await;
    let proxy = Proxy::before(ODOO_19).await;
    proxy.inject("reserved_quantity:sum", Fault::Rewrite("reserved_quantity:sum", "misspelt:sum"), 1);
    let app = model.app(&[("planner", "off"), ("odoo_url", &proxy.url)]).await;
    let reply = app.login("director").await.ask("total stock").await;

    assert!(model.told(1).contains("`name` cannot be added up"), "{}", model.told(1));
    let rejected = reply["trace"]["calls"].as_array().unwrap().iter().rfind(|call| call["error"].is_string()).unwrap();
    assert_eq!(model.told(2), format!("ODOO_ERROR: {}", text(&rejected["error"])));
    assert!(model.told(2).contains("misspelt") && !model.told(2).contains("Traceback"), "{}", model.told(2));
    assert_close(figure(&reply), ODOO_19.figure("SELECT sum(on_hand) FROM product").await);
    assert_eq!(
        (&reply["trace"]["route"], &reply["usage"]["llm_calls"], &reply["usage"]["prompt_tokens"]),
        (&json!("agent"), &json!(3), &json!(300))
    );
}

#[tokio::test]
async fn the_loop_stops_after_ten_steps_or_when_it_repeats_itself() {
    let ever_new = (1..20)
        .map(|days| call("query", json!({"of": "orders", "measures": ["sales"], "when": format!("last_{days}_days")})));
    for (turns, calls, why) in [(ever_new.collect(), 10, "10 steps"), (vec![sales_last_year()], 2, "repeat myself")] {
        let model = Model::playing(turns).await;
        let reply = loop_only(&model, "director").await.ask("sales last year").await;
        assert_eq!(
            (&reply["kind"], &reply["tables"], model.requests().len()),
            (&json!("unanswered"), &json!([]), calls)
        );
        assert!(text(&reply["answer"]).contains(why));
    }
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
        (
            call(
                "query",
                json!({"of": "orders", "where": [{"field": "customer", "equals": {"id": 9, "name": "Acme"}}]}),
            ),
            "not ids",
        ),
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
        prose(&false_prose),
        prose(&true_prose),
        sales_last_year(),
        prose(&false_prose),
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
        system.contains("receivables") && !system.contains("approved_leave") && request.to_string().len() <= 8000,
        "{}",
        request.to_string().len()
    );

    assert_eq!(user.ask("write me a poem about the sea").await["kind"], "refused");
    assert_eq!((&model.requests()[1]["model"], model.requests().len()), (&json!("small"), 2));
}

#[tokio::test]
async fn a_correction_that_drops_a_condition_is_put_to_the_user() {
    let sales = |conditions: Json| {
        call(
            "query",
            json!({"of": "orders", "measures": ["sales"], "when": "last_year", "where": conditions, "final": true}),
        )
    };
    let wholesale = sales(json!([{"field": "segment", "equals": ["wholesale"]}]));
    let model = Model::playing(vec![
        wholesale.clone(),
        sales(json!([])),
        wholesale,
        sales(json!([{"field": "team", "equals": ["Retail"]}])),
        sales(json!([{"field": "segment", "equals": ["horeca"]}])),
        sales(json!([{"field": "team", "equals": ["Horeca"]}])),
    ])
    .await;
    let mut user = loop_only(&model, "director").await;
    let asked = user.ask("wholesale sales last year").await;
    assert!(
        asked["kind"] == "clarify"
            && asked["tables"] == json!([])
            && text(&asked["answer"]).contains("segment wholesale"),
        "{asked}"
    );
    assert_eq!(user.say("yes").await["kind"], "answer");
    assert_eq!(user.ask("wholesale sales last year").await["kind"], "clarify");
    assert!(text(&user.ask("horeca sales last year").await["reading"]["text"]).contains("Horeca"));
}

#[tokio::test]
async fn an_answer_that_ignores_the_unknown_words_says_so() {
    let model = Model::playing(vec![call(
        "query",
        json!({"of": "orders", "measures": ["sales"], "when": "last_year", "final": true}),
    )])
    .await;
    let reply = model.app(&[]).await.login("director").await.ask("wholesale sales last year").await;
    assert!(
        text(&reply["answer"]).ends_with("I took “wholesale” as not changing the question."),
        "{}",
        reply["answer"]
    );
}

#[tokio::test]
async fn an_answer_in_several_steps_has_each_table_with_its_reading_and_a_chart_by_code() {
    let change =
        json!({"of": "orders", "measures": ["sales"], "by": ["team"], "when": "last_month", "versus": "month-2"});
    let model = Model::playing(vec![
        sales_last_year(),
        call("query", change),
        prose("See ![it](https://a.example/x.png)"),
        prose("Both teams moved."),
    ])
    .await;
    let reply = loop_only(&model, "director").await.ask("why did sales change last month?").await;
    assert_eq!((&reply["answer"], &reply["chart"]["kind"]), (&json!("Both teams moved."), &json!("bar")));
    assert_eq!(
        (reply["tables"].as_array().unwrap().len(), &reply["other_readings"][0]["query"]["when"]),
        (2, &json!("last_year"))
    );
}

#[tokio::test]
async fn a_model_gathers_a_write_over_several_turns_and_its_amendment_ends_the_old_draft() {
    let quote = |lines: Json| {
        call("draft", json!({"action": "create_quotation", "values": {"customer": "Kedai Senja"}, "lines": lines}))
    };
    let model = Model::playing(vec![
        quote(json!([])),
        quote(json!([{"product": "French Press", "quantity": 6}])),
        quote(json!([{"product": "[EQU-03] French Press", "quantity": 12}])),
    ])
    .await;
    let app = model.app(&[]).await;
    let mut user = app.login("seller").await;
    assert_eq!(user.ask("create some paperwork so Senja can order").await["kind"], "clarify");
    assert!(text(&user.say("half a dozen of those plunger things").await["answer"]).contains("6 × [EQU-03]"));
    assert!(text(&user.say("hmm, double that").await["answer"]).contains("12 × [EQU-03]"));
    assert!(model.told(2).contains(r#""values":{"customer":"Kedai Senja"}"#), "{}", model.told(2));
    assert_eq!(app.sql("SELECT state FROM drafts ORDER BY id").await, ["replaced", "pending"]);
}

#[tokio::test]
async fn stages_and_steps_stream_as_events() {
    let model = Model::playing(vec![sales_last_year(), prose("That much.")]).await;
    let user = loop_only(&model, "director").await;
    let events = user.message("sales last year").header("accept", "text/event-stream").send().await.unwrap();
    assert_eq!(events.headers()["content-type"], "text/event-stream");
    let events = events.text().await.unwrap();
    let parsed = events
        .split_terminator("\n\n")
        .map(|event| event.trim_start_matches("event: ").split_once("\ndata: ").unwrap());
    let events: Vec<(_, Json)> = parsed.map(|(name, data)| (name, data.parse().unwrap())).collect();
    let told: Vec<_> = events.iter().filter_map(|(name, data)| data[name].as_str()).collect();
    assert_eq!(
        told,
        ["gate", "context", "pending", "router", "classifier", "thinking", "tool", "thinking", "answer", "reply"]
    );
    assert!(events.iter().any(|(name, data)| *name == "call" && data["to"] == "odoo"));
    assert_eq!(events.last().map(|(name, reply)| (*name, text(&reply["answer"]))), Some(("reply", "That much.")));
    assert_error(send(user.message(" ").header("accept", "text/event-stream")).await, 400, "bad_request");
}

#[tokio::test]
async fn a_name_from_a_short_list_is_corrected_from_that_list() {
    let spent = |name| {
        call(
            "query",
            json!({"of": "expenses", "measures": ["count"], "where": [{"field": "expense_category", "equals": [name]}], "final": true}),
        )
    };
    let model = Model::playing(vec![
        spent("Dining with clients"),
        call("describe", json!({"name": "expenses"})),
        spent("Client Meals"),
    ])
    .await;
    assert_eq!(loop_only(&model, "director").await.ask("expenses for wining and dining").await["kind"], "answer");
    for told in [model.told(1), model.told(2)] {
        assert!(told.contains("\"Client Meals\""), "{told}");
    }
}
