//! Signing in, keys, and what is kept of secrets.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

/// The sample company's API key for `director`.
const API_KEY: &str = "235acfdf1375f5efd80203aca782a2f5e0f135ab";

#[tokio::test]
async fn an_api_key_uses_json_2_where_odoo_has_it() {
    for (odoo, path) in [(ODOO_19, "/json/2/account.move/"), (ODOO_14, "/jsonrpc")] {
        let proxy = Proxy::before(odoo).await;
        let app = App::with(&[("odoo_url", &proxy.url), ("odoo_db", odoo.database)]).await;
        let mut user = app.login_with(json!({"login": "director", "secret": API_KEY})).await;
        assert_close(figure(&user.ask("receivables").await), odoo.figure("SELECT sum(residual) FROM revenue").await);
        assert!(proxy.take().last().unwrap().starts_with(path));

        let name = unique("Keyed ");
        user.ask(&format!("add customer {name}")).await;
        assert_eq!((&user.say("yes").await["kind"], odoo.partners_named(&name).await), (&json!("done"), 1));
        assert_eq!(user.ask("list my overdue tasks").await["kind"], "answer");
    }
}

#[tokio::test]
async fn a_key_signs_in_only_its_owner() {
    assert_error(App::start().await.try_login(json!({"login": "staff", "secret": API_KEY})).await, 401, "bad_login");
}

#[tokio::test]
async fn portal_users_are_refused() {
    for odoo in [ODOO_19, ODOO_14] {
        assert_error(
            App::on(odoo).await.try_login(json!({"login": "portal", "secret": "portal"})).await,
            403,
            "portal_user",
        );
    }
}

#[tokio::test]
async fn failed_logins_are_throttled_across_replicas() {
    let app = App::start().await;
    for _ in 0..5 {
        assert_error(app.try_login(json!({"login": "Seller4", "secret": "guess"})).await, 401, "bad_login");
    }
    assert_error(
        app.twin().await.try_login(json!({"login": "seller4", "secret": "seller4"})).await,
        429,
        "login_throttled",
    );
    app.login("seller3").await;
}

#[tokio::test]
async fn neither_the_key_nor_the_secret_is_stored_as_it_is() {
    let app = App::start().await;
    let user = app.login_with(json!({"login": "director", "secret": API_KEY})).await;
    let stored = app.sql("SELECT hash || ' ' || secret FROM api_keys").await.concat();
    assert!(
        !stored.is_empty()
            && [API_KEY, &hex::encode(API_KEY), &user.key[4..]].iter().all(|secret| !stored.contains(secret))
    );

    let other_key = app.settings.clone().with("encryption_key", "11".repeat(32)).config().unwrap();
    assert!(
        gerbang::gateway::Gateway::open(other_key).await.err().unwrap().to_string().contains("another encryption key")
    );
}

#[tokio::test]
async fn keys_expire_and_can_be_revoked() {
    let app = App::start().await;
    let (revoked, kept, stranger) = (app.login("staff").await, app.login("staff").await, app.login("seller").await);
    let (_, listed) = send(kept.request(Method::GET, "/api/v1/keys")).await;
    let first = format!("/api/v1/keys/{}", text(&listed["keys"][0]["id"]));
    assert_error(send(stranger.request(Method::DELETE, &first)).await, 404, "not_found");
    assert_eq!(send(kept.request(Method::DELETE, &first)).await.0, 204);
    assert_error(send(revoked.message("hi")).await, 401, "bad_key");
    assert_eq!(send(http().get(format!("{}/api/v1/keys", app.url)).bearer_auth(&kept.key)).await.0, 200);

    app.sql("UPDATE api_keys SET expires_at = created_at").await;
    assert_error(send(kept.message("hi")).await, 401, "bad_key");
}

#[tokio::test]
async fn a_changed_password_asks_for_a_new_login_and_no_time_zone_means_the_companys() {
    let login = unique("temp");
    let id = ODOO_19
        .as_admin("res.users", "create", json!([{"name": login, "login": login, "password": login, "tz": false}]))
        .await;
    let mut user = App::start().await.login(&login).await;
    assert_eq!(user.ask("headcount").await["reading"]["time_zone"], "Asia/Jakarta");
    ODOO_19.as_admin("res.users", "write", json!([[id], {"password": "changed"}])).await;
    assert_error(send(user.message("headcount")).await, 401, "stale_login");
}
