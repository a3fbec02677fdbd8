//! A value as a position.
//!
//! A stopper plays as its canonical form, and an unsolved game as its graph. `S & T` plays as
//!
//! ```text
//! { SL & off, TL  |  SR, on & TR }
//! ```
//!
//! whose onside is `{SL, TL | SR, on}`. That is `S`, since `T <= S` makes each `TL` a gift horse;
//! and likewise its offside is `T`.

use super::{Diagram, Handle, LoopyGame};
use crate::loopy::stopper::Stopper;
use crate::value::followers::unlimited;
use crate::{Error, Game, Meter, NameMoves, Parts, Player, Presentation, Result, Ruleset};

type Handles = Box<dyn Iterator<Item = Handle>>;

/// The options of `player` in `S & T`, from those in each side.
fn options_of_sides<I: Iterator<Item = Stopper>>(
    sides: [Stopper; 2],
    player: Player,
    options: impl Fn(Stopper) -> I,
) -> impl Iterator<Item = Handle> {
    let (best, worst) = (sides[player as usize], sides[player.opponent() as usize]);
    let unsafe_option = move |option| {
        let other = Stopper::best_for(player.opponent());
        Handle::Sides(player.pick([option, other], [other, option]))
    };
    let hopeful = (best != worst).then(|| options(best).map(unsafe_option));
    options(worst).map(|option| Handle::Sides([option; 2])).chain(hopeful.into_iter().flatten())
}

impl Handle {
    /// Appends the options in no fixed order, for a search that will go on to all followers.
    pub(in crate::loopy) fn list_options(self, player: Player, to: &mut Vec<Handle>) -> Result<()> {
        match self {
            Handle::Sides(sides) => {
                sides.into_iter().try_for_each(Stopper::check_expandable)?;
                to.extend(options_of_sides(sides, player, |side| side.raw_options(player)));
            }
            Handle::Unsolved(graph, at) => to.extend(graph.options(at, player)),
        }
        Ok(())
    }

    /// The options in an order that depends only on their structure.
    pub(super) fn sorted_options(self, player: Player) -> Handles {
        if let Some(game) = LoopyGame(self).as_short() {
            return Box::new(game.options(player).map(|option| LoopyGame::from(option).0));
        }
        if let (Handle::Sides(sides), None) = (self, self.as_stopper()) {
            let options = move |side| {
                LoopyGame::from(side).0.sorted_options(player).filter_map(Handle::as_stopper)
            };
            return Box::new(options_of_sides(sides, player, options));
        }
        let diagram = unlimited(|budget| Diagram::of(self, &mut Meter::new(budget, "games")));
        let options = diagram.graph.options(diagram.root, player).iter();
        Box::new(options.map(|&to| diagram.games[to as usize]).collect::<Vec<_>>().into_iter())
    }
}

/// A stopper plays as its canonical form, and any other value as a graph that has that value. A move
/// is the option that it leads to.
///
/// Give such a position to a [`LoopySolver`](crate::loopy::LoopySolver). Unless it is short, a
/// [`Solver`](crate::Solver) refuses it.
impl Ruleset for LoopyGame {
    type Move = LoopyGame;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = LoopyGame> {
        self.0.sorted_options(player).map(LoopyGame)
    }

    fn play(&self, _: Player, option: &LoopyGame, parts: &mut Parts<LoopyGame>) {
        parts.push(*option);
    }

    fn presentation() -> Presentation<LoopyGame> {
        Presentation::full()
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let refusal = || Error::loopy(format_args!("a follower of `{self:.40}`"));
        self.as_short().map(Some).ok_or_else(refusal)
    }
}

impl NameMoves for LoopyGame {
    fn name_move(&self, _: Player, option: &LoopyGame) -> String {
        format!("move to {option}")
    }
}
