//! Vector instructions, chosen at run time.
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

/// Four words that are worked on as one.
pub(crate) trait Vector: Copy {
    fn load(quad: &Quad) -> Self;
    fn store(self) -> Quad;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    /// Shifts each lane by a count of its own, from 0 to 64.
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

    /// Shifts all lanes up by one count.
    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        self.up(Self::splat(by.into()))
    }
}

/// Work to be compiled for each set of instructions. Only what `run` inlines gains by it.
pub(crate) trait Vectorized {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `work` with the best instructions of this processor.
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

/// Runs plain code, marked `#[inline(always)]`, as the compiler builds it for the best instructions.
#[inline]
pub(crate) fn vectorized<R>(code: impl FnOnce() -> R) -> R {
    struct Plain<F>(F);

    impl<R, F: FnOnce() -> R> Vectorized for Plain<F> {
        type Output = R;

        #[inline(always)]
        fn run<V: Vector>(self) -> R {
            self.0()
        }
    }
    dispatch(Plain(code))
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
