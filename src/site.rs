//! Loads the built-in knowledge with a site's own folder laid over it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};

pub fn knowledge(site: Option<&Path>) -> Result<Knowledge> {
    let mut files = built_in();
    if let Some(site) = site {
        ensure!(site.is_dir(), "GERBANG_SITE_DIR is {}, which is not a folder", site.display());
        for folder in SourceFile::folders().filter(|folder| site.join(folder).is_dir()) {
            let mut paths =
                std::fs::read_dir(site.join(folder))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
            paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml"));
            paths.sort();
            for path in paths {
                let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
                files.push(SourceFile { folder, path: path.display().to_string(), text: text.into() });
            }
        }
    }
    Knowledge::load(&files).map_err(|faults| anyhow::anyhow!("a card is broken:\n{faults}"))
}
