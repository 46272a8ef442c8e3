//! All strings of the game's letters. This holds under positional colouring alone, where a tile's
//! colour depends on no other tile.

use super::rule::Tiles;
use crate::error::Stopped;
use crate::kernels::free::{self, all_tiles, best_tiles, finest_tiles};
use crate::offers::guess::Guess;
use crate::offers::kernels::Visit;
use crate::offers::strings::{Quest, Selection, Strings};
use crate::rules::{FOREIGN, Word};
use crate::scoring::Descent;
use crate::watch::Watch;

/// The letters after a stem. With one, too few openers share a survey; with three, the stem's
/// groups are too large to rule out as many.
const TAIL: usize = 2;

impl Strings for Tiles {
    fn count(&self) -> u128 {
        self.game().strings()
    }

    fn place_of(&self, guess: Guess) -> u128 {
        let base = self.game().alphabet.len() as u128;
        let digits = &Word::from(guess).0[..self.game().length];
        digits.iter().fold(0, |place, &digit| place * base + u128::from(digit))
    }

    fn survey(
        &self,
        secrets: &[u32],
        selection: Selection,
        need: usize,
        visit: Visit,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let game = self.game();
        let words = self.words(secrets);
        let (places, span) = match selection {
            Selection::Best => (best_tiles(&words, game.length), 0..u128::MAX),
            Selection::Checked => (finest_tiles(&words, game.length), 0..u128::MAX),
            Selection::Span(span) => {
                (all_tiles(&words, game.length, 0..game.alphabet.len() as u8), span)
            }
        };
        let visit = &mut |word: Word, groups| visit(word.into(), groups);
        free::Strings { places: &places, span, need, visit, watch }.survey()
    }

    fn find_good(&self, quest: &Quest, watch: &Watch) -> Result<Vec<Guess>, Stopped> {
        let words = self.words(quest.secrets);
        let descent =
            Descent::new(self.game(), &words, quest.hints, quest.costs, quest.count, watch);
        Ok(descent.run(quest.evaluations)?.into_iter().map(|(_, word)| word.into()).collect())
    }

    fn stem(&self, guess: Guess) -> Option<Guess> {
        let length = self.game().length;
        let kept = length.checked_sub(TAIL).filter(|&kept| kept > 0)?;
        let mut stem = Word::from(guess);
        stem.0[kept..length].fill(FOREIGN);
        Some(stem.into())
    }

    fn sharing_a_stem(&self) -> u128 {
        (self.game().alphabet.len() as u128).pow(TAIL as u32)
    }
}
