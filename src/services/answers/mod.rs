//! Runs a Query or an insight as the asker, and puts the result into words.

mod insights;
mod wording;

use gerbang_core::language::{LastAnswer, Resolved};
use gerbang_core::query::{Presenter, Problem, Query};
pub(crate) use insights::{ask_which_insight, offer_insight, run_insight};
use wording::follow_ups;
pub(crate) use wording::{
    ask_which, explained, not_understood, noting_liberties, offer_without, quoted, small_talk, starters,
};

use crate::services::outcome::{Kind, Outcome};
use crate::services::users::RequestContext;

/// Runs a Query whose names may still be text, asking back about any that fit several records.
pub(crate) async fn resolve_and_run(cx: &RequestContext<'_>, query: Query) -> Result<Outcome, Problem> {
    run_resolved(cx, resolve(cx, query).await?).await
}

pub(crate) async fn resolve(cx: &RequestContext<'_>, query: Query) -> Result<Resolved, Problem> {
    query.check(cx.knowledge)?;
    // Looking for names would otherwise read a switched-off area's tables.
    cx.runner().admit(cx.knowledge.subject(&query.of)?.origin.area.as_deref())?;
    cx.finder().resolve(query).await
}

pub(crate) async fn run_resolved(cx: &RequestContext<'_>, resolved: Resolved) -> Result<Outcome, Problem> {
    Ok(match resolved {
        Resolved::Ready(query) => run(cx, &query).await?,
        Resolved::Ambiguous { typed, options, more } => ask_which(cx, Some(&typed), options, more),
        Resolved::Unknown { field, typed } => {
            let field = cx.describer(None).field(&field);
            Outcome::new(Kind::Unanswered, cx.pack.say("unknown_name", &[("field", &field), ("typed", &typed)]))
        }
    })
}

pub(crate) async fn run(cx: &RequestContext<'_>, query: &Query) -> Result<Outcome, Problem> {
    let asker = cx.asker.reading_in(cx.scale);
    let scaled = cx.as_asker(&asker);
    let result = Box::pin(scaled.runner().run(query)).await?;
    let presenter = Presenter::new(scaled.describer(Some(query)), &asker, &result);
    Ok(Outcome {
        suggestions: follow_ups(cx, query, &result),
        last: Some(LastAnswer::new(cx.knowledge, query, &result)),
        private: cx.is_private(query) || result.columns.iter().any(|column| column.private),
        ..presenter.answer(|model, id| cx.odoo.record_url(model, id)).into()
    })
}
