//! What many games show together: the streak, the trend, the dearest habits, and the openers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::records::{Dated, Habit, Overview, Review, Run, Turn};
use crate::wording::overview as say;

/// The trend has at most so many points, each a run of games.
const RUNS: usize = 12;

/// How a game ended, which its colours show even without its words.
#[derive(Clone, Copy)]
struct Ended<'a> {
    day: Option<NaiveDate>,
    won: bool,
    /// The guesses, where a lost game counts one more than the limit.
    length: usize,
    review: Option<&'a Review>,
}

impl<'a> Ended<'a> {
    fn of(game: &'a Dated, limit: Option<usize>) -> Self {
        let review = game.review.as_ref();
        let turns = review.map_or(game.feedback.len(), |one| one.turns.len() + one.illegal);
        let is_green = |row: &String| row.chars().all(|colour| colour == 'g');
        let is_found = match review {
            Some(review) => review.won,
            None => game.feedback.last().is_some_and(is_green),
        };
        let most = limit.unwrap_or(turns);
        let won = is_found && turns <= most;
        Self {
            day: game.date.as_ref().and_then(|date| date.parse().ok()),
            won,
            length: if won { turns } else { most + 1 },
            review,
        }
    }
}

impl Overview {
    /// Of some `games`. If all have dates they are taken in that order, and otherwise as they come.
    pub fn of(games: &[Dated], limit: Option<u32>) -> Self {
        let limit = limit.map(|limit| limit as usize);
        let mut games: Vec<Ended> = games.iter().map(|game| Ended::of(game, limit)).collect();
        if are_dated(&games) {
            games.sort_by_key(|game| game.day);
        }
        let all = run("all".to_owned(), &games);
        let streaks = streaks(&games);
        let wordless = all.games - all.judged;
        Self {
            summary: say::summary(&all),
            trend: trend(&games),
            habits: habits(&reviews(&games)),
            openers: openers(&games),
            histogram: histogram(&games, limit),
            streak: streaks.last().copied().unwrap_or(0),
            longest_streak: streaks.iter().copied().max().unwrap_or(0),
            wordless,
            about_wordless: say::about_wordless(wordless),
            all,
        }
    }
}

fn are_dated(games: &[Ended]) -> bool {
    games.iter().all(|game| game.day.is_some())
}

fn reviews<'a>(games: &[Ended<'a>]) -> Vec<&'a Review> {
    games.iter().filter_map(|game| game.review).collect()
}

fn histogram(games: &[Ended], limit: Option<usize>) -> Vec<usize> {
    let wins: Vec<usize> = games.iter().filter(|game| game.won).map(|game| game.length).collect();
    let longest = limit.or(wins.iter().copied().max()).unwrap_or(0);
    (1..=longest).map(|length| wins.iter().filter(|&&win| win == length).count()).collect()
}

/// The streak as it stood after each game.
fn streaks(games: &[Ended]) -> Vec<usize> {
    let mut streaks = Vec::new();
    let mut streak = 0;
    let mut last_day: Option<NaiveDate> = None;
    for game in games {
        let days_later = game.day.zip(last_day).map(|(day, last)| (day - last).num_days().abs());
        streak = match days_later {
            _ if !game.won => 0,
            // A streak counts days, so a second win on one day adds nothing.
            Some(0) => streak,
            Some(1) | None => streak + 1,
            Some(_) => 1,
        };
        last_day = game.day;
        streaks.push(streak);
    }
    streaks
}

fn trend(games: &[Ended]) -> Vec<Run> {
    let length = games.len().div_ceil(RUNS).max(1);
    let mut runs = Vec::new();
    for (index, some) in games.chunks(length).enumerate() {
        let name = match some[0].day {
            Some(day) if are_dated(games) => day.to_string(),
            _ => say::run_from(index * length + 1),
        };
        runs.push(run(name, some));
    }
    runs
}

