//! Readying a position for trying guesses.

use super::context::Search;
use crate::error::Stopped;
use crate::offers::Grader;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::bounds::raising::by_weight;
use crate::search::bounds::siblings::Siblings;
use crate::search::guesses::Choice;
use crate::tuning::tuning;

/// A position at which guesses are being tried.
pub(crate) struct Parent<'a> {
    pub node: Node<'a>,
    pub grader: Box<dyn Grader + 'a>,
    /// No guess makes more groups.
    pub most_groups: usize,
    pub siblings: Option<Siblings>,
}

impl<'a, C: Cost> Search<'a, C> {
    /// `node` as a parent, of whose guesses nothing is known yet.
    pub fn parent<'n>(&self, node: &Node<'n>) -> Parent<'n>
    where
        'a: 'n,
    {
        let compares_groups = self.breadth.exhaustive && node.size() >= tuning().siblings_from;
        Parent {
            node: node.clone(),
            grader: self.picker.catalog.grader(node),
            most_groups: node.size(),
            siblings: compares_groups.then(|| Siblings::new(node.candidates)),
        }
    }

    /// The guesses to try first. Finding them also tells `parent` the most groups that any makes.
    pub fn shortlist(&self, parent: &mut Parent) -> Result<Vec<Choice>, Stopped> {
        let catalog = self.picker.catalog;
        let Parent { node, grader, most_groups, .. } = parent;
        self.picker.watch.spend(20 + node.size())?;
        let shortlist = self.picker.shortlist(node, &**grader, self.breadth)?;
        *most_groups = shortlist.most_groups;
        let mut choices = shortlist.choices;

        // Where a bound is said to be reached, a plan must have the guess that reaches it.
        let mut reaching = Vec::from_iter(by_weight::<C>(catalog, node).map(|(_, guess)| guess));
        if C::WEIGHTED && catalog.offer.shortcuts.is_chain(node.candidates) {
            reaching.extend(catalog.offer.shortcuts.chain_guesses(node.candidates));
        }
        for guess in reaching {
            choices.retain(|choice| choice.guess != guess);
            choices.insert(0, Choice::of(catalog, node, &**grader, guess));
        }

        if let Some(rescue) = self.rescue.filter(|_| self.breadth.rescued) {
            match rescue(node)? {
                Some(guess) => choices.push(Choice::of(catalog, node, &**grader, guess)),
                None => choices.clear(),
            }
        }
        Ok(choices)
    }
}
