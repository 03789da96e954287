//! Remarks around a request: "the customer backed out, cancel S00042". They are never dropped in silence:
//! the draft quotes what it left out, and anything that could be a condition or a value stops it.

use std::ops::Range;

use super::Reader;
use super::pieces::{Piece, Pieces};
use crate::knowledge::{CommandWord, Role};
use crate::language::tag::Tag;
use crate::language::token::Gap;

impl Reader<'_> {
    /// The clause around a token. "Dong" and "please" close one, and "because" opens one.
    fn clause(&self, at: usize) -> Range<usize> {
        let after_verb = |at: usize| self.opening.is_some_and(|opening| at > opening.verb_end);
        let marks = |at: usize| {
            self.cues.iter().any(|cued| {
                cued.to == at && cued.is(CommandWord::Nudge) || cued.from == at && cued.is(CommandWord::Because)
            })
        };
        let starts = |at: &usize| self.gap(*at) >= Gap::Comma || (after_verb(*at) && marks(*at));
        (0..=at).rfind(starts).unwrap_or(0)..(at + 1..self.taken.len()).find(starts).unwrap_or(self.taken.len())
    }

    /// Moves the runs that are only remarks into the request, and returns the others.
    pub(super) fn set_aside(&mut self, runs: Vec<Range<usize>>, pieces: &Pieces) -> Vec<Range<usize>> {
        let (remarks, others): (Vec<_>, Vec<_>) = runs.into_iter().partition(|run| self.is_a_remark(run, pieces));
        let mut clauses: Vec<_> = remarks.iter().map(|run| self.clause(run.start)).collect();
        clauses.dedup();
        for clause in clauses {
            let mut own = remarks.iter().filter(|run| clause.contains(&run.start));
            let words = match pieces.iter().any(|(at, piece)| clause.contains(&at.start) && piece.is_a_value()) {
                true => own.next().map(|first| first.start..own.next_back().unwrap_or(first).end).unwrap_or_default(),
                false => clause,
            };
            self.request.left_out.push(self.message.typed(words.start, words.end).to_owned());
        }
        others
    }

    /// "S00041 is wrong, cancel S00042" is about one of them, so a record before the verb's clause has no place.
    pub(super) fn records_apart(&self, pieces: &Pieces) -> Vec<Range<usize>> {
        let Some(clause) = self.opening.map(|opening| self.clause(opening.verb)) else { return Vec::new() };
        let is_key = |piece: &Piece| matches!(piece, Piece::Given(id, ..) if self.action.selectors.contains_key(*id) && self.action.is_key(id));
        let keys = pieces.iter().filter(|(_, piece)| is_key(piece)).map(|(at, _)| at.clone());
        let (before, others): (Vec<_>, Vec<_>) = keys.partition(|at| at.start < clause.start);
        if others.is_empty() { others } else { before }
    }

    fn is_a_remark(&self, run: &Range<usize>, pieces: &Pieces) -> bool {
        let (message, clause) = (&self.message, self.clause(run.start));
        let values = |clause: Range<usize>| {
            pieces.iter().filter(move |(at, piece)| clause.contains(&at.start) && piece.is_a_value())
        };
        let has_values = values(clause.clone()).next().is_some();
        let spans = || message.spans.iter().filter(|span| span.from < run.end && span.to > run.start);
        let bears = spans()
            .any(|span| matches!(span.tag, Tag::Number(_) | Tag::Amount(..) | Tag::Period(_) | Tag::Clock(_)))
            || run.clone().any(|at| message.tokens[at].has_digit() || message.is_capitalised(at))
            || self.cues.iter().any(|cued| clause.contains(&cued.from) && cued.is(CommandWord::If));
        let denies = spans().any(|span| {
            [Role::Not, Role::No, Role::Except, Role::Without, Role::But].iter().any(|role| span.is(*role))
        });
        let Some(opening) = self.opening else {
            // In an amendment, only what leads up to the new value is a remark.
            let later = clause.end..self.taken.len();
            let leads_up = values(later.clone()).next().is_some() || !self.is_free(later.start, later.end);
            return leads_up && !bears && !has_values && !denies && !spans().any(|span| span.tag.origin().is_some());
        };
        let before = clause.end <= opening.verb;
        // After a product or a number, an unknown word may be part of the line.
        let in_a_line = pieces
            .iter()
            .any(|(at, piece)| at.end == run.start && matches!(piece, Piece::Product(_) | Piece::Count(..)));
        let refused = [
            bears,
            run.end > clause.end || clause.contains(&opening.verb),
            denies && (has_values || !before),
            // "Cancel S00042, S00041 is fine".
            has_values && !before,
            self.action.lines.is_some() && (!before || in_a_line),
        ];
        !refused.contains(&true)
    }
}
