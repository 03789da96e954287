//! Reads one tagging of a message phrase by phrase. A tag that no phrase consumes fails the reading.

mod arranging;
mod comparisons;
mod narrowing;

use super::lexicon::{Count, Side};
use super::message::Message;
use super::parts::{Noun, Parts, RankKind, Scene, Spread};
use super::periods::Spoken;
use super::tag::{Span, Tag};
use super::token::Gap;
use crate::knowledge::{Field, Kind, Role};
use crate::query::Grouping;

/// A span that is not filler.
#[derive(Debug, Clone)]
pub(super) struct Item<'k> {
    pub tag: Tag<'k>,
    /// The strongest punctuation since the item before.
    pub gap: Gap,
    /// No filler stands between it and the item before.
    pub tight: bool,
    /// The narrower role that the word has, where it acts as a wider one: "never" is a "not".
    pub shade: Option<Role>,
}

impl Item<'_> {
    pub fn role(&self) -> Option<Role> {
        if let Tag::Role(role) = self.tag { Some(role) } else { None }
    }
}

pub(super) fn items<'k>(message: &Message<'k>, path: &[&Span<'k>]) -> Vec<Item<'k>> {
    let (mut items, mut gap, mut tight) = (Vec::with_capacity(path.len()), Gap::Space, true);
    for span in path {
        gap = gap.max(message.tokens[span.from].after);
        // In "pelanggan kita", "kita" is "our".
        let owns = span.is(Role::We)
            && tight
            && !message.pack.adjective_first
            && matches!(items.last(), Some(Item { tag: Tag::Field(..) | Tag::Subject(..), .. }));
        if span.is(Role::Filler) {
            tight = false;
        } else {
            let (tag, shade) = match span.tag {
                Tag::Role(Role::Worth) => (Tag::Role(Role::HowMuch), Some(Role::Worth)),
                Tag::Role(Role::Never) => (Tag::Role(Role::Not), Some(Role::Never)),
                _ if owns => (Tag::Role(Role::Our), None),
                _ => (span.tag.clone(), None),
            };
            items.push(Item { tag, gap, tight, shade });
            (gap, tight) = (Gap::Space, true);
        }
    }
    items
}

pub(super) fn read<'k>(scene: Scene<'k>, items: &[Item<'k>]) -> Option<Parts<'k>> {
    // These words can stand anywhere, and would only keep neighbours apart.
    let (loose, items): (Vec<_>, Vec<_>) = items.iter().partition(|item| {
        matches!(item.role(), Some(Role::Its | Role::Our | Role::Still | Role::Whether | Role::Will))
    });
    let mut reader = Reader { scene, used: vec![false; items.len()], items, parts: Parts::default() };
    reader.parts.cues.extend(loose.into_iter().filter_map(Item::role));
    (!reader.asks_twice()).then_some(())?;
    reader.sides()?;
    reader.names()?;
    reader.comparisons()?;
    reader.filters()?;
    reader.periods()?;
    reader.ranking()?;
    reader.groupings()?;
    reader.rest()?;
    Some(reader.parts)
}

struct Reader<'k, 'i> {
    scene: Scene<'k>,
    items: Vec<&'i Item<'k>>,
    used: Vec<bool>,
    parts: Parts<'k>,
}

/// The place before `at`. Before the first item it is one that holds nothing.
fn before(at: usize) -> usize {
    at.wrapping_sub(1)
}

impl<'k, 'i> Reader<'k, 'i> {
    /// The tag at `at`, whether or not a phrase has consumed it.
    fn any(&self, at: usize) -> Option<&'i Tag<'k>> {
        self.items.get(at).map(|item| &item.tag)
    }

    /// The tag at `at`, if it is still free.
    fn tag(&self, at: usize) -> Option<&'i Tag<'k>> {
        self.any(at).filter(|_| !self.used[at])
    }

    fn role(&self, at: usize) -> Option<Role> {
        if let Some(Tag::Role(role)) = self.tag(at) { Some(*role) } else { None }
    }

    fn is(&self, at: usize, roles: &[Role]) -> bool {
        self.role(at).is_some_and(|role| roles.contains(&role))
    }

    fn was(&self, at: usize, roles: &[Role]) -> bool {
        matches!(self.any(at), Some(Tag::Role(role)) if roles.contains(role))
    }

    fn take(&mut self, at: usize) {
        if let Some(used) = self.used.get_mut(at) {
            *used = true;
        }
    }

    fn take_if(&mut self, at: usize, roles: &[Role]) -> bool {
        let found = self.is(at, roles);
        if found {
            self.take(at);
        }
        found
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.items.len()
    }

    /// The field that a free noun at `at` stands for.
    fn noun(&self, at: usize) -> Option<&'k Field> {
        match self.tag(at)? {
            Tag::Field(field, _) | Tag::Who(field) => Some(field),
            Tag::Subject(subject, _) => self.scene.knowledge.fields.get(&subject.key),
            _ => None,
        }
    }

    fn is_own(&self, field: &Field) -> bool {
        field.origin.id == self.scene.subject.key
    }

    fn is_own_noun(&self, at: usize) -> bool {
        self.noun(at).is_some_and(|field| self.is_own(field))
    }

    /// "The top customer and the top product", "how many, and how many of those": two questions.
    fn asks_twice(&self) -> bool {
        let on_both_sides = |asks: &dyn Fn(usize) -> bool| {
            self.places()
                .any(|and| self.was(and, &[Role::And]) && (0..and).any(asks) && (and..self.items.len()).any(asks))
        };
        on_both_sides(&|at| self.is_rank(at))
            || on_both_sides(&|at| {
                self.was(at, &[Role::HowMany, Role::Figure]) && !self.was(at + 1, &[Role::HowMuch, Role::Total])
            })
    }

    /// "They buy" and "they owe" need a "they", and must not be said of us.
    fn sides(&mut self) -> Option<()> {
        let (party, mut either_side) = (self.scene.subject.party.as_deref().unwrap_or_default(), false);
        let is_party = |at: usize| match self.any(at) {
            Some(Tag::Field(field, _) | Tag::Who(field)) => field.origin.id == party,
            Some(Tag::Name(mention)) => mention.is_of(party),
            _ => self.was(at, &[Role::Them]),
        };
        for at in self.places().filter(|at| self.any(*at).and_then(Tag::side) == Some(Side::Theirs)) {
            let we = |at: usize| {
                self.was(at, &[Role::We])
                    || (self.was(at, &[Role::Me])
                        && !matches!(self.any(before(at)), Some(Tag::Field(..)))
                        && !matches!(self.any(at + 1), Some(Tag::Field(..))))
            };
            let they = self.places().any(|at| {
                (is_party(at) && !self.was(before(at), &[Role::To, Role::From])) || self.was(at, &[Role::Us])
            });
            let toward_them = self.places().any(|at| {
                self.was(at, &[Role::To, Role::From, Role::We]) || matches!(self.any(at), Some(Tag::Term(..)))
            });
            if we(before(at)) || we(at + 1) || (!they && toward_them) {
                return None;
            }
            either_side |= !they;
        }
        (self.parts.either_side, self.parts.doubtful) = (either_side, either_side);
        Some(())
    }

    fn periods(&mut self) -> Option<()> {
        for at in self.places() {
            let Some(Tag::Period(spoken)) = self.tag(at) else { continue };
            self.take(at);
            let lead = if self.is(before(at), &[Role::To, Role::From]) { before(before(at)) } else { before(at) };
            // "From 15 March" may be that day or ever since.
            if self.is(before(at), &[Role::From]) && matches!(spoken, Spoken::Day(..)) && !self.is(at + 1, &[Role::To])
            {
                return None;
            }
            self.parts.period_is_baseline = self.parts.periods.is_empty()
                && self.is(lead, &[Role::Compare])
                && (lead > 0 || at + 1 == self.items.len());
            if !self.parts.periods.is_empty() && self.take_if(lead, &[Role::And, Role::Or]) {
                self.parts.cues.extend([Role::Compare, Role::Between]);
            }
            self.parts.periods.push(spoken.clone());
        }
        let says = |roles: &[Role]| (0..self.items.len()).any(|at| self.was(at, roles));
        let (grows, picks) =
            (says(&[Role::Growth, Role::YearOnYear]), says(&[Role::List, Role::Which, Role::Who, Role::Top]));
        if let Some((range, unit)) = Spoken::in_a_row(&self.parts.periods).filter(|_| !grows) {
            self.parts.periods = vec![range];
            self.parts.cues.retain(|cue| ![Role::Compare, Role::Between].contains(cue));
            self.parts.groupings.extend((!picks).then_some((Grouping::Time(None, unit), Spread::By)));
        }
        let date = self.places().find(|at| {
            self.noun(*at).is_some_and(|field| field.kind == Kind::Date)
                && !self.is(before(*at), &[Role::By, Role::Per, Role::Sort])
        });
        let by_period = |at: &usize| {
            (at.saturating_sub(1)..self.items.len()).any(|at| matches!(self.any(at), Some(Tag::Period(_))))
        };
        if let Some(at) = date.filter(by_period) {
            self.parts.on = self.noun(at).map(|field| field.origin.id.as_str());
            self.take(at);
            self.take_if(before(at), &[Role::By]);
        }
        Some(())
    }

    fn rest(&mut self) -> Option<()> {
        let opening = self.places().find(|at| !self.was(*at, &[Role::We]));
        for at in self.places() {
            let Some(tag) = self.tag(at) else { continue };
            match tag {
                Tag::Subject(..) | Tag::Field(..) | Tag::Who(_) => self.add_noun(at)?,
                Tag::Term(term, _) if self.parts.terms.iter().any(|known| known.origin.id == term.origin.id) => {}
                Tag::Term(term, _) => self.parts.terms.push(term),
                Tag::Verb(_, side) => self.parts.verb = Some(*side),
                Tag::Unit(unit) => self.parts.units.push(*unit),
                Tag::Variant(variant) => self.parts.variants.push(variant.origin.id.clone()),
                Tag::Currency(code)
                    if self.parts.currency.is_none() && !self.was(before(at), &[Role::Not, Role::Except]) =>
                {
                    self.parts.currency = Some(code)
                }
                Tag::Role(Role::FollowUp) => self.parts.continues = true,
                Tag::Role(Role::And | Role::But | Role::Only) if Some(at) == opening => self.parts.continues = true,
                Tag::Role(Role::To | Role::From | Role::Us) => {}
                Tag::Role(Role::Not) if self.is_question_tag(at) => {}
                Tag::Role(Role::Them) if self.has_antecedent(at) => {}
                Tag::Role(
                    Role::Not
                    | Role::Except
                    | Role::LeftOut
                    | Role::Without
                    | Role::Or
                    | Role::Between
                    | Role::Above
                    | Role::Below
                    | Role::AtLeast
                    | Role::AtMost
                    | Role::Exactly
                    | Role::Older
                    | Role::Before
                    | Role::After,
                ) => return None,
                Tag::Role(role) => self.parts.cues.push(*role),
                _ => return None,
            }
            if matches!(tag, Tag::Role(Role::HowMany)) {
                let has_noun = self.items.iter().any(|item| {
                    matches!(item.tag, Tag::Subject(..) | Tag::Field(..) | Tag::Unit(_) | Tag::Role(Role::Quantity))
                });
                self.parts.counts_nothing =
                    !has_noun && self.items.get(at + 1).is_none_or(|next| !next.tight || next.tag.origin().is_none());
            }
            self.parts.cues.extend(self.items[at].shade);
            if tag.side() == Some(Side::Theirs) {
                self.parts.cues.push(Role::Us);
            }
        }
        Some(())
    }

    /// Whether a pronoun stands for something earlier in the same message, and not in the last answer.
    fn has_antecedent(&self, pronoun: usize) -> bool {
        let apart =
            |at: usize| (at + 1..=pronoun).any(|at| self.items[at].gap >= Gap::Comma || self.was(at, &[Role::And]));
        (0..pronoun).any(|at| match &self.items[at].tag {
            Tag::Name(mention) => mention.field.is_some_and(|field| !field.goods),
            Tag::Field(field, _) | Tag::Who(field) => {
                apart(at)
                    || (!field.goods
                        && field.names.is_some()
                        && self.any(pronoun + 1).is_some_and(|tag| tag.side().is_none()))
            }
            Tag::Subject(..) | Tag::Term(..) => apart(at),
            _ => false,
        })
    }

    /// The "not" of "ada stok gak?" negates nothing.
    fn is_question_tag(&self, at: usize) -> bool {
        let ends = self.items.get(at + 1).is_none_or(|next| next.gap >= Gap::Comma || next.role() == Some(Role::Who));
        let after_words = self.items[..at].iter().any(|item| item.tag.origin().is_some());
        ends && after_words && !self.was(before(at), &[Role::And, Role::But])
    }

    fn add_noun(&mut self, at: usize) -> Option<()> {
        let field = self.noun(at)?;
        let (count, asked) = match self.tag(at)? {
            Tag::Subject(_, count) | Tag::Field(_, count) => (*count, false),
            _ => (Count::Either, true),
        };
        // In "how much did Budi invoice", the noun is a verb.
        let after_doer = self.items[at].tight
            && (matches!(self.any(before(at)), Some(Tag::Name(_)))
                || self.was(before(at), &[Role::Me, Role::We, Role::Them]));
        if count == Count::One
            && after_doer
            && self.is_own(field)
            && self.scene.subject.verb_value.is_some()
            && (0..at).any(|at| self.was(at, &[Role::HowMuch]))
        {
            self.parts.verb = Some(Side::Ours);
            return Some(());
        }
        let describes_term = |at: usize| {
            self.items.get(at).is_some_and(|item| item.tight && matches!(item.tag, Tag::Term(_, Side::Ours)))
        };
        let by_name = [before(at), at + 1].into_iter().any(|at| matches!(self.any(at), Some(Tag::Name(_))));
        let is_subject = |at: usize| matches!(self.any(at), Some(Tag::Subject(..)));
        let tight = |at: usize| self.items.get(at).is_some_and(|item| item.tight && item.gap < Gap::Comma);
        let modifies = !asked
            && count != Count::Many
            && ((is_subject(at + 1) && tight(at + 1)) || (is_subject(before(at)) && tight(at)));
        // Filters may stand between a word and its noun: "how many unpaid invoices".
        let lead = (0..at).rev().find(|at| {
            !(self.was(*at, &[Role::We, Role::Me, Role::Not])
                || matches!(self.any(*at), Some(Tag::Filter(_) | Tag::Name(_))))
        });
        let after = lead.and_then(|at| self.items[at].role());
        // "The most in expenses" is their value, where "the most expenses" is their number.
        if let Some(rank) = self.parts.rank.as_mut().filter(|_| {
            matches!(after, Some(Role::Most | Role::Fewest)) && lead == Some(before(at)) && !self.items[at].tight
        }) {
            rank.kind = RankKind::Value;
        }
        let noun =
            Noun { field, count, at, asked, after, modifies, describes: by_name || modifies || describes_term(at + 1) };
        if self.is_own(field) {
            self.parts.own = self.parts.own.filter(|own| !own.asked).or(Some(noun));
        } else if !self.parts.nouns.iter().any(|known| known.id() == noun.id() && known.asked == asked) {
            self.parts.nouns.push(noun);
        }
        Some(())
    }
}
