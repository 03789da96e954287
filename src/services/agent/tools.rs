//! The model's tools. Arguments are held against their schemas and then the cards before Odoo sees them.

use std::collections::HashMap;

use anyhow::anyhow;
use gerbang_core::insights::InsightRequest;
use gerbang_core::knowledge::{Knowledge, Origin, ToolCard};
use gerbang_core::language::{NameLists, Resolved, WriteRequest};
use gerbang_core::query::erp::ErpError;
use gerbang_core::query::{Condition, Problem, Query};
use jsonschema::Validator;
use serde_json::{Map, Value as Json};

use super::cards::{self, Cards};
use super::{Agent, Run};
use crate::adapters::llm::ToolCall;
use crate::error::Error;
use crate::services::answers;
use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;

/// How much of a result a model is shown.
const SUMMARY_BYTES: usize = 1800;
const SUMMARY_CELL_CHARS: usize = 80;
const MAX_ERROR_CHARS: usize = 400;
const MAX_LISTED_NAMES: usize = 15;
const MAX_OPTIONS: usize = 6;
/// The last of the tools, which is left out for someone who sees no document.
const DOCUMENTS: &str = "documents";
pub(super) const ERROR: &str = "ODOO_ERROR: ";
const READING_TOOLS: [&str; 3] = ["query", "search", "aggregate"];

pub(super) struct Tools {
    offered: HashMap<String, Validator>,
    query: Validator,
}

pub(super) enum Effect {
    /// The reply, with no further step.
    Ends(Box<Outcome>),
    /// Goes back to the model.
    Tells(String),
    /// A result, what the model is shown of it, and whether it is the whole answer.
    Found { outcome: Box<Outcome>, summary: String, last: bool },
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

    /// Calls the tool with the task's text as its arguments.
    pub(super) async fn call_once(&self, mut run: Run<'_>, name: &str) -> Result<Outcome, Error> {
        let call = ToolCall { id: String::new(), name: name.to_owned(), arguments: run.task.text.to_owned() };
        Ok(match self.call(&mut run, &call).await? {
            Effect::Ends(outcome) | Effect::Found { outcome, .. } => *outcome,
            Effect::Tells(text) => match text.strip_prefix(ERROR) {
                Some(problem) => Outcome::new(Kind::Unanswered, problem.to_owned()),
                None => Outcome::new(Kind::Chat, text),
            },
        })
    }

    pub(super) async fn call(&self, run: &mut Run<'_>, call: &ToolCall) -> Result<Effect, Error> {
        let parsed = serde_json::from_str::<Map<String, Json>>(&call.arguments);
        let mut arguments = parsed.as_ref().cloned().unwrap_or_default();
        // Some models fill every property that they do not need with null.
        arguments.retain(|_, value| !value.is_null());
        let checked = match (self.offered.get(&call.name), parsed) {
            (None, _) => Err(Problem::unknown("tool", &call.name, self.offered.keys())),
            (_, Err(error)) => Err(Problem::invalid(format!("the arguments are not a JSON object: {error}"))),
            (Some(schema), _) => validate(schema, &arguments.clone().into()),
        };
        let result = match (checked, call.name.as_str()) {
            (Err(problem), _) => Err(problem),
            (_, "draft") => draft(run, arguments.clone()).await?,
            (_, DOCUMENTS) => Ok(documents(run, &arguments).await?),
            (_, "insight") => insight(run, arguments.clone()).await,
            (_, "ask_user") => ask_user(run, &arguments),
            (_, "describe") => describe(run, &arguments).await,
            (_, tool) => self.read(run, tool, arguments.clone()).await,
        };
        let reads = READING_TOOLS.contains(&call.name.as_str());
        match result {
            Ok(effect) => {
                if reads {
                    run.constraints.carried(&arguments);
                }
                Ok(effect)
            }
            Err(problem) if is_correctable(&problem) => {
                if reads {
                    run.constraints.failed(&arguments);
                }
                Ok(Effect::Tells(format!("{ERROR}{}", told(run, &problem)).chars().take(MAX_ERROR_CHARS).collect()))
            }
            // A refusal ends the loop, so that the model does not hunt for another way in.
            Err(problem) => Ok(Effect::Ends(Box::new(answers::explained(run.cx, Err(problem))?))),
        }
    }

