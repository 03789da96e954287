//! Shows a glossary's developer how one question is read. It stores nothing and calls no model.

use gerbang_core::language::{Command, Intent, Message, Router, Understanding};
use gerbang_core::query::{Query, capitalised};

use crate::chat::{Caller, Desk, Gateway};
use crate::error::Error;
use crate::trace::{Call, Route};

pub struct Explanation {
    pub language: String,
    /// Each tagged stretch, with its rival meanings.
    pub tags: Vec<(String, Vec<String>)>,
    pub areas: Vec<(String, f64)>,
    pub intent: &'static str,
    pub unknown: Vec<String>,
    /// The one Query that ran, or those that a question back would offer.
    pub queries: Vec<Query>,
    /// The same in words, or the action that it asks for.
    pub readings: Vec<String>,
    /// The reads that answered it, without those that only learn Odoo's schema.
    pub calls: Vec<Call>,
    pub result: String,
}

impl Gateway {
    pub async fn explain(&self, caller: &Caller, text: &str) -> Result<Explanation, Error> {
        crate::chat::check_message(text)?;
        self.at_desk(caller, async |desk| self.explain_at(desk, text).await).await
    }

    async fn explain_at(&self, desk: &Desk<'_>, text: &str) -> Result<Explanation, Error> {
        let (mut message, mut router, recorder) =
            (Message::read(&self.knowledge, text, "en"), Router::default(), desk.link.recorder);
        router.hear(&message);
        let mut desk = *desk;
        desk.pack = self.knowledge.pack(message.language());
        let command = message.command(desk.finder(), None).await.ok().flatten();
        let intent = if command.is_some() { Intent::Write } else { message.intent(false) }.name();
        let understanding = desk.understand(&mut message).await;
        let earlier_calls = recorder.report("", Route::Planner).0.calls.len();
        let action = if let Some(Command::Read(request)) = &command {
            self.knowledge.actions.get(&request.action)
        } else {
            None
        };
        let mut readings: Vec<_> =
            action.iter().map(|action| capitalised(action.label.get(message.language()))).collect();
        let (unknown, queries, result) = match understanding {
            _ if let Some(Command::Read(request)) = &command => {
                (Vec::new(), Vec::new(), serde_json::json!(request).to_string())
            }
            _ if let Some(Command::Unread { action, words }) = command => {
                (words, Vec::new(), format!("opens as {action}, and not every word has a place"))
            }
            Ok(Understanding::Sure(query)) => {
                let said = desk.run(&query).await;
                readings.extend(said.iter().filter_map(|said| Some(said.reading.as_ref()?.text.clone())));
                let result = said.map_or_else(|problem| problem.to_string(), |said| said.answer);
                (Vec::new(), vec![query], result)
            }
            Ok(Understanding::Both(both)) => (Vec::new(), vec![both.0, both.1], "two questions".to_owned()),
            Ok(Understanding::Choice { options, .. }) => {
                (Vec::new(), options.into_iter().map(|(_, query)| query).collect(), "asks which is meant".to_owned())
            }
            Ok(Understanding::Without { unknown, query }) => {
                (unknown, vec![query], "has a reading only without the unknown words".to_owned())
            }
            Ok(Understanding::NotUnderstood { unknown }) => {
                (unknown, Vec::new(), "no reading accounts for every word".to_owned())
            }
            Err(problem) => (Vec::new(), Vec::new(), problem.to_string()),
        };
        if readings.is_empty() {
            readings.extend(queries.iter().map(|query| capitalised(&desk.describer(Some(query)).title(query))));
        }
        let calls = recorder.report("", Route::Planner).0.calls.into_iter().skip(earlier_calls);
        Ok(Explanation {
            language: message.language().to_owned(),
            tags: message.tags().into_iter().map(|(typed, meanings)| (typed.to_owned(), meanings)).collect(),
            areas: router.areas().into_iter().map(|(area, score)| (area.to_owned(), score)).collect(),
            calls: calls.filter(|call| call.detail.get("domain").is_some()).collect(),
            intent,
            unknown,
            queries,
            readings,
            result,
        })
    }
}
