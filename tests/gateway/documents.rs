//! The company's documents, from the upload to the quote.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::support::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/documents");

fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{FOLDER}/{path}")).unwrap()
}

async fn search(user: &User, question: &str) -> Vec<Json> {
    let found =
        send(user.request(Method::POST, "/api/v1/documents/search").json(&json!({"question": question}))).await.1;
    found["passages"].as_array().unwrap_or_else(|| panic!("{found}")).clone()
}

#[tokio::test]
async fn each_format_is_quoted_with_its_source_and_a_bad_file_fails_alone_with_its_cause() {
    let app = App::start().await;
    let (admin, mut staff) = (app.login("admin").await, app.login("staff").await);
    let mut half = file("files/parking.pdf");
    half.truncate(600);
    let bad = [
        ("scan.pdf", file("files/scan.pdf"), "scan"),
        ("encrypted.pdf", file("files/encrypted.pdf"), "encrypted"),
        ("half.pdf", half, "damaged"),
        ("renamed.docx", b"plain words".to_vec(), "no DOCX"),
        ("latin.txt", b"caf\xe9 hours".to_vec(), "UTF-8"),
        ("prices.csv", b"product,price\nmug,5\n".to_vec(), "`question` and `answer`"),
    ];
    for (name, content, _) in &bad {
        assert_eq!(admin.upload(name, content, &[]).await.0, 202);
    }
    for path in [
        "files/parking.pdf",
        "files/uniforms.docx",
        "files/kantin.xlsx",
        "files/visitors.csv",
        "corpus/it-security.html",
    ] {
        assert_eq!(admin.upload(path, &file(path), &[]).await.1["status"], "pending");
    }
    let documents = admin.documents_when_read().await;
    for (name, _, cause) in bad {
        let failed = documents.iter().find(|document| document["name"] == name).unwrap();
        assert!(failed["status"] == "failed" && text(&failed["reason"]).contains(cause), "{failed}");
    }
    for (question, source, holds) in [
        ("where can cyclists borrow a helmet?", "parking.pdf, page 2", "reception desk"),
        ("how many aprons does warehouse staff get?", "uniforms.docx, “Uniforms”", "three aprons & two caps"),
        ("what is the deposit for a tall locker?", "uniforms.docx, “Lockers”", "Rp 75,000"),
        ("kapan kantin buka?", "kantin.xlsx", "07.00 sampai 15.00"),
        ("where do visitors sign in?", "visitors.csv", "front gate, with an identity card"),
    ] {
        let reply = staff.ask(question).await;
        assert!(
            reply["kind"] == "answer"
                && text(&reply["answer"]).contains(source)
                && text(&reply["sources"][0]["text"]).contains(holds),
            "{}",
            reply["answer"]
        );
    }
    for secret in ["what is the password for the admin login?", "apa password akun direktur?"] {
        assert_eq!(staff.ask(secret).await["kind"], "refused", "{secret}");
    }
    let unknown = staff.ask("may I bring my parrot to the office?").await;
    assert!(unknown["kind"] == "unanswered" && text(&unknown["answer"]).contains("documents"), "{}", unknown["answer"]);

    assert_error(admin.upload("big.txt", &vec![b'a'; 20_000_001], &[]).await, 413, "too_large");
    assert_error(admin.upload("program.exe", b"MZ", &[]).await, 400, "bad_request");
    assert_error(admin.upload("a.txt", b"words", &[("group", "hr.group_hr_user")]).await, 400, "bad_request");
}

