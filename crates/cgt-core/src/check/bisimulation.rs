//! Which nodes of a game graph have the same tree. Play need not end.

use hashbrown::HashMap;

use crate::{Meter, Result, with_stack};

/// The class of the nodes with no label and no move.
pub(super) const ENDED: usize = 0;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Node {
    /// Nodes with different labels are never the same.
    pub(super) label: Vec<usize>,
    /// Left's options and Right's, each a sum of nodes.
    pub(super) options: [Vec<Vec<usize>>; 2],
}

impl Node {
    /// The node with its options written as classes, and sorted.
    pub(super) fn by_classes(&self, classes: &[usize]) -> Node {
        let options = self.options.each_ref().map(|options| {
            let mut sums: Vec<_> = options.iter().map(|sum| sum_of_classes(sum, classes)).collect();
            sums.sort_unstable();
            sums.dedup();
            sums
        });
        Node { label: self.label.clone(), options }
    }
}

pub(super) fn sum_of_classes(sum: &[usize], classes: &[usize]) -> Vec<usize> {
    let mut sum: Vec<_> = sum.iter().map(|&node| classes[node]).filter(|&c| c != ENDED).collect();
    sum.sort_unstable();
    sum
}

/// A class for each node: the coarsest partition in which the nodes of a class have the same
/// [`Node::by_classes`]. Where play must end, a class is greater than those of its followers.
pub(super) fn classes(nodes: &[Node], meter: &mut Meter) -> Result<Vec<usize>> {
    let mut short = ShortNodes {
        nodes,
        classes: vec![UNSEEN; nodes.len()],
        known: HashMap::from([(Node::default(), ENDED)]),
    };
    for node in 0..nodes.len() {
        short.classify(node, meter)?;
    }
    // The others start as one class, which is refined until it is stable.
    let (mut classes, first) = (short.classes, short.known.len());
    let loopy: Vec<usize> = (0..nodes.len()).filter(|&node| classes[node] == LOOPY).collect();
    let mut count = 0;
    loop {
        let (mut known, mut refined) = (HashMap::new(), Vec::new());
        for &node in &loopy {
            refined.push(first + intern(&mut known, nodes[node].by_classes(&classes), meter)?);
        }
        loopy.iter().zip(refined).for_each(|(&node, class)| classes[node] = class);
        if std::mem::replace(&mut count, known.len()) == known.len() {
            return Ok(classes);
        }
    }
}

const UNSEEN: usize = usize::MAX;
/// Marks a node on the current line of play, or one that leads to a cycle.
const LOOPY: usize = usize::MAX - 1;

/// Classifies the nodes from which play must end, in one pass.
struct ShortNodes<'a> {
    nodes: &'a [Node],
    classes: Vec<usize>,
    known: HashMap<Node, usize>,
}

impl ShortNodes<'_> {
    fn classify(&mut self, node: usize, meter: &mut Meter) -> Result<usize> {
        if self.classes[node] == UNSEEN {
            self.classes[node] = LOOPY;
            for &follower in self.nodes[node].options.iter().flatten().flatten() {
                if with_stack(|| self.classify(follower, meter))? == LOOPY {
                    return Ok(LOOPY);
                }
            }
            let signature = self.nodes[node].by_classes(&self.classes);
            self.classes[node] = intern(&mut self.known, signature, meter)?;
        }
        Ok(self.classes[node])
    }
}

/// The number of `key`, counting keys in the order in which they first came.
pub(super) fn intern<K: Eq + std::hash::Hash>(
    known: &mut HashMap<K, usize>,
    key: K,
    meter: &mut Meter,
) -> Result<usize> {
    meter.spend(16)?;
    if let Some(&number) = known.get(&key) {
        return Ok(number);
    }
    let number = known.len();
    meter.insert(known, key, number).map(|()| number)
}
