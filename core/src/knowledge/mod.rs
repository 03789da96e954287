//! Loads and checks the data folders: glossary, table cards, few-shots, languages and other knowledge.

mod action;
mod check;
mod check_actions;
mod choices;
mod fault;
mod glossary;
mod insight;
mod load;
mod pack;
mod provider;
mod report;
mod role;
mod table;

pub use action::*;
pub use check::SECRETS;
pub use fault::{Fault, Faults};
pub use glossary::*;
use indexmap::IndexMap;
pub use insight::{BriefingLine, InsightCard, Takes};
pub use load::{SourceFile, built_in, schema};
pub use pack::{CommandWord, Pack};
pub use provider::{ModelCard, Provider, Wire};
pub use report::Report;
use report::ReportCard;
pub use role::Role;
use schemars::JsonSchema;
use serde::Deserialize;
pub use table::{Lines, Table};

use crate::documents::Thesaurus;
use crate::insights::Insight;
use crate::language::{Cue, Grammar, Lexicon, Phrasebook};
use crate::query::{Measure, Problem, Query};

/// Everything that Gerbang knows about a business and its languages.
#[derive(Debug, Default)]
pub struct Knowledge {
    pub areas: IndexMap<String, Area>,
    /// The glossary's subjects, then one for each table card, under the model's name.
    pub subjects: IndexMap<String, Subject>,
    pub measures: IndexMap<String, MeasureCard>,
    pub filters: IndexMap<String, Filter>,
    pub fields: IndexMap<String, Field>,
    pub variants: IndexMap<String, Variant>,
    pub actions: IndexMap<String, Action>,
    pub approvals: IndexMap<String, Approval>,
    pub insights: IndexMap<Insight, InsightCard>,
    pub tables: IndexMap<String, Table>,
    pub examples: Vec<Example>,
    pub prompts: Prompts,
    /// The words of the web console.
    pub console: IndexMap<String, Text>,
    pub providers: IndexMap<String, Provider>,
    pub lexicon: Lexicon,
    pub grammar: Grammar,
    pub(crate) phrasebook: Phrasebook<Cue>,
    /// Each phrase with its class in `signals.yaml`.
    pub(crate) signals: Phrasebook<String>,
    pub(crate) thesaurus: Thesaurus,
    signal_words: Vec<(String, Words)>,
    /// The language of last resort, which has every message.
    english: Pack,
    other_packs: IndexMap<String, Pack>,
}

/// A verified question and its Query: a prompt example and a test at once.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    #[serde(skip)]
    pub file: String,
    pub ask: String,
    pub query: Query,
    /// Only a model can read the question, so the planner is not held to it.
    #[serde(default)]
    pub needs_model: bool,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prompts {
    pub agent: String,
    /// How a Query is written. It takes the place of `{language}` in `agent`.
    #[serde(default)]
    pub language: String,
    pub classifier: String,
    pub tools: Vec<ToolCard>,
    /// What an MCP client is told, and the tools that it is offered.
    #[serde(default)]
    pub mcp: String,
    #[serde(default)]
    pub mcp_tools: Vec<ToolCard>,
}

impl Prompts {
    fn with_the_language(mut self) -> Self {
        self.agent = self.agent.replace("{language}", &self.language);
        self
    }
}

/// A tool as a model is told of it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolCard {
    pub name: String,
    pub description: String,
    pub parameters: serde_json::Value,
}

impl Knowledge {
    pub fn pack(&self, language: &str) -> &Pack {
        self.other_packs.get(language).unwrap_or(&self.english)
    }

    pub fn packs(&self) -> impl Iterator<Item = &Pack> {
        std::iter::once(&self.english).chain(self.other_packs.values())
    }

    pub fn subject(&self, id: &str) -> Result<&Subject, Problem> {
        find("subject", &self.subjects, id)
    }

    pub fn measure(&self, id: &str) -> Result<&MeasureCard, Problem> {
        find("measure", &self.measures, id)
    }

    pub fn filter(&self, id: &str) -> Result<&Filter, Problem> {
        find("filter", &self.filters, id)
    }

    pub fn field(&self, id: &str) -> Result<&Field, Problem> {
        find("field", &self.fields, id)
    }

    pub fn variant(&self, id: &str) -> Result<&Variant, Problem> {
        find("variant", &self.variants, id)
    }

    pub fn action(&self, id: &str) -> Result<&Action, Problem> {
        find("action", &self.actions, id)
    }

    /// The action's own area, or for one that fits many tables, such as a note, that of the table.
    pub fn area_of_write(&self, action: &str, model: &str) -> Option<&str> {
        let own = self.actions.get(action).and_then(|action| action.origin.area.as_deref());
        own.or_else(|| self.tables.get(model)?.area.as_deref())
    }

    /// Whether its drafts may show a private field.
    pub fn is_private_action(&self, id: &str) -> bool {
        let mut shown = self.actions.get(id).into_iter().flat_map(|action| action.inputs.keys().chain(&action.shows));
        shown.any(|field| self.fields.get(field).is_some_and(|card| card.private))
    }

