//! Each provider's requests, replies and errors, as their makers document them.

use serde_json::{Value as Json, json};

use crate::support::*;

const HEADCOUNT: &str = r#"{"of":"employees","measures":["count"]}"#;

async fn through(model: &Model, provider: &str, name: &str) -> User {
    model
        .app(&[("llm_provider", provider), ("llm_model", name), ("llm_key", "sk-123"), ("planner", "off")])
        .await
        .login("staff")
        .await
}

fn answer() -> Turn {
    call("query", json!({"of": "employees", "measures": ["count"], "final": true}))
}

fn keys(body: &Json) -> Vec<&str> {
    body.as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .filter(|key| !["model", "messages", "tools"].contains(key))
        .collect()
}

#[tokio::test]
async fn each_provider_gets_only_the_fields_that_it_takes() {
    for (provider, name, expected) in [
        ("groq", "openai/gpt-oss-120b", json!({"max_completion_tokens": 1024, "reasoning_effort": "low"})),
        ("openai", "gpt-5.6-mini", json!({"max_completion_tokens": 1024, "reasoning_effort": "none", "store": false})),
        ("gemini", "gemini-flash", json!({"max_tokens": 4096})),
        ("openrouter", "any/model", json!({"max_tokens": 1024, "provider": {"require_parameters": true}})),
        ("ollama", "qwen", json!({"max_tokens": 512, "reasoning_effort": "none"})),
        ("llama.cpp", "default", json!({"max_tokens": 512})),
        ("vllm", "qwen", json!({"max_tokens": 1024})),
    ] {
        let model = Model::playing(vec![answer()]).await;
        assert_eq!(through(&model, provider, name).await.ask("headcount").await["kind"], "answer", "{provider}");
        let Seen { path, headers, body } = model.seen().remove(0);
        assert_eq!(
            (path.as_str(), headers["authorization"].to_str().unwrap(), text(&body["model"])),
            ("/v1/chat/completions", "Bearer sk-123", name)
        );
        assert_eq!(
            keys(&body).into_iter().map(|key| (key, body[key].clone())).collect::<Json>(),
            expected,
            "{provider}"
        );
        let sent = body["tools"].to_string();
        assert!(["$ref", "$schema", "const", "oneOf", "additionalProperties"].iter().all(|word| !sent.contains(word)));
        let query = &body["tools"][0]["function"]["parameters"]["properties"];
        let limit = if provider == "groq" { json!(["integer", "null"]) } else { json!("integer") };
        assert_eq!((&query["of"]["type"], &query["limit"]["type"]), (&json!("string"), &limit));
    }
}

#[tokio::test]
async fn a_chat_turn_goes_back_with_its_signatures_and_without_other_extras() {
    let signed = json!({"id": "", "type": "function", "index": 0, "function": {"name": "query", "arguments": HEADCOUNT}, "extra_content": {"google": {"thought_signature": "c2ln"}}});
    let message = json!({"role": "assistant", "content": null, "reasoning": "…", "reasoning_content": "…", "reasoning_details": [{"type": "reasoning.encrypted"}], "tool_calls": [signed]});
    let usage = json!({"prompt_tokens": 2000, "completion_tokens": 10, "total_tokens": 2100, "prompt_tokens_details": {"cached_tokens": 1000}});
    let model = Model::playing(vec![
        (200, json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage})),
        prose("So many."),
    ])
    .await;
    let mut user = through(&model, "groq", "openai/gpt-oss-120b").await;
    assert_eq!(user.ask("headcount").await["answer"], "So many.");
    let messages = model.requests().remove(1)["messages"].take();
    let id = &messages[2]["tool_calls"][0]["id"];
    let again =
        json!({"id": id, "type": "function", "function": signed["function"], "extra_content": signed["extra_content"]});
    assert_eq!(
        messages[2],
        json!({"role": "assistant", "content": "", "reasoning_details": message["reasoning_details"], "tool_calls": [again]})
    );
    assert!(*id != "" && messages[3]["tool_call_id"] == *id);

    let row = send(user.request(reqwest::Method::GET, "/api/v1/usage")).await.1["usage"][0].take();
    assert_eq!(
        (&row["calls"], &row["prompt_tokens"], &row["completion_tokens"]),
        (&json!(2), &json!(2100), &json!(110))
    );
    assert_close(row["cost"].as_f64().unwrap() * 1e6, 1100.0 * 0.33 + 1000.0 * 0.17 + 110.0 * 0.71);
}

