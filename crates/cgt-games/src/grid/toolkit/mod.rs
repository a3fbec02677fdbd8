//! A board game from its moves, regions and symmetries.

mod game;
mod moves;
mod region;
mod rules;

pub use game::GridGame;
pub use moves::GridMove;
pub(super) use region::Region;
pub use rules::GridRules;
