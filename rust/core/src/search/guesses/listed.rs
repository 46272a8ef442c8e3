//! Guesses from a list.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::choice::Choice;
use super::efforts;
use super::source::{Narrowed, Need, SMALL, Shortlist, Source, Tactics, Want, most_groups_alone};
use super::tabled::Tabled;
use crate::error::{Error, Stopped};
use crate::kernels::any::Survey;
use crate::offers::{Guess, Legality, Lineup, Visit, is_first};
use crate::rules::{Bits, Hints};
use crate::search::basics::breadth::{Breadth, Effort, Round};
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::top::Top;
use crate::tuning::tuning;
use crate::watch::Watch;

/// A survey of a list is quick, so it is used freely.
const TACTICS: Tactics = Tactics {
    cheap_bounds_up_to: SMALL,
    plans_survey: true,
    sifts_by_the_heavy: true,
    first_batch: None,
    races_openers: true,
    rescues_one_in: 1,
};

/// The most memory for the table of a narrowed list, of which each thread may have a few.
const NARROW_BYTES: usize = 48 << 20;

/// The most guesses in a batch, and the bytes that each takes for a candidate of its position.
const LARGEST_BATCH: usize = 512;
const BATCH_BYTES_EACH: usize = 32;

/// The guesses that are legal at some position, which is its *root*, for use there and after.
pub(super) struct Listed {
    guesses: Arc<[Guess]>,
    /// Whether none was left out to save time.
    is_whole: bool,
    /// The hints at its root, and the number of candidates there.
    hints: Hints,
    secrets: usize,
    lineup: Arc<dyn Lineup>,
    legality: OnceLock<Legality>,
    tabled: Option<Tabled>,
    /// The memory that the table leaves for batches.
    batch_bytes: usize,
}

impl Listed {
    /// Every guess of the game.
    pub fn of_all(catalog: &Catalog, bytes: usize) -> Self {
        Self::new(catalog, catalog.offer.rule.guesses(), &catalog.root(0), bytes)
    }

    /// The guesses that can matter, or the `most` that it may keep of them.
    pub fn of_needed(catalog: &Catalog, bytes: usize, most: usize) -> Self {
        let root = catalog.root(0);
        let mut guesses = catalog.offer.rule.guesses();
        catalog.offer.shortcuts.drop_needless(&mut guesses, root.candidates);
        catalog.offer.hunches.sort_by_promise(&mut guesses);
        let is_whole = guesses.len() <= most;
        if !is_whole {
            // Later guesses must tell what the first leaves open, so not just the first few.
            let step = (guesses.len() / 2 / most).max(1);
            guesses = guesses.into_iter().step_by(step).take(most).collect();
        }
        Self { is_whole, ..Self::new(catalog, guesses, &root, bytes) }
    }

    /// It has a table only if that fits in `bytes`.
    fn new(catalog: &Catalog, mut guesses: Vec<Guess>, root: &Node, bytes: usize) -> Self {
        catalog.offer.hunches.sort_alike_together(&mut guesses, root.candidates);
        let lineup = catalog.offer.kernels.clone().lineup(&guesses);
        let guesses: Arc<[Guess]> = guesses.into();
        let tabled = Tabled::new(catalog, guesses.clone(), lineup.clone(), root.candidates, bytes);
        let spare = tabled.as_ref().map_or(0, |tabled| bytes - tabled.bytes());
        Self {
            guesses,
            is_whole: true,
            hints: root.hints.clone(),
            secrets: root.size(),
            lineup,
            legality: OnceLock::new(),
            tabled,
            batch_bytes: spare.min(bytes / 8),
        }
    }

    /// The guesses that `node` allows, or `None` if it allows all.
    fn allowed(&self, catalog: &Catalog, node: &Node) -> Option<Bits> {
        let mode = catalog.offer.hard_mode.as_ref().filter(|_| node.hints != self.hints)?;
        let legality = self.legality.get_or_init(|| mode.legality(&self.guesses));
        Some(legality(&node.hints))
    }

    fn among(&self, allowed: &Bits) -> Vec<Guess> {
        allowed.iter().map(|index| self.guesses[index]).collect()
    }

    /// Whether `allowed` has so few guesses that grading just those beats a table.
    fn is_sparse(&self, allowed: &Bits) -> bool {
        allowed.len() * tuning().sparse_one_in < self.guesses.len()
    }

    /// The table, if it is worth using for a survey of `node`.
    fn table_for(&self, node: &Node) -> Option<&Tabled> {
        self.tabled.as_ref().filter(|tabled| tabled.pays_for(node.size()))
    }

    /// The steps of work in a survey of `node`.
    fn steps(&self, node: &Node) -> usize {
        8 + node.size().min(60) * self.guesses.len() / 2000
    }
}

