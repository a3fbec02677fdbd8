//! A value laid out for printing: a table of nodes, each with a name or with sorted options.
//!
//! Followers that differ by a number share a node, so the table is no larger than what is stored.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, ToPrimitive};

use super::up_powers::UpTermFinder;
use crate::value::game::Sorter;
use crate::{Dyadic, Game, Meter, NumberUpStar, Player, Result, with_stack};

/// A number plus a node of the table.
#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) offset: Dyadic,
    pub(crate) node: usize,
}

/// A follower, translated so that its stops add up to 0.
pub(crate) enum Node {
    /// Arrows and a star. The name of 0 is empty.
    Named(String),
    /// A tiny for Left, or a miny for Right. Adding a number does not move the subscript.
    Tiny {
        player: Player,
        subscript: Link,
    },
    Braces {
        sides: [Vec<Link>; 2],
        is_switch: bool,
    },
    /// Braces that an option inside them leads back to.
    Labelled {
        label: String,
        game: Link,
    },
    /// `S & T`, with one link on each side.
    Sides([Vec<Link>; 2]),
}

impl Node {
    pub(super) fn links(&self) -> impl Iterator<Item = &Link> {
        let (left, right): (&[Link], &[Link]) = match self {
            Node::Named(_) => (&[], &[]),
            Node::Tiny { subscript: game, .. } | Node::Labelled { game, .. } => {
                (std::slice::from_ref(game), &[])
            }
            Node::Braces { sides: [left, right], .. } | Node::Sides([left, right]) => (left, right),
        };
        left.iter().chain(right)
    }
}

/// The nodes of a value, each after all that it refers to. Only [`write::shared`](super::write::shared)
/// takes links that lead forward, as those of a cycle must.
pub(crate) struct Layout {
    pub(super) nodes: Vec<Node>,
    pub(super) root: Link,
}

impl Layout {
    pub(super) fn of(game: Game, meter: &mut Meter) -> Result<Layout> {
        let mut walk = Walk::default();
        let root = walk.link(game, meter)?;
        Ok(walk.finish(root))
    }

    /// About how long the text is with every follower written out. It assumes that no switch is
    /// abbreviated, and that every number is as wide as the widest offset above or beside it.
    pub(super) fn expanded_length(&self) -> f64 {
        #[derive(Default)]
        struct Size {
            numbers: f64,
            width: f64,
            rest: f64,
        }
        let mut sizes: Vec<Size> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let mut size = match node {
                Node::Named(name) => Size { numbers: 1.0, width: 0.0, rest: name.len() as f64 },
                Node::Tiny { .. } => Size { numbers: 1.0, width: 0.0, rest: 5.0 },
                _ => Size { rest: 1.0, ..Size::default() },
            };
            for link in node.links() {
                let below = &sizes[link.node];
                size.numbers += below.numbers;
                size.width = size.width.max(below.width).max(width(&link.offset));
                size.rest += below.rest + 1.0;
            }
            sizes.push(size);
        }
        let size = &sizes[self.root.node];
        size.numbers * size.width.max(width(&self.root.offset)) + size.rest
    }
}

/// About the number of characters in `x`, and at least 1.
pub(super) fn width(x: &Dyadic) -> f64 {
    let digits = |bits: u64| (bits as f64 * std::f64::consts::LOG10_2).ceil();
    let denominator = if x.is_integer() { 0.0 } else { 1.0 + digits(x.exponent()) };
    digits(x.numerator().bits()).max(1.0) + denominator
}

/// A layout while it is being built.
#[derive(Default)]
pub(crate) struct Walk {
    nodes: Vec<Node>,
    seen: HashMap<Game, usize>,
    sorter: Sorter,
    up_terms: UpTermFinder,
}

impl Walk {
    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn push(&mut self, node: Node) -> Link {
        self.nodes.push(node);
        Link { offset: Dyadic::ZERO, node: self.nodes.len() - 1 }
    }

    pub(crate) fn finish(self, root: Link) -> Layout {
        Layout { nodes: self.nodes, root }
    }

    pub(crate) fn link(&mut self, game: Game, meter: &mut Meter) -> Result<Link> {
        meter.spend(1)?;
        let (offset, centred) = game.centred();
        if let Some(&node) = self.seen.get(&centred) {
            return Ok(Link { offset, node });
        }
        let node = with_stack(|| self.node(centred, meter))?;
        self.seen.insert(centred, self.nodes.len());
        Ok(Link { offset, ..self.push(node) })
    }

    fn node(&mut self, game: Game, meter: &mut Meter) -> Result<Node> {
        if let Some(parts) = game.as_number_up_star() {
            return Ok(Node::Named(up_star_text(&parts)));
        }
        if game.stop(Player::Left) == Dyadic::ZERO {
            for player in Player::BOTH {
                let subscript = player.pick(game, -game).as_tiny();
                if let Some(g) = subscript.filter(|g| g.stop(Player::Right) > Dyadic::ZERO) {
                    return Ok(Node::Tiny { player, subscript: self.link(g, meter)? });
                }
            }
            if let Some(term) = self.up_terms.name(game) {
                return Ok(Node::Named(term.to_string()));
            }
        }
        let mut side = |player| -> Result<Vec<Link>> {
            let options = self.sorter.options(game, player);
            options.into_iter().map(|option| self.link(option, meter)).collect()
        };
        let sides = [side(Player::Left)?, side(Player::Right)?];
        Ok(Node::Braces { sides, is_switch: game == -game })
    }
}

/// The text after the number.
pub(super) fn up_star_text(parts: &NumberUpStar) -> String {
    arrows_text(&parts.ups) + &star_text(&parts.nimber)
}

pub(super) fn arrows_text(ups: &BigInt) -> String {
    let arrow = if ups.is_positive() { "^" } else { "v" };
    match ups.magnitude().to_usize() {
        Some(count @ ..=2) => arrow.repeat(count),
        _ => format!("{arrow}{}", ups.magnitude()),
    }
}

pub(crate) fn star_text(nimber: &BigUint) -> String {
    match nimber.to_usize() {
        Some(count @ ..=1) => "*".repeat(count),
        _ => format!("*{nimber}"),
    }
}
