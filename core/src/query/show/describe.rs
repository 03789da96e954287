//! Puts the parts of a Query into words.

use jiff::civil::Date;

use super::Locale;
use crate::knowledge::{Kind, Knowledge, Text};
use crate::query::result::Heading;
use crate::query::{
    Asker, Bound, Calendar, Cell, Comparison, Condition, Definition, Format, Grouping, Measure, Operator, Per, Query,
    Test, Value,
};

#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub knowledge: &'a Knowledge,
    pub locale: Locale<'a>,
    pub calendar: Calendar,
}

impl<'a> Describer<'a> {
    pub fn new(knowledge: &'a Knowledge, language: &str, asker: &'a Asker, query: Option<&Query>, today: Date) -> Self {
        let company = asker.company_named(query.and_then(|query| query.company.as_deref())).unwrap_or(&asker.company);
        Self {
            knowledge,
            locale: Locale { pack: knowledge.pack(language), currency: &company.currency },
            calendar: asker.calendar(company, today),
        }
    }

    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.locale.pack.say(key, values)
    }

    pub fn text(&self, text: &Text) -> String {
        text.get(&self.locale.pack.language).to_owned()
    }

    /// The label of a term, subject or field.
    pub fn label(&self, id: &str) -> String {
        let k = self.knowledge;
        let label = k.measures.get(id).map(|term| &term.label).or(k.subjects.get(id).map(|subject| &subject.label));
        label.map_or_else(|| self.field(id), |label| self.text(label))
    }

    pub fn field(&self, id: &str) -> String {
        self.knowledge.fields.get(id).map_or_else(|| id.to_owned(), |field| self.text(&field.label))
    }

    fn subject(&self, query: &Query) -> String {
        self.subject_named(&query.of)
    }

    pub(super) fn subject_named(&self, id: &str) -> String {
        self.knowledge.subjects.get(id).map_or_else(|| id.to_owned(), |subject| self.text(&subject.label))
    }

    pub fn measure(&self, query: &Query, measure: &Measure) -> String {
        let k = self.knowledge;
        let of = |key: &str, x: String| self.say(key, &[("x", &x)]);
        let name = |name: &str| self.measure(query, &Measure::Term(name.to_owned()));
        match measure {
            Measure::Term(id) if let Some(own) = query.definitions.get(id) => self.defined(query, own),
            Measure::Term(id) if k.measures.contains_key(id) => {
                let variants = query.with.iter().filter_map(|id| Some(self.text(&k.variants.get(id)?.label)));
                std::iter::once(self.label(id)).chain(variants).collect::<Vec<_>>().join(" ")
            }
            Measure::Term(field) | Measure::Sum(field) => self.field(k.varied(&query.with, field)),
            Measure::Count => of("count_of", self.subject(query)),
            Measure::Distinct(field) => {
                of("distinct_of", self.grouping(&field.parse().unwrap_or(Grouping::Field(field.clone()))))
            }
            Measure::Min(field) | Measure::Max(field) => {
                let date = k.fields.get(field).is_some_and(|card| card.kind == Kind::Date);
                let keys = if date { ["earliest_of", "latest_of"] } else { ["lowest_of", "highest_of"] };
                of(keys[usize::from(matches!(measure, Measure::Max(_)))], name(field))
            }
            Measure::Average(inner, per) => self.over(query, "average_of", inner, per),
            Measure::Statistic(statistic, inner, per) => {
                self.over(query, &format!("{}_per", statistic.name()), inner, per)
            }
            Measure::Number(number) => self.locale.rate(*number),
            Measure::Today => self.say("today", &[]),
            Measure::Arithmetic(operator, left, right) => {
                let side = |operand: &Measure, on_the_right| match operator.brackets(operand, on_the_right) {
                    true => format!("({})", self.measure(query, operand)),
                    false => self.measure(query, operand),
                };
                let (x, y) = (side(left, false), side(right, true));
                match operator {
                    Operator::Add => format!("{x} + {y}"),
                    Operator::Subtract => format!("{x} − {y}"),
                    Operator::Multiply => format!("{x} × {y}"),
                    Operator::Divide => format!("{x} ÷ {y}"),
                    Operator::Percent => self.say("percent_of", &[("x", &x), ("y", &y)]),
                }
            }
            Measure::Window(window, inner, within) => {
                let whole = of(&format!("{}_across", window.name()), self.operand(query, inner));
                if within.is_empty() {
                    whole
                } else {
                    self.say("x_within_y", &[("x", &whole), ("y", &self.listed(within))])
                }
            }
            Measure::Earlier(how, inner, unit) => {
                let unit = self.say(&unit.map_or("period".to_owned(), |unit| unit.to_string()), &[]);
                self.say(&format!("{}_since", how.name()), &[("x", &self.operand(query, inner)), ("unit", &unit)])
            }
        }
    }

    fn operand(&self, query: &Query, measure: &Measure) -> String {
        let text = self.measure(query, measure);
        if matches!(measure, Measure::Arithmetic(..)) { format!("({text})") } else { text }
    }

    fn over(&self, query: &Query, key: &str, inner: &Measure, per: &Per) -> String {
        let k = self.knowledge;
        let per = match per {
            Per::Record => {
                let of = inner.term().and_then(|id| k.measures.get(id)).map_or(&query.of, |term| &term.of);
                k.subjects.get(of).map(|subject| self.field(&subject.key)).unwrap_or_default()
            }
            Per::Unit(unit) => self.say(&unit.to_string(), &[]),
            Per::Field(field) => self.field(field),
        };
        self.say(key, &[("x", &self.operand(query, inner)), ("per", &per)])
    }

    /// By what it is, since its name is whatever its writer chose.
    fn defined(&self, query: &Query, own: &Definition) -> String {
        let of = own.subject(self.knowledge).unwrap_or(&query.of);
        let (definitions, with) = (query.definitions.clone(), [&own.with[..], &query.with].concat());
        let inner = Query { definitions, with, ..Query::of(of) };
        let subject = own.of.iter().filter(|_| own.measure != Measure::Count).map(|id| self.subject_named(id));
        let conditions = own.conditions.iter().map(|condition| self.condition(&inner, condition));
        let period = own.when.iter().map(|when| self.locale.period(when, self.calendar));
        let on = own.on.iter().map(|field| self.field(field));
        let rows: Vec<_> =
            subject.chain(self.company(own.company.as_deref())).chain(conditions).chain(on).chain(period).collect();
        let measure = self.operand(&inner, &own.measure);
        if rows.is_empty() { measure } else { format!("{measure} ({})", rows.join(", ")) }
    }

    fn company(&self, name: Option<&str>) -> Option<String> {
        name.map(|name| if name == Query::ALL_COMPANIES { self.say("all_companies", &[]) } else { name.to_owned() })
    }

    fn grouping(&self, grouping: &Grouping) -> String {
        match grouping {
            Grouping::Field(field) => self.field(field),
            Grouping::Time(Some(field), unit) => {
                format!("{} ({})", self.say(&unit.to_string(), &[]), self.field(field))
            }
            Grouping::Part(Some(field), part) => format!("{} ({})", self.say(part.name(), &[]), self.field(field)),
            Grouping::Time(None, _) | Grouping::Part(None, _) | Grouping::Company => {
                self.say(&grouping.to_string(), &[])
            }
        }
    }

    fn listed(&self, groupings: &[Grouping]) -> String {
        let by: Vec<_> = groupings.iter().map(|grouping| self.grouping(grouping)).collect();
        by.join(&format!(" {} ", self.say("and", &[])))
    }

    pub(super) fn heading(&self, query: &Query, heading: &Heading) -> String {
        capitalised(&match heading {
            Heading::Field(field) => self.field(field),
            Heading::Grouping(grouping) => self.grouping(grouping),
            Heading::Measure(measure) => self.measure(query, measure),
            Heading::During(measure, period) if query.measures.len() > 1 => {
                format!("{}, {}", self.measure(query, measure), self.locale.period(period, self.calendar))
            }
            Heading::During(_, period) => self.locale.period(period, self.calendar),
            Heading::Change => self.say("change", &[]),
            Heading::Growth => self.say("growth", &[]),
            Heading::Groups => self.say("distinct_of", &[("x", &self.listed(&query.by))]),
            Heading::Whole => self.say("whole", &[]),
            Heading::Share => self.say("share", &[]),
            Heading::Line => self.say("line", &[]),
            Heading::Group(keys, None) if keys.is_empty() => self.say("amount", &[]),
            Heading::Group(keys, said) => {
                let keys = keys.iter().map(|key| self.locale.cell(key, Format::Text));
                Vec::from_iter(keys.chain(said.iter().map(|said| self.heading(query, said)))).join(", ")
            }
        })
    }

    pub(super) fn condition(&self, query: &Query, condition: &Condition) -> String {
        let joined = |parts: &[Condition], key| {
            let parts: Vec<_> = parts.iter().map(|part| self.condition(query, part)).collect();
            format!("({})", parts.join(&format!(" {} ", self.say(key, &[]))))
        };
        match condition {
            Condition::Is(id) => {
                self.knowledge.filters.get(id).map_or_else(|| id.clone(), |filter| self.text(&filter.label))
            }
            Condition::Not(inner) => self.say("not", &[("x", &self.condition(query, inner))]),
            Condition::Any(parts) => joined(parts, "or"),
            Condition::All(parts) => joined(parts, "and"),
            Condition::Field(field, test) => {
                let field = self.knowledge.varied(&query.with, field);
                format!("{} {}", self.field(field), self.test(field, test))
            }
        }
    }

    fn test(&self, field: &str, test: &Test) -> String {
        let format = self.knowledge.fields.get(field).map_or(Format::Number, |card| card.kind.into());
        match test {
            Test::OneOf(values) => {
                let written = values.iter().map(|value| match value {
                    Value::Me => self.say("you", &[]),
                    Value::Flag(flag) => self.say(if *flag { "yes" } else { "no" }, &[]),
                    Value::Number(number) => self.locale.exactly(*number, format),
                    Value::Text(text) => text.clone(),
                    Value::Record(record) | Value::Template { template: record } => record.name.clone(),
                });
                written.collect::<Vec<_>>().join(&format!(" {} ", self.say("or", &[])))
            }
            Test::Compare(is, value) => format!("{} {}", sign(*is), self.locale.exactly(*value, format)),
            Test::Against(is, other) => format!("{} {}", sign(*is), self.field(other)),
            Test::Part(part, values) => {
                let written = |value: &i8| self.locale.cell(&Cell::Part(*part, *value), Format::Text);
                let values = match &values[..] {
                    [first, _, .., last] if values.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
                        format!("{} – {}", written(first), written(last))
                    }
                    _ => Vec::from_iter(values.iter().map(written)).join(", "),
                };
                format!("({}) {values}", self.say(part.name(), &[]))
            }
            Test::Contains(text) => self.say("contains", &[("x", text)]),
            Test::Empty => self.say("is_empty", &[]),
            Test::During(period) => self.locale.dates(period.dates(self.calendar).unwrap_or_default()),
            Test::Clock(is, time) => format!("{} {}", sign(*is), time.strftime("%H:%M")),
            Test::In(query) => {
                let ranked = query.limit.filter(|_| query.limit_per.is_empty()).map(|limit| {
                    let key =
                        if query.order.as_ref().is_none_or(|order| order.descending) { "top_n" } else { "bottom_n" };
                    self.say(key, &[("n", &limit.to_string())])
                });
                self.say("among", &[("x", &Vec::from_iter(ranked.into_iter().chain([self.title(query)])).join(": "))])
            }
        }
    }

    pub(crate) fn filters(&self, query: &Query) -> Vec<String> {
        let mut filters: Vec<_> = query.conditions.iter().map(|condition| self.condition(query, condition)).collect();
        for test in &query.having {
            let bound = match &test.bound {
                Bound::Compare(is, other) => format!("{} {}", sign(*is), self.measure(query, other)),
                Bound::During(period) => self.locale.period(period, self.calendar),
            };
            filters.push(format!("{} {bound}", self.measure(query, &test.measure)));
        }
        if let Some(limit) = query.limit.filter(|_| !query.limit_per.is_empty()) {
            filters
                .push(self.say("first_n_per", &[("n", &limit.to_string()), ("per", &self.listed(&query.limit_per))]));
        }
        if !query.part.is_empty() {
            let parts: Vec<_> = query.part.iter().map(|condition| self.condition(query, condition)).collect();
            filters.push(self.say("share_of", &[("x", &parts.join(", "))]));
        }
        filters
    }

    /// What is asked, in a phrase: "revenue by customer (city Bandung), December 2026".
    pub fn title(&self, query: &Query) -> String {
        let periods = query.when.iter().chain(&query.versus).map(|period| self.locale.period(period, self.calendar));
        self.title_for(query, periods.collect())
    }

    pub(super) fn title_for(&self, query: &Query, periods: Vec<String>) -> String {
        let and = format!(" {} ", self.say("and", &[]));
        let is_named = |measure: &&Measure| matches!(measure, Measure::Term(id) if self.knowledge.measures.contains_key(id) || query.definitions.contains_key(id));
        let mut title = match query.measures.first() {
            Some(measure @ Measure::Count) if query.measures.len() == 1 => self.measure(query, measure),
            Some(measure) if query.measures.len() == 1 && measure.leaves().iter().any(is_named) => {
                self.measure(query, measure)
            }
            Some(_) if query.measures.len() > 1 && query.measures.iter().all(|own| is_named(&own)) => {
                query.measures.iter().map(|measure| self.measure(query, measure)).collect::<Vec<_>>().join(&and)
            }
            Some(measure) if query.measures.len() == 1 => {
                format!("{}, {}", self.subject(query), self.measure(query, measure))
            }
            _ => self.subject(query),
        };
        if !query.by.is_empty() {
            let key = if query.count_groups { "count_of_y_with_x" } else { "x_by_y" };
            title = self.say(key, &[("x", &title), ("y", &self.listed(&query.by))]);
        }
        let filters: Vec<_> = self.company(query.company.as_deref()).into_iter().chain(self.filters(query)).collect();
        if !filters.is_empty() {
            title = format!("{title} ({})", filters.join("; "));
        }
        if periods.is_empty() {
            title
        } else {
            format!("{title}, {}", periods.join(&format!(" {} ", self.say("versus", &[]))))
        }
    }
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::AtLeast => "≥",
        Comparison::AtMost => "≤",
        other => other.symbol(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
