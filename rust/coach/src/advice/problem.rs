//! The one question behind all advice: these secrets, these guesses, so many turns.

use std::cmp::Reverse;

use wordsieve_core::{Criterion, Entrant, Lookahead, Position, Stopped, Watch, Word, split};

use crate::advice::appraiser::Ground;
use crate::setting::Coach;

/// Guesses are put in order on a sample of so many secrets, and the first few again on all.
const SAMPLE: usize = 400;
const RESCORED: usize = 300;
/// Up to this many secrets, a proof is worth a try.
pub(crate) const PROVABLE: usize = 700;
/// With more secrets than this, or with free guesses, only the most promising are put in order.
const VERY_MANY: usize = 4000;
const PROMISING: usize = 200;
/// A search that will prove nothing has just so many guesses besides the secrets. That is several
/// times as quick, and its plans are a hundredth or two longer.
const PART_OF_THE_LIST: usize = 1500;

/// Its best strategy loses the least weight, and then takes the fewest guesses.
pub(crate) struct Question<'a> {
    pub coach: &'a Coach,
    /// All that fits the colours so far.
    pub position: &'a Position,
    /// The same with just the secrets in scope.
    pub scope: Position,
    /// The guesses that may be played at every depth, besides the candidates of the moment. `None`
    /// for any letters.
    pub pool: Option<Vec<Word>>,
    /// `None` if there is no limit, or it is past.
    pub turns: Option<u32>,
}

impl<'a> Question<'a> {
    pub fn new(
        coach: &'a Coach,
        position: &'a Position,
        played: usize,
        only_familiar: bool,
    ) -> Self {
        let listed = coach.game().guesses().iter().copied();
        let welcome = listed.filter(|word| coach.beliefs.is_welcome(word, only_familiar));
        Self {
            coach,
            position,
            scope: coach.beliefs.scope(position, 1),
            pool: (only_familiar || !coach.game().is_free()).then(|| welcome.collect()),
            turns: coach.turns_left(played).filter(|&turns| turns > 0),
        }
    }

    pub fn size(&self) -> usize {
        self.scope.size()
    }

    pub fn weight(&self) -> u64 {
        self.scope.weights().sum()
    }

    /// Whether one guess is left, and more than one secret. No guess is then sure to win.
    pub fn is_last_chance(&self) -> bool {
        self.turns == Some(1) && self.size() > 1
    }

    /// Ready for searching. Unless it `must_be_whole`, a very large question has fewer guesses.
    pub fn ground(&self, must_be_whole: bool) -> Ground {
        let is_whole = must_be_whole || self.size() <= VERY_MANY;
        let most = if is_whole { usize::MAX } else { PART_OF_THE_LIST };
        // One of two words is always best guessed.
        let pool = if self.size() <= 2 { Some(Vec::new()) } else { self.pool.clone() };
        Ground::new(&self.scope, pool, self.turns, most)
    }

    /// Whether a strategy may begin with `word`, which hard mode must allow.
    pub fn admits(&self, word: &Word) -> bool {
        let in_pool = match &self.pool {
            Some(pool) => pool.binary_search(word).is_ok(),
            None => !self.coach.beliefs.is_offensive(word),
        };
        in_pool || self.scope.weight_of(word).is_some()
    }

    /// Whether `word` can win, or tells some secrets apart.
    pub fn is_of_use(&self, word: &Word) -> bool {
        self.scope.weight_of(word).is_some() || split(&self.scope, word).len() > 1
    }

    /// Orders guesses that cost the same: no offensive word, then the likelier, then the commoner.
    pub fn rank(&self, word: &Word) -> u64 {
        let beliefs = &self.coach.beliefs;
        let lightness = (1 << 53) - self.position.weight_of(word).unwrap_or(0);
        u64::from(beliefs.is_offensive(word)) << 63
            | lightness << 8
            | u64::from(beliefs.rarity(word))
    }

    /// Whether [`entrants`](Self::entrants) has every guess that could be of use.
    pub fn has_all_entrants(&self) -> bool {
        self.pool.is_some() && self.size() <= VERY_MANY
    }

    /// Whether `word` is a secret in scope, and none of those is offensive.
    pub fn has_only_clean(&self, word: &Word) -> bool {
        let is_clean = |word| !self.coach.beliefs.is_offensive(word);
        self.scope.weight_of(word).is_some() && self.scope.candidates().all(is_clean)
    }

    /// The secrets in scope, as first guesses.
    pub fn candidates(&self) -> Vec<Entrant> {
        self.scope
            .candidates()
            .map(|&word| Entrant { guess: word.into(), rank: self.rank(&word) })
            .collect()
    }

    /// The first guesses to consider, the best on one look ahead first.
    pub fn entrants(&self, watch: &Watch) -> Result<Vec<Entrant>, Stopped> {
        let words = match self.size() {
            ..=2 => self.scope.candidates().copied().collect(),
            _ if self.is_last_chance() => self.likeliest(watch)?,
            _ if self.has_all_entrants() => self.all_in_order(watch)?,
            _ => self.promising(watch)?,
        };
        Ok(words
            .into_iter()
            .map(|word| Entrant { guess: word.into(), rank: self.rank(&word) })
            .collect())
    }

    /// On the last turn only a secret can win, so these are the heaviest of them.
    fn likeliest(&self, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let mut words: Vec<Word> = self.scope.candidates().copied().collect();
        words.sort_by_cached_key(|word| self.rank(word));
        words.sort_by_cached_key(|word| Reverse(self.scope.weight_of(word)));
        words.truncate(PROVABLE);
        let mut words = LOOK.in_order(&self.scope.thinned(SAMPLE), &words, watch)?;
        words.sort_by_cached_key(|word| Reverse(self.scope.weight_of(word)));
        Ok(words)
    }

    fn all_in_order(&self, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let legal = self.scope.legal_guesses();
        let admitted: Vec<Word> = legal.into_iter().filter(|word| self.admits(word)).collect();
        let mut words = LOOK.in_order(&self.scope.thinned(SAMPLE), &admitted, watch)?;
        if self.size() > SAMPLE {
            let leaders = &mut words[..RESCORED.min(admitted.len())];
            leaders.copy_from_slice(&LOOK.in_order(&self.scope, leaders, watch)?);
        } else {
            // A guess that tells nothing scores worst.
            words.truncate(words.partition_point(|word| self.is_of_use(word)));
        }
        Ok(words)
    }

    fn promising(&self, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let mut words = LOOK.shortlist(&self.scope, PROMISING, &watch.quiet())?;
        words.extend(self.scope.thinned(PROMISING).candidates());
        words.sort();
        words.dedup();
        words.retain(|word| self.admits(word));
        LOOK.in_order(&self.scope, &words, watch)
    }
}

const LOOK: Lookahead = Lookahead::by(Criterion::Cost, 50_000);
