//! What many reviewed games show together: the trend, the habits that cost most, and the openers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::records::{Dated, Habit, Overview, Review, Run};
use super::wording::{counted, upper};

/// The trend has at most so many points, each a run of games.
const RUNS: usize = 12;

impl Overview {
    /// Of some `games`. If all have dates they are taken in that order, and otherwise as they come.
    pub fn of(games: &[Dated], limit: Option<u32>) -> Self {
        let limit = limit.unwrap_or(0) as usize;
        let mut games: Vec<&Dated> = games.iter().collect();
        let are_dated = games.iter().all(|game| game.date.is_some());
        if are_dated {
            games.sort_by_key(|game| &game.date);
        }
        let reviews: Vec<&Review> = games.iter().map(|game| &game.review).collect();
        let length = games.len().div_ceil(RUNS).max(1);
        let trend = (0..).step_by(length).zip(reviews.chunks(length)).map(|(at, reviews)| {
            let date = games[at].date.clone().filter(|_| are_dated);
            run(date.unwrap_or_else(|| format!("game {}", at + 1)), reviews, limit)
        });
        let all = run("all".to_owned(), &reviews, limit);
        Self {
            summary: format!(
                "{}, {} lost: you took {:.2} guesses a game, and wordsieve {:.2}.",
                counted(all.games, "game"),
                all.lost,
                all.mean,
                all.our_mean
            ),
            trend: trend.collect(),
            habits: habits(&reviews),
            openers: openers(&reviews, limit),
            all,
        }
    }
}

fn run(name: String, reviews: &[&Review], limit: usize) -> Run {
    let mean = |value: &dyn Fn(&Review) -> f64| {
        reviews.iter().map(|review| value(review)).sum::<f64>() / reviews.len().max(1) as f64
    };
    let length = |review: &Review| {
        if review.won { review.turns.len() } else { review.turns.len().max(limit) + 1 }
    };
    Run {
        name,
        games: reviews.len(),
        lost: reviews.iter().filter(|review| !review.won).count(),
        mean: mean(&|review| length(review) as f64),
        our_mean: mean(&|review| review.ours.len() as f64),
        skill: mean(&|review| review.skill.into()),
        luck: mean(&|review| review.luck.into()),
        opener_cost: mean(&|review| review.turns.first().map_or(0.0, |turn| turn.cost)),
    }
}

fn openers(reviews: &[&Review], limit: usize) -> Vec<Run> {
    let mut by_word: BTreeMap<&str, Vec<&Review>> = BTreeMap::new();
    for review in reviews {
        if let Some(first) = review.turns.first() {
            by_word.entry(&first.guess).or_default().push(review);
        }
    }
    let mut runs: Vec<Run> =
        by_word.iter().map(|(&word, all)| run(word.into(), all, limit)).collect();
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
        turns.sort_by(|one, other| other.0.cost.total_cmp(&one.0.cost));
        let (worst, secret) = turns[0];
        let (guess, best) = (upper(&worst.guess), upper(&worst.best));
        habits.push(Habit {
            name: name.to_owned(),
            turns: turns.len(),
            cost: turns.iter().map(|(turn, _)| turn.cost).sum::<f64>() / reviews.len() as f64,
            example: format!("{guess} in place of {best}, on the way to {}", upper(secret)),
        });
    }
    habits.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    habits
}
