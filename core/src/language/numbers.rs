//! Numbers and amounts as people write them: 1.500.000, 1,5 juta, Rp 2jt, 10k.

use super::message::Message;
use super::tag::{Span, Tag};

/// A number in digits, whichever mark groups its thousands. `decimal` settles `1.500` before a magnitude.
pub(super) fn parse(text: &str, decimal: Option<&str>) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |digits| (-1.0, digits));
    let groups: Vec<_> = digits.split(['.', ',']).collect();
    let marks: Vec<_> = digits.matches(['.', ',']).collect();
    if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (first, last) = (groups.first()?, groups.last()?);
    let has_fraction = match marks[..] {
        [] => false,
        [mark] => last.len() != 3 || first.len() > 3 || *first == "0" || Some(mark) == decimal,
        [.., before, mark] => before != mark,
    };
    let whole = &groups[..groups.len() - usize::from(has_fraction)];
    let regular = whole[1..].iter().all(|group| group.len() == 3)
        && marks[..whole.len() - 1].windows(2).all(|pair| pair[0] == pair[1]);
    let number: f64 = format!("{}.{}", whole.concat(), if has_fraction { last } else { "0" }).parse().ok()?;
    // Longer runs of digits, and those with leading zeros, are codes.
    (regular && number < 1e15 && (first.len() < 3 || !first.starts_with('0'))).then_some(sign * number)
}

pub(super) fn spans<'k>(message: &Message<'k>) -> Vec<Span<'k>> {
    let number = |(at, word): (usize, &String)| {
        let scaled = message.starting(at + 1).any(|span| matches!(span.tag, Tag::Magnitude(_)));
        Some(Span::new(at, at + 1, Tag::Number(parse(word, scaled.then_some(&message.pack.decimal))?)))
    };
    message
        .words
        .iter()
        .enumerate()
        .filter(|(_, word)| !word.starts_with(char::is_alphabetic))
        .filter_map(number)
        .collect()
}

/// Numbers with a magnitude after them, or a currency on either side.
pub(super) fn amounts<'k>(message: &Message<'k>) -> Vec<Span<'k>> {
    let mut amounts = Vec::new();
    for number in &message.spans {
        let Tag::Number(value) = number.tag else { continue };
        let mut forms = vec![(number.to, value)];
        let mut at = 0;
        while let Some((to, value)) = forms.get(at).copied().filter(|_| at < 4) {
            let scaled = |span: &Span| {
                if let Tag::Magnitude(factor) = span.tag { Some((span.to, value * factor as f64)) } else { None }
            };
            forms.extend(message.starting(to).filter_map(scaled));
            at += 1;
        }
        for (to, value) in forms {
            if to > number.to {
                amounts.push(Span::new(number.from, to, Tag::Amount(value, None)));
            }
            for beside in message.spans.iter().filter(|span| span.to == number.from || span.from == to) {
                if let Tag::Currency(code) = beside.tag {
                    amounts.push(Span::new(
                        beside.from.min(number.from),
                        beside.to.max(to),
                        Tag::Amount(value, Some(code)),
                    ));
                }
            }
        }
    }
    amounts
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn either_mark_may_group_thousands() {
        for (text, value) in
            [("1.500.000", 1.5e6), ("1,500,000.5", 1_500_000.5), ("1.500", 1500.0), ("1,5", 1.5), ("-0.125", -0.125)]
        {
            assert_eq!(parse(text, None), Some(value), "{text}");
        }
        assert_eq!((parse("1,250", Some(",")), parse("1,250", Some("."))), (Some(1.25), Some(1250.0)));
        for text in ["1.50.000", "15.03.2026", "00042", "1,500.000,5", "8:30"] {
            assert_eq!(parse(text, None), None, "{text}");
        }
    }
}
