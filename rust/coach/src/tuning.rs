//! Where advice changes method, and how much work each method gets.
//!
//! These decide how good advice is and how long it takes, but never whether a promise is kept. So
//! tests lower them, until games small enough for brute force take every [`Path`].

use wordsieve_core::MILLISECOND;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Tuning {
    /// Up to this many secrets, a proof is worth a try.
    pub provable: usize,
    /// With more secrets than this, only the most promising guesses are put in order.
    pub very_many: usize,
    /// How many guesses that is, and how many secrets join them.
    pub promising: usize,
    /// With very many secrets, a search has just so many guesses besides them. That is several
    /// times as quick, and its plans are a hundredth or two longer.
    pub part_of_the_list: usize,
    /// Guesses are put in order on a sample of so many secrets.
    pub sample: usize,
    /// So many of the first are then put in order again, on all the secrets.
    pub rescored: usize,

    /// The work for proving the best guess of a position.
    pub proof: usize,
    /// The work for finding the next best guesses.
    pub rivals: usize,
    /// The work for finding any guess that is sure to win in time.
    pub safety: usize,

    /// The work for proving the groups of one guess.
    pub proving: usize,
    /// The work for planning the groups that were not proven.
    pub planning: usize,
    /// The work for finding a way to win in time, for the groups whose plan does not.
    pub saving: usize,
}

impl Tuning {
    pub const USUAL: Self = Self {
        provable: 700,
        very_many: 4000,
        promising: 200,
        part_of_the_list: 1500,
        sample: 400,
        rescored: 300,
        proof: 1100 * MILLISECOND,
        rivals: 40 * MILLISECOND,
        safety: 300 * MILLISECOND,
        proving: 25 * MILLISECOND,
        planning: 10 * MILLISECOND,
        saving: 40 * MILLISECOND,
    };
}

/// A way that only large games take under the usual tuning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Path {
    /// There were too many secrets to try a proof.
    NoProofTried,
    /// A proof ran out of work.
    ProofGivenUp,
    /// Guesses were put in order on a sample.
    Sampled,
    /// Only the most promising guesses were put in order.
    OnlyPromising,
    /// A search had only part of the list of guesses.
    PartOfTheList,
    /// One guess was left, and there was no proof.
    LastChance,
    /// No plan won in time, and a search for any safe guess found one.
    SafeGuessSought,
    /// That search showed that there is none.
    NoSafeGuess,
    /// Safety stayed unsettled.
    SafetyUnsettled,
    /// A group was planned, as its proof ran out of work.
    GroupPlanned,
    /// A group's plan ran out of work too, and gave way to the quickest plan.
    GreedyPlan,
    /// A group's plan lost a game, and a search found a way to win them all.
    GroupSaved,
    /// An earlier promise was kept by a search with no end.
    PromiseKept,
}

#[cfg(not(test))]
pub(crate) const fn tuning() -> Tuning {
    Tuning::USUAL
}

/// Lets tests see that a path was taken.
#[cfg(not(test))]
pub(crate) const fn reach(_: Path) {}

#[cfg(test)]
pub(crate) use testing::{reach, tuning};

#[cfg(test)]
mod testing {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeSet;

    use super::{Path, Tuning};

    thread_local! {
        static TUNING: Cell<Tuning> = const { Cell::new(Tuning::USUAL) };
        static REACHED: RefCell<BTreeSet<Path>> = const { RefCell::new(BTreeSet::new()) };
    }

    pub(crate) fn tuning() -> Tuning {
        TUNING.get()
    }

    pub(crate) fn reach(path: Path) {
        REACHED.with_borrow_mut(|reached| reached.insert(path));
    }

    impl Tuning {
        /// Does `work` with this tuning, and gives the paths that it took.
        pub fn paths_of(self, work: impl FnOnce()) -> BTreeSet<Path> {
            REACHED.take();
            TUNING.set(self);
            work();
            TUNING.set(Self::USUAL);
            REACHED.take()
        }
    }
}
