//! What each term means and can be asked with, and how a question is read.

use axum::extract::Query;
use axum::response::IntoResponse;
use gerbang_core::knowledge::{Origin, Subject, Words};
use gerbang_core::language::phrases_of;
use gerbang_core::query::capitalised;
use maud::{Html, html};
use serde::Deserialize;

use super::view::layout::{self, Section};
use super::view::{asking, icon};
use super::visitor::{OrShow, Shown, Visitor};
use crate::turn::Explanation;

const WORDS_SHOWN: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Address {
    area: String,
    question: String,
}

pub(super) async fn page(visitor: Visitor, Query(address): Query<Address>) -> Shown {
    let (gateway, k, language) = (&visitor.gateway, &visitor.gateway.knowledge, &visitor.language);
    let (usable, _) = gateway.conversations.starters(&visitor.caller, language).await.or_show(&visitor)?;
    let areas: Vec<_> = k.areas.values().filter(|area| usable.contains(&area.id)).collect();
    let area = areas.iter().find(|area| area.id == address.area).or(areas.first()).map_or("", |area| &area.id);
    let explanation = match address.question.trim() {
        "" => None,
        question => Some(gateway.chat.explain(&visitor.caller, question).await.or_show(&visitor)?),
    };
    let labels: Vec<_> =
        areas.iter().map(|area| capitalised(area.label.get(language).trim_start_matches("the "))).collect();
    let tabs: Vec<_> = areas
        .iter()
        .zip(&labels)
        .map(|(own, label)| (format!("/glossary?area={}", own.id), label.as_str(), own.id == area))
        .collect();
    let is_here = |origin: &Origin| origin.area.as_deref() == Some(area);
    let actions: Vec<_> = k.actions.values().filter(|action| is_here(&action.origin)).collect();
    let body = html! {
        div.page {
            h1 { (visitor.word("glossary")) }
            section.card.padded {
                form.inline action="/glossary" {
                    input type="hidden" name="area" value=(area);
                    label { (visitor.word("explain_title")) input name="question" value=(address.question) maxlength="500" placeholder=(visitor.word("explain_placeholder")) required; }
                    button.primary { (visitor.word("explain")) }
                }
                @if let Some(explanation) = &explanation { (explained(&visitor, explanation)) }
            }
            (layout::tabs(visitor.word("glossary"), &tabs))
            @for subject in k.subjects.values().filter(|subject| is_here(&subject.origin) && !k.tables.contains_key(&subject.origin.id)) { (entry(&visitor, subject)) }
            @if !actions.is_empty() {
                section.card.padded {
                    h2 { (visitor.word("changes")) }
                    dl.terms { @for action in actions {
                        dt { (capitalised(action.label.get(language))) }
                        dd { a href=(asking(action.example.get(language))) { (action.example.get(language)) (icon("arrow")) } }
                    } }
                }
            }
        }
    };
    Ok(layout::page(&visitor, Section::Glossary, visitor.word("glossary"), body).into_response())
}

fn words(visitor: &Visitor, words: &Words) -> Html {
    let phrases =
        words.get(&visitor.language).into_iter().flatten().flat_map(|pattern| phrases_of(pattern).into_iter().take(2));
    html! { span.words { @for phrase in phrases.take(WORDS_SHOWN) { span.word { (phrase) } } } }
}

fn entry(visitor: &Visitor, subject: &Subject) -> Html {
    let (k, language, id) = (&visitor.gateway.knowledge, &visitor.language, &subject.origin.id);
    let (label, means) = (subject.label.get(language), subject.means.get(language));
    let filters: indexmap::IndexSet<_> = k
        .filters
        .values()
        .filter(|filter| filter.of.contains(id) && !filter.words.is_empty())
        .map(|filter| filter.label.get(language))
        .collect();
    let fields: Vec<_> =
        k.fields_of(subject).filter(|field| !field.words.is_empty()).map(|field| field.label.get(language)).collect();
    let defaults: Vec<_> =
        subject.default.iter().filter_map(|id| k.filters.get(id)).map(|filter| filter.label.get(language)).collect();
    let date = subject.date.as_ref().and_then(|id| k.fields.get(id)).map(|field| field.label.get(language));
    html! {
        section.card.padded {
            h2 { (capitalised(label)) }
            p.muted {
                @if means != label { (capitalised(means)) ". " }
                @if !defaults.is_empty() { (visitor.say("by_default", defaults.join(", "))) " " }
                @if let Some(date) = date { (visitor.say("dated_by", date)) }
            }
            (words(visitor, &subject.words))
            dl.terms {
                @for term in k.measures.values().filter(|term| term.of == *id && !(term.words.is_empty() && term.highest.is_empty())) {
                    dt { (capitalised(term.label.get(language))) }
                    dd {
                        (capitalised(term.means.get(language)))
                        @if let Some(field) = k.summed_field(&gerbang_core::query::Measure::Term(term.origin.id.clone())).and_then(|id| k.fields.get(id)) {
                            ", " (k.pack(language).say("sum_of", &[("x", field.label.get(language))]))
                        }
                        @if let Some(note) = &term.note { "; " (note.get(language)) } "."
                        (words(visitor, if term.words.is_empty() { &term.highest } else { &term.words }))
                    }
                }
                @if !filters.is_empty() { dt.muted { (visitor.word("narrow_by")) } dd { (Vec::from_iter(filters).join(" · ")) } }
                @if !fields.is_empty() { dt.muted { (visitor.word("group_by")) } dd { (fields.join(" · ")) } }
            }
        }
    }
}

fn explained(visitor: &Visitor, explanation: &Explanation) -> Html {
    html! {
        div.explained role="status" {
            dl.terms {
                @if !explanation.readings.is_empty() {
                    dt { (visitor.word(if explanation.readings.len() > 1 { "readings" } else { "reading" })) }
                    dd { @for reading in &explanation.readings { p { (reading) } } }
                } @else { dt { (visitor.word("reading")) } dd { (visitor.word("no_reading")) } }
                @if !explanation.unknown.is_empty() { dt { (visitor.word("unknown_words")) } dd { span.words { @for word in &explanation.unknown { span.word.warn { (word) } } } } }
            }
            details {
                summary { (visitor.word("word_by_word")) }
                dl.terms.small {
                    @for (words, used) in &explanation.ledger {
                        dt { (words) }
                        dd { (visitor.word(&format!("used_as_{}", gerbang_core::variant_name(used)))) }
                    }
                }
                dl.terms.small { @for (typed, meanings) in &explanation.tags { dt { (typed) } dd { (meanings.join(" · ")) } } }
                @for query in &explanation.queries { pre tabindex="0" { (format!("{:#}", serde_json::json!(query))) } }
            }
        }
    }
}
