//! Stage 7: adds what has happened meanwhile, and stores the reply with the dialogue before it is sent.

use super::Turn;
use crate::adapters::store::NewMessage;
use crate::error::Error;
use crate::services::caller::Client;
use crate::services::dialogue::{Counters, MessageInfo};
use crate::services::handoffs;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::reply::Reply;
use crate::services::writes::StoredDraft;
use crate::trace::{Route, Stage, Usage};

/// Drafts of one session whose outcome is reported with a later reply.
const MAX_WATCHED: usize = 20;

impl Turn<'_> {
    /// What has come of the drafts that were left open, apart from the one that this reply is about.
    async fn notices(&mut self, language: &str, outcome: &Outcome, route: Route) -> Result<Vec<String>, Error> {
        let renderer = self.chat.writes.renderer(self.chat.knowledge.pack(language));
        let (mut notices, mut open) = (Vec::new(), Vec::new());
        for id in std::mem::take(&mut self.dialogue.watching) {
            let stored = StoredDraft::load(&self.chat.store, &id).await?;
            // What is private waits until the user opens the session in the console.
            let is_private = self.chat.knowledge.is_private_action(&stored.draft.request.action);
            if stored.is_open() || is_private && self.caller.client != Client::Direct {
                open.push(id);
                continue;
            }
            let (title, state) = (renderer.pending(&stored).title, renderer.outcome(stored).await?.answer);
            notices.extend((route != Route::Pending || state != outcome.answer).then(|| format!("{title}: {state}")));
        }
        let left_open =
            outcome.pending_action.as_ref().filter(|_| matches!(outcome.kind, Kind::AwaitingApproval | Kind::Unknown));
        open.extend(left_open.map(|draft| draft.id.clone()).filter(|id| !open.contains(id)));
        self.dialogue.watching = open.split_off(open.len().saturating_sub(MAX_WATCHED));
        Ok(notices)
    }

    /// What a person has written since the user's last message.
    async fn words_of_a_person(&mut self) -> Result<Vec<String>, Error> {
        let Some(heard) = self.dialogue.heard.take() else { return Ok(Vec::new()) };
        let (ids, words): (Vec<_>, _) =
            self.chat.store.replies_after(&self.session_id, &heard).await?.into_iter().unzip();
        self.dialogue.heard = self.is_with_a_person.then(|| ids.last().cloned().unwrap_or(heard));
        Ok(words)
    }

    /// Counts the message, and hands the conversation to a person if a rule says so.
    fn count(&mut self, language: &str, outcome: &mut Outcome) {
        let counters = &mut self.dialogue.counters;
        counters.tokens = counters.tokens.saturating_add(self.recorder.tokens_so_far());
        if self.is_with_a_person || !self.typed {
            return;
        }
        (counters.turns, counters.since_handoff) = (counters.turns + 1, counters.since_handoff + 1);
        counters.failures = if outcome.kind == Kind::Unanswered { counters.failures + 1 } else { 0 };
        self.handoff = self.handoff.or_else(|| handoffs::due_after(&self.chat.config.handoff, counters, outcome));
        if self.handoff.is_some() {
            let opened = self.chat.knowledge.pack(language).word("handoff_opened");
            outcome.answer = format!("{} {opened}", outcome.answer).trim_start().to_owned();
            outcome.kind = if outcome.kind == Kind::Answer { outcome.kind } else { Kind::Handoff };
            (outcome.waiting, outcome.suggestions, self.dialogue.heard) = (None, Vec::new(), Some(self.id.to_owned()));
            self.dialogue.counters = Counters { failures: 0, since_handoff: 0, ..self.dialogue.counters };
        }
    }

    pub(super) async fn reply(
        &mut self,
        question: &str,
        language: &str,
        route: Route,
        mut outcome: Outcome,
    ) -> Result<Reply, Error> {
        let (chat, credential) = (self.chat, &self.caller.credential);
        let (from_person, notices) = match self.known_user() {
            Some(_) => (self.words_of_a_person().await?, self.notices(language, &outcome, route).await?),
            None => Default::default(),
        };
        let is_a_question =
            self.typed && outcome.pending_action.is_none() && outcome.request.is_none() && route != Route::Pending;
        let unknown_words = std::mem::take(&mut outcome.unknown_words);
        let needs_review =
            is_a_question && (route == Route::Agent || outcome.kind == Kind::Unanswered || !unknown_words.is_empty());
        self.count(language, &mut outcome);
        let message = MessageInfo { id: self.id, caller: self.caller, language, route, typed: self.typed };
        self.dialogue = std::mem::take(&mut self.dialogue).after(&chat.knowledge, message, &outcome);
        let (trace, usage) = self.recorder.report(self.id, route);
        let (agent, with_person) = (self.dialogue.agent.clone(), self.is_with_a_person || self.handoff.is_some());
        let mut reply = Reply {
            from_person,
            notices,
            trace,
            usage,
            agent,
            with_person,
            ..Reply::of(outcome, &self.session_id, language)
        };
        let name = || self.known_user().map_or(&credential.login, |user| &user.asker.user.name).clone();
        let message = NewMessage {
            id: self.id.to_owned(),
            session_id: self.session_id.clone(),
            is_first: self.is_first,
            awaits_sending: reply.receipt().is_some() && matches!(self.dialogue.waiting, Some(Waiting::Draft(_))),
            user_id: credential.user_id,
            rights: self.dialogue.rights.clone(),
            state: json(&self.dialogue)?,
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
        chat.store.save_message(message).await?;
        self.recorder.stage(Stage::Reply, "stored");
        reply.trace = self.recorder.report(self.id, route).0;
        let (user, kind, ms, Usage { erp_calls, llm_calls, .. }) =
            (credential.user_id, reply.kind.name(), reply.trace.ms, usage);
        tracing::info!(trace = self.id, user, kind, route = route.name(), ms, erp_calls, llm_calls, "answered");
        crate::metrics::reply(kind, route.name(), usage.prompt_tokens, usage.completion_tokens);
        Ok(reply)
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(Error::internal)
}
