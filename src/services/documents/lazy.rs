//! A model that is loaded when it is first needed.

use std::hash::Hash;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use moka::future::Cache;
use tokio::sync::Semaphore;

use super::models::Model;
use crate::error::Error;

/// One message may search for the same words at several stages.
const KEPT_FOR: Duration = Duration::from_secs(60);
const RESULTS_KEPT: u64 = 200;

pub(super) struct Lazy<M, Input, Output> {
    load: fn(&Path) -> Result<M>,
    work: fn(&M, &Input) -> Result<Output>,
    /// With the id of the model that it is.
    loaded: Arc<Mutex<Option<(String, M)>>>,
    /// It does one thing at a time, since each takes every core.
    turn: Semaphore,
    results: Cache<(String, Input), Output>,
}

impl<M, Input, Output> Lazy<M, Input, Output>
where
    M: Send + 'static,
    Input: Clone + Hash + Eq + Send + Sync + 'static,
    Output: Clone + Send + Sync + 'static,
{
    pub fn new(load: fn(&Path) -> Result<M>, work: fn(&M, &Input) -> Result<Output>) -> Arc<Self> {
        let results = Cache::builder().max_capacity(RESULTS_KEPT).time_to_live(KEPT_FOR).build();
        Arc::new(Self { load, work, loaded: Arc::default(), turn: Semaphore::new(1), results })
    }

    pub async fn run(&self, model: Model, input: Input) -> Result<Output, Error> {
        let key = (model.id.clone(), input.clone());
        self.results.try_get_with(key, self.run_anew(model, input)).await.map_err(Arc::unwrap_or_clone)
    }

    async fn run_anew(&self, Model { id, folder }: Model, input: Input) -> Result<Output, Error> {
        let (slot, load, work, _turn) = (self.loaded.clone(), self.load, self.work, self.turn.acquire().await);
        let run = move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let loaded = match slot.take().filter(|(own, _)| *own == id) {
                Some(loaded) => loaded,
                None => (id, load(&folder).with_context(|| format!("cannot load {}", folder.display()))?),
            };
            work(&slot.insert(loaded).1, &input)
        };
        let output = tokio::task::spawn_blocking(run).await.map_err(Error::internal)?;
        output.map_err(|error| Error::internal(format!("{error:#}")))
    }
}
