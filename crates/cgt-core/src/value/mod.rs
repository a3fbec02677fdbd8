//! Values of short games: the [`Game`] handle, the store of canonical forms, and the engine that
//! compares, adds and simplifies them.

pub(crate) mod engine;
pub(crate) mod followers;
pub(crate) mod game;
pub(crate) mod store;

pub use game::{Game, NumberUpStar, Options};
