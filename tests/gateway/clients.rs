//! What chat front ends need of the OpenAI endpoint, beyond what its official client does.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

#[tokio::test]
async fn a_page_on_another_site_may_call_the_openai_routes_and_no_others() {
    let app = App::start().await;
    let allowed = async |method: Method, path: &str| {
        let request = http().request(method, format!("{}{path}", app.url)).header("origin", "https://chat.example.com");
        let request = request.header("access-control-request-method", "POST");
        let response = request.header("access-control-request-headers", "authorization").send().await.unwrap();
        let header = |name| response.headers().get(name).map(|value| value.to_str().unwrap().to_owned());
        (response.status().as_u16(), header("access-control-allow-origin"), header("access-control-allow-credentials"))
    };
    assert_eq!(allowed(Method::OPTIONS, "/v1/chat/completions").await, (200, Some("*".to_owned()), None));
    assert_eq!(allowed(Method::GET, "/v1/models").await, (401, Some("*".to_owned()), None));
    for path in ["/api/v1/chat", "/ask", "/mcp", "/nowhere"] {
        assert_eq!(allowed(Method::OPTIONS, path).await.1, None, "{path}");
    }
}

#[tokio::test]
async fn a_stream_comes_in_small_events_and_is_never_taken_for_a_chore() {
    let user = App::start().await.login("director").await;
    let streamed = async |content: &str| {
        let body = json!({"model": "gerbang", "stream": true, "messages": [{"role": "user", "content": content}]});
        let events =
            user.request(Method::POST, "/v1/chat/completions").json(&body).send().await.unwrap().text().await.unwrap();
        assert!(events.lines().all(|line| line.len() < 2000));
        let chunks = events.lines().filter_map(|line| line.strip_prefix("data: ")?.parse::<Json>().ok());
        chunks
            .filter_map(|chunk| Some(chunk["choices"][0]["delta"]["content"].as_str()?.to_owned()))
            .collect::<String>()
    };
    assert_eq!(streamed("list invoices").await.lines().filter(|line| line.starts_with("| INV")).count(), 100);
    let with_a_file = "### Task:\nRespond to the user query using the provided context.\n<context>\n<source id=\"1\">Zzyzx</source>\n</context>";
    for content in
        [format!("{with_a_file}\n\nheadcount"), format!("{with_a_file}\n\n<user_query>\nheadcount\n</user_query>\n")]
    {
        assert!(streamed(&content).await.starts_with("Headcount"), "{content}");
    }
}

#[tokio::test]
async fn links_name_the_host_that_was_called_when_the_gateway_listens_everywhere() {
    let app = App::with(&[("listen", "0.0.0.0:8080")]).await;
    assert!(app.login("director").await.complete(&["list invoices"]).await.contains(&format!("<{}/c/", app.url)));
}
