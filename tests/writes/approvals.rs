//! A second person, under the demo's policy.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::scenario::*;
use crate::support::*;

async fn with_policy(odoo: Sandbox) -> App {
    let site = concat!(env!("CARGO_MANIFEST_DIR"), "/dev/site");
    App::with(&[("odoo_url", odoo.url), ("odoo_db", odoo.database), ("site_dir", site)]).await
}

/// A large quotation that the seller has confirmed, and its customer's id.
async fn submitted(odoo: Sandbox, seller: &mut User) -> (Json, i64) {
    let (id, name) = odoo.customer().await;
    let draft = seller.ask(&format!("create a quotation for {name}: 2 Espresso Machine")).await;
    assert_eq!(draft["pending_action"]["approval"], "a sales manager");
    assert_eq!(seller.say("yes").await["kind"], "awaiting_approval");
    (draft, id)
}

async fn orders(odoo: Sandbox, customer: i64) -> f64 {
    odoo.figure(&format!("SELECT count(*) FROM sale_order WHERE partner_id = {customer}")).await
}

async fn tray(user: &User, tray: &str) -> Vec<Json> {
    send(user.request(Method::GET, &format!("/api/v1/drafts?tray={tray}"))).await.1["drafts"]
        .as_array()
        .unwrap()
        .clone()
}

#[tokio::test]
async fn an_approved_draft_is_written_once_as_its_requester_and_the_chatter_names_both() {
    on_both(async |odoo| {
        let app = with_policy(odoo).await;
        let (mut seller, lead, director) = (app.login("seller").await, app.login("saleslead").await, app.login("director").await);
        let (draft, customer) = submitted(odoo, &mut seller).await;
        assert_eq!((&seller.say("yes").await["kind"], orders(odoo, customer).await), (&json!("awaiting_approval"), 0.0));
        let inbox = tray(&lead, "inbox").await;
        assert_eq!((inbox.len(), &inbox[0]["requester"], &inbox[0]["tables"]), (1, &json!("Budi Santoso"), &draft["tables"]));

        assert_error(send(by_id(&seller, &draft, "approve")).await, 403, "own_draft");
        for outsider in ["seller2", "people"] {
            let outsider = app.login(outsider).await;
            assert_error(send(by_id(&outsider, &draft, "approve")).await, 404, "not_found");
            assert!(tray(&outsider, "inbox").await.is_empty() && show(&outsider, &draft).await["error"].is_object());
        }
        let asker = app.login_with(json!({"login": "saleslead", "secret": "saleslead", "scopes": ["ask", "draft"]})).await;
        assert_error(send(by_id(&asker, &draft, "approve")).await, 403, "missing_scope");

        let replies = join_all([&lead, &director].repeat(4).into_iter().map(|user| send(by_id(user, &draft, "approve")))).await;
        assert!(replies.iter().all(|(_, reply)| reply["kind"] == "done"), "{replies:?}");
        let shown = show(&seller, &draft).await;
        let of_order = format!("FROM sale_order o JOIN res_users u ON u.id = o.create_uid WHERE o.partner_id = {customer}");
        assert_eq!((orders(odoo, customer).await, odoo.figure(&format!("SELECT count(*) {of_order} AND login = 'seller'")).await), (1.0, 1.0));
        let both = format!("body LIKE '%Budi Santoso%{}%'", text(&shown["approver"]));
        assert_eq!(odoo.figure(&format!("SELECT count(*) FROM mail_message WHERE model = 'sale.order' AND {both} AND res_id IN (SELECT o.id {of_order})")).await, 1.0);

        assert!(seller.say("thanks").await["notices"].to_string().contains("Approved by"));
        assert_eq!(seller.say("thanks").await["notices"], json!([]));
        let trail = shown["trail"].as_array().unwrap();
        let events: Vec<_> = trail.iter().map(|event| text(&event["event"])).collect();
        assert_eq!(events, ["drafted", "confirmed", "awaiting_approval", "approved", "sent", "answered", "sent", "answered", "done"]);
        assert_eq!((&trail[0]["user"], &trail[0]["detail"]["shown"], &trail[3]["user"]), (&json!("Budi Santoso"), &draft["answer"], &shown["approver"]));
        assert!(trail[4]["detail"]["write"]["load"].is_object() && trail[5]["detail"]["result"].is_i64());
        assert_eq!((tray(&lead, "inbox").await.len(), tray(&lead, "decided").await.len() + tray(&director, "decided").await.len()), (0, 1));
    })
    .await;
}

