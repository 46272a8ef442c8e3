//! Choosing a guess: by the estimate while the position is large, and by search once it is small.

use super::endgame::{Cost, Endgame, MOST_WORDS};
use super::position::{Boards, Class};
use super::ranking::{LEADERS, May, Ranking};
use crate::coach::Lore;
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
pub(crate) struct Choice {
    pub word: Word,
    /// What a search found, if one was made.
    pub cost: Option<Cost>,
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
    pub fn new(boards: &Boards, limit: Option<u32>, lore: &'a Lore, watch: &'a Watch) -> Self {
        let mut classes = boards.classes();
        for class in &mut classes {
            let answers = class.position.keeping(|word, _| lore.answers.contains(word));
            if answers.candidates.len() >= class.boards {
                class.position = answers;
            }
        }
        let shortest = boards.played + boards.open().count() as u32;
        Self {
            ranking: Ranking::new(classes, boards.played == 0, lore, watch),
            spare: limit.and_then(|limit| limit.checked_sub(shortest)),
        }
    }

    /// The best guess that `may` be played; some candidate of each board must be allowed.
    pub fn choose(&self, may: May) -> Result<Choice, Stopped> {
        let classes = &self.ranking.classes;
        let cases: f64 = classes.iter().map(Class::cases).product();
        if cases <= SEARCHED
            && classes.iter().map(Class::len).sum::<usize>() <= MOST_WORDS
            && let Some(found) = self.search(PROBES, may)?
        {
            let goes_on = !found.proven && cases <= EXHAUSTED && !classes[0].position.game.free;
            return Ok(if goes_on {
                self.search(usize::MAX, may)?.unwrap_or(found)
            } else {
                found
            });
        }
        let word = match self.sure(may).first() {
            Some(&word) => word,
            None => self.ranking.sorted(self.ranking.promising(LEADERS, may)?)?[0].1,
        };
        Ok(Choice { word, cost: None, proven: false })
    }

    /// The words that some board is sure to have.
    fn sure(&self, may: May) -> Vec<Word> {
        let sure = self.ranking.classes.iter().filter(|class| class.len() == class.boards);
        sure.flat_map(|class| class.position.candidates().copied()).filter(may).collect()
    }

    /// Searches with so many probes, unless that is too much work.
    pub fn search(&self, count: usize, may: May) -> Result<Option<Choice>, Stopped> {
        let Ranking { classes, lore, watch, .. } = &self.ranking;
        let probes = || self.ranking.probes(count, &|_| true);
        let mut endgame = Endgame::new(classes, self.spare, &probes, watch.rationed(STEPS));
        let mut first = self.sure(may);
        let is_forced = !first.is_empty();
        if !is_forced {
            let mut classes: Vec<&Class> = classes.iter().collect();
            classes.sort_by_key(|class| class.len());
            first.extend(
                classes.iter().flat_map(|class| class.position.candidates().copied()).filter(may),
            );
        }
        first.sort_by_key(|word| lore.rarity(word));
        let mut attempt = || {
            let mut best = endgame.best(&first, None)?;
            let is_open =
                !is_forced && best.is_none_or(|best| Cost::of_a_miss(self.spare).beats(best.1));
            if is_open {
                best = endgame
                    .best(&self.ranking.probes(count, may)?, best.map(|best| best.1))?
                    .or(best);
            }
            let proven = count == usize::MAX || !(is_open || endgame.has_probed());
            Ok::<_, Stopped>(best.map(|(word, cost)| Choice { word, cost: Some(cost), proven }))
        };
        let found = attempt().ok().flatten();
        watch.check().map(|()| found)
    }
}
