//! Games that are written on the public toolkits, with no theorem.

use crate::bench::Bench;
use crate::markdown::*;
use crate::quoted::{Timed, print_timed};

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
    let rows = [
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
    let rows = rows.map(|(label, call, answer, target)| Timed {
        label,
        call,
        answer: Some(answer.into()),
        target,
    });
    let note = "A user's games are in `benches/own_ruleset/boards.rs`.";
    print_timed(bench, TABLE, "Games on the grid and graph toolkits", note, rows.into());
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
