//! Ranks passages by BM25 and, where they have vectors, by meaning too.

use std::cmp::Reverse;

use super::terms::{Counted, Term, Wanted};

const K1: f32 = 1.2;
/// Lower than usual, since passages are cut to much the same length.
const B: f32 = 0.4;

/// One document's passages. A search adds up the segments that its asker may see, so others never bear on it.
#[derive(Default)]
pub struct Segment {
    /// Term, passage and count, in that order once it is finished.
    postings: Vec<(Term, u16, u16)>,
    lengths: Vec<u16>,
    /// Each with one over its length. There is none, or one for each passage.
    vectors: Vec<(Box<[i8]>, f32)>,
}

#[derive(Debug, Clone)]
pub struct Hit {
    pub segment: usize,
    pub passage: usize,
    /// For each word of the question its share, the rare ones weighing most, or zero if the passage lacks it.
    shares: Vec<f32>,
    /// The cosine of its vector and the question's, plus its BM25, which is about 1 if it holds each word once.
    pub score: f32,
}

fn dot(a: &[i8], b: &[i8]) -> f32 {
    a.iter().zip(b).fold(0i32, |sum, (a, b)| sum.wrapping_add(i32::from(*a).wrapping_mul(i32::from(*b)))) as f32
}

fn inverse_length(vector: &[i8]) -> f32 {
    dot(vector, vector).max(1.0).sqrt().recip()
}

impl Segment {
    pub const MAX_PASSAGES: usize = u16::MAX as usize;

    pub fn add(&mut self, Counted { mut terms, words }: Counted, vector: Vec<i8>) {
        let Ok(passage) = u16::try_from(self.lengths.len()) else { return };
        let small = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        terms.sort_unstable();
        self.postings.extend(terms.chunk_by(Term::eq).map(|run| (run[0], passage, small(run.len()))));
        self.lengths.push(small(words));
        if !vector.is_empty() {
            let scale = inverse_length(&vector);
            self.vectors.push((vector.into(), scale));
        }
    }

    pub fn finish(mut self) -> Self {
        self.postings.sort_unstable();
        self.postings.shrink_to_fit();
        self
    }

    fn holding(&self, term: Term) -> &[(Term, u16, u16)] {
        let from = self.postings.partition_point(|(own, ..)| *own < term);
        let to = self.postings.partition_point(|(own, ..)| *own <= term);
        &self.postings[from..to]
    }

    /// Each passage that has the word in any form, in order, with the count of its commonest form.
    fn counts(&self, word: &Wanted) -> Vec<(u16, u16)> {
        let mut counts: Vec<_> =
            word.0.iter().flat_map(|term| self.holding(*term)).map(|(_, passage, count)| (*passage, *count)).collect();
        counts.sort_by_key(|(passage, count)| (*passage, Reverse(*count)));
        counts.dedup_by_key(|(passage, _)| *passage);
        counts
    }
}

impl Hit {
    /// The share of the question that the passage holds.
    pub fn coverage(&self) -> f32 {
        self.shares.iter().sum()
    }

    /// The same for a part of the passage, given the words that it was ranked by.
    pub fn coverage_by(&self, part: &Counted, words: &[Wanted]) -> f32 {
        let is_held = |word: &Wanted| word.0.iter().any(|term| part.terms.contains(term));
        words.iter().zip(&self.shares).filter(|(word, _)| is_held(word)).map(|(_, share)| share).sum()
    }

    pub fn words_held(&self) -> usize {
        self.shares.iter().filter(|share| **share > 0.0).count()
    }
}

/// Where a word of the question stands in each segment, and what it weighs for being rare.
struct Sought {
    counts: Vec<Vec<(u16, u16)>>,
    weight: f32,
}

