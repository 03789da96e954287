//! A verified question with slots where its names, periods and numbers stood, so that it answers their like too.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::lookup::Finder;
use super::message::Message;
use super::names::NameList;
use super::tag::{Span, Tag};
use super::timing::Calendar;
use crate::knowledge::{Knowledge, Role};
use crate::query::{Period, Problem, Query};

const MAX_NAME_WORDS: usize = 8;
/// More would let a long message be split in very many ways.
const MAX_NAME_SLOTS: usize = 4;
const PERIOD_KEYS: [&str; 3] = ["when", "versus", "during"];
const NUMBER_KEYS: [&str; 6] = ["above", "at_least", "below", "at_most", "value", "limit"];
/// Marks the period before that of a slot.
const BEFORE: &str = "before ";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Template {
    parts: Vec<Part>,
    /// A Query, with `{n}` for the slot that is the nth part.
    pub query: Json,
    /// It holds a name or a figure that its question does not, or turns on a private field.
    confidential: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Word(String),
    Name,
    /// With whether a month with no year is the nearest and not the latest.
    Period(bool),
    Number,
}

struct Maker<'m, 'k> {
    message: &'m Message<'k>,
    today: Date,
    ahead: bool,
    /// The tokens of each slot.
    slots: Vec<(usize, usize, Part)>,
    /// Values of the Query that the question does not give.
    unexplained: Vec<String>,
}

impl Template {
    /// `today` is the day that the question was asked. Unless the Query is `vouched` for, every name,
    /// figure and fixed date in it must come from the question, since it may be a result that has since changed.
    pub async fn new(
        finder: Finder<'_>,
        text: &str,
        query: &Query,
        today: Date,
        vouched: bool,
    ) -> Result<Self, Problem> {
        let k = finder.runner.knowledge;
        query.check(k)?;
        let mut message = Message::read(k, text, "en");
        let fields: Vec<_> = query.clone().values_mut().iter().filter_map(|(id, _)| names_of(k, id)).collect();
        finder.tag_listed(&mut message, &fields).await?;
        finder.tag_searched(&mut message, &fields, false).await?;
        // A search misses a name that stands among unknown words.
        for (id, value) in query.clone().values_mut() {
            let mut own = NameList::default();
            own.add(k, value.name(), value);
            names_of(k, &id).into_iter().for_each(|field| message.add_names(Some(field), &own, false));
        }
        let ahead = query
            .date_field(k, k.subject(&query.of)?)
            .and_then(|field| k.fields.get(field))
            .is_some_and(|field| field.ahead);
        let mut maker = Maker { message: &message, today, ahead, slots: Vec::new(), unexplained: Vec::new() };
        let mut written = serde_json::json!(query);
        maker.open(&mut written);
        if !vouched && !maker.unexplained.is_empty() {
            // What it lacks is not named, since that may have come from the asker's earlier answer.
            return Err(Problem::invalid(
                "it was read with a name, period or number that the question does not say; give the query yourself",
            ));
        }

        let mut parts = Vec::new();
        for at in message.meant_tokens() {
            match maker.slots.iter().find(|(from, to, _)| (*from..*to).contains(&at)) {
                Some((from, _, part)) if *from == at => {
                    replace(&mut written, &|text| {
                        Some(format!("{}{{{}}}", text.strip_suffix(&format!("<{from}>"))?, parts.len()).into())
                    });
                    parts.push(part.clone());
                }
                Some(_) => {}
                None => parts.push(Part::Word(message.words[at].clone())),
            }
        }
        let count = |wanted: fn(&Part) -> bool| parts.iter().filter(|part| wanted(part)).count();
        if message.too_long
            || count(|part| matches!(part, Part::Word(_))) == 0
            || count(|part| *part == Part::Name) > MAX_NAME_SLOTS
        {
            return Err(Problem::invalid(
                "the question is too long, or has too few words of its own, to be an example",
            ));
        }
        Ok(Self { parts, query: written, confidential: !maker.unexplained.is_empty() || query.is_private(k) })
    }

    /// The question, with `{n}` for its slots.
    pub fn ask(&self) -> String {
        let written =
            |(nth, part): (usize, &Part)| if let Part::Word(word) = part { word.clone() } else { format!("{{{nth}}}") };
        self.parts.iter().enumerate().map(written).collect::<Vec<_>>().join(" ")
    }

