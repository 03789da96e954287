//! Walks the ways to cover a whole message with phrases, cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chart::{Chart, Edge, Piece};
use super::phrase::{Phrase, Use};
use crate::language::tag::SPAN_COST;

const PHRASE_COST: i32 = SPAN_COST.cast_signed();
/// A word that can do something in the question is not taken as idle.
const IDLE_COST: i32 = 1;
const UNPLACED_COST: i32 = 4 * PHRASE_COST;
/// Enough for any real question; it bounds the work on a hostile one.
const MAX_STEPS: usize = 2000;

#[derive(Clone)]
pub(in crate::language) struct Cover<'k> {
    pub cost: i32,
    /// In the order of the message, with the idle ones.
    pub pieces: Vec<Piece<'k>>,
    pub rules: Vec<usize>,
}

/// An edge's place in the chart.
type EdgeId = (usize, usize);

/// A way over idle words: the token where it ends, its cost, and its last edge.
type IdleRun = (usize, i32, Option<EdgeId>);

/// A cover in the making, which sorts by its least total cost and then the furthest first: that cost, the token
/// reached, whether it is complete, the cost so far, and its edges.
type Partial = (Reverse<i32>, usize, bool, i32, Vec<EdgeId>);

pub(in crate::language) struct Covers<'c, 'k> {
    edges: &'c [Vec<Edge<'k>>],
    /// From each token, the cheapest way over idle words to each later one. So covers differ only in what they mean.
    idle: Vec<Vec<IdleRun>>,
    /// For each token, the least cost of covering the rest.
    rest: Vec<Option<i32>>,
    open: BinaryHeap<Partial>,
    steps: usize,
}

impl<'k> Chart<'_, 'k> {
    /// Lets a cover pass over any word, to find the nearest question.
    pub fn allow_unplaced(&mut self) {
        for at in 0..self.message.tokens.len() {
            self.edges[at].push(Edge::new(at, at + 1, Phrase::Idle(Use::Unplaced), UNPLACED_COST));
        }
    }

    pub fn covers(&self) -> Covers<'_, 'k> {
        let (edges, end) = (&self.edges[..], self.message.tokens.len());
        let idle: Vec<_> = (0..=end).map(|from| idle_runs(edges, from)).collect();
        let mut rest = vec![None; end + 1];
        rest[end] = Some(0);
        for from in (0..end).rev() {
            let usable = edges[from].iter().filter(|edge| edge.piece.phrase.may_stand_alone());
            rest[from] = usable.filter_map(|edge| Some(cost_of(edge) + rest[edge.piece.to]?)).min();
        }
        let open = rest[0].map(|cost| (Reverse(cost), 0, false, 0, Vec::new())).into_iter().collect();
        Covers { edges, idle, rest, open, steps: 0 }
    }
}

fn is_idle(edge: &Edge) -> bool {
    matches!(edge.piece.phrase, Phrase::Idle(_))
}

fn cost_of(edge: &Edge) -> i32 {
    let phrases = 1 + i32::try_from(edge.extras.len()).unwrap_or_default();
    PHRASE_COST * phrases + edge.cost + if is_idle(edge) { IDLE_COST } else { 0 }
}

fn idle_runs(edges: &[Vec<Edge>], from: usize) -> Vec<IdleRun> {
    let (mut runs, mut next) = (vec![(from, 0, None)], 0);
    while let Some((at, cost, _)) = runs.get(next).copied() {
        for (nth, edge) in edges[at].iter().enumerate().filter(|(_, edge)| is_idle(edge)) {
            let run = (edge.piece.to, cost + cost_of(edge), Some((at, nth)));
            match runs.binary_search_by_key(&run.0, |(to, ..)| *to) {
                Ok(known) if run.1 < runs[known].1 => runs[known] = run,
                Ok(_) => {}
                Err(place) => runs.insert(place, run),
            }
        }
        next += 1;
    }
    runs
}

impl<'k> Covers<'_, 'k> {
    /// The next cover that costs no more than `limit`.
    pub fn next_within(&mut self, limit: i32) -> Option<Cover<'k>> {
        while let Some((Reverse(total), at, is_complete, spent, path)) = self.open.pop() {
            self.steps += 1;
            if total > limit || self.steps > MAX_STEPS {
                return None;
            }
            if is_complete {
                return Some(self.cover(total, &path));
            }
            for (from, idle, _) in &self.idle[at] {
                if from + 1 == self.rest.len() {
                    self.open.push((Reverse(spent + idle), *from, true, spent + idle, path.clone()));
                }
                for (nth, edge) in self.edges[*from].iter().enumerate() {
                    if let Some(rest) = self.rest[edge.piece.to]
                        && edge.piece.phrase.may_stand_alone()
                        && !is_idle(edge)
                    {
                        let (spent, path) = (spent + idle + cost_of(edge), [&path[..], &[(*from, nth)]].concat());
                        self.open.push((Reverse(spent + rest), edge.piece.to, false, spent, path));
                    }
                }
            }
        }
        None
    }

    fn cover(&self, cost: i32, path: &[EdgeId]) -> Cover<'k> {
        let (mut ids, mut at) = (path.to_vec(), 0);
        let stops = path.iter().map(|(from, nth)| (*from, self.edges[*from][*nth].piece.to));
        for (mut until, next) in stops.chain([(self.rest.len() - 1, 0)]) {
            while let Some((_, _, Some(last))) = self.idle[at].iter().find(|(to, ..)| *to == until) {
                ids.push(*last);
                until = last.0;
            }
            at = next;
        }
        let edges = || ids.iter().map(|(from, nth)| &self.edges[*from][*nth]);
        let mut pieces: Vec<_> =
            edges().flat_map(|edge| [&edge.piece].into_iter().chain(&edge.extras)).cloned().collect();
        // A phrase comes before those within it, but a grouping after the one that it is added to.
        pieces.sort_by_key(|piece| (piece.from, matches!(piece.phrase, Phrase::Key(..)).then_some(piece.to)));
        Cover { cost, pieces, rules: edges().flat_map(|edge| &edge.rules).copied().collect() }
    }
}
