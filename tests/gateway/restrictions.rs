//! A document's restriction outlasts new editions and restores, and each change to it is audited.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

const POLICY: &[u8] = b"The retention bonus is three months of pay.";
const ONLY_HR: (&str, &str) = ("groups", "hr.group_hr_user");

async fn finds_it(user: &User) -> bool {
    let search = user.request(Method::POST, "/api/v1/documents/search").json(&json!({"question": "retention bonus"}));
    send(search).await.1["passages"] != json!([])
}

#[tokio::test]
async fn a_new_edition_neither_opens_a_restricted_document_nor_leaves_the_old_one_open() {
    let app = App::start().await;
    let (admin, staff, people) = (app.login("admin").await, app.login("staff").await, app.login("people").await);
    admin.upload("bonus.md", POLICY, &[]).await;
    admin.documents_when_read().await;
    eventually(async || finds_it(&staff).await).await;

    admin.upload("bonus.md", b"", &[ONLY_HR]).await;
    assert_eq!(admin.documents_when_read().await[0]["status"], "failed");
    assert_eq!((finds_it(&staff).await, finds_it(&people).await), (false, true));

    admin.upload("bonus.md", POLICY, &[("groups", "")]).await;
    let editions = admin.documents_when_read().await;
    assert_eq!((editions.len(), &editions[0]["groups"]), (1, &json!([ONLY_HR.1])));

    send(admin.request(Method::DELETE, &format!("/api/v1/documents/{}", text(&editions[0]["id"])))).await;
    let trail = app.sql("SELECT event || ' ' || action || ' ' || user_id FROM audit ORDER BY id").await;
    assert_eq!(
        trail,
        ["added", "labelled", "added", "added", "deleted"].map(|deed| format!("document_{deed} bonus.md 2"))
    );
}

#[tokio::test]
async fn a_restored_document_is_hidden_until_its_groups_are_saved() {
    let app = App::start().await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let (admin, folder) = (app.login("admin").await, tempfile::TempDir::new().unwrap());
    admin.upload("bonus.md", POLICY, &[]).await;
    admin.documents_when_read().await;
    let [backup, restored] = ["backup.db", "restored"].map(|name| folder.path().join(name).display().to_string());
    assert!(app.run(&["backup", &backup]).0);
    let restored = app.and("data_dir", &restored).and("old_encryption_key", "lost");
    assert!(restored.run(&["restore", &backup]).1.contains("Documents hidden: 1"));
    assert!(!finds_it(&restored.twin().await.login("staff").await).await);
    assert!(restored.run(&["documents", "label", "bonus.md", "--groups", ""]).0);
    assert!(finds_it(&restored.twin().await.login("staff").await).await);
}
