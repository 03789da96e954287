//! Keeps a figure that no tool returned out of a model's prose.

use std::collections::HashSet;

use gerbang_core::knowledge::Knowledge;
use jiff::civil::Date;

/// The figures that a model may repeat.
pub(super) struct Evidence<'k> {
    knowledge: &'k Knowledge,
    figures: Vec<f64>,
    /// The words of the question and the results, which may spell a number out.
    words: HashSet<String>,
}

/// Each run of digits with its marks, read both ways: `1.500` is 1500 or 1.5, with its decimal places.
fn numbers(text: &str) -> impl Iterator<Item = Vec<(f64, i32)>> {
    let runs =
        text.split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ',')).map(|run| run.trim_matches(['.', ',']));
    runs.filter(|run| !run.is_empty()).map(|run| {
        let read = |(thousands, decimal): (char, char)| {
            let (whole, fraction) = run.split_once(decimal).unwrap_or((run, ""));
            let regular = whole.split(thousands).skip(1).all(|group| group.len() == 3);
            let value = format!("{}.{fraction}0", whole.replace(thousands, "")).parse().ok().filter(|_| regular)?;
            Some((value, fraction.len() as i32))
        };
        [(',', '.'), ('.', ',')].into_iter().filter_map(read).collect()
    })
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase)
}

impl<'k> Evidence<'k> {
    pub fn new(knowledge: &'k Knowledge, question: &str, today: Date) -> Self {
        let mut evidence = Self { knowledge, figures: vec![today.year().into()], words: HashSet::new() };
        evidence.add(question);
        evidence
    }

    pub fn add(&mut self, text: &str) {
        self.figures.extend(numbers(text).flatten().map(|(value, _)| value));
        self.words.extend(words(text));
    }

    /// Whether every figure in `prose` is one of the evidence, at most rounded.
    pub fn supports(&self, prose: &str) -> bool {
        let known = |(value, places): &(f64, i32)| {
            self.figures.iter().any(|figure| (figure - value).abs() <= 0.5 / 10f64.powi(*places))
        };
        numbers(prose).all(|readings| readings.iter().any(known))
            && !words(prose).any(|word| self.spells_a_figure(&word) && !self.words.contains(&word))
    }

    /// "Twelve" and "million" are figures too. "One" and "two" are mostly just words.
    fn spells_a_figure(&self, word: &str) -> bool {
        self.knowledge.packs().any(|pack| {
            let numbers = pack.numbers.iter().filter(|(number, _)| **number > 2).map(|(_, words)| words);
            word.len() > 1
                && numbers
                    .chain(pack.magnitudes.values())
                    .flatten()
                    .flat_map(|pattern| pattern.split('|'))
                    .any(|known| known == word)
        })
    }
}

#[cfg(test)]
mod tests {
    use gerbang_core::knowledge::built_in;

    use super::*;

    #[test]
    fn only_returned_figures_pass() {
        let knowledge = Knowledge::load(&built_in()).unwrap();
        let mut evidence = Evidence::new(&knowledge, "top 3?", jiff::civil::date(2026, 5, 1));
        evidence.add("Acme | 1234567.89");
        for fine in ["Acme leads the top 3 with Rp 1,234,567.89.", "Acme: Rp 1.234.568 pada 2026", "No figures here."] {
            assert!(evidence.supports(fine), "{fine}");
        }
        for invented in ["Acme sold 1,234,000.", "About 1.2 million.", "Up 12%.", "Nearly twelve orders.", "3 juta"] {
            assert!(!evidence.supports(invented), "{invented}");
        }
    }
}
