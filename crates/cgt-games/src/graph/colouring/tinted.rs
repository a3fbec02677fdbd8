//! A small tinted graph, as an adjacency matrix of bits.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use cgt_core::{Game, Parts, Player, Ruleset, Symmetry};

use super::Rule;
use crate::support::Colour;
use crate::support::bits::{Word, ones};

/// The search replaces a piece with up to this many vertices by its value.
const SMALL: u32 = 8;

/// Up to `N` vertices, which is the number of bits in `W`. It holds its own edges, so equal pieces
/// of different graphs share a table entry. Vertices that are open to nobody do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tinted<R, W, const N: usize> {
    /// The vertices that are open to Left, and to Right.
    open: [W; 2],
    neighbours: [W; N],
    rule: PhantomData<R>,
}

impl<R, W: Word, const N: usize> Hash for Tinted<R, W, N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [left, right] = self.open.map(W::into);
        state.write_u128(u128::from(left) << 64 | u128::from(right));
        W::hash_slice(
            &self.neighbours[..(u64::BITS - (left | right).leading_zeros()) as usize],
            state,
        );
    }
}

/// Scrambles a fingerprint. Any function would be sound: a poor one only finds fewer isomorphisms.
#[inline]
fn mix(hash: u32) -> u32 {
    (hash ^ hash >> 15).wrapping_mul(0x9e37_79b1)
}

impl<R: Rule, W: Word, const N: usize> Tinted<R, W, N> {
    pub(super) fn new(tints: &[Colour], edges: &[[u32; 2]]) -> Self {
        let mut neighbours = [0u64; N];
        for &[from, to] in edges {
            neighbours[from as usize] |= 1 << to;
            neighbours[to as usize] |= 1 << from;
        }
        let open = Player::BOTH.map(|player| {
            tints.iter().rev().fold(0, |set, tint| set << 1 | u64::from(tint.is_open_to(player)))
        });
        Tinted {
            open: open.map(W::narrow),
            neighbours: neighbours.map(W::narrow),
            rule: PhantomData,
        }
    }

    #[inline]
    fn open(&self, player: Player) -> u64 {
        player.pick(self.open[0], self.open[1]).into()
    }

    #[inline]
    fn vertices(&self) -> u64 {
        self.open(Player::Left) | self.open(Player::Right)
    }

    /// The neighbours over edges that can still forbid a move.
    #[inline]
    fn live_neighbours(&self, vertex: usize) -> u64 {
        let closable = |player| (self.open(player) >> vertex & 1) * self.open(R::barred_by(player));
        self.neighbours[vertex].into() & (closable(Player::Left) | closable(Player::Right))
    }

    /// The vertices of each piece that live edges connect.
    #[inline]
    fn pieces(&self) -> impl Iterator<Item = u64> {
        let mut rest = self.vertices();
        std::iter::from_fn(move || {
            let start = rest & rest.wrapping_neg();
            let (mut piece, mut frontier) = (start, start);
            while frontier != 0 {
                frontier = ones(frontier)
                    .fold(0, |next, vertex| next | self.live_neighbours(vertex))
                    & !piece;
                piece |= frontier;
            }
            rest ^= piece;
            (piece != 0).then_some(piece)
        })
    }

    #[inline]
    fn restricted(&self, vertices: u64) -> Self {
        Tinted { open: self.open.map(|set| W::narrow(set.into() & vertices)), ..self.clone() }
    }

    /// The vertices that `loser` no longer has after `mover` colours `vertex`.
    #[inline]
    fn closed(&self, mover: Player, vertex: usize, loser: Player) -> u64 {
        let around = if R::barred_by(mover) == loser { self.neighbours[vertex].into() } else { 0 };
        (around | 1 << vertex) & self.open(loser)
    }

    /// Whether colouring `rival` is at least as good for `player` as colouring `vertex`.
    ///
    /// By the mirror strategy, more open vertices never hurt a player. If the opponent is the one
    /// who is barred, a move's cost is always one vertex out of the opponent's reach, so only
    /// what it takes from them counts.
    #[inline]
    fn dominates(&self, player: Player, rival: usize, vertex: usize) -> bool {
        let closed = |vertex, loser| self.closed(player, vertex, loser);
        let takes_more = closed(vertex, player.opponent()) & !closed(rival, player.opponent()) == 0;
        takes_more
            && (R::barred_by(player) != player
                || closed(rival, player) & !closed(vertex, player) == 0)
    }

