//! Stage 7: the reply, as callers get it.

use gerbang_core::insights::Study;
use gerbang_core::language::{LastAnswer, Referent, WriteRequest};
use gerbang_core::query::{Answer, Chart, Reading, Table};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::session::Waiting;
use crate::documents::Passage;
use crate::trace::{Trace, Usage};

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Reply {
    pub session_id: String,
    pub kind: Kind,
    /// The reply in words. It is plain text, and may quote names from Odoo: escape it before putting it in a page.
    pub answer: String,
    /// The language of the reply: `en` or `id`.
    pub language: String,
    pub tables: Vec<Table>,
    pub chart: Option<Chart>,
    /// How the question behind the first table was understood.
    pub reading: Option<Reading>,
    /// The same for each further table of an answer.
    #[serde(default)]
    pub other_readings: Vec<Reading>,
    /// Which insight it is, such as `forecast`, if it is one.
    pub insight: Option<String>,
    /// The passages of the company's documents that the answer rests on; with no answer, the nearest.
    #[serde(default)]
    pub sources: Vec<Passage>,
    /// It shows or turns on a private field, such as a wage. Do not pass it to a language model.
    #[serde(default)]
    pub private: bool,
    /// A person has the conversation after this reply, and theirs will appear in the session.
    #[serde(default)]
    pub with_person: bool,
    /// The named agent that answered, if the site has any.
    pub agent: Option<String>,
    pub pending_action: Option<PendingAction>,
    /// Messages that make sense next: follow-ups, or the options of a question back.
    pub suggestions: Vec<String>,
    /// What a person has written since the user's last message. Each is also a message of the session.
    #[serde(default)]
    pub from_person: Vec<String>,
    /// What has come of earlier drafts of this session since its last reply: approved, rejected or settled.
    #[serde(default)]
    pub notices: Vec<String>,
    pub usage: Usage,
    pub trace: Trace,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Answer,
    /// A question back.
    Clarify,
    Chat,
    Draft,
    /// Confirmed, and waiting for a second person.
    AwaitingApproval,
    Done,
    Cancelled,
    /// A write was sent, and its outcome is not known.
    Unknown,
    /// No right, or out of bounds.
    Refused,
    /// A person has the conversation, or wrote this.
    Handoff,
    /// Not understood, or it needs a model.
    #[default]
    Unanswered,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Clarify => "clarify",
            Self::Chat => "chat",
            Self::Draft => "draft",
            Self::AwaitingApproval => "awaiting_approval",
            Self::Done => "done",
            Self::Cancelled => "cancelled",
            Self::Unknown => "unknown",
            Self::Refused => "refused",
            Self::Handoff => "handoff",
            Self::Unanswered => "unanswered",
        }
    }
}

/// A draft of a write. Its preview is in the reply's tables.
#[derive(Debug, Default, Clone, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct PendingAction {
    pub id: String,
    pub action: String,
    #[schema(value_type = std::collections::BTreeMap<String, String>)]
    pub values: IndexMap<String, String>,
    /// RFC 3339.
    pub expires_at: Option<String>,
    pub title: String,
    pub company: String,
    /// What else it sets off, such as a delivery or an e-mail.
    pub effects: Vec<String>,
    /// Likely duplicates, and words of the request that it leaves out.
    pub warnings: Vec<String>,
    /// Who must approve it after it is confirmed.
    pub approval: Option<String>,
}

/// What a stage has to say, and what the session should remember of it.
#[derive(Debug, Default)]
pub(crate) struct Said {
    pub kind: Kind,
    pub answer: String,
    pub tables: Vec<Table>,
    pub chart: Option<Chart>,
    pub reading: Option<Reading>,
    pub other_readings: Vec<Reading>,
    pub pending_action: Option<PendingAction>,
    pub suggestions: Vec<String>,
    pub waiting: Option<Waiting>,
    pub last: Option<LastAnswer>,
    pub study: Option<Study>,
    /// The records that it wrote.
    pub referent: Option<Referent>,
    /// The write that it drafted or asked about.
    pub request: Option<WriteRequest>,
    /// Its words are a model's own.
    pub by_the_model: bool,
    /// It leaves nothing to follow up on.
    pub forgets: bool,
    pub unknown_words: Vec<String>,
    /// It shows or turns on a private field, and must not reach a model.
    pub private: bool,
    pub sources: Vec<Passage>,
    /// A limit on tokens, cost or turns stood in its way.
    pub out_of_budget: bool,
}

/// Names a reply whose sending the gateway must be told of.
pub struct Receipt {
    pub(super) session_id: String,
    pub(super) message_id: String,
}

impl Reply {
    /// Only a reply with a draft has one.
    pub fn receipt(&self) -> Option<Receipt> {
        let receipt = || Receipt { session_id: self.session_id.clone(), message_id: self.trace.id.clone() };
        (self.kind == Kind::Draft).then(receipt)
    }

    /// The options of a question back that its words do not name.
    pub fn options(&self) -> Vec<&String> {
        self.suggestions.iter().filter(|option| self.kind == Kind::Clarify && !self.answer.contains(*option)).collect()
    }

    /// With no trace, notices or agent yet.
    pub(super) fn of(said: Said, session_id: &str, language: &str) -> Self {
        let Said { kind, answer, tables, chart, sources, private, pending_action, suggestions, .. } = said;
        let mut readings = said.reading.into_iter().chain(said.other_readings);
        Self {
            session_id: session_id.to_owned(),
            language: language.to_owned(),
            reading: readings.next(),
            other_readings: readings.collect(),
            insight: said.study.map(|study| study.insight.name()),
            agent: None,
            with_person: false,
            notices: Vec::new(),
            from_person: Vec::new(),
            usage: Usage::default(),
            trace: Trace::default(),
            kind,
            answer,
            tables,
            chart,
            sources,
            private,
            pending_action,
            suggestions,
        }
    }
}

impl Said {
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.reading.iter().chain(&self.other_readings)
    }

    /// An answer, or why there is none, with a passage of a document.
    pub fn beside(self, quote: Self) -> Self {
        Self {
            kind: Kind::Answer,
            answer: format!("{}\n\n{}", self.answer, quote.answer),
            sources: [self.sources, quote.sources].concat(),
            ..self
        }
    }

    pub fn new(kind: Kind, answer: String) -> Self {
        Self { kind, answer, ..Self::default() }
    }

    /// Two replies as one.
    pub fn and(self, second: Self) -> Self {
        let mut readings = self.reading.into_iter().chain(second.reading);
        Self {
            kind: if second.kind == Kind::Answer { second.kind } else { self.kind },
            answer: format!("{} {}", self.answer, second.answer),
            tables: [self.tables, second.tables].concat(),
            chart: self.chart,
            reading: readings.next(),
            other_readings: readings.collect(),
            private: self.private || second.private,
            // A follow-up could be about either.
            forgets: true,
            ..Self::default()
        }
    }
}

impl From<Answer> for Said {
    fn from(answer: Answer) -> Self {
        Self {
            tables: vec![answer.table],
            chart: answer.chart,
            reading: Some(answer.reading),
            ..Self::new(Kind::Answer, answer.sentence)
        }
    }
}
