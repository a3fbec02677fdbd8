//! What the search for stops knows about each hot game: its mean, temperature and moves.

use std::ops::Range;

use hashbrown::HashMap;

use crate::theory::Thermography;
use crate::value::store::{Offset, Shape};
use crate::{Dyadic, Engine, Game, Player, Result};

/// A centred hot game in reduced canonical form.
pub(super) struct HotGame {
    pub(super) shape: Shape,
    pub(super) mean: Dyadic,
    pub(super) temperature: Dyadic,
    /// Whether it is `+-t`, for its temperature `t`.
    pub(super) is_switch: bool,
    /// The indices of Left's moves, once they have been listed.
    moves: Option<Range<usize>>,
}

/// One of Left's moves in a hot game.
pub(super) struct Move {
    /// How much it adds to the mean.
    pub(super) gain: Dyadic,
    /// The index of the option, if that is hot.
    pub(super) next: Option<usize>,
    incentive: Option<Game>,
}

/// The hot games met so far, and their moves. Both are referred to by index.
pub(super) struct HotGames {
    pub(super) games: Vec<HotGame>,
    pub(super) moves: Vec<Move>,
    index: HashMap<Shape, usize>,
    reduced: HashMap<Shape, Shape>,
    dominance: HashMap<(usize, usize), bool>,
    thermography: Thermography,
}

pub(super) fn is_hot(shape: Shape) -> bool {
    shape.left_stop() != Offset::ZERO
}

/// The incentive of a move in `shape` to `option`, unless `shape` is too large for that to be cheap.
pub(super) fn incentive(shape: Shape, option: Game, engine: &mut Engine) -> Result<Option<Game>> {
    let is_small = shape.tree_size() < u8::MAX && !shape.has_lazy_follower();
    is_small.then(|| engine.add(option, Game::from_shape(-shape))).transpose()
}

impl HotGames {
    pub(super) fn new() -> HotGames {
        HotGames {
            games: Vec::new(),
            moves: Vec::new(),
            index: HashMap::new(),
            reduced: HashMap::new(),
            dominance: HashMap::new(),
            thermography: Thermography::for_masts(),
        }
    }

    /// The index of the reduced canonical form of the hot `shape`, which has the same stops in any sum.
    pub(super) fn reduce(&mut self, shape: Shape, engine: &mut Engine) -> Result<usize> {
        let reduced = match self.reduced.get(&shape) {
            Some(&reduced) => reduced,
            None => {
                let reduced = Game::from_shape(shape).reduced_by(engine)?.shape;
                self.reduced.extend([(shape, reduced), (-shape, -reduced)]);
                reduced
            }
        };
        self.find(reduced, engine)
    }

    /// The index of a hot `shape` that is already reduced.
    #[inline]
    pub(super) fn find(&mut self, shape: Shape, engine: &mut Engine) -> Result<usize> {
        self.index.get(&shape).copied().map_or_else(|| self.insert(shape, engine), Ok)
    }

    #[cold]
    fn insert(&mut self, shape: Shape, engine: &mut Engine) -> Result<usize> {
        let (game, meter) = (Game::from_shape(shape), engine.meter());
        let mean = self.thermography.mean(game, meter)?;
        let temperature = self.thermography.temperature(game, meter)?;
        let mut options = Player::BOTH.into_iter().flat_map(|player| game.raw_options(player));
        let is_switch = options.all(|option| option.is_number());
        meter.insert(&mut self.index, shape, self.games.len())?;
        self.games.push(HotGame { shape, mean, temperature, is_switch, moves: None });
        Ok(self.games.len() - 1)
    }

    /// The indices of Left's moves in the game at `index`.
    #[inline]
    pub(super) fn moves_in(&mut self, index: usize, engine: &mut Engine) -> Result<Range<usize>> {
        self.games[index].moves.clone().map_or_else(|| self.list_moves(index, engine), Ok)
    }

    #[cold]
    fn list_moves(&mut self, index: usize, engine: &mut Engine) -> Result<Range<usize>> {
        let (shape, start) = (self.games[index].shape, self.moves.len());
        for &option in shape.options() {
            let next = is_hot(option.shape).then(|| self.find(option.shape, engine)).transpose()?;
            let mean = next.map_or(Dyadic::ZERO, |next| self.games[next].mean.clone());
            let gain = option.offset.number() + mean - &self.games[index].mean;
            self.moves.push(Move { gain, next, incentive: incentive(shape, option, engine)? });
        }
        self.games[index].moves = Some(start..self.moves.len());
        Ok(start..self.moves.len())
    }

    /// Whether the move `a` is known to have at least the incentive of `b`, and so to be as good in any sum.
    #[inline]
    pub(super) fn dominates(&mut self, a: usize, b: usize, engine: &mut Engine) -> Result<bool> {
        let (Some(better), Some(worse)) = (self.moves[a].incentive, self.moves[b].incentive) else {
            return Ok(false);
        };
        if let Some(known) = worse.quick_le(better).or_else(|| self.dominance.get(&(a, b)).copied())
        {
            return Ok(known);
        }
        let dominates = engine.le(worse, better)?;
        engine.meter().insert(&mut self.dominance, (a, b), dominates)?;
        Ok(dominates)
    }
}