    /// A hash for each vertex that depends only on the tints and edges near it, as each player
    /// sees them. This is colour refinement, for a fixed number of rounds.
    #[inline]
    fn fingerprints(&self, live: &[u64; N]) -> [[u32; 2]; N] {
        let mut hashes = [[0; 2]; N];
        for vertex in ones(self.vertices()) {
            let [left, right] = self.open.map(|set| (set.into() >> vertex & 1) as u32);
            hashes[vertex] = [left + 2 * right, right + 2 * left].map(|tint| mix(mix(tint)));
        }
        for _ in 0..2 {
            let before = hashes;
            for vertex in ones(self.vertices()) {
                let own = before[vertex].map(|hash| hash.rotate_left(7));
                let add = |sum: [u32; 2], next: usize| {
                    [0, 1].map(|side| sum[side].wrapping_add(before[next][side]))
                };
                hashes[vertex] = ones(live[vertex]).fold(own, add).map(mix);
            }
        }
        hashes
    }

    #[inline]
    fn live_rows(&self) -> [u64; N] {
        let mut live = [0; N];
        ones(self.vertices()).for_each(|vertex| live[vertex] = self.live_neighbours(vertex));
        live
    }
}

impl<R: Rule, W: Word, const N: usize> Ruleset for Tinted<R, W, N> {
    type Move = usize;

    const IS_SPECIALIZED: bool = N <= 32;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        ones(self.open(player))
    }

    #[inline]
    fn play(&self, player: Player, &vertex: &usize, parts: &mut Parts<Self>) {
        let open =
            Player::BOTH.map(|side| W::narrow(self.open(side) ^ self.closed(player, vertex, side)));
        parts.push(Tinted { open, ..self.clone() });
    }

    #[inline]
    fn split_tree(self, parts: &mut Parts<Self>) {
        self.pieces().for_each(|piece| parts.push(self.restricted(piece)));
    }

    #[inline]
    fn split(self, parts: &mut Parts<Self>) {
        let mut lone = 0;
        for piece in self.pieces() {
            if piece.is_power_of_two() {
                lone |= piece;
            } else {
                parts.push(self.restricted(piece));
            }
        }
        if lone != 0 {
            // A lone vertex is 1, -1, or `*` if it is open to both.
            let [left, right] = self.open.map(|set| set.into() & lone);
            let number = Game::from(i64::from(left.count_ones()) - i64::from(right.count_ones()));
            parts.push_value(if (left & right).count_ones() % 2 == 1 {
                number + Game::STAR
            } else {
                number
            });
        }
    }

    /// Drops dead edges and renumbers the vertices by their fingerprints, so that most isomorphic
    /// pieces become equal. Swapping the tints gives the negative.
    fn normalize_tree(&mut self) -> Symmetry {
        let (live, mut rest) = (self.live_rows(), self.vertices());
        let hashes = self.fingerprints(&live);
        let total = |side: usize| {
            ones(rest).fold(0u32, |sum, vertex| sum.wrapping_add(hashes[vertex][side]))
        };
        let side = usize::from(total(1) < total(0));
        let mut hashes = hashes.map(|hash| hash[side]);

        let (mut open, mut neighbours, mut numbered) = ([0u64; 2], [0u64; N], [0u64; N]);
        let mut number = 0;
        while let Some(best) =
            ones(rest).map(|vertex| u64::from(hashes[vertex]) << 8 | vertex as u64).max()
        {
            let vertex = best as u8 as usize;
            rest ^= 1 << vertex;
            for (at, set) in open.iter_mut().enumerate() {
                *set |= (self.open[at ^ side].into() >> vertex & 1) << number;
            }
            neighbours[number] = numbered[vertex];
            ones(numbered[vertex]).for_each(|earlier| neighbours[earlier] |= 1 << number);
            // Choosing one of several equivalent vertices breaks the tie among their neighbours.
            for later in ones(live[vertex] & rest) {
                numbered[later] |= 1 << number;
                hashes[later] = mix(hashes[later].wrapping_add(number as u32 + 1));
            }
            number += 1;
        }
        (self.open, self.neighbours) = (open.map(W::narrow), neighbours.map(W::narrow));
        if side == 0 { Symmetry::Same } else { Symmetry::Negative }
    }

    #[inline]
    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = usize> {
        // A move is dropped only if one that is still kept dominates it, so of two equal moves one
        // stays.
        let mut kept = self.open(player);
        for vertex in ones(kept) {
            if ones(kept ^ 1 << vertex).any(|rival| self.dominates(player, rival, vertex)) {
                kept ^= 1 << vertex;
            }
        }
        ones(kept)
    }

    /// The gain in mobility.
    fn rank(&self, player: Player, &vertex: &usize) -> i32 {
        let lost = |loser| self.closed(player, vertex, loser).count_ones() as i32;
        lost(player.opponent()) - lost(player)
    }

    fn is_small(&self) -> bool {
        self.vertices().count_ones() <= SMALL
    }
}
