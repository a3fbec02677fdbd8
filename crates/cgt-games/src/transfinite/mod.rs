//! transfinite
