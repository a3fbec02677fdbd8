//! The test of the hooks that keep the game tree.
//!
//! Each hook claims that a position has the tree of a sum. Most claims hold even if sums are compared
//! term by term, which is cheap. Only for the others are the sums played out.

use std::fmt;

use hashbrown::HashMap;

use super::Hook;
use super::bisimulation::{Node, classes, intern, sum_of_classes};
use crate::ruleset::{AnyPosition, Term};
use crate::{Budget, Game, Meter, Parts, Player, Result, Ruleset, Sum};

/// A position at which a hook changes the game tree, found by [`check_tree_hooks`]. It prints in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeFault {
    pub(super) hook: Hook,
    pub(super) position: AnyPosition,
    pub(super) claim: String,
}

impl TreeFault {
    /// [`Hook::SplitTree`] or [`Hook::NormalizeTree`].
    pub fn hook(&self) -> Hook {
        self.hook
    }

    /// The position, if it is a `P`.
    pub fn position<P: Ruleset>(&self) -> Option<&P> {
        self.position.get()
    }
}

impl fmt::Display for TreeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is wrong at {:?}: {}", self.hook, self.position, self.claim)
    }
}

/// Tests [`Ruleset::split_tree`] and [`Ruleset::normalize_tree`] against the plain rules, at
/// `position`, its followers, and all that these hooks make of them. Of the faults, it returns the
/// one whose position prints shortest.
///
/// [`check_hooks`](crate::check_hooks) includes this test. Call it by itself for a loopy ruleset.
///
/// ```
/// use cgt_core::{Budget, Parts, Player, Ruleset, Symmetry, check_tree_hooks};
///
/// /// A token on a ring of three cells. Only Left can move it from the cell 0.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Ring(u8);
///
/// impl Ruleset for Ring {
///     type Move = ();
///
///     fn moves(&self, player: Player) -> impl Iterator<Item = ()> {
///         (self.0 != 0 || player == Player::Left).then_some(()).into_iter()
///     }
///
///     fn play(&self, _: Player, _: &(), parts: &mut Parts<Ring>) {
///         parts.push(Ring((self.0 + 1) % 3));
///     }
///
///     fn normalize_tree(&mut self) -> Symmetry {
///         self.0 = self.0.min(1); // But the token only goes one way round.
///         Symmetry::Same
///     }
/// }
///
/// let fault = check_tree_hooks(&Ring(0), &Budget::new())?.unwrap();
/// assert_eq!(fault.position(), Some(&Ring(2)));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// The budget is spent.
///
/// # Cost
/// It keeps every follower of every sum that a hook makes, so these must be few.
pub fn check_tree_hooks(position: &impl Ruleset, budget: &Budget) -> Result<Option<TreeFault>> {
    let positions = Sum::of(position.clone()).positions().map(|term| term.0).collect();
    tree_fault(positions, &mut Meter::new(budget, "positions"))
}

pub(super) fn tree_fault(roots: Vec<AnyPosition>, meter: &mut Meter) -> Result<Option<TreeFault>> {
    let mut graph = Graph { terms: Numbered::default(), values: HashMap::new(), meter };
    for position in roots {
        graph.node(Term::Position(position, Player::Left))?;
    }
    let (nodes, mut claims) = graph.explore()?;
    if claims.is_empty() {
        return Ok(None);
    }
    let by_terms = classes(&nodes, meter)?;
    claims.iter_mut().for_each(|claim| {
        claim.sums = claim.sums.each_ref().map(|sum| sum_of_classes(sum, &by_terms));
    });
    claims.retain(|claim| claim.sums[0] != claim.sums[1]);

    let mut sums = Numbered::default();
    for sum in claims.iter().flat_map(|claim| &claim.sums) {
        sums.number(sum.clone(), meter)?;
    }
    let one_of_each: HashMap<usize, &Node> = by_terms.iter().copied().zip(&nodes).collect();
    let terms = one_of_each.into_iter().map(|(class, node)| (class, node.by_classes(&by_terms)));
    let played_out = classes(&play_out(&mut sums, &terms.collect(), meter)?, meter)?;

    let class = |claim: &Claim, side: usize| played_out[sums.numbers[&claim.sums[side]]];
    let faults = claims.iter().filter(|claim| class(claim, 0) != class(claim, 1));
    let least = faults.min_by_key(|claim| (format!("{:?}", claim.position).len(), class(claim, 0)));
    Ok(least.map(Claim::to_fault))
}

/// A hook says that two sums of nodes have one tree. The first is the position alone.
struct Claim {
    hook: Hook,
    position: AnyPosition,
    sums: [Vec<usize>; 2],
}

