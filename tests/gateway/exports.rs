//! An export is whole or plainly broken, holds only text, and leaves room for other people's.

use reqwest::Method;
use serde_json::Value as Json;
use tempfile::TempDir;
use tokio::sync::OnceCell;

use crate::support::*;

const ROWS: usize = 6000;
const TABLE: &str = "{ model: utm.source, area: sales, fields: { origin: name } }";
const GLOSSARY: &str = "
area: { id: sales }
subjects: { origins: { label: { en: origins }, sources: [{ table: utm.source }], key: origin, list: [origin], words: { en: [origin] },
                       where: [{ field: origin, contains: Bulk }] } }
fields: { origin: { label: { en: origin } } }";

/// A gateway behind `proxy` that knows a table of two parts, which no other test reads.
async fn with_a_long_table(proxy: &Proxy) -> (App, TempDir) {
    static FILLED: OnceCell<()> = OnceCell::const_new();
    let fill = format!(
        "INSERT INTO utm_source (name) SELECT 'Bulk ' || i || CASE WHEN i = 1 THEN E';=1+1;\\u001b[2J\\u009b\\u202e' ELSE '' END \
         FROM generate_series(1, {ROWS}) i ON CONFLICT DO NOTHING"
    );
    FILLED.get_or_init(|| ODOO_19.execute(&fill)).await;
    let site = site_with(&[("table_cards/a.yaml", TABLE), ("glossary/a.yaml", GLOSSARY)]);
    let login = [("login", "director"), ("secret", "director")];
    (
        App::with(&[&[("odoo_url", &*proxy.url), ("site_dir", site.path().to_str().unwrap())], &login[..]].concat())
            .await,
        site,
    )
}

async fn export(user: &User, reply: &Json) -> reqwest::Result<String> {
    let path = format!("/api/v1/messages/{}/export", text(&reply["trace"]["id"]));
    user.request(Method::GET, &path).send().await?.error_for_status()?.text().await
}

#[tokio::test]
async fn an_export_that_fails_midway_never_looks_whole_with_or_without_nginx() {
    let proxy = Proxy::before(ODOO_19).await;
    let (app, _site) = with_a_long_table(&proxy).await;
    let nginx = Nginx::before(&app).await;
    let mut direct = app.login("director").await;
    let reply = direct.ask("list origins").await;
    for user in [direct.through(&app.at(&nginx.url)), direct] {
        assert_eq!(export(&user, &reply).await.unwrap().lines().count(), ROWS + 1);
        proxy.inject("\"offset\"", Fault::Html, 1);
        assert!(export(&user, &reply).await.is_err());
    }
}

#[tokio::test]
async fn one_user_never_holds_every_place() {
    let proxy = Proxy::before(ODOO_19).await;
    let (app, _site) = with_a_long_table(&proxy).await;
    let (mut greedy, mut other) = (app.login("director").await, app.login("staff").await);
    let (long, short) = (greedy.ask("list origins").await, other.ask("headcount").await);
    proxy.inject("\"offset\"", Fault::Slow, 5);
    let many = futures_util::future::join_all((0..5).map(|_| export(&greedy, &long)));
    let meanwhile = async {
        eventually(async || proxy.stuck() == 3).await;
        assert_eq!((export(&other, &short).await.unwrap().lines().count(), proxy.stuck()), (2, 3));
        proxy.release();
    };
    assert!(futures_util::join!(many, meanwhile).0.iter().all(Result::is_ok));
}

#[tokio::test(flavor = "multi_thread")]
async fn odoos_text_drives_no_spreadsheet_terminal_or_front_end() {
    let proxy = Proxy::before(ODOO_19).await;
    let (app, _site) = with_a_long_table(&proxy).await;
    let (mut user, question) = (app.login("director").await, "list origins");
    let reply = user.ask(question).await;
    let csv = export(&user, &reply).await.unwrap();
    assert!(csv.contains("\"Bulk 1;'=1+1; [2J  \"\n"));
    for shown in
        [csv, user.complete(&[question]).await, app.run(&["ask", question]).1, app.run(&["ask", "--json", question]).1]
    {
        assert!(shown.contains("[2J") && !shown.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{}", &shown[..300]);
    }
}
