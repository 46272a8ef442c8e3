//! Advice on several boards.

use super::choice::{Choice, Chooser, PROBES, STEPS};
use super::endgame::{Cost, Endgame};
use super::outlook::estimates;
use super::position::Boards;
use super::ranking::LEADERS;
use crate::coach::{Advice, Ask, Coach, Suggestion};
use crate::error::Stopped;
use crate::kernels::split;
use crate::rules::Word;
use crate::watch::Watch;

/// The guesses that are searched, to pick those that follow the best.
const RIVALS: usize = 12;

impl Boards {
    /// The advice of `coach`; none if the game is won or a board is stuck.
    ///
    /// # Errors
    /// If stopped.
    pub fn advise(&self, coach: &Coach, ask: &Ask, watch: &Watch) -> Result<Advice, Stopped> {
        if self.open().next().is_none() || !self.stuck().is_empty() {
            return Ok(Advice { safe: Some(self.stuck().is_empty()), ..Advice::default() });
        }
        let (lore, chooser) = (&coach.lore, Chooser::new(self, coach.limit, &coach.lore, watch));
        let (ranking, classes) = (&chooser.ranking, &chooser.ranking.classes);
        let tests: Vec<_> =
            classes.iter().map(|class| lore.suggestible(&class.position, ask.familiar)).collect();
        let may = |word: &Word| tests.iter().any(|may| may(word));
        let best = chooser.choose(&may)?;

        let mut words = vec![best.word];
        let count = ask.top.max(if best.cost.is_some() { RIVALS } else { LEADERS });
        let familiar =
            ranking.promising(3, &|word| may(word) && lore.is_familiar(word) == Some(true))?;
        for word in ranking.promising(count, &may)?.into_iter().chain(familiar) {
            words.extend((!words.contains(&word)).then_some(word));
        }
        let suggested = words.len();
        words.extend(ask.tried);
        // Estimates are good for comparing, so only a word's distance from the best is taken.
        let (close, rough) =
            (ranking.closely(&words)?, estimates(classes, &words[..1], None, watch)?[0]);
        let least = best.cost.map_or(f64::from(rough), |cost| cost.misses);
        let probes = || ranking.probes(PROBES, &|_| true);
        let mut endgame =
            best.cost.map(|_| Endgame::new(classes, chooser.spare, &probes, watch.rationed(STEPS)));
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
            rated.push(self.rate(coach, word, cost.ok_or(estimate), best));
        }
        watch.check()?;

        let (tried, first) = (rated.split_off(suggested), rated[0]);
        rated.retain(|one| {
            (first.safe != Some(true) || one.safe == first.safe)
                && one.win_chance.is_some() == first.win_chance.is_some()
        });
        rated[1..].sort_by(|one, other| {
            let [ours, theirs] = [one, other].map(|one| one.win_chance.unwrap_or(0.0));
            theirs.total_cmp(&ours).then(one.expected.total_cmp(&other.expected))
        });
        let familiar = rated.iter().copied().find(|one| one.familiar == Some(true));
        rated.truncate(ask.top);
        let proven = best.proven && !ask.familiar && first.safe == Some(true);
        Ok(Advice { suggestions: rated, familiar, tried, safe: first.safe, proven })
    }

    /// A word, given what a search `found` or else an estimate of its misses.
    fn rate(
        &self,
        coach: &Coach,
        word: Word,
        found: Result<Cost, f64>,
        best: Choice,
    ) -> Suggestion {
        let (open, cost) = (self.open().count(), found.ok());
        let safe = match (coach.limit, cost) {
            (None, _) => Some(true),
            (Some(limit), _) if self.played + open as u32 > limit => Some(false),
            (_, Some(cost)) if cost.lost == 0.0 => Some(true),
            (_, Some(_)) if best.proven && word == best.word => Some(false),
            _ => None,
        };
        let groups = self.open().flat_map(|(_, board)| split(board, &word));
        let chances = self.open().map(|(_, board)| {
            board.weight_of(&word).unwrap_or(0) as f64 / board.weights().sum::<u64>() as f64
        });
        let is_risky = best.cost.is_some_and(|best| best.lost > 0.0);
        Suggestion {
            word,
            expected: open as f64 + found.map_or_else(|estimate| estimate, |cost| cost.misses),
            largest: groups.map(|group| group.1.candidates.len()).max().unwrap_or(0),
            chance: chances.sum::<f64>().min(1.0),
            familiar: coach.lore.is_familiar(&word),
            safe,
            win_chance: cost.filter(|_| is_risky).map(|cost| (1.0 - cost.lost).max(0.0)),
        }
    }
}
