//! The squares of a shared result, turned into turns by how they are laid out.
//!
//! The boards come in *blocks*: one or more side by side, with a line for each turn. A block ends
//! when all its boards are won, or at a gap. Beside a board that goes on, one that is won is left
//! out, or padded with grey.

use super::notation::{Line, Rows};
use super::wording::counted;
use crate::error::Error;
use crate::rules::Feedback;

/// One turn: its word if that stood beside its squares, and a row for each board that was open.
pub(super) type Squares = (Option<String>, Rows);

/// Some boards side by side.
struct Block {
    won: Vec<bool>,
    turns: Vec<Squares>,
}

impl Block {
    fn is_won(&self) -> bool {
        self.won.iter().all(|&won| won)
    }

    fn push(&mut self, word: Option<&String>, rows: &Rows, win: Feedback) -> Result<(), Error> {
        let open = self.won.iter().filter(|&&won| !won).count();
        let mut rows = rows.clone();
        if rows.len() == self.won.len() {
            if self.won.iter().zip(&rows).any(|(&won, row)| won && *row != Feedback(0)) {
                return Err(unreadable("a board goes on after it is won"));
            }
            let mut won = self.won.iter();
            rows.retain(|_| won.next() == Some(&false));
        } else if rows.len() != open {
            return Err(unreadable(&format!(
                "a line has {}, where {open} are open",
                counted(rows.len(), "board")
            )));
        }
        for (won, row) in self.won.iter_mut().filter(|won| !**won).zip(&rows) {
            *won = *row == win;
        }
        self.turns.push((word.cloned(), rows));
        Ok(())
    }
}

/// The turns in `lines`, for boards of which some are already `won`; `None` if some have yet to come.
pub(super) fn turns(
    lines: &[Line],
    won: &[bool],
    win: Feedback,
) -> Result<Option<Vec<Squares>>, Error> {
    let blocks = blocks(lines, won, win)?;
    let boards: usize = blocks.iter().map(|block| block.won.len()).sum();
    if boards > won.len() {
        let cause = format!(
            "it has more than the {} of this game; give its number of boards, or paste one result",
            counted(won.len(), "board")
        );
        return Err(Error::RefusedOption {
            cause: format!("that result was not used, as {cause}"),
            option: "boards",
        });
    }
    let count = blocks.iter().map(|block| block.turns.len()).max().unwrap_or(0);
    let is_cut = |block: &Block| !block.is_won() && block.turns.len() < count;
    if boards < won.len() || blocks.last().is_some_and(is_cut) {
        return Ok(blocks.is_empty().then(Vec::new));
    } else if blocks.iter().any(is_cut) {
        return Err(unreadable("a board that is not won has fewer rows than the others"));
    }
    let turn = |at: usize| {
        let parts = || blocks.iter().filter_map(|block| block.turns.get(at));
        let word = parts().find_map(|(word, _)| word.clone());
        if parts().any(|(other, _)| other.is_some() && *other != word) {
            return Err(unreadable("its boards have different words for one turn"));
        }
        Ok((word, parts().flat_map(|(_, rows)| rows.clone()).collect()))
    };
    (0..count).map(turn).collect::<Result<_, _>>().map(Some)
}

fn blocks(lines: &[Line], won: &[bool], win: Feedback) -> Result<Vec<Block>, Error> {
    let open = won.iter().filter(|&&won| !won).count();
    let mut blocks: Vec<Block> = Vec::new();
    let mut has_gap = false;
    for line in lines {
        let Line::Squares(word, rows) = line else {
            has_gap = true;
            continue;
        };
        let is_padding = rows.iter().all(|row| *row == Feedback(0));
        match blocks.last() {
            None if rows.len() == open || rows.len() == won.len() => {
                blocks.push(Block { won: won.to_vec(), turns: Vec::new() });
            }
            Some(block)
                if block.is_won()
                    && is_padding
                    && !has_gap
                    && won.len() > 1
                    && blocks.len() * rows.len() >= won.len() =>
            {
                continue;
            }
            // Some programs put a gap after every line, so one parts only blocks that lack boards.
            Some(block) if !(block.is_won() || has_gap && block.won.len() < won.len()) => {}
            _ => blocks.push(Block { won: vec![false; rows.len()], turns: Vec::new() }),
        }
        blocks.last_mut().map_or(Ok(()), |block| block.push(word.as_ref(), rows, win))?;
        has_gap = false;
    }
    Ok(blocks)
}

pub(super) fn unreadable(cause: &str) -> Error {
    Error::Refused(format!("that result was not used, as {cause}; check it, and paste it whole"))
}
