//! Saved positions.

use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::prelude::*;

use crate::read;

type Positions = (Grid, Domineering, Cram, Amazons, Clobber, Konane, Maize, Maze);

#[test]
fn positions_saved_by_the_first_release_load() {
    let loaded: Positions = serde_json::from_str(include_str!("positions.json")).unwrap();
    assert_eq!(loaded.1, Domineering::from_fn(2, 3, |cell| cell == Cell::new(0, 2)).unwrap());
    assert_eq!(loaded.7, Maze::new(read("x.|.."), [(Cell::new(0, 0), Cell::new(0, 1))]).unwrap());
    let saved = serde_json::to_string(&loaded).unwrap();
    assert_eq!(serde_json::from_str::<Positions>(&saved).unwrap(), loaded);
}

#[test]
fn nogo_fission_and_chomp_are_saved_as_text() {
    let saved = r#"["x..|.#o","...|.x#","[5, 5, 3]"]"#;
    let positions: (NoGo, Fission, Chomp) = (read("x..|.#o"), read("...|.x#"), read("5, 5, 3"));
    assert_eq!(serde_json::to_string(&positions).unwrap(), saved);
    assert_eq!(serde_json::from_str::<(NoGo, Fission, Chomp)>(saved).unwrap(), positions);
    assert!(serde_json::from_str::<NoGo>(r#""xo""#).is_err());
}

#[test]
fn loading_checks_the_board() {
    let error = serde_json::from_str::<Domineering>(r#""..|.""#).unwrap_err();
    assert!(error.to_string().starts_with("row 2 has 1 cell, but row 1 has 2"), "{error}");
}
