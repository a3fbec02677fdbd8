//! Pickles. Each is a call `Class._load(version, data)`, whose data is a saved format of the library.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Object, rs, run};

const VERSION: u32 = 1;

/// What `__reduce__` returns.
pub type Reduced<T> = (Object, (u32, T));

pub fn reduce<T>(class: &Bound<'_, PyType>, data: T) -> PyResult<Reduced<T>> {
    Ok((class.getattr("_load")?.unbind(), (VERSION, data)))
}

pub fn check_version(version: u32) -> PyResult<()> {
    match version {
        VERSION => Ok(()),
        other => Err(PyValueError::new_err(format!(
            "the pickle has format {other}, and this release reads format {VERSION}"
        ))),
    }
}

pub fn to_json(value: &(impl Serialize + Sync)) -> PyResult<String> {
    run(None, |_| serde_json::to_string(value).map_err(rs::Error::invalid))
}

pub fn from_json<T: DeserializeOwned + Send>(json: &str) -> PyResult<T> {
    run(None, |_| serde_json::from_str(json).map_err(rs::Error::invalid))
}

/// Pickles a class as the data that the first closure makes and the second reads. With only a
/// constructor, the data is the JSON of the one field.
macro_rules! pickled {
    ($class:ident, $make:expr) => {
        $crate::base::saving::pickled!(
            $class as String,
            |this, _py| $crate::base::saving::to_json(&this.0),
            |json, _py| $crate::base::saving::from_json(&json).map($make)
        );
    };
    ($class:ident as $type:ty, |$this:ident, $py:ident| $save:expr, |$data:ident, $py2:ident| $load:expr) => {
        #[pymethods]
        impl $class {
            fn __reduce__(
                &self,
                $py: Python<'_>,
            ) -> PyResult<$crate::base::saving::Reduced<$crate::base::Object>> {
                let $this = self;
                let data = pyo3::IntoPyObjectExt::into_py_any($save?, $py)?;
                $crate::base::saving::reduce(&$py.get_type::<Self>(), data)
            }

            #[classmethod]
            fn _load(
                class: &Bound<'_, pyo3::types::PyType>,
                version: u32,
                data: &Bound<'_, PyAny>,
            ) -> PyResult<Py<Self>> {
                $crate::base::saving::check_version(version)?;
                let ($data, $py2) = (data.extract::<$type>()?, class.py());
                Py::new($py2, $load?)
            }
        }
    };
}
pub(crate) use pickled;
