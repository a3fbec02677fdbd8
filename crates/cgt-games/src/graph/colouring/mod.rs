//! Games in which the players colour the vertices of a graph: Col and Snort.
//!
//! All that matters of an uncoloured vertex is its *tint*: the players to whom it is still open.
//! A vertex that is open to nobody can be deleted, and so can an edge that can no longer forbid a
//! move.

mod col;
mod game;
mod snort;
mod tinted;

use std::fmt;
use std::sync::Arc;

use cgt_core::text::Cursor;
use cgt_core::{Error, Game, Parts, Player, Result, Ruleset};
pub use col::Col;
pub use snort::Snort;
use tinted::Tinted;

use super::Graph;
use super::edge_list::{check_count, write_position};
use super::picture::Picture;
use super::toolkit::{MAX_VERTICES, push_graph};
use crate::support::Colour;
use crate::support::notation::{Letter, read_row, row_text};

/// The rule in which Col and Snort differ.
trait Rule: Ruleset {
    fn from_colouring(colouring: Colouring) -> Self;

    /// Who may not colour next to a vertex of `owner`'s colour.
    fn barred_by(owner: Player) -> Player;

    /// The value of a path of two or more vertices whose ends alone may be tinted, if it is known.
    fn chain(_ends: [Colour; 2]) -> Option<Game> {
        None
    }