fn run(name: String, games: &[Ended]) -> Run {
    let judged: Vec<&Ended> = games.iter().filter(|game| game.review.is_some()).collect();
    let reviews = reviews(games);
    Run {
        name,
        games: games.len(),
        lost: games.iter().filter(|game| !game.won).count(),
        mean: mean(games, |game| game.length as f64).unwrap_or(0.0),
        judged: judged.len(),
        judged_mean: mean(&judged, |game| game.length as f64),
        our_mean: mean(&reviews, |review| review.ours.len() as f64),
        skill: mean(&reviews, |review| review.skill.into()),
        luck: mean(&reviews, |review| review.luck.into()),
        opener_cost: mean(&reviews, |review| review.turns.first().map_or(0.0, |turn| turn.cost)),
        opener_regret: mean(&reviews, |one| one.turns.first().map_or(0.0, |turn| turn.regret)),
    }
}

fn mean<T>(items: &[T], value: impl Fn(&T) -> f64) -> Option<f64> {
    let total: f64 = items.iter().map(value).sum();
    (!items.is_empty()).then(|| total / items.len() as f64)
}

fn openers(games: &[Ended]) -> Vec<Run> {
    let mut by_word: BTreeMap<&str, Vec<Ended>> = BTreeMap::new();
    for &game in games {
        if let Some(first) = game.review.and_then(|review| review.turns.first()) {
            by_word.entry(&first.guess).or_default().push(game);
        }
    }
    let mut runs: Vec<Run> = by_word.iter().map(|(&word, all)| run(word.into(), all)).collect();
    runs.sort_by_key(|run| Reverse(run.games));
    runs
}

fn habits(reviews: &[&Review]) -> Vec<Habit> {
    let mut by_name: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for review in reviews {
        for turn in review.turns.iter().filter(|turn| !turn.habit.is_empty()) {
            by_name.entry(&turn.habit).or_default().push((turn, &review.secret));
        }
    }
    let mut habits = Vec::new();
    for (name, mut turns) in by_name {
        turns.sort_by(|(one, _), (other, _)| other.cost.total_cmp(&one.cost));
        let (worst, secret) = turns[0];
        let a_game = |figure: fn(&Turn) -> f64| {
            turns.iter().map(|(turn, _)| figure(turn)).sum::<f64>() / reviews.len() as f64
        };
        habits.push(Habit {
            name: name.to_owned(),
            turns: turns.len(),
            cost: a_game(|turn| turn.cost),
            about: say::about_habit(
                turns.len(),
                a_game(|turn| turn.regret),
                a_game(|turn| turn.risk),
            ),
            example: say::example(worst, secret),
        });
    }
    habits.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    habits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(day: u32, turns: usize, last: &str) -> Dated {
        let mut feedback = vec!["bybbb".to_owned(); turns - 1];
        feedback.push(last.to_owned());
        Dated { date: Some(format!("2026-05-{day:02}")), review: None, feedback }
    }

    #[test]
    fn a_loss_or_a_missed_day_ends_a_streak() {
        let wins = [9, 1, 2, 3, 5, 6, 8].map(|day| share(day, 3, "ggggg"));
        let games = [&wins[..], &[share(7, 6, "ggggb")]].concat();
        let overview = Overview::of(&games, Some(6));
        assert_eq!((overview.streak, overview.longest_streak), (2, 3));
        assert_eq!(overview.histogram, [0, 0, 7, 0, 0, 0]);
        assert_eq!(overview.summary, "You won 7 of 8 games, and took 3.50 guesses a game.");
        assert_eq!((overview.wordless, overview.all.skill), (8, None));
    }

    #[test]
    fn the_player_is_compared_with_us_on_the_same_games() {
        let review = Review {
            won: true,
            turns: vec![Turn::default(); 2],
            ours: vec![String::new(); 3],
            ..Review::default()
        };
        let judged = Dated { review: Some(review), ..Dated::default() };
        let overview = Overview::of(&[judged, share(1, 6, "ggggg")], Some(6));
        assert_eq!(
            overview.summary,
            "You won 2 of 2 games, and took 4.00 guesses a game. \
             In the 1 game with words, you took 2.00, and wordsieve would have taken 3.00."
        );
        assert!(overview.about_wordless.contains("no skill or luck"));
    }
}
