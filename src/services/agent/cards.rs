//! The glossary in as few words as a model can use.

use std::collections::HashSet;

use gerbang_core::knowledge::{Action, ActionKind, Field, Kind, Knowledge, MeasureCard, Subject};

/// The most bytes of one list on a card. What the message mentions comes first, and an error names the rest.
const LIST_BYTES: usize = 520;

pub(super) struct Cards<'a> {
    pub knowledge: &'a Knowledge,
    /// The glossary entries that the message's words stand for.
    pub mentioned: HashSet<&'a str>,
}

impl Cards<'_> {
    fn list(&self, mut items: Vec<(&str, String)>, bytes: usize) -> String {
        items.sort_by_key(|(id, _)| !self.mentioned.contains(id));
        let (all, mut used) = (items.len(), 0);
        let fits = |text: &String| {
            used += text.len() + 1;
            used <= bytes
        };
        let mut kept: Vec<_> = items.into_iter().map(|(_, text)| text).take_while(fits).collect();
        kept.extend((kept.len() < all).then(|| "…".to_owned()));
        kept.join(" ")
    }

    /// Its name, its measures and its other party.
    pub fn brief(&self, subject: &Subject) -> String {
        let id = &subject.origin.id;
        let terms = self.knowledge.measures.values().filter(|term| term.of == *id && !term.words.is_empty());
        let terms =
            self.list(terms.map(|term| (term.origin.id.as_str(), term.origin.id.clone())).collect(), LIST_BYTES / 4);
        let value = subject.value.as_ref().filter(|_| terms.is_empty()).map(ToString::to_string);
        let parts = [format!("{id}:"), terms]
            .into_iter()
            .chain(value)
            .chain(subject.party.iter().map(|party| format!("by {party}")));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").trim_end_matches(':').to_owned() + "\n"
    }

    /// With `meanings`, each measure comes with its definition and each field with its kind.
    pub fn full(&self, subject: &Subject, meanings: bool) -> String {
        let (k, id) = (self.knowledge, &subject.origin.id);
        let is_table = k.tables.contains_key(id);
        // No word leads to a measure that only other measures draw on, and its name alone would mislead.
        let is_a_part = |term: &MeasureCard| {
            let uses = |other: &MeasureCard| other.is.leaves().iter().any(|leaf| leaf.term() == Some(&term.origin.id));
            term.words.is_empty() && !term.conditions.is_empty() && k.measures.values().any(uses)
        };
        let terms = k.measures.values().filter(|term| term.of == *id && (meanings || !is_a_part(term)));
        let terms = terms.map(|term| match term.means.get("en") {
            means if (meanings || self.mentioned.contains(term.origin.id.as_str())) && !means.is_empty() => {
                (term.origin.id.as_str(), format!("{}({means})", term.origin.id))
            }
            _ => (term.origin.id.as_str(), term.origin.id.clone()),
        });
        let filters = k.filters.values().filter(|filter| {
            filter.of.contains(id) && (filter.date.is_some() || filter.when.is_some() || !filter.conditions.is_empty())
        });
        let filters = filters.map(|filter| match &filter.date {
            Some(date) => (filter.origin.id.as_str(), format!("{}(by {date})", filter.origin.id)),
            None => (filter.origin.id.as_str(), filter.origin.id.clone()),
        });
        let worth_naming = |field: &&Field| {
            is_table
                || !field.words.is_empty()
                || field.kind.is_numeric()
                || field.kind == Kind::Date
                || meanings && field.kind == Kind::Record
                || field.origin.id == subject.key
        };
        let fields = k.fields_of(subject).filter(worth_naming).map(|field| match meanings {
            true => (
                field.origin.id.as_str(),
                format!("{}({})", field.origin.id, format!("{:?}", field.kind).to_lowercase()),
            ),
            false => (field.origin.id.as_str(), field.origin.id.clone()),
        });
        let bytes = if meanings { 4 * LIST_BYTES } else { LIST_BYTES };
        // Otherwise nothing tells a model which figures hold more than the subject's own records.
        let wider =
            k.measures.values().filter(|term| term.of == *id && term.also.iter().any(|own| subject.also.contains(own)));
        let wider: String = wider.map(|term| format!("{} ", term.origin.id)).collect();
        let also = subject.also.iter().map(|other| {
            format!("{other}, in {wider}distinct min max and sets, unless where has {} empty:false", subject.key)
        });
        let lists = [
            ("also counts", also.collect()),
            ("default", subject.default.join(" ")),
            ("date", subject.date.clone().unwrap_or_default()),
            ("measures", self.list(terms.collect(), bytes)),
            ("filters", self.list(filters.collect(), bytes)),
            ("fields", self.list(fields.collect(), bytes)),
        ];
        let parts =
            lists.iter().filter(|(_, items)| !items.is_empty()).map(|(name, items)| format!("; {name}: {items}"));
        let means: String = if is_table {
            "a bare table".to_owned()
        } else {
            subject.means.get("en").chars().take(LIST_BYTES / 4).collect()
        };
        let means = if means.replace(' ', "_") == *id { String::new() } else { format!(" ({means})") };
        format!("{id}{means}{}\n", parts.collect::<String>())
    }
}

pub(super) fn action(action: &Action) -> String {
    let joined = |ids: Vec<&String>| ids.into_iter().map(String::as_str).collect::<Vec<_>>().join(" ");
    let lists = [
        ("records", joined(action.selectors.keys().filter(|_| action.does != ActionKind::Create).collect())),
        ("values", joined(action.given_fields().collect())),
    ];
    let parts = lists.iter().filter(|(_, items)| !items.is_empty()).map(|(name, items)| format!("{name}: {items}"));
    let parts: Vec<_> = parts.chain(action.lines.as_ref().map(|_| "lines".to_owned())).collect();
    format!("{}({})\n", action.origin.id, parts.join("; "))
}
