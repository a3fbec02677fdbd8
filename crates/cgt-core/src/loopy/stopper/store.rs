//! The process's store of canonical stoppers that are not short. Nodes are never changed or freed.
//!
//! Every node is indexed by its options. A node on a cycle cannot be looked up that way before its
//! options exist, so it is also indexed by a fingerprint: a hash of its first few levels.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashTable};

use super::{Cut, Stopper};
use crate::budget::memory::count_store_bytes;

/// Hashes of a node's unfolding to the depths 0, 1, and so on. The last one is the key.
pub(super) type Fingerprint = [u64; 4];

/// Left's options and Right's.
pub(super) type Sides = [Box<[Stopper]>; 2];

pub(in crate::loopy) struct Node {
    /// Set before the node is indexed or returned.
    options: OnceLock<Sides>,
    pub(super) stops: [Cut; 2],
    pub(super) height: u32,
    /// Only a node on a cycle has one.
    pub(super) fingerprint: Option<Fingerprint>,
}

impl Node {
    pub(super) fn options(&self) -> &Sides {
        self.options.get().expect("a node gets its options before anything can read it")
    }
}

impl PartialEq for Node {
    #[inline]
    fn eq(&self, other: &Node) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Node {}

impl Hash for Node {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

#[derive(Default)]
struct Index {
    by_options: HashTable<&'static Node>,
    by_fingerprint: HashMap<Fingerprint, Vec<&'static Node>>,
}

static INDEX: LazyLock<Mutex<Index>> = LazyLock::new(Mutex::default);

/// `on` and `off`. They are recognised by their stops, so they are in no index.
pub(super) static EXTREMES: LazyLock<[Stopper; 2]> = LazyLock::new(|| {
    [0, 1].map(|side| {
        let stops = [0, 1].map(|at| if at == side { -Cut::BOTTOM } else { Cut::BOTTOM });
        let node = allocate(stops, 1, None);
        let own = |at| (at == side).then_some(Stopper::Loopy(node)).into_iter().collect();
        node.options.get_or_init(|| [0, 1].map(own));
        Stopper::Loopy(node)
    })
});

fn index() -> MutexGuard<'static, Index> {
    INDEX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn hash(item: impl Hash) -> u64 {
    FixedState::default().hash_one(item)
}

fn allocate(stops: [Cut; 2], height: u32, fingerprint: Option<Fingerprint>) -> &'static Node {
    Box::leak(Box::new(Node { options: OnceLock::new(), stops, height, fingerprint }))
}

fn sorted(mut options: Sides) -> Sides {
    for side in &mut options {
        side.sort_unstable_by_key(|option| match *option {
            Stopper::Short(game) => (false, game.bits()),
            Stopper::Loopy(node) => (true, std::ptr::from_ref(node).addr() as u64),
        });
    }
    options
}

impl Index {
    fn insert(&mut self, node: &'static Node, options: Sides) {
        let options = node.options.get_or_init(|| options);
        let count = options[0].len() + options[1].len();
        count_store_bytes(size_of::<Node>() + (count + 1) * size_of::<Stopper>());
        self.by_options.insert_unique(hash(options), node, |node| hash(node.options()));
        if let Some(fingerprint) = node.fingerprint {
            self.by_fingerprint.entry(fingerprint).or_default().push(node);
        }
    }
}

/// The stopper with these options, which are canonical and not all short.
pub(super) fn intern(options: Sides, stops: [Cut; 2]) -> Stopper {
    let (options, mut index) = (sorted(options), index());
    let known = index.by_options.find(hash(&options), |node| *node.options() == options).copied();
    Stopper::Loopy(known.unwrap_or_else(|| {
        let height = options.iter().flatten().map(|option| option.height()).max().unwrap_or(0);
        let node = allocate(stops, height + 1, None);
        index.insert(node, options);
        node
    }))
}

/// The stored nodes on cycles that have this fingerprint.
pub(super) fn candidates(fingerprint: &Fingerprint) -> Vec<&'static Node> {
    index().by_fingerprint.get(fingerprint).cloned().unwrap_or_default()
}

/// Stores a canonical, strongly connected component. `options` gives the options of each member,
/// from the handles of all.
///
/// The caller has found that the first member equals none of its `compared` candidates. If another
/// thread has added one since, nothing is stored.
pub(super) fn insert_component(
    members: &[([Cut; 2], Fingerprint)],
    height: u32,
    compared: usize,
    options: impl Fn(usize, &[Stopper]) -> Sides,
) -> Option<Vec<Stopper>> {
    let mut index = index();
    if index.by_fingerprint.get(&members[0].1).map_or(0, Vec::len) != compared {
        return None;
    }
    let nodes: Vec<_> =
        members.iter().map(|&(stops, print)| allocate(stops, height, Some(print))).collect();
    let handles: Vec<Stopper> = nodes.iter().copied().map(Stopper::Loopy).collect();
    for (at, node) in nodes.into_iter().enumerate() {
        index.insert(node, sorted(options(at, &handles)));
    }
    Some(handles)
}
