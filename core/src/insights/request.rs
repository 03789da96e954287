//! What is asked of an insight. The reader of words and a model both produce it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::knowledge::{Knowledge, Takes};
use crate::query::{Condition, Describer, Grouping, MAX_ROWS, Measure, Period, Problem, Query, Unit, capitalised};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Insight {
    Forecast,
    RunOut,
    CashOutlook,
    BusyWeekdays,
    BusyMonths,
    BoughtTogether,
    FadingCustomers,
    FadingVendors,
    DeadStock,
    UnderRestocked,
    SupplyChain,
    WhyChange,
    Briefing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InsightRequest {
    pub insight: Insight,
    /// A measure of the glossary that adds up over time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measure: Option<String>,
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// The time ahead that is wanted, or for a pattern the time that it is looked for in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub when: Option<Period>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<Period>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<String>,
}

impl Insight {
    /// The class of signals that its card's own words make.
    pub(crate) fn class(self) -> String {
        format!("of {}", self.name())
    }

    pub fn name(self) -> String {
        crate::variant_name(self)
    }
}

impl InsightRequest {
    pub fn of(insight: Insight) -> Self {
        Self { insight, measure: None, conditions: Vec::new(), when: None, versus: None, limit: None, company: None }
    }

    /// The Query that holds its measure and conditions, by which they are checked and their names looked up.
    /// What the insight does not take is refused, and never left out.
    pub fn base_query(&self, k: &Knowledge) -> Result<Query, Problem> {
        let card = k.insight(self.insight)?;
        let given = [
            (Takes::Measure, self.measure.as_ref().is_some_and(|measure| *measure != card.measure)),
            (Takes::Where, !self.conditions.is_empty()),
            (Takes::When, self.when.is_some() && !card.takes.contains(&Takes::Ahead)),
            (Takes::Versus, self.versus.is_some()),
            (Takes::Limit, self.limit.is_some()),
        ];
        if let Some((part, _)) = given.iter().find(|(part, is_given)| *is_given && !card.takes.contains(part)) {
            return Err(Problem::invalid(format!("this insight takes no `{}`", format!("{part:?}").to_lowercase())));
        }
        let id = self.measure.as_ref().unwrap_or(&card.measure);
        let (term, measure) = (k.measure(id)?, Measure::Term(id.clone()));
        if *id != card.measure && (term.balance || k.summed_field(&measure).is_none()) {
            return Err(Problem::invalid(format!("`{id}` does not add up over time")));
        }
        if self.limit.is_some_and(|limit| !(1..=MAX_ROWS).contains(&limit)) {
            return Err(Problem::invalid(format!("`limit` is 1 to {MAX_ROWS}")));
        }
        let query = Query {
            measures: vec![measure],
            conditions: self.conditions.clone(),
            company: self.company.clone(),
            ..Query::of(&term.of)
        };
        query.check(k).map(|()| query)
    }

    /// The study with all that a Query says laid over it. `None` if any of that would be lost.
    pub fn with(&self, k: &Knowledge, query: Query) -> Option<Self> {
        let card = k.insight(self.insight).ok()?;
        let [Measure::Term(measure)] = &query.measures[..] else { return None };
        let is_implied = |by: &Grouping| self.insight == Insight::Forecast && *by == Grouping::Time(None, Unit::Month);
        let Query { measures, conditions, when, versus, company, .. } = query.clone();
        let kept = Query { measures, conditions, when, versus, company, ..Query::of(&query.of) };
        if kept != (Query { by: Vec::new(), ..query.clone() }) || !query.by.iter().all(is_implied) {
            return None;
        }
        let mut conditions = self.conditions.clone();
        conditions.retain(|old| kept.conditions.iter().all(|new| new.fields() != old.fields()));
        let request = Self {
            measure: Some(measure.clone()).filter(|measure| *measure != card.measure),
            conditions: [conditions, kept.conditions].concat(),
            versus: kept.versus.or(self.versus.clone().filter(|_| kept.when.is_none())),
            when: kept.when.or(self.when.clone()),
            company: kept.company.or(self.company.clone()),
            ..self.clone()
        };
        request.base_query(k).is_ok().then_some(request)
    }

    /// "Forecast of sales (city Bandung)".
    pub fn title(&self, words: &Describer) -> Result<String, Problem> {
        let (card, base_query) = (words.knowledge.insight(self.insight)?, self.base_query(words.knowledge)?);
        let label =
            words.text(&card.label).replace("{x}", &words.label(self.measure.as_ref().unwrap_or(&card.measure)));
        let filters: Vec<_> = self.company.iter().cloned().chain(words.filters(&base_query)).collect();
        Ok(capitalised(&if filters.is_empty() { label } else { format!("{label} ({})", filters.join("; ")) }))
    }
}
