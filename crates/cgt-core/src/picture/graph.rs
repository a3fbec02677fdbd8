//! The graph of a game, in which each position appears once and play may return to it.

use super::graph_layout;
use super::tree::dot_escaped;
use crate::loopy::LoopyGame;
use crate::scene::label::{Span, one_line};
use crate::scene::{Rgb, Scene};
use crate::{Draw, Parts, Player, Ruleset, Sum};

/// About as many as can be read on one page.
const MAX_NODES: usize = 40;
/// The most moves of one player that are looked at in a position.
const MAX_MOVES: usize = 1000;
const LONGEST_LABEL: usize = 24;

/// The positions that play can reach, each drawn once, with an arrow for each move.
///
/// Left's arrows are blue, Right's red, and those of both players green. The start is at the top.
/// Only the 40 nearest positions are drawn: one with further moves has a dashed box, and a note says so.
///
/// ```
/// use cgt_core::Draw;
/// use cgt_core::picture::PositionGraph;
///
/// let graph = PositionGraph::of_value("{1|over}".parse()?);
/// assert_eq!(graph.to_text().lines().nth(2), Some("over  L: 0  R: over"));
/// assert!(graph.to_svg().contains("<svg") && graph.to_dot().starts_with("digraph"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PositionGraph {
    /// In the order of their distance from the first.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) label: Span,
    /// The fewest moves that lead here.
    pub(super) depth: usize,
    /// The index of each option, with the only player who has it, if just one does.
    pub(super) arrows: Vec<(usize, Option<Player>)>,
    pub(super) is_cut: bool,
}

pub(super) fn arrow_colour(owner: Option<Player>) -> Rgb {
    owner.map_or(Rgb::GREEN, Rgb::of)
}

impl PositionGraph {
    /// The graph of a position, with the text that `label` gives at each node, cut short after 24
    /// characters.
    pub fn new(position: &impl Ruleset, mut label: impl FnMut(&Sum) -> String) -> PositionGraph {
        let mut label = |sum: &Sum| Span::Prose(one_line(&label(sum), LONGEST_LABEL));
        PositionGraph::explore(Sum::of(position.clone()), &mut label, |_| false)
    }

    /// The graph by which a value is played, with the value of each node. For a stopper that is its
    /// canonical form. The options of a short follower are left out.
    pub fn of_value(game: LoopyGame) -> PositionGraph {
        let is_short = |sum: &Sum| sum.get::<LoopyGame>(0).is_some_and(|g| g.as_short().is_some());
        let mut label = |sum: &Sum| {
            let text = sum.get::<LoopyGame>(0).map(|g| format!("{g:.LONGEST_LABEL$}"));
            Span::Math(text.unwrap_or_default())
        };
        PositionGraph::explore(Sum::of(game), &mut label, is_short)
    }

    fn explore(
        start: Sum,
        label: &mut dyn FnMut(&Sum) -> Span,
        is_leaf: fn(&Sum) -> bool,
    ) -> PositionGraph {
        let (mut found, mut nodes) = (vec![(start, 0)], Vec::new());
        while let Some((position, depth)) = found.get(nodes.len()).cloned() {
            let label = label(&position);
            let mut node = Node { label, depth, arrows: Vec::new(), is_cut: false };
            for player in Player::BOTH.into_iter().filter(|_| !is_leaf(&position)) {
                let mut moves = position.moves(player);
                for mv in moves.by_ref().take(MAX_MOVES) {
                    let mut parts = Parts::new();
                    position.play(player, &mv, &mut parts);
                    let option = parts.into_sum();
                    match found.iter().position(|(known, _)| *known == option) {
                        Some(to) => node.add_arrow(to, player),
                        None if found.len() == MAX_NODES => node.is_cut = true,
                        None => {
                            node.add_arrow(found.len(), player);
                            found.push((option, depth + 1));
                        }
                    }
                }
                node.is_cut |= moves.next().is_some();
            }
            nodes.push(node);
        }
        PositionGraph { nodes }
    }

    /// Whether some moves are not drawn.
    pub fn is_cut(&self) -> bool {
        self.nodes.iter().any(|node| node.is_cut)
    }

    /// A graph for Graphviz, in which an arrow that only one player has is marked `L` or `R`.
    pub fn to_dot(&self) -> String {
        let mut dot = format!(
            "digraph {{\n  graph [fontname=monospace, label=\"{}\"];\n  \
             node [shape=box, fontname=monospace, width=0.3, height=0.3];\n  \
             edge [fontname=monospace, fontsize=10];\n",
            self.note().unwrap_or_default()
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let style = if node.is_cut { ", style=dashed" } else { "" };
            dot += &format!("  {index} [label=\"{}\"{style}];\n", dot_escaped(node.label.text()));
            for &(to, owner) in &node.arrows {
                let (letter, colour) =
                    (owner.map_or("", |p| p.pick("L", "R")), arrow_colour(owner));
                dot += &format!("  {index} -> {to} [label=\"{letter}\", color=\"{colour}\"];\n");
            }
        }
        dot + "}\n"
    }

    fn note(&self) -> Option<String> {
        self.is_cut().then(|| format!("Cut at {} positions.", self.nodes.len()))
    }
}

impl Node {
    fn add_arrow(&mut self, to: usize, player: Player) {
        match self.arrows.iter_mut().find(|arrow| arrow.0 == to) {
            Some((_, owner)) => *owner = owner.filter(|&owner| owner == player),
            None => self.arrows.push((to, Some(player))),
        }
    }
}

impl Draw for PositionGraph {
    /// A line for each position, with Left's options and Right's.
    fn to_text(&self) -> String {
        let line = |node: &Node| {
            let side = |player: Player| {
                let open = node.arrows.iter().filter(|arrow| arrow.1 != Some(player.opponent()));
                let labels: Vec<&str> =
                    open.map(|arrow| self.nodes[arrow.0].label.text()).collect();
                let letter = player.pick('L', 'R');
                (!labels.is_empty()).then(|| format!("  {letter}: {}", labels.join(", ")))
            };
            let sides: String = Player::BOTH.into_iter().filter_map(side).collect();
            format!("{}{sides}{}", node.label.text(), if node.is_cut { "  …" } else { "" })
        };
        self.nodes.iter().map(line).chain(self.note()).collect::<Vec<_>>().join("\n")
    }

    fn scene(&self) -> Scene {
        let mut scene = graph_layout::scene(&self.nodes);
        if let Some(note) = self.note() {
            scene.caption(&format!("{note} A dashed box has more moves."));
        }
        scene
    }
}

/// Draws [`PositionGraph::of_value`].
impl Draw for LoopyGame {
    fn to_text(&self) -> String {
        PositionGraph::of_value(*self).to_text()
    }

    fn scene(&self) -> Scene {
        PositionGraph::of_value(*self).scene()
    }
}
