//! The constructors of the phrases that a question is made of.

use std::rc::Rc;

use serde::Deserialize;

use super::make::{Pool, whole};
use super::phrase::*;
use crate::knowledge::{Field, Knowledge, Role, Subject};
use crate::language::lexicon::{Count, Side};
use crate::language::tag::Tag;
use crate::query::{Comparison, DatePart, Grouping, MAX_ROWS, Operator, Unit};

/// Nobody counts up to this, so a larger number is an amount.
const LARGEST_COUNT: f64 = 1e6;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum MakePhrase {
    /// The first matched phrase itself, which takes in the words around it.
    Same,
    Idle,
    Unclear,

    // Nouns. A number beside an asked or a ranked one is a limit.
    Asked,
    Ranked,
    Passing,
    /// A subject's noun as its verb.
    Verb,

    // Figures
    /// A word that asks for a figure, with its noun.
    Of,
    /// A verb as the measure of what was done, in money or else as a quantity: "units sold".
    Deed,
    Difference,
    Sum,
    Ratio,
    Percent,

    // Arrangement
    By,
    Per,
    Criterion,
    Limit,
    Baseline,
    AsOf,
    Conversion,
    Row,

    // Conditions
    /// A name and the noun that says what it is a name of.
    Labelled,
    /// A name and the role of its preposition.
    Via,
    /// Two names and the role of the word between them.
    Joined,
    /// Several names, of which none may be missing.
    AllOf,
    /// The same, if they are names of goods.
    AllGoods,
    /// A name or "me", and a word such as "reports to".
    Related,
    /// The field of such a word, as what is asked for.
    RelatedField,
    /// "I", as the one who does something.
    Doer,
    Either,
    Negated,
    Empty,
    /// A comparison, and an amount, a time of day or a figure.
    Bound,
    /// A comparison with the average, and any noun within which that is taken.
    Mean,
    Between,
    /// A bound, and what it is on.
    Measuring,
    Age,
    /// A bound whose number is a percentage.
    Percentage,
    Weekdays,
    /// A first or last record, and its period.
    Extreme,
    AllCompanies,

    // Clauses
    Clause,
    AndClause,
    Absent,
    ButNot,
    ButNever,
}

