//! What a user has asked to be remembered: terms of their own, and the scale of amounts. Nothing is kept unasked.

use std::sync::Arc;

use gerbang_core::knowledge::Pack;
use gerbang_core::language::{MemoryRequest, Message, fold};

use crate::adapters::store::{Memory, Store};
use crate::error::Error;
use crate::services::caller::{Caller, Client, Scope};
use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;

const MAX_MEMORIES: usize = 100;
const MAX_CHARS: usize = 500;

fn scale_of(memory: &Memory) -> Option<u64> {
    memory.meaning.parse().ok().filter(|_| memory.term.is_empty())
}

pub fn in_words(memory: &Memory, pack: &Pack) -> String {
    match scale_of(memory) {
        Some(scale) => pack.word(&format!("amounts_in_{scale}")),
        None => pack.say("term_means", &[("term", &memory.term), ("meaning", &memory.meaning)]),
    }
}

/// The memories that bear on one message.
pub(crate) struct Recalled {
    /// The message, with the user's terms spelt out.
    pub text: String,
    terms: Vec<Memory>,
    scale: Option<Memory>,
}

impl Recalled {
    fn from(memories: Vec<Memory>, message: &Message) -> Self {
        let terms: Vec<_> = memories.iter().map(|memory| (memory.term.as_str(), memory.meaning.as_str())).collect();
        let (text, used) = message.with_meanings(&terms);
        let terms = used.into_iter().map(|nth| memories[nth].clone()).collect();
        Self { text, terms, scale: memories.into_iter().find(|memory| scale_of(memory).is_some()) }
    }

    pub fn has_terms(&self) -> bool {
        !self.terms.is_empty()
    }

    pub fn drop_terms(&mut self) {
        self.terms.clear();
    }

    pub fn scale(&self) -> Option<u64> {
        scale_of(self.scale.as_ref()?)
    }

    /// Says in each reading, or else in the answer, what was used.
    pub fn shown_in(&self, mut outcome: Outcome, pack: &Pack) -> Outcome {
        let shows_money = outcome
            .tables
            .iter()
            .any(|table| table.currency.scale.is_some() && table.formats.contains(&gerbang_core::query::Format::Money));
        for memory in self.terms.iter().chain(self.scale.as_ref().filter(|_| shows_money)) {
            let note = pack.say("as_you_asked", &[("x", &in_words(memory, pack))]);
            if outcome.reading.is_none() && outcome.pending_action.is_none() {
                outcome.answer = format!("{} ({note})", outcome.answer);
            }
            outcome.reading.iter_mut().chain(&mut outcome.other_readings).for_each(|reading| reading.add_note(&note));
        }
        outcome
    }
}

pub struct Memories {
    pub(crate) store: Arc<Store>,
}

impl Memories {
    pub async fn list(&self, caller: &Caller) -> Result<Vec<Memory>, Error> {
        caller.require(Scope::Ask)?;
        self.store.memories(caller.credential.user_id).await
    }

    pub async fn forget(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        self.store.forget_memory(caller.credential.user_id, id).await
    }

    pub(crate) async fn recall(&self, caller: &Caller, message: &Message<'_>) -> Result<Recalled, Error> {
        let user_id = caller.credential.user_id;
        let memories = if caller.may_have_memories { self.store.memories(user_id).await? } else { Vec::new() };
        Ok(Recalled::from(memories, message))
    }

    /// Whether the request is one about memory. "Forget the tax" is not, unless "tax" is one of the user's terms.
    pub(crate) async fn concerns(&self, cx: &RequestContext<'_>, request: &MemoryRequest) -> Result<bool, Error> {
        let MemoryRequest::Forget(typed) = request else { return Ok(true) };
        Ok(!named(cx, self.store.memories(cx.asker.user.id).await?, typed).is_empty())
    }

    pub(crate) async fn carry_out(&self, cx: &RequestContext<'_>, request: MemoryRequest) -> Result<Outcome, Error> {
        let (store, me, pack) = (&self.store, cx.asker.user.id, cx.pack);
        let mut memories = store.memories(me).await?;
        let listed = |key, memories: &[Memory]| {
            let each: Vec<_> = memories.iter().map(|memory| in_words(memory, pack)).collect();
            let key = if each.is_empty() { "no_memory" } else { key };
            Outcome::new(Kind::Chat, pack.say(key, &[("x", &each.join("; "))]))
        };
        let new = match request {
            MemoryRequest::List => return Ok(listed("memories", &memories)),
            _ if cx.caller.client == Client::Model => {
                return Ok(Outcome::new(Kind::Refused, pack.word("scope_missing")));
            }
            MemoryRequest::Unclear => return Ok(Outcome::new(Kind::Unanswered, pack.word("memory_unclear"))),
            MemoryRequest::Term { term, meaning } => Some((fold(&term), meaning)),
            MemoryRequest::Scale(Some(scale)) => Some((String::new(), scale.to_string())),
            MemoryRequest::ForgetAll => None,
            MemoryRequest::Scale(None) => {
                memories.retain(|memory| scale_of(memory).is_some());
                None
            }
            MemoryRequest::Forget(typed) => {
                memories = named(cx, memories, &typed);
                None
            }
        };
        let Some((term, meaning)) = new else {
            for memory in &memories {
                store.forget_memory(me, &memory.id).await?;
            }
            return Ok(listed("forgotten", &memories));
        };
        let is_full = memories.len() >= MAX_MEMORIES && memories.iter().all(|memory| memory.term != term);
        if is_full || term.chars().chain(meaning.chars()).count() > MAX_CHARS {
            let limits = [("n", &*MAX_MEMORIES.to_string()), ("m", &*MAX_CHARS.to_string())];
            return Ok(Outcome::new(Kind::Refused, pack.say("memory_full", &limits)));
        }
        store.remember(me, &term, &meaning).await?;
        Ok(listed("remembered", &[Memory { id: String::new(), term, meaning }]))
    }
}

/// The terms among `memories` that the text names.
fn named(cx: &RequestContext, memories: Vec<Memory>, text: &str) -> Vec<Memory> {
    Recalled::from(memories, &Message::read(cx.knowledge, text, "en")).terms
}
