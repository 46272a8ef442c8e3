//! Judging a game. Skill and luck are both counted in the guesses still to play with best play:
//! skill is what the choice cost, and luck is what the colours then gave.

use wordsieve_core::{Feedback, LONGEST_GAME, Position, Watch, Word, split};

use crate::advice::appraiser::{Appraiser, Outcome};
use crate::advice::leaders::Wishes;
use crate::advice::memo::Answer;
use crate::advice::problem::Question;
use crate::calendar::puzzle_on;
use crate::error::Error;
use crate::records::{Played, Review, Turn};
use crate::review::measures::{cost, gain_and_luck, reason, slip, value};
use crate::setting::Coach;
use crate::wording::{self, Reason, Slip, counted, listing, number, quote, upper};

/// A game with this many words lists all that its players would guess.
const DICTIONARY: usize = 5000;
const WORDS_LEFT: usize = 8;
const WORDS_SHOWN: usize = 5;

impl Review {
    /// With the number of the daily puzzle of that `day`, written as YYYY-MM-DD, in its summary.
    #[must_use]
    pub fn numbered(mut self, day: &str) -> Self {
        if let Some(puzzle) = puzzle_on(day) {
            self.summary = format!("Wordle {}\n{}", number(puzzle as usize), self.summary);
        }
        self
    }
}

impl Coach {
    /// Judges `guesses`. Unless a `secret` is given, the last of them won.
    ///
    /// # Errors
    /// If they are no game, if this coach knows no familiar words and is asked to, or if stopped.
    pub fn review(
        &self,
        guesses: &[String],
        secret: Option<&str>,
        only_familiar: bool,
        watch: &Watch,
    ) -> Result<Review, Error> {
        if only_familiar {
            self.require_familiar()?;
        }
        let secret = self.secret_of(guesses, secret)?;
        if self.start.weight_of(&self.word(secret)?).is_some() {
            return Reviewer::new(self, secret, only_familiar, watch)?.review(guesses);
        }
        let wider = self.with_secret(secret)?;
        let mut review = Reviewer::new(&wider, secret, only_familiar, watch)?.review(guesses)?;
        let notice =
            format!("{} is not on the answer list, so it was added for this review", quote(secret));
        review.notices.insert(0, notice);
        Ok(review)
    }

    /// The turns of a game that goes on. Their comments name no word that may still be the `secret`.
    pub(crate) fn judge_discreetly(
        &self,
        guesses: &[String],
        secret: &str,
        only_familiar: bool,
        watch: &Watch,
    ) -> Result<Vec<Turn>, Error> {
        let reviewer = Reviewer::new(self, secret, only_familiar, watch)?;
        let reviewer = Reviewer { is_discreet: true, ..reviewer };
        let (mut words, mut turns) = (Vec::new(), Vec::new());
        for text in guesses {
            let word = self.word(text)?;
            turns.push(reviewer.judge(&words, text, &reviewer.answer(&words, &[word])?)?);
            words.push(word);
        }
        Ok(turns)
    }

    fn secret_of<'a>(
        &self,
        guesses: &'a [String],
        given: Option<&'a str>,
    ) -> Result<&'a str, Error> {
        if self.setup.boards > 1 {
            let cause = "a review is of one board; play on just one".to_owned();
            return Err(Error::RefusedOption { cause, option: "boards" });
        }
        let Some((last, earlier)) = guesses.split_last().filter(|_| guesses.len() <= LONGEST_GAME)
        else {
            return Err(Error::Refused(format!("give 1 to {LONGEST_GAME} guesses, in order")));
        };
        let secret = given.unwrap_or(last);
        if earlier.iter().any(|guess| guess == secret) {
            let cause = format!("the game was won with {}", quote(secret));
            return Err(Error::Refused(format!("{cause}; leave out the later guesses")));
        } else if given.is_none()
            && !self.is_listed(secret)
            && self.game().guesses().len() >= DICTIONARY
        {
            let fix = match self.nearest(&self.word(secret)?) {
                Some(word) => format!("did you mean {}?", upper(&self.game().spell(&word))),
                None => "check its spelling.".to_owned(),
            };
            let cause = format!(
                "{} is not a word of {}; {fix} If it really was the answer, give it as that too",
                quote(secret),
                self.setup.name
            );
            return Err(Error::RefusedOption { cause, option: "secret" });
        }
        Ok(secret)
    }

    /// The likeliest secret that has two letters of `word` swapped, or else one changed.
    fn nearest(&self, word: &Word) -> Option<Word> {
        let length = self.game().length();
        let wrong = |other: &Word| (0..length).filter(|&at| other[at] != word[at]).count();
        let is_anagram = |other: &Word| {
            (0..length).all(|at| other.count(word[at], length) == word.count(word[at], length))
        };
        let secrets = self.beliefs.likeliest(&self.start, usize::MAX);
        let words = || secrets.iter().map(|&(word, _)| word);
        words()
            .find(|other| wrong(other) == 2 && is_anagram(other))
            .or_else(|| words().find(|other| wrong(other) == 1))
    }
}