    /// `search` and `aggregate` are Queries on a bare table, so they keep the same rules.
    async fn read(&self, run: &Run<'_>, tool: &str, mut arguments: Map<String, Json>) -> Result<Effect, Problem> {
        let last = is_final(run, &mut arguments);
        if let Some(table) = arguments.remove("table").filter(|_| tool != "query") {
            run.cx.knowledge.table(table.as_str().unwrap_or_default())?;
            arguments.insert("of".to_owned(), table);
        }
        let arguments = arguments.into();
        validate(&self.query, &arguments)?;
        let mut query: Query = read(arguments)?;
        query.values_mut().into_iter().try_for_each(|(_, value)| run.names.restore(value))?;
        run.names.restore_companies(&mut query);
        let resolved = answers::resolve(run.cx, query).await?;
        // It may have translated a name, which it can correct if it is told the choices.
        if let Resolved::Unknown { field, typed } = &resolved
            && let names @ [_, ..] = &listed_names(run, field).await?[..]
        {
            return Err(match names.len() <= MAX_LISTED_NAMES {
                true => Problem::invalid(format!("unknown name `{typed}`; {field} is one of {}", Json::from(names))),
                false => Problem::unknown("name", typed, names),
            });
        }
        Ok(found(run, answers::run_resolved(run.cx, resolved).await?, last))
    }
}

fn found(run: &Run, outcome: Outcome, last: bool) -> Effect {
    match outcome.kind {
        Kind::Answer if run.names.shared && !outcome.private => {
            Effect::Found { summary: summary(&outcome), outcome: Box::new(outcome), last }
        }
        Kind::Answer => Effect::Found { summary: "The user will see it.".to_owned(), outcome: Box::new(outcome), last },
        // A question about a name goes straight to the user.
        _ => Effect::Ends(Box::new(outcome)),
    }
}

async fn insight(run: &Run<'_>, mut arguments: Map<String, Json>) -> Result<Effect, Problem> {
    let last = is_final(run, &mut arguments);
    let mut request: InsightRequest = read(arguments.into())?;
    request
        .conditions
        .iter_mut()
        .flat_map(Condition::values_mut)
        .try_for_each(|(_, value)| run.names.restore(value))?;
    Ok(found(run, answers::run_insight(run.cx, request).await?, last))
}

/// With nothing to show the model, a result can only be the answer.
fn is_final(run: &Run, arguments: &mut Map<String, Json>) -> bool {
    arguments.remove("final").is_some_and(|last| last == true) || !run.names.shared
}

/// Results do, and so may the names in an error or on a subject's card.
pub(super) fn may_show_odoo_text(cx: &RequestContext, call: &ToolCall) -> bool {
    let name = serde_json::from_str::<Json>(&call.arguments).unwrap_or_default()["name"].take();
    match call.name.as_str() {
        "draft" => false,
        "describe" => !name.as_str().is_some_and(|name| cx.knowledge.actions.contains_key(name)),
        _ => true,
    }
}

pub(super) async fn offered<'a>(agent: &Agent, cx: &RequestContext<'a>) -> Result<&'a [ToolCard], Error> {
    let all = &cx.knowledge.prompts.tools;
    Ok(match all.split_last() {
        Some((last, others)) if last.name == DOCUMENTS && !agent.documents.sees_any(cx).await? => others,
        _ => all,
    })
}

async fn documents(run: &Run<'_>, arguments: &Map<String, Json>) -> Result<Effect, Error> {
    let mut outcome =
        run.agent.documents.quote(run.cx, arguments.get("question").and_then(Json::as_str).unwrap_or_default()).await?;
    // As JSON, so that a document's text cannot pass for a line of ours.
    let passages = serde_json::json!(outcome.sources).to_string();
    Ok(match outcome.kind {
        _ if run.names.shared && !outcome.sources.is_empty() => {
            Effect::Found { summary: passages, outcome: Box::new(outcome), last: false }
        }
        Kind::Answer => {
            outcome.sources.truncate(1);
            found(run, outcome, true)
        }
        _ => Effect::Tells(
            "No passage answers that. Try other words or the other language once, or tell the user.".to_owned(),
        ),
    })
}

/// Odoo's own errors, and the nearest companies, are Odoo's values too.
fn told(run: &Run, problem: &Problem) -> String {
    match problem {
        Problem::Erp(_) if !run.names.shared => "Odoo could not run that".to_owned(),
        Problem::Unknown { what: "company", name, .. } if !run.names.shared => format!("unknown company `{name}`"),
        other => other.to_string(),
    }
}

