//! Finding the best tree: rounds of fewer openers and more breadth, keeping the best so far.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::cache::Cache;
use super::catalog::Catalog;
use super::certificate::{Subject, Writer};
use super::cost::{Cost, InTime};
use super::effort::{Breadth, Budget, Effort, Round};
use super::fixed::{BEAM, Partners};
use super::guesses::{Need, Source, every_guess, source};
use super::node::Node;
use super::openers::Race;
use super::recursion::Search;
use super::shortlist::Picker;
use super::stems::Stems;
use super::traps::leads_into_a_trap;
use super::tree::{Opening, Tree, best_guess, cost_of, tree};
use crate::error::{Error, Stopped};
use crate::kernels::{GroupCosts, can_survey};
use crate::rules::{PLACE, Position, Word};
use crate::scoring::Lookahead;
use crate::top::Top;
use crate::watch::Watch;

/// The free guesses scored in search of openers, and the more for each one wanted.
const OPENER_EVALUATIONS: (usize, usize) = (200_000, 500);
/// In a rescue, the openers that are checked for any tree at a time.
const CHECKED: usize = 50;

/// The cost and opener of a tree, and the tree.
type Leader<C> = ((C, Word), Arc<Tree>);

/// Everything that searches from one position share, for one kind of cost.
pub(crate) struct Minimiser<C> {
    position: Position,
    pub catalog: Catalog,
    source: Box<dyn Source>,
    cache: Cache<C>,
    traps: Cache<InTime>,
    pub stems: Stems,
    partners: OnceLock<Partners>,
    bytes: usize,
    costs: GroupCosts,
    limit: u32,
    has_limit: bool,
    most_groups: OnceLock<usize>,
    best: Mutex<Option<Leader<C>>>,
}

impl<C: Cost> Minimiser<C> {
    pub fn new(position: &Position, pool: Option<Vec<Word>>, budget: Budget) -> Self {
        let catalog = Catalog::new(position, pool);
        let (source, taken) = source(&catalog, budget.bytes / 2, budget.guesses);
        let stems = if catalog.game.free { budget.bytes / 64 } else { 0 };
        let traps = if catalog.game.is_hard() { budget.bytes / 8 } else { 0 };
        let bytes = budget.bytes - taken - stems - traps;
        Self {
            position: position.clone(),
            cache: Cache::new(bytes),
            traps: Cache::new(traps),
            stems: Stems::new(stems),
            partners: OnceLock::new(),
            bytes,
            costs: C::GUIDE.costs(catalog.game.rule, catalog.secrets.len()),
            catalog,
            source,
            limit: budget.turns.unwrap_or(u32::MAX).min(C::LONGEST),
            has_limit: budget.turns.is_some(),
            most_groups: OnceLock::new(),
            best: Mutex::new(None),
        }
    }

    pub fn tree(&self) -> Option<Arc<Tree>> {
        self.best.lock().as_ref().map(|best| best.1.clone())
    }

    pub fn promising(&self, count: usize, watch: &Watch) -> Result<Vec<Word>, Stopped> {
        let evaluations = OPENER_EVALUATIONS.0.max(OPENER_EVALUATIONS.1 * count.min(10_000));
        let look = Lookahead {
            criteria: [Some(C::GUIDE), None, None],
            candidates_only: false,
            evaluations,
        };
        if self.catalog.pool.is_none() {
            return look.shortlist(&self.position, count, watch);
        }
        let mut words = look.in_order(&self.position, &self.catalog.guesses(), watch)?;
        words.truncate(count);
        Ok(words)
    }

    pub fn partners(&self) -> &Partners {
        self.partners.get_or_init(|| Partners::new(&self.catalog, self.bytes / 2))
    }