impl Source for Listed {
    fn tactics(&self) -> &'static Tactics {
        &TACTICS
    }

    fn bytes(&self) -> usize {
        self.tabled.as_ref().map_or(0, Tabled::bytes) + self.batch_bytes
    }

    fn obstacle_to_proof(&self) -> Option<Error> {
        (!self.is_whole).then_some(Error::GuessesCutShort)
    }

    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn has_candidates(&self) -> bool {
        self.is_whole
    }

    fn rounds(&self, catalog: &Catalog, is_deep: bool, effort: Effort) -> Vec<Round> {
        efforts::listed(catalog, self.guesses.len(), is_deep, effort)
    }

    /// In hard mode few guesses are legal, and the one that avoids a trap may be the least likely.
    fn rescue(&self, catalog: &Catalog) -> Breadth {
        if catalog.is_hard() { Breadth::exact(true) } else { Breadth::plan(200, 40, 0) }
    }

    fn narrowed(&self, catalog: &Catalog, node: &Node) -> Option<Narrowed> {
        if self.tabled.is_none() || !self.is_whole || 2 * node.size() > self.secrets {
            return None;
        }
        let mut guesses = match self.allowed(catalog, node) {
            Some(allowed) => self.among(&allowed),
            None => self.guesses.to_vec(),
        };
        catalog.offer.shortcuts.drop_needless(&mut guesses, node.candidates);
        let narrow = Self::new(catalog, guesses, node, NARROW_BYTES);
        // Without a table of its own, it would be far slower than this list.
        narrow.tabled.as_ref()?;
        let guesses = narrow.guesses.iter().copied().collect();
        Some(Narrowed { source: Box::new(narrow), guesses })
    }

    fn batch_size(&self, node: &Node) -> usize {
        if node.size() * self.guesses.len() < tuning().batch_from {
            return 1;
        }
        let each = BATCH_BYTES_EACH * node.size() + self.guesses.len() / 8;
        // A thread may be in a batch at each of two turns.
        let room = self.batch_bytes / (2 * rayon::current_num_threads());
        (room / each).clamp(1, LARGEST_BATCH)
    }

    fn most_groups(
        &self,
        catalog: &Catalog,
        nodes: &[Node],
        watch: &Watch,
    ) -> Result<Vec<Choice>, Stopped> {
        let size = nodes.iter().map(Node::size).sum();
        let is_worth_a_batch = |tabled: &&Tabled| nodes.len() > 1 && tabled.pays_for(size);
        let Some(tabled) = self.tabled.as_ref().filter(is_worth_a_batch) else {
            return nodes
                .iter()
                .map(|node| most_groups_alone(self, catalog, node, watch))
                .collect();
        };
        let mut alone = Vec::with_capacity(nodes.len());
        let mut together = Vec::new();
        for node in nodes {
            let legal = self.allowed(catalog, node);
            if node.size() <= 2 || legal.as_ref().is_some_and(|few| self.is_sparse(few)) {
                alone.push(Some(most_groups_alone(self, catalog, node, watch)?));
            } else {
                watch.spend(self.steps(node))?;
                alone.push(None);
                together.push((node, legal.unwrap_or_else(|| Bits::full(self.guesses.len()))));
            }
        }
        let mut found = tabled.most_groups(catalog, together, watch)?.into_iter();
        Ok(alone.into_iter().filter_map(|best| best.or_else(|| found.next())).collect())
    }

    fn survey(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        need: Need,
        visit: Visit,
    ) -> Result<(), Stopped> {
        let guesses = self.guesses.len();
        watch.spend(self.steps(node))?;
        let allowed = self.allowed(catalog, node);
        if let Some(few) = allowed.as_ref().filter(|few| self.is_sparse(few)) {
            return catalog.survey(node, &self.among(few), watch, need.groups, visit);
        }

        // A need that no guess can meet ends the survey at once.
        let most_groups = catalog.most_groups;
        if need.groups > most_groups {
            return Ok(());
        }
        let visit = &mut |index: usize, groups| {
            let need = visit(self.guesses[index], groups);
            if need > most_groups { usize::MAX } else { need }
        };
        let mut survey = Survey::of_all(guesses, need.groups, visit);
        survey.allowed = allowed.as_ref();
        let Some(tabled) = self.table_for(node) else {
            return self.lineup.survey(node.candidates, &mut survey, watch);
        };
        tabled.survey(catalog, node, &mut survey, need.best);
        Ok(())
    }

    /// The guesses that make the most groups.
    fn promising(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<Shortlist, Stopped> {
        let mut best = MostGroups { top: Top::new(want.count), met: 0 };
        catalog.survey_candidates(node, watch, best.need(), &mut |guess, groups| {
            if is_first(want.symmetries, guess) {
                best.offer(Choice::new(guess, groups, true));
            }
            best.need()
        })?;

        // Barred guesses may crowd out the best legal ones, so then no guess can be passed over.
        let rivals = if catalog.has_reserved() { usize::MAX } else { want.count };
        let need = Need { groups: best.need(), best: rivals };
        let mut most_barred = 0;
        self.survey(catalog, node, watch, need, &mut |guess, groups| {
            if !want.is_lenient && catalog.is_barred(node, guess) {
                most_barred = groups.max(most_barred);
            } else if is_first(want.symmetries, guess) && !catalog.is_candidate(node, guess) {
                best.offer(Choice::new(guess, groups, false));
            }
            best.need()
        })?;
        let choices = best.into_choices();
        Ok(Shortlist { most_groups: choices[0].groups().max(most_barred), choices })
    }
}

/// The choices of the most merit so far. Of two that tie, the one that was met first stays.
struct MostGroups {
    top: Top<(Reverse<u32>, u32, Guess)>,
    met: u32,
}

impl MostGroups {
    fn offer(&mut self, choice: Choice) {
        self.met += 1;
        self.top.offer((choice.merit, self.met, choice.guess));
    }

    /// The groups that a guess must make to get in.
    fn need(&self) -> usize {
        self.top.bar().map_or(2, |&(merit, _, guess)| Choice { merit, guess }.groups() + 1)
    }

    fn into_choices(self) -> Vec<Choice> {
        self.top.into_vec().into_iter().map(|(merit, _, guess)| Choice { merit, guess }).collect()
    }
}
