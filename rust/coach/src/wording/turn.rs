//! One guess, judged.
//!
//! To say something new of a turn, add a [`Reason`] and its sentence here. `review/skill.rs` decides
//! when it applies.

use super::advice::made;
use super::counts::Count;
use super::text::{capitalised, counted, games_lost, joined, listing, number, upper};
use crate::records::Turn;

/// What there is to say of a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    OnlyWord,
    MissedOnlyWord,
    /// No guess could do more than try one word.
    CoinFlip,
    AsGood,
    /// It could lose, and ours could not.
    Risked,
    /// Both could lose, but it was the likelier to.
    Riskier,
    NoCandidate,
    Slower,
}

/// A kind of costly guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slip {
    Opener,
    Risk,
    GreyLetter,
    NoCandidate,
    TooSoon,
    Split,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::Opener => "Opening with a weak word",
            Self::Risk => "Risking a loss when there was a safer word",
            Self::GreyLetter => "Playing a letter that was already grey",
            Self::NoCandidate => "Passing over a word that could be the answer",
            Self::TooSoon => "Going for the answer when another word would tell more",
            Self::Split => "Choosing a word that tells too little",
        }
    }
}

/// All that the sentences on a turn need, besides its record.
#[derive(Debug, Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is a sentence, or part of one")]
pub(crate) struct Story {
    pub reason: Reason,
    /// Whether our choice goes unnamed, as it is offensive or may be the secret.
    pub hides_best: bool,
    /// Whether the colours left no sure win.
    pub is_trapped: bool,
    pub could_win: bool,
    pub won: bool,
    pub chance_of_losing: f64,
    pub before: Count,
    pub after: Count,
    /// Half of all games leave at most so many words.
    pub usual: usize,
}

impl Story {
    /// The verdict: first the choice, then the clues, and then the colours.
    pub fn comment(&self, turn: &Turn) -> String {
        let mut sentences = vec![self.on_choice(turn)];
        if !turn.ignored.is_empty() {
            let clues = joined(&turn.ignored);
            sentences.push(match self.reason {
                Reason::AsGood => format!("It tested letters, as it could not win: {clues}"),
                _ => clues,
            });
        }
        match turn.luck {
            0.75.. if turn.saved > 0.0 => sentences.push(self.on_good_luck()),
            ..=0.25 if turn.saved < 0.0 => sentences.push(self.on_bad_luck()),
            _ => {}
        }
        let sentences: Vec<String> = sentences.iter().map(|one| capitalised(one) + ".").collect();
        sentences.join(" ")
    }

    /// The turn in a few words, such as "103 → 8 words. SHOUT was better."
    pub fn brief(&self, turn: &Turn) -> String {
        let ours = capitalised(&self.ours(turn));
        let verdict = match self.reason {
            Reason::OnlyWord => return format!("The only {}.", self.before.noun()),
            _ if self.won && !self.could_win => return "An unlikely word, but it won.".to_owned(),
            Reason::CoinFlip => "A fair try.".to_owned(),
            Reason::AsGood => "A good guess.".to_owned(),
            Reason::Risked | Reason::Riskier => format!("{ours} was safer."),
            _ => format!("{ours} was better."),
        };
        let before = self.before.in_scope();
        if self.won {
            return format!("Found among {}. {verdict}", counted(before, "word"));
        }
        format!("{} → {}. {verdict}", number(before), counted(self.after.in_scope(), "word"))
    }

    pub(super) fn on_choice(&self, turn: &Turn) -> String {
        let ours = self.ours(turn);
        let lost = games_lost(self.chance_of_losing);
        let about = if turn.exact { "" } else { "about " };
        match self.reason {
            _ if self.won && !self.could_win && turn.best != turn.guess => {
                format!("it won, but it was an unlikely word, and {ours} was the better bet")
            }
            Reason::OnlyWord => format!("it was the only {} left", self.before.noun()),
            Reason::MissedOnlyWord => {
                format!("only one {} was left, and it was {ours}", self.before.noun())
            }
            Reason::CoinFlip => "there was nothing to do but try a word".to_owned(),
            Reason::AsGood => "a good guess".to_owned(),
            Reason::Risked => format!("{lost} from here, but {ours} was sure to win"),
            Reason::Riskier => format!("{lost} from here, and {ours} had a better chance"),
            Reason::NoCandidate => {
                format!("{ours} was better, as it had a good chance to win at once")
            }
            Reason::Slower => {
                format!("{ours} would have saved {about}{:.2} guesses on average", turn.regret)
            }
        }
    }

    pub(super) fn on_good_luck(&self) -> String {
        if self.won && !self.could_win {
            "you were lucky that the answer was this unlikely word".to_owned()
        } else if self.won {
            format!("you were lucky to pick it from {}", self.before.brief())
        } else if 3 * self.after.in_scope() <= 2 * self.usual {
            format!("the colours were kind: {}", self.left_against_usual())
        } else {
            "luckily, the words left were easy to tell apart".to_owned()
        }
    }

    pub(super) fn on_bad_luck(&self) -> String {
        if self.after.likely == Some(0) && self.before.likely != Some(0) {
            "the answer was an unlikely word".to_owned()
        } else if 2 * self.after.in_scope() >= 3 * self.usual && self.usual > 0 {
            format!("the colours were unkind: {}", self.left_against_usual())
        } else if self.could_win && self.after.in_scope() <= 2 {
            "it could have been the answer, but it was not".to_owned()
        } else {
            "the words left were hard to tell apart".to_owned()
        }
    }

    fn left_against_usual(&self) -> String {
        let left = counted(self.after.in_scope(), "word");
        format!("they left {left}, where {} is usual", number(self.usual))
    }

    pub(super) fn ours(&self, turn: &Turn) -> String {
        if self.hides_best { "another word".to_owned() } else { upper(&turn.best) }
    }

    /// The groups that the guess of `turn` and ours make of the words in scope.
    pub fn why(&self, turn: &Turn) -> String {
        if self.before.in_scope() < 2 {
            return String::new();
        }
        let theirs = made(turn.groups, turn.largest);
        let mut why = format!("Of {}, {} {theirs}", self.before.brief(), upper(&turn.guess));
        if turn.largest > 1 {
            why = format!("{why} ({})", listing(&turn.together, turn.largest));
        }
        if turn.best != turn.guess {
            let ours = capitalised(&self.ours(turn));
            why = format!("{why}. {ours} {}", made(turn.best_groups, turn.best_largest));
        }
        why + "."
    }

    /// The words that are left after it, with those of the `likeliest` that are in scope.
    pub fn remaining(&self, likeliest: &[String]) -> String {
        if self.won {
            return String::new();
        }
        let count = self.after.in_scope();
        let shown = &likeliest[..likeliest.len().min(count)];
        format!("{} left: {}", self.after.brief(), listing(shown, count))
    }
}
