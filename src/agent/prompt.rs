//! What a model is told: a fixed prefix, then only the routed area's terms and the nearest examples.

use std::collections::HashSet;

use gerbang_core::knowledge::{Field, Kind, Knowledge, Subject};
use gerbang_core::query::Query;

use crate::chat::Desk;

const EXAMPLES: usize = 3;
/// Subjects of the routed areas are described in full until the prompt has this many bytes of them.
const GLOSSARY_BYTES: usize = 2600;

pub(super) fn system(desk: &Desk, text: &str) -> String {
    let k = &desk.gateway.knowledge;
    let routed = desk.state.router.areas();
    let rank = |subject: &&Subject| routed.iter().position(|(area, _)| subject.origin.area.as_deref() == Some(area));
    let mut subjects: Vec<_> = k
        .subjects
        .values()
        .filter(|subject| is_open(desk, subject) && !k.tables.contains_key(&subject.origin.id))
        .collect();
    subjects.sort_by_key(|subject| rank(subject).unwrap_or(usize::MAX));
    let (mut described, mut others) = (String::new(), Vec::new());
    for subject in &subjects {
        match describe(k, subject) {
            card if rank(subject).is_some() && described.len() + card.len() <= GLOSSARY_BYTES => {
                described.push_str(&card)
            }
            _ => others.push(subject.origin.id.as_str()),
        }
    }
    let actions = k.actions.values().filter(|action| desk.runner().admit(action.origin.area.as_deref()).is_ok());
    let actions: Vec<_> = actions
        .map(|action| {
            format!("{}({})", action.origin.id, action.given_fields().cloned().collect::<Vec<_>>().join(", "))
        })
        .collect();
    let variants: Vec<_> = k.variants.keys().map(String::as_str).collect();
    format!(
        "{}\nSubjects:\n{described}Others, to `describe` first: {}\nVariants: {}. Actions: {}\nExamples:\n{}",
        k.prompts.agent,
        others.join(", "),
        variants.join(", "),
        actions.join(", "),
        examples(desk, text, &subjects).join("\n"),
    )
}

pub(super) fn is_open(desk: &Desk, subject: &Subject) -> bool {
    desk.runner().admit(subject.origin.area.as_deref()).is_ok()
}

/// The examples that share the most words with the question, the routed subjects' first.
fn examples(desk: &Desk, text: &str, subjects: &[&Subject]) -> Vec<String> {
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 2)
            .map(str::to_lowercase)
            .collect::<HashSet<_>>()
    };
    let asked = words(text);
    let place = |query: &Query| subjects.iter().position(|subject| subject.origin.id == query.of);
    let mut examples: Vec<_> =
        desk.gateway.knowledge.examples.iter().filter_map(|example| Some((place(&example.query)?, example))).collect();
    examples
        .sort_by_key(|(place, example)| (std::cmp::Reverse(words(&example.ask).intersection(&asked).count()), *place));
    examples
        .iter()
        .take(EXAMPLES)
        .map(|(_, example)| format!("{} => {}", example.ask, compact(&example.query)))
        .collect()
}

fn compact(query: &Query) -> String {
    serde_json::to_string(query).unwrap_or_default().replace("\"version\":1,", "")
}

pub(super) fn user(desk: &Desk, text: &str, partial: Option<&Query>, unknown: &[String]) -> String {
    let (k, asker) = (&desk.gateway.knowledge, desk.asker);
    let companies: Vec<_> =
        asker.companies().map(|company| format!("{} ({})", company.name, company.currency.code)).collect();
    let mut lines = vec![format!(
        "Today is {}. Companies, the default first: {}.",
        desk.today.strftime("%A %F"),
        companies.join(", ")
    )];
    if !desk.state.recent.is_empty() {
        lines.push(format!("Earlier:\n{}", desk.state.recent.join("\n")));
    }
    let shareable = |query: &&Query| !query.is_private(k);
    lines.extend(
        desk.state
            .last
            .as_ref()
            .map(|last| &last.query)
            .filter(shareable)
            .map(|query| format!("Last query: {}", compact(query))),
    );
    lines.extend(partial.filter(shareable).map(|query| {
        format!("Without the words {unknown:?}, which must not be dropped, it would be: {}", compact(query))
    }));
    lines.push(format!("Message: {text}"));
    lines.join("\n")
}

/// A subject's card, in as few words as a model can use.
pub(super) fn describe(k: &Knowledge, subject: &Subject) -> String {
    let id = &subject.origin.id;
    let terms = k.terms.values().filter(|term| term.of == *id).map(|term| match term.words.is_empty() {
        true => term.origin.id.clone(),
        false => format!("{} ({})", term.origin.id, term.means.get("en")),
    });
    let filters = k.filters.values().filter(|filter| filter.of.contains(id)).map(|filter| filter.origin.id.clone());
    let worth_naming = |field: &&Field| {
        k.tables.contains_key(id)
            || !field.words.is_empty()
            || field.kind != Kind::Flag && (field.kind.is_numeric() || field.kind == Kind::Date)
            || field.origin.id == subject.key
    };
    let fields = k.fields_of(subject).filter(worth_naming).map(|field| field.origin.id.clone());
    let tables = subject.sources.iter().map(|source| source.table.clone()).filter(|table| table != id);
    let lists: [(&str, Vec<String>); 6] = [
        ("by default", subject.default.clone()),
        ("date", subject.date.iter().cloned().collect()),
        ("measures", terms.collect()),
        ("filters", filters.collect()),
        ("fields", fields.collect()),
        ("tables", tables.collect()),
    ];
    let parts = lists
        .iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(name, items)| format!("; {name}: {}", items.join(", ")));
    format!("- {id}: {}{}\n", subject.means.get("en"), parts.collect::<String>())
}
