//! The facade for ratings, the review queue and verified examples, and how a message is answered from one.

use std::sync::Arc;
use std::time::Duration;

use gerbang_core::language::{Message, Resolved, Template, Understanding};
use gerbang_core::query::{Describer, Problem, Query, Reading};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::{Caller, Desk, Gateway, Review, Said, Scope};
use crate::error::Error;
use crate::store::StoredExample;

const PAGE: i64 = 50;
const MAX_CORRECTION_CHARS: usize = 2000;
/// An example that was verified on another replica takes effect within this time.
const FRESH: Duration = Duration::from_secs(5);

pub(super) struct Verified(moka::future::Cache<(), Arc<Vec<Template>>>);

impl Default for Verified {
    fn default() -> Self {
        Self(moka::future::Cache::builder().time_to_live(FRESH).build())
    }
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Feedback {
    pub rating: Rating,
    /// What was meant, or what is wrong. Administrators read it.
    pub correction: Option<String>,
}

#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Up,
    Down,
}

/// How the question is to be read. With neither, as it was.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Promotion {
    /// The same question in words that the planner reads.
    pub means: Option<String>,
    #[schema(value_type = Option<Object>)]
    pub query: Option<Query>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Example {
    pub id: String,
    /// The question, with `{n}` where a name, a period or a number stands.
    pub ask: String,
    #[schema(value_type = Object)]
    pub query: Json,
    pub verified_by: String,
    /// RFC 3339.
    pub verified_at: String,
}

fn template(stored: &StoredExample) -> Result<Template, Error> {
    serde_json::from_str(&stored.template).map_err(Error::internal)
}

fn example(stored: StoredExample) -> Result<Example, Error> {
    let (template, StoredExample { id, verified_by, verified_at, .. }) = (template(&stored)?, stored);
    Ok(Example { id, ask: template.ask(), query: template.query, verified_by, verified_at })
}

impl Gateway {
    /// Rates one of the caller's own replies, by its trace id. A later rating replaces it.
    pub async fn rate(&self, caller: &Caller, message_id: &str, feedback: &Feedback) -> Result<(), Error> {
        caller.require(Scope::Ask)?;
        let correction = feedback.correction.as_deref().unwrap_or_default().trim();
        if correction.chars().count() > MAX_CORRECTION_CHARS || correction.contains('\0') {
            return Err(Error::BadRequest(format!(
                "A correction is plain text of at most {MAX_CORRECTION_CHARS} characters."
            )));
        }
        let (user, rating) = (&caller.credential, if let Rating::Up = feedback.rating { 1 } else { -1 });
        self.store.rate(user.user_id, &user.login, message_id, rating, correction).await
    }

    pub async fn reviews(&self, caller: &Caller, before: Option<&str>) -> Result<Vec<Review>, Error> {
        self.require_administrator(caller).await?;
        let mut reviews = self.store.open_reviews(before, PAGE).await?;
        self.at_desk_in(caller, None, async |desk| {
            for review in &mut reviews {
                review.reading = review.reading.take().map(|own| desk.vetted(own, &review.question, &review.asked_at));
            }
            Ok(())
        })
        .await?;
        Ok(reviews)
    }

    pub async fn dismiss(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.require_acting_administrator(caller).await?;
        self.store.close_review(&self.store.review(id).await?.id, false).await
    }

    pub async fn promote(&self, caller: &Caller, id: &str, promotion: Promotion) -> Result<Example, Error> {
        let teacher = self.require_acting_administrator(caller).await?.name;
        let review = self.store.review(id).await?;
        let made = self.at_desk(caller, async |desk| Ok(desk.template_for(&review, promotion).await)).await?;
        let template = made.map_err(|problem| match problem {
            Problem::Erp(error) => error.into(),
            other => Error::BadRequest(format!("That cannot be an example: {other}.")),
        })?;
        let stored = self
            .store
            .add_example(&template.ask(), serde_json::to_string(&template).map_err(Error::internal)?, &teacher)
            .await?;
        self.store.close_review(id, true).await?;
        self.verified.0.invalidate(&()).await;
        example(stored)
    }

    pub async fn examples(&self, caller: &Caller) -> Result<Vec<Example>, Error> {
        self.require_administrator(caller).await?;
        self.store.examples().await?.into_iter().map(example).collect()
    }

    pub async fn delete_example(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.require_acting_administrator(caller).await?;
        self.store.delete_example(id).await?;
        self.verified.0.invalidate(&()).await;
        Ok(())
    }

    pub(crate) async fn verified(&self) -> Result<Arc<Vec<Template>>, Error> {
        let load = async { self.store.examples().await?.iter().map(template).collect::<Result<_, _>>().map(Arc::new) };
        self.verified.0.try_get_with((), load).await.map_err(Arc::unwrap_or_clone)
    }
}

impl Desk<'_> {
    /// Someone else's reading of a `question`, as this desk's user may see it. `asked_at` is RFC 3339.
    pub(super) fn vetted(&self, reading: Reading, question: &str, asked_at: &str) -> Reading {
        let today = asked_at.parse().map_or(self.today, |time| self.asker.zone.to_datetime(time).date());
        Describer::new(&self.gateway.knowledge, &self.pack.language, self.asker, Some(&reading.query), today)
            .vetted(reading, question)
    }

    async fn template_for(&self, review: &Review, promotion: Promotion) -> Result<Template, Problem> {
        let asked_at = review.asked_at.parse().map_err(|_| Problem::invalid("its date is unknown"))?;
        let (mut desk, vouched) = (*self, promotion.means.is_some() || promotion.query.is_some());
        desk.today = self.asker.zone.to_datetime(asked_at).date();
        let query = match (promotion.query, &promotion.means, &review.reading) {
            (Some(query), None, _) => query,
            (None, Some(means), _) => {
                match desk.understand(&mut Message::read(&self.gateway.knowledge, means, "en")).await? {
                    Understanding::Sure(query) => query,
                    _ => return Err(Problem::invalid("`means` has no sure reading; try it as a question first")),
                }
            }
            (None, None, Some(reading)) if review.rating >= 0 => reading.query.clone(),
            _ => {
                return Err(Problem::invalid(
                    "it was not answered, or was rated wrong, so give either `means` or `query`",
                ));
            }
        };
        Template::new(desk.finder(), &review.question, &query, desk.today, vouched).await
    }

    /// The answer to a message that is a verified question. The newest example wins, also over the planner.
    pub(super) async fn answer_as_verified(&self, message: &Message<'_>) -> Result<Option<Said>, Error> {
        let templates = self.gateway.verified().await?;
        for query in templates
            .iter()
            .filter(|_| self.gateway.config.planner)
            .filter_map(|template| template.read(message, self.runner().calendar()))
        {
            let said = match self.resolve(query).await {
                // What stands in the slot is no name, so it is another question.
                Ok(Resolved::Unknown { .. }) => continue,
                Ok(resolved) => self.run_resolved(resolved).await,
                Err(problem) => Err(problem),
            };
            return self.explained(said).map(Some);
        }
        Ok(None)
    }
}
