//! Games on a row, coin turning, and bare game trees.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{New, needed, ruleset, text_alone_or};
use crate::base::rs::{self, BigUint, Partizan, typeset::Latex};
use crate::base::saving::pickled;
use crate::base::{Like, Limits, List, Object, Player, naturals, parse, run};
use crate::heaps::TurningGame;

macro_rules! strip_game {
    ($(#[$doc:meta])* $class:ident($inner:ty)) => {
        ruleset!($(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            fn new(row: &str) -> New<Self> {
                parse(row).map(Self::of)
            }
        }
    };
}

strip_game! {
    /// Left moves each `T` rightwards, and Right each `F` leftwards: `ToadsAndFrogs("TT..FF")`.
    ToadsAndFrogs(rs::ToadsAndFrogs)
}
strip_game! {
    /// Toads and Frogs in which a piece may also step backwards. It is loopy.
    BackslidingToadsAndFrogs(rs::loopy::BackslidingToadsAndFrogs)
}
strip_game! {
    /// Left topples `L` or `E` to either side, and Right `R` or `E`: `TopplingDominoes("LRE")`.
    TopplingDominoes(rs::TopplingDominoes)
}

ruleset! {
    /// The bumps on each side of a roller, which Left rolls leftwards: `RollTheLawn([5], [1, 2])`.
    RollTheLawn(rs::RollTheLawn)
}

#[pymethods]
impl RollTheLawn {
    #[new]
    #[pyo3(signature = (left, right=None))]
    fn new(left: &Bound<'_, PyAny>, right: Option<&Bound<'_, PyAny>>) -> New<Self> {
        text_alone_or(left, right.is_some(), |left| {
            Ok(rs::RollTheLawn::new(naturals::<BigUint>(left)?, naturals(needed(right, "right")?)?))
        })
        .map(Self::of)
    }
}

ruleset! {
    /// A row of coins: turn some, the last from heads to tails.
    ///
    /// `CoinRow("1-3", "HTTH")` is Mock Turtles. `game` is a `TurningGame` or its code.
    CoinRow(Partizan<rs::coins::CoinRow>), with its own pickle
}
ruleset!(repr CoinRow);

#[pymethods]
impl CoinRow {
    #[new]
    #[pyo3(signature = (game, coins=None, **limits))]
    fn new(game: &Bound<'_, PyAny>, coins: Option<&str>, limits: Option<Limits>) -> New<Self> {
        text_alone_or(game, coins.is_some(), |game| {
            let (game, coins) = (game.extract::<Like<TurningGame>>()?.0, needed(coins, "coins")?);
            run(limits, |budget| rs::coins::CoinRow::from_text(&game.get().0, coins, budget))
                .map(Partizan)
        })
        .map(Self::of)
    }

    /// For each coin, whether it shows heads.
    #[getter]
    fn heads(&self) -> Vec<bool> {
        self.0.0.heads().to_vec()
    }
}

pickled!(
    CoinRow as (Like<TurningGame>, Vec<bool>),
    |this, _py| PyResult::Ok((TurningGame(this.0.0.game().clone()), this.heads())),
    |data, _py| run(None, |budget| rs::coins::CoinRow::new(&data.0.0.get().0, data.1, budget))
        .map(|row| CoinRow::of(Partizan(row)))
);

ruleset! {
    /// A grid of coins: turn those at a set of rows by a set of columns, under two turning games.
    ///
    /// `Tartan("1-2", "1-2", "HT|TH")`.
    Tartan(Partizan<rs::coins::Tartan>), with its own pickle
}
ruleset!(repr Tartan);

#[pymethods]
impl Tartan {
    #[new]
    #[pyo3(signature = (rows, cols=None, coins=None, **limits))]
    fn new(
        rows: &Bound<'_, PyAny>,
        cols: Option<Like<TurningGame>>,
        coins: Option<&str>,
        limits: Option<Limits>,
    ) -> New<Self> {
        text_alone_or(rows, cols.is_some() || coins.is_some(), |rows| {
            let (rows, cols) = (rows.extract::<Like<TurningGame>>()?.0, needed(cols, "cols")?.0);
            let (rows, cols, coins) = (&rows.get().0, &cols.get().0, needed(coins, "coins")?);
            run(limits, |budget| rs::coins::Tartan::from_text(rows, cols, coins, budget))
                .map(Partizan)
        })
        .map(Self::of)
    }

    /// For each row, whether each of its coins shows heads.
    #[getter]
    fn heads(&self) -> Vec<Vec<bool>> {
        self.0.0.heads().map(<[bool]>::to_vec).collect()
    }
}

pickled!(
    Tartan as (Like<TurningGame>, Like<TurningGame>, Vec<Vec<bool>>),
    |this, _py| {
        let [rows, cols] = [this.0.0.row_game(), this.0.0.column_game()].map(Clone::clone);
        PyResult::Ok((TurningGame(rows), TurningGame(cols), this.heads()))
    },
    |data, _py| {
        let (rows, cols) = (&data.0.0.get().0, &data.1.0.get().0);
        run(None, |budget| rs::coins::Tartan::new(rows, cols, data.2, budget))
            .map(|grid| Tartan::of(Partizan(grid)))
    }
);

ruleset! {
    /// A position with exactly this game tree, which every convention can be asked about.
    ///
    /// `GameTree("{0,*|1}")` reads the notation, in which `{a,b}` gives both players `a` and `b`.
    /// `GameTree(left, right)` has these trees as its options.
    GameTree(rs::misere::GameTree), with its own pickle
}
ruleset!(repr GameTree);
pickled!(GameTree, GameTree::of);

#[pymethods]
impl GameTree {
    #[new]
    #[pyo3(signature = (tree, right=None, /, **limits))]
    fn new(
        tree: &Bound<'_, PyAny>,
        right: Option<List<Like<GameTree>>>,
        limits: Option<Limits>,
    ) -> New<Self> {
        let Some(right) = right else {
            let text = tree.cast::<PyString>()?.to_str()?;
            return run(limits, |budget| rs::misere::GameTree::parse_within(text, budget))
                .map(Self::of);
        };
        let trees = |side: List<Like<GameTree>>| side.map(|tree| tree.0.get().0.clone());
        let [left, right] = [tree.extract()?, right].map(trees);
        run(limits, |budget| rs::misere::GameTree::new(left, right, budget)).map(Self::of)
    }

    /// The options of `player`.
    fn options(&self, py: Python<'_>, player: Player) -> PyResult<Vec<Object>> {
        self.0.options(player.0).iter().map(|tree| GameTree::object(py, tree.clone())).collect()
    }

    /// The height of the tree.
    fn birthday(&self) -> usize {
        self.0.birthday()
    }

    /// Every tree that some sequence of moves leads to, this one included.
    #[pyo3(signature = (**limits))]
    fn followers(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Vec<Object>> {
        let followers = run(limits, |budget| self.0.followers(budget))?;
        followers.into_iter().map(|tree| GameTree::object(py, tree)).collect()
    }

    /// The source for LaTeX's math mode, with no `$` around it.
    fn latex(&self) -> PyResult<String> {
        run(None, |_| Ok(self.0.to_latex()))
    }
}
