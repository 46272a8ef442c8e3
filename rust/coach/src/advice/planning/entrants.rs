//! The first guesses that are worth a search, in order of how they look one guess ahead.

use std::cmp::Reverse;

use wordsieve_core::{Criterion, Lookahead, Stopped, Watch, Word, one_of_each_kind};

use super::problem::Problem;
use crate::tuning::{Path, reach, tuning};

const LOOK: Lookahead = Lookahead::by(Criterion::Cost, 50_000);

/// The first guesses to consider, the most promising first.
pub(crate) fn by_promise(problem: &Problem, watch: &Watch) -> Result<Vec<Word>, Stopped> {
    let words = if problem.size() <= 2 {
        return Ok(problem.scope.candidates().copied().collect());
    } else if problem.is_last_chance() {
        likeliest(problem, watch)?
    } else if are_all(problem) {
        all_in_order(problem, watch)?
    } else {
        only_promising(problem, watch)?
    };
    Ok(one_of_each_kind(&problem.scope, words))
}

/// Whether [`by_promise`] gives every guess that could be of use.
pub(super) fn are_all(problem: &Problem) -> bool {
    problem.pool.is_some() && problem.size() <= tuning().very_many
}

/// On the last turn only a secret can win, so these are the heaviest of them.
fn likeliest(problem: &Problem, watch: &Watch) -> Result<Vec<Word>, Stopped> {
    let scope = &problem.scope;
    let mut words: Vec<Word> = scope.candidates().copied().collect();
    words.sort_by_cached_key(|word| (Reverse(scope.weight_of(word)), problem.rank(word)));
    words.truncate(tuning().provable);
    let mut words = LOOK.in_order(&scope.thinned(tuning().sample), &words, watch)?;
    words.sort_by_cached_key(|word| Reverse(scope.weight_of(word)));
    Ok(words)
}

fn all_in_order(problem: &Problem, watch: &Watch) -> Result<Vec<Word>, Stopped> {
    let scope = &problem.scope;
    let mut admitted = scope.legal_guesses();
    admitted.retain(|word| problem.admits(word));
    let mut words = LOOK.in_order(&scope.thinned(tuning().sample), &admitted, watch)?;
    if problem.size() > tuning().sample {
        reach(Path::Sampled);
        let leaders = &mut words[..tuning().rescored.min(admitted.len())];
        let rescored = LOOK.in_order(scope, leaders, watch)?;
        leaders.copy_from_slice(&rescored);
    } else {
        // A guess that tells nothing scores worst.
        let useful = words.partition_point(|word| problem.is_of_use(word));
        words.truncate(useful);
    }
    Ok(words)
}

fn only_promising(problem: &Problem, watch: &Watch) -> Result<Vec<Word>, Stopped> {
    reach(Path::OnlyPromising);
    let scope = &problem.scope;
    let mut words = LOOK.shortlist(scope, tuning().promising, &watch.quiet())?;
    words.extend(scope.thinned(tuning().promising).candidates());
    words.sort();
    words.dedup();
    words.retain(|word| problem.admits(word));
    LOOK.in_order(scope, &words, watch)
}
