//! How good a split is when some candidates are likelier than others.

use super::criteria::{Criteria, Criterion, GUESS, Score};
use crate::kernels::any::Tally;

/// Scores are whole numbers, so that equal splits tie. This is their unit in a guess, or a bit.
const FINE: f64 = 1e9;

/// Scores splits of some weighted candidates.
pub(crate) struct Scales {
    total: f64,
    /// Each candidate's share of the weight.
    chances: Vec<f64>,
    /// The estimated guesses for each word of a group of so many equally likely ones.
    guesses_each: Vec<f64>,
}

#[allow(clippy::cast_sign_loss, reason = "chances and costs are not negative")]
impl Scales {
    pub fn new(estimate: impl Fn(usize) -> u64, weights: impl Iterator<Item = u64>) -> Self {
        let weights: Vec<f64> = weights.map(|weight| weight as f64).collect();
        let total: f64 = weights.iter().sum();
        let each = |size: usize| estimate(size.max(1)) as f64 / (size.max(1) as u64 * GUESS) as f64;
        let guesses_each = (0..weights.len() + 2).map(each).collect();
        Self { total, chances: weights.iter().map(|weight| weight / total).collect(), guesses_each }
    }

    /// The mean guesses still to come after the guess that `tally` has graded, which wins with the
    /// weight `won`. A group costs what one of equally likely words would, if two draws from each
    /// were as likely to be the same word.
    pub fn guesses_to_come(&self, tally: &mut Tally, won: u64) -> f64 {
        let cost = |&[chance, squares]: &[f64; 2]| {
            let size = chance * chance / squares;
            let [below, above] = [0, 1].map(|step| self.guesses_each[size as usize + step]);
            chance * (below + (above - below) * size.fract())
        };
        tally.loads(&self.chances).iter().map(cost).sum::<f64>() - won as f64 / self.total
    }

    pub fn score(&self, criteria: Criteria, tally: &mut Tally, won: u64) -> Score {
        criteria.map(|criterion| {
            let mut over_groups = |of: fn(f64) -> f64| {
                tally.loads(&self.chances).iter().map(|load| of(load[0])).sum::<f64>()
            };
            let value = match criterion {
                Some(Criterion::Entropy) => 64.0 + over_groups(|chance| chance * chance.log2()),
                Some(Criterion::Expected) => over_groups(|chance| chance * chance),
                Some(Criterion::Cost) => self.guesses_to_come(tally, won),
                Some(Criterion::Candidate) => 1.0 - won as f64 / self.total,
                Some(Criterion::Groups) => (self.chances.len() - tally.last_sizes().len()) as f64,
                Some(Criterion::Largest) => {
                    f64::from(*tally.last_sizes().iter().max().unwrap_or(&0))
                }
                None => 0.0,
            };
            // Where the weight is too small to tell, a candidate still goes first.
            2 * (value * FINE).round() as u64
                + u64::from(won == 0 && criterion == Some(Criterion::Cost))
        })
    }
}
