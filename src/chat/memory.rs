//! What a user has asked to be remembered: terms of their own, and the scale of amounts. Nothing is kept unasked.

use gerbang_core::knowledge::Pack;
use gerbang_core::language::{MemoryRequest, Message, fold};

use super::gate::Client;
use super::{Caller, Desk, Gateway, Kind, Memory, Said, Scope};
use crate::error::Error;

const MAX_MEMORIES: usize = 100;
const MAX_CHARS: usize = 500;

impl Memory {
    fn scale(&self) -> Option<u64> {
        self.meaning.parse().ok().filter(|_| self.term.is_empty())
    }

    pub fn in_words(&self, pack: &Pack) -> String {
        match self.scale() {
            Some(scale) => pack.word(&format!("amounts_in_{scale}")),
            None => pack.say("term_means", &[("term", &self.term), ("meaning", &self.meaning)]),
        }
    }
}

/// The memories that bear on one message.
pub(super) struct Recalled {
    /// The message, with the user's terms spelt out.
    pub text: String,
    terms: Vec<Memory>,
    scale: Option<Memory>,
}

impl Recalled {
    pub fn from(memories: Vec<Memory>, message: &Message) -> Self {
        let terms: Vec<_> = memories.iter().map(|memory| (memory.term.as_str(), memory.meaning.as_str())).collect();
        let (text, used) = message.with_meanings(&terms);
        let terms = used.into_iter().map(|nth| memories[nth].clone()).collect();
        Self { text, terms, scale: memories.into_iter().find(|memory| memory.scale().is_some()) }
    }

    pub fn has_terms(&self) -> bool {
        !self.terms.is_empty()
    }

    pub fn drop_terms(&mut self) {
        self.terms.clear();
    }

    pub fn scale(&self) -> Option<u64> {
        self.scale.as_ref()?.scale()
    }

    /// Says in each reading, or else in the answer, what was used.
    pub fn shown_in(&self, mut said: Said, pack: &Pack) -> Said {
        let shows_money = said
            .tables
            .iter()
            .any(|table| table.currency.scale.is_some() && table.formats.contains(&gerbang_core::query::Format::Money));
        for memory in self.terms.iter().chain(self.scale.as_ref().filter(|_| shows_money)) {
            let note = pack.say("as_you_asked", &[("x", &memory.in_words(pack))]);
            if said.reading.is_none() && said.pending_action.is_none() {
                said.answer = format!("{} ({note})", said.answer);
            }
            said.reading.iter_mut().chain(&mut said.other_readings).for_each(|reading| reading.add_note(&note));
        }
        said
    }
}

impl Gateway {
    pub async fn memories(&self, caller: &Caller) -> Result<Vec<Memory>, Error> {
        caller.require(Scope::Ask)?;
        self.store.memories(caller.credential.user_id).await
    }

    pub async fn forget_memory(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        self.store.forget_memory(caller.credential.user_id, id).await
    }
}

impl Desk<'_> {
    /// `None` if it asks to forget what is no memory, as in "forget the tax".
    pub(super) async fn tend_memory(&self, request: MemoryRequest) -> Result<Option<Said>, Error> {
        let (store, me, pack) = (&self.gateway.store, self.asker.user.id, self.pack);
        let mut memories = store.memories(me).await?;
        let listed = |key, memories: &[Memory]| {
            let each: Vec<_> = memories.iter().map(|memory| memory.in_words(pack)).collect();
            Some(Said::new(
                Kind::Chat,
                pack.say(if each.is_empty() { "no_memory" } else { key }, &[("x", &each.join("; "))]),
            ))
        };
        let new = match request {
            MemoryRequest::List => return Ok(listed("memories", &memories)),
            _ if self.caller.client == Client::Model => {
                return Ok(Some(Said::new(Kind::Refused, pack.word("scope_missing"))));
            }
            MemoryRequest::Unclear => return Ok(Some(Said::new(Kind::Unanswered, pack.word("memory_unclear")))),
            MemoryRequest::Term { term, meaning } => Some((fold(&term), meaning)),
            MemoryRequest::Scale(Some(scale)) => Some((String::new(), scale.to_string())),
            MemoryRequest::ForgetAll => None,
            MemoryRequest::Scale(None) => {
                memories.retain(|memory| memory.scale().is_some());
                None
            }
            MemoryRequest::Forget(typed) => {
                memories = Recalled::from(memories, &Message::read(&self.gateway.knowledge, &typed, "en")).terms;
                if memories.is_empty() {
                    return Ok(None);
                }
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
            return Ok(Some(Said::new(Kind::Refused, pack.say("memory_full", &limits))));
        }
        store.remember(me, &term, &meaning).await?;
        Ok(listed("remembered", &[Memory { id: String::new(), term, meaning }]))
    }
}
