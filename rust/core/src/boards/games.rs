//! Playing many games.

use rayon::prelude::*;

use super::outlook::Memo;
use super::pick::Chooser;
use super::position::Boards;
use super::preferences::Indifferent;
use crate::error::Error;
use crate::limits::LONGEST_GAME;
use crate::rules::Word;
use crate::watch::Watch;

/// The guesses with which each of `games`, a list of its secrets, is won or reaches the `limit`.
///
/// # Errors
/// If stopped, or unless a game has different secrets of `start`, one for each board.
pub fn play(
    start: &Boards,
    limit: Option<u32>,
    opener: Option<Word>,
    games: &[Vec<Word>],
    watch: &Watch,
) -> Result<Vec<Vec<Word>>, Error> {
    let memo = Memo::default();
    let count = start.open().count();
    let choose = |boards: &Boards| {
        let mut chooser = Chooser::new(boards, limit, &Indifferent, watch);
        chooser.ranking.memo = (boards.played == 1).then_some(&memo);
        chooser.choose(&|_| true).map(|choice| choice.word)
    };
    let opener = opener.map_or_else(|| choose(start), Ok)?;
    let one = |secrets: &Vec<Word>| {
        let is_secret = |at: usize| {
            start.start.weight_of(&secrets[at]).is_some() && !secrets[..at].contains(&secrets[at])
        };
        if secrets.len() != count || !(0..count).all(is_secret) {
            return Err(Error::WrongSecrets(count));
        }
        let (mut boards, mut guesses) = (start.clone(), Vec::new());
        while boards.open().next().is_some()
            && guesses.len() < limit.map_or(LONGEST_GAME, |limit| limit as usize)
        {
            let guess = if guesses.is_empty() { opener } else { choose(&boards)? };
            let rows: Vec<_> = boards
                .open()
                .map(|(at, board)| board.game.feedback(&guess, &secrets[at]))
                .collect();
            boards = boards.after(&guess, &rows)?;
            guesses.push(guess);
        }
        watch.advance(1);
        Ok(guesses)
    };
    watch.begin(games.len(), 1);
    games.par_iter().with_max_len(8).map(one).collect()
}
