//! What a chat front end sends: the whole history each time, its own chores among it, and perhaps whom it is for.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::adapters::store;
use crate::error::Error;

/// With a reply's id and a bracket after it, Markdown shows nothing of it.
const MARKER: &str = "[//]: # (gerbang ";
pub(super) const CHORES_MODEL: &str = "gerbang-tasks";
/// How Open WebUI opens its requests for titles, tags and suggestions, and also a question that comes with a file.
const TASK_OPENING: &str = "### Task:";
const TITLE_CHARS: usize = 60;

/// Other fields, tools among them, are passed over.
#[derive(Deserialize)]
pub(crate) struct Completion {
    pub model: String,
    messages: Vec<Message>,
    pub stream: Option<bool>,
    #[serde(default)]
    pub stream_options: Json,
    user: Option<String>,
    safety_identifier: Option<String>,
}

#[derive(Deserialize)]
struct Message {
    role: String,
    #[serde(default)]
    content: Json,
}

pub(super) fn marker(reply_id: &str) -> String {
    format!("\n\n{MARKER}{reply_id})")
}

impl Message {
    fn text(&self) -> String {
        match &self.content {
            Json::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect::<Vec<_>>().join("\n"),
            other => other.as_str().unwrap_or_default().to_owned(),
        }
    }
}

impl Completion {
    /// The user's message, and the id of our reply right before it.
    pub(super) fn question(&self) -> Result<(String, Option<String>), Error> {
        let mut talk =
            self.messages.iter().rev().filter(|message| ["user", "assistant"].contains(&message.role.as_str()));
        let last = talk.next().filter(|last| last.role == "user");
        let last = last.ok_or_else(|| Error::BadRequest("The last of `messages` must be the user's.".to_owned()))?;
        let before = talk.next().filter(|before| before.role == "assistant").map(Message::text).unwrap_or_default();
        let id = before.rsplit_once(MARKER).and_then(|(_, rest)| rest.split(')').next()).filter(|id| store::is_id(id));
        let text = last.text();
        Ok((self.without_files(&text).unwrap_or(&text).to_owned(), id.map(str::to_owned)))
    }

    /// The user's own words in Open WebUI's template for a question that comes with files. The files are not read.
    fn without_files<'t>(&self, text: &'t str) -> Option<&'t str> {
        let task = text.trim_start().strip_prefix(TASK_OPENING)?.trim_start();
        // A site may have reworded the template, but its chores are never streamed.
        let is_a_question = task.starts_with("Respond to the user query") || self.stream == Some(true);
        let words = task.rsplit_once("</context>").filter(|_| is_a_question)?.1.trim();
        Some(
            words
                .strip_prefix("<user_query>")
                .and_then(|rest| rest.split("</user_query>").next())
                .unwrap_or(words)
                .trim(),
        )
    }

    /// The answer to a front end's own request for a title or tags. It quotes the chat, so it must never be read as a message.
    pub(super) fn chore(&self, text: &str) -> Option<String> {
        let wants_json = text.trim_start().starts_with(TASK_OPENING) && self.stream != Some(true);
        let asked = text.lines().find_map(|line| line.strip_prefix("USER:").or(line.strip_prefix("User:")));
        let title: String = asked.unwrap_or("Odoo").trim().chars().take(TITLE_CHARS).collect();
        if wants_json {
            let chores = json!({"title": title, "tags": ["Odoo"], "follow_ups": [], "queries": [], "text": ""});
            return Some(chores.to_string());
        }
        (self.model == CHORES_MODEL || text.contains(MARKER)).then_some(title)
    }

    /// Whom the body says that the request is for.
    pub(super) fn person(&self) -> Option<&String> {
        self.user.iter().chain(&self.safety_identifier).find(|person| !person.is_empty())
    }
}
