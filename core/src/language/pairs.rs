//! Two questions in one message.

use super::follow_up::LastAnswer;
use super::message::Message;
use super::plan::{Planner, Understanding};
use super::tag::Span;
use super::token::Gap;
use crate::knowledge::{Knowledge, Role};
use crate::query::{Condition, Query, Test};

impl<'k> Planner<'k> {
    /// The one way to cut the message into two questions that each have a sure reading.
    pub(super) fn both(&self, message: &Message<'k>) -> Option<(Query, Query)> {
        let end = message.tokens.len();
        let sentences = (1..end).filter(|at| message.tokens[*at].after == Gap::Stop).map(|at| (at, at));
        let clauses =
            message.spans.iter().filter(|span| span.is(Role::And) && message.tokens[span.from].after != Gap::Stop);
        let mut found = sentences.chain(clauses.map(|and| (and.from, and.to))).filter_map(|(until, from)| {
            let (head, rest) = (message.slice(0, until), message.slice(from, end));
            // A name alone after "and" belongs to a list.
            (!(0..rest.tokens.len()).all(|at| rest.is_in_a_name(at))).then_some(())?;
            let first = sure(self, &head)?;
            let asks = |half: &Message| half.has(Role::HowMany) || half.has(Role::Figure);
            let last = LastAnswer { query: first.clone(), rows: None };
            let pair = if until == from || (asks(&head) && asks(&rest)) || rest.has(Role::Them) || rest.has(Role::Its) {
                (first, sure(&Planner { last: Some(&last), ..*self }, &rest)?)
            } else {
                shared(self.knowledge, first, sure(&Planner { last: None, ..*self }, &rest)?)?
            };
            let is_unclear = until != from && may_share_a_grouping(self.knowledge, &pair.0, &pair.1);
            (pair.0 != pair.1 && !is_unclear).then_some(pair)
        });
        let pair = found.next()?;
        found.all(|other| other == pair).then_some(pair)
    }
}

fn sure<'k>(planner: &Planner<'k>, message: &Message<'k>) -> Option<Query> {
    if let Some(Understanding::Sure(query)) = planner.whole(message) { Some(query) } else { None }
}

/// Whether the grouping that closes the sentence could be meant for the first question too.
fn may_share_a_grouping(k: &Knowledge, first: &Query, second: &Query) -> bool {
    let is_open = first.by.is_empty() && !first.is_list() && !second.by.is_empty() && second.limit.is_none();
    is_open && Query { by: second.by.clone(), ..first.clone() }.check(k).is_ok()
}

/// In "sales and purchases last year" the period belongs to both. Where only one side has some
/// narrowing that cannot be shared, it is unclear what was meant.
fn shared(k: &Knowledge, mut first: Query, mut second: Query) -> Option<(Query, Query)> {
    let dated = |query: &Query| {
        let balance =
            query.measures.iter().filter_map(|measure| k.measures.get(measure.term()?)).any(|term| term.balance);
        !balance && k.subjects.get(&query.of).is_some_and(|subject| query.date_field(k, subject).is_some())
    };
    let bare = |query: &Query| query.conditions.is_empty() && query.when.is_none() && query.company.is_none();
    let (both_dated, first_bare) = (dated(&first) && dated(&second), bare(&first));
    if first_bare != bare(&second) {
        let (lacking, full) = if first_bare { (&mut first, &second) } else { (&mut second, &first) };
        let only_names =
            full.conditions.iter().all(|condition| matches!(condition, Condition::Field(_, Test::OneOf(_))));
        (only_names && full.having.is_empty() && full.on.is_none()).then_some(())?;
        (lacking.conditions, lacking.company) = (full.conditions.clone(), full.company.clone());
        if both_dated {
            (lacking.when, lacking.versus) = (full.when.clone(), full.versus.clone());
        }
        lacking.check(k).ok()?;
    }
    if first.by.is_empty() && !first.is_list() && second.limit.is_none() && first_bare {
        first.by.clone_from(&second.by);
        first.check(k).ok()?;
    }
    (!both_dated || first.when.is_some() == second.when.is_some()).then_some((first, second))
}

impl Message<'_> {
    fn is_in_a_name(&self, at: usize) -> bool {
        !self.is_known(at) && self.spans.iter().any(|span| span.covers(at))
    }

    /// Tokens `from..to` as a message of their own, with the tags that lie within them.
    fn slice(&self, from: usize, to: usize) -> Self {
        let inside = self.spans.iter().filter(|span| span.from >= from && span.to <= to);
        Self {
            tokens: self.tokens[from..to].to_vec(),
            words: self.words[from..to].to_vec(),
            spans: inside.map(|span| Span { from: span.from - from, to: span.to - from, ..span.clone() }).collect(),
            ..self.clone()
        }
    }
}
