//! Splits a request into the cheapest run of pieces that accounts for every word.

use std::ops::Range;

use super::Reader;
use super::cues::{Cue, Cued, Part};
use super::days::Days;
use crate::knowledge::{CommandWord, Field, Input, Kind, Role};
use crate::language::digits;
use crate::language::names::Mention;
use crate::language::tag::{SPAN_COST, Span, Tag};
use crate::language::token::Gap;
use crate::query::{Unit, Value};

const CUE_COST: u32 = SPAN_COST - 1;
const UNKNOWN_COST: u32 = 100;
/// A bare number below this is more likely a count than an amount.
const SMALLEST_AMOUNT: f64 = 1000.0;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Piece<'k> {
    /// The value of an input or a pick, with the currency of an amount.
    Given(&'k str, Value, Option<&'k str>),
    Days(&'k str, Days, Ends),
    /// So many days.
    Length(i64),
    Product(Value),
    Count(f64, Option<&'k str>),
    Measure(&'k str),
    Price(f64, Option<&'k str>),
    Discount(f64),
    Word(CommandWord),
    /// It says nothing that the rest does not.
    Idle,
    Taken,
    Unknown,
}

pub(super) type Pieces<'k> = [(Range<usize>, Piece<'k>)];

/// Which end of a stretch of days was said.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Ends {
    Both,
    Start,
    End,
}

impl Piece<'_> {
    pub fn is_a_value(&self) -> bool {
        !matches!(self, Self::Word(_) | Self::Idle | Self::Taken | Self::Unknown)
    }
}

struct Edge<'k> {
    to: usize,
    piece: Piece<'k>,
    cost: u32,
}

impl<'k> Reader<'k> {
    pub(super) fn pieces(&self) -> Vec<(Range<usize>, Piece<'k>)> {
        let length = self.taken.len();
        let mut best: Vec<Option<(u32, usize, Piece)>> = vec![None; length + 1];
        for at in 0..length {
            let so_far = best[at].as_ref().map_or(0, |(cost, ..)| *cost);
            let alone = if self.is_free(at, at + 1) { Piece::Unknown } else { Piece::Taken };
            let edges = self.edges(at).into_iter().filter(|edge| self.is_free(at, edge.to));
            for Edge { to, piece, cost } in edges.chain([Edge { to: at + 1, piece: alone, cost: UNKNOWN_COST }]) {
                if best[to].as_ref().is_none_or(|(known, ..)| so_far + cost < *known) {
                    best[to] = Some((so_far + cost, at, piece));
                }
            }
        }
        let (mut pieces, mut to) = (Vec::new(), length);
        while let Some((_, from, piece)) = best[to].take() {
            pieces.push((from..to, piece));
            to = from;
        }
        pieces.reverse();
        pieces
    }

