//! What comes of a message, before it is stored and sent as a reply.

use gerbang_core::insights::InsightRequest;
use gerbang_core::language::{LastAnswer, Referent, WriteRequest};
use gerbang_core::query::{Answer, Chart, Query, Reading, Table};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::services::passage::Passage;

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

/// What there is to say, and what the dialogue should remember of it.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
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
    pub insight: Option<InsightRequest>,
    /// The records that it wrote.
    pub referent: Option<Referent>,
    /// The write that it drafted or asked about.
    pub request: Option<WriteRequest>,
    /// Its words are a model's own.
    pub by_the_model: bool,
    /// It leaves nothing to follow up on.
    pub forgets: bool,
    /// The area that a model has found the message to be about.
    pub area: Option<String>,
    pub unknown_words: Vec<String>,
    /// It shows or turns on a private field, and must not reach a model.
    pub private: bool,
    pub sources: Vec<Passage>,
    /// A limit on tokens, cost or turns stood in its way.
    pub out_of_budget: bool,
}

/// What a reply asks of the user.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Waiting {
    Draft(String),
    /// Each option's label and Query.
    Choice(Vec<(String, Query)>),
    #[serde(rename = "study")]
    Insight(Vec<(String, InsightRequest)>),
    /// A write that lacks something: the input `asked` for, or a pick among `options`.
    Detail {
        request: Box<WriteRequest>,
        asked: Option<String>,
        options: Vec<(String, WriteRequest)>,
    },
}

impl Outcome {
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.reading.iter().chain(&self.other_readings)
    }

    /// A model's question back is no miss, since the model goes on from the same context.
    pub fn is_a_miss(&self) -> bool {
        matches!(self.kind, Kind::Unanswered | Kind::Refused | Kind::Clarify) && !self.by_the_model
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

impl From<Answer> for Outcome {
    fn from(answer: Answer) -> Self {
        Self {
            tables: vec![answer.table],
            chart: answer.chart,
            reading: Some(answer.reading),
            ..Self::new(Kind::Answer, answer.sentence)
        }
    }
}
