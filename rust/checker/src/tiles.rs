//! How strings of letters sort some candidates, under positional feedback.
//!
//! A letter in a place sorts them into three colours whatever the other letters are.

use std::array::from_fn;
use std::collections::BTreeSet;

use crate::game::{Feedback, Word};

/// The endings that are counted together.
const LANES: usize = 16;

/// A letter for one place, with the colour that each candidate gives it.
pub(crate) struct Tile {
    letter: char,
    colours: Vec<u8>,
}

impl Tile {
    /// The tiles that must be tried in `place`. One that another refines tells no more than that,
    /// and a letter that no candidate has tells nothing.
    pub fn all(candidates: &[&Word], place: usize) -> Vec<Self> {
        let letters: BTreeSet<char> = candidates.iter().copied().flatten().copied().collect();
        let mut kept: Vec<Self> = Vec::new();
        for letter in letters {
            let colour =
                |word: &&Word| u8::from(word.contains(&letter)) + u8::from(word[place] == letter);
            let tile = Self { letter, colours: candidates.iter().map(colour).collect() };
            if !kept.iter().any(|other| other.refines(&tile)) {
                kept.retain(|other| !tile.refines(other));
                kept.push(tile);
            }
        }
        kept
    }

    /// Whether any two candidates that `other` tells apart, this does too.
    fn refines(&self, other: &Self) -> bool {
        let mut theirs_for = [None; 3];
        let mut pairs = self.colours.iter().zip(&other.colours);
        pairs.all(|(&ours, &theirs)| *theirs_for[usize::from(ours)].get_or_insert(theirs) == theirs)
    }
}

/// A candidate, by its place among them all, and the colours that it gives some letters.
type Member = (usize, Feedback);

/// Some letters of a string.
pub(crate) struct Part {
    pub letters: Word,
    /// Those with the same colours, a *class*, stand together.
    members: Vec<Member>,
}

impl Part {
    pub fn empty(candidates: usize) -> Self {
        Self { letters: Word::new(), members: (0..candidates).map(|at| (at, 0)).collect() }
    }

    pub fn with(&self, tile: &Tile) -> Self {
        let mut members = Vec::with_capacity(self.members.len());
        for colour in 0..3 {
            let alike = self.members.iter().filter(|&&(at, _)| tile.colours[at] == colour);
            members.extend(alike.map(|&(at, shown)| (at, 3 * shown + Feedback::from(colour))));
        }
        Self { letters: [&self.letters[..], &[tile.letter]].concat(), members }
    }

    /// Its classes of two or more: no other has a repeat.
    pub fn classes(&self) -> Vec<&[Member]> {
        let all = self.members.chunk_by(|one, other| one.1 == other.1);
        all.filter(|class| class.len() > 1).collect()
    }
}

/// The candidates that `tile` takes out of their `classes`, if the commonest colour of each stays.
pub(crate) fn taken_out(classes: &[&[Member]], tile: &Tile) -> usize {
    let of_class = |class: &&[Member]| {
        let mut sizes = [0; 3];
        for &(at, _) in *class {
            sizes[usize::from(tile.colours[at])] += 1;
        }
        class.len() - sizes[0].max(sizes[1]).max(sizes[2])
    };
    classes.iter().map(of_class).sum()
}

/// Some ways to fill the last two places.
pub(crate) struct Endings {
    pub letters: Vec<Word>,
    /// For each candidate and ending, one bit of nine, which stands for the two colours.
    bits: Vec<[u16; LANES]>,
}

impl Endings {
    /// Every ending of the tiles in `places`. Those that tell about as much stand together.
    pub fn all(places: &[Vec<Tile>], candidates: usize) -> Vec<Self> {
        let mut parts = vec![Part::empty(candidates)];
        for tiles in places {
            let longer = parts.iter().flat_map(|part| tiles.iter().map(|tile| part.with(tile)));
            parts = longer.collect();
        }
        let pairs_left = |part: &Part| part.classes().iter().map(|class| class.len().pow(2)).sum();
        parts.sort_by_cached_key::<usize, _>(pairs_left);
        parts.chunks(LANES).map(Self::new).collect()
    }

    fn new(parts: &[Part]) -> Self {
        let mut bits = vec![[0; LANES]; parts[0].members.len()];
        for (lane, part) in parts.iter().cycle().take(LANES).enumerate() {
            for &(at, shown) in &part.members {
                bits[at][lane] = 1 << shown;
            }
        }
        Self { letters: parts.iter().map(|part| part.letters.clone()).collect(), bits }
    }

    /// The repeats that each ending leaves in `classes`.
    pub fn repeats(&self, classes: &[&[Member]]) -> [u16; LANES] {
        let mut repeats = [0; LANES];
        for class in classes {
            let mut seen = self.bits[class[0].0];
            for &(at, _) in &class[1..] {
                let bits = self.bits[at];
                repeats = from_fn(|lane| repeats[lane] + u16::from(seen[lane] & bits[lane] != 0));
                seen = from_fn(|lane| seen[lane] | bits[lane]);
            }
        }
        repeats
    }
}
