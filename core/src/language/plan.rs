//! Composes every reading of a message that accounts for all of it, and ranks them.

use std::sync::Arc;

use jiff::civil::Date;

use super::follow_up::{LastAnswer, Link};
use super::lattice::Lattice;
use super::lookup::Finder;
use super::message::Message;
use super::names::{Mention, NameList};
use super::parts::{Parts, Scene};
use super::phrases::{self, Item};
use super::tag::Tag;
use crate::knowledge::{Field, Knowledge, Role, Subject};
use crate::query::{Asker, Calendar, Measure, Problem, Query, Value};

/// A subject that is only implied loses to one that is named.
const IMPLIED_COST: u32 = 5;
/// A message that says it follows on is read afresh only if it cannot follow on.
const UNLINKED_COST: u32 = 8;
const VERB_COST: u32 = 1;
const FRAGMENT_COST: u32 = 1;
/// More options than a person will read.
pub(super) const MAX_OPTIONS: usize = 8;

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
    /// It has a reading only without these words.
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

struct Reading<'k> {
    cost: u32,
    query: Query,
    unsure: Vec<Arc<Mention<'k>>>,
    doubtful: bool,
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
            return Ok(message.in_its_manner(sure));
        }
        finder.tag_listed(message, &unlikely).await?;
        finder.tag_searched(message, &fields, true).await?;
        Ok(message.in_its_manner(self.plan(message)))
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
                Tag::Term(term, _) | Tag::TermRank(term, _) => ids.push(&term.of),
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

    /// Reads a message whose names are already tagged.
    pub fn plan(&self, message: &Message<'k>) -> Understanding {
        let tagged = |at: &usize| message.spans.iter().any(|span| span.covers(*at));
        let skipped: Vec<_> = (0..message.tokens.len()).filter(|at| !tagged(at)).collect();
        if skipped.is_empty()
            && let Some(understanding) =
                self.whole(message).or_else(|| Some(Understanding::Both(Box::new(self.both(message)?))))
        {
            return understanding;
        }
        // Words that only look like part of a name are unknown too, once no reading can use them.
        let skipped: Vec<_> = (0..message.tokens.len())
            .filter(|at| !message.is_known(*at) && (skipped.contains(at) || !message.is_named(*at)))
            .collect();
        let runs = skipped
            .chunk_by(|a, b| a + 1 == *b)
            .filter_map(|run| Some(message.typed(*run.first()?, run.last()? + 1).to_owned()));
        let unknown: Vec<_> = runs.collect();
        let worth_asking =
            !skipped.is_empty() && message.is_about_business() && skipped.len() * 2 <= message.tokens.len() + 1;
        match worth_asking.then(|| decide(self.readings(message, &skipped))).flatten() {
            Some(Understanding::Sure(query)) => Understanding::Without { unknown, query },
            _ => Understanding::NotUnderstood { unknown },
        }
    }

    /// What the message comes to as one question, with no word left out.
    pub(super) fn whole(&self, message: &Message<'k>) -> Option<Understanding> {
        decide(self.readings(message, &[]))
    }

    /// The cheapest readings.
    fn readings(&self, message: &Message<'k>, skipped: &[usize]) -> Vec<Reading<'k>> {
        let mut best: Vec<Reading> = Vec::new();
        // At the start of a message, "now" only moves the talk on.
        let says_now = message.spans.iter().any(|span| span.is(Role::Now) && (span.from > 0 || self.last.is_none()));
        for subject in self.subjects(message) {
            let scene = Scene { knowledge: self.knowledge, subject, asker: self.asker, calendar: self.calendar() };
            let mut lattice = Lattice::new(message, subject, skipped);
            while let Some((cost, path)) = lattice.next_within(best.first().map_or(u32::MAX, |reading| reading.cost)) {
                for (extra, query, parts) in self.compose(scene, &phrases::items(message, &path)) {
                    if says_now && scene.has_a_past_balance(&query) {
                        continue;
                    }
                    let cost = cost + extra;
                    best.retain(|reading| reading.cost <= cost);
                    if best.iter().all(|reading| reading.cost == cost && reading.query != query) {
                        best.push(Reading { cost, query, unsure: parts.unsure, doubtful: parts.doubtful });
                    }
                }
            }
        }
        let in_area = |reading: &Reading| {
            self.knowledge
                .subjects
                .get(&reading.query.of)
                .is_some_and(|subject| subject.origin.area.as_deref() == self.area)
        };
        if best.iter().any(in_area) && best.iter().all(|reading| reading.unsure.is_empty() && !reading.doubtful) {
            best.retain(in_area);
        }
        best
    }

    /// The readings of one tagging, afresh and as a follow-up, each with what it adds to the cost.
    fn compose(&self, scene: Scene<'k>, items: &[Item<'k>]) -> Vec<(u32, Query, Parts<'k>)> {
        if let Some(at) = scene.absent_clause(items) {
            return scene.absence(items, at).map(|(query, parts)| (0, query, parts)).into_iter().collect();
        }
        let Some(mut parts) = phrases::read(scene, items) else { return Vec::new() };
        let (link, mut readings) = (parts.link(), Vec::new());
        let evidence = evidence(scene, &mut parts).map(|cost| cost + u32::from(parts.either_side));
        if let Some(last) = self.last.filter(|_| link == Some(Link::Possible)) {
            return possible_follow_up(scene, parts, evidence, last);
        }
        if let Some((link, last)) = link.zip(self.last) {
            let same = last.query.of == scene.subject.origin.id;
            let cost = match link {
                Link::Fragment | Link::Possible => same.then_some(FRAGMENT_COST),
                _ if same => Some(0),
                Link::Pronoun => evidence.or((!parts.nouns.is_empty()).then_some(IMPLIED_COST)),
                Link::Continuation => evidence.filter(|_| parts.names_subject()),
            };
            readings.extend(cost.and_then(|cost| Some((cost, scene.follow(&parts, link, last)?, parts.clone()))));
        }
        // "Their" with nobody to refer to must not be answered for everybody.
        if let Some(cost) = evidence.filter(|_| !(link == Some(Link::Pronoun) && parts.has(Role::Them))) {
            let unlinked = if link.is_some() && self.last.is_some() { UNLINKED_COST } else { 0 };
            // "And the price?" is never a request for every price.
            let everything = |query: &Query| {
                unlinked > 0
                    && query.is_list()
                    && query.conditions.is_empty()
                    && query.when.is_none()
                    && query.order.is_none()
                    && parts.is_elliptical()
            };
            readings.extend(
                scene
                    .shape(&parts)
                    .filter(|query| !everything(query))
                    .map(|query| (cost + unlinked, query, parts.clone())),
            );
        }
        readings
    }
}