#[tokio::test]
async fn the_policy_goes_by_action_amount_and_group() {
    let app = with_policy(ODOO_19).await;
    for (login, request, needs) in [
        ("seller", "quote Kedai Senja 1 Espresso Machine", false),
        ("seller", "quote Kedai Senja 2 Espresso Machine", true),
        // In dollars the figure is far below the limit, and its worth is not.
        ("seller", "quote Sakura Beans 2 Espresso Machine", true),
        ("seller", "quote Sakura Beans 1 Espresso Machine", false),
        ("saleslead", "quote Kedai Senja 2 Espresso Machine", false),
        ("seller", "create a lead Roastery refit worth 900 million", false),
    ] {
        let draft = app.login(login).await.ask(request).await;
        assert_eq!(
            (&draft["kind"], draft["pending_action"]["approval"].is_string()),
            (&json!("draft"), needs),
            "{login}: {request}"
        );
    }
}

#[tokio::test]
async fn a_rejected_cancelled_expired_or_revoked_draft_writes_nothing() {
    let app = with_policy(ODOO_19).await;
    let (mut seller, lead) = (app.login("seller").await, app.login("saleslead").await);
    for ending in ["rejected", "cancelled", "expired", "revoked"] {
        let (draft, customer) = submitted(ODOO_19, &mut seller).await;
        match ending {
            "rejected" => {
                assert_error(
                    send(by_id(&lead, &draft, "reject").json(&json!({"reason": " "}))).await,
                    400,
                    "bad_request",
                );
                send(by_id(&lead, &draft, "reject").json(&json!({"reason": "Too <b>large</b>"}))).await;
                assert!(
                    seller.say("hello").await["notices"]
                        .to_string()
                        .contains("Hendra Gunawan rejected it, and nothing was saved: Too <b>large</b>")
                );
            }
            "cancelled" => drop(send(by_id(&seller, &draft, "cancel")).await),
            "expired" => drop(app.sql("UPDATE drafts SET look_at = 1 WHERE look_at > 0").await),
            _ => assert!(app.command().args(["revoke", "seller"]).output().unwrap().status.success()),
        }
        assert_eq!(
            (&send(by_id(&lead, &draft, "approve")).await.1["kind"], orders(ODOO_19, customer).await),
            (&json!("cancelled"), 0.0),
            "{ending}"
        );
    }
    assert_eq!(app.sql("SELECT id FROM drafts WHERE credential <> ''").await.len(), 0);
}

#[tokio::test]
async fn approval_adds_no_right_and_a_changed_draft_goes_back_to_its_requester() {
    let app = with_policy(ODOO_19).await;
    let (mut seller, lead) = (app.login("seller").await, app.login("saleslead").await);
    let [budi, dewi] =
        [ODOO_19.id_of("res.users", "Budi Santoso").await, ODOO_19.id_of("res.users", "Dewi Lestari").await];
    for (change, state) in
        [(json!({"user_id": dewi}), "cancelled"), (json!({"partner_id": ODOO_19.customer().await.0}), "replaced")]
    {
        let (id, name) = ODOO_19.quotation(json!({"user_id": budi})).await;
        let line = ODOO_19.figure(&format!("SELECT id FROM sale_order_line WHERE order_id = {id}")).await as i64;
        ODOO_19.as_admin("sale.order.line", "write", json!([[line], {"product_uom_qty": 100}])).await;
        let draft = seller.ask(&format!("confirm {name}")).await;
        assert_eq!(seller.say("yes").await["kind"], "awaiting_approval");
        ODOO_19.as_admin("sale.order", "write", json!([[id], change])).await;
        assert_eq!(send(by_id(&lead, &draft, "approve")).await.1["kind"], "cancelled");
        let shown = show(&seller, &draft).await;
        assert_eq!((text(&shown["state"]), shown["replaced_by"].is_string()), (state, state == "replaced"));
        assert_eq!(
            ODOO_19.figure(&format!("SELECT count(*) FROM sale_order WHERE id = {id} AND state = 'draft'")).await,
            1.0
        );
    }
}

