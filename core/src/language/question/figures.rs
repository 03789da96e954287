//! Which measures a question asks for.

use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::{Field, Kind, MeasureCard, Role};
use crate::language::grammar::{Ask, Figure, Noun, Phrase, RankKind};
use crate::language::tag::Tag;
use crate::query::{Grouping, Measure, Per, Statistic, Unit};

/// The figures of a question, as they were said.
#[derive(Default)]
pub(super) struct Wanted<'k> {
    /// Each that is named, with the place of its phrase.
    pub named: Vec<(Measure, usize)>,
    pub terms: Vec<&'k MeasureCard>,
    /// A field that has a value for each record is among them.
    pub has_a_field: bool,
    /// The words that ask for a figure.
    pub asks: Vec<Ask>,
    /// The one of those that is said of the subject's own noun.
    pub of_own: Option<Ask>,
    /// Another noun that is counted.
    pub counted: Option<&'k Field>,
}

impl Wanted<'_> {
    pub fn has(&self, asks: &[Ask]) -> bool {
        self.asks.iter().any(|own| asks.contains(own))
    }

    pub fn is_empty(&self) -> bool {
        self.named.is_empty() && self.asks.is_empty()
    }

    /// A term's own conditions would not reach a count beside it.
    fn allows_a_count(&self) -> bool {
        self.terms.iter().all(|term| term.conditions.is_empty())
    }
}