#[tokio::test]
async fn anthropic_gets_its_own_format() {
    let reply = |content: Json, stop: &str| {
        let usage = json!({"input_tokens": 50, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 50, "output_tokens": 20});
        (
            200,
            json!({"id": "msg_1", "type": "message", "role": "assistant", "content": content, "stop_reason": stop, "usage": usage}),
        )
    };
    let using = |id: &str, name: &str, input: Json| json!({"type": "tool_use", "id": id, "name": name, "input": input});
    let blocks = json!([
        {"type": "thinking", "thinking": "…", "signature": "c2ln"},
        using("toolu_1", "describe", json!({"name": "leave"})),
        using("toolu_2", "query", HEADCOUNT.parse().unwrap()),
    ]);
    let overloaded = (529, json!({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}));
    let prose = json!([{"type": "text", "text": "So many."}]);
    let model = Model::playing(vec![
        overloaded,
        reply(blocks.clone(), "tool_use"),
        reply(prose.clone(), "max_tokens"),
        reply(prose, "end_turn"),
    ])
    .await;
    let answer = through(&model, "anthropic", "claude").await.ask("headcount").await;
    assert_eq!((&answer["answer"], &answer["usage"]["prompt_tokens"]), (&json!("So many."), &json!(3000)));
    assert_close(figure(&answer), ODOO_19.figure("SELECT count(*) FROM employee").await);

    let Seen { path, headers, body } = model.seen().remove(3);
    assert_eq!((path.as_str(), keys(&body)), ("/v1/messages", vec!["max_tokens", "output_config", "system"]));
    assert!(
        headers["x-api-key"] == "sk-123"
            && headers["anthropic-version"] == "2026-10-21"
            && !headers.contains_key("authorization")
    );
    assert!(body["system"][0]["cache_control"].is_object() && body["tools"][0]["input_schema"]["type"] == "object");
    let [_, turn, results] = &body["messages"].as_array().unwrap()[..] else { panic!("{body}") };
    assert_eq!(*turn, json!({"role": "assistant", "content": blocks}));
    let kinds: Vec<_> = results["content"]
        .as_array()
        .unwrap()
        .iter()
        .map(|block| (text(&block["type"]), block["tool_use_id"].as_str()))
        .collect();
    assert_eq!(kinds, [("tool_result", Some("toolu_1")), ("tool_result", Some("toolu_2")), ("text", None)]);
}

