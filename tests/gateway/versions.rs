//! What differs between Odoo's versions, and `doctor --deep`, which finds out on a stranger's.

use serde_json::{Value as Json, json};

use crate::support::*;

async fn query(user: &User, query: Json) -> Json {
    user.call_tool("query", query).await
}

fn rows(told: &Json) -> &[Json] {
    told["tables"][0]["rows"].as_array().unwrap_or_else(|| panic!("{told}"))
}

#[tokio::test]
async fn classic_grouping_puts_each_record_under_its_own_month() {
    let proxy = Proxy::before(ODOO_19).await;
    proxy.follow(|_| Some(Fault::Rewrite("formatted_read_group", "hidden")));
    let (rich, classic) = (App::start().await, App::with(&[("odoo_url", &proxy.url)]).await);
    let two_grains = json!({"of": "invoices", "measures": ["revenue"], "by": ["year", "month"], "when": "last_year"});
    let expected = query(&rich.login("director").await, two_grains.clone()).await;
    assert_eq!(rows(&expected).len(), 12);
    for app in [classic, App::on(ODOO_14).await] {
        let found = query(&app.login("director").await, two_grains.clone()).await;
        assert!(rows(&found).iter().map(|row| &row[1]).eq(rows(&expected).iter().map(|row| &row[1])), "{found}");
    }
}

#[tokio::test]
async fn odoo_is_never_left_to_rank_or_filter_by_what_it_does_not_store() {
    let proxy = Proxy::before(ODOO_19).await;
    let user = App::with(&[("odoo_url", &proxy.url)]).await.login("director").await;
    let ranking = json!({"of": "stock_records", "measures": ["stock_value"], "by": ["product"], "limit": 1,
                         "order": {"by": "stock_value", "descending": true}});
    assert_close(
        rows(&query(&user, ranking).await)[0][1].as_f64().unwrap(),
        ODOO_19.figure("SELECT max(on_hand * cost) FROM product").await,
    );
    let threshold = json!({"of": "stock_records", "measures": ["stock_value"], "by": ["product"],
                           "having": [{"measure": "stock_value", "is": "above", "value": 20_000_000}]});
    assert_close(
        rows(&query(&user, threshold).await).len() as f64,
        ODOO_19.figure("SELECT count(*) FROM product WHERE on_hand * cost > 2e7").await,
    );
    assert!(proxy.take().iter().all(|call| !call.contains("value:sum desc") && !call.contains("having")));

    // Odoo 14 cannot add it up at all, so its records are read.
    let value = App::on(ODOO_14).await.login("director").await.ask("stock value").await;
    assert_close(crate::support::figure(&value), ODOO_14.figure("SELECT sum(on_hand * cost) FROM product").await);
}

#[tokio::test]
async fn records_with_several_links_are_counted_once_and_shares_are_of_that_count() {
    let user = App::start().await.login("director").await;
    let both = query(&user, json!({"of": "tasks", "measures": ["count", "distinct:assignee"]})).await;
    assert_close(rows(&both)[0][0].as_f64().unwrap(), ODOO_19.figure("SELECT count(*) FROM task").await);
    assert_close(
        rows(&both)[0][1].as_f64().unwrap(),
        ODOO_19.figure("SELECT count(DISTINCT assignee) FROM task").await,
    );
    let shares = query(&user, json!({"of": "tasks", "measures": ["count"], "by": ["assignee"], "share": true})).await;
    let (first, all) = (&rows(&shares)[0], rows(&both)[0][0].as_f64().unwrap());
    assert_close(first[2].as_f64().unwrap(), 100.0 * first[1].as_f64().unwrap() / all);
    assert!(!text(&shares["answer"]).contains("in all"), "{shares}");
}

#[tokio::test]
async fn measures_with_different_dates_each_keep_their_own() {
    let user = App::start().await.login("director").await;
    let day = ODOO_19.figure(
        "SELECT to_char(max(last_day), 'YYYYMMDD') FROM leave WHERE status = 'approved' AND last_day > first_day",
    );
    let day = (day.await as u32).to_string().parse::<jiff::civil::Date>().unwrap();
    let told =
        query(&user, json!({"of": "leave", "measures": ["count", "leave_days"], "when": format!("{day}..{day}")}))
            .await;
    let days = format!("SELECT coalesce(sum(days), 0) FROM leave WHERE status = 'approved' AND first_day = '{day}'");
    assert!(rows(&told)[0][0].as_f64() >= Some(1.0));
    assert_eq!(rows(&told)[0][1].as_f64(), Some(ODOO_19.figure(&days).await));
}

#[tokio::test]
async fn a_transfer_between_own_accounts_is_no_customers_payment() {
    on_both(async |odoo| {
        // From Odoo 18 a transfer is no payment at all.
        if odoo.version() >= 18 {
            return;
        }
        let journal = async |kind: &str| {
            odoo.figure(&format!("SELECT min(id) FROM account_journal WHERE company_id = 1 AND type = '{kind}'")).await as i64
        };
        let customer = odoo.figure("SELECT id FROM res_partner WHERE name = 'Kedai Senja'").await as i64;
        for (partner, amount) in [(customer, 300), (1, 5000)] {
            let mut payment = json!({"payment_type": "inbound", "partner_type": "customer", "partner_id": partner, "amount": amount,
                                     "date": "2001-03-05", "journal_id": journal("bank").await, "is_internal_transfer": partner == 1});
            if odoo.version() >= 15 && partner == 1 {
                payment["destination_journal_id"] = journal("cash").await.into();
            }
            let id = odoo.as_admin("account.payment", "create", json!([payment])).await;
            odoo.as_admin("account.payment", "action_post", json!([[id]])).await;
        }
        let of_2001 = "FROM account_payment p JOIN account_move m ON m.id = p.move_id WHERE m.date = '2001-03-05' AND m.state = 'posted'";
        assert!(odoo.figure(&format!("SELECT count(*) {of_2001} AND p.is_internal_transfer")).await > 0.0);
        let told = query(&App::on(odoo).await.login("director").await, json!({"of": "customer_payments", "measures": ["count"], "when": "2001"})).await;
        assert_close(rows(&told)[0][0].as_f64().unwrap(), odoo.figure(&format!("SELECT count(*) {of_2001} AND p.amount = 300")).await);
    })
    .await;
}

