//! Bends the tools' schemas to what a provider takes, and a model's arguments back to the schemas.

use gerbang_core::knowledge::{Provider, ToolCard};
use serde_json::{Value as Json, json};

use super::ToolCall;

pub(super) fn as_offered(tool: &ToolCard, provider: &Provider) -> Json {
    let mut schema = tool.parameters.clone();
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    for (name, property) in schema.get_mut("properties").and_then(Json::as_object_mut).into_iter().flatten() {
        if provider.objects_as_text {
            ask_for_text(property);
        }
        if let Some(kind) = property.get_mut("type").filter(|kind| kind.is_string())
            && provider.nullable_arguments
            && !required.contains(&json!(name))
        {
            *kind = json!([kind.take(), "null"]);
        }
    }
    schema
}

fn is_open_object(schema: &Json) -> bool {
    schema["type"] == "object" && schema.get("properties").is_none()
}

fn ask_for_text(schema: &mut Json) {
    if is_open_object(schema) {
        let description = format!("JSON object {}", schema["description"].as_str().unwrap_or_default());
        *schema = json!({"type": "string", "description": description.trim_end()});
    } else if let Some(items) = schema.get_mut("items") {
        ask_for_text(items);
    }
}

/// Parses each text that stands for an object. One that does not parse is left for the tool to object to.
pub(super) fn read_objects(call: &mut ToolCall, tools: &[ToolCard]) {
    let tool = tools.iter().find(|tool| tool.name == call.name);
    if let Some((tool, Json::Object(mut arguments))) = tool.zip(serde_json::from_str(&call.arguments).ok()) {
        arguments.iter_mut().for_each(|(name, value)| read_object(value, &tool.parameters["properties"][name]));
        call.arguments = Json::from(arguments).to_string();
    }
}

fn read_object(value: &mut Json, schema: &Json) {
    match value {
        Json::Array(items) => items.iter_mut().for_each(|item| read_object(item, &schema["items"])),
        Json::String(text)
            if is_open_object(schema)
                && let Ok(object) = serde_json::from_str(text) =>
        {
            *value = Json::Object(object);
        }
        _ => {}
    }
}
