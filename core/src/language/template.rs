//! A verified question with slots where its names, periods and numbers stood, so that it answers their like too.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::lookup::{Finder, MAX_PROBED_WORDS};
use super::message::Message;
use super::names::NameList;
use super::spoken::Settler;
use super::tag::{Span, Tag};
use crate::knowledge::{Knowledge, Role};
use crate::query::{Calendar, Measure, Part as Said, Period, Problem, Query, Test, Value};

const MAX_NAME_WORDS: usize = 8;
/// More would let a long message be split in very many ways.
const MAX_NAME_SLOTS: usize = 4;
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
    calendar: Calendar,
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
        let (k, calendar) = (finder.runner.knowledge, Calendar { today, ..finder.runner.calendar() });
        query.check(k)?;
        let mut message = Message::read(k, text, "en");
        let fields: Vec<_> = query.clone().values_mut().iter().filter_map(|(id, _)| names_of(k, id)).collect();
        finder.tag_listed(&mut message, &fields).await?;
        finder.tag_many(&mut message, &fields, MAX_PROBED_WORDS).await?;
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
        let mut maker = Maker { message: &message, calendar, ahead, slots: Vec::new(), unexplained: Vec::new() };
        let mut written = maker.open(query);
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
    pub fn read(&self, message: &Message, calendar: Calendar) -> Option<Query> {
        let has_its_words =
            self.parts.iter().all(|part| if let Part::Word(word) = part { message.words.contains(word) } else { true });
        if !has_its_words || message.too_long {
            return None;
        }
        let values = fit(&self.parts, message, &message.meant_tokens(), calendar)?;
        let mut query = self.query.clone();
        replace(&mut query, &|text| {
            let (marker, slot) = text.strip_suffix('}')?.split_once('{')?;
            let value = values.get(slot.parse::<usize>().ok()?)?;
            match marker {
                BEFORE => Some(value.as_str()?.parse::<Period>().ok()?.previous(calendar)?.to_string().into()),
                _ => Some(value.clone()),
            }
        });
        serde_json::from_value::<Query>(query).ok().filter(|query| query.check(message.knowledge).is_ok())
    }
}

fn names_of<'k>(k: &'k Knowledge, id: &str) -> Option<&'k crate::knowledge::Field> {
    k.names_of(k.fields.get(id)?)
}

fn replace(value: &mut Json, with: &dyn Fn(&str) -> Option<Json>) {
    match value {
        Json::Array(items) => items.iter_mut().for_each(|item| replace(item, with)),
        Json::Object(fields) => fields.values_mut().for_each(|field| replace(field, with)),
        _ => *value = value.as_str().and_then(with).unwrap_or_else(|| value.take()),
    }
}

/// Puts the next marker wherever `altered` differs from `original`.
fn mark(written: &mut Json, original: &Json, altered: &Json, markers: &mut dyn Iterator<Item = &String>) {
    match (written, original, altered) {
        (_, original, altered) if original == altered => {}
        (Json::Array(items), Json::Array(before), Json::Array(after)) => {
            items.iter_mut().zip(before.iter().zip(after)).for_each(|(item, (a, b))| mark(item, a, b, markers));
        }
        (Json::Object(fields), Json::Object(_), Json::Object(_)) => {
            fields.iter_mut().for_each(|(key, field)| mark(field, &original[key], &altered[key], markers));
        }
        (written, ..) => *written = markers.next().map_or(Json::Null, |marker| marker.as_str().into()),
    }
}

fn period_of(span: &Span, calendar: Calendar, ahead: bool) -> Option<Period> {
    let Tag::Period(spoken) = &span.tag else { return None };
    Settler { calendar, ahead, current: None }.settle(spoken)
}

fn number_of(span: &Span) -> Option<f64> {
    if let Tag::Number(number) | Tag::Amount(number, None) = span.tag { Some(number) } else { None }
}

/// A value for each part, if the parts account for all of `tokens`.
fn fit(parts: &[Part], message: &Message, tokens: &[usize], calendar: Calendar) -> Option<Vec<Json>> {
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
            spans().filter_map(|span| Some((span.to, period_of(span, calendar, *ahead)?.to_string().into()))).collect()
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
        let mut values = fit(rest, message, &tokens[tokens.partition_point(|token| *token < to)..], calendar)?;
        values.insert(0, value);
        Some(values)
    })
}

