//! Gathers the messages of the repository's question files, phrasings and few-shots.

use std::path::{Path, PathBuf};

use gerbang_core::knowledge::Knowledge;
use serde::Deserialize;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Login {
    /// The sandbox: `19`, `14` or `demo`.
    pub company: &'static str,
    pub name: String,
}

pub type Conversation = Vec<String>;

#[derive(Deserialize)]
struct Case {
    #[serde(rename = "as")]
    login: Option<String>,
    ask: Option<String>,
    #[serde(default)]
    turns: Vec<Case>,
    #[serde(default)]
    say: Vec<String>,
}

/// What the files' placeholders stand for on the day of the recording.
const PLACEHOLDERS: [(&str, &str); 4] =
    [("{last_year}", "2026"), ("{year_before_last}", "2025"), ("QUOTE", "S00042"), ("INVORDER", "S00043")];

pub fn all(knowledge: &Knowledge) -> Vec<(Login, Conversation)> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let login = |company, name: Option<String>| Login { company, name: name.unwrap_or("director".to_owned()) };
    let mut all: Vec<_> = knowledge.examples.iter().map(|shot| (login("19", None), vec![shot.ask.clone()])).collect();
    for file in [yaml_under(&tests.join("questions")), yaml_under(&tests.join("writes/phrasings"))].concat() {
        let company = match file.parent().and_then(|folder| folder.file_name()?.to_str()) {
            Some("demo" | "analysts") => "demo",
            Some("shop") => "14",
            _ => "19",
        };
        let cases: Vec<Case> = serde_saphyr::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
        for case in cases {
            let turns = case.turns.into_iter().filter_map(|turn| turn.ask).chain(case.ask).chain(case.say);
            let filled = |text| PLACEHOLDERS.iter().fold(text, |text: String, (name, value)| text.replace(name, value));
            all.push((login(company, case.login), turns.map(filled).collect()));
        }
    }
    all
}

fn yaml_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|path| if path.is_dir() { yaml_under(&path) } else { vec![path] }).collect()
}
