//! Signing in, asking, and taking a result away.

use std::io::{Cursor, Read};

use reqwest::Method;
use serde_json::json;

use crate::browser::{Browser, ENTER, ESCAPE};
use crate::support::*;

const MARKUP: &str = "<b>Tebal</b> Kafe";
const FORMULA: &str = "=SUM(1+1) Store";

fn sheet(workbook: Vec<u8>) -> String {
    let (mut archive, mut xml) = (zip::ZipArchive::new(Cursor::new(workbook)).unwrap(), String::new());
    archive.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut xml).unwrap();
    xml
}

fn first_column(file: &[u8]) -> Vec<String> {
    csv::Reader::from_reader(file).records().map(|row| row.unwrap()[0].to_owned()).collect()
}

#[tokio::test]
async fn a_user_signs_in_asks_follows_up_looks_at_the_evidence_and_reloads() {
    let app = App::start().await;
    let browser = Browser::at(&app).await;
    browser.go("/").await;
    browser.keys("[name=login]", "director").await;
    browser.keys("[name=secret]", &format!("wrong{ENTER}")).await;
    browser.text("[role=alert]").await;
    browser.keys("[name=secret]", &format!("director{ENTER}")).await;
    browser.text(".starters button").await;
    assert_eq!(browser.run("return document.cookie").await, "");

    browser.ask("sales last year").await;
    let expected = app.login("director").await.ask("sales last year").await;
    assert!(text(&expected["answer"]).contains(&browser.text(".figures dd").await));
    assert_eq!(browser.text(".reading").await, expected["reading"]["text"]);
    browser.ask("by month").await;
    assert!(browser.text(".chart").await.contains("Jan"));
    let months = browser.texts(".result tbody tr").await;
    assert_eq!(months.len(), 12);

    browser.keys("a[data-drawer]", ENTER).await;
    assert!(browser.text("dialog[open]").await.contains("sale.report/formatted_read_group"));
    browser.keys("dialog[open] button", ESCAPE).await;
    browser.until("!document.querySelector('dialog[open]')").await;
    browser.click("[value=down]").await;
    browser.keys("[name=correction]", &format!("I meant invoices{ENTER}")).await;
    browser.text(".rating [role=status]").await;

    browser.keys("#message", "half a thought").await;
    browser.post("/refresh", json!({})).await;
    assert_eq!(browser.texts(".question").await, ["sales last year", "by month"]);
    assert_eq!(browser.texts(".result tbody tr").await, months);
    assert_eq!(browser.until("document.getElementById('message').value").await, "half a thought");

    for (search, found) in [("stock", 0), ("MONTH", 1)] {
        browser.go(&format!("/history?search={search}")).await;
        assert_eq!(browser.texts(".rows li").await.len(), found);
    }
    browser.click(".rows button").await;
    browser.post("/alert/accept", json!({})).await;
    browser.until("!location.search").await;
    browser.go("/history?search=month").await;
    browser.text(".empty").await;
    browser.click(".account summary").await;
    browser.click("[action='/sign-out'] button").await;
    browser.until("document.querySelector('[name=secret]')").await;

    let admin = Browser::signed_in(&app, "admin").await;
    admin.go("/admin/keys").await;
    assert_eq!(admin.text("main").await.matches("director").count(), 1, "only the API's key is left");
}

#[tokio::test]
async fn names_stay_text_in_tables_charts_and_exports() {
    let browser = Browser::signed_in(&App::start().await, "director").await;
    for name in [MARKUP, FORMULA] {
        browser.go("/").await;
        browser.ask(&format!("sales to \"{name}\" and Hotel Cendana by customer, all time")).await;
        assert!(browser.texts(".result td").await.contains(&name.to_owned()), "{}", browser.text("main").await);
        assert!(browser.text(".chart").await.contains(name));
        assert!(browser.texts("main b").await.is_empty());
    }
    browser.ask("list all customers").await;
    let names = first_column(&browser.download("csv").await);
    assert!(names.contains(&MARKUP.to_owned()) && names.contains(&format!("'{FORMULA}")), "{names:?}");
    let xml = sheet(browser.download("xlsx").await);
    assert!(xml.contains("&lt;b&gt;Tebal&lt;/b&gt; Kafe") && xml.contains(FORMULA) && !xml.contains("<f>"));
}

