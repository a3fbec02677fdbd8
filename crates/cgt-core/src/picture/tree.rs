//! Game trees.

use super::tree_layout;
use crate::scene::label::{Span, one_line};
use crate::scene::{Rgb, Scene};
use crate::typeset::Entry;
use crate::{Draw, Error, Parts, Player, Result, Ruleset, Solver, Sum};

/// The most nodes that can be asked for: far more than any page shows.
const MAX_NODES: usize = 10_000;
/// About as many as can be read across one page.
const DEFAULT_NODES: usize = 64;
/// The most characters of a value at a node.
const LONGEST_VALUE: usize = 24;
const LONGEST_CAPTION: usize = 100;

/// The top of the game tree of a position, a [`Form`](crate::Form) or a [`Game`](crate::Game).
///
/// Left's moves go down to the left, in blue, and Right's down to the right, in red. A large tree
/// is cut, level by level: a node with moves that are not drawn has a dashed box, and a note says so.
///
/// ```
/// use cgt_core::picture::{NodeLabel, Tree};
/// use cgt_core::{Form, Solver};
///
/// let form: Form = "{0,*|1}".parse()?;
/// assert!(!Tree::of(&form)?.is_cut());
///
/// let builder = Tree::builder().label(NodeLabel::Value).max_nodes(4);
/// let tree = builder.build(&form, &mut Solver::new())?;
/// assert!(tree.is_cut() && tree.to_dot().contains("1/2"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The root, then level by level.
    nodes: Vec<Node>,
    caption: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) label: Span,
    /// The position, as a scene and as text.
    pub(super) picture: Option<(Scene, String)>,
    /// The indices of the options, Left's first.
    pub(super) options: Vec<(Player, usize)>,
    pub(super) is_cut: bool,
}

/// What a [`Tree`] shows at each node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NodeLabel {
    /// Who wins: `L`, `R`, `N` or `P`.
    #[default]
    Outcome,
    /// The value, cut short after 24 characters.
    Value,
}

/// The settings of a [`Tree`].
#[derive(Clone, Debug)]
#[must_use]
pub struct TreeBuilder {
    label: NodeLabel,
    draws_positions: bool,
    max_nodes: usize,
    caption: Option<String>,
}

impl TreeBuilder {
    /// What to show at each node. The default is the outcome.
    pub fn label(self, label: NodeLabel) -> TreeBuilder {
        TreeBuilder { label, ..self }
    }

    /// Whether each node shows a small picture of its position above the label. By default it does
    /// not. A ruleset gives its picture through [`Ruleset::presentation`].
    pub fn positions(self, draws_positions: bool) -> TreeBuilder {
        TreeBuilder { draws_positions, ..self }
    }

    /// The most nodes to draw, from 1 to 10,000. The default is 64.
    pub fn max_nodes(self, max_nodes: usize) -> TreeBuilder {
        TreeBuilder { max_nodes, ..self }
    }

    /// A line of text under the tree. One of more than 100 characters is shortened.
    pub fn caption(self, text: impl AsRef<str>) -> TreeBuilder {
        TreeBuilder { caption: Some(one_line(text.as_ref(), LONGEST_CAPTION)), ..self }
    }

    /// The tree of `position`. Each node drawn is one query to `solver`, within its budget.
    ///
    /// # Errors
    /// The number of nodes is out of range, or the solver fails.
    pub fn build(&self, position: &impl Ruleset, solver: &mut Solver) -> Result<Tree> {
        self.expand(Sum::of(position.clone()), &mut |node| match self.label {
            NodeLabel::Outcome => Ok(Span::of(solver.outcome(node)?.into(), LONGEST_VALUE)),
            NodeLabel::Value => Ok(Span::Math(format!("{:.LONGEST_VALUE$}", solver.value(node)?))),
        })
    }

    /// The tree of `position`, with the text or the value that `label` gives at each node,
    /// shortened to 24 characters. It serves other conventions of play.
    ///
    /// # Errors
    /// The number of nodes is out of range, or `label` fails.
    pub fn build_labelled<L: Into<Entry>>(
        &self,
        position: &impl Ruleset,
        mut label: impl FnMut(&Sum) -> Result<L>,
    ) -> Result<Tree> {
        self.expand(Sum::of(position.clone()), &mut |node| {
            Ok(Span::of(label(node)?.into(), LONGEST_VALUE))
        })
    }