    /// Whether an edge between vertices of these tints can still forbid a move.
    fn is_live(a: Colour, b: Colour) -> bool {
        Player::BOTH
            .into_iter()
            .any(|player| a.is_open_to(player) && b.is_open_to(Self::barred_by(player)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Vertex {
    Coloured(Player),
    /// It has no colour, and these players may give it one unless a neighbour forbids it.
    Open(Colour),
}

impl Letter for Vertex {
    const LETTERS: &[(char, Vertex)] = &[
        ('L', Vertex::Coloured(Player::Left)),
        ('R', Vertex::Coloured(Player::Right)),
        ('.', Vertex::Open(Colour::Green)),
        ('<', Vertex::Open(Colour::Blue)),
        ('>', Vertex::Open(Colour::Red)),
    ];
}

impl Vertex {
    fn of(owner: Option<Player>) -> Vertex {
        owner.map_or(Vertex::Open(Colour::Green), Vertex::Coloured)
    }

    fn owner(self) -> Option<Player> {
        if let Vertex::Coloured(owner) = self { Some(owner) } else { None }
    }

    fn tint(self) -> Option<Colour> {
        if let Vertex::Open(tint) = self { Some(tint) } else { None }
    }
}

/// A graph of any size without loops, partly coloured.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Colouring {
    graph: Arc<Graph>,
    vertices: Vec<Vertex>,
}

impl Colouring {
    fn new(vertices: Vec<Vertex>, graph: &Graph) -> Result<Colouring> {
        graph.refuse_loops()?;
        let (given, needed) = (vertices.len(), graph.vertex_count());
        let graph = Arc::new(Graph::new(given, graph.edges())?);
        if given < needed {
            return Err(Error::invalid(format_args!(
                "the graph has {needed} vertices, but {given} colours are given"
            )));
        }
        Ok(Colouring { graph, vertices })
    }

    fn with_tints(mut self, tints: impl Iterator<Item = Option<Player>>) -> Result<Colouring> {
        let count = self.vertices.len();
        let tints: Vec<Option<Player>> = tints.take(count + 1).collect();
        check_count(count, "vertices", tints.len(), "tints")?;
        for (at, (vertex, tint)) in self.vertices.iter_mut().zip(tints).enumerate() {
            match (vertex, tint) {
                (Vertex::Open(old), _) => *old = tint.map_or(Colour::Green, Colour::from),
                (Vertex::Coloured(_), None) => {}
                (Vertex::Coloured(_), Some(_)) => {
                    let error = Error::invalid("a coloured vertex cannot have a tint");
                    return Err(error.at_place(format_args!("vertex {at}")));
                }
            }
        }
        Ok(self)
    }

    /// The tint of each vertex: green if it is open to both players, and `None` if to neither.
    fn tints<R: Rule>(&self) -> Vec<Option<Colour>> {
        let mut tints: Vec<_> = self.vertices.iter().map(|vertex| vertex.tint()).collect();
        for (here, there) in self.graph.edges().flat_map(|(from, to)| [(from, to), (to, from)]) {
            if let Some(other) =
                self.vertices[here].owner().map(|owner| R::barred_by(owner).opponent())
            {
                tints[there] =
                    tints[there].filter(|tint| tint.is_open_to(other)).map(|_| other.into());
            }
        }
        tints
    }

    fn moves<R: Rule>(&self, player: Player) -> impl Iterator<Item = usize> {
        let tints = self.tints::<R>().into_iter().enumerate();
        tints.filter_map(move |(vertex, tint)| tint?.is_open_to(player).then_some(vertex))
    }

    fn coloured(&self, player: Player, vertex: usize) -> Colouring {
        let mut colouring = self.clone();
        colouring.vertices[vertex] = Vertex::Coloured(player);
        colouring
    }

    fn split_tree<R: Rule>(&self, parts: &mut Parts<R>) {
        self.for_each_piece::<R>(|tints, edges| push_piece(tints, edges, parts));
    }

    fn split<R: Rule>(&self, parts: &mut Parts<R>) {
        let mut known = Game::ZERO;
        self.for_each_piece::<R>(|tints, edges| match closed_form::<R>(tints, &edges) {
            Some(value) => known += value,
            None => push_piece(tints, edges, parts),
        });
        parts.push_value(known);
    }

    /// Calls `visit` with the tints and the live edges of each connected piece.
    fn for_each_piece<R: Rule>(&self, mut visit: impl FnMut(&[Colour], Vec<[u32; 2]>)) {
        let tints = self.tints::<R>();
        let is_live = |&[from, to]: &[u32; 2]| {
            tints[from as usize].zip(tints[to as usize]).is_some_and(|(a, b)| R::is_live(a, b))
        };
        let edges = self.graph.edges.iter().copied().filter(is_live).collect();
        let live = Graph { vertices: tints.len(), edges }.adjacency();

        // Pieces are numbered outwards from a leaf if they have one, so that isomorphic paths are
        // equal.
        let (mut is_marked, mut index): (Vec<bool>, _) =
            (tints.iter().map(Option::is_none).collect(), vec![0; tints.len()]);
        let leaves = (0..tints.len()).filter(|&vertex| live.neighbours(vertex).len() == 1);
        for start in leaves.chain(0..tints.len()) {
            if is_marked[start] {
                continue;
            }
            let members = live.flood_fill(start, &mut is_marked);
            members.iter().enumerate().for_each(|(at, &vertex)| index[vertex] = at as u32);
            let links = members
                .iter()
                .flat_map(|&here| live.neighbours(here).map(move |there| [here, there]));
            let edges: Vec<_> = links
                .map(|ends| ends.map(|end| index[end]))
                .filter(|[from, to]| from < to)
                .collect();
            let tints: Vec<Colour> = members.iter().filter_map(|&vertex| tints[vertex]).collect();
            visit(&tints, edges);
        }
    }

    fn picture(&self) -> Picture {
        Picture::new(&self.graph, self.vertices.iter().map(|vertex| vertex.letter()))
    }

    fn parse(text: &str) -> Result<Colouring> {
        let mut cursor = Cursor::new(text);
        let vertices = read_row(&mut cursor, "vertex", Some(';'))?;
        cursor.eat(";");
        Colouring::new(vertices, &Graph::read(&mut cursor)?)
    }
}

/// The value of a connected piece that is one vertex or a known chain.
fn closed_form<R: Rule>(tints: &[Colour], edges: &[[u32; 2]]) -> Option<Game> {
    let is_path = || edges.iter().copied().eq((1..tints.len() as u32).map(|to| [to - 1, to]));
    match *tints {
        [tint] => Some(tint.heap(1)),
        [first, ref inner @ .., last]
            if inner.iter().all(|&tint| tint == Colour::Green) && is_path() =>
        {
            R::chain([first, last])
        }
        _ => None,
    }
}

/// Pushes a connected piece, on the toolkit if it fits.
fn push_piece<R: Rule>(tints: &[Colour], edges: Vec<[u32; 2]>, parts: &mut Parts<R>) {
    let graph = Graph { vertices: tints.len(), edges };
    if tints.len() <= MAX_VERTICES {
        let letters = tints.iter().map(|&tint| Vertex::Open(tint).letter());
        return push_graph::<Tinted<R>, R>(letters, graph.edges(), parts);
    }
    let vertices = tints.iter().copied().map(Vertex::Open).collect();
    parts.push(R::from_colouring(Colouring { graph: Arc::new(graph), vertices }));
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_position(f, &row_text(self.vertices.iter().copied()), self.graph.edges())
    }
}
