use cgt_games::prelude::*;

use crate::{assert_grundy, assert_read_back, prime_nim};

fn heap(text: &str) -> PrimeNim {
    text.parse().unwrap()
}

#[test]
fn the_values_are_grundy_values_and_positions_read_back() {
    assert_read_back(assert_grundy(|dice| prime_nim(dice, 12)));
}

#[test]
fn the_moves_are_those_of_the_rule_on_numbers() {
    let primes: Vec<u32> = (2..130).filter(|&n| (2..n).all(|d| n % d != 0)).collect();
    let exponent = |n: u32, p: u32| (1..).take_while(|&e| n.is_multiple_of(p.pow(e))).count();
    for (n, m) in (1..130u32).flat_map(|n| (1..130).map(move |m| (n, m))) {
        let keeps_above = |p| primes.iter().all(|&q| q <= p || exponent(n, q) == exponent(m, q));
        let is_legal = primes.iter().any(|&p| exponent(m, p) < exponent(n, p) && keeps_above(p));
        assert_eq!(PrimeNim::new(n).unwrap().has_option(&PrimeNim::new(m).unwrap()), is_legal);
    }
}

#[test]
fn large_heaps_are_factored() {
    let power = |base: u32, exponent| BigUint::from(base).pow(exponent);
    let smooth = power(2, 20_000) * power(1021, 70) * power(1031, 9) * power(1_000_003, 5);
    let printed = PrimeNim::new(smooth).unwrap().to_string();
    assert_eq!(printed, "2^20000 * 1021^70 * 1031^9 * 1000003^5");
    // 50,847,534 primes are below 10^9, and the next two are 10^9 + 7 and 10^9 + 9.
    assert_eq!(heap("1000000016000000063").to_string(), "p[50847535] * p[50847536]");
    assert_eq!(heap("9999991 × 10000019").to_string(), "9999991 * p[664580]");
    assert_eq!(heap("6^3 * p[3] * 7^0 * 1"), heap("1080"));
    assert_eq!(heap("p[18446744073709551615]").grundy_value(), "w^18446744073709551614".parse());
}

#[test]
fn small_heaps_print_as_their_factors() {
    for n in (1..3000u64).chain([3_215_031_751, 99_991 * 99_991, 65_537 * 65_537 * 65_537]) {
        let factor = |text: &str| {
            let (prime, exponent) = text.split_once('^').unwrap_or((text, "1"));
            let prime: u64 = prime.parse().unwrap();
            assert!((2..=prime.isqrt()).all(|d| !prime.is_multiple_of(d)));
            prime.pow(exponent.parse().unwrap())
        };
        let printed = PrimeNim::new(n).unwrap().to_string();
        assert_eq!(printed.split(" * ").map(factor).product::<u64>(), n);
    }
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |text: &str| text.parse::<PrimeNim>().unwrap_err().to_string();
    assert_eq!(refusal("2 * 0"), "column 5: a heap of Prime Nim has at least 1 token, not 0");
    assert_eq!(refusal("p[0]"), "column 1: the rank of a prime is from 1 to 2^64 - 1");
    assert_eq!(
        refusal("18446744073709551557"),
        "column 1: the heap has the prime factor 18446744073709551557, \
         and primes are counted only up to 1000000000000"
    );
    assert_eq!(
        refusal("170141183460469231731687303715884105727"),
        "column 1: the heap is too hard to factor: \
         its prime factors above 10000000 make more than 64 bits"
    );
    let flag = Cancel::new();
    flag.raise();
    let error = PrimeNim::new_within(999_999_999_989u64, &Budget::new().cancel(flag)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}
