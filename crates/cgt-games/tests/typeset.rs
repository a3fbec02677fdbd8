//! LaTeX of every kind of value, and boards and rows as people type them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use cgt_games::coins::{CoinRow, Tartan};
use cgt_games::grid::{Fission, NoGo};
use cgt_games::loopy::{BackslidingToadsAndFrogs, FoxAndGeese};
use cgt_games::misere::{
    GameTree, ImpartialValue, MisereSolver, PartizanValue, Quotient, Universe,
};
use cgt_games::picture::Tree;
use cgt_games::prelude::*;
use cgt_games::typeset::{Entry, Latex, ValueTable};

fn read<T: FromStr<Err = Error>>(text: &str) -> T {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal<T: FromStr<Err = Error> + Debug>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[track_caller]
fn has_latex<T: FromStr<Err = Error> + Latex + PartialEq + Debug>(text: &str, latex: &str) {
    let value: T = read(text);
    assert_eq!(Latex::to_latex(&value), latex);
    for pasted in [latex.into(), format!("${latex}$"), format!(r" \( {latex} \) ")] {
        assert_eq!(read::<T>(&pasted), value, "{pasted}");
    }
}

#[test]
fn the_latex_of_each_kind_reads_back() {
    has_latex::<Dyadic>("-3/4", r"-\frac{3}{4}");
    has_latex::<Nimber>("*", r"{\ast}");
    has_latex::<Nimber>("*12", r"{\ast}12");
    has_latex::<Ordinal>("w^2*3 + 1", r"\omega^{2} \cdot 3 + 1");
    has_latex::<GameTree>("{#,2|*,-1}", r"\{\rule{1ex}{1ex},2\mid{\ast},-1\}");
    has_latex::<ImpartialValue>("*2+*2", r"\{{\ast}2,{\ast}3\}");
    assert_eq!(read::<GameTree>(r"\{\blacksquare, 0 \mid \emptyset\}"), read("{#,0|}"));
    assert_eq!(refusal::<Nimber>(r"$\ast"), "column 6: expected `$`, found the end of the text");
}

#[test]
fn the_latex_of_results_follows_the_textbooks() -> Result<()> {
    let (budget, g): (_, Game) = (Budget::new(), read("{1/2|-1}"));
    let uptimal = Uptimal::new([2, 0, -3]);
    assert_eq!(uptimal.to_latex(), r"{\Uparrow} - 3{\cdot}{\uparrow}^{3}");
    assert_eq!(read::<Game>(&uptimal.to_latex()), uptimal.value());
    assert_eq!(g.adorned_stop(Player::Left).to_latex(), r"\frac{1}{2}_{+}");
    assert_eq!(g.confusion_interval().to_latex(), r"[-1, \frac{1}{2}]");
    assert_eq!(Game::ONE.confusion_interval().to_latex(), r"\emptyset");

    let value = PartizanValue::of(&read::<GameTree>("1+-1"), Universe::All, &budget)?;
    assert_eq!(value.to_latex(), r"\{-1\mid 1\}");
    let kayles = ImpartialValue::of(&Partizan(Kayles::new(5)), &budget)?;
    assert_eq!(kayles.genus(&budget)?.to_latex(), "4^{146}");
    assert_eq!(
        Quotient::of_value(&read("*"), &budget)?.to_latex(),
        r"\mathcal{Q} \cong \langle a \mid a^{2} = 1 \rangle,\quad \mathcal{P} = \{a\}"
    );

    let mut table = ValueTable::new(["ordinal", "nimber"]);
    table.push([Entry::from(&Ordinal::omega()), Entry::from(read::<Nimber>("*2"))])?;
    assert!(table.to_latex().contains(r"$\omega$ & ${\ast}2$"));
    Ok(())
}

#[test]
fn a_label_in_a_tree_is_text_or_a_value() -> Result<()> {
    let text = Tree::builder().build_labelled(&Game::ZERO, |_| Ok("a v b"))?;
    assert!(text.to_tikz().contains("{a v b}"));
    assert!(Tree::of(&Game::ZERO)?.to_tikz().contains(r"{$\mathcal{P}$}"));
    let misere = MisereSolver::new().tree(&read::<GameTree>("{#,0|0}"), &Tree::builder())?;
    assert!(misere.to_tikz().contains(r"{$\rule{1ex}{1ex}\,\mathcal{L}$}"));
    Ok(())
}

#[test]
fn regions_print_and_draw_as_boards() -> Result<()> {
    let sum = Sum::of(read::<Domineering>("..#.|..#.")).with(read::<ToadsAndFrogs>("T.TFF"));
    let regions = Solver::new().regions(&sum)?;
    let texts = Vec::from_iter(regions.iter().map(|region| region.position().to_string()));
    assert_eq!(texts, ["..|..", ".|.", "T.TFF"]);
    assert_eq!(regions[0].position().to_svg(), read::<Domineering>("..|..").to_svg());
    assert_eq!(regions[2].position().to_tikz(), read::<ToadsAndFrogs>("T.TFF").to_tikz());

    let cram: Cram = read("..#...#.|..#.#.##");
    let regions = Solver::new().regions(&cram)?;
    let texts = Vec::from_iter(regions.iter().map(|region| region.position().to_string()));
    assert_eq!(texts, ["..|..", "...|.#."]);
    assert_eq!(regions[0].value() + regions[1].value(), cram.value()?);
    Ok(())
}

#[test]
fn figures_set_values_as_formulas_and_leave_out_what_would_be_too_small() -> Result<()> {
    assert!(read::<OrdinalNim>("w^2, 3").to_tikz().contains(r"{$\omega^{2}$}"));
    assert!(PrimeNim::new(40)?.to_tikz().contains(r"{$2^{3} \cdot 5$}"));
    assert!(Sum::of(Game::UP).to_tikz().contains(r"{${\uparrow}$}"));
    let (board, builder) = (Domineering::new(2, 2)?, Tree::builder().positions(true).max_nodes(1));
    let labels = |svg: String| svg.matches("<text").count();
    assert_eq!(labels(board.to_svg()), 4);
    assert_eq!(labels(builder.build(&board, &mut Solver::new())?.to_svg()), 2, "outcome and note");
    Ok(())
}

#[track_caller]
fn reads_as<P: FromStr<Err = Error> + Display>(clean: &str, typed: &[&str]) {
    for text in typed {
        assert_eq!(read::<P>(text).to_string(), read::<P>(clean).to_string(), "{text}");
    }
}

#[test]
fn letters_powers_and_blanks_are_read_in_every_board_and_row() {
    reads_as::<Clobber>("xoo|..x", &["BW²|_□b", "● ○ ○|· · ●", "xo^2|.^{2}x"]);
    reads_as::<Domineering>("...#|#...", &["□³■|# _ _ _"]);
    reads_as::<Cram>("....", &["□⁴", ". . . ."]);
    reads_as::<Amazons>("x..o", &["B□²W"]);
    reads_as::<Konane>("xo..", &["b w _ _"]);
    reads_as::<NoGo>("x..o", &["B__W"]);
    reads_as::<Fission>(".x.", &["□B□"]);
    reads_as::<Maze>("x..|.#.", &["B□²|_#_"]);
    reads_as::<FoxAndGeese>(".x|o.", &["□B|W□"]);
    reads_as::<Hackenbush>("ELLR", &["GB²R", "g b b r"]);
    reads_as::<TopplingDominoes>("LRRE", &["BR²G", "L R^2 E"]);
    reads_as::<CoinRow>("2, HTTTH", &["2, H T³ h", "2, HT^3H"]);
    reads_as::<Tartan>("2, 2, HHT|TTT", &["2, 2, H²T | t³"]);
    let strips = ["T T . F F", "T²□F²", "T^2_F^{2}", " TT.FF\r\n"];
    reads_as::<ToadsAndFrogs>("TT.FF", &strips);
    reads_as::<BackslidingToadsAndFrogs>("TT.FF", &strips);
    reads_as::<ToadsAndFrogs>("TTFF", &["\u{feff} TTFF \u{200b}\n"]);
}

#[test]
fn a_blank_is_not_taken_for_nothing_where_it_means_an_empty_cell() {
    let message = "column 3: a blank is not a cell; write `.` for an empty cell";
    for strip in ["TT FF", "T²  F²", "TT\tF F", "TT\u{a0}FF "] {
        assert_eq!(refusal::<ToadsAndFrogs>(strip), message);
        assert_eq!(refusal::<BackslidingToadsAndFrogs>(strip), message);
    }
}

#[test]
fn a_power_cannot_fill_the_memory() {
    assert!(refusal::<ToadsAndFrogs>("T^99999999999999999999999").contains("at most 10000000"));
    assert!(refusal::<CoinRow>("2, H⁹⁹⁹⁹⁹⁹⁹⁹⁹").contains("at most 10000000"));
    assert!(refusal::<Tartan>("1, 1, T^9000000|T^9000000").contains("at most 10000000 coins"));
    assert!(refusal::<ToadsAndFrogs>("T^{2").contains("found `^`"));
}
