//! What there is to solve at one position: these secrets, these guesses, so many turns.

use wordsieve_core::{Entrant, Position, Word, split};
use xxhash_rust::xxh3::Xxh3;

use super::solvers::Ground;
use crate::beliefs::Vocabulary;
use crate::game::Setting;
use crate::tuning::{Path, reach, tuning};

/// More than any secret weighs.
const HEAVIER_THAN_ANY: u64 = 1 << 53;

pub(crate) struct Problem<'a> {
    pub setting: &'a Setting,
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

impl<'a> Problem<'a> {
    /// That of a `position` which so many turns were `played` to reach.
    pub fn new(
        setting: &'a Setting,
        position: &'a Position,
        played: usize,
        vocabulary: Vocabulary,
    ) -> Self {
        let is_any_string = setting.game().is_free() && vocabulary == Vocabulary::Any;
        Self {
            setting,
            position,
            scope: setting.beliefs.scope(position),
            pool: (!is_any_string).then(|| setting.welcome_guesses(vocabulary)),
            turns: setting.turns_to_plan(played),
        }
    }

    /// The same where any word may be played, even one that we would not suggest.
    pub fn with_every_word(setting: &'a Setting, position: &'a Position, played: usize) -> Self {
        let game = setting.game();
        Self {
            setting,
            position,
            scope: setting.beliefs.scope(position),
            pool: (!game.is_free()).then(|| game.guesses().to_vec()),
            turns: setting.turns_to_plan(played),
        }
    }

    pub fn size(&self) -> usize {
        self.scope.size()
    }

    /// Whether one guess is left, and more than one secret. No guess is then sure to win.
    pub fn is_last_chance(&self) -> bool {
        self.turns == Some(1) && self.size() > 1
    }

    /// A hash of all but the weights. Stored openers are found by it, so it must not change.
    pub(super) fn shape(&self) -> u64 {
        let game = self.setting.game();
        let colouring = if game.has_tiles() { game.colouring() as u8 } else { u8::MAX };
        let mode = game.mode() as u8;
        let rules = (colouring, mode, self.turns, game.letters(), self.size());
        let mut hash = Xxh3::new();
        hash.update(format!("{rules:?} {:?}", self.scope.hint_bytes()).as_bytes());
        for word in self.scope.candidates().chain(self.pool.iter().flatten()) {
            hash.update(word.bytes());
        }
        hash.digest()
    }

    /// Whether hard mode and a limit make it hard to be sure of a win.
    pub(super) fn is_tight(&self) -> bool {
        self.turns.is_some() && self.setting.game().is_hard()
    }

    /// Ready for searching. A very large problem has only part of the guesses.
    pub(super) fn ground(&self) -> Ground {
        if self.size() <= tuning().very_many {
            return self.whole_ground();
        }
        reach(Path::PartOfTheList);
        Ground::cut_to(tuning().part_of_the_list, &self.scope, self.pool.clone(), self.turns)
    }

    /// Ready for searching with every guess that matters.
    pub(super) fn whole_ground(&self) -> Ground {
        // One of two words is always best guessed.
        let pool = if self.size() <= 2 { Some(Vec::new()) } else { self.pool.clone() };
        Ground::new(&self.scope, pool, self.turns)
    }

    /// Whether a strategy may begin with `word`, which hard mode must allow.
    pub fn admits(&self, word: &Word) -> bool {
        let in_pool = match &self.pool {
            Some(pool) => pool.binary_search(word).is_ok(),
            None => !self.setting.beliefs.is_offensive(word),
        };
        in_pool || self.scope.is_candidate(word)
    }

    /// Whether `word` can win, or tells some secrets apart.
    pub fn is_of_use(&self, word: &Word) -> bool {
        self.scope.is_candidate(word) || split(&self.scope, word).len() > 1
    }

    /// Whether any secret in scope is offensive.
    pub fn has_offensive_secret(&self) -> bool {
        self.scope.candidates().any(|word| self.setting.beliefs.is_offensive(word))
    }

    /// Orders guesses that cost the same: no offensive word, then the likelier, then the commoner.
    pub fn rank(&self, word: &Word) -> u64 {
        let beliefs = &self.setting.beliefs;
        let offence = u64::from(beliefs.is_offensive(word));
        let lightness = HEAVIER_THAN_ANY - self.position.weight_of(word).unwrap_or(0);
        let rarity = u64::from(beliefs.rarity(word));
        offence << 63 | lightness << 8 | rarity
    }

    /// Some `words`, ready for a race.
    pub(super) fn enter<'w>(&self, words: impl IntoIterator<Item = &'w Word>) -> Vec<Entrant> {
        let entrant = |word: &Word| Entrant { guess: (*word).into(), rank: self.rank(word) };
        words.into_iter().map(entrant).collect()
    }
}
