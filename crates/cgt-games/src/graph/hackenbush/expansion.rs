//! Numbers that grow a digit at a time, so that a blue-red tree takes linear time.

use cgt_core::{BigUint, Dyadic, Player};

/// A dyadic number as its floor and the binary digits of the rest.
#[derive(Default)]
pub(super) struct Expansion {
    floor: i64,
    /// The least significant first, so that those next to the point are cheap to push and pop.
    digits: Vec<u8>,
}

impl Expansion {
    pub(super) fn integer(floor: i64) -> Expansion {
        Expansion { floor, digits: Vec::new() }
    }

    /// The number, if it has no digits after the point.
    pub(super) fn as_integer(&self) -> Option<i64> {
        self.digits.is_empty().then_some(self.floor)
    }

    /// Takes time in proportion to the shorter number, whose digits are then gone.
    pub(super) fn add(mut self, mut other: Expansion) -> Expansion {
        if self.digits.len() < other.digits.len() {
            std::mem::swap(&mut self, &mut other);
        }
        let (start, mut carry) = (self.digits.len() - other.digits.len(), 0);
        for (digit, added) in self.digits[start..].iter_mut().zip(other.digits) {
            let sum = *digit + added + carry;
            (*digit, carry) = (sum & 1, sum >> 1);
        }
        self.floor += other.floor + i64::from(carry);
        self
    }

    /// Puts the number on top of one edge of `player`'s, which starts its sign expansion anew.
    ///
    /// For Left, `x >= 0` becomes `x + 1`, and `r - n` with `0 <= r < 1` becomes `(1 + r) / 2^n`.
    /// The `n` new digits are amortised over the edges that made `n`.
    pub(super) fn raise(&mut self, player: Player) {
        let step = player.pick(1, -1);
        let favours_opponent = (self.floor < 0) == (player == Player::Left);
        if !favours_opponent || (self.as_integer() == Some(0)) {
            self.floor += step;
            return;
        }
        let (sign, halvings) = player.pick((1, !self.floor), (0, self.floor));
        self.digits.push(sign);
        self.digits.resize(self.digits.len() + halvings as usize, 1 - sign);
        self.floor = player.pick(0, -1);
    }

    pub(super) fn to_dyadic(&self) -> Dyadic {
        let rest = BigUint::from_radix_le(&self.digits, 2).expect("the digits are binary");
        Dyadic::new(rest, self.digits.len() as u64) + Dyadic::from(self.floor)
    }
}