#[tokio::test]
async fn errors_are_waited_out_shrunk_for_corrected_or_named() {
    let error = |status: u16, code: Json, message: &str| {
        (
            status,
            json!({"error": {"message": format!("{message} (key sk-123)"), "type": "invalid_request_error", "code": code}}),
        )
    };
    let limit = || json!("rate_limit_exceeded");
    let anthropic = |status, kind: &str, message: &str| {
        (status, json!({"type": "error", "error": {"type": kind, "message": message}}))
    };
    let gemini = |status: u16, message: &str| {
        (status, json!([{"error": {"code": status, "message": message, "status": "INVALID_ARGUMENT"}}]))
    };
    for (first, reaction) in [
        (error(429, limit(), "Rate limit reached on tokens per minute (TPM): Limit 8000, Used 7000"), "wait"),
        (error(498, Json::Null, "No capacity"), "wait"),
        (error(200, json!(502), "Provider returned error"), "wait"),
        ((200, json!({"choices": [{"finish_reason": "error", "message": {}}]})), "wait"),
        (gemini(503, "The model is overloaded"), "wait"),
        (error(413, limit(), "Request too large for model: Limit 8000, Requested 9000"), "shrink"),
        (error(429, limit(), "Request too large for model on output tokens per minute (OTPM)"), "shrink"),
        (error(400, json!("context_length_exceeded"), "Too long"), "shrink"),
        ((400, json!({"error": {"code": 400, "type": "exceed_context_size_error", "n_ctx": 2048}})), "shrink"),
        ((400, json!({"object": "error", "message": "This model's maximum context length is 2048 tokens"})), "shrink"),
        (anthropic(400, "invalid_request_error", "prompt is too long: 210000 tokens > 200000 maximum"), "shrink"),
        (error(400, json!("tool_use_failed"), "Tool call validation failed"), "slip"),
        ((200, json!({"choices": [{"finish_reason": "length", "message": {"content": "It is"}}]})), "slip"),
        (error(401, json!("invalid_api_key"), "Invalid API Key"), "GERBANG_LLM_KEY"),
        (anthropic(401, "authentication_error", "invalid x-api-key"), "GERBANG_LLM_KEY"),
        (gemini(400, "API key not valid. Please pass a valid API key."), "GERBANG_LLM_KEY"),
        (error(404, json!("model_not_found"), "The model does not exist"), "GERBANG_LLM_MODEL"),
        (error(400, json!("model_decommissioned"), "Retired"), "GERBANG_LLM_MODEL"),
        (error(429, json!("insufficient_quota"), "You exceeded your current quota"), "out of credit"),
        (error(402, json!(402), "Insufficient credits"), "out of credit"),
        (error(400, json!(400), "\"auto\" tool choice requires --enable-auto-tool-choice"), "takes no tools"),
        ((200, json!({"choices": [{"finish_reason": "content_filter", "message": {}}]})), "declined"),
        ((200, json!("<html>")), "no completion"),
    ] {
        let model = Model::playing(vec![first.clone(), answer()]).await;
        let reply = through(&model, "compatible", "m").await.ask("headcount").await;
        let seen = match &model.requests()[..] {
            [_] => text(&reply["answer"]).contains(reaction).then_some(reaction),
            [one, two] if one == two => Some("wait"),
            [one, two] if two.to_string().len() + 1500 < one.to_string().len() && two["max_tokens"] == 512 => {
                Some("shrink")
            }
            [_, two] => (two["messages"][2]["role"] == "user").then_some("slip"),
            _ => None,
        };
        assert_eq!(
            (seen, reply["kind"] == "answer"),
            (Some(reaction), model.requests().len() == 2),
            "{first:?}: {}",
            reply["answer"]
        );
        assert!(!reply.to_string().contains("sk-123"));
    }
}

#[tokio::test]
async fn a_wait_is_honoured_only_within_the_deadline() {
    let busy = |seconds: &str| (429, json!({"error": {"code": "rate_limit_exceeded"}, "retry-after": seconds}));
    let model = Model::playing(vec![busy("1"), answer(), busy("600")]).await;
    let mut user = through(&model, "groq", "m").await;
    let waited = user.ask("headcount").await;
    assert!(waited["kind"] == "answer" && waited["trace"]["ms"].as_f64() >= Some(1000.0));
    assert!(text(&user.ask("headcount").await["answer"]).contains("601 seconds") && model.requests().len() == 3);
}

#[tokio::test]
async fn after_three_failures_the_provider_is_left_alone_and_the_planner_goes_on() {
    let model = Model::playing(vec![(500, Json::Null)]).await;
    let mut user = model.app(&[]).await.login("director").await;
    for _ in 0..3 {
        assert_eq!(user.ask("wholesale revenue last month").await["kind"], "unanswered");
        assert_eq!((&user.ask("revenue last month").await["kind"], model.requests().len()), (&json!("answer"), 3));
    }
}

