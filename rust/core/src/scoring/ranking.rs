//! Ranking guesses by looking one guess ahead.

use std::ops::Range;

use rayon::prelude::*;

use super::criteria::{Criteria, Criterion, GUESS, Score, Scorer, estimator};
use super::descent::Descent;
use super::weighing::Scales;
use crate::error::Stopped;
use crate::kernels::Layout;
use crate::kernels::any::{Survey, Tally};
use crate::kernels::tiles::Words;
use crate::rules::{Bits, LANES, Position, Word};
use crate::top::Top;
use crate::watch::Watch;

/// The (guess, candidate) pairs in one job for a thread: about a sixth of a millisecond.
const PAIRS_PER_JOB: usize = 1 << 18;
/// Up to this many candidates, the number of groups rules most guesses out before they are scored.
const SURVEY_UP_TO: usize = 48;

/// The candidates that stand for all in a first sifting of the guesses.
const SAMPLE: usize = 1500;
/// The parts in which the progress of ranking at one position is told.
const PARTS: usize = 1000;

/// The free guesses that the default strategy scores: enough that more gain next to nothing.
pub const EVALUATIONS: usize = 12_000;

/// How to rank guesses.
#[derive(Debug, Clone, Copy)]
pub struct Lookahead {
    /// What to prefer. The alphabet breaks the ties that remain.
    pub criteria: Criteria,
    /// Whether to consider only the candidates.
    pub candidates_only: bool,
    /// How many free guesses may be scored. Listed guesses are all considered.
    pub evaluations: usize,
}

type Ranked = Top<(Score, Word)>;

impl Lookahead {
    /// The default strategy.
    pub const USUAL: Self = Self::by(Criterion::Cost, EVALUATIONS);

    /// Ranks all guesses by one criterion, and scores so many free guesses.
    pub const fn by(criterion: Criterion, evaluations: usize) -> Self {
        Self { criteria: [Some(criterion), None, None], candidates_only: false, evaluations }
    }

    /// The best `top` legal guesses, best first; none when there are no candidates.
    ///
    /// # Errors
    /// If stopped.
    pub fn rank(
        &self,
        position: &Position,
        top: usize,
        watch: &Watch,
    ) -> Result<Vec<(Score, Word)>, Stopped> {
        watch.begin(1, PARTS);
        self.rank_among(position, None, top, watch)
    }

    /// As [`rank`](Self::rank), but quicker on very large games, where it may miss a guess: only
    /// those that do well on a sample of the candidates are scored on all.
    ///
    /// # Errors
    /// If stopped.
    pub fn shortlist(
        &self,
        position: &Position,
        top: usize,
        watch: &Watch,
    ) -> Result<Vec<Word>, Stopped> {
        let size = position.candidates.len();
        let game = position.game();
        let words = |ranked: Vec<(Score, Word)>| {
            ranked.into_iter().map(|(_, word)| word).collect::<Vec<_>>()
        };
        let kept = top.saturating_mul(4).saturating_add(500);
        if game.free || size < 3 * SAMPLE || kept > game.guesses.len() / 2 {
            return self.rank(position, top, watch).map(words);
        }
        let mut sample = position.likely();
        let step = (sample.candidates.len() / SAMPLE).max(1);
        sample.candidates = sample.candidates.into_iter().step_by(step).collect();
        let likely = words(self.rank(&sample, kept, watch)?);
        watch.begin(1, PARTS);
        self.rank_among(position, Some(&likely), top, watch).map(words)
    }

    /// The best guess at each of some positions, which must have candidates.
    ///
    /// # Errors
    /// If stopped.
    pub fn choose(&self, positions: &[&Position], watch: &Watch) -> Result<Vec<Word>, Stopped> {
        watch.begin(positions.len(), PARTS);
        let best = |position: &&Position| {
            Ok(self
                .rank_among(position, None, 1, watch)?
                .first()
                .map_or_else(Word::default, |best| best.1))
        };
        positions.par_iter().with_max_len(4).map(best).collect()
    }

