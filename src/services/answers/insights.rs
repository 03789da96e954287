//! Forecasts, patterns and briefings.

use gerbang_core::insights::InsightRequest;
use gerbang_core::language::{Message, Resolved};
use gerbang_core::query::{Problem, Query};

use super::wording::yes_or_no;
use super::{ask_which, quoted, resolve, run_resolved};
use crate::services::outcome::{Kind, Outcome, Waiting};
use crate::services::users::RequestContext;

/// The names in the request may still be text.
pub(crate) async fn run_insight(cx: &RequestContext<'_>, request: InsightRequest) -> Result<Outcome, Problem> {
    let base = request.base_query(cx.knowledge)?;
    let private = cx.is_private(&base);
    let named = |query: Query| InsightRequest { conditions: query.conditions, ..request.clone() };
    let resolved =
        if request.conditions.is_empty() { Resolved::Ready(Box::new(base)) } else { resolve(cx, base).await? };
    let request = match resolved {
        Resolved::Ready(query) => named(*query),
        Resolved::Ambiguous { typed, options, more } => {
            let options = options.into_iter().map(|(name, query)| (name, named(query))).collect();
            return ask_which_insight(cx, Some(&typed), options, more);
        }
        unknown => return run_resolved(cx, unknown).await,
    };
    let asker = cx.asker.reading_in(cx.scale);
    let report = request.run(cx.as_asker(&asker).runner(), &cx.pack.language).await?;
    let kind = if report.tables.is_empty() { Kind::Unanswered } else { Kind::Answer };
    let (tables, other_readings) = report.tables.into_iter().unzip();
    Ok(Outcome {
        tables,
        other_readings,
        chart: report.chart,
        insight: Some(request),
        private,
        forgets: true,
        ..Outcome::new(kind, report.sentence)
    })
}

/// Asks whether to give the insight that the message seems to want, without the words that were not understood.
pub(crate) fn offer_insight(cx: &RequestContext, message: &Message) -> Option<Outcome> {
    let (request, unknown) = cx.planner().nearest_study(message).filter(|(_, unknown)| !unknown.is_empty())?;
    let title = request.title(&cx.describer(None)).ok()?;
    let answer = cx.pack.say("without", &[("reading", &title), ("unknown", &quoted(&unknown))]);
    let waiting = Some(Waiting::Insight(vec![(title, request)]));
    Some(Outcome { suggestions: yes_or_no(cx), waiting, ..Outcome::new(Kind::Clarify, answer) })
}

pub(crate) fn ask_which_insight(
    cx: &RequestContext,
    typed: Option<&str>,
    options: Vec<(Option<String>, InsightRequest)>,
    more: bool,
) -> Result<Outcome, Problem> {
    let queries = options.iter().map(|(name, request)| Ok((name.clone(), request.base_query(cx.knowledge)?)));
    let outcome = ask_which(cx, typed, queries.collect::<Result<_, Problem>>()?, more);
    let options = outcome.suggestions.iter().cloned().zip(options.into_iter().map(|(_, request)| request)).collect();
    Ok(Outcome { waiting: Some(Waiting::Insight(options)), ..outcome })
}
