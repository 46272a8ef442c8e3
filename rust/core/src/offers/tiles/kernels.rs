//! Counting groups with the vector kernels for tiles.

use std::sync::Arc;

use super::rule::Tiles;
use crate::error::Stopped;
use crate::kernels::any::{Row, Survey};
use crate::kernels::tiles::{Words, can_survey};
use crate::offers::guess::Guess;
use crate::offers::kernels::{Grader, Kernels, Lineup};
use crate::offers::numbered::Numbered;
use crate::rules::Columns;
use crate::watch::Watch;

impl Kernels for Tiles {
    fn grader<'a>(&'a self, secrets: &'a [u32]) -> Box<dyn Grader + 'a> {
        Numbered::grader(self, secrets)
    }

    fn lineup(self: Arc<Self>, guesses: &[Guess]) -> Arc<dyn Lineup> {
        let columns = self.columns_of(guesses);
        Arc::new(TileLineup { tiles: self, guesses: guesses.to_vec(), columns })
    }

    fn survey(
        &self,
        guesses: &[Guess],
        secrets: &[u32],
        survey: &mut Survey,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        if self.can_survey(secrets.len()) {
            self.survey_columns(&self.columns_of(guesses), secrets, survey);
            return Ok(());
        }
        let grader = self.grader(secrets);
        survey.one_by_one(|at| watch.check().map(|()| grader.count_groups(guesses[at])))
    }

    fn can_survey(&self, secrets: usize) -> bool {
        can_survey(self.game().length, secrets)
    }
}

impl Tiles {
    fn survey_columns(&self, guesses: &Columns, secrets: &[u32], survey: &mut Survey) {
        let words = Words { rule: self.game().rule, guesses, candidates: &self.words(secrets) };
        words.survey(survey, 0..guesses.blocks());
    }
}

struct TileLineup {
    tiles: Arc<Tiles>,
    guesses: Vec<Guess>,
    columns: Columns,
}

impl Lineup for TileLineup {
    fn survey(&self, secrets: &[u32], survey: &mut Survey, watch: &Watch) -> Result<(), Stopped> {
        if !self.tiles.can_survey(secrets.len()) {
            return self.tiles.survey(&self.guesses, secrets, survey, watch);
        }
        self.tiles.survey_columns(&self.columns, secrets, survey);
        Ok(())
    }

    fn write_codes(&self, first: usize, secrets: &[u32], rows: &mut [Row]) {
        let rule = self.tiles.game().rule;
        let candidates = &self.tiles.words(secrets);
        Words { rule, guesses: &self.columns, candidates }.write_codes(first, rows);
    }
}
