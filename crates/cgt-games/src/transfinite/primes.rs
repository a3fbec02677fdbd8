//! Factoring a heap, and counting the primes up to each factor.

use cgt_core::{BigUint, Error, Meter, Result};
use num_integer::Integer;
use num_prime::nt_funcs::factorize64;
use num_traits::{ToPrimitive, Zero};
use primal_sieve::Sieve;

use super::PrimeNim;

/// Primes up to here are counted by a sieve, in some milliseconds.
const SIEVED: u64 = PrimeNim::MAX_TRIAL_DIVISOR;

/// The prime factors of `heap >= 1`, each as its rank, where 2 has the rank 1, and its exponent.
pub(super) fn ranked_factors(heap: &BigUint, meter: &mut Meter) -> Result<Vec<(u64, u64)>> {
    let factors = factors(heap.clone(), meter)?;
    let primes = factors.iter().map(|&(prime, _)| prime);
    if let Some(prime) = primes.clone().find(|&prime| prime > PrimeNim::MAX_PRIME) {
        return Err(Error::too_large(format_args!(
            "the heap has the prime factor {prime}, and primes are counted only up to {}",
            PrimeNim::MAX_PRIME
        )));
    }
    let sieved = primes.filter(|&prime| prime <= SIEVED).max().unwrap_or(2);
    meter.spend(1 + sieved / 1024)?;
    let sieve = Sieve::new(sieved as usize);
    let rank = |prime, meter: &mut Meter| match prime {
        ..=SIEVED => Ok(sieve.prime_pi(prime as usize) as u64),
        _ => count_primes(prime, meter),
    };
    factors.into_iter().map(|(prime, exponent)| Ok((rank(prime, meter)?, exponent))).collect()
}

/// The primes and their exponents: by trial division, until what is left fits in 64 bits.
fn factors(mut rest: BigUint, meter: &mut Meter) -> Result<Vec<(u64, u64)>> {
    let mut factors = Vec::new();
    for (from, to) in [(0, 1 << 10), (1 << 10, SIEVED as usize)] {
        if rest.bits() <= 64 {
            break;
        }
        for prime in Sieve::new(to).primes_from(from).take_while(|&prime| prime <= to) {
            let exponent = divide_out(&mut rest, prime as u32, meter)?;
            factors.extend((exponent > 0).then_some((prime as u64, exponent)));
            if rest.bits() <= 64 {
                break;
            }
        }
    }
    let rest = rest.to_u64().ok_or_else(|| {
        Error::too_large(format_args!(
            "the heap is too hard to factor: its prime factors above {SIEVED} make more than 64 bits"
        ))
    })?;
    factors.extend(factorize64(rest).into_iter().map(|(prime, power)| (prime, power as u64)));
    Ok(factors)
}

/// Divides by `prime` as often as that is exact, and returns how often.
fn divide_out(rest: &mut BigUint, prime: u32, meter: &mut Meter) -> Result<u64> {
    meter.advance(1)?;
    meter.spend(rest.bits() / 1024)?;
    if !(&*rest % prime).is_zero() {
        return Ok(0);
    }
    let mut exponent = 0;
    // Divide by the largest 64-bit power first, or a power of 2 would cost one division per bit.
    for step in [u64::MAX.ilog(prime.into()), 1] {
        let power = BigUint::from(prime).pow(step);
        while let (quotient, remainder) = rest.div_rem(&power)
            && remainder.is_zero()
        {
            meter.spend(1 + rest.bits() / 1024)?;
            (*rest, exponent) = (quotient, exponent + u64::from(step));
        }
    }
    Ok(exponent)
}

/// The number of primes up to `n >= 1`, by Legendre's recurrence, in `O(n^(3/4))` steps.
///
/// Let `S(v)` count the numbers in `2..=v` that a sieve has not yet struck out. Sieving by `p`
/// strikes out `S(v/p) - S(p - 1)` of them, if `p*p <= v`. Only the `v` of the form `n/i` are needed.
fn count_primes(n: u64, meter: &mut Meter) -> Result<u64> {
    let root = n.isqrt();
    meter.reserve(16 * root)?;
    // `low[v]` is S(v), and `high[i]` is S(n/i).
    let mut low: Vec<u64> = (0..=root).map(|v| v.saturating_sub(1)).collect();
    let mut high: Vec<u64> = (0..=root).map(|i| n / i.max(1) - 1).collect();
    for p in 2..=root {
        let below = low[p as usize - 1];
        if low[p as usize] == below {
            continue;
        }
        let last = root.min(n / (p * p));
        meter.advance(1)?;
        meter.spend(last / 64)?;
        for i in 1..=last {
            let d = i * p;
            let kept = if d <= root { high[d as usize] } else { low[(n / d) as usize] };
            high[i as usize] -= kept - below;
        }
        for v in (p * p..=root).rev() {
            low[v as usize] -= low[(v / p) as usize] - below;
        }
    }
    Ok(high[1])
}

/// Finds the primes of these ranks, up to [`SIEVED`].
pub(super) fn by_rank(ranks: impl Iterator<Item = u64>) -> impl Fn(u64) -> Option<u64> {
    /// The number of primes up to [`SIEVED`].
    const RANKS: u64 = 664_579;
    let largest = ranks.filter(|&rank| rank <= RANKS).max().unwrap_or(1);
    // By Rosser's bound n (ln n + ln ln n), these primes are less than 17 times their rank.
    let sieve = Sieve::new(17 * largest as usize);
    move |rank| (rank <= RANKS).then(|| sieve.nth_prime(rank as usize) as u64)
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;

    use super::*;

    #[test]
    fn the_recurrence_counts_as_the_sieve_does() {
        let (sieve, mut meter) = (Sieve::new(SIEVED as usize), Meter::new(&Budget::new(), "steps"));
        for n in (1..2000).chain([994_009, SIEVED - 1, SIEVED]) {
            assert_eq!(count_primes(n, &mut meter), Ok(sieve.prime_pi(n as usize) as u64), "{n}");
        }
    }
}
