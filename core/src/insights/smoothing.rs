//! Forecasts a monthly series by whichever method would have erred least over its last months.

use augurs::ets::AutoETS;
use augurs::mstl::MSTLModel;
use augurs::{Fit, Predict};

use super::chance::mean;

const YEAR: usize = 12;
/// A year to learn from, and three months to be tested on.
pub(super) const FEWEST_MONTHS: usize = YEAR + 3;
const TESTED_MONTHS: usize = 6;
const TESTED_AHEAD: usize = 3;
const COVERAGE: f64 = 0.8;
const NORMAL_AT_COVERAGE: f64 = 1.2816;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Method {
    /// The same month a year before.
    SeasonalNaive,
    Smoothing,
    SeasonalSmoothing,
}

/// The likeliest value, and the ends of its interval.
pub(super) type Estimate = [f64; 3];

pub(super) struct Outlook {
    pub method: Method,
    /// The mean absolute errors of the method and of the seasonal-naive forecast in the backtest.
    pub errors: [f64; 2],
    pub months: Vec<Estimate>,
}

impl Method {
    fn predict(self, history: &[f64], ahead: usize) -> Option<Vec<Estimate>> {
        let forecast = match self {
            Self::SeasonalNaive => return seasonal_naive(history, ahead),
            Self::Smoothing => AutoETS::non_seasonal().fit(history).ok()?.predict(ahead, COVERAGE).ok()?,
            Self::SeasonalSmoothing if history.len() <= 2 * YEAR => return None,
            Self::SeasonalSmoothing => {
                let model = MSTLModel::new(vec![YEAR], AutoETS::non_seasonal().into_trend_model());
                model.fit(history).ok()?.predict(ahead, COVERAGE).ok()?
            }
        };
        let ends = forecast.intervals?;
        let months: Vec<_> = forecast
            .point
            .iter()
            .zip(ends.lower)
            .zip(ends.upper)
            .map(|((point, low), high)| [*point, low, high])
            .collect();
        months.iter().flatten().all(|value| value.is_finite()).then_some(months)
    }

    fn error(self, history: &[f64]) -> Option<f64> {
        let mut errors = Vec::new();
        for known in history.len().saturating_sub(TESTED_MONTHS).max(YEAR)..history.len() {
            let months = self.predict(&history[..known], TESTED_AHEAD)?;
            errors.extend(months.iter().zip(&history[known..]).map(|([point, ..], actual)| (point - actual).abs()));
        }
        Some(mean(&errors))
    }
}

fn seasonal_naive(history: &[f64], ahead: usize) -> Option<Vec<Estimate>> {
    let last_year = history.get(history.len().checked_sub(YEAR)?..)?;
    let changes: Vec<_> =
        history.iter().zip(&history[YEAR..]).map(|(before, after)| (after - before).powi(2)).collect();
    let month = |nth: usize| {
        let (point, reach) =
            (last_year[nth % YEAR], NORMAL_AT_COVERAGE * (mean(&changes) * (nth / YEAR + 1) as f64).sqrt());
        [point, point - reach, point + reach]
    };
    Some((0..ahead).map(month).collect())
}

/// `None` if the history is too short, or mostly empty.
pub(super) fn outlook(history: &[f64], ahead: usize) -> Option<Outlook> {
    if history.len() < FEWEST_MONTHS || history.iter().filter(|month| **month != 0.0).count() * 2 < history.len() {
        return None;
    }
    // The optimiser works best on figures near one.
    let size = mean(&history.iter().map(|month| month.abs()).collect::<Vec<_>>());
    let scaled: Vec<_> = history.iter().map(|month| month / size).collect();
    let tried = |method: Method| Some((method, method.error(&scaled)? * size, method.predict(&scaled, ahead)?));
    let methods: Vec<_> =
        [Method::SeasonalNaive, Method::Smoothing, Method::SeasonalSmoothing].into_iter().filter_map(tried).collect();
    let naive = methods.first()?.1;
    let (method, error, months) = methods.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let floor = if history.iter().all(|month| *month >= 0.0) { 0.0 } else { f64::MIN };
    Some(Outlook {
        method,
        errors: [error, naive],
        months: months.iter().map(|month| month.map(|value| (value * size).max(floor))).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::super::chance::noise;
    use super::*;

    #[test]
    fn growth_is_smoothed_a_pure_season_is_repeated_and_a_thin_history_is_declined() {
        let mut next = noise(1);
        let growing: Vec<_> = (0..24).map(|nth| 1e9 + 1e8 * f64::from(nth) + 2e7 * next()).collect();
        let found = outlook(&growing, 2).unwrap();
        assert_eq!(found.method, Method::Smoothing);
        assert!((found.months[1][0] / 3.51e9 - 1.0).abs() < 0.02 && found.errors[0] < found.errors[1]);

        let seasonal: Vec<_> = (0..24).map(|nth| if nth % 12 == 1 || nth % 12 == 10 { 900.0 } else { 100.0 }).collect();
        let found = outlook(&seasonal, 2).unwrap();
        assert_eq!((found.method, found.months[1][0].round()), (Method::SeasonalNaive, 900.0));

        let mostly_empty: Vec<_> = (0..24).map(|nth| f64::from(u8::from(nth % 3 == 0))).collect();
        assert!(outlook(&growing[..14], 1).is_none() && outlook(&mostly_empty, 1).is_none());
        assert!(outlook(&[5.0; 30], 1).is_some_and(|flat| (flat.months[0][0] - 5.0).abs() < 1e-6));
    }

    #[test]
    fn the_interval_holds_about_four_in_five() {
        let holds = |seed: &u64| {
            let mut next = noise(*seed);
            let months: Vec<_> = (0..19).map(|_| 100.0 + 30.0 * (next() + next() + next())).collect();
            let [_, low, high] = outlook(&months[..18], 1).unwrap().months[0];
            (low..=high).contains(&months[18])
        };
        let held = (0..40).filter(holds).count();
        assert!((25..=38).contains(&held), "{held} of 40");
    }
}
