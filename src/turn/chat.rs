//! The ways into a turn: a message in words, a tool's call, or a decision by a draft's id.

use std::sync::Arc;

use gerbang_core::knowledge::Knowledge;
use gerbang_core::language::Verdict;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::Turn;
use crate::adapters::store::{self, Claim, Hold, Keyed, Store};
use crate::config::Config;
use crate::error::Error;
use crate::services::agent::Agent;
use crate::services::caller::{Caller, Scope, check_message};
use crate::services::conversations::Conversations;
use crate::services::documents::Documents;
use crate::services::drafts::Drafts;
use crate::services::limiter::Limiter;
use crate::services::memories::Memories;
use crate::services::outcome::{Kind, Outcome};
use crate::services::reply::{Receipt, Reply};
use crate::services::reviews::Reviews;
use crate::services::users::{RequestContext, Users};
use crate::services::writes::{StoredDraft, Writes};
use crate::trace::Route;

const MAX_IDEMPOTENCY_KEY_BYTES: usize = 255;
const MAX_REASON_CHARS: usize = 1000;

pub struct Chat {
    pub(crate) config: Arc<Config>,
    pub(crate) knowledge: Arc<Knowledge>,
    pub(crate) store: Arc<Store>,
    pub(crate) limiter: Arc<Limiter>,
    pub(crate) users: Arc<Users>,
    pub(crate) memories: Arc<Memories>,
    pub(crate) documents: Arc<Documents>,
    pub(crate) reviews: Arc<Reviews>,
    pub(crate) writes: Arc<Writes>,
    pub(crate) drafts: Arc<Drafts>,
    pub(crate) agent: Arc<Agent>,
    pub(crate) conversations: Arc<Conversations>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// 1 to 8,000 characters.
    pub message: String,
    /// Leave it out to start a session.
    pub session_id: Option<String>,
    /// The `trace.id` of the reply that it answers. If the session has gone on since, it starts a new one.
    pub after: Option<String>,
    /// The last reply on the console's page. A plain yes confirms no draft that came after it.
    #[serde(skip)]
    pub seen: Option<String>,
}

impl Chat {
    /// Answers one message. Repeats with the same `idempotency_key` get the first reply.
    pub async fn answer(
        &self,
        caller: &Caller,
        question: &Question,
        idempotency_key: Option<&str>,
    ) -> Result<Reply, Error> {
        if let Err(error) = check_message(&question.message) {
            if let Some(session_id) = &question.session_id {
                // It fails only if there is no such session, and then nothing waits.
                drop(Turn::disarm(self, caller, session_id, "").await);
            }
            return Err(error);
        }
        let (id, user_id) = (store::new_id(), caller.credential.user_id);
        let answer = async {
            caller.require(Scope::Ask)?;
            let session_id = question.session_id.as_deref();
            // The future is large, and each caller up to the server would hold copies of it on the stack.
            let reply = Box::pin(Turn::open(self, caller, &id, session_id, |turn| {
                turn.following(question).run(&question.message)
            }));
            match (reply.await, session_id) {
                (Err(error @ (Error::RateLimited(_) | Error::StillRunning)), Some(session_id)) => {
                    Turn::disarm(self, caller, session_id, &question.message).await.and(Err(error))
                }
                (reply, _) => reply,
            }
        };
        let answer = async {
            let failed = |error: &Error| {
                tracing::warn!(trace = id, user = user_id, code = error.status_and_code().1, "not answered")
            };
            answer.await.inspect_err(failed)
        };
        let Some(key) = idempotency_key else { return answer.await };
        check_idempotency_key(key)?;
        let hash = hex::encode(Sha256::digest(serde_json::json!([question.message, question.session_id]).to_string()));
        let request = Keyed { user_id, key, message_id: &id };
        match self.store.claim_request(request, &hash).await? {
            Claim::Answered(first) => Ok(Box::pin(self.conversations.exchange(caller, &first)).await?.reply),
            Claim::Won => self.store.under_claim(request, answer).await,
        }
    }

    /// Says that a reply has reached the user whole. Until then, a plain yes does not confirm its draft.
    pub async fn mark_sent(&self, receipt: &Receipt) -> Result<(), Error> {
        Hold { store: &self.store, session_id: &receipt.session_id, message_id: &receipt.message_id }.mark_sent().await
    }

