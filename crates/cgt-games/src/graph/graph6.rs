//! The graph6 format of nauty (McKay).
//!
//! Each character holds six bits, plus 63. The number of vertices comes first, and then the upper
//! triangle of the adjacency matrix, column by column.

use cgt_core::text::Cursor;
use cgt_core::{Error, ErrorKind, Result};

use super::Graph;
use super::edge_list::check_size;

const OFFSET: u8 = b'?';
/// In the place of the number of vertices, it says that a longer number follows.
const LONGER: usize = 63;
/// The text is quadratic in the number of vertices. This many take 22 MB.
const MAX_WRITTEN: usize = 1 << 14;

impl Graph {
    /// Reads one graph in the graph6 format, with or without the header `>>graph6<<`.
    ///
    /// ```
    /// use cgt_games::prelude::*;
    ///
    /// assert_eq!(Graph::from_graph6("Ch")?, Graph::path(4)?);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The text is damaged, and the error gives the column; or the graph is larger than
    /// [`Graph::MAX_SIZE`].
    pub fn from_graph6(text: &str) -> Result<Graph> {
        let mut cursor = Cursor::new(text);
        cursor.eat(">>graph6<<");
        cursor.skip_spaces();
        for (sign, format) in [(":", "sparse6"), ("&", "digraph6")] {
            if cursor.attempt(|ahead| ahead.eat(&format!(">>{format}<<")).then_some(())).is_some()
                || cursor.peek() == sign.chars().next()
            {
                return Err(cursor.error(format_args!("this is {format}; convert it to graph6")));
            }
        }
        let vertices = read_order(&mut cursor)?;
        let length = (vertices as u64 * vertices.saturating_sub(1) as u64).div_ceil(12);
        let needs = |error: Error| {
            let plural = if length == 1 { "" } else { "s" };
            error.with_note(format_args!(
                "the edges of {vertices} vertices take {length} character{plural}"
            ))
        };
        let mut pairs = (1..vertices).flat_map(|to| (0..to).map(move |from| (from, to)));
        let mut edges = Vec::new();
        for _ in 0..length {
            let column = cursor.column();
            let bits = read_bits(&mut cursor, 1).map_err(needs)?;
            for bit in (0..6).rev() {
                match (bits >> bit & 1, pairs.next()) {
                    (0, _) => {}
                    (_, Some((from, to))) => edges.push([from as u32, to as u32]),
                    (_, None) => {
                        let cause = "the last character has bits set past the last edge";
                        return Err(needs(Error::new(ErrorKind::Parse, cause).at_column(column)));
                    }
                }
            }
            check_size(edges.len(), "edges")?;
        }
        cursor.expect_end().map_err(needs)?;
        edges.sort_unstable();
        Ok(Graph { vertices, edges })
    }

    /// The graph in the graph6 format, without a header. Parallel edges count as one.
    ///
    /// # Errors
    /// The graph has a loop, or more than 16,384 vertices.
    pub fn to_graph6(&self) -> Result<String> {
        let count = self.vertices;
        if count > MAX_WRITTEN {
            return Err(Error::too_large(format_args!(
                "the graph has {count} vertices, but at most {MAX_WRITTEN} are written as graph6"
            )));
        }
        let mut matrix = vec![0; (count * count.saturating_sub(1)).div_ceil(12)];
        for (from, to) in self.simple()?.edges() {
            let at = to * (to - 1) / 2 + from;
            matrix[at / 6] |= 32 >> (at % 6);
        }
        let order = [LONGER, count >> 12, count >> 6 & 63, count & 63].map(|bits| bits as u8);
        let order = if count < LONGER { &order[3..] } else { &order };
        Ok(order.iter().chain(&matrix).map(|bits| char::from(bits + OFFSET)).collect())
    }
}

/// The number of vertices takes one character, or `~` and three, or `~~` and six.
fn read_order(cursor: &mut Cursor) -> Result<usize> {
    let length = [1, 3, 6][(0..2).take_while(|_| cursor.eat_here("~")).count()];
    let order = usize::try_from(read_bits(cursor, length)?).unwrap_or(usize::MAX);
    check_size(order, "vertices").map(|()| order)
}

fn read_bits(cursor: &mut Cursor, length: usize) -> Result<u64> {
    (0..length).try_fold(0, |bits, _| {
        let next = cursor.attempt(|ahead| ahead.take().filter(|c| ('?'..='~').contains(c)));
        let next = next.ok_or_else(|| cursor.expected("a character of graph6, from `?` to `~`"))?;
        Ok(bits << 6 | u64::from(next as u8 - OFFSET))
    })
}
