//! Snort.

use cgt_core::Player;

use super::game::colouring_game;
use super::{Colouring, Rule};

/// The players colour the vertices of a graph, never next to a vertex of the other's colour.
///
/// It is written `L..R; 0-1 1-2 2-3`: each vertex as `L`, `R` or `.`, then the
/// [`Graph`](crate::Graph). The tints `<` and `>` keep an uncoloured vertex for Left and for Right.
/// A move is the vertex.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Snort::new(&Graph::path(3)?)?.value()?.to_string(), "+-2");
/// assert_eq!("L..; 0-1 1-2".parse::<Snort>()?.value()?.to_string(), "{1|0}");
/// assert_eq!("<...<; 0-1 1-2 2-3 3-4".parse::<Snort>()?.value()?.to_string(), "{4|0,+-1}");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Snort(Colouring);

impl Rule for Snort {
    fn from_colouring(colouring: Colouring) -> Snort {
        Snort(colouring)
    }

    #[inline]
    fn barred_by(owner: Player) -> Player {
        owner.opponent()
    }
}

colouring_game!(Snort);
