//! The engine as the private Python module `wordsieve._native`, typed in `_native.pyi`.
//! It only converts values, releases the GIL, maps errors, and relays Ctrl-C and progress.

mod boards;
mod checker;
mod coach;
mod dates;
mod errors;
mod game;
mod running;
mod solver;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        boards::Boards,
        checker::check,
        coach::{Coach, Session, daily_weights, overview},
        dates::{day_of_puzzle, day_of_serial, read_dates},
        errors::WordsieveError,
        game::{Game, Position, choose, equations, primes},
        solver::Solver,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const RELEASE_BUILD: bool = !cfg!(debug_assertions);
    #[pymodule_export]
    const WON: &str = wordsieve_core::WON;
    #[pymodule_export]
    const GUESS: u64 = wordsieve_core::GUESS;
    #[pymodule_export]
    const LONGEST_GAME: usize = wordsieve_core::LONGEST_GAME;
    #[pymodule_export]
    const MAX_BOARDS: usize = wordsieve_core::MAX_BOARDS;
    #[pymodule_export]
    const MAX_CHECKED_SECRETS: usize = wordsieve_checker::MAX_SECRETS;
    #[pymodule_export]
    const MIN_LENGTH: usize = wordsieve_core::MIN_LENGTH;
    #[pymodule_export]
    const MAX_LENGTH: usize = wordsieve_core::MAX_LENGTH;
    #[pymodule_export]
    const MAX_WORDS: usize = wordsieve_core::MAX_WORDS;
    #[pymodule_export]
    const MAX_WORST_GUESSES: u32 = wordsieve_core::MAX_WORST_GUESSES;
    #[pymodule_export]
    const ORIGINAL_WEIGHT: u64 = wordsieve_coach::ORIGINAL_WEIGHT;
    #[pymodule_export]
    const MANY_CANDIDATES: usize = wordsieve_core::MANY_CANDIDATES;
    #[pymodule_export]
    const EVALUATIONS: usize = wordsieve_core::EVALUATIONS;
}
