//! Takes one message through the seven stages. Each has a file of its own, and `Turn::run` calls them in order.

mod answer;
mod chat;
mod classifier;
mod context;
mod explain;
mod gate;
mod pending;
mod reply;
mod router;

use std::sync::Arc;

use answer::Answerer;
pub use chat::{Chat, Question};
use classifier::{Classifier, LocalAct};
pub use explain::Explanation;
use gerbang_core::language::{Message, Verdict};

use crate::adapters::store::HandoffReason;
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::dialogue::Dialogue;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::reply::Reply;
use crate::services::users::{RequestContext, UserContext};
use crate::trace::{Recorder, Route, Stage};

/// One message, with the session that it has to itself.
struct Turn<'a> {
    chat: &'a Chat,
    caller: &'a Caller,
    id: &'a str,
    session_id: String,
    dialogue: Dialogue,
    recorder: Recorder,
    /// False for a decision that came by a draft's id, and for a tool's call.
    typed: bool,
    is_first: bool,
    /// The user may not have had the reply before this message when they sent it.
    may_have_missed_a_reply: bool,
    /// What Odoo said of the user, once it has been asked.
    user: Option<Result<Arc<UserContext>, Error>>,
    is_with_a_person: bool,
    /// Why this message hands the conversation to a person.
    handoff: Option<HandoffReason>,
}

impl Turn<'_> {
    /// The gate, in `Turn::open`, has let the message in.
    async fn run(mut self, text: &str) -> Result<Reply, Error> {
        let (chat, known) = (self.chat, self.chat.users.last_context(self.caller).await);
        let in_odoo = known.iter().flatten().next().map(|user| user.language());
        let message =
            Message::read(&chat.knowledge, text, self.dialogue.language.as_deref().or(in_odoo).unwrap_or("en"));
        let (language, local) = (message.language(), LocalAct::of(chat, &self.dialogue, &message).await?);

        let is_checked = self.context(&message, text, local.is_some() && known.is_none()).await;
        let waited = self.dialogue.waiting.take();
        let responded = match is_checked {
            Ok(()) => self.respond(&message, text, local, waited.as_ref()).await,
            Err(lost_login) => Err(lost_login),
        };
        match responded {
            Ok((route, outcome)) => self.reply(text, language, route, outcome).await,
            // The user has declined the draft or moved on, so a yes after this failure must not run it.
            Err(error) if matches!(waited, Some(Waiting::Draft(_))) && message.verdict() != Some(Verdict::Yes) => {
                self.reply(text, language, Route::Pending, Outcome::new(Kind::Unanswered, error.to_string())).await?;
                Err(error)
            }
            Err(error) => Err(error),
        }
    }

    /// The stages between context and reply. The large futures are boxed, so that small talk does not carry them.
    async fn respond(
        &mut self,
        typed: &Message<'_>,
        text: &str,
        local: Option<LocalAct>,
        waited: Option<&Waiting>,
    ) -> Result<(Route, Outcome), Error> {
        if let Some(settled) = self.pending(typed, text, waited).await? {
            return Ok(settled);
        }
        if let Some(act) = LocalAct::handoff(self.chat, typed, waited).or(local) {
            self.route(typed);
            self.recorder.stage(Stage::Classifier, act.name());
            return Ok(self.answer_locally(act, typed.language()));
        }
        let (chat, user) = (self.chat, self.user().await?);
        let recalled = classifier::recall(chat, self.caller, typed, waited).await?;
        let (mut message, text) = classifier::spelt_out(chat, &recalled, typed, text);
        self.route(&message);
        let topic = message.topic();

        let cx = RequestContext { scale: recalled.scale(), ..self.request(&user, typed.language()) };
        let classifier = Classifier { chat, cx: &cx, may_call_a_model: true };
        let act = Box::pin(classifier.classify(typed, &mut message, text, waited)).await?;
        self.recorder.stage(Stage::Classifier, act.name());

        let is_about_the_business = act.is_about_the_business();
        let (route, mut outcome) = Box::pin(Answerer { chat, cx: &cx }.answer(act, &message, text, waited)).await?;
        self.recorder.stage(Stage::Answer, "");
        if !is_about_the_business {
            return Ok((route, outcome));
        }
        // What follows a question that got no answer is about that question, and not about the one before it.
        outcome.forgets |= outcome.is_a_miss() && message.is_about_business();
        let pack = chat.knowledge.pack(typed.language());
        self.dialogue.remember(text, topic, &outcome);
        Ok((route, recalled.shown_in(outcome, pack)))
    }
}
