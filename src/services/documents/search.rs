//! Finds the passages for a question among the documents that the asker may see.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use gerbang_core::documents::{Hit, Segment, Terms, rank};
use gerbang_encoder::{Embedder, Reranker};
use moka::future::Cache;
use serde::Serialize;
use tokio::sync::OnceCell;
use utoipa::ToSchema;

use super::Documents;
use super::judge::Judge;
use super::lazy::Lazy;
use super::models::{self, Role};
use crate::adapters::store::{Document, StoredPassage};
use crate::error::Error;
use crate::services::caller::{Caller, check_message};
use crate::services::passage::Passage;
use crate::services::users::RequestContext;

/// A change on another replica takes effect within this time.
const FRESH: Duration = Duration::from_secs(2);
const INDEXED_AT_ONCE: usize = 200;
const MAX_QUESTION_CHARS: usize = 400;
const RETURNED: usize = 3;
const RERANKED: usize = 6;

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
struct Indexed(Document, Arc<OnceCell<Segment>>);

/// A question, and the texts that may answer it.
type Candidates = (String, Vec<String>);

pub(crate) struct Index {
    ready: Cache<(), Arc<Vec<Indexed>>>,
    /// By run, so that only new documents are indexed.
    segments: tokio::sync::Mutex<HashMap<String, Arc<OnceCell<Segment>>>>,
    embedder: Arc<Lazy<Embedder, String, Vec<i8>>>,
    reranker: Arc<Lazy<Reranker, Candidates, Vec<f32>>>,
}

impl Default for Index {
    fn default() -> Self {
        let ready = Cache::builder().time_to_live(FRESH).build();
        Self {
            ready,
            segments: Default::default(),
            embedder: Lazy::new(Embedder::load, |model, question| model.embed(question)),
            reranker: Lazy::new(Reranker::load, |model, (question, texts)| model.scores(question, texts)),
        }
    }
}

impl Index {
    /// With the same loaded models. Terms go by the cards, so other cards need another index.
    pub fn emptied(&self) -> Self {
        Self { embedder: self.embedder.clone(), reranker: self.reranker.clone(), ..Self::default() }
    }

    pub async fn refresh(&self) {
        self.ready.invalidate(&()).await;
    }
}

impl Documents {
    async fn ready(&self) -> Result<Arc<Vec<Indexed>>, Error> {
        let load = async {
            let (mut ready, mut names) = (self.store.documents().await?, std::collections::HashSet::new());
            ready.retain(|document| document.passages > 0 && names.insert(document.name.clone()));
            let mut segments = self.index.segments.lock().await;
            let mut known = std::mem::take(&mut *segments);
            let indexed = |document: Document| {
                let segment = known.remove(&document.ready_run).unwrap_or_default();
                segments.insert(document.ready_run.clone(), segment.clone());
                Indexed(document, segment)
            };
            Ok(Arc::new(ready.into_iter().map(indexed).collect()))
        };
        self.index.ready.try_get_with((), load).await.map_err(Arc::unwrap_or_clone)
    }

    pub(crate) async fn exist(&self) -> Result<bool, Error> {
        Ok(!self.ready().await?.is_empty())
    }

    async fn segment_of(&self, document: &Document, terms: &mut Terms<'_>) -> Result<Segment, Error> {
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

    /// `None` if there is no such document any more.
    pub(crate) async fn sees_named(&self, cx: &RequestContext<'_>, name: &str) -> Result<Option<bool>, Error> {
        Ok(self.ready().await?.iter().find(|indexed| indexed.0.name == name).map(|indexed| sees(cx, &indexed.0)))
    }

    pub(crate) async fn sees_any(&self, cx: &RequestContext<'_>) -> Result<bool, Error> {
        Ok(self.ready().await?.iter().any(|indexed| sees(cx, &indexed.0)))
    }

    /// The best three passages among the documents that the caller may see. Nothing is stored.
    pub async fn search(&self, caller: &Caller, question: &str) -> Result<Vec<Found>, Error> {
        check_message(question)?;
        self.limiter.check(caller.credential.user_id)?;
        self.users.as_user(caller, async |cx| self.best_passages(cx, question).await).await
    }

    /// The best three, whether or not they answer the question.
    pub(super) async fn best_passages(&self, cx: &RequestContext<'_>, question: &str) -> Result<Vec<Found>, Error> {
        let ready = self.ready().await?;
        let (mut terms, mut documents, mut segments) = (Terms::new(&self.knowledge), Vec::new(), Vec::new());
        for Indexed(document, segment) in ready.iter().filter(|indexed| sees(cx, &indexed.0)) {
            segments.push(segment.get_or_try_init(|| self.segment_of(document, &mut terms)).await?);
            documents.push(document);
        }
        let question = terms.spelt_out(&question.chars().take(MAX_QUESTION_CHARS).collect::<String>());
        let [embedder, reranker] =
            Role::ALL.map(|role| models::find(&self.config.models_dir, role).filter(|_| !documents.is_empty()));
        // Vectors of another model point elsewhere, so they wait until their documents are reprocessed.
        let made_by = || documents.iter().filter_map(|document| document.model.as_ref());
        let vector = match embedder.filter(|model| made_by().next().is_some() && made_by().all(|id| *id == model.id)) {
            Some(model) => Some(self.index.embedder.run(model, question.clone()).await?),
            None => None,
        };
        let wanted = terms.of_question(&question);
        let (mut hits, limit) = (Vec::new(), if reranker.is_some() { RERANKED } else { RETURNED });
        for hit in rank(&segments, &wanted, vector.as_deref(), limit) {
            // It is gone if its document has just been deleted.
            let passage = self.store.passages(documents[hit.segment], hit.passage, 1).await?.pop();
            hits.extend(passage.map(|passage| (hit, passage)));
        }
        let judge = match reranker {
            Some(model) => {
                let texts = hits.iter().map(|(_, passage)| passage.headed()).collect();
                Judge::Reranker(self.index.reranker.run(model, (question, texts)).await?)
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

fn sees(cx: &RequestContext, document: &Document) -> bool {
    !document.hidden
        && (document.groups.is_empty() || document.groups.iter().any(|group| cx.asker.groups.contains(group)))
        && cx.agents.has_document(document)
}
