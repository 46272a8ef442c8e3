//! The search for one answer: stored openers, else a proof, else plans; and then a tidy list.

use wordsieve_core::{Effort, Entrant, Feedback, MILLISECOND, Watch, Word};

use crate::advice::appraiser::{Appraiser, Ground, Outcome, Proof, Rating};
use crate::advice::memo::Answer;
use crate::advice::openings::stored;
use crate::advice::problem::{PROVABLE, Question};
use crate::error::Error;

/// The guesses that are always rated.
const KEPT: usize = 5;
/// The work for a proof, for finding the next best guesses, and for finding any safe guess.
const PROOF: usize = 1100 * MILLISECOND;
const RIVALS: usize = 40 * MILLISECOND;
const SAFETY: usize = 300 * MILLISECOND;
/// A guess that is rated alone, with nothing known beforehand, gets so many times the usual work.
const ALONE: usize = 3;

/// What is wanted besides the question itself.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wishes<'a> {
    /// Zero if only the best guess is of interest, as in a review.
    pub top: usize,
    pub only_familiar: bool,
    pub exact: bool,
    pub tried: &'a [Word],
}

impl Wishes<'_> {
    /// The guesses to rate.
    pub fn kept(self) -> usize {
        if self.top == 0 { 1 } else { self.top.max(KEPT) }
    }
}

/// The working out of one answer.
pub(crate) struct Inquiry<'a> {
    pub question: Question<'a>,
    pub history: &'a [(Word, Feedback)],
    pub wishes: Wishes<'a>,
    pub watch: &'a Watch,
}

