//! Builds every phrase that the rules allow, from the last word to the first.

use std::rc::Rc;

use super::make::Make;
use super::pattern::{Category, Mark, Symbol};
use super::phrase::*;
use crate::knowledge::Role;
use crate::language::lexicon::{Count, Languages, Side};
use crate::language::message::Message;
use crate::language::tag::{SPAN_COST, Span, Tag};
use crate::language::token::Gap;
use crate::query::Grouping;

/// With these, the work grows no faster than the message.
const MAX_EDGES_AT_A_WORD: usize = 96;
const MAX_MATCHED: usize = 7;
const MAX_ARTICLES: usize = 2;
/// A rule of another language loses to one of the message's own.
const FOREIGN_COST: i32 = 1;

/// A phrase over tokens `from..to`.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::language) struct Piece<'k> {
    pub from: usize,
    pub to: usize,
    pub phrase: Phrase<'k>,
}

#[derive(Debug, Clone)]
pub(super) struct Edge<'k> {
    pub piece: Piece<'k>,
    /// The role or the class that it has as a word.
    word: Option<Symbol>,
    /// Other phrases within its words.
    pub extras: Vec<Piece<'k>>,
    /// Besides that of being so many phrases.
    pub cost: i32,
    /// The rules that built it, the last of them on top.
    pub rules: Vec<usize>,
}

pub(in crate::language) struct Chart<'m, 'k> {
    pub(super) message: &'m Message<'k>,
    /// By the token that they start at.
    pub(super) edges: Vec<Vec<Edge<'k>>>,
    language: Languages,
    makes_values: bool,
}

/// A rule that has matched up to a token.
#[derive(Clone, Copy)]
struct Progress {
    rule: usize,
    from: usize,
    slot: usize,
    at: usize,
    /// The pattern has allowed for a pause here.
    may_pause: bool,
}

impl<'k> Edge<'k> {
    pub(super) fn new(from: usize, to: usize, phrase: Phrase<'k>, cost: i32) -> Self {
        Self { piece: Piece { from, to, phrase }, word: None, extras: Vec::new(), cost, rules: Vec::new() }
    }

    pub(super) fn has_role(&self, role: Role) -> bool {
        self.word == Some(Symbol::Role(role))
    }

    pub(super) fn overlaps(&self, other: &Piece) -> bool {
        self.piece.from < other.to && other.from < self.piece.to
    }

    fn is(&self, symbol: &Symbol) -> bool {
        self.word.as_ref() == Some(symbol)
            || matches!(symbol, Symbol::Category(category) if self.piece.phrase.categories().contains(category))
    }
}

