//! The binary, run from a folder that holds nothing of the project.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value as Json;
use tempfile::TempDir;

use crate::support::*;

pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        let settings = format!("odoo_url = '{}'\nodoo_db = '{}'\nlogin = 'director'\n", ODOO_19.url, ODOO_19.database);
        shell.write("settings.toml", &settings);
        shell
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// The exit code, and standard output and error together.
    pub fn run(&self, arguments: &[&str], variables: &[(&str, &str)], input: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gerbang"));
        command.current_dir(self.0.path()).env_clear().env("HOME", self.0.path()).env("GERBANG_SECRET", "director");
        command.args(["--config", "settings.toml"]).args(arguments).envs(variables.iter().copied());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    pub fn json(&self, question: &str, variables: &[(&str, &str)]) -> Json {
        let (_, output) = self.run(&["ask", "--json", question], variables, "");
        serde_json::from_str(&output).unwrap_or_else(|_| panic!("{output}"))
    }
}

#[tokio::test]
async fn ask_prints_a_table_or_json() {
    let shell = Shell::new();
    let expected = ODOO_19.figure("SELECT sum(untaxed) FROM revenue WHERE during(day, 'month', -1)").await;
    assert_close(figure(&shell.json("omzet bulan lalu", &[])), expected);
    let (code, table) = shell.run(&["ask", "omzet", "bulan", "lalu"], &[], "");
    assert!(code == 0 && table.replace('.', "").contains(&format!("│ Rp {}", expected.trunc())), "{table}");
    assert_eq!(shell.run(&["ask", "sales to Maju"], &[], "").0, 3);
    // Having signed in once is no way past the password.
    assert_eq!(shell.run(&["ask", "hello"], &[("GERBANG_SECRET", "wrong")], "").0, 1);
}

#[tokio::test]
async fn chat_holds_a_conversation_and_confirms_a_draft() {
    let name = unique("Typed ");
    let (code, output) =
        Shell::new().run(&["chat"], &[], &format!("sales last year\n\nby team\nadd customer {name}\nyes\n"));
    assert!(code == 0 && output.contains("│ Horeca") && output.contains("Done. "), "{output}");
    assert_eq!(ODOO_19.partners_named(&name).await, 1);
}

#[test]
fn bad_settings_name_the_cause_and_the_fix() {
    let shell = Shell::new();
    shell.write("site/glossary/a.yaml", "measures:\n  takings:\n    of: invoics\n");
    shell.write("typo/table_cards/a.yaml", "model: x\nfeilds: {}\n");
    for (name, value, expected) in [
        ("GERBANG_SECRET", "wrong", "did not accept that login"),
        ("GERBANG_ODOO_DB", "nonesuch", "GERBANG_ODOO_DB"),
        ("GERBANG_ODOO_URL", "localhost:8069", "GERBANG_ODOO_URL must be"),
        ("GERBANG_AREAS", "sale", "nearest: sales"),
        ("GERBANG_RATE_LIMIT", "many", "GERBANG_RATE_LIMIT is not valid"),
        ("GERBANG_LLM_URL", "http://127.0.0.1:1/v1", "GERBANG_LLM_MODEL"),
        ("GERBANG_DATABASE_URL", "mysql://x", "postgres://"),
        ("GERBANG_SITE_DIR", "site", "site/glossary/a.yaml"),
        ("GERBANG_SITE_DIR", "site", "unknown subject `invoics`; nearest: invoices"),
        ("GERBANG_SITE_DIR", "typo", "line 2"),
    ] {
        let (code, output) = shell.run(&["ask", "sales"], &[(name, value)], "");
        assert!(code == 1 && output.contains(expected) && output.lines().count() <= 3, "{name}: {output}");
    }
    shell.write("settings.toml", "odoo_ulr = 'x'");
    assert!(shell.run(&["check"], &[], "").1.contains("nearest: odoo_url"));
}
