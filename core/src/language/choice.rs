//! Reads the reply to a question back: an option's number, its name, or a yes to the only one.

use super::classify::Verdict;
use super::message::Message;
use super::tag::Tag;
use crate::knowledge::Role;

/// The index of the option that the message picks, if that is all it does.
pub fn choose(message: &Message, options: &[String]) -> Option<usize> {
    if options.len() == 1 && message.verdict() == Some(Verdict::Yes) {
        return Some(0);
    }
    let padding = [
        Role::Filler,
        Role::Polite,
        Role::Okay,
        Role::FollowUp,
        Role::Every,
        Role::Only,
        Role::Its,
        Role::To,
        Role::In,
        Role::Yes,
    ];
    let is_padding =
        |at: usize| message.spans.iter().any(|span| span.covers(at) && padding.iter().any(|role| span.is(*role)));
    let mut meant: Vec<_> = (0..message.tokens.len()).filter(|at| !is_padding(*at)).collect();
    // "The second one".
    let is_one =
        |at: &usize| message.tokens[*at].is_word() && message.starting(*at).any(|span| span.whole_number() == Some(1));
    if meant.len() > 1 && meant.last().is_some_and(is_one) {
        meant.pop();
    }
    let named: Vec<_> = options.iter().map(|option| message.knowledge.lexicon.split(option)).collect();

    let numbered =
        message.spans.iter().filter(|span| meant.iter().all(|at| span.covers(*at)) && !meant.is_empty()).find_map(
            |span| match span.tag {
                Tag::Number(number) if number.fract() == 0.0 => Some(number as usize),
                Tag::Ordinal(number) => Some(number as usize),
                _ => None,
            },
        );
    if let Some(number) = numbered.filter(|number| (1..=options.len()).contains(number)) {
        return Some(number - 1);
    }
    let only = |fits: &dyn Fn(&[super::token::Token]) -> bool| {
        let mut fitting = named.iter().enumerate().filter(|(_, name)| fits(name));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(index, _)| index)
    };
    let whole = only(&|name| name.iter().map(|token| &token.text).eq(message.tokens.iter().map(|token| &token.text)));
    whole.or_else(|| {
        only(&|name| {
            !meant.is_empty()
                && options.len() > 1
                && meant.iter().all(|at| name.iter().any(|token| token.text == message.tokens[*at].text))
        })
    })
}