fn is_correctable(problem: &Problem) -> bool {
    matches!(
        problem,
        Problem::Unknown { .. }
            | Problem::Invalid(_)
            | Problem::NotOf { .. }
            | Problem::NeedsName(_)
            | Problem::SeveralCurrencies
            | Problem::NoSource { .. }
            | Problem::NotStored(_)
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

async fn draft(run: &Run<'_>, arguments: Map<String, Json>) -> Result<Result<Effect, Problem>, Error> {
    let restored = read::<WriteRequest>(arguments.into()).and_then(|mut request| {
        request.values_mut().try_for_each(|(_, value)| run.names.restore(value))?;
        let earlier = run.cx.dialogue.request.as_ref().filter(|earlier| earlier.action == request.action);
        request.company = request.company.or(earlier.and_then(|earlier| earlier.company.clone()));
        Ok(WriteRequest { left_out: Vec::new(), ..request })
    });
    match restored {
        Ok(request) => Ok(run
            .agent
            .writes
            .draft(run.cx, request, run.task.text)
            .await?
            .map(|outcome| Effect::Ends(Box::new(outcome)))),
        Err(problem) => Ok(Err(problem)),
    }
}

async fn describe(run: &Run<'_>, arguments: &Map<String, Json>) -> Result<Effect, Problem> {
    let (k, runner) = (run.cx.knowledge, run.cx.runner());
    let name = arguments.get("name").and_then(Json::as_str).unwrap_or_default();
    if name.is_empty() {
        let (cards, is_on) = (Cards { knowledge: k, mentioned: [].into() }, |origin: &Origin| {
            runner.admit(origin.area.as_deref()).is_ok()
        });
        let subjects = k.subjects.values().filter(|subject| {
            is_on(&subject.origin) && !subject.internal && !k.tables.contains_key(&subject.origin.id)
        });
        let actions: Vec<_> =
            k.actions.values().filter(|action| is_on(&action.origin)).map(|action| action.origin.id.as_str()).collect();
        return Ok(Effect::Tells(format!(
            "Subjects:\n{}Actions: {}\n{}",
            subjects.map(|subject| cards.brief(subject)).collect::<String>(),
            actions.join(" "),
            k.prompts.language
        )));
    }
    if let Some(action) = k.actions.get(name) {
        runner.admit(action.origin.area.as_deref())?;
        return Ok(Effect::Tells(cards::action(action)));
    }
    let subject = k.subject(k.measures.get(name).map_or(name, |term| &term.of))?;
    runner.admit(subject.origin.area.as_deref())?;
    let mut card = Cards { knowledge: k, mentioned: [name].into() }.full(subject, true);
    for field in k.fields_of(subject).map(|field| &field.origin.id) {
        let names = listed_names(run, field).await?;
        if (1..=MAX_LISTED_NAMES).contains(&names.len()) {
            card.push_str(&format!("{field}: {}\n", Json::from(names)));
        }
    }
    Ok(Effect::Tells(card))
}

/// The names that a field takes, if they are a short list that the model may see.
async fn listed_names(run: &Run<'_>, field: &str) -> Result<Vec<String>, Problem> {
    let field = run.cx.knowledge.field(field)?;
    if !run.names.shared || field.private || field.names.as_ref().is_none_or(|names| names.search) {
        return Ok(Vec::new());
    }
    let values = run.cx.list(field).await?.values();
    Ok(values.iter().map(|value| value.name().chars().take(SUMMARY_CELL_CHARS).collect()).collect())
}

fn ask_user(run: &Run, arguments: &Map<String, Json>) -> Result<Effect, Problem> {
    let question = arguments.get("question").and_then(Json::as_str).unwrap_or_default().trim();
    let options = arguments.get("options").and_then(Json::as_array).into_iter().flatten().filter_map(Json::as_str);
    let suggestions: Vec<_> = options.take(MAX_OPTIONS).map(str::to_owned).collect();
    let objection = run.evidence.with_the_question().objection(&format!("{question}\n{}", suggestions.join("\n")));
    match objection.or(question.is_empty().then(|| "ask a question".to_owned())) {
        Some(objection) => Err(Problem::invalid(objection)),
        None => Ok(Effect::Ends(Box::new(Outcome {
            suggestions,
            by_the_model: true,
            ..Outcome::new(Kind::Clarify, question.to_owned())
        }))),
    }
}

fn summary(outcome: &Outcome) -> String {
    let mut lines: Vec<_> = outcome.readings().take(1).map(|reading| reading.text.clone()).collect();
    lines.push(outcome.answer.chars().take(SUMMARY_BYTES / 3).collect());
    for table in outcome.tables.iter().filter(|table| table.rows.len() > 1 || table.columns.len() > 1) {
        // Quoted, so that Odoo's text cannot pass for a line of ours.
        let cell = |cell: &Json| {
            cell.as_str()
                .map_or_else(|| cell.clone(), |text| text.chars().take(SUMMARY_CELL_CHARS).collect::<String>().into())
                .to_string()
        };
        let mut used = 0;
        let fits = |row: &String| {
            used += row.len();
            used <= SUMMARY_BYTES
        };
        let rows: Vec<_> =
            table.rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("|")).take_while(fits).collect();
        lines.push(format!("{} of {} rows: {}", rows.len(), table.total_rows, table.columns.join("|")));
        lines.extend(rows);
    }
    lines.join("\n")
}
