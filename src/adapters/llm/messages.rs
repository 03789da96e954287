//! Anthropic's messages.

use gerbang_core::knowledge::{Provider, ToolCard};
use serde_json::{Map, Value as Json, json};

use super::conversation::{Turn, Usage, count};
use super::{Completion, Conversation, Fault, ToolCall, schema};

pub(super) fn request(conversation: &Conversation, tools: &[ToolCard], provider: &Provider) -> Map<String, Json> {
    let prompt = &conversation.prompt;
    let text = |text: &str| json!({"type": "text", "text": text});
    let cached = json!({"type": "text", "text": prompt.fixed, "cache_control": {"type": "ephemeral"}});
    let system = std::iter::once(cached).chain((!prompt.cards.is_empty()).then(|| text(&prompt.cards)));

    let (mut messages, mut blocks) = (Vec::new(), vec![text(&prompt.user)]);
    for turn in &conversation.turns {
        match turn {
            Turn::User(outcome) => blocks.push(text(outcome)),
            Turn::Result { call, text } => {
                blocks.push(json!({"type": "tool_result", "tool_use_id": call, "content": text}))
            }
            // All that answers one turn of the model goes in one turn of the user.
            Turn::Model(turn) => {
                messages.extend([json!({"role": "user", "content": std::mem::take(&mut blocks)}), turn.clone()])
            }
        }
    }
    messages.push(json!({"role": "user", "content": blocks}));

    let offered = |tool: &ToolCard| json!({"name": tool.name, "description": tool.description, "input_schema": schema::as_offered(tool, provider)});
    let mut body = Map::from_iter([("system".to_owned(), system.collect()), ("messages".to_owned(), messages.into())]);
    body.extend((!tools.is_empty()).then(|| ("tools".to_owned(), tools.iter().map(offered).collect())));
    body
}

pub(super) fn usage(reply: &Json) -> Usage {
    let of = |name: &str| count(&reply["usage"][name]);
    let cached = of("cache_read_input_tokens");
    Usage {
        prompt: of("input_tokens") + of("cache_creation_input_tokens") + cached,
        cached,
        completion: of("output_tokens"),
        cost: None,
    }
}

/// The blocks go back unchanged, since thinking blocks are signed.
pub(super) fn turn(reply: &Json) -> Result<(Completion, Json), Fault> {
    let blocks = reply["content"].as_array().ok_or_else(Fault::no_completion)?;
    match reply["stop_reason"].as_str() {
        Some("max_tokens") => return Err(Fault::cut_off()),
        Some("model_context_window_exceeded") => return Err(Fault::Shrink),
        Some("refusal") => return Err(Fault::Declined),
        _ if blocks.is_empty() => return Err(Fault::Slip("That reply was empty. Call a tool.".to_owned())),
        _ => {}
    }
    let of_type = |kind: &'static str| blocks.iter().filter(move |block| block["type"] == kind);
    let text = |value: &Json| value.as_str().unwrap_or_default().to_owned();
    let call = |block: &Json| ToolCall {
        id: text(&block["id"]),
        name: text(&block["name"]),
        arguments: block["input"].to_string(),
    };
    let completion = Completion {
        text: of_type("text").map(|block| text(&block["text"])).collect::<String>().trim().to_owned(),
        calls: of_type("tool_use").map(call).collect(),
    };
    Ok((completion, json!({"role": "assistant", "content": blocks})))
}
