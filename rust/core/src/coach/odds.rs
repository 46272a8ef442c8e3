//! Asking the search about a position, within a fixed amount of work.

use std::cell::LazyCell;

use crate::error::{Error, Stopped};
use crate::rules::{Position, Word};
use crate::search::{
    Budget, Comparison, Effort, Entrants, Objective, Planner, Price, gambler, planner, scout,
};
use crate::watch::Watch;

/// Work is counted in steps of about a quarter of a microsecond.
const MILLISECOND: usize = 4000;
/// Beyond this many candidates, the limit is not judged.
pub(crate) const VERY_MANY: usize = 4000;
/// Beyond this many, a search has just so many guesses besides the candidates. That is several times
/// as quick, and its plans are a hundredth or two longer.
pub(crate) const MANY: usize = 400;
const PART_OF_THE_LIST: usize = 1500;

fn budget(turns: Option<u32>, is_partial: bool) -> Budget {
    Budget {
        turns,
        bytes: 512 << 20,
        guesses: if is_partial { PART_OF_THE_LIST } else { usize::MAX },
    }
}

fn is_large(position: &Position, patience: usize) -> bool {
    position.candidates.len() > (MANY * patience).min(VERY_MANY)
}

/// A planner that is built on first use, as the stored advice on the first guess needs none.
type Later = LazyCell<Box<dyn Planner>, Box<dyn FnOnce() -> Box<dyn Planner>>>;

fn later(
    position: &Position,
    budget: Budget,
    build: fn(&Position, Budget) -> Box<dyn Planner>,
) -> Later {
    let position = position.clone();
    LazyCell::new(Box::new(move || build(&position, budget)))
}

/// A planner, and the work that it may still do.
struct Rationed<'a> {
    planner: Later,
    watch: &'a Watch,
    left: usize,
}

impl Rationed<'_> {
    /// The costs of those `entrants` that have one; `None` if that takes over `most` steps.
    fn costs(
        &mut self,
        entrants: Entrants,
        effort: Effort,
        most: usize,
    ) -> Result<Option<Vec<(Word, u64)>>, Stopped> {
        let watch = self.watch.rationed(most.min(self.left));
        let what = Comparison { after: &[], entrants, keep: usize::MAX, cutoff: None };
        let ranked = if self.left > 0 {
            self.planner.compare(&what, effort, &watch)
        } else {
            Err(Error::Stopped(Stopped))
        };
        self.left = self.left.saturating_sub(watch.spent());
        self.watch.check()?;
        Ok(ranked.ok().map(totals))
    }

    /// The costs by the greatest of `efforts` that fits; failing all, by a greedy plan.
    fn best_effort(
        &mut self,
        words: &[Word],
        efforts: &[Effort],
    ) -> Result<(Vec<(Word, u64)>, Effort), Stopped> {
        for &effort in efforts {
            if let Some(costs) = self.costs(Entrants::Words(words), effort, self.left * 2 / 3)? {
                return Ok((costs, effort));
            }
        }
        Ok((self.unrationed(words, Effort::Greedy)?, Effort::Greedy))
    }

    fn unrationed(&self, words: &[Word], effort: Effort) -> Result<Vec<(Word, u64)>, Stopped> {
        let what = Comparison {
            after: &[],
            entrants: Entrants::Words(words),
            keep: usize::MAX,
            cutoff: None,
        };
        self.planner.compare(&what, effort, self.watch).map(totals).map_err(|_| Stopped)
    }
}

fn totals(ranked: Vec<(Price, Word)>) -> Vec<(Word, u64)> {
    let total =
        |(price, word)| if let Price::Total(total) = price { Some((word, total)) } else { None };
    ranked.into_iter().filter_map(total).collect()
}

/// How many guesses a position takes, with no limit on them.
pub(crate) struct Lengths<'a> {
    search: Rationed<'a>,
    efforts: &'static [Effort],
    /// The effort of the first plans, which later ones keep to so that they compare.
    effort: Option<Effort>,
}

