//! Checks a certificate: claims, each that a position costs at least so much, which one rule
//! confirms from the claims before them. docs/certificates.md gives the format and the rule.
//!
//! It knows nothing of how the claims were found, and works everything out from the game.
//! `game` has the rules of play, `reading` turns text into claims, `rule` says what a guess must
//! reach, and `listed` and `free` go through the guesses, the latter with the help of `tiles`.
//! `symmetry` has the changes that spare some guesses of Mastermind.
//!
//! ```
//! use wordsieve_checker::{Certificate, Game};
//!
//! let words = ["bill", "fill", "hill"].map(|word| word.chars().collect()).to_vec();
//! let game = Game { weights: vec![1; 3], guesses: Some(words.clone()), secrets: words, ..Game::default() };
//! let check = |text| Certificate::read(&game, text, 1 << 20, &|_, _| true)?.check(&|_, _| true);
//! assert!(check("wordsieve-certificate 1\n- 6\n").is_ok());
//! assert_eq!(check("wordsieve-certificate 1\n- 7\n").unwrap_err().line, 2);
//! ```

mod free;
mod game;
mod listed;
mod outcome;
mod reading;
mod rule;
mod symmetry;
mod tiles;

pub use game::{Bound, Game, IMPOSSIBLE, Mode, Rule, Word};
pub use outcome::{Progress, Refusal};
pub use reading::{Certificate, MAX_SECRETS, MAX_STEPS};

impl Certificate<'_> {
    /// Checks every line.
    ///
    /// # Errors
    /// On a line that the rule does not confirm.
    pub fn check(&self, progress: Progress) -> Result<(), Refusal> {
        let book = rule::Book::new(self);
        let mut open = Vec::new();
        for claim in &self.claims {
            match &claim.reason {
                reading::Reason::EveryGuess(_) => open.push(claim),
                reading::Reason::Chain => book.check_chain(claim)?,
                reading::Reason::Playing(guesses) => book.check_guesses(claim, guesses)?,
                reading::Reason::Parts(family) => book.check_parts(claim, family)?,
            }
        }
        book.check_symmetries(&open)?;
        match &self.game.guesses {
            Some(guesses) => listed::check(&book, &open, guesses, progress),
            None => free::check(&book, &open, progress),
        }
    }
}
