//! Finds the parses that account for every word of a message, and ranks them.

use jiff::civil::Date;

use super::grammar::{Chart, Cover, Phrase, Use};
use super::lookup::{Finder, MAX_PROBED_WORDS};
use super::message::Message;
use super::names::NameList;
use super::question::{self, Context, LastAnswer, Parse};
use super::tag::Tag;
use crate::knowledge::{Field, Knowledge, Role, Subject};
use crate::query::{Asker, Calendar, Measure, Problem, Query, Value};

/// More options than a person will read.
pub(super) const MAX_OPTIONS: usize = 8;
/// The covers that are lowered, for the question itself and for the nearest one.
const MAX_COVERS: usize = 96;
const MAX_NEAR_COVERS: usize = 12;
/// Two questions are read only where the words make no one.
const PAIR_COST: i32 = 8;
/// What a phrase that is left out adds to the cost of the nearest question.
const UNPLACED_COST: i32 = 40;

#[derive(Debug, Clone)]
pub enum Understanding {
    Sure(Query),
    /// Two questions, each with a sure reading.
    Both(Box<(Query, Query)>),
    /// Several readings are as good. Each has the name that it settles, if a name is what is open.
    Choice {
        typed: Option<String>,
        options: Vec<(Option<String>, Query)>,
        more: bool,
    },
    /// It has a reading only without these words, which are unknown or have no place in it.
    Without {
        unknown: Vec<String>,
        query: Query,
    },
    NotUnderstood {
        unknown: Vec<String>,
    },
}

pub struct Planner<'k> {
    pub knowledge: &'k Knowledge,
    pub asker: &'k Asker,
    pub today: Date,
    pub last: Option<&'k LastAnswer>,
    /// The area that the router favours, which settles a tie between areas.
    pub area: Option<&'k str>,
}

/// Some words of a message, and what they were used for.
#[derive(Debug, Clone)]
pub struct Entry<'k> {
    pub words: &'k str,
    pub used: Use,
}

/// The cheapest parses so far, and the cover of the first.
#[derive(Default)]
struct Best<'k> {
    parses: Vec<Parse<'k>>,
    cover: Option<Cover<'k>>,
}

impl<'k> Best<'k> {
    fn cost(&self) -> i32 {
        self.parses.first().map_or(i32::MAX, |parse| parse.cost)
    }

    fn offer(&mut self, parse: Parse<'k>, cover: &Cover<'k>) {
        if parse.cost < self.cost() {
            (self.parses, self.cover) = (vec![parse], Some(cover.clone()));
        } else if parse.cost == self.cost() && self.parses.iter().all(|known| known.query != parse.query) {
            self.parses.push(parse);
        }
    }
}

impl<'k> Planner<'k> {
    /// Looks up the names that the message may hold, and then reads it.
    pub async fn understand(&self, message: &mut Message<'k>, finder: Finder<'_>) -> Result<Understanding, Problem> {
        if message.too_long {
            return Ok(Understanding::NotUnderstood { unknown: Vec::new() });
        }
        self.add_companies(message);
        let mut probe = message.clone();
        // A misspelt term would hide the subject, and with it the names worth looking for.
        probe.correct_typos();
        let mut fields = self.name_fields(&probe);
        // What looks misspelt may be a name's own word: "Toko" is not "took".
        if !probe.corrections.is_empty() && !message.is_about_business() {
            let mut as_typed = self.name_fields(message);
            as_typed.retain(|field| !fields.iter().any(|known| known.origin.id == field.origin.id));
            fields.extend(as_typed);
        }
        let (likely, unlikely): (Vec<_>, Vec<_>) = fields.iter().partition(|field| message.may_name(field));
        finder.tag_listed(message, &likely).await?;
        // A name from a short list usually settles it, and spares the searches.
        if message.probes(false).is_empty()
            && let sure @ Understanding::Sure(_) = self.plan(message)
        {
            return Ok(sure);
        }
        finder.tag_listed(message, &unlikely).await?;
        let probes = finder.tag_searched(message, &fields, MAX_PROBED_WORDS).await?;
        if !message.unaccounted().is_empty() {
            message.correct_typos();
        }
        let understanding = self.plan(message);
        if matches!(understanding, Understanding::Sure(_)) || message.unaccounted().is_empty() {
            return Ok(understanding);
        }
        finder.tag_near(message, &fields, probes).await?;
        Ok(self.plan(message))
    }

    pub(super) fn calendar(&self) -> Calendar {
        self.asker.calendar(&self.asker.company, self.today)
    }

    fn add_companies(&self, message: &mut Message<'k>) {
        for company in self.asker.companies() {
            let mut list = NameList::default();
            list.add(self.knowledge, &company.name, &Value::Text(company.name.clone()));
            message.add_names(None, &list, false);
        }
    }

