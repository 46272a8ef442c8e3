//! Which guesses to rate: stored openers, else a proof and its rivals, else the most promising.

use std::cell::OnceCell;

use wordsieve_core::{Effort, Feedback, Watch, Word};

use super::appraiser::{Patience, Safety, appraise};
use super::entrants::{self, by_promise};
use super::memo::Memo;
use super::openers::Openers;
use super::openings::{Stored, stored};
use super::outcome::Rating;
use super::problem::Problem;
use super::shortlist::Shortlist;
use super::solvers::{Aim, Ground, Proof, Race, Solvers};
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::History;
use crate::tuning::{Path, reach, tuning};

/// The guesses that are always rated.
const KEPT: usize = 5;
/// The work of finding more rivals grows with their number, up to this many.
const MOST_RIVALS: usize = 100;

/// In hard mode, a proof first gets one part in this many of its work.
const FIRST_TRY: usize = 6;

/// What is wanted besides the problem itself.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wishes<'a> {
    /// The guesses to suggest. It is zero if only the best is of interest, as in a review.
    pub top: usize,
    pub vocabulary: Vocabulary,
    /// Whether every figure is to be proven, however long that takes.
    pub exact: bool,
    /// Words to rate as well.
    pub tried: &'a [Word],
}

impl Wishes<'_> {
    /// The guesses to rate.
    pub(super) fn kept(self) -> usize {
        if self.top == 0 { 1 } else { self.top.max(KEPT) }
    }
}

/// All that the rating of a word depends on, when it is rated alone.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct RatingKey {
    history: Vec<(Word, Feedback)>,
    word: Word,
    vocabulary: Vocabulary,
    exact: bool,
}

/// The making of one shortlist.
pub(super) struct Selection<'a> {
    pub problem: Problem<'a>,
    pub history: &'a History,
    pub wishes: Wishes<'a>,
    pub rated_alone: &'a Memo<RatingKey, Rating>,
    pub openers: &'a Openers,
    pub watch: &'a Watch,
}

