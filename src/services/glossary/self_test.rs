//! `gerbang doctor --deep`: tries the cards on the live Odoo's own records. It only reads.

use gerbang_core::knowledge::{Kind, Subject};
use gerbang_core::query::cross_check::{CrossChecked, agree};
use gerbang_core::query::erp::{Domain, ErpError};
use gerbang_core::query::{Erp, Grouping, MAX_COMBINED, Measure, Problem, Query, QueryResult, Runner, Unit};

use super::Glossary;
use super::verify::unaccounted;
use crate::error::Error;
use crate::services::caller::Caller;
use crate::services::finding::{Finding, Grade};
use crate::services::users::RequestContext;

/// Of a subject's fields, so many are tried as breakdowns.
const BREAKDOWNS: usize = 4;
/// Long enough to cross the ends of months, and short enough for a large company.
const PERIOD: &str = "last_400_days";
const WHAT_TO_DO: &str = "Do not rely on this figure. If an add-on changes the model, correct its card; \
                          otherwise report this line with your Odoo's version";

impl Glossary {
    /// Reports on each subject as soon as it has been tried, and then on choices that no card accounts for.
    pub async fn self_test(&self, caller: &Caller, mut report: impl FnMut(Finding)) -> Result<(), Error> {
        self.users
            .as_user(caller, async |cx| {
                let is_tried = |subject: &&Subject| {
                    !self.knowledge.tables.contains_key(&subject.origin.id)
                        && cx.runner().admit(subject.origin.area.as_deref()).is_ok()
                };
                let subjects: Vec<_> = self.knowledge.subjects.values().filter(is_tried).collect();
                for (subject, nth) in subjects.iter().zip(1..) {
                    let about = format!("{nth}/{}", subjects.len());
                    for (grade, text) in try_subject(cx, subject).await? {
                        report(Finding { about: about.clone(), grade, text: format!("{}: {text}", subject.origin.id) });
                    }
                }
                try_choices(cx).await?.into_iter().for_each(&mut report);
                Ok(())
            })
            .await
    }
}

async fn try_subject(cx: &RequestContext<'_>, subject: &Subject) -> Result<Vec<(Grade, String)>, Error> {
    let (mut found, mut breakdowns, mut groups) = (Vec::new(), 0, 0);
    'measures: for total in totals(cx, subject) {
        let mut whole = None;
        for by in std::iter::once(None).chain(groupings(cx, subject, &total).into_iter().map(Some)) {
            let query = Query { by: by.into_iter().collect(), ..total.clone() };
            let (title, erp) = (
                cx.describer(None).title(&Query { when: None, ..query.clone() }),
                CrossChecked::new(&cx.odoo, &cx.asker.zone),
            );
            let result = Runner { erp: &erp, ..cx.runner() }.window(&query, 0, MAX_COMBINED).await;
            let samples = erp.into_samples();
            groups += samples.checked;
            if let Some((grouped, plain)) = samples.mismatches.first() {
                let text = format!("in {title}, Odoo gives a group {grouped}, and its records add up to {plain}");
                found.push((Grade::Failed, format!("{text}. {WHAT_TO_DO}")));
            }
            match result {
                Ok(result) if query.by.is_empty() => whole = only_figure(&result),
                Ok(result) => {
                    let Some((sum, whole)) = result.sum.zip(whole) else { continue };
                    breakdowns += 1;
                    if !agree(sum, whole, result.rows.len()) {
                        found.push((
                            Grade::Failed,
                            format!("{title} adds up to {sum}, and the total is {whole}. {WHAT_TO_DO}"),
                        ));
                    }
                }
                // Not every measure can be had by every field, and the question is then declined.
                Err(Problem::NoSource { .. } | Problem::Invalid(_) | Problem::TooLarge) if !query.by.is_empty() => {}
                Err(problem @ (Problem::NotInstalled(_) | Problem::NoRight(_))) if groups == 0 => {
                    return Ok(vec![(Grade::Note, format!("not tried, since {problem}"))]);
                }
                Err(problem) => {
                    found.push(graded(&title, problem)?);
                    if query.by.is_empty() {
                        continue 'measures;
                    }
                }
            }
        }
    }
    if groups > 0 && found.iter().all(|(grade, _)| *grade != Grade::Failed) {
        found.insert(0, (Grade::Ok, format!("all agree (breakdowns: {breakdowns}, groups: {groups})")));
    }
    Ok(found)
}

