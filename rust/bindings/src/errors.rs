//! Bad input, as Python sees it.

use pyo3::prelude::*;

pyo3::create_exception!(
    wordsieve,
    WordsieveError,
    pyo3::exceptions::PyValueError,
    "Bad input. The message names the cause and the fix."
);

pub fn refuse(cause: impl std::fmt::Display) -> PyErr {
    WordsieveError::new_err(cause.to_string())
}