#[tokio::test]
async fn a_long_list_is_paged_sorted_and_exported_whole() {
    const QUESTION: &str = "list sales orders, all time";
    let app = App::start().await;
    let mut expected =
        sql_column("SELECT name FROM sale_order WHERE state = 'sale' AND company_id = 1 ORDER BY name").await;
    assert!(expected.len() > 200);
    let browser = Browser::signed_in(&app, "director").await;
    browser.ask(QUESTION).await;
    browser.click("[data-swap=sort-0]").await;
    browser.text("[aria-sort=ascending]").await;
    browser.click("[data-swap=next]").await;
    browser.text("[data-swap=previous]").await;
    assert_eq!(browser.texts(".result td a").await, expected[12..24]);

    let mut user = app.login("director").await;
    let id = text(&user.ask(QUESTION).await["trace"]["id"]).to_owned();
    let export = |user: &User| user.request(Method::GET, &format!("/api/v1/messages/{id}/export?format=csv"));
    assert_error(send(export(&app.login("seller").await)).await, 404, "not_found");
    let by_api = export(&user).send().await.unwrap().bytes().await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (mut command, path) = (app.command(), folder.path().join("orders.csv"));
    command.env("GERBANG_LOGIN", "director").env("GERBANG_SECRET", "director");
    assert!(command.args(["ask", QUESTION, "--export"]).arg(&path).output().unwrap().status.success());
    expected.sort();
    for file in [&by_api[..], &std::fs::read(path).unwrap(), &browser.download("csv").await] {
        let mut names = first_column(file);
        names.sort();
        assert_eq!(names, expected);
    }
    assert_eq!(sheet(browser.download("xlsx").await).matches("<row ").count(), expected.len() + 1);
}

#[tokio::test]
#[ignore = "needs `dev/crowd.sql`; `make test` loads it"]
async fn an_export_in_many_parts_holds_each_record_once() {
    let mut user = App::start().await.login("director").await;
    let reply = user.ask("list all products").await;
    let path = format!("/api/v1/messages/{}/export?format=csv", text(&reply["trace"]["id"]));
    let names = first_column(&user.request(Method::GET, &path).send().await.unwrap().bytes().await.unwrap());
    let distinct: std::collections::HashSet<_> = names.iter().collect();
    assert!(names.len() > 50_000);
    assert_eq!((json!(names.len()), distinct.len()), (reply["tables"][0]["total_rows"].clone(), names.len()));
}

async fn sql_column(select: &str) -> Vec<String> {
    try_sql(&format!("{POSTGRES_SERVER}/{}", ODOO_19.database), select).await.unwrap()
}

#[tokio::test]
async fn a_lost_connection_or_a_failing_odoo_keeps_what_was_typed() {
    let proxy = Proxy::before(ODOO_19).await;
    let browser = Browser::signed_in(&App::with(&[("odoo_url", &proxy.url)]).await, "director").await;
    let network = |offline| json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
    browser.devtools("Network.enable", json!({})).await;
    browser.devtools("Network.emulateNetworkConditions", network(true)).await;
    browser.keys("#message", &format!("sales last month{ENTER}")).await;
    let offline = browser.text(".alert").await;
    browser.devtools("Network.emulateNetworkConditions", network(false)).await;
    proxy.inject("formatted_read_group", Fault::Html, 1);
    browser.keys("#message", ENTER).await;
    assert_ne!(browser.text(".alert").await, offline);
    browser.ask("").await;
    assert_eq!(browser.texts(".question").await, ["sales last month"]);
    browser.text(".figures").await;
}
