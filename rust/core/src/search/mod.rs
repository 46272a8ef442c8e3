//! Planning and proving strategies. [`Solver`] is the one way in.
//!
//! Nothing here knows of letters or tiles: the search sees numbered secrets, numbered guesses and
//! their groups, and learns the rest from what the rule [offers](crate::offers). Each part uses
//! only those above it. docs/architecture.md has an example.
//!
//! | part | job |
//! |---|---|
//! | `basics/` | costs, positions, the numbered secrets, and how widely to look |
//! | `guesses/` | where guesses come from, and which to try first |
//! | `bounds/` | the least that a position can cost |
//! | `engine/` | the branch and bound, and the tree behind a cost |
//! | `race/` | comparing guesses at one position |
//! | `ground`, `minimiser` | what searches share: whatever the cost, and for one cost |
//! | `place`, `question` | what callers ask |
//! | `plan/` | rounds of races that find a whole tree |
//! | `certificate/` | the claims from which a checker can confirm a proof |
//! | `objectives` | choosing the cost |

mod basics;
mod bounds;
mod certificate;
mod engine;
mod ground;
mod guesses;
mod minimiser;
mod objectives;
mod place;
mod plan;
mod question;
mod race;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

pub use basics::breadth::Effort;
pub use basics::cost::{MAX_WORST_GUESSES, Objective, Price};
pub use certificate::Subject;
pub use engine::tree::{Opening, Tree};
pub use ground::Budget;
pub use place::Place;
pub use plan::field::{Field, MANY_CANDIDATES};
pub use question::{Entrants, Finish, Question};
pub use race::guesses::Entrant;

use crate::error::Error;
use crate::offers::{Guess, Offer, offer};
use crate::rules::{Feedback, Position, Word};
use crate::watch::Watch;
use engine::traps::likeliest_traps;
use ground::Ground;
use objectives::{Pursuit, pursuit};

/// Searches from one position, which is its *root*.
///
/// What it learns is kept from call to call. Unless the work is rationed, no result depends on
/// that, on the memory or on the number of threads. Each search fails if it is stopped, or if it is
/// asked for a proof that it [cannot give](Self::can_prove).
///
/// ```
/// use std::sync::Arc;
/// use wordsieve_core::{Budget, Effort, Game, Guesses, Objective, Position, Price, Rules, Solver, Watch};
///
/// let secrets = ["bill", "fill", "hill", "mill", "pill"];
/// let game = Game::new(&secrets, Guesses::Listed(&["bump"]), Rules::default())?;
/// let budget = Budget { turns: None, bytes: 1 << 20, guesses: usize::MAX };
/// let solver = Solver::new(&Position::start(Arc::new(game)), None, Objective::Total, budget);
/// let least = solver.cost(&solver.root(), Effort::Exact, &Watch::default())?;
/// assert_eq!(least, Some(Price::Total(11)));
/// # Ok::<(), wordsieve_core::Error>(())
/// ```
pub struct Solver {
    ground: Arc<Ground>,
    pursuit: Box<dyn Pursuit>,
}

#[allow(clippy::missing_errors_doc, reason = "the same for all, and said above")]
impl Solver {
    /// A solver for `position`, which must have candidates. With a `pool`, which must be in order,
    /// it guesses only those words and the candidates of the moment.
    pub fn new(
        position: &Position,
        pool: Option<Vec<Word>>,
        objective: Objective,
        budget: Budget,
    ) -> Self {
        Self::of(offer(position, pool), objective, budget)
    }

    fn of(offer: Offer, objective: Objective, budget: Budget) -> Self {
        let ground = Arc::new(Ground::new(offer, budget));
        Self { pursuit: pursuit(&ground, objective), ground }
    }

    /// A solver with the same root and tables, which has searched nothing yet.
    #[must_use]
    pub fn afresh(&self, objective: Objective) -> Self {
        Self { ground: self.ground.clone(), pursuit: pursuit(&self.ground, objective) }
    }

    /// The most guesses in a game from the root on, if there is a limit.
    pub fn turns(&self) -> Option<u32> {
        self.ground.turns
    }

