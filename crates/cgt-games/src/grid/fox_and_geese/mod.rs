//! Fox and Geese (*Winning Ways*, chapter 20).

mod bitboard;

use std::fmt;
use std::str::FromStr;

use bitboard::Squares;
use cgt_core::picture::Scene;
use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset};

use super::board::read_grid;
use super::{Cell, Content, Direction, Grid, PieceMove};
use crate::support::notation::by_text;

const GOOSE: Content = Content::LEFT;
const FOX: Content = Content::RIGHT;
const ALLOWED: [Content; 3] = [Content::Empty, GOOSE, FOX];
/// Geese take only the first two.
const DIAGONALS: [Direction; 4] =
    [Direction::DOWN_LEFT, Direction::DOWN_RIGHT, Direction::UP_LEFT, Direction::UP_RIGHT];

/// Left moves a goose one step diagonally down, and Right moves the fox one step diagonally in any
/// direction. Nothing is captured or jumped.
///
/// Once no goose is in a higher row than the fox, it has escaped and the position is `off`: Left has
/// no move, and Right may pass, by a move from the fox's cell to itself.
///
/// The text is that of a [`Grid`] with geese `x` and one fox `o`, all on squares of one colour. A
/// [reach](FoxAndGeese::with_reach) other than 1 follows a semicolon. The game is loopy, so ask a
/// [`LoopySolver`](crate::loopy::LoopySolver); every value is a stopper.
///
/// ```
/// use cgt_games::loopy::{FoxAndGeese, LoopySolver};
///
/// let board: FoxAndGeese = "x.x.x|.....|.....|.....|..o..".parse()?;
/// assert_eq!(LoopySolver::new().value(&board)?.to_string(), "{1|over}");
/// # Ok::<(), cgt_games::Error>(())
/// ```
///
/// # Cost
/// Nearly every placing of the pieces is listed. Boards up to 11 by 10 are held in one word, and
/// larger ones are many times slower.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FoxAndGeese {
    grid: Grid,
    fox: Cell,
    reach: usize,
}

impl FoxAndGeese {
    /// The same board, on which the fox may slide up to `reach` squares in a straight line.
    ///
    /// # Errors
    /// `reach` is 0.
    pub fn with_reach(self, reach: usize) -> Result<FoxAndGeese> {
        match reach {
            0 => Err(Error::invalid("the reach of the fox must be at least 1 square")),
            _ => Ok(FoxAndGeese { reach, ..self }),
        }
    }

    /// The board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The most squares that the fox may slide in one move.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Whether no goose is in a higher row than the fox.
    pub fn has_escaped(&self) -> bool {
        self.grid.cells_with(GOOSE).next().is_none_or(|highest| highest.row >= self.fox.row)
    }
}

/// Fails unless there is one fox and no blocked cell, and all pieces are on squares of one colour.
impl TryFrom<Grid> for FoxAndGeese {
    type Error = Error;

    fn try_from(grid: Grid) -> Result<FoxAndGeese> {
        if let Some(cell) = grid.cells().find(|&cell| grid.get(cell) == Some(Content::Blocked)) {
            return Err(Error::invalid(format_args!("cell {cell}: no cell may be blocked")));
        }
        let foxes: Vec<Cell> = grid.cells_with(FOX).collect();
        let [fox] = foxes[..] else {
            let count = foxes.len();
            return Err(Error::invalid(format_args!("expected one fox `o`, found {count}")));
        };
        let colour = |cell: Cell| (cell.row + cell.col) % 2;
        if let Some(goose) = grid.cells_with(GOOSE).find(|&goose| colour(goose) != colour(fox)) {
            return Err(Error::invalid(format_args!(
                "all pieces must stand on squares of one colour, \
                 but the goose at {goose} and the fox at {fox} do not"
            )));
        }
        Ok(FoxAndGeese { grid, fox, reach: 1 })
    }
}

impl Ruleset for FoxAndGeese {
    type Move = PieceMove;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = PieceMove> {
        let has_escaped = self.has_escaped();
        let (directions, reach) = player.pick((&DIAGONALS[..2], 1), (&DIAGONALS[..], self.reach));
        let slides = move |from: Cell| {
            let ray = move |&direction: &Direction| self.grid.ray(from, direction).take(reach);
            let is_empty = |&to: &Cell| self.grid.get(to) == Some(Content::Empty);
            directions
                .iter()
                .flat_map(move |d| ray(d).take_while(is_empty))
                .map(move |to| [from, to])
        };
        let pieces = self.grid.cells_with(player.pick(GOOSE, FOX)).filter(move |_| !has_escaped);
        let pass = (has_escaped && player == Player::Right).then_some([self.fox; 2]);
        pieces.flat_map(slides).chain(pass).map(PieceMove::new)
    }

    fn play(&self, player: Player, mv: &PieceMove, parts: &mut Parts<FoxAndGeese>) {
        let mut grid = self.grid.clone();
        grid.replace(mv.from(), Content::Empty);
        grid.replace(mv.to(), player.pick(GOOSE, FOX));
        parts.push(FoxAndGeese { grid, fox: player.pick(self.fox, mv.to()), reach: self.reach });
    }

    fn split_tree(self, parts: &mut Parts<FoxAndGeese>) {
        match Squares::new(&self) {
            Some(squares) => parts.push_other(squares),
            None => parts.push(self),
        }
    }

    fn split(self, parts: &mut Parts<FoxAndGeese>) {
        parts.push(self);
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        Err(Error::loopy("a position of Fox and Geese"))
    }
}

impl NameMoves for FoxAndGeese {
    fn name_move(&self, _: Player, mv: &PieceMove) -> String {
        if mv.from() == mv.to() { "pass".into() } else { mv.to_string() }
    }
}

impl Draw for FoxAndGeese {
    fn to_text(&self) -> String {
        self.grid.to_text()
    }

    fn scene(&self) -> Scene {
        self.grid.scene()
    }
}

impl FromStr for FoxAndGeese {
    type Err = Error;

    fn from_str(text: &str) -> Result<FoxAndGeese> {
        let (board, reach) = text.split_once(';').unwrap_or((text, "1"));
        let reach = Cursor::read_all(reach, |cursor| {
            cursor.skip_spaces();
            cursor.whole_number()
        });
        let reach = reach.map_err(|error| error.at_place("the reach, after `;`"))?;
        FoxAndGeese::try_from(read_grid(board, &ALLOWED)?)?
            .with_reach(reach.try_into().unwrap_or(usize::MAX))
    }
}

impl fmt::Display for FoxAndGeese {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reach {
            1 => self.grid.fmt(f),
            reach => f.pad(&format!("{}; {reach}", self.grid)),
        }
    }
}

by_text!(FoxAndGeese);
