//! One hot game, from its form to its thermograph.
//!
//! ```sh
//! cargo run --release --example hot_game                     # the walk-through
//! cargo run --release --example hot_game -- docs/pictures    # and its two pictures
//! ```

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use cgt_games::picture::{NodeLabel, Plot, Tree};
use cgt_games::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let form: Form = "{ 1, {7|4} | -1, {1|-5}, {8|-9} }".parse()?;
    println!("The form {form}");
    println!("has {} followers and the outcome {}.", form.followers()?.len(), form.outcome());

    println!("\nIts canonical form G:\n{}", form.explain()?);
    let g = form.value();

    println!();
    for player in Player::BOTH {
        let stop = g.adorned_stop(player);
        let (number, next) = (stop.number(), stop.to_move());
        println!("If {player} starts, play stops at {number}, with {next} to move.");
    }
    println!("So G is confused with the numbers in {}.", g.confusion_interval());

    let thermograph = g.thermograph();
    println!("\nA tax of t on each move cools it:");
    for t in 0..=thermograph.temperature().to_f64() as i64 + 1 {
        let (left, right) =
            (thermograph.wall(Player::Left, t)?, thermograph.wall(Player::Right, t)?);
        println!("  t = {t}: the stops are {left:>4} and {right:>4}, of {}", g.cool(t)?);
    }
    let (temperature, mean) = (thermograph.temperature(), thermograph.mean());
    println!("The stops meet at the temperature {temperature}, in the mean {mean}.");
    println!("There G freezes to {}, and 2 copies of it are {}.", g.freeze(), g.times(2));

    match std::env::args_os().nth(1).map(PathBuf::from) {
        Some(folder) => draw(&form, &folder)?,
        None => println!("\nGive a folder as the argument to get the pictures."),
    }
    Ok(())
}

/// Draws the tree of the form, and its thermograph with those of the options that it is built from.
fn draw(form: &Form, folder: &Path) -> Result<(), Box<dyn Error>> {
    let g = form.value();
    let options = Player::BOTH.into_iter().flat_map(|player| g.options(player));
    let plot = [g].into_iter().chain(options);
    let plot = plot.fold(Plot::new(), |plot, h| plot.with(h.to_string(), h.thermograph()));
    let tree = Tree::builder().label(NodeLabel::Value).max_nodes(14).caption(form.to_string());
    let tree = tree.build(form, &mut Solver::new())?;

    fs::create_dir_all(folder)?;
    println!();
    for (name, svg) in [("thermograph.svg", plot.to_svg()), ("tree.svg", tree.to_svg())] {
        fs::write(folder.join(name), svg)?;
        println!("Wrote {}", folder.join(name).display());
    }
    Ok(())
}