/// The review of one game, whose secret is among the coach's.
struct Reviewer<'a> {
    coach: &'a Coach,
    secret: Word,
    only_familiar: bool,
    /// Whether the player does not know the secret yet.
    is_discreet: bool,
    watch: &'a Watch,
}

impl<'a> Reviewer<'a> {
    fn new(
        coach: &'a Coach,
        secret: &str,
        only_familiar: bool,
        watch: &'a Watch,
    ) -> Result<Self, Error> {
        Ok(Self { coach, secret: coach.word(secret)?, only_familiar, is_discreet: false, watch })
    }

    fn review(&self, guesses: &[String]) -> Result<Review, Error> {
        let game = self.coach.game();
        let words =
            guesses.iter().map(|text| self.coach.word(text)).collect::<Result<Vec<_>, _>>()?;
        let row = |word: &Word| game.feedback(word, &self.secret).spell(game.length());
        let played = guesses
            .iter()
            .zip(&words)
            .map(|(text, word)| Played { guess: text.clone(), feedback: row(word) });
        let notices = self.coach.check(&played.collect::<Vec<_>>())?;

        let (mut turns, mut ours) = (Vec::new(), Vec::new());
        for (at, text) in guesses.iter().enumerate() {
            let answer = self.answer(&words[..at], &words[at..=at])?;
            if ours == words[..at] {
                ours.push(self.our_choice(&words[..at], &answer)?);
            }
            turns.push(self.judge(&words[..at], text, &answer)?);
        }
        while ours.last() != Some(&self.secret) && ours.len() < LONGEST_GAME {
            ours.push(self.answer(&ours, &[])?.ranked[0].word);
        }

        let secret = game.spell(&self.secret);
        let is_found = words.last() == Some(&self.secret);
        let is_in_time = self.coach.setup.limit.is_none_or(|limit| words.len() <= limit as usize);
        let won = is_found && is_in_time;
        let found = if is_found { "Found" } else { "Did not find" };
        let lateness = if is_found && !is_in_time { ", which was too late" } else { "" };
        let guesses_taken = counted(turns.len(), "guess");
        let cost = turns.iter().map(|turn| turn.cost).sum();
        let gain = turns.iter().map(|turn| turn.gain).sum();
        let taken = if won { turns.len().to_string() } else { "X".to_owned() };
        let review = Review {
            headline: format!("You {}, wordsieve {}", taken.replace('X', "lost"), ours.len()),
            result: format!("{found} {} in {guesses_taken}{lateness}.", upper(&secret)),
            skill: percent(turns.iter().filter_map(|turn| turn.skill), 1.0),
            luck: percent(turns.iter().filter(|turn| !turn.forced).map(|turn| turn.luck), 0.5),
            about_skill: wording::about_skill(cost),
            about_luck: wording::about_luck(gain),
            ours: ours.iter().map(|word| game.spell(word)).collect(),
            our_feedback: ours.iter().map(row).collect(),
            summary: String::new(),
            secret,
            won,
            turns,
            cost,
            gain,
            notices,
        };
        Ok(Review { summary: wording::summary(&review, &taken), ..review })
    }

    fn history(&self, guesses: &[Word]) -> Vec<(Word, Feedback)> {
        guesses
            .iter()
            .map(|guess| (*guess, self.coach.game().feedback(guess, &self.secret)))
            .collect()
    }

    fn answer(&self, before: &[Word], tried: &[Word]) -> Result<Answer, Error> {
        let wishes = Wishes { top: 0, only_familiar: self.only_familiar, exact: false, tried };
        self.coach.answer(&self.history(before), wishes, self.watch)
    }

    /// What we would have played unprompted: the player's guess may have beaten our estimates.
    fn our_choice(&self, before: &[Word], answer: &Answer) -> Result<Word, Error> {
        let first = answer.ranked[0].word;
        if first != answer.tried[0].word || answer.is_proven() {
            return Ok(first);
        }
        Ok(self.answer(before, &[])?.ranked[0].word)
    }

