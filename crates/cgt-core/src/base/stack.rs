//! Recursion that cannot overflow the stack.

/// Enough stack for the frames between two calls of [`with_stack`], even in a debug build.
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
///
/// # Panics
/// If the system refuses the memory for a new segment.
#[inline]
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    if stacker::remaining_stack().is_some_and(|bytes| bytes >= RED_ZONE) {
        return step();
    }
    let (mut step, mut result) = (Some(step), None);
    on_new_segment(&mut || result = step.take().map(|step| step()));
    result.expect("the step runs once")
}

/// Not generic, so that it is compiled once.
#[cold]
fn on_new_segment(step: &mut dyn FnMut()) {
    stacker::grow(SEGMENT, step);
}
