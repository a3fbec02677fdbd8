//! The minimum excluded value.

/// The least whole number that is not among `values`. Takes linear time, however large they are.
///
/// ```
/// assert_eq!(cgt_impartial::mex([0, 1, 3]), 2);
/// assert_eq!(cgt_impartial::mex([]), 0);
/// ```
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let (mut small, mut large) = (0u64, Vec::new());
    for value in values {
        match value {
            ..64 => small |= 1 << value,
            _ => large.push(value - 64),
        }
    }
    if small != u64::MAX {
        return small.trailing_ones().into();
    }
    // The answer is at most the count of values, so larger values can be ignored.
    let mut seen = vec![false; large.len()];
    for value in large.into_iter().filter_map(|value| usize::try_from(value).ok()) {
        if let Some(seen) = seen.get_mut(value) {
            *seen = true;
        }
    }
    64 + seen.iter().take_while(|&&seen| seen).count() as u64
}
