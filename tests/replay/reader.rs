//! Puts each message to the core's readers, in the order that a turn does, and writes down what comes of it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use gerbang_core::insights::InsightRequest;
use gerbang_core::knowledge::Field;
use gerbang_core::language::{
    Command, Finder, InsightReading, Intent, LastAnswer, Message, NameList, NameLists, Planner, Router, Understanding,
    WriteRequest,
};
use gerbang_core::query::erp::BoxFuture;
use gerbang_core::query::{Asker, Company, Problem, Query, Record, Runner};
use jiff::civil::{Date, Weekday, date};
use serde::Serialize;

use crate::KNOWLEDGE;
use crate::conversations::Conversation;
use crate::tape::Tape;

const TODAY: Date = date(2027, 1, 10);

pub struct Reader<'a> {
    tape: &'a Tape<'a>,
    asker: Asker,
    lists: Mutex<HashMap<String, Arc<NameList>>>,
}

/// What a message may lean on.
#[derive(Default)]
struct Dialogue {
    language: Option<String>,
    router: Router,
    last: Option<LastAnswer>,
    study: Option<InsightRequest>,
    request: Option<WriteRequest>,
}

impl<'a> Reader<'a> {
    pub async fn new(tape: &'a Tape<'a>) -> Self {
        let who = tape.reply("identity".to_owned(), async |link| {
            let me = link.identity.clone();
            Ok((me.user, me.employee, me.groups, me.company, me.other_companies))
        });
        let (user, employee, groups, company, other_companies): (Record, _, BTreeSet<_>, Company, _) =
            who.await.unwrap();
        let (zone, areas) = (jiff::tz::TimeZone::UTC, KNOWLEDGE.areas.keys().cloned().collect());
        Self {
            tape,
            asker: Asker { user, employee, groups, company, other_companies, zone, week_start: Weekday::Monday, areas },
            lists: Mutex::default(),
        }
    }

    /// One line for each message, which starts with the messages before it.
    pub async fn read_all(&self, conversations: &[Conversation]) -> String {
        let (login, mut lines) = (self.tape.login, String::new());
        for conversation in conversations {
            let mut dialogue = Dialogue::default();
            for (nth, text) in conversation.iter().enumerate() {
                let goes_on = nth + 1 < conversation.len();
                let reading =
                    self.read(text, &mut dialogue, goes_on).await.unwrap_or_else(|why| format!("fails: {why}"));
                let said = conversation[..=nth].join(" | ").replace('\n', " ");
                lines += &format!("{}@{}: {said} => {reading}\n", login.name, login.company);
            }
        }
        lines
    }

    fn runner(&self) -> Runner<'_> {
        Runner { knowledge: &KNOWLEDGE, erp: self.tape, asker: &self.asker, today: TODAY }
    }

    async fn read(&self, text: &str, dialogue: &mut Dialogue, goes_on: bool) -> Result<String, Problem> {
        let finder = Finder { runner: self.runner(), lists: self };
        let typed = Message::read(&KNOWLEDGE, text, dialogue.language.as_deref().unwrap_or("en"));
        dialogue.language = Some(typed.language().to_owned());
        dialogue.router.hear(&typed);
        let intent = typed.intent(dialogue.last.is_some());
        if let Intent::SmallTalk(_) | Intent::OutOfBounds = intent {
            return Ok(format!("{intent:?}"));
        }
        if let Some(request) = typed.memory_request() {
            return Ok(format!("{request:?}"));
        }
        let amended = match dialogue.request.take() {
            Some(earlier) => typed.amendment(finder, &earlier, None).await?.map(Command::Read),
            None => None,
        };
        match if amended.is_some() { amended } else { typed.command(finder, None).await? } {
            Some(Command::Read(request)) => return Ok(format!("write {}", json(dialogue.request.insert(request)))),
            Some(Command::Unread { action, words }) => return Ok(format!("{action} without a place for {words:?}")),
            None if intent == Intent::Write => return Ok("an unknown write".to_owned()),
            None => {}
        }

        let (last, router, earlier) = (dialogue.last.clone(), dialogue.router.clone(), dialogue.study.take());
        let planner = Planner {
            knowledge: &KNOWLEDGE,
            asker: &self.asker,
            today: TODAY,
            last: last.as_ref(),
            area: router.area(),
        };
        if let Some(studied) = planner.study(&typed, finder, earlier.as_ref(), false).await? {
            return Ok(dialogue.after_insight(studied));
        }
        let understanding = planner.understand(&mut typed.clone(), finder).await?;
        if !matches!(understanding, Understanding::Sure(_) | Understanding::Both(_))
            && let Some(studied) = planner.study(&typed, finder, earlier.as_ref(), true).await?
        {
            return Ok(dialogue.after_insight(studied));
        }
        Ok(match understanding {
            Understanding::Sure(query) => {
                if goes_on {
                    dialogue.last = self.answer_to(&query).await?.or(last);
                }
                json(&query)
            }
            Understanding::Both(both) => format!("both {}", json(&both)),
            Understanding::Choice { options, .. } => format!("asks which of {}", json(&options)),
            Understanding::Without { unknown, query } => format!("without {unknown:?} {}", json(&query)),
            Understanding::NotUnderstood { unknown } => format!("not understood {unknown:?}"),
        })
    }

    /// It is recorded as one call, so that a change to the compiler needs no new recording.
    async fn answer_to(&self, query: &Query) -> Result<Option<LastAnswer>, Problem> {
        let answer = self.tape.reply(json(query), async |link| {
            let outcome = Runner { erp: &link, ..self.runner() }.run(query).await;
            Ok(Vec::from_iter(outcome.map(|outcome| LastAnswer::new(&KNOWLEDGE, query, &outcome))))
        });
        Ok(answer.await?.pop())
    }
}

impl Dialogue {
    fn after_insight(&mut self, studied: InsightReading) -> String {
        self.last = None;
        match studied {
            InsightReading::Sure(study) => format!("insight {}", json(self.study.insert(*study))),
            InsightReading::Choice { options, .. } => format!("asks which of {}", json(&options)),
        }
    }
}

impl NameLists for Reader<'_> {
    fn list<'a>(&'a self, field: &'a Field) -> BoxFuture<'a, Result<Arc<NameList>, Problem>> {
        async move {
            if let Some(list) = self.lists.lock().unwrap().get(&field.origin.id) {
                return Ok(list.clone());
            }
            let list = Arc::new(Finder::load(self.runner(), field).await?);
            self.lists.lock().unwrap().insert(field.origin.id.clone(), list.clone());
            Ok(list)
        }
        .boxed()
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap().replace("\"version\":1,", "")
}
