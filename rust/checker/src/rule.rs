//! The rule: what a guess costs at least, given the claims before.

use std::collections::{HashMap, HashSet};

use crate::game::{Bound, Feedback, Game, Hint, IMPOSSIBLE, Objective, Position, Word, add};
use crate::outcome::Refusal;
use crate::reading::{Certificate, Claim, Family, MAX_STEPS, Reason};

/// Some candidates, each after its feedback to a guess, in ascending order.
type Graded = [(Feedback, u16)];

/// The claims of a certificate, by their candidates and hints.
pub(crate) struct Book<'a> {
    pub game: &'a Game,
    objective: Objective,
    about: HashMap<(&'a [u16], &'a [Hint]), Vec<&'a Claim>>,
}

impl<'a> Book<'a> {
    pub fn new(certificate: &'a Certificate) -> Self {
        let mut about: HashMap<_, Vec<&Claim>> = HashMap::new();
        for claim in &certificate.claims {
            if matches!(claim.reason, Reason::Playing(_)) {
                continue;
            }
            let Position { candidates, hints, left } = &claim.position;
            let earlier = about.entry((&candidates[..], &hints[..])).or_default();
            // A claim that says nothing new is left out, or many copies would slow every look-up.
            let says_as_much =
                |old: &&Claim| old.bound >= claim.bound && old.position.left >= *left;
            if !earlier.iter().rev().take(MAX_STEPS).any(says_as_much) {
                earlier.push(claim);
            }
        }
        Self { game: certificate.game, objective: certificate.objective, about }
    }

    /// The least that some `candidates` cost with so many turns `left`, if by each turn at most
    /// `won_by` that turn can have been won. At best the heaviest are won first.
    fn at_best(&self, candidates: &[u16], left: usize, won_by: impl Fn(usize) -> usize) -> Bound {
        let mut weights: Vec<u64> =
            candidates.iter().map(|&one| self.game.weight(&[one])).collect();
        weights.sort_unstable_by(|one, other| other.cmp(one));
        let mut cost = 0;
        let mut done = 0;
        for turn in 1.. {
            if done == weights.len() {
                break;
            }
            let by_now = won_by(turn).min(weights.len());
            cost = add(cost, self.objective.games(weights[done..by_now].iter().sum(), turn, left));
            done = by_now;
        }
        cost
    }

    /// The least that some `candidates` cost whatever is claimed. The next guess wins one game at
    /// most, and each later one multiplies the games won by the most groups of any guess.
    fn plain_bound(&self, candidates: &[u16], left: usize) -> Bound {
        let most_groups = self.game.most_groups();
        if candidates.len() > most_groups {
            return self
                .at_best(candidates, left, |turn| most_groups.saturating_pow(turn as u32 - 1));
        }
        let heaviest = candidates.iter().map(|&one| self.game.weight(&[one])).max().unwrap_or(0);
        let others = self.game.weight(candidates) - heaviest;
        add(self.objective.games(heaviest, 1, left), self.objective.games(others, 2, left))
    }

    /// The least that some `candidates` cost, by the claims before that `line`.
    fn bound(&self, candidates: &[u16], hints: &[Hint], left: usize, line: usize) -> Bound {
        let plain = self.plain_bound(candidates, left);
        if candidates.len() <= 2 {
            return plain; // That is just what they cost.
        }
        let about = self.about.get(&(candidates, hints)).into_iter().flatten();
        let earlier = about.take_while(|claim| claim.line < line);
        let claims = earlier.filter(|claim| claim.position.left >= left);
        claims.map(|claim| claim.bound).fold(plain, Bound::max)
    }

    /// The least that `position` costs if `guesses` are played next, by the claims before `line`.
    /// Its candidates are `graded` by the first.
    fn cost(&self, position: &Position, guesses: &[Word], graded: &Graded, line: usize) -> Bound {
        let game = self.game;
        let guess = &guesses[0];
        let then = &guesses[1..];
        if position.left == 0 {
            return IMPOSSIBLE;
        }
        let secrets: Vec<u16> = graded.iter().map(|&(_, secret)| secret).collect();
        let mut rest = &secrets[..];
        let mut cost = 0;
        for group in graded.chunk_by(|one, other| one.0 == other.0) {
            let members;
            (members, rest) = rest.split_at(group.len());
            let weight = game.weight(members);
            if game.secret(members[0]) == guess {
                cost = add(cost, weight.into());
                continue;
            }
            let mut next = game.after(position, guess, group[0].0, Vec::new());
            let bound = if let Some(next_guess) = then.first() {
                next.candidates = members.to_vec();
                self.cost(&next, then, &self.grade(&next, next_guess), line)
            } else {
                self.bound(members, &next.hints, next.left, line)
            };
            cost = add(cost, self.objective.later(bound, weight));
            if cost == IMPOSSIBLE {
                break;
            }
        }
        cost
    }

