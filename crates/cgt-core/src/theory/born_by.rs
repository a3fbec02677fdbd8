//! All values of small birthday.

use hashbrown::HashSet;

use crate::{Error, Game, Result, sort_structurally};

/// The values born by day 4 have never been counted.
const LAST_DAY: u64 = 3;

impl Game {
    /// All values born by `day`, in the order in which options print.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::born_by(2)?.len(), 22);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `day` is above 3.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn born_by(day: u64) -> Result<Vec<Game>> {
        if day > LAST_DAY {
            return Err(Error::too_large(format_args!(
                "the values born by day {day} are too many to list; the last day is {LAST_DAY}"
            )));
        }
        let mut born = vec![Game::ZERO];
        for _ in 0..day {
            // Dominated options change nothing, so each side is an antichain of older values.
            let sides = antichains(&born);
            let pairs = sides.iter().flat_map(|left| sides.iter().map(move |right| (left, right)));
            let values: HashSet<Game> =
                pairs.map(|(left, right)| Game::new(left.clone(), right.clone())).collect();
            born = values.into_iter().collect();
        }
        sort_structurally(&mut born);
        Ok(born)
    }
}

fn antichains(games: &[Game]) -> Vec<Vec<Game>> {
    let mut antichains = vec![Vec::new()];
    for &g in games {
        let open =
            antichains.iter().filter(|set: &&Vec<Game>| set.iter().all(|&h| g.is_confused_with(h)));
        let extended: Vec<_> = open.map(|set| [set, &[g][..]].concat()).collect();
        antichains.extend(extended);
    }
    antichains
}
