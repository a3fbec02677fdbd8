//! Arguments as users first write them, and those whose types are inferred.

use cgt_core::{BigUint, Result};
use cgt_impartial::{Nimber, OctalGame, SubtractionSet};

use crate::FREE;

#[test]
fn bare_literals_and_inferred_types_are_accepted() -> Result<()> {
    let (a, b) = (Nimber::new(3), Nimber::from(5));
    assert_eq!([&a + &b, &a * &b], [Nimber::from(6u8), Nimber::new(BigUint::from(15u8))]);
    assert_eq!(a + "*".parse()? + 1.into(), 3u64.into());

    let set = SubtractionSet::new([2, 4, 7])?;
    assert_eq!((set.grundy_value(10)?, set.value(&10u8.into(), FREE)?), (2, 2));
    assert_eq!("0.137".parse::<OctalGame>()?.grundy_value(10)?, 3);
    assert_eq!(set.grundy_value(-1).unwrap_err().to_string(), "a heap cannot be negative");
    Ok(())
}

#[test]
#[should_panic = "the size of a nimber cannot be negative"]
fn a_negative_nimber_panics() {
    let _ = Nimber::from(-1);
}