impl<'m, 'k> Chart<'m, 'k> {
    /// The numbers, periods and times that the rules make of the message's tags.
    pub fn values(message: &'m Message<'k>) -> Vec<Span<'k>> {
        let made = Self::build(message, true).edges.into_iter().flatten().filter(|edge| !edge.rules.is_empty());
        let span = |Edge { piece, rules, .. }| match piece.phrase {
            Phrase::Plain(tag) => Some(Span { rules, ..Span::new(piece.from, piece.to, tag) }),
            _ => None,
        };
        made.filter_map(span).collect()
    }

    /// The phrases of a message whose names are tagged.
    pub fn phrases(message: &'m Message<'k>) -> Self {
        let mut chart = Self::build(message, false);
        chart.keep_exclusive();
        chart.add_remarks();
        chart
    }

    fn build(message: &'m Message<'k>, makes_values: bool) -> Self {
        let edges = vec![Vec::new(); message.tokens.len() + 1];
        let mut chart = Self { message, edges, language: message.own_language(), makes_values };
        for span in message.spans.iter().filter(|span| chart_takes(message, span, makes_values)) {
            chart.add_tag(span);
        }
        for from in (0..message.tokens.len()).rev() {
            chart.apply_rules(from);
        }
        chart
    }

    /// Rival senses of the same words become one edge.
    fn add_tag(&mut self, span: &Span<'k>) {
        let (message, mut cost) = (self.message, span.cost.saturating_sub(SPAN_COST).cast_signed());
        let noun = |subjects, fields, number| {
            let number = if number == Count::One && message.pack.doubles { Count::Either } else { number };
            Phrase::Noun(Noun { subjects, fields, number, function: Function::Bare })
        };
        let rank = |descending, by| Phrase::Rank(Rank { kind: RankKind::Value, descending, by: Some(by) });
        let (mut word, mut extra) = (None, None);
        let phrase = match &span.tag {
            // Within a sentence, "what about" says nothing of the last answer.
            Tag::Role(Role::FollowUp) if !message.opens_a_clause(span.from) && span.to < message.tokens.len() => {
                Phrase::Idle(Use::Function)
            }
            Tag::Role(role) => {
                let phrase;
                (word, (phrase, extra)) = (Some(Symbol::Role(*role)), Phrase::of_role(*role));
                phrase
            }
            Tag::Class(class) => {
                word = Some(Symbol::Class(*class));
                Phrase::Plain(span.tag.clone())
            }
            Tag::Number(_) if message.tokens[span.from].is_word() => {
                word = Some(Symbol::Category(Category::Spelt));
                Phrase::Plain(span.tag.clone())
            }
            Tag::Subject(subject, number) => noun(Rc::new([*subject]), Rc::new([]), *number),
            Tag::Field(field, number) => noun(Rc::new([]), Rc::new([*field]), *number),
            Tag::Verb(subject, side) => Phrase::Verb(Rc::new([(*subject, *side)])),
            Tag::Term(term, side) => Phrase::Figure(Figure::Term(Rc::new([(*term, *side)]))),
            Tag::Hint(term) => Phrase::Figure(Figure::Term(Rc::new([(*term, Side::Named)]))),
            Tag::TermRank(term, descending) => rank(*descending, Figure::Term(Rc::new([(*term, Side::Ours)]))),
            Tag::FieldRank(field, descending) => rank(*descending, Figure::Field(Noun::of(field))),
            Tag::Filter(filter) => Phrase::Condition(Narrowing::Filter(Rc::new([*filter]))),
            Tag::Grain(unit) => Phrase::Key(Key::Fixed(Grouping::Time(None, *unit)), Spread::Per),
            Tag::Name(mention) => {
                // A bare "April" is as likely the person as the month.
                let own = if is_a_month(message, span.from, span.to) { 0 } else { cost };
                cost = 0;
                let names = vec![Rc::from([(mention.clone(), own)])];
                Phrase::Condition(Narrowing::Named(Named {
                    names,
                    label: None,
                    via: None,
                    joint: None,
                    relation: None,
                }))
            }
            other => Phrase::Plain(other.clone()),
        };
        let edges = &mut self.edges[span.from];
        if !edges.iter_mut().any(|rival| rival.piece.to == span.to && take_in(&mut rival.piece.phrase, &phrase)) {
            let extras = Vec::from_iter(extra.map(|phrase| Piece { from: span.from, to: span.to, phrase }));
            edges.push(Edge { word, extras, rules: span.rules.clone(), ..Edge::new(span.from, span.to, phrase, cost) });
        }
    }

    /// Every edge that starts later is complete by now.
    fn apply_rules(&mut self, from: usize) {
        let grammar = &self.message.knowledge.grammar;
        let mut made = Vec::new();
        for (rule, slot) in grammar.opening_words.get(self.message.words[from].as_str()).into_iter().flatten() {
            self.open(*rule, *slot, from, None, &mut made);
        }
        let mut next = 0;
        loop {
            made.drain(..).for_each(|edge| self.add(edge));
            let Some(edge) = self.edges[from].get(next) else { return };
            let categories = edge.piece.phrase.categories().iter().map(|category| Symbol::Category(*category));
            for (rule, slot) in categories.chain(edge.word.clone()).filter_map(|is| grammar.openings.get(&is)).flatten()
            {
                self.open(*rule, *slot, from, Some(edge), &mut made);
            }
            next += 1;
        }
    }

    fn add(&mut self, edge: Edge<'k>) {
        let edges = &mut self.edges[edge.piece.from];
        let has_room = edges.len() < MAX_EDGES_AT_A_WORD;
        let is_alike = |a: &Edge, b: &Edge| {
            a.piece == b.piece && a.extras.iter().map(|own| &own.phrase).eq(b.extras.iter().map(|own| &own.phrase))
        };
        let is_exclusive = |edge: &Edge| make_of(self.message, edge).is_some_and(|make| make.is_exclusive);
        match edges.iter_mut().find(|known| is_alike(known, &edge) && is_exclusive(known) == is_exclusive(&edge)) {
            Some(known) if edge.cost < known.cost => (known.cost, known.rules) = (edge.cost, edge.rules),
            None if has_room => edges.push(edge),
            _ => {}
        }
    }

    /// Starts a rule whose `slot` holds the word at `from`, or that edge.
    fn open(&self, rule: usize, slot: usize, from: usize, first: Option<&Edge<'k>>, made: &mut Vec<Edge<'k>>) {
        let own = &self.message.knowledge.grammar.rules[rule];
        let is_marked = |slot: &super::pattern::Slot| {
            slot.optional || slot.any_of.iter().any(|is| matches!(is, Symbol::Mark(mark) if self.has(*mark, from)))
        };
        if own.make.is_of_a_value() == self.makes_values
            && own.serves & self.language != 0
            && own.slots[..slot].iter().all(is_marked)
        {
            let (slot, at) =
                (slot + usize::from(!own.slots[slot].repeats), first.map_or(from + 1, |edge| edge.piece.to));
            self.advance(Progress { rule, from, slot, at, may_pause: false }, &mut Vec::from_iter(first), made);
        }
    }

    fn advance<'e>(&'e self, progress: Progress, matched: &mut Vec<&'e Edge<'k>>, made: &mut Vec<Edge<'k>>) {
        let message = self.message;
        let Some(slot) = message.knowledge.grammar.rules[progress.rule].slots.get(progress.slot) else {
            return made.extend(self.finish(progress, matched));
        };
        let after = Progress { slot: progress.slot + 1, ..progress };
        if slot.optional {
            self.advance(after, matched, made);
        }
        for symbol in &slot.any_of {
            if let Symbol::Mark(mark) = symbol
                && self.has(*mark, progress.at)
            {
                self.advance(Progress { may_pause: true, ..after }, matched, made);
            }
        }
        if matched.len() >= MAX_MATCHED || message.pauses(progress.at) && !progress.may_pause {
            return;
        }
        let next = |at| Progress { at, may_pause: false, ..if slot.repeats { progress } else { after } };
        let mut at = progress.at;
        for _ in 0..=MAX_ARTICLES {
            let Some(word) = message.words.get(at) else { return };
            if slot.any_of.iter().any(|symbol| matches!(symbol, Symbol::Word(own) if **own == **word)) {
                self.advance(next(at + 1), matched, made);
            }
            for edge in self.edges[at].iter().filter(|edge| slot.any_of.iter().any(|symbol| edge.is(symbol))) {
                matched.push(edge);
                self.advance(next(edge.piece.to), matched, made);
                matched.pop();
            }
            // An article may stand between any two words of a pattern.
            match self.edges[at].iter().find(|edge| edge.has_role(Role::Article)) {
                Some(article) if !message.pauses(article.piece.to) => at = article.piece.to,
                _ => return,
            }
        }
    }

    fn has(&self, mark: Mark, at: usize) -> bool {
        let message = self.message;
        match mark {
            Mark::Start => message.opens_a_clause(at),
            Mark::End => message.ends_a_clause(at),
            Mark::Pause => at < message.tokens.len() && message.pauses(at),
            Mark::Tight => !message.pauses(at) && message.after_role(at, Role::Article).count() == 0,
            Mark::Hyphen => message.tokens.get(at).is_some_and(|token| token.after == Gap::Hyphen),
        }
    }

    /// The words that a pattern names are its own. Any phrase that they are goes to the rule's constructors.
    fn finish(&self, Progress { rule, from, at, .. }: Progress, matched: &[&Edge<'k>]) -> Option<Edge<'k>> {
        let own = &self.message.knowledge.grammar.rules[rule];
        let is_a_word =
            |piece: &&Piece| matches!(piece.phrase, Phrase::Idle(_) | Phrase::Plain(Tag::Role(_) | Tag::Class(_)));
        let pool = matched.iter().map(|edge| &edge.piece).filter(|piece| !is_a_word(piece)).cloned().collect();
        let (phrase, mut extras) = own.make.run(self.message.knowledge, pool, from, at)?;
        extras.extend(matched.iter().flat_map(|edge| &edge.extras).cloned());
        if matches!(phrase, Phrase::Idle(_)) && !extras.is_empty() {
            return None;
        }
        let foreign = if own.own == self.language { 0 } else { FOREIGN_COST };
        let cost = own.make.cost + foreign + matched.iter().map(|edge| edge.cost).sum::<i32>();
        let rules = matched.iter().flat_map(|edge| &edge.rules).copied().chain([rule]).collect();
        Some(Edge { extras, rules, ..Edge::new(from, at, phrase, cost) })
    }

    /// Drops the other readings of the words that have only one, unless they are a name or a longer set phrase.
    fn keep_exclusive(&mut self) {
        let message = self.message;
        let is_exclusive =
            |edge: &Edge| edge.has_role(Role::Beyond) || make_of(message, edge).is_some_and(|make| make.is_exclusive);
        let exclusive: Vec<_> = self.edges.iter().flatten().filter(|edge| is_exclusive(edge)).cloned().collect();
        for Edge { piece, rules, .. } in &exclusive {
            let stays = |edge: &Edge| {
                let is_longer = edge.piece.from < piece.from || edge.piece.to > piece.to;
                let is_a_name = matches!(edge.piece.phrase, Phrase::Condition(Narrowing::Named(_)));
                !edge.overlaps(piece)
                    || is_exclusive(edge)
                    || rules.last().is_some_and(|rule| edge.rules.contains(rule))
                    || is_longer && (edge.rules.is_empty() || matches!(edge.piece.phrase, Phrase::Plain(_)))
                    || is_a_name && rules.is_empty()
            };
            self.edges.iter_mut().for_each(|edges| edges.retain(stays));
        }
    }
}

fn make_of<'k>(message: &Message<'k>, edge: &Edge) -> Option<&'k Make> {
    Some(&message.knowledge.grammar.rules.get(*edge.rules.last()?)?.make)
}

