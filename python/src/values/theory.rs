//! Stops, temperature and infinitesimals.

use pyo3::prelude::*;

use super::{Game, Value};
use crate::base::rs::{self, Player::Left, Player::Right, picture::Plot};
use crate::base::saving::pickled;
use crate::base::text::call_text;
use crate::base::{Limits, Number, Object, OrRaise, Player, make, run};

#[pymethods]
impl Game {
    /// The number that best play reaches when `first` starts.
    fn stop(&self, first: Player) -> Number {
        Number(self.0.stop(first.0))
    }

    /// The number that best play reaches when Left starts.
    fn left_stop(&self) -> Number {
        Number(self.0.stop(Left))
    }

    /// The number that best play reaches when Right starts.
    fn right_stop(&self) -> Number {
        Number(self.0.stop(Right))
    }

    /// The numbers that are confused with the game.
    fn confusion_interval(&self, py: Python<'_>) -> PyResult<Object> {
        let (interval, [low, high]) =
            (self.0.confusion_interval(), [Right, Left].map(|first| self.0.stop(first)));
        let [has_low, has_high] = [&low, &high].map(|end| interval.contains(end.clone()));
        let fields = (Number(low), Number(high), has_low, has_high, interval.to_string());
        make(py, "ConfusionInterval", fields)
    }

    /// What `player` gains by each move of the canonical form.
    #[pyo3(signature = (player, **limits))]
    fn incentives(&self, player: Player, limits: Option<Limits>) -> PyResult<Vec<Game>> {
        let incentives = run(limits, |budget| self.0.incentives_within(player.0, budget))?;
        Ok(incentives.into_iter().map(Game).collect())
    }

    /// What one of many copies of the game is worth.
    #[pyo3(signature = (**limits))]
    fn mean(&self, limits: Option<Limits>) -> PyResult<Number> {
        run(limits, |budget| self.0.mean_within(budget)).map(Number)
    }

    /// How urgent it is to move. It is negative for a number.
    #[pyo3(signature = (**limits))]
    fn temperature(&self, limits: Option<Limits>) -> PyResult<Number> {
        run(limits, |budget| self.0.temperature_within(budget)).map(Number)
    }

    /// The stops of the game at every temperature. A notebook draws it.
    #[pyo3(signature = (**limits))]
    fn thermograph(&self, limits: Option<Limits>) -> PyResult<Thermograph> {
        Thermograph::of(self.0, limits)
    }

    /// The game with a tax of `t`, a number above -1, on each move.
    #[pyo3(signature = (t, **limits))]
    fn cool(&self, t: Number, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.cool_within(t.0, budget)).map(Game)
    }

    /// The game cooled by its own temperature.
    #[pyo3(signature = (**limits))]
    fn freeze(&self, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.freeze_within(budget)).map(Game)
    }

    /// The game with a bonus of `t` for each move. Numbers stay as they are.
    #[pyo3(signature = (t, **limits))]
    fn heat(&self, t: Value, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.heat_within(t.0, budget)).map(Game)
    }

    /// The game with `n * s` for each integer `n`, and a bonus of `t` for each other move.
    #[pyo3(signature = (s, t, **limits))]
    fn overheat(&self, s: Value, t: Value, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.overheat_within(s.0, t.0, budget)).map(Game)
    }

    /// Norton's product: `self` copies of the positive game `unit`.
    #[pyo3(signature = (unit, **limits))]
    fn norton_product(&self, unit: Value, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.norton_product_within(unit.0, budget)).map(Game)
    }

    /// `self:branch`, in which a move in the canonical form of `self` wipes out `branch`.
    #[pyo3(signature = (branch, **limits))]
    fn ordinal_sum(&self, branch: Value, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.ordinal_sum_within(branch.0, budget)).map(Game)
    }

    /// Whether the game lies between all negative and all positive numbers.
    fn is_infinitesimal(&self) -> bool {
        self.0.is_infinitesimal()
    }

    /// Whether every multiple of the game lies strictly between `-other` and `other`.
    #[pyo3(signature = (other, **limits))]
    fn is_infinitesimal_beside(&self, other: Value, limits: Option<Limits>) -> PyResult<bool> {
        run(limits, |budget| self.0.is_infinitesimal_beside_within(other.0, budget))
    }

    /// Whether in every follower both players can move, or neither.
    fn is_all_small(&self) -> bool {
        self.0.is_all_small()
    }

    /// The number of ups that an infinitesimal is most like.
    #[pyo3(signature = (**limits))]
    fn atomic_weight(&self, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.atomic_weight_within(budget)).map(Game)
    }

    /// The simplest game that is infinitesimally close to this one.
    #[pyo3(signature = (**limits))]
    fn reduced(&self, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.reduced_within(budget)).map(Game)
    }

    /// The game as a number, a nimber and multiples of the powers of up, or None.
    #[pyo3(signature = (**limits))]
    fn as_uptimal(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Option<Object>> {
        let fields = |uptimal: rs::Uptimal| {
            let (number, nimber) = (Number(uptimal.number().clone()), uptimal.nimber());
            make(
                py,
                "Uptimal",
                (
                    number,
                    nimber,
                    pyo3::types::PyTuple::new(py, uptimal.digits())?,
                    uptimal.to_string(),
                ),
            )
        };
        run(limits, |budget| self.0.as_uptimal_within(budget))?.map(fields).transpose()
    }
}

/// The stops of a game at every temperature, from `Game.thermograph`. A notebook draws it.
#[pyclass(frozen, module = "cgt_games")]
pub struct Thermograph(rs::Thermograph, rs::Game);

impl Thermograph {
    fn of(game: rs::Game, limits: Option<Limits>) -> PyResult<Thermograph> {
        Ok(Thermograph(run(limits, |budget| game.thermograph_within(budget))?, game))
    }

    fn plot(&self) -> PyResult<Plot> {
        run(None, |budget| Plot::new().with_game(self.1, budget))
    }
}

#[pymethods]
impl Thermograph {
    /// The height at which the walls meet.
    fn temperature(&self) -> Number {
        Number(self.0.temperature())
    }

    /// The position of the mast.
    fn mean(&self) -> Number {
        Number(self.0.mean())
    }

    /// The position of the wall of `player` at a height `t` of at least -1.
    fn wall(&self, player: Player, t: Number) -> PyResult<Number> {
        self.0.wall(player.0, t.0).map(Number).or_raise()
    }

    /// The corners of the wall of `player`, each as `(height, position)`.
    fn corners(&self, player: Player) -> Vec<(Number, Number)> {
        let corners = self.0.corners(player.0).into_iter();
        corners.map(|corner| (Number(corner.height), Number(corner.position))).collect()
    }

    /// The picture, as SVG and TikZ. `plot` draws several on one pair of axes.
    fn figure(&self, py: Python<'_>) -> PyResult<Object> {
        let plot = self.plot()?;
        make(py, "Figure", (plot.to_svg(), plot.to_tikz()))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(self.plot()?.to_svg())
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(call_text("Game", &format!("{:.200}", self.1))? + ".thermograph()")
    }

    fn __eq__(&self, other: &Thermograph) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> isize {
        crate::base::text::hash_of(&self.0)
    }
}

pickled!(Thermograph as Value, |this, _py| PyResult::Ok(Game(this.1)), |game, _py| {
    Thermograph::of(game.0, None)
});
