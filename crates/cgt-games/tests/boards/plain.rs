//! The rules on the letters of a board, with no shortcut.

use std::collections::HashMap;

use cgt_games::{Game, Player};

type Place = (isize, isize);

const ROOK: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const BISHOP: [Place; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Letters(pub String);

pub type Rule = fn(&Letters, Player) -> Vec<Letters>;

impl Letters {
    fn stride(&self) -> isize {
        self.0.find('|').unwrap_or(self.0.len()) as isize + 1
    }

    fn at(&self, (row, col): Place) -> u8 {
        let is_inside = row >= 0 && (0..self.stride()).contains(&col);
        *self
            .0
            .as_bytes()
            .get((row * self.stride() + col) as usize)
            .filter(|_| is_inside)
            .unwrap_or(&b'#')
    }

    fn all(&self, letter: u8) -> impl Iterator<Item = Place> {
        let stride = self.stride();
        (0..)
            .zip(self.0.bytes())
            .filter(move |cell| cell.1 == letter)
            .map(move |(at, _)| (at / stride, at % stride))
    }

    fn with(&self, changes: &[(Place, u8)]) -> Letters {
        let mut letters = self.0.clone().into_bytes();
        for &((row, col), letter) in changes {
            letters[(row * self.stride() + col) as usize] = letter;
        }
        Letters(String::from_utf8(letters).unwrap())
    }

    fn slide(&self, from: Place, way: Place) -> impl Iterator<Item = Place> {
        (1..).map(move |far| go(from, way, far)).take_while(|&to| self.at(to) == b'.')
    }

    fn queen(&self, from: Place) -> Vec<Place> {
        ROOK.into_iter().chain(BISHOP).flat_map(|way| self.slide(from, way)).collect()
    }
}

fn go(from: Place, way: Place, far: isize) -> Place {
    (from.0 + far * way.0, from.1 + far * way.1)
}

fn letters(player: Player) -> (u8, u8) {
    player.pick((b'x', b'o'), (b'o', b'x'))
}

pub fn domineering(board: &Letters, player: Player) -> Vec<Letters> {
    let pairs = board.all(b'.').map(|cell| (cell, go(cell, player.pick(ROOK[0], ROOK[1]), 1)));
    pairs
        .filter(|pair| board.at(pair.1) == b'.')
        .map(|(a, b)| board.with(&[(a, b'#'), (b, b'#')]))
        .collect()
}

pub fn cram(board: &Letters, _: Player) -> Vec<Letters> {
    Player::BOTH.into_iter().flat_map(|player| domineering(board, player)).collect()
}

pub fn amazons(board: &Letters, player: Player) -> Vec<Letters> {
    let (mine, _) = letters(player);
    let mut options = Vec::new();
    for from in board.all(mine) {
        for to in board.queen(from) {
            let moved = board.with(&[(from, b'.'), (to, mine)]);
            options.extend(moved.queen(to).into_iter().map(|arrow| moved.with(&[(arrow, b'#')])));
        }
    }
    options
}

pub fn clobber(board: &Letters, player: Player) -> Vec<Letters> {
    let (mine, theirs) = letters(player);
    let steps = board.all(mine).flat_map(|from| ROOK.map(|way| (from, go(from, way, 1))));
    steps
        .filter(|step| board.at(step.1) == theirs)
        .map(|(from, to)| board.with(&[(from, b'.'), (to, mine)]))
        .collect()
}

pub fn konane(board: &Letters, player: Player) -> Vec<Letters> {
    let (mine, theirs) = letters(player);
    let mut options = Vec::new();
    for (mut at, way) in board.all(mine).flat_map(|from| ROOK.map(|way| (from, way))) {
        let mut board = board.clone();
        while board.at(go(at, way, 1)) == theirs && board.at(go(at, way, 2)) == b'.' {
            board = board.with(&[(at, b'.'), (go(at, way, 1), b'.'), (go(at, way, 2), mine)]);
            at = go(at, way, 2);
            options.push(board.clone());
        }
    }
    options
}

pub fn fission(board: &Letters, player: Player) -> Vec<Letters> {
    let way = player.pick(ROOK[0], ROOK[1]);
    let splits = board.all(b'x').map(|stone| (stone, go(stone, way, 1), go(stone, way, -1)));
    splits
        .filter(|split| board.at(split.1) == b'.' && board.at(split.2) == b'.')
        .map(|(stone, a, b)| board.with(&[(stone, b'.'), (a, b'x'), (b, b'x')]))
        .collect()
}

/// Whether every group has a liberty.
pub fn is_legal_nogo(board: &Letters) -> bool {
    [b'x', b'o'].into_iter().all(|colour| {
        let (mut alive, mut at): (Vec<Place>, _) = (board.all(b'.').collect(), 0);
        while let Some(&cell) = alive.get(at) {
            for next in ROOK.map(|way| go(cell, way, 1)) {
                if board.at(next) == colour && !alive.contains(&next) {
                    alive.push(next);
                }
            }
            at += 1;
        }
        board.all(colour).all(|stone| alive.contains(&stone))
    })
}

pub fn nogo(board: &Letters, player: Player) -> Vec<Letters> {
    board
        .all(b'.')
        .map(|cell| board.with(&[(cell, letters(player).0)]))
        .filter(is_legal_nogo)
        .collect()
}

pub fn maze(board: &Letters, player: Player) -> Vec<Letters> {
    let from = board.all(b'x').next().unwrap();
    board
        .slide(from, player.pick(ROOK[0], ROOK[1]))
        .map(|to| board.with(&[(from, b'.'), (to, b'x')]))
        .collect()
}

pub fn maize(board: &Letters, player: Player) -> Vec<Letters> {
    maze(board, player).into_iter().take(1).collect()
}

pub fn value(board: &Letters, rule: Rule, known: &mut HashMap<Letters, Game>) -> Game {
    if let Some(&value) = known.get(board) {
        return value;
    }
    let [left, right] = Player::BOTH.map(|player| {
        rule(board, player).iter().map(|option| value(option, rule, known)).collect::<Vec<_>>()
    });
    *known.entry(board.clone()).or_insert(Game::new(left, right))
}
