//! The process's store of canonical stoppers that are not short. Nothing in it is changed or freed.
//!
//! A strongly connected component is stored as a whole. Every node is indexed by its options. A node
//! on a cycle cannot be looked up that way before its options exist, so it is also indexed by a
//! fingerprint: a hash of its first few levels.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashSet, HashTable};

use super::{Cut, Stopper};
use crate::Player;
use crate::budget::memory::count_store_bytes;
use crate::notation::loops::GraphOption;

/// Hashes of a node's unfolding to the depths 0, 1, and so on.
pub(super) type Fingerprint = [u64; 4];

/// One position of a component.
pub(super) struct Member {
    /// Left's and Right's. A position is another member of the component.
    pub(super) options: [Box<[GraphOption<Stopper>]>; 2],
    pub(super) stops: [Cut; 2],
    /// Only a node on a cycle has one.
    pub(super) fingerprint: Option<Fingerprint>,
}

struct Component {
    members: Vec<Member>,
    height: u32,
}

#[derive(Clone, Copy)]
pub(in crate::loopy) struct Node {
    component: &'static Component,
    index: u32,
}

impl Node {
    pub(super) fn member(self) -> &'static Member {
        &self.component.members[self.index as usize]
    }

    pub(super) fn height(self) -> u32 {
        self.component.height
    }

    pub(super) fn options(self, player: Player) -> impl Iterator<Item = Stopper> {
        self.member().options[player as usize].iter().map(move |option| match *option {
            GraphOption::Position(index) => Stopper::Loopy(Node { index: index as u32, ..self }),
            GraphOption::Value(value) => value,
        })
    }

    fn key(self) -> u64 {
        key(Player::BOTH.map(|player| self.options(player)))
    }
}

impl PartialEq for Node {
    #[inline]
    fn eq(&self, other: &Node) -> bool {
        std::ptr::eq(self.component, other.component) && self.index == other.index
    }
}

impl Eq for Node {}

impl Hash for Node {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.member(), state);
    }
}

#[derive(Default)]
struct Index {
    by_options: HashTable<Node>,
    by_fingerprint: HashMap<Fingerprint, Vec<Node>>,
}

static INDEX: LazyLock<Mutex<Index>> = LazyLock::new(Mutex::default);

/// `on` and `off`. They are recognised by their stops, and never looked up.
pub(super) static EXTREMES: LazyLock<[Stopper; 2]> = LazyLock::new(|| {
    Player::BOTH.map(|passer| {
        let pass = |player| (player == passer).then_some(GraphOption::Position(0));
        let options = Player::BOTH.map(|player| pass(player).into_iter().collect());
        let stops = passer.pick([-Cut::BOTTOM, Cut::BOTTOM], [Cut::BOTTOM, -Cut::BOTTOM]);
        index().insert(vec![Member { options, stops, fingerprint: None }])[0]
    })
});

fn index() -> MutexGuard<'static, Index> {
    INDEX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn hash(item: impl Hash) -> u64 {
    FixedState::default().hash_one(item)
}

/// A hash of two sets of options.
fn key(options: [impl Iterator<Item = Stopper>; 2]) -> u64 {
    hash(options.map(|side| side.map(hash).fold(0, u64::wrapping_add)))
}

impl Index {
    fn insert(&mut self, members: Vec<Member>) -> Vec<Stopper> {
        let options = members.iter().flat_map(|member| member.options.iter().flatten());
        count_store_bytes(size_of_val(&*members) + options.clone().map(size_of_val).sum::<usize>());
        let below = options.map(|option| match option {
            GraphOption::Position(_) => 0,
            GraphOption::Value(value) => value.height(),
        });
        let (height, count) = (1 + below.max().unwrap_or(0), members.len() as u32);
        let component = &*Box::leak(Box::new(Component { members, height }));
        let insert = |index| {
            let node = Node { component, index };
            self.by_options.insert_unique(node.key(), node, |node| node.key());
            if let Some(fingerprint) = node.member().fingerprint {
                self.by_fingerprint.entry(fingerprint).or_default().push(node);
            }
            Stopper::Loopy(node)
        };
        (0..count).map(insert).collect()
    }
}

/// The stopper with these options, which are canonical and not all short.
pub(super) fn intern(options: [HashSet<Stopper>; 2], stops: [Cut; 2]) -> Stopper {
    let has_them = |node: &Node| {
        Player::BOTH.into_iter().zip(&options).all(|(player, wanted)| {
            node.options(player).count() == wanted.len()
                && node.options(player).all(|option| wanted.contains(&option))
        })
    };
    let (key, mut index) = (key(options.each_ref().map(|side| side.iter().copied())), index());
    if let Some(&node) = index.by_options.find(key, has_them) {
        return Stopper::Loopy(node);
    }
    let options = options.map(|side| side.into_iter().map(GraphOption::Value).collect());
    index.insert(vec![Member { options, stops, fingerprint: None }])[0]
}

/// The stored nodes on cycles that have this fingerprint.
pub(super) fn candidates(fingerprint: &Fingerprint) -> Vec<Node> {
    index().by_fingerprint.get(fingerprint).cloned().unwrap_or_default()
}

/// Stores a canonical, strongly connected component, and gives the handles of its members.
///
/// The caller has found that the first member equals none of its `compared` candidates. If another
/// thread has added one since, nothing is stored.
pub(super) fn insert_cycle(members: Vec<Member>, compared: usize) -> Option<Vec<Stopper>> {
    let mut index = index();
    let candidates = members[0].fingerprint.and_then(|print| index.by_fingerprint.get(&print));
    (candidates.map_or(0, Vec::len) == compared).then(|| index.insert(members))
}
