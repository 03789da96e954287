//! For each action, the preview is the result.

use serde_json::{Value as Json, json};

use crate::scenario::*;
use crate::support::*;

/// Each table's cells by column, as they are to be or as they are, without the record's own name.
fn cells_after(reply: &Json) -> Vec<(String, Vec<Json>)> {
    let mut cells = Vec::new();
    for table in reply["tables"].as_array().unwrap() {
        for (at, column) in table["columns"].as_array().unwrap().iter().map(text).enumerate() {
            if !["Record", "Data"].contains(&column) && !column.ends_with("(before)") && !column.ends_with("(sebelum)")
            {
                let column = column.trim_end_matches(" (after)").trim_end_matches(" (sesudah)").to_owned();
                cells.push((column, table["rows"].as_array().unwrap().iter().map(|row| row[at].clone()).collect()));
            }
        }
    }
    cells
}

#[tokio::test]
async fn every_action_does_what_its_preview_showed_in_both_languages() {
    on_both(async |odoo| {
        let mut user = App::on(odoo).await.login("director").await;
        for (action, language) in ACTIONS.into_iter().flat_map(|action| [(action, 0), (action, 1)]) {
            let scenario = Scenario::new(odoo, action).await;
            let draft = scenario.draft(&mut user, language).await;
            assert_eq!((&draft["kind"], scenario.effects().await), (&json!("draft"), 0), "{action}");
            assert_eq!(
                (&draft["language"], &draft["pending_action"]["company"]),
                (&json!(["en", "id"][language]), &json!("PT Nusa Kopi"))
            );

            let done = user.say(["yes", "ya"][language]).await;
            assert_eq!((&done["kind"], scenario.effects().await), (&json!("done"), 1), "{action}: {}", done["answer"]);
            assert_eq!(show(&user, &draft).await["state"], "done", "{action}");
            let result = cells_after(&done);
            assert!(
                cells_after(&draft).iter().all(|shown| result.contains(shown)),
                "{}\n{}",
                draft["tables"],
                done["tables"]
            );
            assert!(text(&done["tables"][0]["links"][0]).starts_with(odoo.url), "{action}");
        }
    })
    .await;
}

fn column(reply: &Json, table: usize, name: &str) -> Vec<Json> {
    let table = &reply["tables"][table];
    let at = table["columns"]
        .as_array()
        .unwrap()
        .iter()
        .position(|column| column == name)
        .unwrap_or_else(|| panic!("{name} in {table}"));
    table["rows"].as_array().unwrap().iter().map(|row| row[at].clone()).collect()
}

#[tokio::test]
async fn prices_follow_quantity_breaks_and_taxes_the_fiscal_position() {
    on_both(async |odoo| {
        let press = odoo.id_of("product.product", "French Press").await;
        let tax = odoo.as_admin("product.product", "read", json!([[press], ["taxes_id"]])).await[0]["taxes_id"][0].clone();
        let low = odoo.create("account.tax", json!({"name": unique("Low "), "amount": 2})).await;
        let mut position = json!({"name": unique("Zone ")});
        if odoo.version() < 19 {
            position["tax_ids"] = json!([[0, 0, {"tax_src_id": tax, "tax_dest_id": low}]]);
        } else {
            odoo.as_admin("account.tax", "write", json!([[low], {"original_tax_ids": [[4, tax]]}])).await;
            position["tax_ids"] = json!([[4, low]]);
        }
        let bulk = json!({"applied_on": "0_product_variant", "product_id": press, "min_quantity": 10, "fixed_price": 250_000});
        let list = odoo.create("product.pricelist", json!({"name": unique("Bulk "), "sequence": 99, "item_ids": [[0, 0, bulk]]})).await;
        let (id, name) = odoo.customer().await;
        let terms = json!({"property_product_pricelist": list, "property_account_position_id": odoo.create("account.fiscal.position", position).await});
        odoo.as_admin("res.partner", "write", json!([[id], terms])).await;
        let saved = async |what: &str| odoo.figure(&format!("SELECT {what} FROM sale_order WHERE partner_id = {id}")).await;

        let mut user = App::on(odoo).await.login("seller").await;
        let draft = user.ask(&format!("quote {name} 2 French Press and 4 Paper Filter at 20k")).await;
        assert_eq!(column(&draft, 1, "Unit price"), [310_000, 20_000]);
        assert_eq!(column(&draft, 0, "Amount with tax"), [714_000]);
        user.say("yes").await;
        assert_eq!((saved("amount_total").await, saved("count(fiscal_position_id)").await), (714_000.0, 1.0));

        // The price list moves the price that it set, and not the one that was agreed.
        let change = user.say("change French Press to 10 and Paper Filter to 5").await;
        assert_eq!(column(&change, 1, "Unit price (after)"), [250_000, 20_000]);
        assert_eq!((column(&change, 0, "Amount with tax (before)"), column(&change, 0, "Amount with tax (after)")), (vec![json!(714_000)], vec![json!(2_652_000)]));
        user.say("yes").await;
        assert_eq!(saved("amount_total").await, 2_652_000.0);

        assert!(text(&user.say("remove Paper Filter from the quotation").await["answer"]).contains("I delete nothing"));
        user.say("yes").await;
        let lines = odoo.figure(&format!("SELECT count(*) FROM sale_order_line WHERE order_partner_id = {id}")).await;
        assert_eq!((saved("amount_total").await, lines), (2_550_000.0, 2.0));
        assert!(user.say("confirm the quotation").await["pending_action"]["effects"].to_string().contains("delivery"));
    })
    .await;
}

