//! What a model is told, and what it is never told.

use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::support::*;

fn site_with(files: &[(&str, String)]) -> TempDir {
    let site = TempDir::new().unwrap();
    for (path, text) in files {
        std::fs::create_dir_all(site.path().join(path).parent().unwrap()).unwrap();
        std::fs::write(site.path().join(path), text).unwrap();
    }
    site
}

fn asks_back() -> Turn {
    call("ask_user", json!({"question": "Which do you mean?"}))
}

#[tokio::test]
async fn the_first_request_stays_within_8000_bytes_however_large_the_glossary_and_long_the_session() {
    let word =
        |n: usize| format!("zork{}", n.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>());
    let each = |entry: &dyn Fn(usize) -> String| (0..1500).map(entry).collect::<String>();
    let measures = each(&|n| {
        format!(
            "  m{n}: {{ label: {{ en: m }}, means: {{ en: Measure {n} }}, of: orders, words: {{ en: [{}] }} }}\n",
            word(n)
        )
    });
    let subjects =
        each(&|n| format!("  s{n}: {{ label: {{ en: s }}, sources: [{{ table: sale.order }}], key: order }}\n"));
    let site = site_with(&[(
        "glossary/big.yaml",
        format!("area: {{ id: sales }}\nsubjects:\n{subjects}measures:\n{measures}"),
    )]);
    for settings in [&[][..], &[("site_dir", site.path().to_str().unwrap())]] {
        let model = Model::playing(vec![asks_back()]).await;
        let mut user = model.app(settings).await.login("director").await;
        for earlier in
            ["revenue by month last year", "stock by category", "headcount per department", "top 5 customers"]
                .repeat(10)
        {
            user.say(earlier).await;
        }
        let long = format!("wholesale sales {}", "of the \"sort\" that matters to us, ".repeat(40));
        for question in
            [&format!("wholesale {} sales", word(1499)), &long, "¿cuánto vendimos?", "rename whatever needs renaming"]
        {
            user.say(question).await;
        }
        let requests = model.requests();
        assert!(requests.len() == 4 && requests.iter().all(|request| request.to_string().len() <= 8000));
        assert!(requests.iter().all(|request| request["tools"] == requests[0]["tools"]));
        assert!(
            model.told(0).contains("User: top 5 customers")
                && model.told(0).contains("invoices revenue by month last_year")
        );
        assert_eq!(text(&requests[0]["messages"][0]["content"]).contains("m1499(Measure 1499)"), !settings.is_empty());
    }
}

#[tokio::test]
async fn a_table_with_a_card_and_no_term_can_be_asked_about() {
    let site = site_with(&[(
        "table_cards/tax.yaml",
        "model: account.tax\narea: finance\ncompany: company_id\nfields: { name: name, active: active }".to_owned(),
    )]);
    let model =
        Model::playing(vec![call("search", json!({"table": "account.tax", "show": ["name"], "final": true}))]).await;
    let reply = model
        .app(&[("site_dir", site.path().to_str().unwrap())])
        .await
        .login("director")
        .await
        .ask("which tax rates exist?")
        .await;
    assert!(model.requests()[0].to_string().contains("account.tax (a bare table); fields: name active"));
    assert_eq!(
        reply["tables"][0]["total_rows"].as_f64(),
        Some(ODOO_19.figure("SELECT count(*) FROM account_tax WHERE company_id = 1 AND active").await)
    );
}

#[tokio::test]
async fn a_language_with_no_pack_is_routed_by_the_small_model() {
    let headcount = ODOO_19.figure("SELECT count(*) FROM employee").await;
    let model = Model::playing(vec![
        prose("hr"),
        call("query", json!({"of": "employees", "measures": ["count"]})),
        prose(&format!("Tenemos {headcount}.")),
    ])
    .await;
    let reply = model.app(&[]).await.login("staff").await.ask("¿Cuántos empleados tenemos?").await;
    assert_eq!((text(&reply["answer"]), figure(&reply)), (format!("Tenemos {headcount}.").as_str(), headcount));
    assert!(text(&model.requests()[1]["messages"][0]["content"]).contains("Subjects:\nemployees"));
}

#[tokio::test]
async fn private_fields_never_reach_the_provider() {
    let model = Model::playing(vec![asks_back()]).await;
    let mut user = model.app(&[]).await.login("people").await;
    for private in [
        "employees with a wage above 17345678",
        "who took sick leave last year",
        "request sick leave on 3 March 2031 because Migraine",
    ] {
        assert!(["answer", "draft"].contains(&text(&user.say(private).await["kind"])), "{private}");
        user.say("and the zorbly employees?").await;
    }
    let sent = (0..3).map(|nth| model.told(nth)).collect::<String>().to_lowercase();
    assert!(["17345678", "sick", "migraine"].iter().all(|secret| !sent.contains(secret)), "{sent}");
}

#[tokio::test]
async fn a_site_can_keep_every_odoo_value_from_the_provider() {
    let by_product = json!({"of": "orders", "measures": ["sales"], "by": ["product"], "where": [{"field": "customer", "equals": ["@1"]}]});
    let model = Model::playing(vec![
        call("aggregate", json!({"table": "stock.quant", "measures": ["sum:reserved"]})),
        call("query", by_product),
    ])
    .await;
    let proxy = Proxy::before(ODOO_19).await;
    proxy.inject("reserved_quantity:sum", Fault::Rewrite("reserved_quantity:sum", "misspelt:sum"), 1);
    let mut user = model.app(&[("llm_values", "off"), ("odoo_url", &proxy.url)]).await.login("director").await;
    let total = user.ask("sales to Cendana").await;
    let reply = user.say("slice those sales by gizmo").await;
    assert!(
        reply["kind"] == "answer" && text(&reply["reading"]["text"]).contains("Hotel Cendana"),
        "{}",
        reply["answer"]
    );
    let sent = Json::from(model.requests()).to_string();
    assert!(
        model.requests().len() == 2
            && ["Hotel Cendana", "Nusa", "misspelt", &figure(&total).to_string()]
                .iter()
                .all(|value| !sent.contains(value)),
        "{sent}"
    );
}
