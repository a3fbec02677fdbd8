//! Pictures for a paper or a page: thermographs and game trees, as SVG, TikZ and DOT.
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
//! Labels are escaped, so any text is safe in them. They are set in a fixed-width font, and no label
//! overlaps another or leaves the frame. TikZ output needs only `\usepackage{tikz}`.

mod plot;
mod tree;
mod tree_layout;

pub use plot::Plot;
pub use tree::{NodeLabel, Tree, TreeBuilder};
