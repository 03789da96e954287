//! What a model is told: a fixed prefix, and then the most useful of everything else that the budget has room for.

use std::cmp::Reverse;
use std::collections::HashSet;

use gerbang_core::knowledge::Subject;
use gerbang_core::language::{Message, WriteRequest};
use gerbang_core::query::{Company, Value};
use serde_json::Value as Json;

use super::cards::{self, Cards};
use super::names::Names;
use super::{Agent, AgentLoop, Task};
use crate::adapters::llm::{Conversation, Prompt};
use crate::error::Error;
use crate::services::users::RequestContext;

/// Of the first request, tools included. Only the user's own message can take it past this.
const BUDGET: usize = 8000;
/// Of the request that is tried when a provider finds that too large.
const LEAN_BUDGET: usize = 5200;
const EXAMPLES: usize = 3;
/// Subjects that get their whole card before the others get more than their name.
const LEADING: usize = 2;
/// Subjects that are named before a second card takes room. A large glossary has more.
const NAMED: usize = 36;

/// The bytes that are left.
struct Room(usize);

impl Room {
    fn takes(&mut self, text: &str) -> bool {
        self.swaps("", text)
    }

    fn swaps(&mut self, old: &str, new: &str) -> bool {
        let size = |text: &str| Json::from(text).to_string().len();
        (self.0 + size(old)).checked_sub(size(new)).map(|left| self.0 = left).is_some()
    }
}

pub(super) async fn conversation(
    &AgentLoop { agent, model, cx }: &AgentLoop<'_>,
    task: Task<'_>,
    names: &mut Names,
) -> Result<Conversation, Error> {
    let k = cx.knowledge;
    let cards = Cards { knowledge: k, mentioned: Message::read(k, task.text, "en").entries().collect() };
    let subjects = ranked(cx, task, &cards);
    let context = context(cx, task, names);
    let examples = examples(agent, cx, task.text, &subjects).await?;
    let tools = super::tools::offered(agent, cx).await?;
    let build = |budget: usize| {
        let mut prompt = Prompt {
            fixed: k.prompts.agent.clone(),
            cards: "Subjects:\nOthers: \nActions:\nExamples:\n".to_owned(),
            user: format!("Message: {}", task.text),
        };
        let mut room = Room(budget.saturating_sub(model.llm.size_of(&Conversation::new(prompt.clone(), None), tools)));
        let context: String = context.iter().filter(|line| room.takes(line)).map(String::as_str).collect();
        prompt.user.insert_str(0, &context);
        prompt.cards = glossary(cx, task, &cards, &subjects, &examples, &mut room);
        prompt
    };
    Ok(Conversation::new(build(BUDGET), Some(build(LEAN_BUDGET))))
}

fn glossary(
    cx: &RequestContext,
    task: Task,
    cards: &Cards,
    subjects: &[&Subject],
    examples: &[String],
    room: &mut Room,
) -> String {
    let k = cx.knowledge;
    let routed = routed(cx, task);
    let mut offered: Vec<_> =
        k.actions.values().filter(|action| cx.runner().admit(action.origin.area.as_deref()).is_ok()).collect();
    offered.sort_by_key(|action| {
        routed.iter().position(|area| action.origin.area.as_deref() == Some(area)).unwrap_or(usize::MAX)
    });
    let writes = task.is_a_write || cx.dialogue.request.is_some();
    let mut actions: String =
        offered.iter().filter(|_| writes).map(|action| cards::action(action)).filter(|card| room.takes(card)).collect();

    let mut shown = vec![String::new(); subjects.len()];
    let show = |nth: usize, card: String, shown: &mut [String], room: &mut Room| {
        if card.len() > shown[nth].len() && room.swaps(&shown[nth], &card) {
            shown[nth] = card;
        }
    };
    if let Some(likeliest) = subjects.first().filter(|_| !writes) {
        show(0, cards.full(likeliest, false), &mut shown, room);
    }
    // A model that is not shown the card it needs can still ask for it by name.
    for (nth, subject) in subjects.iter().enumerate().take(NAMED) {
        show(nth, format!("{} ", subject.origin.id), &mut shown, room);
    }
    let mut taken = String::new();
    for (nth, example) in examples.iter().enumerate().filter(|_| !writes) {
        if let Some(subject) = subjects.get(nth).filter(|_| nth < LEADING) {
            show(nth, cards.full(subject, false), &mut shown, room);
        }
        taken.extend(room.takes(example).then_some(example.as_str()));
    }
    if !writes {
        let named: Vec<_> = offered
            .iter()
            .map(|action| format!("{} ", action.origin.id))
            .take(20)
            .filter(|id| room.takes(id))
            .collect();
        actions = named.concat() + if room.takes("\n") { "\n" } else { "" };
    }
    for (nth, subject) in subjects.iter().enumerate() {
        show(nth, cards.brief(subject), &mut shown, room);
    }
    for (nth, subject) in subjects.iter().enumerate().take(8) {
        show(nth, cards.full(subject, false), &mut shown, room);
    }
    let (carded, named): (Vec<_>, Vec<_>) = shown.into_iter().partition(|card| card.ends_with('\n'));
    format!("Subjects:\n{}Others: {}\nActions:\n{actions}Examples:\n{taken}", carded.concat(), named.concat())
}