fn chart_takes(message: &Message, span: &Span, makes_values: bool) -> bool {
    match span.tag {
        Tag::Word => false,
        // The currency of an amount is no condition of its own.
        Tag::Currency(_) if !makes_values => {
            !message.spans.iter().any(|amount| amount.is_amount() && amount.covers(span.from))
        }
        Tag::Role(Role::Whether) => span.from == 0,
        Tag::Role(Role::Filler) if span.from == 0 => !message.after_role(0, Role::Whether).any(|to| to == span.to),
        Tag::Role(Role::Thanks | Role::Okay | Role::Greeting) if !makes_values => {
            // In the middle of a clause, "thank you" and "good" are about something else.
            message.opens_a_clause(span.from) || message.ends_a_clause(span.to)
        }
        // In "March, April and May", April is nobody's name.
        Tag::Name(_) if is_a_month(message, span.from, span.to) => {
            let before = (1..=2).filter_map(|back| span.from.checked_sub(back));
            let is_in_a_row = |at: usize| {
                (at.min(span.from) + 1..at.max(span.from))
                    .all(|between| message.after_role(between, Role::And).count() > 0)
            };
            !before.chain([span.to, span.to + 1]).any(|at| is_a_month(message, at, at + 1) && is_in_a_row(at))
        }
        _ if span.tag.origin().is_some() => !makes_values && !is_part_of_a_term(message, span),
        _ => true,
    }
}

