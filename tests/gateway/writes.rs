//! One write, all the way: a draft, a person's yes, and exactly one record.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

fn by_id(user: &User, draft: &Json, verb: &str) -> reqwest::RequestBuilder {
    user.request(Method::POST, &format!("/api/v1/drafts/{}/{verb}", text(&draft["pending_action"]["id"])))
}

#[tokio::test]
async fn a_yes_creates_the_customer_once() {
    for (odoo, request, yes) in [(ODOO_19, "add customer", "yes"), (ODOO_14, "tolong tambahkan pelanggan baru", "Ya")] {
        let (mut user, name) = (App::on(odoo).await.login("director").await, unique("O'Neil <b>&</b> "));
        let draft = user.ask(&format!("{request} {name}, email a@example.com")).await;
        assert_eq!(
            (&draft["kind"], &draft["pending_action"]["values"]),
            (&json!("draft"), &json!({"name": name, "email": "a@example.com"}))
        );
        assert_eq!(odoo.partners_named(&name).await, 0);

        assert_eq!(user.say(yes).await["kind"], "done");
        assert_eq!(user.say(yes).await["kind"], "chat");
        assert_eq!(send(by_id(&user, &draft, "confirm")).await.1["kind"], "done");
        assert_eq!(odoo.partners_named(&name).await, 1);
        assert_eq!(user.ask(&format!("email of {name}")).await["tables"][0]["rows"], json!([[name, "a@example.com"]]));
        assert!(text(&user.ask(&format!("add customer {name}")).await["answer"]).contains("already has"));
    }
}

#[tokio::test]
async fn only_a_plain_yes_straight_after_the_draft_runs_it() {
    let (mut user, name) = (App::start().await.login("director").await, unique("Never "));
    for reply in
        ["Batal", "cancel", "yes, but in Bandung", "ya tapi nanti", "yes?", "ok 👎", "thanks", "sales last month"]
    {
        let draft = user.ask(&format!("add customer {name}")).await;
        let kind = user.say(reply).await["kind"].clone();
        assert_eq!(kind == "cancelled", ["Batal", "cancel"].contains(&reply), "{reply}");
        assert_ne!(user.say("yes").await["kind"], "done", "{reply}");
        if kind == "cancelled" {
            assert_eq!(send(by_id(&user, &draft, "confirm")).await.1["kind"], "cancelled");
        }
    }
    assert_eq!(ODOO_19.partners_named(&name).await, 0);
}

#[tokio::test]
async fn a_yes_after_a_failed_question_runs_nothing() {
    let proxy = Proxy::before(ODOO_19).await;
    let (mut user, name) = (App::with(&[("odoo_url", &proxy.url)]).await.login("director").await, unique("Stale "));
    let draft = user.ask(&format!("add customer {name}")).await;
    proxy.inject("formatted_read_group", Fault::Html, 1);
    assert_eq!(send(user.message("sales")).await.0, 502);
    assert_eq!((&user.say("yes").await["kind"], ODOO_19.partners_named(&name).await), (&json!("chat"), 0));
    assert_eq!(send(by_id(&user, &draft, "confirm")).await.1["kind"], "done");
}

#[tokio::test]
async fn eight_confirmations_on_two_gateways_send_one_create() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::with(&[("odoo_url", &proxy.url)]).await;
    let (mut user, name) = (app.login("director").await, unique("Race "));
    let draft = user.ask(&format!("add customer {name}")).await;
    let elsewhere = user.through(&app.twin().await);
    let replies =
        join_all((0..4).flat_map(|_| [send(user.message("yes")), send(by_id(&elsewhere, &draft, "confirm"))])).await;
    assert!(replies.iter().all(|(_, reply)| ["done", "chat"].contains(&text(&reply["kind"]))), "{replies:?}");
    assert_eq!(proxy.take().iter().filter(|request| request.contains("\"load\"")).count(), 1);
    assert_eq!(ODOO_19.partners_named(&name).await, 1);
}

#[tokio::test]
async fn lost_replies_never_double_the_record() {
    for odoo in [ODOO_19, ODOO_14] {
        let proxy = Proxy::before(odoo).await;
        let mut user = App::with(&[("odoo_url", &proxy.url), ("odoo_db", odoo.database)]).await.login("director").await;
        for (lost, kinds) in [(1, &["done"][..]), (3, &["unknown", "done"])] {
            let name = unique("Lost ");
            user.ask(&format!("add customer {name}")).await;
            proxy.inject("\"load\"", Fault::LoseReply, lost);
            for kind in kinds {
                assert_eq!(user.say("yes").await["kind"], *kind);
            }
            assert_eq!(odoo.partners_named(&name).await, 1);
        }
    }
}

#[tokio::test]
async fn rights_scopes_ownership_and_expiry_each_stop_a_write() {
    let (app, name) = (App::start().await, unique("Barred "));
    let request = format!("add customer {name}");
    assert_eq!(app.login("staff").await.ask(&request).await["kind"], "refused");
    let scoped = |scopes: Json| app.login_with(json!({"login": "director", "secret": "director", "scopes": scopes}));
    assert_eq!(scoped(json!(["ask"])).await.ask(&request).await["kind"], "refused");

    let mut drafter = scoped(json!(["ask", "draft"])).await;
    let draft = drafter.ask(&request).await;
    assert_eq!(drafter.say("yes").await["kind"], "refused");
    assert_error(send(by_id(&drafter, &draft, "confirm")).await, 403, "missing_scope");
    assert_error(send(by_id(&app.login("saleslead").await, &draft, "confirm")).await, 404, "not_found");

    app.sql("UPDATE drafts SET expires_at = changed_at").await;
    assert_eq!(send(by_id(&app.login("director").await, &draft, "confirm")).await.1["kind"], "cancelled");
    assert_eq!(ODOO_19.partners_named(&name).await, 0);
}
