//! The one walk through a Query. Whatever inspects or edits all of one goes through it.
//!
//! Its patterns name every key and every variant, so a new one does not compile until it is visited.

use super::{Bound, Condition, Definition, Grouping, Measure, Per, Period, Query, Test, Threshold, Value};

/// One thing that a Query, or a subquery of it, says.
#[derive(Debug)]
pub enum Part<'a> {
    Subject(&'a str),
    /// The name of a measure, which may be the Query's own or a field's.
    Term(&'a str),
    Filter(&'a str),
    Variant(&'a str),
    Field(&'a str),
    /// A field that is held against a subquery, or that the subquery shows.
    Joined(&'a str),
    /// Any other test, with its field.
    Test(&'a str, &'a mut Test),
    /// A `Measure::Number` in a formula.
    Number(&'a mut Measure),
    /// A `Measure::Number` that a threshold compares with.
    Bound(&'a mut Measure),
    Period(&'a mut Period),
    /// The period that the Query's own is compared with.
    Versus(&'a mut Period),
    Limit(&'a mut usize),
    Company(&'a mut String),
    Currency(&'a str),
}

#[derive(Default)]
struct Walk<'a>(Vec<Part<'a>>);

impl Query {
    pub fn parts(&mut self) -> Vec<Part<'_>> {
        let mut walk = Walk::default();
        walk.query(self, Part::Field);
        walk.0
    }

    /// Every value that a field is said to equal.
    pub fn values_mut(&mut self) -> Vec<(String, &mut Value)> {
        values(self.parts())
    }
}

impl Condition {
    pub fn parts(&mut self) -> Vec<Part<'_>> {
        let mut walk = Walk::default();
        walk.condition(self);
        walk.0
    }

    pub fn values_mut(&mut self) -> Vec<(String, &mut Value)> {
        values(self.parts())
    }
}

impl Measure {
    pub fn parts(&mut self) -> Vec<Part<'_>> {
        let mut walk = Walk::default();
        walk.measure(self);
        walk.0
    }
}

fn values(parts: Vec<Part<'_>>) -> Vec<(String, &mut Value)> {
    let mut found = Vec::new();
    for part in parts {
        if let Part::Test(field, Test::OneOf(values)) = part {
            found.extend(values.iter_mut().map(|value| (field.to_owned(), value)));
        }
    }
    found
}

impl<'a> Walk<'a> {
    /// `shown` says what the fields of `show` are there for.
    fn query(&mut self, query: &'a mut Query, shown: fn(&'a str) -> Part<'a>) {
        let is_list = query.is_list();
        let Query {
            version: _,
            of,
            definitions,
            measures,
            show,
            by,
            conditions,
            having,
            count_groups: _,
            with,
            when,
            on,
            versus,
            share: _,
            part,
            order,
            limit,
            limit_per,
            company,
            convert_to,
        } = query;
        self.0.push(Part::Subject(of));
        conditions.iter_mut().chain(part).for_each(|condition| self.condition(condition));
        self.rows(with, when, on, company);
        self.0.extend(versus.iter_mut().map(Part::Versus));
        for Definition { measure, of, conditions, with, when, on, company } in definitions.values_mut() {
            self.0.extend(of.as_deref().map(Part::Subject));
            conditions.iter_mut().for_each(|condition| self.condition(condition));
            self.rows(with, when, on, company);
            self.measure(measure);
        }
        measures.iter_mut().for_each(|measure| self.measure(measure));
        for Threshold { measure, bound } in having {
            self.measure(measure);
            match bound {
                Bound::Compare(_, number @ Measure::Number(_)) => self.0.push(Part::Bound(number)),
                Bound::Compare(_, other) => self.measure(other),
                Bound::During(period) => self.0.push(Part::Period(period)),
            }
        }
        self.groupings(by);
        self.groupings(limit_per);
        self.0.extend(show.iter().map(|field| shown(field)));
        // Totals are ordered by one of their own columns.
        self.0.extend(order.iter().filter(|_| is_list).map(|order| Part::Field(&order.by)));
        self.0.extend(limit.iter_mut().map(Part::Limit));
        self.0.extend(convert_to.as_deref().map(Part::Currency));
    }

    fn rows(
        &mut self,
        with: &'a [String],
        when: &'a mut Option<Period>,
        on: &'a Option<String>,
        company: &'a mut Option<String>,
    ) {
        self.0.extend(with.iter().map(|variant| Part::Variant(variant)));
        self.0.extend(when.iter_mut().map(Part::Period));
        self.0.extend(on.as_deref().map(Part::Field));
        self.0.extend(company.iter_mut().map(Part::Company));
    }

    fn groupings(&mut self, groupings: &'a [Grouping]) {
        self.0.extend(groupings.iter().filter_map(Grouping::field).map(Part::Field));
    }

    fn condition(&mut self, condition: &'a mut Condition) {
        match condition {
            Condition::Is(filter) => self.0.push(Part::Filter(filter)),
            Condition::Not(inner) => self.condition(inner),
            Condition::Any(parts) | Condition::All(parts) => parts.iter_mut().for_each(|part| self.condition(part)),
            Condition::Field(field, Test::In(inner)) => {
                self.0.push(Part::Joined(field));
                self.query(inner, Part::Joined);
            }
            Condition::Field(field, Test::Against(_, other)) => self.0.extend([Part::Field(field), Part::Field(other)]),
            Condition::Field(field, Test::During(period)) => self.0.extend([Part::Field(field), Part::Period(period)]),
            Condition::Field(
                field,
                test @ (Test::OneOf(_)
                | Test::Compare(..)
                | Test::Contains(_)
                | Test::Empty
                | Test::Clock(..)
                | Test::Part(..)),
            ) => self.0.extend([Part::Field(field), Part::Test(field, test)]),
        }
    }

    fn measure(&mut self, measure: &'a mut Measure) {
        match measure {
            Measure::Count | Measure::Today => {}
            Measure::Number(_) => self.0.push(Part::Number(measure)),
            Measure::Term(name) | Measure::Min(name) | Measure::Max(name) => self.0.push(Part::Term(name)),
            Measure::Sum(field) | Measure::Distinct(field) => self.0.push(Part::Field(field)),
            Measure::Average(inner, per) | Measure::Statistic(_, inner, per) => {
                self.measure(inner);
                match per {
                    Per::Field(field) => self.0.push(Part::Field(field)),
                    Per::Record | Per::Unit(_) => {}
                }
            }
            Measure::Arithmetic(_, left, right) => {
                self.measure(left);
                self.measure(right);
            }
            Measure::Window(_, inner, within) => {
                self.measure(inner);
                self.groupings(within);
            }
            Measure::Earlier(_, inner, _) => self.measure(inner),
        }
    }
}
