//! Playing the games of a crowd, against many answers at once.
//!
//! A player's choice depends only on the seed, the player, the turn and the words that fit. So
//! players who agree share their work, and a word's result does not depend on the others asked for.

use rustc_hash::FxHashMap;
use wordsieve_core::{Feedback, Game, LONGEST_GAME, Word};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::tastes::{Known, Picker};

/// With so many, the standard error of a word's mean is about a twentieth of a guess.
pub(super) const PLAYERS: u32 = 400;

/// For each answer, how many players win in 1 guess, in 2, and so on.
pub(super) type Wins = FxHashMap<Word, Vec<u32>>;

pub(super) struct Games<'a> {
    pub game: &'a Game,
    pub openers: &'a [Word],
    pub slips: f64,
    pub seed: u64,
    pub limit: Option<u32>,
}

impl Games<'_> {
    /// Plays every player against those of the `known` words that are wanted.
    pub fn play(&self, known: &[Known]) -> Wins {
        let mut wins = Wins::default();
        let everyone: Vec<u32> = (0..PLAYERS).collect();
        self.take_turn(known, &everyone, 0, &mut wins);
        wins
    }

    /// Some `players` have come to that `turn`, counted from 0, and those words still fit.
    fn take_turn(&self, fitting: &[Known], players: &[u32], turn: usize, wins: &mut Wins) {
        if turn == self.limit.map_or(LONGEST_GAME, |limit| limit as usize) {
            return;
        }
        let picker = Picker::among(fitting);
        let choice = |&player: &u32| (self.choice(&picker, player, turn), player);
        let mut choices: Vec<(Option<Word>, u32)> = players.iter().map(choice).collect();
        choices.sort_unstable();
        for agreed in choices.chunk_by(|one, other| one.0 == other.0) {
            let players: Vec<u32> = agreed.iter().map(|&(_, player)| player).collect();
            let Some(guess) = agreed[0].0 else {
                self.take_turn(fitting, &players, turn + 1, wins);
                continue;
            };
            if fitting.binary_search_by_key(&guess, |known| known.word).is_ok() {
                let counts = wins.entry(guess).or_default();
                counts.resize(counts.len().max(turn + 1), 0);
                counts[turn] += players.len() as u32;
            }
            for group in self.groups(fitting, guess) {
                self.take_turn(&group, &players, turn + 1, wins);
            }
        }
    }

    /// `None` for a guess that tells the player nothing.
    fn choice(&self, picker: &Picker, player: u32, turn: usize) -> Option<Word> {
        if turn == 0 {
            return Some(self.openers[player as usize % self.openers.len()]);
        }
        let key = u64::from(player) << 32 | turn as u64;
        let point = xxh3_64_with_seed(&key.to_le_bytes(), self.seed) as f64 / u64::MAX as f64;
        (point >= self.slips).then(|| picker.pick((point - self.slips) / (1.0 - self.slips)))
    }

    /// The groups that `guess` leaves which have a wanted word, each in order.
    fn groups(&self, fitting: &[Known], guess: Word) -> Vec<Vec<Known>> {
        let left = || fitting.iter().filter(|known| known.word != guess);
        let feedback = |known: &Known| self.game.feedback(&guess, &known.word);
        let wanted = left().filter(|known| known.is_wanted);
        let mut groups: FxHashMap<Feedback, Vec<Known>> =
            wanted.map(|known| (feedback(known), Vec::new())).collect();
        if groups.is_empty() {
            return Vec::new();
        }
        for known in left() {
            if let Some(group) = groups.get_mut(&feedback(known)) {
                group.push(*known);
            }
        }
        groups.into_values().collect()
    }
}
