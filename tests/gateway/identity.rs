//! Whose data is whose, and what is left to someone who has lost their login or a right.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

const ALWAYS_RECHECK: (&str, &str) = ("recheck_seconds", "0.001");

#[tokio::test]
async fn another_server_with_the_same_database_name_gets_none_of_the_data() {
    let app = App::start().await;
    let mut user = app.login("director").await;
    user.ask("wages by employee").await;
    let other = Proxy::before(ODOO_14).await;
    other.follow(|_| Some(Fault::Rewrite(ODOO_19.database, ODOO_14.database)));
    let aimed_elsewhere = app.and("odoo_url", &other.url).twin().await;
    let refusal = aimed_elsewhere.try_login(json!({"login": "director", "secret": "director"})).await;
    assert!(assert_error(refusal, 502, "odoo_database").contains("another Odoo"));
    assert_ne!(user.through(&aimed_elsewhere).get("/api/v1/sessions").await.0, 200);
    assert_eq!(user.get("/api/v1/sessions").await.1["sessions"][0]["title"], "wages by employee");
}

#[tokio::test]
async fn a_renamed_user_keeps_their_data_and_the_next_holder_of_the_account_gets_none() {
    let (app, (id, login)) = (App::with(&[ALWAYS_RECHECK]).await, ODOO_19.new_user(&[]).await);
    let mut user = app.login(&login).await;
    user.ask("remember that by favourites I mean Zzyzx").await;
    let counts = async |user: &User| {
        let (sessions, memories) = (user.get("/api/v1/sessions").await.1, user.get("/api/v1/memories").await.1);
        [&sessions["sessions"], &memories["memories"]].map(|list| list.as_array().unwrap().len())
    };
    ODOO_19.as_admin("res.users", "write", json!([[id], {"name": unique("Married ")}])).await;
    assert_eq!(counts(&user).await, [1, 1]);

    let next = unique("temp");
    ODOO_19.as_admin("res.users", "write", json!([[id], {"name": next, "login": next, "password": next}])).await;
    assert_eq!(counts(&app.login(&next).await).await, [0, 0]);
    assert_error(user.get("/api/v1/sessions").await, 401, "bad_key");
}

#[tokio::test]
async fn a_lost_login_replays_lists_revokes_and_deletes_nothing() {
    for change in [json!({"password": "changed"}), json!({"active": false})] {
        let (app, (id, login)) = (App::with(&[ALWAYS_RECHECK]).await, ODOO_19.new_user(&[]).await);
        let (old, second) = (app.login(&login).await, app.login(&login).await);
        let once = || send(old.message("headcount").header("Idempotency-Key", "once"));
        let session = format!("/api/v1/sessions/{}", text(&once().await.1["session_id"]));
        let other_key = format!("/api/v1/keys/{}", text(&old.get("/api/v1/keys").await.1["keys"][1]["id"]));
        ODOO_19.as_admin("res.users", "write", json!([[id], change])).await;

        assert_error(once().await, 401, "stale_login");
        assert_error(send(old.message("hello")).await, 401, "stale_login");
        for path in ["/api/v1/sessions", "/api/v1/memories", "/api/v1/keys", "/api/v1/usage", "/v1/models", &session] {
            assert_error(old.get(path).await, 401, "stale_login");
        }
        for path in [&session, &other_key] {
            assert_error(send(old.request(Method::DELETE, path)).await, 401, "stale_login");
        }
        assert_eq!(send(second.request(Method::DELETE, "/api/v1/keys/current")).await.0, 204);
    }
}

