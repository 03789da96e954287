//! A site's own cards, laid over the built-in ones, and the tools for those who write them.

mod explain;
mod new_card;
mod self_test;
mod verify;

use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gerbang_core::knowledge::{Knowledge, SourceFile, built_in};

pub use explain::Explanation;

use crate::chat::Gateway;

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// The YAML files of a site's folder. Editors' hidden and backup files are passed over.
pub(crate) fn read(site: Option<&Path>) -> Result<Vec<SourceFile>> {
    let Some(site) = site else { return Ok(Vec::new()) };
    ensure!(site.is_dir(), "GERBANG_SITE_DIR is {}, which is not a folder", site.display());
    let mut files = Vec::new();
    for folder in SourceFile::folders().filter(|folder| site.join(folder).is_dir()) {
        let mut paths =
            std::fs::read_dir(site.join(folder))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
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

/// The knowledge with the site's files laid over it, and those files.
pub(crate) fn load(site: Vec<SourceFile>) -> Result<(Knowledge, Vec<SourceFile>)> {
    let knowledge = Knowledge::load(&[built_in(), site.clone()].concat())
        .map_err(|faults| anyhow!("a card is broken:\n{faults}"))?;
    Ok((knowledge, site))
}

/// The gateway with the site's last good cards.
#[derive(Clone)]
pub struct Live(Arc<RwLock<Arc<Gateway>>>);

impl Live {
    /// Reloads the site's folder whenever it is saved. Must be called within the runtime.
    pub fn watching(gateway: Gateway) -> Self {
        let watched = gateway.config.site_dir.is_some();
        let live = Self(Arc::new(RwLock::new(Arc::new(gateway))));
        if watched {
            tokio::spawn(live.clone().watch());
        }
        live
    }

    pub fn current(&self) -> Arc<Gateway> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// It compares contents, since change events do not cross container mounts.
    async fn watch(self) {
        let mut seen = Ok(self.current().site_files.clone());
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let (gateway, before) = (self.current(), seen.clone());
            let look = move || {
                let found = read(gateway.config.site_dir.as_deref()).map_err(|error| format!("{error:#}"));
                let reloaded =
                    (found != before).then(|| gateway.with_cards(found.clone().map_err(|why| anyhow!(why))?));
                (found, reloaded)
            };
            let Ok((found, reloaded)) = tokio::task::spawn_blocking(look).await else { return };
            seen = found;
            match reloaded {
                Some(Ok(gateway)) => {
                    *self.0.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(gateway);
                    tracing::info!("the site's cards were reloaded");
                }
                Some(Err(error)) => tracing::error!("the last good cards stay in use, because {error:#}"),
                None => {}
            }
        }
    }
}
