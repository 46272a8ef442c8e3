//! Some secrets, laid out for the kernel of their game's rule.

use std::sync::Arc;

use super::any::Tally;
use crate::rules::{Colouring, Columns, Feedback, Game, Grading, OwnRule, Position, Word};

pub(crate) enum Layout {
    Tiles(Colouring, Columns),
    Pegs(Columns),
    /// Each secret is its column of the rule's table.
    Own(Arc<OwnRule>, Vec<u32>),
}

impl Layout {
    pub fn new(game: &Game, secrets: impl ExactSizeIterator<Item = Word>) -> Self {
        match &game.grading {
            Grading::Tiles => Self::Tiles(game.rule, Columns::new(secrets, game.length)),
            Grading::Pegs => Self::Pegs(Columns::new(secrets, game.length)),
            Grading::Own(rule) => {
                Self::Own(rule.clone(), secrets.filter_map(|secret| rule.column(&secret)).collect())
            }
        }
    }

    /// That of the candidates of `position`.
    pub fn of(position: &Position) -> Self {
        Self::new(position.game(), position.candidates().copied())
    }

    /// Has `tally` take the feedback of each secret.
    pub fn grade(&self, guess: &Word, tally: &mut Tally) {
        match self {
            Self::Tiles(rule, secrets) => tally.grade(*rule, guess, secrets),
            Self::Pegs(secrets) => tally.grade_pegs(guess, secrets),
            Self::Own(rule, columns) => {
                let row = rule.row(guess);
                let its_own = rule.column(guess);
                let Feedback(win) = rule.win();
                let code = |&column: &u32| {
                    if Some(column) == its_own { win } else { row[column as usize].into() }
                };
                tally.take(columns.iter().map(code), win as usize + 1);
            }
        }
    }

    /// The sizes of the groups that `guess` makes, in no particular order.
    pub fn sizes<'t>(&self, guess: &Word, tally: &'t mut Tally) -> &'t [u32] {
        if let Self::Tiles(rule, secrets) = self {
            return tally.sizes(*rule, guess, secrets);
        }
        self.grade(guess, tally);
        tally.last_sizes()
    }

    pub fn count_groups(&self, guess: &Word, tally: &mut Tally) -> usize {
        match self {
            Self::Tiles(rule, secrets) => tally.count_groups(*rule, guess, secrets),
            _ => self.sizes(guess, tally).len(),
        }
    }
}

/// Every position that `guess` can lead to, with its feedback.
pub fn split(position: &Position, guess: &Word) -> Vec<(Feedback, Position)> {
    let layout = Layout::of(position);
    let mut members = Vec::new();
    let groups = Tally::with(|tally| {
        layout.grade(guess, tally);
        tally.groups(&position.candidates, 1, &mut members)
    });
    let mut children = Vec::with_capacity(groups.len());
    for (feedback, range) in groups {
        children.push((feedback, position.child(guess, feedback, members[range].to_vec())));
    }
    children
}
