//! Every page, on a desktop and a phone, in light and dark.

use base64::Engine;
use serde_json::json;

use crate::browser::Browser;
use crate::support::*;
use crate::with_policy;

pub async fn check(browser: &Browser, name: &str) {
    for (width, scheme) in [(390, "dark"), (390, "light"), (1280, "dark"), (1280, "light")] {
        browser.screen(width, scheme).await;
        if let Ok(folder) = std::env::var("GERBANG_SCREENSHOTS") {
            browser.run("document.querySelector('.exchange:last-child')?.scrollIntoView()").await;
            let picture = browser.devtools("Page.captureScreenshot", json!({})).await;
            let png = base64::prelude::BASE64_STANDARD.decode(text(&picture["data"])).unwrap();
            std::fs::write(format!("{folder}/{name}-{width}-{scheme}.png"), png).unwrap();
        }
        let faults = browser.run(&format!("{}\nreturn faults()", include_str!("audit.js"))).await;
        assert_eq!(faults, json!([]), "{name} at {width} in {scheme}");
    }
    assert_eq!(browser.post("/se/log", json!({"type": "browser"})).await, json!([]), "{name}");
}

#[tokio::test]
async fn every_page_fits_is_labelled_and_has_contrast() {
    let app = with_policy().await;
    let mut seller = app.login("seller").await;
    seller.ask("how many zorbles did we frobnicate").await;
    let draft = seller.ask("quote Hotel Cendana 2 Espresso Machine and 10 House Blend").await;
    seller.say("yes").await;

    let browser = Browser::at(&app).await;
    browser.go("/").await;
    check(&browser, "sign-in").await;
    let browser = Browser::signed_in(&app, "director").await;
    check(&browser, "start").await;
    for (name, message) in [
        ("figure", "sales last month"),
        ("line", "sales by month last year"),
        ("bars", "top 5 customers last year"),
        ("list", "list overdue invoices"),
        ("question", "sales to Hotel"),
        ("draft", "change the email of Kedai Senja to halo@example.com"),
    ] {
        browser.ask(message).await;
        check(&browser, name).await;
    }
    browser.click(".exchange:nth-of-type(3) a[data-drawer]").await;
    browser.text("dialog[open]").await;
    check(&browser, "evidence").await;
    let pages = [
        ("history", "/history"),
        ("inbox", "/approvals"),
        ("mine", "/approvals?tray=mine"),
        ("trail", &format!("/drafts/{}", text(&draft["pending_action"]["id"]))),
        ("glossary", "/glossary"),
        ("explained", "/glossary?question=omzet+bulan+lalu+per+pelanggan"),
    ];
    for (name, path) in pages {
        browser.go(path).await;
        check(&browser, name).await;
    }

    let browser = Browser::signed_in(&app, "admin").await;
    for name in ["admin", "admin/reviews", "admin/keys", "admin/audit"] {
        browser.go(&format!("/{name}")).await;
        assert!(!browser.text("main").await.contains("Rp"), "{name} shows a figure");
        check(&browser, &name.replace('/', "-")).await;
    }
    browser.go("/").await;
    browser.click(".account summary").await;
    browser.click("[name=language][value=id]").await;
    browser.until("document.documentElement.lang == 'id'").await;
    check(&browser, "indonesian").await;

    let loaded = "return performance.getEntries().filter(one => 'decodedBodySize' in one)";
    let bytes = browser.run(&format!("{loaded}.reduce((sum, one) => sum + one.decodedBodySize, 0)")).await;
    println!("first load: {bytes} bytes");
    assert!((10_000..100_000).contains(&bytes.as_u64().unwrap()), "{bytes}");
}
