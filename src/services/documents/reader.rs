//! The process that reads one file. Parsers can panic, spin or eat memory, so it runs apart from the server, limited and
//! at the lowest priority. It takes the file on its input, and prints one [`Line`] after another.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gerbang_core::documents::Segment;
use gerbang_encoder::Embedder;
use serde::{Deserialize, Serialize};
use text_splitter::TextSplitter;

use super::formats::Format;
use crate::adapters::store::StoredPassage;

/// Short enough to quote whole, and to rerank quickly.
const PASSAGE_CHARS: usize = 480;
const MAX_HEADING_CHARS: usize = 300;
const MAX_PASSAGES: usize = 20_000;
const _: () = assert!(MAX_PASSAGES <= Segment::MAX_PASSAGES);
pub(super) const MAX_MEMORY_BYTES: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    /// How many passages follow.
    Count(usize),
    Passage(StoredPassage),
    Failed(String),
}

impl StoredPassage {
    /// What is indexed, embedded and reranked.
    pub(super) fn headed(&self) -> String {
        format!("{}\n{}", self.heading, self.text)
    }
}

fn print(line: &Line) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(line)?)?)
}

/// With an `embedder`, each passage gets its vector.
pub fn run(name: &str, embedder: Option<&Path>) -> Result<()> {
    read(name, embedder).or_else(|error| print(&Line::Failed(format!("{error:#}"))))
}

fn read(name: &str, embedder: Option<&Path>) -> Result<()> {
    let mut file = Vec::new();
    std::io::stdin().read_to_end(&mut file)?;
    let format = Format::of(name).context("its kind is not known")?;
    let mut passages = Vec::new();
    for section in limited(|| format.sections(&file))? {
        let printable = |text: &str| text.replace(|c: char| c.is_control() && c != '\n', " ");
        let heading: String = printable(&section.heading).chars().take(MAX_HEADING_CHARS).collect();
        for text in TextSplitter::new(PASSAGE_CHARS).chunks(&printable(&section.text)) {
            let page = section.page.unwrap_or(0).into();
            passages.push(StoredPassage {
                page,
                heading: heading.clone(),
                text: text.to_owned(),
                vector: String::new(),
            });
            ensure!(
                passages.len() <= MAX_PASSAGES,
                "it makes more than {MAX_PASSAGES} passages; split it into several files"
            );
        }
    }
    ensure!(!passages.is_empty(), "it holds no text");
    print(&Line::Count(passages.len()))?;
    let embedder = embedder.map(Embedder::load).transpose().context("the embedding model cannot be loaded")?;
    for mut passage in passages {
        if let Some(embedder) = &embedder {
            passage.vector = hex::encode(
                embedder.embed(&passage.headed())?.iter().map(|part| part.cast_unsigned()).collect::<Vec<_>>(),
            );
        }
        print(&Line::Passage(passage))?;
    }
    Ok(())
}

/// The limit on memory is lifted afterwards, for the model.
#[cfg(unix)]
fn limited<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    use rustix::process::{Resource, Rlimit, getrlimit, nice, setrlimit};
    let before = getrlimit(Resource::Data);
    nice(19)?;
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    setrlimit(
        Resource::Data,
        Rlimit { current: Some(before.current.unwrap_or(u64::MAX).min(MAX_MEMORY_BYTES)), ..before },
    )?;
    let result = work();
    setrlimit(Resource::Data, before)?;
    result
}

#[cfg(not(unix))]
fn limited<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}