fn is_a_month(message: &Message, from: usize, to: usize) -> bool {
    message.starting(from).any(|span| span.to == to && matches!(span.tag, Tag::Month(_)))
}

/// "Purchase order" is never a purchase and an order, even where the term itself has no reading.
fn is_part_of_a_term(message: &Message, word: &Span) -> bool {
    let holds =
        |term: &&Span| term.from <= word.from && word.to <= term.to && term.to - term.from > word.to - word.from;
    let is_contested = |term: &Span| {
        message.spans.iter().any(|rival| {
            let crosses = rival.from < term.from && (term.from + 1..term.to).contains(&rival.to)
                || rival.to > term.to && (term.from + 1..term.to).contains(&rival.from);
            crosses || matches!(rival.tag, Tag::Name(_)) && rival.from >= term.from && rival.to <= term.to
        })
    };
    message
        .spans
        .iter()
        .filter(holds)
        .any(|term| (term.tag.origin().is_some() || term.is(Role::Filler)) && !is_contested(term))
}

/// Adds the senses of `other` to a phrase of the same kind.
fn take_in<'k>(phrase: &mut Phrase<'k>, other: &Phrase<'k>) -> bool {
    fn add<T: Clone>(senses: &mut Rc<[T]>, more: &[T]) {
        *senses = senses.iter().chain(more).cloned().collect();
    }
    match (phrase, other) {
        (Phrase::Noun(noun), Phrase::Noun(other)) => {
            add(&mut noun.subjects, &other.subjects);
            add(&mut noun.fields, &other.fields);
            noun.number = if noun.number == other.number { other.number } else { Count::Either };
        }
        (Phrase::Verb(senses), Phrase::Verb(more)) => add(senses, more),
        (Phrase::Figure(Figure::Term(senses)), Phrase::Figure(Figure::Term(more))) => add(senses, more),
        (Phrase::Condition(Narrowing::Filter(senses)), Phrase::Condition(Narrowing::Filter(more))) => add(senses, more),
        (Phrase::Condition(Narrowing::Named(named)), Phrase::Condition(Narrowing::Named(more))) => {
            named.names.iter_mut().zip(&more.names).for_each(|(senses, more)| add(senses, more));
        }
        _ => return false,
    }
    true
}
