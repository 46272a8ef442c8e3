//! The numbered secrets of a search, and what the rule says of them.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_128;

use super::node::{Node, Turns};
use crate::error::Stopped;
use crate::kernels::any::{GroupCosts, Survey, Tally};
use crate::offers::{Grader, Guess, Offer, Symmetries, Visit};
use crate::rules::{Feedback, Hints};
use crate::scoring::{Criterion, Scales};
use crate::watch::Watch;

/// A 128-bit hash of all that a position's cost depends on. Among a million million positions,
/// the chance that any two share one is under one in 10^14.
pub(crate) type Key = u128;

/// The candidates that give one feedback, as the position that follows.
pub(crate) type Child<'a> = (Feedback, Node<'a>);

pub(crate) struct Catalog {
    pub offer: Offer,
    pub win: Feedback,
    /// No guess makes more groups of any position.
    pub most_groups: usize,
    /// For each secret: the guess that wins it, its weight, its number, and its part of a key.
    secrets: Vec<Guess>,
    weights: Vec<u64>,
    numbers: Vec<u32>,
    keys: Vec<Key>,
    number_of: FxHashMap<Guess, u32>,
    reserved: FxHashSet<Guess>,
}

impl Catalog {
    pub fn new(offer: Offer) -> Self {
        let rule = &offer.rule;
        let secrets = rule.secrets().to_vec();
        let numbers: Vec<u32> = (0..secrets.len() as u32).collect();
        Self {
            win: Feedback(rule.kinds_of_feedback() as u32 - 1),
            most_groups: rule.most_groups(),
            weights: rule.weights().map_or_else(|| vec![1; secrets.len()], <[u64]>::to_vec),
            keys: numbers.iter().map(|number| xxh3_128(&number.to_le_bytes())).collect(),
            number_of: secrets.iter().copied().zip(0..).collect(),
            reserved: rule.reserved().into_iter().collect(),
            numbers,
            secrets,
            offer,
        }
    }

    /// How many secrets there are.
    pub fn size(&self) -> usize {
        self.secrets.len()
    }

    pub fn is_hard(&self) -> bool {
        self.offer.hard_mode.is_some()
    }

    /// The position before the first guess, from which a game may take `limit` guesses.
    pub fn root(&self, limit: u32) -> Node<'_> {
        Node {
            candidates: &self.numbers,
            weights: &self.weights,
            turns: Turns { played: 0, limit },
            hints: self.offer.hard_mode.as_ref().map_or(Hints::NONE, |mode| mode.first_hints()),
        }
    }

    /// The position after `guess`, whose `feedback` leaves `candidates`.
    pub fn child<'a>(
        &self,
        node: &Node<'a>,
        guess: Guess,
        feedback: Feedback,
        candidates: &'a [u32],
    ) -> Node<'a> {
        let hints = match &self.offer.hard_mode {
            Some(mode) => mode.after(&node.hints, guess, feedback),
            None => Hints::NONE,
        };
        Node { candidates, weights: node.weights, turns: node.turns.next(), hints }
    }

    /// Every position that `guess` can lead to, the win included. `grader` is that of `node`. The
    /// candidates of the children are kept in `members`.
    pub fn children<'a>(
        &self,
        node: &Node<'a>,
        grader: &dyn Grader,
        guess: Guess,
        members: &'a mut Vec<u32>,
    ) -> Vec<Child<'a>> {
        let groups = Tally::with(|tally| {
            grader.grade(guess, tally);
            tally.groups(node.candidates, 1, members)
        });
        let mut children = Vec::with_capacity(groups.len());
        for (feedback, range) in groups {
            children.push((feedback, self.child(node, guess, feedback, &members[range])));
        }
        children
    }

    /// The candidates of `node`, ready to be sorted into groups.
    pub fn grader<'a>(&'a self, node: &Node<'a>) -> Box<dyn Grader + 'a> {
        self.offer.kernels.grader(node.candidates)
    }

    /// Those of `node`, if its rule knows any.
    pub fn symmetries(&self, node: &Node) -> Option<Box<dyn Symmetries>> {
        self.offer.shortcuts.symmetries(node.candidates)
    }

    /// The guess that wins a secret.
    pub fn winning_guess(&self, secret: u32) -> Guess {
        self.secrets[secret as usize]
    }

    /// The candidates of `node`, as guesses.
    pub fn winning_guesses(&self, node: &Node) -> Vec<Guess> {
        node.candidates.iter().map(|&secret| self.winning_guess(secret)).collect()
    }

    /// The weight of `guess` if it is a candidate.
    pub fn weight_of(&self, node: &Node, guess: Guess) -> Option<u64> {
        let secret = self.number_of.get(&guess)?;
        node.candidates.binary_search(secret).ok()?;
        Some(self.weights[*secret as usize])
    }

    pub fn is_candidate(&self, node: &Node, guess: Guess) -> bool {
        self.weight_of(node, guess).is_some()
    }

    /// Whether some secrets may be guessed only while they are candidates.
    pub fn has_reserved(&self) -> bool {
        !self.reserved.is_empty()
    }

    /// Whether `guess` is such a secret, and no longer a candidate.
    pub fn is_barred(&self, node: &Node, guess: Guess) -> bool {
        self.has_reserved() && self.reserved.contains(&guess) && !self.is_candidate(node, guess)
    }

    /// A hash of the candidates and of the guesses that hard mode allows.
    pub fn key(&self, node: &Node) -> Key {
        let hints = self.offer.hard_mode.as_ref().map_or(0, |mode| mode.key(&node.hints));
        self.key_of_candidates(node).wrapping_add(hints)
    }

    pub fn key_of_candidates(&self, node: &Node) -> Key {
        node.candidates.iter().fold(0, |key, &secret| key.wrapping_add(self.keys[secret as usize]))
    }

    /// What a group of each size costs under a criterion, on one look ahead.
    pub fn group_costs(&self, guide: Criterion) -> GroupCosts {
        guide.costs(|size| self.offer.hunches.estimate(size), self.size())
    }

    /// What weighs the groups of `node`, if the secrets have weights.
    pub fn scales(&self, node: &Node) -> Option<Scales> {
        self.offer.rule.weights()?;
        let weights = node.candidates.iter().map(|&secret| node.weights[secret as usize]);
        Some(Scales::new(|size| self.offer.hunches.estimate(size), weights))
    }

    /// Visits each of `guesses` that makes at least `need` groups of `node`, in order.
    pub fn survey(
        &self,
        node: &Node,
        guesses: &[Guess],
        watch: &Watch,
        need: usize,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let visit = &mut |at: usize, groups| visit(guesses[at], groups);
        let survey = &mut Survey::of_all(guesses.len(), need, visit);
        self.offer.kernels.survey(guesses, node.candidates, survey, watch)
    }

    /// The same for the candidates of `node`.
    pub fn survey_candidates(
        &self,
        node: &Node,
        watch: &Watch,
        need: usize,
        visit: Visit,
    ) -> Result<(), Stopped> {
        self.survey(node, &self.winning_guesses(node), watch, need, visit)
    }

    /// The first of the candidates that make the most groups, and how many it makes.
    pub fn best_candidate(&self, node: &Node, watch: &Watch) -> Result<(Guess, usize), Stopped> {
        let mut best = (Guess::default(), 0);
        self.survey_candidates(node, watch, 1, &mut |guess, groups| {
            best = (guess, groups);
            groups + 1
        })?;
        Ok(best)
    }
}

/// Keeps the order of children that have the same size.
pub(crate) fn put_largest_first(children: &mut [Child]) {
    children.sort_by_key(|(_, child)| Reverse(child.size()));
}
