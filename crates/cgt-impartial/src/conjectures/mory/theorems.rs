//! Formulas for mory sequences, and the Folklore theorem.
//!
//! Theorems 1 to 7 are from Yuto Moriwaki's master's thesis talk (Hiroshima University, 2025), with
//! side conditions added where computation called for them. In this form they are checked over
//! ranges and not proved, so each gives a [`Prediction`]. Each returns an error if it does not apply.
//!
//! ```
//! use cgt_impartial::theorems;
//!
//! let prediction = theorems::predict_mory(&"1, 15".parse()?)?;
//! assert_eq!(prediction.to_string(), "2, [16, 17, 30](+15) (predicted by Theorem 2)");
//! assert!(theorems::theorem_5(&"1, 2, 4".parse()?).is_err());
//! # Ok::<(), cgt_core::Error>(())
//! ```

use cgt_core::{Error, ErrorKind, Result};
use num_integer::Integer;

use crate::heap::SubtractionSet;
use crate::sequence::{Period, Prediction, Sequence};

/// The most terms of a prediction, as they must fit in one set of moves.
const MAX_TERMS: usize = SubtractionSet::MAX_MOVES;
/// The longest move that the formulas take. Trial division is then instant, and no sum overflows.
const MAX_MOVE: u64 = 1_000_000_000_000;

/// The mory sequence by the first of the theorems that applies to the set divided by its gcd.
///
/// # Errors
/// None applies. Here and below, a move over 10¹², or a result of over 2,000,000 terms or past 2⁶⁴,
/// is an error of kind [`TooLarge`](ErrorKind::TooLarge).
pub fn predict_mory(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    let reduced = SubtractionSet::new(set.moves().iter().map(|mv| mv / set.gcd()))?;
    for theorem in [theorem_1, theorem_2, theorem_3, theorem_4, theorem_5, theorem_6, theorem_7] {
        let prediction = match theorem(&reduced) {
            Err(error) if error.kind() == ErrorKind::InvalidInput => continue,
            prediction => prediction?,
        };
        let scaled = |terms: &[u64]| {
            terms.iter().map(|&term| product(term, set.gcd())).collect::<Result<_>>()
        };
        let claim = prediction.claim();
        let increments = scaled(claim.common_increment().as_slice())?;
        let claim = Sequence::new(scaled(claim.head())?, scaled(claim.cycle())?, increments)?;
        return Ok(Prediction::new(claim, prediction.source()));
    }
    Err(Error::invalid("none of Theorems 1 to 7 applies to the set"))
}

/// For `{a..b}`: `[a+b](+a)`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_1(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        ref all @ [a, ..] if is_run(all, a) => {
            predict("Theorem 1", [], [a + all[all.len() - 1]], a)
        }
        _ => Err(needs("Theorem 1", "a set {a..b}")),
    }
}

/// For `{1..t-1, b}` with `2 <= t <= b`: `t..c-1, [b+1..b+c-1, 2b](+b)`, where `c` is the least
/// divisor of `b` that is at least `t`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_2(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [ref run @ .., b] if !run.is_empty() && is_run(run, 1) => {
            let t = run.len() as u64 + 1;
            let c = least_divisor(b, t);
            predict("Theorem 2", t..c, (b + 1..b + c).chain([2 * b]), b)
        }
        _ => Err(needs("Theorem 2", "a set {1..t-1, b} with 2 <= t <= b")),
    }
}

/// For `{1, a, b}` with `a` odd and `b` even: `[a+b, 2b](+b)`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_3(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [1, a, b] if a.is_odd() && b.is_even() => predict("Theorem 3", [], [a + b, 2 * b], b),
        _ => Err(needs("Theorem 3", "a set {1, a, b} with a odd and b even")),
    }
}

/// For `{1, a, b}` with `b` odd, whose least prime factor `c` is below the prime `a`:
/// `2..c-1, [b+1..b+c-1 without b + (a mod c), a+b, 2b](+b)`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_4(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [1, a, b] if b.is_odd() && least_divisor(a, 2) == a && least_divisor(b, 2) < a => {
            let c = least_divisor(b, 2);
            let run = (b + 1..b + c).filter(|&term| term != b + a % c);
            predict("Theorem 4", 2..c, run.chain([a + b, 2 * b]), b)
        }
        _ => Err(needs(
            "Theorem 4",
            "a set {1, a, b} with a prime, and b odd with a prime factor below a",
        )),
    }
}

/// For `{1, a, 2a}` with `a >= 3`: `[3a](+a)`. It is false for `a = 2`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_5(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [1, a, b] if a >= 3 && b == 2 * a => predict("Theorem 5", [], [3 * a], a),
        _ => Err(needs("Theorem 5", "a set {1, a, 2a} with a >= 3")),
    }
}

/// For `{a, b}` with `k = ceil(b/a)` even: `[a+b, ka+b](+ka)`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_6(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [a, b] if b.div_ceil(a).is_even() => {
            let ka = b.next_multiple_of(a);
            predict("Theorem 6", [], [a + b, ka + b], ka)
        }
        _ => Err(needs("Theorem 6", "a set {a, b} with ceil(b/a) even")),
    }
}

