//! Built-in and users' rules against plain ones, and the checker on false declarations.

use cgt_games::graph::{ArcKayles, BitGraph, GraphGame, GraphRules, NodeKayles};
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::{random, read, refusal};

/// Claim a free vertex, or cut an edge at a vertex that you have claimed.
pub struct Claim;

impl GraphRules for Claim {
    type Move = [usize; 2];
    const LETTERS: &str = ".LR";
    const NEGATED: &str = ".RL";

    fn moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = [usize; 2]> {
        let own = graph.marked(player.pick('L', 'R'));
        let cuts = graph.edges().filter(move |&[a, b]| own.contains(a) || own.contains(b));
        graph.marked('.').iter().map(|vertex| [vertex; 2]).chain(cuts)
    }

    fn play(graph: &mut impl BitGraph, player: Player, [a, b]: [usize; 2]) {
        if a == b { graph.mark(a, player.pick('L', 'R')) } else { graph.delete_edges(a, b) }
    }
}

/// Left deletes an `L` and Right an `R`. Each `MISTAKE` breaks a promise.
struct Faulty<const MISTAKE: u8>;

impl<const MISTAKE: u8> GraphRules for Faulty<MISTAKE> {
    type Move = usize;
    const LETTERS: &str = "LR";
    const NEGATED: &str = if MISTAKE == 0 { "RL" } else { "" };

    fn moves(graph: &impl BitGraph, player: Player) -> impl Iterator<Item = usize> {
        let is_allowed = move |&vertex: &usize| match MISTAKE {
            // The players are not alike.
            0 => player == Player::Left || graph.neighbours(vertex).is_empty(),
            // A move depends on other components.
            _ => graph.vertices().len() > 1,
        };
        graph.marked(player.pick('L', 'R')).iter().filter(is_allowed)
    }

    fn play(graph: &mut impl BitGraph, _: Player, vertex: usize) {
        graph.delete(vertex);
    }
}

fn fault(position: &impl Ruleset) -> Option<String> {
    check_hooks(position, &Budget::new()).unwrap().map(|fault| fault.to_string())
}

#[test]
fn a_false_declaration_is_shown_on_a_small_graph() {
    let negated = fault(&read::<GraphGame<Faulty<0>>>("LRRLL; 0-1 1-2 2-3 3-4")).unwrap();
    assert!(negated.starts_with("`normalize_tree` is wrong at \"#LRL; 1-2\""), "{negated}");
    let split = fault(&read::<GraphGame<Faulty<1>>>("LRRLL; 0-1 1-2 2-3 3-4")).unwrap();
    assert!(split.starts_with("`split_tree` is wrong at"), "{split}");
    let named: GraphGame<Faulty<1>> = read(split.split('"').nth(1).unwrap());
    assert!(named.letters().replace('#', "").len() <= 2 && fault(&named).is_some(), "{split}");
}

#[test]
fn the_hooks_hold_on_random_graphs() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..8 {
        let graph = random::graph(rng, 8, 0.3);
        assert_eq!(fault(&NodeKayles::new(&graph).unwrap()), None);
        assert_eq!(fault(&ArcKayles::new(&graph).unwrap()), None);
        let (graph, letters) = (random::graph(rng, 4, 0.4), random::letters(rng, ".LRLR", 4));
        assert_eq!(fault(&GraphGame::<Claim>::with_letters(&graph, letters).unwrap()), None);
    }
}

/// A dense graph has few followers.
#[test]
fn the_hooks_hold_at_every_width() {
    let rng = &mut Rng::with_seed(3);
    for count in [16, 17, 32, 33, 64, 65, 128] {
        let graph = random::graph(rng, count, 1.0 - 4.0 / count as f64);
        assert_eq!(fault(&NodeKayles::new(&graph).unwrap()), None, "{count}");
    }
}

/// Node Kayles on a path is Dawson's Chess, and Arc Kayles is Dawson's Kayles.
#[test]
fn paths_have_the_values_of_octal_games() {
    let mut solver = Solver::builder().threads(1).build();
    for count in (0..20).chain([33, 66]) {
        let path = Graph::path(count).unwrap();
        let heap = |code| Partizan(OctalHeap::new(read(code), count)).value().unwrap();
        assert_eq!(solver.value(&NodeKayles::new(&path).unwrap()).unwrap(), heap("0.137"));
        assert_eq!(solver.value(&ArcKayles::new(&path).unwrap()).unwrap(), heap("0.07"));
    }
}

