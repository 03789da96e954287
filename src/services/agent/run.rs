//! One message's way through the loop.

use std::collections::{BTreeSet, HashSet};

use gerbang_core::language::{Intent, SmallTalk};
use serde_json::Value as Json;

use super::dropped::Constraints;
use super::grounding::Evidence;
use super::names::Names;
use super::tools::{self, Effect};
use super::{Agent, Model, Task, prompt};
use crate::adapters::llm::{Ask, Completion, Conversation, Fault, Prompt, Size, Spent};
use crate::config::Config;
use crate::error::Error;
use crate::services::answers;
use crate::services::outcome::{Kind, Outcome};
use crate::services::passage::Passage;
use crate::services::users::RequestContext;

const MAX_STEPS: usize = 10;
/// Calls in one step beyond this are refused, so that a step cannot flood Odoo.
const MAX_CALLS_PER_STEP: usize = 4;
/// Replies that are no use at all, after which the model will not do better.
const MAX_SLIPS: usize = 2;
/// The classifier needs only the start of a message.
const CLASSIFIED_CHARS: usize = 500;

pub(crate) struct AgentLoop<'a> {
    pub(super) agent: &'a Agent,
    pub(super) model: &'a Model,
    pub(super) cx: &'a RequestContext<'a>,
}

/// What the tools have been asked and have given so far.
pub(super) struct Run<'a> {
    pub agent: &'a Agent,
    pub cx: &'a RequestContext<'a>,
    pub task: Task<'a>,
    pub names: Names,
    pub evidence: Evidence<'a>,
    pub constraints: Constraints,
    results: Vec<Outcome>,
}

/// Why there is no next turn.
enum Stop {
    Fault(Fault),
    /// The key of the message that says which limit is reached.
    Limit(&'static str),
}

impl AgentLoop<'_> {
    /// The next turn, within the day's limits, and entered in the accounts.
    async fn turn(&self, size: Size, conversation: &mut Conversation) -> Result<Result<Completion, Stop>, Error> {
        let Self { agent, model, cx } = *self;
        let user = &cx.asker.user;
        let day = agent.config.today();
        let (tokens, cost) = agent.store.spent_on(&day, user.id).await?;
        if model.config.daily_tokens.is_some_and(|limit| tokens >= limit) {
            return Ok(Err(Stop::Limit("own_limit")));
        }
        if model.config.daily_cost.is_some_and(|limit| cost >= limit) {
            return Ok(Err(Stop::Limit("site_limit")));
        }
        let so_far = cx.dialogue.counters.tokens.saturating_add(cx.odoo.recorder.tokens_so_far());
        if cx.agents.profile(cx.dialogue).and_then(|profile| profile.max_tokens).is_some_and(|limit| so_far >= limit) {
            return Ok(Err(Stop::Limit("token_limit")));
        }
        let tools = if let Size::Large = size { tools::offered(agent, cx).await? } else { &[] };
        let ask =
            Ask { size, tools, recorder: cx.odoo.recorder, deadline: cx.odoo.recorder.began + model.config.deadline };
        let mut spent = Spent::default();
        let completion = model.llm.complete(&ask, conversation, &mut spent).await;
        if spent.calls > 0 {
            agent.store.add_usage(&day, user, model.llm.model(size), &spent).await?;
        }
        match completion {
            Err(Fault::Abandoned) => Err(Error::Abandoned),
            other => Ok(other.map_err(Stop::Fault)),
        }
    }

    /// Asks the small model about a message that holds no known word. A question comes with its area.
    pub async fn classify(&self, text: &str) -> Result<(Intent, Option<String>), Error> {
        let k = self.cx.knowledge;
        let areas: Vec<_> = k.areas.keys().map(String::as_str).collect();
        let fixed = k.prompts.classifier.replace("{areas}", &areas.join(", "));
        let prompt = Prompt { fixed, user: text.chars().take(CLASSIFIED_CHARS).collect(), ..Prompt::default() };
        let verdict = self.turn(Size::Small, &mut Conversation::new(prompt, None)).await?;
        let verdict = verdict.map(|completion| completion.text.to_lowercase()).unwrap_or_default();
        Ok(match verdict.trim_matches(|c: char| !c.is_alphanumeric()) {
            "write" => (Intent::Write, None),
            "chat" => (Intent::SmallTalk(SmallTalk::Greeting), None),
            "other" => (Intent::OutOfBounds, None),
            area => (Intent::Question, areas.contains(&area).then(|| area.to_owned())),
        })
    }

