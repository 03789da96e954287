//! What a session carries from one message to the next. It holds no figures from Odoo.

use gerbang_core::language::{LastAnswer, Referent, Router, WriteRequest};
use gerbang_core::query::Query;
use serde::{Deserialize, Serialize};

/// Earlier questions that a model is shown.
const RECENT: usize = 3;
const RECENT_CHARS: usize = 300;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub language: Option<String>,
    pub router: Router,
    pub last: Option<LastAnswer>,
    /// What the reply just before asked of the user. Any other message ends it.
    pub waiting: Option<Waiting>,
    /// A draft has been shown in this session, so a stray yes deserves a clear answer.
    pub drafted: bool,
    /// The records that the last answer or write was about.
    pub referent: Option<Referent>,
    /// Drafts whose outcome the user has yet to hear.
    pub watching: Vec<String>,
    pub recent: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Waiting {
    Draft(String),
    /// Each option's label and Query.
    Choice(Vec<(String, Query)>),
    /// A write that lacks something: the input `asked` for, or a pick among `options`.
    Detail {
        request: Box<WriteRequest>,
        asked: Option<String>,
        options: Vec<(String, WriteRequest)>,
    },
}

impl State {
    /// What is left after the session has gone idle.
    pub fn after_idle(self) -> Self {
        Self { language: self.language, drafted: self.drafted, watching: self.watching, ..Self::default() }
    }

    pub fn remember(&mut self, line: &str) {
        self.recent.push(line.chars().take(RECENT_CHARS).collect());
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }
}