#[tokio::test]
async fn one_reply_answers_from_odoo_and_from_a_document_and_the_tables_come_first() {
    let app = App::start().await;
    let (admin, mut staff) = (app.login("admin").await, app.login("staff").await);
    let alone = staff.ask("how much leave do I have?").await;
    assert_close(figure(&alone), figure(&staff.ask("my leave balance").await));
    assert_close(figure(&alone), figure(&staff.ask("saya punya berapa hari cuti").await));
    assert!(text(&staff.ask("how many sick days do I have left?").await["answer"]).contains("no allocation"));
    admin.upload("leave.md", &file("corpus/leave-policy.md"), &[]).await;
    admin.upload("decoy.csv", b"question,answer\nHow much leave do I have?,Nine hundred days.\n", &[]).await;
    admin.documents_when_read().await;
    assert_eq!(staff.ask("how much leave do I have?").await["answer"], alone["answer"]);
    assert!(text(&staff.say("can I carry it over?").await["answer"]).contains("up to 5 unused days"));
    let both = staff.ask("How much leave do I have, and can I carry it over?").await;
    assert_eq!(
        (&both["tables"], &both["sources"][0]["file"]),
        (&alone["tables"], &json!("leave.md")),
        "{}",
        both["answer"]
    );
    assert_eq!(staff.ask("how much leave do I have left, and can I carry it over?").await["answer"], both["answer"]);
    for of_records in [
        "how many full-time employees do we have?",
        "how many unused days were carried over?",
        "how many employees are unwell?",
        "how did we do last year?",
        "the days of the year",
        "did anyone carry over unused days?",
    ] {
        assert_ne!(staff.ask(of_records).await["kind"], "answer", "{of_records}");
    }
}

#[tokio::test]
async fn a_document_is_kept_to_its_groups_through_new_editions_until_it_is_deleted() {
    let app = App::start().await;
    let (admin, people, staff) = (app.login("admin").await, app.login("people").await, app.login("staff").await);
    admin.upload("bands.md", b"Senior baristas are in salary band seven.", &[("groups", "hr.group_hr_user")]).await;
    admin.documents_when_read().await;
    admin.upload("bands.md", b"Senior baristas are in salary band eight.", &[]).await;
    let documents = admin.documents_when_read().await;
    let (question, path) =
        ("salary band of senior baristas", format!("/api/v1/documents/{}", text(&documents[0]["id"])));
    let found = search(&people, question).await;
    assert!(documents.len() == 1 && found.len() == 1 && text(&found[0]["text"]).contains("eight"), "{found:?}");
    assert_eq!(search(&staff, question).await.len(), 0);

    assert_eq!(send(admin.request(Method::PATCH, &path).json(&json!({"groups": []}))).await.0, 200);
    assert_eq!(send(admin.request(Method::POST, &format!("{path}/reprocess"))).await.0, 202);
    assert_eq!(search(&staff, question).await.len(), 1);
    assert_eq!(admin.documents_when_read().await[0]["passages"], 1);
    assert_eq!(send(admin.request(Method::DELETE, &path)).await.0, 204);
    assert_eq!((search(&staff, question).await.len(), app.sql("SELECT body FROM passages").await.len()), (0, 0));
}

#[tokio::test]
async fn reading_goes_on_after_the_gateway_is_killed_and_the_command_line_keeps_documents_too() {
    let data = App::unserved(&[], false).await;
    let first = data.spawn();
    let admin = data.at(&first.url).login("admin").await;
    let long: String =
        (0..4000).map(|nth| format!("{} Rule {nth}.\n\n", "Doors stay shut at night. ".repeat(15))).collect();
    admin.upload("long.txt", long.as_bytes(), &[]).await;
    eventually(async || data.sql("SELECT state FROM documents").await == ["processing"]).await;
    drop(first);
    let second = data.spawn();
    assert_eq!(admin.through(&data.at(&second.url)).documents_when_read().await[0]["passages"], 4000);
    assert_eq!(data.sql("SELECT CAST(count(*) AS TEXT) FROM passages").await, ["4000"]);

    let (went_well, said) =
        data.run(&["documents", "add", &format!("{FOLDER}/files/parking.pdf"), &format!("{FOLDER}/files/scan.pdf")]);
    assert!(!went_well && said.contains("parking.pdf  ready") && said.contains("scan.pdf  failed"), "{said}");
    assert!(data.run(&["documents", "delete", "scan.pdf"]).0 && !data.run(&["documents", "list"]).1.contains("scan"));
}

