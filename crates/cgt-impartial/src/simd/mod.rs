//! SIMD instructions, selected at run time.
//!
//! A kernel is written once, against [`Vector`], and compiled for plain words and for AVX2.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod shift;

pub(crate) use shift::Shift;

/// Four words in memory, and the portable [`Vector`].
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Quad(pub(crate) [u64; 4]);

/// A SIMD vector of four 64-bit lanes.
pub(crate) trait Vector: Copy {
    fn load(quad: &Quad) -> Self;
    fn store(self) -> Quad;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each lane left by its own count, from 0 to 64.
    fn up(self, by: Self) -> Self;
    fn down(self, by: Self) -> Self;
    /// The last lane of `below`, and then the first three of these.
    fn after(self, below: Self) -> Self;
    /// One bit for each lane that is 0.
    fn zero_lanes(self) -> u32;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(&Quad([word; 4]))
    }

    /// Shifts all lanes left by the same count.
    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        self.up(Self::splat(by.into()))
    }
}

/// Code that is compiled once for each instruction set. Only what is inlined into `run` benefits.
pub(crate) trait Vectorized {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `work` with the best instruction set that the processor supports.
#[inline]
pub(crate) fn dispatch<W: Vectorized>(work: W) -> W::Output {
    #[cfg(test)]
    if PORTABLE.get() {
        return portable(work);
    }
    #[cfg(target_arch = "x86_64")]
    return avx2::run_or(work, portable);
    #[cfg(not(target_arch = "x86_64"))]
    portable(work)
}

#[inline(never)]
fn portable<W: Vectorized>(work: W) -> W::Output {
    work.run::<Quad>()
}

/// Runs a closure, marked `#[inline(always)]`, auto-vectorised for the best instruction set.
#[inline]
pub(crate) fn vectorized<R>(code: impl FnOnce() -> R) -> R {
    struct Closure<F>(F);

    impl<R, F: FnOnce() -> R> Vectorized for Closure<F> {
        type Output = R;

        #[inline(always)]
        fn run<V: Vector>(self) -> R {
            self.0()
        }
    }
    dispatch(Closure(code))
}

macro_rules! lane_by_lane {
    ($($name:ident: $lane:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Quad) -> Quad {
            let (a, b, lane) = (self.0, other.0, $lane);
            Quad([lane(a[0], b[0]), lane(a[1], b[1]), lane(a[2], b[2]), lane(a[3], b[3])])
        }
    )*};
}

impl Vector for Quad {
    #[inline(always)]
    fn load(quad: &Quad) -> Quad {
        *quad
    }

    #[inline(always)]
    fn store(self) -> Quad {
        self
    }

    lane_by_lane! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        without: |a, b: u64| a & !b;
        up: |word: u64, by| word.unbounded_shl(by as u32);
        down: |word: u64, by| word.unbounded_shr(by as u32);
    }

    #[inline(always)]
    fn after(self, below: Quad) -> Quad {
        Quad([below.0[3], self.0[0], self.0[1], self.0[2]])
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (0..4).fold(0, |lanes, lane| lanes | u32::from(self.0[lane] == 0) << lane)
    }
}

#[cfg(test)]
thread_local!(static PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Runs `test` on the portable path, and then on the best one.
#[cfg(test)]
pub(crate) fn on_each_path(mut test: impl FnMut()) {
    for portable in [true, false] {
        PORTABLE.set(portable);
        test();
    }
}
