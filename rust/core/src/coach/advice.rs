//! What to guess next: first a guess that is sure to win in time, then the fewest guesses.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::lore::Lore;
use super::odds::{Lengths, MANY, Safety, VERY_MANY, chances};
use crate::error::Stopped;
use crate::kernels::split;
use crate::rules::{Position, Word};
use crate::scoring::{Criterion, Lookahead, Score};
use crate::watch::Watch;

/// Up to this many candidates, even the least likely are planned for.
const FEW: usize = 40;
/// With many candidates, so many guesses that do well on a sample of them are scored on all.
const RESCORED: usize = 300;
/// Up to this many candidates, a proof is worth a try.
const PROVABLE: usize = 150;

/// A request for advice.
#[derive(Debug, Clone, Copy)]
pub struct Ask<'a> {
    /// The guesses played so far.
    pub played: u32,
    /// How many suggestions are wanted. It never changes their order.
    pub top: usize,
    /// Whether to suggest only words that most people know.
    pub familiar: bool,
    /// Words to rate as well.
    pub tried: &'a [Word],
    /// How many times the usual work to do.
    pub patience: usize,
}

/// A guess, rated.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Suggestion {
    /// The guess.
    pub word: Word,
    /// The mean number of guesses to finish, this one included.
    pub expected: f64,
    /// The most candidates that it can leave.
    pub largest: usize,
    /// The chance that it is the secret.
    pub chance: f64,
    /// Whether most people know it, if that can be told.
    pub familiar: Option<bool>,
    /// Whether it is sure to win in time, if that was settled.
    pub safe: Option<bool>,
    /// Where no guess was found to be, the best chance found of winning in time.
    pub win_chance: Option<f64>,
}

/// The advice at a position.
#[derive(Debug, Clone, Default)]
pub struct Advice {
    /// Best first. If any is safe, all are.
    pub suggestions: Vec<Suggestion>,
    /// The best word that most people know, if one was found that is as safe.
    pub familiar: Option<Suggestion>,
    /// The words that were asked about.
    pub tried: Vec<Suggestion>,
    /// Whether a win can be forced; `None` if that was too much work to settle.
    pub safe: Option<bool>,
    /// Whether an exhaustive search showed that no guess takes fewer than the first, on the
    /// expected answers if any is left.
    pub proven: bool,
}

/// Gives advice in one game.
#[derive(Debug, Default)]
pub struct Coach {
    /// What it knows about the words.
    pub lore: Lore,
    /// The most guesses in a game.
    pub limit: Option<u32>,
}

impl Coach {
    /// The advice at `position`, which must have candidates.
    ///
    /// # Errors
    /// If stopped.
    pub fn advise(&self, position: &Position, ask: &Ask, watch: &Watch) -> Result<Advice, Stopped> {
        let answers = position.keeping(|word, _| self.lore.answers.contains(word));
        let (planned, answers) = match (answers.candidates.len(), position.candidates.len()) {
            (1.., _) => (answers.clone(), answers),
            (0, ..=FEW) => (position.clone(), position.clone()),
            _ => (position.likely(), position.clone()),
        };
        let turns = self.limit.map(|limit| limit.saturating_sub(ask.played));
        let judged = turns.filter(|&turns| turns > 0 && answers.candidates.len() <= VERY_MANY);
        let mut work = Work {
            lore: &self.lore,
            position,
            ask,
            watch,
            lengths: Lengths::new(&planned, ask.patience, watch),
            safety: judged.map(|turns| Safety::new(&answers, turns, ask.patience, watch)),
            planned,
            totals: HashMap::new(),
            verdicts: HashMap::new(),
            chances: HashMap::new(),
            // With no limit every guess is safe, and past it none is.
            presumed: turns.map_or(Some(true), |turns| (turns == 0).then_some(false)),
        };
        let stored =
            |opener: &&(Word, f64)| !ask.familiar || self.lore.is_familiar(&opener.0) == Some(true);
        if ask.played == 0 && self.lore.openers.iter().any(|opener| stored(&opener)) {
            return work.open();
        }
        work.advise(judged)
    }
}

/// The working out of one piece of advice.
struct Work<'a> {
    lore: &'a Lore,
    position: &'a Position,
    /// The position with just its expected answers, or without its least likely candidates.
    planned: Position,
    ask: &'a Ask<'a>,
    watch: &'a Watch,
    lengths: Lengths<'a>,
    safety: Option<Safety<'a>>,
    presumed: Option<bool>,
    totals: HashMap<Word, u64>,
    verdicts: HashMap<Word, Option<bool>>,
    chances: HashMap<Word, f64>,
}

