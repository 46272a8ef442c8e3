//! What a certificate is asked for.

/// What a certificate is to be about, and the limits of the checker that must read it.
#[derive(Debug, Clone, Copy)]
pub struct Subject<'a> {
    /// The turns before the solver's root, as a certificate writes them.
    pub played: &'a str,
    /// The guesses that are settled in advance, with any folded letter written plainly.
    pub fixed: &'a [String],
    /// The most lines that it may have.
    pub most_lines: usize,
    /// The most bytes of text.
    pub most_bytes: usize,
    /// The most turns, families and bare guesses on one line.
    pub most_steps: usize,
    /// The most bytes that a checker may need for the positions of all lines.
    pub most_memory: usize,
}
