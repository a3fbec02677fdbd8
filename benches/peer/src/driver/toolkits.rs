//! Games that are written on the public toolkits, with no theorem.

use crate::bench::Bench;
use crate::markdown::*;
use crate::values;

const TABLE: &str = "toolkits";

/// The label, the game in `benches/own_ruleset/heaps.rs`, and the largest heap.
const HEAP_GAMES: [(&str, &str, &str); 2] =
    [("subtract-a-square to 200,000", "squares", "200000"), ("Kayles to 6,000", "kayles", "6000")];

pub fn print(bench: &mut Bench) {
    print_positions(bench);
    print_heaps(bench);
}

fn print_positions(bench: &mut Bench) {
    let own = |game, board| bench.example("own_ruleset", &[game, board]);
    let (empty, stones) = (["......"; 5].join("|"), "xoxox|oxoxo|xoxox|oxoxo");
    let calc = |query, answer, target| (format!("`{query}`"), bench.calc(&[query]), answer, target);
    let mut rows = vec![
        (
            "a user's Domineering: the value of 5 by 6".into(),
            own("domineering", &empty),
            "-3/2",
            0.025,
        ),
        ("a user's Clobber: the winner of 4 by 5".into(), own("clobber", stones), "N", 0.15),
        calc("nogo(3,4)", "0", 0.012),
        calc("nogo(4,4)", "0", 0.4),
        calc("node_kayles(grid_graph(3,16))", "*3", 0.08),
    ];
    rows.retain(|row| bench.wants(TABLE, &row.0));
    if rows.is_empty() {
        return;
    }
    let t = values::unit(bench);
    let note = format!(
        "A user's games are in `benches/own_ruleset/boards.rs`. The unit t is the peer's time for \
         `domineering(5,5)`: {}.",
        time(&t)
    );
    let columns = ["query", "answer", "ours", "ours in t", "target", "memory"];
    let mut table = Table::new("Games on the grid and graph toolkits", &note, &columns);
    for (label, call, expected, target) in rows {
        let ours = bench.time(&label, &call);
        let ours = bench.checked(&label, ours, Some(expected));
        let in_t = time_ratio(&ours, &t);
        let target = at_most(in_t, target, " t");
        table.row(&[&label, &answer(&ours), &time(&ours), &figure(in_t), &target, &memory(&ours)]);
    }
}

fn print_heaps(bench: &mut Bench) {
    let note = "Each game as a `HeapGame`, and as a plain loop over an array.";
    let columns = ["game", "as a function", "plain loop", "ratio", "target"];
    let mut table = Table::new("A user's heap game", note, &columns);
    for (label, game, size) in HEAP_GAMES {
        if !bench.wants(TABLE, label) {
            continue;
        }
        let call = |method| bench.example("own_ruleset", &["heap", game, method, size]);
        let calls = ["function", "loop"].map(call);
        let [ours, plain] = bench.time_in_turn(label, calls.each_ref());
        let ours = bench.checked(label, ours, plain.as_ref().map(|run| run.answer.as_str()));
        let ratio = time_ratio(&ours, &plain);
        table.row(&[label, &time(&ours), &time(&plain), &figure(ratio), &at_most(ratio, 1.5, "")]);
    }
}
