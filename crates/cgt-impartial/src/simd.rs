//! Vector instructions, chosen at run time.
//!
//! The kernels are plain loops over arrays. Each is compiled twice, for the baseline of the target
//! and for AVX2, so there is one source for both paths.

/// Runs `kernel` as compiled for the best instructions of this processor.
///
/// The closure and all that it calls must be `#[inline(always)]`, or they stay portable.
#[inline]
pub(crate) fn vectorized<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(test)]
    if PORTABLE.get() {
        return kernel();
    }
    dispatch(kernel)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn dispatch<R, F: FnOnce() -> R>(kernel: F) -> R {
    kernel()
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
