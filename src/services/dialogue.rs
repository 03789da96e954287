//! What a session carries from one message to the next. It holds no figures from Odoo.

use gerbang_core::insights::InsightRequest;
use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::{LastAnswer, Referent, Router, WriteRequest};
use gerbang_core::query::{Query, Value};
use serde::{Deserialize, Serialize};

use crate::adapters::store::StoredSession;
use crate::error::Error;
use crate::services::caller::{Caller, Client};
use crate::services::outcome::{Outcome, Waiting};
use crate::trace::Route;

/// The last lines of the conversation, which a model is shown as they were.
const RECENT: usize = 4;
const RECENT_CHARS: usize = 240;
/// What it is shown of all before them.
const TOPICS: usize = 6;
const PRIVATE_LISTS: usize = 8;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Dialogue {
    pub language: Option<String>,
    /// The id of the last message that was typed.
    pub latest: String,
    pub router: Router,
    pub last: Option<LastAnswer>,
    /// The insight of the reply just before.
    #[serde(rename = "study")]
    pub insight: Option<InsightRequest>,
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
    #[serde(rename = "tally")]
    pub counters: Counters,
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
pub(crate) struct Counters {
    pub turns: u64,
    pub tokens: u64,
    /// In a row.
    pub failures: u64,
    pub since_handoff: u64,
}

/// What the dialogue needs to know of a message, besides its outcome.
#[derive(Clone, Copy)]
pub(crate) struct MessageInfo<'a> {
    pub id: &'a str,
    pub caller: &'a Caller,
    pub language: &'a str,
    pub route: Route,
    /// False for a decision that came by a draft's id, and for a tool's call.
    pub typed: bool,
}

impl Dialogue {
    /// The dialogue once `message` has had its `outcome`.
    pub fn after(mut self, k: &Knowledge, message: MessageInfo, outcome: &Outcome) -> Self {
        let MessageInfo { id, caller, language, route, typed } = message;
        let is_withheld = outcome.private && caller.client != Client::Direct;
        if let Some(last) = &outcome.last {
            if let Some((_, records)) = last.rows.as_ref().filter(|_| outcome.private) {
                self.note_private(records.clone());
            }
            let table = |field: &String| Some(k.fields.get(field)?.names.as_ref()?.table.clone());
            self.referent = last
                .rows
                .as_ref()
                .and_then(|(field, values)| Some(Referent { table: table(field)?, values: values.clone() }));
        }
        self.referent = outcome.referent.clone().or(self.referent).filter(|_| !is_withheld);
        if route != Route::Classifier {
            self.insight.clone_from(&outcome.insight);
        }
        if typed {
            id.clone_into(&mut self.latest);
        }
        // An untied key may add what the agent does not reach.
        self.tied_to.take_if(|_| typed && caller.agent.is_none());
        self.language = Some(language.to_owned());
        // A stray yes must not run what a model drafted, nor what the user was not shown.
        let is_unseen = caller.client == Client::Model || is_withheld;
        self.waiting = outcome.waiting.clone().filter(|waiting| !(is_unseen && matches!(waiting, Waiting::Draft(_))));
        self.request.clone_from(&outcome.request);
        self.drafted |= outcome.pending_action.is_some();
        let answered = outcome.last.as_ref().and_then(|last| k.subjects.get(&last.query.of)?.origin.area.as_ref());
        outcome.area.iter().chain(answered).for_each(|area| self.router.settle(area));
        if outcome.last.is_some() || outcome.forgets {
            self.last.clone_from(&outcome.last);
        }
        self
    }

    /// A key that is tied to an agent reaches only the sessions that such a key started.
    pub fn read(stored: &StoredSession, caller: &Caller) -> Result<Self, Error> {
        let dialogue: Self = serde_json::from_str(&stored.state).map_err(Error::internal)?;
        (caller.agent.is_none() || caller.agent == dialogue.tied_to)
            .then_some(dialogue)
            .ok_or(Error::NotFound("session"))
    }

    pub fn for_key_of(caller: &Caller) -> Self {
        Self { tied_to: caller.agent.clone(), ..Self::default() }
    }

    /// What is left after the session has gone idle.
    pub fn after_idle(self) -> Self {
        let Self { language, latest, drafted, watching, counters, heard, tied_to, rights, .. } = self;
        Self { language, latest, drafted, watching, counters, heard, tied_to, rights, ..Self::default() }
    }

    /// What is left after the user has lost a right, which may have covered any name in it.
    pub fn after_lost_rights(self) -> Self {
        Self { watching: Vec::new(), ..self.after_idle() }
    }

    /// Whether the next reply would pass on what came from Odoo or from a person.
    pub fn has_more_to_tell(&self) -> bool {
        self.waiting.is_some() || !self.watching.is_empty() || self.heard.is_some()
    }

    fn note_private(&mut self, records: Vec<Value>) {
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
        self.model_asked || self.request.is_some() || self.last.is_some() || self.insight.is_some()
    }

    /// Keeps what a model may need to follow the conversation, and the message's `topic` for the documents.
    ///
    /// What touched a private field is left out.
    pub fn remember(&mut self, text: &str, topic: String, outcome: &Outcome) {
        if !topic.is_empty() {
            self.topic = topic;
        }
        self.model_asked = outcome.by_the_model;
        if outcome.private || outcome.request.is_some() {
            return;
        }
        let lines = std::iter::once(format!("User: {text}"))
            .chain(outcome.by_the_model.then(|| format!("You: {}", outcome.answer)));
        self.recent.extend(lines.map(|line| line.chars().take(RECENT_CHARS).collect::<String>().replace('\n', " ")));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        if let Some(topic) = outcome.last.as_ref().map(|last| summary(&last.query)) {
            self.topics.retain(|known| *known != topic);
            self.topics.push(topic);
            self.topics.drain(..self.topics.len().saturating_sub(TOPICS));
        }
    }
}

fn summary(query: &Query) -> String {
    let measures = query.measures.iter().map(ToString::to_string);
    let by = query.by.iter().map(|by| format!("by {by}"));
    std::iter::once(query.of.clone())
        .chain(measures)
        .chain(by)
        .chain(query.when.iter().map(ToString::to_string))
        .collect::<Vec<_>>()
        .join(" ")
}
