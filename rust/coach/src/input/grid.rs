//! The rows of a shared result, turned into turns by how they are laid out.
//!
//! The boards come in *blocks*: one or more side by side, with a line for each turn. A block ends
//! when all its boards are won, or at a gap. A board that is won is left out of later lines, or
//! padded with grey, and the padding may go on below the whole block.

use super::tiles::{Rows, is_grey, is_win};
use crate::error::Error;
use crate::wording::input as say;

/// Some rows of one turn, and its word if that stood beside them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Strip {
    pub word: Option<String>,
    pub rows: Rows,
}

impl Strip {
    fn could_be_padding(&self) -> bool {
        self.rows.iter().all(|row| is_grey(row))
    }
}

/// Lines of tiles with no gap between them.
pub(super) type Paragraph = Vec<Strip>;

/// Some boards side by side.
struct Block {
    won: Vec<bool>,
    turns: Vec<Strip>,
}

impl Block {
    fn is_won(&self) -> bool {
        !self.won.contains(&false)
    }

    /// Adds a turn, without the padding of the boards that are won.
    fn push(&mut self, strip: &Strip) -> Result<(), Error> {
        let open = count_open(&self.won);
        let mut rows = Vec::new();
        if strip.rows.len() == open {
            rows.clone_from(&strip.rows);
        } else if strip.rows.len() == self.won.len() {
            for (row, &won) in strip.rows.iter().zip(&self.won) {
                if !won {
                    rows.push(row.clone());
                } else if !is_grey(row) {
                    return Err(say::row_after_win());
                }
            }
        } else {
            return Err(say::wrong_boards(strip.rows.len(), open));
        }
        for (won, row) in self.won.iter_mut().filter(|won| !**won).zip(&rows) {
            *won = is_win(row);
        }
        self.turns.push(Strip { word: strip.word.clone(), rows });
        Ok(())
    }
}

/// The turns in `paragraphs`, for boards of which some are already `won`. Each has a row for each
/// open board. It is `None` if some boards have yet to come.
pub(super) fn turns(paragraphs: &[Paragraph], won: &[bool]) -> Result<Option<Vec<Strip>>, Error> {
    let blocks = blocks(paragraphs, won)?;
    let Some(last) = blocks.last() else { return Ok(Some(Vec::new())) };
    let boards: usize = blocks.iter().map(|block| block.won.len()).sum();
    let count = blocks.iter().map(|block| block.turns.len()).max().unwrap_or(0);
    let is_cut = |block: &Block| !block.is_won() && block.turns.len() < count;
    if boards > won.len() {
        Err(say::too_many_boards(won.len()))
    } else if boards < won.len() || is_cut(last) {
        Ok(None)
    } else if blocks.iter().any(is_cut) {
        Err(say::board_cut_short())
    } else {
        (0..count).map(|at| across(&blocks, at)).collect::<Result<_, _>>().map(Some)
    }
}

fn blocks(paragraphs: &[Paragraph], won: &[bool]) -> Result<Vec<Block>, Error> {
    let mut blocks: Vec<Block> = Vec::new();
    for paragraph in paragraphs {
        for (at, strip) in paragraph.iter().enumerate() {
            let width = strip.rows.len();
            let is_after_gap = at == 0;
            let fresh = Block { won: vec![false; width], turns: Vec::new() };
            match blocks.last() {
                None if width == count_open(won) || width == won.len() => {
                    blocks.push(Block { won: won.to_vec(), turns: Vec::new() });
                }
                None => blocks.push(fresh),
                Some(last) if last.is_won() => {
                    // Grey lines that lead on to others are the first turns of the next block.
                    let is_padding = paragraph[at..].iter().all(Strip::could_be_padding);
                    if is_padding && !is_after_gap && won.len() > 1 {
                        break;
                    }
                    blocks.push(fresh);
                }
                // Some programs put a gap after every line, so one ends only a block of some boards.
                Some(last) if is_after_gap && last.won.len() < won.len() => blocks.push(fresh),
                Some(_) => {}
            }
            if let Some(block) = blocks.last_mut() {
                block.push(strip)?;
            }
        }
    }
    Ok(blocks)
}

/// The turn `at` of all blocks together.
fn across(blocks: &[Block], at: usize) -> Result<Strip, Error> {
    let mut turn = Strip { word: None, rows: Vec::new() };
    for part in blocks.iter().filter_map(|block| block.turns.get(at)) {
        if turn.word.is_none() {
            turn.word.clone_from(&part.word);
        } else if part.word.is_some() && part.word != turn.word {
            return Err(say::different_words());
        }
        turn.rows.extend_from_slice(&part.rows);
    }
    Ok(turn)
}

fn count_open(won: &[bool]) -> usize {
    won.iter().filter(|&&won| !won).count()
}
