//! Reading vectors from blocks of bytes.

use fearless_simd::prelude::*;

use crate::rules::Lanes;

/// The native vector that starts at lane `at`.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, lanes: &Lanes, at: usize) -> S::u8s {
    S::u8s::from_slice(simd, &lanes.0[at..at + S::u8s::LEN])
}