    fn cues_at(&self, at: usize) -> impl Iterator<Item = &Cued<'k>> {
        self.cues.iter().filter(move |cued| cued.from == at)
    }

    /// `at`, and the places after up to two small words: "for the", "jadi".
    fn onward(&self, at: usize) -> Vec<usize> {
        let step = |at: usize| {
            let small = |cued: &&Cued| cued.is(CommandWord::Becomes) || cued.is(CommandWord::Idle);
            let roles = [Role::Filler, Role::Its].into_iter().flat_map(move |role| self.message.after_role(at, role));
            self.cues_at(at).filter(small).map(|cued| cued.to).chain(roles)
        };
        std::iter::once(at).chain(step(at)).chain(step(at).flat_map(step)).collect()
    }

    /// Where several fit at one cost, the first is taken.
    fn edges(&self, at: usize) -> Vec<Edge<'k>> {
        let mut edges = Vec::new();
        for (id, input) in self.action.selectors.iter().chain(&self.action.inputs) {
            for from in self.cues_at(at).filter(|cued| cued.labels(id)).flat_map(|label| self.onward(label.to)) {
                edges.extend(self.values(id, input, from, true));
            }
            if !input.labelled || self.asked == Some(id) {
                edges.extend(self.values(id, input, at, self.asked == Some(id)));
            }
        }
        if let Some(products) = self.action.lines.as_ref().and_then(|from| self.message.knowledge.fields.get(from)) {
            edges.extend(self.line_edges(at, products));
        }
        if self.action.inputs.values().any(|input| input.until.is_some()) {
            for (span, count) in self.message.starting(at).filter_map(|span| Some((span, span.whole_number()?))) {
                let days = self.message.starting(span.to).filter(|unit| matches!(unit.tag, Tag::Unit(Unit::Day)));
                edges.extend(days.map(|unit| Edge { to: unit.to, piece: Piece::Length(count), cost: SPAN_COST }));
            }
        }
        edges.extend(
            self.cues_at(at).filter_map(|cued| Some(Edge { to: cued.to, piece: self.cued(cued)?, cost: CUE_COST })),
        );
        let idle = self.message.starting(at).filter(|span| self.is_idle(span));
        edges.extend(idle.map(|span| Edge { to: span.to, piece: Piece::Idle, cost: SPAN_COST }));
        edges
    }

    fn cued(&self, cued: &Cued<'k>) -> Option<Piece<'k>> {
        use CommandWord::{
            Add, All, As, Because, Becomes, Describes, Idle, If, Instead, It, Nudge, One, Opener, Please, Set,
        };
        let lines = self.action.lines.is_some();
        match cued.cue {
            Cue::Of(_, Part::Verb) if self.opening.is_some() || lines => None,
            Cue::Word(If | Describes | Because) => None,
            Cue::Word(CommandWord::Remove) if self.only_says_no(cued) => None,
            Cue::Word(CommandWord::Correction) => self.opening.is_none().then_some(Piece::Idle),
            Cue::Of(..) | Cue::Word(Idle | Opener | Please | Nudge | As) => Some(Piece::Idle),
            Cue::Word(word @ (All | It)) if !self.action.selectors.is_empty() => Some(Piece::Word(*word)),
            Cue::Word(word) if lines => Some(Piece::Word(*word)),
            Cue::Word(Becomes | It | One) => Some(Piece::Idle),
            Cue::Word(Add | Set | Instead) if self.opening.is_none() => Some(Piece::Idle),
            Cue::Word(_) => None,
            Cue::Measure(name) => lines.then_some(Piece::Measure(name)),
        }
    }

    /// A "no" that opens a clause takes a line away only if its product follows: "no mugs", and not "no, mugs".
    fn only_says_no(&self, cued: &Cued) -> bool {
        let message = &self.message;
        let is_a_name = |at| message.starting(at).any(|span| matches!(span.tag, Tag::Name(_)));
        let is_bare = message.pauses(cued.to) || !self.onward(cued.to).into_iter().any(is_a_name);
        is_bare
            && message.opens_a_clause(cued.from)
            && message.after_role(cued.from, Role::No).any(|end| end == cued.to)
    }

    fn is_idle(&self, span: &Span) -> bool {
        use Role::{
            And, But, Filler, FollowUp, From, In, Its, Me, Named, New, No, Now, Okay, Our, Polite, Thanks, To, Yes,
        };
        let greets = [Role::Greeting, Okay].iter().any(|role| span.is(*role))
            && self.opening.is_some_and(|opening| span.to <= opening.lead);
        let replies = self.opening.is_none()
            && ([Yes, Okay, But, FollowUp, Role::Correction].iter().any(|role| span.is(*role))
                || span.is(No) && self.message.opens_a_clause(span.from) && self.gap(span.to) >= Gap::Comma);
        greets
            || replies
            || [Filler, Polite, Thanks, To, From, In, And, Its, New, Named, Me, Our, Now]
                .iter()
                .any(|role| span.is(*role))
    }

    /// The values of an input or a pick that start at `at`.
    fn values(&self, id: &'k str, input: &'k Input, at: usize, announced: bool) -> Vec<Edge<'k>> {
        let k = self.message.knowledge;
        let Some(field) = k.fields.get(id) else { return Vec::new() };
        let given = |span: &Span, value, currency| Edge {
            to: span.to,
            piece: Piece::Given(id, value, currency),
            cost: span.cost,
        };
        if let Some(names) = k.names_for(id, input) {
            let free_text = self.rest.is_some() && self.action.selectors.is_empty();
            // Beside free text, a likeness to some name is most often chance.
            let counts = |(_, mention): &(_, &Mention)| !free_text || !mention.doubtful || (announced && mention.whole);
            // So is a plain word's, beside a sure name.
            let has_sure = (0..self.taken.len())
                .flat_map(|at| self.names_at(at, names))
                .any(|(_, other)| other.whole && !other.doubtful);
            let stands = |(span, mention): &(&Span, &Mention)| {
                !(has_sure && mention.doubtful && self.message.is_lower_case(span))
            };
            let named = self
                .names_at(at, names)
                .filter(counts)
                .filter(stands)
                .map(|(span, mention)| given(span, value_of(mention), None));
            let me =
                self.message.starting(at).filter(|span| span.is(Role::Me) && self.action.selectors.contains_key(id));
            return named.chain(me.filter(|_| field.me.is_some()).map(|span| given(span, Value::Me, None))).collect();
        }
        if field.kind == Kind::Date {
            let leads = |role| self.message.after_role(at, role).filter(|_| input.until.is_some());
            // In an amendment "to the 15th" moves the end.
            let ends = leads(Role::Until)
                .chain(leads(Role::To).filter(|_| self.near.is_some()))
                .flat_map(|at| self.onward(at));
            let starts = leads(Role::Since)
                .flat_map(|at| self.onward(at))
                .chain((announced && self.near.is_some()).then_some(at));
            let places =
                ends.map(|at| (at, Ends::End)).chain(starts.map(|at| (at, Ends::Start))).chain([(at, Ends::Both)]);
            let edge = |(to, days): (usize, Days), ends| {
                let ends = if days.0 == days.1 { ends } else { Ends::Both };
                Edge { to, piece: Piece::Days(id, days, ends), cost: SPAN_COST - 2 }
            };
            return places
                .flat_map(|(at, ends)| self.days_at(at, field.ahead).into_iter().map(move |days| edge(days, ends)))
                .collect();
        }
        let is_large =
            |span: &Span| figure(span).is_some_and(|(value, _)| value >= SMALLEST_AMOUNT || span.is_amount());
        let any_number =
            (announced || input.required || self.opening.is_none()) && !self.message.spans.iter().any(is_large);
        let figures =
            self.message.starting(at).filter(|span| field.kind.is_numeric() && (any_number || is_large(span)));
        figures
            .filter_map(|span| figure(span).map(|(value, currency)| given(span, Value::Number(value), currency)))
            .collect()
    }

    fn names_at(&self, at: usize, field: &Field) -> impl Iterator<Item = (&Span<'k>, &Mention<'k>)> {
        self.message.starting(at).filter_map(|span| match &span.tag {
            Tag::Name(mention) if mention.is_of(&field.origin.id) => Some((span, &**mention)),
            _ => None,
        })
    }

    fn line_edges(&self, at: usize, products: &Field) -> Vec<Edge<'k>> {
        let message = &self.message;
        let edge = |to, piece| Edge { to, piece, cost: SPAN_COST };
        // After a number, a word that a customer and a product share is the product's.
        let counted = message.spans.iter().any(|span| span.to == at && matches!(span.tag, Tag::Number(_)));
        let product = |(span, mention): (&Span, _)| Edge {
            to: span.to,
            piece: Piece::Product(value_of(mention)),
            cost: span.cost - if counted { 4 } else { 0 },
        };
        let mut edges: Vec<_> = self.names_at(at, products).map(product).collect();

        let after = |word| self.cues_at(at).filter(move |cued| cued.is(word)).flat_map(|cued| self.onward(cued.to));
        let figures = |at| message.starting(at).filter_map(|span| Some((span, figure(span)?)));
        let percents = |at| {
            let signed =
                |(span, (value, _)): (&Span, (f64, _))| Some((message.after_role(span.to, Role::Share).next()?, value));
            figures(at).filter_map(signed)
        };
        edges.extend(
            after(CommandWord::Discount).flat_map(percents).map(|(to, value)| edge(to, Piece::Discount(value))),
        );
        for (next, value) in percents(at) {
            let labels = self.cues_at(next).filter(|cued| cued.is(CommandWord::Discount));
            edges.extend(labels.map(|cued| edge(cued.to, Piece::Discount(value))));
        }
        let price = |(span, (value, currency)): (&Span, _)| edge(span.to, Piece::Price(value, currency));
        edges.extend(after(CommandWord::Price).flat_map(figures).map(price));
        let before = message.tokens.get(at).and_then(|token| message.text.get(..token.at.start)).unwrap_or_default();
        for (span, (value, currency)) in figures(at) {
            let each = self.cues_at(span.to).any(|cued| cued.is(CommandWord::Each));
            let is_price = before.trim_end().ends_with('@') || span.is_amount() || each;
            edges.push(if is_price {
                price((span, (value, currency)))
            } else {
                edge(span.to, Piece::Count(value, None))
            });
        }
        edges.extend(self.counted_unit(at).map(|(count, unit)| Edge {
            to: at + 1,
            piece: Piece::Count(count, unit),
            cost: 2 * SPAN_COST,
        }));
        edges
    }

    /// A count written against its unit: "5pcs", "10kg".
    pub(super) fn counted_unit(&self, at: usize) -> Option<(f64, Option<&'k str>)> {
        let word = self.message.words.get(at).filter(|_| self.action.lines.is_some())?;
        let (count, unit) = word.split_at(word.find(char::is_alphabetic)?);
        let count = digits::number(count, None)?;
        self.message.knowledge.phrasebook.word(unit).find_map(|cue| match cue {
            Cue::Measure(name) => Some((count, Some(name.as_str()))),
            Cue::Word(CommandWord::Pieces) => Some((count, None)),
            _ => None,
        })
    }
}

fn figure<'k>(span: &Span<'k>) -> Option<(f64, Option<&'k str>)> {
    match span.tag {
        Tag::Number(value) => Some((value, None)),
        Tag::Amount(value, currency) => Some((value, currency)),
        _ => None,
    }
}

/// A name that fits several records, or fits loosely, stays as typed, so that it is asked about.
fn value_of(mention: &Mention) -> Value {
    match &mention.values[..] {
        [only] if !mention.doubtful => only.clone(),
        _ => Value::Text(mention.typed.to_owned()),
    }
}
