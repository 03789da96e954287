//! Stage 5: what the message asks for. It may look names up in Odoo, and it changes nothing.

use gerbang_core::language::{
    Command, InsightReading, Intent, MemoryRequest, Message, Resolved, Router, SmallTalk, Understanding, Use,
    WriteRequest,
};
use gerbang_core::query::Problem;

use super::Chat;
use crate::adapters::store::{DraftState, HandoffReason};
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::dialogue::Dialogue;
use crate::services::handoffs;
use crate::services::memories::Recalled;
use crate::services::outcome::Waiting;
use crate::services::users::RequestContext;
use crate::services::writes::StoredDraft;
use crate::trace::Route;

/// A longer question has several clauses, and the planner may tie a word to the wrong one, so a model reads it if
/// there is one. Few everyday questions are this long.
const MOST_PLANNED_WORDS: usize = 12;

/// What can be told from the words alone, and answered without Odoo.
pub(super) enum LocalAct {
    SmallTalk(SmallTalk),
    /// A yes or a no, after the draft that it might have been for.
    StrayVerdict,
    OutOfBounds,
    Handoff(HandoffReason),
}

impl LocalAct {
    pub async fn of(chat: &Chat, dialogue: &Dialogue, message: &Message<'_>) -> Result<Option<Self>, Error> {
        Ok(match message.intent(dialogue.last.is_some()) {
            Intent::SmallTalk(_) if dialogue.drafted && message.verdict().is_some() => Some(Self::StrayVerdict),
            Intent::SmallTalk(kind) => Some(Self::SmallTalk(kind)),
            // What is out of bounds for the tables may still be in a document.
            Intent::OutOfBounds if !chat.documents.exist().await? => Some(Self::OutOfBounds),
            _ => None,
        })
    }

    pub fn handoff(chat: &Chat, message: &Message, waited: Option<&Waiting>) -> Option<Self> {
        // A note to log may well say that someone wants a person.
        let is_meant = |reason: &HandoffReason| match waited {
            Some(Waiting::Detail { .. }) => false,
            Some(Waiting::Draft(_)) if *reason != HandoffReason::Request => false,
            _ => !message.may_be_an_order(),
        };
        handoffs::asked_for(&chat.config.handoff, message).filter(is_meant).map(Self::Handoff)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::SmallTalk(SmallTalk::Help) => "help",
            Self::SmallTalk(_) | Self::StrayVerdict => "small talk",
            Self::OutOfBounds => "out of bounds",
            Self::Handoff(_) => "handoff",
        }
    }
}

pub(super) enum Act {
    Memory(MemoryRequest),
    /// The session's agent takes no more messages.
    TurnLimit,
    /// `replaces` is the draft that it amends.
    Write {
        request: Box<WriteRequest>,
        replaces: Option<Box<StoredDraft>>,
    },
    /// It opens as this action, and these words have no place in it.
    UnreadWrite {
        action: String,
        words: Vec<String>,
    },
    /// An order that no action card reads.
    OtherWrite,
    Verified(Resolved),
    Insight(InsightReading),
    /// `area` is what the small model found, if it was asked.
    Question {
        understanding: Box<Understanding>,
        area: Option<String>,
    },
    Greeting,
    OutOfBounds,
    AreaOff(String),
    /// Looking up its names failed.
    Failed(Route, Problem),
}

impl Act {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Memory(_) => "memory",
            Self::TurnLimit => "over the limit",
            Self::Write { .. } | Self::UnreadWrite { .. } | Self::OtherWrite => "write",
            Self::Verified(_) => "verified question",
            Self::Insight(_) => "insight",
            Self::Question { .. } | Self::AreaOff(_) | Self::Failed(..) => "question",
            Self::Greeting => "small talk",
            Self::OutOfBounds => "out of bounds",
        }
    }

    /// Whether it belongs to the conversation that a model is shown.
    pub fn is_about_the_business(&self) -> bool {
        !matches!(self, Self::Memory(_) | Self::TurnLimit)
    }
}