    fn grade(&self, position: &Position, guess: &Word) -> Vec<(Feedback, u16)> {
        let grade = |&secret: &u16| (self.game.feedback(guess, self.game.secret(secret)), secret);
        let mut graded: Vec<_> = position.candidates.iter().map(grade).collect();
        graded.sort_unstable();
        graded
    }

    /// Checks that playing `guesses` next reaches the claim.
    pub fn check_guesses(&self, claim: &Claim, guesses: &[Word]) -> Result<(), Refusal> {
        self.check_graded(claim, guesses, &self.grade(&claim.position, &guesses[0]))
    }

    /// The same, where the feedback of the first guess is already known.
    pub fn check_graded(
        &self,
        claim: &Claim,
        guesses: &[Word],
        graded: &Graded,
    ) -> Result<(), Refusal> {
        let cost = self.cost(&claim.position, guesses, graded, claim.line);
        reaches(claim, cost, || format!("the guess '{}'", String::from_iter(&guesses[0])))
    }

    /// A strategy for some words is one for each part of them, so they cost at least the sum.
    pub fn check_parts(&self, claim: &Claim, family: &Family) -> Result<(), Refusal> {
        let bound =
            |part: Position| self.bound(&part.candidates, &part.hints, part.left, claim.line);
        let [members, others] = family.parts(self.game, &claim.position).map(bound);
        reaches(claim, add(members, others), || "the sum of its parts".to_owned())
    }

    /// If each guess leaves all other candidates together, or all but one when it is no candidate
    /// itself, then each turn takes one at most out of that group, and none is won any sooner.
    pub fn check_chain(&self, claim: &Claim) -> Result<(), Refusal> {
        let game = self.game;
        let Position { candidates, hints, left } = &claim.position;
        let refusal = |cause| Refusal { line: claim.line, cause };
        let guesses = game
            .guesses
            .as_ref()
            .ok_or_else(|| refusal("a chain needs a list of guesses".into()))?;
        for guess in guesses.iter().filter(|guess| game.allows(hints, guess)) {
            let graded = self.grade(&claim.position, guess);
            let groups = graded.chunk_by(|one, other| one.0 == other.0);
            let not_won = groups.filter(|group| game.secret(group[0].1) != guess);
            if not_won.map(<[_]>::len).max().unwrap_or(0) + 1 < candidates.len() {
                let guess = String::from_iter(guess);
                return Err(refusal(format!("it is no chain, as '{guess}' tells more apart")));
            }
        }
        reaches(claim, self.at_best(candidates, *left, |turn| turn), || "a chain".to_owned())
    }

    /// Checks that the symmetries of `claims` keep their candidates and their legal guesses.
    pub fn check_symmetries(&self, claims: &[&Claim]) -> Result<(), Refusal> {
        let guesses: HashSet<&Word> = self.game.guesses.iter().flatten().collect();
        let mut keeps_guesses = HashMap::new();
        for claim in claims {
            for symmetry in claim.symmetries() {
                let holds = claim.position.hints.is_empty()
                    && *keeps_guesses.entry(symmetry).or_insert_with(|| symmetry.keeps(&guesses))
                    && symmetry.keeps_candidates(self.game, &claim.position);
                if !holds {
                    let cause = "a symmetry does not keep its candidates and its legal guesses";
                    return Err(Refusal { line: claim.line, cause: cause.to_owned() });
                }
            }
        }
        Ok(())
    }

    /// A *repeat* is a candidate whose feedback an earlier one has too. With as many repeats as
    /// this gives, a guess needs no closer look: it reaches the claim, as only one word of each
    /// group is won by the guess after; or else it neither `wins` nor splits.
    pub fn repeats_needed(&self, claim: &Claim, wins: bool) -> usize {
        let Position { candidates, left, .. } = &claim.position;
        let mut weights: Vec<u64> =
            candidates.iter().map(|&one| self.game.weight(&[one])).collect();
        weights.sort_unstable();
        let first = if wins { weights[weights.len() - 1] } else { 0 };
        let mut second = self.game.weight(candidates) - first;
        let mut third = 0;
        for (repeats, lightest) in weights.iter().enumerate() {
            let games = |weight, length| self.objective.games(weight, length, *left);
            if add(games(first, 1), add(games(second, 2), games(third, 3))) >= claim.bound {
                return repeats;
            } else if repeats + 1 < weights.len() {
                second -= lightest;
                third += lightest;
            }
        }
        if wins { weights.len() } else { weights.len() - 1 }
    }
}

fn reaches(claim: &Claim, cost: Bound, what: impl Fn() -> String) -> Result<(), Refusal> {
    if cost >= claim.bound {
        return Ok(());
    }
    let claimed =
        if claim.bound == IMPOSSIBLE { "inf".to_owned() } else { claim.bound.to_string() };
    let cause = format!("it claims {claimed}, but {} is only shown to cost {cost}", what());
    Err(Refusal { line: claim.line, cause })
}