    /// The fields whose names could stand in this message.
    fn name_fields(&self, message: &Message<'k>) -> Vec<&'k Field> {
        let k = self.knowledge;
        let mut subjects = self.subjects(message);
        let named: Vec<_> = message
            .spans
            .iter()
            .filter_map(|span| if let Tag::Field(field, _) = span.tag { Some(field) } else { None })
            .collect();
        let enabled =
            |subject: &&Subject| subject.origin.area.as_ref().is_some_and(|area| self.asker.areas.contains(area));
        subjects.retain(enabled);
        // "The phone of X" and a bare "X" name their subject only through X.
        let is_fact = !message.spans.iter().any(|span| matches!(span.tag, Tag::Term(..)))
            && (message.is_about_business() || message.tokens.len() <= 6);
        let has_named = |subject: &Subject| {
            named.is_empty() && subjects.is_empty() || named.iter().any(|field| k.has_field(subject, &field.origin.id))
        };
        let has_code = (0..message.tokens.len()).any(|at| message.tokens[at].has_digit() && !message.is_known(at));
        let may_be_named = |field: &Field| {
            let code = has_code && field.names.as_ref().is_some_and(|names| names.whole);
            k.subject_keyed_by(&field.origin.id)
                .or_else(|| k.subjects.get(field.of.as_ref()?))
                .filter(enabled)
                .is_some_and(|subject| code || (is_fact && has_named(subject)))
        };
        let wanted = |field: &&Field| {
            field.names.is_some()
                && (may_be_named(field) || subjects.iter().any(|subject| k.has_field(subject, &field.origin.id)))
        };
        k.fields.values().filter(wanted).collect()
    }

    /// The subjects that something in the message, or the last question, points to.
    fn subjects(&self, message: &Message<'k>) -> Vec<&'k Subject> {
        let k = self.knowledge;
        let mut ids: Vec<&str> = self.last.iter().map(|last| last.query.of.as_str()).collect();
        let keyed = |field: &Field| k.subject_keyed_by(&field.origin.id).map(|subject| subject.origin.id.as_str());
        for span in &message.spans {
            match &span.tag {
                Tag::Subject(subject, _) | Tag::Verb(subject, _) => ids.push(&subject.origin.id),
                Tag::Term(term, _) | Tag::TermRank(term, _) | Tag::Hint(term) => ids.push(&term.of),
                Tag::Filter(filter) => ids.extend(filter.implies.iter().map(String::as_str)),
                Tag::Field(field, _) | Tag::FieldRank(field, _) | Tag::Relation(field, _) => {
                    ids.extend(keyed(field).into_iter().chain(field.of.as_deref()));
                    ids.extend(
                        field
                            .ranked_by
                            .as_ref()
                            .and_then(Measure::term)
                            .and_then(|id| k.measures.get(id))
                            .map(|term| term.of.as_str()),
                    );
                }
                Tag::Name(mention) => ids.extend(
                    mention.field.into_iter().flat_map(|field| keyed(field).into_iter().chain(field.of.as_deref())),
                ),
                Tag::Role(Role::Me | Role::Who) => ids.extend(
                    k.subjects.values().filter(|s| s.mine.as_ref() == Some(&s.key)).map(|s| s.origin.id.as_str()),
                ),
                _ => {}
            }
        }
        // "Their phone number" is about whoever the last answer named.
        if let Some(last) = self.last.filter(|_| message.has(Role::Them) || message.has(Role::Its)) {
            let named = last
                .query
                .conditions
                .iter()
                .flat_map(|condition| condition.fields())
                .chain(last.rows.iter().map(|(field, _)| field.as_str()));
            ids.extend(named.filter_map(|field| keyed(k.fields.get(field)?)));
        }
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().filter_map(|id| k.subjects.get(id)).collect()
    }

    /// Reads a message whose names are already tagged, and writes its ledger.
    pub fn plan(&self, message: &mut Message<'k>) -> Understanding {
        let context =
            Context { knowledge: self.knowledge, asker: self.asker, calendar: self.calendar(), last: self.last };
        let mut chart = Chart::phrases(message);
        let (mut best, pair) = cheapest(context, message, &chart);
        let understanding = match pair {
            Some(pair) => Some(Understanding::Both(Box::new(pair))),
            None => decide(self.in_its_area(std::mem::take(&mut best.parses))),
        };
        if understanding.is_none() {
            chart.allow_unplaced();
            best = nearest(context, message, &chart);
        }
        let rules =
            best.cover.iter().flat_map(|cover| &cover.rules).filter_map(|nth| self.knowledge.grammar.rules().get(*nth));
        (message.ledger, message.rules) = (ledger(message, &best), rules.collect());
        understanding.unwrap_or_else(|| self.decline(message, best.parses))
    }

    /// The router's area settles a tie between areas.
    fn in_its_area(&self, mut parses: Vec<Parse<'k>>) -> Vec<Parse<'k>> {
        let area = |parse: &Parse| self.knowledge.subjects.get(&parse.query.of)?.origin.area.as_deref();
        let is_in_it = |parse: &Parse| area(parse) == self.area;
        if parses.iter().any(is_in_it) && parses.iter().all(|parse| parse.unsure.is_empty() && !parse.doubtful) {
            parses.retain(is_in_it);
        }
        parses
    }

    /// Offers the nearest question, if it keeps most of the message.
    fn decline(&self, message: &Message, nearest: Vec<Parse<'k>>) -> Understanding {
        let unknown = message.words_used_as(Use::Unplaced);
        let left_out: usize = unknown.iter().map(|words| self.knowledge.lexicon.split(words).len()).sum();
        // Words of talk around the question would be read as a part of it.
        let has_talk =
            unknown.iter().any(|words| Message::read(self.knowledge, words, message.language()).has(Role::Chatter));
        match decide(self.in_its_area(nearest)).filter(|_| !has_talk) {
            Some(Understanding::Sure(query))
                if message.is_about_business() && left_out * 2 <= message.tokens.len() + 1 =>
            {
                Understanding::Without { unknown, query }
            }
            _ => Understanding::NotUnderstood { unknown },
        }
    }
}

/// The cheapest parses that give every phrase a slot, or else two questions that do.
fn cheapest<'k>(
    context: Context<'k>,
    message: &Message<'k>,
    chart: &Chart<'_, 'k>,
) -> (Best<'k>, Option<(Query, Query)>) {
    let (mut covers, mut best, mut pair) = (chart.covers(), Best::default(), None::<(_, Cover)>);
    for _ in 0..MAX_COVERS {
        let limit = pair.as_ref().map_or(i32::MAX, |(_, cover)| cover.cost + PAIR_COST);
        let Some(mut cover) = covers.next_within(best.cost().min(limit)) else { break };
        cover.pieces = question::corrected(cover.pieces);
        let items = question::items(message, &cover.pieces);
        for parse in question::parses(context, &items).into_iter().filter(|parse| parse.unplaced.is_empty()) {
            best.offer(Parse { cost: parse.cost + cover.cost, ..parse }, &cover);
        }
        if best.parses.is_empty() && pair.is_none() {
            pair = question::pair(context, &items).map(|pair| (pair, cover.clone()));
        }
    }
    match pair.filter(|(_, cover)| cover.cost + PAIR_COST < best.cost()) {
        Some((pair, cover)) => (Best { parses: Vec::new(), cover: Some(cover) }, Some(pair)),
        None => (best, None),
    }
}

/// The cheapest parses that leave some words out.
fn nearest<'k>(context: Context<'k>, message: &Message<'k>, chart: &Chart<'_, 'k>) -> Best<'k> {
    let (mut covers, mut best, mut first) = (chart.covers(), Best::default(), None);
    for _ in 0..MAX_NEAR_COVERS {
        let Some(mut cover) = covers.next_within(best.cost()) else { break };
        cover.pieces = question::corrected(cover.pieces);
        for parse in question::parses(context, &question::items(message, &cover.pieces)) {
            let left_out = UNPLACED_COST * i32::try_from(parse.unplaced.len()).unwrap_or_default();
            best.offer(Parse { cost: parse.cost + cover.cost + left_out, ..parse }, &cover);
        }
        first.get_or_insert(cover);
    }
    Best { cover: best.cover.or(first), ..best }
}

/// Each run of words that had the same use. A slot is an entry of its own.
fn ledger<'k>(message: &Message<'k>, best: &Best<'k>) -> Vec<Entry<'k>> {
    let mut uses = vec![(Use::Unplaced, 0); message.tokens.len()];
    let mut pieces: Vec<_> = best.cover.iter().flat_map(|cover| &cover.pieces).collect();
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.to - piece.from));
    for (nth, piece) in pieces.into_iter().enumerate() {
        let is_left = best.parses.first().is_some_and(|parse| parse.unplaced.contains(&(piece.from..piece.to)));
        let used = match piece.phrase {
            Phrase::Idle(used) => (used, 0),
            Phrase::Unclear => (Use::Unplaced, 0),
            _ if is_left => (Use::Unplaced, 0),
            _ => (Use::Slot, nth),
        };
        uses.get_mut(piece.from..piece.to).into_iter().for_each(|uses| uses.fill(used));
    }
    let mut from = 0;
    let entry = |run: &[(Use, usize)]| {
        from += run.len();
        Entry { words: message.typed(from - run.len(), from), used: run[0].0 }
    };
    uses.chunk_by(PartialEq::eq).map(entry).collect()
}

fn decide(readings: Vec<Parse>) -> Option<Understanding> {
    let (mut options, mut typed) = (Vec::new(), None);
    let alone = readings.len() == 1;
    for Parse { query, unsure, .. } in readings {
        let Some(mention) = unsure.first() else {
            if alone {
                return Some(Understanding::Sure(query));
            }
            options.push((None, query));
            continue;
        };
        typed = Some(mention.typed.to_owned());
        for value in &mention.values {
            let mut option = query.clone();
            let open = option
                .values_mut()
                .into_iter()
                .filter(|(_, slot)| matches!(slot, Value::Text(text) if text == mention.typed));
            open.for_each(|(_, slot)| *slot = value.clone());
            options.push((alone.then(|| value.name_among(&mention.values)), option));
        }
    }
    let more = options.len() > MAX_OPTIONS;
    options.truncate(MAX_OPTIONS);
    (!options.is_empty()).then_some(Understanding::Choice { typed, options, more })
}
