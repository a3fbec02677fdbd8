//! Rulesets that are written in Python.
//!
//! Python is far slower than the solver, so a call asks for the options of each position once, and
//! keeps one object for all that are equal. The solver then compares positions by address, and takes
//! the interpreter lock only to list a new one.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use super::position::as_first_summand;
use super::{Position, parts};
use crate::base::release::Held;
use crate::base::rs::{self, NameMoves, Parts, Presentation, Ruleset as _};
use crate::base::{Object, Player, expected, for_each, in_python, missing};

/// A call remembers the options of at most this many positions, and then starts again. Ctrl-C waits
/// while they are freed, which takes about 2 µs each for a position that holds a set.
const MAX_REMEMBERED: usize = 1 << 17;

/// The base class of a partizan game of your own.
///
/// Make the class hashable, for example with `@dataclass(frozen=True)`, and define
/// `options(self, player)`. It returns or yields what each move leaves: a position, a value, or
/// several of them as a sum or a tuple, which the solver then takes apart. A `dict` from the words
/// for each move to what it leaves also names the moves. The class gains every method of `Position`.
#[pyclass(extends = Position, subclass, frozen, module = "cgt_games")]
pub struct Ruleset;

/// The base class of an impartial game of your own. As `Ruleset`, with `options(self)`.
#[pyclass(extends = Position, subclass, frozen, module = "cgt_games")]
pub struct ImpartialRuleset;

macro_rules! base_class {
    ($($class:ident)*) => {$(
        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (*args, **kwargs))]
            fn new(
                args: &Bound<'_, PyTuple>,
                kwargs: Option<&Bound<'_, PyDict>>,
            ) -> PyClassInitializer<Self> {
                // They are for the `__init__` of the user's class.
                let _ = (args, kwargs);
                PyClassInitializer::from(Position(None)).add_subclass($class)
            }

            // Without it, `pickle` and `copy` refuse a class that has a native base.
            fn __getnewargs__<'py>(&self, py: Python<'py>) -> Bound<'py, PyTuple> {
                PyTuple::empty(py)
            }
        }
    )*};
}
base_class!(Ruleset ImpartialRuleset);

#[pymethods]
impl Ruleset {
    /// What each move of `player` leaves. A subclass must define it.
    fn options(slf: &Bound<'_, Self>, player: Player) -> PyResult<Object> {
        let _ = player;
        Err(missing(slf, "options(self, player)"))
    }
}

#[pymethods]
impl ImpartialRuleset {
    /// What each move leaves. A subclass must define it.
    fn options(slf: &Bound<'_, Self>) -> PyResult<Object> {
        Err(missing(slf, "options(self)"))
    }
}

/// An instance of a user's ruleset.
#[derive(Clone)]
pub struct User(Arc<Instance>);

struct Instance {
    object: Held,
    hash: isize,
    is_impartial: bool,
}

/// What one move leaves.
#[derive(Default)]
struct After {
    words: Option<String>,
    positions: Vec<User>,
    others: rs::Sum,
}

/// One of the listed moves of a player.
#[derive(Clone)]
pub struct Move(Arc<[After]>, usize);

/// Every position that a call has met, with the moves of Left and of Right if they are listed.
#[derive(Default)]
struct Memo(HashMap<User, Option<[Arc<[After]>; 2]>>);

thread_local! {
    /// It is taken out while it is in use, as a user's code may start a call of its own.
    static MEMO: Cell<Option<Memo>> = const { Cell::new(None) };
}

/// Remembers options while `work` runs, and no longer: between calls, the user may change the rules.
pub fn remembering_options<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Memo>);
    impl Drop for Restore {
        fn drop(&mut self) {
            MEMO.set(self.0.take());
        }
    }
    let _outer = Restore(MEMO.replace(Some(Memo::default())));
    work()
}

impl User {
    pub fn new(object: &Bound<'_, Position>) -> PyResult<User> {
        let (hash, is_impartial) = (object.hash()?, object.is_instance_of::<ImpartialRuleset>());
        Ok(User(Arc::new(Instance {
            object: Held::new(object.clone().into_any().unbind()),
            hash,
            is_impartial,
        })))
    }

    pub fn object(&self) -> &Object {
        &self.0.object
    }

    fn listed(&self, player: rs::Player) -> Arc<[After]> {
        let (mut kept, mut temporary) = (MEMO.take(), Memo::default());
        let memo = kept.as_mut().unwrap_or(&mut temporary);
        let [left, right] = memo.0.get(self).cloned().flatten().unwrap_or_else(|| {
            in_python(|py| {
                if memo.0.len() > MAX_REMEMBERED {
                    memo.0.clear();
                }
                let left = self.list(py, rs::Player::Left, memo)?;
                let right = match self.0.is_impartial {
                    true => Arc::clone(&left),
                    false => self.list(py, rs::Player::Right, memo)?,
                };
                memo.0.insert(self.clone(), Some([Arc::clone(&left), Arc::clone(&right)]));
                Ok([left, right])
            })
        });
        MEMO.set(kept);
        player.pick(left, right)
    }

