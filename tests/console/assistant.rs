//! Documents, memory and handoffs in the browser.

use crate::browser::{Browser, ENTER};
use crate::pages::check;
use crate::support::*;

#[tokio::test]
async fn an_administrator_adds_a_document_and_answers_a_handoff_while_the_asker_waits() {
    let app = App::start().await;
    let (admin, asker) = (Browser::signed_in(&app, "admin").await, Browser::signed_in(&app, "director").await);
    admin.go("/admin/documents").await;
    admin.keys("input[type=file]", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/documents/files/parking.pdf")).await;
    admin.click("form[enctype] button").await;
    admin.text(".badge.good").await;
    check(&admin, "documents").await;
    asker.ask("where can cyclists borrow a helmet?").await;
    assert!(asker.text(".answer").await.contains("parking.pdf, page 2"));
    for (name, message) in [("forecast", "forecast sales"), ("briefing", "how are we doing?")] {
        asker.ask(message).await;
        check(&asker, name).await;
    }

    asker.ask("always show amounts in millions").await;
    asker.ask("I want to talk to a person").await;
    admin.go("/handoffs").await;
    admin.click(".rows a").await;
    admin.keys("textarea", "<b>Hello</b>").await;
    assert!(!admin.text("#lines").await.contains("Rp"));
    check(&admin, "handoff").await;
    admin.click("[value=close]").await;
    asker.until("document.querySelector('.exchange:last-child').textContent.includes('has closed')").await;
    assert!(asker.texts(".answer").await.iter().any(|answer| answer.ends_with(": <b>Hello</b>")));

    asker.go("/memory").await;
    check(&asker, "memory").await;
    asker.click(".rows button").await;
    asker.until("!document.querySelector('.rows')").await;
}

#[tokio::test]
async fn neither_reading_anew_nor_an_older_tab_loses_a_documents_restriction() {
    let app = App::start().await;
    let (api, first, older) =
        (app.login("admin").await, Browser::signed_in(&app, "admin").await, Browser::signed_in(&app, "admin").await);
    api.upload("bonus.md", b"The retention bonus is three months of pay.", &[]).await;
    api.documents_when_read().await;
    for tab in [&first, &older] {
        tab.go("/admin/documents").await;
    }
    first.keys("article [name=groups]", "hr.group_hr_user").await;
    first.click("[value=reprocess]").await;
    let groups = async || api.documents_when_read().await[0]["groups"].take();
    eventually(async || groups().await[0] == "hr.group_hr_user").await;
    older.click("[value=label]").await;
    assert!(older.text(".alert").await.contains("has changed this document"));
    assert_eq!(groups().await[0], "hr.group_hr_user");
}

#[tokio::test]
async fn what_was_typed_and_not_sent_outlasts_a_reload_and_not_a_change_of_user() {
    let app = App::start().await;
    let tab = Browser::signed_in(&app, "director").await;
    let typed = async || tab.run("return document.getElementById('message').value").await;
    tab.keys("#message", "how do I dismiss Joko").await;
    tab.go("/").await;
    assert_eq!(typed().await, "how do I dismiss Joko");
    app.sql("DELETE FROM api_keys").await;
    tab.go("/").await;
    tab.keys("[name=login]", "staff").await;
    tab.keys("[name=secret]", &format!("staff{ENTER}")).await;
    tab.until("document.getElementById('composer') && document.readyState === 'complete'").await;
    assert!(typed().await == "" && tab.run("return sessionStorage.length").await == 0);
}