    fn expand(&self, root: Sum, label: &mut dyn FnMut(&Sum) -> Result<Span>) -> Result<Tree> {
        if !(1..=MAX_NODES).contains(&self.max_nodes) {
            let asked = self.max_nodes;
            let cause = format!("a tree can be drawn with 1 to {MAX_NODES} nodes, not {asked}");
            return Err(Error::invalid(cause));
        }
        let (mut positions, mut nodes) = (vec![root], Vec::new());
        while let Some(position) = positions.get(nodes.len()).cloned() {
            let label = label(&position)?;
            let remaining = self.max_nodes - positions.len();
            let mut sides =
                Player::BOTH.map(|p| position.moves(p).take(remaining + 1).collect::<Vec<_>>());
            let mut is_cut = false;
            // Share the remaining nodes evenly between the players.
            while sides.iter().map(Vec::len).sum::<usize>() > remaining {
                is_cut = true;
                sides.iter_mut().max_by_key(|side| side.len()).and_then(Vec::pop);
            }
            let mut options = Vec::new();
            for (player, moves) in Player::BOTH.into_iter().zip(sides) {
                for mv in moves {
                    let mut parts = Parts::new();
                    position.play(player, &mv, &mut parts);
                    options.push((player, positions.len()));
                    positions.push(parts.into_sum());
                }
            }
            let picture = self
                .draws_positions
                .then(|| (position.scene().without_indices(), position.to_text()));
            nodes.push(Node { label, picture, options, is_cut });
        }
        Ok(Tree { nodes, caption: self.caption.clone() })
    }
}

impl Tree {
    /// The first 64 nodes of the tree, with their outcomes, by a new solver with no budget.
    ///
    /// # Errors
    /// As [`Solver::outcome`].
    pub fn of(position: &impl Ruleset) -> Result<Tree> {
        Tree::builder().build(position, &mut Solver::new())
    }

    /// A builder, to choose the labels, the size, a caption and the solver.
    pub fn builder() -> TreeBuilder {
        TreeBuilder {
            label: NodeLabel::Outcome,
            draws_positions: false,
            max_nodes: DEFAULT_NODES,
            caption: None,
        }
    }

    /// Whether some moves are not drawn.
    pub fn is_cut(&self) -> bool {
        self.nodes.iter().any(|node| node.is_cut)
    }

    /// A complete SVG document.
    pub fn to_svg(&self) -> String {
        tree_layout::scene(&self.nodes, &self.notes()).to_svg()
    }

    /// A `tikzpicture` environment.
    pub fn to_tikz(&self) -> String {
        tree_layout::scene(&self.nodes, &self.notes()).to_tikz()
    }

    /// A graph for Graphviz, in which each edge is marked `L` or `R`.
    pub fn to_dot(&self) -> String {
        let notes: Vec<String> = self.notes().iter().map(|note| dot_escaped(note)).collect();
        let mut dot = format!(
            "digraph {{\n  graph [ordering=out, fontname=monospace, label=\"{}\"];\n  \
             node [shape=box, fontname=monospace, width=0.3, height=0.3];\n  \
             edge [arrowhead=none, fontname=monospace, fontsize=10];\n",
            notes.join("\\n")
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let style = if node.is_cut { ", style=dashed" } else { "" };
            let lines = node.picture.iter().flat_map(|(_, text)| text.lines());
            let lines = lines
                .chain([node.label.text()])
                .map(|line| dot_escaped(&one_line(line, usize::MAX)));
            let label = Vec::from_iter(lines).join("\\n");
            dot += &format!("  {index} [label=\"{label}\"{style}];\n");
            for &(player, option) in &node.options {
                let (letter, colour) = (player.pick('L', 'R'), Rgb::of(player));
                dot += &format!("  {index} -> {option} [label={letter}, color=\"{colour}\"];\n");
            }
        }
        dot + "}\n"
    }

    /// The lines under the tree.
    fn notes(&self) -> Vec<String> {
        let cut = self.is_cut().then(|| {
            let count = self.nodes.len();
            let nodes = if count == 1 { "node" } else { "nodes" };
            format!("Cut at {count} {nodes}: a dashed box has more moves.")
        });
        self.caption.iter().cloned().chain(cut).collect()
    }
}

/// Graphviz reads both backslash escapes and HTML entities in a label.
pub(super) fn dot_escaped(label: &str) -> String {
    label.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
