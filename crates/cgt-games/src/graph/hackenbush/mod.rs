//! Hackenbush.

mod blocks;
mod draw;
mod expansion;

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Game, Meter, NameMoves, Outcome, Parts, Player, Result, Ruleset, Symmetry};

use super::Graph;
use super::edge_list::{check_count, read_edges, read_vertex};
use crate::support::Colour;
use crate::support::notation::{Letter, by_text, joined, read_row, row_text};

const GROUND: usize = 0;

/// A graph of coloured edges that stands on the ground, vertex 0. A player cuts an edge of their
/// own colour or a green one, and all that no longer reaches the ground falls away.
///
/// It is written `0-1:L 1-2:R 2-0:E`, in the letters of [`Colour`] (`B`, `R` and `G` are read
/// too), or `LRRL` for a stalk from the ground up. A move is the index of the edge.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!("LRRL".parse::<Hackenbush>()?.value()?.to_string(), "3/8");
/// assert_eq!("0-1:E 1-2:E 2-0:E".parse::<Hackenbush>()?.value()?, Game::STAR);
/// # Ok::<(), Error>(())
/// ```
///
/// # Cost
/// Blue-red trees and green graphs take linear time. Other trees take one ordinal sum for each
/// edge. Cycles of mixed colours need a search, which is exponential in the worst case.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hackenbush {
    /// All of them reach the ground.
    edges: Vec<Edge>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    ends: [u32; 2],
    colour: Colour,
}

impl Hackenbush {
    /// The graph with a colour for each edge. What does not reach vertex 0 falls away at once.
    ///
    /// # Errors
    /// There are more or fewer colours than edges.
    pub fn new(graph: &Graph, colours: impl IntoIterator<Item = Colour>) -> Result<Hackenbush> {
        let count = graph.edges.len();
        let colours: Vec<Colour> = colours.into_iter().take(count + 1).collect();
        check_count(count, "edges", colours.len(), "colours")?;
        Ok(Hackenbush::grounded(
            graph.edges.iter().zip(colours).map(|(&ends, colour)| Edge { ends, colour }).collect(),
        ))
    }

    /// The stalk with these edges from the ground up.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn stalk(colours: impl IntoIterator<Item = Colour>) -> Result<Hackenbush> {
        let colours: Vec<Colour> = colours.into_iter().take(Graph::MAX_SIZE).collect();
        Hackenbush::new(&Graph::path(colours.len() + 1)?, colours)
    }

    /// The ends and the colour of each edge that stands.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, Colour)> {
        self.edges
            .iter()
            .map(|&Edge { ends: [from, to], colour }| (from as usize, to as usize, colour))
    }

    /// Those of `edges` that reach the ground.
    fn grounded(edges: Vec<Edge>) -> Hackenbush {
        let mut picture = Hackenbush { edges };
        let graph = picture.graph();
        let mut stands = vec![false; graph.vertices];
        graph.adjacency().flood_fill(GROUND, &mut stands);
        let mut ends = graph.edges();
        picture.edges.retain(|_| ends.next().is_some_and(|(from, _)| stands[from]));
        picture
    }

    /// The same edges, with the gaps in the numbers of the vertices closed.
    fn graph(&self) -> Graph {
        let ends = || self.edges.iter().flat_map(|edge| edge.ends).chain([GROUND as u32]);
        let renumbered = |number: &dyn Fn(u32) -> u32| {
            self.edges.iter().map(|edge| edge.ends.map(number)).collect()
        };
        let last = ends().max().unwrap_or_default() as usize;
        if last > 8 * self.edges.len() + 64 {
            let mut used: Vec<u32> = ends().collect();
            used.sort_unstable();
            used.dedup();
            return Graph {
                vertices: used.len(),
                edges: renumbered(&|end| used.partition_point(|&other| other < end) as u32),
            };
        }
        let mut used_up_to = vec![0; last + 1];
        ends().for_each(|end| used_up_to[end as usize] = 1);
        (0..last).for_each(|vertex| used_up_to[vertex + 1] += used_up_to[vertex]);
        Graph {
            vertices: used_up_to[last] as usize,
            edges: renumbered(&|end| used_up_to[end as usize] - 1),
        }
    }
}

