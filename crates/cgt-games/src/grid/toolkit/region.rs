//! The position that the solver sees: bare planes, on the smallest bitboard that holds them.

use std::fmt;
use std::hash::{Hash, Hasher};

use cgt_core::picture::Scene;
use cgt_core::{
    Draw, Game, Meter, Outcome, Parts, Player, Presentation, Result, Ruleset, Symmetry,
};

use super::GridRules;
use crate::grid::bitboard::{Bits128, Fit, Group, Oblong64, each, with_bit_instructions};
use crate::grid::board::Picture;
use crate::grid::{Bitboard, Planes};

pub struct Region<R: GridRules, B: Bitboard>(pub R::Planes<B>);

impl<R: GridRules, B: Bitboard> Region<R, B> {
    const GROUP: Group = Group::new(R::SYMMETRIES, R::EXCHANGES, R::LETTERS, R::OPPOSITES);

    /// Pushes the planes on a smaller bitboard if they fit one, and otherwise calls `push_same`.
    #[inline(always)]
    fn push_smallest<P>(self, parts: &mut Parts<P>, push_same: impl FnOnce(&mut Parts<P>, Self)) {
        if const { B::IS_COMPACT } {
            return push_same(parts, self);
        }
        match B::fit(self.0) {
            Fit::Bits64(planes) => parts.push_other(Region::<R, _>(planes)),
            Fit::Bits128(planes) => Region::<R, Bits128>(planes).push_packed(parts),
            Fit::Same(planes) => push_same(parts, Region(planes)),
        }
    }

    /// Pushes the planes among the parts of a public position.
    pub fn push_among<P>(self, parts: &mut Parts<P>) {
        self.push_smallest(parts, |parts, region| parts.push_other(region));
    }
}

impl<R: GridRules> Region<R, Bits128> {
    /// Pushes the position, in one word if the rules ask for that and it fits.
    fn push_packed<P>(self, parts: &mut Parts<P>) {
        if const { R::PACKS_OBLONGS } {
            let extent = self.0.union().extent();
            if Oblong64::holds(extent) {
                let planes = each(&self.0, |plane| Oblong64::crop_of(plane, extent));
                return parts.push_other(Region::<R, Oblong64>(planes));
            }
        }
        parts.push_other(self);
    }
}

impl<R: GridRules, B: Bitboard> Ruleset for Region<R, B> {
    type Move = R::Move;
    const IS_SPECIALIZED: bool = B::IS_COMPACT;

    fn presentation() -> Presentation<Self> {
        Presentation::debug().with_text().with_picture()
    }

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        R::moves(self.0.clone(), player)
    }

    #[inline]
    fn play(&self, player: Player, mv: &R::Move, parts: &mut Parts<Self>) {
        parts.push(Region(R::play(self.0.clone(), player, *mv)));
    }

    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        R::regions(self.0, |planes| Region(planes).push_smallest(parts, Parts::push));
    }

    #[inline]
    fn normalize_tree(&mut self) -> Symmetry {
        let symmetry;
        (self.0, symmetry) = if const { !B::IS_COMPACT } {
            Self::GROUP.least_image_outlined(&self.0)
        } else if const { R::PACKS_OBLONGS && B::SIDE.is_none() } {
            with_bit_instructions(
                #[inline(always)]
                || const { &Self::GROUP }.least_image(&self.0),
            )
        } else {
            const { &Self::GROUP }.least_image(&self.0)
        };
        symmetry
    }

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        Region(R::simplify(self.0)).split_tree(parts);
    }

    #[inline]
    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        R::closed_form(&self.0, meter)
    }

    #[inline]
    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        Ok(R::known_outcome(&self.0))
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        R::IS_IMPARTIAL
    }

    #[inline]
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = R::Move> {
        R::sensible_moves(self.0.clone(), player)
    }

    #[inline(always)]
    fn rank(&self, player: Player, mv: &R::Move) -> i32 {
        self.ranker(player)(mv)
    }

    #[inline(always)]
    fn ranker(&self, player: Player) -> impl Fn(&R::Move) -> i32 {
        let rank = R::ranker(&self.0, player);
        move |mv| rank(*mv)
    }

    #[inline]
    fn bound(&self, player: Player) -> Option<Game> {
        R::bound(&self.0, player)
    }

    #[inline]
    fn bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        R::bound_beside(&self.0, player, first, lead)
    }

    #[inline]
    fn search_size(&self) -> u32 {
        R::search_size(&self.0)
    }

    #[inline]
    fn is_small(&self) -> bool {
        R::is_small(&self.0)
    }
}

// Deriving these would demand them of `R`, which is only a name.
impl<R: GridRules, B: Bitboard> Clone for Region<R, B> {
    #[inline]
    fn clone(&self) -> Self {
        Region(self.0.clone())
    }
}

impl<R: GridRules, B: Bitboard> PartialEq for Region<R, B> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R: GridRules, B: Bitboard> Eq for Region<R, B> {}

impl<R: GridRules, B: Bitboard> Hash for Region<R, B> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // An array would also hash its length.
        self.0.as_ref().iter().for_each(|plane| plane.hash(state));
    }
}

impl<R: GridRules, B: Bitboard> Region<R, B> {
    /// The board, cropped, with the cells of no plane blocked.
    fn picture(&self) -> Picture<'_> {
        let all = self.0.union();
        let (extent, stride) = (all.extent(), all.stride());
        Picture::of_letters(extent.rows as usize, extent.cols as usize, move |cell| {
            let (row, col) = (extent.top + cell.row as u32, extent.left + cell.col as u32);
            letter_at::<R, B>(&self.0, row * stride + col).unwrap_or('#')
        })
    }
}

/// The board, so that an analysis or a fault in a hook names a position that can be typed.
impl<R: GridRules, B: Bitboard> fmt::Display for Region<R, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.picture().line())
    }
}

impl<R: GridRules, B: Bitboard> fmt::Debug for Region<R, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl<R: GridRules, B: Bitboard> Draw for Region<R, B> {
    fn to_text(&self) -> String {
        self.picture().to_text()
    }

    fn scene(&self) -> Scene {
        self.picture().scene()
    }
}

/// The letter of the plane that holds a cell.
pub(super) fn letter_at<R: GridRules, B: Bitboard>(
    planes: &R::Planes<B>,
    cell: u32,
) -> Option<char> {
    let mut planes = R::LETTERS.chars().zip(planes.as_ref());
    planes.find(|(_, plane)| plane.contains(cell)).map(|(letter, _)| letter)
}
