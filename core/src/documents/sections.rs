//! Splits a document's text at its headings, which are marked with `#` or just stand alone on a short line.

/// A longer line is a sentence.
const MAX_HEADING_CHARS: usize = 70;
const MAX_HEADING_WORDS: usize = 8;
/// Headings in a row beyond this are a list, and so text.
const MAX_DEPTH: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Section {
    /// From 1, in a format that has pages.
    pub page: Option<u32>,
    pub heading: String,
    pub text: String,
}

/// Fed a page at a time, since a heading holds on across pages.
#[derive(Default)]
pub struct Outline {
    sections: Vec<Section>,
    title: Option<String>,
    heading: String,
    /// Headings that no text has followed yet.
    pending: Vec<String>,
}

fn heading_in(block: &str) -> Option<&str> {
    let unmarked = block.trim_start_matches('#');
    if unmarked.len() < block.len() && unmarked.starts_with(char::is_whitespace) {
        return Some(unmarked.trim());
    }
    let words = block.trim_start_matches(|c: char| c.is_ascii_digit() || " .)".contains(c));
    let is_short = block.chars().count() <= MAX_HEADING_CHARS && words.split_whitespace().count() <= MAX_HEADING_WORDS;
    let is_bare = !block.contains(['\n', '|', ':']) && !block.ends_with(['.', ',', ';', '!']);
    (is_short && is_bare && words.starts_with(char::is_uppercase)).then_some(block)
}

impl Outline {
    pub fn add(&mut self, page: Option<u32>, text: &str) {
        let mut block = Vec::new();
        for line in text.lines().map(str::trim).chain([""]) {
            // A line with no word is a rule, or the frame of a table.
            let (is_gap, is_marked) = (line.is_empty(), line.starts_with('#'));
            if is_gap || is_marked {
                self.block(page, &std::mem::take(&mut block).join("\n"));
            }
            match line {
                _ if is_marked => self.block(page, line),
                _ if line.contains(char::is_alphanumeric) => block.push(line),
                _ => {}
            }
        }
    }

    fn block(&mut self, page: Option<u32>, block: &str) {
        match heading_in(block) {
            Some(heading) => self.pending.push(heading.chars().take(MAX_HEADING_CHARS * 2).collect()),
            None if block.is_empty() => {}
            None => {
                self.settle(page, MAX_DEPTH);
                self.text(page, block);
            }
        }
    }

    /// Takes the last `depth` of the pending headings as the next text's, and keeps those before as text.
    fn settle(&mut self, page: Option<u32>, depth: usize) {
        let mut pending = std::mem::take(&mut self.pending);
        let own = pending.split_off(pending.len().saturating_sub(depth));
        if !pending.is_empty() {
            self.text(page, &pending.join("\n"));
        }
        if let Some(first) = own.first() {
            let title = self.title.get_or_insert_with(|| first.clone());
            let path: Vec<_> =
                std::iter::once(&*title).chain(own.iter().filter(|own| *own != title)).map(String::as_str).collect();
            self.heading = path.join(" › ");
        }
    }

    fn text(&mut self, page: Option<u32>, text: &str) {
        match self.sections.last_mut().filter(|last| last.page == page && last.heading == self.heading) {
            Some(last) => last.text.extend(["\n\n", text]),
            None => self.sections.push(Section { page, heading: self.heading.clone(), text: text.to_owned() }),
        }
    }

    pub fn sections(mut self) -> Vec<Section> {
        self.settle(self.sections.last().and_then(|last| last.page), 0);
        self.sections
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_found_and_no_word_is_lost() {
        let mut outline = Outline::default();
        outline.add(
            Some(1),
            "#\u{a0}Leave\nFor all.\n\n2. CARRYING OVER\n\nUp to 5\ndays.\n\n| a | b |\n|---|---|\n| 1 | 2 |",
        );
        outline.add(Some(2), "They lapse.\n\nSigned By Us");
        let sections: Vec<_> = outline.sections().into_iter().map(|one| (one.page, one.heading, one.text)).collect();
        let expected = [
            (1, "Leave", "For all."),
            (1, "Leave › 2. CARRYING OVER", "Up to 5\ndays.\n\n| a | b |\n| 1 | 2 |"),
            (2, "Leave › 2. CARRYING OVER", "They lapse.\n\nSigned By Us"),
        ];
        assert_eq!(sections, expected.map(|(page, heading, text)| (Some(page), heading.to_owned(), text.to_owned())));
    }
}