/// The subjects that the user may ask about, the likeliest first. A table is among them only if no subject covers it.
fn ranked<'k>(cx: &RequestContext<'k>, task: Task, cards: &Cards) -> Vec<&'k Subject> {
    let k = cx.knowledge;
    let covered: HashSet<_> = k
        .subjects
        .iter()
        .filter(|(id, _)| !k.tables.contains_key(*id))
        .flat_map(|(_, subject)| k.tables_of(subject))
        .map(|table| &table.model)
        .collect();
    let open = |subject: &&Subject| {
        cx.runner().admit(subject.origin.area.as_deref()).is_ok()
            && !subject.internal
            && !covered.contains(&subject.origin.id)
    };
    let mut subjects: Vec<_> = k.subjects.values().filter(open).collect();
    let of_terms: HashSet<_> =
        cards.mentioned.iter().filter_map(|id| k.measures.get(*id)).map(|term| term.of.as_str()).collect();
    let in_hand = [task.partial, cx.dialogue.last.as_ref().map(|last| &last.query)];
    let (routed, words) = (routed(cx, task), words(task.text));
    subjects.sort_by_cached_key(|subject| {
        let id = subject.origin.id.as_str();
        let by_its_name = k.tables.contains_key(id) && !self::words(id).is_disjoint(&words);
        let is_named = cards.mentioned.contains(id)
            || of_terms.contains(id)
            || by_its_name
            || in_hand.iter().flatten().any(|query| query.of == id);
        let area = routed.iter().position(|area| subject.origin.area.as_deref() == Some(area));
        // With nothing to go by, each area's main subject comes before the others.
        let is_main = k
            .subjects
            .values()
            .find(|first| first.origin.area == subject.origin.area)
            .is_some_and(|first| first.origin.id == id);
        let has = |entry: &&&str| {
            k.measures.get(**entry).is_some_and(|term| term.of == id)
                || k.filters.get(**entry).is_some_and(|filter| filter.of.contains(&subject.origin.id))
                || k.has_field(subject, entry)
        };
        let fitting = cards.mentioned.iter().filter(has).count() + usize::from(cards.mentioned.contains(id));
        (!is_named, area.is_none(), Reverse(if is_named { fitting } else { 0 }), !is_main, area)
    });
    subjects
}

/// The areas in play, the likeliest first.
fn routed<'a>(cx: &RequestContext<'a>, task: Task<'a>) -> Vec<&'a str> {
    task.area.into_iter().chain(cx.dialogue.router.areas().into_iter().map(|(area, _)| area)).collect()
}

fn words(text: &str) -> HashSet<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned()).collect()
}

