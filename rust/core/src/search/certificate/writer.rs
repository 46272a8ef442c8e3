//! Making each claim, after those that it rests on.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::claims::Claims;
use super::subject::Subject;
use super::targets::Targets;
use super::worth::{INFINITE, Scale, Worth};
use crate::error::{Error, Stopped};
use crate::kernels::groups_of;
use crate::rules::{Columns, Feedback, Word};
use crate::search::bounds::{fewest, groups_needed, split_bound};
use crate::search::catalog::Catalog;
use crate::search::cost::{Cost, InTime};
use crate::search::guesses::{Choice, Need, Source};
use crate::search::node::Node;
use crate::search::recursion::Search;

const ALL_GREY: Feedback = Feedback(0);
/// With more turns left than this, a claim that turns out false has wasted too many lines.
const SHALLOW: usize = 4;

pub(crate) struct Writer<'a, C> {
    catalog: &'a Catalog,
    /// All the guesses that a checker tries.
    every_guess: &'a dyn Source,
    targets: Targets<'a, C>,
    claims: Claims<'a>,
    subject: Subject<'a>,
}

impl<'a, C: Cost> Writer<'a, C> {
    /// Both searches must be exhaustive.
    pub fn new(
        search: Search<'a, C>,
        in_time: Search<'a, InTime>,
        every_guess: &'a dyn Source,
        has_limit: bool,
        subject: Subject<'a>,
    ) -> Self {
        let catalog = search.picker.catalog;
        let scale = Scale::of::<C>(catalog.game.secrets.len());
        Self {
            catalog,
            every_guess,
            targets: Targets { search, in_time, scale, surveys: FxHashMap::default() },
            claims: Claims::new(catalog, scale, has_limit, subject),
            subject,
        }
    }

    /// The certificate that `root` costs at least `cost`.
    pub fn write(mut self, root: &Node, cost: C) -> Result<String, Error> {
        let Subject { played, fixed, .. } = self.subject;
        let bound = self.targets.scale.worth(cost, root);
        // The sum of the bounds of a guess's groups must still fit.
        if cost < C::IMPOSSIBLE && bound > INFINITE / (root.size() as Worth + 2) {
            return Err(Error::TooLongForACertificate);
        }
        self.claims.begin()?;
        if fixed.is_empty() {
            let rivals = self.rivals(root, bound)?;
            let (watch, columns) = (self.targets.search.picker.watch, self.catalog.columns(root));
            watch.begin(rivals.len(), 1);
            for rival in rivals {
                self.hold_guess(root, &columns, played, &rival.word, bound)?;
                watch.advance(1);
            }
        } else {
            self.hold_opening(root, bound)?;
        }
        let last = fixed.iter().fold(played.to_owned(), |steps, guess| then(&steps, guess));
        self.claims.finish(root, &last, bound)
    }

    /// Claims the cost of each group that the fixed guesses leave, or else that one is impossible.
    fn hold_opening(&mut self, root: &Node, bound: Worth) -> Result<(), Error> {
        let game = &*self.catalog.game;
        let mut ends =
            vec![(self.subject.played.to_owned(), root.candidates.to_vec(), root.clone())];
        for text in self.subject.fixed {
            let guess = game.word(text)?;
            for (steps, candidates, node) in std::mem::take(&mut ends) {
                if node.turns.left() == 0 {
                    // A checker sees for itself that these games are lost.
                    return Ok(());
                }
                let node = Node { candidates: &candidates, ..node };
                let mut members = Vec::new();
                for (shown, group) in
                    self.groups(&node, &self.catalog.columns(&node), &guess, &mut members)
                {
                    let steps = self.after(&steps, &guess, shown);
                    let (turns, hints) = (group.turns, group.hints);
                    ends.push((
                        steps,
                        group.candidates.to_vec(),
                        Node { turns, hints, ..root.clone() },
                    ));
                }
            }
        }
        let groups: Vec<Node> =
            ends.iter().map(|(_, candidates, node)| Node { candidates, ..node.clone() }).collect();
        if bound == INFINITE {
            let trap = self.targets.choose(&self.claims, &groups, INFINITE)?;
            return trap
                .into_iter()
                .try_for_each(|(at, _)| self.claim(&groups[at], &ends[at].0, INFINITE));
        }
        let Targets { search, scale, .. } = self.targets;
        search.picker.watch.begin(groups.len(), 1);
        for (group, (steps, ..)) in groups.iter().zip(&ends) {
            self.claim(group, steps, scale.worth(search.cost(group)?, group))?;
            search.picker.watch.advance(1);
        }
        Ok(())
    }

    /// Has a checker know that `node`, which those `steps` lead to, costs at least `bound`.
    fn claim(&mut self, node: &Node, steps: &str, bound: Worth) -> Result<(), Error> {
        if self.claims.bound::<C>(node) >= bound {
            return Ok(());
        }
        let by_survey = self.targets.surveyed(&self.claims, node);
        if by_survey >= bound {
            return self.claims.add(node, steps, by_survey, None);
        }
        let parts = self.targets.parts(&self.claims, node)?;
        if let Some(parts) = parts.filter(|parts| parts.of_all >= bound) {
            let family = Node { candidates: &parts.family, ..node.clone() };
            let name = self.name_of_family(&family);
            self.claim(&family, &then(steps, &name), parts.of_family)?;
            return self.claims.add(node, steps, parts.of_all, Some(&name));
        }
        let columns = self.catalog.columns(node);
        for rival in self.rivals(node, bound)? {
            self.hold_guess(node, &columns, steps, &rival.word, bound)?;
        }
        self.claims.add(node, steps, bound, None)
    }

