//! A canonical orientation under translation and a group of symmetries.

use std::hint::select_unpredictable;

use cgt_core::Symmetry;

use super::{Bitboard, Extent, Planes, each};

// A transform is three bits: it transposes, then reverses the rows, then reverses the columns.
const FLIPS: usize = 1;
const MIRRORS: usize = 2;
const TRANSPOSES: usize = 4;
/// A fourth bit marks a symmetry that exchanges the players.
const EXCHANGES: usize = 8;

/// One of the eight symmetries of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    /// Every cell stays where it is.
    Identity = 0,
    /// The top and the bottom change places.
    FlipVertical = 1,
    /// The left and the right side change places.
    FlipHorizontal = 2,
    /// A rotation by 180 degrees.
    HalfTurn = 3,
    /// Rows become columns, and the top left corner stays.
    Transpose = 4,
    /// A rotation by 90 degrees, anticlockwise.
    TurnLeft = 5,
    /// A rotation by 90 degrees, clockwise.
    TurnRight = 6,
    /// Rows become columns, and the top right corner stays.
    AntiTranspose = 7,
}

impl Transform {
    /// Generate the four symmetries of a rectangle.
    pub const RECTANGLE: &[Transform] = &[Transform::FlipVertical, Transform::FlipHorizontal];
    /// Generate all eight symmetries of a square.
    pub const SQUARE: &[Transform] = &[Transform::FlipVertical, Transform::Transpose];
}

/// The symmetries of a ruleset.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    has: [bool; 16],
    /// The planes of Left's and Right's pieces, which change places when the players do.
    opposites: &'static [[u8; 2]],
    letters: &'static [u8],
}

impl Group {
    /// The group that the transforms generate, on planes with these `letters`.
    pub const fn new(
        keep: &[Transform],
        exchange: &[Transform],
        letters: &'static str,
        opposites: &'static [[u8; 2]],
    ) -> Group {
        let mut has = [false; 16];
        has[0] = true;
        // Each round multiplies by every generator, and a group of order 16 needs fewer rounds.
        let (mut step, generators) = (0, keep.len() + exchange.len());
        while step < 16 * 16 * generators {
            let (element, at) = (step % 16, step / 16 % generators);
            let generator = match at.checked_sub(keep.len()) {
                None => keep[at] as usize,
                Some(at) => exchange[at] as usize | EXCHANGES,
            };
            has[product(element, generator)] |= has[element];
            step += 1;
        }
        Group { has, opposites, letters: letters.as_bytes() }
    }

    /// The least image of `planes`, cropped. It is no taller than wide, if the group allows that.
    #[inline(always)]
    pub fn least_image<B: Bitboard, P: Planes<B>>(&self, planes: &P) -> (P, Symmetry) {
        let extent = planes.union().extent();
        let cropped: P = each(planes, |plane| plane.cropped(extent));
        let least = if extent.rows < extent.cols || !self.transposes() {
            self.least_reflection(cropped, extent, 0)
        } else {
            let transposed = each(&cropped, |plane| plane.transposed(extent));
            let exchanged = Extent { rows: extent.cols, cols: extent.rows, ..extent };
            let least = self.least_reflection(transposed, exchanged, TRANSPOSES);
            if extent.rows > extent.cols {
                least
            } else {
                lesser(self.least_reflection(cropped, extent, 0), least)
            }
        };
        let (image, is_exchanged) = least.expect("the group has a transform of this kind");
        (image, if is_exchanged { Symmetry::Negative } else { Symmetry::Same })
    }

    /// [`Group::least_image`], compiled once for all groups. On a vector of words, a copy for each
    /// ruleset is tens of kilobytes of code, and saves only a few tests of the group.
    #[inline(never)]
    pub fn least_image_outlined<B: Bitboard, P: Planes<B>>(&self, planes: &P) -> (P, Symmetry) {
        self.least_image(planes)
    }

    #[inline(always)]
    fn moves_by(&self, transform: usize) -> bool {
        self.has[transform] || self.has[transform | EXCHANGES]
    }

    #[inline(always)]
    fn transposes(&self) -> bool {
        self.moves_by(4) || self.moves_by(5) || self.moves_by(6) || self.moves_by(7)
    }

