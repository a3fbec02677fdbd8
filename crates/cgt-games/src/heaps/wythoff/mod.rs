//! Wythoff's game.

mod grundy_values;

use std::fmt;
use std::str::FromStr;

use cgt_core::{BigUint, Error, ErrorKind, Meter, Parts, Result, whole_number};
use cgt_impartial::{ImpartialRuleset, NameImpartialMoves, Nimber, Partizan};
use grundy_values::GrundyColumns;
use num_traits::{CheckedSub, Zero};

use super::sizes::{self, can_take, parse_sizes, up_to};

/// Wythoff's game: take any number of tokens from one of two heaps, or the same number from both.
///
/// It parses and prints as `3, 5`. The P-positions are `(⌊kφ⌋, ⌊kφ⌋ + k)`, so who wins and how is
/// known exactly for heaps of any size. Other values have no formula. They cost about `a²b / 100`
/// steps for heaps `a <= b`, less once the rows become periodic, and need `a <= 100,000`.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(Wythoff::new(6, 9).grundy_value()?.to_string(), "*13");
/// let moves = SpragueGrundy::new().winning_moves(&Wythoff::new(1, 10u64.pow(18)))?;
/// assert_eq!(moves, [WythoffMove::Second(BigUint::from(10u64.pow(18) - 2))]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wythoff([BigUint; 2]);

/// A move in [`Wythoff`]'s game, with the number of tokens that it takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum WythoffMove {
    /// From the first heap.
    First(BigUint),
    /// From the second heap.
    Second(BigUint),
    /// From each heap.
    Both(BigUint),
}

use WythoffMove::{Both, First, Second};

impl Wythoff {
    /// Heaps of these sizes.
    ///
    /// # Panics
    /// If a size is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new(first: impl TryInto<BigUint>, second: impl TryInto<BigUint>) -> Wythoff {
        Wythoff([whole_number::expect(first, "a heap"), whole_number::expect(second, "a heap")])
    }

    /// The sizes of the heaps.
    pub fn heaps(&self) -> &[BigUint; 2] {
        &self.0
    }

    fn sorted(&self) -> (&BigUint, &BigUint) {
        let [a, b] = &self.0;
        (a.min(b), a.max(b))
    }

    fn is_lost(&self) -> bool {
        let (small, large) = self.sorted();
        let gap = large - small;
        // As φ² = φ + 1, x <= kφ if and only if x² <= k(x + k).
        let is_below = |x: &BigUint| x * x <= &gap * (x + &gap);
        is_below(small) && !is_below(&(small + 1u8))
    }

    fn after(&self, mv: &WythoffMove) -> Wythoff {
        let [a, b] = &self.0;
        match mv {
            First(taken) => Wythoff([a - taken, b.clone()]),
            Second(taken) => Wythoff([a.clone(), b - taken]),
            Both(taken) => Wythoff([a - taken, b - taken]),
        }
    }

    /// Each row, column and diagonal has one P-position.
    fn winning_moves(&self, meter: &mut Meter) -> Result<Vec<WythoffMove>> {
        let ([a, b], (small, large)) = (&self.0, self.sorted());
        let mut times_phi = |k: &BigUint| meter.check().map(|()| (k + (k * k * 5u8).sqrt()) / 2u8);
        let down_to = |heap: &BigUint, size: &BigUint| {
            heap.checked_sub(size).filter(|taken| !taken.is_zero())
        };
        let mut moves = Vec::new();
        for (take, heap, other) in [(First as fn(_) -> _, a, b), (Second, b, a)] {
            // The partner of a heap h is ⌊h/φ⌋ or ⌊hφ⌋ + 1.
            let stretched = times_phi(other)?;
            let partners = [&stretched - other, stretched + 1u8];
            let candidates = partners.iter().filter_map(|partner| down_to(heap, partner)).map(take);
            moves.extend(candidates.filter(|mv| self.after(mv).is_lost()).take(1));
        }
        moves.extend(down_to(small, &times_phi(&(large - small))?).map(Both));
        Ok(moves)
    }

    fn moves_by_columns(&self, target: &BigUint, meter: &mut Meter) -> Result<Vec<WythoffMove>> {
        let (small, large) = self.sorted();
        let [from_small, from_large] =
            if self.0[0] <= self.0[1] { [First, Second] } else { [Second, First] };
        let mut grundy = GrundyColumns::before(small, &(large - small), meter)?;
        let (last, mut moves) = (grundy.last_row(), Vec::new());
        for row in 0..=last {
            grundy.advance(meter)?;
            if row < last && grundy.value(row) == *target {
                moves.push(Both((last - row).into()));
            }
        }
        moves.extend(
            (0..last)
                .filter(|&row| grundy.value(row) == *target)
                .map(|row| from_small((last - row).into())),
        );

        // The one column in which the last row has this value lies within 3·small of it.
        let mut column = target.checked_sub(small).unwrap_or_default().min(large.clone());
        grundy = GrundyColumns::before(small, &column, meter)?;
        while column < *large {
            grundy.advance(meter)?;
            if grundy.value(last) == *target {
                moves.push(from_large(large - column));
                break;
            }
            column += 1u8;
        }
        Ok(moves)
    }
}

impl ImpartialRuleset for Wythoff {
    type Move = WythoffMove;
    crate::support::public_ruleset!(Partizan<Self>);

    fn moves(&self) -> impl Iterator<Item = WythoffMove> {
        let [a, b] = &self.0;
        up_to(a).map(First).chain(up_to(b).map(Second)).chain(up_to(a.min(b)).map(Both))
    }

    fn play(&self, mv: &WythoffMove, parts: &mut Parts<Wythoff>) {
        parts.push(self.after(mv));
    }

    fn allows_move(&self, mv: &WythoffMove, _: &mut Meter) -> Result<bool> {
        Ok(match mv {
            First(taken) => can_take(taken, &self.0[0]),
            Second(taken) => can_take(taken, &self.0[1]),
            Both(taken) => can_take(taken, self.sorted().0),
        })
    }

    fn normalize_tree(&mut self) {
        self.0.sort();
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Nimber>> {
        if self.is_lost() {
            return Ok(Some(Nimber::ZERO));
        }
        let (small, large) = self.sorted();
        let mut grundy = GrundyColumns::before(small, large, meter)?;
        grundy.advance(meter)?;
        Ok(Some(grundy.value(grundy.last_row()).into()))
    }

    fn is_p_position(&self, _: &mut Meter) -> Result<Option<bool>> {
        Ok(Some(self.is_lost()))
    }

    fn moves_to(&self, target: &Nimber, meter: &mut Meter) -> Result<Option<Vec<WythoffMove>>> {
        if target.is_zero() {
            self.winning_moves(meter)
        } else {
            self.moves_by_columns(target.size(), meter)
        }
        .map(Some)
    }
}

impl NameImpartialMoves for Wythoff {
    fn name_move(&self, mv: &WythoffMove) -> String {
        match mv {
            First(taken) => format!("take {taken} from the first heap"),
            Second(taken) => format!("take {taken} from the second heap"),
            Both(taken) => format!("take {taken} from both heaps"),
        }
    }
}

impl FromStr for Wythoff {
    type Err = Error;

    fn from_str(text: &str) -> Result<Wythoff> {
        parse_sizes(text)?.try_into().map(Wythoff).map_err(|sizes: Vec<_>| {
            Error::new(ErrorKind::Parse, format_args!("expected 2 heaps, found {}", sizes.len()))
        })
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.0[0], self.0[1])
    }
}

sizes::shown_as_heaps!(Wythoff, Wythoff::heaps);
