//! The theory of values: each operator against its definition, and the theorems about it.

mod forms;
mod infinitesimals;
mod limits;
mod pictures;
mod plain;
mod sample;
mod temperature;
mod typeset;