impl Inquiry<'_> {
    /// So many steps, unless every figure is to be proven.
    fn ration(&self, steps: usize) -> Option<usize> {
        (!self.wishes.exact).then_some(steps)
    }

    fn is_provable(&self) -> bool {
        self.wishes.exact || self.question.size() <= PROVABLE
    }

    fn ground(&self) -> Ground {
        self.question.ground(self.wishes.exact)
    }

    pub fn answer(&self) -> Result<Answer, Error> {
        let mut answer = match self.stored_ratings()? {
            Some(ranked) => Answer { ranked, safe: Some(true), ..Answer::default() },
            None => self.search()?,
        };
        if self.wishes.top > answer.ranked.len().max(KEPT) && answer.optimum.is_none() {
            let entrants = self.question.entrants(self.watch)?;
            self.rate_more(
                &mut answer,
                entrants.iter().map(|one| one.guess.into()).take(self.wishes.top),
            )?;
        }
        Ok(Answer { weight: self.question.weight(), ..answer })
    }

    fn stored_ratings(&self) -> Result<Option<Vec<Rating>>, Error> {
        let Some(stored) = stored(&self.question).filter(|_| !self.wishes.exact) else {
            return Ok(None);
        };
        let Some(totals) = stored.guesses else {
            return self.reweigh(&stored.words).map(Some);
        };
        let rating = |(word, guesses)| Rating {
            word,
            outcome: Outcome { lost: 0, guesses },
            is_exact: true,
            safe: Some(true),
            groups: Vec::new(),
        };
        Ok(Some(stored.words.into_iter().zip(totals).map(rating).collect()))
    }

    /// Rates the most promising of some openers that are `safe`, as they are under any weights. In
    /// normal mode most others are too, and may suit these weights better.
    fn reweigh(&self, safe: &[Word]) -> Result<Vec<Rating>, Error> {
        let ground = self.question.ground(true);
        let appraiser = Appraiser::new(&ground, self.watch);
        let entrants = self.question.entrants(self.watch)?;
        let (known, others): (Vec<Word>, Vec<Word>) =
            entrants.iter().map(|one| Word::from(one.guess)).partition(|word| safe.contains(word));
        let counts = if self.question.coach.game().is_hard() { [2, 0] } else { [3, 3] };
        let mut ratings = self.rate(&appraiser, &known[..known.len().min(counts[0])], true)?;
        ratings.extend(self.rate(&appraiser, &others[..others.len().min(counts[1])], false)?);
        Ok(ratings)
    }

    fn search(&self) -> Result<Answer, Error> {
        let ground = self.ground();
        let appraiser = Appraiser::new(&ground, self.watch);
        let proof = if self.is_provable() {
            appraiser.prove(self.ration(PROOF))?
        } else {
            Proof::Unsettled
        };
        let entrants = match proof {
            // Of guesses that cost the same, one that can win comes first.
            Proof::Safe(best) if self.wishes.top == 0 && self.question.has_only_clean(&best) => {
                self.question.candidates()
            }
            _ => self.question.entrants(self.watch)?,
        };
        match proof {
            Proof::Safe(best) => self.rank(&appraiser, &entrants, Some(best), true),
            Proof::Unsafe(best) => self.rank(&appraiser, &entrants, best, false),
            Proof::Unsettled if self.question.is_last_chance() => {
                self.last_chance(&appraiser, &entrants)
            }
            Proof::Unsettled => self.estimate(&appraiser, &entrants, ground.can_prove()),
        }
    }

    /// Where it is known whether a win `is_safe`: the `best` guess if there is one, and its rivals.
    fn rank(
        &self,
        appraiser: &Appraiser,
        entrants: &[Entrant],
        best: Option<Word>,
        is_safe: bool,
    ) -> Result<Answer, Error> {
        let effort = if best.is_some() { Effort::Exact } else { Effort::Greedy };
        let race = |entrants: &[Entrant], keep: usize, steps: usize| {
            let race = if is_safe { Appraiser::quickest } else { Appraiser::least_risky };
            race(appraiser, entrants, keep, effort, self.ration(steps)).map(|finish| finish.leaders)
        };
        let mut words = Vec::from_iter(best);
        words.extend(race(entrants, self.wishes.kept().min(KEPT), RIVALS)?);
        if self.wishes.top > 0 && !words.iter().any(|word| self.is_familiar(word)) {
            words.extend(race(&self.familiar(entrants), 1, RIVALS / 2)?);
        }
        if words.is_empty() || (best.is_none() && self.question.is_last_chance()) {
            words.extend(entrants.iter().take(KEPT).map(|one| Word::from(one.guess)));
        }
        let ranked = self.rate(appraiser, &words, is_safe)?;
        let optimum = best.map(|_| ranked[0].outcome).filter(|_| ranked[0].is_exact);
        let mut answer = Answer { ranked, optimum, safe: Some(is_safe), ..Answer::default() };
        if self.wishes.top > KEPT {
            let more = race(entrants, self.wishes.top, RIVALS * self.wishes.top.min(100))?;
            self.rate_more(&mut answer, more)?;
        }
        Ok(answer)
    }

    /// Where one guess is left and a proof is too much work: the likeliest secrets. Only the
    /// guesses after a loss are in doubt, so those get the quickest plan.
    fn last_chance(&self, appraiser: &Appraiser, entrants: &[Entrant]) -> Result<Answer, Error> {
        let familiar = self.familiar(entrants);
        let mut words: Vec<Word> =
            entrants.iter().take(KEPT).map(|one| Word::from(one.guess)).collect();
        words.extend(
            familiar.first().map(|one| Word::from(one.guess)).filter(|word| !words.contains(word)),
        );
        let plan = |&word: &Word| appraiser.rate(word, Some(0), false);
        let ranked = words.iter().map(plan).collect::<Result<_, _>>()?;
        Ok(Answer { ranked, safe: Some(false), ..Answer::default() })
    }

    /// Where a proof is too much work: plans for the most promising guesses, or the first safe ones.
    fn estimate(
        &self,
        appraiser: &Appraiser,
        entrants: &[Entrant],
        can_prove: bool,
    ) -> Result<Answer, Error> {
        let familiar = self.familiar(entrants);
        let leaders = entrants.iter().take(KEPT).chain(familiar.first());
        let leaders: Vec<Word> = leaders.map(|one| one.guess.into()).collect();
        let is_tight = self.question.turns.is_some() && self.question.coach.game().is_hard();
        let mut ranked = if is_tight { Vec::new() } else { self.rate(appraiser, &leaders, false)? };
        if ranked.iter().any(|one| one.safe == Some(true)) {
            return Ok(Answer { ranked, safe: Some(true), ..Answer::default() });
        }
        let first = appraiser.safe_ones(entrants, 1, Some(SAFETY))?;
        if !first.leaders.is_empty() {
            let mut words = first.leaders;
            words.extend(appraiser.safe_ones(entrants, KEPT, Some(2 * RIVALS))?.leaders);
            words.extend(appraiser.safe_ones(&familiar, 1, Some(RIVALS / 2))?.leaders);
            return Ok(Answer {
                ranked: self.rate(appraiser, &words, true)?,
                safe: Some(true),
                ..Answer::default()
            });
        } else if first.is_complete && can_prove && self.question.has_all_entrants() {
            return self.rank(appraiser, entrants, None, false);
        } else if is_tight {
            // No search of these has got anywhere, so they get just the quickest plan.
            let plan = |&word: &Word| appraiser.rate(word, Some(0), false);
            ranked = leaders.iter().map(plan).collect::<Result<_, _>>()?;
        }
        Ok(Answer { ranked, ..Answer::default() })
    }

    /// The first safe guess, however long it takes to find. There must be one.
    pub fn keep_promise(&self) -> Result<Answer, Error> {
        let ground = self.question.ground(true);
        let appraiser = Appraiser::new(&ground, self.watch);
        match appraiser.safe_guess()? {
            Some(word) => {
                let ranked = self.rate(&appraiser, &[word], true)?;
                Ok(Answer {
                    ranked,
                    weight: self.question.weight(),
                    safe: Some(true),
                    ..Answer::default()
                })
            }
            None => self.answer(),
        }
    }

    fn rate(
        &self,
        appraiser: &Appraiser,
        words: &[Word],
        are_safe: bool,
    ) -> Result<Vec<Rating>, Error> {
        let firsts = (0..words.len()).filter(|&at| !words[..at].contains(&words[at]));
        firsts.map(|at| appraiser.rate(words[at], self.ration(1), are_safe)).collect()
    }

    /// Adds those of `words` that are new, each rated alone, so that no other word sways it.
    fn rate_more(
        &self,
        answer: &mut Answer,
        words: impl IntoIterator<Item = Word>,
    ) -> Result<(), Error> {
        let mut ground = None;
        for word in words {
            if answer.ranked.iter().all(|one| one.word != word) {
                let rate = || {
                    let ground = ground.get_or_insert_with(|| self.ground());
                    Appraiser::new(ground, self.watch).rate(word, self.ration(ALONE), false)
                };
                let key =
                    (self.history.to_vec(), word, [self.wishes.only_familiar, self.wishes.exact]);
                answer.ranked.push(self.question.coach.memos.ratings.get_or(key, rate)?);
            }
        }
        Ok(())
    }

    /// A tried word that beats a suggestion joins them.
    pub fn rate_tried(&self, answer: &mut Answer) -> Result<(), Error> {
        let known = answer.ranked.len();
        let last = answer.ranked.iter().map(|one| one.outcome).max();
        self.rate_more(answer, self.wishes.tried.iter().copied())?;
        let rating = |word: &Word| answer.ranked.iter().find(|one| one.word == *word).cloned();
        answer.tried = self.wishes.tried.iter().filter_map(rating).collect();
        let new = answer.ranked.split_off(known);
        let joins = |one: &Rating| self.question.admits(&one.word) && Some(one.outcome) < last;
        answer.ranked.extend(new.into_iter().filter(joins));
        Ok(())
    }

    /// Puts the suggestions in order, and drops those that are no advice.
    pub fn tidy(&self, answer: &mut Answer) {
        let (question, beliefs) = (&self.question, &self.question.coach.beliefs);
        let ranked = &mut answer.ranked;
        ranked.sort_by_cached_key(|one| (one.outcome, question.rank(&one.word), one.word));
        // A figure counts on the best guess, even if that is an offensive word that may be the answer.
        // For an unlikely one we would rather give up the figure.
        let Rating { word: first, outcome, .. } = ranked[0];
        let is_unlikely = |word: &Word| beliefs.has_likely() && !beliefs.is_likely(word);
        if question.scope.candidates().any(|word| beliefs.is_offensive(word) && is_unlikely(word))
            && question.size() > 1
        {
            answer.optimum = None;
            ranked.iter_mut().chain(&mut answer.tried).for_each(|one| one.is_exact = false);
        }
        let is_counted_on = question.scope.weight_of(&first).is_some() && !is_unlikely(&first);
        let is_clean =
            |word: &Word| !beliefs.is_offensive(word) || (*word == first && is_counted_on);
        // Any other unwelcome word is suggested only where no other is as safe.
        let least_lost = outcome.lost;
        let is_known = |word: &Word| {
            !answer.needs_obscure
                || self.is_familiar(word)
                || question.scope.weight_of(word).is_some()
        };
        let is_of_use = |word: &Word| question.is_of_use(word);
        for is_wanted in [&is_clean as &dyn Fn(&Word) -> bool, &is_of_use, &is_known] {
            if ranked.iter().any(|one| one.outcome.lost == least_lost && is_wanted(&one.word)) {
                ranked.retain(|one| is_wanted(&one.word));
            }
        }
        let best = ranked[0].outcome;
        ranked.retain(|one| {
            let is_as_safe = if best.lost == 0 {
                one.outcome.lost == 0
            } else {
                one.outcome.lost < answer.weight
            };
            let is_far_behind = one.outcome.lost == best.lost
                && one.outcome.guesses >= best.guesses + answer.weight.div_ceil(2);
            is_as_safe && (question.scope.weight_of(&one.word).is_some() || !is_far_behind)
        });
        if best.lost == 0 {
            answer.safe = Some(true);
        }
    }

    fn is_familiar(&self, word: &Word) -> bool {
        self.question.coach.beliefs.is_familiar(word) == Some(true)
    }

    fn familiar(&self, entrants: &[Entrant]) -> Vec<Entrant> {
        entrants.iter().copied().filter(|one| self.is_familiar(&one.guess.into())).collect()
    }
}
