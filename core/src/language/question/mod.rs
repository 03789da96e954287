//! Lowers the phrases of one cover into a Query.
//!
//! Each step spends the phrases that it has a slot for. One that is still in the ledger at the end rejects the parse.
//!
//! | Slots | Module |
//! | --- | --- |
//! | what the question is about | `subject` |
//! | what it takes from the last answer | `leaning`, `follow_up`, `edit` |
//! | which records | `conditions`, `names`, `time`, `sets` |
//! | records as the answer | `records` |
//! | figures as the answer | `totals`, with `figures`, `groups`, `thresholds`, `ranking`, `shares` |
//! | two questions in one message | `pairs` |

mod choices;
mod conditions;
mod edit;
mod figures;
mod follow_up;
mod groups;
mod last_answer;
mod leaning;
mod ledger;
mod names;
mod pairs;
mod ranking;
mod records;
mod sets;
mod shares;
mod subject;
mod thresholds;
mod time;
mod totals;

use std::ops::Range;
use std::sync::Arc;

use choices::Choices;
pub use last_answer::LastAnswer;
pub(super) use ledger::{Item, corrected, items};
use ledger::{Joint, Ledger};
pub(super) use pairs::pair;

use super::grammar::{Function, Noun, Phrase};
use super::lexicon::{Count, Side};
use super::names::Mention;
use super::tag::Tag;
use crate::knowledge::{Field, Filter, Kind, Knowledge, Role, Subject};
use crate::query::{Asker, Calendar, Condition, Measure, Query, Value};

/// It bounds the work on a message in which every word has many senses.
const MAX_TRIES: usize = 64;

/// What a message is read against.
#[derive(Clone, Copy)]
pub(super) struct Context<'k> {
    pub knowledge: &'k Knowledge,
    pub asker: &'k Asker,
    pub calendar: Calendar,
    pub last: Option<&'k LastAnswer>,
}

pub(super) struct Parse<'k> {
    pub cost: i32,
    pub query: Query,
    /// Names that fit more than one record, or fit only loosely.
    pub unsure: Vec<Arc<Mention<'k>>>,
    /// A tie with this parse is for the person to settle, and not for the router.
    pub doubtful: bool,
    /// It takes something over from the last answer.
    pub leans: bool,
    /// The tokens of each phrase that found no slot. With any, the Query is only the nearest question.
    pub unplaced: Vec<Range<usize>>,
}

/// The slots of a question about one subject.
struct Frame<'c, 'k> {
    k: &'k Knowledge,
    context: Context<'k>,
    subject: &'k Subject,
    ledger: Ledger<'c, 'k>,
    choices: &'c Choices,
    query: Query,
    said: Said<'k>,
    cost: i32,
    unsure: Vec<Arc<Mention<'k>>>,
    doubtful: bool,
}

/// What later steps need to know of the phrases that earlier ones have spent.
#[derive(Default)]
struct Said<'k> {
    /// The subject's own noun: "orders" in a question about orders.
    own: Option<Own>,
    verb: Option<Side>,
    /// Something points to the subject, besides its nouns, terms and verbs.
    is_implied: bool,
    filters: Vec<&'k Filter>,
    names_goods: bool,
    /// A field for which several names were given, and the word between them.
    several: Option<(&'k Field, Option<Role>)>,
    /// Those of several names that each value of a field must have had.
    all_of: Vec<(&'k Field, Condition)>,
    /// For each condition of the message, the token that its phrase starts at.
    conditions: Vec<usize>,
    /// Each unit of time is compared with the one before.
    is_stepwise: bool,
    /// The figure that is meant if none is named.
    measure: Option<Measure>,
}

#[derive(Clone, Copy)]
struct Own {
    number: Count,
    /// It is a word for what the records add up to, as "leave" is and "leave request" is not.
    may_be_a_mass: bool,
    function: Function,
    nth: usize,
}

/// Every way to lower the phrases.
pub(super) fn parses<'k>(context: Context<'k>, items: &[Item<'_, 'k>]) -> Vec<Parse<'k>> {
    let (mut choices, mut parses) = (Choices::default(), Vec::new());
    if ends_in_an_empty_question(items) {
        return parses;
    }
    let subjects = subject::candidates(context, items);
    for _ in 0..MAX_TRIES {
        let frame = choices.pick(&subjects).map(|subject| Frame::new(context, subject, Ledger::of(items), &choices));
        parses.extend(frame.and_then(Frame::lower));
        if !choices.advance() {
            break;
        }
    }
    parses
}

/// "…, and what do they bring in?" asks for something, though none of its words says what.
fn ends_in_an_empty_question(items: &[Item]) -> bool {
    let last = items.iter().rposition(|item| item.joint == Joint::And).map_or(&[][..], |at| &items[at..]);
    !last.is_empty() && last.iter().all(|item| [Role::Which, Role::Them, Role::We].iter().any(|role| item.is(*role)))
}

impl<'c, 'k> Frame<'c, 'k> {
    fn new(context: Context<'k>, subject: &'k Subject, ledger: Ledger<'c, 'k>, choices: &'c Choices) -> Self {
        let (k, query) = (context.knowledge, Query::of(&subject.origin.id));
        Self {
            k,
            context,
            subject,
            ledger,
            choices,
            query,
            said: Said::default(),
            cost: 0,
            unsure: Vec::new(),
            doubtful: false,
        }
    }

