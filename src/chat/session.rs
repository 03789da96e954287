//! What a session carries from one message to the next. It holds no figures from Odoo.

use gerbang_core::insights::Study;
use gerbang_core::language::{LastAnswer, Referent, Router, WriteRequest};
use gerbang_core::query::{Query, Value};
use serde::{Deserialize, Serialize};

use super::{Caller, Gateway, Said};
use crate::error::Error;
use crate::store::StoredSession;

/// The last lines of the conversation, which a model is shown as they were.
const RECENT: usize = 4;
const RECENT_CHARS: usize = 240;
/// What it is shown of all before them.
const TOPICS: usize = 6;
const PRIVATE_LISTS: usize = 8;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub language: Option<String>,
    /// The id of the last message that was typed.
    pub latest: String,
    pub router: Router,
    pub last: Option<LastAnswer>,
    /// The insight of the reply just before.
    pub study: Option<Study>,
    /// What the reply just before asked of the user. Any other message ends it.
    pub waiting: Option<Waiting>,
    /// A draft has been shown in this session, so a stray yes deserves a clear answer.
    pub drafted: bool,
    /// The records that the last answer or write was about.
    pub referent: Option<Referent>,
    /// Drafts whose outcome the user has yet to hear.
    pub watching: Vec<String>,
    /// The write that the reply just before drafted or asked about.
    pub request: Option<WriteRequest>,
    pub recent: Vec<String>,
    /// A summary by code: what each answered question was about, with no name or figure.
    pub topics: Vec<String>,
    /// The reply just before was a question of the model's.
    pub model_asked: bool,
    /// The glossary's words in the last message that had any, for a question to the documents that points back.
    pub topic: String,
    pub agent: Option<String>,
    /// The agent of the tied key that started it.
    pub tied_to: Option<String>,
    pub tally: Tally,
    /// While a person's replies are awaited: the id of the last message that the user has had.
    pub heard: Option<String>,
    /// The digest of the rights under which all of this was gathered.
    pub rights: String,
    /// The records that each of the last private answers named. A follow-up about them is private too.
    pub private_lists: Vec<Vec<Value>>,
}

/// What agents' limits and handoff rules go by.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub turns: u64,
    pub tokens: u64,
    /// In a row.
    pub failures: u64,
    pub since_handoff: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Waiting {
    Draft(String),
    /// Each option's label and Query.
    Choice(Vec<(String, Query)>),
    Study(Vec<(String, Study)>),
    /// A write that lacks something: the input `asked` for, or a pick among `options`.
    Detail {
        request: Box<WriteRequest>,
        asked: Option<String>,
        options: Vec<(String, WriteRequest)>,
    },
}

impl Gateway {
    /// One of the caller's sessions.
    pub(super) async fn session(&self, caller: &Caller, id: &str) -> Result<(State, StoredSession), Error> {
        let stored = self.store.session(caller.credential.user_id, id).await?;
        Ok((State::read(&stored, caller)?, stored))
    }
}

impl State {
    /// A key that is tied to an agent reaches only the sessions that such a key started.
    pub fn read(stored: &StoredSession, caller: &Caller) -> Result<Self, Error> {
        let state: Self = serde_json::from_str(&stored.state).map_err(Error::internal)?;
        (caller.agent.is_none() || caller.agent == state.tied_to).then_some(state).ok_or(Error::NotFound("session"))
    }

    pub fn for_key_of(caller: &Caller) -> Self {
        Self { tied_to: caller.agent.clone(), ..Self::default() }
    }

    /// What is left after the session has gone idle.
    pub fn after_idle(self) -> Self {
        let Self { language, latest, drafted, watching, tally, heard, tied_to, rights, .. } = self;
        Self { language, latest, drafted, watching, tally, heard, tied_to, rights, ..Self::default() }
    }

    /// What is left after the user has lost a right, which may have covered any name in it.
    pub fn after_lost_rights(self) -> Self {
        Self { watching: Vec::new(), ..self.after_idle() }
    }

    /// Whether the next reply would pass on what came from Odoo or from a person.
    pub fn has_more_to_tell(&self) -> bool {
        self.waiting.is_some() || !self.watching.is_empty() || self.heard.is_some()
    }

    pub fn note_private(&mut self, records: Vec<Value>) {
        self.private_lists.retain(|known| *known != records);
        self.private_lists.push(records);
        // The first answer of a chain is what makes the rest private, so it is the second that makes room.
        if self.private_lists.len() > PRIVATE_LISTS {
            self.private_lists.remove(1);
        }
    }

    /// Whether the Query is about the records of a private answer, as "their managers?" is after "who is ill?".
    pub fn carries_private(&self, query: &Query) -> bool {
        if self.private_lists.is_empty() {
            return false;
        }
        let mut query = query.clone();
        let values: Vec<_> = query.values_mut().into_iter().map(|(_, value)| &*value).collect();
        self.private_lists.iter().any(|records| records.iter().all(|record| values.contains(&record)))
    }

    /// Whether a message with no known word may well go on from the last, so that it cannot be classified alone.
    pub fn expects_more(&self) -> bool {
        self.model_asked || self.request.is_some() || self.last.is_some() || self.study.is_some()
    }

    /// Keeps what a model may need to follow the conversation. What touched a private field is left out.
    pub fn remember(&mut self, text: &str, said: &Said) {
        self.model_asked = said.by_the_model;
        if said.private || said.request.is_some() {
            return;
        }
        let lines =
            std::iter::once(format!("User: {text}")).chain(said.by_the_model.then(|| format!("You: {}", said.answer)));
        self.recent.extend(lines.map(|line| line.chars().take(RECENT_CHARS).collect::<String>().replace('\n', " ")));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        if let Some(topic) = said.last.as_ref().map(|last| topic(&last.query)) {
            self.topics.retain(|known| *known != topic);
            self.topics.push(topic);
            self.topics.drain(..self.topics.len().saturating_sub(TOPICS));
        }
    }
}

fn topic(query: &Query) -> String {
    let measures = query.measures.iter().map(ToString::to_string);
    let by = query.by.iter().map(|by| format!("by {by}"));
    std::iter::once(query.of.clone())
        .chain(measures)
        .chain(by)
        .chain(query.when.iter().map(ToString::to_string))
        .collect::<Vec<_>>()
        .join(" ")
}
