//! The processor's instructions for counting and shifting bits, chosen at run time.
//!
//! A default build for x86-64 may not assume them. It then spends a dozen instructions on counting
//! the cells of a set, and three on a shift by the width of a board.

/// Runs `work`, compiled for those instructions if the processor has them.
///
/// That reaches only the code that is inlined into `work`, which is compiled twice.
#[inline(always)]
pub fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
        fn fast<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[cold]
        #[inline(never)]
        fn portable<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        static IS_DETECTED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
        });
        #[allow(unsafe_code)]
        // SAFETY: every feature that `fast` enables has been detected.
        if *IS_DETECTED { unsafe { fast(work) } } else { portable(work) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    work()
}
