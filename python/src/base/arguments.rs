//! Players, lists and text as arguments.

use std::str::FromStr;
use std::time::{Duration, Instant};

use pyo3::PyClass;
use pyo3::exceptions::{PyNotImplementedError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

use super::package::attribute;
use super::{Natural, Object, OrRaise, argument, check_budget, rs, run};

/// The most items that are read from one iterable, which may be endless.
const MAX_READ: usize = 1 << 25;
/// The most moves or options that are returned as a list.
pub const MAX_LISTED: usize = 1_000_000;
const ITEMS_PER_CHECK: usize = 16;
/// A quicker iterable leaves the budget to the library, whose error says how far the work got.
const UNCHECKED_TIME: Duration = Duration::from_millis(100);

/// A `TypeError` that says what was `wanted`, and names the type that was found.
pub fn expected(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) if name == "float" => {
            PyTypeError::new_err(format!("expected {wanted}, found a float, which is not exact"))
        }
        Ok(name) => PyTypeError::new_err(format!("expected {wanted}, found {name}")),
        Err(error) => error,
    }
}

/// The error of a method that a user's subclass has to define.
pub fn missing(instance: &Bound<'_, PyAny>, method: &str) -> PyErr {
    let class = instance.get_type().name();
    class.map_or_else(
        |error| error,
        |class| PyNotImplementedError::new_err(format!("{class} must define {method}")),
    )
}

pub fn parse<T: FromStr<Err = rs::Error> + Send>(text: &str) -> PyResult<T> {
    run(None, |_| text.parse())
}

/// Visits the items of an iterable, under the budget of the call in progress.
pub fn for_each<'py>(
    items: &Bound<'py, PyAny>,
    mut visit: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    let mut start = None;
    for (count, item) in (1..).zip(items.try_iter()?) {
        visit(item?)?;
        if count % ITEMS_PER_CHECK == 0 {
            items.py().check_signals()?;
            if start.get_or_insert_with(Instant::now).elapsed() > UNCHECKED_TIME {
                // An iterable that is written in C never lets another thread run.
                items.py().detach(|| ());
                start = None;
                check_budget()?;
            }
            if count > MAX_READ {
                let cause = format!("an iterable may have at most {MAX_READ} items");
                return Err(rs::Error::too_large(cause)).or_raise();
            }
        }
    }
    Ok(())
}

/// Collects moves or options, of which a huge heap has too many.
pub fn listed<T>(items: impl Iterator<Item = T>, budget: &rs::Budget) -> rs::Result<Vec<T>> {
    let too_many = || rs::Error::too_large(format_args!("there are more than {MAX_LISTED} moves"));
    if items.size_hint().0 > MAX_LISTED {
        return Err(too_many());
    }
    let mut meter = rs::Meter::new(budget, "moves");
    let checked = |(index, item)| match index {
        MAX_LISTED => Err(too_many()),
        _ => meter.advance(1).map(|()| item),
    };
    items.enumerate().map(checked).collect()
}

/// Any iterable but a string.
pub struct List<T>(pub Vec<T>);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for List<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Err(expected("a list", &object));
        }
        let mut items = Vec::new();
        for_each(&object, |item| {
            items.push(item.extract::<T>().map_err(Into::into)?);
            Ok(())
        })?;
        Ok(List(items))
    }
}

impl<T> List<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Vec<U> {
        self.0.into_iter().map(convert).collect()
    }
}

/// An instance of `T`, or the one argument from which `T` makes one.
pub struct Like<T>(pub Py<T>);

impl<'py, T: PyClass> FromPyObject<'_, 'py> for Like<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let instance = match object.is_instance_of::<T>() {
            true => object.to_owned(),
            false => object.py().get_type::<T>().call1((object,))?,
        };
        Ok(Like(instance.cast_into::<T>()?.unbind()))
    }
}

/// Parses `object` if it is text, and otherwise gives it to `make`.
pub fn text_or<'py, T: FromStr<Err = rs::Error> + Send>(
    object: &Bound<'py, PyAny>,
    make: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<T> {
    object.cast::<PyString>().map_or_else(|_| make(object), |text| parse(text.to_str()?))
}

/// Parses `arguments` if they are one text, and otherwise gives their tuple to `make`.
pub fn text_or_all<'py, T: FromStr<Err = rs::Error> + Send>(
    arguments: &Bound<'py, PyTuple>,
    make: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<T> {
    match arguments.len() {
        1 => text_or(&arguments.get_item(0)?, |_| make(arguments)),
        _ => make(arguments),
    }
}

/// A list of whole numbers.
pub fn naturals<T: TryFrom<rs::BigUint>>(object: &Bound<'_, PyAny>) -> PyResult<Vec<T>> {
    Ok(object.extract::<List<Natural<T>>>()?.map(|n| n.0))
}

/// `LEFT` or `RIGHT`, or a name such as `"L"`.
#[derive(Clone, Copy)]
pub struct Player(pub rs::Player);

impl Player {
    pub fn object<'py>(self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyAny>> {
        static BOTH: PyOnceLock<[Object; 2]> = PyOnceLock::new();
        let [left, right] = BOTH.get_or_try_init(py, || {
            PyResult::Ok([attribute(py, "LEFT")?.unbind(), attribute(py, "RIGHT")?.unbind()])
        })?;
        Ok(self.0.pick(left, right).bind(py))
    }
}

argument!(Player, |object| {
    for player in rs::Player::BOTH.map(Player) {
        if object.is(player.object(object.py())?) {
            return Ok(player);
        }
    }
    let name = object.cast::<PyString>().map_err(|_| expected("LEFT or RIGHT", object))?;
    name.to_str()?.parse().map(Player).or_raise()
});
