//! Recursion that cannot overflow the stack.

/// Room for the frames between two calls of [`with_stack`], in an unoptimised build too.
const RED_ZONE: usize = 128 << 10;
const SEGMENT: usize = 2 << 20;

/// Runs `step`, on a new stack segment if the current one is nearly used up.
///
/// Wrap the body of a recursive function in it, and its depth is limited by memory alone.
///
/// ```
/// fn depth(n: u64) -> u64 {
///     cgt_core::with_stack(|| if n == 0 { 0 } else { 1 + depth(n - 1) })
/// }
/// assert_eq!(depth(1_000_000), 1_000_000);
/// ```
#[inline]
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RED_ZONE, SEGMENT, step)
}
