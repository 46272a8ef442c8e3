//! Guesses from a list.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::choice::Choice;
use super::efforts;
use super::source::{Narrowed, Need, SMALL, Shortlist, Source, Tactics, Want};
use super::supersets::{Supersets, highest};
use crate::error::{Error, Stopped};
use crate::kernels::any::{Survey, Table};
use crate::offers::{Guess, Legality, Lineup, Visit};
use crate::rules::{Bits, Hints, Lanes};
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

/// A survey for the best few guesses begins by counting the groups of as many likely ones, and
/// some more. For a long list of the best that does not pay.
const SPARE_PROBES: usize = 7;
const MOST_PROBED: usize = 48;

/// The most memory for the table of a narrowed list, of which each thread may have a few.
const NARROW_BYTES: usize = 48 << 20;

/// An empty table of the groups that so many `guesses`, which are in that `lineup`, make of some
/// `secrets`. `None` if it would pass `bytes`, or if the rule has too many kinds of feedback.
pub(crate) fn table_of(
    catalog: &Catalog,
    lineup: Arc<dyn Lineup>,
    guesses: usize,
    secrets: &[u32],
    bytes: usize,
) -> Option<Table> {
    let numbers = secrets.to_vec();
    let write_codes = move |first, rows: &mut [_]| lineup.write_codes(first, &numbers, rows);
    let table = Table::new(guesses, secrets.len(), Box::new(write_codes));
    let has_few_codes = catalog.offer.rule.kinds_of_feedback() <= Table::MOST_CODES;
    (has_few_codes && table.bytes() <= bytes).then_some(table)
}

/// The guesses that are legal at some position, which is its *root*, for use there and after.
pub(super) struct Listed {
    guesses: Vec<Guess>,
    /// Whether none was left out to save time.
    is_whole: bool,
    /// The hints and the candidates at its root.
    hints: Hints,
    secrets: Vec<u32>,
    /// For each secret by its number, its place among those; empty if that is the same.
    places: Vec<u32>,
    lineup: Arc<dyn Lineup>,
    legality: OnceLock<Legality>,
    table: Option<Table>,
    supersets: OnceLock<Option<Supersets>>,
    /// The candidates in all surveys so far: a table pays only in a long search.
    surveyed: AtomicUsize,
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
        let table_bytes = bytes.saturating_sub(Supersets::bytes(guesses.len()));
        let mut places = Vec::new();
        if root.size() < catalog.size() {
            places.resize(catalog.size(), 0);
            for (place, &secret) in (0..).zip(root.candidates) {
                places[secret as usize] = place;
            }
        }
        Self {
            table: table_of(catalog, lineup.clone(), guesses.len(), root.candidates, table_bytes),
            guesses,
            is_whole: true,
            hints: root.hints.clone(),
            secrets: root.candidates.to_vec(),
            places,
            lineup,
            legality: OnceLock::new(),
            supersets: OnceLock::new(),
            surveyed: AtomicUsize::new(0),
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

    /// The places of the candidates of `node` among its secrets.
    fn places_of<'a>(&self, node: &Node<'a>) -> Cow<'a, [u32]> {
        if self.places.is_empty() {
            return node.candidates.into();
        }
        node.candidates.iter().map(|&secret| self.places[secret as usize]).collect()
    }

    /// The table, if it is worth using for a survey of so many candidates.
    fn table_for(&self, size: usize) -> Option<&Table> {
        let table = self.table.as_ref()?;
        if size > tuning().survey_up_to / 4 {
            return Some(table);
        }
        let surveyed = self.surveyed.fetch_add(size, Relaxed) + size;
        (surveyed >= self.secrets.len() + tuning().table_after).then_some(table)
    }

    /// For each guess, a number of groups that it does not exceed at those `places`, if known.
    fn ceilings(&self, catalog: &Catalog, table: &Table, places: &[u32]) -> Option<Vec<Lanes>> {
        if places.len() < tuning().ceilings_from || self.secrets.len() < tuning().supersets_from {
            return None;
        }
        let build = || catalog.offer.hunches.facts(&self.secrets).map(Supersets::new);
        self.supersets.get_or_init(build).as_ref()?.ceilings(table, places)
    }

    /// Groups that at least `best` legal guesses are found to reach, among those of high ceilings.
    fn reached(&self, catalog: &Catalog, node: &Node, ceilings: &[Lanes], best: usize) -> usize {
        if best > MOST_PROBED {
            return 0;
        }
        let grader = catalog.grader(node);
        let mode = catalog.offer.hard_mode.as_ref();
        let probes = highest(ceilings, best + SPARE_PROBES).filter_map(|at| self.guesses.get(at));
        let legal =
            probes.filter(|&&guess| mode.is_none_or(|mode| mode.allows(&node.hints, guess)));
        let mut groups: Vec<usize> = legal.map(|&guess| grader.count_groups(guess)).collect();
        groups.sort_unstable();
        groups.into_iter().rev().nth(best - 1).unwrap_or(0)
    }
}

impl Source for Listed {
    fn tactics(&self) -> &'static Tactics {
        &TACTICS
    }

    fn bytes(&self) -> usize {
        let supersets = Supersets::bytes(self.guesses.len());
        self.table.as_ref().map_or(0, |table| table.bytes() + supersets)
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
        if self.table.is_none() || !self.is_whole || 2 * node.size() > self.secrets.len() {
            return None;
        }
        let mut guesses = match self.allowed(catalog, node) {
            Some(allowed) => self.among(&allowed),
            None => self.guesses.clone(),
        };
        catalog.offer.shortcuts.drop_needless(&mut guesses, node.candidates);
        let narrow = Self::new(catalog, guesses, node, NARROW_BYTES);
        // Without a table of its own, it would be far slower than this list.
        narrow.table.as_ref()?;
        let guesses = narrow.guesses.iter().copied().collect();
        Some(Narrowed { source: Box::new(narrow), guesses })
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
        watch.spend(8 + node.size().min(60) * guesses / 2000)?;
        let table = self.table_for(node.size());
        let allowed = self.allowed(catalog, node);
        if let Some(few) =
            allowed.as_ref().filter(|few| few.len() * tuning().sparse_one_in < guesses)
        {
            return catalog.survey(node, &self.among(few), watch, need.groups, visit);
        }

        let visit = &mut |index: usize, groups| visit(self.guesses[index], groups);
        let mut survey = Survey::of_all(guesses, need.groups, visit);
        survey.allowed = allowed.as_ref();
        let Some(table) = table else {
            return self.lineup.survey(node.candidates, &mut survey, watch);
        };
        let places = self.places_of(node);
        let ceilings = self.ceilings(catalog, table, &places);
        if let Some(ceilings) = &ceilings {
            survey.ceilings = Some(ceilings);
            survey.need = survey.need.max(self.reached(catalog, node, ceilings, need.best));
        }
        table.survey(&mut survey, &places);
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
            best.offer(Choice::new(guess, groups, true));
            best.need()
        })?;

        // Barred guesses may crowd out the best legal ones, so then no guess can be passed over.
        let rivals = if catalog.has_reserved() { usize::MAX } else { want.count };
        let need = Need { groups: best.need(), best: rivals };
        let mut most_barred = 0;
        self.survey(catalog, node, watch, need, &mut |guess, groups| {
            if !want.is_lenient && catalog.is_barred(node, guess) {
                most_barred = groups.max(most_barred);
            } else if !catalog.is_candidate(node, guess) {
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
