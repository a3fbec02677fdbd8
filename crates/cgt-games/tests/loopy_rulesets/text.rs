//! Reading, printing and saving positions.

use std::fmt::Debug;
use std::str::FromStr;

use cgt_games::Error;
use cgt_games::loopy::{BackslidingToadsAndFrogs, Digraph, FoxAndGeese};

fn refusal<P: FromStr<Err = Error> + Debug>(text: &str) -> String {
    text.parse::<P>().unwrap_err().to_string()
}

#[test]
fn a_graph_is_its_moves_however_they_are_written() {
    let graph: Digraph = "4000000000 → 0:r, 0->1:L 0>1:R 0 > 1 : L 1>0:L ; 1 ".parse().unwrap();
    assert_eq!(graph.to_string(), "0>1 1>0:L 4000000000>0:R; 1");
    assert_eq!(graph.to_string().parse(), Ok(graph.clone()));
    assert_ne!(graph, graph.with_token(0));
    assert_eq!("".parse::<Digraph>().unwrap().to_string().parse(), Digraph::new([]));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (message, cause) in [
        (refusal::<Digraph>("0>1 1>2:E"), "edge 1: column 9: expected `L` or `R`"),
        (refusal::<Digraph>("0-1"), "expected `>`"),
        (refusal::<Digraph>("0>1; x"), "the token, after `;`"),
        (refusal::<FoxAndGeese>(".x.x|o.o."), "expected one fox `o`, found 2"),
        (refusal::<FoxAndGeese>(".x.x|...."), "expected one fox `o`, found 0"),
        (refusal::<FoxAndGeese>(".x.x|.o.."), "the goose at 0,1 and the fox at 1,1"),
        (refusal::<FoxAndGeese>(".x.#|o..."), "row 1, cell 4"),
        (refusal::<FoxAndGeese>(".x.x|o...; 0"), "at least 1 square"),
        (refusal::<BackslidingToadsAndFrogs>("T.X"), "cell 2"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn saved_positions_keep_opening() {
    let positions: (Digraph, FoxAndGeese, FoxAndGeese, BackslidingToadsAndFrogs) = (
        "0>1 1>0:L 1>2:R; 1".parse().unwrap(),
        ".x.x|o...".parse().unwrap(),
        ".x.x|o...; 2".parse().unwrap(),
        "TT..FF".parse().unwrap(),
    );
    let fixture = include_str!("positions.json");
    assert_eq!(serde_json::to_string(&positions).unwrap(), fixture.trim());
    assert_eq!(positions, serde_json::from_str(fixture).unwrap());
}
