//! What an operator relies on: logs, metrics, retention, backups, changing the key and upgrades.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

#[tokio::test]
async fn the_log_is_json_with_trace_ids_and_neither_it_nor_the_metrics_hold_a_secret_or_a_figure() {
    let (proxy, model) = (Proxy::before(ODOO_19).await, Model::playing(vec![(401, json!({"error": "no"}))]).await);
    let settings =
        [("odoo_url", proxy.url.as_str()), ("llm_url", &model.url), ("llm_model", "m"), ("llm_key", "sk-hush")];
    let app = App::unserved(&settings, false).await;
    let process = app.spawn();
    let app = app.at(&process.url);
    app.try_login(json!({"login": "director", "secret": "mistyped"})).await;
    let mut user = app.login_with(json!({"login": "director", "secret": DIRECTOR_KEY})).await;
    let reply = user.ask("sales to Hotel Cendana").await;
    user.ask("quote Hotel Cendana 7 French Press").await;
    user.ask("sales to Hotel Cendana by zodiac sign").await;
    proxy.inject("formatted_read_group", Fault::Html, 1);
    send(user.message("sales to Hotel Cendana last year")).await;
    eventually(async || process.log().concat().contains("not answered")).await;

    let lines: Vec<Json> = process.log().iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["trace"] == reply["trace"]["id"] && line["kind"] == "answer"), "{lines:?}");
    assert!(lines.iter().any(|line| line["trace"].is_string() && line["code"] == "odoo_unreachable"));
    let metrics = http().get(format!("{}/metrics", app.url)).send().await.unwrap().text().await.unwrap();
    for counted in [
        r#"gerbang_messages_total{kind="answer",route="planner"} 1"#,
        r#"gerbang_errors_total{code="bad_login"} 1"#,
        r#"gerbang_draft_events_total{event="drafted"} 1"#,
        r#"gerbang_request_seconds_count{route="/api/v1/chat",status="200"} 3"#,
    ] {
        assert!(metrics.contains(counted), "{counted} in {metrics}");
    }
    let (all, amount) = (process.log().concat() + &metrics, figure(&reply).trunc().to_string());
    for secret in [DIRECTOR_KEY, &user.key, "mistyped", "sk-hush", "Cendana", "zodiac", &amount] {
        assert!(!all.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn old_conversations_expire_only_if_the_site_says_so_and_a_user_can_be_forgotten() {
    let app = App::start().await;
    let (mut leaver, mut other) = (app.login("staff").await, app.login("seller").await);
    leaver.ask("how many zorbles").await;
    other.ask("hello").await;
    let old = "0180a000-0000-7000-8000-000000000000";
    app.sql(&format!(
        "INSERT INTO sessions (id, user_id, state, active_at) VALUES ('{old}', 1, '{{}}', 1); \
         INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply) VALUES ('{old}', '{old}', 1, 'old', '', '', '', '')"
    ))
    .await;
    assert_eq!(app.run(&["forget", "Staff"]), (true, "Conversations deleted: 1\n".to_owned()));
    assert_error(send(leaver.message("hi")).await, 401, "bad_key");
    assert!(app.sql("SELECT login FROM reviews").await.is_empty() && !app.run(&["forget", "staff"]).0);
    assert_eq!(app.sql("SELECT question FROM messages ORDER BY id").await, ["old", "hello"]);

    app.and("history_days", "30").twin().await;
    eventually(async || app.sql("SELECT question FROM messages").await == ["hello"]).await;
}

#[tokio::test]
async fn a_backup_brings_conversations_back_and_no_draft_in_it_is_written_again() {
    let app = App::start().await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let (mut user, folder) = (app.login("director").await, tempfile::TempDir::new().unwrap());
    let [backup, restored] = ["backup.db", "restored"].map(|name| folder.path().join(name).display().to_string());
    let name = unique("Restored ");
    user.ask(&format!("add customer {name}")).await;
    app.knows_its_replies_are_sent().await;
    assert!(app.run(&["backup", &backup]).0 && !app.run(&["backup", &backup]).0);
    assert!(app.run(&["restore", &backup]).1.contains("has a database"));

    let key = std::fs::read_to_string(app.folder().join("encryption.key")).unwrap();
    let elsewhere = app.and("data_dir", &restored).and("encryption_key", &key);
    assert_eq!(elsewhere.run(&["restore", &backup]).1, "Restored. Keys revoked: 1. Drafts closed: 1\n");
    let elsewhere = elsewhere.twin().await;
    assert_error(send(user.through(&elsewhere).message("yes")).await, 401, "bad_key");
    let mut again = elsewhere.login("director").await;
    again.session = user.session.clone();
    assert_eq!((again.say("yes").await["kind"].take(), ODOO_19.partners_named(&name).await), (json!("unknown"), 0));
    let history = send(again.request(Method::GET, &format!("/api/v1/sessions/{}", user.session.unwrap()))).await.1;
    assert_eq!(history["messages"][0]["message"], format!("add customer {name}"));
}

#[tokio::test]
async fn the_encryption_key_can_be_changed_or_given_up_and_a_wrong_one_stops_the_start() {
    let [first, second, third] = ["11", "22", "33"].map(|digits| digits.repeat(32));
    let app = App::with(&[("encryption_key", &first)]).await;
    let user = app.login("director").await;
    let changed = app.and("encryption_key", &second);
    for wrong in [changed.clone(), changed.and("old_encryption_key", &third)] {
        assert!(matches!(wrong.run(&["serve"]), (false, said) if said.contains("another encryption key")));
    }
    changed.and("old_encryption_key", &first).twin().await;
    assert_eq!(user.through(&changed.twin().await).ask("sales").await["kind"], "answer");
    assert!(!app.run(&["audit"]).0);

    let lost = app.and("encryption_key", &third).and("old_encryption_key", "lost").twin().await;
    assert_error(send(user.through(&lost).message("hi")).await, 401, "bad_key");
    assert_eq!(lost.sql("SELECT question FROM messages").await, ["sales"]);
}

#[tokio::test]
async fn a_database_from_a_newer_version_stops_the_start() {
    let app = App::start().await;
    app.sql(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
             SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    )
    .await;
    assert!(matches!(app.run(&["serve"]), (false, said) if said.contains("newer version of Gerbang")));
}

#[tokio::test]
async fn completions_need_no_settings() {
    let output = App::unserved(&[], false).await.command().env_clear().args(["completions", "bash"]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("--listen"));
}

fn files_of(app: &App) -> Vec<u8> {
    let files = std::fs::read_dir(app.folder()).unwrap().map(|entry| entry.unwrap().path());
    files.flat_map(|path| std::fs::read(path).unwrap_or_default()).collect()
}

#[tokio::test]
async fn nothing_of_a_forgotten_user_is_left_in_the_files() {
    let app = App::unserved(&[], false).await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let process = app.spawn();
    app.at(&process.url).login("staff").await.ask("remember that by favourites I mean Zzyzx").await;
    let is_there = || files_of(&app).windows(5).any(|bytes| bytes == b"Zzyzx");
    assert!(is_there() && app.run(&["forget", "staff"]).0 && !is_there());
}

#[tokio::test]
async fn after_a_clean_stop_the_database_is_one_file_and_a_cut_backup_leaves_nothing() {
    let app = App::unserved(&[], false).await;
    if !app.database.starts_with("sqlite") {
        return;
    }
    let mut process = app.spawn();
    app.at(&process.url).login("staff").await.ask("hello").await;
    process.terminate();
    assert!(process.child.wait().unwrap().success());
    let (whole, elsewhere) = (std::fs::read(app.folder().join("gerbang.db")).unwrap(), App::unserved(&[], false).await);
    let backup = app.folder().join("copy.db");
    for length in [0, whole.len() / 2, whole.len() - 100] {
        std::fs::write(&backup, &whole[..length]).unwrap();
        let (is_restored, said) = elsewhere.run(&["restore", backup.to_str().unwrap()]);
        assert!(!is_restored && said.contains("cut short") && files_of(&elsewhere).is_empty(), "{length}: {said}");
    }
    std::fs::write(&backup, whole).unwrap();
    assert!(elsewhere.run(&["restore", backup.to_str().unwrap()]).0);
    assert_eq!(elsewhere.sql("SELECT question FROM messages").await, ["hello"]);
}

#[tokio::test]
async fn a_misspelt_variable_stops_the_start_and_the_doctor_vouches_for_no_missing_database() {
    let app = App::unserved(&[], false).await;
    for (variable, is_a_slip) in
        [("GERBANG_LLM_VALUE", true), ("GERBANG_PLANER", true), ("GERBANG_SERVICE_HOST", false)]
    {
        let output = app.command().env(variable, "off").arg("doctor").output().unwrap();
        assert_eq!(
            (output.status.success(), String::from_utf8(output.stderr).unwrap().contains("nearest")),
            (!is_a_slip, is_a_slip)
        );
    }
    if app.database.starts_with("sqlite") {
        assert!(app.run(&["doctor"]).1.starts_with("note   Database") && files_of(&app).is_empty());
    }
    for odoo in [ODOO_19, ODOO_14] {
        let (is_well, report) =
            App::unserved(&[("odoo_url", odoo.url), ("odoo_db", "nonesuch")], false).await.run(&["doctor"]);
        assert!(!is_well && report.contains("FAILED Odoo"), "{report}");
    }
}