impl<'k> Frame<'_, 'k> {
    /// Spends the phrases that are figures.
    pub(super) fn wanted(&mut self) -> Wanted<'k> {
        let mut wanted = Wanted::default();
        let mut units = Vec::new();
        for item in self.ledger.open() {
            let figure = match item.phrase {
                Phrase::Plain(Tag::Unit(unit)) => {
                    units.push((item, *unit));
                    continue;
                }
                Phrase::Noun(noun) if noun.is_numeric() && !self.is_grouped_by(noun) => &Figure::Field(noun.clone()),
                Phrase::Figure(figure) => figure,
                _ => continue,
            };
            if let Figure::Asked(ask, noun) = figure {
                // "How many, and how many of them …" asks twice.
                if wanted.has(&[*ask]) && *ask != Ask::Total && self.ledger.joint(0, item.nth) >= Joint::And {
                    continue;
                }
                match noun {
                    Some(noun) if noun.is_own(self.subject) && wanted.of_own.is_none() => wanted.of_own = Some(*ask),
                    Some(noun) if wanted.counted.is_none() && !noun.is_own(self.subject) => {
                        let Some(field) = self.field_of(noun) else { continue };
                        wanted.counted = Some(field);
                    }
                    Some(_) => continue,
                    None => {}
                }
                wanted.asks.push(*ask);
            } else {
                let Some(measure) = self.measure(figure) else { continue };
                let term = measure.term().and_then(|id| self.k.measures.get(id));
                if term.is_some_and(|term| self.is_only_a_part(term)) {
                    self.ledger.spend(item);
                    continue;
                }
                let is_apart = |(_, place): &(Measure, usize)| {
                    self.ledger.joint(*place, item.nth) != Joint::None || self.ledger.has(&[Role::Compare])
                };
                if term.is_some_and(|term| term.of != self.subject.origin.id)
                    && !wanted.named.last().is_some_and(is_apart)
                {
                    continue;
                }
                wanted.has_a_field |= matches!(figure, Figure::Field(_));
                wanted.terms.extend(term);
                wanted.named.push((measure, item.nth));
            }
            self.ledger.spend(item);
        }
        for (item, unit) in units {
            if let Some(measure) = self.in_unit(&wanted, unit) {
                wanted.named.push((measure, item.nth));
                self.ledger.spend(item);
            }
        }
        // What the rows are ranked by is wanted too. The ranking spends it.
        let ranked_by = self
            .ledger
            .find(|phrase| if let Phrase::Criterion(by) = phrase { Some(by) } else { phrase.rank()?.by.as_ref() });
        if let Some((item, figure)) =
            ranked_by.filter(|_| wanted.is_empty() && !self.ledger.has(&[Role::Average, Role::Median]))
        {
            let measure = self.measure(figure);
            wanted.terms.extend(measure.iter().filter_map(|measure| self.k.measures.get(measure.term()?)));
            wanted.named.extend(measure.map(|measure| (measure, item.nth)));
        }
        let mut seen = Vec::new();
        wanted.named.retain(|(measure, _)| {
            !seen.contains(measure) && {
                seen.push(measure.clone());
                true
            }
        });
        wanted
    }

    /// "Ageing" is a breakdown, and no number of days.
    fn is_grouped_by(&self, noun: &Noun) -> bool {
        noun.fields.iter().any(|field| field.is_groupable()) && !self.ledger.has(&[Role::Average, Role::Median])
    }

    /// In "how much of my leave allowance is left", the allowance is only a part of what "left" works out.
    fn is_only_a_part(&self, part: &MeasureCard) -> bool {
        let is_made_of_it = |whole: &MeasureCard| {
            whole.of == self.subject.origin.id
                && whole.is.operands().iter().any(|own| own.term() == Some(&part.origin.id))
        };
        let is_a_whole = |item: &Item| match item.phrase {
            Phrase::Figure(Figure::Term(senses)) => senses.iter().any(|(whole, _)| is_made_of_it(whole)),
            _ => false,
        };
        part.of != self.subject.origin.id && self.ledger.all().iter().any(is_a_whole)
    }

    /// The measure that a figure is by itself.
    pub(super) fn measure(&mut self, figure: &Figure<'k>) -> Option<Measure> {
        let k = self.k;
        Some(match figure {
            Figure::Term(senses) => {
                let term = self.term(senses)?;
                let other = k.subjects.get(&term.of)?;
                let fits = self.query.conditions.iter().all(|condition| condition.check(k, other).is_ok())
                    && self.query.by.iter().filter_map(Grouping::field).all(|field| k.has_field(other, field));
                (other == self.subject || fits).then(|| Measure::Term(term.origin.id.clone()))?
            }
            Figure::Field(noun) => {
                let field = self.field_of(noun).filter(|field| field.kind.is_numeric())?;
                let id = field.origin.id.clone();
                if field.per_record { Measure::Term(id) } else { Measure::Sum(id) }
            }
            Figure::Unit(unit) => self.subject.units.get(unit)?.clone(),
            Figure::Asked(Ask::HowMany, Some(noun)) if !noun.is_own(self.subject) => {
                let field = self.field_of(noun)?;
                let quantity = self.subject.quantity.clone().filter(|_| field.goods && !field.tree);
                quantity.unwrap_or_else(|| Measure::Distinct(field.origin.id.clone()))
            }
            Figure::Asked(_, Some(noun)) if !noun.is_own(self.subject) => return None,
            Figure::Asked(Ask::HowMany | Ask::Times, _) => Measure::Count,
            Figure::Asked(Ask::Quantity, _) => self.subject.quantity.clone()?,
            Figure::Asked(..) => self.value()?,
            Figure::Arithmetic(operator, operands) => {
                self.measure(&operands.0)?.with(*operator, self.measure(&operands.1)?)
            }
        })
    }

    /// "Days" next to "leave balance" is that balance; on its own it is the subject's measure in days.
    fn in_unit(&self, wanted: &Wanted, unit: Unit) -> Option<Measure> {
        let (k, own) = (self.k, self.subject.units.get(&unit));
        let is_a_formula = |(measure, _): &&(Measure, usize)| k.summed_field(measure).is_none();
        match wanted.named.iter().find(is_a_formula) {
            Some((measure, _)) if own.is_none_or(|own| k.summed_field(own).is_some()) && unit == Unit::Day => {
                Some(measure.clone())
            }
            _ => own.cloned(),
        }
    }

    pub(super) fn is_money(&self, measure: &Measure) -> bool {
        let is_one = |field: &String| self.k.fields.get(field).is_some_and(|card| card.kind == Kind::Money);
        match measure {
            Measure::Term(id) => self.k.measures.get(id).map_or_else(|| is_one(id), |term| self.is_money(&term.is)),
            Measure::Sum(field) => is_one(field),
            other => other.operands().into_iter().any(|operand| self.is_money(operand)),
        }
    }

    /// The measures, the leading one first.
    pub(super) fn measures(&mut self, wanted: &Wanted) -> Option<Vec<Measure>> {
        let (subject, value) = (self.subject, self.value());
        let mut measures: Vec<_> = wanted.named.iter().map(|(measure, _)| measure.clone()).collect();
        let (is_conjoined, asks_value) = (self.ledger.has_an_and(), wanted.has(&[Ask::HowMuch, Ask::Worth]));
        let is_ranked = self.is_ranked();
        if wanted.has(&[Ask::Times]) {
            measures.retain(|_| is_conjoined);
            measures.insert(0, wanted.allows_a_count().then_some(Measure::Count)?);
        } else if wanted.has(&[Ask::Quantity]) || self.is_of_goods() && wanted.has(&[Ask::HowMany]) {
            // In "how many units did we sell", a term only says which records.
            measures.retain(|measure| !self.is_money(measure) || is_conjoined || asks_value || is_ranked);
            let is_a_quantity = |measure: &Measure| !self.is_money(measure) && !matches!(measure, Measure::Count);
            if !measures.iter().any(is_a_quantity) {
                measures.insert(0, subject.quantity.clone()?);
            }
            measures.extend(value.filter(|value| asks_value && is_conjoined && !measures.contains(value)));
        } else if measures.is_empty() {
            measures = self.unnamed(wanted)?;
        } else if matches!(wanted.of_own, Some(Ask::HowMany | Ask::Any)) || self.said.own.is_some() && is_conjoined {
            let is_listed = |term: &&MeasureCard| term.conditions.is_empty() || term.listed_as.is_some();
            (is_conjoined || wanted.terms.iter().all(is_listed)).then_some(())?;
            measures.insert(if is_conjoined { measures.len() } else { 0 }, Measure::Count);
        } else if wanted.has(&[Ask::HowMany])
            && wanted.counted.is_none()
            && measures.iter().all(|own| self.is_money(own))
        {
            measures.insert(0, wanted.allows_a_count().then_some(Measure::Count)?);
        }
        measures.dedup();
        let has_money = measures.iter().any(|measure| self.is_money(measure));
        (has_money || !wanted.has(&[Ask::Worth])).then_some(measures)
    }

    /// Whether goods are what the question counts, and not the records that hold them.
    fn is_of_goods(&self) -> bool {
        let by_goods = self.query.by.iter().filter_map(|by| self.k.fields.get(by.field()?)).any(|field| field.goods);
        (self.said.names_goods || by_goods) && self.said.own.is_none()
    }

    /// What is asked for where no measure is named.
    fn unnamed(&self, wanted: &Wanted) -> Option<Vec<Measure>> {
        let (subject, said) = (self.subject, &self.said);
        let (count, value, quantity) = (Some(Measure::Count), self.value(), subject.quantity.clone());
        let rank = self.ledger.find(Phrase::rank).map(|(_, rank)| rank.kind);
        let asks_value = wanted.has(&[Ask::HowMuch, Ask::Worth]);
        let by_value = asks_value || rank == Some(RankKind::Value) && value.is_some();
        let counts = wanted.has(&[Ask::HowMany]) && wanted.counted.is_none();
        let is_a_mass =
            value.as_ref().is_some_and(|value| !self.is_money(value)) && said.own.is_none_or(|own| own.may_be_a_mass);
        let chosen = if counts && asks_value {
            [count, value]
        } else if counts && !(rank == Some(RankKind::Number) && is_a_mass) {
            [count, None]
        } else if self.is_of_goods() && said.verb.is_some() && quantity.is_some() {
            if by_value && rank != Some(RankKind::Number) { [value, quantity] } else { [quantity, value] }
        } else if by_value || rank == Some(RankKind::Number) && is_a_mass {
            [Some(value?), None]
        } else if subject.until.is_some() {
            // Intervals are counted where they overlap the period, and added up where they start.
            [if wanted.has(&[Ask::Total]) && said.filters.is_empty() { value } else { count }, None]
        } else if said.own.is_some() || wanted.has(&[Ask::Any]) && said.verb.is_none() && said.measure.is_none() {
            // "Total orders" and "berapa retur" may be their number or their value, so they get both.
            [count, value]
        } else {
            [value.or(count), None]
        };
        Some(chosen.into_iter().flatten().collect())
    }

    /// The leave that someone has is what is left of it, and not what they took.
    pub(super) fn held(&mut self, wanted: &Wanted) -> Option<()> {
        let subject = self.subject;
        let Some((held, used)) = subject.held.clone().zip(subject.value.clone()) else { return Some(()) };
        let is_of_a_person = subject.mine.as_ref().is_some_and(|field| self.names(field));
        let is_open = wanted.has(&[Ask::Any]) && is_of_a_person && self.query.by.is_empty();
        let is_a_mass = self.said.own.is_none_or(|own| own.may_be_a_mass);
        if self.query.measures != [used.clone()] && !(self.query.measures == [Measure::Count] && is_open && is_a_mass) {
            return Some(());
        }
        let holds = self.ledger.has(&[Role::Holds]) || is_open && self.ledger.has(&[Role::Still]);
        let is_dated = self.ledger.any(|phrase| phrase.period().is_some());
        let is_the_balance = match (self.said.verb, holds) {
            (Some(_), _) => false,
            _ if !self.said.filters.is_empty() => return Some(()),
            (None, true) if !is_dated => true,
            (None, false) if !is_open || is_dated && self.query.measures == [used.clone()] => return Some(()),
            _ => self.choices.pick(&[true, false])?,
        };
        if is_the_balance {
            self.ledger.take(|phrase| phrase.period().filter(|spoken| spoken.is_current()));
        }
        self.query.measures = vec![if is_the_balance { held } else { used }];
        Some(())
    }

    /// Makes the leading measure an average or a median. `per` is the grouping that was said with "per".
    pub(super) fn statistics(&mut self, wanted: &Wanted, per: Option<Grouping>) -> Option<()> {
        let cues: Vec<_> =
            self.ledger.open().into_iter().filter(|item| item.is(Role::Average) || item.is(Role::Median)).collect();
        let Some(mut inner) = self.query.measures.first().cloned().filter(|_| !cues.is_empty()) else {
            return Some(());
        };
        self.ledger.spend_cues(&[Role::Average, Role::Median]);
        if wanted.terms.first().is_some_and(|term| matches!(term.is, Measure::Average(..))) {
            return cues.iter().all(|cue| cue.is(Role::Average)).then_some(());
        }
        let is_per_record = per.as_ref().is_some_and(|by| by.is_field(&self.subject.key));
        let of_each_record =
            is_per_record || wanted.has_a_field || self.said.own.is_some() && wanted.has(&[Ask::HowMuch, Ask::Worth]);
        self.query.by.retain(|by| Some(by) != per.as_ref() || of_each_record && !is_per_record);
        let per = match per.filter(|_| !of_each_record) {
            Some(Grouping::Time(None, unit)) => Per::Unit(unit),
            Some(Grouping::Field(field)) => Per::Field(field),
            Some(_) => return None,
            // "Average sales" with nothing to divide by could be by order, by month or by customer.
            None if self.said.own.is_none()
                && !of_each_record
                && wanted.terms.iter().any(|term| term.by.is_some() || self.is_money(&term.is)) =>
            {
                return None;
            }
            None => Per::Record,
        };
        if inner == Measure::Count && per == Per::Record {
            inner = self.value().filter(|_| !wanted.has(&[Ask::HowMany, Ask::Times]))?;
        }
        let of = |cue: &Item| match cue.is(Role::Median) {
            true => Measure::Statistic(Statistic::Median, Box::new(inner.clone()), per.clone()),
            false => Measure::Average(Box::new(inner.clone()), per.clone()),
        };
        let mut measures: Vec<_> = cues.iter().map(of).collect();
        measures.dedup();
        // A second figure may or may not be meant as an average too.
        let is_beside = self.ledger.has_an_and() && measures.len() == 1 && wanted.named.len() + wanted.asks.len() > 1;
        self.query.measures = measures;
        (wanted.named.len() < 2 && !is_beside).then_some(())
    }
}
