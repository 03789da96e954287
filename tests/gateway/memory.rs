//! What a user asks to be remembered.

use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn a_term_is_one_users_across_sessions_shown_in_the_reading_and_can_be_forgotten() {
    let app = App::start().await;
    let (mut director, mut lead) = (app.login("director").await, app.login("saleslead").await);
    let spelt_out = director.ask("sales to customers in Bandung last year").await;
    director.ask("by key accounts I often mean the big ones").await;
    assert_eq!(app.sql("SELECT term FROM memories").await.len(), 0);
    assert_eq!(
        director.ask("Remember that by 'key accounts' I mean customers in Bandung.").await["trace"]["route"],
        "memory"
    );

    let reply = director.through(&app.twin().await).ask("sales to Key Accounts last year").await;
    assert_close(figure(&reply), figure(&spelt_out));
    assert!(text(&reply["reading"]["text"]).contains("“key accounts” means “customers in Bandung”"));
    director.ask("remember that by 'regulars' I mean customers in Jakarta").await;
    assert_ne!(director.ask("sales to regulars in Bandung").await["kind"], "answer");
    director.ask("forget regulars").await;
    assert_ne!(lead.ask("sales to key accounts last year").await["kind"], "answer");
    let note = director.ask("log a note on Hotel Cendana: one of our key accounts").await;
    assert!(note["kind"] == "draft" && !note.to_string().contains("customers in Bandung"), "{}", note["answer"]);

    director.ask("ingat, pelanggan kesayangan artinya pelanggan di Jakarta").await;
    assert!(text(&director.ask("what do you remember?").await["answer"]).contains("pelanggan kesayangan"));
    director.ask("forget key accounts").await;
    let left = send(director.request(Method::GET, "/api/v1/memories")).await.1["memories"].take();
    assert_eq!((left.as_array().unwrap().len(), text(&left[0]["term"])), (1, "pelanggan kesayangan"));
    assert_eq!(
        send(director.request(Method::DELETE, &format!("/api/v1/memories/{}", text(&left[0]["id"])))).await.0,
        204
    );
    assert_ne!(director.ask("penjualan ke pelanggan kesayangan").await["kind"], "answer");
}

#[tokio::test]
async fn amounts_are_written_in_millions_while_cells_and_drafts_stay_exact() {
    let mut director = App::start().await.login("director").await;
    let exact = director.ask("sales last year").await;
    director.ask("always show amounts in millions").await;
    let scaled = director.ask("sales last year").await;
    let millions =
        text(&scaled["answer"]).split_once("Rp ").unwrap().1.strip_suffix(" million.").unwrap().replace(',', "");
    assert!(
        (millions.parse::<f64>().unwrap() - figure(&exact) / 1e6).abs() < 0.006 && figure(&scaled) == figure(&exact)
    );
    assert!(text(&scaled["reading"]["text"]).ends_with("amounts in millions"));
    let draft = director.ask("quote Hotel Cendana 2 Espresso Machine").await;
    assert!(draft["kind"] == "draft" && !text(&draft["answer"]).contains("million"));
    director.ask("always show amounts in full").await;
    assert_eq!(director.ask("sales last year").await["answer"], exact["answer"]);
}

#[tokio::test]
async fn a_term_means_the_same_in_both_languages_and_keeps_out_of_names_and_denials() {
    let app = App::start().await;
    let mut director = app.login("director").await;
    for message in [
        "big orders I mean orders over 10M",
        "beans I mean Coffee Beans",
        "problem invoices I mean overdue invoices in Jakarta",
    ] {
        assert_eq!(director.ask(&format!("remember that by {message}")).await["kind"], "chat");
    }
    assert_close(
        figure(&director.ask("berapa jumlah big orders tahun lalu").await),
        figure(&director.ask("how many orders over 10M last year").await),
    );
    assert!(text(&director.ask("sales to Sakura Beans last year").await["answer"]).contains("customer Sakura Beans"));
    assert_ne!(director.ask("how many invoices are not problem invoices").await["kind"], "answer");
    for unclear in ["forget everything except big orders", "remember, I mean last month"] {
        assert_eq!(director.ask(unclear).await["kind"], "unanswered", "{unclear}");
    }
    assert_eq!(app.sql("SELECT term FROM memories").await.len(), 3);
}
