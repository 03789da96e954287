//! Finds the passages for a question among the documents that the asker may see.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use gerbang_core::documents::{Hit, Segment, Terms, rank};
use gerbang_encoder::{Embedder, Reranker};
use moka::future::Cache;
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;
use utoipa::ToSchema;

use super::judge::Judge;
use super::lazy::Lazy;
use super::models::{self, Role};
use crate::chat::{Desk, Document, Gateway};
use crate::error::Error;
use crate::store::StoredPassage;

/// A change on another replica takes effect within this time.
const FRESH: Duration = Duration::from_secs(2);
const INDEXED_AT_ONCE: usize = 200;
const MAX_QUESTION_CHARS: usize = 400;
const RETURNED: usize = 3;
const RERANKED: usize = 6;

/// A passage as it is quoted and cited.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Passage {
    pub file: String,
    /// In a PDF.
    pub page: Option<i64>,
    pub heading: String,
    pub text: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Found {
    #[serde(flatten)]
    pub passage: Passage,
    /// Whether it is good enough to answer with.
    pub answers: bool,
    /// Whether it is at least worth a look.
    pub near: bool,
    /// Higher is better, among the passages of one search.
    pub score: f32,
}

/// A ready document, and its index once someone has searched it.
#[derive(Clone)]
struct Shelved(Document, Arc<OnceCell<Segment>>);

/// A question, and the texts that may answer it.
type Candidates = (String, Vec<String>);

pub(crate) struct Library {
    shelf: Cache<(), Arc<Vec<Shelved>>>,
    /// By run, so that only new documents are indexed.
    segments: tokio::sync::Mutex<HashMap<String, Arc<OnceCell<Segment>>>>,
    embedder: Arc<Lazy<Embedder, String, Vec<i8>>>,
    reranker: Arc<Lazy<Reranker, Candidates, Vec<f32>>>,
}

impl Default for Library {
    fn default() -> Self {
        let shelf = Cache::builder().time_to_live(FRESH).build();
        Self {
            shelf,
            segments: Default::default(),
            embedder: Lazy::new(Embedder::load, |model, question| model.embed(question)),
            reranker: Lazy::new(Reranker::load, |model, (question, texts)| model.scores(question, texts)),
        }
    }
}

impl Library {
    /// With the same loaded models. Terms go by the cards, so other cards need another index.
    pub fn unindexed(&self) -> Self {
        Self { embedder: self.embedder.clone(), reranker: self.reranker.clone(), ..Self::default() }
    }

    pub async fn refresh(&self) {
        self.shelf.invalidate(&()).await;
    }
}

impl Gateway {
    async fn shelf(&self) -> Result<Arc<Vec<Shelved>>, Error> {
        let load = async {
            let (mut ready, mut names) = (self.store.documents().await?, std::collections::HashSet::new());
            ready.retain(|document| document.passages > 0 && names.insert(document.name.clone()));
            let mut segments = self.library.segments.lock().await;
            let mut known = std::mem::take(&mut *segments);
            let shelved = |document: Document| {
                let segment = known.remove(&document.ready_run).unwrap_or_default();
                segments.insert(document.ready_run.clone(), segment.clone());
                Shelved(document, segment)
            };
            Ok(Arc::new(ready.into_iter().map(shelved).collect()))
        };
        self.library.shelf.try_get_with((), load).await.map_err(Arc::unwrap_or_clone)
    }

    pub(crate) async fn has_documents(&self) -> Result<bool, Error> {
        Ok(!self.shelf().await?.is_empty())
    }

    async fn index(&self, document: &Document, terms: &mut Terms<'_>) -> Result<Segment, Error> {
        let mut segment = Segment::default();
        for first in (0..document.passages as usize).step_by(INDEXED_AT_ONCE) {
            for passage in self.store.passages(document, first, INDEXED_AT_ONCE).await? {
                let vector =
                    hex::decode(&passage.vector).unwrap_or_default().into_iter().map(u8::cast_signed).collect();
                segment.add(terms.of_passage(&passage.headed()), vector);
            }
        }
        Ok(segment.finish())
    }
}

impl Desk<'_> {
    fn sees(&self, document: &Document) -> bool {
        !document.hidden
            && (document.groups.is_empty() || document.groups.iter().any(|group| self.asker.groups.contains(group)))
            && self.has_in_its_remit(document)
    }

    /// `None` if there is no such document any more.
    pub async fn sees_document_named(&self, name: &str) -> Result<Option<bool>, Error> {
        Ok(self
            .gateway
            .shelf()
            .await?
            .iter()
            .find(|shelved| shelved.0.name == name)
            .map(|shelved| self.sees(&shelved.0)))
    }

    pub async fn sees_documents(&self) -> Result<bool, Error> {
        Ok(self.gateway.shelf().await?.iter().any(|shelved| self.sees(&shelved.0)))
    }

    /// The best three passages, whether or not they answer it.
    pub async fn search_documents(&self, question: &str) -> Result<Vec<Found>, Error> {
        let (gateway, shelf) = (self.gateway, self.gateway.shelf().await?);
        let (mut terms, mut documents, mut segments) = (Terms::new(&gateway.knowledge), Vec::new(), Vec::new());
        for Shelved(document, segment) in shelf.iter().filter(|shelved| self.sees(&shelved.0)) {
            segments.push(segment.get_or_try_init(|| gateway.index(document, &mut terms)).await?);
            documents.push(document);
        }
        let question = terms.spelt_out(&question.chars().take(MAX_QUESTION_CHARS).collect::<String>());
        let [embedder, reranker] =
            Role::ALL.map(|role| models::find(&gateway.config.models_dir, role).filter(|_| !documents.is_empty()));
        // Vectors of another model point elsewhere, so they wait until their documents are reprocessed.
        let made_by = || documents.iter().filter_map(|document| document.model.as_ref());
        let vector = match embedder.filter(|model| made_by().next().is_some() && made_by().all(|id| *id == model.id)) {
            Some(model) => Some(gateway.library.embedder.run(model, question.clone()).await?),
            None => None,
        };
        let wanted = terms.of_question(&question);
        let (mut hits, limit) = (Vec::new(), if reranker.is_some() { RERANKED } else { RETURNED });
        for hit in rank(&segments, &wanted, vector.as_deref(), limit) {
            // It is gone if its document has just been deleted.
            let passage = gateway.store.passages(documents[hit.segment], hit.passage, 1).await?.pop();
            hits.extend(passage.map(|passage| (hit, passage)));
        }
        let judge = match reranker {
            Some(model) => {
                let texts = hits.iter().map(|(_, passage)| passage.headed()).collect();
                Judge::Reranker(gateway.library.reranker.run(model, (question, texts)).await?)
            }
            None if vector.is_some() => Judge::Embedder,
            None => Judge::Words(terms, wanted),
        };
        let cited = |(hit, StoredPassage { page, heading, text, .. }): (Hit, _)| {
            let file = documents[hit.segment].name.clone();
            (hit, Passage { file, page: Some(page).filter(|page| *page > 0), heading, text })
        };
        let mut found = judge.order(hits.into_iter().map(cited));
        found.truncate(RETURNED);
        Ok(found)
    }
}
