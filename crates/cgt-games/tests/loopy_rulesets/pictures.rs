//! The picture of a game's graph.

use cgt_games::loopy::{Digraph, LoopyGame};
use cgt_games::picture::PositionGraph;
use cgt_games::prelude::*;

#[test]
fn each_position_is_drawn_once_with_an_arrow_for_each_move() {
    let token: Digraph = "0>1 1>0:L 1>1:R 1>2:R 5>0".parse().unwrap();
    assert_eq!(token.to_text(), "0  L: 1  R: 1\n1  L: 0  R: 1, 2\n2");
    let graph = PositionGraph::new(&token, |_| "<\"&>".into());
    assert_eq!(graph.to_dot().matches("->").count(), 4);
    assert!(graph.to_dot().contains(r#"<\"&amp;>"#));
    assert_eq!(graph.to_svg().matches("&lt;").count(), 3);
    assert!(!graph.is_cut() && !graph.to_tikz().contains("NaN"));
}

#[test]
fn a_value_is_drawn_down_to_its_short_followers() {
    let value: LoopyGame = "{1/2|^[on]}".parse().unwrap();
    assert_eq!(value.to_text(), "{1/2|^[on]}  L: 1/2  R: ^[on]\n1/2\n^[on]  L: ^[on]  R: *\n*");
}

#[test]
fn a_large_graph_is_cut_and_says_so() {
    let heap = Partizan(Nim::new([u64::MAX]));
    let path = Digraph::new((0..100).map(|at| (at, at + 1, Colour::Blue))).unwrap();
    assert!(PositionGraph::new(&heap, Sum::to_string).is_cut());
    assert!(path.to_svg().contains("Cut at 40 positions."));
}
