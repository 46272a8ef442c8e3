//! Surveying a list of guesses with the help of its table.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::choice::Choice;
use super::supersets::{Supersets, highest, over};
use crate::error::Stopped;
use crate::kernels::any::{Hunt, Survey, Table};
use crate::offers::{Guess, Lineup};
use crate::rules::{Bits, LANES, Lanes};
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::tuning::tuning;
use crate::watch::Watch;

/// A survey for the best few guesses begins by counting the groups of as many likely ones, and
/// some more. For a long list of the best that does not pay.
const SPARE_PROBES: usize = 7;
const MOST_PROBED: usize = 48;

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
    let codes = catalog.offer.rule.kinds_of_feedback();
    let table = Table::new(guesses, secrets.len(), codes, Box::new(write_codes));
    (codes <= Table::MOST_CODES && table.bytes() <= bytes).then_some(table)
}

/// Some guesses, and the table of their groups of some secrets.
pub(super) struct Tabled {
    guesses: Arc<[Guess]>,
    secrets: Vec<u32>,
    /// For each secret by its number, its row of the table; empty if that is the same.
    rows: Vec<u32>,
    table: Table,
    supersets: OnceLock<Option<Supersets>>,
    /// For each row, the place of its secret among the guesses, if it is one.
    as_guesses: OnceLock<Vec<Option<u32>>>,
    /// The candidates in all surveys so far: a table pays only in a long search.
    surveyed: AtomicUsize,
}

impl Tabled {
    /// `None` if it would take more than `bytes`.
    pub fn new(
        catalog: &Catalog,
        guesses: Arc<[Guess]>,
        lineup: Arc<dyn Lineup>,
        secrets: &[u32],
        bytes: usize,
    ) -> Option<Self> {
        let table_bytes = bytes.saturating_sub(Supersets::bytes(guesses.len()));
        let table = table_of(catalog, lineup, guesses.len(), secrets, table_bytes)?;
        let mut rows = Vec::new();
        if secrets.len() < catalog.size() {
            rows.resize(catalog.size(), 0);
            for (row, &secret) in (0..).zip(secrets) {
                rows[secret as usize] = row;
            }
        }
        Some(Self {
            guesses,
            secrets: secrets.to_vec(),
            rows,
            table,
            supersets: OnceLock::new(),
            as_guesses: OnceLock::new(),
            surveyed: AtomicUsize::new(0),
        })
    }

    /// What it takes once it is full.
    pub fn bytes(&self) -> usize {
        self.table.bytes() + Supersets::bytes(self.guesses.len())
    }

    /// Notes a survey of so many candidates, and tells whether the table is worth using for it.
    pub fn pays_for(&self, size: usize) -> bool {
        let surveyed = self.surveyed.fetch_add(size, Relaxed) + size;
        size > tuning().survey_up_to / 4 || surveyed >= self.secrets.len() + tuning().table_after
    }

    /// Does a `survey` of `node`, which need not visit a guess that so many of the `best` beat.
    pub fn survey(&self, catalog: &Catalog, node: &Node, survey: &mut Survey, best: usize) {
        let rows = self.rows_of(node);
        self.expect(catalog, &[node]);
        let ceilings = self.ceilings(catalog, &rows);
        let mut survey = Survey { visit: &mut *survey.visit, ..*survey };
        if let Some(ceilings) = &ceilings {
            survey.ceilings = Some(ceilings);
            survey.need = survey.need.max(self.reached(catalog, node, ceilings, best));
        }
        self.table.survey(&mut survey, &rows);
    }

    /// For each of some positions, the first of its legal guesses that make the most groups, or a
    /// candidate that makes as many.
    pub fn most_groups(
        &self,
        catalog: &Catalog,
        positions: Vec<(&Node, Bits)>,
        watch: &Watch,
    ) -> Result<Vec<Choice>, Stopped> {
        self.expect(catalog, &positions.iter().map(|(node, _)| *node).collect::<Vec<_>>());
        let mut best = Vec::with_capacity(positions.len());
        let mut hunts = Vec::with_capacity(positions.len());
        for (node, mut open) in positions {
            let rows = self.rows_of(node);
            let ceilings = self.ceilings(catalog, &rows);
            let reached = ceilings.as_ref().map_or(0, |all| self.reached(catalog, node, all, 1));
            let candidate = match &ceilings {
                Some(ceilings) => self.best_candidate(catalog, node, ceilings, reached),
                None => catalog.best_candidate(node, watch)?,
            };
            let groups = candidate.1.max(reached.saturating_sub(1));
            if let Some(ceilings) = &ceilings {
                over(ceilings, groups, &mut open);
            }
            best.push(Choice::new(candidate.0, candidate.1, true));
            hunts.push(Hunt { secrets: rows, open, groups, found: None });
        }
        self.table.hunt(&mut hunts);
        for (best, hunt) in best.iter_mut().zip(hunts) {
            if let Some(found) = hunt.found {
                *best = Choice::new(self.guesses[found], hunt.groups, false);
            }
        }
        Ok(best)
    }