    pub async fn answer(&self, task: Task<'_>) -> Result<Outcome, Error> {
        let (cx, mut run) = (self.cx, Run::new(self.agent, self.cx, task));
        let mut conversation = prompt::conversation(self, task, &mut run.names).await?;
        let (mut made, mut slips, mut prose_retried) = (HashSet::new(), 0, false);
        let mut has_read = false;
        for _ in 0..MAX_STEPS {
            let completion = match self.turn(Size::Large, &mut conversation).await? {
                Ok(completion) => completion,
                Err(Stop::Fault(Fault::Slip(what))) if slips < MAX_SLIPS => {
                    slips += 1;
                    conversation.tell(&what);
                    continue;
                }
                // The results are there, and only their wording is lacking.
                Err(_) if prose_retried && !run.results.is_empty() => return Ok(run.conclude(None)),
                Err(stop) => return Ok(stopped(&self.agent.config, cx, stop)),
            };
            if completion.calls.is_empty() {
                match run.evidence.objection(&completion.text) {
                    Some(objection) if !std::mem::replace(&mut prose_retried, true) => conversation.tell(&objection),
                    objection => return Ok(run.conclude(objection.is_none().then_some(completion.text))),
                }
                continue;
            }
            let mut finished = true;
            for (index, call) in completion.calls.iter().enumerate() {
                let arguments = serde_json::from_str::<Json>(&call.arguments)
                    .map_or_else(|_| call.arguments.clone(), |json| json.to_string());
                if !made.insert((call.name.clone(), arguments)) {
                    return Ok(Outcome::new(Kind::Unanswered, cx.pack.word("going_in_circles")));
                }
                cx.odoo.recorder.step("tool", &call.name);
                let had_read = has_read;
                has_read |= tools::may_show_odoo_text(cx, call);
                let effect = match index < MAX_CALLS_PER_STEP {
                    true => self.agent.tools()?.call(&mut run, call).await?,
                    false => Effect::Tells(format!("{}too many calls at once", tools::ERROR)),
                };
                match effect {
                    // It has read Odoo's text, which may be what asked for a write, so a stray "ok" must not run it.
                    Effect::Ends(outcome)
                        if had_read
                            && (outcome.pending_action.is_some()
                                || outcome.request.is_some()
                                || !run.results.is_empty()) =>
                    {
                        return Ok(self.agent.writes.renderer(cx.pack).by_id_only(*outcome));
                    }
                    Effect::Ends(outcome) => return Ok(*outcome),
                    Effect::Tells(text) => {
                        conversation.answer(call, &text);
                        finished = false;
                    }
                    Effect::Found { outcome, .. } if outcome.private => {
                        run.results = vec![*outcome];
                        return Ok(run.conclude(None));
                    }
                    Effect::Found { outcome, summary, last } => {
                        run.evidence.add(&summary);
                        // Some languages write a month as its number.
                        outcome
                            .reading
                            .iter()
                            .flat_map(|reading| reading.from.iter().chain(&reading.to))
                            .for_each(|day| run.evidence.add(day));
                        conversation.answer(call, &summary);
                        run.results.push(*outcome);
                        finished &= last;
                    }
                }
            }
            if finished {
                run.results.drain(..run.results.len().saturating_sub(completion.calls.len()));
                run.results.reverse();
                return Ok(run.conclude(None));
            }
        }
        Ok(Outcome::new(Kind::Unanswered, cx.pack.say("step_limit", &[("n", &MAX_STEPS.to_string())])))
    }
}

fn stopped(config: &Config, cx: &RequestContext, stop: Stop) -> Outcome {
    let out_of_budget = matches!(stop, Stop::Limit(_));
    let answer = match stop {
        Stop::Limit(key) => cx.pack.say(key, &[("zone", config.accounting_zone().iana_name().unwrap_or("UTC"))]),
        Stop::Fault(Fault::Slip(_)) => cx.pack.word("not_understood"),
        Stop::Fault(Fault::Wait { after: Some(wait), .. }) => {
            cx.pack.say("model_busy", &[("n", &(wait.as_secs() + 1).to_string())])
        }
        Stop::Fault(fault) => {
            tracing::warn!(%fault, "the language model failed");
            format!("{} ({fault})", cx.pack.word("model_failed"))
        }
    };
    Outcome { out_of_budget, ..Outcome::new(Kind::Unanswered, answer) }
}

impl<'a> Run<'a> {
    pub fn new(agent: &'a Agent, cx: &'a RequestContext<'a>, task: Task<'a>) -> Self {
        let names = Names::new(agent.config.shares_values);
        let evidence = Evidence::new(cx.knowledge, task.text, cx.today);
        Self { agent, cx, task, names, evidence, constraints: Constraints::default(), results: Vec::new() }
    }

    /// The last result leads. Without usable prose, the sentences that code wrote stand in for it.
    fn conclude(mut self, prose: Option<String>) -> Outcome {
        let (cx, prose) = (self.cx, prose.filter(|prose| !prose.is_empty()));
        let Some(mut lead) = self.results.pop() else {
            return Outcome::new(Kind::Unanswered, prose.unwrap_or_else(|| cx.pack.word("not_understood")));
        };
        let query = lead.last.as_ref().map(|last| last.query.clone());
        if let Some((query, dropped)) = query.clone().zip(self.constraints.dropped()) {
            return answers::offer_without(cx, "could_not_apply", &dropped, query);
        }
        self.results.reverse();
        let all = || std::iter::once(&lead).chain(&self.results);
        // A model may find the answer in a passage that was only near.
        let kind =
            if prose.is_some() || all().any(|result| result.kind == Kind::Answer) { Kind::Answer } else { lead.kind };
        let mut parts: Vec<_> = match prose {
            // The model may have left out that the asker sees only some of the records.
            Some(prose) => {
                let scopes: BTreeSet<_> =
                    all().flat_map(Outcome::readings).filter_map(|reading| reading.scope.as_ref()).collect();
                // Citations are written by code, so that they name only what the model was shown.
                let cited = Passage::citations(all().flat_map(|result| &result.sources), cx.pack);
                let cited = (!cited.is_empty()).then(|| cx.pack.say("sources", &[("x", &cited)]));
                std::iter::once(prose)
                    .chain(scopes.into_iter().map(|scope| format!("({scope})")))
                    .chain(cited)
                    .collect()
            }
            None => all().map(|result| result.answer.clone()).collect(),
        };
        // The model judged the words that the planner did not know to be of no weight, and the user may not agree.
        if !self.task.unknown.is_empty()
            && query.is_some()
            && query.as_ref() == self.task.partial
            && self.results.is_empty()
        {
            parts.push(cx.pack.say("read_without", &[("unknown", &answers::quoted(self.task.unknown))]));
        }
        for result in self.results {
            lead.tables.extend(result.tables);
            lead.other_readings.extend(result.reading.into_iter().chain(result.other_readings));
            lead.sources.extend(result.sources);
        }
        Outcome { kind, answer: parts.join(" "), ..lead }
    }
}