    pub fn insight(&self, insight: Insight) -> Result<&InsightCard, Problem> {
        self.insights
            .get(&insight)
            .ok_or_else(|| Problem::unknown("insight", &insight.name(), self.insights.keys().map(|own| own.name())))
    }

    pub fn table(&self, model: &str) -> Result<&Table, Problem> {
        find("table", &self.tables, model)
    }

    pub fn visibilities(&self) -> impl Iterator<Item = &Visibility> {
        let of_sources = self.subjects.values().flat_map(|subject| &subject.sources).map(|source| &source.visibility);
        self.tables.values().map(|table| &table.visibility).chain(of_sources).flatten()
    }

    /// Every Odoo group that a card names.
    pub fn groups(&self) -> impl Iterator<Item = &String> {
        let of_rules = self.approvals.values().flat_map(|rule| rule.by.iter().chain(&rule.from).chain(&rule.unless));
        let of_briefing = self.insights.values().flat_map(|card| &card.lines).flat_map(|line| &line.only_for);
        self.visibilities().flat_map(|visibility| &visibility.all).chain(of_rules).chain(of_briefing)
    }

    pub fn tables_of<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = &'a Table> {
        subject.sources.iter().filter_map(|source| self.tables.get(&source.table))
    }

    /// The tables that hold the lines of its records.
    pub fn lines_of<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = &'a Table> {
        let whole = subject.sources.iter().filter(|source| source.splits.is_empty());
        whole.filter_map(|source| self.tables.get(&source.table)).filter(|table| table.lines)
    }

    /// Whether any source of `subject` has `field`.
    pub fn has_field(&self, subject: &Subject, field: &str) -> bool {
        let gives =
            |source: &Source| (source.splits.is_empty() || source.splits_by(self, field)) && self.holds(source, field);
        !subject.lacks.iter().any(|lacking| lacking == field || lacking == self.stored_as(field))
            && subject.sources.iter().any(gives)
    }

    fn holds(&self, source: &Source, field: &str) -> bool {
        self.tables.get(&source.table).is_some_and(|table| table.fields.contains_key(self.stored_as(field)))
    }

    /// Whether this source of `subject` can test and group by `field`.
    pub fn offers(&self, subject: &Subject, source: &Source, field: &str) -> bool {
        self.holds(source, field)
            && (source.splits_by(self, field) || !subject.sources.iter().any(|other| other.splits_by(self, field)))
    }

    /// Whether `field` belongs to the lines of `subject` and not to its records.
    pub fn is_line_field(&self, subject: &Subject, field: &str) -> bool {
        let is_on = |source: &Source, lines| {
            source.splits.is_empty()
                && self.holds(source, field)
                && self.tables.get(&source.table).is_some_and(|table| table.lines == lines)
        };
        let on = |lines| subject.sources.iter().any(|source| is_on(source, lines));
        on(true) && !on(false)
    }

    /// The field that a table must have in order to give `field`.
    pub fn stored_as<'a>(&'a self, field: &'a str) -> &'a str {
        let from = |card: &'a Field| {
            let key = || card.looked_up.as_ref()?.by.first()?.field();
            card.days_since.as_deref().or(card.variant_of.as_deref()).or_else(key)
        };
        self.fields.get(field).and_then(from).unwrap_or(field)
    }

    /// The field that stands for `field` under these variants.
    pub fn varied<'a>(&'a self, variants: &[String], field: &'a str) -> &'a str {
        variants.iter().find_map(|variant| self.variants.get(variant)?.swap.get(field)).map_or(field, String::as_str)
    }

    /// The field whose card says where the names of `field` are found.
    pub fn names_of<'a>(&'a self, field: &'a Field) -> Option<&'a Field> {
        let other = field.names_of.as_ref().or(field.variant_of.as_ref());
        other.map_or(Some(field), |other| self.fields.get(other)).filter(|card| card.names.is_some())
    }

    /// Whether some figures are never added across the values of `field`.
    pub fn is_a_unit(&self, field: &str) -> bool {
        self.fields
            .values()
            .any(|card| card.unit.as_deref() == Some(field) || card.origin.id == field && card.kind == Kind::Currency)
            || self.measures.values().any(|term| term.apart.as_deref() == Some(field))
    }

    /// The subject whose records are the values of `field`.
    pub fn subject_keyed_by(&self, field: &str) -> Option<&Subject> {
        self.subjects.values().find(|subject| subject.key == field)
    }

    /// The field that a measure simply adds up, if it does.
    pub fn summed_field<'a>(&'a self, measure: &'a Measure) -> Option<&'a str> {
        match measure {
            Measure::Sum(field) => Some(field),
            Measure::Term(id) => self.summed_field(&self.measures.get(id)?.is),
            _ => None,
        }
    }
}

fn find<'a, T>(what: &'static str, entries: &'a IndexMap<String, T>, id: &str) -> Result<&'a T, Problem> {
    entries.get(id).ok_or_else(|| Problem::unknown(what, id, entries.keys()))
}