#[tokio::test]
async fn a_model_composes_from_passages_and_code_cites_them() {
    let turns = [
        call("documents", json!({"question": "borrow a helmet"})),
        prose("Ask at reception, for up to 9 days."),
        prose("Ask at the reception desk."),
    ];
    let model = Model::playing(turns.to_vec()).await;
    let app = model.app(&[]).await;
    let (admin, mut staff) = (app.login("admin").await, app.login("staff").await);
    admin.upload("parking.pdf", &file("files/parking.pdf"), &[]).await;
    admin.documents_when_read().await;
    let reply = staff.ask("where can cyclists borrow a helmet?").await;
    assert_eq!(reply["answer"], "Ask at the reception desk. Source: parking.pdf, page 2, “Bicycles”.");
    assert!(model.told(1).contains("closes at six") && model.told(2).contains("`9`"));
    assert!(model.requests()[0].to_string().len() <= 8000);
}

#[derive(Deserialize)]
struct Labelled {
    ask: String,
    /// Absent if no document answers it.
    file: Option<String>,
    #[serde(default)]
    holds: String,
    #[serde(default)]
    cross: bool,
}

async fn with_the_corpus(settings: &[(&str, &str)]) -> App {
    let app = App::with(settings).await;
    let admin = app.login("admin").await;
    for entry in std::fs::read_dir(format!("{FOLDER}/corpus")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        admin.upload(&name, &file(&format!("corpus/{name}")), &[]).await;
        // One at a time, since with the embedder all of them take longer than a test waits.
        assert!(admin.documents_when_read().await.iter().all(|document| document["status"] == "ready"));
    }
    app
}

/// Percentages: of the answerable in the top 3, and quoted wrongly; of the unanswerable that got an answer.
async fn mark(app: &App) -> [f64; 3] {
    let mut director = app.login("director").await;
    let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let (mut answerable, mut answered) = (Vec::new(), Vec::new());
    for question in serde_saphyr::from_slice::<Vec<Labelled>>(&file("questions/held-out.yaml")).unwrap() {
        let reply = director.ask(&question.ask).await;
        let Some(name) = &question.file else {
            answered.push(reply["kind"] == "answer");
            continue;
        };
        let is_right = |passage: &Json| {
            passage["file"] == **name && plain(text(&passage["text"])).contains(&plain(&question.holds))
        };
        let (in_top, is_quoted) = (
            search(&director, &question.ask).await.iter().any(is_right),
            reply["kind"] == "answer" && is_right(&reply["sources"][0]),
        );
        answerable.push([question.cross, in_top, is_quoted, reply["kind"] == "answer" && !is_quoted]);
    }
    let share = |marks: Vec<bool>| 100.0 * marks.iter().filter(|mark| **mark).count() as f64 / marks.len() as f64;
    let [top, right, wrong] = [1, 2, 3].map(|nth| share(answerable.iter().map(|marks| marks[nth]).collect()));
    let across = share(answerable.iter().filter(|marks| marks[0]).map(|marks| marks[1]).collect());
    let (counts, answered) = ((answerable.len(), answered.len()), share(answered));
    println!(
        "of {}: top 3 {top:.1}% (across languages {across:.1}%), quoted rightly {right:.1}%, otherwise {wrong:.1}%; of {} unanswerable: answered {answered:.1}%",
        counts.0, counts.1
    );
    [top, wrong, answered]
}

#[tokio::test]
async fn held_out_questions_by_words_alone() {
    let [top, wrong, answered] = mark(&with_the_corpus(&[]).await).await;
    assert!(top >= 85.0 && wrong <= 5.0 && answered <= 5.0);
}

#[tokio::test]
#[ignore = "needs a 1 GB download; `make test-documents` runs it"]
async fn held_out_questions_with_the_models() {
    let (pulled, models) = (concat!(env!("CARGO_MANIFEST_DIR"), "/target/models"), tempfile::TempDir::new().unwrap());
    let lend = |role| std::os::unix::fs::symlink(format!("{pulled}/{role}"), models.path().join(role)).unwrap();
    lend("embedder");
    let app = with_the_corpus(&[("models_dir", models.path().to_str().unwrap())]).await;
    let alone = mark(&app).await;
    lend("reranker");
    for [top, wrong, answered] in [alone, mark(&app).await] {
        assert!(top >= 90.0 && wrong <= 5.0 && answered <= 5.0);
    }
}
