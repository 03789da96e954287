//! One rule for private fields: they reach the asker, and no model, front end, reviewer or helper.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

/// The sample company's staff all have one of these in their name, but for the few with a login.
fn names_someone(shown: &str) -> bool {
    ["Saputra", "Hakim", "Nugroho"].iter().any(|name| shown.contains(name))
}

#[tokio::test]
async fn reviewers_and_helpers_see_neither_carried_names_nor_counts() {
    let app = App::start().await;
    let (admin, mut user) = (app.login("admin").await, app.login("director").await);
    user.ask("who took sick leave in the last 300 days?").await;
    let managers = user.say("their managers?").await;
    assert!(names_someone(text(&managers["reading"]["text"])) && managers["private"] == true, "{managers}");
    let cut = user.say("list invoices of Hotel Cendana, top 2").await;
    let all = user.say("list invoices").await;
    assert!(text(&all["reading"]["text"]).contains("100 of"));
    for reply in [&managers, &cut, &all] {
        let path = format!("/api/v1/messages/{}/feedback", text(&reply["trace"]["id"]));
        send(user.request(Method::POST, &path).json(&json!({"rating": "up", "correction": "Look"}))).await;
    }
    user.say("I want to talk to a person").await;

    let handoff = admin.get("/api/v1/handoffs").await.1["handoffs"][0]["id"].take();
    let promote = admin.request(Method::POST, &format!("/api/v1/reviews/{}/promote", text(&managers["trace"]["id"])));
    let (reviews, lines) =
        (admin.get("/api/v1/reviews").await.1, admin.get(&format!("/api/v1/handoffs/{}", text(&handoff))).await.1);
    for shown in [reviews.to_string(), lines.to_string()] {
        assert!(shown.contains("employee …") && !names_someone(&shown) && !shown.contains("100 of"), "{shown}");
    }
    assert!(!names_someone(&assert_error(send(promote).await, 400, "bad_request")));
}

#[tokio::test]
async fn mcp_and_front_ends_get_a_link_in_place_of_what_is_private_however_it_is_reached() {
    let filter = "filters: { well_paid: { label: { en: well paid }, of: [employees], words: { en: [well paid] }, \
                  where: [{ field: wage, above: 10000000 }] } }";
    let site = site_with(&[("glossary/pay.yaml", filter)]);
    let mut user = App::with(&[("site_dir", site.path().to_str().unwrap())]).await.login("director").await;
    for (question, next) in [
        ("wages by employee", "and only in Sales?"),
        ("list well paid employees", "their managers?"),
        ("who took sick leave in the last 300 days?", "their managers?"),
    ] {
        assert!(names_someone(&user.ask(question).await["tables"].to_string()), "{question}");
        let (told, shown) =
            (user.call_tool("ask", json!({"message": question})).await, user.complete(&[question]).await);
        let followed = user.call_tool("ask", json!({"message": next, "session_id": told["session_id"]})).await;
        for passed_on in [told.to_string(), followed.to_string(), user.complete(&[question, &shown, next]).await, shown]
        {
            assert!(passed_on.contains("/c/") && !names_someone(&passed_on), "{question}: {passed_on}");
        }
    }
    assert!(names_someone(&user.complete(&["list employees"]).await));

    let request = "request sick leave from 7 to 10 March 2033";
    let shown = user.complete(&[request]).await;
    assert!(shown.contains("/drafts/") && !shown.contains("Sick"), "{shown}");
    user.complete(&[request, &shown, "yes"]).await;
    assert_eq!(user.get("/api/v1/drafts").await.1["drafts"][0]["state"], "pending");
}

#[tokio::test]
async fn a_model_is_not_told_the_names_that_a_follow_up_carried_from_a_private_answer() {
    let model = Model::playing(vec![call("ask_user", json!({"question": "Which?"}))]).await;
    let mut user = model.app(&[]).await.login("director").await;
    user.ask("who took sick leave in the last 300 days?").await;
    user.say("their managers?").await;
    user.say("employees by zodiac sign").await;
    assert!(!model.requests().is_empty() && !names_someone(&Json::from(model.requests()).to_string()));
}

#[tokio::test]
async fn every_field_of_a_drafted_card_about_people_is_private() {
    let site = site_with(&[]);
    let app = App::unserved(
        &[("site_dir", site.path().to_str().unwrap()), ("login", "director"), ("secret", "director")],
        false,
    )
    .await;
    assert!(app.run(&["cards", "new", "hr.version"]).0);
    let glossary = std::fs::read_to_string(site.path().join("glossary/hr.version.yaml")).unwrap();
    let fields = glossary.split_once("\nfields:\n").unwrap().1;
    assert!(["ssnid", "sex", "children"].iter().all(|name| fields.contains(&format!("hr_version_{name}:"))));
    assert!(fields.lines().all(|line| line.contains("private: true")), "{fields}");
}

#[tokio::test]
async fn a_key_that_comes_for_two_people_is_refused_on_every_route() {
    let app = App::start().await;
    let list = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"});
    for (path, body) in [("/mcp", list), ("/api/v1/chat", json!({"message": "hello"}))] {
        let user = app.login("staff").await;
        let send_for = |person: &str| {
            let request = user.request(Method::POST, path).header("accept", "application/json, text/event-stream");
            send(request.header("X-OpenWebUI-User-Id", person).json(&body))
        };
        assert_eq!((send_for("ani").await.0, send_for("ani").await.0), (200, 200));
        assert_error(send_for("budi").await, 403, "shared_key");
        assert_error(user.get("/api/v1/sessions").await, 403, "shared_key");
    }
}

#[tokio::test]
async fn cookies_are_secure_under_an_https_address() {
    for (settings, secure) in [(&[("public_url", "https://ask.example.com")][..], true), (&[], false)] {
        let form = http().post(format!("{}/sign-in", App::with(settings).await.url)).body("login=staff&secret=staff");
        let response = form.header("content-type", "application/x-www-form-urlencoded").send().await.unwrap();
        let cookies: Vec<_> =
            response.headers().get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap()).collect();
        assert!(
            cookies.len() == 2 && cookies.iter().all(|cookie| cookie.ends_with("; Secure") == secure),
            "{cookies:?}"
        );
    }
}
