//! Many games together.

use super::text::{UNSEEN, counted, games_lost, number, upper};
use crate::records::{Run, Turn};

/// The player is compared with wordsieve only on the games that both have played.
pub(crate) fn summary(all: &Run) -> String {
    let games = counted(all.games, "game");
    let won = number(all.games - all.lost);
    let yours = format!("You won {won} of {games}, and took {:.2} guesses a game", all.mean);
    match all.judged_mean.zip(all.our_mean) {
        None => format!("{yours}."),
        Some((_, ours)) if all.judged == all.games => {
            format!("{yours}. wordsieve would have taken {ours:.2}.")
        }
        Some((mean, ours)) => format!(
            "{yours}. In the {} with words, you took {mean:.2}, and wordsieve would have taken {ours:.2}.",
            counted(all.judged, "game")
        ),
    }
}

pub(crate) fn about_wordless(count: usize) -> String {
    let counts = "in the guesses, the streak and the distribution";
    match count {
        0 => String::new(),
        1 => format!("1 game has no words, so it has no skill or luck. It counts {counts}."),
        _ => format!(
            "{} games have no words, so they have no skill or luck. They count {counts}.",
            number(count)
        ),
    }
}

/// The name of a run that has no dates, by the number of its first game.
pub(crate) fn run_from(game: usize) -> String {
    format!("game {game}")
}

/// What a habit of so many `turns` did to the average game.
pub(crate) fn about_habit(turns: usize, regret: f64, risk: f64) -> String {
    let mut sentences = vec![format!("You did this in {}.", counted(turns, "turn"))];
    if regret >= UNSEEN {
        sentences.push(format!("It added {regret:.2} guesses a game."));
    }
    if risk > 0.0 {
        sentences.push(format!("At that rate, {} through it.", games_lost(risk)));
    }
    sentences.join(" ")
}

/// A `turn` that shows a habit.
pub(crate) fn example(turn: &Turn, secret: &str) -> String {
    let guess = upper(&turn.guess);
    let best = upper(&turn.best);
    if turn.guess == secret {
        return format!("{guess} in place of {best}, though it won");
    }
    format!("{guess} in place of {best}, on the way to {}", upper(secret))
}
