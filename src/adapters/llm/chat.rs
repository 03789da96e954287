//! OpenAI's chat completions, which every provider but Anthropic speaks.

use gerbang_core::knowledge::{Provider, ToolCard};
use serde_json::{Map, Value as Json, json};

use super::conversation::{Turn, Usage, count};
use super::{Completion, Conversation, Fault, ToolCall, schema};

pub(super) fn request(conversation: &Conversation, tools: &[ToolCard], provider: &Provider) -> Map<String, Json> {
    let prompt = &conversation.prompt;
    // Some chat templates take only one system message.
    let opening = [
        json!({"role": "system", "content": format!("{}{}", prompt.fixed, prompt.cards)}),
        json!({"role": "user", "content": prompt.user}),
    ];
    let turns = conversation.turns.iter().map(|turn| match turn {
        Turn::User(text) => json!({"role": "user", "content": text}),
        Turn::Model(turn) => turn.clone(),
        Turn::Result { call, text } => json!({"role": "tool", "tool_call_id": call, "content": text}),
    });
    let offered = |tool: &ToolCard| json!({"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": schema::as_offered(tool, provider)}});
    let mut body = Map::from_iter([("messages".to_owned(), opening.into_iter().chain(turns).collect())]);
    body.extend((!tools.is_empty()).then(|| ("tools".to_owned(), tools.iter().map(offered).collect())));
    body
}

pub(super) fn usage(reply: &Json) -> Usage {
    let usage = &reply["usage"];
    let prompt = count(&usage["prompt_tokens"]);
    Usage {
        prompt,
        cached: count(&usage["prompt_tokens_details"]["cached_tokens"]),
        // Gemini counts its reasoning only in the total.
        completion: count(&usage["completion_tokens"]).max(count(&usage["total_tokens"]).saturating_sub(prompt)),
        cost: usage["cost"].as_f64(),
    }
}

/// The turn is rebuilt from known fields, since servers reject each other's extras.
pub(super) fn turn(reply: &Json) -> Result<(Completion, Json), Fault> {
    let (choice, message) = (&reply["choices"][0], &reply["choices"][0]["message"]);
    match choice["finish_reason"].as_str() {
        Some("length") => return Err(Fault::cut_off()),
        Some("content_filter") => return Err(Fault::Declined),
        Some("error") => return Err(Fault::busy("the provider broke off")),
        _ if !message.is_object() => return Err(Fault::no_completion()),
        _ => {}
    }
    let text = message["content"].as_str().unwrap_or_default().trim().to_owned();
    let (mut calls, mut sent) = (Vec::new(), Vec::new());
    for raw in message["tool_calls"].as_array().into_iter().flatten() {
        let (function, id) = (&raw["function"], raw["id"].as_str().filter(|id| !id.is_empty()));
        let call = ToolCall {
            id: id.map_or_else(|| format!("call_{}", uuid::Uuid::now_v7().simple()), str::to_owned),
            name: function["name"].as_str().unwrap_or_default().to_owned(),
            arguments: function["arguments"].as_str().map_or_else(|| function["arguments"].to_string(), str::to_owned),
        };
        // A server that parses the history would refuse its own model's broken JSON.
        let arguments = if serde_json::from_str::<Map<_, _>>(&call.arguments).is_ok() { &call.arguments } else { "{}" };
        let mut again =
            json!({"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}});
        // Gemini refuses the next step without its signature.
        keep("extra_content", raw, &mut again);
        sent.push(again);
        calls.push(call);
    }
    let mut turn = json!({"role": "assistant", "content": text});
    keep("reasoning_details", message, &mut turn);
    if !sent.is_empty() {
        turn["tool_calls"] = sent.into();
    }
    Ok((Completion { text, calls }, turn))
}

fn keep(field: &str, from: &Json, to: &mut Json) {
    if !from[field].is_null() {
        to[field] = from[field].clone();
    }
}