/// For `{a, b}` as in [`folklore_period`], the first four terms only:
/// `a+b, a(2b+r), a(2b+r+1), a((2a+1)b + (a+1)r)`, where `r = b mod a`.
///
/// # Errors
/// The set is of another form.
pub fn theorem_7(set: &SubtractionSet) -> Result<Prediction<Sequence>> {
    match *moves(set)? {
        [a, b] if is_folklore(a, b) => {
            let (r, period) = (b % a, product(a, 2 * b + b % a)?);
            let fourth = product(a, period.saturating_add(b + r))?;
            predict("Theorem 7", [a + b, period, period + a, fourth], [], 0)
        }
        _ => Err(needs("Theorem 7", "a set {a, b} with a >= 2, gcd(a, b) = 1 and ceil(b/a) odd")),
    }
}

/// The Folklore theorem (*Winning Ways*; proved by Moriwaki): if `a >= 2`, `gcd(a, b) = 1` and
/// `ceil(b/a)` is odd, then `{a, b, a+b}` has no preperiod, and the period `a(2b + (b mod a))`.
///
/// # Errors
/// The set is of another form.
pub fn folklore_period(set: &SubtractionSet) -> Result<Period> {
    let (a, b) = folklore_pair(set)?;
    Ok(Period::new(0, product(a, 2 * b + b % a)?))
}

/// One period of the values in the Folklore theorem, as blocks `(value, length)` of equal values.
///
/// The blocks follow Moriwaki's proof, but are partly reconstructed, and so only checked.
///
/// # Errors
/// As [`folklore_period`].
pub fn folklore_blocks(set: &SubtractionSet) -> Result<Prediction<Vec<(u32, u64)>>> {
    let (a, b) = folklore_pair(set)?;
    check_length(2 * b + 8 * a)?;
    let (k, r) = (b / (2 * a), b % a);
    let pairs = |low: u32, times: u64| (0..times).flat_map(move |_| [(low, a), (low + 1, a)]);
    let mut blocks: Vec<_> = pairs(0, k).collect();
    for u in (1..a).map(|j| j * r % a) {
        blocks.extend([(0, u), (2, a - u), (1, u), (3, a - u)]);
        blocks.extend(pairs(2, k - 1));
        if let Some(w) = (u + r).checked_sub(a) {
            blocks.extend([(2, a), (3, w), (0, a - u), (3, a - r), (2, w), (1, a - u)]);
            blocks.extend(pairs(0, k));
        } else {
            blocks.extend([(2, u + r), (0, a - u), (3, u), (1, a - u)]);
            blocks.extend(pairs(0, k - 1));
        }
    }
    blocks.extend(pairs(2, k).chain([(2, r)]));
    blocks.retain(|block| block.1 > 0);
    Ok(Prediction::new(blocks, "the proof of the Folklore theorem"))
}

fn is_folklore(a: u64, b: u64) -> bool {
    a >= 2 && a.gcd(&b) == 1 && b.div_ceil(a).is_odd()
}

fn folklore_pair(set: &SubtractionSet) -> Result<(u64, u64)> {
    match *moves(set)? {
        [a, b, sum] if sum == a + b && is_folklore(a, b) => Ok((a, b)),
        _ => Err(needs(
            "the Folklore theorem",
            "a set {a, b, a+b} with a >= 2, gcd(a, b) = 1 and ceil(b/a) odd",
        )),
    }
}

fn moves(set: &SubtractionSet) -> Result<&[u64]> {
    match set.moves() {
        [.., last] if *last > MAX_MOVE => {
            Err(Error::too_large(format_args!("the formulas take moves up to {MAX_MOVE}")))
        }
        moves => Ok(moves),
    }
}

fn is_run(moves: &[u64], first: u64) -> bool {
    moves.iter().copied().eq(first..first + moves.len() as u64)
}

/// The least divisor of `n` that is at least `least <= n`.
fn least_divisor(n: u64, least: u64) -> u64 {
    let small = (1..=n.isqrt()).filter(|divisor| n.rem_euclid(*divisor) == 0);
    small
        .flat_map(|divisor| [divisor, n / divisor])
        .filter(|&divisor| divisor >= least)
        .min()
        .unwrap_or(n)
}

fn product(a: u64, b: u64) -> Result<u64> {
    a.checked_mul(b).ok_or_else(|| Error::too_large("a predicted term passes 2^64"))
}

fn check_length(terms: u64) -> Result<()> {
    if terms > MAX_TERMS as u64 {
        return Err(Error::too_large(format_args!(
            "a prediction may have at most {MAX_TERMS} terms"
        )));
    }
    Ok(())
}

fn predict(
    theorem: &'static str,
    head: impl IntoIterator<Item = u64>,
    cycle: impl IntoIterator<Item = u64>,
    increment: u64,
) -> Result<Prediction<Sequence>> {
    let head: Vec<u64> = head.into_iter().take(MAX_TERMS + 1).collect();
    let cycle: Vec<u64> = cycle.into_iter().take(MAX_TERMS + 1).collect();
    check_length((head.len() + cycle.len()) as u64)?;
    Ok(Prediction::new(Sequence::new(head, cycle, vec![increment])?, theorem))
}

fn needs(theorem: &str, form: &str) -> Error {
    Error::invalid(format_args!("{theorem} does not apply: it needs {form}"))
}