impl Maker<'_, '_> {
    /// The Query with `<token>` in place of each value that the question gives.
    fn open(&mut self, query: &Query) -> Json {
        let (original, mut query) = (serde_json::json!(query), query.clone());
        let (mut written, mut altered) = (original.clone(), query.clone());
        let (mut later, mut markers) = (None, Vec::new());
        // Each such value is altered in a copy, where the difference then shows its place in the JSON.
        for nth in 0..query.parts().len() {
            let Some(part) = altered.parts().into_iter().nth(nth) else { break };
            markers.clear();
            self.alter(part, &mut later, &mut markers);
            if !markers.is_empty() {
                mark(&mut written, &original, &serde_json::json!(altered), &mut markers.iter().cycle());
                altered.clone_from(&query);
            }
        }
        written
    }

    /// Alters each value of the part that is to be replaced, and adds what with. `later` is the last period met.
    fn alter(&mut self, part: Said, later: &mut Option<Period>, markers: &mut Vec<String>) {
        match part {
            Said::Test(field, Test::OneOf(values)) => {
                let has_names = names_of(self.message.knowledge, field).is_some();
                for value in values.iter_mut().filter(|value| has_names && **value != Value::Me) {
                    markers.push(self.name(value.name()));
                    *value = Value::Flag(true);
                }
            }
            Said::Test(_, Test::Compare(_, number)) => self.number(number, false, markers),
            Said::Bound(Measure::Number(number)) => self.number(number, false, markers),
            // Within a formula it gets no slot, so the question must have that very number.
            Said::Number(Measure::Number(number)) => {
                let is_said = self.message.spans.iter().any(|span| number_of(span) == Some(*number));
                self.unexplained
                    .extend((!is_said && number.abs() > 1.0 && *number != 100.0).then(|| number.to_string()));
            }
            Said::Limit(limit) => {
                self.number(&mut (*limit as f64), true, markers);
                *limit += markers.len();
            }
            Said::Period(period) => {
                *later = Some(period.clone());
                self.period(period, None, markers);
            }
            Said::Versus(period) => self.period(period, later.as_ref(), markers),
            Said::Test(_, Test::Contains(text)) | Said::Company(text) if text != Query::ALL_COMPANIES => {
                let is_said = self.message.text.to_lowercase().contains(&text.to_lowercase());
                self.unexplained.extend((!is_said).then(|| text.clone()));
            }
            Said::Test(..) | Said::Number(_) | Said::Bound(_) | Said::Company(_) | Said::Currency(_) => {}
            Said::Subject(_)
            | Said::Term(_)
            | Said::Filter(_)
            | Said::Variant(_)
            | Said::Field(_)
            | Said::Joined(_) => {}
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

    /// Its slot, or else the name itself, which is looked up anew for each asker.
    fn name(&mut self, name: &str) -> String {
        let is_it = |text: &str| text.to_lowercase() == name.to_lowercase();
        let names_it = |span: &Span| matches!(&span.tag, Tag::Name(mention) if is_it(mention.typed) || mention.values.iter().any(|value| is_it(value.name())));
        self.slot(Part::Name, names_it).unwrap_or_else(|| {
            self.unexplained.push(format!("“{name}”"));
            name.to_owned()
        })
    }

    /// `later` is the period that this one is compared with.
    fn period(&mut self, period: &mut Period, later: Option<&Period>, markers: &mut Vec<String>) {
        let (calendar, ahead) = (self.calendar, self.ahead);
        let mut slot = |period: &Period| {
            self.slot(Part::Period(ahead), |span| {
                period_of(span, calendar, ahead).is_some_and(|said| said.dates(calendar) == period.dates(calendar))
            })
        };
        let follows = |later: &&Period| {
            later.previous(calendar).and_then(|before| before.dates(calendar)) == period.dates(calendar)
        };
        match slot(period).or_else(|| Some(format!("{BEFORE}{}", slot(later.filter(follows)?)?))) {
            Some(slot) => {
                markers.push(slot);
                *period = Period::between(period.clone(), period.clone());
            }
            // Beside a period that can change, even "last year" would go out of step.
            None if period.is_fixed() || later.is_some_and(|later| slot(later).is_some()) => {
                self.unexplained.push(period.to_string())
            }
            None => {}
        }
    }

    fn number(&mut self, value: &mut f64, is_a_limit: bool, markers: &mut Vec<String>) {
        let (number, message) = (Some(*value), self.message);
        let in_a_period = |span: &Span| {
            message.spans.iter().any(|other| {
                matches!(other.tag, Tag::Period(_)) && other.covers(span.from) && other.to - other.from > 1
            })
        };
        match self.slot(Part::Number, |span| number_of(span) == number && !in_a_period(span)) {
            Some(slot) => {
                markers.push(slot);
                *value = value.next_up();
            }
            None if is_a_limit || value.abs() <= 1.0 => {}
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
