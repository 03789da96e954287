//! Stage 6 for what the tables do not hold: a passage of the company's documents, alone or beside an answer from Odoo.

use gerbang_core::knowledge::Pack;
use gerbang_core::language::{Message, Understanding};

use super::{Caller, Desk, Gateway, Kind, Said, check_message};
use crate::documents::{Found, Passage};
use crate::error::Error;

/// Each costs a reading by the planner.
const MAX_CUTS: usize = 3;

impl Passage {
    pub fn citations<'a>(passages: impl IntoIterator<Item = &'a Self>, pack: &Pack) -> String {
        let each: indexmap::IndexSet<_> = passages.into_iter().map(|passage| passage.citation(pack)).collect();
        Vec::from_iter(each).join("; ")
    }

    /// "leave.pdf, page 2".
    pub fn citation(&self, pack: &Pack) -> String {
        let page = self.page.map(|page| pack.say("page_n", &[("n", &page.to_string())]));
        let heading = self
            .heading
            .rsplit(" › ")
            .next()
            .filter(|heading| !heading.is_empty())
            .map(|heading| format!("“{heading}”"));
        std::iter::once(self.file.clone()).chain(page).chain(heading).collect::<Vec<_>>().join(", ")
    }
}

impl Gateway {
    /// The best three passages among the documents that the caller may see. Nothing is stored.
    pub async fn search_documents(&self, caller: &Caller, question: &str) -> Result<Vec<Found>, Error> {
        check_message(question)?;
        self.limiter.check(caller.credential.user_id)?;
        self.at_desk(caller, async |desk| desk.search_documents(question).await).await
    }
}

impl<'a> Desk<'a> {
    /// The best passage if it is good enough. Otherwise it says that none is, and names those that are near.
    pub async fn quote(&self, question: &str) -> Result<Said, Error> {
        let found = self.search_documents(question).await?;
        if let Some(Found { passage, .. }) = found.first().filter(|best| best.answers) {
            let answer = self.pack.say("quote", &[("source", &passage.citation(self.pack)), ("text", &passage.text)]);
            let sources = found.into_iter().filter(|found| found.near).map(|found| found.passage).collect();
            return Ok(Said { sources, forgets: true, ..Said::new(Kind::Answer, answer) });
        }
        let sources: Vec<_> = found.into_iter().filter(|found| found.near).map(|found| found.passage).collect();
        let key = if sources.is_empty() { "no_passage" } else { "near_passages" };
        Ok(Said {
            answer: self.pack.say(key, &[("x", &Passage::citations(&sources, self.pack))]),
            sources,
            ..Said::default()
        })
    }

    /// `None` if the asker sees no document, or none could answer such a message.
    pub(super) async fn answer_from_documents(&self, message: &Message<'a>, text: &str) -> Result<Option<Said>, Error> {
        if !self.sees_documents().await? {
            return Ok(None);
        }
        match self.answer_from_both(message).await? {
            None => self.quote_about(message, text, &self.state.topic).await,
            both => Ok(both),
        }
    }

    async fn good_quote(&self, message: &Message<'_>, text: &str, topic: &str) -> Result<Option<Said>, Error> {
        Ok(self.quote_about(message, text, topic).await?.filter(|quote| quote.kind == Kind::Answer))
    }

    /// A message may go on from the topic before it: "can I carry it over?"
    async fn quote_about(&self, message: &Message<'_>, text: &str, topic: &str) -> Result<Option<Said>, Error> {
        let mut said = match message.points_back() && !topic.is_empty() && message.topic().is_empty() {
            _ if message.is_about_records(self.today) => return Ok(None),
            true => self.quote(&format!("{topic}: {text}")).await?,
            false => self.quote(text).await?,
        };
        // A quote rests on its first passage alone.
        said.sources.truncate(if said.kind == Kind::Answer { 1 } else { usize::MAX });
        Ok(Some(said))
    }

    /// Two questions in one message, of which a document answers one, and the tables or a document the other.
    async fn answer_from_both(&self, message: &Message<'a>) -> Result<Option<Said>, Error> {
        let read = |text| Message::read(&self.gateway.knowledge, text, &self.pack.language);
        for (first, second) in message.halves().into_iter().take(MAX_CUTS) {
            for (of_tables, of_documents) in [(first, second), (second, first)] {
                let (mut asked, other) = (read(of_tables), read(of_documents));
                // What is no question by itself may be a condition on the other half.
                if !other.is_a_question() {
                    continue;
                }
                let first = match self.understand(&mut asked).await {
                    Ok(Understanding::Sure(query)) => Some(query),
                    _ if asked.is_a_question() && of_tables == first => None,
                    _ => continue,
                };
                let Some(quote) = self.good_quote(&other, of_documents, &asked.topic()).await? else { continue };
                let first = match first {
                    Some(query) => Some(self.explained(self.run(&query).await)?),
                    None => self.good_quote(&asked, of_tables, &self.state.topic).await?,
                };
                if let Some(first) = first {
                    return Ok(Some(if first.sources == quote.sources { first } else { first.beside(quote) }));
                }
            }
        }
        Ok(None)
    }
}
