//! partizan
