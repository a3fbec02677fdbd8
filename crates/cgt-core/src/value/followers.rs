//! Helpers for recursions over the followers of a game.

use std::ops::Neg;

use hashbrown::HashSet;
use num_bigint::BigUint;

use crate::value::engine::or_out_of_memory;
use crate::{Budget, Dyadic, Error, Game, Meter, Player, Result};

/// The longest chain of followers that is built from one integer or one multiple of up.
pub(crate) const MAX_CHAIN: u32 = 100_000;
/// The largest nimber whose followers are visited one by one. `*n` has `n^2` edges.
const MAX_NIMBER: u32 = 4096;

/// Runs `work` with no budget. It must have no other cause to fail, and panics if memory runs out.
pub(crate) fn unlimited<T>(work: impl FnOnce(&Budget) -> Result<T>) -> T {
    or_out_of_memory(work(&Budget::new()))
}

/// Left's list, then Right's.
pub(crate) fn by_sides<T>(mut side: impl FnMut(Player) -> Result<Vec<T>>) -> Result<[Vec<T>; 2]> {
    Ok([side(Player::Left)?, side(Player::Right)?])
}

/// `x` as `player` sees it: Right's gain is Left's loss.
pub(crate) fn signed<T: Neg<Output = T>>(player: Player, x: T) -> T {
    match player {
        Player::Left => x,
        Player::Right => -x,
    }
}

/// Whether the stops differ, so that the temperature is positive.
pub(crate) fn is_hot(g: Game) -> bool {
    g.stop(Player::Left) != g.stop(Player::Right)
}

/// `g` as an integer plus a rest, which is the same for all integer translates of `g`.
pub(crate) fn split_integer(g: Game) -> (Dyadic, Game) {
    let whole = Dyadic::from(g.centred().0.floor());
    (whole.clone(), g - Game::from(whole))
}

/// The options of `g`, in no fixed order, unless they are too many to list.
pub(crate) fn listed(g: Game, player: Player) -> Result<Vec<Game>> {
    if g.centred().1.as_nimber().is_some_and(|n| n > MAX_CHAIN.into()) {
        let cause =
            format!("{} has more than {MAX_CHAIN} options, too many to list", short_text(g));
        return Err(Error::too_large(cause));
    }
    Ok(g.raw_options(player).collect())
}

/// The options of `g`, in no fixed order, for a recursion that will go on to all of its followers.
pub(crate) fn options_to_expand(g: Game, player: Player) -> Result<Vec<Game>> {
    check_expandable(g)?;
    Ok(g.raw_options(player).collect())
}

/// Refuses a number-up-star with too many followers to visit: a few digits can mean billions.
pub(crate) fn check_expandable(g: Game) -> Result<()> {
    if let Some(parts) = g.as_number_up_star() {
        let steps = g.as_integer().unwrap_or(parts.ups);
        if *steps.magnitude() > BigUint::from(MAX_CHAIN) || parts.nimber > MAX_NIMBER.into() {
            return Err(Error::too_large(format_args!(
                "this would visit every follower of {}; the limits for that are {MAX_CHAIN} \
                 for an integer or a count of ups, and {MAX_NIMBER} for a nimber",
                short_text(g)
            )));
        }
    }
    Ok(())
}

/// Calls `visit` on each follower of `g` once, up to adding a number, until it returns `false`.
/// The followers of a number-up-star are left out. Returns whether all were visited.
///
/// `visit` gets `g` itself, then the options of the centred followers.
pub(crate) fn all_shapes(
    g: Game,
    meter: &mut Meter,
    mut visit: impl FnMut(Game) -> bool,
) -> Result<bool> {
    let (mut seen, mut pending) = (HashSet::new(), vec![g]);
    while let Some(follower) = pending.pop() {
        meter.spend(1)?;
        if !visit(follower) {
            return Ok(false);
        }
        let (_, shape) = follower.centred();
        if shape.height() > 0 && seen.insert(shape) {
            pending.extend(Player::BOTH.into_iter().flat_map(|player| shape.raw_options(player)));
        }
    }
    Ok(true)
}

/// The text of `g` for a message, if it is short.
pub(crate) fn short_text(g: Game) -> String {
    let text = (g.height() <= 3).then(|| g.to_string());
    text.filter(|text| text.len() <= 60).unwrap_or_else(|| "a large game".into())
}