#[tokio::test]
async fn a_lost_right_takes_what_it_covered_out_of_history_replays_exports_and_follow_ups() {
    let (all_sales, own_sales) = ("sales_team.group_sale_salesman_all_leads", "sales_team.group_sale_salesman");
    let (id, login) = ODOO_19.new_user(&["hr.group_hr_manager", all_sales, "purchase.group_purchase_user"]).await;
    let mut user = App::with(&[ALWAYS_RECHECK]).await.login(&login).await;
    let once = user.message("wages by employee").header("Idempotency-Key", "once");
    let wages = send(once.try_clone().unwrap()).await.1;
    user.session = Some(text(&wages["session_id"]).to_owned());
    user.say("purchases by vendor").await;
    user.say("top 3 customers").await;
    let kinds = async |user: &User| -> Vec<_> {
        user.history(&wages["session_id"]).await.iter().take(3).map(|reply| text(&reply["kind"]).to_owned()).collect()
    };
    assert_eq!(kinds(&user).await, ["answer"; 3]);

    // An HR officer still reads employees, and no longer their wages.
    ODOO_19.put_in_groups(&id, &["hr.group_hr_user", all_sales, "purchase.group_purchase_user"]).await;
    assert_eq!(kinds(&user).await, ["refused", "answer", "answer"]);
    assert_eq!(user.history(&wages["session_id"]).await[0]["tables"], json!([]));
    assert_error(send(once).await, 403, "right_lost");
    assert_error(
        user.get(&format!("/api/v1/messages/{}/export", text(&wages["trace"]["id"]))).await,
        403,
        "right_lost",
    );

    ODOO_19.put_in_groups(&id, &[own_sales, "purchase.group_purchase_user"]).await;
    assert_eq!(kinds(&user).await, ["refused", "answer", "refused"]);
    assert!(!user.say("their phone numbers?").await.to_string().contains("Toko Maju Jaya"));
    ODOO_19.put_in_groups(&id, &["hr.group_hr_manager", all_sales]).await;
    assert_eq!(kinds(&user).await, ["answer", "refused", "answer"]);
}

#[tokio::test]
async fn a_lost_right_takes_ones_own_drafts_and_quoted_documents_too() {
    let (id, login) = ODOO_19.new_user(&["sales_team.group_sale_manager"]).await;
    let app = App::with(&[ALWAYS_RECHECK]).await;
    let (admin, mut user) = (app.login("admin").await, app.login(&login).await);
    admin
        .upload(
            "bonus.md",
            b"The yearly bonus is paid in March, and is 12% of pay.",
            &[("groups", "sales_team.group_sale_manager")],
        )
        .await;
    admin.documents_when_read().await;
    let quote = user.ask("when is the yearly bonus paid?").await;
    assert!(text(&quote["answer"]).contains("12%"), "{quote}");
    let draft = user.say("quote Hotel Cendana 2 French Press").await;
    let path = format!("/api/v1/drafts/{}", text(&draft["pending_action"]["id"]));

    ODOO_19.put_in_groups(&id, &[]).await;
    assert!(user.history(&quote["session_id"]).await.iter().all(|reply| reply["kind"] == "refused"));
    assert_error(user.get(&path).await, 403, "right_lost");
    assert_eq!(user.get("/api/v1/drafts").await.1["drafts"], json!([]));
    let confirmed = send(user.request(Method::POST, &format!("{path}/confirm"))).await.1;
    assert_eq!((&confirmed["kind"], &confirmed["tables"]), (&json!("refused"), &json!([])));
}

#[tokio::test]
async fn without_a_time_zone_today_is_that_of_the_companys_working_hours_or_country() {
    let (id, login) = ODOO_19.new_user(&[]).await;
    ODOO_19.as_admin("res.users", "write", json!([[id], {"tz": false}])).await;
    let country = ODOO_19
        .figure("SELECT p.country_id FROM res_company c JOIN res_partner p ON p.id = c.partner_id WHERE c.id = 1");
    let country = ODOO_19.as_admin("res.country", "read", json!([[country.await as i64], ["code"]])).await;
    assert_eq!(country[0]["code"], "US");
    for (without_zone, site_zone, expected) in [
        (&["res.partner"][..], Some("Europe/Oslo"), "Asia/Jakarta"),
        (&["res.partner", "resource.calendar"], Some("Europe/Oslo"), "Europe/Oslo"),
        (&["res.partner", "resource.calendar"], None, "America/New_York"),
    ] {
        let proxy = Proxy::before(ODOO_19).await;
        proxy.follow(move |call| {
            without_zone.contains(&&*call.model).then_some(Fault::Garble(r#""Asia/Jakarta""#, "false"))
        });
        let settings: Vec<_> =
            site_zone.map(|zone| ("time_zone", zone)).into_iter().chain([("odoo_url", &*proxy.url)]).collect();
        assert_eq!(
            App::with(&settings).await.login(&login).await.ask("headcount").await["reading"]["time_zone"],
            expected
        );
    }
}
