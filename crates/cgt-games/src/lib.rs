//! Combinatorial game theory: exact values, winners and proved periods, for classic rulesets and
//! your own. This is the one crate to depend on: it re-exports `cgt-core`, `cgt-impartial` and
//! `cgt-ordinal`.
//!
//! ```
//! use cgt_games::prelude::*;
//!
//! let board: Domineering = "...|...".parse()?;
//! let value = board.value()?;
//! assert_eq!(value.to_string(), "{2|-1/2}");
//! assert_eq!(value.temperature().to_string(), "5/4");
//!
//! let sum = Sum::of(board).with(Game::ONE);
//! assert_eq!(sum.outcome()?, Outcome::Left);
//! # Ok::<(), Error>(())
//! ```
//!
//! | to | start at |
//! | --- | --- |
//! | compute with values | [`Game`], and [`Form`] for a tree as it is written |
//! | find a value, a winner or winning moves | [`Solver`], [`Sum`], [`Budget`] |
//! | add a game of your own | [`Ruleset`], [`ImpartialRuleset`], [`TransfiniteRuleset`], [`fixed_length`] |
//! | add one on a toolkit, at built-in speed | [`grid::GridRules`], [`graph::GraphRules`], [`heap::HeapGame`], [`coins::TurningGame`] |
//! | prove a period | [`SubtractionSet`], [`PeriodicSet`], [`OctalGame`] |
//! | play so that whoever cannot move wins | [`misere`] |
//! | let positions repeat, with draws | [`loopy`] |
//! | draw | [`picture`], [`Draw`] |
//! | rank moves, and write LaTeX or tables | [`analysis`], [`typeset`] |
//! | run many jobs across machines | [`sweep`] |
//!
//! # Rulesets
//!
//! | kind | games |
//! | --- | --- |
//! | on a [`grid`] | [`Amazons`], [`grid::Chomp`], [`Clobber`], [`Cram`], [`Cutcake`], [`Domineering`], [`grid::Fission`], [`Konane`], [`Maize`], [`Maze`], [`grid::NoGo`] |
//! | on a [`graph`] | [`graph::ArcKayles`], [`Col`], [`Hackenbush`], [`graph::NodeKayles`], [`Snort`] |
//! | on [`rows`] | [`RollTheLawn`], [`ToadsAndFrogs`], [`TopplingDominoes`] |
//! | on a [`heap`] or several | [`CutthroatStars`], [`DawsonsChess`], [`GrundysGame`], [`Kayles`], [`Nim`], [`OctalHeap`], [`PartizanSubtraction`], [`SubtractionHeap`], [`Wythoff`] |
//! | on [`coins`] | [`coins::CoinRow`], [`coins::Tartan`] |
//! | [`loopy`] | [`loopy::BackslidingToadsAndFrogs`], [`loopy::Digraph`], [`loopy::FoxAndGeese`] |
//! | transfinite | [`OrdinalNim`], [`PrimeNim`], [`RefillNim`], [`ResetNim`] |
//! | of a fixed length | [`Fifteen`], [`FormulaGame`] |
//!
//! # Features
//!
//! `serde` saves and loads values, forms, ordinals, positions and periods. `petgraph` converts a
//! [`Graph`] from and to the graphs of that crate.

pub mod coins;
// The name `fixed_length` belongs to the module of `cgt-core`, which is re-exported here.
#[path = "fixed_length/mod.rs"]
mod fixed_length_games;
pub mod graph;
pub mod grid;
mod heaps;
pub mod loopy;
#[cfg(all(doctest, manual))]
mod manual;
pub mod misere;
pub mod rows;
mod support;
mod transfinite;

pub use cgt_core::*;
pub use cgt_impartial::*;
pub use cgt_ordinal::*;
pub use fixed_length_games::{Fifteen, FormulaGame};
pub use graph::{Col, Colour, Graph, Hackenbush, Snort};
pub use grid::{
    AmazonMove, Amazons, Cell, Clobber, Content, Cram, Cutcake, Direction, Domineering, Domino,
    Grid, Konane, Maize, Maze, PieceMove,
};
pub use heaps::{
    CutthroatStars, DawsonsChess, GrundysGame, Kayles, Nim, NimMove, OctalHeap, PartizanPeriod,
    PartizanSubtraction, StarMove, SubtractionHeap, Wythoff, WythoffMove,
};
pub use rows::{RollTheLawn, ToadsAndFrogs, Topple, TopplingDominoes};
pub use transfinite::{OrdinalNim, PrimeNim, RefillNim, ResetNim};

/// Games on heaps of tokens: their positions, and the rules and periods of whole families.
pub mod heap {
    pub use cgt_impartial::Period;
    pub use cgt_impartial::heap::*;

    pub use crate::heaps::{
        BreakHeap, CutthroatStars, DawsonsChess, GrundysGame, Heap, Kayles, Nim, NimMove,
        OctalHeap, PartizanPeriod, PartizanSubtraction, StarMove, SubtractionHeap, Wythoff,
        WythoffMove,
    };
}

/// The common names, for `use cgt_games::prelude::*`.
///
/// The list is frozen, so that a new release never clashes with a name in your program. Newer names
/// are imported from their modules.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        AdornedStop, AmazonMove, Amazons, Behaviour, BigInt, BigUint, Budget, Cancel, Cell,
        Clobber, Col, Colour, ConfusionInterval, Content, Corner, Cram, Cutcake, CutthroatStars,
        DawsonsChess, Dice, Direction, Domineering, Domino, Draw, Dyadic, Error, ErrorKind,
        Explanation, Fifteen, FiniteGame, Form, FormulaGame, Game, Graph, Grid, GrundysGame,
        Hackenbush, Hook, HookFault, ImpartialRuleset, Kayles, Konane, Maize, Maze, Meter, Mory,
        NameImpartialMoves, NameMoves, Nim, NimMove, Nimber, NumberUpStar, OctalGame, OctalHeap,
        OctalMove, Options, Ordinal, OrdinalNim, Outcome, PPositionFault, Partizan, PartizanPeriod,
        PartizanSubtraction, Parts, Period, PeriodicSet, PieceMove, Play, Player, Prediction,
        PrimeNim, Progress, RefillNim, Removal, RemovalReason, ResetNim, Result, RollTheLawn,
        Ruleset, Sequence, Simplification, Snort, Solver, SolverBuilder, SpragueGrundy, StarMove,
        StrategyStep, SubtractionHeap, SubtractionSet, Sum, SumMove, Symmetry, Thermograph,
        ToadsAndFrogs, Topple, TopplingDominoes, TransfiniteFault, TransfinitePlay,
        TransfiniteRuleset, TransfiniteSum, Triple, TripleSearch, Uptimal, WardClaim, WardTally,
        Wythoff, WythoffMove, check_hooks, check_p_positions, check_strategy, check_transfinite,
        check_transfinite_within, fixed_length, mex, picture, prelude, store_bytes, sweep, text,
        theorems, ward, with_stack,
    };
}