impl MakePhrase {
    pub fn run<'k>(self, k: &'k Knowledge, pool: &mut Pool<'k>) -> Option<Phrase<'k>> {
        let clause = |negated, continues, ever| Phrase::Clause(Clause { negated, continues, ever });
        let period = |pool: &mut Pool| pool.take(|phrase| phrase.period().cloned());
        let describing = |phrase: &Phrase<'k>| {
            let noun = countable(phrase).filter(|noun| noun.number != Count::Many)?;
            Some(Phrase::Noun(Noun { function: Function::Passing, ..noun }))
        };
        Some(match self {
            Self::Same => pool.take(|phrase| Some(phrase.clone()))?,
            Self::Idle | Self::Unclear => {
                pool.clear();
                if matches!(self, Self::Idle) { Phrase::Idle(Use::Function) } else { Phrase::Unclear }
            }
            Self::Asked => picked(pool, Function::Asked)?,
            Self::Ranked => picked(pool, Function::Ranked)?,
            Self::Passing => pool.take(describing)?,
            Self::Verb => {
                let noun = pool.take(|phrase| phrase.noun().filter(|noun| noun.number != Count::Many).cloned())?;
                let subjects = noun.subjects.iter().filter(|subject| subject.verb_value.is_some());
                Some(subjects.map(|subject| (*subject, Side::Ours)).collect::<Rc<_>>())
                    .filter(|senses| !senses.is_empty())
                    .map(Phrase::Verb)?
            }
            Self::Of => {
                let ask = pool.take(|phrase| match phrase {
                    Phrase::Figure(Figure::Asked(ask, None)) => Some(*ask),
                    _ => None,
                })?;
                Phrase::Figure(Figure::Asked(ask, Some(pool.take(countable)?)))
            }
            Self::Deed => {
                let counts = pool
                    .take(|phrase| matches!(phrase, Phrase::Figure(Figure::Asked(Ask::Quantity, None))).then_some(()));
                let senses =
                    pool.take(|phrase| if let Phrase::Verb(senses) = phrase { Some(senses.clone()) } else { None })?;
                let term = |(subject, side): &(&Subject, Side)| {
                    let measure = if counts.is_some() { &subject.quantity } else { &subject.value };
                    Some((k.measures.get(measure.as_ref()?.term()?)?, *side))
                };
                Phrase::Figure(Figure::Term(senses.iter().filter_map(term).collect()))
            }
            Self::Difference => arithmetic(pool, Operator::Subtract)?,
            Self::Sum => arithmetic(pool, Operator::Add)?,
            Self::Ratio => arithmetic(pool, Operator::Divide)?,
            Self::Percent => arithmetic(pool, Operator::Percent)?,
            Self::By => Phrase::Key(pool.take_last(key)?, Spread::By),
            Self::Per => Phrase::Key(pool.take_last(key)?, Spread::Per),
            Self::Criterion => Phrase::Criterion(pool.take_last(figure)?),
            Self::Limit => pool.take(limit)?,
            Self::Baseline => Phrase::Baseline(period(pool)?),
            Self::AsOf => Phrase::AsOf(period(pool)?),
            Self::Conversion => {
                Phrase::Conversion(pool.take_tag(|tag| if let Tag::Currency(code) = tag { Some(*code) } else { None })?)
            }
            Self::Row => Phrase::Row(usize::try_from(pool.whole(1..=100)? - 1).ok()?),
            Self::RelatedField => Phrase::Noun(Noun::of(relation(pool)?)),
            Self::Clause => clause(false, false, false),
            Self::AndClause => clause(false, true, false),
            Self::Absent => clause(true, false, false),
            Self::ButNot => clause(true, true, false),
            Self::ButNever => clause(true, true, true),
            _ => Phrase::Condition(self.condition(pool)?),
        })
    }

    fn condition<'k>(self, pool: &mut Pool<'k>) -> Option<Narrowing<'k>> {
        let condition = |pool: &mut Pool<'k>| pool.take(|phrase| phrase.condition().cloned());
        let comparison =
            |pool: &mut Pool| pool.take(|phrase| if let Phrase::Comparison(is) = phrase { Some(*is) } else { None });
        let bound = |tests| Narrowing::Bound(Bound { on: None, tests, kind: BoundKind::Plain });
        Some(match self {
            Self::Related => match (relation(pool)?, condition(pool)?) {
                (field, Narrowing::Named(named)) => {
                    Narrowing::Named(Named { relation: Some(field), via: None, ..named })
                }
                (field, Narrowing::Mine { .. }) => Narrowing::Mine { is_doer: false, relation: Some(field) },
                _ => return None,
            },
            Self::Doer => condition(pool).map(|_| Narrowing::Mine { is_doer: true, relation: None })?,
            Self::Either => Narrowing::Either(Rc::new((condition(pool)?, condition(pool)?))),
            Self::Negated => match condition(pool)? {
                Narrowing::Not(_) => return None,
                other => Narrowing::Not(Rc::new(other)),
            },
            Self::Empty => {
                Narrowing::Empty(pool.take(|phrase| phrase.noun().filter(|noun| !noun.is_numeric()).cloned())?)
            }
            Self::Bound => match pool.take_tag(|tag| if let Tag::Clock(time) = tag { Some(*time) } else { None }) {
                Some(time) => Narrowing::Clock(comparison(pool)?, time),
                None => {
                    let other = pool.take(amount).or_else(|| pool.take_last(figure).map(Operand::Figure))?;
                    bound(vec![(comparison(pool)?, other)])
                }
            },
            Self::Mean => bound(vec![(comparison(pool)?, Operand::Mean(pool.take(countable)))]),
            Self::Between => {
                let (low, high) = ends(pool.take(amount)?, pool.take(amount)?)?;
                bound(vec![(Comparison::AtLeast, low), (Comparison::AtMost, high)])
            }
            Self::Percentage => {
                Narrowing::Bound(Bound { kind: BoundKind::Percent, ..pool.take(|phrase| phrase.bound().cloned())? })
            }
            Self::Measuring | Self::Age => {
                let bound = pool.take(|phrase| phrase.bound().cloned())?;
                let on = match (pool.take(figure), bound.on) {
                    (Some(on), None) | (None, Some(on)) => on,
                    _ => return None,
                };
                let counts = matches!(on, Figure::Unit(_) | Figure::Asked(Ask::HowMany | Ask::Times, _));
                if counts && !bound.tests.iter().all(|(_, operand)| matches!(operand, Operand::Number(_))) {
                    return None;
                }
                let kind = if matches!(self, Self::Age) { BoundKind::Age } else { bound.kind };
                Narrowing::Bound(Bound { on: Some(on), tests: bound.tests, kind })
            }
            Self::Weekdays => {
                let day = |tag: &Tag| match tag {
                    Tag::Weekday(day) | Tag::Weekdays(day) => Some(day + 1),
                    other => i8::try_from(whole(other, &(1..=7))?).ok(),
                };
                let mut days: Vec<_> = std::iter::from_fn(|| pool.take_tag(day)).collect();
                days.sort_unstable();
                Narrowing::Weekdays(days)
            }
            Self::Extreme => Narrowing::Extreme {
                is_last: pool
                    .take(|phrase| Some(phrase.rank().filter(|rank| rank.kind == RankKind::Time)?.descending))?,
                during: pool.take(|phrase| phrase.period().cloned())?,
            },
            Self::AllCompanies => {
                pool.clear();
                Narrowing::AllCompanies
            }
            _ => Narrowing::Named(self.names(pool)?),
        })
    }

    fn names<'k>(self, pool: &mut Pool<'k>) -> Option<Named<'k>> {
        let name = |phrase: &Phrase<'k>| match phrase.condition()? {
            Narrowing::Named(named) => Some(named.clone()),
            _ => None,
        };
        let first = pool.take(name)?;
        let is_of = |is: &dyn Fn(&Field) -> bool| {
            first.names.iter().all(|senses| senses.iter().any(|(mention, _)| mention.field.is_some_and(is)))
        };
        Some(match self {
            Self::Labelled => {
                let label = pool.take(|phrase| phrase.noun().cloned())?;
                // A plural beside one name is more often what is asked for.
                let agrees = label.number != Count::Many || first.names.len() > 1;
                (agrees && first.label.is_none() && first.via.is_none() && is_of(&|field| label.is(&field.origin.id)))
                    .then_some(Named { label: Some(label), ..first })?
            }
            Self::Via if first.via.is_none() => Named { via: Some(pool.take(Phrase::cue)?), ..first },
            Self::Joined => {
                let (next, joint) = (pool.take(name).filter(|next| next.names.len() == 1)?, pool.take(Phrase::cue));
                let is_alike = (next.via.is_none() || next.via == first.via) && next.relation.is_none();
                let label = first.label.or(next.label);
                is_alike.then(|| Named { names: [first.names, next.names].concat(), joint, label, ..first })?
            }
            Self::AllOf | Self::AllGoods if first.joint == Some(Role::And) => {
                let fits = matches!(self, Self::AllOf) || is_of(&|field| field.goods);
                fits.then_some(Named { joint: Some(Role::Both), ..first })?
            }
            _ => return None,
        })
    }
}

