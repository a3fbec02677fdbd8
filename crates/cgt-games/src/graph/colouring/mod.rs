//! Games in which the players colour the vertices of a graph: Col and Snort.
//!
//! All that matters of an uncoloured vertex is its *tint*: the players to whom it is still open.
//! A vertex that is open to nobody can be deleted, and so can an edge that can no longer forbid a
//! move.

mod col;
mod draw;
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
struct Vertex(Option<Player>);

impl Letter for Vertex {
    const LETTERS: [(char, Vertex); 3] = [
        ('L', Vertex(Some(Player::Left))),
        ('R', Vertex(Some(Player::Right))),
        ('.', Vertex(None)),
    ];
}

/// A graph of any size without loops, partly coloured.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Colouring {
    graph: Arc<Graph>,
    vertices: Vec<Vertex>,
}

impl Colouring {
    fn new(vertices: Vec<Vertex>, graph: &Graph) -> Result<Colouring> {
        if let Some((vertex, _)) = graph.edges().find(|(from, to)| from == to) {
            return Err(Error::invalid(format_args!(
                "edge {vertex}-{vertex}: an edge must join two different vertices"
            )));
        }
        let (given, needed) = (vertices.len(), graph.vertex_count());
        let graph = Arc::new(Graph::new(given, graph.edges())?);
        if given < needed {
            return Err(Error::invalid(format_args!(
                "the graph has {needed} vertices, but {given} colours are given"
            )));
        }
        Ok(Colouring { graph, vertices })
    }

    /// The tint of each vertex: green if it is open to both players, and `None` if to neither.
    fn tints<R: Rule>(&self) -> Vec<Option<Colour>> {
        let mut tints: Vec<_> = self
            .vertices
            .iter()
            .map(|vertex| vertex.0.is_none().then_some(Colour::Green))
            .collect();
        for (here, there) in self.graph.edges().flat_map(|(from, to)| [(from, to), (to, from)]) {
            if let Some(other) = self.vertices[here].0.map(|owner| R::barred_by(owner).opponent()) {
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
        colouring.vertices[vertex] = Vertex(Some(player));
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

/// Pushes a connected piece as the smallest type that holds it.
fn push_piece<R: Rule>(tints: &[Colour], mut edges: Vec<[u32; 2]>, parts: &mut Parts<R>) {
    match tints.len() {
        ..=16 => parts.push_other(Tinted::<R, u16, 16>::new(tints, &edges)),
        17..=32 => parts.push_other(Tinted::<R, u32, 32>::new(tints, &edges)),
        33..=64 => parts.push_other(Tinted::<R, u64, 64>::new(tints, &edges)),
        count => {
            // Two more vertices, one of each colour, give the others their tints.
            let mut vertices = vec![Vertex(None); count];
            for owner in Player::BOTH {
                let closed =
                    (0..count).filter(|&vertex| !tints[vertex].is_open_to(R::barred_by(owner)));
                edges.extend(closed.map(|vertex| [vertex as u32, vertices.len() as u32]));
                vertices.push(Vertex(Some(owner)));
            }
            let graph = Arc::new(Graph { vertices: vertices.len(), edges });
            parts.push(R::from_colouring(Colouring { graph, vertices }));
        }
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&row_text(self.vertices.iter().copied()))?;
        let separators = std::iter::once(";").chain(std::iter::repeat(""));
        self.graph
            .edges()
            .zip(separators)
            .try_for_each(|((from, to), before)| write!(f, "{before} {from}-{to}"))
    }
}
