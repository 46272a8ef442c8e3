//! Searching a position of few words to the end: first the fewest lost games, then the fewest misses.
//!
//! Two facts keep it short. A word that is sure must be played some time, and tells the most if it
//! is played at once. And a *probe*, a guess that cannot win, is a miss for certain, so probes need
//! trying only where the candidates risk a loss or take more than one miss.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::position::Stack;
use crate::error::Stopped;
use crate::kernels::any::Tally;
use crate::rules::{Colouring, Columns, Word, ones};
use crate::watch::Watch;

/// The most words on all boards together: a set of them is one number.
pub(crate) const MOST_WORDS: usize = 64;
/// Costs that are closer than this are the same but for rounding.
const NOISE: f64 = 1e-9;

/// What is to come with the best play.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Prospect {
    /// The chance of passing the limit.
    pub lost: f64,
    /// The mean number of misses, with lost games played to their end.
    pub misses: f64,
}

impl Prospect {
    const WORST: Self = Self { lost: 2.0, misses: f64::INFINITY };

    /// The least that a guess costs if it cannot win.
    pub fn of_a_miss(spare: Option<u32>) -> Self {
        Self { lost: f64::from(spare == Some(0)), misses: 1.0 }
    }

    pub fn beats(self, other: Self) -> bool {
        if (self.lost - other.lost).abs() > NOISE * self.lost.max(other.lost) {
            self.lost < other.lost
        } else {
            self.misses < other.misses - NOISE
        }
    }
}

/// Each stack of boards: its words as a set, and its number of boards.
type State = Vec<(u64, usize)>;

/// What a guess does to the words.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Move {
    /// The word that it is, as a set of one or none.
    wins: u64,
    /// For each word, those of its stack that give the same feedback.
    alike: Vec<u64>,
}

/// Gives the probes to try, the most promising first. It is asked only once they are needed.
pub(crate) type Probes<'a> = &'a dyn Fn() -> Result<Vec<Word>, Stopped>;

pub(crate) struct Endgame<'a> {
    root: State,
    /// The misses that the limit still allows, if there is one to keep.
    spare: Option<u32>,
    rule: Colouring,
    words: Vec<Word>,
    columns: Columns,
    weights: Vec<f64>,
    /// The move of each word.
    candidates: Rc<[Move]>,
    source: Probes<'a>,
    probes: Option<Rc<[Move]>>,
    known: FxHashMap<(State, Option<u32>), Prospect>,
    /// Is charged a step for each outcome of a guess.
    pub watch: Watch,
}

impl<'a> Endgame<'a> {
    pub fn new(stacks: &[Stack], spare: Option<u32>, source: Probes<'a>, watch: Watch) -> Self {
        let (game, mut root) = (stacks[0].position.game(), State::new());
        let (mut words, mut weights) = (Vec::<Word>::new(), Vec::new());
        for stack in stacks {
            root.push((u64::MAX >> (MOST_WORDS - stack.len()) << words.len(), stack.boards));
            words.extend(stack.position.candidates());
            // Around one, so that a product for many boards stays within range.
            let ends = [stack.position.weights().min(), stack.position.weights().max()];
            let unit = ends.iter().flatten().map(|&end| end as f64).product::<f64>().sqrt();
            weights.extend(stack.position.weights().map(|weight| weight as f64 / unit));
        }
        let columns = Columns::new(words.iter(), game.length);
        let (rule, candidates, known) = (game.rule, Rc::default(), FxHashMap::default());
        let mut new = Self {
            root,
            spare,
            rule,
            words,
            columns,
            weights,
            candidates,
            source,
            probes: None,
            known,
            watch,
        };
        new.candidates = new.words.iter().map(|word| new.move_of(word)).collect();
        new
    }

    /// Whether what was found so far depends on which probes it was given.
    pub fn has_probed(&self) -> bool {
        self.probes.is_some()
    }

    /// The first of `guesses` with the least cost, if that beats `bar`.
    pub fn best(
        &mut self,
        guesses: &[Word],
        bar: Option<Prospect>,
    ) -> Result<Option<(Word, Prospect)>, Stopped> {
        let (root, mut seen) = (self.root.clone(), FxHashSet::default());
        let (mut best, mut bar) = (None, bar.unwrap_or(Prospect::WORST));
        for guess in guesses {
            let played = self.move_of(guess);
            if seen.insert(played.clone())
                && let Some(cost) = self.cost_after(&root, self.spare, &played, bar)?
            {
                (best, bar) = (Some((*guess, cost)), cost);
            }
        }
        Ok(best)
    }

    fn move_of(&self, guess: &Word) -> Move {
        let pattern = Tally::with(|tally| {
            tally.grade(self.rule, guess, &self.columns);
            tally.pattern()
        });
        let mut groups = [0_u64; MOST_WORDS];
        pattern.iter().enumerate().for_each(|(word, &group)| groups[group as usize] |= 1 << word);
        let members =
            self.root.iter().flat_map(|&(stack, _)| ones(stack).map(move |word| (stack, word)));
        Move {
            wins: self.words.iter().position(|word| word == guess).map_or(0, |word| 1 << word),
            alike: members.map(|(stack, word)| stack & groups[pattern[word] as usize]).collect(),
        }
    }

    /// Every different move; a candidate that is ruled out is a probe too.
    fn probes(&mut self) -> Result<Rc<[Move]>, Stopped> {
        if self.probes.is_none() {
            let (words, mut seen) = ((self.source)()?, FxHashSet::default());
            let moves = words.iter().chain(&self.words).map(|word| self.move_of(word));
            self.probes = Some(moves.filter(|played| seen.insert(played.clone())).collect());
        }
        Ok(self.probes.clone().unwrap_or_default())
    }