#[tokio::test]
async fn a_client_that_hangs_up_stops_the_model() {
    let model = Model::playing(vec![(0, Json::Null), answer()]).await;
    let app = model.app(&[("planner", "off"), ("llm_timeout", "3600")]).await;
    let user = app.login("staff").await;
    let asking = tokio::spawn(user.message("headcount").header("Idempotency-Key", "once").send());
    eventually(async || model.requests().len() == 1).await;
    asking.abort();
    // The key is free again only once the loop has ended.
    eventually(async || app.sql("SELECT name FROM idempotency_keys WHERE lease_until > 0").await.is_empty()).await;
    assert_eq!((model.requests().len(), app.sql("SELECT id FROM messages").await.len()), (1, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_tells_a_model_that_uses_tools_from_one_that_only_talks() {
    let uses = vec![prose("yes"), call("code_of", json!({"city": "Medan"})), prose("It is KX-417.")];
    let retired = vec![
        prose("yes"),
        (404, json!({"error": {"code": "model_not_found"}})),
        (200, json!({"data": [{"id": "newer"}]})),
    ];
    for (turns, code, expected) in [
        (uses, 0, "ok     Tool calls"),
        (vec![prose("yes")], 1, "does not call the tool"),
        (retired, 1, "The server offers newer"),
    ] {
        let model = Model::playing(turns).await;
        let output =
            model.app(&[("login", "seller"), ("secret", "seller")]).await.command().arg("doctor").output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.code() == Some(code)
                && report.contains(expected)
                && report.contains("version 19.0")
                && report.contains("Budi Santoso"),
            "{report}"
        );
    }
}

#[tokio::test]
async fn gemini_is_offered_no_object_without_properties_and_its_wait_is_read_from_the_body() {
    fn has_an_open_object(schema: &Json) -> bool {
        let inner =
            schema["properties"].as_object().into_iter().flat_map(|all| all.values()).chain(schema.get("items"));
        schema["type"] == "object" && schema["properties"].is_null() || inner.into_iter().any(has_an_open_object)
    }
    let warehouse = json!({"field": "department", "equals": ["Warehouse"]}).to_string();
    let retry = json!({"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "600.5s"});
    let model = Model::playing(vec![
        call("query", json!({"of": "employees", "measures": ["count"], "where": [warehouse], "final": true})),
        (429, json!([{"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "details": [retry]}}])),
    ])
    .await;
    let mut user = through(&model, "gemini", "gemini-flash").await;
    let expected = ODOO_19.figure("SELECT count(*) FROM employee WHERE department = 'Warehouse'").await;
    assert_close(figure(&user.ask("headcount of the warehouse").await), expected);
    assert!(
        !model.requests()[0]["tools"]
            .as_array()
            .unwrap()
            .iter()
            .any(|tool| has_an_open_object(&tool["function"]["parameters"]))
    );
    assert!(text(&user.ask("headcount").await["answer"]).contains("601 seconds"));
}

#[tokio::test]
async fn anthropics_refusals_are_no_outage_and_a_full_context_is_shrunk_for() {
    let stop = |reason: &str| (200, json!({"content": [{"type": "text", "text": "It is"}], "stop_reason": reason}));
    let query = json!({"type": "tool_use", "id": "a", "name": "query", "input": {"of": "employees", "measures": ["count"], "final": true}});
    let mut turns = vec![stop("refusal"); 3];
    turns
        .extend([stop("model_context_window_exceeded"), (200, json!({"content": [query], "stop_reason": "tool_use"}))]);
    let model = Model::playing(turns).await;
    let mut user = through(&model, "anthropic", "claude").await;
    for _ in 0..3 {
        assert!(text(&user.ask("headcount").await["answer"]).contains("declined"));
    }
    assert_eq!(user.ask("headcount").await["kind"], "answer");
    assert!(model.requests()[4].to_string().len() < model.requests()[3].to_string().len());
}

#[tokio::test]
async fn openais_cached_tokens_cost_their_own_price() {
    let (status, mut reply) = answer();
    reply["usage"] = json!({"prompt_tokens": 2000, "prompt_tokens_details": {"cached_tokens": 2000}});
    let mut user = through(&Model::playing(vec![(status, reply)]).await, "openai", "gpt-6.1-terra").await;
    user.ask("headcount").await;
    assert_close(user.get("/api/v1/usage").await.1["usage"][0]["cost"].as_f64().unwrap() * 1e6, 2000.0 * 0.05);
}
