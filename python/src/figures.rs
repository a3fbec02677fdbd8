//! Pictures and tables.

use std::fmt;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::base::rs::picture::{NodeLabel, Plot, PositionGraph, Tree, TreeBuilder};
use crate::base::rs::typeset::{Entry, Latex, ValueTable};
use crate::base::rs::{self, Draw};
use crate::base::{
    Limits, List, Natural, Object, OrRaise, argument, as_rational, exports, make, run,
};
use crate::positions::{Position, ask, parts, solve, solve_misere};
use crate::values::{Form, Game, LoopyGame, Value};

exports!(; plot, table);

/// The fields of a `Figure`: SVG, TikZ, text and DOT.
type Formats = (String, String, Option<String>, Option<String>);

fn of_tree(tree: Tree) -> Formats {
    (tree.to_svg(), tree.to_tikz(), None, Some(tree.to_dot()))
}

fn of_graph(graph: &PositionGraph) -> Formats {
    (graph.to_svg(), graph.to_tikz(), Some(graph.to_text()), Some(graph.to_dot()))
}

fn settings(label: &str, max_nodes: Option<Natural>) -> PyResult<TreeBuilder> {
    let builder = Tree::builder().label(match label {
        "outcome" => NodeLabel::Outcome,
        "value" => NodeLabel::Value,
        _ => return Err(PyValueError::new_err("label must be \"outcome\" or \"value\"")),
    });
    Ok(max_nodes.into_iter().fold(builder, |builder, most| builder.max_nodes(most.0)))
}

#[pymethods]
impl Position {
    /// The picture of the position, as SVG, TikZ and text.
    fn figure(slf: &Bound<'_, Self>) -> PyResult<Object> {
        let formats = ask(slf, None, |sum, _| Ok((sum.to_svg(), sum.to_tikz(), sum.to_text())))?;
        make(slf.py(), "Figure", formats)
    }

    // A user's ruleset has no picture but its text.
    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<Option<String>> {
        slf.get().0.as_ref().map(|sum| run(None, |_| Ok(sum.to_svg()))).transpose()
    }

    /// The top of the game tree, with the "outcome" or the "value" of each node as its label.
    ///
    /// With `positions`, each node also shows its position.
    #[pyo3(signature = (*, label="outcome", positions=false, max_nodes=None, **limits))]
    fn tree(
        slf: &Bound<'_, Self>,
        label: &str,
        positions: bool,
        max_nodes: Option<Natural>,
        limits: Option<Limits>,
    ) -> PyResult<Object> {
        let builder = settings(label, max_nodes)?.positions(positions);
        make(
            slf.py(),
            "Figure",
            solve(slf, limits, |solver, sum| builder.build(sum, solver).map(of_tree))?,
        )
    }

    /// The top of the game tree, with the misère outcome of each node.
    #[pyo3(signature = (*, positions=false, max_nodes=None, **limits))]
    fn misere_tree(
        slf: &Bound<'_, Self>,
        positions: bool,
        max_nodes: Option<Natural>,
        limits: Option<Limits>,
    ) -> PyResult<Object> {
        let builder = settings("outcome", max_nodes)?.positions(positions);
        let formats =
            solve_misere(slf, limits, |solver, sum| solver.tree(sum, &builder).map(of_tree));
        make(slf.py(), "Figure", formats?)
    }

    /// Each follower once, with arrows for the moves. It suits a small loopy game.
    fn position_graph(slf: &Bound<'_, Self>) -> PyResult<Object> {
        let label = |node: &rs::Sum| match node.get::<rs::loopy::Digraph>(0) {
            Some(graph) if parts(node).count() == 1 => graph.token().to_string(),
            _ => format!("{node:.24}"),
        };
        make(
            slf.py(),
            "Figure",
            ask(slf, None, |sum, _| Ok(of_graph(&PositionGraph::new(sum, label))))?,
        )
    }
}

macro_rules! trees {
    ($($class:ident)*) => {$(
        #[pymethods]
        impl $class {
            /// The top of the game tree, with the "outcome" or the "value" of each node as its label.
            #[pyo3(signature = (*, label="outcome", max_nodes=None, **limits))]
            fn tree(
                &self,
                py: Python<'_>,
                label: &str,
                max_nodes: Option<Natural>,
                limits: Option<Limits>,
            ) -> PyResult<Object> {
                let (builder, root) = (settings(label, max_nodes)?, rs::Sum::of(self.0.to_owned()));
                let formats = run(limits, |budget| {
                    let mut solver = rs::Solver::builder().threads(1).budget(budget.clone()).build();
                    builder.build(&root, &mut solver).map(of_tree)
                });
                make(py, "Figure", formats?)
            }
        }
    )*};
}
trees!(Game Form);

#[pymethods]
impl LoopyGame {
    /// Each follower once, with arrows for the moves.
    fn position_graph(&self, py: Python<'_>) -> PyResult<Object> {
        make(py, "Figure", run(None, |_| Ok(of_graph(&PositionGraph::of_value(self.0))))?)
    }
}

/// Thermographs on one pair of axes, of a list of games or a `dict` from names to games.
#[pyfunction]
#[pyo3(signature = (games, **limits))]
fn plot(games: &Bound<'_, PyAny>, limits: Option<Limits>) -> PyResult<Object> {
    let named = match games.cast::<PyDict>() {
        Ok(dict) => {
            dict.items().extract::<List<(String, Value)>>()?.map(|(name, g)| (Some(name), g))
        }
        Err(_) => games.extract::<List<Value>>()?.map(|g| (None, g)),
    };
    let formats = run(limits, |budget| {
        let plot =
            named.into_iter().try_fold(Plot::new(), |plot, (name, Value(g))| match name {
                Some(name) => Ok(plot.with(name, g.thermograph_within(budget)?)),
                None => plot.with_game(g, budget),
            })?;
        Ok((plot.to_svg(), plot.to_tikz()))
    });
    make(games.py(), "Figure", formats?)
}

/// The text of a cell, and its LaTeX if it is a number or has a method `latex`.
#[derive(Clone, IntoPyObject)]
struct Cell(String, Option<String>);

argument!(Cell, |object| {
    let is_bool = object.is_instance_of::<pyo3::types::PyBool>();
    if let Some(Ok(number)) = as_rational(object)?.filter(|_| !is_bool) {
        return Ok(Cell(number.to_string(), Some(number.to_latex())));
    }
    let latex = object.getattr_opt("latex")?.map(|latex| latex.call0()?.extract());
    Ok(Cell(object.str()?.to_string(), latex.transpose()?))
});

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Latex for Cell {
    fn to_latex(&self) -> String {
        self.1.clone().unwrap_or_default()
    }
}

fn entries(row: &[Cell]) -> impl Iterator<Item = Entry> {
    row.iter().map(|cell| if cell.1.is_some() { cell.into() } else { cell.0.as_str().into() })
}

/// A table as LaTeX, Markdown and CSV. Values and numbers are set as formulas, and text stays text.
#[pyfunction]
fn table(py: Python<'_>, headings: List<Cell>, rows: List<List<Cell>>) -> PyResult<Object> {
    let (mut table, mut rows) = (ValueTable::new(entries(&headings.0)), rows.map(|row| row.0));
    rows.iter().try_for_each(|row| table.push(entries(row))).or_raise()?;
    rows.insert(0, headings.0);
    make(py, "Table", (table.to_latex(), table.to_markdown(), table.to_csv(), rows))
}
