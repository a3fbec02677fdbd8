//! Outcomes, advice and Smith values.

use std::collections::HashSet;

use cgt_core::loopy::{LoopyGame, LoopyOutcome, LoopySolver, SmithValue};
use cgt_core::{BigUint, ErrorKind, Game, Parts, Play, Player, Ruleset, Sum};

use crate::plain::{Graph, Token, cases, game};

#[test]
fn outcomes_of_positions_and_sums_are_the_least_fixed_point() {
    let (mut solver, mut seen) = (LoopySolver::new(), HashSet::new());
    for mut rng in cases(1000) {
        let (g, h) = (Graph::random(&mut rng, 10), Graph::random(&mut rng, 5));
        assert_eq!(solver.outcome(&g.token()), Ok(g.outcome()), "{g:?}");
        let expected = g.plus(&h.negative()).outcome();
        assert_eq!(solver.outcome(&(Sum::of(g.token()) - Sum::of(h.token()))), Ok(expected));
        assert_eq!(solver.outcome(&(Sum::of(g.token()) - Sum::of(h.value()))), Ok(expected));
        seen.insert(expected);
    }
    assert_eq!(seen.len(), LoopyOutcome::ALL.len());
}

#[test]
fn winning_drawing_and_losing_moves_are_those_to_such_states() {
    let mut solver = LoopySolver::new();
    for mut rng in cases(300) {
        let graph = Graph::random(&mut rng, 10);
        for player in Player::BOTH {
            let after = |to: usize| graph.winners()[to][player.opponent() as usize];
            let expected =
                |winner| graph.token().moves(player).filter(|&to| after(to) == winner).collect();
            let listed =
                |plays: Vec<Play<Token>>| plays.iter().map(|p| *p.mv()).collect::<HashSet<_>>();
            let token = graph.token();
            assert_eq!(
                listed(solver.winning_moves(&token, player).unwrap()),
                expected(Some(player))
            );
            assert_eq!(listed(solver.drawing_moves(&token, player).unwrap()), expected(None));
            let losing = solver.losing_moves(&token, player).unwrap();
            assert_eq!(listed(losing), expected(Some(player.opponent())));
        }
    }
}

/// Follows the advice against every reply. `path` has the positions that must not come again.
fn wins_by_advice(sum: &Sum, player: Player, path: &mut Vec<Sum>, won: &mut HashSet<Sum>) {
    assert!(!path.contains(sum), "the advice circles at {sum:?}");
    if won.contains(sum) {
        return;
    }
    // A new solver each time, as a player would have who asks again in a later session.
    let advice = LoopySolver::new().best_move(sum, player).unwrap().expect("a winner can move");
    let after = &advice.after().positions()[0];
    path.push(sum.clone());
    for reply in after.moves(player.opponent()) {
        let mut parts = Parts::new();
        after.play(player.opponent(), &reply, &mut parts);
        wins_by_advice(&parts.positions()[0], player, path, won);
    }
    won.extend(path.pop());
}

#[test]
fn a_player_who_follows_the_advice_wins_against_every_reply() {
    let values = ["0", "^", "*", "over", "1 & 0", "{1|off}", "{2|1} & -2*", "upon"].map(game);
    let mut wins = 0;
    for mut rng in cases(300) {
        let graph = Graph::random(&mut rng, 9);
        let sum = match rng.u8(..3) {
            0 => Sum::of(graph.token()),
            1 => Sum::of(graph.token()).with(Graph::random(&mut rng, 4).token()),
            _ => Sum::of(graph.token()).with(rng.choice(values).unwrap()),
        };
        let outcome = LoopySolver::new().outcome(&sum).unwrap();
        for player in Player::BOTH.into_iter().filter(|&p| outcome.winner(p) == Some(p)) {
            wins_by_advice(&sum, player, &mut Vec::new(), &mut HashSet::new());
            wins += 1;
        }
    }
    assert!(wins > 150, "{wins}");
}

#[test]
fn a_smith_value_tells_the_outcome_beside_every_nim_heap() {
    let heap =
        |n: usize| Graph((0..=n).map(|at| [(); 2].map(|()| (at + 1..=n).collect())).collect());
    let mut infinite = 0;
    for mut rng in cases(400) {
        let (g, h) = (Graph::random_impartial(&mut rng, 10), Graph::random_impartial(&mut rng, 4));
        let value = LoopySolver::new().smith_value(&Sum::of(g.token()).with(h.token())).unwrap();
        assert_eq!(Ok(&value), LoopySolver::new().smith_value(&g.plus(&h).token()).as_ref());
        for n in 0..5 {
            let beside = &value + &SmithValue::finite(n);
            assert_eq!(beside.outcome(), g.plus(&h).plus(&heap(n)).outcome(), "{g:?} {h:?} {n}");
        }
        infinite += usize::from(value.as_infinite().is_some_and(|exits| !exits.is_empty()));
    }
    assert!(infinite > 20, "{infinite}");
}

#[test]
fn a_partizan_position_has_no_smith_value() {
    let token = Graph(vec![[vec![1], vec![1]], [vec![0], vec![]]]).token();
    for sum in [Sum::of(token), Sum::of(Game::UP), Sum::of(LoopyGame::over())] {
        let refusal = LoopySolver::new().smith_value(&sum).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::InvalidInput);
    }
}

/// A row of `n` cells, or the row with a token that Right can move to and fro until Left removes it.
/// Removing it cuts the row in two, and the pieces are nim heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Row {
    Heap(u32),
    Token(u32, u32),
}

impl Ruleset for Row {
    type Move = u32;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        match *self {
            Row::Heap(n) => 0..n,
            Row::Token(n, _) => 0..player.pick(1, n),
        }
    }

    fn play(&self, player: Player, &to: &u32, parts: &mut Parts<Row>) {
        match (self, player) {
            (Row::Heap(_), _) => parts.push(Row::Heap(to)),
            (&Row::Token(n, _), Player::Right) => parts.push(Row::Token(n, to)),
            (&Row::Token(n, at), Player::Left) => {
                parts.push(Row::Heap(at));
                parts.push_value(Game::nimber(n - at - 1));
                parts.push_other(Graph(vec![[vec![], vec![]]]).token());
            }
        }
    }
}

#[test]
fn a_move_may_leave_several_parts_and_values() {
    let expected = game("@1 = {*2|@1,@2}; @2 = {0|@1,@2}; @1");
    assert_eq!(LoopySolver::new().value(&Row::Token(3, 0)), Ok(expected));
    assert_eq!(LoopySolver::new().outcome(&Row::Token(3, 0)), Ok(expected.outcome()));
}

#[test]
fn no_graph_is_too_deep_for_the_stack() {
    let len = 100_000;
    let cycle = move |exit: Vec<usize>, has_right: bool| {
        let options = |at: usize| vec![(at + 1) % len];
        let mut graph = Graph(
            (0..len)
                .map(|at| [options(at), if has_right { options(at) } else { vec![] }])
                .collect(),
        );
        graph.0[len - 1].iter_mut().for_each(|options| options.extend(&exit));
        graph.0.push([vec![], vec![]]);
        graph.token()
    };
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let run = move || {
        let mut solver = LoopySolver::new();
        assert_eq!(solver.outcome(&cycle(vec![], true)), Ok(LoopyOutcome::Draw));
        let value = solver.smith_value(&cycle(vec![len], true)).unwrap();
        assert_eq!(value.as_finite(), Some(&BigUint::ZERO));
        assert_eq!(solver.value(&cycle(vec![], false)), Ok(LoopyGame::on()));
    };
    small_stack.spawn(run).unwrap().join().unwrap();
}
