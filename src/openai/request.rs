//! What a chat front end sends: the whole history each time, its own chores among it, and perhaps whom it is for.

use axum::http::HeaderMap;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::error::Error;
use crate::store;

/// With a reply's id and a bracket after it, Markdown shows nothing of it.
const MARKER: &str = "[//]: # (gerbang ";
pub(super) const CHORES_MODEL: &str = "gerbang-tasks";
/// How Open WebUI opens its requests for titles, tags and suggestions.
const CHORE_OPENING: &str = "### Task:";
const PERSON_HEADERS: [&str; 4] =
    ["x-openwebui-user-id", "x-openwebui-user-email", "x-forwarded-user", "x-forwarded-email"];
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
        Ok((last.text(), id.map(str::to_owned)))
    }

    /// The answer to a front end's own request for a title or tags. It quotes the chat, so it must never be read as a message.
    pub(super) fn chore(&self, text: &str) -> Option<String> {
        let wants_json = text.trim_start().starts_with(CHORE_OPENING);
        let asked = text.lines().find_map(|line| line.strip_prefix("USER:").or(line.strip_prefix("User:")));
        let title: String = asked.unwrap_or("Odoo").trim().chars().take(TITLE_CHARS).collect();
        match () {
            () if wants_json => {
                Some(json!({"title": title, "tags": ["Odoo"], "follow_ups": [], "queries": [], "text": ""}).to_string())
            }
            () if self.model == CHORES_MODEL || text.contains(MARKER) => Some(title),
            () => None,
        }
    }

    /// It only ever narrows what a key may do, so a token's signature is not checked.
    pub(super) fn person(&self, headers: &HeaderMap) -> Option<String> {
        let header = |name: &str| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        let of_token = || {
            let claims = URL_SAFE_NO_PAD.decode(header("x-openwebui-user-jwt")?.split('.').nth(1)?).ok()?;
            Some(serde_json::from_slice::<Json>(&claims).ok()?["sub"].as_str()?.to_owned())
        };
        let named = PERSON_HEADERS.iter().filter_map(|name| header(name)).chain(of_token());
        named.chain(self.user.clone()).chain(self.safety_identifier.clone()).find(|person| !person.is_empty())
    }
}
