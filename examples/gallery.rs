//! A figure of every ruleset, every kind of chart and the LaTeX of every kind of value, as one
//! document. Given a folder, it also writes each figure there as SVG.
//!
//! ```sh
//! cargo run --release --example gallery > gallery.tex && pdflatex gallery.tex
//! ```

use std::error::Error;
use std::path::PathBuf;
use std::str::FromStr;

use cgt_games::coins::{CoinRow, Tartan};
use cgt_games::graph::{ArcKayles, NodeKayles};
use cgt_games::grid::{Chomp, Fission, NoGo};
use cgt_games::heap::{BreakHeap, TwoHeapTable};
use cgt_games::loopy::{BackslidingToadsAndFrogs, Digraph, FoxAndGeese, LoopyGame};
use cgt_games::misere::{GameTree, ImpartialValue, MisereSolver, Quotient};
use cgt_games::picture::{Anchor, NodeLabel, Plot, Rgb, Scene, Tree};
use cgt_games::prelude::*;
use cgt_games::typeset::{Entry, Latex, ValueTable, text_to_latex};

/// Text that must come out as it is written here.
const AWKWARD: [&str; 4] = [
    r"\input{x} $a_1^2$ 50% #3 & ~",
    "<b>\"it's\"</b> -- `q` | [*]",
    "ω² ≥ ½ ↑ Erdős Łoś Þór",
    "囲碁 игра 🎲",
];

/// A position that draws itself only as text.
struct Typed;

impl Draw for Typed {
    fn to_text(&self) -> String {
        AWKWARD[..3].join("\n")
    }
}

/// A title, with the figure as TikZ and as SVG.
struct Figure(&'static str, String, String);

/// Whatever has `to_tikz` and `to_svg`.
macro_rules! figure {
    ($title:expr, $picture:expr) => {{
        let picture = $picture;
        Figure($title, picture.to_tikz(), picture.to_svg())
    }};
}

fn position<P: Draw + FromStr<Err = cgt_games::Error>>(
    title: &'static str,
    text: &str,
) -> Result<Figure> {
    Ok(figure!(title, text.parse::<P>()?))
}

fn positions() -> Result<Vec<Figure>> {
    let sum = Sum::of(Domineering::new(2, 2)?).with("{1/2|v*}".parse::<Game>()?);
    Ok(vec![
        position::<Domineering>("Domineering", "..#|...")?,
        position::<Cram>("Cram", "...|#..")?,
        position::<Amazons>("Amazons", "x.#|..o")?,
        position::<Clobber>("Clobber", "xox|ox.")?,
        position::<Konane>("Konane", "xo.|ox.")?,
        position::<NoGo>("NoGo", "x..|.#o")?,
        position::<Fission>("Fission", "...|.x.|...")?,
        position::<Maize>("Maize", "x..|...|...; 0,1-0,2 1,0-1,1")?,
        position::<Maze>("Maze", "x..|.#.|...")?,
        position::<FoxAndGeese>("Fox and Geese", ".x.x|....|....|o...")?,
        position::<Chomp>("Chomp", "[4, 4, 2]")?,
        position::<Cutcake>("Cutcake", "3x5")?,
        position::<ToadsAndFrogs>("Toads and Frogs", "T.TFF")?,
        position::<BackslidingToadsAndFrogs>("Backsliding Toads and Frogs", "TT..F")?,
        position::<TopplingDominoes>("Toppling Dominoes", "LRREL")?,
        position::<RollTheLawn>("Roll the Lawn", "[3, 1], [0, 2]")?,
        position::<Hackenbush>("Hackenbush", "0-1:L 1-2:R 1-3:E 2-3:L 0-4:R 4-4:E")?,
        position::<Col>("Col", "L...R; 0-1 1-2 2-3 3-4 4-0")?,
        position::<Snort>("Snort with tints", "<.L.>; 0-1 1-2 2-3 3-4")?,
        figure!("Node Kayles", NodeKayles::new(&Graph::petersen(5, 2)?)?),
        position::<ArcKayles>("Arc Kayles", "0-1 0-2 1-3 1-4 2-5")?,
        figure!("Snort", Snort::new(&Graph::grid(2, 3)?)?),
        position::<Digraph>("Digraph", "0>1 1>0:L 1>2:R 2>2")?,
        figure!("Nim", Nim::new([3, 5, 100])),
        figure!("Wythoff's game", Wythoff::new(3, 5)),
        figure!("Kayles", Kayles::new(5)),
        figure!("Dawson's Chess", DawsonsChess::new(4)),
        figure!("Grundy's game", GrundysGame::new(6)),
        position::<OctalHeap>("An octal game", "0.137, 4")?,
        position::<BreakHeap>("A hexadecimal game", "0.3F, 5")?,
        position::<SubtractionHeap>("A subtraction game", "{2, 4, 7}, 6")?,
        position::<PartizanSubtraction>("Partizan subtraction", "[1, 2], [2, 3], 7")?,
        figure!("Cutthroat Stars", CutthroatStars::new([3, 4])),
        position::<CoinRow>("Mock Turtles", "1-3, HTTH")?,
        position::<Tartan>("Turning Corners", "2, 2, HT|TH")?,
        position::<OrdinalNim>("Nim on ordinals", "w^2 + 1, w, 4")?,
        position::<ResetNim>("Reset Nim", "3, 2, 1")?,
        position::<RefillNim>("Refill Nim", "1, 3, 1")?,
        figure!("Prime Nim", PrimeNim::new(360)?),
        figure!("A sum", sum.with(-Sum::of("T.F".parse::<ToadsAndFrogs>()?))),
    ])
}

fn charts() -> Result<Vec<Figure>> {
    let (budget, solver) = (&Budget::new(), &mut Solver::new());
    let [g, h]: [Game; 2] = ["{4|1}".parse()?, "{3|2||-1/2}".parse()?];
    let boards = Tree::builder().positions(true).label(NodeLabel::Value).max_nodes(9);
    let form: GameTree = "{#,1|*}".parse()?;
    let sequence = "{2, 4, 7}".parse::<SubtractionSet>()?.sequence(budget)?;
    let wythoff = |a, b, options: &mut cgt_games::heap::TwoHeapOptions<'_>| {
        (0..a).for_each(|left| options.push(left, b));
        (0..b).for_each(|left| options.push(a, left));
        (1..=a.min(b)).for_each(|taken| options.push(a - taken, b - taken));
    };
    let title = "The subtraction game {2, 4, 7}";
    let mut labels = Scene::new();
    for (line, text) in (0..).zip(AWKWARD) {
        labels.text((0.0, 20.0 * f64::from(line)), Anchor::Start, text, Rgb::BLACK);
    }
    Ok(vec![
        figure!("Thermographs", Plot::new().with_game(g, budget)?.with_game(h, budget)?),
        figure!("A name with special characters", Plot::new().with(AWKWARD[2], g.thermograph())),
        figure!("Outcomes in a tree", Tree::of(&"{0,*|1}".parse::<Form>()?)?),
        figure!("Misère outcomes", MisereSolver::new().tree(&form, &Tree::builder())?),
        figure!(
            "Positions in a tree",
            boards.caption(AWKWARD[0]).build(&"..#|...".parse::<Domineering>()?, solver)?
        ),
        position::<LoopyGame>("A loopy value", "{1/2|over}")?,
        figure!("P-positions of Wythoff's game", TwoHeapTable::new(12, 12, wythoff, budget)?),
        figure!("Labels", labels),
        figure!("A picture that is only text", Typed),
        Figure("Grundy values", sequence.to_tikz(title, 30), sequence.to_svg(title, 30)),
    ])
}

