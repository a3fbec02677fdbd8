//! The text of a layout, with every follower written out or with shared parts named.

use std::fmt::Write;

use super::layout::{Layout, Link, Node, width};
use crate::base::cursor::MAX_NESTING;
use crate::{Dyadic, Error, ErrorKind, Meter, Result, with_stack};

/// The longest run of bars. A game that needs it is put in braces, and the count starts again.
const MAX_BARS: usize = 4;
/// A placeholder for a brace or a bar that may turn out not to be needed.
const PLACEHOLDER: char = '\0';
/// In a text with named parts, a part this deep is named even if it occurs once.
pub(crate) const DEEPEST_UNNAMED: usize = 100;

/// The usual text, or `None` if it takes more than about `limit` bytes or is too deep to read back.
pub(crate) fn if_within(
    layout: &Layout,
    limit: usize,
    meter: &mut Meter,
) -> Result<Option<String>> {
    let length = layout.expanded_length();
    let limit = if length <= limit as f64 {
        meter.reserve(length as u64).map(|()| usize::MAX)?
    } else {
        // Nested switches, or one wide number, make the estimate far too high, so try briefly.
        limit.min((1 << 18) + 256 * layout.nodes.len())
    };
    let mut writer = Writer { layout, labels: &[], text: String::new(), limit, meter };
    match writer.link(&layout.root, &Dyadic::ZERO, true) {
        Ok(written) => Ok((written.nesting <= MAX_NESTING).then(|| writer.finish())),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(None),
        Err(error) => Err(error),
    }
}

/// The text `@1 = …; @2 = …; …`, whose length is proportional to the number of nodes.
pub(crate) fn shared(layout: &Layout, meter: &mut Meter) -> Result<String> {
    let labels = &labels(layout);
    let mut writer = Writer { layout, labels, text: String::new(), limit: usize::MAX, meter };
    for (node, label) in layout.nodes.iter().zip(labels) {
        if let Some(label) = label {
            writer.push(format_args!("@{label} = "));
            writer.node(node, &Dyadic::ZERO, true)?;
            writer.text.push_str("; ");
        }
    }
    writer.link(&layout.root, &Dyadic::ZERO, true)?;
    Ok(writer.finish())
}

/// Numbers the nodes that occur twice and are not short, one on each cycle, and enough
/// others to keep nesting low.
fn labels(layout: &Layout) -> Vec<Option<usize>> {
    let nodes = &layout.nodes;
    let mut uses = vec![0usize; nodes.len()];
    let mut closes_cycle = vec![false; nodes.len()];
    for (from, node) in nodes.iter().enumerate() {
        for link in node.links() {
            uses[link.node] += 1;
            closes_cycle[link.node] |= link.node >= from;
        }
    }
    let is_short_name = |node: &Node| matches!(node, Node::Named(name) if name.len() < 20);
    let is_short = |node: &Node| match node {
        Node::Named(_) => is_short_name(node),
        _ => (node.links().enumerate())
            .all(|(i, e)| i < 2 && is_short_name(&nodes[e.node]) && width(&e.offset) < 20.0),
    };
    let (mut depths, mut labels, mut count) = (Vec::<usize>::new(), Vec::new(), 0);
    for ((node, uses), closes_cycle) in nodes.iter().zip(uses).zip(closes_cycle) {
        let depth = 1 + node.links().filter_map(|link| depths.get(link.node)).max().unwrap_or(&0);
        let is_named =
            closes_cycle || uses > 0 && depth == DEEPEST_UNNAMED || uses > 1 && !is_short(node);
        count += usize::from(is_named);
        labels.push(is_named.then_some(count));
        depths.push(if is_named { 0 } else { depth });
    }
    labels
}

struct Writer<'a> {
    layout: &'a Layout,
    labels: &'a [Option<usize>],
    text: String,
    limit: usize,
    meter: &'a mut Meter,
}

/// What the text around a game must know about it.
#[derive(Clone, Copy, Default)]
struct Written {
    /// The longest run of bars outside all braces.
    bars: usize,
    /// The levels of nesting that reading it takes.
    nesting: usize,
}

