//! Domineering and Clobber as a user would write them: moves, regions and symmetries, and no theorem.

use cgt_games::grid::{Bitboard, GridRules, Index, Planes, Transform};
use cgt_games::{Direction, Player};

pub struct Dominoes;

impl GridRules for Dominoes {
    type Planes<B: Bitboard> = [B; 1];
    type Move = [Index; 2];
    const LETTERS: &str = ".";
    const NEIGHBOURS: &[Direction] = &Direction::ORTHOGONAL;
    const SYMMETRIES: &[Transform] = Transform::RECTANGLE;
    const EXCHANGES: &[Transform] = &[Transform::Transpose];

    fn moves<B: Bitboard>([empty]: [B; 1], player: Player) -> impl Iterator<Item = [Index; 2]> {
        let line = player.pick(Direction::DOWN, Direction::RIGHT);
        empty.pairs(line).steps(line)
    }

    fn play<B: Bitboard>([empty]: [B; 1], _: Player, [first, second]: [Index; 2]) -> [B; 1] {
        [empty.except(first).except(second)]
    }
}

pub struct Stones;

impl GridRules for Stones {
    type Planes<B: Bitboard> = [B; 2];
    type Move = [Index; 2];
    const LETTERS: &str = "xo";
    const NEIGHBOURS: &[Direction] = &Direction::ORTHOGONAL;
    const SYMMETRIES: &[Transform] = Transform::SQUARE;
    const EXCHANGES: &[Transform] = &[Transform::Identity];

    fn moves<B: Bitboard>(planes: [B; 2], player: Player) -> impl Iterator<Item = [Index; 2]> {
        Direction::ORTHOGONAL.into_iter().flat_map(move |direction| {
            let (mine, theirs) = planes.sides(player);
            mine.facing(direction, theirs).steps(direction)
        })
    }

    fn play<B: Bitboard>([left, right]: [B; 2], player: Player, [from, to]: [Index; 2]) -> [B; 2] {
        match player {
            Player::Left => [left.except(from).with(to), right.except(to)],
            Player::Right => [left.except(to), right.except(from).with(to)],
        }
    }
}
