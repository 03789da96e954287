//! A site's own cards: the manual's walk-through, reloading, and checks against the live Odoo.

use std::time::Duration;

use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};
use serde_json::json;

use crate::cli::Shell;
use crate::support::*;

const SITE: (&str, &str) = ("GERBANG_SITE_DIR", "site");

#[tokio::test]
async fn the_manual_takes_a_newcomer_to_a_new_term_and_a_new_table() {
    let (shell, mut commands) = (Shell::new(), 0);
    for block in include_str!("../../docs/glossary.md").split("```").skip(1).step_by(2) {
        if let Some((path, _)) = block.strip_prefix("yaml\n# ").and_then(|card| card.split_once('\n')) {
            shell.write(path, block.trim_start_matches("yaml\n"));
        }
        for line in block.lines().filter_map(|line| line.strip_prefix("gerbang ")) {
            let (code, output) = shell.run(&line.replace('"', "").split(' ').collect::<Vec<_>>(), &[SITE], "");
            assert_eq!(code, 0, "gerbang {line}\n{output}");
            commands += 1;
        }
    }
    assert_eq!(commands, 7);
    let export = "SELECT sum(untaxed) FROM revenue WHERE country <> 'Indonesia'";
    assert_close(figure(&shell.json("export takings", &[SITE])), ODOO_19.figure(export).await);
    let journals = "SELECT count(*) FROM account_journal WHERE company_id = 1 AND active";
    assert_close(figure(&shell.json("how many account journals", &[SITE])), ODOO_19.figure(journals).await);
}

#[test]
fn the_manual_adds_a_word_and_a_rule_to_a_language() {
    let shell = Shell::new();
    let asked = ["chunkiest customers last year", "sales, customer after customer"];
    assert!(asked.iter().all(|question| shell.json(question, &[])["kind"] != "answer"));
    for card in include_str!("../../docs/languages.md").split("```yaml\n").skip(1) {
        let card = card.split("```").next().unwrap();
        shell.write(card.lines().next().unwrap().trim_start_matches("# "), card);
    }
    for (question, plain) in asked.into_iter().zip(["top customers last year", "sales by customer"]) {
        assert_eq!(shell.json(question, &[SITE])["tables"][0]["rows"], shell.json(plain, &[])["tables"][0]["rows"]);
    }
}

#[test]
fn check_and_eval_name_the_file_the_line_and_the_nearest_name() {
    let shell = Shell::new();
    shell.write(
        "site/table_cards/a.yaml",
        "model: res.partner\nfields:\n  address: streat\n  source_document: active\n",
    );
    let (code, output) = shell.run(&["check"], &[SITE], "");
    let faults = output.split_once("Faults:").unwrap().1;
    assert!(
        code == 1 && faults.contains("a.yaml:3:") && faults.contains("nearest: street") && faults.contains("a.yaml:4:"),
        "{output}"
    );
    // The missing field switches off only itself.
    assert_eq!(shell.json("how many customers", &[SITE])["kind"], "answer");

    shell.write("site/fewshot/a.yaml", "- { ask: sales, query: { of: invoices, measures: [revenue] } }");
    let (code, output) = shell.run(&["eval"], &[SITE], "");
    assert!(code == 1 && output.contains("it is read as"), "{output}");
    assert!(shell.run(&["schema", "glossary"], &[], "").1.contains("\"synonyms\""));
}

#[test]
fn a_card_loads_the_same_however_it_was_saved() {
    let card = "synonyms:\n  revenue:\n    en: [takings]\n";
    for saved in
        [card.replace('\n', "\r\n"), format!("\u{feff}{card}"), format!("---\n{}  ", card.replace('\n', "  \n\n"))]
    {
        let shell = Shell::new();
        shell.write("site/glossary/Ours.YML", &saved);
        shell.write("site/glossary/empty.yaml", "# nothing yet\n");
        shell.write("site/glossary/._Ours.yaml", "\0");
        assert_eq!(shell.json("takings", &[SITE])["reading"]["query"]["measures"], json!(["revenue"]), "{saved:?}");
    }
}

#[tokio::test]
async fn a_saved_card_is_reloaded_and_a_broken_one_leaves_the_last_good_set() {
    let site = tempfile::TempDir::new().unwrap();
    let card = site.path().join("glossary/a.yaml");
    std::fs::create_dir(card.parent().unwrap()).unwrap();
    let mut user = App::with(&[("site_dir", site.path().to_str().unwrap())]).await.login("director").await;
    assert_eq!(user.ask("takings").await["kind"], "unanswered");
    for word in ["takings", "proceeds"] {
        std::fs::write(&card, format!("synonyms: {{ revenue: {{ en: [{word}] }} }}")).unwrap();
        let reloaded = async {
            while user.ask(word).await["kind"] != "answer" {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), reloaded).await.unwrap();
        std::fs::write(&card, "synonyms: [").unwrap();
        tokio::time::sleep(Duration::from_millis(1200)).await;
        assert_eq!(user.ask(word).await["kind"], "answer");
    }
}

#[test]
fn explain_gives_what_ask_gives() {
    let shell = Shell::new();
    assert_eq!(shell.json("remember that by 'regulars' I mean customers in Jakarta", &[])["kind"], "chat");
    for question in ["sales last year", "forecast sales", "how many regulars", "sales to Maju"] {
        let (asked, (_, explained)) = (shell.json(question, &[]), shell.run(&["explain", question], &[], ""));
        assert!(explained.contains(&format!("Result: {}", text(&asked["answer"]))), "{explained}\n{}", asked["answer"]);
    }
}

#[test]
fn a_card_may_use_the_earlier_names_of_its_keys() {
    let earlier = |card: &str| {
        let names = [("visibility", "sight"), ("selectors", "picks"), ("transitions", "ways"), ("duplicates", "twins")];
        names.iter().fold(card.to_owned(), |card, (now, then)| card.replace(&format!("{now}:"), &format!("{then}:")))
    };
    let read = |files: &[SourceFile]| {
        let knowledge = Knowledge::load(files).unwrap();
        format!("{:?} {:?}", knowledge.actions, Vec::from_iter(knowledge.visibilities()))
    };
    let renamed = built_in().into_iter().map(|file| SourceFile { text: earlier(&file.text).into(), ..file });
    assert_eq!(read(&Vec::from_iter(renamed)), read(&built_in()));
}
