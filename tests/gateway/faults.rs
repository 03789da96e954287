//! A failure names its cause, and never looks like an empty result.

use serde_json::json;

use crate::support::*;

async fn login_error(settings: &[(&str, &str)], code: &str) -> String {
    assert_error(App::with(settings).await.try_login(json!({"login": "staff", "secret": "staff"})).await, 502, code)
}

#[tokio::test]
async fn a_wrong_address_or_database_names_its_setting() {
    let closed = format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let not_odoo = serve(axum::Router::new()).await;
    for url in [closed, not_odoo, format!("{}/odoo", ODOO_19.url)] {
        assert!(login_error(&[("odoo_url", &url)], "odoo_unreachable").await.contains("GERBANG_ODOO_URL"), "{url}");
    }
    for odoo in [ODOO_19, ODOO_14] {
        assert!(
            login_error(&[("odoo_url", odoo.url), ("odoo_db", "nonesuch")], "odoo_database")
                .await
                .contains("GERBANG_ODOO_DB")
        );
    }
}

#[tokio::test]
async fn an_odoo_that_fails_mid_session_gives_an_error_and_then_recovers() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::with(&[("odoo_url", &proxy.url), ("odoo_timeout", "5")]).await;
    let mut user = app.login("director").await;
    let faults = [
        (Fault::Hang, 504, "odoo_timeout"),
        (Fault::Html, 502, "odoo_unreachable"),
        (Fault::WrongShape, 502, "odoo_unreachable"),
    ];
    for (fault, status, code) in faults {
        proxy.inject("formatted_read_group", fault, 1);
        assert_error(send(user.message("sales last year").header("Idempotency-Key", "retry")).await, status, code);
    }
    // A failed name look-up is not "no such customer".
    proxy.inject("ilike", Fault::Html, 1);
    assert_error(send(user.message("sales to Kedai Senja")).await, 502, "odoo_unreachable");
    assert_eq!(send(user.message("sales last year").header("Idempotency-Key", "retry")).await.1["kind"], "answer");
    assert_eq!(user.ask("sales to Kedai Senja").await["kind"], "answer");
}

#[tokio::test]
async fn a_crowd_of_questions_never_has_more_calls_under_way_than_odoo_is_to_take() {
    let proxy = Proxy::before(ODOO_19).await;
    let app = App::with(&[("odoo_url", &proxy.url), ("odoo_calls", "3")]).await;
    // On a busy machine, Odoo can take longer than this to check a password.
    let user = app.login("director").await.through(&app.and("odoo_timeout", "2").twin().await);
    eventually(async || send(user.message("sales")).await.0 == 200).await;
    proxy.follow(|_| Some(Fault::Hang));
    let crowd = tokio::spawn(futures_util::future::join_all((0..20).map(|_| send(user.message("sales")))));
    eventually(async || proxy.stuck() >= 3).await;
    assert!(crowd.await.unwrap().iter().all(|(status, _)| [503, 504].contains(status)));
    // Those that timed out made room for others once.
    assert!(proxy.stuck() <= 9, "{}", proxy.stuck());
}