/// Those that share the most words with the question, the likeliest subjects' first.
async fn examples(
    agent: &Agent,
    cx: &RequestContext<'_>,
    text: &str,
    subjects: &[&Subject],
) -> Result<Vec<String>, Error> {
    let (k, verified) = (cx.knowledge, agent.reviews.templates().await?);
    let built_in = k.examples.iter().map(|example| (example.ask.clone(), serde_json::json!(example.query)));
    // One that an administrator gave a name to would carry it to the provider.
    let promoted = verified
        .iter()
        .filter(|template| template.is_shareable())
        .map(|template| (template.ask(), template.query.clone()));
    let asked = words(text);
    let place = |query: &Json| subjects.iter().position(|subject| query["of"] == subject.origin.id.as_str());
    let mut examples: Vec<_> =
        built_in.chain(promoted).filter_map(|(ask, query)| Some((place(&query)?, ask, query))).collect();
    examples.sort_by_cached_key(|(place, ask, _)| (Reverse(words(ask).intersection(&asked).count()), *place));
    let written = |(_, ask, query): &(usize, String, Json)| format!("{ask} => {query}\n").replace(",\"version\":1", "");
    Ok(examples.iter().take(EXAMPLES).map(written).collect())
}

/// Lines about the user and the conversation, the most needed first.
fn context(cx: &RequestContext, task: Task, names: &mut Names) -> Vec<String> {
    let (asker, dialogue) = (cx.asker, cx.dialogue);
    let mut lines =
        vec![format!("Today is {}. Amounts are in {}.", cx.today.strftime("%A %F"), asker.company.currency.code)];
    let instructions =
        cx.agents.profile(cx.dialogue).map(|profile| &profile.instructions).filter(|text| !text.is_empty());
    lines.extend(instructions.map(|text| format!("The site's instructions: {text}")));
    if let Some(query) = task.partial.filter(|query| !cx.is_private(query)) {
        lines.push(format!("A guess that ignores {:?}, so check it: {}", task.unknown, names.compact(query)));
    }
    if let Some(last) = dialogue.last.as_ref().filter(|last| !cx.is_private(&last.query)) {
        lines.push(format!("Last query: {}", names.compact(&last.query)));
    }
    lines.extend(
        dialogue
            .request
            .as_ref()
            .and_then(|request| shown_request(cx, request, names))
            .map(|request| format!("Draft in hand, to repeat whole if amended: {request}")),
    );
    if !dialogue.recent.is_empty() {
        lines.push(format!("Earlier:\n{}", dialogue.recent.join("\n")));
    }
    if dialogue.topics.len() > 1 {
        lines.push(format!("Topics so far: {}.", dialogue.topics.join("; ")));
    }
    if names.shared && !asker.other_companies.is_empty() {
        let marked = |company: &Company| match company.parents.contains(&asker.company.id) {
            true => format!("{} (its branch, counted by default)", company.name),
            false => company.name.clone(),
        };
        let others = Vec::from_iter(asker.other_companies.iter().map(marked)).join(", ");
        lines.push(format!("The user's company is {}; others: {others}.", asker.company.name));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Its private values go by stand-ins, as all do where the site shares none.
fn shown_request(cx: &RequestContext, request: &WriteRequest, names: &mut Names) -> Option<Json> {
    let mut request = request.clone();
    let sharing = names.shared;
    for (field, value) in request.values_mut() {
        let private = cx.knowledge.fields.get(field).is_some_and(|field| field.private);
        if private || matches!(value, Value::Record(_)) {
            // A leave's name spells out its type.
            names.shared = sharing && !private && field != "leave_request";
            *value = names.show(value);
        }
    }
    names.shared = sharing;
    let Json::Object(mut shown) = serde_json::to_value(request).ok()? else { return None };
    shown.retain(|key, value| {
        ["action", "records", "values", "lines"].contains(&key.as_str())
            && value.as_array().is_none_or(|items| !items.is_empty())
    });
    shown
        .values_mut()
        .filter_map(Json::as_array_mut)
        .flatten()
        .filter_map(Json::as_object_mut)
        .for_each(|line| line.retain(|_, value| !value.is_null()));
    Some(shown.into())
}
