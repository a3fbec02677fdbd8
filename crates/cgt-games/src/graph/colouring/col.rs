//! Col.

use cgt_core::{Dyadic, Game, Player};

use super::game::colouring_game;
use super::{Colouring, Rule};
use crate::support::Colour;

/// The players colour the vertices of a graph, never next to a vertex of their own colour.
///
/// It is written `L..R; 0-1 1-2 2-3`: each vertex as `L`, `R` or `.`, then the
/// [`Graph`](crate::Graph). The tints `<` and `>` keep an uncoloured vertex for Left and for Right.
/// A move is the vertex. Every value is a number or a number plus `*`.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Col::new(&Graph::cycle(3)?)?.value()?, Game::ZERO);
/// assert_eq!("R..; 0-1 1-2".parse::<Col>()?.value()?.to_string(), "1/2");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Col(Colouring);

impl Rule for Col {
    fn from_colouring(colouring: Colouring) -> Col {
        Col(colouring)
    }

    #[inline]
    fn barred_by(owner: Player) -> Player {
        owner
    }

    /// Each end that is kept for a player is worth half a move to them (Winning Ways).
    fn chain(ends: [Colour; 2]) -> Option<Game> {
        let halves: i32 =
            ends.into_iter().filter_map(Colour::owner).map(|player| player.pick(1, -1)).sum();
        Some(Dyadic::new(halves, 1).into())
    }
}

colouring_game!(Col);
