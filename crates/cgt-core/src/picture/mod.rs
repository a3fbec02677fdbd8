//! Pictures for a paper or a page: thermographs, game trees and positions, as SVG and TikZ.
//!
//! Every picture is a [`Scene`]. To draw your own ruleset, return one from
//! [`Draw::scene`](crate::Draw::scene). A [`Tree`] can also be written as DOT.
//!
//! ```
//! use cgt_core::Game;
//! use cgt_core::picture::{Plot, Tree};
//!
//! let g: Game = "{4|2||-2}".parse()?;
//! let thermograph = Plot::new().with("G", g.thermograph()).to_svg();
//! let tree = Tree::of(&g)?.to_tikz();
//! assert!(thermograph.contains("<svg") && tree.contains("tikzpicture"));
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! Labels are escaped, so any text is safe in them. SVG sets them in a fixed-width font: none leaves
//! the frame, and in a plot or a tree no two overlap. TikZ sets values as formulas, and needs only
//! `\usepackage{tikz}`.

mod graph;
mod graph_layout;
mod plot;
mod tree;
mod tree_layout;

pub use crate::scene::{Anchor, Point, Rgb, Scene, Style};
pub use graph::PositionGraph;
pub use plot::Plot;
pub use tree::{NodeLabel, Tree, TreeBuilder};
