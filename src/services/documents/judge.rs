//! Orders the passages that a search found, and judges whether the first is good enough to quote.
//!
//! The thresholds were set on `tests/documents/questions/tuning.yaml`.

use gerbang_core::documents::{Hit, Terms, Wanted};

use super::Found;
use crate::services::passage::Passage;

/// What the reranker's odds count for, beside the first ranking's score.
const WEIGHT_OF_ODDS: f32 = 1.0 / 6.0;
/// For each judge, what makes a passage near, and what makes it good enough.
const WITH_THE_RERANKER: [f32; 2] = [0.35, 0.92];
const WITH_THE_EMBEDDER: [f32; 2] = [0.95, 1.35];
const BY_COVERAGE: [f32; 2] = [0.45, 0.65];
const FEWEST_WORDS: usize = 2;
/// Where another passage fits about as well, the question is too vague for either.
const LEAST_LEAD: f32 = 0.2;

/// The best that there is.
pub(super) enum Judge<'k> {
    /// With its odds for each passage.
    Reranker(Vec<f32>),
    Embedder,
    /// With the words of the question.
    Words(Terms<'k>, Vec<Wanted>),
}

impl Judge<'_> {
    pub fn order(mut self, hits: impl Iterator<Item = (Hit, Passage)>) -> Vec<Found> {
        let mut found: Vec<_> = hits.enumerate().map(|(nth, (hit, passage))| self.weigh(nth, &hit, passage)).collect();
        found.sort_by(|a, b| b.score.total_cmp(&a.score));
        if let Some((first, others)) = found.split_first_mut() {
            let rival = others.iter().find(|other| other.passage.text != first.passage.text);
            first.answers &= rival.is_none_or(|rival| first.score - rival.score >= LEAST_LEAD);
            others.iter_mut().for_each(|other| other.answers = false);
        }
        found
    }

    fn weigh(&mut self, nth: usize, hit: &Hit, passage: Passage) -> Found {
        let mut score = hit.score;
        let [near, answers] = match self {
            Self::Reranker(odds) => {
                score += WEIGHT_OF_ODDS * odds.get(nth).unwrap_or(&0.0);
                WITH_THE_RERANKER.map(|least| score >= least)
            }
            Self::Embedder => WITH_THE_EMBEDDER.map(|least| score >= least),
            Self::Words(..) if hit.words_held() < FEWEST_WORDS => [false; 2],
            Self::Words(terms, words) => {
                // Words that are scattered over a passage meet there by chance.
                let sentences = [". ", ".\n", "\n\n"].iter().fold(vec![&*passage.text], |parts, end| {
                    parts.into_iter().flat_map(|part| part.split(end)).collect()
                });
                let is_enough = |sentence: &&str| {
                    let headed = terms.of_passage(&format!("{}\n{sentence}", passage.heading));
                    hit.coverage_by(&headed, words) >= BY_COVERAGE[1]
                };
                [hit.coverage() >= BY_COVERAGE[0], sentences.iter().any(is_enough)]
            }
        };
        Found { passage, answers, near, score }
    }
}
