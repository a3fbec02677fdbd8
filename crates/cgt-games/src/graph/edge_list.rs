//! A graph of any size, as a list of edges.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use crate::support::notation::{by_text, joined};

/// An undirected graph on the vertices `0..n`. Loops and parallel edges are allowed.
///
/// It is written as its edges, `0-1 1-2`, separated by spaces or commas. A number alone names a
/// vertex that may have no edge. `==` means the same vertices and the same edges in the same order.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Graph::cycle(3)?, "0-1 1-2 2-0".parse()?);
/// assert_eq!(Graph::new(4, [(0, 1)])?.to_string(), "0-1 3");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    pub(super) vertices: usize,
    pub(super) edges: Vec<[u32; 2]>,
}

impl Graph {
    /// The most vertices of a graph, and the most edges.
    pub const MAX_SIZE: usize = 1 << 24;

    /// The graph with this many vertices and these edges.
    ///
    /// # Errors
    /// An edge ends at no vertex, or the graph is larger than [`Graph::MAX_SIZE`].
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Result<Graph> {
        check_size(vertices, "vertices")?;
        let mut graph = Graph { vertices, edges: Vec::new() };
        for (from, to) in edges {
            if from.max(to) >= vertices {
                let range = vertices
                    .checked_sub(1)
                    .map_or("there are none".into(), |last| format!("the last is {last}"));
                return Err(Error::invalid(format_args!(
                    "edge {from}-{to}: there is no vertex {}; {range}",
                    from.max(to)
                )));
            }
            check_size(graph.edges.len() + 1, "edges")?;
            graph.edges.push([from as u32, to as u32]);
        }
        Ok(graph)
    }

    /// The path on this many vertices.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn path(vertices: usize) -> Result<Graph> {
        Graph::grid(1, vertices)
    }

    /// The cycle on this many vertices.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn cycle(vertices: usize) -> Result<Graph> {
        Graph::new(vertices, (0..vertices).map(|v| (v, (v + 1) % vertices)))
    }

    /// The cells of a board, numbered row by row, each joined to those that it shares a side with.
    ///
    /// # Errors
    /// It is larger than [`Graph::MAX_SIZE`].
    pub fn grid(rows: usize, cols: usize) -> Result<Graph> {
        let vertices = rows.saturating_mul(cols);
        check_size(vertices, "vertices")?;
        if vertices > 0 {
            check_size(2 * vertices - rows - cols, "edges")?;
        }
        let across = (1..vertices).filter(|v| v % cols != 0).map(|v| (v - 1, v));
        Graph::new(vertices, across.chain((cols..vertices).map(|v| (v - cols, v))))
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.vertices
    }

    /// The edges, in the order given.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
        self.edges.iter().map(|&[from, to]| (from as usize, to as usize))
    }

    /// The graph with its edges sorted, each once and with its lesser end first. So `==` of two
    /// results means the same pairs of vertices.
    ///
    /// # Errors
    /// The graph has a loop.
    pub fn simple(&self) -> Result<Graph> {
        self.refuse_loops().map(|()| self.clone().sorted())
    }

    pub(super) fn sorted(mut self) -> Graph {
        self.edges.iter_mut().for_each(|edge| edge.sort_unstable());
        self.edges.sort_unstable();
        self.edges.dedup();
        self
    }

    pub(super) fn refuse_loops(&self) -> Result<()> {
        self.edges().find(|(from, to)| from == to).map_or(Ok(()), |(vertex, _)| {
            Err(Error::invalid(format_args!(
                "edge {vertex}-{vertex}: an edge must join two different vertices"
            )))
        })
    }

    /// Reads the rest of the text.
    pub(super) fn read(cursor: &mut Cursor) -> Result<Graph> {
        let (mut last, mut edges) = (None, Vec::new());
        read_edges(cursor, |cursor| {
            let from = read_vertex(cursor)?;
            let to = cursor.eat("-").then(|| read_vertex(cursor)).transpose()?;
            last = last.max(Some(from)).max(to);
            edges.extend(to.map(|to| (from, to)));
            Ok(())
        })?;
        Graph::new(last.map_or(0, |last: usize| last.saturating_add(1)), edges)
    }

    pub(super) fn adjacency(&self) -> Adjacency {
        // A counting sort: each entry moves down from the end of its vertex's links to their start.
        let mut starts = vec![0; self.vertices + 1];
        self.edges.iter().flatten().for_each(|&end| starts[end as usize] += 1);
        (0..self.vertices).for_each(|v| starts[v + 1] += starts[v]);
        let mut links = vec![[0; 2]; 2 * self.edges.len()];
        for (edge, &[from, to]) in self.edges.iter().enumerate().rev() {
            for (here, there) in [(from, to), (to, from)] {
                starts[here as usize] -= 1;
                links[starts[here as usize] as usize] = [there, edge as u32];
            }
        }
        Adjacency { starts, links }
    }
}

