//! Holds every carded field, choice, group and method against a table of what each Odoo version has.

mod survey;
mod table;
mod tabled;

use std::sync::LazyLock;

use gerbang_core::knowledge::{Action, Knowledge, Transition, built_in};
use gerbang_core::query::erp::Storage;
use gerbang_core::query::{
    Asker, Company, Condition, Currency, Measure, Problem, Query, Record, Runner, Source, Test, Value,
};
use serde_json::Value as Json;

use crate::support::{ODOO_DEMO, on_14_and};
use table::{Facts, Table, VERSIONS, assert_same};
use tabled::Tabled;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gateway/cards/versions.txt");

static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| Knowledge::load(&built_in()).unwrap());

fn table() -> Table {
    Table::parse(&std::fs::read_to_string(TABLE).unwrap())
}

/// With `UPDATE_VERSIONS=1`, it writes what it finds into the table.
#[tokio::test]
async fn the_table_of_versions_is_true_of_the_live_ones() {
    on_14_and(ODOO_DEMO, async |odoo| {
        let found = survey::survey(odoo, &KNOWLEDGE).await;
        if std::env::var_os("UPDATE_VERSIONS").is_some() {
            let (text, mut table) = (std::fs::read_to_string(TABLE).unwrap(), table());
            table.set(odoo.version(), found.clone());
            let heading = text.lines().filter(|line| line.starts_with('#')).map(str::to_owned);
            std::fs::write(TABLE, String::from_iter(heading.chain(table.lines()).map(|line| line + "\n"))).unwrap();
        }
        assert_same(&table().of(odoo.version()), &found, &format!("versions.txt is wrong about {}", odoo.version()));
    })
    .await;
}

#[tokio::test]
async fn the_cards_work_on_every_version_but_for_the_listed_gaps() {
    let (table, mut found) = (table(), Table::default());
    for version in VERSIONS {
        let odoo = Tabled { version, facts: table.of(version) };
        let asker = in_every_group(&odoo);
        let runner = Runner { knowledge: &KNOWLEDGE, erp: &odoo, asker: &asker, today: jiff::civil::date(2027, 1, 4) };
        let mut gaps = of_tables(runner, &odoo).await;
        gaps.extend(of_definitions(runner).await);
        for action in KNOWLEDGE.actions.values() {
            gaps.extend(of_action(runner, &odoo, action).await);
        }
        found.set(version, gaps);
    }
    assert_same(&Table::parse(include_str!("gaps.txt")).lines(), &found.lines(), "gaps.txt differs");
}

#[test]
fn every_version_has_a_group_that_sees_each_table_whole() {
    let table = table();
    let has = |version, group: &String| table.of(version).contains(&format!("group {group}"));
    for (visibility, version) in
        KNOWLEDGE.visibilities().flat_map(|visibility| VERSIONS.map(move |version| (visibility, version)))
    {
        assert!(visibility.all.iter().any(|group| has(version, group)), "{version} has none of {:?}", visibility.all);
    }
    for group in KNOWLEDGE.groups() {
        assert!(VERSIONS.into_iter().any(|version| has(version, group)), "no version has {group}");
    }
}

#[test]
fn every_built_in_pack_has_every_message() {
    assert_eq!(Vec::from_iter(KNOWLEDGE.packs().flat_map(|pack| &pack.untranslated)), [""; 0]);
}

fn in_every_group(odoo: &Tabled) -> Asker {
    let me = Record { id: 1, name: String::new() };
    Asker {
        user: me.clone(),
        employee: Some(me),
        groups: odoo.after("group ".to_owned()).map(str::to_owned).collect(),
        company: Company {
            id: 1,
            name: String::new(),
            currency: Currency::default(),
            parents: Vec::new(),
            fiscal_year_end: (12, 31),
        },
        other_companies: Vec::new(),
        zone: jiff::tz::TimeZone::UTC,
        week_start: jiff::civil::Weekday::Monday,
        areas: KNOWLEDGE.areas.keys().cloned().collect(),
    }
}

