//! The background job: claims a waiting document, has a `reader` process make its passages, and stores them.

use std::process::Stdio;
use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};

use super::Documents;
use super::models::{self, Role};
use super::reader::{Line, MAX_MEMORY_BYTES};
use crate::adapters::store::Run;
use crate::error::Error;

/// A run that has been silent for this long died with its process, and any replica takes it over.
const LEASE: Duration = Duration::from_secs(8);
const REPORT_EVERY: Duration = Duration::from_secs(1);
/// Few enough that messages never wait long for the database.
const STORED_AT_ONCE: usize = 50;

impl Documents {
    /// Reads every document that waits, one at a time.
    pub async fn ingest(&self) -> Result<(), Error> {
        while let Some((run, file)) = self.store.claim_document(LEASE).await? {
            let embedder = models::find(&self.config.models_dir, Role::Embedder);
            let mut command = Command::new(&self.config.program);
            command.args(["read-document", "--", &run.name]).args(embedder.as_ref().map(|model| &model.folder));
            command.env_clear().env("RAYON_NUM_THREADS", "1").kill_on_drop(true);
            let result = match command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn() {
                Ok(child) => self.collect(&run, child, file).await?,
                Err(error) => Err(format!("the program that reads it could not be started: {error}")),
            };
            let model = embedder.as_ref().map_or("", |model| &model.id);
            self.store.end_run(&run, result.as_ref().map(|count| (*count, model)).map_err(String::as_str)).await?;
            self.index.refresh().await;
        }
        Ok(())
    }

    /// The number of passages, or why there are none.
    async fn collect(&self, run: &Run, mut child: Child, file: Vec<u8>) -> Result<Result<usize, String>, Error> {
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or_else(|| Error::internal("no pipes"))?;
        tokio::spawn(async move { input.write_all(&file).await });
        let (mut lines, mut batch) = (BufReader::new(output).lines(), Vec::new());
        let (mut count, mut stored, mut heard, mut reported) = (usize::MAX, 0, Instant::now(), Instant::now());
        while stored < count {
            if let Ok(line) = tokio::time::timeout(REPORT_EVERY, lines.next_line()).await {
                heard = Instant::now();
                match line.ok().flatten().and_then(|line| serde_json::from_str(&line).ok()) {
                    Some(Line::Count(coming)) => count = coming,
                    Some(Line::Passage(passage)) => batch.push(passage),
                    Some(Line::Failed(reason)) => return Ok(Err(reason)),
                    None => {
                        return Ok(Err(format!(
                            "it is damaged, or needs more than {} MiB to read",
                            MAX_MEMORY_BYTES >> 20
                        )));
                    }
                }
            } else if heard.elapsed() > self.config.document_timeout {
                return Ok(Err(format!("it was not read within {} seconds", self.config.document_timeout.as_secs())));
            }
            let made = stored + batch.len();
            if batch.len() == STORED_AT_ONCE || made == count || reported.elapsed() >= REPORT_EVERY {
                if !self.store.advance_run(run, stored, &batch, made * 100 / count, LEASE).await? {
                    return Ok(Err("it was deleted, or queued anew".to_owned()));
                }
                (stored, reported) = (made, Instant::now());
                batch.clear();
            }
        }
        Ok(Ok(count))
    }
}