/// A tint acts as a coloured neighbour of the vertex alone.
#[test]
fn a_tint_keeps_a_vertex_for_one_player() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..30 {
        let graph = random::graph(rng, 6, 0.4);
        let tinted: String = random::letters(rng, "..<>", 6).into_iter().collect();
        let links: String = (tinted.match_indices(['<', '>']))
            .map(|(at, tint)| format!(" {at}-{}", if tint == "<" { 6 } else { 7 }))
            .collect();
        let (col, snort): (Col, Snort) =
            (read(&format!("{tinted}; {graph}")), read(&format!("{tinted}; {graph}")));
        let plain = |colours| format!("......{colours}; {graph}{links}");
        assert_eq!(col.value().unwrap(), read::<Col>(&plain("RL")).value().unwrap());
        assert_eq!(snort.value().unwrap(), read::<Snort>(&plain("LR")).value().unwrap());
        assert_eq!((fault(&col), fault(&snort)), (None, None));
        assert_eq!(read::<Col>(&col.to_string()), col);
        assert_eq!(Col::new(&graph).unwrap().with_tints(col.tints()).unwrap(), col);
    }
    let error = |tints: &[_]| read::<Col>(".L").with_tints(tints.to_vec()).unwrap_err().to_string();
    assert_eq!(error(&[None]), "the graph has 2 vertices, but fewer tints are given");
    assert_eq!(error(&[Some(Player::Left); 2]), "vertex 1: a coloured vertex cannot have a tint");
}

#[test]
fn text_and_move_names_come_with_the_rules() {
    let game: GraphGame<Claim> = read("l .² #; 1-0, 1-2 2-1 2-3");
    assert_eq!(game.to_string(), "L..#; 0-1 1-2");
    let names: Vec<String> =
        game.moves(Player::Left).map(|mv| game.name_move(Player::Left, &mv)).collect();
    assert_eq!(names, ["mark 1 with L", "mark 2 with L", "cut 0-1"]);
    let path: NodeKayles = read("0-1 1-2 2-3");
    let play = Play::named(&path, Player::Left, "take vertex 0", &Budget::new()).unwrap();
    assert_eq!(play.after().positions(), [read("##..; 2-3")]);
    assert!(Play::checked(&path, Player::Left, 4, &Budget::new()).is_err());
    assert!(Play::checked(&path, Player::Left, usize::MAX, &Budget::new()).is_err());
}

#[test]
fn bad_text_is_refused_with_its_place() {
    let refusal = refusal::<NodeKayles>;
    assert_eq!(refusal("..x"), "vertex 2: column 3: expected `.` or `#`, found `x`");
    assert_eq!(refusal("..; 0-2"), "edge 0-2: there is no vertex 2; the last is 1");
    assert_eq!(refusal("..; 0-1 2"), "the graph has 3 vertices, but fewer letters are given");
    assert_eq!(refusal("0-1 1-1"), "edge 1-1: an edge must join two different vertices");
    assert_eq!(refusal("0-128"), "the graph has 129 vertices, but this game may have at most 128");
    assert_eq!(refusal(".^999"), "vertex 0: column 1: this game may have at most 128 vertices");
}

#[cfg(feature = "serde")]
#[test]
fn positions_are_saved_as_text() {
    let saved = r#"[".#..; 2-3","...; 0-1 1-2","<.R; 0-1"]"#;
    let positions: (NodeKayles, ArcKayles, Snort) =
        (read(".#..; 0-1 2-3"), read("0-1 1-2"), read("<.R; 0-1"));
    assert_eq!(serde_json::to_string(&positions).unwrap(), saved);
    assert_eq!(serde_json::from_str::<(NodeKayles, ArcKayles, Snort)>(saved).unwrap(), positions);
    assert!(serde_json::from_str::<NodeKayles>(r#""0-0""#).is_err());
}
