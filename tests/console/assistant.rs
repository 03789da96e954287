//! Documents, memory and handoffs in the browser.

use crate::browser::Browser;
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