    /// Whether it can try every guess that matters. It cannot if its list was cut short, nor with
    /// free guesses in hard mode.
    pub fn can_prove(&self) -> bool {
        self.ground.source.obstacle_to_proof().is_none()
    }

    /// The position before the first guess.
    pub fn root(&self) -> Place {
        Place::of(&self.ground.catalog.root(0), false)
    }

    /// The position after one more turn. It has no candidates if the feedback fits none.
    pub fn after(&self, place: &Place, guess: Guess, feedback: Feedback) -> Place {
        let catalog = &self.ground.catalog;
        let node = place.node(catalog, 0);
        let fits = |&secret: &u32| catalog.offer.rule.feedback(guess, secret) == feedback;
        let candidates: Vec<u32> = node.candidates.iter().copied().filter(fits).collect();
        Place::of(&catalog.child(&node, guess, feedback, &candidates), feedback == catalog.win)
    }

    /// Every position that `guess` can lead to, with its feedback.
    pub fn groups(&self, place: &Place, guess: Guess) -> Vec<(Feedback, Place)> {
        let catalog = &self.ground.catalog;
        let node = place.node(catalog, 0);
        let mut members = Vec::new();
        let children = catalog.children(&node, &*catalog.grader(&node), guess, &mut members);
        let owned =
            children.iter().map(|(shown, child)| (*shown, Place::of(child, *shown == catalog.win)));
        owned.collect()
    }

    /// The groups of three or more that `guess` leaves, those likeliest to be lost first.
    pub fn likeliest_traps(&self, place: &Place, guess: Guess) -> Vec<Place> {
        let catalog = &self.ground.catalog;
        let mut members = Vec::new();
        let groups = likeliest_traps(catalog, &place.node(catalog, 0), guess, &mut members);
        groups.iter().map(|group| Place::of(group, false)).collect()
    }

    /// What some guesses cost at a position, under a bar, with so much work.
    pub fn compare(&self, question: &Question, watch: &Watch) -> Result<Finish, Error> {
        self.pursuit.compare(question, watch)
    }

    /// What the best guess of all costs at `place`, unless no tree is found within the limit.
    pub fn cost(
        &self,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Price>, Error> {
        self.pursuit.cost(place, effort, watch)
    }

    /// The guess that costs that.
    pub fn best_guess(
        &self,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Guess>, Error> {
        self.pursuit.best_guess(place, effort, watch)
    }

    /// The `count` most promising first guesses on one look ahead, best first.
    pub fn openers(&self, count: usize, watch: &Watch) -> Result<Vec<Guess>, Error> {
        Ok(self.ground.openers(self.pursuit.guide(), count, watch)?)
    }

    /// The guesses that an opening of several may have, in order.
    pub fn partners(&self) -> &[Guess] {
        &self.ground.partners().guesses
    }

    /// What must be compared to find the best `top` openings of that `length`.
    pub fn field(
        &self,
        length: usize,
        top: usize,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Field, Error> {
        let guide = self.pursuit.guide();
        Ok(match length {
            1 => self.ground.field_of_openers(guide, top, effort, watch)?,
            _ => self.ground.field_of_openings(guide, length, top, effort, watch)?,
        })
    }

    /// Looks for the best tree with that `opening`, which [`best_tree`](Self::best_tree) then gives.
    /// If this returns `Ok` under [`Effort::Exact`], that tree is optimal, or none fits the limit.
    pub fn plan(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error> {
        self.pursuit.plan(opening, effort, watch)
    }

    /// After a plan, takes a tree that is a turn shorter if it needs at most `allowance` more guesses.
    pub fn drop_stragglers(
        &self,
        opening: Opening,
        effort: Effort,
        allowance: usize,
        watch: &Watch,
    ) -> Result<(), Error> {
        self.pursuit.drop_stragglers(opening, effort, allowance, watch)
    }

    /// The best complete tree so far, if there is one, even while a plan runs.
    pub fn best_tree(&self) -> Option<Arc<Tree>> {
        self.pursuit.best_tree()
    }

    /// After a proof, the text of a certificate for it.
    pub fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error> {
        self.pursuit.certificate(subject, watch)
    }
}
