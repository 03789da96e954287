//! Drafts, from the card in the chat to another person's inbox.

use serde_json::json;

use crate::browser::Browser;
use crate::support::*;
use crate::with_policy;

#[tokio::test]
async fn a_draft_by_one_user_is_approved_by_another() {
    let (app, note) = (with_policy().await, unique("Too dear "));
    let (seller, lead) = (Browser::signed_in(&app, "seller").await, Browser::signed_in(&app, "saleslead").await);
    let count = async || ODOO_19.figure("SELECT count(*) FROM sale_order").await;
    let before = count().await;
    for (quantity, button) in [(2, "confirm"), (3, "confirm"), (4, "cancel")] {
        seller.ask(&format!("quote Hotel Cendana {quantity} Espresso Machine")).await;
        assert!(seller.text(".draft").await.contains("Hotel Cendana"));
        seller.replied_to(seller.click(&format!("[value={button}]"))).await;
    }
    assert_eq!((seller.texts(".draft button").await.len(), count().await), (0, before));

    lead.go("/approvals").await;
    assert_eq!(lead.text("#count").await, "2");
    lead.click("[value=approve]").await;
    lead.text(".badge.good").await;
    lead.go("/approvals").await;
    lead.click(".reject summary").await;
    lead.keys("[name=reason]", &note).await;
    lead.click("[value=reject]").await;
    lead.text(".badge.bad").await;

    seller.go("/approvals?tray=mine").await;
    assert_eq!(seller.texts(".badge").await, ["Cancelled", "Rejected", "Done"]);
    assert!(seller.text("main").await.contains(&note));
    let quantity = "SELECT product_uom_qty FROM sale_order_line ORDER BY id DESC LIMIT 1";
    assert_eq!((count().await, ODOO_19.figure(quantity).await), (before + 1.0, 2.0));
}

#[tokio::test]
async fn a_form_without_its_token_does_nothing() {
    let (app, name) = (App::start().await, unique("Forged "));
    let browser = Browser::signed_in(&app, "director").await;
    browser.ask(&format!("add customer {name}")).await;
    browser.run("document.querySelector('.draft [name=token]').value = 'guessed'").await;
    browser.click("[value=confirm]").await;
    browser.text(".alert").await;
    assert_eq!(ODOO_19.partners_named(&name).await, 0);

    let cookies = browser.devtools("Network.getCookies", json!({})).await;
    assert_eq!((&cookies["cookies"][0]["httpOnly"], &cookies["cookies"][0]["sameSite"]), (&json!(true), &json!("Lax")));
    let inline = "document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))";
    assert_eq!(browser.run(&format!("{inline}; return 'ran' in window")).await, false);
    browser.go("/admin/keys").await;
    browser.text("[role=alert]").await;
}

#[tokio::test]
async fn a_plain_yes_confirms_no_draft_that_the_page_never_showed() {
    let (app, name) = (App::start().await, unique("Unseen"));
    let (browser, mut elsewhere) = (Browser::signed_in(&app, "director").await, app.login("director").await);
    browser.ask("thanks").await;
    elsewhere.session = browser.run("return location.pathname.slice(3)").await.as_str().map(str::to_owned);
    assert_eq!(elsewhere.say(&format!("add customer {name}")).await["kind"], "draft");
    browser.ask("yes").await;
    assert_eq!(ODOO_19.partners_named(&name).await, 0);
    browser.ask(&format!("add customer {name}")).await;
    browser.ask("yes").await;
    assert_eq!(ODOO_19.partners_named(&name).await, 1);
}
