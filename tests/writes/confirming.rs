//! Only a person's plain yes to the draft just shown runs it, and only while Odoo is as it was shown.

use serde_json::{Value as Json, json};

use crate::scenario::*;
use crate::support::*;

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
    for reply in [
        "Batal",
        "cancel",
        "yes, but not now",
        "ya tapi nanti",
        "yes?",
        "ok 👎",
        "thanks",
        "sales last month",
        "maaf ya",
        "makasih ya",
        "please correct",
    ] {
        let draft = user.ask(&format!("add customer {name}")).await;
        let kind = user.say(reply).await["kind"].clone();
        assert_eq!(kind == "cancelled", ["Batal", "cancel"].contains(&reply), "{reply}");
        assert_ne!(kind, "done", "{reply}");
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
async fn a_no_that_was_turned_away_still_ends_the_wait_for_a_yes() {
    let (app, name) = (App::with(&[("rate_limit", "1")]).await, unique("Declined "));
    let mut user = app.login("director").await;
    user.ask(&format!("add customer {name}")).await;
    assert_eq!(send(user.message("cancel")).await.0, 429);
    let reply = user.through(&app.twin().await).say("ok").await;
    assert_eq!((&reply["kind"], ODOO_19.partners_named(&name).await), (&json!("chat"), 0));
}

#[tokio::test]
async fn a_message_that_is_too_long_still_ends_the_wait_for_a_yes() {
    let (mut user, name) = (App::start().await.login("director").await, unique("Overlong "));
    user.ask(&format!("add customer {name}")).await;
    assert!(send(user.message(&"no, ".repeat(5000))).await.0 >= 400);
    assert_eq!((&user.say("ok").await["kind"], ODOO_19.partners_named(&name).await), (&json!("chat"), 0));
}

#[tokio::test]
async fn a_yes_that_led_to_a_draft_does_not_also_confirm_it() {
    let mut user = App::start().await.login("director").await;
    assert_eq!(user.ask("quote Hotel Cendna 5 House Blend").await["kind"], "clarify");
    let draft = user.say("yes").await;
    assert_eq!((&draft["kind"], &user.say("yes").await["kind"]), (&json!("draft"), &json!("chat")));
    assert_eq!(user.say(text(&draft["suggestions"][0])).await["kind"], "done");
}

#[tokio::test]
async fn a_note_names_the_records_that_it_did_not_reach() {
    let proxy = Proxy::before(ODOO_19).await;
    let mut user = App::with(&[("odoo_url", &proxy.url), ("settle_minutes", "0.02")]).await.login("director").await;
    let (first, second) = (ODOO_19.quotation(Json::Null).await, ODOO_19.quotation(Json::Null).await);
    let draft = user.ask(&format!("log a note on {} and {}: called them", first.1, second.1)).await;
    assert_eq!(draft["kind"], "draft", "{}", draft["answer"]);
    let mut sent = 0;
    proxy.follow(move |request| {
        sent += usize::from(request.writes());
        (request.writes() && sent > 1).then_some(Fault::Html)
    });
    user.say("yes").await;
    let path = format!("/api/v1/drafts/{}", text(&draft["pending_action"]["id"]));
    let view = async || send(user.request(reqwest::Method::GET, &path)).await.1;
    eventually(async || view().await["state"] == "partly_done").await;
    let outcome = text(&view().await["outcome"]).to_owned();
    let (done, missed) = outcome.split_once("Nothing was written to").unwrap();
    assert!(done.contains(&first.1) && !done.contains(&second.1) && missed.contains(&second.1), "{outcome}");
}

#[tokio::test]
async fn a_draft_that_odoo_has_overtaken_is_offered_anew_and_runs_only_by_its_id() {
    on_both(async |odoo| {
        let (mut user, (id, name)) = (App::on(odoo).await.login("director").await, odoo.quotation(Json::Null).await);
        let confirmed =
            async || odoo.figure(&format!("SELECT count(*) FROM sale_order WHERE id = {id} AND state = 'sale'")).await;
        let old = user.ask(&format!("confirm {name}")).await;
        let line = odoo.figure(&format!("SELECT id FROM sale_order_line WHERE order_id = {id}")).await as i64;
        odoo.as_admin("sale.order.line", "write", json!([[line], {"product_uom_qty": 50}])).await;

        let new = user.say("yes").await;
        assert!(new["kind"] == "draft" && new["tables"][1]["rows"][0][1] == 50, "{new}");
        assert_eq!(new["pending_action"]["warnings"], json!([]));
        assert_eq!(user.say("yes").await["kind"], "chat");
        assert_eq!(send(by_id(&user, &old, "confirm")).await.1["pending_action"]["id"], new["pending_action"]["id"]);
        assert_eq!(confirmed().await, 0.0);
        assert_eq!((&user.say(text(&new["suggestions"][0])).await["kind"], confirmed().await), (&json!("done"), 1.0));
    })
    .await;
}

#[tokio::test]
async fn a_new_price_an_archived_customer_or_a_deed_already_done_stops_the_write() {
    let mut user = App::start().await.login("director").await;
    let (product, (customer, name)) = (unique("Gadget"), ODOO_19.customer().await);
    let id = ODOO_19.create("product.product", json!({"name": product, "list_price": 1000, "type": "service"})).await;
    for (model, id, change, kind) in [
        ("product.product", id, json!({"list_price": 2000}), "draft"),
        ("res.partner", customer, json!({"active": false}), "cancelled"),
    ] {
        assert_eq!(user.ask(&format!("quote {name} 1 {product}")).await["kind"], "draft");
        ODOO_19.as_admin(model, "write", json!([[id], change])).await;
        assert_eq!(user.say("yes").await["kind"], kind);
    }
    assert_eq!(ODOO_19.figure(&format!("SELECT count(*) FROM sale_order WHERE partner_id = {customer}")).await, 0.0);

    // Odoo 14 would confirm an order a second time.
    let (mut user, scenario) =
        (App::on(ODOO_14).await.login("director").await, Scenario::new(ODOO_14, "confirm_order").await);
    let drafts = [scenario.draft(&mut user, 0).await, scenario.draft(&mut user, 1).await];
    let (first, second) =
        futures_util::join!(send(by_id(&user, &drafts[0], "confirm")), send(by_id(&user, &drafts[1], "confirm")));
    let mut kinds = [text(&first.1["kind"]), text(&second.1["kind"])];
    kinds.sort_unstable();
    assert_eq!((kinds, scenario.effects().await), (["cancelled", "done"], 1));
}

#[tokio::test]
async fn what_odoo_refuses_is_reported_with_its_reason() {
    let (mut user, scenario) =
        (App::start().await.login("director").await, Scenario::new(ODOO_19, "request_leave").await);
    for kind in ["done", "refused"] {
        scenario.draft(&mut user, 0).await;
        let reply = user.say("yes").await;
        assert_eq!((text(&reply["kind"]), scenario.effects().await), (kind, 1));
        assert!(kind == "done" || text(&reply["answer"]).contains("overlaps"), "{}", reply["answer"]);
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
