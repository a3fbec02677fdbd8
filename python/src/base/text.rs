//! `str`, `repr` and LaTeX.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::PyString;

/// A notebook shows a longer value as plain text, which it can wrap.
const LONGEST_FORMULA: usize = 2000;

/// `Class('text')`.
pub fn call_text(class: &str, text: &str) -> PyResult<String> {
    Python::attach(|py| Ok(format!("{class}({})", PyString::new(py, text).repr()?)))
}

/// `Class(1, [2, 3])` for a text that is just such arguments, and otherwise `Class('text')`.
pub fn call_numbers_or_text(class: &str, text: &str) -> PyResult<String> {
    match !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || ", []{}".contains(c)) {
        true => Ok(format!("{class}({text})")),
        false => call_text(class, text),
    }
}

pub fn is_brief(value: &impl Display) -> bool {
    // Given a precision, the library shortens a long text by naming its repeated parts with `@`.
    let text = format!("{value:.*}", LONGEST_FORMULA + 1);
    !text.contains('@') && text.chars().count() <= LONGEST_FORMULA
}

pub fn hash_of(value: &impl Hash) -> isize {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as isize
}

/// `str` and LaTeX for a class whose first field has them.
macro_rules! typeset {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            fn __str__(&self) -> PyResult<String> {
                $crate::base::run(None, |_| Ok(self.0.to_string()))
            }

            fn __format__(&self, py: Python<'_>, spec: &str) -> PyResult<String> {
                let text = pyo3::types::PyString::new(py, &self.__str__()?);
                text.call_method1("__format__", (spec,))?.extract()
            }

            /// The source for LaTeX's math mode, with no `$` around it.
            fn latex(&self) -> PyResult<String> {
                $crate::base::run(None, |_| Ok(cgt_games::typeset::Latex::to_latex(&self.0)))
            }

            fn _repr_latex_(&self) -> PyResult<Option<String>> {
                let formula = || self.latex().map(|source| format!("${source}$"));
                $crate::base::text::is_brief(&self.0).then(formula).transpose()
            }
        }
    };
}
pub(crate) use typeset;

/// `str`, `repr` and pickles for a class whose one field is read back from its text.
macro_rules! textual {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __repr__(&self) -> PyResult<String> {
                $crate::base::text::call_text(stringify!($class), &self.0.to_string())
            }
        }
        $crate::base::saving::pickled!($class, $class);
    };
}
pub(crate) use textual;
