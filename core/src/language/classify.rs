//! The local classifier: what kind of message this is, from its words alone.

use super::message::Message;
use super::tag::Span;
use crate::knowledge::Role;

/// "What about Surabaya?" has no business word, and is about this long at most.
const FOLLOW_UP_WORDS: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    SmallTalk(SmallTalk),
    OutOfBounds,
    Write,
    Question,
    /// Nothing in it is known to be about the business.
    Unsure,
}

impl Intent {
    pub fn name(&self) -> &'static str {
        match self {
            Self::SmallTalk(SmallTalk::Help) => "help",
            Self::SmallTalk(_) => "small talk",
            Self::OutOfBounds => "out of bounds",
            Self::Write => "write",
            Self::Question => "question",
            Self::Unsure => "unsure",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SmallTalk {
    Greeting,
    Thanks,
    Help,
    Okay,
}

/// An unqualified answer to a yes-or-no question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Yes,
    No,
}

impl Message<'_> {
    /// `mid_conversation` says that there is an answer which the message could follow up on.
    pub fn intent(&self, mid_conversation: bool) -> Intent {
        use Role::{
            Every, Filler, FollowUp, Greeting, Help, In, Its, Me, No, Now, Okay, Polite, Thanks, To, We, Which, Yes,
        };
        if self.has(Role::Forbidden) {
            return Intent::OutOfBounds;
        }
        let social = [
            Greeting,
            Thanks,
            Help,
            Okay,
            Yes,
            No,
            Polite,
            Filler,
            Me,
            We,
            Role::Our,
            Role::Still,
            Its,
            To,
            In,
            Now,
            FollowUp,
            Role::And,
        ];
        let only_social =
            self.is_only(&social) || (self.has(Help) && self.is_only(&[&social[..], &[Which, Every]].concat()));
        let kinds = [
            (Help, SmallTalk::Help),
            (Thanks, SmallTalk::Thanks),
            (Greeting, SmallTalk::Greeting),
            (Okay, SmallTalk::Okay),
            (Yes, SmallTalk::Okay),
            (No, SmallTalk::Okay),
            (Polite, SmallTalk::Greeting),
        ];
        if let Some((_, kind)) = kinds.into_iter().find(|(role, _)| only_social && self.has(*role)) {
            return Intent::SmallTalk(kind);
        }
        // "Change" also asks about growth, and "cancel" names a state, so only a leading verb is an order.
        let orders =
            |span: &Span| span.is(Role::Change) && self.openings().contains(&span.from) && !self.is_within_longer(span);
        if self.spans.iter().any(orders) && !self.has(Role::AnyFigure) && !self.has(Role::HowMany) {
            return Intent::Write;
        }
        let may_follow = mid_conversation && self.tokens.len() <= FOLLOW_UP_WORDS;
        if self.is_about_business() || may_follow || self.unaccounted().is_empty() {
            Intent::Question
        } else {
            Intent::Unsure
        }
    }

    /// Only a bare yes or no counts: "yes, but…" and "yes?" do not.
    pub fn verdict(&self) -> Option<Verdict> {
        let says = |role| self.has(role) && self.is_only(&[role, Role::Polite]) && !self.text.contains(['?', '？']);
        // A thumbs-down or a cross would otherwise pass for punctuation.
        let plain = self.text.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || ".,!'’-👍✅🙏".contains(c));
        // After an apology or thanks, "ya" only softens it.
        let opens = self.spans.iter().any(|span| span.from == 0 && span.is(Role::Yes));
        match (says(Role::Yes) && plain && opens, says(Role::No)) {
            (true, false) => Some(Verdict::Yes),
            (false, true) => Some(Verdict::No),
            _ => None,
        }
    }

    /// The places that can be reached from the start through spans of these roles alone.
    pub(super) fn reach(&self, roles: &[Role]) -> Vec<usize> {
        let mut reached = vec![0];
        for at in 0..self.tokens.len() {
            if reached.contains(&at) {
                reached.extend(roles.iter().flat_map(|role| self.after_role(at, *role)));
            }
        }
        reached
    }

    fn is_only(&self, roles: &[Role]) -> bool {
        !self.too_long && self.reach(roles).contains(&self.tokens.len())
    }

    /// Where the request proper may start, after any greeting and "please".
    pub(super) fn openings(&self) -> Vec<usize> {
        self.reach(&[
            Role::Greeting,
            Role::Polite,
            Role::Okay,
            Role::Filler,
            Role::Now,
            Role::FollowUp,
            Role::Correction,
        ])
    }

    pub(super) fn is_within_longer(&self, word: &Span) -> bool {
        self.spans
            .iter()
            .any(|span| span.from <= word.from && span.to >= word.to && span.to - span.from > word.to - word.from)
    }
}
