//! Puts the pieces of a request in their places.

use std::ops::Range;

use super::days::{Days, working_days};
use super::pieces::Piece;
use super::{LineChange, LineEdit, Pick, Reader};
use crate::knowledge::{CommandWord, Deed, Shape};
use crate::language::tag::Tag;
use crate::language::token::Gap;
use crate::query::{Period, Value};

type Pieces<'k> = [(Range<usize>, Piece<'k>)];

impl<'k> Reader<'k> {
    /// Returns the stretches that have no place.
    pub(super) fn fill(&mut self, mut pieces: Vec<(Range<usize>, Piece<'k>)>) -> Vec<Range<usize>> {
        self.take_long_text(&mut pieces);
        let mut left = self.take_rest(&pieces);
        let length = pieces.iter().find_map(|(at, piece)| if let Piece::Length(n) = piece { Some((at, *n)) } else { None });
        let mut days: Option<(&str, Days, bool)> = None;
        for (at, piece) in &pieces {
            let placed = match piece {
                Piece::Given(id, value, currency) => self.give(id, value.clone()) && self.in_currency(*currency),
                Piece::Price(_, currency) => self.in_currency(*currency),
                Piece::Days(id, (first, last), _) if self.action.picks.contains_key(*id) => {
                    self.give(id, Value::Text(Period::days(Some(*first), Some(*last)).to_string()))
                }
                Piece::Days(id, (first, last), is_end) => match &mut days {
                    None => days.replace((id, (*first, *last), *is_end)).is_none(),
                    // "Monday and Tuesday" is one stretch, but "Monday and Friday" is not.
                    Some((_, (_, end), _)) => {
                        let follows = *is_end || end.tomorrow().is_ok_and(|next| next == *first);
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
        left.extend(self.fill_lines(&pieces));
        if self.message.too_long && self.taken.last() != Some(&true) {
            left.push(self.taken.len().saturating_sub(1)..self.taken.len());
        }
        left
    }

    fn give(&mut self, id: &str, value: Value) -> bool {
        if !self.action.picks.contains_key(id) {
            return self.request.values.insert(id.to_owned(), value.clone()).is_none_or(|known| known == value);
        }
        let action = self.action;
        let is_another = |pick: &&mut Pick| pick.keys().any(|known| known == id || action.is_key(known) && action.is_key(id));
        match self.request.records.last_mut().filter(|pick| !is_another(pick)) {
            Some(pick) => drop(pick.insert(id.to_owned(), value)),
            None => self.request.records.push(Pick::from([(id.to_owned(), value)])),
        }
        true
    }

    fn in_currency(&mut self, code: Option<&str>) -> bool {
        code.is_none_or(|code| self.request.currency.get_or_insert_with(|| code.to_owned()) == code)
    }

    fn give_days(&mut self, days: Option<(&str, Days, bool)>, length: Option<i64>) -> bool {
        let Some((id, (first, mut last), is_end)) = days else { return length.is_none() };
        let Some(until) = self.action.inputs.get(id).and_then(|input| input.until.as_ref()) else {
            return first == last && self.give(id, Value::Text(first.to_string()));
        };
        if let Some(length) = length {
            let end = usize::try_from(length - 1).ok().filter(|n| *n < 366).and_then(|n| working_days(first).nth(n));
            let spanned = i64::from((last - first).get_days()) + 1;
            match end {
                Some(end) if first == last => last = end,
                Some(end) if end == last || spanned == length => {}
                _ => return false,
            }
        }
        (is_end || self.give(id, Value::Text(first.to_string()))) && self.give(until, Value::Text(last.to_string()))
    }

    /// With no mark before it, a note is all that follows its record.
    fn take_long_text(&mut self, pieces: &mut Vec<(Range<usize>, Piece<'k>)>) {
        let open = |rest: &&str| self.shape(rest) == Shape::Long && !self.request.values.contains_key(*rest);
        let record = pieces.iter().position(|(_, piece)| matches!(piece, Piece::Given(..)));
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
            self.request.values.keys().any(|id| self.cues.iter().any(|cued| cued.from == at.start && cued.labels(id)))
        };
        let is_loose = |(at, piece): &(Range<usize>, Piece)| match piece {
            Piece::Idle | Piece::Word(_) => at.start >= body && self.rest.is_some() && !is_label(at),
            other => *other == Piece::Unknown,
        };
        let is_text = |(at, piece): &&(Range<usize>, Piece)| {
            let typed = self.message.typed(at.start, at.end);
            *piece == Piece::Unknown || !shouts && !typed.starts_with(char::is_lowercase) && at.start > 0
        };
        let stretches = pieces.chunk_by(|a, b| is_loose(a) && is_loose(b) && b.0.start != body);
        let run = |stretch: &Pieces| {
            stretch.iter().find(|(_, piece)| *piece == Piece::Unknown)?;
            Some(stretch.iter().find(is_text)?.0.start..stretch.iter().rfind(is_text)?.0.end)
        };
        stretches.filter_map(run).collect()
    }

    /// Gives the unknown words to the input that takes them, or else returns them.
    fn take_rest(&mut self, pieces: &Pieces) -> Vec<Range<usize>> {
        let runs = self.unknown_runs(pieces);
        let open = |rest: &&str| self.request.values.get(*rest).is_none_or(|value| value.name().is_empty());
        let Some(rest) = self.rest.filter(open).filter(|rest| self.shape(rest) != Shape::Long) else { return runs };
        let (message, body) = (&self.message, self.opening.map_or(0, |opening| opening.body));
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
        let is_a_name = self.action.does == Deed::Create && self.action.twins.iter().any(|twin| twin == rest);
        if runs.first().is_none_or(|run| run.start < body)
            || (only_vocabulary && !says_more)
            || hides_a_value
            || (is_a_name && runs.len() > 1)
        {
            return runs;
        }
        let texts: Vec<_> = runs.into_iter().map(|run| self.typed_freely(run)).collect();
        self.request.values.insert(rest.to_owned(), Value::Text(texts.join(", ")));
        Vec::new()
    }

    /// What the words so far say is to be done with the next line.
    fn change_at_start(&self) -> LineChange {
        let Some(opening) = self.opening else { return LineChange::Set };
        let of_verb = self.cues.iter().filter(|cued| cued.from == opening.verb && self.action.does == Deed::Update);
        let mut changes = [CommandWord::Add, CommandWord::Reduce, CommandWord::Remove, CommandWord::Instead].into_iter();
        let said = changes.find(|word| of_verb.clone().any(|cued| cued.is(*word))).and_then(change_of);
        said.unwrap_or(if self.action.does == Deed::Create { LineChange::Add } else { LineChange::Set })
    }

    /// A line ends at a comma, or where one of its parts comes a second time.
    fn fill_lines(&mut self, pieces: &Pieces) -> Vec<Range<usize>> {
        let (mut change, mut left) = (self.change_at_start(), Vec::new());
        let mut lines: Vec<(Range<usize>, LineEdit)> = Vec::new();
        let (mut apart, mut word_before) = (true, None);
        for (at, piece) in pieces {
            apart |= self.gap(at.start) >= Gap::Comma && !matches!(piece, Piece::Price(..));
            if let Piece::Word(word) = piece {
                word_before = Some(*word);
                match (change_of(*word), lines.last_mut().filter(|_| !apart)) {
                    // "French Press dihapus", "Robusta instead".
                    (Some(said @ (LineChange::Remove | LineChange::Swap)), Some((_, line))) if self.ends_clause(pieces, at) => {
                        line.change = said
                    }
                    (Some(LineChange::Add), Some((_, line))) if line.quantity.is_none() || self.ends_clause(pieces, at) => {
                        line.change = LineChange::Add
                    }
                    (Some(said), _) => (change, apart) = (said, true),
                    (None, _) => {}
                }
                continue;
            }
            let last = lines.last().map(|(_, line)| line).filter(|_| !apart);
            let swaps = matches!(word_before, Some(CommandWord::InsteadOf | CommandWord::Becomes)) || change == LineChange::Swap;
            let is_new = match piece {
                Piece::Product(_) => last.is_none_or(|line| line.product.is_some() && (!swaps || line.instead_of.is_some())),
                // "From 5 to 10" has one quantity.
                Piece::Count(..) => last.is_none_or(|line| line.quantity.is_some() && word_before != Some(CommandWord::Becomes)),
                Piece::Price(..) => last.is_none_or(|line| line.price.is_some()),
                Piece::Discount(_) => last.is_none_or(|line| line.discount.is_some()),
                Piece::Measure(_) => last.is_none(),
                _ => continue,
            };
            if is_new {
                lines.push((at.clone(), LineEdit { change, ..LineEdit::default() }));
            }
            if let Some((_, line)) = lines.last_mut() {
                put(line, piece, word_before.take());
            }
            apart = false;
        }
        for (at, mut line) in lines {
            let bare = line.product.is_none();
            if bare && matches!(line.change, LineChange::Swap) || line.change == LineChange::Add && line.quantity.is_none() && bare {
                line.change = LineChange::Set;
            }
            // In a first request, a number with no product is a product that was not found.
            let stray = bare && line.discount.is_none() && self.opening.is_some() && self.action.does == Deed::Create;
            left.extend((stray || line.unit.is_some() && line.quantity.is_none()).then_some(at));
            self.request.lines.push(line);
        }
        left
    }

    /// Whether no product or number follows before the next comma.
    fn ends_clause(&self, pieces: &Pieces, word: &Range<usize>) -> bool {
        let later = pieces.iter().filter(|(at, _)| at.start >= word.end);
        let mut clause = later.take_while(|(at, _)| self.gap(at.start) < Gap::Comma);
        !clause.any(|(_, piece)| matches!(piece, Piece::Product(_) | Piece::Count(..)))
    }
}

fn change_of(word: CommandWord) -> Option<LineChange> {
    Some(match word {
        CommandWord::Add => LineChange::Add,
        CommandWord::Set => LineChange::Set,
        CommandWord::Reduce => LineChange::Reduce,
        CommandWord::Remove => LineChange::Remove,
        CommandWord::Instead => LineChange::Swap,
        _ => return None,
    })
}

fn put(line: &mut LineEdit, piece: &Piece, word_before: Option<CommandWord>) {
    match piece {
        Piece::Product(product) if line.product.is_none() => line.product = Some(product.clone()),
        Piece::Product(product) => {
            line.change = LineChange::Swap;
            line.instead_of = match word_before {
                Some(CommandWord::InsteadOf) => Some(product.clone()),
                _ => line.product.replace(product.clone()),
            };
        }
        Piece::Count(count, unit) => {
            (line.quantity, line.unit) = (Some(*count), unit.map(str::to_owned));
            if word_before == Some(CommandWord::Becomes) && line.change != LineChange::Swap {
                line.change = LineChange::Set;
            }
        }
        Piece::Measure(unit) => line.unit = Some((*unit).to_owned()),
        Piece::Price(price, _) => line.price = Some(*price),
        Piece::Discount(percent) => line.discount = Some(*percent),
        _ => {}
    }
}
