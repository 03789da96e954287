//! The model's tools. Arguments are held against their schemas and then the cards before Odoo sees them.

use std::collections::HashMap;

use anyhow::anyhow;
use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::WriteRequest;
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Problem, Query};
use jsonschema::Validator;
use serde_json::{Map, Value as Json};

use super::grounding::Evidence;
use super::prompt;
use crate::chat::{Desk, Kind, Said};
use crate::error::Error;
use crate::llm::ToolCall;

/// How much of a result a model is shown.
const SUMMARY_ROWS: usize = 25;
const SUMMARY_CELL_CHARS: usize = 80;
const MAX_ERROR_CHARS: usize = 400;
const MAX_OPTIONS: usize = 6;

pub(super) struct Tools {
    offered: HashMap<String, Validator>,
    query: Validator,
}

pub(super) enum Effect {
    /// The reply, with no further step.
    Ends(Box<Said>),
    /// Goes back to the model.
    Tells(String),
    /// A result, what the model is shown of it, and whether the model called it final.
    Found { said: Box<Said>, summary: String, last: bool },
}

impl Tools {
    pub fn new(knowledge: &Knowledge) -> anyhow::Result<Self> {
        let compile = |name: &str, schema: &Json| {
            jsonschema::validator_for(schema)
                .map_err(|error| anyhow!("the schema of the tool `{name}` is broken: {error}"))
        };
        let offered =
            knowledge.prompts.tools.iter().map(|tool| Ok((tool.name.clone(), compile(&tool.name, &tool.parameters)?)));
        Ok(Self {
            offered: offered.collect::<anyhow::Result<_>>()?,
            query: compile("query", schemars::schema_for!(Query).as_value())?,
        })
    }

    pub async fn call(
        &self,
        desk: &Desk<'_>,
        call: &ToolCall,
        asked: &str,
        evidence: &Evidence<'_>,
    ) -> Result<Effect, Error> {
        let outcome = match self.arguments(call) {
            Err(problem) => Err(problem),
            Ok(arguments) => match call.name.as_str() {
                "draft" => match read::<WriteRequest>(arguments.into()) {
                    Ok(request) if request.has_ids() => Err(Problem::invalid("give names, not ids")),
                    Ok(request) => desk.draft(request, asked).await?.map(|said| Effect::Ends(Box::new(said))),
                    Err(problem) => Err(problem),
                },
                "ask_user" => ask_user(&arguments, evidence),
                "describe" => describe(desk, &arguments),
                _ => self.read(desk, &call.name, arguments).await,
            },
        };
        match outcome {
            Ok(effect) => Ok(effect),
            Err(problem) if is_correctable(&problem) => {
                Ok(Effect::Tells(format!("ODOO_ERROR: {problem}").chars().take(MAX_ERROR_CHARS).collect()))
            }
            // A refusal ends the loop, so that the model does not hunt for another way in.
            Err(problem) => Ok(Effect::Ends(Box::new(desk.explained(Err(problem))?))),
        }
    }

    fn arguments(&self, call: &ToolCall) -> Result<Map<String, Json>, Problem> {
        let schema =
            self.offered.get(&call.name).ok_or_else(|| Problem::unknown("tool", &call.name, self.offered.keys()))?;
        let parsed = serde_json::from_str::<Map<String, Json>>(&call.arguments);
        let mut arguments =
            parsed.map_err(|error| Problem::invalid(format!("the arguments are not a JSON object: {error}")))?;
        // Some models fill every property that they do not need with null.
        arguments.retain(|_, value| !value.is_null());
        validate(schema, &arguments.clone().into())?;
        Ok(arguments)
    }

    /// `search` and `aggregate` are Queries on a bare table, so they keep the same rules.
    async fn read(&self, desk: &Desk<'_>, tool: &str, mut arguments: Map<String, Json>) -> Result<Effect, Problem> {
        let last = arguments.remove("final").is_some_and(|last| last == true);
        if let Some(table) = arguments.remove("table").filter(|_| tool != "query") {
            desk.gateway.knowledge.table(table.as_str().unwrap_or_default())?;
            arguments.insert("of".to_owned(), table);
        }
        let arguments = arguments.into();
        validate(&self.query, &arguments)?;
        let said = desk.resolve_and_run(read(arguments)?).await?;
        Ok(match said.kind {
            Kind::Answer if !said.private => Effect::Found { summary: summary(&said), said: Box::new(said), last },
            // A private result goes straight to the user, as does a question about a name.
            _ => Effect::Ends(Box::new(said)),
        })
    }
}

fn is_correctable(problem: &Problem) -> bool {
    matches!(
        problem,
        Problem::Unknown { .. }
            | Problem::Invalid(_)
            | Problem::NoSource { .. }
            | Problem::NeedsPeriod
            | Problem::TooLarge
            | Problem::Timeless(_)
            | Problem::Erp(ErpError::Rejected(_))
    )
}

fn validate(schema: &Validator, arguments: &Json) -> Result<(), Problem> {
    schema
        .validate(arguments)
        .map_err(|error| Problem::invalid(format!("invalid arguments at `{}`: {error}", error.instance_path())))
}

fn read<T: serde::de::DeserializeOwned>(arguments: Json) -> Result<T, Problem> {
    serde_json::from_value(arguments).map_err(|error| Problem::invalid(error.to_string()))
}

fn describe(desk: &Desk, arguments: &Map<String, Json>) -> Result<Effect, Problem> {
    let k = &desk.gateway.knowledge;
    let name = arguments.get("name").and_then(Json::as_str).unwrap_or_default();
    let subject = k.subject(k.terms.get(name).map_or(name, |term| &term.of))?;
    desk.runner().admit(subject.origin.area.as_deref())?;
    Ok(Effect::Tells(prompt::describe(k, subject)))
}

fn ask_user(arguments: &Map<String, Json>, evidence: &Evidence) -> Result<Effect, Problem> {
    let question = arguments.get("question").and_then(Json::as_str).unwrap_or_default();
    let options = arguments.get("options").and_then(Json::as_array).into_iter().flatten().filter_map(Json::as_str);
    let suggestions: Vec<_> = options.take(MAX_OPTIONS).map(str::to_owned).collect();
    if question.trim().is_empty()
        || !evidence.supports(question)
        || !suggestions.iter().all(|option| evidence.supports(option))
    {
        return Err(Problem::invalid("ask a question, with no figure that neither the user nor a tool gave"));
    }
    Ok(Effect::Ends(Box::new(Said { suggestions, ..Said::new(Kind::Clarify, question.to_owned()) })))
}

fn summary(said: &Said) -> String {
    let mut lines: Vec<_> =
        said.reading.iter().map(|reading| reading.text.clone()).chain([said.answer.clone()]).collect();
    for table in said.tables.iter().filter(|table| table.rows.len() > 1 || table.columns.len() > 1) {
        let cell = |cell: &Json| {
            cell.as_str().map_or_else(
                || cell.to_string(),
                |text| Json::from(text.chars().take(SUMMARY_CELL_CHARS).collect::<String>()).to_string(),
            )
        };
        lines.push(table.columns.join(" | "));
        lines.extend(
            table.rows.iter().take(SUMMARY_ROWS).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" | ")),
        );
        lines.push(format!("{} of {} rows", table.rows.len().min(SUMMARY_ROWS), table.total_rows));
    }
    lines.join("\n")
}
