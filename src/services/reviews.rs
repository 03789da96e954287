//! Ratings, the queue of questions to review, and the examples that administrators verify.

use std::sync::Arc;
use std::time::Duration;

use gerbang_core::language::{Message, Resolved, Template, Understanding};
use gerbang_core::query::{Problem, Query};
use moka::future::Cache;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use crate::adapters::store::{Review, Store, StoredExample};
use crate::error::Error;
use crate::services::answers;
use crate::services::caller::{Caller, Scope};
use crate::services::users::{RequestContext, Users};

const PAGE: i64 = 50;
const MAX_CORRECTION_CHARS: usize = 2000;
/// An example that was verified on another replica takes effect within this time.
const FRESH: Duration = Duration::from_secs(5);

pub struct Reviews {
    store: Arc<Store>,
    users: Arc<Users>,
    templates: Cache<(), Arc<Vec<Template>>>,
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

impl Reviews {
    pub(crate) fn new(store: Arc<Store>, users: Arc<Users>) -> Self {
        Self { store, users, templates: Cache::builder().time_to_live(FRESH).build() }
    }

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

    pub async fn list(&self, caller: &Caller, before: Option<&str>) -> Result<Vec<Review>, Error> {
        self.users.require_administrator(caller).await?;
        let mut reviews = self.store.open_reviews(before, PAGE).await?;
        self.users
            .as_user_in(caller, None, async |cx| {
                for review in &mut reviews {
                    review.reading =
                        review.reading.take().map(|own| cx.vetted(own, &review.question, &review.asked_at));
                }
                Ok(())
            })
            .await?;
        Ok(reviews)
    }

    pub async fn dismiss(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.users.require_acting_administrator(caller).await?;
        self.store.close_review(&self.store.review(id).await?.id, false).await
    }

    pub async fn promote(&self, caller: &Caller, id: &str, promotion: Promotion) -> Result<Example, Error> {
        let teacher = self.users.require_acting_administrator(caller).await?.name;
        let review = self.store.review(id).await?;
        let made = self.users.as_user(caller, async |cx| Ok(template_for(cx, &review, promotion).await)).await?;
        let template = made.map_err(|problem| match problem {
            Problem::Erp(error) => error.into(),
            other => Error::BadRequest(format!("That cannot be an example: {other}.")),
        })?;
        let stored = self
            .store
            .add_example(&template.ask(), serde_json::to_string(&template).map_err(Error::internal)?, &teacher)
            .await?;
        self.store.close_review(id, true).await?;
        self.templates.invalidate(&()).await;
        example(stored)
    }

    pub async fn examples(&self, caller: &Caller) -> Result<Vec<Example>, Error> {
        self.users.require_administrator(caller).await?;
        self.store.examples().await?.into_iter().map(example).collect()
    }

    pub async fn delete_example(&self, caller: &Caller, id: &str) -> Result<(), Error> {
        self.users.require_acting_administrator(caller).await?;
        self.store.delete_example(id).await?;
        self.templates.invalidate(&()).await;
        Ok(())
    }

    pub(crate) async fn templates(&self) -> Result<Arc<Vec<Template>>, Error> {
        let load = async { self.store.examples().await?.iter().map(template).collect::<Result<_, _>>().map(Arc::new) };
        self.templates.try_get_with((), load).await.map_err(Arc::unwrap_or_clone)
    }

    /// The Query of the verified question that the message is. The newest example wins.
    pub(crate) async fn read(
        &self,
        cx: &RequestContext<'_>,
        message: &Message<'_>,
    ) -> Result<Option<Result<Resolved, Problem>>, Error> {
        let templates = self.templates().await?;
        for query in templates.iter().filter_map(|template| template.read(message, cx.runner().calendar())) {
            match answers::resolve(cx, query).await {
                // What stands in the slot is no name, so it is another question.
                Ok(Resolved::Unknown { .. }) => {}
                resolved => return Ok(Some(resolved)),
            }
        }
        Ok(None)
    }
}

async fn template_for(cx: &RequestContext<'_>, review: &Review, promotion: Promotion) -> Result<Template, Problem> {
    let asked_at = review.asked_at.parse().map_err(|_| Problem::invalid("its date is unknown"))?;
    let cx = RequestContext { today: cx.asker.zone.to_datetime(asked_at).date(), ..*cx };
    let vouched = promotion.means.is_some() || promotion.query.is_some();
    let query = match (promotion.query, &promotion.means, &review.reading) {
        (Some(query), None, _) => query,
        (None, Some(means), _) => match cx.understand(&mut Message::read(cx.knowledge, means, "en")).await? {
            Understanding::Sure(query) => query,
            _ => return Err(Problem::invalid("`means` has no sure reading; try it as a question first")),
        },
        (None, None, Some(reading)) if review.rating >= 0 => reading.query.clone(),
        _ => {
            return Err(Problem::invalid("it was not answered, or was rated wrong, so give either `means` or `query`"));
        }
    };
    Template::new(cx.finder(), &review.question, &query, cx.today, vouched).await
}
