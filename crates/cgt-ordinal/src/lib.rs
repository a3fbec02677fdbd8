//! Ordinals and transfinite Grundy values.