    /// The weight of all ways to give `boards` boards different secrets among `words`.
    fn weight(&self, words: u64, boards: usize) -> f64 {
        if boards == 1 {
            return ones(words).map(|word| self.weights[word]).sum();
        }
        let mut ways = vec![0.0; boards + 1];
        ways[0] = 1.0;
        for word in ones(words) {
            (1..=boards)
                .rev()
                .for_each(|taken| ways[taken] += ways[taken - 1] * self.weights[word]);
        }
        ways[boards]
    }

    /// The least chance that the next guess is a miss.
    fn floor(&self, state: &State) -> f64 {
        let miss = |&(words, boards): &(u64, usize)| {
            let heaviest = ones(words).max_by(|&a, &b| self.weights[a].total_cmp(&self.weights[b]));
            self.weight(words ^ 1 << heaviest.unwrap_or(0), boards) / self.weight(words, boards)
        };
        state.iter().map(miss).reduce(f64::min).unwrap_or(0.0)
    }

    fn cost(&mut self, mut state: State, spare: Option<u32>) -> Result<Prospect, Stopped> {
        let is_sure = |&(words, boards): &(u64, usize)| words.count_ones() as usize == boards;
        if state.iter().all(is_sure) {
            return Ok(Prospect::default());
        }
        state.sort_unstable();
        let key = (state, spare);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (state, candidates, mut best) = (&key.0, self.candidates.clone(), Prospect::WORST);
        let (alive, sure) = (
            state.iter().map(|stack| stack.0).sum::<u64>(),
            state.iter().find(|stack| is_sure(stack)),
        );
        for word in ones(sure.map_or(alive, |stack| 1 << stack.0.trailing_zeros())) {
            best = self.cost_after(state, spare, &candidates[word], best)?.unwrap_or(best);
        }
        let probe = Prospect::of_a_miss(spare);
        if sure.is_none() && probe.beats(best) {
            let tells = |played: &&Move| {
                let splits = |&(words, _): &(u64, usize)| {
                    words & !played.alike[words.trailing_zeros() as usize] != 0
                };
                played.wins & alive == 0 && state.iter().any(splits)
            };
            for played in self.probes()?.iter().filter(tells) {
                best = self.cost_after(state, spare, played, best)?.unwrap_or(best);
                if !probe.beats(best) {
                    break;
                }
            }
        }
        self.known.insert(key, best);
        Ok(best)
    }

    /// The cost of playing `played`, if it beats `bar`.
    fn cost_after(
        &mut self,
        state: &State,
        spare: Option<u32>,
        played: &Move,
        bar: Prospect,
    ) -> Result<Option<Prospect>, Stopped> {
        let miss = |&(words, boards): &(u64, usize)| {
            self.weight(words & !played.wins, boards) / self.weight(words, boards)
        };
        let mut cost = Prospect {
            lost: 0.0,
            misses: state.iter().find(|stack| stack.0 & played.wins != 0).map_or(1.0, miss),
        };
        if spare == Some(0) {
            cost.lost = cost.misses;
        }
        if !cost.beats(bar) {
            return Ok(None);
        }
        let mut outcomes = vec![Outcome { chance: 1.0, won: false, state: State::new() }];
        for &(words, boards) in state {
            let (mut next, all) = (Vec::new(), self.weight(words, boards));
            for outcome in outcomes {
                self.deal(
                    words,
                    boards,
                    played,
                    &Outcome { chance: outcome.chance / all, ..outcome },
                    &mut next,
                );
            }
            outcomes = next;
        }
        self.watch.spend(outcomes.len())?;
        let floors: Vec<f64> = outcomes.iter().map(|outcome| self.floor(&outcome.state)).collect();
        cost.misses += outcomes
            .iter()
            .zip(&floors)
            .map(|(outcome, floor)| outcome.chance * floor)
            .sum::<f64>();
        for (Outcome { chance, won, state }, floor) in outcomes.into_iter().zip(floors) {
            if !cost.beats(bar) {
                return Ok(None);
            }
            let then =
                self.cost(state, spare.and_then(|spare| spare.checked_sub(u32::from(!won))))?;
            cost.lost += chance * then.lost;
            cost.misses += chance * (then.misses - floor);
        }
        Ok(cost.beats(bar).then_some(cost))
    }

    /// Extends `so_far` by each way for `boards` boards to fall into the groups of `words`.
    fn deal(
        &self,
        mut words: u64,
        boards: usize,
        played: &Move,
        so_far: &Outcome,
        found: &mut Vec<Outcome>,
    ) {
        while words.count_ones() as usize >= boards {
            let group = words & played.alike[words.trailing_zeros() as usize];
            words ^= group;
            for here in 1..=boards.min(group.count_ones() as usize) {
                let wins = group == played.wins;
                let outcome = Outcome {
                    chance: so_far.chance * self.weight(group, here),
                    won: so_far.won || wins,
                    state: so_far
                        .state
                        .iter()
                        .copied()
                        .chain((!wins).then_some((group, here)))
                        .collect(),
                };
                if here == boards {
                    found.push(outcome);
                } else {
                    self.deal(words, boards - here, played, &outcome, found);
                }
            }
        }
    }
}

/// What the boards may show after a guess.
struct Outcome {
    chance: f64,
    won: bool,
    state: State,
}
