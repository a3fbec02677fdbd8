//! One page of a paper, from one position: the board, its value, a thermograph, its best moves and a
//! table.
//!
//! ```sh
//! cargo run --release --example paper_page > page.tex && pdflatex page.tex
//! cargo run --release --example paper_page -- '...|...' > page.tex    # another board
//! ```

use cgt_games::picture::Plot;
use cgt_games::prelude::*;
use cgt_games::typeset::{Entry, Latex, ValueTable};

const BOARD: &str = "...#..|..##.#|.###.#";

fn main() -> Result<()> {
    let board: Domineering = std::env::args().nth(1).as_deref().unwrap_or(BOARD).parse()?;
    let mut solver = Solver::new();
    let value = solver.value(&board)?;
    let regions = solver.regions(&board)?;
    let summands = Vec::from_iter(regions.iter().map(|region| region.value().to_latex()));

    println!(
        r"\documentclass{{article}}
\usepackage[margin=25mm]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}
\begin{{document}}
\section*{{A position of Domineering}}
Left places vertical dominoes, and Right horizontal ones. The board $G$ is the sum of its regions.
\begin{{center}}
{board}\end{{center}}
Its value is $G = {summands} = {value}$, so its outcome is ${outcome}$.
\begin{{center}}
{thermograph}\end{{center}}
Left's moves, best first, with the stops that they lead to:
\begin{{center}}
{moves}\end{{center}}
The values of the empty boards with $m$ rows and $n$ columns:
\begin{{center}}
{rectangles}\end{{center}}
\end{{document}}",
        board = board.to_tikz(),
        summands = if summands.is_empty() { "0".into() } else { summands.join(" + ") },
        value = value.to_latex(),
        outcome = value.outcome().to_latex(),
        thermograph = Plot::new().with_game(value, &Budget::new())?.to_tikz(),
        moves = best_moves(&board, &mut solver)?.to_latex(),
        rectangles = rectangles(&mut solver)?.to_latex(),
    );
    Ok(())
}

fn best_moves(board: &Domineering, solver: &mut Solver) -> Result<ValueTable> {
    let mut table = ValueTable::new(["move", "leaves", "stop", "result"]);
    for ranked in solver.ranked_moves(board, Player::Left)? {
        table.push([
            Entry::from(board.name_move(Player::Left, ranked.play().mv())),
            solver.value(&ranked.play().to_sum())?.into(),
            ranked.stop().into(),
            if ranked.wins() { "wins" } else { "loses" }.into(),
        ])?;
    }
    Ok(table)
}

fn rectangles(solver: &mut Solver) -> Result<ValueTable> {
    ValueTable::grid("m, n", 1..=3, 1..=6, |&m, &n| solver.value(&Domineering::new(m, n)?))
}
