//! What `tests/questions` cannot show: wording, scope, suggestions, and that sources agree.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn numbers_and_dates_are_written_the_askers_way() {
    let mut user = App::start().await.login("director").await;
    let (english, indonesian) =
        (user.ask("sales in May last year").await, user.ask("penjualan bulan Mei tahun lalu").await);
    let millions = (figure(&english) / 1e6).floor();
    assert!(
        text(&english["answer"]).contains(&format!("Rp {millions},"))
            && text(&english["reading"]["text"]).contains("1–31 May")
    );
    assert!(
        text(&indonesian["answer"]).contains(&format!("Rp {millions}."))
            && text(&indonesian["reading"]["text"]).contains("1–31 Mei")
    );
}

#[tokio::test]
async fn a_limited_view_is_named_and_never_passes_for_the_whole() {
    for odoo in [ODOO_19, ODOO_14] {
        let mut seller = App::on(odoo).await.login("seller").await;
        assert!(
            text(&seller.ask("sales last year").await["answer"])
                .contains("only the sales orders that Odoo lets you see")
        );
        assert!(seller.ask("my sales last year").await["reading"]["scope"].is_null());
        assert_eq!(figure(&seller.ask("my sales in 1999").await), 0.0);
        for misleading in
            ["sales in 1999", "customers who never ordered", "best salesperson", "my share of sales", "vendor bills"]
        {
            assert_eq!(seller.ask(misleading).await["kind"], "refused", "{misleading}");
        }
    }
}

#[tokio::test]
async fn the_sources_of_a_term_agree() {
    for odoo in [ODOO_19, ODOO_14] {
        let mut user = App::on(odoo).await.login("director").await;
        // Only the second source has categories.
        for (whole, by_line) in
            [("revenue", "revenue by category"), ("bills total before tax", "value of bills before tax by category")]
        {
            let (one, other) = (user.ask(whole).await, user.ask(by_line).await);
            let last = |row: &serde_json::Value| row.as_array().unwrap().last().unwrap().as_f64().unwrap();
            let lines = other["tables"][0]["rows"].as_array().unwrap().iter().map(last).sum();
            assert_close(lines, last(&one["tables"][0]["rows"][0]));
            let reads_lines = |reply: &serde_json::Value| {
                let calls = reply["trace"]["calls"].as_array().unwrap();
                calls.iter().any(|call| text(&call["name"]).starts_with("account.invoice.report/"))
            };
            assert!(reads_lines(&other) && !reads_lines(&one), "{whole}");
        }
        assert_close(figure(&user.ask("how many orders").await), figure(&user.ask("total orders").await));
    }
}

#[tokio::test]
async fn among_several_figures_the_sentence_names_the_one_that_it_gives() {
    let user = App::start().await.login("director").await;
    let mut query = json!({"of": "invoices", "measures": ["revenue", "count"], "by": ["salesperson"]});
    let first = user.call_tool("query", query.clone()).await;
    assert!(text(&first["answer"]).contains("– Revenue Rp") && text(&first["answer"]).contains("in all"), "{first}");
    query["order"] = json!({"by": "count", "descending": true});
    let second = user.call_tool("query", query).await;
    assert!(text(&second["answer"]).contains("– Number of") && !text(&second["answer"]).contains("Rp"), "{second}");
}

#[tokio::test]
async fn a_cut_list_says_so_and_links_its_records() {
    let reply = App::start().await.login("director").await.ask("list all invoices").await;
    let (table, all) =
        (&reply["tables"][0], ODOO_19.figure("SELECT count(*) FROM revenue WHERE kind = 'out_invoice'").await);
    assert_eq!((table["rows"].as_array().unwrap().len(), table["total_rows"].as_f64()), (100, Some(all)));
    assert!(text(&reply["reading"]["text"]).contains(&format!("100 of {all}")));
    assert!(text(&table["links"][99]).starts_with(&format!("{}/mail/view?model=account.move&res_id=", ODOO_19.url)));
}

#[tokio::test]
async fn a_balance_with_no_history_is_never_given_for_the_past() {
    let user = App::start().await.login("director").await;
    let reply =
        user.call_tool("query", json!({"of": "stock_records", "measures": ["stock_value"], "when": "last_year"})).await;
    assert_eq!(reply["kind"], "unanswered", "{}", reply["answer"]);
}

