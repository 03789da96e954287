//! Shows a glossary's developer how one question is read, by the code that answers it.
//!
//! It stores nothing, drafts nothing and calls no model.

use gerbang_core::language::{Message, Resolved, Router, Understanding, Use};
use gerbang_core::query::{Query, capitalised};

use super::Chat;
use super::answer::Answerer;
use super::classifier::{self, Act, Classifier, LocalAct};
use crate::error::Error;
use crate::services::caller::{Caller, Scope, check_message};
use crate::services::dialogue::Dialogue;
use crate::services::users::RequestContext;
use crate::trace::{Call, Route};

#[derive(Default)]
pub struct Explanation {
    pub language: String,
    /// Each tagged stretch, with its rival meanings.
    pub tags: Vec<(String, Vec<String>)>,
    /// What each run of words was used for.
    pub ledger: Vec<(String, Use)>,
    /// The rules that built its phrases, as they are written.
    pub rules: Vec<String>,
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

impl Chat {
    pub async fn explain(&self, caller: &Caller, text: &str) -> Result<Explanation, Error> {
        check_message(text)?;
        caller.require(Scope::Ask)?;
        self.users.as_user_in(caller, None, async |cx| Box::pin(self.explain_as(cx, text)).await).await
    }

    async fn explain_as(&self, cx: &RequestContext<'_>, text: &str) -> Result<Explanation, Error> {
        let typed = Message::read(&self.knowledge, text, cx.user.language());
        let recalled = classifier::recall(self, cx.caller, &typed, None).await?;
        let (mut message, text) = classifier::spelt_out(self, &recalled, &typed, text);
        let mut router = Router::default();
        router.hear(&message);
        let dialogue = Dialogue { router, ..Dialogue::default() };
        let pack = self.knowledge.pack(typed.language());
        let cx = &RequestContext { dialogue: &dialogue, pack, scale: recalled.scale(), ..*cx };

        let local = LocalAct::of(self, &dialogue, &typed).await?;
        let explanation = match LocalAct::handoff(self, &typed, None).or(local) {
            Some(act) => {
                Explanation { intent: act.name(), result: "needs no Odoo".to_owned(), ..Explanation::default() }
            }
            None => {
                let classifier = Classifier { chat: self, cx, may_call_a_model: false };
                let act = classifier.classify(&typed, &mut message, text, None).await?;
                Explanation { intent: act.name(), ..self.explain_act(cx, act, &message, text).await? }
            }
        };
        Ok(Explanation {
            language: pack.language.clone(),
            tags: message.tags().into_iter().map(|(typed, meanings)| (typed.to_owned(), meanings)).collect(),
            ledger: message.ledger.iter().map(|entry| (entry.words.to_owned(), entry.used)).collect(),
            rules: message.rules.iter().map(|rule| rule.written.clone()).collect(),
            areas: dialogue.router.areas().into_iter().map(|(area, score)| (area.to_owned(), score)).collect(),
            ..explanation
        })
    }

    /// What only reads is carried out, and the rest is described.
    async fn explain_act<'a>(
        &self,
        cx: &RequestContext<'a>,
        act: Act,
        message: &Message<'a>,
        text: &str,
    ) -> Result<Explanation, Error> {
        let described = |unknown: &[String], result: &str| Explanation {
            unknown: unknown.to_vec(),
            result: result.to_owned(),
            ..Explanation::default()
        };
        let title = |query: &Query| capitalised(&cx.describer(Some(query)).title(query));
        let queries = match &act {
            Act::Memory(_) => return Ok(described(&[], "is about the user's memories")),
            Act::OtherWrite => return Ok(described(&[], "is an order that no action card reads")),
            Act::UnreadWrite { action, words } => {
                return Ok(described(words, &format!("opens as {action}, and not every word has a place")));
            }
            Act::Write { request, .. } => {
                let action = self.knowledge.actions.get(&request.action);
                let readings = action.iter().map(|action| capitalised(action.label.get(&cx.pack.language))).collect();
                return Ok(Explanation { readings, ..described(&[], &serde_json::json!(request).to_string()) });
            }
            Act::Question { understanding, .. } => match &**understanding {
                Understanding::NotUnderstood { unknown } => {
                    return Ok(described(unknown, "no reading accounts for every word"));
                }
                Understanding::Without { unknown, query } => {
                    let explanation = described(unknown, "has a reading only without the unknown words");
                    return Ok(Explanation {
                        readings: vec![title(query)],
                        queries: vec![query.clone()],
                        ..explanation
                    });
                }
                Understanding::Sure(query) => vec![query.clone()],
                Understanding::Both(both) => vec![both.0.clone(), both.1.clone()],
                Understanding::Choice { options, .. } => options.iter().map(|(_, query)| query.clone()).collect(),
            },
            Act::Verified(Resolved::Ready(query)) => vec![(**query).clone()],
            _ => Vec::new(),
        };
        let calls_so_far = || cx.odoo.recorder.report("", Route::Planner).0.calls;
        let earlier = calls_so_far().len();
        let (_, outcome) = Answerer { chat: self, cx }.answer(act, message, text, None).await?;
        let mut readings: Vec<_> = outcome.readings().map(|reading| reading.text.clone()).collect();
        if readings.is_empty() {
            readings.extend(queries.iter().map(title));
        }
        let calls =
            calls_so_far().into_iter().skip(earlier).filter(|call| call.detail.get("domain").is_some()).collect();
        Ok(Explanation { queries, readings, calls, result: outcome.answer, ..Explanation::default() })
    }
}