#[tokio::test]
async fn a_sites_threshold_is_on_whole_records_wherever_it_is_defined() {
    let glossary = "
        area: { id: sales }
        filters: { large: { label: { en: large }, of: [orders], where: [&large { field: untaxed, above: 8000000 }, &sold { field: status, equals: [sale, done] }] } }
        subjects: { large_orders: { label: { en: large orders }, sources: [{ table: sale.order }, { table: sale.report }], key: order, list: [order], where: [*large, *sold] } }
        measures: { large_count: { label: { en: large count }, of: orders, where: [*large], is: { just: count } } }";
    let site = site_with(&[("glossary/a.yaml", glossary)]);
    on_both(async |odoo| {
        let app = App::with(&[
            ("odoo_url", odoo.url),
            ("odoo_db", odoo.database),
            ("site_dir", site.path().to_str().unwrap()),
        ])
        .await;
        let user = app.login("director").await;
        let expected = odoo.figure("SELECT count(*) FROM sale WHERE status = 'confirmed' AND untaxed > 8e6").await;
        for count in [
            json!({"of": "orders", "measures": ["count"], "where": [{"is": "large"}]}),
            json!({"of": "orders", "measures": ["large_count"]}),
            json!({"of": "large_orders", "measures": ["count"]}),
        ] {
            assert_close(rows(&query(&user, count).await)[0][0].as_f64().unwrap(), expected);
        }
        for list in [json!({"of": "orders", "where": [{"is": "large"}]}), json!({"of": "large_orders"})] {
            assert_close(query(&user, list).await["tables"][0]["total_rows"].as_f64().unwrap(), expected);
        }
    })
    .await;
}

#[tokio::test]
async fn a_card_maps_a_flag_to_choices_and_a_model_to_its_successor() {
    let tasks = "{ model: project.task, fields: { closed: state } }";
    let gone = "{ model: crm.team.gone, successor: crm.team, area: sales, fields: { name: name } }";
    let site = site_with(&[("table_cards/a.yaml", tasks), ("table_cards/b.yaml", gone)]);
    let mut user = App::with(&[("site_dir", site.path().to_str().unwrap())]).await.login("director").await;
    for (question, open) in [("how many open tasks", "is_open"), ("how many closed tasks", "NOT is_open")] {
        assert_close(
            figure(&user.ask(question).await),
            ODOO_19.figure(&format!("SELECT count(*) FROM task WHERE {open}")).await,
        );
    }
    assert!(rows(&query(&user, json!({"of": "crm.team.gone"})).await).contains(&json!(["Horeca"])));
}

async fn examined(proxy: &Proxy, odoo: Sandbox, areas: &str, command: &'static [&str]) -> (bool, String) {
    let settings = [
        ("odoo_url", &*proxy.url),
        ("odoo_db", odoo.database),
        ("areas", areas),
        ("login", "director"),
        ("secret", "director"),
    ];
    let app = App::unserved(&settings, false).await;
    tokio::task::spawn_blocking(move || app.run(command)).await.unwrap()
}

#[tokio::test]
async fn the_deep_doctor_passes_a_sound_odoo_and_only_reads() {
    on_both(async |odoo| {
        let proxy = Proxy::before(odoo).await;
        let (is_well, report) = examined(&proxy, odoo, "inventory,projects,purchasing", &["doctor", "--deep"]).await;
        assert!(is_well && report.contains("purchase_orders: all agree") && !report.contains("FAILED"), "{report}");
        assert!(!proxy.take_requests().iter().any(Request::writes));
    })
    .await;
}

#[tokio::test]
async fn the_deep_doctor_names_wrong_groups_and_unknown_choices() {
    let proxy = Proxy::before(ODOO_19).await;
    // Odoo groups other records than it lists.
    proxy.inject("formatted_read_group", Fault::Rewrite(r#"">=","20"#, r#"">=","19"#), usize::MAX);
    let (is_well, report) = examined(&proxy, ODOO_19, "purchasing", &["doctor", "--deep"]).await;
    assert!(!is_well && report.contains("purchase_orders: in purchases, Odoo gives a group"), "{report}");

    // A breakdown loses a vendor.
    proxy.inject(
        r#""groupby":["commercial_partner_id"]"#,
        Fault::Rewrite(r#""limit":20002"#, r#""limit":2"#),
        usize::MAX,
    );
    let (is_well, report) = examined(&proxy, ODOO_19, "purchasing", &["doctor", "--deep"]).await;
    assert!(!is_well && report.contains("purchases by vendor adds up to"), "{report}");

    proxy.inject("fields_get", Fault::Garble(r#"["purchase", "#, r#"["ordered", "#), usize::MAX);
    let report = examined(&proxy, ODOO_19, "purchasing", &["doctor", "--deep"]).await.1;
    assert!(report.contains("purchases is declined, since this Odoo has none of the choices of `status`"), "{report}");
    assert!(examined(&proxy, ODOO_19, "purchasing", &["check"]).await.1.contains("on purchase.order names `ordered`"));
}
