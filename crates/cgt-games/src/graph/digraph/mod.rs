//! A token on a directed graph: the most general loopy game.

mod arrows;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use arrows::Arrows;
use cgt_core::picture::{PositionGraph, Scene};
use cgt_core::text::Cursor;
use cgt_core::{Draw, Error, Game, Meter, NameMoves, Parts, Player, Presentation, Result, Ruleset};

use super::Graph;
use super::edge_list::{read_edges, read_vertex};
use crate::support::Colour;
use crate::support::notation::{by_text, joined};

/// A token on a vertex of a directed graph. A move takes it along an arrow of the player's own
/// [`Colour`] or a green one, and is the vertex that it reaches.
///
/// It is written `0>1 1>0:L 1>2:R; 1`: Left's arrows have `:L`, Right's `:R`, and a bare one is
/// either player's. The token's vertex follows the semicolon, and is 0 without one. Loops are allowed,
/// and a vertex that no arrow leaves has no moves. `==` means the same moves and the same vertex.
///
/// A [`LoopySolver`](crate::loopy::LoopySolver) takes every graph, and a [`Solver`](crate::Solver)
/// those on which the token can reach no cycle.
///
/// ```
/// use cgt_games::loopy::{Digraph, LoopyOutcome, LoopySolver};
///
/// let token: Digraph = "0>0 0>1 1>2".parse()?;
/// let mut solver = LoopySolver::new();
/// assert_eq!(solver.outcome(&token)?, LoopyOutcome::Draw);
/// assert_eq!(solver.smith_value(&token)?.to_string(), "∞(1)");
/// assert_eq!(solver.value(&token.with_token(1))?.to_string(), "*");
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Digraph {
    token: u32,
    /// The token's rank in `arrows`, or one past the last if no arrow touches it.
    rank: u32,
    arrows: Arc<Arrows>,
}

impl Digraph {
    /// The graph of these arrows, each with its start, its end and who may take it. The token is on
    /// vertex 0.
    ///
    /// # Errors
    /// There are more arrows than [`Graph::MAX_SIZE`].
    pub fn new(arrows: impl IntoIterator<Item = (u32, u32, Colour)>) -> Result<Digraph> {
        let arrows: Vec<_> = arrows.into_iter().take(Graph::MAX_SIZE + 1).collect();
        if arrows.len() > Graph::MAX_SIZE {
            let most = Graph::MAX_SIZE;
            return Err(Error::too_large(format_args!("a graph may have at most {most} arrows")));
        }
        Ok(Digraph { token: 0, rank: 0, arrows: Arc::new(Arrows::new(arrows)) }.with_token(0))
    }

    /// The same graph, which is shared and not copied, with the token on `vertex`.
    #[must_use]
    pub fn with_token(&self, vertex: u32) -> Digraph {
        let numbers = &self.arrows.numbers;
        // Most graphs have all the numbers from 0.
        let rank = match numbers.get(vertex as usize) {
            Some(&number) if number == vertex => vertex as usize,
            _ => numbers.binary_search(&vertex).unwrap_or(numbers.len()),
        };
        Digraph { token: vertex, rank: rank as u32, arrows: Arc::clone(&self.arrows) }
    }

    /// The vertex that the token is on.
    pub fn token(&self) -> u32 {
        self.token
    }

    /// The arrows in rising order, each pair of vertices once.
    pub fn arrows(&self) -> impl Iterator<Item = (u32, u32, Colour)> {
        let numbers = &self.arrows.numbers;
        numbers.iter().zip(0..).flat_map(move |(&from, rank)| {
            let leaving = self.arrows.leaving(rank).iter();
            leaving.map(move |&(to, colour)| (from, numbers[to as usize], colour))
        })
    }

    fn picture(&self) -> PositionGraph {
        PositionGraph::new(self, |position| {
            position.get::<Digraph>(0).map_or_else(String::new, |at| at.token.to_string())
        })
    }
}

impl Hash for Digraph {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.arrows.hash, self.token).hash(state);
    }
}

impl Ruleset for Digraph {
    type Move = u32;

    fn presentation() -> Presentation<Self> {
        Presentation::full()
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        let open = self.arrows.leaving(self.rank).iter().filter(move |to| to.1.is_open_to(player));
        open.map(|&(to, _)| self.arrows.numbers[to as usize])
    }

    fn play(&self, _: Player, &to: &u32, parts: &mut Parts<Digraph>) {
        parts.push(self.with_token(to));
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        match self.arrows.reaches_cycle.get(self.rank as usize) {
            Some(true) => Err(Error::loopy("the token's vertex, or one that it reaches,")),
            _ => Ok(None),
        }
    }

    fn is_impartial(&self) -> bool {
        self.arrows.are_all_green
    }
}

impl NameMoves for Digraph {
    fn name_move(&self, _: Player, to: &u32) -> String {
        format!("move the token from {} to {to}", self.token)
    }
}

/// Draws the vertices that the token can reach, as a [`PositionGraph`] does.
impl Draw for Digraph {
    fn to_text(&self) -> String {
        self.picture().to_text()
    }

    fn scene(&self) -> Scene {
        self.picture().scene()
    }
}

fn read_arrow(cursor: &mut Cursor<'_>) -> Result<(u32, u32, Colour)> {
    let from = read_vertex(cursor)? as u32;
    if !["->", "→"].iter().any(|sign| cursor.eat(sign)) {
        cursor.expect(">")?;
    }
    let to = read_vertex(cursor)? as u32;
    if !cursor.eat(":") {
        return Ok((from, to, Colour::Green));
    }
    let owner = Player::BOTH
        .into_iter()
        .find(|player| player.pick(["L", "l"], ["R", "r"]).iter().any(|sign| cursor.eat(sign)));
    let expected = || cursor.expected("`L` or `R`").with_note("a bare arrow is either player's");
    Ok((from, to, owner.ok_or_else(expected)?.into()))
}

impl FromStr for Digraph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Digraph> {
        let (list, token) = text.split_once(';').unwrap_or((text, "0"));
        let mut arrows = Vec::new();
        read_edges(&mut Cursor::new(list), |cursor| read_arrow(cursor).map(|a| arrows.push(a)))?;
        let token = Cursor::read_all(token, read_vertex);
        let token = token.map_err(|error| error.at_place("the token, after `;`"))?;
        Ok(Digraph::new(arrows)?.with_token(token as u32))
    }
}

impl fmt::Display for Digraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrow = |(from, to, colour): (u32, u32, Colour)| {
            format!("{from}>{to}{}", colour.owner().map_or("", |owner| owner.pick(":L", ":R")))
        };
        f.pad(&format!("{}; {}", joined(self.arrows().map(arrow), " "), self.token))
    }
}

by_text!(Digraph);
