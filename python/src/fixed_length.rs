//! Games of a fixed length, which the first or the second player wins, or which are drawn.

use std::fmt;
use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::base::rs::fixed_length::{self, Strategy, Winner};
use crate::base::saving::pickled;
use crate::base::{
    Limits, List, Natural, Object, OrRaise, argument, expected, exports, in_python, member,
    missing, rs, run,
};

exports!(FixedLengthGame, Fifteen, FormulaGame);

/// The base class of a game that ends after a fixed number of moves, and may be drawn.
///
/// A play is the tuple of the moves so far. A subclass defines `length(self)`, `moves(self, play)`
/// and `winner(self, play)`, which gives a `Winner` for a play of the full length. It may define
/// `early_winner(self, play)` too. A player with no move loses.
#[pyclass(subclass, frozen, module = "cgt_games")]
pub struct FixedLengthGame;

/// The players take turns to pick numbers from 1 to 9. Three that add up to 15 win.
#[pyclass(extends = FixedLengthGame, frozen, module = "cgt_games")]
pub struct Fifteen;

/// The players set the variables in turn, and the first wins if every clause holds.
///
/// `FormulaGame(3, [[2, -3], [-2, 3]])`, in which `-3` is the negation of variable 3.
#[pyclass(extends = FixedLengthGame, frozen, module = "cgt_games")]
pub struct FormulaGame(rs::FormulaGame);

/// A user's subclass, and its length.
struct User(Object, usize);

/// A move of a user's game.
#[derive(Clone)]
struct Move(Arc<Object>);

argument!(Move, |object| Ok(Move(Arc::new(object.clone().unbind()))));

impl<'py> IntoPyObject<'py> for Move {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self.0.bind(py).clone())
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Move) -> bool {
        in_python(|py| self.0.bind(py).eq(other.0.bind(py)))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_python(|py| Ok(self.0.bind(py).repr()?.to_string())))
    }
}

impl User {
    fn call<'py>(&self, py: Python<'py>, name: &str, play: &[Move]) -> PyResult<Bound<'py, PyAny>> {
        self.0.bind(py).call_method1(name, (PyTuple::new(py, play.iter().cloned())?,))
    }
}

fn winner_of(object: &Bound<'_, PyAny>) -> PyResult<Winner> {
    for winner in [Winner::First, Winner::Second, Winner::Draw] {
        if object.is(member("Winner", winner)?) {
            return Ok(winner);
        }
    }
    Err(expected("a Winner", object))
}

impl fixed_length::FixedLengthGame for User {
    type Move = Move;

    fn length(&self) -> usize {
        self.1
    }

    fn moves(&self, play: &[Move]) -> impl Iterator<Item = Move> {
        in_python(|py| self.call(py, "moves", play)?.extract::<List<Move>>()).0.into_iter()
    }

    fn winner(&self, play: &[Move]) -> Winner {
        in_python(|py| winner_of(&self.call(py, "winner", play)?))
    }

    fn early_winner(&self, play: &[Move]) -> Option<Winner> {
        in_python(|py| {
            let winner = self.call(py, "early_winner", play)?;
            (!winner.is_none()).then(|| winner_of(&winner)).transpose()
        })
    }
}

/// Evaluates `$body` with `$game` as the library's game, and `$play` as a list of its moves.
macro_rules! with_game {
    ($this:ident, |$game:ident, $play:ident| $body:expr) => {
        if $this.is_instance_of::<Fifteen>() {
            let moves = $play.iter().flat_map(|list| &list.0);
            let $play =
                moves.map(|mv| Ok(mv.extract::<Natural<u8>>()?.0)).collect::<PyResult<Vec<_>>>()?;
            let $game = &rs::Fifteen;
            $body
        } else if let Ok(formula) = $this.cast::<FormulaGame>() {
            let ($game, $play) = (&formula.get().0, moves_of::<bool>($play)?);
            $body
        } else {
            let length = $this.call_method0("length")?.extract::<Natural>()?.0;
            let $game = &User($this.clone().into_any().unbind(), length);
            let $play = moves_of::<Move>($play)?;
            $body
        }
    };
}

type Play<'py> = Option<List<Bound<'py, PyAny>>>;

fn moves_of<'py, M: FromPyObjectOwned<'py>>(play: Play<'py>) -> PyResult<Vec<M>> {
    play.iter().flat_map(|list| &list.0).map(|mv| mv.extract::<M>().map_err(Into::into)).collect()
}

