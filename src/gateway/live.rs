//! Keeps the gateway up to date with the site's cards.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use anyhow::anyhow;

use super::Gateway;
use crate::services::glossary;

const LOOK_EVERY: Duration = Duration::from_millis(500);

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
        let mut seen = Ok(self.current().glossary.site_files.clone());
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let (gateway, before) = (self.current(), seen.clone());
            let look = move || {
                let found = glossary::read(gateway.config.site_dir.as_deref()).map_err(|error| format!("{error:#}"));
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