fn countable<'k>(phrase: &Phrase<'k>) -> Option<Noun<'k>> {
    phrase.noun().filter(|noun| noun.function == Function::Bare && noun.is_countable()).cloned()
}

fn limit<'k>(phrase: &Phrase<'k>) -> Option<Phrase<'k>> {
    let Phrase::Plain(tag @ Tag::Number(_)) = phrase else { return None };
    Some(Phrase::Limit(usize::try_from(whole(tag, &(1..=MAX_ROWS as i32))?).ok()?))
}

/// A noun or a unit as what the question picks.
fn picked<'k>(pool: &mut Pool<'k>, function: Function) -> Option<Phrase<'k>> {
    pool.change(limit);
    if let Some(noun) = pool.take(countable) {
        return Some(Phrase::Noun(Noun { function, ..noun }));
    }
    let fixed = pool.take(|phrase| key(phrase).filter(|key| matches!(key, Key::Fixed(_))))?;
    Some(Phrase::Key(fixed, Spread::Asked(Count::One)))
}

fn key<'k>(phrase: &Phrase<'k>) -> Option<Key<'k>> {
    Some(match phrase {
        Phrase::Noun(noun) => Key::Noun(noun.clone()),
        Phrase::Plain(Tag::Unit(Unit::Hour)) => Key::Fixed(Grouping::Part(None, DatePart::Hour)),
        Phrase::Plain(Tag::Unit(unit)) => Key::Fixed(Grouping::Time(None, *unit)),
        Phrase::Key(key, Spread::Bare) => key.clone(),
        _ => return None,
    })
}

/// Things that can be counted stand for their number.
fn figure<'k>(phrase: &Phrase<'k>) -> Option<Figure<'k>> {
    Some(match phrase {
        Phrase::Figure(figure) => figure.clone(),
        Phrase::Noun(noun) if noun.is_countable() => Figure::Asked(Ask::HowMany, Some(noun.clone())),
        Phrase::Noun(noun) => Figure::Field(noun.clone()),
        Phrase::Plain(Tag::Unit(unit)) => Figure::Unit(*unit),
        _ => return None,
    })
}

fn arithmetic<'k>(pool: &mut Pool<'k>, operator: Operator) -> Option<Phrase<'k>> {
    let is_named = |figure: &Figure| matches!(figure, Figure::Term(_) | Figure::Field(_) | Figure::Arithmetic(..));
    let mut operand = || pool.take(figure).filter(is_named);
    Some(Phrase::Figure(Figure::Arithmetic(operator, Rc::new((operand()?, operand()?)))))
}

fn relation<'k>(pool: &mut Pool<'k>) -> Option<&'k Field> {
    pool.take_tag(|tag| if let Tag::Relation(field, _) = tag { Some(*field) } else { None })
}

fn amount<'k>(phrase: &Phrase<'k>) -> Option<Operand<'k>> {
    match *phrase {
        Phrase::Plain(Tag::Number(number)) if number < LARGEST_COUNT => Some(Operand::Number(number)),
        Phrase::Plain(Tag::Number(number)) => Some(Operand::Amount(number, None)),
        Phrase::Plain(Tag::Amount(amount, currency)) => Some(Operand::Amount(amount, currency)),
        _ => None,
    }
}

/// In "1 to 5 million" the magnitude belongs to both.
fn ends<'k>(low: Operand<'k>, high: Operand<'k>) -> Option<(Operand<'k>, Operand<'k>)> {
    let low = match (low, &high) {
        (Operand::Number(low @ ..1000.0), Operand::Amount(high @ 1000.0.., currency)) => {
            Operand::Amount(low * 1000f64.powi((high.log10().floor() as i32) / 3), *currency)
        }
        (low, _) => low,
    };
    let value = |operand: &Operand| match *operand {
        Operand::Number(value) | Operand::Amount(value, _) => Some(value),
        _ => None,
    };
    (value(&low)? <= value(&high)?).then_some((low, high))
}