#[tokio::test]
async fn an_export_customer_is_quoted_in_dollars_and_an_amount_in_rupiah_is_not_converted() {
    let mut user = App::start().await.login("director").await;
    let draft = user.ask("create a quotation for Sakura Beans: 2 French Press").await;
    assert_eq!(draft["tables"][0]["currency"]["code"], "USD");
    let mixed = user.ask("create a quotation for Sakura Beans: 2 French Press at Rp 300.000").await;
    assert!(mixed["pending_action"].is_null() && text(&mixed["answer"]).contains("USD"), "{}", mixed["answer"]);
}

#[tokio::test]
async fn an_expense_is_submitted_or_the_draft_says_that_it_cannot_be() {
    on_both(async |odoo| {
        for login in ["seller", "staff"] {
            let (mut user, name) = (App::on(odoo).await.login(login).await, unique("Toll "));
            let draft = user.ask(&format!("submit an expense of 90k for fuel, {name}")).await;
            let done = user.say("yes").await;
            assert_eq!(
                (column(&draft, 0, "Status"), &show(&user, &draft).await["state"]),
                (column(&done, 0, "Status"), &json!("done"))
            );
            // On Odoo 19 someone with no approver cannot submit.
            let stays = login == "staff" && odoo.version() >= 19;
            // From Odoo 17, `reported` means on a report that has not been submitted.
            let unsubmitted = if odoo.version() >= 17 { "'draft', 'reported'" } else { "'draft'" };
            let drafts = odoo
                .figure(&format!("SELECT count(*) FROM hr_expense WHERE name = '{name}' AND state IN ({unsubmitted})"))
                .await;
            assert_eq!((drafts == 1.0, text(&draft["answer"]).contains("without being submitted")), (stays, stays));
        }
    })
    .await;
}

#[tokio::test]
async fn every_transport_writes() {
    for (odoo, transport, secret) in
        [(ODOO_19, "json", DIRECTOR_KEY), (ODOO_19, "xmlrpc", "director"), (ODOO_14, "xmlrpc", "director")]
    {
        let app = App::with(&[("odoo_url", odoo.url), ("odoo_db", odoo.database), ("odoo_transport", transport)]).await;
        let mut user = app.login_with(json!({"login": "director", "secret": secret})).await;
        for action in ["create_quotation", "change_quotation", "post_invoice", "lose_lead", "log_note"] {
            let scenario = Scenario::new(odoo, action).await;
            scenario.draft(&mut user, 0).await;
            let done = user.say("yes").await;
            assert_eq!(
                (&done["kind"], scenario.effects().await),
                (&json!("done"), 1),
                "{transport} {action}: {}",
                done["answer"]
            );
        }
    }
}

#[tokio::test]
async fn a_site_adds_an_action_with_a_card() {
    let site = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(site.path().join("glossary")).unwrap();
    let example = include_str!("../../docs/actions.md").split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    std::fs::write(site.path().join("glossary/reopen.yaml"), example).unwrap();
    let mut user = App::with(&[("site_dir", site.path().to_str().unwrap())]).await.login("director").await;
    let (id, name) = ODOO_19.quotation(Json::Null).await;
    assert_eq!(user.ask(&format!("reopen {name}")).await["kind"], "refused");
    ODOO_19.as_admin("sale.order", "action_cancel", json!([[id]])).await;
    assert_eq!(user.ask(&format!("buka lagi {name}")).await["kind"], "draft");
    assert_eq!(user.say("ya").await["kind"], "done");
    assert_eq!(
        ODOO_19.figure(&format!("SELECT count(*) FROM sale_order WHERE id = {id} AND state = 'draft'")).await,
        1.0
    );
}
