//! The notation read as loopy values.

use std::str::FromStr;

use num_bigint::BigInt;

use super::LoopyGame;
use crate::notation::loops::GraphOption;
use crate::text::{Cursor, LoopyNotation, Notation};
use crate::{Budget, Error, Game, Meter, Result};

struct Values(Meter);

impl Notation for Values {
    type Value = LoopyGame;

    fn meter(&mut self) -> &mut Meter {
        &mut self.0
    }

    fn literal(&mut self, value: Game) -> Result<LoopyGame> {
        Ok(value.into())
    }

    fn braces(&mut self, left: Vec<LoopyGame>, right: Vec<LoopyGame>) -> Result<LoopyGame> {
        LoopyGame::new_within(left, right, self.0.budget())
    }

    fn add(&mut self, g: LoopyGame, h: LoopyGame) -> Result<LoopyGame> {
        g.add_within(h, self.0.budget())
    }

    fn negate(&mut self, g: LoopyGame) -> Result<LoopyGame> {
        g.neg_within(self.0.budget())
    }

    fn times(&mut self, count: BigInt, g: LoopyGame) -> Result<LoopyGame> {
        g.times_within(count, self.0.budget())
    }

    fn loopy(&mut self) -> Option<&mut dyn LoopyNotation<LoopyGame>> {
        Some(self)
    }
}

impl LoopyNotation<LoopyGame> for Values {
    fn graph(&mut self, positions: Vec<[Vec<GraphOption<LoopyGame>>; 2]>) -> Result<LoopyGame> {
        LoopyGame::from_graph(&positions, self.0.budget())
    }

    fn sides(&mut self, onside: LoopyGame, offside: LoopyGame) -> Result<LoopyGame> {
        LoopyGame::from_sides(onside, offside, self.0.budget())
    }
}

impl LoopyGame {
    /// [`str::parse`] under a budget.
    ///
    /// # Errors
    /// The text is not a game, or the budget is spent.
    pub fn parse_within(text: &str, budget: &Budget) -> Result<LoopyGame> {
        Cursor::read_all(text, |cursor| Values(Meter::new(budget, "terms")).read(cursor))
    }
}

/// Reads all that a [`Game`] reads, and loopy games.
///
/// ```
/// # use cgt_core::loopy::LoopyGame;
/// for text in ["2over", "2 + {0|pass}", "a{2|a}", "@1 = {2|@1}; @1"] {
///     assert_eq!(text.parse::<LoopyGame>()?.to_string(), "2over");
/// }
/// # Ok::<(), cgt_core::Error>(())
/// ```
impl FromStr for LoopyGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<LoopyGame> {
        LoopyGame::parse_within(text, &Budget::new())
    }
}
