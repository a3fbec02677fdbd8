//! The recursion that cooling, heating, overheating and the Norton product share:
//!
//! `f(G) = { f(G^L) + b | f(G^R) - b }` for each bonus `b`, down to the base cases of `f`.

use hashbrown::HashMap;

use crate::value::followers::{options_to_expand, signed};
use crate::{Engine, Game, Player, Result, with_stack};

/// One such operator `f`. It must commute with negation.
pub(super) trait Operator {
    /// Whether [`Operator::split`] always holds. If not, it holds by number translation, and so only
    /// where no game that the recursion builds from options turns out to be a number.
    const ADDITIVE: bool;

    /// The image of `g`, if that takes no recursion.
    fn base_case(&mut self, g: Game, engine: &mut Engine) -> Result<Option<Game>>;

    /// A number `y` and a game `h` with `f(g) = y + f(h)`, where many translates of `g` share `h`.
    fn split(&self, g: Game) -> (Game, Game);
}

/// An operator with the images found so far.
pub(super) struct Recursion<O> {
    operator: O,
    bonuses: Vec<Game>,
    images: HashMap<Game, Image>,
}

#[derive(Clone, Copy)]
struct Image {
    game: Game,
    /// Whether [`Operator::split`] holds for the translates of the original.
    translates: bool,
}

impl<O: Operator> Recursion<O> {
    pub(super) fn new(operator: O, bonuses: Vec<Game>) -> Recursion<O> {
        Recursion { operator, bonuses, images: HashMap::new() }
    }

    pub(super) fn apply(&mut self, g: Game, engine: &mut Engine) -> Result<Game> {
        Ok(self.image(g, engine)?.game)
    }

    fn image(&mut self, g: Game, engine: &mut Engine) -> Result<Image> {
        engine.meter().spend(1)?;
        if let Some(game) = self.operator.base_case(g, engine)? {
            return Ok(Image { game, translates: true });
        }
        let (number, rest) = self.operator.split(g);
        let image = self.cached(rest, engine)?;
        if image.translates {
            return Ok(Image { game: image.game + number, ..image });
        }
        Ok(Image { translates: false, ..self.cached(g, engine)? })
    }

    fn cached(&mut self, g: Game, engine: &mut Engine) -> Result<Image> {
        if let Some(&image) = self.images.get(&g) {
            return Ok(image);
        }
        if let Some(&image) = self.images.get(&-g) {
            return Ok(Image { game: -image.game, ..image });
        }
        let image = with_stack(|| self.build(g, engine))?;
        self.images.insert(g, image);
        Ok(image)
    }

    fn build(&mut self, g: Game, engine: &mut Engine) -> Result<Image> {
        if self.bonuses == [Game::ZERO] && g.height() == 0 && !g.is_number() {
            // With no bonus, ups and nimbers are rebuilt as they were around the number's image.
            let (number, infinitesimal) = g.centred();
            let image = self.image(number.into(), engine)?;
            if image.game.is_number() {
                return Ok(Image { game: image.game + infinitesimal, ..image });
            }
        }
        let mut translates = true;
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in options_to_expand(g, player)? {
                let image = self.image(option, engine)?;
                translates &= image.translates;
                for &bonus in &self.bonuses {
                    sides[player as usize].push(engine.add(image.game, signed(player, bonus))?);
                }
            }
        }
        let game = engine.make(&sides[0], &sides[1])?;
        Ok(Image { game, translates: O::ADDITIVE || translates && !game.is_number() })
    }
}
