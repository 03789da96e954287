//! Where the two models are, and fetching them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use gerbang_encoder::FILES;
use sha2::{Digest, Sha256};

const HUB: &str = "https://huggingface.co";
const STALL: Duration = Duration::from_secs(300);

#[derive(Debug, Clone, Copy)]
pub enum Role {
    Embedder,
    Reranker,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Embedder, Self::Reranker];

    /// Its folder within the models' folder, and the model that is pulled into it.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Embedder => ("embedder", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"),
            Self::Reranker => ("reranker", "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"),
        }
    }
}

pub(super) struct Model {
    pub folder: PathBuf,
    /// Tells models apart without reading their weights, so that vectors of two are never compared.
    pub id: String,
}

pub(super) fn find(dir: &Path, role: Role) -> Option<Model> {
    let folder = dir.join(role.names().0);
    let sizes = FILES.iter().map(|name| Some(folder.join(name).metadata().ok()?.len())).collect::<Option<Vec<_>>>()?;
    let digest =
        Sha256::new().chain_update(std::fs::read(folder.join(FILES[0])).ok()?).chain_update(format!("{sizes:?}"));
    Some(Model { id: hex::encode(&digest.finalize()[..6]), folder })
}

/// Fetches the files that the model's folder lacks. Each gets its name only once it is whole.
pub async fn pull(dir: &Path, role: Role) -> anyhow::Result<PathBuf> {
    let ((folder, name), hub) = (role.names(), std::env::var("HF_ENDPOINT").unwrap_or_else(|_| HUB.to_owned()));
    // No secret goes with these requests, so redirects to the hub's storage are followed.
    let (folder, http) =
        (dir.join(folder), crate::net::http_builder().connect_timeout(STALL).read_timeout(STALL).build()?);
    std::fs::create_dir_all(&folder)?;
    for file in FILES.iter().filter(|file| !folder.join(file).exists()) {
        let fetch = async {
            let mut response =
                http.get(format!("{hub}/{name}/resolve/main/{file}")).send().await?.error_for_status()?;
            let part = folder.join(format!("{file}.part"));
            let mut copy = std::fs::File::create(&part)?;
            while let Some(chunk) = response.chunk().await? {
                copy.write_all(&chunk)?;
            }
            copy.sync_all()?;
            anyhow::Ok(std::fs::rename(part, folder.join(file))?)
        };
        fetch
            .await
            .with_context(|| format!("cannot fetch {file} of {name}; put it in {} yourself", folder.display()))?;
    }
    Ok(folder)
}