impl Work<'_> {
    fn advise(&mut self, turns: Option<u32>) -> Result<Advice, Stopped> {
        let (ranked, size) = (self.ranked()?, self.planned.candidates.len());
        let mut order = self.shortlist(&ranked, size);
        self.plan(&order)?;
        let is_whole = size == self.position.candidates.len()
            || self.planned.candidates().all(|word| self.lore.answers.contains(word));
        let proof = if is_whole && size <= PROVABLE { self.lengths.prove()? } else { None };
        if let Some((word, total)) = proof.filter(|best| ranked.contains(&best.0)) {
            order.extend(self.totals.insert(word, total).is_none().then_some(word));
        }
        self.sort(&mut order);
        order.extend(ranked.iter().filter(|word| !self.totals.contains_key(word)));
        let (mut safe, mut familiar) = (self.presumed, None);
        if let Some(turns) = turns {
            let sure = self.safe_ones(&order)?;
            let is_settled = !self.position.game.free
                && order.iter().all(|word| self.verdicts.get(word) == Some(&Some(false)));
            safe = if sure.is_empty() { is_settled.then_some(false) } else { Some(true) };
            order = if sure.is_empty() { self.by_chance(order, turns)? } else { sure };
        }
        let best_familiar =
            order.iter().copied().find(|word| self.lore.is_familiar(word) == Some(true));
        order.truncate(self.ask.top);
        if let Some(word) = best_familiar {
            familiar = self.rate(&[word])?.pop();
        }
        let proven = safe == Some(true)
            && proof.is_some_and(|best| self.totals.get(&order[0]) == Some(&best.1));
        let suggestions = self.rate(&order)?;
        // Only now, so that what is asked about changes nothing else.
        if let Some(turns) = turns.filter(|_| !self.chances.is_empty()) {
            let new: Vec<Word> = self
                .ask
                .tried
                .iter()
                .copied()
                .filter(|word| !self.chances.contains_key(word))
                .collect();
            self.chances.extend(chances(&self.planned, &new, turns, self.watch)?);
        }
        Ok(Advice { suggestions, familiar, tried: self.rate(self.ask.tried)?, safe, proven })
    }

    /// The advice on the first guess, from the stored openers.
    fn open(&mut self) -> Result<Advice, Stopped> {
        let stored = |&(word, expected): &(Word, f64)| Suggestion {
            expected,
            safe: Some(true),
            ..self.describe(word)
        };
        let all: Vec<Suggestion> = self.lore.openers.iter().map(stored).collect();
        let familiar = all.iter().copied().find(|one| one.familiar == Some(true));
        let mut suggestions = all.clone();
        suggestions.retain(|one| !self.ask.familiar || one.familiar == Some(true));
        let mut others = self.ask.tried.to_vec();
        // In hard mode nearly every other opener can lose.
        if self.ask.top > suggestions.len() && !self.position.game.is_hard() {
            let more =
                self.ranked()?.into_iter().filter(|word| all.iter().all(|one| one.word != *word));
            others.extend(more.take(self.ask.top - suggestions.len()));
        }
        let mut rated = Vec::new();
        for word in others {
            if let Some(&known) = all.iter().find(|one| one.word == word) {
                rated.push(known);
            } else {
                // A quick plan runs longer than a stored one, so only the difference is taken.
                let pair = self.rate(&[word, all[0].word])?;
                let more = (pair[0].expected - self.expected(&all[0].word)).max(0.0);
                rated.push(Suggestion { expected: all[0].expected + more, ..pair[0] });
            }
        }
        suggestions.extend(rated.drain(self.ask.tried.len()..));
        suggestions.truncate(self.ask.top);
        let safe = suggestions.iter().all(|one| one.safe == Some(true)).then_some(true);
        Ok(Advice { suggestions, familiar, tried: rated, safe, proven: false })
    }

    /// Sorts guesses that cost the same: a possible secret first, then the commoner word.
    fn preference(&self, word: &Word) -> impl Ord + use<> {
        (Reverse(self.position.weight_of(word)), self.lore.rarity(word))
    }

    /// Every guess that may be suggested, the best on one look ahead first.
    fn ranked(&self) -> Result<Vec<Word>, Stopped> {
        let look = Lookahead {
            criteria: [Some(Criterion::Cost), None, None],
            candidates_only: false,
            evaluations: 50_000,
        };
        let (game, size) = (self.position.game(), self.planned.candidates.len());
        let mut ranked = if size > VERY_MANY {
            look.shortlist(&self.planned, 200, self.watch)?
        } else {
            let sample = self.planned.thinned(MANY * self.ask.patience);
            let mut scored =
                look.rank(&sample, if game.free { 100 } else { usize::MAX }, self.watch)?;
            let by_merit = |(score, word): &(Score, Word)| (*score, self.preference(word));
            scored.sort_by_cached_key(by_merit);
            if sample.candidates.len() < size {
                let leaders: Vec<Word> = scored.iter().take(RESCORED).map(|one| one.1).collect();
                let mut closer =
                    look.rank_among(&self.planned, Some(&leaders), RESCORED, self.watch)?;
                closer.sort_by_cached_key(by_merit);
                scored.splice(..leaders.len(), closer);
            }
            scored.into_iter().map(|(_, word)| word).collect()
        };
        if game.free || size > VERY_MANY {
            let missing: Vec<Word> =
                self.position.candidates().copied().filter(|word| !ranked.contains(word)).collect();
            ranked.extend(missing);
        }
        // A guess that tells nothing scores worst, so those are at the end.
        let tells = |word: &Word| {
            self.position.weight_of(word).is_some()
                || self.describe(*word).largest < self.position.candidates.len()
        };
        let (telling, may) = (
            ranked.partition_point(tells),
            self.lore.suggestible(self.position, self.ask.familiar),
        );
        let kept = ranked.into_iter().enumerate().filter(|(at, word)| {
            may(word) && (*at < telling || self.position.weight_of(word).is_some())
        });
        Ok(kept.map(|(_, word)| word).collect())
    }

    /// The guesses worth planning: the most promising of all, of the candidates, and of the
    /// familiar words. The fewer the candidates, the more.
    fn shortlist(&self, ranked: &[Word], size: usize) -> Vec<Word> {
        let count = match size / self.ask.patience {
            ..=60 => 30,
            61..=200 => 16,
            201..=700 => 8,
            _ => 5,
        };
        let mut words: Vec<Word> = ranked.iter().copied().take(count).collect();
        words.extend(
            ranked.iter().filter(|word| self.position.weight_of(word).is_some()).take(count / 3),
        );
        words.extend(
            ranked.iter().filter(|word| self.lore.is_familiar(word) == Some(true)).take(count / 3),
        );
        words.sort();
        words.dedup();
        words
    }

    fn sort(&self, words: &mut [Word]) {
        words.sort_by_cached_key(|word| {
            (self.totals[word], self.preference(word), self.describe(*word).largest)
        });
    }

    fn plan(&mut self, words: &[Word]) -> Result<(), Stopped> {
        let new: Vec<Word> =
            words.iter().copied().filter(|word| !self.totals.contains_key(word)).collect();
        if !new.is_empty() {
            self.totals.extend(self.lengths.plan(&new)?);
        }
        Ok(())
    }

    /// Those of `order` that are sure to win in time. Once it has one, it looks only as far as is
    /// quick, and as the request needs.
    fn safe_ones(&mut self, order: &[Word]) -> Result<Vec<Word>, Stopped> {
        let (Some(safety), mut sure) = (&mut self.safety, Vec::new()) else {
            return Ok(Vec::new());
        };
        let mut has_familiar = self.lore.rarity.is_empty();
        for &word in order {
            let is_familiar = self.lore.is_familiar(&word) == Some(true);
            // Beyond the shortlist there is no order of merit, so only a long list goes on there.
            let is_spare = !sure.is_empty()
                && !self.totals.contains_key(&word)
                && self.ask.top <= self.totals.len();
            if !safety.has_time(!sure.is_empty())
                || (is_spare && has_familiar)
                || (sure.len() >= self.ask.top && has_familiar)
            {
                break;
            } else if (sure.len() < self.ask.top && !is_spare) || is_familiar {
                let verdict = *self.verdicts.entry(word).or_insert(safety.of(word)?);
                sure.extend((verdict == Some(true)).then_some(word));
                has_familiar |= is_familiar && verdict == Some(true);
            }
        }
        Ok(sure)
    }

    /// The first of `order`, those with the best chance of winning within `turns` first.
    fn by_chance(&mut self, mut order: Vec<Word>, turns: u32) -> Result<Vec<Word>, Stopped> {
        // With two turns left a guess's chance is quick to find, so all are tried.
        let count = if turns <= 2 && self.planned.candidates.len() <= PROVABLE {
            usize::MAX
        } else {
            self.totals.len()
        };
        order.truncate(count);
        self.chances.extend(chances(&self.planned, &order, turns, self.watch)?);
        order.retain(|word| self.chances[word] > 0.0);
        order.sort_by(|one, other| self.chances[other].total_cmp(&self.chances[one]));
        Ok(order)
    }

    fn rate(&mut self, words: &[Word]) -> Result<Vec<Suggestion>, Stopped> {
        self.plan(words)?;
        let mut rated = Vec::new();
        for &word in words {
            let is_stored =
                self.ask.played == 0 && self.lore.openers.iter().any(|one| one.0 == word);
            let safe = match (&mut self.safety, self.verdicts.get(&word)) {
                (_, Some(&known)) => known,
                (Some(safety), None) if !is_stored => safety.of_one_more(word)?,
                _ => self.presumed,
            };
            let (expected, win_chance) = (self.expected(&word), self.chances.get(&word).copied());
            rated.push(Suggestion { expected, safe, win_chance, ..self.describe(word) });
        }
        Ok(rated)
    }

    fn expected(&self, word: &Word) -> f64 {
        self.totals[word] as f64 / self.planned.weights().sum::<u64>() as f64
    }

    /// What can be said of `word` without a search.
    fn describe(&self, word: Word) -> Suggestion {
        let sizes =
            split(self.position, &word).into_iter().map(|(_, group)| group.candidates.len());
        let chance = self.position.weight_of(&word).unwrap_or(0) as f64
            / self.position.weights().sum::<u64>() as f64;
        let familiar = self.lore.is_familiar(&word);
        Suggestion {
            word,
            expected: 0.0,
            largest: sizes.max().unwrap_or(0),
            chance,
            familiar,
            safe: None,
            win_chance: None,
        }
    }
}
