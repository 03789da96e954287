//! One user's view of Odoo and of the glossary, for the length of one request.

use std::sync::Arc;

use futures_util::FutureExt;
use gerbang_core::knowledge::{Field, Knowledge, Pack};
use gerbang_core::language::{Finder, Message, NameList, NameLists, Planner, Understanding};
use gerbang_core::query::erp::BoxFuture;
use gerbang_core::query::{Asker, Describer, Problem, Query, Reading, Runner};
use jiff::civil::Date;

use super::UserContext;
use crate::adapters::odoo::Connection;
use crate::services::agent_scope::AgentScope;
use crate::services::caller::Caller;
use crate::services::dialogue::Dialogue;

#[derive(Clone, Copy)]
pub(crate) struct RequestContext<'a> {
    pub knowledge: &'a Knowledge,
    pub caller: &'a Caller,
    pub agents: AgentScope<'a>,
    pub user: &'a UserContext,
    /// The user in the company that they are working in.
    pub asker: &'a Asker,
    pub odoo: Connection<'a>,
    /// Empty outside a session.
    pub session_id: &'a str,
    pub dialogue: &'a Dialogue,
    pub pack: &'a Pack,
    pub today: Date,
    /// The size of the units that the user has asked to read amounts in.
    pub scale: Option<u64>,
}

impl NameLists for RequestContext<'_> {
    fn list<'a>(&'a self, field: &'a Field) -> BoxFuture<'a, Result<Arc<NameList>, Problem>> {
        let load = async move { Finder::load(self.runner(), field).await.map(Arc::new) }.boxed();
        async move {
            self.user.known.names.try_get_with_by_ref(&field.origin.id, load).await.map_err(Arc::unwrap_or_clone)
        }
        .boxed()
    }
}

impl<'a> RequestContext<'a> {
    /// The same for the same user in another of their companies.
    pub fn as_asker(&self, asker: &'a Asker) -> Self {
        Self { asker, ..*self }
    }

    pub fn runner(&self) -> Runner<'_> {
        Runner { knowledge: self.knowledge, erp: &self.odoo, asker: self.asker, today: self.today }
    }

    pub fn describer(&self, query: Option<&Query>) -> Describer<'a> {
        Describer::new(self.knowledge, &self.pack.language, self.asker, query, self.today)
    }

    /// Whether the Query, or its result, must reach no model.
    pub fn is_private(&self, query: &Query) -> bool {
        query.is_private(self.knowledge) || self.dialogue.carries_private(query)
    }

    /// Someone else's reading of a `question`, as this user may see it. `asked_at` is RFC 3339.
    pub fn vetted(&self, reading: Reading, question: &str, asked_at: &str) -> Reading {
        let today = asked_at.parse().map_or(self.today, |time| self.asker.zone.to_datetime(time).date());
        Describer::new(self.knowledge, &self.pack.language, self.asker, Some(&reading.query), today)
            .vetted(reading, question)
    }

    pub fn finder(&self) -> Finder<'_> {
        Finder { runner: self.runner(), lists: self }
    }

    pub fn planner(&self) -> Planner<'a> {
        let (last, area) = (self.dialogue.last.as_ref(), self.dialogue.router.area());
        Planner { knowledge: self.knowledge, asker: self.asker, today: self.today, last, area }
    }

    pub async fn understand(&self, message: &mut Message<'a>) -> Result<Understanding, Problem> {
        Box::pin(self.planner().understand(message, self.finder())).await
    }
}
