//! The two parts of the crate that need no values. They share a binary to keep the build short.

mod fixed_length;
mod sweep;