    pub fn promising_openings(
        &self,
        length: usize,
        count: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Word>>, Stopped> {
        let (root, firsts) = (self.catalog.root(self.limit), self.promising(BEAM, watch)?);
        self.partners().promising(&self.catalog, &root, &firsts, length, count, watch)
    }

    pub fn race<'a>(&'a self, breadth: Breadth, watch: &'a Watch) -> Result<Race<'a, C>, Stopped> {
        let picker = Picker::new(&self.catalog, &*self.source, &self.costs, breadth, watch);
        let traps = (breadth.exhaustive && self.catalog.game.is_hard()).then_some(&self.traps);
        let search = Search { picker, cache: &self.cache, breadth, rescue: None, traps };
        Ok(Race {
            search,
            root: self.catalog.root(self.limit),
            most_groups: self.most_groups(watch)?,
        })
    }

    /// The breadth of the last round.
    pub fn widest(&self, effort: Effort, watch: &Watch) -> Result<Breadth, Error> {
        Ok(self.rounds(effort, watch)?.last().map_or(Breadth::GREEDY, |round| round.breadth))
    }

    pub fn run_rounds(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error> {
        let (rounds, widest) = (self.rounds(effort, watch)?, self.widest(effort, watch)?);
        // Each way begins greedily: for a tree to fall back on at once, and for a bar.
        let greedy = self.race(Breadth::GREEDY, watch)?;
        match opening.fixed {
            [] if effort == Effort::Exact && !self.source.is_quick() => {
                self.run_rounds(opening, Effort::Low, watch)?;
                self.offer(&self.race(widest, watch)?, opening)?;
            }
            [] => {
                let mut field = self.promising(rounds[0].openers, watch)?;
                self.round(&greedy, &field[..field.len().min(1)], None)?;
                if effort == Effort::Exact {
                    self.run_rounds(opening, Effort::Low, watch)?;
                }
                for (index, round) in rounds.iter().enumerate() {
                    let keep = rounds.get(index + 1).map(|next| next.openers);
                    field = self.round(&self.race(round.breadth, watch)?, &field, keep)?;
                }
            }
            fixed @ [_] if opening.then.is_empty() => {
                self.round(&greedy, fixed, None)?;
                if effort == Effort::Exact
                    && self.catalog.game.is_hard()
                    && self.leader().is_none()
                    && self.is_trap(&fixed[0], widest, watch)?
                {
                    return Ok(());
                }
                self.round(&self.race(widest, watch)?, fixed, None)?;
            }
            _ => {
                self.offer(&greedy, opening)?;
                self.offer(&self.race(widest, watch)?, opening)?;
            }
        }
        if let Some((_, opener)) = self.leader().filter(|_| {
            effort == Effort::Exact && opening.fixed.len() < 2 && opening.then.is_empty()
        }) {
            // A plan may have tied with the proof, but the tree must not depend on what came before.
            self.offer(&self.race(widest, watch)?, Opening { fixed: &[opener], then: &[] })?;
        }
        if !matches!(effort, Effort::Exact | Effort::Greedy) && self.leader().is_none() {
            self.rescue(opening, effort, widest, watch)?;
        }
        Ok(())
    }

    fn rounds(&self, effort: Effort, watch: &Watch) -> Result<Vec<Round>, Error> {
        if effort == Effort::Exact && self.catalog.is_free() && self.catalog.game.is_hard() {
            return Err(Error::CannotProveFreeGuesses);
        } else if effort == Effort::Exact && !self.source.is_whole() {
            return Err(Error::GuessesCutShort);
        }
        Ok(self.source.rounds(&self.catalog, self.most_groups(watch)?, effort))
    }

    /// No opener makes more groups than this.
    fn most_groups(&self, watch: &Watch) -> Result<usize, Stopped> {
        let (game, root, mut most) = (&*self.catalog.game, self.catalog.root(self.limit), 1);
        if let Some(&known) = self.most_groups.get() {
            return Ok(known);
        } else if !self.source.has_candidates() || !can_survey(&game.guess_columns, root.size()) {
            return Ok(PLACE[game.length] as usize);
        }
        self.source.survey(
            &self.catalog,
            &root,
            watch,
            Need { groups: 1, best: 1 },
            &mut |_, groups| {
                most = groups;
                groups + 1
            },
        )?;
        Ok(*self.most_groups.get_or_init(|| most))
    }

    /// The certificate that no tree is better than the best so far, or that there is none.
    pub fn certify(&self, subject: Subject, watch: &Watch) -> Result<String, Error> {
        let Race { search, root, .. } = self.race(self.widest(Effort::Exact, watch)?, watch)?;
        let costs = &InTime::GUIDE.costs(self.catalog.game.rule, root.size());
        let cache = Cache::new(self.bytes / 4);
        let in_time = search.in_time(costs, &cache);
        let guesses = every_guess(&self.catalog, self.bytes / 2);
        let cost = self.leader().map_or(C::IMPOSSIBLE, |(cost, _)| cost);
        Writer::new(search, in_time, &*guesses, self.has_limit, subject).write(&root, cost)
    }

    /// Whether no tree with that `opener` keeps to the limit.
    pub fn is_trap(&self, opener: &Word, breadth: Breadth, watch: &Watch) -> Result<bool, Stopped> {
        let race = self.race(breadth, watch)?;
        let costs = &InTime::GUIDE.costs(self.catalog.game.rule, race.root.size());
        leads_into_a_trap(&race.search.in_time(costs, &self.traps), &race.root, opener)
    }

    fn leader(&self) -> Option<(C, Word)> {
        self.best.lock().as_ref().map(|best| best.0)
    }

    /// Keeps the tree with that `opening`, if it is the best so far.
    fn offer(&self, race: &Race<C>, opening: Opening) -> Result<(), Stopped> {
        if let Some(tree) = tree(&race.search, &race.root, opening)? {
            let (mut best, standing) = (self.best.lock(), (cost_of(&tree, &race.root), tree[0][0]));
            let is_better = |best: &Leader<C>| {
                let is_root_proof = opening.fixed.is_empty() && standing.0 == best.0.0;
                standing < best.0
                    || (race.search.breadth.exhaustive && (standing == best.0 || is_root_proof))
            };
            if best.as_ref().is_none_or(is_better) {
                *best = Some((standing, Arc::new(tree)));
            }
        }
        Ok(())
    }

    /// The best `keep` of `openers` in order, or in a last round none. Any that beats the best
    /// tree so far replaces it.
    fn round(
        &self,
        race: &Race<C>,
        openers: &[Word],
        keep: Option<usize>,
    ) -> Result<Vec<Word>, Stopped> {
        let mut top = Top::new(keep.unwrap_or(1));
        top.extend(self.leader().filter(|_| keep.is_none()));
        let ranked = race.run(openers, top, C::IMPOSSIBLE, |cost, opener| {
            let leads = self.leader().is_none_or(|leader| (cost, opener) < leader);
            if leads && race.search.breadth != Breadth::TWO_LOOKS {
                self.offer(race, Opening { fixed: &[opener], then: &[] })?;
            }
            Ok(())
        })?;
        // An opener that found no tree within the limit may yet find one in a wider round.
        let kept: Vec<Word> = ranked.into_iter().map(|(_, word)| word).collect();
        let others = openers.iter().filter(|word| !kept.contains(word));
        Ok(kept.iter().chain(others).copied().take(keep.unwrap_or(0)).collect())
    }

    /// For when a plan has found no tree. Looks much wider for any tree at all, which is quick as
    /// the first will do, and plans again with that search's guess added at every position.
    fn rescue(
        &self,
        opening: Opening,
        effort: Effort,
        breadth: Breadth,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let (game, race) = (&*self.catalog.game, self.race(breadth.rescued(), watch)?);
        let (cache, costs) =
            (&Cache::new(self.bytes / 4), &InTime::GUIDE.costs(game.rule, race.root.size()));
        let search =
            Search { breadth: self.source.rescue(game), ..race.search.in_time(costs, cache) };
        let guess = |node: &Node| best_guess(&search, node);
        let any_tree = Race { search, root: race.root.clone(), most_groups: race.most_groups };
        let race = Race { search: Search { rescue: Some(&guess), ..race.search }, ..race };
        if !opening.fixed.is_empty() {
            return self.offer(&race, opening);
        }
        let ((tried, wanted), mut safe) = (effort.rescue(self.source.is_quick()), Vec::new());
        for openers in self.promising(tried, watch)?.chunks(CHECKED) {
            let found =
                any_tree.run(openers, Top::new(CHECKED), InTime::IMPOSSIBLE, |_, _| Ok(()))?;
            safe.extend(openers.iter().filter(|&&word| found.contains(&(InTime::ZERO, word))));
            if safe.len() >= wanted {
                break;
            }
        }
        safe.truncate(wanted);
        self.round(&race, &safe, None).map(drop)
    }
}