    pub fn is_shareable(&self) -> bool {
        !self.confidential
    }

    /// The Query for a message that is this question, word for word. Its names are yet to be looked up.
    pub fn read(&self, message: &Message, today: Date) -> Option<Query> {
        let has_its_words =
            self.parts.iter().all(|part| if let Part::Word(word) = part { message.words.contains(word) } else { true });
        if !has_its_words || message.too_long {
            return None;
        }
        let values = fit(&self.parts, message, &message.meant_tokens(), today)?;
        let mut query = self.query.clone();
        replace(&mut query, &|text| {
            let (marker, slot) = text.strip_suffix('}')?.split_once('{')?;
            let value = values.get(slot.parse::<usize>().ok()?)?;
            match marker {
                BEFORE => Some(value.as_str()?.parse::<Period>().ok()?.previous(today)?.to_string().into()),
                _ => Some(value.clone()),
            }
        });
        serde_json::from_value::<Query>(query).ok().filter(|query| query.check(message.knowledge).is_ok())
    }
}

fn names_of<'k>(k: &'k Knowledge, id: &str) -> Option<&'k crate::knowledge::Field> {
    let field = k.fields.get(id)?;
    field.names_of.as_ref().map_or(Some(field), |other| k.fields.get(other)).filter(|field| field.names.is_some())
}

fn replace(value: &mut Json, with: &dyn Fn(&str) -> Option<Json>) {
    match value {
        Json::Array(items) => items.iter_mut().for_each(|item| replace(item, with)),
        Json::Object(fields) => fields.values_mut().for_each(|field| replace(field, with)),
        _ => *value = value.as_str().and_then(with).unwrap_or_else(|| value.take()),
    }
}

fn period_of(span: &Span, today: Date, ahead: bool) -> Option<Period> {
    let Tag::Period(spoken) = &span.tag else { return None };
    Calendar { today, ahead, current: None }.settle(spoken)
}

fn number_of(span: &Span) -> Option<f64> {
    if let Tag::Number(number) | Tag::Amount(number, None) = span.tag { Some(number) } else { None }
}

/// A value for each part, if the parts account for all of `tokens`.
fn fit(parts: &[Part], message: &Message, tokens: &[usize], today: Date) -> Option<Vec<Json>> {
    let (Some((part, rest)), Some(&at)) = (parts.split_first(), tokens.first()) else {
        return (parts.is_empty() && tokens.is_empty()).then(Vec::new);
    };
    let spans = || message.starting(at);
    let mut choices: Vec<(usize, Json)> = match part {
        Part::Word(word) => (message.words[at] == *word).then_some((at + 1, Json::Null)).into_iter().collect(),
        Part::Name => {
            tokens.iter().take(MAX_NAME_WORDS).map(|last| (last + 1, message.typed(at, last + 1).into())).collect()
        }
        Part::Period(ahead) => {
            spans().filter_map(|span| Some((span.to, period_of(span, today, *ahead)?.to_string().into()))).collect()
        }
        Part::Number => {
            let whole = |number: f64| if number.fract() == 0.0 { Json::from(number as i64) } else { number.into() };
            spans().filter_map(|span| Some((span.to, whole(number_of(span)?)))).collect()
        }
    };
    choices.dedup();
    // A date that can be read two ways is for the planner to ask about.
    if choices.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return None;
    }
    choices.into_iter().find_map(|(to, value)| {
        let mut values = fit(rest, message, &tokens[tokens.partition_point(|token| *token < to)..], today)?;
        values.insert(0, value);
        Some(values)
    })
}