    fn rows_of<'a>(&self, node: &Node<'a>) -> Cow<'a, [u32]> {
        if self.rows.is_empty() {
            return node.candidates.into();
        }
        node.candidates.iter().map(|&secret| self.rows[secret as usize]).collect()
    }

    fn supersets(&self, catalog: &Catalog) -> Option<&Supersets> {
        let facts = || catalog.offer.hunches.facts(&self.secrets);
        let is_long = self.secrets.len() >= tuning().supersets_from;
        self.supersets.get_or_init(|| is_long.then(facts)?.map(Supersets::new)).as_ref()
    }

    /// Readies the supersets for surveys of some `nodes`.
    fn expect(&self, catalog: &Catalog, nodes: &[&Node]) {
        let large = nodes.iter().filter(|node| node.size() >= tuning().ceilings_from);
        let groups: Vec<_> = large.map(|node| self.rows_of(node)).collect();
        if !groups.is_empty()
            && let Some(supersets) = self.supersets(catalog)
        {
            supersets.expect(&self.table, &groups);
        }
    }

    /// For each guess, a number of groups that it does not exceed on those `rows`, if known.
    fn ceilings(&self, catalog: &Catalog, rows: &[u32]) -> Option<Vec<Lanes>> {
        if rows.len() < tuning().ceilings_from {
            return None;
        }
        self.supersets(catalog)?.ceilings(rows)
    }

    /// Groups that at least `best` legal guesses are found to reach, among those of high ceilings.
    fn reached(&self, catalog: &Catalog, node: &Node, ceilings: &[Lanes], best: usize) -> usize {
        if best > MOST_PROBED {
            return 0;
        }
        let mode = catalog.offer.hard_mode.as_ref();
        let grader = catalog.grader(node);
        let probes = highest(ceilings, best + SPARE_PROBES).filter_map(|at| self.guesses.get(at));
        let legal = probes.filter(|&&one| mode.is_none_or(|mode| mode.allows(&node.hints, one)));
        let mut groups: Vec<usize> = legal.map(|&guess| grader.count_groups(guess)).collect();
        groups.sort_unstable();
        groups.into_iter().rev().nth(best - 1).unwrap_or(0)
    }

    /// The candidate that makes the most groups and their number, if that is at least `need`.
    /// Otherwise the number is zero.
    fn best_candidate(
        &self,
        catalog: &Catalog,
        node: &Node,
        ceilings: &[Lanes],
        mut need: usize,
    ) -> (Guess, usize) {
        let grader = catalog.grader(node);
        let as_guesses = self.as_guesses(catalog);
        let ceiling_at = |place: u32| ceilings[place as usize / LANES].0[place as usize % LANES];
        let mut best = (Guess::default(), 0);
        for (&secret, &row) in node.candidates.iter().zip(self.rows_of(node).iter()) {
            if usize::from(as_guesses[row as usize].map_or(u8::MAX, ceiling_at)) < need {
                continue;
            }
            let guess = catalog.winning_guess(secret);
            let groups = grader.count_groups(guess);
            if groups >= need {
                best = (guess, groups);
                need = groups + 1;
            }
        }
        best
    }

    fn as_guesses(&self, catalog: &Catalog) -> &[Option<u32>] {
        self.as_guesses.get_or_init(|| {
            let places: FxHashMap<Guess, u32> = self.guesses.iter().copied().zip(0..).collect();
            let place = |&secret: &u32| places.get(&catalog.winning_guess(secret)).copied();
            self.secrets.iter().map(place).collect()
        })
    }
}