/// The user's memories that bear on the message. A write goes to Odoo in the words that were typed.
pub(super) async fn recall(
    chat: &Chat,
    caller: &Caller,
    typed: &Message<'_>,
    waited: Option<&Waiting>,
) -> Result<Recalled, Error> {
    let mut recalled = chat.memories.recall(caller, typed).await?;
    if goes_on_with_a_write(typed, waited) || typed.may_be_an_order() || typed.intent(false) == Intent::Write {
        recalled.drop_terms();
    }
    Ok(recalled)
}

fn goes_on_with_a_write(message: &Message, waited: Option<&Waiting>) -> bool {
    matches!(waited, Some(Waiting::Detail { .. } | Waiting::Draft(_))) && !message.is_a_question()
}

/// The message and its text, with the user's own terms spelt out.
pub(super) fn spelt_out<'a>(
    chat: &'a Chat,
    recalled: &'a Recalled,
    typed: &Message<'a>,
    text: &'a str,
) -> (Message<'a>, &'a str) {
    if recalled.has_terms() {
        (Message::read(&chat.knowledge, &recalled.text, typed.language()), &recalled.text)
    } else {
        (typed.clone(), text)
    }
}

pub(super) struct Classifier<'c, 'a> {
    pub chat: &'c Chat,
    pub cx: &'c RequestContext<'a>,
    pub may_call_a_model: bool,
}

