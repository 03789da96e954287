//! Keeps a figure that no tool returned out of a model's prose, and with it any link, image or markup.

use std::collections::HashSet;

use gerbang_core::knowledge::Knowledge;
use jiff::civil::Date;

/// A number in the question up to this is a count or a year. A larger one may be a guess that a model would confirm.
const LARGEST_ECHO: f64 = 2100.0;
const MAX_PROSE_CHARS: usize = 2000;
/// What a chat client would turn into a link, an image or markup.
const MARKUP: [&str; 6] = ["://", "www.", "](", "]:", "![", "<"];

/// The figures that a model may repeat.
#[derive(Clone)]
pub(super) struct Evidence<'k> {
    knowledge: &'k Knowledge,
    figures: Vec<f64>,
    /// The words of the question and the results, which may spell a number out.
    words: HashSet<String>,
    question: &'k str,
    /// The results as they were shown, which may hold markup in a name.
    shown: String,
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
    pub fn new(knowledge: &'k Knowledge, question: &'k str, today: Date) -> Self {
        let outcome = numbers(question)
            .flatten()
            .map(|(value, _)| value)
            .filter(|value| *value <= LARGEST_ECHO && value.fract() == 0.0);
        let figures = outcome.chain([today.year().into(), (today.year() - 1).into()]).collect();
        Self { knowledge, figures, words: words(question).collect(), question, shown: String::new() }
    }

    pub fn add(&mut self, text: &str) {
        self.figures.extend(numbers(text).flatten().map(|(value, _)| value));
        self.words.extend(words(text));
        self.shown.push_str(text);
    }

    /// For a question back, which may quote whatever the user said.
    pub fn with_the_question(&self) -> Self {
        let mut evidence = self.clone();
        evidence.figures.extend(numbers(self.question).flatten().map(|(value, _)| value));
        evidence
    }

    /// What the model is told if `prose` has a figure that is not one of the evidence, at most rounded.
    pub fn objection(&self, prose: &str) -> Option<String> {
        let known = |(value, places): &(f64, i32)| {
            self.figures.iter().any(|figure| (figure - value).abs() <= 0.5 / 10f64.powi(*places))
        };
        let is_invented = |word: &&str| {
            numbers(word).any(|readings| !readings.iter().any(known))
                || word.chars().any(|c| c.is_numeric() && !c.is_ascii() && !self.shown.contains(c))
                || words(word).any(|word| self.spells_a_figure(&word) && !self.words.contains(&word))
        };
        // The items of a list may be numbered.
        let unnumbered = prose.lines().map(|line| {
            line.split_once(". ")
                .filter(|(number, _)| number.parse::<u8>().is_ok_and(|n| n <= 20))
                .map_or(line, |(_, item)| item)
        });
        let invented = unnumbered.flat_map(str::split_whitespace).find(is_invented);
        // A name in angle brackets may be repeated. An address never is, since Odoo's text may have planted it.
        let is_a_name = |word: &str, mark: &str| {
            mark == "<"
                && !word.contains('=')
                && self.shown.contains(word.trim_matches(['.', ',', ':', ';', '"', '“', '”']))
        };
        let marked = prose
            .split_whitespace()
            .any(|word| MARKUP.iter().any(|mark| word.to_lowercase().contains(mark) && !is_a_name(word, mark)));
        match (invented, marked || prose.chars().count() > MAX_PROSE_CHARS) {
            (Some(figure), _) => Some(format!(
                "No result gave the figure in `{figure}`. Say it again with only figures copied from results."
            )),
            (_, true) => Some("Say it again briefly, as plain text with no link or markup.".to_owned()),
            _ => None,
        }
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
        let mut evidence = Evidence::new(&knowledge, "top 3? Over 9,000,000?", jiff::civil::date(2026, 5, 1));
        evidence.add("Acme | 1234567.89\n<b>Bold</b> Ltd, see https://planted.example");
        for fine in [
            "Acme leads the top 3 with Rp 1,234,567.89.",
            "Acme: Rp 1.234.568 pada 2026",
            "It is <b>Bold</b> Ltd.",
            "Top:\n1. Acme\n2. Bold",
        ] {
            assert_eq!(evidence.objection(fine), None, "{fine}");
        }
        let figures = [
            "Acme sold 1,234,000.",
            "About 1.2 million.",
            "Up 12%.",
            "Nearly twelve orders.",
            "3 juta",
            "Yes, 9,000,000.",
            "１２件",
        ];
        let markup = ["See https://planted.example", "![](x)", "[here](//x)", "<img src=x>", "<script>"];
        for refused in figures.iter().chain(&markup) {
            assert!(evidence.objection(refused).is_some(), "{refused}");
        }
    }
}
