//! The text, pictures and move names of a position.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::Scene;
use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, NameMoves, Player, Result};

use super::matrix::Row;
use super::piece::Piece;
use super::{BitGraph, GraphGame, GraphRules, MAX_VERTICES};
use crate::graph::Graph;
use crate::graph::edge_list::write_position;
use crate::graph::picture::{DELETED, Picture};
use crate::support::notation::{joined, one_of, read_run};

/// An error names the vertex or the edge, counted from 0.
impl<R: GraphRules> FromStr for GraphGame<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<GraphGame<R>> {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        if cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
            return GraphGame::new(&Graph::read(&mut cursor)?);
        }
        let (alphabet, mut letters) = (Self::alphabet(), Vec::new());
        while !cursor.at_end() && !cursor.eat(";") {
            let (column, at) = (cursor.column(), letters.len());
            let placed =
                |error: Error| error.at_column(column).at_place(format_args!("vertex {at}"));
            let Some((letter, count)) = read_run(&mut cursor, &alphabet, &[]) else {
                return Err(placed(cursor.expected(one_of(&alphabet))));
            };
            if count > MAX_VERTICES - at {
                let cause = format!("this game may have at most {MAX_VERTICES} vertices");
                return Err(placed(Error::too_large(cause)));
            }
            letters.extend(std::iter::repeat_n(letter, count));
        }
        let given = Graph::read(&mut cursor)?;
        let graph = Graph::new(letters.len(), given.edges())?;
        let graph = if given.vertex_count() > letters.len() { given } else { graph };
        GraphGame::with_letters(&graph, letters)
    }
}

impl<R: GraphRules> fmt::Display for GraphGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_position(f, self.letters(), self.graph().edges())
    }
}

impl<R: GraphRules> fmt::Debug for GraphGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GraphGame(\"{self}\")")
    }
}

impl<R: GraphRules> NameMoves for GraphGame<R> {
    fn name_move(&self, player: Player, mv: &R::Move) -> String {
        R::name_move(*mv).unwrap_or_else(|| changes(self, &self.after(player, *mv)))
    }
}

/// Such as `delete 0, 1 and cut 2-3 and mark 4 with L`.
fn changes<R: GraphRules>(before: &GraphGame<R>, after: &GraphGame<R>) -> String {
    let letter = |game: &GraphGame<R>, at: usize| char::from(game.letters().as_bytes()[at]);
    let changed_to = |new: char| {
        let has_changed = |&at: &usize| letter(after, at) == new && letter(before, at) != new;
        joined((0..after.letters().len()).filter(has_changed), ", ")
    };
    let is_cut = |&(from, to): &(usize, usize)| {
        [from, to].iter().all(|&end| letter(after, end) != DELETED)
            && after.graph().edges().all(|edge| edge != (from, to))
    };
    let cut = before.graph().edges().filter(is_cut).map(|(from, to)| format!("{from}-{to}"));
    let marks = R::LETTERS.chars().map(|new| ("mark", changed_to(new), format!(" with {new}")));
    let deletions = [("delete", changed_to(DELETED)), ("cut", joined(cut, ", "))];
    let clauses = (deletions.into_iter().map(|(verb, items)| (verb, items, String::new())))
        .chain(marks)
        .filter(|(_, items, _)| !items.is_empty())
        .map(|(verb, items, end)| format!("{verb} {items}{end}"));
    Some(joined(clauses, " and ")).filter(|name| !name.is_empty()).unwrap_or_else(|| "pass".into())
}

/// A vertex with `L` or `R` has its player's colour, and one with `<` or `>` a ring of it. Another
/// letter stands beside its vertex.
impl<R: GraphRules> Draw for GraphGame<R> {
    fn to_text(&self) -> String {
        Picture::new(self.graph(), self.letters().chars()).to_text()
    }

    fn scene(&self) -> Scene {
        Picture::new(self.graph(), self.letters().chars()).scene()
    }
}

/// A piece is shown as a position, so that an analysis or a fault in a hook names one that can be typed.
impl<R: GraphRules, W: Row, const N: usize> Piece<R, W, N> {
    fn position(&self) -> GraphGame<R> {
        GraphGame::from_piece(self, self.vertices().iter().last().map_or(0, |last| last + 1))
    }
}

impl<R: GraphRules, W: Row, const N: usize> fmt::Display for Piece<R, W, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.position(), f)
    }
}

impl<R: GraphRules, W: Row, const N: usize> fmt::Debug for Piece<R, W, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl<R: GraphRules, W: Row, const N: usize> Draw for Piece<R, W, N> {
    fn to_text(&self) -> String {
        self.position().to_text()
    }

    fn scene(&self) -> Scene {
        self.position().scene()
    }
}

#[cfg(feature = "serde")]
impl<R: GraphRules> serde::Serialize for GraphGame<R> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de, R: GraphRules> serde::Deserialize<'de> for GraphGame<R> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