async fn of_tables(runner: Runner<'_>, odoo: &Tabled) -> Facts {
    let mut gaps = Facts::new();
    for table in KNOWLEDGE.tables.values() {
        let (model, card) = (&table.model, &table.origin.id);
        let source = runner.open(table, model).await.unwrap();
        for field in table.fields.keys() {
            match &source.path(field).await {
                Ok(path) if let Storage::Choice(choices) = &path.end.storage => {
                    let unaccounted = KNOWLEDGE.unaccounted_choices(table, field, choices).into_iter();
                    gaps.extend(unaccounted.map(|choice| format!("{card} {field} does not account for {choice}")));
                }
                path => gaps.extend(path.is_err().then(|| format!("{card} lacks {field}"))),
            }
        }
        for field in table.writes.fields.keys().chain(table.shown.keys()) {
            gaps.extend(source.drafted_path(field).await.is_err().then(|| format!("{card} lacks {field}")));
        }
        let of_lines =
            table.writes.lines.iter().flat_map(|lines| [(model, &lines.field), (&lines.table, &lines.parent)]);
        for (model, name) in table.company.iter().map(|name| (model, name)).chain(of_lines) {
            gaps.extend(
                odoo.after(format!("{model} {name} ")).next().is_none().then(|| format!("{model} lacks {name}")),
            );
        }
    }
    gaps
}

/// Runs each subject's list, each measure and each filter.
async fn of_definitions(runner: Runner<'_>) -> Facts {
    let k = runner.knowledge;
    let subjects = k.subjects.keys().filter(|id| !k.tables.contains_key(*id)).map(|id| (id.clone(), Query::of(id)));
    let terms = k.measures.iter().map(|(id, term)| {
        let one = |field: &String| {
            Condition::Field(field.clone(), Test::OneOf(vec![Value::Record(Record { id: 1, name: String::new() })]))
        };
        let conditions = term.report.iter().filter_map(|report| report.needs.first()).map(one).collect();
        (id.clone(), Query { measures: vec![Measure::Term(id.clone())], conditions, ..Query::of(&term.of) })
    });
    let filters = k.filters.iter().flat_map(|(id, filter)| filter.of.iter().map(move |of| (id, of))).map(|(id, of)| {
        let conditions = vec![Condition::Is(id.clone())];
        (format!("{id} of {of}"), Query { measures: vec![Measure::Count], conditions, ..Query::of(of) })
    });
    let mut gaps = Facts::new();
    for (name, query) in subjects.chain(terms).chain(filters) {
        let outcome = match runner.run(&query).await {
            Err(Problem::NeedsPeriod) => runner.run(&Query { when: "last_year".parse().ok(), ..query }).await,
            outcome => outcome,
        };
        gaps.extend(outcome.err().map(|problem| format!("{name} is declined, since {problem}")));
    }
    gaps
}

async fn of_action(runner: Runner<'_>, odoo: &Tabled, action: &Action) -> Facts {
    let (id, mut gaps) = (&action.origin.id, Facts::new());
    let Some(model) = &action.table else { return gaps };
    let source = runner.open(KNOWLEDGE.table(model).unwrap(), model).await.unwrap();
    let mut has_a_transition = action.transitions.is_empty();
    for transition in &action.transitions {
        if !can_be_met(source, &transition.when).await {
            continue;
        }
        has_a_transition = true;
        gaps.extend((!can_be_met(source, &transition.becomes).await).then(|| format!("{id} cannot tell its outcome")));
        let lacking =
            needs(source, transition).await.into_iter().filter(|fact| odoo.after(fact.clone()).next().is_none());
        gaps.extend(lacking.map(|fact| format!("{id} needs {fact}")));
    }
    gaps.extend((!has_a_transition).then(|| format!("{id} has no way")));
    gaps
}

/// How the facts start that a way relies on.
async fn needs(source: Source<'_>, transition: &Transition) -> Vec<String> {
    let (mut model, mut facts) = (source.model.to_owned(), Vec::new());
    if let Some(parent) = &transition.parent
        && let Storage::One(to) = &source.drafted_path(&parent.link).await.unwrap().end.storage
    {
        let fields = parent.copies.iter().map(|field| source.table.drafted(field).unwrap()).chain([&parent.lists]);
        facts.extend(fields.map(|field| format!("{to} {field} ")));
        model.clone_from(to);
    }
    facts.extend(transition.call.iter().map(|method| format!("{model} {method}()")));
    facts
}

/// Whether some record on this version could be as a way's `when` or `becomes` says.
async fn can_be_met(source: Source<'_>, wanted: &gerbang_core::knowledge::Facts) -> bool {
    for (field, value) in wanted {
        let path = source.drafted_path(field).await;
        let fits = |value: &Json| match (path.as_ref().map(|path| &path.end.storage), value) {
            (Err(_), value) => value.is_null(),
            (Ok(Storage::Choice(choices)), Json::String(value)) => {
                !source.table.choices_for(field, value, choices).is_empty()
            }
            (Ok(_), value) => !value.is_null(),
        };
        if !value.as_array().map_or_else(|| fits(value), |any| any.iter().any(fits)) {
            return false;
        }
    }
    true
}