impl<'a> Classifier<'_, 'a> {
    /// `message` is the `typed` one with the user's terms spelt out. The names that are found are tagged in it.
    pub async fn classify(
        &self,
        typed: &Message<'_>,
        message: &mut Message<'a>,
        text: &str,
        waited: Option<&Waiting>,
    ) -> Result<Act, Error> {
        let Self { chat, cx, .. } = *self;
        if let Some(request) = typed.memory_request()
            && chat.memories.concerns(cx, &request).await?
        {
            return Ok(Act::Memory(request));
        }
        let most_turns = cx.agents.profile(cx.dialogue).and_then(|profile| profile.max_turns);
        if most_turns.is_some_and(|most| cx.dialogue.counters.turns >= most) {
            return Ok(Act::TurnLimit);
        }
        let intent = message.intent(cx.dialogue.last.is_some());
        if chat.config.planner {
            if intent != Intent::OutOfBounds
                && let Some(act) = Box::pin(self.write(message, waited)).await?
            {
                return Ok(act);
            }
            if let Some(resolved) = chat.reviews.read(cx, message).await? {
                return Ok(resolved.map_or_else(|problem| Act::Failed(Route::Verified, problem), Act::Verified));
            }
        }
        if let Some(act) = self.insight(message, false).await {
            return Ok(act);
        }
        let (intent, area) = self.with_the_small_model(intent, text).await?;
        Ok(match (intent, self.area_that_is_off(message)) {
            (Intent::OutOfBounds, _) => Act::OutOfBounds,
            (_, Some(area)) => Act::AreaOff(area),
            (Intent::SmallTalk(_), _) => Act::Greeting,
            (Intent::Write, _) => Act::OtherWrite,
            (Intent::Question | Intent::Unsure, _) => self.question(message, text, area, waited).await,
        })
    }

    /// A new request, the answer to a question about one, or a change to the draft just shown.
    async fn write(&self, message: &Message<'_>, waited: Option<&Waiting>) -> Result<Option<Act>, Error> {
        let shown = match waited {
            Some(Waiting::Draft(id)) => Some(StoredDraft::load_own(&self.chat.store, id, self.cx.asker.user.id).await?),
            _ => None,
        };
        // A draft that has been confirmed is past amending.
        let shown = shown.filter(|stored| matches!(stored.row.state, DraftState::Pending | DraftState::Expired));
        let earlier = match waited {
            Some(Waiting::Detail { request, asked, .. }) => Some((&**request, asked.as_deref())),
            _ => shown.as_ref().map(|stored| (&stored.draft.request, None)),
        };
        let read = async {
            let amended = match earlier {
                Some((request, asked)) => message.amendment(self.cx.finder(), request, asked).await?,
                None => None,
            };
            // Any text can be the name that was asked for, so there a new request comes before an amendment.
            if amended.is_some() && earlier.is_some_and(|(_, asked)| asked.is_none()) {
                return Ok((None, amended));
            }
            Ok((message.command(self.cx.finder(), self.cx.dialogue.referent.as_ref()).await?, amended))
        };
        Ok(match read.await {
            Ok((Some(Command::Read(request)), _)) => Some(Act::Write { request: Box::new(request), replaces: None }),
            Ok((_, Some(request))) => Some(Act::Write { request: Box::new(request), replaces: shown.map(Box::new) }),
            Ok((Some(Command::Unread { action, words }), None)) => Some(Act::UnreadWrite { action, words }),
            Ok((None, None)) => None,
            Err(problem) => Some(Act::Failed(Route::Planner, problem)),
        })
    }

    /// `None` if the message asks for no insight, or says more than one can take.
    async fn insight(&self, message: &Message<'_>, planner_failed: bool) -> Option<Act> {
        let cx = self.cx;
        if !self.chat.config.planner {
            return None;
        }
        match cx.planner().study(message, cx.finder(), cx.dialogue.insight.as_ref(), planner_failed).await {
            Ok(reading) => reading.map(Act::Insight),
            Err(problem) => Some(Act::Failed(Route::Insight, problem)),
        }
    }

    /// The intent, and the area if the small model was asked. It is asked only when no word and no passage tells.
    async fn with_the_small_model(&self, intent: Intent, text: &str) -> Result<(Intent, Option<String>), Error> {
        let Self { chat, cx, may_call_a_model } = *self;
        if may_call_a_model
            && intent == Intent::Unsure
            && !cx.dialogue.expects_more()
            && let Some(agent) = chat.agent.loop_for(cx)
            && (!chat.documents.sees_any(cx).await? || chat.documents.quote(cx, text).await?.sources.is_empty())
        {
            return agent.classify(text).await;
        }
        Ok((intent, None))
    }

    /// The message's likeliest area, if all the areas of its words are switched off.
    fn area_that_is_off(&self, message: &Message) -> Option<String> {
        let mut router = Router::default();
        router.hear(message);
        let areas = router.areas();
        let are_off = areas.iter().all(|(area, _)| !self.cx.asker.areas.contains(*area));
        areas.first().filter(|_| are_off).map(|(area, _)| (*area).to_owned())
    }

    async fn question(
        &self,
        message: &mut Message<'a>,
        text: &str,
        area: Option<String>,
        waited: Option<&Waiting>,
    ) -> Act {
        let (cx, untagged) = (self.cx, message.clone());
        let has_a_model = self.chat.agent.loop_for(cx).is_some();
        let is_for_the_model = has_a_model && text.split_whitespace().count() > MOST_PLANNED_WORDS;
        let unread = || Understanding::NotUnderstood { unknown: Vec::new() };
        let understanding = if self.chat.config.planner && !is_for_the_model {
            match cx.understand(message).await {
                Ok(understanding) => understanding,
                Err(problem) => return Act::Failed(Route::Planner, problem),
            }
        } else {
            unread()
        };
        if !matches!(understanding, Understanding::Sure(_) | Understanding::Both(_))
            && let Some(act) = self.insight(&untagged, true).await
        {
            return act;
        }
        let follows_an_insight = cx.dialogue.insight.is_some() && untagged.is_a_fragment();
        let remarks = message.words_used_as(Use::Remark);
        let understanding = match understanding {
            // A remark may bear on the question after all, which a model can tell, or on the write that is under way.
            Understanding::Sure(query)
                if !remarks.is_empty() && (has_a_model || goes_on_with_a_write(&untagged, waited)) =>
            {
                Understanding::Without { unknown: remarks, query }
            }
            // After an insight, "except Acme" is no request for a list of the other customers.
            Understanding::Sure(query) if follows_an_insight && query.is_list() => unread(),
            // Nor is "and purchases?" surely one for their total of all time.
            Understanding::Sure(query) if follows_an_insight && query.when.is_none() => {
                Understanding::Choice { typed: None, options: vec![(None, query)], more: false }
            }
            other => other,
        };
        Act::Question { understanding: Box::new(understanding), area }
    }
}
