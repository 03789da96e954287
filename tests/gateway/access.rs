//! Every route of the OpenAPI document and the console, tried by those who must not get in.

use serde_json::{Value as Json, json};

use crate::support::*;

#[derive(Clone, Copy, PartialEq)]
enum Door {
    Open,
    /// For any user, and shows only what is theirs.
    Users,
    /// Its `{id}` is this thing of someone else's.
    Owner(&'static str),
    Administrators,
}
use Door::*;

const API: &[(&str, Door)] = &[
    ("get /health", Open),
    ("get /health/live", Open),
    ("get /metrics", Open),
    ("post /api/v1/login", Open),
    ("post /api/v1/chat", Users),
    ("get /api/v1/sessions", Users),
    ("get /api/v1/sessions/{id}", Owner("session")),
    ("delete /api/v1/sessions/{id}", Owner("session")),
    ("get /api/v1/messages/{id}/export", Owner("message")),
    ("post /api/v1/messages/{id}/feedback", Owner("message")),
    ("get /api/v1/drafts", Users),
    ("get /api/v1/drafts/{id}", Owner("draft")),
    ("post /api/v1/drafts/{id}/confirm", Owner("draft")),
    ("post /api/v1/drafts/{id}/cancel", Owner("draft")),
    ("post /api/v1/drafts/{id}/approve", Owner("draft")),
    ("post /api/v1/drafts/{id}/reject", Owner("draft")),
    ("get /api/v1/audit", Administrators),
    ("get /api/v1/usage", Users),
    ("get /api/v1/reviews", Administrators),
    ("post /api/v1/reviews/{id}/promote", Administrators),
    ("post /api/v1/reviews/{id}/dismiss", Administrators),
    ("get /api/v1/examples", Administrators),
    ("delete /api/v1/examples/{id}", Administrators),
    ("post /api/v1/documents", Administrators),
    ("get /api/v1/documents", Administrators),
    ("get /api/v1/documents/{id}", Administrators),
    ("patch /api/v1/documents/{id}", Administrators),
    ("delete /api/v1/documents/{id}", Administrators),
    ("post /api/v1/documents/{id}/reprocess", Administrators),
    ("post /api/v1/documents/search", Users),
    ("get /api/v1/memories", Users),
    ("delete /api/v1/memories/{id}", Owner("memory")),
    ("get /api/v1/handoffs", Administrators),
    ("get /api/v1/handoffs/{id}", Administrators),
    ("post /api/v1/handoffs/{id}/reply", Administrators),
    ("post /api/v1/handoffs/{id}/close", Administrators),
    ("get /v1/models", Users),
    ("post /v1/chat/completions", Users),
    ("post /mcp", Users),
    ("get /api/v1/keys", Users),
    ("delete /api/v1/keys/{id}", Owner("key")),
];

const CONSOLE: &[(&str, Door)] = &[
    ("get /history", Users),
    ("get /approvals", Users),
    ("get /approvals/count", Users),
    ("get /glossary", Users),
    ("post /ask", Users),
    ("get /c/{id}", Owner("session")),
    ("post /c/{id}/delete", Owner("session")),
    ("get /m/{id}/table?table=0&page=0", Owner("message")),
    ("get /m/{id}/evidence", Owner("message")),
    ("get /m/{id}/export", Owner("message")),
    ("post /m/{id}/feedback", Owner("message")),
    ("get /drafts/{id}", Owner("draft")),
    ("post /drafts/{id}", Owner("draft")),
    ("get /c/{id}/news", Owner("session")),
    ("get /memory", Users),
    ("post /memory/{id}", Owner("memory")),
    ("get /handoffs", Administrators),
    ("get /handoffs/{id}", Administrators),
    ("post /handoffs/{id}", Administrators),
    ("get /admin/documents", Administrators),
    ("post /admin/documents", Administrators),
    ("post /admin/documents/{id}", Administrators),
    ("get /admin", Administrators),
    ("get /admin/reviews", Administrators),
    ("get /admin/keys", Administrators),
    ("get /admin/audit", Administrators),
    ("post /admin/{id}", Administrators),
];

/// A body that the route would take.
fn body(path: &str) -> Json {
    match path.rsplit('/').next().unwrap() {
        "chat" => json!({"message": "hi"}),
        "feedback" => json!({"rating": "up"}),
        "reject" => json!({"reason": "no"}),
        "search" => json!({"question": "leave"}),
        "reply" => json!({"text": "hi"}),
        "completions" => json!({"model": "gerbang", "messages": [{"role": "user", "content": "hi"}]}),
        "mcp" => json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}),
        _ => json!({}),
    }
}

#[tokio::test]
async fn every_route_is_shut_without_a_key_to_another_user_and_to_a_non_administrator() {
    let app = App::start().await;
    let document = send(http().get(format!("{}/api/v1/openapi.json", app.url))).await.1;
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            assert!(API.iter().any(|(route, _)| *route == format!("{method} {path}")), "{method} {path} is not tried");
        }
    }

    let (mut owner, other) = (app.login("director").await, app.login("saleslead").await);
    owner.ask("remember that by favourites I mean Zzyzx").await;
    let (answer, draft) = (owner.ask("sales last year").await, owner.say("add customer Zzyzx Only Mine").await);
    let things = json!({
        "session": answer["session_id"], "message": answer["trace"]["id"], "draft": draft["pending_action"]["id"],
        "memory": send(owner.request(reqwest::Method::GET, "/api/v1/memories")).await.1["memories"][0]["id"],
        "key": send(owner.request(reqwest::Method::GET, "/api/v1/keys")).await.1["keys"][0]["id"],
    });
    let page =
        http().get(&app.url).header("cookie", format!("gerbang={}", other.key)).send().await.unwrap().text().await;
    let token = page.unwrap().split_once("name=\"token\" value=\"").unwrap().1[..64].to_owned();

    let routes = API.iter().map(|route| (route, false)).chain(CONSOLE.iter().map(|route| (route, true)));
    for (&(route, door), in_console) in routes.filter(|((_, door), _)| *door != Open) {
        let (method, path) = route.split_once(' ').unwrap();
        let id = text(&things[if let Owner(thing) = door { thing } else { "key" }]);
        for (key, expected) in [
            (None, 401),
            (Some("gbg_wrong"), 401),
            (
                Some(other.key.as_str()),
                match door {
                    Owner(_) => 404,
                    Administrators => 403,
                    _ => 200,
                },
            ),
        ] {
            let request =
                http().request(method.to_uppercase().parse().unwrap(), app.url.clone() + &path.replace("{id}", id));
            let verb = if door == Administrators { "revoke" } else { "confirm" };
            let request = match (in_console, key) {
                (_, None) => request,
                (false, Some(key)) => request
                    .bearer_auth(key)
                    .header("accept", if path == "/mcp" { "application/json, text/event-stream" } else { "*/*" })
                    .json(&body(path)),
                (true, Some(key)) => request
                    .header("cookie", format!("gerbang={key}"))
                    .header("x-console", "1")
                    .header("content-type", "application/x-www-form-urlencoded")
                    .body(format!("token={token}&verb={verb}&rating=up&message=hi&session=&text=hi")),
            };
            let response = request.send().await.unwrap();
            let (status, shown) = (response.status().as_u16(), response.text().await.unwrap());
            assert_eq!(status, expected, "{route} with {key:?}: {shown}");
            assert!(
                !shown.contains("Zzyzx") && !shown.contains(text(&things["session"])) || status != 200,
                "{route}: {shown}"
            );
        }
    }
    assert_eq!(owner.say("cancel").await["kind"], "cancelled");
}
