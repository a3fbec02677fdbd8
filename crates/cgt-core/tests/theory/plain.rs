//! The operators by their definitions, with no shortcut and no sharing between translates.

use std::collections::HashMap;

use cgt_core::Player::{Left, Right};
use cgt_core::{Dyadic, Game};

/// `f(G) = {f(G^L) + b | f(G^R) - b}` over the bonuses, unless `given` has the image.
fn taxed(g: Game, bonuses: &[Game], given: &dyn Fn(Game) -> Option<Game>) -> Game {
    type Given<'a> = &'a dyn Fn(Game) -> Option<Game>;
    fn image(g: Game, bonuses: &[Game], given: Given, known: &mut HashMap<Game, Game>) -> Game {
        if let Some(image) = known.get(&g).copied().or_else(|| given(g)) {
            return image;
        }
        let [left, right] = [Left, Right].map(|player| {
            let options = g.options(player).map(|h| image(h, bonuses, given, known));
            let paid = |h: Game| bonuses.iter().map(move |&b| h + player.pick(b, -b));
            options.flat_map(paid).collect::<Vec<_>>()
        });
        *known.entry(g).or_insert(Game::new(left, right))
    }
    image(g, bonuses, given, &mut HashMap::new())
}

/// Takes the temperatures and means of the followers from the library, so a test of the walls
/// against it checks those by induction.
pub fn cool(g: Game, t: &Dyadic) -> Game {
    taxed(g, &[-Game::from(t.clone())], &|h| (*t > h.temperature()).then(|| h.mean().into()))
}

pub fn heat(g: Game, t: Game) -> Game {
    taxed(g, &[t], &|h| h.is_number().then_some(h))
}

pub fn overheat(g: Game, s: Game, t: Game) -> Game {
    taxed(g, &[t], &|h| h.as_integer().map(|n| s.times(n)))
}

pub fn norton(g: Game, unit: Game) -> Game {
    let mirrored = unit.options(Right).map(|option| unit + unit - option);
    let bonuses: Vec<Game> = unit.options(Left).chain(mirrored).collect();
    taxed(g, &bonuses, &|h| h.as_integer().map(|n| unit.times(n)))
}
