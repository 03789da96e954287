//! Two questions in one message.

use super::ledger::Joint;
use super::{Context, Item, LastAnswer, Parse, parses};
use crate::knowledge::Role;
use crate::language::grammar::{Narrowing, Phrase, Spread};
use crate::query::Query;

/// The one way to cut the phrases into two questions that each have a sure reading.
pub(in crate::language) fn pair<'k>(context: Context<'k>, items: &[Item<'_, 'k>]) -> Option<(Query, Query)> {
    let cuts = (1..items.len()).filter(|at| items[*at].joint >= Joint::And);
    let mut found = cuts.filter_map(|at| {
        let (mut first, mut second) = (items[..at].to_vec(), items[at..].to_vec());
        let is_a_fragment = super::subject::named_by(context.knowledge, &second).is_empty()
            && second.iter().any(|item| item.phrase.figure().is_some());
        let points_back = second.iter().any(|item| item.is(Role::Them) || item.is(Role::Its));
        let may_lean = points_back || second[0].joint == Joint::Stop;
        second[0].joint = Joint::None;
        if !may_lean {
            share(&mut first, &mut second)?;
        }
        let first = only(context, &first)?.query;
        let last = LastAnswer { query: first.clone(), rows: None };
        let second = only(Context { last: (may_lean || is_a_fragment).then_some(&last), ..context }, &second);
        let second = second.filter(|second| !points_back || second.leans && first.by.is_empty())?.query;
        (first != second).then_some((first, second))
    });
    let pair = found.next()?;
    found.all(|other| other == pair).then_some(pair)
}

/// The one cheapest parse.
fn only<'k>(context: Context<'k>, items: &[Item<'_, 'k>]) -> Option<Parse<'k>> {
    // A name alone after "and" belongs to a list.
    items.iter().any(|item| !is_shared(item) && item.phrase.cue().is_none()).then_some(())?;
    let mut parses = parses(context, items);
    parses.retain(|parse| parse.unplaced.is_empty());
    let least = parses.iter().map(|parse| parse.cost).min()?;
    parses.retain(|parse| parse.cost == least);
    let first = parses.pop().filter(|first| first.unsure.is_empty())?;
    parses.iter().all(|other| other.query == first.query).then_some(first)
}

fn is_shared(item: &Item) -> bool {
    matches!(item.phrase, Phrase::Condition(Narrowing::Named(_)) | Phrase::Baseline(_))
        || item.phrase.period().is_some()
}

/// In "orders and invoices last year", the period belongs to both. `None` if it is unclear whose a period is.
fn share<'c, 'k>(first: &mut Vec<Item<'c, 'k>>, second: &mut Vec<Item<'c, 'k>>) -> Option<()> {
    let is_bare = |half: &[Item]| !half.iter().any(|item| is_shared(item) || item.is(Role::Now));
    let is_a_key = |item: &&Item| matches!(item.phrase, Phrase::Key(_, Spread::By | Spread::Per));
    let is_dated = |half: &[Item]| half.iter().any(|item| item.phrase.period().is_some() || item.is(Role::Now));
    let copies = |half: &[Item<'c, 'k>]| -> Vec<_> {
        half.iter().copied().filter(is_shared).map(|item| Item { joint: Joint::None, ..item }).collect()
    };
    match (is_bare(first), is_bare(second)) {
        (true, false) => first.extend(copies(second)),
        (false, true) => drop(second.splice(0..0, copies(first))),
        _ if is_dated(first) != is_dated(second) => return None,
        _ => {}
    }
    if !first.iter().any(|item| is_a_key(&item)) {
        first.extend(second.iter().filter(is_a_key));
        first.sort_by_key(|item| item.nth);
    }
    Some(())
}
