//! Saved positions.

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
fn loading_checks_the_board() {
    let error = serde_json::from_str::<Domineering>(r#""..|.""#).unwrap_err();
    assert!(error.to_string().starts_with("row 2 has 1 cell, but row 1 has 2"), "{error}");
}
