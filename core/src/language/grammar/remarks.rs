//! Finds the clauses that may be set aside, such as "my boss is asking".

use super::chart::{Chart, Edge};
use super::phrase::{Phrase, Use};
use crate::knowledge::Role;
use crate::language::message::Message;
use crate::language::tag::{Span, Tag};

/// Setting words aside is the last resort, so it costs more than reading them would.
const REMARK_COST: i32 = 12;

impl Chart<'_, '_> {
    /// A remark is a clause that has a word of chatter, or the end of one from a word such as "because".
    pub(super) fn add_remarks(&mut self) {
        let message = self.message;
        if !message.may_have_remarks {
            return;
        }
        let mut from = 0;
        for to in (1..=message.tokens.len()).filter(|at| message.pauses(*at)) {
            let within = || message.spans.iter().filter(|span| span.from >= from && span.to <= to);
            let whole = within().any(|span| span.is(Role::Chatter)).then_some(from);
            let ends = within().filter(|span| span.is(Role::Reason) || span.is(Role::Aside)).map(|span| span.from);
            for from in whole.into_iter().chain(ends).filter(|from| says_nothing(message, *from, to)) {
                let cost = REMARK_COST * i32::try_from(to - from).unwrap_or_default();
                self.edges[from].push(Edge::new(from, to, Phrase::Idle(Use::Remark), cost));
            }
            from = to;
        }
    }
}

/// Whether the words hold no name, number, period, comparison, negation or word of the glossary.
fn says_nothing(message: &Message, from: usize, to: usize) -> bool {
    let is_in_a_set_phrase = |word: &Span| {
        let is_idle =
            |span: &&Span| [Role::Chatter, Role::Aside, Role::Filler, Role::Reason].iter().any(|role| span.is(*role));
        let mut idle = message.spans.iter().filter(is_idle);
        idle.any(|span| span.from <= word.from && word.to <= span.to && span.to - span.from > word.to - word.from)
    };
    let bears = |span: &Span| match &span.tag {
        Tag::Role(role) => !role.may_be_in_a_remark(),
        Tag::Name(name) => !name.doubtful,
        Tag::Word | Tag::Class(_) | Tag::Hint(_) | Tag::Unit(_) => false,
        _ => true,
    };
    let mut within = message.spans.iter().filter(|span| span.from < to && span.to > from);
    // A capital or a digit may be of a name that Odoo does not have.
    let may_be_a_name =
        |at: usize| !message.is_known(at) && (message.is_capitalised(at) || message.tokens[at].has_digit());
    !within.any(|span| bears(span) && !is_in_a_set_phrase(span)) && !(from..to).any(may_be_a_name)
}
