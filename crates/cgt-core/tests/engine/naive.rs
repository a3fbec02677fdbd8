//! Games as plain trees, by Conway's definitions and with no shortcut.

use std::collections::HashMap;

use cgt_core::{Game, Player};

/// The index of a tree. Equal indices are isomorphic trees.
pub type Tree = usize;

#[derive(Default)]
pub struct Naive {
    nodes: Vec<[Vec<Tree>; 2]>,
    index: HashMap<[Vec<Tree>; 2], Tree>,
    order: HashMap<(Tree, Tree), bool>,
    sums: HashMap<(Tree, Tree), Tree>,
    trees: HashMap<Game, Tree>,
}

impl Naive {
    pub fn node(&mut self, mut sides: [Vec<Tree>; 2]) -> Tree {
        for side in &mut sides {
            side.sort();
            side.dedup();
        }
        *self.index.entry(sides.clone()).or_insert_with(|| {
            self.nodes.push(sides);
            self.nodes.len() - 1
        })
    }

    /// The tree of the canonical form.
    pub fn tree(&mut self, g: Game) -> Tree {
        if let Some(&tree) = self.trees.get(&g) {
            return tree;
        }
        let sides = Player::BOTH.map(|p| g.options(p).map(|option| self.tree(option)).collect());
        let tree = self.node(sides);
        self.trees.insert(g, tree);
        tree
    }

    pub fn le(&mut self, g: Tree, h: Tree) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let result = !self.nodes[g][0].clone().into_iter().any(|left| self.le(h, left))
            && !self.nodes[h][1].clone().into_iter().any(|right| self.le(right, g));
        self.order.insert((g, h), result);
        result
    }

    pub fn equal(&mut self, g: Tree, h: Tree) -> bool {
        self.le(g, h) && self.le(h, g)
    }

    pub fn sum(&mut self, g: Tree, h: Tree) -> Tree {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let sides = [0, 1].map(|side| {
            let moves =
                |a: Tree, b: Tree| self.nodes[a][side].iter().map(move |&option| (option, b));
            let pairs: Vec<_> = moves(g, h).chain(moves(h, g)).collect();
            pairs.into_iter().map(|(a, b)| self.sum(a, b)).collect()
        });
        let sum = self.node(sides);
        self.sums.insert((g, h), sum);
        sum
    }

    pub fn height(&self, g: Tree) -> usize {
        let mut heights = Vec::<usize>::new();
        for sides in &self.nodes[..=g] {
            heights
                .push(sides.iter().flatten().map(|&option| heights[option] + 1).max().unwrap_or(0));
        }
        heights[g]
    }

    /// Whether no option of `g` is dominated or reversible.
    pub fn is_simplified(&mut self, g: Tree) -> bool {
        (0..2).all(|side| {
            let options = self.nodes[g][side].clone();
            options.iter().all(|&option| {
                let replies = self.nodes[option][1 - side].clone();
                let mut worse = |a, b| if side == 0 { self.le(a, b) } else { self.le(b, a) };
                options.iter().all(|&other| other == option || !worse(option, other))
                    && replies.iter().all(|&reply| !worse(reply, g))
            })
        })
    }
}
