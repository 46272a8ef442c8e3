//! One game, judged.
//!
//! To say something new of a turn, add a [`Reason`] and its sentence here. `review/skill.rs` decides
//! when it applies.

use wordsieve_core::LONGEST_GAME;

use super::advice::made;
use super::counts::Count;
use super::text::{UNSEEN, counted, listing, number, quote, upper};
use crate::error::Error;
use crate::records::{Review, Turn};

/// What there is to say of a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    OnlyWord,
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
            Self::Risk => "Risking a loss where a safer word was there",
            Self::GreyLetter => "Playing a letter that was already grey",
            Self::NoCandidate => "Passing over a word that could be the answer",
            Self::TooSoon => "Going for the answer where another word tells more",
            Self::Split => "Choosing a word that leaves larger groups",
        }
    }
}

/// The verdict on a turn: first the choice, and then the colours.
pub(crate) struct Comment {
    pub reason: Reason,
    /// Whether our choice goes unnamed, as it may be the secret.
    pub hides_best: bool,
    /// Whether the colours left no sure win.
    pub is_trapped: bool,
}

impl Comment {
    pub fn on(&self, turn: &Turn) -> String {
        let choice = self.on_choice(turn);
        let mut letters = choice.chars();
        let capital = upper(&String::from_iter(letters.next()));
        format!("{capital}{}{}.", letters.as_str(), self.on_colours(turn))
    }

    fn on_choice(&self, turn: &Turn) -> String {
        let ours = if self.hides_best { "another word".to_owned() } else { upper(&turn.best) };
        let about = if turn.exact { "" } else { "about " };
        match self.reason {
            Reason::OnlyWord => "It was the only word left".to_owned(),
            Reason::CoinFlip => "There was nothing to do but try a word".to_owned(),
            Reason::AsGood => "As good a guess as ours".to_owned(),
            Reason::Risked => format!("It risked losing, where {ours} was sure to win"),
            Reason::Riskier => format!("{ours} was likelier to win in time"),
            Reason::NoCandidate => format!("It could not be the answer; {ours} could"),
            Reason::Slower => format!("{ours} saves {about}{:.2} guesses on average", turn.cost),
        }
    }

    fn on_colours(&self, turn: &Turn) -> &'static str {
        let took_a_risk = matches!(self.reason, Reason::Risked | Reason::Riskier);
        match turn.luck {
            _ if self.is_trapped && took_a_risk => ", and it led into a trap",
            0.75.. if turn.gain > 0.0 => ", and you were lucky",
            ..=0.25 if turn.gain < 0.0 => ", and you were unlucky",
            _ => "",
        }
    }
}

/// The groups that the guess of `turn` and ours make of the words in scope.
pub(crate) fn why(turn: &Turn, count: Count) -> String {
    if count.in_scope() < 2 {
        return String::new();
    }
    let mut why =
        format!("Of {}, {} {}", count.brief(), upper(&turn.guess), made(turn.groups, turn.largest));
    if turn.largest > 1 {
        why = format!("{why} ({})", listing(&turn.together, turn.largest));
    }
    if turn.best != turn.guess {
        why = format!("{why}; {} {}", upper(&turn.best), made(turn.best_groups, turn.best_largest));
    }
    why + "."
}

/// The words that are left after a turn, with those of the `likeliest` that are in scope.
pub(crate) fn remaining(likeliest: &[String], count: Count) -> String {
    let shown = &likeliest[..likeliest.len().min(count.in_scope())];
    format!("{} left: {}", count.brief(), listing(shown, count.in_scope()))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    /// The secret was found, but past the limit.
    TooLate,
    NotFound,
}

pub(crate) fn headline(ending: Ending, theirs: usize, ours: usize) -> String {
    match ending {
        Ending::Won => format!("You {theirs}, wordsieve {ours}"),
        Ending::TooLate | Ending::NotFound => format!("You lost, wordsieve {ours}"),
    }
}

pub(crate) fn result(ending: Ending, secret: &str, played: usize) -> String {
    let secret = upper(secret);
    let guesses = counted(played, "guess");
    match ending {
        Ending::Won => format!("Found {secret} in {guesses}."),
        Ending::TooLate => format!("Found {secret} in {guesses}, which was too late."),
        Ending::NotFound => format!("Did not find {secret} in {guesses}."),
    }
}

pub(crate) fn about_skill(cost: f64) -> String {
    match cost {
        UNSEEN.. => format!("Your choices cost {cost:.2} guesses"),
        _ => "Your choices cost nothing".to_owned(),
    }
}

pub(crate) fn about_luck(gain: f64) -> String {
    match gain {
        UNSEEN.. => format!("The colours saved {gain:.2} guesses"),
        _ if gain <= -UNSEEN => format!("The colours cost {:.2} guesses", -gain),
        _ => "The colours were average".to_owned(),
    }
}

/// The text to share, which holds no letter of any word. Equations have Nerdle's colours.
pub(crate) fn summary(review: &Review, has_colours: bool) -> String {
    let taken = if review.won { review.turns.len().to_string() } else { "X".to_owned() };
    let yellow = if review.secret.contains('=') { "🟪" } else { "🟨" };
    let coloured = review.turns.iter().filter(|_| has_colours);
    let rows: String = coloured.map(|turn| turn.feedback.clone() + "\n").collect();
    let rows = rows.replace('g', "🟩").replace('y', yellow).replace('b', "⬛");
    let Review { skill, luck, ours, .. } = review;
    format!(
        "Guesses: {taken} (wordsieve: {})\n{rows}Skill {skill}/100\nLuck {luck}/100",
        ours.len()
    )
}

/// A `summary` under the number of its daily puzzle.
pub(crate) fn numbered(puzzle: u32, summary: &str) -> String {
    format!("Wordle {}\n{summary}", number(puzzle as usize))
}

pub(crate) fn secret_added(secret: &str) -> String {
    let secret = quote(secret);
    format!("{secret} is not on the answer list, so it was added for this review")
}

pub(crate) fn several_boards() -> Error {
    let cause = "a review is of one board; play on just one".into();
    Error::RefusedOption { cause, option: "boards" }
}

pub(crate) fn no_game() -> Error {
    Error::Refused(format!("give 1 to {LONGEST_GAME} guesses, in order"))
}

pub(crate) fn won_earlier(secret: &str) -> Error {
    let secret = quote(secret);
    Error::Refused(format!("the game was won with {secret}; leave out the later guesses"))
}

pub(crate) fn unlisted_secret(secret: &str, game: &str, meant: Option<&str>) -> Error {
    let secret = quote(secret);
    let fix = match meant {
        Some(word) => format!("did you mean {}?", upper(word)),
        None => "check its spelling.".to_owned(),
    };
    let cause = format!(
        "{secret} is not a word of {game}; {fix} If it really was the answer, give it as that too"
    );
    Error::RefusedOption { cause, option: "secret" }
}

pub(crate) fn no_word_fits() -> Error {
    Error::Refused("no word fits those turns; check their colours".into())
}
