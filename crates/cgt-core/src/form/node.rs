//! The forms that are not canonical.
//!
//! Invariant: they are interned, one node for each form, so isomorphism is equality of addresses.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::interner::Interner;
use super::{Form, Repr};
use crate::table::hash;
use crate::{Game, Meter, Outcome, Player, Result, Sorter, with_stack};

pub(super) static NODES: Interner<Node> = Interner::new();

pub(super) struct Node {
    /// Each in the order of [`sort`], without repeats.
    sides: [Vec<Form>; 2],
    /// The longest sequence of moves through forms that are not canonical.
    depth: usize,
    pub(super) outcome: Outcome,
    pub(super) value: OnceLock<Game>,
}

impl Node {
    /// The node with these sorted options.
    pub(super) fn intern(sides: [Vec<Form>; 2], meter: &Meter) -> Result<Arc<Node>> {
        NODES.intern(hash(&sides), sides, |node, sides| node.sides == *sides, Node::new, meter)
    }

    fn new(mut sides: [Vec<Form>; 2]) -> Node {
        sides.iter_mut().for_each(Vec::shrink_to_fit);
        let [left_wins, right_wins] = Player::BOTH.map(|player| {
            let wins = |option: &Form| option.outcome().winner(player.opponent()) == player;
            sides[player as usize].iter().any(wins)
        });
        Node {
            depth: 1 + sides.iter().flatten().map(depth).max().unwrap_or(0),
            outcome: Outcome::from_first_moves(left_wins, right_wins),
            value: OnceLock::new(),
            sides,
        }
    }

    pub(super) fn options(&self, player: Player) -> &[Form] {
        &self.sides[player as usize]
    }
}

fn depth(form: &Form) -> usize {
    match &form.0 {
        Repr::Canonical(_) => 0,
        Repr::Literal(node) => node.depth,
    }
}

/// Sorts options by their structure, not by their addresses, and removes duplicates.
pub(super) fn sort(options: &mut Vec<Form>, sorter: &mut Sorter) {
    options.sort_unstable_by(|g, h| compare(g, h, sorter));
    options.dedup();
}

/// Follows only the first pair of options that differ, so it descends along one path.
fn compare<'a>(mut g: &'a Form, mut h: &'a Form, sorter: &mut Sorter) -> Ordering {
    while g != h {
        let (a, b) = match (&g.0, &h.0) {
            (Repr::Canonical(g), Repr::Canonical(h)) => {
                let mut pair = [*g, *h];
                sorter.sort(&mut pair);
                return if pair[0] == *g { Ordering::Less } else { Ordering::Greater };
            }
            (Repr::Literal(a), Repr::Literal(b)) => (a, b),
            _ => return depth(g).cmp(&depth(h)),
        };
        let summary = |node: &Node| (node.depth, node.sides.each_ref().map(Vec::len));
        if summary(a) != summary(b) {
            return summary(a).cmp(&summary(b));
        }
        let mut pairs = a.sides.iter().flatten().zip(b.sides.iter().flatten());
        (g, h) = pairs.find(|(g, h)| g != h).expect("two nodes differ in some option");
    }
    Ordering::Equal
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        with_stack(|| drop(std::mem::take(&mut self.sides)));
    }
}
