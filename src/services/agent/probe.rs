//! Tries the configured models, for `gerbang doctor`. It sends nothing from Odoo.

use std::time::Instant;

use gerbang_core::knowledge::ToolCard;
use serde_json::json;

use super::Model;
use crate::adapters::llm::{Ask, Completion, Conversation, Fault, Prompt, Size, Spent};
use crate::trace::Recorder;

impl Model {
    /// Whether the large model calls a tool and uses its result. The text says what is wrong.
    pub async fn try_tools(&self, recorder: &Recorder) -> Result<(), String> {
        let parameters = json!({"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}});
        let tools = [ToolCard {
            name: "code_of".to_owned(),
            description: "The code of a city's warehouse.".to_owned(),
            parameters,
        }];
        let ask = Ask { size: Size::Large, tools: &tools, recorder, deadline: Instant::now() + self.config.deadline };
        let prompt = Prompt {
            fixed: "Use the tool.".to_owned(),
            user: "What is the code of the warehouse in Medan?".to_owned(),
            ..Prompt::default()
        };
        let (mut conversation, mut spent) = (Conversation::new(prompt, None), Spent::default());
        let first = match self.llm.complete(&ask, &mut conversation, &mut spent).await {
            Err(Fault::Slip(_)) => Completion { text: String::new(), calls: Vec::new() },
            other => other.map_err(|fault| fault.to_string())?,
        };
        if !first.calls.iter().any(|call| call.name == "code_of" && call.arguments.contains("Medan")) {
            return Err("it answers, but does not call the tool that it is offered. Use a model and a chat template with tool calls".to_owned());
        }
        first.calls.iter().for_each(|call| conversation.answer(call, "KX-417"));
        let second = self
            .llm
            .complete(&ask, &mut conversation, &mut spent)
            .await
            .map_err(|fault| format!("after a tool's result: {fault}"))?;
        second
            .text
            .contains("417")
            .then_some(())
            .ok_or_else(|| "it calls a tool, but does not use the result. Use a stronger model".to_owned())
    }

    /// Whether the small model answers at all.
    pub async fn try_small(&self, recorder: &Recorder) -> Result<(), String> {
        let ask = Ask { size: Size::Small, tools: &[], recorder, deadline: Instant::now() + self.config.deadline };
        let prompt =
            Prompt { fixed: "Reply with one word.".to_owned(), user: "Say yes.".to_owned(), ..Prompt::default() };
        self.llm
            .complete(&ask, &mut Conversation::new(prompt, None), &mut Spent::default())
            .await
            .map(drop)
            .map_err(|fault| fault.to_string())
    }
}
