//! Guesses from a list.

use std::sync::OnceLock;

use super::source::{Choice, Source, Want};
use crate::error::Stopped;
use crate::kernels::{Side, Survey, can_survey, grade, planes};
use crate::rules::{Game, Lanes, Word};
use crate::search::effort::{Effort, Round};
use crate::search::node::Node;
use crate::search::tables::{Tables, Visit};
use crate::top::Top;
use crate::tuning::tuning;
use crate::watch::Watch;

/// How many times as long shortlists are in hard mode, where the few guesses that avoid a trap
/// are seldom among the most promising.
const HARD_SCALE: usize = 12;

pub(super) struct Listed {
    /// Each secret's feedback to every guess, graded on first use. `None` if too large.
    rows: Option<Vec<OnceLock<Vec<Lanes>>>>,
}

impl Listed {
    /// Also returns the bytes that its rows may come to, which are at most `bytes`.
    pub fn new(tables: &Tables, bytes: usize) -> (Self, usize) {
        let needed = row_length(&tables.game) * size_of::<Lanes>() * tables.secrets.len();
        let rows = (needed <= bytes).then(|| vec![OnceLock::new(); tables.secrets.len()]);
        (Self { rows }, if needed <= bytes { needed } else { 0 })
    }
}

fn row_length(game: &Game) -> usize {
    game.guess_columns.blocks() * planes(game.length)
}

fn row(game: &Game, secret: Word) -> Vec<Lanes> {
    let mut row = vec![Lanes::ZERO; row_length(game)];
    grade(&game.guess_columns, game.rule, Side::Guesses, &[secret], 0, &mut row);
    row
}

impl Source for Listed {
    /// Normal effort reaches the best known totals of the named games with room to spare.
    fn rounds(&self, game: &Game, effort: Effort) -> Vec<Round> {
        let scale = if game.hard { HARD_SCALE } else { 1 };
        let round = |openers, second, later| Round::new(openers, second * scale, later * scale, 0);
        match effort {
            Effort::Greedy => vec![Round::GREEDY],
            Effort::Low => vec![round(10, 4, 2)],
            Effort::Normal => vec![round(60, 8, 3), round(10, 40, 12)],
            Effort::High => vec![round(400, 8, 4), round(30, 200, 40)],
            Effort::Exact => vec![Round::EXACT],
        }
    }

    fn can_survey(&self) -> bool {
        true
    }

    fn survey(
        &self,
        tables: &Tables,
        node: &Node,
        watch: &Watch,
        need: usize,
        visit: Visit,
    ) -> Result<(), Stopped> {
        watch.check()?;
        let game = &*tables.game;
        let (guesses, allowed) = (&game.guess_columns, game.guesses_allowed(&node.hints));
        let too_many = !can_survey(guesses, node.size());
        match &allowed {
            Some(bits) if too_many || bits.len() * tuning().sparse_one_in < guesses.count => {
                let few: Vec<Word> = bits.iter().map(|index| game.guesses[index]).collect();
                return tables.survey(node, &few, watch, need, visit);
            }
            None if too_many => return tables.survey(node, &game.guesses, watch, need, visit),
            _ => {}
        }
        let visit = |index: usize, groups| visit(game.guesses[index], groups);
        let mut survey = Survey { guesses, allowed: allowed.as_ref(), need, visit };
        if let Some(rows) = &self.rows {
            let row = |&index: &u32| {
                &rows[index as usize].get_or_init(|| row(game, tables.secrets[index as usize]))[..]
            };
            survey
                .reading(&node.candidates.iter().map(row).collect::<Vec<_>>(), 0..guesses.blocks());
        } else {
            survey.grading(game.rule, &tables.words(node), 0..guesses.blocks());
        }
        Ok(())
    }

    /// The guesses that make the most groups.
    fn promising(
        &self,
        tables: &Tables,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<(Vec<Choice>, usize), Stopped> {
        let (candidates, mut top) = (tables.words(node), Top::<Choice>::new(want.count));
        tables.survey(node, &candidates, watch, 2, &mut |word, groups| {
            top.offer(Choice::new(word, groups, true));
            top.bar().map_or(2, |bar| bar.groups())
        })?;
        // From here on a guess loses a tie, be it to a candidate or to an earlier word.
        let need = |top: &Top<Choice>| top.bar().map_or(2, |bar| bar.groups() + 1);
        self.survey(tables, node, watch, need(&top), &mut |word, groups| {
            if candidates.binary_search(&word).is_err() {
                top.offer(Choice::new(word, groups, false));
            }
            need(&top)
        })?;
        let choices = top.into_vec();
        let most_groups = choices[0].groups();
        Ok((choices, most_groups))
    }
}