impl Ruleset for Hackenbush {
    type Move = usize;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(move |&edge| self.edges[edge].colour.is_open_to(player))
    }

    fn play(&self, _: Player, &edge: &usize, parts: &mut Parts<Hackenbush>) {
        parts.push(Hackenbush::grounded([&self.edges[..edge], &self.edges[edge + 1..]].concat()));
    }

    /// Parts that meet only at the ground are independent.
    fn split_tree(self, parts: &mut Parts<Hackenbush>) {
        let graph = self.graph();
        let adjacency = graph.adjacency();
        let (mut is_marked, mut piece_of) = (vec![false; graph.vertices], vec![0; graph.vertices]);
        is_marked[GROUND] = true;
        // The first piece holds the loops at the ground.
        let mut pieces = vec![Vec::new()];
        for start in adjacency.neighbours(GROUND) {
            if !is_marked[start] {
                adjacency
                    .flood_fill(start, &mut is_marked)
                    .into_iter()
                    .for_each(|vertex| piece_of[vertex] = pieces.len());
                pieces.push(Vec::new());
            }
        }
        graph
            .edges()
            .zip(self.edges)
            .for_each(|((from, to), edge)| pieces[piece_of[from.max(to)]].push(edge));
        pieces
            .into_iter()
            .filter(|edges| !edges.is_empty())
            .for_each(|edges| parts.push(Hackenbush { edges }));
    }

    /// Vertices and edges keep their order, so that cuts in any order lead to the same position.
    fn normalize_tree(&mut self) -> Symmetry {
        let is_negated =
            self.edges.iter().find_map(|edge| edge.colour.owner()) == Some(Player::Right);
        let graph = self.graph();
        for (edge, ends) in self.edges.iter_mut().zip(graph.edges) {
            *edge = Edge { ends, colour: if is_negated { -edge.colour } else { edge.colour } };
        }
        if is_negated { Symmetry::Negative } else { Symmetry::Same }
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        blocks::value(self, meter)
    }

    /// If one edge holds all the rest, whoever may cut it wins. So does a player who has all
    /// edges at the ground, by cutting those alone: the opponent can never move last.
    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        let mut roots = self.edges.iter().filter(|edge| edge.ends.contains(&(GROUND as u32)));
        let Some(first) = roots.next() else { return Ok(Some(Outcome::Previous)) };
        let is_settled =
            roots.all(|root| root.colour == first.colour && root.colour != Colour::Green);
        let [left, right] = Player::BOTH.map(|player| first.colour.is_open_to(player));
        Ok(is_settled.then_some(Outcome::from_first_moves(left, right)))
    }

    fn is_small(&self) -> bool {
        self.edges.len() <= 10
    }
}

impl NameMoves for Hackenbush {
    fn name_move(&self, _: Player, &edge: &usize) -> String {
        let Edge { ends: [from, to], colour } = self.edges[edge];
        format!("cut the {} edge {from}-{to}", colour.name())
    }
}

impl FromStr for Hackenbush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hackenbush> {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        if !cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
            return Hackenbush::stalk(read_row(&mut cursor, "edge", None)?);
        }
        let mut edges = Vec::new();
        read_edges(&mut cursor, |cursor| {
            let from = read_vertex(cursor)?;
            cursor.expect("-")?;
            let to = read_vertex(cursor)?;
            cursor.expect(":")?;
            cursor.skip_spaces();
            edges.push(Edge { ends: [from as u32, to as u32], colour: Colour::read(cursor)? });
            Ok(())
        })?;
        Ok(Hackenbush::grounded(edges))
    }
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.edges().enumerate().all(|(at, (from, to, _))| (from, to) == (at, at + 1)) {
            return f.pad(&row_text(self.edges.iter().map(|edge| edge.colour)));
        }
        f.pad(&joined(
            self.edges().map(|(from, to, colour)| format!("{from}-{to}:{}", colour.letter())),
            " ",
        ))
    }
}

by_text!(Hackenbush);
