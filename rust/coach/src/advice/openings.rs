//! Stored answers for the first guess, which are too slow to work out on demand.
//!
//! A line of `data/openings.txt` is a label, a colon, two keys, and each opener with its guesses
//! summed over the secrets. The first key is a hash of the question but for its weights, which do
//! not change what is safe. The second is a hash of the weights.

use wordsieve_core::{Effort, Entrant, Watch, Word};
use xxhash_rust::xxh3::Xxh3;

use crate::advice::appraiser::{Appraiser, Ground};
use crate::advice::problem::Question;
use crate::error::Error;
use crate::setting::Coach;

const STORED: &str = include_str!("../../data/openings.txt");
/// The most promising openers on one look ahead, which are planned to find those worth proving.
const PLANNED: usize = 2000;

/// Openers that are sure to win in time, best first.
pub(crate) struct Stored {
    pub words: Vec<Word>,
    /// The least guesses of each, by weight, unless the weights are others than were stored.
    pub guesses: Option<Vec<u64>>,
}

pub(crate) fn stored(question: &Question) -> Option<Stored> {
    if question.position.size() < question.coach.game().secrets().len() {
        return None;
    }
    let (shape, weights) = (shape_key(question), weights_key(question));
    let mut lines = STORED.lines().filter_map(|line| line.split_once(": ")?.1.strip_prefix(&shape));
    let alike = lines.clone().find_map(|line| line.trim().strip_prefix(&weights));
    let fields: Vec<&str> = match alike {
        Some(openers) => openers.split_whitespace().collect(),
        None => lines.next()?.split_whitespace().skip(1).collect(),
    };
    if fields.is_empty() {
        return None;
    }
    let openers = || fields.chunks_exact(2);
    let words = openers().map(|opener| question.coach.game().word(opener[0]).ok());
    let unit = unit(question);
    let guesses = openers().map(|opener| Some(opener[1].parse::<u64>().ok()? * unit));
    Some(Stored {
        words: words.collect::<Option<_>>()?,
        guesses: alike.and_then(|_| guesses.collect()),
    })
}

impl Coach {
    /// Works out what to store for the first guess, a line of the file but for its label: the best
    /// `kept` of the `considered` openers whose plans are the shortest.
    ///
    /// # Errors
    /// If stopped.
    pub fn opening(
        &self,
        only_familiar: bool,
        kept: usize,
        considered: usize,
        watch: &Watch,
    ) -> Result<String, Error> {
        let question = Question::new(self, &self.start, 0, only_familiar);
        let mut entrants = question.entrants(watch)?;
        entrants.truncate(PLANNED);
        // A quick plan seldom keeps to the limit in hard mode.
        let unlimited = Ground::new(&question.scope, question.pool.clone(), None, usize::MAX);
        let planned = Appraiser::new(&unlimited, watch).quickest(
            &entrants,
            considered,
            Effort::Greedy,
            None,
        )?;
        let mut entrants: Vec<Entrant> = planned
            .leaders
            .into_iter()
            .map(|word| Entrant { guess: word.into(), rank: question.rank(&word) })
            .collect();

        // Where every secret is expected, the totals are the game's own, as `solve` gives them.
        let any_word = !only_familiar && !self.beliefs.has_likely();
        let pool = question.pool.clone().filter(|_| !any_word);
        let ground = Ground::new(&question.scope, pool, question.turns, usize::MAX);
        let appraiser = Appraiser::new(&ground, watch);
        let mut words = appraiser.quickest(&entrants, kept, Effort::Exact, None)?.leaders;
        let is_familiar = |word: &Word| self.beliefs.is_familiar(word) == Some(true);
        if !words.iter().any(is_familiar) {
            entrants.retain(|entrant| is_familiar(&entrant.guess.into()));
            words.extend(appraiser.quickest(&entrants, 1, Effort::Exact, None)?.leaders);
        }
        if any_word {
            // The win must be sure without an offensive word, too.
            let entrants: Vec<Entrant> =
                words.iter().map(|&word| Entrant { guess: word.into(), rank: 0 }).collect();
            let clean = question.ground(true);
            words = Appraiser::new(&clean, watch).safe_ones(&entrants, words.len(), None)?.leaders;
        }
        let mut fields = vec![shape_key(&question), weights_key(&question)];
        for word in words {
            let guesses = appraiser.rate(word, None, true)?.outcome.guesses / unit(&question);
            fields.extend([self.game().spell(&word), guesses.to_string()]);
        }
        Ok(fields.join(" "))
    }
}

fn shape_key(question: &Question) -> String {
    let (game, mut hash) = (question.coach.game(), Xxh3::new());
    let rules = (
        game.colouring() as u8,
        game.mode() as u8,
        question.turns,
        game.letters(),
        question.size(),
    );
    hash.update(format!("{rules:?} {:?}", question.scope.hint_bytes()).as_bytes());
    for word in question.scope.candidates().chain(question.pool.iter().flatten()) {
        hash.update(word.bytes());
    }
    format!("{:016x}", hash.digest())
}

fn weights_key(question: &Question) -> String {
    let (unit, mut hash) = (unit(question), Xxh3::new());
    for weight in question.scope.weights() {
        hash.update(&(weight / unit).to_le_bytes());
    }
    format!("{:016x}", hash.digest())
}

/// The greatest common divisor of the weights.
fn unit(question: &Question) -> u64 {
    fn divisor(one: u64, other: u64) -> u64 {
        if other == 0 { one } else { divisor(other, one % other) }
    }
    question.scope.weights().fold(0, divisor)
}
