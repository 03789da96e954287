//! The agent loop: a model picks tools, the gateway checks and runs them, and mistakes go back to it.

mod grounding;
mod prompt;
mod tools;

use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::{Intent, SmallTalk};
use gerbang_core::query::Query;

use crate::chat::{Desk, Kind, Said};
use crate::config::LlmConfig;
use crate::error::Error;
use crate::llm::{Conversation, Llm, LlmError, Size};
use crate::trace::Recorder;
use grounding::Evidence;
use tools::{Effect, Tools};

const MAX_STEPS: usize = 10;
/// Calls in one step beyond this are refused, so that a step cannot flood Odoo.
const MAX_CALLS_PER_STEP: usize = 4;

pub struct Agent {
    llm: Llm,
    tools: Tools,
}

impl Agent {
    pub fn new(config: LlmConfig, knowledge: &Knowledge) -> anyhow::Result<Self> {
        Ok(Self { llm: Llm::new(config)?, tools: Tools::new(knowledge)? })
    }

    /// Asks the small model about a message that the local classifier is unsure of.
    pub async fn classify(&self, knowledge: &Knowledge, text: &str, recorder: &Recorder) -> Intent {
        let mut conversation = Conversation::new(&knowledge.prompts.classifier, text);
        let verdict = self
            .llm
            .complete(Size::Small, &mut conversation, &[], recorder)
            .await
            .map(|completion| completion.text.to_lowercase());
        match verdict.as_deref().map(|text| text.trim_matches(|c: char| !c.is_alphabetic())) {
            Ok("question") => Intent::Question,
            Ok("write") => Intent::Write,
            Ok("chat") => Intent::SmallTalk(SmallTalk::Greeting),
            Ok("other") => Intent::OutOfBounds,
            _ => Intent::Unsure,
        }
    }

    /// `partial` is what the planner read without the `unknown` words.
    pub(crate) async fn answer(
        &self,
        desk: &Desk<'_>,
        text: &str,
        partial: Option<&Query>,
        unknown: &[String],
    ) -> Result<Said, Error> {
        let knowledge = &desk.gateway.knowledge;
        let mut conversation =
            Conversation::new(&prompt::system(desk, text), &prompt::user(desk, text, partial, unknown));
        let mut evidence = Evidence::new(knowledge, text, desk.today);
        let mut results: Vec<Said> = Vec::new();
        for _ in 0..MAX_STEPS {
            let completion = match self
                .llm
                .complete(Size::Large, &mut conversation, &knowledge.prompts.tools, desk.link.recorder)
                .await
            {
                Ok(completion) => completion,
                Err(LlmError::Slip(what)) => {
                    conversation.tell(&what);
                    continue;
                }
                Err(error) => {
                    tracing::warn!(%error, "the language model failed");
                    return Ok(Said::new(Kind::Unanswered, format!("{} ({error})", desk.pack.word("model_failed"))));
                }
            };
            if completion.calls.is_empty() {
                let prose = Some(completion.text).filter(|prose| !prose.is_empty() && evidence.supports(prose));
                return Ok(conclude(desk, results, prose));
            }
            let mut finished = false;
            for (index, call) in completion.calls.iter().enumerate() {
                if index >= MAX_CALLS_PER_STEP {
                    conversation.answer(call, "ODOO_ERROR: too many calls at once");
                    finished = false;
                    continue;
                }
                match self.tools.call(desk, call, text, &evidence).await? {
                    // It has read Odoo's text, which may be what asked for this, so a stray "ok" must not run it.
                    Effect::Ends(said) if !results.is_empty() => return Ok(desk.teller().by_id_only(*said)),
                    Effect::Ends(said) => return Ok(*said),
                    Effect::Tells(text) => {
                        conversation.answer(call, &text);
                        finished = false;
                    }
                    Effect::Found { said, summary, last } => {
                        evidence.add(&summary);
                        conversation.answer(call, &summary);
                        results.push(*said);
                        finished = last && (index == 0 || finished);
                    }
                }
            }
            if finished {
                results.drain(..results.len().saturating_sub(completion.calls.len()));
                return Ok(conclude(desk, results, None));
            }
        }
        Ok(Said::new(Kind::Unanswered, desk.pack.say("step_limit", &[("n", &MAX_STEPS.to_string())])))
    }
}

/// The last result leads. Without usable prose, the sentences that code wrote stand in for it.
fn conclude(desk: &Desk, mut results: Vec<Said>, prose: Option<String>) -> Said {
    let written = results.iter().map(|result| result.answer.as_str()).collect::<Vec<_>>().join(" ");
    let scopes: std::collections::BTreeSet<_> =
        results.iter().filter_map(|result| result.reading.as_ref()?.scope.clone()).collect();
    let Some(mut last) = results.pop() else {
        return Said::new(Kind::Unanswered, prose.unwrap_or_else(|| desk.pack.word("not_understood")));
    };
    last.tables.extend(results.into_iter().rev().flat_map(|result| result.tables));
    // The model may have left out that the asker sees only some of the records.
    let with_scopes = |prose| scopes.iter().fold(prose, |prose, scope| format!("{prose} ({scope})"));
    Said { answer: prose.map_or(written, with_scopes), ..last }
}
