//! The reply, as callers get it.

use gerbang_core::query::{Chart, Query, Reading, Table};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::services::outcome::{Kind, Outcome, PendingAction};
use crate::services::passage::Passage;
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

/// Names a reply whose sending the gateway must be told of.
pub struct Receipt {
    pub(crate) session_id: String,
    pub(crate) message_id: String,
}

impl Reply {
    /// One for each table, in their order.
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.reading.iter().chain(&self.other_readings)
    }

    /// The Query behind a table that holds only the first of its rows.
    pub fn cut_from(&self, table: usize) -> Option<&Query> {
        let (shown, reading) = self.tables.get(table).zip(self.readings().nth(table))?;
        (shown.total_rows > shown.rows.len() && reading.query.limit.is_none()).then_some(&reading.query)
    }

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
    pub(crate) fn of(outcome: Outcome, session_id: &str, language: &str) -> Self {
        let Outcome { kind, answer, tables, chart, sources, private, pending_action, suggestions, .. } = outcome;
        let mut readings = outcome.reading.into_iter().chain(outcome.other_readings);
        Self {
            session_id: session_id.to_owned(),
            language: language.to_owned(),
            reading: readings.next(),
            other_readings: readings.collect(),
            insight: outcome.insight.map(|request| request.insight.name()),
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