fn values() -> Result<ValueTable> {
    let budget = &Budget::new();
    let mut table = ValueTable::new(["as it prints", "in LaTeX"]);
    let mut add = |value: &dyn Latex| table.push([Entry::from(value.to_string()), value.into()]);
    for text in
        ["-3/4vv*2", "{2|1||-1/2}", "+-{1,{2|0}}", "^<3>", "v[2]*", "1Tiny(2)", "Miny({2|1})"]
    {
        add(&text.parse::<Game>()?)?;
    }
    add(&Uptimal::new([2, 0, -3]))?;
    add(&"{0,*|1}".parse::<Form>()?)?;
    add(&Nimber::new(12))?;
    add(&"w^(w + 1)*2 + 5".parse::<Ordinal>()?)?;
    add(&"{#,2|{*2,*3}}".parse::<GameTree>()?)?;
    add(&ImpartialValue::of(&Partizan(Kayles::new(5)), budget)?.genus(budget)?)?;
    for text in ["2over", "^[on]*", "on & 1/2", "a{0||||0|||a|*||*}", "Tiny(on)"] {
        add(&text.parse::<LoopyGame>()?)?;
    }
    add(&Outcome::Next)?;
    AWKWARD.iter().try_for_each(|&text| table.push(["(text)", text]))?;
    Ok(table)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    println!(r"\documentclass{{article}}\usepackage[margin=20mm]{{geometry}}\usepackage{{tikz}}");
    println!(r"\begin{{document}}\centering\lineskip=4ex");
    let figures = positions()?.into_iter().chain(charts()?);
    for (number, Figure(title, tikz, svg)) in (1..).zip(figures) {
        let title = text_to_latex(title);
        println!(r"\begin{{tabular}}[b]{{c}}{tikz}\\[1ex]{title}\end{{tabular}}\quad");
        if let Some(folder) = &folder {
            std::fs::create_dir_all(folder)?;
            std::fs::write(folder.join(format!("figure-{number:02}.svg")), svg)?;
        }
    }
    println!("\n{}", values()?.to_latex());
    let quotient = Quotient::of_octal(&"0.75".parse()?, 10u8, &Budget::new())?;
    println!("\nThe misère quotient of the octal game 0.75 is ${}$.", quotient.to_latex());
    println!(r"\end{{document}}");
    Ok(())
}
