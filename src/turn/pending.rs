//! Stage 3: a message, or a click, that settles the question or draft before it.

use gerbang_core::insights::InsightRequest;
use gerbang_core::language::{Message, Verdict, WriteRequest, choose};
use gerbang_core::query::Query;

use super::{Chat, Turn};
use crate::adapters::store;
use crate::error::Error;
use crate::services::answers;
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::reply::Reply;
use crate::services::users::RequestContext;
use crate::trace::{Route, Stage};

/// What a message does about the question or draft before it.
pub(super) enum Settles {
    Draft(String, Verdict),
    Choice(Box<Query>),
    Insight(Box<InsightRequest>),
    Request(Box<WriteRequest>),
    Declined,
}

impl Turn<'_> {
    /// `None` if the message settles nothing, and no person has the conversation.
    pub(super) async fn pending(
        &mut self,
        message: &Message<'_>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<Option<(Route, Outcome)>, Error> {
        let language = message.language();
        let (note, settled) = match by_id(self.chat, text, language).or_else(|| settles(message, waited?)) {
            Some(settles) => ("settled", Some((Route::Pending, Box::pin(self.settle(settles, message, text)).await?))),
            None if self.is_with_a_person => {
                let waiting = Outcome::new(Kind::Handoff, self.chat.knowledge.pack(language).word("handoff_waiting"));
                ("with a person", Some((Route::Person, waiting)))
            }
            None => ("nothing", None),
        };
        self.recorder.stage(Stage::Pending, note);
        Ok(settled)
    }

    /// What comes by a draft's id or as a tool's call, and not in words. It is stored as the message `question`.
    pub(super) async fn act(
        mut self,
        question: &str,
        route: Route,
        decide: impl AsyncFnOnce(&RequestContext) -> Result<Outcome, Error>,
    ) -> Result<Reply, Error> {
        let user = self.user().await?;
        let language = self.dialogue.language.as_deref().unwrap_or(user.language());
        let language = self.chat.knowledge.pack(language).language.as_str();
        let outcome = decide(&self.request(&user, language)).await?;
        self.recorder.stage(if route == Route::Pending { Stage::Pending } else { Stage::Answer }, "by id or by a tool");
        self.typed = false;
        self.reply(question, language, route, outcome).await
    }

    async fn settle(&mut self, settles: Settles, message: &Message<'_>, text: &str) -> Result<Outcome, Error> {
        let (user, writes) = (self.user().await?, &self.chat.writes);
        let recalled = self.chat.memories.recall(self.caller, message).await?;
        let cx = &RequestContext { scale: recalled.scale(), ..self.request(&user, message.language()) };
        let answered = |result| Ok::<_, Error>(recalled.shown_in(answers::explained(cx, result)?, cx.pack));
        Ok(match settles {
            Settles::Draft(id, verdict) => match writes.decide(cx, &id, verdict).await {
                Err(Error::NotFound(_)) => Outcome::new(Kind::Chat, cx.pack.word("nothing_pending")),
                other => other?,
            },
            Settles::Request(request) => match answers::explained(cx, writes.draft(cx, *request, text).await?)? {
                // The same yes may arrive twice, and must not confirm the draft that it led to.
                draft if draft.kind == Kind::Draft && message.verdict().is_some() => {
                    writes.renderer(cx.pack).by_id_only(draft)
                }
                outcome => outcome,
            },
            Settles::Choice(query) => answered(answers::resolve_and_run(cx, *query).await)?,
            Settles::Insight(request) => answered(answers::run_insight(cx, *request).await)?,
            Settles::Declined => Outcome::new(Kind::Chat, cx.pack.word("dropped")),
        })
    }
}

/// "Confirm" or "cancel" with a draft's id.
pub(super) fn by_id(chat: &Chat, text: &str, language: &str) -> Option<Settles> {
    let (verb, id) = text.trim().rsplit_once(' ').filter(|(_, id)| store::is_id(id))?;
    Some(Settles::Draft(id.to_owned(), Message::read(&chat.knowledge, verb, language).verdict()?))
}

fn settles(message: &Message, waiting: &Waiting) -> Option<Settles> {
    match waiting {
        Waiting::Draft(id) => Some(Settles::Draft(id.clone(), message.verdict()?)),
        Waiting::Choice(_) | Waiting::Insight(_) | Waiting::Detail { .. } if message.verdict() == Some(Verdict::No) => {
            Some(Settles::Declined)
        }
        Waiting::Choice(options) => chosen(message, options).map(Settles::Choice),
        Waiting::Insight(options) => chosen(message, options).map(Settles::Insight),
        Waiting::Detail { options, .. } => chosen(message, options).map(Settles::Request),
    }
}

fn chosen<T: Clone>(message: &Message, options: &[(String, T)]) -> Option<Box<T>> {
    let labels: Vec<_> = options.iter().map(|(label, _)| label.clone()).collect();
    Some(Box::new(options.get(choose(message, &labels)?)?.1.clone()))
}
