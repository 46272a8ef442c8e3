//! Some rated guesses, and which of them are fit to suggest.

use wordsieve_core::Word;

use super::outcome::{Outcome, Rating};
use super::problem::Problem;

#[derive(Debug, Clone)]
pub(crate) struct Shortlist {
    /// Those that may be suggested. There is always one, and once it is tidy the best is first.
    pub ranked: Vec<Rating>,
    /// Those that were asked about.
    pub tried: Vec<Rating>,
    /// The weight of the secrets in scope, which outcomes are summed over.
    pub weight: u64,
    /// Whether a win can be forced, if that was settled.
    pub safe: Option<bool>,
    /// The best that any strategy does, if that was proven.
    pub optimum: Option<Outcome>,
    /// Whether familiar words were asked for, but gave no sure win.
    pub needs_obscure: bool,
}

impl Shortlist {
    pub(super) fn new(problem: &Problem, ranked: Vec<Rating>, safe: Option<bool>) -> Self {
        let weight = problem.scope.weight();
        Self { ranked, tried: Vec::new(), weight, safe, optimum: None, needs_obscure: false }
    }

    pub fn best(&self) -> &Rating {
        &self.ranked[0]
    }

    pub fn is_proven(&self) -> bool {
        self.optimum == Some(self.best().outcome)
    }

    pub(super) fn rating_of(&self, word: &Word) -> Option<&Rating> {
        self.ranked.iter().find(|one| one.word == *word)
    }

    /// Puts the suggestions in order, and drops those that are no advice.
    pub(super) fn tidy(&mut self, problem: &Problem) {
        self.ranked.sort_by_cached_key(|one| (one.outcome, problem.rank(&one.word), one.word));
        self.drop_offensive(problem);
        self.prefer(|word| problem.is_of_use(word));
        if self.needs_obscure {
            let beliefs = &problem.setting.beliefs;
            self.prefer(|word| beliefs.is_familiar(word) || problem.scope.is_candidate(word));
        }
        self.drop_poor(problem);
        if self.best().outcome.lost == 0 {
            self.safe = Some(true);
        }
    }

    /// A figure counts on the best guess, even if that is an offensive word that may be the answer.
    /// For an unlikely one we would rather give up the figure.
    fn drop_offensive(&mut self, problem: &Problem) {
        let beliefs = &problem.setting.beliefs;
        let is_shunned = |word: &Word| beliefs.is_offensive(word) && beliefs.is_unlikely(word);
        if problem.size() > 1 && problem.scope.candidates().any(is_shunned) {
            self.optimum = None;
            for rating in self.ranked.iter_mut().chain(&mut self.tried) {
                rating.is_exact = false;
            }
        }
        let first = self.best().word;
        let is_counted_on = problem.scope.is_candidate(&first) && !beliefs.is_unlikely(&first);
        self.prefer(|word| !beliefs.is_offensive(word) || (*word == first && is_counted_on));
    }

    /// Keeps only the words that are wanted, unless none of those is as safe as the best.
    fn prefer(&mut self, is_wanted: impl Fn(&Word) -> bool) {
        let least_lost = self.best().outcome.lost;
        if self.ranked.iter().any(|one| one.outcome.lost == least_lost && is_wanted(&one.word)) {
            self.ranked.retain(|one| is_wanted(&one.word));
        }
    }

    /// Drops what may lose where the best cannot, and what is sure to lose. A word that cannot be
    /// the answer is dropped as well if it is half a guess behind.
    fn drop_poor(&mut self, problem: &Problem) {
        let best = self.best().outcome;
        let most_lost = if best.lost == 0 { 0 } else { self.weight - 1 };
        let far_behind = best.guesses + self.weight.div_ceil(2);
        self.ranked.retain(|one| {
            let Outcome { lost, guesses } = one.outcome;
            let is_far_behind = lost == best.lost && guesses >= far_behind;
            lost <= most_lost && (problem.scope.is_candidate(&one.word) || !is_far_behind)
        });
    }
}
