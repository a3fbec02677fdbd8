use cgt_games::fixed_length::Winner;
use cgt_games::prelude::*;

type Saved = (ResetNim, RefillNim, OrdinalNim, PrimeNim, FormulaGame, Winner);

#[test]
fn the_fixture_loads() {
    let fixture = include_str!("positions.json");
    let expected: Saved = (
        ResetNim::new([3u8, 2, 1]),
        RefillNim::new([1u128 << 64, 0]),
        OrdinalNim::new([Ordinal::omega(), 5u8.into()]),
        PrimeNim::from_exponents([(1, 4u8), (3, 1), (1_000_000, 2)]).unwrap(),
        FormulaGame::new(3, [[2, -3], [-2, 3]]).unwrap(),
        Winner::Draw,
    );
    assert_eq!(serde_json::from_str::<Saved>(fixture).unwrap(), expected);
    assert_eq!(serde_json::to_string(&expected).unwrap(), fixture.trim());
}

#[test]
fn damaged_positions_are_refused() {
    assert!(serde_json::from_str::<ResetNim>(r#""(3, 2""#).is_err());
    assert!(serde_json::from_str::<PrimeNim>(r#""0""#).is_err());
    assert!(serde_json::from_str::<FormulaGame>(r#"{"variables":1,"clauses":[[2]]}"#).is_err());
}
