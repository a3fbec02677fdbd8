//! alternating