#[tokio::test]
async fn every_suggestion_and_starter_gets_an_answer() {
    let mut user = App::start().await.login("director").await;
    for question in [
        "sales last year",
        "berapa banyak faktur kuartal lalu",
        "piutang",
        "hours worked last month",
        "total pembelian tahun lalu",
    ] {
        let suggestions = user.ask(question).await["suggestions"].clone();
        assert_ne!(suggestions, json!([]), "{question}");
        for suggestion in suggestions.as_array().unwrap() {
            user.ask(question).await;
            assert_eq!(user.say(text(suggestion)).await["kind"], "answer", "{question}, then {suggestion}");
        }
    }
    let knowledge = gerbang_core::knowledge::Knowledge::load(&gerbang_core::knowledge::built_in()).unwrap();
    for starter in knowledge.areas.values().flat_map(|area| area.starters.values().flatten()) {
        assert_eq!(user.ask(starter).await["kind"], "answer", "{starter}");
    }
}

#[tokio::test]
async fn two_questions_in_one_message_get_a_table_each() {
    let mut user = App::start().await.login("director").await;
    let last_year =
        |view| format!("SELECT count(*) FROM {view} WHERE status = 'confirmed' AND during(day, 'year', -1)");
    for (message, first, second) in [
        ("how many sales orders and how many purchase orders last year", last_year("sale"), last_year("purchase")),
        (
            "Jumlah karyawan berapa? Total piutang berapa?",
            "SELECT count(*) FROM employee".to_owned(),
            "SELECT sum(residual) FROM revenue".to_owned(),
        ),
    ] {
        let reply = user.ask(message).await;
        assert_close(figure(&reply), ODOO_19.figure(&first).await);
        assert_close(reply["tables"][1]["rows"][0][0].as_f64().unwrap(), ODOO_19.figure(&second).await);
    }
}

#[tokio::test]
async fn xml_rpc_gives_the_same_replies_as_json() {
    for odoo in [ODOO_19, ODOO_14] {
        let proxy = Proxy::before(odoo).await;
        let (json, xml) = (
            App::on(odoo).await,
            App::with(&[("odoo_url", &proxy.url), ("odoo_db", odoo.database), ("odoo_transport", "xmlrpc")]).await,
        );
        for login in ["director", "seller"] {
            let (mut one, mut other) = (json.login(login).await, xml.login(login).await);
            for question in [
                "monthly sales last year",
                "sales to Roti & Kopi Bahagia",
                "my sales in 1999",
                "overdue invoices",
                "purchases",
            ] {
                let (one, other) = (one.ask(question).await, other.ask(question).await);
                assert_eq!(
                    (&one["answer"], &one["tables"][0]["rows"]),
                    (&other["answer"], &other["tables"][0]["rows"])
                );
            }
        }
        let (mut user, name) = (xml.login("director").await, unique("A & <B> "));
        user.ask(&format!("add customer {name}")).await;
        assert_eq!((&user.say("yes").await["kind"], odoo.partners_named(&name).await), (&json!("done"), 1));
        assert_error(xml.try_login(json!({"login": "staff", "secret": "wrong"})).await, 401, "bad_login");
        assert!(proxy.take().iter().all(|request| request.starts_with("/xmlrpc/2/")));
    }
}

#[tokio::test]
async fn an_app_that_is_not_installed_is_named() {
    let site = tempfile::TempDir::new().unwrap();
    for (path, card) in [
        ("table_cards/a.yaml", "{ model: fleet.vehicle, area: hr, fields: { name: name } }"),
        (
            "glossary/a.yaml",
            "{ area: { id: hr }, subjects: { cars: { label: { en: cars }, words: { en: [car] }, key: name, sources: [{ table: fleet.vehicle }] } } }",
        ),
    ] {
        let path = site.path().join(path);
        std::fs::create_dir(path.parent().unwrap()).and_then(|()| std::fs::write(path, card)).unwrap();
    }
    for odoo in [ODOO_19, ODOO_14] {
        let app = App::with(&[
            ("odoo_url", odoo.url),
            ("odoo_db", odoo.database),
            ("site_dir", site.path().to_str().unwrap()),
        ])
        .await;
        assert_eq!(
            app.login("director").await.ask("how many cars").await["answer"],
            "The Odoo app that holds cars is not installed."
        );
    }
}
