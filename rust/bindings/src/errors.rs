//! Bad input, as Python sees it.

use pyo3::prelude::*;
use wordsieve_coach::Error;

pyo3::create_exception!(
    wordsieve,
    WordsieveError,
    pyo3::exceptions::PyValueError,
    "Bad input. The message names the cause and the fix."
);

pub fn refuse(cause: impl std::fmt::Display) -> PyErr {
    WordsieveError::new_err(cause.to_string())
}

/// The engine's refusal. Any option that it names is spelled as the caller would write it.
pub fn relay(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let Error::RefusedOption { cause, option } = &error else { return refuse(error) };
    let spelled = Python::attach(|py| {
        py.import("wordsieve.support.errors")?
            .call_method1("option", (option,))?
            .extract::<String>()
    });
    spelled.map_or_else(|failure| failure, |option| refuse(format!("{cause} ({option})")))
}
