//! Choosing a guess: by the estimate while the position is large, and by search once it is small.

use super::endgame::{Endgame, MOST_WORDS, Prospect};
use super::position::{Boards, Stack};
use super::preferences::Preferences;
use super::ranking::{Allowed, LEADERS, Ranking};
use crate::error::Stopped;
use crate::rules::Word;
use crate::watch::Watch;

/// Up to this many combinations of secrets, a position is searched: with every candidate and the
/// [`PROBES`] most promising other guesses. Five times as many gain a thousandth of a guess.
const SEARCHED: f64 = 600.0;
pub(crate) const PROBES: usize = 30;
/// Up to this many, it is searched with every guess.
const EXHAUSTED: f64 = 24.0;
/// The work that one search may do: about a tenth of a second.
pub(crate) const STEPS: usize = 400_000;

/// A guess, and what is known of it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pick {
    pub word: Word,
    /// What a search found, if one was made.
    pub cost: Option<Prospect>,
    /// Whether that search was exhaustive.
    pub proven: bool,
}

/// The working out of one guess.
pub(crate) struct Chooser<'a> {
    pub ranking: Ranking<'a>,
    /// The misses that the limit still allows; none if there is no limit, or no keeping it.
    pub spare: Option<u32>,
}

impl<'a> Chooser<'a> {
    /// Some board must be open, and none stuck. A board is planned for its expected answers while
    /// it has enough of them.
    pub fn new(
        boards: &Boards,
        limit: Option<u32>,
        preferences: &'a dyn Preferences,
        watch: &'a Watch,
    ) -> Self {
        let mut stacks = boards.stacks();
        for stack in &mut stacks {
            stack.position = preferences.scope(&stack.position, stack.boards);
        }
        let shortest = boards.played + boards.open().count() as u32;
        Self {
            ranking: Ranking::new(stacks, boards.played == 0, preferences, watch),
            spare: limit.and_then(|limit| limit.checked_sub(shortest)),
        }
    }

    /// The best guess that is `allowed`; some candidate of each board must be allowed.
    pub fn choose(&self, allowed: Allowed) -> Result<Pick, Stopped> {
        let stacks = &self.ranking.stacks;
        let cases: f64 = stacks.iter().map(Stack::cases).product();
        if cases <= SEARCHED
            && stacks.iter().map(Stack::len).sum::<usize>() <= MOST_WORDS
            && let Some(found) = self.search(PROBES, allowed)?
        {
            let goes_on = !found.proven && cases <= EXHAUSTED && !stacks[0].position.game.free;
            return Ok(if goes_on {
                self.search(usize::MAX, allowed)?.unwrap_or(found)
            } else {
                found
            });
        }
        let word = match self.sure(allowed).first() {
            Some(&word) => word,
            None if self.must_win() => self.likeliest(1, allowed)[0],
            None => self.ranking.sorted(self.ranking.promising(LEADERS, allowed)?)?[0].1,
        };
        Ok(Pick { word, cost: None, proven: false })
    }

    /// Whether the game is lost unless every guess from now on wins a board.
    pub fn must_win(&self) -> bool {
        self.spare == Some(0)
    }

    /// The `count` candidates that have the best chance of winning a board at once.
    pub fn likeliest(&self, count: usize, allowed: Allowed) -> Vec<Word> {
        let mut chances = Vec::new();
        for stack in &self.ranking.stacks {
            let scale = stack.boards as f64 / stack.position.weights().sum::<u64>() as f64;
            let weighted = stack.position.candidates().zip(stack.position.weights());
            chances.extend(weighted.map(|(word, weight)| (weight as f64 * scale, *word)));
        }
        chances.retain(|(_, word)| allowed(word));
        chances.sort_by_cached_key(|(_, word)| self.ranking.preferences.rarity(word));
        chances.sort_by(|one, other| other.0.total_cmp(&one.0));
        chances.into_iter().take(count).map(|(_, word)| word).collect()
    }

    /// The words that some board is sure to have.
    pub fn sure(&self, allowed: Allowed) -> Vec<Word> {
        let sure = self.ranking.stacks.iter().filter(|stack| stack.len() == stack.boards);
        sure.flat_map(|stack| stack.position.candidates().copied()).filter(allowed).collect()
    }

    /// Searches with so many probes, unless that is too much work.
    pub fn search(&self, count: usize, allowed: Allowed) -> Result<Option<Pick>, Stopped> {
        let Ranking { stacks, preferences, watch, .. } = &self.ranking;
        let probes = || self.ranking.probes(count, allowed);
        let mut endgame = Endgame::new(stacks, self.spare, &probes, watch.rationed(STEPS));
        let mut first = self.sure(allowed);
        let is_forced = !first.is_empty();
        if !is_forced {
            let mut stacks: Vec<&Stack> = stacks.iter().collect();
            stacks.sort_by_key(|stack| stack.len());
            first.extend(
                stacks
                    .iter()
                    .flat_map(|stack| stack.position.candidates().copied())
                    .filter(allowed),
            );
        }
        first.sort_by_key(|word| preferences.rarity(word));
        let mut attempt = || {
            let mut best = endgame.best(&first, None)?;
            let is_open =
                !is_forced && best.is_none_or(|best| Prospect::of_a_miss(self.spare).beats(best.1));
            if is_open {
                best = endgame
                    .best(&self.ranking.probes(count, allowed)?, best.map(|best| best.1))?
                    .or(best);
            }
            let proven = count == usize::MAX || !(is_open || endgame.has_probed());
            Ok::<_, Stopped>(best.map(|(word, cost)| Pick { word, cost: Some(cost), proven }))
        };
        let found = attempt().ok().flatten();
        watch.check().map(|()| found)
    }
}