    /// Runs one of the loop's tools with these arguments in JSON, as the first message of a new session.
    pub async fn call_tool(&self, caller: &Caller, tool: &str, arguments: &str) -> Result<Reply, Error> {
        caller.require(Scope::Ask)?;
        check_message(arguments)?;
        let call = async |cx: &RequestContext| Box::pin(self.agent.call_tool(cx, tool, arguments)).await;
        self.act(caller, None, format!("{tool} {arguments}"), Route::Tool, call).await
    }

    /// Confirms or cancels one of the caller's drafts by its id.
    pub async fn decide(&self, caller: &Caller, draft_id: &str, verdict: Verdict) -> Result<Reply, Error> {
        let stored = StoredDraft::load_own(&self.store, draft_id, caller.credential.user_id).await?;
        caller.require(Scope::needed_for(verdict))?;
        let session_id = match self.conversations.session(caller, &stored.row.session_id).await {
            // Its conversation has been deleted.
            Err(Error::NotFound(_)) => None,
            other => other.map(|_| Some(stored.row.session_id.as_str()))?,
        };
        let verb = if verdict == Verdict::Yes { "confirm" } else { "cancel" };
        let decide = async |cx: &RequestContext| self.writes.decide(cx, draft_id, verdict).await;
        self.act(caller, session_id, format!("{verb} {draft_id}"), Route::Pending, decide).await
    }

    /// Approves someone else's draft, which is then written with its requester's rights.
    pub async fn approve(&self, caller: &Caller, draft_id: &str) -> Result<Reply, Error> {
        let stored = self.draft_of_another(caller, draft_id).await?;
        let approve = async |cx: &RequestContext| self.drafts.approve(cx, stored).await;
        self.act(caller, None, format!("approve {draft_id}"), Route::Pending, approve).await
    }

    pub async fn reject(&self, caller: &Caller, draft_id: &str, reason: &str) -> Result<Reply, Error> {
        let reason = reason.trim();
        if reason.is_empty() || reason.chars().count() > MAX_REASON_CHARS || reason.contains('\0') {
            return Err(Error::BadRequest(format!("Give a reason of 1 to {MAX_REASON_CHARS} characters.")));
        }
        let stored = self.draft_of_another(caller, draft_id).await?;
        let reject = async |cx: &RequestContext| self.drafts.reject(cx, stored, reason).await;
        self.act(caller, None, format!("reject {draft_id}"), Route::Pending, reject).await
    }

    async fn draft_of_another(&self, caller: &Caller, draft_id: &str) -> Result<StoredDraft, Error> {
        caller.require(Scope::Confirm)?;
        let stored = self.drafts.current(draft_id).await?;
        if stored.row.user_id == caller.credential.user_id { Err(Error::OwnDraft) } else { Ok(stored) }
    }

    async fn act(
        &self,
        caller: &Caller,
        session_id: Option<&str>,
        question: String,
        route: Route,
        decide: impl AsyncFnOnce(&RequestContext) -> Result<Outcome, Error>,
    ) -> Result<Reply, Error> {
        Turn::open(self, caller, &store::new_id(), session_id, |turn| turn.act(&question, route, decide)).await
    }

    /// Where people reach the console, for links in a reply to this caller.
    pub fn console_url(&self, caller: &Caller) -> String {
        self.config.public_url(caller.host.as_deref())
    }

    /// Where in the console the user reads a reply, or confirms its draft, with the key of the sentence that says so.
    pub fn place_of(&self, caller: &Caller, reply: &Reply) -> (&'static str, String) {
        let site = self.console_url(caller);
        match reply.pending_action.as_ref().filter(|_| reply.kind == Kind::Draft) {
            Some(draft) => ("confirm_at", format!("{site}/drafts/{}", draft.id)),
            None => ("read_at", format!("{site}/c/{}", reply.session_id)),
        }
    }
}

fn check_idempotency_key(key: &str) -> Result<(), Error> {
    if (1..=MAX_IDEMPOTENCY_KEY_BYTES).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(());
    }
    Err(Error::BadRequest(format!(
        "Idempotency-Key must be 1 to {MAX_IDEMPOTENCY_KEY_BYTES} visible ASCII characters."
    )))
}
