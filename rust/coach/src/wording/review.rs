//! One game, judged. The sentences on each of its guesses are in `turn.rs`.

use wordsieve_core::LONGEST_GAME;

use super::text::{UNSEEN, counted, games_lost, number, quote, upper};
use super::turn::Story;
use crate::error::Error;
use crate::records::{Review, Turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    /// The secret was found, but past the limit.
    TooLate,
    NotFound,
}

pub(crate) fn headline(ending: Ending, played: usize) -> String {
    match ending {
        Ending::Won => format!("Solved in {played}"),
        Ending::TooLate | Ending::NotFound => "Not solved".to_owned(),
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

/// What decided a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Twist {
    Choice,
    Colours,
}

pub(crate) fn turning_point(twist: Twist, turn: &Turn, story: &Story) -> String {
    let reason = match twist {
        Twist::Choice => story.on_choice(turn),
        Twist::Colours if turn.saved > 0.0 => story.on_good_luck(),
        Twist::Colours => story.on_bad_luck(),
    };
    let reason = reason.replace(": they", " and");
    format!("The turning point was {}: {reason}.", upper(&turn.guess))
}

/// A slow guess, the `first` of several, that led to a `later` one which could lose.
pub(crate) fn slide(first: (&Turn, &Story), later: (&Turn, &Story)) -> String {
    format!(
        "The turning point was {}, where {} was better. Once {} is played, {}.",
        upper(&first.0.guess),
        first.1.ours(first.0),
        upper(&later.0.guess),
        games_lost(later.1.chance_of_losing)
    )
}

pub(crate) const NO_TURNING_POINT: &str = "There was no turning point: the game went as expected.";

pub(crate) fn skill_in_a_word(skill: u8) -> &'static str {
    match skill {
        95.. => "Excellent",
        85.. => "Good",
        70.. => "Fair",
        _ => "Costly",
    }
}

pub(crate) fn luck_in_a_word(luck: u8) -> &'static str {
    match luck {
        60.. => "Lucky",
        41.. => "Average",
        _ => "Unlucky",
    }
}

/// It speaks of the turns that the score counts, so that the two agree.
pub(crate) fn about_skill(review: &Review) -> String {
    let chosen = || review.turns.iter().filter(|turn| turn.skill.is_some());
    let regret: f64 = chosen().map(|turn| turn.regret).sum();
    let added = format!("Your choices added {regret:.2} guesses on average");
    match (regret >= UNSEEN, chosen().any(|turn| turn.risk > 0.0)) {
        _ if review.skill == 100 => "Your choices were about as good as ours".to_owned(),
        (true, true) => format!("{added}, and they risked losing"),
        (false, true) => "Your choices were quick, but they risked losing".to_owned(),
        (_, false) => added,
    }
}

pub(crate) fn about_luck(review: &Review) -> String {
    match review.luck {
        51.. => format!("The colours saved you {:.2} guesses", review.saved),
        50 => "The colours were average".to_owned(),
        _ => format!("The colours cost you {:.2} guesses", -review.saved),
    }
}

/// How the length of a game that was won comes about. The first figure takes up the rounding,
/// since the others also stand beside the scores.
pub(crate) fn about_length(review: &Review) -> String {
    let hundredths = |figure: f64| (100.0 * figure).round() / 100.0;
    let signed = |figure: f64| {
        let sign = if figure < -UNSEEN { '−' } else { '+' };
        format!("{sign} {:.2}", figure.abs())
    };
    let length = review.turns.len() + review.illegal;
    let choices = hundredths(review.regret);
    let colours = hundredths(-review.saved);
    let best = length as f64 - choices - colours;
    format!(
        "{} = {best:.2} for best play on average {} for your choices {} for the colours",
        counted(length, "guess"),
        signed(choices),
        signed(colours)
    )
}

pub(crate) fn about_typical(mean: f64) -> String {
    format!("A typical player takes {mean:.1} (simulated)")
}

/// The text to share, which holds no letter of any word. Equations have Nerdle's colours.
pub(crate) fn summary(review: &Review, has_colours: bool) -> String {
    let length = review.turns.len() + review.illegal;
    let taken = if review.won { length.to_string() } else { "X".to_owned() };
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
