//! Guesses from a list.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::order;
use super::pruning::needed;
use super::source::{Choice, Need, Source, Want};
use super::supersets::{Supersets, highest};
use crate::error::Stopped;
use crate::kernels::{Survey, Table, can_survey};
use crate::rules::{Bits, Columns, Game, Hints, Lanes, Sieve, Word};
use crate::search::catalog::{Catalog, Visit};
use crate::search::effort::{Breadth, Effort, Round};
use crate::search::node::Node;
use crate::top::Top;
use crate::tuning::tuning;
use crate::watch::Watch;

/// How many times as long shortlists are in hard mode, where the few guesses that avoid a trap
/// are seldom among the most promising.
const HARD_SCALE: usize = 12;

/// The pairs of a secret and a guess that screening may survey, for each opener that goes on.
const SCREENED_PAIRS: usize = 400_000_000;

/// A survey for the best few guesses begins by counting the groups of as many likely ones, and
/// some more. For a long list of the best that does not pay.
const SPARE_PROBES: usize = 7;
const MOST_PROBED: usize = 48;

/// The most memory for the table of a narrowed list, of which each thread may have a few.
const NARROW_BYTES: usize = 48 << 20;

pub(super) struct Listed {
    /// The guesses that are legal at its root. Those with the same letters stand together, so that
    /// whole vectors of them fall short together; and the promising come first.
    words: Vec<Word>,
    /// Whether none was left out to save time.
    is_whole: bool,
    /// The hints and the candidates at its root.
    hints: Hints,
    secrets: Vec<Word>,
    /// For each of those candidates by its number, its place among them; empty if that is the same.
    places: Vec<u32>,
    columns: Columns,
    sieve: OnceLock<Sieve>,
    table: Option<Table>,
    supersets: OnceLock<Supersets>,
    /// The candidates in all surveys so far: a table pays only in a long search.
    surveyed: AtomicUsize,
}

impl Listed {
    /// Keeps the `most` guesses that it may, and a table only if that fits in `bytes`.
    pub fn new(catalog: &Catalog, bytes: usize, most: usize) -> Self {
        let (game, secrets) = (&*catalog.game, catalog.secrets.clone());
        let mut words =
            needed(game, &catalog.guesses(), &secrets, |word| catalog.is_reserved(word));
        let is_whole = words.len() <= most;
        words.sort_by_cached_key(order::by_promise(&secrets, game.length));
        if !is_whole {
            // Later guesses need the letters that the first leaves out, so not just the first few.
            let step = (words.len() / 2 / most).max(1);
            words = words.into_iter().step_by(step).take(most).collect();
        }
        Self { is_whole, ..Self::of(game, words, secrets, catalog.hints.clone(), bytes) }
    }

    /// Keeps all `words`.
    pub fn of(
        game: &Game,
        mut words: Vec<Word>,
        secrets: Vec<Word>,
        hints: Hints,
        bytes: usize,
    ) -> Self {
        words.sort_by_cached_key(order::by_letters(&secrets, game.length));
        let columns = Columns::new(words.iter(), game.length);
        let fits = |table: &Table| table.bytes() + Supersets::bytes(&columns) <= bytes;
        Self {
            table: Table::new(&columns, game.rule, &secrets).filter(fits),
            words,
            is_whole: true,
            hints,
            secrets,
            places: Vec::new(),
            columns,
            sieve: OnceLock::new(),
            supersets: OnceLock::new(),
            surveyed: AtomicUsize::new(0),
        }
    }

    /// What its table may come to.
    pub fn bytes(&self) -> usize {
        let supersets = Supersets::bytes(&self.columns);
        self.table.as_ref().map_or(0, |table| table.bytes() + supersets)
    }

    /// The guesses that `node` allows, or `None` if it allows all.
    fn allowed(&self, node: &Node) -> Option<Bits> {
        let sieve = || self.sieve.get_or_init(|| Sieve::new(&self.words, self.columns.length));
        (node.hints != self.hints).then(|| sieve().allowed(&node.hints))
    }

    /// The places of the candidates of `node` among its secrets.
    fn places_of<'a>(&self, node: &Node<'a>) -> Cow<'a, [u32]> {
        if self.places.is_empty() {
            return node.candidates.into();
        }
        node.candidates.iter().map(|&secret| self.places[secret as usize]).collect()
    }

    /// Groups that at least `best` legal guesses are found to reach, among those of high ceilings.
    fn reached(&self, catalog: &Catalog, node: &Node, ceilings: &[Lanes], best: usize) -> usize {
        if best > MOST_PROBED {
            return 0;
        }
        let (columns, words) = (catalog.columns(node), highest(ceilings, best + SPARE_PROBES));
        let legal = words
            .filter_map(|index| self.words.get(index))
            .filter(|word| node.hints.allow(word, columns.length));
        let mut groups: Vec<_> =
            legal.map(|&word| Choice::of(catalog, node, &columns, word).groups()).collect();
        groups.sort_unstable();
        groups.into_iter().rev().nth(best - 1).unwrap_or(0)
    }
}

