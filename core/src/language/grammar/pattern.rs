//! What a rule matches: `<number> <unit> ago|back`.

use serde::Deserialize;

use crate::knowledge::Role;
use crate::language::token::fold;

/// One place in a pattern.
#[derive(Debug)]
pub(super) struct Slot {
    pub any_of: Vec<Symbol>,
    /// Written `?` or `*`.
    pub optional: bool,
    /// Written `*`.
    pub repeats: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Word(Box<str>),
    Role(Role),
    Class(usize),
    Category(Category),
    Mark(Mark),
}

/// What lies between words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    /// `^`: a clause opens, after any greeting.
    Start,
    /// `$`: a clause ends, before any courtesy.
    End,
    /// `,`: a comma or a full stop, which no rule passes otherwise.
    Pause,
    /// `-`
    Hyphen,
    /// `~`: no article, which may otherwise stand between any two slots.
    Tight,
}

/// A kind of phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Category {
    Number,
    /// A number in words.
    Spelt,
    Ordinal,
    Magnitude,
    Currency,
    /// A number, with or without a magnitude or a currency.
    Amount,
    Unit,
    /// "Monthly".
    Grain,
    Month,
    DayName,
    /// "Mondays".
    DayNames,
    Period,
    Year,
    /// A month, a quarter or a day whose year is not said.
    Yearless,
    /// Digits that may be a time of day.
    Hour,
    Time,
    Noun,
    Verb,
    /// A measure of the glossary.
    Term,
    /// A term, a numeric field, or a word that asks for a figure.
    Figure,
    Comparison,
    Name,
    Filter,
    Bound,
    Relation,
    /// Any condition, period or variant.
    Modifier,
    Rank,
    Key,
}

impl Slot {
    pub fn is_a_mark(&self) -> bool {
        self.any_of.iter().all(|symbol| matches!(symbol, Symbol::Mark(_)))
    }

    pub fn needs_a_word(&self) -> bool {
        !self.optional && self.any_of.iter().all(|symbol| matches!(symbol, Symbol::Word(_) | Symbol::Class(_)))
    }
}

/// `class` finds a class of words in the rule's own language.
pub(super) fn parse(pattern: &str, class: impl Fn(&str) -> Option<usize>) -> Result<Vec<Slot>, String> {
    let symbol = |written: &str| {
        Ok(match (written, written.strip_prefix('<').and_then(|name| name.strip_suffix('>'))) {
            (_, Some(name)) => class(name)
                .map(Symbol::Class)
                .or_else(|| crate::variant_named(name).map(Symbol::Category))
                .or_else(|| crate::variant_named(name).map(Symbol::Role))
                .ok_or_else(|| format!("`{name}` is no class of words, role or kind of phrase"))?,
            ("^", _) => Symbol::Mark(Mark::Start),
            ("$", _) => Symbol::Mark(Mark::End),
            (",", _) => Symbol::Mark(Mark::Pause),
            ("-", _) => Symbol::Mark(Mark::Hyphen),
            ("~", _) => Symbol::Mark(Mark::Tight),
            ("", _) => return Err("an alternative is empty".to_owned()),
            (word, _) => Symbol::Word(fold(word).into()),
        })
    };
    let slot = |written: &str| {
        let any_of = written.trim_end_matches(['?', '*']).split('|').map(symbol).collect::<Result<_, String>>()?;
        Ok(Slot { any_of, optional: written.ends_with(['?', '*']), repeats: written.ends_with('*') })
    };
    let slots: Vec<_> = pattern.split_whitespace().map(slot).collect::<Result<_, String>>()?;
    if slots.iter().all(|slot| slot.optional || slot.is_a_mark()) {
        return Err("a pattern needs a word or a phrase that is not optional".to_owned());
    }
    Ok(slots)
}
