//! Answers what the tables do not hold with a passage of the company's documents, alone or beside an answer from Odoo.

use gerbang_core::language::{Message, Understanding};

use super::{Documents, Found};
use crate::error::Error;
use crate::services::answers;
use crate::services::outcome::{Kind, Outcome};
use crate::services::passage::Passage;
use crate::services::users::RequestContext;

/// Each costs a reading by the planner.
const MAX_CUTS: usize = 3;

impl Documents {
    /// The best passage if it is good enough. Otherwise it says that none is, and names those that are near.
    pub(crate) async fn quote(&self, cx: &RequestContext<'_>, question: &str) -> Result<Outcome, Error> {
        let found = self.best_passages(cx, question).await?;
        if let Some(Found { passage, .. }) = found.first().filter(|best| best.answers) {
            let answer = cx.pack.say("quote", &[("source", &passage.citation(cx.pack)), ("text", &passage.text)]);
            let sources = found.into_iter().filter(|found| found.near).map(|found| found.passage).collect();
            return Ok(Outcome { sources, forgets: true, ..Outcome::new(Kind::Answer, answer) });
        }
        let sources: Vec<_> = found.into_iter().filter(|found| found.near).map(|found| found.passage).collect();
        let key = if sources.is_empty() { "no_passage" } else { "near_passages" };
        Ok(Outcome {
            answer: cx.pack.say(key, &[("x", &Passage::citations(&sources, cx.pack))]),
            sources,
            ..Outcome::default()
        })
    }

    /// `None` if the asker sees no document, or none could answer such a message.
    pub(crate) async fn answer<'a>(
        &self,
        cx: &RequestContext<'a>,
        message: &Message<'a>,
        text: &str,
    ) -> Result<Option<Outcome>, Error> {
        if !self.sees_any(cx).await? {
            return Ok(None);
        }
        match self.answer_from_both(cx, message).await? {
            None => self.quote_about(cx, message, text, &cx.dialogue.topic).await,
            both => Ok(both),
        }
    }

    async fn good_quote(
        &self,
        cx: &RequestContext<'_>,
        message: &Message<'_>,
        text: &str,
        topic: &str,
    ) -> Result<Option<Outcome>, Error> {
        Ok(self.quote_about(cx, message, text, topic).await?.filter(|quote| quote.kind == Kind::Answer))
    }

    /// A message may go on from the topic before it: "can I carry it over?"
    async fn quote_about(
        &self,
        cx: &RequestContext<'_>,
        message: &Message<'_>,
        text: &str,
        topic: &str,
    ) -> Result<Option<Outcome>, Error> {
        let mut outcome = match message.points_back() && !topic.is_empty() && message.topic().is_empty() {
            _ if message.is_about_records(cx.today) => return Ok(None),
            true => self.quote(cx, &format!("{topic}: {text}")).await?,
            false => self.quote(cx, text).await?,
        };
        // A quote rests on its first passage alone.
        outcome.sources.truncate(if outcome.kind == Kind::Answer { 1 } else { usize::MAX });
        Ok(Some(outcome))
    }

    /// Two questions in one message, of which a document answers one, and the tables or a document the other.
    async fn answer_from_both<'a>(
        &self,
        cx: &RequestContext<'a>,
        message: &Message<'a>,
    ) -> Result<Option<Outcome>, Error> {
        let read = |text| Message::read(cx.knowledge, text, &cx.pack.language);
        for (first, second) in message.halves().into_iter().take(MAX_CUTS) {
            for (of_tables, of_documents) in [(first, second), (second, first)] {
                let (mut asked, other) = (read(of_tables), read(of_documents));
                // What is no question by itself may be a condition on the other half.
                if !other.is_a_question() {
                    continue;
                }
                let first = match cx.understand(&mut asked).await {
                    Ok(Understanding::Sure(query)) => Some(query),
                    _ if asked.is_a_question() && of_tables == first => None,
                    _ => continue,
                };
                let Some(quote) = self.good_quote(cx, &other, of_documents, &asked.topic()).await? else { continue };
                let first = match first {
                    Some(query) => Some(answers::explained(cx, answers::run(cx, &query).await)?),
                    None => self.good_quote(cx, &asked, of_tables, &cx.dialogue.topic).await?,
                };
                if let Some(first) = first {
                    return Ok(Some(if first.sources == quote.sources { first } else { first.beside(quote) }));
                }
            }
        }
        Ok(None)
    }
}