#[tokio::test]
async fn an_inbox_holds_only_its_companies_and_what_odoo_would_show() {
    let site = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(site.path().join("glossary")).unwrap();
    std::fs::write(
        site.path().join("glossary/all.yaml"),
        "approvals: { all: { label: { en: anyone }, by: [base.group_user] } }",
    )
    .unwrap();
    let app = App::with(&[("site_dir", site.path().to_str().unwrap())]).await;
    let (mut director, order) = (app.login("director").await, ODOO_19.quotation(Json::Null).await.1);
    for request in [
        format!("confirm {order}"),
        "quote Kedai Senja 1 French Press".to_owned(),
        "request sick leave on 3 March 2031".to_owned(),
        format!("add customer {} in Nusa Kopi Singapore", unique("Branch ")),
    ] {
        director.ask(&request).await;
        assert_eq!(director.say("yes").await["kind"], "awaiting_approval", "{request}");
    }
    // Its warning would name a contact that the sales lead may not see.
    let (id, name) = ODOO_19.customer().await;
    let model = ODOO_19.figure("SELECT id FROM ir_model WHERE model = 'res.partner'").await as i64;
    let hides = format!("[('id', '!=', {id})] if user.login == 'saleslead' else []");
    ODOO_19.create("ir.rule", json!({"name": name, "model_id": model, "domain_force": hides})).await;
    let twin = director.ask(&format!("add customer {name}")).await;
    assert!(twin["pending_action"]["warnings"].to_string().contains(&name));
    assert_eq!(director.say("yes").await["kind"], "awaiting_approval");
    let unseen = send(by_id(&app.login("saleslead").await, &twin, "approve")).await;
    assert_error(unseen, 404, "not_found");
    director.say("cancel").await;
    for (login, actions) in [
        ("seller", &[][..]),
        ("staff", &[]),
        ("director", &[]),
        ("people", &["request_leave"]),
        ("saleslead", &["create_quotation", "confirm_order"]),
    ] {
        let inbox = tray(&app.login(login).await, "inbox").await;
        assert_eq!(inbox.iter().map(|draft| text(&draft["action"])).collect::<Vec<_>>(), actions, "{login}");
    }
}

#[tokio::test]
async fn the_command_line_lists_shows_and_decides() {
    let app = with_policy(ODOO_19).await;
    let run = |login: &str, arguments: &[&str]| {
        let output =
            app.command().envs([("GERBANG_LOGIN", login), ("GERBANG_SECRET", login)]).args(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let (customer, name) = ODOO_19.customer().await;
    let ids = [(); 3].map(|()| {
        run("seller", &["ask", &format!("quote {name} 3 Espresso Machine")])
            .split_whitespace()
            .last()
            .unwrap()
            .to_owned()
    });
    assert!(run("seller", &["cancel", &ids[0]]).contains("Cancelled"));
    assert!(ids[1..].iter().all(|id| run("seller", &["confirm", id]).contains("approves it")));
    assert_eq!(run("saleslead", &["drafts", "inbox"]).matches(&name).count(), 2);
    assert!(run("saleslead", &["reject", &ids[1], "once", "is", "enough"]).contains("once is enough"));
    assert!(run("saleslead", &["approve", &ids[2]]).contains("/mail/view?model=sale.order"));
    assert!(run("seller", &["show", &ids[2]]).contains("approved  Hendra Gunawan"));
    assert_eq!((run("seller", &["audit"]).matches("\"drafted\"").count(), orders(ODOO_19, customer).await), (3, 1.0));
}

#[tokio::test]
async fn the_audit_trail_cannot_be_changed_and_shows_administrators_no_figures() {
    let app = App::start().await;
    let mut seller = app.login("seller").await;
    seller.ask("quote Kedai Senja 1 French Press").await;
    for tampering in ["DELETE FROM audit", "UPDATE audit SET user_name = 'nobody'"] {
        assert!(try_sql(&app.database, tampering).await.unwrap_err().to_string().contains("append-only"));
    }
    assert_error(send(seller.request(Method::GET, "/api/v1/audit")).await, 403, "not_administrator");
    let events = send(app.login("admin").await.request(Method::GET, "/api/v1/audit")).await.1["events"].take();
    assert_eq!(
        (&events[0]["user"], &events[0]["action"], &events[0]["detail"]),
        (&json!("Budi Santoso"), &json!("create_quotation"), &Json::Null)
    );
}
