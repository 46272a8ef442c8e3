//! Stored ratings of first guesses, which are too slow to work out on demand.
//!
//! A line of `data/openings.txt` is a label, a colon, two keys, and each opener with its guesses
//! summed over the secrets. The first key is a hash of the problem but for its weights, which do
//! not change what is safe. The second is a hash of the weights.

use wordsieve_core::{Effort, Watch, Word};
use xxhash_rust::xxh3::Xxh3;

use super::appraiser::{Patience, Safety, appraise};
use super::entrants::by_promise;
use super::outcome::{Outcome, Rating};
use super::problem::Problem;
use super::solvers::{Aim, Ground, Race, Solvers};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::Setting;

const STORED: &str = include_str!("../../../data/openings.txt");
/// The most promising openers on one look ahead, which are planned to find those worth proving.
const PLANNED: usize = 2000;

/// Openers that are sure to win in time, best first.
pub(super) enum Stored {
    Rated(Vec<Rating>),
    /// They were rated for other weights.
    OnlySafe(Vec<Word>),
}

pub(super) fn stored(problem: &Problem) -> Option<Stored> {
    stored_in(STORED, problem)
}

/// What some `file` of that form has for `problem`.
pub(super) fn stored_in(file: &'static str, problem: &Problem) -> Option<Stored> {
    if problem.position.size() < problem.setting.game().secrets().len() {
        return None;
    }
    let shape = shape_key(problem);
    let weights = weights_key(problem);
    let lines: Vec<Line> = file.lines().filter_map(|text| Line::of(text, &shape)).collect();
    if let Some(line) = lines.iter().find(|line| line.weights == weights) {
        return line.ratings(problem).map(Stored::Rated);
    }
    let ratings = lines.first()?.ratings(problem)?;
    Some(Stored::OnlySafe(ratings.iter().map(|rating| rating.word).collect()))
}

/// What a line of the file has after its first key.
struct Line {
    weights: &'static str,
    openers: &'static str,
}

impl Line {
    /// `None` unless its first key is `shape`.
    fn of(text: &'static str, shape: &str) -> Option<Self> {
        let (_label, fields) = text.split_once(": ")?;
        let fields = fields.strip_prefix(shape)?.trim();
        let (weights, openers) = fields.split_once(' ').unwrap_or((fields, ""));
        Some(Self { weights, openers })
    }

    /// `None` if it has no opener.
    fn ratings(&self, problem: &Problem) -> Option<Vec<Rating>> {
        let unit = unit(problem);
        let mut fields = self.openers.split_whitespace();
        let mut ratings = Vec::new();
        while let Some(word) = fields.next() {
            let total: u64 = fields.next()?.parse().ok()?;
            ratings.push(Rating {
                word: problem.setting.game().word(word).ok()?,
                outcome: Outcome { lost: 0, guesses: total.saturating_mul(unit) },
                is_exact: true,
                safe: Some(true),
                groups: Vec::new(),
            });
        }
        (!ratings.is_empty()).then_some(ratings)
    }
}

/// Works out what to store for the first guess, a line of the file but for its label: the best
/// `kept` of the `considered` openers whose plans are the shortest.
///
/// # Errors
/// If stopped.
pub fn opening_line(
    setting: &Setting,
    vocabulary: Vocabulary,
    kept: usize,
    considered: usize,
    watch: &Watch,
) -> Result<String, Error> {
    let problem = Problem::new(setting, &setting.start, 0, vocabulary);
    let mut rivals = shortest_plans(&problem, considered, watch)?;

    // Where every secret is expected, the totals are the game's own, as `solve` gives them.
    let takes_any_word = vocabulary == Vocabulary::Any && !setting.beliefs.has_likely();
    let pool = if takes_any_word { None } else { problem.pool.clone() };
    let ground = Ground::new(&problem.scope, pool, problem.turns);
    let solvers = Solvers::new(&ground, watch);
    let mut words = quickest(&solvers, &problem, &rivals, kept, Effort::Exact)?;
    if !words.iter().any(|word| setting.beliefs.is_familiar(word)) {
        rivals.retain(|word| setting.beliefs.is_familiar(word));
        words.extend(quickest(&solvers, &problem, &rivals, 1, Effort::Exact)?);
    }
    if takes_any_word {
        // The win must be sure without an offensive word, too.
        let clean = problem.whole_ground();
        let entrants = problem.enter(&words);
        words = Solvers::new(&clean, watch).safe_ones(&entrants, words.len(), None)?.leaders;
    }

    let rate = |word| appraise(&solvers, word, Patience::Endless, Safety::Known);
    let ratings: Vec<Rating> = words.into_iter().map(rate).collect::<Result<_, _>>()?;
    Ok(line_of(&problem, &ratings))
}

/// A line of the file, but for its label.
pub(super) fn line_of(problem: &Problem, ratings: &[Rating]) -> String {
    let mut fields = vec![shape_key(problem), weights_key(problem)];
    for rating in ratings {
        fields.push(problem.setting.game().spell(&rating.word));
        fields.push((rating.outcome.guesses / unit(problem)).to_string());
    }
    fields.join(" ")
}

fn shortest_plans(problem: &Problem, count: usize, watch: &Watch) -> Result<Vec<Word>, Error> {
    let mut words = by_promise(problem, watch)?;
    words.truncate(PLANNED);
    // A quick plan seldom keeps to the limit in hard mode.
    let unlimited = Ground::new(&problem.scope, problem.pool.clone(), None);
    quickest(&Solvers::new(&unlimited, watch), problem, &words, count, Effort::Greedy)
}

fn quickest(
    solvers: &Solvers,
    problem: &Problem,
    words: &[Word],
    keep: usize,
    effort: Effort,
) -> Result<Vec<Word>, Error> {
    let entrants = &problem.enter(words);
    let race = Race { aim: Aim::Quickest, entrants, keep, effort, steps: None };
    Ok(solvers.race(race)?.leaders)
}

fn shape_key(problem: &Problem) -> String {
    format!("{:016x}", problem.shape())
}

fn weights_key(problem: &Problem) -> String {
    let unit = unit(problem);
    let mut hash = Xxh3::new();
    for weight in problem.scope.weights() {
        hash.update(&(weight / unit).to_le_bytes());
    }
    format!("{:016x}", hash.digest())
}

/// The greatest common divisor of the weights.
fn unit(problem: &Problem) -> u64 {
    fn divisor(one: u64, other: u64) -> u64 {
        if other == 0 { one } else { divisor(other, one % other) }
    }
    problem.scope.weights().fold(0, divisor)
}
