//! The arrows of a directed graph, indexed by the vertex that they leave.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::support::Colour;

/// Vertices may have any numbers, so they are known here by their ranks among those that occur.
#[derive(PartialEq, Eq)]
pub(super) struct Arrows {
    /// A hash of the rest, so that a position hashes in constant time. It is compared first.
    pub(super) hash: u64,
    /// The numbers of the vertices, rising.
    pub(super) numbers: Vec<u32>,
    /// Where the arrows of each vertex start, and then where the last one's end.
    starts: Vec<u32>,
    targets: Vec<(u32, Colour)>,
    pub(super) reaches_cycle: Vec<bool>,
    pub(super) are_all_green: bool,
}

impl Arrows {
    /// An arrow that is given for both players becomes one green arrow.
    pub(super) fn new(mut arrows: Vec<(u32, u32, Colour)>) -> Arrows {
        arrows.sort_unstable();
        arrows.dedup_by(|later, first| {
            let is_repeated = (later.0, later.1) == (first.0, first.1);
            if is_repeated && later.2 != first.2 {
                first.2 = Colour::Green;
            }
            is_repeated
        });
        let mut numbers: Vec<u32> = arrows.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let mut starts = vec![0];
        for &number in &numbers {
            let start = starts[starts.len() - 1];
            let leaving = arrows[start as usize..].iter().take_while(|arrow| arrow.0 == number);
            starts.push(start + leaving.count() as u32);
        }
        let is_dense = numbers.last().is_some_and(|&last| last as usize + 1 == numbers.len());
        let rank =
            |to: u32| if is_dense { to } else { numbers.partition_point(|&n| n < to) as u32 };
        let targets = arrows.iter().map(|&(_, to, colour)| (rank(to), colour)).collect();
        let mut hasher = DefaultHasher::new();
        arrows.hash(&mut hasher);
        let (hash, are_all_green) = (hasher.finish(), arrows.iter().all(|a| a.2 == Colour::Green));
        let mut graph =
            Arrows { hash, numbers, starts, targets, reaches_cycle: Vec::new(), are_all_green };
        graph.reaches_cycle = graph.find_cycles();
        graph
    }

    /// The end and the colour of each arrow that leaves a vertex. A rank past the last has none.
    #[inline]
    pub(super) fn leaving(&self, rank: u32) -> &[(u32, Colour)] {
        match self.starts.get(rank as usize..rank as usize + 2) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }

    /// A depth-first search, in which a vertex counts as reaching a cycle while it is on the path.
    fn find_cycles(&self) -> Vec<bool> {
        let mut reaches: Vec<Option<bool>> = vec![None; self.numbers.len()];
        for root in 0..self.numbers.len() as u32 {
            let mut path = Vec::from_iter(reaches[root as usize].is_none().then_some((root, 0)));
            while let Some((at, next)) = path.pop() {
                let option = self.leaving(at).get(next).map(|&(to, _)| to);
                reaches[at as usize] = Some(option.is_some());
                match option.map(|to| (to, reaches[to as usize])) {
                    Some((to, None)) => path.extend([(at, next), (to, 0)]),
                    Some((_, Some(false))) => path.push((at, next + 1)),
                    Some((_, Some(true))) | None => {}
                }
            }
        }
        reaches.into_iter().flatten().collect()
    }
}