impl Writer<'_> {
    fn finish(mut self) -> String {
        self.text.retain(|c| c != PLACEHOLDER);
        self.text
    }

    fn push(&mut self, piece: impl std::fmt::Display) {
        write!(self.text, "{piece}").expect("writing to a string cannot fail");
    }

    fn label(&self, link: &Link) -> Option<usize> {
        *self.labels.get(link.node)?
    }

    /// Writes `base + link`. Unless `enclosed`, a game in braces may leave them out.
    fn link(&mut self, link: &Link, base: &Dyadic, enclosed: bool) -> Result<Written> {
        let start = self.text.len();
        if start > self.limit {
            return Err(Error::too_large("the text is over its length limit"));
        }
        let offset = base + &link.offset;
        let written = match self.label(link) {
            Some(label) => {
                if offset != Dyadic::ZERO {
                    self.push(format_args!("{offset}+"));
                }
                self.push(format_args!("@{label}"));
                Written::default()
            }
            None => with_stack(|| self.node(&self.layout.nodes[link.node], &offset, enclosed))?,
        };
        let own_bytes =
            if written.nesting + written.bars == 0 { self.text.len() - start } else { 0 };
        self.meter.advance(1)?;
        self.meter.spend(own_bytes as u64 / 32)?;
        Ok(written)
    }

    fn node(&mut self, node: &Node, offset: &Dyadic, enclosed: bool) -> Result<Written> {
        let is_centred = *offset == Dyadic::ZERO;
        match node {
            Node::Named(name) => {
                if !is_centred || name.is_empty() {
                    self.push(offset);
                }
                self.text.push_str(name);
                Ok(Written::default())
            }
            Node::Tiny { player, subscript } => {
                if !is_centred {
                    self.push(offset);
                }
                self.text.push_str(player.pick("Tiny", "Miny"));
                self.bracketed("(", std::slice::from_ref(subscript), ")")
            }
            Node::Braces { sides: [left, _], is_switch: true } if is_centred => self.switch(left),
            Node::Braces { sides, .. } => self.braces(sides, offset, enclosed),
            Node::Labelled { label, game } => {
                self.text.push_str(label);
                self.link(game, offset, true)
            }
            Node::Sides([onside, offside]) => {
                let onside = self.side(onside)?;
                self.text.push_str(" & ");
                Ok(Written { bars: 0, nesting: onside.nesting.max(self.side(offside)?.nesting) })
            }
        }
    }

    /// `&` binds more tightly than the `+` of `2+@1`.
    fn side(&mut self, side: &[Link]) -> Result<Written> {
        match side.iter().any(|link| self.label(link).is_some() && link.offset != Dyadic::ZERO) {
            true => self.bracketed("(", side, ")"),
            false => self.list(side, &Dyadic::ZERO, true),
        }
    }

    fn switch(&mut self, left: &[Link]) -> Result<Written> {
        self.text.push_str("+-");
        let [option] = left else { return self.bracketed("{", left, "}") };
        let is_bare = match &self.layout.nodes[option.node] {
            _ if self.label(option).is_some() => false,
            Node::Braces { .. } => return self.link(option, &Dyadic::ZERO, true),
            Node::Tiny { .. } | Node::Labelled { .. } | Node::Sides(_) => false,
            Node::Named(name) if option.offset == Dyadic::ZERO => !name.contains(['*', 'v']),
            Node::Named(name) => name.is_empty(),
        };
        if is_bare { self.bracketed("", left, "") } else { self.bracketed("(", left, ")") }
    }

    fn bracketed(&mut self, open: &str, games: &[Link], close: &str) -> Result<Written> {
        self.text.push_str(open);
        let inner = self.list(games, &Dyadic::ZERO, true)?;
        self.text.push_str(close);
        Ok(Written { bars: 0, nesting: inner.nesting + 1 })
    }

    /// The number of bars depends on both sides, so placeholders are written first and filled in.
    fn braces(&mut self, sides: &[Vec<Link>; 2], base: &Dyadic, enclosed: bool) -> Result<Written> {
        let open = self.text.len();
        self.text.push(PLACEHOLDER);
        let left = self.list(&sides[0], base, false)?;
        let middle = self.text.len();
        self.text.extend([PLACEHOLDER; MAX_BARS]);
        let right = self.list(&sides[1], base, false)?;
        let (bars, nesting) = (1 + left.bars.max(right.bars), left.nesting.max(right.nesting));
        self.text.replace_range(middle..middle + bars, &"||||"[..bars]);
        if !enclosed && bars < MAX_BARS {
            return Ok(Written { bars, nesting });
        }
        self.text.replace_range(open..=open, "{");
        self.text.push('}');
        Ok(Written { bars: 0, nesting: nesting + 1 })
    }

    fn list(&mut self, games: &[Link], base: &Dyadic, enclosed: bool) -> Result<Written> {
        let mut all = Written::default();
        for (index, game) in games.iter().enumerate() {
            if index > 0 {
                self.text.push(',');
            }
            let one = self.link(game, base, enclosed || games.len() > 1)?;
            all = Written { bars: all.bars.max(one.bars), nesting: all.nesting.max(one.nesting) };
        }
        Ok(all)
    }
}
