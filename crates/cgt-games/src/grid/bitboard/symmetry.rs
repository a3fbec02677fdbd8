//! A canonical orientation under translation, reflection and rotation.

use std::hint::select_unpredictable;

use cgt_core::Symmetry;

use super::{Bitboard, Extent, each, union};

/// The least `key` among the images of `planes` that are cropped and no taller than wide. `key` is
/// also told whether the image has rows and columns exchanged.
#[inline(always)]
pub fn least_image<C: Bitboard, const N: usize, K: Ord>(
    planes: &[C; N],
    key: impl Fn([C; N], bool) -> K,
) -> K {
    let extent = union(planes).extent();
    let cropped = each(planes, |plane| plane.cropped(extent));
    if extent.rows < extent.cols {
        return least_reflection(cropped, extent, |image| key(image, false));
    }
    let transposed = each(&cropped, |plane| plane.transposed(extent));
    let exchanged = Extent { rows: extent.cols, cols: extent.rows, ..extent };
    let least = least_reflection(transposed, exchanged, |image| key(image, true));
    if extent.rows > extent.cols {
        return least;
    }
    least_reflection(cropped, extent, |image| key(image, false)).min(least)
}

#[inline(always)]
fn least_reflection<C: Bitboard, const N: usize, K: Ord>(
    planes: [C; N],
    extent: Extent,
    key: impl Fn([C; N]) -> K,
) -> K {
    let turned = each(&planes, |plane| plane.turned(extent));
    if C::SIDE.is_none() && extent.rows == 1 {
        return key(planes).min(key(turned));
    }
    let flipped = each(&planes, |plane| plane.flipped(extent));
    let mirrored = each(&turned, |plane| plane.flipped(extent));
    lesser(lesser(key(planes), key(turned)), lesser(key(flipped), key(mirrored)))
}

/// Both results are equally likely, so a branch would be mispredicted half the time.
#[inline(always)]
fn lesser<K: Ord>(a: K, b: K) -> K {
    select_unpredictable(a <= b, a, b)
}

/// Normalises a position whose last two planes are Left's and Right's pieces, under rules that
/// treat all directions and both players alike: exchanging the colours negates it.
#[inline(always)]
pub fn normalize_pieces<C: Bitboard, const N: usize>(planes: &mut [C; N]) -> Symmetry {
    let negated;
    (*planes, negated) = least_image(planes, |mut image, _| {
        let negated = image[N - 2] > image[N - 1];
        if negated {
            image.swap(N - 2, N - 1);
        }
        (image, negated)
    });
    if negated { Symmetry::Negative } else { Symmetry::Same }
}