    fn lower(mut self) -> Option<Parse<'k>> {
        let sets = self.sets()?;
        let leaning = self.leaning();
        self.anchors();
        self.conditions();
        self.said.conditions.resize(self.said.conditions.len() + sets.len(), usize::MAX);
        self.query.conditions.extend(sets);
        let leans = leaning.is_some() && self.choices.pick(&[true, false])?;
        match leaning {
            Some(leaning) if leans => self.follow(leaning)?,
            _ => {
                // "And Acme?" is no request for Acme's address.
                if self.continues()
                    && !self.names_its_subject()
                    && self.ledger.open().iter().all(|item| item.phrase.cue().is_some())
                {
                    return None;
                }
                self.cost += self.evidence()? + leaning.map_or(0, |leaning| leaning.cost_of_standing_alone());
                self.shape()?;
            }
        }
        self.variants();
        self.currency();
        self.ledger.spend_cues(&[Role::FollowUp, Role::Its, Role::Our, Role::To, Role::From, Role::Holds]);
        self.query.check(self.k).ok()?;
        let Self { cost, query, unsure, doubtful, .. } = self;
        Some(Parse { cost, query, unsure, doubtful, leans, unplaced: self.ledger.left() })
    }

    /// Where both shapes can take every phrase, the records are meant.
    fn shape(&mut self) -> Option<()> {
        let subject = self.subject;
        self.query.conditions.retain(|own| !matches!(own, Condition::Is(id) if subject.default.contains(id)));
        if self.is_about_named_records() {
            self.fact()
        } else if self.choices.pick(&[true, false])? {
            self.list()
        } else {
            self.cost += 1;
            self.totals()
        }
    }

    /// "Including tax" has a slot only where some amount can have tax.
    fn variants(&mut self) {
        for item in self.ledger.open() {
            let Phrase::Plain(Tag::Variant(variant)) = item.phrase else { continue };
            let (k, query) = (self.k, &self.query);
            let measures = query.all_measures().flat_map(Measure::leaves);
            let mut used = (query.conditions.iter().flat_map(Condition::fields))
                .chain(query.show.iter().map(String::as_str))
                .chain(query.order.iter().map(|order| order.by.as_str()))
                .chain(measures.filter_map(|measure| k.summed_field(measure)));
            let is_swapped = |field: &str| variant.swap.iter().any(|(from, to)| from == field || to == field);
            let is_the_only_one =
                |other: &Item| matches!(other.phrase, Phrase::Plain(Tag::Variant(own)) if own != variant);
            let is_used = used.any(is_swapped);
            drop(used);
            if is_used && !self.ledger.all().iter().any(is_the_only_one) {
                self.query.with = vec![variant.origin.id.clone()];
                self.ledger.spend(item);
            }
        }
    }

    /// "Sales in USD" may ask for a conversion. Only of records is it surely a condition.
    fn currency(&mut self) {
        for item in self.ledger.open() {
            let is_of_records = matches!(self.query.measures.first(), None | Some(Measure::Count));
            match item.phrase {
                Phrase::Conversion(code) if !is_of_records => self.query.convert_to = Some((*code).to_owned()),
                Phrase::Plain(Tag::Currency(code)) => {
                    match self.k.fields_of(self.subject).find(|field| field.kind == Kind::Currency) {
                        Some(field) if is_of_records && !self.names(&field.origin.id) => {
                            let value = Value::Text((*code).to_owned());
                            self.query.conditions.push(Condition::equals(&field.origin.id, vec![value]));
                        }
                        _ if !is_of_records && self.is_own_currency(code) => {}
                        _ => continue,
                    }
                }
                _ => continue,
            }
            self.ledger.spend(item);
        }
    }

    fn is_own_currency(&self, code: &str) -> bool {
        let company = self.context.asker.company_named(self.query.company.as_deref());
        company.is_ok_and(|company| company.currency.code == code)
    }

    /// What "total" and "largest" refer to.
    fn value(&self) -> Option<Measure> {
        let (said, subject) = (&self.said, self.subject);
        let of_filter = said.filters.iter().find_map(|filter| filter.value_of(subject));
        let of_verb = subject.verb_value.as_ref().filter(|_| said.verb.is_some() && said.own.is_none());
        said.measure.as_ref().or(of_filter).or(of_verb).or(subject.value.as_ref()).cloned()
    }

    /// One of the noun's fields that the subject has.
    fn field_of(&self, noun: &Noun<'k>) -> Option<&'k Field> {
        if noun.is_own(self.subject) {
            return self.k.fields.get(&self.subject.key);
        }
        let had = noun.fields.iter().copied().filter(|field| self.k.has_field(self.subject, &field.origin.id));
        // In a question about the ledger, an "account" is no customer.
        let (near, far): (Vec<_>, Vec<_>) = had.partition(|field| field.origin.file == self.subject.origin.file);
        self.choices.pick(if near.is_empty() { &far } else { &near })
    }

    /// The field that holds the subject's goods.
    fn goods(&self) -> Option<&'k Field> {
        let is_of_goods = |field: &&Field| field.goods && !field.tree && field.origin.id != self.subject.key;
        self.k.fields.values().filter(is_of_goods).find(|field| self.k.has_field(self.subject, &field.origin.id))
    }
}
