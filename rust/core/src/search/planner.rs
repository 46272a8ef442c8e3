//! The way into the search: rounds of openers, and the best tree so far.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::cache::Cache;
use super::cost::{Cost, Objective, Price, Total, Worst};
use super::effort::{Breadth, Effort, Round};
use super::guesses::{Source, source};
use super::openers::Race;
use super::recursion::Search;
use super::shortlist::Picker;
use super::tables::Tables;
use super::tree::{Tree, tree};
use crate::error::{Error, Stopped};
use crate::kernels::{GroupCosts, can_survey};
use crate::rules::{PLACE, Position, Word};
use crate::scoring::Lookahead;
use crate::top::Top;
use crate::watch::Watch;

/// The free guesses scored in search of openers.
const OPENER_EVALUATIONS: usize = 200_000;

/// Searches from one position. What it learns is kept from call to call, and no result depends
/// on that, on the memory or on the number of threads.
pub trait Planner: Send + Sync {
    /// The `count` most promising first guesses on one look ahead, best first.
    ///
    /// # Errors
    /// If stopped.
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Stopped>;

    /// Looks for the best tree, which [`best`](Self::best) then gives. If this returns `Ok` under
    /// [`Effort::Exact`], that tree is optimal, or there is none within the limit.
    ///
    /// # Errors
    /// If stopped, or if asked to prove free guesses.
    fn solve(&self, opener: Option<Word>, effort: Effort, watch: &Watch) -> Result<(), Error>;

    /// The best `keep` of `openers` with their costs, best first and then alphabetically. Those
    /// that cost more than `cutoff`, or find no tree within the limit, are left out.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    fn compare(
        &self,
        openers: &[Word],
        keep: usize,
        effort: Effort,
        cutoff: Option<&Price>,
        watch: &Watch,
    ) -> Result<Vec<(Price, Word)>, Error>;

    /// The best complete tree so far, if there is one, even while a search runs.
    fn best(&self) -> Option<Arc<Tree>>;
}

/// A planner whose games take at most `limit` more guesses, and whose tables stay in `bytes`.
pub fn planner(
    position: &Position,
    objective: Objective,
    limit: Option<u32>,
    bytes: usize,
) -> Box<dyn Planner> {
    match objective {
        Objective::Total => Box::new(Minimiser::<Total>::new(position, limit, bytes)),
        Objective::Worst => Box::new(Minimiser::<Worst>::new(position, limit, bytes)),
    }
}

/// The planner for one kind of cost.
struct Minimiser<C> {
    position: Position,
    tables: Tables,
    source: Box<dyn Source>,
    cache: Cache<C>,
    costs: GroupCosts,
    limit: u32,
    most_groups: OnceLock<usize>,
    best: Mutex<Option<Leader<C>>>,
}

/// The cost and opener of a tree, and the tree.
type Leader<C> = ((C, Word), Arc<Tree>);

impl<C: Cost> Minimiser<C> {
    fn new(position: &Position, limit: Option<u32>, bytes: usize) -> Self {
        let tables = Tables::new(position);
        let (source, taken) = source(&tables, bytes / 2);
        Self {
            position: position.clone(),
            cache: Cache::new(bytes - taken),
            costs: C::GUIDE.costs(tables.game.rule, tables.secrets.len()),
            tables,
            source,
            limit: limit.unwrap_or(u32::MAX).min(C::LONGEST),
            most_groups: OnceLock::new(),
            best: Mutex::new(None),
        }
    }

    fn rounds(&self, effort: Effort) -> Result<Vec<Round>, Error> {
        if effort == Effort::Exact && !self.source.can_survey() {
            return Err(Error::CannotProveFreeGuesses);
        }
        Ok(self.source.rounds(&self.tables.game, effort))
    }

    fn race<'a>(&'a self, breadth: Breadth, watch: &'a Watch) -> Result<Race<'a, C>, Stopped> {
        let picker =
            Picker { tables: &self.tables, source: &*self.source, costs: &self.costs, watch };
        let search = Search { picker, cache: &self.cache, breadth };
        Ok(Race {
            search,
            root: self.tables.root(self.limit),
            most_groups: self.most_groups(watch)?,
        })
    }

    /// No opener makes more groups than this.
    fn most_groups(&self, watch: &Watch) -> Result<usize, Stopped> {
        let (game, root, mut most) = (&*self.tables.game, self.tables.root(self.limit), 1);
        if let Some(&known) = self.most_groups.get() {
            return Ok(known);
        } else if !self.source.can_survey() || !can_survey(&game.guess_columns, root.size()) {
            return Ok(PLACE[game.length] as usize);
        }
        self.source.survey(&self.tables, &root, watch, 1, &mut |_, groups| {
            most = groups;
            groups + 1
        })?;
        Ok(*self.most_groups.get_or_init(|| most))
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
        let race = self.race(breadth, watch)?;
        let leader = || self.best.lock().as_ref().map(|best| best.0);
        let mut top = Top::new(keep);
        top.extend(leader().filter(|_| last));
        let ranked = race.run(openers, top, C::IMPOSSIBLE, |cost, opener| {
            if leader().is_none_or(|leader| (cost, opener) < leader) {
                let tree = tree(&race.search, &race.root, &opener)?;
                let mut best = self.best.lock();
                if best.as_ref().is_none_or(|best| (cost, opener) < best.0) {
                    *best = Some(((cost, opener), Arc::new(tree)));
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

impl<C: Cost> Planner for Minimiser<C> {
    fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let criteria = [Some(C::GUIDE), None, None];
        let look = Lookahead { criteria, candidates_only: false, evaluations: OPENER_EVALUATIONS };
        Ok(look.rank(&self.position, count, watch)?.into_iter().map(|(_, word)| word).collect())
    }

    fn solve(&self, opener: Option<Word>, effort: Effort, watch: &Watch) -> Result<(), Error> {
        let mut rounds = self.rounds(effort)?;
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
        cutoff: Option<&Price>,
        watch: &Watch,
    ) -> Result<Vec<(Price, Word)>, Error> {
        let breadth = self.rounds(effort)?.last().map_or(Breadth::GREEDY, |round| round.breadth);
        let bar = cutoff.map_or(C::IMPOSSIBLE, |price| C::of(price).next().min(C::IMPOSSIBLE));
        let ranked = self.race(breadth, watch)?.run(openers, Top::new(keep), bar, |_, _| Ok(()))?;
        Ok(ranked.into_iter().map(|(cost, word)| (cost.price(), word)).collect())
    }

    fn best(&self) -> Option<Arc<Tree>> {
        self.best.lock().as_ref().map(|best| best.1.clone())
    }
}
