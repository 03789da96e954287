//! Keeps text from driving whatever shows it: a terminal, a spreadsheet or a chat front end.

/// Controls start escape sequences, and the marks of direction reorder the text after them.
pub fn is_unprintable(mark: char) -> bool {
    mark.is_control() || matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// With a space for each such character, line breaks among them.
pub fn one_line(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// The same, but line breaks stay.
pub fn lines(text: &str) -> String {
    text.replace(|mark| mark != '\n' && is_unprintable(mark), " ")
}

/// The same JSON, with an escape for each such character that JSON itself lets through.
pub fn json(text: &str) -> String {
    let escaped = |mark: char| match mark != '\n' && is_unprintable(mark) {
        true => format!("\\u{:04x}", u32::from(mark)),
        false => mark.to_string(),
    };
    text.chars().map(escaped).collect()
}