fn graded(title: &str, problem: Problem) -> Result<(Grade, String), Error> {
    Ok(match problem {
        Problem::NoChoice(_) => {
            (Grade::Failed, format!("{title} is declined, since {problem}. Map them under `values` on its table card"))
        }
        Problem::Erp(ErpError::Rejected(why) | ErpError::Missing(why)) => {
            (Grade::Failed, format!("Odoo fails on {title}: {why}. Run `gerbang check`, and see Odoo's log"))
        }
        Problem::Erp(ErpError::TimedOut(_)) => {
            (Grade::Failed, format!("Odoo is too slow for {title}. Raise GERBANG_ODOO_TIMEOUT"))
        }
        Problem::Erp(error) if !matches!(error, ErpError::Forbidden | ErpError::TooLarge) => return Err(error.into()),
        other => (Grade::Note, format!("{title} is declined, since {other}")),
    })
}

/// Amounts in several currencies have no one figure.
fn only_figure(result: &QueryResult) -> Option<f64> {
    let [row] = &result.rows[..] else { return None };
    row.first()?.number().filter(|_| result.keys == 0)
}

/// The count, and each measure that is one sum or count.
fn totals(cx: &RequestContext, subject: &Subject) -> Vec<Query> {
    let (k, id) = (cx.knowledge, &subject.origin.id);
    let terms =
        k.measures.values().filter(|term| term.of == *id && term.is.operands().is_empty() && term.report.is_none());
    let terms = terms.map(|term| (Measure::Term(term.origin.id.clone()), term.balance));
    let own = subject.value.iter().filter(|value| value.term().is_none()).cloned().chain([Measure::Count]);
    let total = |(measure, is_a_balance): (Measure, bool)| Query {
        measures: vec![measure],
        when: PERIOD.parse().ok().filter(|_| subject.date.is_some() && !is_a_balance),
        ..Query::of(id)
    };
    terms.chain(own.map(|measure| (measure, false))).map(total).collect()
}

/// By month, and by the fields that people most often group by.
fn groupings(cx: &RequestContext, subject: &Subject, total: &Query) -> Vec<Grouping> {
    let k = cx.knowledge;
    let named = k.fields_of(subject).filter(|field| field.kind == Kind::Record && field.origin.id != subject.key);
    let named = named.filter(|field| !field.words.is_empty());
    let fields: indexmap::IndexSet<_> = subject.party.iter().chain(named.map(|field| &field.origin.id)).collect();
    let by_month = total.when.as_ref().map(|_| Grouping::Time(None, Unit::Month));
    by_month.into_iter().chain(fields.into_iter().take(BREAKDOWNS).cloned().map(Grouping::Field)).collect()
}

/// Such a choice does harm only once records have it.
async fn try_choices(cx: &RequestContext<'_>) -> Result<Vec<Finding>, Error> {
    let (mut findings, about) = (Vec::new(), || "Choices".to_owned());
    for gap in unaccounted(cx).await? {
        let rows = gap.source.rows(Domain::leaf(&gap.path, "in", gap.choices.clone()), false);
        let records = cx.odoo.count(&rows).await?;
        let grade = if records > 0 { Grade::Failed } else { Grade::Note };
        findings.push(Finding { about: about(), grade, text: format!("{gap}. Records that have one: {records}") });
    }
    if findings.is_empty() {
        findings.push(Finding {
            about: about(),
            grade: Grade::Ok,
            text: "the cards account for every choice".to_owned(),
        });
    }
    Ok(findings)
}
