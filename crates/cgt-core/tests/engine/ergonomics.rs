//! What a newcomer writes first compiles, and types are still inferred where they were.
#![allow(clippy::op_ref)]

use std::ops::{Add, Sub};

use cgt_core::{BigInt, BigUint, Dyadic, Game, Result};

#[test]
fn every_integer_type_is_accepted() {
    macro_rules! check {
        ($($integer:ty)*) => {$(
            assert_eq!(Game::nimber(3 as $integer).to_string(), "*3");
            for n in [<$integer>::MIN, 3, <$integer>::MAX] {
                assert_eq!(Game::from(n).to_string(), n.to_string());
                assert_eq!(Dyadic::from(n).to_string(), n.to_string());
            }
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    fn generic(n: impl Into<BigUint>) -> Game {
        Game::nimber(n)
    }
    assert_eq!([generic(3u8), Game::nimber(BigInt::from(3))], [Game::nimber(3); 2]);
}

#[test]
#[should_panic(expected = "a nimber cannot be negative")]
fn a_negative_nimber_panics() {
    Game::nimber(-1);
}

#[test]
fn operators_take_references_and_still_infer() -> Result<()> {
    let mut g = Game::UP;
    assert_eq!([&g + &g, &g - &Game::STAR, -&g], [Game::ups(2), "^*".parse()?, Game::DOWN]);
    assert_eq!([g + 1.into(), g + "1".parse()?, g - (-1).into()], [g + Game::ONE; 3]);
    assert_eq!([g].iter().map(|r| r.add(g).sub(Game::UP)).next(), Some(g));
    g += 3.into();
    g -= "^".parse()?;
    assert_eq!(g, Game::from(3u8));

    let mut x: Dyadic = (1..=2).map(|exponent| Dyadic::new(1, exponent)).sum();
    x += 2.into();
    x -= 1.into();
    x *= 2.into();
    assert_eq!(x, Dyadic::new(7, 1));
    Ok(())
}

#[test]
#[should_panic(expected = "exponent of a product")]
fn an_exponent_never_wraps() {
    let _ = Dyadic::new(1, u64::MAX).half();
}
