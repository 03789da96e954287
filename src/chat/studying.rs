//! Stage 6 for a forecast, a pattern or a briefing.

use gerbang_core::insights::Study;
use gerbang_core::language::{Message, Resolved, Studied};
use gerbang_core::query::{Problem, Query};

use super::session::Waiting;
use super::{Desk, Kind, Said};
use crate::error::Error;
use crate::trace::Route;

impl Desk<'_> {
    /// `None` if the message asks for no insight, or says more than one can take.
    pub(super) async fn answer_with_insight(
        &self,
        message: &Message<'_>,
        planner_failed: bool,
    ) -> Result<Option<(Route, Said)>, Error> {
        if !self.gateway.config.planner {
            return Ok(None);
        }
        let said = match self.planner().study(message, self.finder(), self.state.study.as_ref(), planner_failed).await {
            Ok(None) => return Ok(None),
            Ok(Some(Studied::Sure(study))) => self.study(*study).await,
            Ok(Some(Studied::Choice { typed, options, more })) => self.ask_which_study(typed.as_deref(), options, more),
            Err(problem) => Err(problem),
        };
        Ok(Some((Route::Insight, self.explained(said)?)))
    }

    /// Asks whether to give the insight that the message seems to want, without the words that were not understood.
    pub(super) fn offer_insight(&self, message: &Message) -> Option<Said> {
        let (study, unknown) = self
            .planner()
            .nearest_study(message)
            .filter(|(_, unknown)| self.gateway.config.planner && !unknown.is_empty())?;
        let title = study.title(&self.describer(None)).ok()?;
        let answer = self.pack.say("without", &[("reading", &title), ("unknown", &super::quoted(&unknown))]);
        let waiting = Some(Waiting::Study(vec![(title, study)]));
        Some(Said { suggestions: self.yes_or_no(), waiting, ..Said::new(Kind::Clarify, answer) })
    }

    fn ask_which_study(
        &self,
        typed: Option<&str>,
        options: Vec<(Option<String>, Study)>,
        more: bool,
    ) -> Result<Said, Problem> {
        let carried = options.iter().map(|(name, study)| Ok((name.clone(), study.carrier(&self.gateway.knowledge)?)));
        let said = self.ask_which(typed, carried.collect::<Result<_, Problem>>()?, more);
        let options = said.suggestions.iter().cloned().zip(options.into_iter().map(|(_, study)| study)).collect();
        Ok(Said { waiting: Some(Waiting::Study(options)), ..said })
    }

    /// Its names may still be text.
    pub async fn study(&self, study: Study) -> Result<Said, Problem> {
        let k = &self.gateway.knowledge;
        let (carrier, named) =
            (study.carrier(k)?, |query: Query| Study { conditions: query.conditions, ..study.clone() });
        let private = self.is_private(&carrier);
        let study = match if study.conditions.is_empty() {
            Resolved::Ready(Box::new(carrier))
        } else {
            self.resolve(carrier).await?
        } {
            Resolved::Ready(query) => named(*query),
            Resolved::Ambiguous { typed, options, more } => {
                return self.ask_which_study(
                    Some(&typed),
                    options.into_iter().map(|(name, query)| (name, named(query))).collect(),
                    more,
                );
            }
            unknown => return self.run_resolved(unknown).await,
        };
        let asker = self.asker.reading_in(self.scale);
        let report = study.run(self.as_asker(&asker).runner(), &self.pack.language).await?;
        let kind = if report.tables.is_empty() { Kind::Unanswered } else { Kind::Answer };
        let (tables, other_readings) = report.tables.into_iter().unzip();
        Ok(Said {
            tables,
            other_readings,
            chart: report.chart,
            study: Some(study),
            private,
            forgets: true,
            ..Said::new(kind, report.sentence)
        })
    }
}
