//! Where the engine changes method. None of this changes a result, so tests can lower the
//! thresholds until games small enough for brute force take every path.

use fearless_simd::Level;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Tuning {
    /// The instruction set, if not the best that the machine has.
    pub level: Option<Level>,
    /// The guesses for this many candidates or more are worth sharing between threads.
    pub parallel_from: usize,
    /// Up to this many candidates, comparing them in pairs beats marking their codes in a bitset.
    pub pairwise_up_to: usize,
    /// The same for codes that come from a table.
    pub table_pairwise_up_to: usize,
    /// The candidates surveyed, beyond a pass over all secrets, before a table is worth filling.
    pub table_after: usize,
    /// From this many candidates on, a survey first looks up what larger sets allow.
    pub ceilings_from: usize,
    /// With fewer secrets than this, a search is too short to earn back what those sets cost.
    pub supersets_from: usize,
    /// The candidates that must be surveyed within such a set before its own survey pays.
    pub ceilings_after: usize,
    /// The groups of this many candidates or more are worth comparing with each other, and the
    /// classes of a stem worth a survey.
    pub siblings_from: usize,
    /// Beyond this many candidates, a survey's codes no longer stay in the processor's cache, and
    /// guesses are graded one by one.
    pub survey_up_to: usize,
    /// With this many pairs of a candidate and a guess to try, a position gets a list of its own.
    pub narrow_from: usize,
    /// When hard mode allows fewer than one guess in this many, grading just those beats a table.
    pub sparse_one_in: usize,
    /// With this many pairs of a candidate and a guess, a position's rows of the table pass the
    /// processor's cache. Its guesses are then surveyed in batches.
    pub batch_from: usize,
}

impl Tuning {
    pub const USUAL: Self = Self {
        level: None,
        parallel_from: 64,
        pairwise_up_to: 90,
        table_pairwise_up_to: 16,
        table_after: 600,
        ceilings_from: 17,
        supersets_from: 400,
        ceilings_after: 5000,
        siblings_from: 40,
        survey_up_to: 4096,
        narrow_from: 60_000,
        sparse_one_in: 16,
        batch_from: 1_000_000,
    };
}

#[cfg(not(test))]
pub(crate) const fn tuning() -> Tuning {
    Tuning::USUAL
}

#[cfg(test)]
pub(crate) use testing::tuning;

/// The instruction set for the kernels.
pub(crate) fn level() -> Level {
    tuning().level.unwrap_or_else(Level::new)
}

#[cfg(test)]
mod testing {
    use std::cell::Cell;

    use super::{Level, Tuning};

    thread_local!(static TUNING: Cell<Tuning> = const { Cell::new(Tuning::USUAL) });

    pub(crate) fn tuning() -> Tuning {
        TUNING.get()
    }

    impl Tuning {
        /// Takes a dozen candidates down the paths that are meant for hundreds.
        pub const LOWERED: Self = Self {
            level: None,
            parallel_from: 4,
            pairwise_up_to: 5,
            table_pairwise_up_to: 4,
            table_after: 0,
            ceilings_from: 3,
            supersets_from: 0,
            ceilings_after: 0,
            siblings_from: 5,
            survey_up_to: 12,
            narrow_from: 12,
            sparse_one_in: 2,
            batch_from: 0,
        };

        /// The usual tuning, with each instruction set that this machine has.
        pub fn of_every_level() -> impl Iterator<Item = Self> {
            let best = Level::new();
            #[cfg(target_arch = "x86_64")]
            let older = [
                best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
                best.as_avx2().and(best.as_sse4_2()).map(Level::Sse4_2),
            ];
            #[cfg(not(target_arch = "x86_64"))]
            let older = [None; 0];
            let levels = [best, Level::baseline()].into_iter().chain(older.into_iter().flatten());
            levels.map(|level| Self { level: Some(level), ..Self::USUAL })
        }

        /// Does `work` on `threads` threads, all tuned like this.
        pub fn run<T: Send>(self, threads: usize, work: impl FnOnce() -> T + Send) -> T {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
            pool.start_handler(move |_| TUNING.set(self)).build().unwrap().install(work)
        }
    }
}