    /// The guesses that a count of their groups may not settle, the best first.
    fn rivals(&self, node: &Node, bound: Worth) -> Result<Vec<Choice>, Stopped> {
        let (catalog, watch) = (self.catalog, self.targets.search.picker.watch);
        let bar: C = self.targets.scale.cost(bound, node);
        let mut rivals = Vec::new();
        let is_short = |groups| split_bound::<C>(node.secrets(), node.turns, groups, true) < bar;
        let need = fewest(1..node.size() + 1, is_short);
        catalog.survey(node, &catalog.words(node), watch, need, &mut |word, groups| {
            rivals.push(Choice::new(word, groups, true));
            need
        })?;
        let need = groups_needed(node.secrets(), node.turns, bar);
        let all = Need { groups: need, best: usize::MAX };
        self.every_guess.survey(catalog, node, watch, all, &mut |word, groups| {
            if !catalog.is_candidate(node, &word) {
                rivals.push(Choice::new(word, groups, false));
            }
            need
        })?;
        rivals.sort_unstable();
        Ok(rivals)
    }

    /// Claims enough of the groups of `guess` that it is shown to cost at least `bound`.
    fn hold_guess(
        &mut self,
        node: &Node,
        columns: &Columns,
        steps: &str,
        guess: &Word,
        bound: Worth,
    ) -> Result<(), Error> {
        self.targets.search.picker.watch.check()?;
        let mut members = Vec::new();
        let groups = self.groups(node, columns, guess, &mut members);
        let is_lost = |(_, group): (_, Node)| self.claims.bound::<C>(&group) == INFINITE;
        if bound == INFINITE && groups.clone().any(is_lost) {
            return Ok(());
        } else if bound == INFINITE && self.is_shallow(node) {
            return self.claim_any_lost(groups.collect(), steps, guess);
        }
        let (shown, groups): (Vec<_>, Vec<_>) = groups.unzip();
        let wins = self.catalog.is_candidate(node, guess);
        let needed = self.targets.scale.of_groups::<C>(bound, node, wins);
        for (at, bound) in self.targets.choose(&self.claims, &groups, needed)? {
            self.claim(&groups[at], &self.after(steps, guess, shown[at]), bound)?;
        }
        Ok(())
    }

    /// Whether trying to claim that a group of `node` is impossible is quicker than asking the search.
    fn is_shallow(&self, node: &Node) -> bool {
        node.turns.left() <= SHALLOW && !self.catalog.game.is_hard() && !self.catalog.is_free()
    }

    /// Claims that one of the `groups` of `guess` is impossible: if it can, the all-grey one. That
    /// depends only on which letters were played, so one claim serves many guesses.
    fn claim_any_lost(
        &mut self,
        mut groups: Vec<(Feedback, Node)>,
        steps: &str,
        guess: &Word,
    ) -> Result<(), Error> {
        groups.retain(|(_, group)| group.size() > 2);
        groups.sort_by_key(|(shown, group)| (*shown != ALL_GREY, Reverse(group.size())));
        for (shown, group) in groups {
            match self.claim(&group, &self.after(steps, guess, shown), INFINITE) {
                Err(Error::NotOptimal) => {}
                outcome => return outcome,
            }
        }
        Err(Error::NotOptimal)
    }

    /// The groups of `guess` but the one that it wins, the all-grey one first. Their candidates
    /// are kept in `members`.
    fn groups<'m>(
        &self,
        node: &'m Node,
        columns: &Columns,
        guess: &'m Word,
        members: &'m mut Vec<u32>,
    ) -> impl Iterator<Item = (Feedback, Node<'m>)> + Clone + use<'a, 'm, C>
    where
        'a: 'm,
    {
        let game = &*self.catalog.game;
        let mut ranges = groups_of(game.rule, guess, columns, node.candidates, 1, members);
        if let Some(grey) = ranges.iter().position(|(shown, _)| *shown == ALL_GREY) {
            ranges.swap(0, grey);
        }
        let members = &members[..];
        let open = ranges.into_iter().filter(|(shown, _)| *shown != Feedback::win(game.length));
        open.map(move |(shown, range)| (shown, node.child(game, guess, shown, &members[range])))
    }

    /// The `steps` with one more turn.
    fn after(&self, steps: &str, guess: &Word, shown: Feedback) -> String {
        then(steps, &format!("{}={}", self.plainly(guess), shown.spell(self.catalog.game.length)))
    }

    fn plainly(&self, word: &Word) -> String {
        let game = &self.catalog.game;
        (0..game.length).map(|at| game.alphabet.letter(word[at])).collect()
    }

    /// A word of the family and the place where they differ, as in `fight~1`.
    fn name_of_family(&self, family: &Node) -> String {
        let words = self.catalog.words(family);
        let place =
            words[0].0.iter().zip(words[1].0).take_while(|(one, other)| *one == other).count();
        format!("{}~{}", self.plainly(&words[0]), place + 1)
    }
}

fn then(steps: &str, step: &str) -> String {
    if steps.is_empty() { step.to_owned() } else { format!("{steps},{step}") }
}
