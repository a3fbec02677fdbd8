//! Values against the crate `cgt`; two threads against one; and the time to start.

use crate::bench::Bench;
use crate::markdown::*;
use crate::process::{Call, Run};

const LEAST_RATIO: f64 = 50.0;
/// For a ruleset that a user has written.
const LEAST_OWN_RATIO: f64 = 30.0;
const MEAN_RATIO: f64 = 100.0;

struct Row {
    label: String,
    ours: Call,
    peer: Call,
}

impl Row {
    fn new(bench: &Bench, label: String, query: &str, ruleset: &str, position: &str) -> Row {
        let ours = bench.calc(&[&format!("temperature({query})")]);
        Row { label, ours, peer: bench.peer(ruleset, position) }
    }

    fn board(bench: &Bench, ruleset: &str, board: &str) -> Row {
        let query = format!("{ruleset}(\"{board}\")");
        Row::new(bench, format!("`{query}`"), &query, ruleset, board)
    }

    fn domineering(bench: &Bench, rows: usize, columns: usize) -> Row {
        let query = format!("domineering({rows},{columns})");
        Row::new(bench, format!("`{query}`"), &query, "domineering", &rectangle(rows, columns))
    }

    /// Snort on the graph of a board's free cells.
    fn snort(bench: &Bench, name: &str, board: &str) -> Row {
        let rows = board.split('|').enumerate();
        let cells: Vec<_> =
            rows.flat_map(|(y, row)| row.match_indices('.').map(move |(x, _)| (y, x))).collect();
        let pairs = (0..cells.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let distance = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        let edges = pairs.filter(|&(a, b)| distance(cells[a], cells[b]) == 1);
        let edges = edges.map(|(a, b)| format!("{a}-{b}")).collect::<Vec<_>>().join(" ");
        let query = format!("snort(\"{}\", \"{edges}\")", ".".repeat(cells.len()));
        Row::new(bench, format!("`snort` on {name}"), &query, "snort", &edges)
    }

    fn switches(bench: &Bench, count: usize) -> Row {
        let terms: Vec<String> = (1..=count).map(|n| format!("{{{n}|-{n}}}")).collect();
        let label = format!("the switches `{} + … + {}`", terms[0], terms[count - 1]);
        Row::new(bench, label, &terms.join(" + "), "switches", &count.to_string())
    }

    fn own(bench: &Bench, name: &str, hooks: &str, board: &str) -> Row {
        let ours = bench.example("own_ruleset", &[hooks, board]);
        Row { label: format!("Triomineering, {name}"), ours, peer: bench.peer(hooks, board) }
    }
}

fn rectangle(rows: usize, columns: usize) -> String {
    vec![".".repeat(columns); rows].join("|")
}

/// The peer's run whose time is the unit t, and those of some labelled calls, all timed in turns.
pub fn beside_unit(bench: &mut Bench, calls: &[(&str, Call)]) -> (Option<Run>, Vec<Option<Run>>) {
    let calls: Vec<(&str, &Call)> = calls.iter().map(|(label, call)| (*label, call)).collect();
    bench.beside_baseline(&Row::domineering(bench, 5, 5).peer, &calls)
}

pub fn print(bench: &mut Bench) {
    let standard = [
        Row::domineering(bench, 5, 5),
        Row::domineering(bench, 4, 7),
        Row::domineering(bench, 2, 18),
        Row::board(bench, "amazons", "x...|....|...o"),
        Row::board(bench, "toads_and_frogs", "TTTTT.....FFFFF"),
        Row::snort(bench, "the 4 by 4 grid", &rectangle(4, 4)),
        Row::board(bench, "konane", "xoxox|oxoxo|xo..x|oxoxo|xoxox"),
        Row::switches(bench, 14),
    ];
    let note = "Each row is the `temperature` of the position, so that printing is not timed. The \
                peer is the crate `cgt` 0.11 with fat LTO, and does not free its table.";
    compare(bench, "values", "Values", note, &standard, LEAST_RATIO);
    scale(bench);

    let irregular = [
        Row::board(bench, "domineering", "#.....|...#..|......|.#....|....##"),
        Row::board(bench, "domineering", "....###|.....#.|#......|##.....|###...#"),
        Row::board(bench, "amazons", ".x.#.|.#...|...o#"),
        Row::board(bench, "toads_and_frogs", "TT.TTT..F.FF.FF"),
        Row::snort(bench, "the free cells of `...#.|.....|.#...|...##`", "...#.|.....|.#...|...##"),
        Row::board(bench, "konane", "xoxox|oxo.o|x.xox|oxoxo|.oxox"),
    ];
    let note = "As above, with no symmetry.";
    compare(bench, "irregular", "Irregular boards", note, &irregular, LEAST_RATIO);

    let own = [
        Row::own(bench, "5 by 7, split into regions", "split", &rectangle(5, 7)),
        Row::own(bench, "5 by 7, no hooks", "whole", &rectangle(5, 7)),
    ];
    let note = "Both libraries get the same rules code, `benches/own_ruleset/triomineering.rs`.";
    compare(bench, "own", "A user's own ruleset", note, &own, LEAST_OWN_RATIO);
    threads(bench);
    start(bench);
}

fn compare(bench: &mut Bench, name: &str, title: &str, note: &str, rows: &[Row], least: f64) {
    let columns =
        ["position", "answer", "ours", "peer", "ratio", "target", "our memory", "peer's memory"];
    let mut table = Table::new(title, note, &columns);
    let mut logarithms = Vec::new();
    for row in rows {
        if !bench.wants(name, &row.label) {
            continue;
        }
        let (ours, peer) = bench.pair(&row.label, &row.ours, &row.peer);
        let ratio = time_ratio(&peer, &ours);
        logarithms.extend(ratio.map(f64::ln));
        table.row(&[
            &row.label,
            &answer(&ours),
            &time(&ours),
            &time(&peer),
            &figure(ratio),
            &at_least(ratio, least),
            &memory(&ours),
            &memory(&peer),
        ]);
    }
    if logarithms.len() == rows.len() {
        let mean = Some((logarithms.iter().sum::<f64>() / rows.len() as f64).exp());
        let target = at_least(mean, MEAN_RATIO);
        table.row(&["**geometric mean**", "", "", "", &figure(mean), &target, "", ""]);
    }
}

fn scale(bench: &mut Bench) {
    let columns = [
        "position",
        "answer",
        "ours",
        "peer",
        "ratio",
        "our memory",
        "peer's memory",
        "memory ratio",
        "target",
    ];
    let note = "The peer is not run on 6 by 6.";
    let mut table = Table::new("Larger boards", note, &columns);
    for (rows, has_peer) in [(5, true), (6, false)] {
        let row = Row::domineering(bench, rows, 6);
        if !bench.wants("scale", &format!("temperature({})", row.label.trim_matches('`'))) {
            continue;
        }
        let mut in_t: Option<f64> = None;
        let (ours, peer) = match has_peer {
            true => bench.pair(&row.label, &row.ours, &row.peer),
            false => {
                let (t, mut ours) = beside_unit(bench, &[(&row.label, row.ours)]);
                in_t = time_ratio(&ours[0], &t);
                (ours.remove(0), None)
            }
        };
        let saving = memory_ratio(&peer, &ours);
        table.row(&[
            &row.label,
            &answer(&ours),
            &time(&ours),
            &time(&peer),
            &figure(time_ratio(&peer, &ours)),
            &memory(&ours),
            &memory(&peer),
            &figure(saving),
            &if has_peer {
                at_least(saving, 8.0)
            } else {
                format!("{} t; {}", figure(in_t), at_most(in_t, 2.5, " t"))
            },
        ]);
    }
}

fn threads(bench: &mut Bench) {
    let columns =
        ["query", "answer", "one thread", "two threads", "ratio", "target", "memory on two"];
    let mut table = Table::new("Threads", "Both runs must print the same text.", &columns);
    let queries = [
        "temperature(domineering(4,8))",
        "temperature(domineering(6,6))",
        "outcome(domineering(8,8))",
        "octal_period(\"0.354\")",
        "octal(\"0.6\", 1048576)",
    ];
    for query in queries {
        if !bench.wants("threads", query) {
            continue;
        }
        let calls = ["1", "2"].map(|n| bench.example("calc", &["--threads", n, query]));
        let [one, two] = bench.time_in_turn(query, calls.each_ref());
        let two = bench.checked("two threads", two, one.as_ref().map(|run| run.answer.as_str()));
        let ratio = time_ratio(&one, &two);
        table.row(&[
            &format!("`{query}`"),
            &answer(&two),
            &time(&one),
            &time(&two),
            &figure(ratio),
            &at_least(ratio, 1.6),
            &memory(&two),
        ]);
    }
}

fn start(bench: &mut Bench) {
    let query = "1 + 1";
    if !bench.wants("start", query) {
        return;
    }
    let run = bench.time(query, &bench.example("calc", &[query]));
    let run = bench.checked(query, run, Some("2"));
    let target = at_most(run.as_ref().map(|run| run.seconds * 1e3), 5.0, " ms");
    let columns = ["query", "answer", "ours", "target", "memory"];
    let mut table = Table::new("Start-up", "From start to exit, with the default flags.", &columns);
    table.row(&[&format!("`{query}`"), &answer(&run), &time(&run), &target, &memory(&run)]);
}
