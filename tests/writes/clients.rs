//! MCP and the OpenAI endpoint, through their official Python clients.

use crate::support::*;

/// The name of the customer that the client drafted.
async fn run_client(which: &str) -> String {
    let (root, name) = (env!("CARGO_MANIFEST_DIR"), unique("Client"));
    let app = App::with(&[("login", "director"), ("secret", "director")]).await;
    let (admin, director) = (app.login("admin").await, app.login("director").await);
    admin.upload("returns.md", b"A restocking fee of 10% applies.", &[]).await;
    admin.documents_when_read().await;
    let mut python = tokio::process::Command::new(format!("{root}/.venv/bin/python"));
    python.arg(format!("{root}/tests/clients/official.py")).args([
        which,
        &app.url,
        &director.key,
        &name,
        env!("CARGO_BIN_EXE_gerbang"),
    ]);
    let output = python.env_clear().envs(app.settings.variables()).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    name
}

#[tokio::test]
async fn an_mcp_client_asks_and_drafts_but_never_writes() {
    assert_eq!(ODOO_19.partners_named(&run_client("mcp").await).await, 0);
}

#[tokio::test]
async fn a_front_ends_retries_chores_and_stale_branches_write_once() {
    let name = run_client("openai").await;
    assert_eq!((ODOO_19.partners_named(&name).await, ODOO_19.partners_named(&format!("{name}x")).await), (1, 0));
}
