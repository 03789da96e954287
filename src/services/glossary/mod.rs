//! A site's own cards, laid over the built-in ones, and the tools for those who write them.

mod new_card;
mod self_test;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};

use crate::services::users::Users;

pub struct Glossary {
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) site_files: Vec<SourceFile>,
    pub(crate) users: Arc<Users>,
}

/// The YAML files of a site's folder. Editors' hidden and backup files are passed over.
pub(crate) fn read(site: Option<&Path>) -> Result<Vec<SourceFile>> {
    let Some(site) = site else { return Ok(Vec::new()) };
    ensure!(site.is_dir(), "GERBANG_SITE_DIR is {}, which is not a folder", site.display());
    let mut files = Vec::new();
    for folder in SourceFile::folders().filter(|folder| site.join(folder).is_dir()) {
        let mut paths = entries(&site.join(folder))?;
        // Each language has a folder of its own.
        for language in paths.clone().iter().filter(|path| folder == "languages" && path.is_dir()) {
            paths.extend(entries(language)?);
        }
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            !name.starts_with('.') && (name.ends_with(".yaml") || name.ends_with(".yml"))
        });
        paths.sort();
        for path in paths {
            let text = std::fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}; save it as UTF-8", path.display()))?;
            files.push(SourceFile { folder, path: path.display().to_string(), text: text.into() });
        }
    }
    Ok(files)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The knowledge with the site's files laid over it, and those files.
pub(crate) fn load(site: Vec<SourceFile>) -> Result<(Knowledge, Vec<SourceFile>)> {
    let knowledge = Knowledge::load(&[built_in(), site.clone()].concat())
        .map_err(|faults| anyhow!("a card is broken:\n{faults}"))?;
    Ok((knowledge, site))
}
