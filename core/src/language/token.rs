//! Splits text into folded tokens that remember where they stood.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Token {
    /// In lower case, without accents or apostrophes.
    pub text: String,
    /// Bytes of the original text.
    pub at: Range<usize>,
    pub after: Gap,
}

/// What stands between a token and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Hyphen,
    Comma,
    Stop,
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.text.chars().all(char::is_alphabetic)
    }

    pub fn is_symbol(&self) -> bool {
        !self.text.chars().any(char::is_alphanumeric) || self.text == POSSESSIVE
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }
}

const POSSESSIVE: &str = "'s";
/// Signs that carry meaning, longest first. Other punctuation and emoji do not.
const SYMBOLS: [&str; 20] =
    [">=", "<=", "!=", "<>", "≥", "≤", "≠", ">", "<", "=", "%", "$", "€", "£", "¥", "&", "+", "/", "×", "÷"];

/// In lower case, without accents or apostrophes.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase().replace('\'', "");
    }
    text.nfkd().filter(|c| !is_combining_mark(*c) && !is_apostrophe(*c)).flat_map(char::to_lowercase).collect()
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

/// `joins` tells which words may be written against a number, as in `2jt`.
pub(super) fn split(text: &str, joins: impl Fn(&str) -> bool) -> Vec<Token> {
    let mut splitter = Splitter { text, tokens: Vec::new(), gap: Gap::Stop };
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let signed = first == '-'
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && text[..at].chars().next_back().is_none_or(|before| !before.is_alphanumeric());
        let length = if is_letter_or_digit(first) || signed {
            let length = chunk_length(rest);
            splitter.chunk(at..at + length, &joins);
            length
        } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
            splitter.push((*symbol).to_owned(), at..at + symbol.len());
            symbol.len()
        } else if rest.starts_with("# ") {
            // Against a number or a code, it is only punctuation.
            splitter.push("#".to_owned(), at..at + 1);
            1
        } else {
            splitter.gap = splitter.gap.max(match first {
                '?' | '!' | '.' | ';' | '\n' => Gap::Stop,
                ',' | ':' => Gap::Comma,
                '-' | '–' | '—' => Gap::Hyphen,
                _ => Gap::Space,
            });
            first.len_utf8()
        };
        at += length;
    }
    splitter.tokens
}

/// A run of letters and digits, with the marks that hold a number, a date or a code together.
fn chunk_length(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let mut before = chars.next().map_or(' ', |(_, c)| c);
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |(_, next)| *next);
        let holds = match c {
            '.' | ',' | ':' => before.is_ascii_digit() && next.is_ascii_digit(),
            '-' | '/' | '_' | '\'' | '’' => is_letter_or_digit(next),
            _ => is_letter_or_digit(c),
        };
        if !holds {
            return at;
        }
        before = c;
    }
    text.len()
}

struct Splitter<'t> {
    text: &'t str,
    tokens: Vec<Token>,
    gap: Gap,
}

impl Splitter<'_> {
    fn push(&mut self, text: String, at: Range<usize>) {
        self.tokens.push(Token { text, at, after: std::mem::replace(&mut self.gap, Gap::Space) });
    }

    fn chunk(&mut self, at: Range<usize>, joins: &impl Fn(&str) -> bool) {
        let chunk = &self.text[at.clone()];
        if let Some(owner) = ["'s", "’s", "'S", "’S"].iter().find_map(|ending| chunk.strip_suffix(ending)) {
            self.chunk(at.start..at.start + owner.len(), joins);
            return self.push(POSSESSIVE.to_owned(), at.start + owner.len()..at.end);
        }
        if chunk.chars().all(char::is_alphabetic) {
            return self.push(fold(chunk), at);
        }
        let pieces = pieces(chunk);
        let words =
            || pieces.iter().map(|piece| &chunk[piece.clone()]).filter(|piece| piece.starts_with(char::is_alphabetic));
        let apart = match (words().next().is_some(), chunk.contains(|c: char| c.is_ascii_digit())) {
            (true, false) => true,
            (true, true) => words().all(|word| joins(&fold(word))),
            (false, _) => false,
        };
        if apart {
            for piece in pieces {
                match &chunk[piece.clone()] {
                    "-" => self.gap = Gap::Hyphen,
                    "_" => {}
                    text => self.push(fold(text), at.start + piece.start..at.start + piece.end),
                }
            }
        } else if let Some((from, to)) = chunk.split_once('-').filter(|(from, to)| is_range(from, to)) {
            self.push(from.to_owned(), at.start..at.start + from.len());
            self.gap = Gap::Hyphen;
            self.push(to.to_owned(), at.end - to.len()..at.end);
        } else {
            self.push(fold(chunk), at);
        }
    }
}

/// Runs of letters, runs of a number, and each separator alone.
fn pieces(chunk: &str) -> Vec<Range<usize>> {
    let class = |c: char| match c {
        '-' | '/' | '_' => None,
        _ => Some(c.is_ascii_digit() || matches!(c, '.' | ',' | ':')),
    };
    let mut pieces: Vec<(Option<bool>, Range<usize>)> = Vec::new();
    for (at, c) in chunk.char_indices() {
        match pieces.last_mut() {
            Some((last, range)) if last.is_some() && *last == class(c) => range.end = at + c.len_utf8(),
            _ => pieces.push((class(c), at..at + c.len_utf8())),
        }
    }
    pieces.into_iter().map(|(_, range)| range).collect()
}

/// `1-15` and `2025-2026` are ranges; `2026-03` and `15-03-2026` are dates.
fn is_range(from: &str, to: &str) -> bool {
    let numeric =
        |side: &str| !side.is_empty() && side.chars().all(|c| c.is_ascii_digit() || matches!(c, '/' | '.' | ','));
    numeric(from) && numeric(to) && (from.len() == 4) == (to.len() == 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_dates_and_codes_stay_whole() {
        for (text, expected) in [
            ("Café O’Brien's best-selling", "cafe obrien 's best selling"),
            ("Rp1.500.000,50 or 2jt, not 12oz", "rp 1.500.000,50 or 2 jt not 12oz"),
            ("INV/2026/00012 AB-03 2026-03 1-15", "inv/2026/00012 ab-03 2026-03 1 15"),
            ("01/06/2026 s/d 20-07-2026", "01/06/2026 s / d 20-07-2026"),
            ("total != -5 🙂", "total != -5"),
        ] {
            let tokens = split(text, |word| ["rp", "jt"].contains(&word));
            assert_eq!(tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" "), expected);
        }
    }
}