    /// All of `words`, best first.
    ///
    /// # Errors
    /// If stopped.
    pub fn in_order(
        &self,
        position: &Position,
        words: &[Word],
        watch: &Watch,
    ) -> Result<Vec<Word>, Stopped> {
        let candidates: Vec<Word> = position.candidates().copied().collect();
        let ranker = self.ranker(position, &candidates, words.len(), watch);
        let score = |word| watch.check().map(|()| ranker.scored(word));
        let mut scored =
            words.par_iter().with_min_len(512).map(score).collect::<Result<Vec<_>, _>>()?;
        scored.sort_unstable();
        Ok(scored.into_iter().map(|(_, word)| word).collect())
    }

    fn ranker<'a>(
        &self,
        position: &'a Position,
        candidates: &'a [Word],
        top: usize,
        watch: &'a Watch,
    ) -> Ranker<'a> {
        let game = position.game();
        let scales = || (Scales::new(estimator(game), position.weights()), self.criteria);
        Ranker {
            position,
            layout: Layout::of(position),
            scorer: Scorer::new(self.criteria, game, candidates.len()),
            scales: game.is_weighted().then(scales),
            candidates,
            top,
            watch,
        }
    }

    /// As [`rank`](Self::rank), or `only` among some words.
    pub(crate) fn rank_among(
        &self,
        position: &Position,
        only: Option<&[Word]>,
        top: usize,
        watch: &Watch,
    ) -> Result<Vec<(Score, Word)>, Stopped> {
        let game = position.game();
        let candidates: Vec<Word> = position.candidates().copied().collect();
        if candidates.is_empty() || top == 0 {
            return Ok(Vec::new());
        }
        let ranker = self.ranker(position, &candidates, top, watch);
        let best = if let Some(words) = only.or(self.candidates_only.then_some(&candidates)) {
            ranker.words(words)?
        } else if game.free {
            ranker.words(&ranker.free_guesses(self)?)?
        } else {
            ranker.listed()?
        };
        Ok(best.into_vec())
    }
}

/// The guesses still to come after `guess`, summed over the candidates, by [`Criterion::Cost`]
/// and in units of [`GUESS`](crate::GUESS).
#[allow(clippy::cast_sign_loss, reason = "a number of guesses")]
pub fn estimate_after(position: &Position, guess: &Word) -> u64 {
    let game = position.game();
    let layout = Layout::of(position);
    if game.is_weighted() {
        let scales = Scales::new(estimator(game), position.weights());
        let won = position.weight_of(guess);
        let each = Tally::with(|tally| {
            layout.grade(guess, tally);
            scales.guesses_to_come(tally, won.unwrap_or(0))
        });
        return (each * (GUESS * position.size() as u64) as f64).round() as u64;
    }
    let wins = position.candidates().any(|candidate| candidate == guess);
    let costs = Criterion::Cost.costs(estimator(game), position.size());
    Tally::with(|tally| costs.sum(layout.sizes(guess, tally), wins))
}

struct Ranker<'a> {
    position: &'a Position,
    candidates: &'a [Word],
    layout: Layout,
    scorer: Scorer,
    /// Takes the scorer's place in a game with weights.
    scales: Option<(Scales, Criteria)>,
    top: usize,
    watch: &'a Watch,
}

