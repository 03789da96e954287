//! What is wrong with a card, and where.

use std::fmt;

use super::{Origin, SourceFile};

#[derive(Debug)]
pub struct Fault {
    file: String,
    line: Option<usize>,
    /// The entry that it is in, by which its line is found.
    entry: String,
    message: String,
}

/// Every fault found in one check.
#[derive(Debug, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Fault {
    pub(super) fn at(file: &str, line: Option<usize>, message: String) -> Self {
        Self { file: file.to_owned(), line, entry: String::new(), message }
    }

    pub fn within(origin: &Origin, message: impl fmt::Display) -> Self {
        Self { entry: origin.id.clone(), ..Self::at(&origin.file, None, format!("in `{}`: {message}", origin.id)) }
    }

    /// The first line of the entry that holds the name which the message quotes, or else the entry's own.
    fn line_in(&self, text: &str) -> Option<usize> {
        let holds = |line: &str, name: &str| {
            line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).any(|word| word == name)
        };
        let lines = || text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#'));
        let key = format!("{}:", self.entry);
        let start = lines()
            .find(|(line, _)| line.trim_start().starts_with(&key))
            .or_else(|| lines().find(|(line, _)| line.contains(&self.entry)))?
            .1;
        let quoted = self.message.split('`').nth(3);
        Some(
            quoted
                .and_then(|name| lines().find(|(line, number)| *number >= start && holds(line, name)))
                .map_or(start, |(_, number)| number),
        )
    }
}

impl Faults {
    pub fn located(mut faults: Vec<Fault>, files: &[SourceFile]) -> Self {
        for fault in faults.iter_mut().filter(|fault| fault.line.is_none()) {
            fault.line = files.iter().find(|file| file.path == fault.file).and_then(|file| fault.line_in(&file.text));
        }
        Self(faults)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |fault: &Fault| format!("{}:{}: {}", fault.file, fault.line.unwrap_or(1), fault.message);
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
