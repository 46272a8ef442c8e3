//! Rating guesses on several boards.

use super::endgame::{Endgame, Prospect};
use super::outlook::estimates;
use super::pick::{Chooser, PROBES, Pick, STEPS};
use super::position::Boards;
use super::preferences::Preferences;
use super::ranking::{Allowed, LEADERS};
use crate::error::Stopped;
use crate::rules::Word;
use crate::watch::Watch;

/// The guesses that are searched, to pick those that follow the best.
const RIVALS: usize = 12;

/// What is asked of [`Boards::rate`].
#[derive(Debug, Clone, Copy)]
pub struct Wanted<'a> {
    /// The most guesses in a game.
    pub limit: Option<u32>,
    /// The fewest guesses to suggest, if there are so many.
    pub top: usize,
    /// Words to rate as well.
    pub tried: &'a [Word],
}

/// What is to come after a guess.
#[derive(Debug, Clone, Copy)]
pub struct Figures {
    /// The guess.
    pub word: Word,
    /// The mean number of guesses to finish, this one included.
    pub expected: f64,
    /// Whether no strategy that begins with it does better.
    pub exact: bool,
    /// Whether it is sure to win in time, if that was settled.
    pub safe: Option<bool>,
    /// Where no guess was found to be, the strategy's chance of winning in time.
    pub win_chance: Option<f64>,
}

/// The figures of several guesses at one position.
#[derive(Debug)]
pub struct Rated {
    /// Our guesses, best first.
    pub suggestions: Vec<Figures>,
    /// Those that were asked about.
    pub tried: Vec<Figures>,
    /// Whether a win can be forced, if that was settled.
    pub safe: Option<bool>,
    /// Whether an exhaustive search showed that no guess is better than the first.
    pub proven: bool,
}

impl Boards {
    /// The best guesses here. Some board must be open, and none stuck.
    ///
    /// # Errors
    /// If stopped.
    pub fn rate(
        &self,
        wanted: Wanted,
        preferences: &dyn Preferences,
        watch: &Watch,
    ) -> Result<Rated, Stopped> {
        let Wanted { limit, top, tried } = wanted;
        let chooser = Chooser::new(self, limit, preferences, watch);
        let (ranking, stacks) = (&chooser.ranking, &chooser.ranking.stacks);
        let tests: Vec<_> =
            stacks.iter().map(|stack| preferences.suggestible(&stack.position)).collect();
        let allowed = |word: &Word| tests.iter().any(|allowed| allowed(word));
        let best = chooser.choose(&allowed)?;

        let mut words = vec![best.word];
        let count = top.max(if best.cost.is_some() { RIVALS } else { LEADERS });
        let leaders = |count, allowed: Allowed| {
            if chooser.must_win() {
                return Ok(chooser.likeliest(count, allowed));
            }
            ranking.promising(count, allowed)
        };
        let familiar = leaders(3, &|word| allowed(word) && preferences.is_familiar(word))?;
        for word in leaders(count, &allowed)?.into_iter().chain(familiar) {
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let suggested = words.len();
        words.extend(tried);
        // Estimates are good for comparing, so only a word's distance from the best is taken.
        let close = ranking.closely(&words)?;
        let rough = estimates(stacks, &words[..1], None, watch)?[0];
        let least = best.cost.map_or(f64::from(rough), |cost| cost.misses);
        let probes = || ranking.probes(PROBES, &allowed);
        let mut endgame =
            best.cost.map(|_| Endgame::new(stacks, chooser.spare, &probes, watch.rationed(STEPS)));
        let mut rated = Vec::new();
        for (at, &word) in words.iter().enumerate() {
            let cost = match &mut endgame {
                Some(endgame) if word != best.word => {
                    if at >= suggested {
                        endgame.watch = watch.rationed(STEPS / 4);
                    }
                    endgame.best(&[word], None).ok().flatten().map(|found| found.1)
                }
                _ => best.cost,
            };
            let estimate = least + f64::from(close[at] - close[0]).max(0.0);
            let mut figures = self.figures(limit, word, cost.ok_or(estimate), best);
            if chooser.must_win() && !chooser.sure(&|_| true).contains(&word) {
                figures.safe = Some(false);
            }
            rated.push(figures);
        }
        watch.check()?;

        let (tried, first) = (rated.split_off(suggested), rated[0]);
        rated.retain(|one| {
            (first.safe != Some(true) || one.safe == first.safe)
                && one.win_chance.is_some() == first.win_chance.is_some()
        });
        let is_by_chance_alone = chooser.must_win() && first.win_chance.is_none();
        if !is_by_chance_alone {
            rated[1..].sort_by(|one, other| {
                let [ours, theirs] = [one, other].map(|one| one.win_chance.unwrap_or(0.0));
                theirs.total_cmp(&ours).then(one.expected.total_cmp(&other.expected))
            });
        }
        let proven = best.proven && first.safe == Some(true);
        Ok(Rated { suggestions: rated, tried, safe: first.safe, proven })
    }

    /// The figures of a word, given what a search `found` or else an estimate of its misses.
    fn figures(
        &self,
        limit: Option<u32>,
        word: Word,
        found: Result<Prospect, f64>,
        best: Pick,
    ) -> Figures {
        let (open, cost) = (self.open().count(), found.ok());
        let exact = best.proven && word == best.word;
        let safe = match (limit, cost) {
            (None, _) => Some(true),
            (Some(limit), _) if self.played + open as u32 > limit => Some(false),
            (_, Some(cost)) if cost.lost == 0.0 => Some(true),
            _ => exact.then_some(false),
        };
        let is_risky = best.cost.is_some_and(|best| best.lost > 0.0);
        Figures {
            word,
            expected: open as f64 + found.map_or_else(|estimate| estimate, |cost| cost.misses),
            exact,
            safe,
            win_chance: cost.filter(|_| is_risky).map(|cost| (1.0 - cost.lost).max(0.0)),
        }
    }
}
