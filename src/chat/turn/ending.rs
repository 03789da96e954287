//! Stage 7: what the session remembers of a reply, and storing both before the reply is sent.

use gerbang_core::language::Referent;

use super::{Turn, json};
use crate::chat::gate::Client;
use crate::chat::session::{Tally, Waiting};
use crate::chat::{Kind, Reply, Said};
use crate::error::Error;
use crate::store::NewMessage;
use crate::trace::{Route, Stage, Usage};
use crate::writes::{Case, Teller};

/// Drafts of one session whose outcome is reported with a later reply.
const MAX_WATCHED: usize = 20;

impl Turn<'_> {
    /// What has come of the drafts that were left open, apart from the one that this reply is about.
    async fn notices(&mut self, language: &str, said: &Said, route: Route) -> Result<Vec<String>, Error> {
        let teller = Teller { gateway: self.gateway, pack: self.gateway.knowledge.pack(language) };
        let (mut notices, mut open) = (Vec::new(), Vec::new());
        for id in std::mem::take(&mut self.state.watching) {
            let case = Case::load(&self.gateway.store, &id).await?;
            // What is private waits until the user opens the session in the console.
            let is_private = self.gateway.knowledge.is_private_action(&case.draft.request.action);
            if case.is_open() || is_private && self.caller.client != Client::Direct {
                open.push(id);
                continue;
            }
            let (title, outcome) = (teller.pending(&case).title, teller.outcome(case).await?.answer);
            notices.extend((route != Route::Pending || outcome != said.answer).then(|| format!("{title}: {outcome}")));
        }
        let left_open =
            said.pending_action.as_ref().filter(|_| matches!(said.kind, Kind::AwaitingApproval | Kind::Unknown));
        open.extend(left_open.map(|draft| draft.id.clone()).filter(|id| !open.contains(id)));
        self.state.watching = open.split_off(open.len().saturating_sub(MAX_WATCHED));
        Ok(notices)
    }

    /// What a person has written since the user's last message.
    async fn words_of_a_person(&mut self) -> Result<Vec<String>, Error> {
        let Some(heard) = self.state.heard.take() else { return Ok(Vec::new()) };
        let (ids, words): (Vec<_>, _) =
            self.gateway.store.replies_after(&self.session_id, &heard).await?.into_iter().unzip();
        self.state.heard = self.is_with_a_person.then(|| ids.last().cloned().unwrap_or(heard));
        Ok(words)
    }

    fn carry_over(&mut self, language: &str, route: Route, said: &mut Said) {
        let (k, state) = (&self.gateway.knowledge, &mut self.state);
        let is_withheld = said.private && self.caller.client != Client::Direct;
        if let Some(last) = &said.last {
            if let Some((_, records)) = last.rows.as_ref().filter(|_| said.private) {
                state.note_private(records.clone());
            }
            let table = |field: &String| Some(k.fields.get(field)?.names.as_ref()?.table.clone());
            state.referent = last
                .rows
                .as_ref()
                .and_then(|(field, values)| Some(Referent { table: table(field)?, values: values.clone() }));
        }
        state.referent = said.referent.take().or(state.referent.take()).filter(|_| !is_withheld);
        if route != Route::Classifier {
            state.study.clone_from(&said.study);
        }
        if self.typed {
            self.id.clone_into(&mut state.latest);
        }
        // An untied key may add what the agent does not reach.
        state.tied_to.take_if(|_| self.typed && self.caller.agent.is_none());
        state.language = Some(language.to_owned());
        // A stray yes must not run what a model drafted, nor what the user was not shown.
        let is_unseen = self.caller.client == Client::Model || is_withheld;
        said.waiting.take_if(|waiting| is_unseen && matches!(waiting, Waiting::Draft(_)));
        state.drafted |= said.pending_action.is_some();
        (state.waiting, state.request) = (said.waiting.take(), said.request.take());
        if let Some(area) = said.last.as_ref().and_then(|last| k.subjects.get(&last.query.of)?.origin.area.as_ref()) {
            state.router.settle(area);
        }
        // After a question that got no answer, a follow-up would edit the wrong one.
        let is_no_answer = matches!(said.kind, Kind::Unanswered | Kind::Refused | Kind::Clarify);
        if said.last.is_some() || said.forgets || is_no_answer && route != Route::Classifier && !said.by_the_model {
            state.last = said.last.take();
        }
    }

    /// Counts the message, and hands the conversation to a person if a rule says so.
    fn tally(&mut self, language: &str, said: &mut Said) {
        let tally = &mut self.state.tally;
        tally.tokens = tally.tokens.saturating_add(self.recorder.tokens_so_far());
        if self.is_with_a_person || !self.typed {
            return;
        }
        (tally.turns, tally.since_handoff) = (tally.turns + 1, tally.since_handoff + 1);
        tally.failures = if said.kind == Kind::Unanswered { tally.failures + 1 } else { 0 };
        self.handoff = self.handoff.or_else(|| self.gateway.config.handoff.after(&self.state, said));
        if self.handoff.is_some() {
            let opened = self.gateway.knowledge.pack(language).word("handoff_opened");
            said.answer = format!("{} {opened}", said.answer).trim_start().to_owned();
            said.kind = if said.kind == Kind::Answer { said.kind } else { Kind::Handoff };
            (said.waiting, said.suggestions, self.state.heard) = (None, Vec::new(), Some(self.id.to_owned()));
            self.state.tally = Tally { failures: 0, since_handoff: 0, ..self.state.tally };
        }
    }

    pub(super) async fn reply(
        &mut self,
        question: &str,
        language: &str,
        route: Route,
        mut said: Said,
    ) -> Result<Reply, Error> {
        let (gateway, credential) = (self.gateway, &self.caller.credential);
        let (from_person, notices) = match self.context {
            Some(_) => (self.words_of_a_person().await?, self.notices(language, &said, route).await?),
            None => Default::default(),
        };
        let is_a_question =
            self.typed && said.pending_action.is_none() && said.request.is_none() && route != Route::Pending;
        let unknown_words = std::mem::take(&mut said.unknown_words);
        let needs_review =
            is_a_question && (route == Route::Agent || said.kind == Kind::Unanswered || !unknown_words.is_empty());
        self.tally(language, &mut said);
        self.carry_over(language, route, &mut said);
        let (trace, usage) = self.recorder.report(self.id, route);
        let (agent, with_person) = (self.state.agent.clone(), self.is_with_a_person || self.handoff.is_some());
        let mut reply = Reply {
            from_person,
            notices,
            trace,
            usage,
            agent,
            with_person,
            ..Reply::of(said, &self.session_id, language)
        };
        let name = || self.context.as_ref().map_or(&credential.login, |context| &context.asker.user.name).clone();
        let message = NewMessage {
            id: self.id.to_owned(),
            session_id: self.session_id.clone(),
            is_first: self.is_first,
            awaits_sending: reply.receipt().is_some() && matches!(self.state.waiting, Some(Waiting::Draft(_))),
            user_id: credential.user_id,
            rights: self.state.rights.clone(),
            state: json(&self.state)?,
            question: question.to_owned(),
            kind: reply.kind.name(),
            reading: json(&reply.reading)?,
            unknown_words: json(&unknown_words)?,
            reply: json(&reply)?,
            llm_calls: usage.llm_calls,
            typed: self.typed,
            review: needs_review.then(|| (credential.login.clone(), route == Route::Agent)),
            handoff: self.handoff.map(|reason| (name(), reason)),
        };
        gateway.store.save_message(message).await?;
        self.recorder.stage(Stage::Reply, "stored");
        reply.trace = self.recorder.report(self.id, route).0;
        let (user, kind, ms, Usage { erp_calls, llm_calls, .. }) =
            (credential.user_id, reply.kind.name(), reply.trace.ms, usage);
        tracing::info!(trace = self.id, user, kind, route = route.name(), ms, erp_calls, llm_calls, "answered");
        crate::metrics::reply(&reply);
        Ok(reply)
    }
}