    /// `planes` is the image under `base`.
    #[inline(always)]
    fn least_reflection<B: Bitboard, P: Planes<B>>(
        &self,
        planes: P,
        extent: Extent,
        base: usize,
    ) -> Option<(P, bool)> {
        if B::SIDE.is_some()
            && P::LEN > 2
            && let Some(reflection) = self.reflection_by_first_plane(&planes, extent, base)
        {
            let image = each(&planes, |plane| reflected(plane, extent, reflection));
            return self.key(image, base | reflection);
        }
        let turned: P = each(&planes, |plane| plane.turned(extent));
        let [flipped, mirrored]: [P; 2] = if B::SIDE.is_none() && extent.rows == 1 {
            [planes.clone(), turned.clone()]
        } else {
            [
                each(&planes, |plane| plane.flipped(extent)),
                each(&turned, |plane| plane.flipped(extent)),
            ]
        };
        lesser(
            lesser(self.key(planes, base), self.key(turned, base | FLIPS | MIRRORS)),
            lesser(self.key(flipped, base | FLIPS), self.key(mirrored, base | MIRRORS)),
        )
    }

    /// The reflection that gives the least image, if the first plane alone decides that. The other
    /// planes then need only one image each.
    #[inline(always)]
    fn reflection_by_first_plane<B: Bitboard, P: Planes<B>>(
        &self,
        planes: &P,
        extent: Extent,
        base: usize,
    ) -> Option<usize> {
        let has_all = (0..4).all(|reflection| self.moves_by(base | reflection));
        if !has_all || self.opposites.iter().any(|pair| pair.contains(&self.letters[0])) {
            return None;
        }
        let first = &planes.as_ref()[0];
        let turned = first.turned(extent);
        let (flipped, mirrored) = (first.flipped(extent), turned.flipped(extent));
        // If two images are equal, the plane is symmetric.
        if (*first == turned) | (*first == flipped) | (*first == mirrored) {
            return None;
        }
        let lesser = |a: (B, usize), b: (B, usize)| select_unpredictable(a.0 < b.0, a, b);
        let unmirrored = lesser((first.clone(), 0), (flipped, FLIPS));
        Some(lesser(unmirrored, lesser((mirrored, MIRRORS), (turned, FLIPS | MIRRORS))).1)
    }

    /// The image under a transform of the group, and whether the players are exchanged in it.
    #[inline(always)]
    fn key<B: Bitboard, P: Planes<B>>(&self, image: P, transform: usize) -> Option<(P, bool)> {
        lesser(
            self.has[transform | EXCHANGES].then(|| (self.opposite(image.clone()), true)),
            self.has[transform].then_some((image, false)),
        )
    }

    #[inline(always)]
    fn opposite<B: Bitboard, P: Planes<B>>(&self, mut planes: P) -> P {
        let plane = |letter| self.letters.iter().position(|&other| other == letter);
        for &[left, right] in self.opposites {
            if let (Some(left), Some(right)) = (plane(left), plane(right)) {
                planes.as_mut().swap(left, right);
            }
        }
        planes
    }
}

/// The image of a cropped set under a transform that does not transpose.
#[inline(always)]
fn reflected<B: Bitboard>(cells: &B, extent: Extent, transform: usize) -> B {
    let (flips, mirrors) = (transform & FLIPS != 0, transform & MIRRORS != 0);
    let cells = select_unpredictable(mirrors, cells.turned(extent), cells.clone());
    select_unpredictable(flips != mirrors, cells.flipped(extent), cells)
}

/// `first`, then `second`. A transposition turns a flip into a mirror, and back.
const fn product(first: usize, second: usize) -> usize {
    let is_one_reflection = (first & FLIPS == 0) != (first & MIRRORS == 0);
    let is_turned_over = second & TRANSPOSES != 0 && is_one_reflection;
    first ^ second ^ if is_turned_over { FLIPS | MIRRORS } else { 0 }
}

/// Which are present is known when compiling. Which is less is a toss-up, so a branch would be
/// mispredicted half the time.
#[inline(always)]
fn lesser<B: Bitboard, P: Planes<B>>(
    a: Option<(P, bool)>,
    b: Option<(P, bool)>,
) -> Option<(P, bool)> {
    match (a, b) {
        (Some(a), Some(b)) => {
            let planes = a.0.as_ref().iter().zip(b.0.as_ref()).rev();
            let is_first =
                planes.fold(a.1 <= b.1, |is_first, (a, b)| (a < b) | (a == b) & is_first);
            Some(select_unpredictable(is_first, a, b))
        }
        (a, None) => a,
        (None, b) => b,
    }
}
