//! Corrects typos, last of all and only where one known word is the plain intent.

use super::message::Message;

/// From this length, any one slip is a typo. In shorter words another letter often makes another word.
const LONG_WORD: usize = 8;

impl Message<'_> {
    /// Corrects the words that nothing accounts for. Returns whether any was corrected.
    pub(super) fn correct_typos(&mut self) -> bool {
        let k = self.knowledge;
        let before = self.corrections.len();
        for at in self.unaccounted() {
            let (token, typed) = (&self.tokens[at], self.typed(at, at + 1));
            let real = k.lexicon.languages(&self.words[at]).is_some()
                || k.packs().any(|pack| pack.real_words.contains(&token.text));
            if self.is_capitalised(at) || real || !token.is_word() || !token.text.is_ascii() {
                continue;
            }
            let mut meant: Vec<_> = k.lexicon.words().filter(|word| is_slip(&token.text, word)).collect();
            // A letter left out is the commonest slip.
            if meant.iter().any(|word| word.len() > token.text.len()) {
                meant.retain(|word| word.len() >= token.text.len());
            }
            meant.sort_by_key(|word| (word.len().abs_diff(token.text.len()), *word));
            // "invoce" may be "invoice" and "invoices" alike; two unrelated words leave it unknown.
            if let Some(word) = meant
                .first()
                .filter(|first| meant.iter().all(|word| word.starts_with(**first) || first.starts_with(word)))
            {
                self.corrections.push((typed.to_owned(), (*word).to_owned()));
                self.words[at] = (*word).to_owned();
            }
        }
        let corrected = self.corrections.len() > before;
        if corrected {
            self.tag();
        }
        corrected
    }
}

fn is_slip(typed: &str, word: &str) -> bool {
    let (a, b) = (typed.as_bytes(), word.as_bytes());
    if a.len() < 4 || a.len().abs_diff(b.len()) > 1 || a.first() != b.first() || strsim::osa_distance(typed, word) != 1
    {
        return false;
    }
    let same = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    // A changed ending makes another word: "payer" is not "payee", nor "pembeli" "pembelian".
    let at_the_end = same + 1 >= a.len().max(b.len());
    match a.len().cmp(&b.len()) {
        std::cmp::Ordering::Equal if a.get(same + 1) != b.get(same + 1) => true,
        std::cmp::Ordering::Greater if same > 0 && a.get(same) == a.get(same - 1) => b.len() >= 4,
        std::cmp::Ordering::Less => b.len() >= 6 && (!at_the_end || b.len() >= LONG_WORD),
        _ => b.len() >= LONG_WORD && !at_the_end,
    }
}

#[cfg(test)]
mod tests {
    use super::is_slip;

    #[test]
    fn slips_are_corrected_and_other_words_are_not() {
        for (typed, word) in [
            ("yaer", "year"),
            ("reveune", "revenue"),
            ("pnjualan", "penjualan"),
            ("saless", "sales"),
            ("custumer", "customer"),
        ] {
            assert!(is_slip(typed, word), "{typed}");
        }
        for (typed, word) in [
            ("lease", "leave"),
            ("scales", "sales"),
            ("quota", "quote"),
            ("employer", "employee"),
            ("borders", "orders"),
            ("stopped", "shopped"),
        ] {
            assert!(!is_slip(typed, word), "{typed}");
        }
    }
}
