//! The checksum of saved values and sweep files.

/// 32-bit FNV-1a (Fowler, Noll and Vo). It is part of the file formats, so it must never change.
pub(crate) fn fnv1a(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
