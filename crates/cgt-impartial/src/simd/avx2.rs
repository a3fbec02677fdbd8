//! The kernels in AVX2.
//!
//! Auto-vectorised loops over arrays measured over twice as slow as these intrinsics. They are safe if
//! the processor supports AVX2: [`Avx2`] is private, and only [`run_or`] uses it, after that check.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Quad, Vector, Vectorized};

/// Runs `work` with AVX2 if the processor has it, and by `otherwise` if not.
#[inline]
pub(super) fn run_or<W: Vectorized>(work: W, otherwise: impl FnOnce(W) -> W::Output) -> W::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn run<W: Vectorized>(work: W) -> W::Output {
        work.run::<Avx2>()
    }

    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: every feature that `run` enables has just been detected.
        unsafe { run(work) }
    } else {
        otherwise(work)
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! intrinsics {
    ($($name:ident: |$a:ident, $b:ident| $call:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Avx2) -> Avx2 {
            let ($a, $b) = (self.0, other.0);
            // SAFETY: this type is used only where AVX2 was detected, and no memory is touched.
            Avx2(unsafe { $call })
        }
    )*};
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(quad: &Quad) -> Avx2 {
        Avx2(bytemuck::cast(quad.0))
    }

    #[inline(always)]
    fn store(self) -> Quad {
        Quad(bytemuck::cast(self.0))
    }

    intrinsics! {
        and: |a, b| _mm256_and_si256(a, b);
        or: |a, b| _mm256_or_si256(a, b);
        xor: |a, b| _mm256_xor_si256(a, b);
        without: |a, b| _mm256_andnot_si256(b, a);
        up: |a, b| _mm256_sllv_epi64(a, b);
        down: |a, b| _mm256_srlv_epi64(a, b);
        after: |a, b| _mm256_alignr_epi8::<8>(a, _mm256_permute2x128_si256::<0x03>(a, b));
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        // SAFETY: as for the other intrinsics.
        unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                self.0,
                _mm256_setzero_si256(),
            ))) as u32
        }
    }
}