/// Refuses too many vertices or edges.
pub(super) fn check_size(count: usize, items: &str) -> Result<()> {
    match count <= Graph::MAX_SIZE {
        true => Ok(()),
        false => Err(Error::too_large(format_args!(
            "a graph may have at most {} {items}",
            Graph::MAX_SIZE
        ))),
    }
}

/// Refuses a list that does not have one entry for each vertex, or for each edge.
pub(super) fn check_count(count: usize, items: &str, given: usize, entries: &str) -> Result<()> {
    let relation = match given.cmp(&count) {
        Ordering::Equal => return Ok(()),
        Ordering::Less => "fewer",
        Ordering::Greater => "more",
    };
    Err(Error::invalid(format_args!(
        "the graph has {count} {items}, but {relation} {entries} are given"
    )))
}

/// Writes the letters of the vertices and then the edges, as in `L..; 0-1 1-2`.
pub(super) fn write_position(
    f: &mut fmt::Formatter<'_>,
    letters: &str,
    edges: impl Iterator<Item = (usize, usize)>,
) -> fmt::Result {
    f.write_str(letters)?;
    let separators = std::iter::once(";").chain(std::iter::repeat(""));
    edges.zip(separators).try_for_each(|((from, to), before)| write!(f, "{before} {from}-{to}"))
}

/// The edges at each vertex. A loop is there twice.
pub(super) struct Adjacency {
    starts: Vec<u32>,
    links: Vec<[u32; 2]>,
}

impl Adjacency {
    /// The far end and the index of each edge at `vertex`.
    pub(super) fn links(
        &self,
        vertex: usize,
    ) -> impl ExactSizeIterator<Item = (usize, usize)> + use<'_> {
        let links = &self.links[self.starts[vertex] as usize..self.starts[vertex + 1] as usize];
        links.iter().map(|&[end, edge]| (end as usize, edge as usize))
    }

    pub(super) fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> {
        self.links(vertex).map(|(end, _)| end)
    }

    /// Marks and lists the vertices that `start` reaches over unmarked ones, nearest first.
    pub(super) fn flood_fill(&self, start: usize, is_marked: &mut [bool]) -> Vec<usize> {
        let (mut found, mut next) = (vec![start], 0);
        is_marked[start] = true;
        while let Some(&vertex) = found.get(next) {
            found.extend(
                self.neighbours(vertex)
                    .filter(|&end| !std::mem::replace(&mut is_marked[end], true)),
            );
            next += 1;
        }
        found
    }
}

/// Reads the number of a vertex.
pub(super) fn read_vertex(cursor: &mut Cursor) -> Result<usize> {
    cursor.skip_spaces();
    let column = cursor.column();
    let digits = cursor.take_while(|c| c.is_ascii_digit());
    if digits.is_empty() {
        return Err(cursor.expected("the number of a vertex"));
    }
    digits.parse::<u32>().map(|vertex| vertex as usize).map_err(|_| {
        Error::too_large(format_args!("the number of a vertex may be at most {}", u32::MAX))
            .at_column(column)
    })
}

/// Reads a list of edges to the end of the text. An error names the edge, counted from 0.
pub(super) fn read_edges(
    cursor: &mut Cursor,
    mut read_edge: impl FnMut(&mut Cursor) -> Result<()>,
) -> Result<()> {
    let mut index = 0;
    while !cursor.at_end() {
        read_edge(cursor).map_err(|error| error.at_place(format_args!("edge {index}")))?;
        cursor.eat(",");
        index += 1;
    }
    Ok(())
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Graph> {
        Graph::read(&mut Cursor::new(text))
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = |&last: &usize| self.edges().all(|(from, to)| from.max(to) < last);
        let last = self.vertices.checked_sub(1).filter(is_bare).map(|last| last.to_string());
        f.write_str(&joined(self.edges().map(|(from, to)| format!("{from}-{to}")).chain(last), " "))
    }
}

by_text!(Graph);
