//! Choosing among openers, and keeping the best tree so far.

use std::sync::OnceLock;

use parking_lot::Mutex;

use super::board::Board;
use super::cache::Cache;
use super::cost::{Cost, Mark};
use super::effort::{Breadth, Effort};
use super::pass::{Pass, each};
use super::tree::Tree;
use crate::feedback::PLACE;
use crate::score::Weights;
use crate::top::Top;
use crate::{Position, Ranking, Stopped, Watch, Word};

/// The free guesses scored in search of openers.
const OPENER_EVALUATIONS: usize = 200_000;

/// What a [`Planner`](super::Planner) does, whatever it minimises.
pub(super) trait Plan: Send + Sync {
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Stopped>;
    fn solve(&self, opener: Option<Word>, effort: Effort, watch: &Watch) -> Result<(), Stopped>;
    fn compare(
        &self,
        openers: &[Word],
        keep: usize,
        effort: Effort,
        cutoff: Option<&[u32]>,
        watch: &Watch,
    ) -> Result<Vec<(Mark, Word)>, Stopped>;
    fn with_best(&self, read: &mut dyn FnMut(&Tree));
}

pub(super) struct Contest<C> {
    position: Position,
    board: Board,
    cache: Cache<C>,
    weights: Weights,
    limit: u32,
    widest: OnceLock<usize>,
    best: Mutex<Option<((C, Word), Tree)>>,
}

impl<C: Cost> Contest<C> {
    pub fn new(position: &Position, limit: Option<u32>, bytes: usize) -> Self {
        let (board, table_bytes) = Board::new(position, bytes / 2);
        Self {
            position: position.clone(),
            cache: Cache::new(bytes - table_bytes),
            weights: Weights::new(C::GUIDE, board.game.rule, board.secrets.len()),
            board,
            limit: limit.unwrap_or(u32::MAX).min(C::LONGEST),
            widest: OnceLock::new(),
            best: Mutex::new(None),
        }
    }

    fn pass<'a>(&'a self, breadth: Breadth, lone: bool, watch: &'a Watch) -> Pass<'a, C> {
        let Self { board, cache, weights, limit, .. } = self;
        Pass { board, cache, weights, watch, breadth, limit: *limit, lone }
    }

    /// No opener makes more groups than this.
    fn widest(&self, watch: &Watch) -> Result<usize, Stopped> {
        let (root, mut most) = (self.board.root(), 1);
        if let Some(&known) = self.widest.get() {
            return Ok(known);
        } else if self.board.game.free || !self.board.can_survey(&root) {
            return Ok(PLACE[self.board.game.length] as usize);
        }
        self.board.survey_guesses(&root, watch, 1, |_, groups| {
            most = groups;
            groups + 1
        })?;
        Ok(*self.widest.get_or_init(|| most))
    }

    /// Offers `top` each opener that costs less than `beta`, cut off by the last one in `top`,
    /// and tells `placed` of each that gets in. Whatever the order, the same ones stay.
    fn run(
        &self,
        pass: &Pass<C>,
        openers: &[Word],
        top: Top<(C, Word)>,
        beta: C,
        placed: impl Fn(C, Word) -> Result<(), Stopped> + Sync,
    ) -> Result<Vec<(C, Word)>, Stopped> {
        let (root, top) = (self.board.root(), Mutex::new(top));
        let columns = self.board.columns(&root);
        let widest = self.widest(pass.watch)?;
        pass.watch.begin(openers.len());
        each(openers, true, |&opener| {
            // The alphabet breaks ties, so an earlier opener need only equal the bar.
            let bar = top
                .lock()
                .bar()
                .map(|&(cost, word)| if opener < word { cost.next() } else { cost });
            let beta = bar.unwrap_or(beta).min(beta);
            let cost = pass.guess_cost(&root, &columns, &opener, widest, beta)?;
            if cost < beta {
                top.lock().offer((cost, opener));
                placed(cost, opener)?;
            }
            pass.watch.advance(usize::from(!pass.lone));
            Ok(())
        })?;
        Ok(top.into_inner().into_vec())
    }

    /// The best `keep` of `openers`, in order. Any that beats the best tree so far replaces it.
    fn round(
        &self,
        openers: &[Word],
        keep: usize,
        breadth: Breadth,
        last: bool,
        watch: &Watch,
    ) -> Result<Vec<Word>, Stopped> {
        let pass = self.pass(breadth, openers.len() == 1, watch);
        let leader = || self.best.lock().as_ref().map(|best| best.0);
        let mut top = Top::new(keep);
        top.extend(leader().filter(|_| last));
        let ranked = self.run(&pass, openers, top, C::IMPOSSIBLE, |cost, opener| {
            if leader().is_none_or(|leader| (cost, opener) < leader) {
                let tree = pass.tree(&opener)?;
                let mut best = self.best.lock();
                if best.as_ref().is_none_or(|best| (cost, opener) < best.0) {
                    *best = Some(((cost, opener), tree));
                }
            }
            Ok(())
        })?;
        // An opener that found no tree within the limit may yet find one in a wider round.
        let mut kept: Vec<Word> = ranked.into_iter().map(|(_, word)| word).collect();
        let others: Vec<Word> =
            openers.iter().copied().filter(|word| !kept.contains(word)).collect();
        kept.extend(others);
        kept.truncate(keep);
        Ok(kept)
    }
}

impl<C: Cost> Plan for Contest<C> {
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let criteria = [Some(C::GUIDE), None, None];
        let how = Ranking { criteria, candidates_only: false, evaluations: OPENER_EVALUATIONS };
        Ok(self.position.rank(&how, count, watch)?.into_iter().map(|(_, word)| word).collect())
    }

    fn solve(&self, opener: Option<Word>, effort: Effort, watch: &Watch) -> Result<(), Stopped> {
        let mut rounds = effort.rounds(&self.board.game);
        if opener.is_some() {
            rounds.drain(..rounds.len() - 1);
        }
        let mut openers = match opener {
            Some(opener) => vec![opener],
            None => self.openers(rounds[0].openers, watch)?,
        };
        // Have a tree to fall back on at once, and for a proof a tight bar from the start.
        self.round(&openers[..openers.len().min(1)], 1, Breadth::GREEDY, true, watch)?;
        if effort == Effort::Exact && opener.is_none() {
            self.solve(None, Effort::Normal, watch)?;
        }
        for (index, round) in rounds.iter().enumerate() {
            let keep = rounds.get(index + 1).map(|next| next.openers);
            openers =
                self.round(&openers, keep.unwrap_or(1), round.breadth, keep.is_none(), watch)?;
        }
        Ok(())
    }

    fn compare(
        &self,
        openers: &[Word],
        keep: usize,
        effort: Effort,
        cutoff: Option<&[u32]>,
        watch: &Watch,
    ) -> Result<Vec<(Mark, Word)>, Stopped> {
        let pass = self.pass(effort.breadth(&self.board.game), false, watch);
        let beta =
            cutoff.map_or(C::IMPOSSIBLE, |mark| C::from_mark(mark).next().min(C::IMPOSSIBLE));
        let ranked = self.run(&pass, openers, Top::new(keep), beta, |_, _| Ok(()))?;
        Ok(ranked.into_iter().map(|(cost, word)| (cost.to_mark(), word)).collect())
    }

    fn with_best(&self, read: &mut dyn FnMut(&Tree)) {
        if let Some((_, tree)) = &*self.best.lock() {
            read(tree);
        }
    }
}