    fn list(&self, py: Python<'_>, player: rs::Player, memo: &mut Memo) -> PyResult<Arc<[After]>> {
        let (object, method) = (self.object().bind(py), intern!(py, "options"));
        let options = match self.0.is_impartial {
            true => object.call_method0(method)?,
            false => object.call_method1(method, (Player(player).object(py)?,))?,
        };
        // A sum can be iterated, and its components would pass for moves.
        if options.is_none() || options.is_instance_of::<Position>() {
            return Err(expected("`options` to return or yield a list of options", &options));
        }
        let mut moves = Vec::new();
        let mut push = |words, option: &Bound<'_, PyAny>| {
            let mut after = After { words, ..After::default() };
            if option.is_instance_of::<PyTuple>() || option.is_instance_of::<PyList>() {
                for_each(option, |part| after.push(&part, memo))?;
            } else {
                after.push(option, memo)?;
            }
            if self.0.is_impartial && !after.is_impartial() {
                let cause = format!("{self:?} is impartial, but its option {after:?} is not");
                return Err(PyTypeError::new_err(cause));
            }
            moves.push(after);
            Ok(())
        };
        match options.cast::<PyDict>() {
            Ok(named) => for_each(&named.items(), |item| {
                push(Some(item.get_item(0)?.str()?.to_string()), &item.get_item(1)?)
            })?,
            Err(_) => for_each(&options, |option| push(None, &option))?,
        }
        Ok(moves.into())
    }
}

impl Memo {
    fn intern(&mut self, user: User) -> User {
        let entry = self.0.entry(user);
        let interned = entry.key().clone();
        entry.or_default();
        interned
    }
}

impl After {
    fn push(&mut self, part: &Bound<'_, PyAny>, memo: &mut Memo) -> PyResult<()> {
        match part.cast::<Position>().map(|position| (position, &position.get().0)) {
            Ok((user, None)) => self.positions.push(memo.intern(User::new(user)?)),
            Ok((_, Some(sum))) => self.push_sum(sum, memo),
            Err(_) => match as_first_summand(part)? {
                Some(sum) => self.push_sum(&sum, memo),
                None => return Err(expected("an option that is a position or a value", part)),
            },
        }
        Ok(())
    }

    fn push_sum(&mut self, sum: &rs::Sum, memo: &mut Memo) {
        for index in 0..sum.len() {
            match sum.get::<User>(index) {
                Some(user) => self.positions.push(memo.intern(user.clone())),
                None => {
                    let component = sum.component(index).unwrap_or_default();
                    parts(&component).for_each(|part| self.others.push(part));
                }
            }
        }
    }

    fn is_impartial(&self) -> bool {
        self.positions.iter().all(User::is_impartial) && self.others.is_impartial()
    }

    fn to_sum(&self) -> rs::Sum {
        self.positions.iter().cloned().collect::<rs::Sum>() + self.others.clone()
    }
}

impl rs::Ruleset for User {
    type Move = Move;

    fn moves(&self, player: rs::Player) -> impl Iterator<Item = Move> {
        let listed = self.listed(player);
        (0..listed.len()).map(move |index| Move(Arc::clone(&listed), index))
    }

    fn play(&self, _: rs::Player, Move(listed, index): &Move, left: &mut Parts<User>) {
        let After { positions, others, .. } = &listed[*index];
        positions.iter().for_each(|position| left.push(position.clone()));
        if !others.is_empty() {
            left.push_other(others.clone());
        }
    }

    fn presentation() -> Presentation<User> {
        Presentation::debug().with_text().with_move_names()
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial
    }
}

impl NameMoves for User {
    fn name_move(&self, _: rs::Player, Move(listed, index): &Move) -> String {
        let after = &listed[*index];
        after.words.clone().unwrap_or_else(|| format!("move to {}", after.to_sum()))
    }
}

/// Instances of two classes differ, whatever `__eq__` says, as their rules may.
impl PartialEq for User {
    fn eq(&self, other: &User) -> bool {
        let is_equal = |py: Python<'_>| {
            let (this, other) = (self.object().bind(py), other.object().bind(py));
            Ok(this.get_type().is(other.get_type()) && this.eq(other)?)
        };
        self.object().is(other.object()) || self.0.hash == other.0.hash && in_python(is_equal)
    }
}

impl Eq for User {}

impl Hash for User {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

impl fmt::Display for User {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_python(|py| Ok(self.object().bind(py).str()?.to_string())))
    }
}

impl fmt::Debug for User {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_python(|py| Ok(self.object().bind(py).repr()?.to_string())))
    }
}

impl fmt::Debug for After {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_sum().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[self.1].fmt(f)
    }
}