impl Claim {
    fn to_fault(&self) -> TreeFault {
        let (hook, position) = (self.hook, self.position.clone());
        let given = Sum::from_terms(result_of(hook, &position));
        TreeFault {
            hook,
            position,
            claim: format!("it gives {given:?}, which has another game tree"),
        }
    }
}

fn result_of(hook: Hook, position: &AnyPosition) -> Vec<Term> {
    let mut position = position.clone();
    if hook == Hook::NormalizeTree {
        let left = Player::Left.under(position.normalize_tree());
        return vec![Term::Position(position, left)];
    }
    let mut parts = Parts::new();
    position.split_tree(&mut parts);
    let positions = parts.positions.into_iter().map(|part| Term::Position(part, Player::Left));
    positions.chain(parts.others.drain()).collect()
}

/// Distinct keys, in the order in which they came.
struct Numbered<K> {
    keys: Vec<K>,
    numbers: HashMap<K, usize>,
}

impl<K> Default for Numbered<K> {
    fn default() -> Self {
        Numbered { keys: Vec::new(), numbers: HashMap::new() }
    }
}

impl<K: Clone + Eq + std::hash::Hash> Numbered<K> {
    fn number(&mut self, key: K, meter: &mut Meter) -> Result<usize> {
        let number = intern(&mut self.numbers, key.clone(), meter)?;
        if number == self.keys.len() {
            meter.reserve_amortized(&mut self.keys, 1)?;
            self.keys.push(key);
        }
        Ok(number)
    }
}

/// The term with the number `n` has the node `2n`, and its negative has `2n + 1`.
struct Graph<'a> {
    terms: Numbered<Term>,
    /// A bare value has no tree, so it is a node with this label and no moves.
    values: HashMap<Game, usize>,
    meter: &'a mut Meter,
}

impl Graph<'_> {
    fn node(&mut self, term: Term) -> Result<usize> {
        let left = if let Term::Position(_, left) = term { left } else { Player::Left };
        Ok(2 * self.terms.number(term.seen_by(left), self.meter)? + left.pick(0, 1))
    }

    fn sum(&mut self, terms: Vec<Term>) -> Result<Vec<usize>> {
        terms.into_iter().map(|term| self.node(term)).collect()
    }

    /// All nodes that moves and hooks lead to, and the claims of the hooks that change anything.
    fn explore(mut self) -> Result<(Vec<Node>, Vec<Claim>)> {
        let (mut nodes, mut claims) = (Vec::new(), Vec::new());
        while let Some(term) = self.terms.keys.get(nodes.len() / 2).cloned() {
            self.meter.advance(1)?;
            let (mut node, mut negative) = (Node::default(), Node::default());
            match &term {
                Term::Value(value) if *value == Game::ZERO => {}
                Term::Value(value) => {
                    node.label.push(intern(&mut self.values, *value, self.meter)?);
                    negative.label.push(intern(&mut self.values, -*value, self.meter)?);
                }
                Term::Position(position, _) => {
                    for (side, player) in Player::BOTH.into_iter().enumerate() {
                        for mv in position.moves(player) {
                            let option = self.sum(term.after(player, &mv))?;
                            negative.options[1 - side].push(option.iter().map(|n| n ^ 1).collect());
                            node.options[side].push(option);
                        }
                    }
                    for hook in [Hook::SplitTree, Hook::NormalizeTree] {
                        let sums = [vec![nodes.len()], self.sum(result_of(hook, position))?];
                        if sums[0] != sums[1] {
                            claims.push(Claim { hook, position: position.clone(), sums });
                        }
                    }
                }
            }
            self.meter.reserve_amortized(&mut nodes, 2)?;
            nodes.extend([node, negative]);
        }
        Ok((nodes, claims))
    }
}

/// A node for each of `sums` and for each of their followers, which it adds. `terms` has the node of
/// each class.
fn play_out(
    sums: &mut Numbered<Vec<usize>>,
    terms: &HashMap<usize, Node>,
    meter: &mut Meter,
) -> Result<Vec<Node>> {
    let mut nodes = Vec::new();
    while let Some(sum) = sums.keys.get(nodes.len()).cloned() {
        let mut node = Node::default();
        for (at, class) in sum.iter().enumerate() {
            node.label.extend(&terms[class].label);
            for (options, played) in terms[class].options.iter().zip(&mut node.options) {
                for option in options {
                    let mut after = [&sum[..at], option, &sum[at + 1..]].concat();
                    after.sort_unstable();
                    played.push(vec![sums.number(after, meter)?]);
                }
            }
        }
        node.label.sort_unstable();
        meter.reserve_amortized(&mut nodes, 1)?;
        nodes.push(node);
    }
    Ok(nodes)
}
