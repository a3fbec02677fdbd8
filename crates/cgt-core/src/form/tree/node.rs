//! The nodes of game trees.
//!
//! Invariant: they are interned, one for each tree, so isomorphism is equality of addresses.

use super::GameTree;
use crate::form::interner::Interner;
use crate::{Meter, Player, Result, with_stack};

pub(super) static NODES: Interner<Node> = Interner::new();

/// What one player has in a tree.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) options: Vec<GameTree>,
    pub(crate) tombstone: bool,
}

/// A tree that prints by name. Zero is an integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Integer(i64),
    Nimber(usize),
}

pub(super) struct Node {
    /// Left's options, then Right's unless they are the same. Each list is sorted, without repeats.
    options: Box<[GameTree]>,
    left_len: usize,
    right_start: usize,
    pub(super) birthday: usize,
    /// A hash of the structure.
    pub(super) fingerprint: u64,
    pub(super) name: Option<Name>,
    pub(super) tombstones: [bool; 2],
    /// Whether each player wins under misère play, moving first.
    pub(super) wins: [bool; 2],
    pub(super) is_impartial: bool,
    pub(super) holds_tombstone: bool,
}

impl Side {
    pub(crate) fn of(options: impl IntoIterator<Item = GameTree>) -> Side {
        Side { options: options.into_iter().collect(), tombstone: false }
    }

    pub(crate) fn of_tree(tree: &GameTree, player: Player) -> Side {
        Side { options: tree.options(player).to_vec(), tombstone: tree.has_tombstone(player) }
    }
}

impl Node {
    pub(super) fn intern(mut sides: [Side; 2], meter: &Meter) -> Result<GameTree> {
        for side in &mut sides {
            side.options.sort_unstable_by_key(GameTree::sort_key);
            side.options.dedup();
        }
        let matches = |node: &Node, sides: &[Side; 2]| {
            Player::BOTH.into_iter().zip(sides).all(|(player, side)| {
                node.options(player) == side.options
                    && node.tombstones[player as usize] == side.tombstone
            })
        };
        let hash = fingerprint(&sides);
        NODES.intern(hash, sides, matches, |sides| Node::new(sides, hash), meter).map(GameTree)
    }

    fn new(sides: [Side; 2], fingerprint: u64) -> Node {
        let wins = Player::BOTH.map(|player| {
            let Side { options, tombstone } = &sides[player as usize];
            *tombstone || options.is_empty() || options.iter().any(|g| !g.wins(player.opponent()))
        });
        let (name, tombstones) = (name(&sides), sides.each_ref().map(|side| side.tombstone));
        let [mut options, right] = sides.map(|side| side.options);
        let (left_len, is_symmetric) = (options.len(), options == right);
        if !is_symmetric {
            options.extend(right);
        }
        let holds_tombstone =
            tombstones.contains(&true) || options.iter().any(GameTree::holds_tombstone);
        Node {
            left_len,
            right_start: if is_symmetric { 0 } else { left_len },
            birthday: options.iter().map(|g| g.birthday() + 1).max().unwrap_or(0),
            fingerprint,
            name,
            tombstones,
            wins,
            is_impartial: is_symmetric
                && !holds_tombstone
                && options.iter().all(GameTree::is_impartial),
            holds_tombstone,
            options: options.into(),
        }
    }

    pub(super) fn options(&self, player: Player) -> &[GameTree] {
        player.pick(&self.options[..self.left_len], &self.options[self.right_start..])
    }

    /// The options of both players. Some may occur twice.
    pub(super) fn all_options(&self) -> &[GameTree] {
        &self.options
    }
}

/// It orders the options, so it is the same on every platform. The mixing is that of SplitMix64.
fn fingerprint(sides: &[Side; 2]) -> u64 {
    let mix = |hash: u64, word: u64| {
        let x = hash.rotate_left(23).wrapping_add(word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    };
    sides.iter().fold(0, |hash, side| {
        side.options.iter().map(|g| g.0.fingerprint).fold(mix(hash, side.tombstone.into()), mix)
    })
}

fn name([left, right]: &[Side; 2]) -> Option<Name> {
    let heap = |size| if size == 0 { Name::Integer(0) } else { Name::Nimber(size) };
    let step = |option: &GameTree, sign: i64| match option.0.name? {
        Name::Integer(n) if n * sign >= 0 => Some(Name::Integer(n + sign)),
        _ => None,
    };
    match (&left.options[..], &right.options[..]) {
        _ if left.tombstone || right.tombstone => None,
        ([option], []) => step(option, 1),
        ([], [option]) => step(option, -1),
        (options, same) => {
            let are_heaps = options.iter().enumerate().all(|(n, g)| g.0.name == Some(heap(n)));
            (are_heaps && options == same).then(|| heap(options.len()))
        }
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        with_stack(|| drop(std::mem::take(&mut self.options)));
    }
}
