//! Holds the code to its layers: a module may use only those that come before it here.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

use std::path::{Path, PathBuf};

/// From the bottom up.
const MODULES: &[&str] = &[
    "printable",
    "net",
    "metrics",
    "queue",
    "error",
    "trace",
    "config",
    "adapters::odoo",
    "adapters::llm",
    "adapters::store",
    "services::finding",
    "services::passage",
    "services::limiter",
    "services::caller",
    "services::outcome",
    "services::reply",
    "services::dialogue",
    "services::agent_scope",
    "services::users",
    "services::answers",
    "services::keys",
    "services::memories",
    "services::documents",
    "services::reviews",
    "services::writes",
    "services::drafts",
    "services::agent",
    "services::handoffs",
    "services::conversations",
    "services::exports",
    "services::glossary",
    "services::operations",
    "services::webhook",
    "turn",
    "gateway",
    "shells",
];

/// The place of the module that a path such as `services::writes::Writes` lies in.
fn place(path: &str) -> Option<usize> {
    MODULES
        .iter()
        .position(|module| path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with(':')))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each path in `code` that starts with `root`, with those in braces spelt out.
fn paths_from(root: &str, code: &str) -> Vec<String> {
    let is_in_a_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let mut paths = Vec::new();
    for rest in code.split(root).skip(1) {
        let (start, rest) = rest.split_at(rest.find(|c| !is_in_a_path(c)).unwrap_or(rest.len()));
        let names = rest.strip_prefix('{').and_then(|rest| rest.split('}').next()).unwrap_or_default();
        paths.extend(names.split(',').map(|name| format!("{start}{}", name.trim())));
    }
    paths
}

/// What `module` uses from above it.
fn upward(module: &str, code: &str) -> Vec<String> {
    let own = place(module).unwrap_or_else(|| panic!("add {module} to MODULES"));
    let parent = module.rsplit_once("::").map_or(String::new(), |(parent, _)| format!("{parent}::"));
    let relative = paths_from("super::", code).into_iter().map(|path| format!("{parent}{path}"));
    paths_from("crate::", code).into_iter().chain(relative).filter(|path| place(path) > Some(own)).collect()
}

#[test]
fn no_import_points_up() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let module = name.to_str().unwrap().trim_end_matches("/mod").replace('/', "::");
        if !["lib", "main", "adapters", "services"].contains(&module.as_str()) {
            assert_eq!(upward(&module, &std::fs::read_to_string(&file).unwrap()), [""; 0], "{module}");
        }
    }
}

#[test]
fn an_import_that_points_up_is_seen_however_it_is_written() {
    assert_eq!(upward("adapters::store::keys", "use crate::turn::Chat; use crate::error::Error;"), ["turn::Chat"]);
    assert_eq!(upward("services::users", "use crate::services::{caller, writes};"), ["services::writes"]);
    assert_eq!(upward("services::caller", "super::users::Users::new()"), ["services::users::Users::new"]);
}