/// A question that stands alone, and would also make sense within the last one. Recounting the same
/// records follows on; anything else ties with the fresh reading, so that the person is asked.
fn possible_follow_up<'k>(
    scene: Scene<'k>,
    mut parts: Parts<'k>,
    evidence: Option<u32>,
    last: &LastAnswer,
) -> Vec<(u32, Query, Parts<'k>)> {
    let same = last.query.of == scene.subject.origin.id;
    let fresh = evidence.zip(scene.shape(&parts));
    let narrowed = last.query.when.is_some() || !last.query.conditions.is_empty() || parts.rank.is_some();
    let cost = evidence.or(same.then_some(if parts.rank.is_some() { IMPLIED_COST } else { 0 })).filter(|_| narrowed);
    let followed = cost.zip(scene.follow(&parts, Link::Possible, last)).filter(|(_, query)| *query != last.query);
    let recounts = same && parts.names_subject() && parts.only_recounts() && parts.groupings.is_empty();
    let fresh = fresh.filter(|_| !recounts || followed.is_none());
    parts.doubtful |= followed.is_some();
    fresh.into_iter().chain(followed).map(|(cost, query)| (cost, query, parts.clone())).collect()
}

/// What it costs to take the message as being about the scene's subject, if anything says that it is.
fn evidence<'k>(scene: Scene<'k>, parts: &mut Parts<'k>) -> Option<u32> {
    let (k, id) = (scene.knowledge, &scene.subject.origin.id);
    if parts.names_subject() {
        let only_a_verb = parts.own.is_none() && parts.terms.is_empty() && !parts.points_here;
        let asks_nothing = parts.cues.is_empty()
            && parts.nouns.is_empty()
            && parts.conditions.is_empty()
            && parts.periods.is_empty()
            && parts.units.is_empty();
        return (!(only_a_verb && asks_nothing)).then_some(if only_a_verb { VERB_COST } else { 0 });
    }
    // Quotations and orders share their key; a number alone is of the first.
    let rival = parts.names(&scene.subject.key)
        && k.subject_keyed_by(&scene.subject.key).is_some_and(|first| first.origin.id != *id);
    if !rival
        && (parts.points_here
            || (parts.own.is_some() && !parts.conditions.is_empty())
            || parts.nouns.iter().any(|noun| noun.field.of.as_ref() == Some(id)))
    {
        return Some(IMPLIED_COST);
    }
    let picks = parts.rank.is_some() || parts.has_any(&[Role::Sort, Role::Me]);
    let ranked = parts
        .nouns
        .first()?
        .field
        .ranked_by
        .as_ref()
        .filter(|measure| picks && measure.check(k, scene.subject).is_ok())?;
    parts.inherited.measure = Some(ranked.clone());
    Some(IMPLIED_COST)
}

fn decide(readings: Vec<Reading>) -> Option<Understanding> {
    let (mut options, mut typed) = (Vec::new(), None);
    let alone = readings.len() == 1;
    for Reading { query, unsure, .. } in readings {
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
