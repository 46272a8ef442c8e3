//! What a check tells its caller.

/// Is told the steps done and the steps in all, and returns whether to go on.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) -> bool + Sync);

/// Why a certificate is not accepted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    /// The line at fault, counting from one.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Refusal {
    pub(crate) fn stopped() -> Self {
        Self { line: 0, cause: "the check was stopped".to_owned() }
    }
}
