//! Gathers products, quantities and prices into edits of lines.

use std::ops::Range;

use super::pieces::{Piece, Pieces};
use super::{LineChange, LineEdit, Reader};
use crate::knowledge::{ActionKind, CommandWord};
use crate::language::token::Gap;

impl Reader<'_> {
    /// What the words so far say is to be done with the next line.
    fn change_at_start(&self) -> LineChange {
        let Some(opening) = self.opening else { return LineChange::Set };
        let of_verb =
            self.cues.iter().filter(|cued| cued.from == opening.verb && self.action.does == ActionKind::Update);
        let mut changes =
            [CommandWord::Add, CommandWord::Reduce, CommandWord::Remove, CommandWord::Instead].into_iter();
        let said = changes.find(|word| of_verb.clone().any(|cued| cued.is(*word))).and_then(change_of);
        said.unwrap_or(if self.action.does == ActionKind::Create { LineChange::Add } else { LineChange::Set })
    }

    /// A line ends at a comma, or where one of its parts comes a second time.
    pub(super) fn fill_lines(&mut self, pieces: &Pieces) -> Vec<Range<usize>> {
        let (mut change, mut left) = (self.change_at_start(), Vec::new());
        let mut lines: Vec<(Range<usize>, LineEdit)> = Vec::new();
        let (mut apart, mut word_before) = (true, None);
        for (at, piece) in pieces {
            apart |= self.gap(at.start) >= Gap::Comma && !matches!(piece, Piece::Price(..));
            if let Piece::Word(word) = piece {
                word_before = Some(*word);
                match (change_of(*word), lines.last_mut().filter(|_| !apart)) {
                    // "French Press dihapus", "Robusta instead".
                    (Some(said @ (LineChange::Remove | LineChange::Swap)), Some((_, line)))
                        if self.ends_clause(pieces, at) =>
                    {
                        line.change = said
                    }
                    (Some(LineChange::Add), Some((_, line)))
                        if line.quantity.is_none() || self.ends_clause(pieces, at) =>
                    {
                        line.change = LineChange::Add
                    }
                    (Some(said), _) => (change, apart) = (said, true),
                    (None, _) => {}
                }
                continue;
            }
            let last = lines.last().map(|(_, line)| line).filter(|_| !apart);
            let swaps = matches!(word_before, Some(CommandWord::InsteadOf | CommandWord::Becomes))
                || change == LineChange::Swap;
            let is_new = match piece {
                Piece::Product(_) => {
                    last.is_none_or(|line| line.product.is_some() && (!swaps || line.instead_of.is_some()))
                }
                // "From 5 to 10" has one quantity.
                Piece::Count(..) => {
                    last.is_none_or(|line| line.quantity.is_some() && word_before != Some(CommandWord::Becomes))
                }
                Piece::Price(..) => last.is_none_or(|line| line.price.is_some()),
                Piece::Discount(_) => last.is_none_or(|line| line.discount.is_some()),
                Piece::Measure(_) => {
                    last.is_none_or(|line| line.product.is_some() && word_before == Some(CommandWord::One))
                }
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
            if bare && matches!(line.change, LineChange::Swap)
                || line.change == LineChange::Add && line.quantity.is_none() && bare
            {
                line.change = LineChange::Set;
            }
            // In a first request, a number with no product is a product that was not found.
            let stray =
                bare && line.discount.is_none() && self.opening.is_some() && self.action.does == ActionKind::Create;
            // A line that goes has no new price.
            let contradicts = line.change == LineChange::Remove && (line.price.is_some() || line.discount.is_some());
            left.extend((stray || contradicts || line.unit.is_some() && line.quantity.is_none()).then_some(at));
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
        Piece::Product(product) if line.product.is_none() => {
            line.product = Some(product.clone());
            line.quantity = line.quantity.or((word_before == Some(CommandWord::One)).then_some(1.0));
        }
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
        Piece::Measure(unit) => {
            line.unit = Some((*unit).to_owned());
            line.quantity = line.quantity.or((word_before == Some(CommandWord::One)).then_some(1.0));
        }
        Piece::Price(price, _) => line.price = Some(*price),
        Piece::Discount(percent) => line.discount = Some(*percent),
        _ => {}
    }
}
