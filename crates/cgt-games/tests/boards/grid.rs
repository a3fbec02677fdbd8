//! The grid, as a user's own game sees it.

use cgt_games::prelude::*;

use crate::{random, read};

#[test]
fn cells_off_the_grid_are_none() {
    let mut grid: Grid = read("x#|.o");
    for cell in [Cell::new(0, 2), Cell::new(2, 0), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!((grid.get(cell), grid.replace(cell, Content::Empty)), (None, None));
    }
    assert_eq!(grid.step(Cell::new(0, 1), Direction::RIGHT), None);
    assert_eq!(
        grid.ray(Cell::new(1, 0), Direction::UP_RIGHT).collect::<Vec<_>>(),
        [Cell::new(0, 1)]
    );
    assert_eq!(grid.replace(Cell::new(0, 0), Content::Blocked), Some(Content::Piece(Player::Left)));
    assert_eq!(
        grid.cells_with(Content::Blocked).collect::<Vec<_>>(),
        [Cell::new(0, 0), Cell::new(0, 1)]
    );
}

#[test]
fn regions_follow_the_directions_given() {
    let grid: Grid = read("x.##|#.#o|##.#");
    let texts = |regions: Vec<Grid>| regions.iter().map(Grid::to_string).collect::<Vec<_>>();
    assert_eq!(texts(grid.regions(Direction::ORTHOGONAL)), ["x.|#.", "o", "."]);
    assert_eq!(texts(grid.regions([Direction::LEFT])), ["x.", ".", "o", "."]);
    assert_eq!(grid.regions(Direction::ALL), [grid]);
}

#[test]
fn all_images_of_a_grid_have_one_normal_form() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..100 {
        let (rows, cols) = (rng.usize(1..14), rng.usize(1..14));
        let grid: Grid = read(&random::board(rows, cols, |_, _| random::letter(&mut rng, "xo.#")));
        let at = |row, col| grid.get(Cell::new(row, col)).unwrap_or(Content::Blocked);
        let images = [
            Grid::from_fn(cols, rows, |cell| at(cell.col, cell.row)).unwrap(),
            Grid::from_fn(rows, cols + 2, |cell| at(rows - 1 - cell.row, cell.col)).unwrap(),
            read(&grid.to_string().replace('x', "O").replace('o', "x")),
        ];
        let mut normal = grid.clone();
        normal.normalize();
        for mut image in images {
            image.normalize();
            assert_eq!(image, normal, "{grid}");
        }
    }
    let [mut one, mut other] = ["x..", "..o"].map(read::<Grid>);
    assert_ne!(one.normalize(), other.normalize());
}

#[test]
fn a_move_from_another_board_does_not_panic() {
    let mv = read::<Konane>("...|...|..x|..o|...").moves(Player::Left).next().unwrap();
    let mut parts = Parts::new();
    read::<Konane>("xo.").play(Player::Left, &mv, &mut parts);
    assert_eq!(parts.positions(), [read("xo.")]);
}
