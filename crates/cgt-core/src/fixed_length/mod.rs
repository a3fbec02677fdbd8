//! fixed_length
