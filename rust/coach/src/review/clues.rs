//! The clues that a guess ignored: each way in which it cannot be the answer, by what was known.

use wordsieve_core::{Colouring, Feedback, Game, Word};

use crate::game::History;
use crate::wording::clues as say;

/// Each clue of the `earlier` turns that `guess` broke, in words.
pub(crate) fn ignored(game: &Game, earlier: &History, guess: &Word) -> Vec<String> {
    if !game.has_tiles() {
        return misfits(game, earlier, guess);
    }
    let turns: Vec<Tiles> = earlier.iter().map(|turn| tiles(game, turn)).collect();
    let guess: Vec<char> = game.spell(guess).chars().collect();
    let mut letters: Vec<char> = Vec::new();
    for &(letter, _) in turns.iter().flatten() {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    let known = letters.into_iter().map(|letter| Known::of(letter, &turns, game.colouring()));
    known.flat_map(|known| known.broken_by(&guess)).collect()
}

/// Without tiles, a clue is a whole turn. A user's rule may have graded only its secrets.
fn misfits(game: &Game, earlier: &History, guess: &Word) -> Vec<String> {
    if game.has_names() && game.secrets().binary_search(guess).is_err() {
        return Vec::new();
    }
    let misfits = earlier.iter().filter(|(word, feedback)| game.feedback(word, guess) != *feedback);
    misfits.map(|(word, _)| say::misfit(&game.spell(word))).collect()
}

/// Each letter of a turn, with its colour.
type Tiles = Vec<(char, char)>;

fn tiles(game: &Game, (guess, feedback): &(Word, Feedback)) -> Tiles {
    game.spell(guess).chars().zip(game.spell_feedback(*feedback).chars()).collect()
}

/// What some turns have shown of one letter.
struct Known {
    letter: char,
    /// The places where it was green, and the others where it was played.
    green: Vec<usize>,
    not_green: Vec<usize>,
    /// How many copies the secret may have.
    least: usize,
    most: usize,
}

impl Known {
    fn of(letter: char, turns: &[Tiles], colouring: Colouring) -> Self {
        let mut known =
            Self { letter, green: Vec::new(), not_green: Vec::new(), least: 0, most: usize::MAX };
        for turn in turns {
            let mut shown = 0;
            let mut has_grey = false;
            for (place, &(_, colour)) in turn.iter().enumerate().filter(|(_, one)| one.0 == letter)
            {
                let places = if colour == 'g' { &mut known.green } else { &mut known.not_green };
                places.push(place);
                shown += usize::from(colour != 'b');
                has_grey |= colour == 'b';
            }
            if has_grey {
                known.most = shown;
            }
            let is_counted = colouring == Colouring::Counted;
            known.least = known.least.max(if is_counted { shown } else { shown.min(1) });
        }
        known
    }

    fn broken_by(&self, guess: &[char]) -> Vec<String> {
        let letter = self.letter;
        let copies = guess.iter().filter(|&&one| one == letter).count();
        if self.most == 0 {
            return Vec::from_iter((copies > 0).then(|| say::grey(letter)));
        }
        let mut clues = Vec::new();
        let mut missing_greens = 0;
        for (place, &played) in guess.iter().enumerate() {
            if played != letter && self.green.contains(&place) {
                clues.push(say::green(letter, place));
                missing_greens += 1;
            } else if played == letter && self.not_green.contains(&place) {
                clues.push(say::misplaced(letter, place));
            }
        }
        if copies + missing_greens < self.least {
            clues.push(say::too_few(letter, self.least));
        } else if copies > self.most {
            clues.push(say::too_many(letter, self.most));
        }
        clues
    }
}
