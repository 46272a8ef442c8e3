//! What any rule without tiles offers the search: strict mode, and a notation for certificates.

use std::sync::Arc;

use super::guess::Guess;
use super::hard_mode::{HardMode, Legality, key_of_turns};
use super::notation::Notation;
use super::numbered::Numbered;
use super::offer::Offer;
use super::rule::Rule;
use crate::error::Error;
use crate::kernels::Layout;
use crate::kernels::any::Tally;
use crate::rules::{Bits, Feedback, Grading, Hints, Word, own};

pub(super) fn offer(numbered: &Arc<Numbered>) -> Offer {
    let mut offer = Offer::plain(numbered.clone());
    let untiled = Arc::new(Untiled(numbered.clone()));
    if numbered.game().is_hard() {
        offer.hard_mode = Some(untiled.clone());
    }
    offer.notation = Some(untiled);
    offer
}

struct Untiled(Arc<Numbered>);

impl HardMode for Untiled {
    fn first_hints(&self) -> Hints {
        self.0.root.hints.clone()
    }

    fn after(&self, hints: &Hints, guess: Guess, feedback: Feedback) -> Hints {
        self.0.game().hints_after(hints, &guess.into(), feedback)
    }

    fn allows(&self, hints: &Hints, guess: Guess) -> bool {
        self.0.game().misfit(hints, &guess.into()).is_none()
    }

    fn legality(&self, guesses: &[Guess]) -> Legality {
        let words: Vec<Word> = guesses.iter().map(|&guess| guess.into()).collect();
        let layout = Layout::new(self.0.game(), words.iter().copied());
        Box::new(move |hints| {
            let mut allowed = Bits::full(words.len());
            for turn in hints.turns() {
                Tally::with(|tally| {
                    layout.grade(&turn.guess, tally);
                    tally.keep_those_with(turn.feedback, &mut allowed);
                });
            }
            allowed
        })
    }

    /// Where every guess is a secret, the legal guesses are just the candidates.
    fn key(&self, hints: &Hints) -> u128 {
        if self.0.are_all_candidates { 0 } else { key_of_turns(hints) }
    }
}

impl Notation for Untiled {
    fn version(&self) -> u8 {
        2
    }

    fn most_groups(&self) -> usize {
        if self.0.game().has_names() { usize::MAX } else { self.0.most_groups() }
    }

    fn secrets_in_game(&self) -> usize {
        self.0.game().secrets.len()
    }

    fn read_guess(&self, text: &str) -> Result<Guess, Error> {
        let game = self.0.game();
        if !game.has_names() {
            return game.word(text).map(Guess::from);
        }
        let word = text.parse().ok().and_then(|number: usize| game.guesses.get(number));
        word.map(|&word| word.into()).ok_or_else(|| Error::UnknownName(text.to_owned()))
    }

    /// Names and their feedback may hold any character, so those are written as their numbers.
    fn write_turn(&self, guess: Guess, feedback: Feedback) -> String {
        let game = self.0.game();
        let word = Word::from(guess);
        if let Grading::Own(_) = game.grading {
            return format!("{:06}={}", own::number_of(&word), feedback.0);
        }
        let letters: String = (0..game.length).map(|at| game.alphabet.letter(word[at])).collect();
        format!("{letters}={}", game.spell_feedback(feedback))
    }

    fn key_of_hints(&self, hints: &Hints) -> u128 {
        key_of_turns(hints)
    }

    fn count_hints(&self, hints: &Hints) -> usize {
        hints.turns().count()
    }
}
