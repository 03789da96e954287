//! Tells a pattern from chance. Many things are tested at once, so each test is held to a stricter level.

/// How often all the tests of one insight together may find a pattern in noise.
pub(super) const LEVEL: f64 = 0.05;
/// Where the normal distribution leaves `LEVEL` on both sides, shared between 7 and between 12 tests.
const NORMAL_OF_7: f64 = 2.69;
const NORMAL_OF_12: f64 = 2.87;

pub(super) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

fn squares(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum()
}

/// For each of 7 or 12 groups, whether it lies above (1) or below (-1) the mean of all beyond chance, by Student's t.
pub(super) fn standing_out(groups: &[Vec<f64>]) -> Vec<i8> {
    let (all, z) = (groups.concat(), if groups.len() <= 7 { NORMAL_OF_7 } else { NORMAL_OF_12 });
    let (size, freedom) = (all.len() as f64, all.len().saturating_sub(groups.len()).max(1) as f64);
    let pooled = groups.iter().map(|group| squares(group)).sum::<f64>() / freedom;
    // Cornish and Fisher's series takes the normal's bound to Student's.
    let bound = z
        + (z.powi(3) + z) / (4.0 * freedom)
        + (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / (96.0 * freedom * freedom);
    let side = |group: &Vec<f64>| {
        let (gap, error) = (mean(group) - mean(&all), (pooled * (1.0 / group.len() as f64 - 1.0 / size)).sqrt());
        if gap.abs() > (bound * error).max(1e-9) { gap.signum() as i8 } else { 0 }
    };
    groups.iter().map(side).collect()
}

/// The chance of at most `seen` successes in `tries`.
pub(super) fn at_most(seen: usize, tries: usize, chance: f64) -> f64 {
    if chance >= 1.0 || seen >= tries {
        return if seen >= tries { 1.0 } else { 0.0 };
    }
    // In logarithms, since the first terms of a long run are too small for a float.
    let (odds, mut term) = ((chance / (1.0 - chance)).ln(), tries as f64 * (1.0 - chance).ln());
    let mut sum = term.exp();
    for nth in 1..=seen {
        term += odds + ((tries - nth + 1) as f64 / nth as f64).ln();
        sum += term.exp();
    }
    sum.min(1.0)
}

/// The largest of these chances that counts as a finding, by Benjamini and Hochberg.
pub(super) fn bar(mut chances: Vec<f64>) -> f64 {
    chances.sort_by(f64::total_cmp);
    let share = LEVEL / chances.len() as f64;
    chances
        .iter()
        .zip(1..)
        .filter(|(chance, rank)| **chance <= share * f64::from(*rank))
        .map(|(chance, _)| *chance)
        .fold(-1.0, f64::max)
}

/// Seeded numbers from 0 to 1, for tests.
#[cfg(test)]
pub(super) fn noise(seed: u64) -> impl FnMut() -> f64 {
    use proptest::prelude::RngExt;
    use proptest::test_runner::{RngAlgorithm, TestRng};
    let mut source = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
    move || source.random()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_stands_out_when_it_was_raised_and_seldom_in_noise() {
        for (groups, size, raise) in [(7, 52, 0.3), (12, 2, 2.0)] {
            let sides = |seed, raise: f64| {
                let mut next = noise(seed);
                let group = |nth| (0..size).map(|_| next() + if nth == 3 { raise } else { 0.0 }).collect();
                standing_out(&(0..groups).map(group).collect::<Vec<_>>())
            };
            assert!((0..50).all(|seed| sides(seed, raise)[3] == 1));
            let alarms = (0..400).filter(|seed| sides(*seed, 0.0).iter().any(|side| *side != 0)).count();
            assert!(alarms <= 30, "{alarms} of 400 among {groups} groups");
        }
    }

    #[test]
    fn binomial_tails_are_exact_also_for_long_runs() {
        assert!((at_most(1, 4, 0.5) - 5.0 / 16.0).abs() < 1e-12);
        assert!((at_most(49_999, 99_999, 0.5) - 0.5).abs() < 1e-6);
    }
}
