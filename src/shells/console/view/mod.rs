//! The parts that pages are made of.

pub(super) mod chart;
pub(super) mod draft;
pub(super) mod evidence;
pub(super) mod layout;
pub(super) mod reply;
pub(super) mod table;

use gerbang_core::query::{Cell, Currency, Format, Locale};
use maud::{Html, html};

use super::visitor::Visitor;

/// Drawn as strokes on a square of 24.
const ICONS: [(&str, &str); 18] = [
    ("person", "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 20c1-4 4-5 8-5s7 1 8 5"),
    ("gate", "M5 20V11a7 7 0 0 1 14 0v9M12 20v-8M3 20h18"),
    ("chat", "M4 5h16v11H9l-5 4z"),
    ("clock", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2"),
    ("check", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12.5l3 3 5-6"),
    ("book", "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14"),
    ("sliders", "M4 7h16M4 17h16M9 4v6M15 14v6"),
    ("plus", "M12 5v14M5 12h14"),
    ("send", "M12 19V5M6 11l6-6 6 6"),
    ("arrow", "M5 12h14M13 6l6 6-6 6"),
    ("search", "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4 4"),
    ("trash", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"),
    ("out", "M14 5h5v5M19 5l-8 8M17 14v5H5V7h5"),
    ("down", "M12 4v11M7 11l5 5 5-5M5 20h14"),
    ("close", "M6 6l12 12M18 6L6 18"),
    ("info", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.01"),
    ("thumb_up", "M7 11v9H4v-9zM7 11l4-7c2 0 3 1 2.5 3L13 10h6l1 2-2 8H7"),
    ("thumb_down", "M7 13V4H4v9zM7 13l4 7c2 0 3-1 2.5-3L13 14h6l1-2-2-8H7"),
];

pub(super) fn icon(name: &str) -> Html {
    let path = ICONS.iter().find(|(own, _)| *own == name).map_or("", |(_, path)| path);
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// An RFC 3339 time, in the visitor's zone and language.
pub(super) fn moment(visitor: &Visitor, time: &str) -> String {
    let none = Currency::default();
    let locale = Locale { pack: visitor.gateway.knowledge.pack(&visitor.language), currency: &none };
    time.parse().map_or_else(
        |_| time.to_owned(),
        |time| locale.cell(&Cell::Moment(visitor.profile.zone.to_datetime(time)), Format::Date),
    )
}

pub(super) fn event_name(visitor: &Visitor, event: &str) -> String {
    [format!("event_{event}"), format!("state_{event}")]
        .iter()
        .map(|key| visitor.word(key))
        .find(|word| !word.is_empty())
        .unwrap_or(event)
        .to_owned()
}

/// The address of a new conversation with this typed in.
pub(super) fn asking(question: &str) -> String {
    format!("/?{}", serde_urlencoded::to_string([("ask", question)]).unwrap_or_default())
}