impl Ranker<'_> {
    fn scored(&self, word: &Word) -> (Score, Word) {
        if let Some((scales, criteria)) = &self.scales {
            return Tally::with(|tally| {
                self.layout.grade(word, tally);
                (scales.score(*criteria, tally, self.position.weight_of(word).unwrap_or(0)), *word)
            });
        }
        let wins = self.candidates.binary_search(word).is_ok();
        Tally::with(|tally| {
            let sizes = self.layout.sizes(word, tally);
            (self.scorer.score(sizes, wins), *word)
        })
    }

    /// Shares `count` guesses out in runs of whole blocks, and merges what `job` finds in each.
    fn in_parallel(
        &self,
        count: usize,
        job: impl Fn(Range<usize>) -> Ranked + Sync,
    ) -> Result<Ranked, Stopped> {
        let step = PAIRS_PER_JOB.div_ceil(self.candidates.len()).next_multiple_of(LANES);
        let runs = (0..count).into_par_iter().step_by(step).with_max_len(1).map(|start| {
            self.watch.check()?;
            let end = count.min(start + step);
            self.watch.advance(PARTS * end / count - PARTS * start / count);
            Ok(job(start..end).into_vec())
        });
        let mut ranked = Top::new(self.top);
        ranked.extend(runs.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
        Ok(ranked)
    }

    fn words(&self, words: &[Word]) -> Result<Ranked, Stopped> {
        self.in_parallel(words.len(), |run| {
            let mut ranked = Top::new(self.top);
            ranked.extend(words[run].iter().map(|word| self.scored(word)));
            ranked
        })
    }

    fn listed(&self) -> Result<Ranked, Stopped> {
        let game = self.position.game();
        let allowed = game.guesses_allowed(&self.position.hints);
        if self.candidates.len() <= SURVEY_UP_TO && self.scales.is_none() && game.has_tiles() {
            let leaders = self.words(self.candidates)?.into_vec();
            return self.in_parallel(game.guesses.len(), |run| {
                self.surveyed(&leaders, allowed.as_ref(), run)
            });
        }
        match allowed {
            Some(bits) => {
                self.words(&bits.iter().map(|index| game.guesses[index]).collect::<Vec<_>>())
            }
            None => self.words(&game.guesses),
        }
    }

    /// The best of `leaders` and of the guesses in `run`, scoring only those with groups enough.
    fn surveyed(
        &self,
        leaders: &[(Score, Word)],
        allowed: Option<&Bits>,
        run: Range<usize>,
    ) -> Ranked {
        let game = self.position.game();
        let count = self.candidates.len();
        let mut ranked = Top::new(self.top);
        ranked.extend(leaders.iter().copied());
        // Guesses come in alphabetical order, so a tie that `word` would lose is lost for good.
        let need = |ranked: &Ranked, word: Word| {
            let could = |&groups: &usize| {
                ranked.bar().is_none_or(|bar| (self.scorer.floor(groups), word) < *bar)
            };
            (1..=count).rev().take_while(could).last().unwrap_or(count + 1)
        };
        let mut survey = Survey {
            guesses: game.guesses.len(),
            allowed,
            ceilings: None,
            need: need(&ranked, game.guesses[run.start]),
            visit: &mut |index, _| {
                ranked.offer(self.scored(&game.guesses[index]));
                need(&ranked, game.guesses[index])
            },
        };
        let words =
            Words { rule: game.rule, guesses: &game.guess_columns, candidates: self.candidates };
        words.survey(&mut survey, run.start / LANES..run.end.div_ceil(LANES));
        ranked
    }

    /// Good free guesses under the first criterion.
    fn free_guesses(&self, how: &Lookahead) -> Result<Vec<Word>, Stopped> {
        let game = self.position.game();
        let hints = &self.position.hints;
        let first = how.criteria[0].unwrap_or(Criterion::Cost);
        let costs = first.costs(estimator(game), self.candidates.len());
        // The descent knows no weights, so it gets the likely candidates, and they all are tried.
        let likely: Vec<Word> = self.position.likely().candidates().copied().collect();
        // With further criteria the winner may be any of the leaders under the first.
        let keep = if how.criteria[1].is_some() || game.is_weighted() {
            self.top.max(64)
        } else {
            self.top
        };
        let descent = Descent::new(game, &likely, hints, &costs, keep, self.watch);
        let found = descent.run(how.evaluations)?.into_iter().map(|(_, word)| word);
        Ok(found.chain(likely.iter().copied().filter(|_| game.is_weighted())).collect())
    }
}
