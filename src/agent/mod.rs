//! The agent loop: a model picks tools, the gateway checks and runs them, and mistakes go back to it.
//!
//! | Job | Module |
//! | --- | --- |
//! | what the model is told, within a budget | `prompt`, `cards`, `names` |
//! | its calls | `tools` |
//! | what it may not get away with | `grounding`, `dropped` |
//! | whether it works at all | `probe` |

mod cards;
mod dropped;
mod grounding;
mod names;
mod probe;
mod prompt;
mod tools;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::{Intent, SmallTalk};
use gerbang_core::query::Query;
use serde_json::Value as Json;

use crate::chat::{Desk, Kind, Said};
use crate::config::LlmConfig;
use crate::documents::Passage;
use crate::error::Error;
use crate::llm::{Ask, Breaker, Completion, Conversation, Fault, Llm, Prompt, Size, Spent};
use dropped::Constraints;
use grounding::Evidence;
use names::Names;
use tools::Effect;
pub(crate) use tools::Tools;

const MAX_STEPS: usize = 10;
/// Calls in one step beyond this are refused, so that a step cannot flood Odoo.
const MAX_CALLS_PER_STEP: usize = 4;
/// Replies that are no use at all, after which the model will not do better.
const MAX_SLIPS: usize = 2;
/// The classifier needs only the start of a message.
const CLASSIFIED_CHARS: usize = 500;

pub struct Agent {
    pub llm: Llm,
    config: LlmConfig,
}

/// What the planner left to the model.
#[derive(Default, Clone, Copy)]
pub(crate) struct Task<'a> {
    pub text: &'a str,
    pub is_a_write: bool,
    /// What the planner read without the `unknown` words.
    pub partial: Option<&'a Query>,
    pub unknown: &'a [String],
}

/// One message's way through the loop.
struct Run<'a> {
    desk: &'a Desk<'a>,
    task: Task<'a>,
    names: Names,
    evidence: Evidence<'a>,
    constraints: Constraints,
    results: Vec<Said>,
}

/// Why there is no next turn.
enum Stop {
    Fault(Fault),
    /// The key of the message that says which limit is reached.
    Limit(&'static str),
}

impl Agent {
    pub fn new(config: LlmConfig, knowledge: &Knowledge, breaker: Arc<Breaker>) -> anyhow::Result<Self> {
        Ok(Self { llm: Llm::new(&config, knowledge, breaker)?, config })
    }

    /// The next turn, within the day's limits, and entered in the accounts.
    async fn turn(
        &self,
        desk: &Desk<'_>,
        size: Size,
        conversation: &mut Conversation,
    ) -> Result<Result<Completion, Stop>, Error> {
        let (gateway, user) = (desk.gateway, &desk.asker.user);
        let day = gateway.config.today();
        let (tokens, cost) = gateway.store.spent_on(&day, user.id).await?;
        if self.config.daily_tokens.is_some_and(|limit| tokens >= limit) {
            return Ok(Err(Stop::Limit("own_limit")));
        }
        if self.config.daily_cost.is_some_and(|limit| cost >= limit) {
            return Ok(Err(Stop::Limit("site_limit")));
        }
        let so_far = desk.state.tally.tokens.saturating_add(desk.link.recorder.tokens_so_far());
        if desk.profile().and_then(|profile| profile.max_tokens).is_some_and(|limit| so_far >= limit) {
            return Ok(Err(Stop::Limit("token_limit")));
        }
        let tools = if let Size::Large = size { tools::offered(desk).await? } else { &[] };
        let ask = Ask {
            size,
            tools,
            recorder: desk.link.recorder,
            deadline: desk.link.recorder.began + self.config.deadline,
        };
        let mut spent = Spent::default();
        let completion = self.llm.complete(&ask, conversation, &mut spent).await;
        if spent.calls > 0 {
            gateway.store.add_usage(&day, user, self.llm.model(size), &spent).await?;
        }
        match completion {
            Err(Fault::Abandoned) => Err(Error::Abandoned),
            other => Ok(other.map_err(Stop::Fault)),
        }
    }

    /// Asks the small model about a message that holds no known word. A question comes with its area.
    pub(crate) async fn classify(&self, desk: &Desk<'_>, text: &str) -> Result<(Intent, Option<String>), Error> {
        let k = &desk.gateway.knowledge;
        let areas: Vec<_> = k.areas.keys().map(String::as_str).collect();
        let fixed = k.prompts.classifier.replace("{areas}", &areas.join(", "));
        let prompt = Prompt { fixed, user: text.chars().take(CLASSIFIED_CHARS).collect(), ..Prompt::default() };
        let verdict = self.turn(desk, Size::Small, &mut Conversation::new(prompt, None)).await?;
        let verdict = verdict.map(|completion| completion.text.to_lowercase()).unwrap_or_default();
        Ok(match verdict.trim_matches(|c: char| !c.is_alphanumeric()) {
            "write" => (Intent::Write, None),
            "chat" => (Intent::SmallTalk(SmallTalk::Greeting), None),
            "other" => (Intent::OutOfBounds, None),
            area => (Intent::Question, areas.contains(&area).then(|| area.to_owned())),
        })
    }