#[pymethods]
impl FixedLengthGame {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        // They are for the `__init__` of the user's class.
        let _ = (args, kwargs);
        FixedLengthGame
    }

    /// The number of moves in a finished play.
    fn length(slf: &Bound<'_, Self>) -> PyResult<usize> {
        Err(missing(slf, "length(self)"))
    }

    /// The legal moves after an unfinished play.
    fn moves(slf: &Bound<'_, Self>, play: Object) -> PyResult<Object> {
        let _ = play;
        Err(missing(slf, "moves(self, play)"))
    }

    /// Who has won a play of the full length.
    fn winner(slf: &Bound<'_, Self>, play: Object) -> PyResult<Object> {
        let _ = play;
        Err(missing(slf, "winner(self, play)"))
    }

    /// Who has won a play that ends here, short of the full length. By default none does.
    fn early_winner(&self, play: Object) -> Option<Object> {
        let _ = play;
        None
    }

    /// Who wins with best play after these moves.
    #[pyo3(signature = (play=None, **limits))]
    fn solve(slf: &Bound<'_, Self>, play: Play<'_>, limits: Option<Limits>) -> PyResult<Object> {
        let winner = with_game!(slf, |game, play| {
            run(limits, |budget| fixed_length::solve_within(game, &play, budget))?
        });
        member("Winner", winner)
    }

    /// A best move after these moves, and who then wins. None if the play is over.
    #[pyo3(signature = (play=None, **limits))]
    fn best_move(
        slf: &Bound<'_, Self>,
        play: Play<'_>,
        limits: Option<Limits>,
    ) -> PyResult<Option<(Object, Object)>> {
        with_game!(slf, |game, play| {
            let best = run(limits, |budget| Strategy::new(game).next_move_within(&play, budget))?;
            best.map(|(mv, winner)| Ok((mv.into_py_any(slf.py())?, member("Winner", winner)?)))
                .transpose()
        })
    }

    // Without it, `pickle` and `copy` refuse a class that has a native base.
    fn __getnewargs__<'py>(&self, py: Python<'py>) -> Bound<'py, PyTuple> {
        PyTuple::empty(py)
    }
}

/// The rules of a built-in game, as the methods that a user's game defines.
macro_rules! rules {
    ($($class:ident)*) => {$(
        #[pymethods]
        impl $class {
            /// The number of moves in a finished play.
            fn length(&self) -> usize {
                fixed_length::FixedLengthGame::length(self.rules())
            }

            /// The legal moves after a play.
            fn moves(&self, py: Python<'_>, play: Play<'_>) -> PyResult<Vec<Object>> {
                let play = moves_of(play)?;
                let is_over = fixed_length::result_of(self.rules(), &play).or_raise()?.is_some();
                let moves = (!is_over).then(|| fixed_length::FixedLengthGame::moves(self.rules(), &play));
                moves.into_iter().flatten().map(|mv| mv.into_py_any(py)).collect()
            }

            /// Who has won a play that is over.
            fn winner(&self, play: Play<'_>) -> PyResult<Object> {
                let unfinished = || rs::Error::invalid("the play is not over");
                self.early_winner(play)?.ok_or_else(unfinished).or_raise()
            }

            /// Who has won a play, or None if it is not over.
            fn early_winner(&self, play: Play<'_>) -> PyResult<Option<Object>> {
                let result = fixed_length::result_of(self.rules(), &moves_of(play)?).or_raise()?;
                result.map(|winner| member("Winner", winner)).transpose()
            }
        }
    )*};
}
rules!(Fifteen FormulaGame);

impl Fifteen {
    fn rules(&self) -> &rs::Fifteen {
        &rs::Fifteen
    }
}

#[pymethods]
impl Fifteen {
    #[new]
    fn new() -> PyClassInitializer<Self> {
        PyClassInitializer::from(FixedLengthGame).add_subclass(Fifteen)
    }
}

impl FormulaGame {
    fn of(game: rs::FormulaGame) -> PyClassInitializer<Self> {
        PyClassInitializer::from(FixedLengthGame).add_subclass(FormulaGame(game))
    }

    fn rules(&self) -> &rs::FormulaGame {
        &self.0
    }
}

#[pymethods]
impl FormulaGame {
    #[new]
    fn new(variables: Natural, clauses: List<List<i64>>) -> PyResult<PyClassInitializer<Self>> {
        rs::FormulaGame::new(variables.0, clauses.map(|clause| clause.0)).map(Self::of).or_raise()
    }

    /// Whether the first player can force every clause. It is quicker than `solve`.
    #[pyo3(signature = (**limits))]
    fn first_player_wins(&self, limits: Option<Limits>) -> PyResult<bool> {
        run(limits, |budget| self.0.first_player_wins_within(budget))
    }
}

pickled!(FormulaGame, FormulaGame::of);
