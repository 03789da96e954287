//! Finds every name in the cards that leads nowhere, so that a broken card stops the load.

use super::{Fault, Kind, Knowledge, MeasureCard, Origin, Subject, Visibility};
use crate::query::{Condition, Grouping, Measure, Part, Problem};

/// Parts of Odoo field names that mark a credential. No card may name one.
pub const SECRETS: [&str; 4] = ["password", "token", "secret", "api_key"];
/// Deeper than any real formula; reaching it means that a measure is made of itself.
const MAX_FORMULA_DEPTH: usize = 8;

pub(super) fn all(knowledge: &Knowledge) -> Vec<Fault> {
    let mut checker = Checker { knowledge, faults: Vec::new() };
    checker.tables();
    checker.subjects();
    checker.terms();
    checker.filters();
    checker.fields();
    checker.actions();
    checker.approvals();
    checker.packs();
    if checker.faults.is_empty() {
        checker.examples();
        checker.insights();
    }
    checker.faults
}

pub(super) struct Checker<'a> {
    pub knowledge: &'a Knowledge,
    faults: Vec<Fault>,
}

impl Checker<'_> {
    pub fn fault(&mut self, origin: &Origin, message: impl std::fmt::Display) {
        self.faults.push(Fault::within(origin, message));
    }

    pub fn need<T>(&mut self, origin: &Origin, found: Result<T, Problem>) -> Option<T> {
        found.map_err(|problem| self.fault(origin, problem)).ok()
    }

    fn conditions(&mut self, origin: &Origin, subject: &Subject, conditions: &[Condition]) {
        for condition in conditions {
            self.need(origin, condition.check(self.knowledge, subject));
            // Named filters within definitions could refer to each other without end.
            if condition.leaves().iter().any(|leaf| matches!(leaf, Condition::Is(_))) {
                self.fault(origin, "a definition cannot use `is`; spell the condition out");
            }
        }
    }

    fn visibility(&mut self, origin: &Origin, visibility: Option<&Visibility>) {
        if let Some(own) = visibility.and_then(|visibility| visibility.own.as_ref()) {
            self.need(origin, self.knowledge.field(own));
        }
    }

    fn tables(&mut self) {
        let k = self.knowledge;
        for table in k.tables.values() {
            for field in table.fields.keys().chain(table.shown.keys()).chain(table.writes.fields.keys()) {
                self.need(&table.origin, k.field(field));
            }
            for name in table.odoo_names().filter(|name| SECRETS.iter().any(|secret| name.contains(secret))) {
                self.fault(&table.origin, format!("`{name}` holds a credential; take it off the card"));
            }
            if let Some(area) = table.area.as_ref().filter(|area| !k.areas.contains_key(*area)) {
                self.fault(&table.origin, Problem::unknown("area", area, k.areas.keys()));
            }
            if let Some(lines) = &table.writes.lines {
                self.need(&table.origin, k.table(&lines.table));
            }
            self.visibility(&table.origin, table.visibility.as_ref());
            if let Some(own) = &table.corrected {
                let tested = own.conditions.iter().flat_map(Condition::fields);
                self.on_card(
                    &table.origin,
                    &table.origin.id,
                    own.sign.iter().chain([&own.rate]).map(String::as_str).chain(tested),
                );
            }
        }
    }

    fn subjects(&mut self) {
        let k = self.knowledge;
        for subject in k.subjects.values().filter(|subject| !k.tables.contains_key(&subject.origin.id)) {
            let origin = &subject.origin;
            if origin.area.is_none() || subject.sources.is_empty() {
                self.fault(origin, "a subject needs `sources`, and an `area` at the top of its file");
            }
            for source in &subject.sources {
                self.visibility(origin, source.visibility.as_ref());
                let tested = source.conditions.iter().chain(&source.where_present).flat_map(Condition::fields);
                self.on_card(origin, &source.table, tested.chain(source.splits.iter().map(String::as_str)));
            }
            let single = [&subject.date, &subject.until, &subject.party, &subject.mine].into_iter().flatten();
            for field in single.chain([&subject.key]).chain(&subject.who).chain(&subject.list) {
                self.need(origin, k.field_of(subject, field));
            }
            for measure in subject
                .value
                .iter()
                .chain(&subject.held)
                .chain(&subject.verb_value)
                .chain(&subject.quantity)
                .chain(subject.units.values())
            {
                self.need(origin, measure.check(k, subject));
            }
            for filter in
                subject.default.iter().chain(subject.sources.iter().filter_map(|source| source.holds.as_ref()))
            {
                self.need(origin, Condition::Is(filter.clone()).check(k, subject));
            }
            for other in &subject.also {
                self.need(origin, k.subject(other));
            }
            if let Some(table) = &subject.installed_with {
                self.need(origin, k.table(table));
            }
            if let Some(variant) = &subject.fallback {
                self.need(origin, k.variant(variant));
            }
            self.conditions(origin, subject, &subject.conditions);
            self.conditions(origin, subject, &subject.where_present);
        }
    }

    fn terms(&mut self) {
        let k = self.knowledge;
        for term in k.measures.values() {
            let Some(subject) = self.need(&term.origin, k.subject(&term.of)) else { continue };
            self.conditions(&term.origin, subject, &term.conditions);
            for field in term.who.iter().chain(&term.by).chain(&term.date).chain(&term.apart) {
                self.need(&term.origin, k.field_of(subject, field));
            }
            if let Some(filter) = &term.listed_as {
                self.need(&term.origin, Condition::Is(filter.clone()).check(k, subject));
            }
            if let Some(every) = &term.every {
                self.need(&term.origin, every.check(k));
            }
            for measure in term.aside.iter().chain([&term.is]) {
                self.need(&term.origin, measure.check_as_formula(k, subject));
            }
            for other in &term.also {
                self.need(&term.origin, k.subject(other));
            }
            self.history(term);
            self.report(term);
            if too_deep(k, term, 0) {
                self.fault(&term.origin, "the measure is made of itself");
            }
        }
    }

    fn history(&mut self, term: &MeasureCard) {
        let k = self.knowledge;
        if term.has_a_past() && !term.balance {
            self.fault(&term.origin, "`cumulative` and `history` are for a measure with `balance: true`");
        }
        let Some(history) = &term.history else { return };
        for (id, field) in history.of.iter().flat_map(|id| [(id, &history.sum), (id, &history.on)]) {
            self.need(&term.origin, k.subject(id).and_then(|subject| k.field_of(subject, field)));
        }
    }

    fn report(&mut self, term: &MeasureCard) {
        let (k, Some(report)) = (self.knowledge, &term.report) else { return };
        self.need(&term.origin, report.query.check(k));
        for field in &report.needs {
            self.need(&term.origin, k.subject(&term.of).and_then(|subject| k.field_of(subject, field)));
        }
        let lines = report.query.measures.iter().filter(|_| report.as_lines);
        for measure in lines.chain(&report.balance) {
            self.need(&term.origin, k.measure(&measure.to_string()));
        }
        if report.query.report(k).is_some() {
            self.fault(&term.origin, "a report cannot be made of a report");
        }
        if report.balance.is_some() && (report.query.measures.len() != 2 || report.query.by.len() < 2) {
            self.fault(&term.origin, "with a `balance`, the query needs two measures, by a day and a document");
        }
    }

    fn filters(&mut self) {
        let k = self.knowledge;
        for filter in k.filters.values() {
            for other in filter.opposite.iter().chain(&filter.undated) {
                self.need(&filter.origin, k.filter(other));
            }
            for id in filter.implies.iter().chain(&filter.we_do) {
                self.need(&filter.origin, k.subject(id));
            }
            for id in &filter.of {
                let Some(subject) = self.need(&filter.origin, k.subject(id)) else { continue };
                self.conditions(&filter.origin, subject, &filter.conditions);
                for field in filter.date.iter().chain(&filter.days) {
                    self.need(&filter.origin, k.field_of(subject, field));
                }
                if let Some(measure) = filter.value_of(subject) {
                    self.need(&filter.origin, measure.check(k, subject));
                }
            }
        }
    }

    fn fields(&mut self) {
        let k = self.knowledge;
        for field in k.fields.values() {
            if let Some(date) = field.days_since.as_ref().and_then(|date| self.need(&field.origin, k.field(date)))
                && date.kind != Kind::Date
            {
                self.fault(&field.origin, "`days_since` must name a date field");
            }
            if let Some(Measure::Term(id)) = &field.ranked_by {
                self.need(&field.origin, k.measure(id));
            }
            if let Some(subject) = &field.of {
                self.need(&field.origin, k.subject(subject));
            }
            for other in [&field.names_of, &field.template, &field.variant_of, &field.unit].into_iter().flatten() {
                self.need(&field.origin, k.field(other));
            }
            if let Some(query) = &field.looked_up {
                let is_plain = |own: &&str| k.fields.get(*own).is_none_or(|card| card.looked_up.is_none());
                let mut parts = query.clone();
                let mut named = parts.parts().into_iter().filter_map(|part| match part {
                    Part::Field(own) | Part::Joined(own) | Part::Term(own) => Some(own),
                    _ => None,
                });
                if !matches!((&query.by[..], query.measures.len()), ([Grouping::Field(_)], 1))
                    || !named.all(|own| is_plain(&own))
                {
                    self.fault(
                        &field.origin,
                        "`looked_up` needs one measure by one field, and no field that is looked up",
                    );
                } else {
                    self.need(&field.origin, query.check(k));
                }
            }
            if let Some(names) = &field.names {
                let conditions = names.conditions.iter().chain(names.or_maybe.iter().flatten());
                let used = conditions
                    .flat_map(Condition::fields)
                    .chain(names.read.iter().chain(&field.heads).map(String::as_str));
                self.on_card(&field.origin, &names.table, used);
            }
        }
        for variant in k.variants.values() {
            for field in variant.swap.keys().chain(variant.swap.values()) {
                self.need(&variant.origin, k.field(field));
            }
        }
    }

    pub fn on_card<'f>(&mut self, origin: &Origin, model: &str, fields: impl Iterator<Item = &'f str>) {
        let Some(table) = self.need(origin, self.knowledge.table(model)) else { return };
        for field in fields.filter(|field| !table.fields.contains_key(*field)) {
            self.fault(origin, Problem::unknown("field", field, table.fields.keys()));
        }
    }

    fn packs(&mut self) {
        for pack in self.knowledge.packs() {
            let id = pack.language.clone();
            let origin = Origin { file: format!("languages/{id}"), id, area: None };
            if pack.months.len() != 12 || pack.weekdays.len() != 7 {
                self.fault(&origin, "a language needs twelve `months` and seven `weekdays`");
            }
        }
    }

    fn insights(&mut self) {
        let k = self.knowledge;
        for (insight, card) in &k.insights {
            let origin = Origin { id: insight.name(), file: "knowledge/insights.yaml".to_owned(), area: None };
            self.need(&origin, k.measure(&card.measure).map(drop));
            for line in &card.lines {
                self.need(&origin, line.query.check(k));
            }
            let classes = || k.signal_words.iter().map(|(class, _)| class);
            for class in card
                .asked_by
                .iter()
                .flatten()
                .chain(&card.idle)
                .chain(&card.unless)
                .filter(|class| !classes().any(|known| known == *class))
            {
                self.fault(&origin, Problem::unknown("class of words", class, classes()));
            }
        }
    }

    fn examples(&mut self) {
        for example in &self.knowledge.examples {
            let origin = Origin { id: example.ask.clone(), file: example.file.clone(), area: None };
            self.need(&origin, example.query.check(self.knowledge));
        }
    }
}

fn too_deep(knowledge: &Knowledge, term: &MeasureCard, depth: usize) -> bool {
    let mut inner = term.is.leaves().into_iter().filter_map(|leaf| match leaf {
        Measure::Term(id) | Measure::Min(id) | Measure::Max(id) => knowledge.measures.get(id),
        _ => None,
    });
    depth > MAX_FORMULA_DEPTH || inner.any(|term| too_deep(knowledge, term, depth + 1))
}