    fn judge(&self, before: &[Word], text: &str, answer: &Answer) -> Result<Turn, Error> {
        let (coach, game) = (self.coach, self.coach.game());
        let position = coach.after(&self.history(before));
        let scope = coach.beliefs.scope(&position, 1);
        let (theirs, ours) = (&answer.tried[0], &answer.ranked[0]);
        let feedback = game.feedback(&theirs.word, &self.secret);
        let after = position.after(&theirs.word, feedback);

        let is_last = coach.turns_left(before.len()) == Some(1);
        // A plan that loses shows no risk, unless it is known that every plan does.
        let known_loss =
            if theirs.safe.is_none() { ours.outcome.lost } else { theirs.outcome.lost };
        let cost = cost(
            Outcome { lost: known_loss, ..theirs.outcome },
            ours.outcome,
            answer.weight,
            is_last,
        );
        let best = if cost == 0.0 && game.allows(&theirs.word) { theirs } else { ours };
        let (groups, largest) = largest_group(&scope, &theirs.word);
        let (best_groups, best_largest) = largest_group(&scope, &best.word);
        let reason = reason(&scope, theirs, ours, cost, is_last);
        let fortune = self.fortune(before, &position, answer, is_last)?;

        let counts = [&position, &after].map(|position| coach.count(position));
        let with_secret =
            |likely: usize| likely + usize::from(!coach.beliefs.is_likely(&self.secret));
        let left = coach.likeliest(&after, WORDS_LEFT);
        let shown = &left[..left.len().min(WORDS_SHOWN).min(counts[1].in_scope())];
        let remaining =
            format!("{} left: {}", counts[1].brief(), listing(shown, counts[1].in_scope()));
        let turn = Turn {
            guess: text.to_owned(),
            feedback: feedback.spell(game.length()),
            before: counts[0].all,
            after: counts[1].all,
            answers: counts.iter().filter_map(|count| count.likely.map(with_secret)).collect(),
            left,
            remaining: if theirs.word == self.secret { String::new() } else { remaining },
            best: if best.word == theirs.word { text.to_owned() } else { game.spell(&best.word) },
            expected: theirs.outcome.guesses as f64 / answer.weight as f64,
            cost,
            exact: theirs.is_exact && ours.is_exact,
            skill: (!matches!(reason, Reason::OnlyWord | Reason::CoinFlip))
                .then_some((1.0 - cost).max(0.0)),
            gain: fortune.gain,
            luck: fortune.luck,
            forced: split(&position, &theirs.word).len() == 1 || fortune.is_certain,
            groups,
            largest: largest.size(),
            together: coach.likeliest(&largest, if largest.size() > 1 { WORDS_SHOWN } else { 0 }),
            habit: slip(&self.secret, before, &scope, [theirs, ours], reason)
                .map_or("", Slip::name)
                .into(),
            best_groups,
            best_largest: best_largest.size(),
            ..Turn::default()
        };
        let is_spoiler = self.is_discreet && after.weight_of(&best.word).is_some();
        let name = if is_spoiler { "another word".to_owned() } else { upper(&turn.best) };
        let comment = wording::comment(&turn, &name, reason, fortune.is_trapped && !is_last);
        Ok(Turn { comment, why: wording::why(&turn, counts[0]), ..turn })
    }

    /// How the colours that the tried guess drew compare with those that it might have.
    fn fortune(
        &self,
        before: &[Word],
        position: &Position,
        answer: &Answer,
        is_last: bool,
    ) -> Result<Fortune, Error> {
        let guess = answer.tried[0].word;
        let mut groups = answer.tried[0].groups.clone();
        if groups.is_empty() {
            // A stored opener comes without its groups.
            let rate = || {
                let ground =
                    Question::new(self.coach, position, 0, self.only_familiar).ground(false);
                Appraiser::new(&ground, self.watch).rate(guess, Some(1), true)
            };
            groups = self.coach.memos.openers.get_or((guess, self.only_familiar), rate)?.groups;
        }
        let feedback = self.coach.game().feedback(&guess, &self.secret);
        let (outcome, weight) = match groups.iter().find(|group| group.feedback == feedback) {
            Some(group) => (group.outcome, group.weight),
            None => self.beyond_scope(&[before, &[guess]].concat())?,
        };
        let drawn = value(outcome, weight, is_last);
        let (gain, luck) = gain_and_luck(&groups, answer.weight, drawn, is_last);
        let is_certain = groups.len() == 1 && groups[0].feedback == feedback;
        Ok(Fortune { gain, luck, is_trapped: outcome.lost > 0, is_certain })
    }

    /// The outcome, the last of `guesses` included, where that left no secret that was in scope.
    fn beyond_scope(&self, guesses: &[Word]) -> Result<(Outcome, u64), Error> {
        if guesses.last() == Some(&self.secret) {
            return Ok((Outcome { lost: 0, guesses: 1 }, 1));
        }
        let Answer { ranked, weight, .. } = self.answer(guesses, &[])?;
        let is_over = self.coach.setup.limit == Some(guesses.len() as u32);
        let lost = if is_over { weight } else { ranked[0].outcome.lost };
        Ok((Outcome { lost, guesses: ranked[0].outcome.guesses + weight }, weight))
    }
}

/// What the colours gave.
struct Fortune {
    gain: f64,
    luck: f64,
    /// Whether no sure win was left.
    is_trapped: bool,
    /// Whether every secret in scope gives them.
    is_certain: bool,
}

/// How many groups `guess` makes, and the largest.
fn largest_group(scope: &Position, guess: &Word) -> (usize, Position) {
    let groups = split(scope, guess);
    let count = groups.len();
    let largest = groups.into_iter().map(|(_, group)| group).max_by_key(|group| group.size());
    (count, largest.unwrap_or_else(|| scope.clone()))
}

/// The mean of some shares, or `otherwise`, out of 100.
#[allow(clippy::cast_sign_loss, reason = "shares are not negative")]
fn percent(shares: impl Iterator<Item = f64>, otherwise: f64) -> u8 {
    let (sum, count) = shares.fold((0.0, 0), |(sum, count), share| (sum + share, count + 1));
    (100.0 * if count > 0 { sum / f64::from(count) } else { otherwise }).round() as u8
}