impl<'a> Lengths<'a> {
    pub fn new(position: &Position, patience: usize, watch: &'a Watch) -> Self {
        let planner = later(position, budget(None, is_large(position, patience)), |at, budget| {
            planner(at, Objective::Total, budget)
        });
        let efforts: &[Effort] = match position.candidates.len() / patience {
            ..=60 => &[Effort::Normal, Effort::Low],
            61..=500 => &[Effort::Low],
            _ => &[],
        };
        Self {
            search: Rationed { planner, watch, left: 150 * MILLISECOND * patience },
            efforts,
            effort: None,
        }
    }

    /// Each word with its guesses summed over the candidates, by their weights.
    pub fn plan(&mut self, words: &[Word]) -> Result<Vec<(Word, u64)>, Stopped> {
        if let Some(effort) = self.effort {
            return self.search.unrationed(words, effort);
        }
        let (costs, effort) = self.search.best_effort(words, self.efforts)?;
        self.effort = Some(effort);
        Ok(costs)
    }

    /// A best guess of all with its sum, if a proof is quick.
    pub fn prove(&mut self) -> Result<Option<(Word, u64)>, Stopped> {
        self.search.left = 40 * MILLISECOND;
        Ok(self
            .search
            .costs(Entrants::All, Effort::Exact, usize::MAX)?
            .and_then(|mut best| best.pop()))
    }
}

/// Which guesses are sure to win in the turns left.
pub(crate) struct Safety<'a> {
    search: Rationed<'a>,
    /// A large position is searched with part of the list until that fails, and then with this.
    whole: Option<Later>,
    effort: Effort,
    each: usize,
}

impl<'a> Safety<'a> {
    pub fn new(position: &Position, turns: u32, patience: usize, watch: &'a Watch) -> Self {
        let (game, with) =
            (position.game(), |part| later(position, budget(Some(turns), part), scout));
        let is_partial = is_large(position, patience) && !game.is_hard() && !game.free;
        Self {
            search: Rationed {
                planner: with(is_partial),
                watch,
                left: 900 * MILLISECOND * patience,
            },
            whole: is_partial.then(|| with(false)),
            effort: if game.free && game.is_hard() { Effort::Low } else { Effort::Exact },
            each: 30 * MILLISECOND * patience,
        }
    }

    /// Whether work is left; and whether enough is to be spent on more than a first safe guess.
    pub fn has_time(&self, for_more: bool) -> bool {
        self.search.left > if for_more { 27 * self.each } else { 0 }
    }

    /// Whether `word` can win every game in time; `None` if that is too much work to settle.
    pub fn of(&mut self, word: Word) -> Result<Option<bool>, Stopped> {
        if let Some(whole) = self.whole.take() {
            let found = self.search.costs(Entrants::Words(&[word]), self.effort, self.each / 3)?;
            if found.is_some_and(|found| !found.is_empty()) {
                self.whole = Some(whole);
                return Ok(Some(true));
            }
            self.search.planner = whole;
        }
        let found = self.search.costs(Entrants::Words(&[word]), self.effort, self.each)?;
        Ok(found
            .map(|found| !found.is_empty())
            .filter(|&safe| safe || self.effort == Effort::Exact))
    }

    /// As [`of`](Self::of), however much was spent before.
    pub fn of_one_more(&mut self, word: Word) -> Result<Option<bool>, Stopped> {
        self.search.left = self.each;
        self.of(word)
    }
}

/// Each of `words` with the best chance found of winning within `turns` after playing it.
pub(crate) fn chances(
    position: &Position,
    words: &[Word],
    turns: u32,
    watch: &Watch,
) -> Result<Vec<(Word, f64)>, Stopped> {
    let planner = later(position, budget(Some(turns), is_large(position, 1)), gambler);
    let mut search = Rationed { planner, watch, left: 200 * MILLISECOND };
    let (lost, all) = (
        search.best_effort(words, &[Effort::Exact, Effort::Low])?.0,
        position.weights().sum::<u64>(),
    );
    Ok(lost.into_iter().map(|(word, lost)| (word, (all - lost) as f64 / all as f64)).collect())
}
