//! Rating first guesses in a large game, which is the slowest part of a review.
//!
//! Each group is rated alone, with its share of the work, so its rating depends on nothing but its
//! own words and weights. It can then be kept for games that differ elsewhere. With past answers,
//! the games of two days differ in just a word or two.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use wordsieve_core::{Feedback, Watch, Word, split};
use xxhash_rust::xxh3::Xxh3;

use super::appraiser::{Patience, Safety, appraise_group};
use super::memo::Memo;
use super::outcome::{Group, Rating};
use super::problem::Problem;
use super::solvers::{Ground, Solvers};
use crate::error::Error;

/// All that the rating of a group depends on.
#[derive(Debug, PartialEq, Eq, Hash)]
struct GroupKey {
    shape: u64,
    /// That of every secret, if they are alike.
    common_weight: Option<u64>,
    opener: Word,
    feedback: Feedback,
    /// A hash of the group's weights.
    weights: u128,
    patience: Patience,
    safety: Safety,
}

#[derive(Debug, Default)]
pub(super) struct Openers {
    /// By the shape of the problem. A table is slow to fill, and serves every opener.
    grounds: Memo<u64, Arc<Ground>>,
    groups: Arc<Memo<GroupKey, Group>>,
}

impl Openers {
    /// For the same game with other weights.
    pub fn reweighted(&self) -> Self {
        Self { grounds: Memo::default(), groups: self.groups.clone() }
    }

    /// The ground of a `problem` before the first guess.
    pub fn ground(&self, problem: &Problem) -> Result<Arc<Ground>, Error> {
        self.grounds.get_or(problem.shape(), || Ok(Arc::new(problem.ground())))
    }

    pub fn rate(
        &self,
        problem: &Problem,
        opener: Word,
        patience: Patience,
        safety: Safety,
        watch: &Watch,
    ) -> Result<Rating, Error> {
        let ground = self.ground(problem)?;
        let solvers = Solvers::new(&ground, watch);
        let shape = problem.shape();
        let common_weight = ground.common_weight;
        let weights_by_feedback = weights_of_groups(problem, &opener);
        let mut groups = Vec::new();
        for (feedback, place) in solvers.groups(&solvers.root, &opener) {
            let weights = weights_by_feedback[&feedback];
            let key =
                GroupKey { shape, common_weight, opener, feedback, weights, patience, safety };
            groups.push(self.groups.get_or(key, || {
                appraise_group(&Solvers::new(&ground, watch), feedback, &place, patience, safety)
            })?);
        }
        Ok(Rating::of(opener, groups))
    }
}

fn weights_of_groups(problem: &Problem, opener: &Word) -> FxHashMap<Feedback, u128> {
    let mut hashes = FxHashMap::default();
    for (feedback, group) in split(&problem.scope, opener) {
        let mut hash = Xxh3::new();
        for weight in group.weights() {
            hash.update(&weight.to_le_bytes());
        }
        hashes.insert(feedback, hash.digest128());
    }
    hashes
}
