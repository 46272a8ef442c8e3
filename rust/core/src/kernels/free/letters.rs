//! The letters that are worth trying in each place of a free guess.
//!
//! Under positional feedback a letter in a place, a *tile*, splits the candidates into at most
//! three classes whatever the other tiles are. Outside hard mode, a guess that cannot win is no
//! better than one whose groups lie within its own. So two kinds of guess need not be tried:
//!
//! - one with a tile whose classes another letter there would split further, or just the same;
//! - one with two tiles that only ask whether their letters occur, where the two letters would ask
//!   more, or just the same, if they changed places.
//!
//! Each replacement separates more pairs or makes an earlier string, so a best guess remains.

use crate::rules::Word;

#[derive(Debug, Clone)]
pub(crate) struct Tile {
    pub place: usize,
    pub letter: u8,
    /// For each candidate: 0 grey, 1 yellow, 2 green.
    pub colours: Vec<u8>,
    /// The places where this letter would only ask whether it occurs; none if all must be tried.
    plain: u16,
}

impl Tile {
    /// Whether `self` and `other` are better, or as good and earlier, in each other's places.
    #[inline(always)]
    pub fn should_swap(&self, other: &Self) -> bool {
        let plain = |tile: &Self, place: usize| tile.plain >> place & 1 == 1;
        plain(self, self.place)
            && plain(other, other.place)
            && (!plain(self, other.place)
                || !plain(other, self.place)
                || (self.letter != other.letter
                    && (self.place < other.place) == (self.letter > other.letter)))
    }

    /// Whether each of its classes lies within one of `other`.
    fn refines(&self, other: &Self) -> bool {
        let mut within = [None; 3];
        let mut pairs = self.colours.iter().zip(&other.colours);
        pairs.all(|(&ours, &theirs)| *within[usize::from(ours)].get_or_insert(theirs) == theirs)
    }

    fn pairs_together(&self) -> usize {
        let mut sizes = [0; 3];
        self.colours.iter().for_each(|&colour| sizes[usize::from(colour)] += 1);
        sizes.iter().map(|size| size * size).sum()
    }
}

/// For each place in order, the tiles of `letters`.
pub(crate) fn all_tiles(
    candidates: &[Word],
    length: usize,
    letters: impl Iterator<Item = u8>,
) -> Vec<Vec<Tile>> {
    let mut places = vec![Vec::new(); length];
    for letter in letters {
        let has: Vec<u8> =
            candidates.iter().map(|word| word.0[..length].contains(&letter).into()).collect();
        for (place, tiles) in places.iter_mut().enumerate() {
            let colour = |(word, has): (&Word, &u8)| has + u8::from(word[place] == letter);
            tiles.push(Tile {
                place,
                letter,
                colours: candidates.iter().zip(&has).map(colour).collect(),
                plain: 0,
            });
        }
    }
    places
}

/// For each place, the tiles worth trying, the best first. The places with the most come last.
pub(crate) fn best_tiles(candidates: &[Word], length: usize) -> Vec<Vec<Tile>> {
    let mut places = used_tiles(candidates, length);
    mark_plain(&mut places);
    keep_finest(places)
}

/// The same, but that no two are left out for being better in each other's places.
pub(crate) fn finest_tiles(candidates: &[Word], length: usize) -> Vec<Vec<Tile>> {
    keep_finest(used_tiles(candidates, length))
}

fn used_tiles(candidates: &[Word], length: usize) -> Vec<Vec<Tile>> {
    let mut used = [false; 256];
    candidates
        .iter()
        .flat_map(|word| &word.0[..length])
        .for_each(|&letter| used[usize::from(letter)] = true);
    all_tiles(candidates, length, (0..=u8::MAX).filter(|&letter| used[usize::from(letter)]))
}

fn mark_plain(places: &mut [Vec<Tile>]) {
    for letter in 0..places[0].len() {
        let is_plain = |tile: &Tile| !(tile.colours.contains(&1) && tile.colours.contains(&2));
        let plain = places
            .iter()
            .enumerate()
            .map(|(at, tiles)| u16::from(is_plain(&tiles[letter])) << at)
            .sum();
        for tiles in &mut *places {
            tiles[letter].plain = plain;
        }
    }
}

fn keep_finest(mut places: Vec<Vec<Tile>>) -> Vec<Vec<Tile>> {
    for tiles in &mut places {
        // A tile comes after all that refine it, and after the earlier letters that equal it.
        tiles.sort_by_cached_key(Tile::pairs_together);
        for tile in std::mem::take(tiles) {
            if !tiles.iter().any(|kept: &Tile| kept.refines(&tile)) {
                tiles.push(tile);
            }
        }
    }
    places.sort_by_key(Vec::len);
    places
}
