//! What a rule makes: `measuring =times bound =1 +2`.
//!
//! The steps run from right to left over a pool, which starts with the phrases that the pattern matched. A constant,
//! written after `=`, joins the pool. A constructor takes what it needs from the pool, and its phrase joins it. The
//! last phrase to join is the rule's own, and any that are left go along with it, so that none is lost.

use serde::Deserialize;

use super::chart::Piece;
use super::make_phrase::MakePhrase;
use super::make_value::MakeValue;
use super::phrase::Phrase;
use crate::knowledge::{Knowledge, Role};
use crate::language::tag::Tag;
use crate::query::Unit;

/// Words that a rule binds together are a better reading than the same words apart.
const RULE_COST: i32 = -2;

#[derive(Debug)]
pub(super) struct Make {
    steps: Vec<Step>,
    pub cost: i32,
    /// Written `!`: its words have no other reading.
    pub is_exclusive: bool,
}

#[derive(Debug, Clone, Copy)]
enum Step {
    Number(f64),
    Unit(Unit),
    Role(Role),
    Constructor(Constructor),
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Constructor {
    Value(MakeValue),
    Phrase(MakePhrase),
}

/// The phrases that a rule has in hand.
pub(super) struct Pool<'k>(Vec<Piece<'k>>);

impl Make {
    pub fn parse(written: &str) -> Result<Self, String> {
        let mut make = Self { steps: Vec::new(), cost: RULE_COST, is_exclusive: false };
        for word in written.split_whitespace().rev() {
            if word == "!" {
                make.is_exclusive = true;
            } else if let Ok(cost) = word.parse::<i8>() {
                make.cost += i32::from(cost);
            } else if let Some(constant) = word.strip_prefix('=') {
                let step = constant.parse().map(Step::Number).or_else(|_| constant.parse().map(Step::Unit)).ok();
                let step = step.or_else(|| crate::variant_named(constant).map(Step::Role));
                make.steps.push(step.ok_or_else(|| format!("`{constant}` is no number, unit or role"))?);
            } else {
                let constructor = crate::variant_named(word).ok_or_else(|| format!("nothing is made by `{word}`"))?;
                make.steps.push(Step::Constructor(constructor));
            }
        }
        make.is_exclusive |= make.declines();
        if make.steps.is_empty() { Err("the rule makes nothing".to_owned()) } else { Ok(make) }
    }

    /// Whether it makes a number, a period or a time. Those are known before any name is looked up.
    pub fn is_of_a_value(&self) -> bool {
        matches!(self.steps.last(), Some(Step::Constructor(Constructor::Value(_))))
    }

    pub fn declines(&self) -> bool {
        matches!(self.steps.last(), Some(Step::Constructor(Constructor::Phrase(MakePhrase::Unclear))))
    }

    /// The rule's phrase over tokens `from..to`, and those that go along with it.
    pub fn run<'k>(
        &self,
        k: &'k Knowledge,
        matched: Vec<Piece<'k>>,
        from: usize,
        to: usize,
    ) -> Option<(Phrase<'k>, Vec<Piece<'k>>)> {
        let mut pool = Pool(matched);
        for step in &self.steps {
            let phrase = match *step {
                Step::Number(number) => Phrase::Plain(Tag::Number(number)),
                Step::Unit(unit) => Phrase::Plain(Tag::Unit(unit)),
                Step::Role(role) => Phrase::of_role(role).0,
                Step::Constructor(Constructor::Value(make)) => Phrase::Plain(make.run(&mut pool)?),
                Step::Constructor(Constructor::Phrase(make)) => make.run(k, &mut pool)?,
            };
            pool.0.push(Piece { from, to, phrase });
        }
        let own = pool.0.pop()?.phrase;
        pool.0.iter().all(|piece| piece.phrase.may_stand_alone()).then_some((own, pool.0))
    }
}

impl<'k> Pool<'k> {
    /// Takes the first phrase that `read` accepts.
    pub fn take<T>(&mut self, read: impl Fn(&Phrase<'k>) -> Option<T>) -> Option<T> {
        let (nth, found) = self.0.iter().enumerate().find_map(|(nth, piece)| Some((nth, read(&piece.phrase)?)))?;
        self.0.remove(nth);
        Some(found)
    }

    pub fn take_last<T>(&mut self, read: impl Fn(&Phrase<'k>) -> Option<T>) -> Option<T> {
        self.0.reverse();
        let found = self.take(read);
        self.0.reverse();
        found
    }

    pub fn take_tag<T>(&mut self, read: impl Fn(&Tag<'k>) -> Option<T>) -> Option<T> {
        self.take(|phrase| if let Phrase::Plain(tag) = phrase { read(tag) } else { None })
    }

    /// A whole number or an ordinal within `range`.
    pub fn whole(&mut self, range: std::ops::RangeInclusive<i32>) -> Option<i32> {
        self.take_tag(|tag| whole(tag, &range))
    }

    pub fn unit(&mut self) -> Option<Unit> {
        self.take_tag(|tag| if let Tag::Unit(unit) = tag { Some(*unit) } else { None })
    }

    /// Replaces each phrase that `change` has another for.
    pub fn change(&mut self, change: impl Fn(&Phrase<'k>) -> Option<Phrase<'k>>) {
        for piece in &mut self.0 {
            if let Some(changed) = change(&piece.phrase) {
                piece.phrase = changed;
            }
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub(super) fn whole(tag: &Tag, range: &std::ops::RangeInclusive<i32>) -> Option<i32> {
    let number = match *tag {
        Tag::Number(number) if number.fract() == 0.0 => number as i32,
        Tag::Ordinal(number) => i32::try_from(number).ok()?,
        _ => return None,
    };
    range.contains(&number).then_some(number)
}