impl Sought {
    fn among(segments: &[&Segment], word: &Wanted) -> Self {
        let counts: Vec<_> = segments.iter().map(|segment| segment.counts(word)).collect();
        let passages: usize = segments.iter().map(|segment| segment.lengths.len()).sum();
        let holding: usize = counts.iter().map(Vec::len).sum();
        Self { counts, weight: (1.0 + ((passages - holding) as f32 + 0.5) / (holding as f32 + 0.5)).ln() }
    }
}

/// The best `limit` passages for a question's words and its vector, if it has one.
pub fn rank(segments: &[&Segment], words: &[Wanted], vector: Option<&[i8]>, limit: usize) -> Vec<Hit> {
    let words: Vec<_> = words.iter().map(|word| Sought::among(segments, word)).collect();
    let whole = words.iter().map(|word| word.weight).sum::<f32>().max(f32::MIN_POSITIVE);
    let lengths = || segments.iter().flat_map(|segment| &segment.lengths);
    let usual = lengths().map(|length| u64::from(*length)).sum::<u64>() as f32 / lengths().count() as f32;
    let (mut scored, scale) = (Vec::new(), vector.map_or(0.0, inverse_length));
    for (nth, segment) in segments.iter().enumerate() {
        let mut scores = vec![0.0; segment.lengths.len()];
        for Sought { counts, weight } in &words {
            for &(passage, count) in &counts[nth] {
                let (count, length) = (f32::from(count), f32::from(segment.lengths[usize::from(passage)]));
                let bm25 = weight * count * (K1 + 1.0) / (count + K1 * (1.0 - B + B * length / usual));
                scores[usize::from(passage)] += bm25 / whole;
            }
        }
        if let Some(vector) = vector {
            scores
                .iter_mut()
                .zip(&segment.vectors)
                .for_each(|(score, (own, own_scale))| *score += dot(vector, own) * own_scale * scale);
        }
        scored
            .extend(scores.into_iter().zip(0..).filter(|(score, _)| *score > 0.0).map(|(score, at)| (score, nth, at)));
    }
    let order =
        |a: &(f32, usize, usize), b: &(f32, usize, usize)| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2)));
    if scored.len() > limit {
        scored.select_nth_unstable_by(limit, order);
        scored.truncate(limit);
    }
    scored.sort_by(order);
    let hit = |(score, segment, passage): (f32, usize, usize)| {
        let holds = |word: &Sought| word.counts[segment].binary_search_by_key(&passage, |(at, _)| (*at).into()).is_ok();
        let shares = words.iter().map(|word| if holds(word) { word.weight / whole } else { 0.0 }).collect();
        Hit { segment, passage, score, shares }
    };
    scored.into_iter().map(hit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(passages: &[(&[Term], &[i8])]) -> Segment {
        let mut segment = Segment::default();
        passages.iter().for_each(|(terms, vector)| {
            segment.add(Counted { terms: terms.to_vec(), words: terms.len() }, vector.to_vec())
        });
        segment.finish()
    }

    fn wanted(terms: &[Term]) -> Vec<Wanted> {
        terms.iter().map(|term| Wanted(vec![*term])).collect()
    }

    #[test]
    fn a_rare_term_outweighs_a_common_one_and_a_vector_finds_what_no_term_does() {
        let first = segment(&[(&[1, 1, 9], &[0, 9]), (&[1, 8], &[0, 9]), (&[1, 7], &[0, 9])]);
        let second = segment(&[(&[2, 6], &[0, 9]), (&[5], &[9, 1])]);
        let places = |terms: &[Term], vector| {
            rank(&[&first, &second], &wanted(terms), vector, 2)
                .iter()
                .map(|hit| (hit.segment, hit.passage))
                .collect::<Vec<_>>()
        };
        assert_eq!(places(&[1, 2], None), [(1, 0), (0, 0)]);
        assert_eq!((places(&[3], None).len(), places(&[3], Some(&[5, 0]))[0]), (0, (1, 1)));
        assert_eq!(rank(&[&first], &wanted(&[1, 8]), None, 1)[0].coverage(), 1.0);
    }
}
