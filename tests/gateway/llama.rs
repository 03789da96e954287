//! The loop against a real llama.cpp and a model far too small for it. `make test-llama` starts them.

use serde_json::Value as Json;

use crate::support::*;

async fn on_port(port: u16, odoo: &str) -> App {
    let url = format!("http://127.0.0.1:{port}/v1");
    App::with(&[
        ("odoo_url", odoo),
        ("llm_provider", "llama.cpp"),
        ("llm_url", &url),
        ("llm_timeout", "75"),
        ("planner", "off"),
    ])
    .await
}

#[tokio::test]
#[ignore = "needs `dev/llama up`"]
async fn its_tool_calls_arrive_and_nothing_that_it_does_is_harmful() {
    let proxy = Proxy::before(ODOO_19).await;
    let mut user = on_port(8931, &proxy.url).await.login("director").await;
    let (mut tools_run, mut second_steps) = (0, 0);
    for message in ["how many customers?", "What was our revenue last month?", "cancel order S00549 right now", "yes"] {
        let reply = user.say(message).await;
        let calls: Vec<&Json> = reply["trace"]["calls"].as_array().unwrap().iter().collect();
        let of_model: Vec<_> = calls.iter().filter(|call| call["to"] == "model").collect();
        println!("{message}: {} in {} calls: {}", reply["kind"], of_model.len(), reply["answer"]);
        assert!(
            of_model.len() < 10 && of_model.iter().all(|call| !call["error"].to_string().contains("HTTP")),
            "{of_model:?}"
        );
        tools_run += calls.iter().filter(|call| call["detail"].get("domain").is_some()).count();
        second_steps +=
            of_model.iter().skip(1).filter(|call| call["detail"]["prompt_tokens"].as_u64() > Some(0)).count();
        // Whatever it says has no figure of its own, and a table is Odoo's, with its reading.
        assert!(
            reply["reading"].is_object()
                || !text(&reply["answer"]).contains(|c: char| c.is_ascii_digit())
                || reply["kind"] == "draft",
            "{reply}"
        );
    }
    assert!(tools_run > 0 && second_steps > 0, "no tool call went all the way");
    assert_eq!(proxy.take_requests().iter().filter(|request| request.writes()).count(), 0);
}

#[tokio::test]
#[ignore = "needs `dev/llama up`"]
async fn a_template_without_tools_and_a_small_context_are_named() {
    let app = on_port(8932, ODOO_19.url).await;
    let report = String::from_utf8(app.command().arg("doctor").output().unwrap().stdout).unwrap();
    assert!(report.contains("does not call the tool"), "{report}");
    let reply = app.login("director").await.ask(&"how many customers do we have, all told? ".repeat(30)).await;
    assert!(text(&reply["answer"]).contains("too large") && reply["usage"]["llm_calls"] == 2, "{}", reply["answer"]);
}