impl Selection<'_> {
    /// The best guesses that are found, in no order yet.
    pub fn shortlist(&self) -> Result<Shortlist, Error> {
        let stored = if self.wishes.exact { None } else { stored(&self.problem) };
        let mut shortlist = match stored {
            Some(Stored::Rated(ratings)) => self.sure(ratings),
            Some(Stored::OnlySafe(words)) => self.sure(self.reweigh(&words)?),
            None => self.search()?,
        };
        if self.wishes.top > shortlist.ranked.len().max(KEPT) && shortlist.optimum.is_none() {
            let entrants = by_promise(&self.problem, self.watch)?;
            self.rate_more(&mut shortlist, first(self.wishes.top, &entrants))?;
        }
        Ok(shortlist)
    }

    /// The first safe guess, however long it takes to find. There must be one.
    pub fn keep_promise(&self) -> Result<Shortlist, Error> {
        let ground = self.problem.whole_ground();
        let solvers = Solvers::new(&ground, self.watch);
        let Some(word) = solvers.safe_guess()? else { return self.shortlist() };
        reach(Path::PromiseKept);
        Ok(self.sure(self.rate(&solvers, &[word], Safety::Known)?))
    }

    /// Rates the words that were asked about. One that beats a suggestion joins them.
    pub fn rate_tried(&self, shortlist: &mut Shortlist) -> Result<(), Error> {
        let known = shortlist.ranked.len();
        let worst = shortlist.ranked.iter().map(|one| one.outcome).max();
        self.rate_more(shortlist, self.wishes.tried)?;
        let tried = self.wishes.tried.iter().filter_map(|word| shortlist.rating_of(word));
        shortlist.tried = tried.cloned().collect();
        for rating in shortlist.ranked.split_off(known) {
            if self.problem.admits(&rating.word) && Some(rating.outcome) < worst {
                shortlist.ranked.push(rating);
            }
        }
        Ok(())
    }

    /// Rates the most promising of some openers that are `safe`, as they are under any weights. In
    /// normal mode most others are too, and may suit these weights better.
    fn reweigh(&self, safe: &[Word]) -> Result<Vec<Rating>, Error> {
        let entrants = by_promise(&self.problem, self.watch)?;
        let (known, others): (Vec<Word>, Vec<Word>) =
            entrants.into_iter().partition(|word| safe.contains(word));
        let (of_known, of_others) = if self.problem.is_tight() { (2, 0) } else { (3, 3) };
        let known = first(of_known, &known).iter().map(|&word| (word, Safety::Known));
        let others = first(of_others, &others).iter().map(|&word| (word, Safety::Unknown));
        let rate = |(word, safety)| {
            self.openers.rate(&self.problem, word, Patience::Usual, safety, self.watch)
        };
        known.chain(others).map(rate).collect()
    }

    fn search(&self) -> Result<Shortlist, Error> {
        let ground = self.ground();
        let solvers = Solvers::new(&ground, self.watch);
        let proof = self.prove(&solvers)?;
        let entrants = self.entrants(proof)?;
        match proof {
            Proof::Safe(_) | Proof::Unsafe(_) => self.with_rivals(&solvers, &entrants, proof),
            _ if self.problem.is_last_chance() => self.last_chance(&solvers, &entrants),
            Proof::Hopeless => {
                Ok(self.unsettled(rate_hastily(&solvers, &self.leaders(&entrants))?))
            }
            Proof::Unsettled => self.estimate(&solvers, &entrants),
        }
    }

    fn prove(&self, solvers: &Solvers) -> Result<Proof, Error> {
        if self.wishes.exact {
            return solvers.prove(None);
        } else if self.problem.size() > tuning().provable {
            reach(Path::NoProofTried);
            return Ok(Proof::Unsettled);
        }
        if !self.problem.is_tight() {
            return solvers.prove(Some(tuning().proof));
        }
        // Most proofs are short. A long one is hopeless unless it is known whether a win is sure.
        let first_try = solvers.prove(Some(tuning().proof / FIRST_TRY))?;
        if first_try.best().is_some() {
            return Ok(first_try);
        }
        if first_try == Proof::Unsettled && !self.follows_a_stored_opener() {
            let entered = self.problem.enter(&by_promise(&self.problem, self.watch)?);
            let first_safe = solvers.safe_ones(&entered, 1, Some(tuning().safety))?;
            if first_safe.leaders.is_empty() && !first_safe.is_complete {
                return Ok(Proof::Hopeless);
            }
        }
        solvers.prove(Some(tuning().proof))
    }

    /// Whether the game began with one of our own openers, after which a win is likely to be sure.
    fn follows_a_stored_opener(&self) -> bool {
        let setting = self.problem.setting;
        let start = Problem::new(setting, &setting.start, 0, self.wishes.vocabulary);
        let Some(((opener, _), stored)) = self.history.first().zip(stored(&start)) else {
            return false;
        };
        match stored {
            Stored::Rated(ratings) => ratings.iter().any(|one| one.word == *opener),
            Stored::OnlySafe(words) => words.contains(opener),
        }
    }

    /// Of guesses that cost the same, one that can win comes first. So if only the best guess is
    /// wanted, and that can win, only the other candidates can take its place.
    fn entrants(&self, proof: Proof) -> Result<Vec<Word>, Error> {
        let scope = &self.problem.scope;
        if let Proof::Safe(best) = proof
            && self.wishes.top == 0
            && scope.is_candidate(&best)
            && !self.problem.has_offensive_secret()
        {
            return Ok(scope.candidates().copied().collect());
        }
        Ok(by_promise(&self.problem, self.watch)?)
    }

    /// Where a `proof` settled whether a win is sure: its best guess if it has one, and the rivals.
    fn with_rivals(
        &self,
        solvers: &Solvers,
        entrants: &[Word],
        proof: Proof,
    ) -> Result<Shortlist, Error> {
        let top = self.wishes.top;
        let best = proof.best();
        let is_safe = matches!(proof, Proof::Safe(_));
        let race = Race {
            aim: if is_safe { Aim::Quickest } else { Aim::LeastLoss },
            entrants: &self.problem.enter(entrants),
            keep: self.wishes.kept().min(KEPT),
            effort: if best.is_some() { Effort::Exact } else { Effort::Greedy },
            steps: self.steps(tuning().rivals),
        };
        let mut words = Vec::from_iter(best);
        words.extend(solvers.race(race)?.leaders);
        if top > 0 && self.familiar(&words).is_empty() {
            let entrants = &self.problem.enter(&self.familiar(entrants));
            let steps = self.steps(tuning().rivals / 2);
            words.extend(solvers.race(Race { entrants, keep: 1, steps, ..race })?.leaders);
        }
        if words.is_empty() || (best.is_none() && self.problem.is_last_chance()) {
            words.extend(first(KEPT, entrants));
        }

        let safety = if is_safe { Safety::Known } else { Safety::Unknown };
        let ranked = self.rate(solvers, &words, safety)?;
        let mut shortlist = Shortlist::new(&self.problem, ranked, Some(is_safe));
        if best.is_some() && shortlist.best().is_exact {
            shortlist.optimum = Some(shortlist.best().outcome);
        }
        if top > KEPT {
            let steps = self.steps(tuning().rivals * top.min(MOST_RIVALS));
            let more = solvers.race(Race { keep: top, steps, ..race })?.leaders;
            self.rate_more(&mut shortlist, &more)?;
        }
        Ok(shortlist)
    }

    /// Where one guess is left and a proof is too much work: the likeliest secrets. Only the
    /// guesses after a loss are in doubt, so those get the quickest plan.
    fn last_chance(&self, solvers: &Solvers, entrants: &[Word]) -> Result<Shortlist, Error> {
        reach(Path::LastChance);
        let ranked = rate_hastily(solvers, &self.leaders(entrants))?;
        Ok(Shortlist::new(&self.problem, ranked, Some(false)))
    }

    /// Where a proof is too much work: plans for the most promising guesses, or the first safe ones.
    fn estimate(&self, solvers: &Solvers, entrants: &[Word]) -> Result<Shortlist, Error> {
        let leaders = self.leaders(entrants);
        // In hard mode, a plan seldom keeps to a limit.
        let is_tight = self.problem.is_tight();
        let mut ranked = Vec::new();
        if !is_tight {
            ranked = self.rate(solvers, &leaders, Safety::Unknown)?;
            if ranked.iter().any(|one| one.safe == Some(true)) {
                return Ok(self.sure(ranked));
            }
        }

        let entered = self.problem.enter(entrants);
        let first_safe = solvers.safe_ones(&entered, 1, Some(tuning().safety))?;
        if !first_safe.leaders.is_empty() {
            reach(Path::SafeGuessSought);
            let rivals = tuning().rivals;
            let familiar = self.problem.enter(&self.familiar(entrants));
            let mut words = first_safe.leaders;
            words.extend(solvers.safe_ones(&entered, KEPT, Some(2 * rivals))?.leaders);
            words.extend(solvers.safe_ones(&familiar, 1, Some(rivals / 2))?.leaders);
            return Ok(self.sure(self.rate(solvers, &words, Safety::Known)?));
        }
        if first_safe.is_complete && solvers.can_prove() && entrants::are_all(&self.problem) {
            reach(Path::NoSafeGuess);
            return self.with_rivals(solvers, entrants, Proof::Unsafe(None));
        }

        if is_tight {
            // No search of these has got anywhere, so they get just the quickest plan.
            ranked = rate_hastily(solvers, &leaders)?;
        }
        Ok(self.unsettled(ranked))
    }

    /// The shortlist of some `ratings`, where it is not known whether any guess is sure to win.
    fn unsettled(&self, ratings: Vec<Rating>) -> Shortlist {
        reach(Path::SafetyUnsettled);
        Shortlist::new(&self.problem, ratings, None)
    }

    /// Rates each of `words` once, in order.
    fn rate(
        &self,
        solvers: &Solvers,
        words: &[Word],
        safety: Safety,
    ) -> Result<Vec<Rating>, Error> {
        let patience = self.patience(Patience::Usual);
        let mut ratings: Vec<Rating> = Vec::new();
        for &word in words {
            if ratings.iter().all(|one| one.word != word) {
                ratings.push(appraise(solvers, word, patience, safety)?);
            }
        }
        Ok(ratings)
    }

    /// Adds those of `words` that are new, each rated alone, so that no other word sways it.
    fn rate_more(&self, shortlist: &mut Shortlist, words: &[Word]) -> Result<(), Error> {
        let Wishes { vocabulary, exact, .. } = self.wishes;
        let ground = OnceCell::new();
        for &word in words {
            if shortlist.rating_of(&word).is_some() {
                continue;
            }
            let key = RatingKey { history: self.history.to_vec(), word, vocabulary, exact };
            let rating = self.rated_alone.get_or(key, || {
                if self.history.is_empty() && !exact && self.problem.size() > tuning().provable {
                    let patience = Patience::Usual;
                    return self.openers.rate(
                        &self.problem,
                        word,
                        patience,
                        Safety::Unknown,
                        self.watch,
                    );
                }
                let solvers = Solvers::new(ground.get_or_init(|| self.ground()), self.watch);
                appraise(&solvers, word, self.patience(Patience::Ample), Safety::Unknown)
            })?;
            shortlist.ranked.push(rating);
        }
        Ok(())
    }

    /// The shortlist of some `ratings`, of which one at least is sure to win in time.
    fn sure(&self, ratings: Vec<Rating>) -> Shortlist {
        Shortlist::new(&self.problem, ratings, Some(true))
    }

    /// The first few `entrants`, and the first familiar one.
    fn leaders(&self, entrants: &[Word]) -> Vec<Word> {
        let mut leaders = first(KEPT, entrants).to_vec();
        if self.familiar(&leaders).is_empty() {
            leaders.extend(self.familiar(entrants).first());
        }
        leaders
    }

    fn familiar(&self, words: &[Word]) -> Vec<Word> {
        let beliefs = &self.problem.setting.beliefs;
        words.iter().copied().filter(|word| beliefs.is_familiar(word)).collect()
    }

    fn ground(&self) -> Ground {
        if self.wishes.exact { self.problem.whole_ground() } else { self.problem.ground() }
    }

    /// The `usual` steps, unless every figure is to be proven.
    fn steps(&self, usual: usize) -> Option<usize> {
        (!self.wishes.exact).then_some(usual)
    }

    fn patience(&self, usual: Patience) -> Patience {
        if self.wishes.exact { Patience::Endless } else { usual }
    }
}

fn rate_hastily(solvers: &Solvers, words: &[Word]) -> Result<Vec<Rating>, Error> {
    words.iter().map(|&word| appraise(solvers, word, Patience::Hasty, Safety::Unknown)).collect()
}

/// Up to `count` of `words`.
fn first(count: usize, words: &[Word]) -> &[Word] {
    &words[..count.min(words.len())]
}