impl Source for Listed {
    /// Normal effort reaches the best known totals of the named games with room to spare.
    fn rounds(&self, catalog: &Catalog, most_groups: usize, effort: Effort) -> Vec<Round> {
        let (game, size) = (&*catalog.game, catalog.secrets.len());
        // Where guesses tell little, as in three-letter words, games are long. The work grows as
        // the breadth to the power of their length, and the bounds are too weak to hold it down.
        let is_deep = size > 4 * most_groups.saturating_pow(2);
        let scale = if game.is_hard() && !is_deep { HARD_SCALE } else { 1 };
        let round = |openers, second, later| Round::new(openers, second * scale, later * scale, 0);
        let rounds = match (effort, is_deep) {
            (Effort::Exact, _) => return vec![Round::exact(game.is_hard())],
            (Effort::Greedy, _) => return vec![Round::GREEDY],
            (Effort::Low, true) => return vec![round(3, 1, 1)],
            (Effort::Normal, true) => return vec![round(8, 1, 1), round(1, 3, 1)],
            (Effort::High, true) => return vec![round(40, 1, 1), round(2, 6, 2)],
            (Effort::Low, _) => return vec![round(10, 4, 2)],
            (Effort::Normal, _) => [round(60, 8, 3), round(10, 40, 12)],
            (Effort::High, _) => [round(400, 8, 4), round(30, 200, 40)],
        };
        // One look ahead can mislead: Primel's best opener is not among its first 800.
        let screened = (5 * rounds[0].openers)
            .min(rounds[0].openers * SCREENED_PAIRS / (size * self.words.len()));
        let screening = (screened > 2 * rounds[0].openers).then(|| Round::screening(screened));
        screening.into_iter().chain(rounds).collect()
    }

    /// In hard mode few guesses are legal, and the one that avoids a trap may be the least likely.
    fn rescue(&self, game: &Game) -> Breadth {
        if game.is_hard() { Breadth::EXACT_HARD } else { Breadth::plan(200, 40, 0) }
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn has_candidates(&self) -> bool {
        self.is_whole
    }

    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn narrowed(
        &self,
        catalog: &Catalog,
        node: &Node,
    ) -> Option<(Box<dyn Source>, FxHashSet<Word>)> {
        if self.table.is_none() || !self.is_whole || 2 * node.size() > self.secrets.len() {
            return None;
        }
        let (game, secrets) = (&*catalog.game, catalog.words(node));
        let legal = match self.allowed(node) {
            Some(allowed) => allowed.iter().map(|index| self.words[index]).collect(),
            None => self.words.clone(),
        };
        let words = needed(game, &legal, &secrets, |word| catalog.is_reserved(word));
        let mut narrow = Self::of(game, words, secrets, node.hints.clone(), NARROW_BYTES);
        // Without a table of its own, it would be far slower than this list.
        narrow.table.as_ref()?;
        narrow.places = vec![0; catalog.secrets.len()];
        for (place, &secret) in (0..).zip(node.candidates) {
            narrow.places[secret as usize] = place;
        }
        let kept = narrow.words.iter().copied().collect();
        Some((Box::new(narrow), kept))
    }

    fn survey(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        need: Need,
        visit: Visit,
    ) -> Result<(), Stopped> {
        watch.spend(8 + node.size().min(60) * self.words.len() / 2000)?;
        let (game, guesses, size) = (&*catalog.game, &self.columns, node.size());
        let allowed = self.allowed(node);
        let is_long = || {
            self.surveyed.fetch_add(size, Relaxed) + size
                >= self.secrets.len() + tuning().table_after
        };
        let table = self.table.as_ref().filter(|_| size > tuning().survey_up_to / 4 || is_long());
        let too_many = table.is_none() && !can_survey(guesses, size);
        match &allowed {
            Some(bits) if too_many || bits.len() * tuning().sparse_one_in < guesses.count => {
                let few: Vec<Word> = bits.iter().map(|index| self.words[index]).collect();
                return catalog.survey(node, &few, watch, need.groups, visit);
            }
            None if too_many => {
                return catalog.survey(node, &self.words, watch, need.groups, visit);
            }
            _ => {}
        }
        let visit = |index: usize, groups| visit(self.words[index], groups);
        let mut survey =
            Survey { guesses, allowed: allowed.as_ref(), ceilings: None, need: need.groups, visit };
        let Some(table) = table else {
            survey.grading(game.rule, &catalog.words(node), 0..guesses.blocks());
            return Ok(());
        };
        let places = self.places_of(node);
        let supersets =
            || self.supersets.get_or_init(|| Supersets::new(&self.secrets, game.length));
        let ceilings = (size >= tuning().ceilings_from
            && self.secrets.len() >= tuning().supersets_from)
            .then(|| supersets().of(table, guesses, &places))
            .flatten();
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
    ) -> Result<(Vec<Choice>, usize), Stopped> {
        let (mut top, mut met) = (Top::<(Reverse<u32>, u32, Word)>::new(want.count), 0);
        let mut offer = |word, groups, wins| {
            met += 1;
            top.offer((Choice::new(word, groups, wins).merit, met, word));
            // A guess loses a tie to one met earlier, and the candidates are met first.
            top.bar().map_or(2, |&(merit, _, word)| Choice { merit, word }.groups() + 1)
        };
        let (mut need, mut most_barred) = (2, 0);
        catalog.survey(node, &catalog.words(node), watch, need, &mut |word, groups| {
            need = offer(word, groups, true);
            need
        })?;
        self.survey(
            catalog,
            node,
            watch,
            Need {
                groups: need,
                best: if catalog.has_reserved() { usize::MAX } else { want.count },
            },
            &mut |word, groups| {
                if !want.is_lenient && catalog.is_barred(node, &word) {
                    most_barred = groups.max(most_barred);
                } else if !catalog.is_candidate(node, &word) {
                    need = offer(word, groups, false);
                }
                need
            },
        )?;
        let choices: Vec<_> =
            top.into_vec().into_iter().map(|(merit, _, word)| Choice { merit, word }).collect();
        let most_groups = choices[0].groups().max(most_barred);
        Ok((choices, most_groups))
    }
}