impl Maker<'_, '_> {
    /// Puts `<token>` in place of each value that the question gives.
    fn open(&mut self, value: &mut Json) {
        let Json::Object(fields) = value else {
            return value.as_array_mut().into_iter().flatten().for_each(|item| self.open(item));
        };
        let names = fields.get("field").and_then(Json::as_str).and_then(|id| names_of(self.message.knowledge, id));
        let when = fields.get("when").and_then(Json::as_str).and_then(|when| when.parse::<Period>().ok());
        for (key, value) in fields.iter_mut() {
            match (key.as_str(), names) {
                ("equals", Some(_)) => value
                    .as_array_mut()
                    .into_iter()
                    .flatten()
                    .filter(|name| *name != "@me")
                    .for_each(|name| self.name(name)),
                ("contains" | "company", _)
                    if !self
                        .message
                        .text
                        .to_lowercase()
                        .contains(&value.as_str().unwrap_or_default().to_lowercase()) =>
                {
                    self.unexplained.push(value.to_string())
                }
                (key, _) if PERIOD_KEYS.contains(&key) => self.period(value, when.as_ref().filter(|_| key == "versus")),
                (key, _) if NUMBER_KEYS.contains(&key) => self.number(value, key == "limit"),
                _ => self.open(value),
            }
        }
    }

    /// The longest stretch that fits becomes a slot, unless another slot has part of it.
    fn slot(&mut self, part: Part, fits: impl Fn(&Span) -> bool) -> Option<String> {
        let is_free = |span: &&Span| {
            self.slots
                .iter()
                .all(|slot| *slot == (span.from, span.to, part.clone()) || span.to <= slot.0 || span.from >= slot.1)
        };
        let span = self
            .message
            .spans
            .iter()
            .filter(|span| fits(span))
            .filter(is_free)
            .max_by_key(|span| span.to - span.from)?;
        self.slots.push((span.from, span.to, part));
        Some(format!("<{}>", span.from))
    }

    fn name(&mut self, value: &mut Json) {
        let name = value["name"].as_str().or(value.as_str()).unwrap_or_default().to_owned();
        let is_it = |text: &str| text.to_lowercase() == name.to_lowercase();
        let names_it = |span: &Span| matches!(&span.tag, Tag::Name(mention) if is_it(mention.typed) || mention.values.iter().any(|value| is_it(value.name())));
        *value = self
            .slot(Part::Name, names_it)
            .unwrap_or_else(|| {
                self.unexplained.push(format!("“{name}”"));
                name.clone()
            })
            .into();
    }

    /// `later` is the period that this one is compared with.
    fn period(&mut self, value: &mut Json, later: Option<&Period>) {
        let (today, ahead) = (self.today, self.ahead);
        let Some(period) = value.as_str().and_then(|text| text.parse::<Period>().ok()) else { return };
        let mut slot = |period: &Period| {
            self.slot(Part::Period(ahead), |span| {
                period_of(span, today, ahead).is_some_and(|said| said.dates(today) == period.dates(today))
            })
        };
        let follows =
            |later: &&Period| later.previous(today).and_then(|before| before.dates(today)) == period.dates(today);
        match slot(&period).or_else(|| Some(format!("{BEFORE}{}", slot(later.filter(follows)?)?))) {
            Some(slot) => *value = slot.into(),
            // Beside a period that can change, even "last year" would go out of step.
            None if period.is_fixed() || later.is_some_and(|later| slot(later).is_some()) => {
                self.unexplained.push(period.to_string())
            }
            None => {}
        }
    }

    fn number(&mut self, value: &mut Json, is_a_limit: bool) {
        let (number, message) = (value.as_f64(), self.message);
        let in_a_period = |span: &Span| {
            message.spans.iter().any(|other| {
                matches!(other.tag, Tag::Period(_)) && other.covers(span.from) && other.to - other.from > 1
            })
        };
        match self.slot(Part::Number, |span| number_of(span) == number && !in_a_period(span)) {
            Some(slot) => *value = slot.into(),
            None if is_a_limit || number.is_some_and(|number| number.abs() <= 1.0) => {}
            None => self.unexplained.push(value.to_string()),
        }
    }
}

impl Message<'_> {
    /// Without a greeting or a "please" at either end.
    fn meant_tokens(&self) -> Vec<usize> {
        let courteous =
            |span: &&Span| (span.is(Role::Polite) || span.is(Role::Greeting)) && !self.is_capitalised(span.from);
        let (mut from, mut to) = (0, self.tokens.len());
        while let Some(span) = self.spans.iter().filter(courteous).find(|span| span.from == from && span.to < to) {
            from = span.to;
        }
        while let Some(span) = self.spans.iter().filter(courteous).find(|span| span.to == to && span.from > from) {
            to = span.from;
        }
        (from..to).collect()
    }
}