    pub(crate) async fn answer(&self, desk: &Desk<'_>, task: Task<'_>) -> Result<Said, Error> {
        let mut names = Names::new(desk.gateway.config.shares_values);
        let mut conversation = prompt::conversation(self, desk, task, &mut names).await?;
        let mut run = Run::new(desk, task, names);
        let (mut made, mut slips, mut prose_retried) = (HashSet::new(), 0, false);
        let mut has_read = false;
        for _ in 0..MAX_STEPS {
            let completion = match self.turn(desk, Size::Large, &mut conversation).await? {
                Ok(completion) => completion,
                Err(Stop::Fault(Fault::Slip(what))) if slips < MAX_SLIPS => {
                    slips += 1;
                    conversation.tell(&what);
                    continue;
                }
                // The results are there, and only their wording is lacking.
                Err(_) if prose_retried && !run.results.is_empty() => return Ok(run.conclude(None)),
                Err(stop) => return Ok(stopped(desk, stop)),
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
                    return Ok(Said::new(Kind::Unanswered, desk.pack.word("going_in_circles")));
                }
                desk.link.recorder.step("tool", &call.name);
                let had_read = has_read;
                has_read |= tools::may_show_odoo_text(desk, call);
                let effect = match index < MAX_CALLS_PER_STEP {
                    true => desk.gateway.tools()?.call(&mut run, call).await?,
                    false => Effect::Tells(format!("{}too many calls at once", tools::ERROR)),
                };
                match effect {
                    // It has read Odoo's text, which may be what asked for a write, so a stray "ok" must not run it.
                    Effect::Ends(said)
                        if had_read
                            && (said.pending_action.is_some() || said.request.is_some() || !run.results.is_empty()) =>
                    {
                        return Ok(desk.teller().by_id_only(*said));
                    }
                    Effect::Ends(said) => return Ok(*said),
                    Effect::Tells(text) => {
                        conversation.answer(call, &text);
                        finished = false;
                    }
                    Effect::Found { said, .. } if said.private => {
                        run.results = vec![*said];
                        return Ok(run.conclude(None));
                    }
                    Effect::Found { said, summary, last } => {
                        run.evidence.add(&summary);
                        // Some languages write a month as its number.
                        said.reading
                            .iter()
                            .flat_map(|reading| reading.from.iter().chain(&reading.to))
                            .for_each(|day| run.evidence.add(day));
                        conversation.answer(call, &summary);
                        run.results.push(*said);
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
        Ok(Said::new(Kind::Unanswered, desk.pack.say("step_limit", &[("n", &MAX_STEPS.to_string())])))
    }
}

fn stopped(desk: &Desk, stop: Stop) -> Said {
    let out_of_budget = matches!(stop, Stop::Limit(_));
    let answer = match stop {
        Stop::Limit(key) => {
            desk.pack.say(key, &[("zone", desk.gateway.config.accounting_zone().iana_name().unwrap_or("UTC"))])
        }
        Stop::Fault(Fault::Slip(_)) => desk.pack.word("not_understood"),
        Stop::Fault(Fault::Wait { after: Some(wait), .. }) => {
            desk.pack.say("model_busy", &[("n", &(wait.as_secs() + 1).to_string())])
        }
        Stop::Fault(fault) => {
            tracing::warn!(%fault, "the language model failed");
            format!("{} ({fault})", desk.pack.word("model_failed"))
        }
    };
    Said { out_of_budget, ..Said::new(Kind::Unanswered, answer) }
}

impl<'a> Run<'a> {
    fn new(desk: &'a Desk<'a>, task: Task<'a>, names: Names) -> Self {
        let evidence = Evidence::new(&desk.gateway.knowledge, task.text, desk.today);
        Self { desk, task, names, evidence, constraints: Constraints::default(), results: Vec::new() }
    }

    /// The last result leads. Without usable prose, the sentences that code wrote stand in for it.
    fn conclude(mut self, prose: Option<String>) -> Said {
        let (desk, prose) = (self.desk, prose.filter(|prose| !prose.is_empty()));
        let Some(mut lead) = self.results.pop() else {
            return Said::new(Kind::Unanswered, prose.unwrap_or_else(|| desk.pack.word("not_understood")));
        };
        let query = lead.last.as_ref().map(|last| last.query.clone());
        if let Some((query, dropped)) = query.clone().zip(self.constraints.dropped()) {
            return desk.offer_without("could_not_apply", &dropped, query);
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
                    all().flat_map(Said::readings).filter_map(|reading| reading.scope.as_ref()).collect();
                // Citations are written by code, so that they name only what the model was shown.
                let cited = Passage::citations(all().flat_map(|result| &result.sources), desk.pack);
                let cited = (!cited.is_empty()).then(|| desk.pack.say("sources", &[("x", &cited)]));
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
            parts.push(desk.pack.say("read_without", &[("unknown", &crate::chat::quoted(self.task.unknown))]));
        }
        for result in self.results {
            lead.tables.extend(result.tables);
            lead.other_readings.extend(result.reading.into_iter().chain(result.other_readings));
            lead.sources.extend(result.sources);
        }
        Said { kind, answer: parts.join(" "), ..lead }
    }
}
