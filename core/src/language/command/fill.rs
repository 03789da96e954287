//! Puts the pieces of a request in their places.

use std::ops::Range;

use super::cues::Cued;
use super::days::{Days, working_days};
use super::pieces::{Ends, Piece, Pieces};
use super::{Pick, Reader};
use crate::knowledge::{ActionKind, CommandWord, Shape};
use crate::language::tag::Tag;
use crate::language::token::Gap;
use crate::query::{Period, Value};

impl<'k> Reader<'k> {
    /// Returns the stretches that have no place.
    pub(super) fn fill(&mut self, mut pieces: Vec<(Range<usize>, Piece<'k>)>) -> Vec<Range<usize>> {
        self.take_long_text(&mut pieces);
        // What stands before a new record's noun is no part of its name.
        let body = self.opening.map_or(0, |opening| opening.body);
        let (before, after) = self.unknown_runs(&pieces).into_iter().partition(|run| run.start < body);
        let after = self.take_rest(after, &pieces);
        let mut left = self.set_aside([before, after].concat(), &pieces);
        let length =
            pieces.iter().find_map(|(at, piece)| if let Piece::Length(n) = piece { Some((at, *n)) } else { None });
        let mut days: Option<(&str, Days, Ends)> = None;
        for (at, piece) in &pieces {
            let placed = match piece {
                Piece::Given(id, value, currency) => self.give(id, value.clone()) && self.in_currency(*currency),
                Piece::Price(_, currency) => self.in_currency(*currency),
                Piece::Days(id, (first, last), _) if self.action.selectors.contains_key(*id) => {
                    self.give(id, Value::Text(Period::days(Some(*first), Some(*last)).to_string()))
                }
                Piece::Days(id, (first, last), ends) => match &mut days {
                    None => days.replace((id, (*first, *last), *ends)).is_none(),
                    // "Monday and Tuesday" is one stretch, but "Monday and Friday" is not.
                    Some((_, (_, end), known)) => {
                        *known = Ends::Both;
                        let follows = *ends == Ends::End || end.tomorrow().is_ok_and(|next| next == *first);
                        std::mem::replace(end, *last) <= *last && follows
                    }
                },
                Piece::Word(word) => {
                    self.sweeping |= *word == CommandWord::All;
                    self.points_back |= *word == CommandWord::It;
                    true
                }
                _ => true,
            };
            left.extend((!placed).then(|| at.clone()));
        }
        if !self.give_days(days, length.map(|(_, n)| n)) {
            let about_days = pieces.iter().filter(|(_, piece)| matches!(piece, Piece::Days(..) | Piece::Length(_)));
            left.extend(about_days.map(|(at, _)| at.clone()));
        }
        left.extend(self.records_apart(&pieces));
        left.extend(self.fill_lines(&pieces));
        if self.message.too_long && self.taken.last() != Some(&true) {
            left.push(self.taken.len().saturating_sub(1)..self.taken.len());
        }
        left
    }

    fn give(&mut self, id: &str, value: Value) -> bool {
        if !self.action.selectors.contains_key(id) {
            return self.request.values.insert(id.to_owned(), value.clone()).is_none_or(|known| known == value);
        }
        let action = self.action;
        let is_another =
            |pick: &&mut Pick| pick.keys().any(|known| known == id || action.is_key(known) && action.is_key(id));
        match self.request.records.last_mut().filter(|pick| !is_another(pick)) {
            Some(pick) => drop(pick.insert(id.to_owned(), value)),
            None => self.request.records.push(Pick::from([(id.to_owned(), value)])),
        }
        true
    }

    fn in_currency(&mut self, code: Option<&str>) -> bool {
        code.is_none_or(|code| self.request.currency.get_or_insert_with(|| code.to_owned()) == code)
    }

    fn give_days(&mut self, days: Option<(&str, Days, Ends)>, length: Option<i64>) -> bool {
        let Some((id, (first, mut last), mut ends)) = days else { return length.is_none() };
        let Some(until) = self.action.inputs.get(id).and_then(|input| input.until.as_ref()) else {
            return first == last && self.give(id, Value::Text(first.to_string()));
        };
        if let Some(length) = length {
            if std::mem::replace(&mut ends, Ends::Both) == Ends::End {
                return false;
            }
            let end = usize::try_from(length - 1).ok().filter(|n| *n < 366).and_then(|n| working_days(first).nth(n));
            let spanned = i64::from((last - first).get_days()) + 1;
            match end {
                Some(end) if first == last => last = end,
                Some(end) if end == last || spanned == length => {}
                _ => return false,
            }
        }
        (ends == Ends::End || self.give(id, Value::Text(first.to_string())))
            && (ends == Ends::Start || self.give(until, Value::Text(last.to_string())))
    }

    /// With no mark before it, a note is all that follows its record.
    fn take_long_text(&mut self, pieces: &mut Vec<(Range<usize>, Piece<'k>)>) {
        let open = |rest: &&str| self.shape(rest) == Shape::Long && !self.request.values.contains_key(*rest);
        let verb = self.opening.map_or(0, |opening| opening.verb);
        let record = pieces.iter().position(|(at, piece)| at.start >= verb && matches!(piece, Piece::Given(..)));
        let Some((rest, record)) = self.rest.filter(open).zip(record) else { return };
        let after = pieces.split_off(record + 1);
        let start = after.first().and_then(|(at, _)| self.message.tokens.get(at.start));
        match start.filter(|_| after.iter().any(|(_, piece)| *piece == Piece::Unknown)) {
            Some(start) => drop(self.give(rest, Value::Text(self.message.text[start.at.start..].trim().to_owned()))),
            None => pieces.extend(after),
        }
    }

    /// The stretches of unknown words, each with the small words within it and the capitalised ones beside it.
    fn unknown_runs(&self, pieces: &Pieces) -> Vec<Range<usize>> {
        let body = self.opening.map_or(0, |opening| opening.body);
        let shouts = !self.message.text.contains(char::is_lowercase);
        let is_label = |at: &Range<usize>| {
            let labels = |cued: &Cued| cued.is(CommandWord::As) || self.request.values.keys().any(|id| cued.labels(id));
            let is_noun = self.cues.iter().any(|cued| cued.to == at.start && cued.is(CommandWord::As));
            is_noun || self.cues.iter().any(|cued| cued.from == at.start && labels(cued))
        };
        let is_loose = |(at, piece): &(Range<usize>, Piece)| match piece {
            Piece::Idle | Piece::Word(_) => at.start >= body && self.rest.is_some() && !is_label(at),
            other => *other == Piece::Unknown,
        };
        let is_text = |(at, piece): &&(Range<usize>, Piece)| {
            let typed = self.message.typed(at.start, at.end);
            *piece == Piece::Unknown || !shouts && !typed.starts_with(char::is_lowercase) && at.start > 0
        };
        let stretches = pieces.chunk_by(|a, b| {
            is_loose(a)
                && is_loose(b)
                && b.0.start != body
                && (self.rest.is_some() && a.0.start >= body || self.gap(b.0.start) < Gap::Comma)
        });
        let run = |stretch: &Pieces| {
            stretch.iter().find(|(_, piece)| *piece == Piece::Unknown)?;
            Some(stretch.iter().find(is_text)?.0.start..stretch.iter().rfind(is_text)?.0.end)
        };
        stretches.filter_map(run).collect()
    }

    /// Gives the unknown words to the input that takes them, or else returns them.
    fn take_rest(&mut self, runs: Vec<Range<usize>>, pieces: &Pieces) -> Vec<Range<usize>> {
        let open = |rest: &&str| self.request.values.get(*rest).is_none_or(|value| value.name().is_empty());
        let Some(rest) = self.rest.filter(open).filter(|rest| self.shape(rest) != Shape::Long) else { return runs };
        let message = &self.message;
        let within = |at: usize| runs.iter().any(|run| run.contains(&at));
        let says_more = !self.request.values.is_empty()
            || pieces.iter().any(|(_, piece)| matches!(piece, Piece::Given(..) | Piece::Days(..)));
        // "Buat pelanggan teratas" asks for a ranking.
        let only_vocabulary = runs.iter().cloned().flatten().all(|at| message.is_known(at))
            && !runs.iter().any(|run| message.typed(run.start, run.end).contains(char::is_uppercase));
        // "For half a day" is no reason, and an amount in a title is a second amount.
        let dated = self.action.inputs.values().any(|input| input.until.is_some());
        let priced = self.action.amount.is_some();
        let hides_a_value = message.spans.iter().filter(|span| within(span.from)).any(|span| match span.tag {
            Tag::Unit(_) | Tag::Clock(_) | Tag::Number(_) | Tag::Period(_) => dated,
            Tag::Amount(..) | Tag::Currency(_) => priced,
            _ => false,
        });
        let is_a_name =
            self.action.does == ActionKind::Create && self.action.duplicates.iter().any(|duplicate| duplicate == rest);
        if runs.is_empty() || (only_vocabulary && !says_more) || hides_a_value || (is_a_name && runs.len() > 1) {
            return runs;
        }
        let texts: Vec<_> = runs.into_iter().map(|run| self.typed_freely(run)).collect();
        self.request.values.insert(rest.to_owned(), Value::Text(texts.join(", ")));
        Vec::new()
    }
}
