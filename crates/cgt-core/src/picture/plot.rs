//! Thermographs on one pair of axes.

use crate::scene::axis::{Axis, exact};
use crate::scene::label::{LINE, Span, one_line};
use crate::scene::{Anchor, Point, Rgb, Scene, Style};
use crate::{Budget, Corner, Dyadic, Game, Player, Result, Thermograph};

/// The most that the walls take up. With its labels, a plot then fits the text of a page.
const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 200.0;
/// The space around the walls, into which the masts rise.
const PADDING: f64 = 32.0;
const TICK: f64 = 4.0;
/// The most characters of a name in the legend.
const LONGEST_NAME: usize = 60;
const LONGEST_VALUE: usize = 40;

const FRAME: Style = Style::stroke(Rgb::BLACK, 1.0);
const GUIDE: Style = Style::stroke(Rgb::GREY, 0.8).dashed(2.0, 3.0);
const COLOURS: [Rgb; 5] = [Rgb::BLUE, Rgb::RED, Rgb::GREEN, Rgb::PURPLE, Rgb::ORANGE];

/// Thermographs on one pair of axes, with a legend that gives each mean and temperature.
///
/// As is the custom, positive numbers lie to the left. The axes carry the exact coordinates of the
/// corners, as many as fit: masts first, then stops. The heights from -1 to 0 are shaded.
/// Both axes have one scale, so that walls slope at 45 degrees.
///
/// ```
/// use cgt_core::Game;
/// use cgt_core::picture::Plot;
///
/// let (g, h): (Game, Game) = ("{4|1}".parse()?, "{3|2||-1}".parse()?);
/// let plot = Plot::new().with("G", g.thermograph()).with("G + H", (g + h).thermograph());
/// assert!(plot.to_svg().contains("G: mean 5/2, temperature 3/2"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Plot {
    entries: Vec<(Span, Thermograph)>,
    is_stretched: bool,
}

impl Plot {
    /// Empty axes.
    pub fn new() -> Plot {
        Plot::default()
    }

    /// The plot with one more thermograph. A name of more than 60 characters is shortened.
    #[must_use]
    pub fn with(mut self, name: impl AsRef<str>, thermograph: Thermograph) -> Plot {
        self.entries.push((Span::Prose(one_line(name.as_ref(), LONGEST_NAME)), thermograph));
        self
    }

    /// The plot with the thermograph of `game`, which its value names.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn with_game(mut self, game: Game, budget: &Budget) -> Result<Plot> {
        let thermograph = game.thermograph_within(budget)?;
        self.entries.push((Span::Math(format!("{game:.LONGEST_VALUE$}")), thermograph));
        Ok(self)
    }

    /// The plot with each axis at its full length. Walls then have other slopes, but games whose
    /// means lie far apart can be read.
    #[must_use]
    pub fn stretched(self) -> Plot {
        Plot { is_stretched: true, ..self }
    }

    /// A complete SVG document.
    pub fn to_svg(&self) -> String {
        self.scene().to_svg()
    }

    /// A `tikzpicture` environment.
    pub fn to_tikz(&self) -> String {
        self.scene().to_tikz()
    }

    fn scene(&self) -> Scene {
        let key_points = self.key_points();
        let axes = Axes::around(&key_points, self.is_stretched);
        let mut scene = Scene::new();
        axes.draw(&key_points, &mut scene);
        for (index, (name, graph)) in self.entries.iter().enumerate() {
            // Colours and dashes both change, so that coinciding walls can be told apart, in grey too.
            let colour = COLOURS[index % COLOURS.len()];
            let solid = Style::stroke(colour, 2.0);
            let line = [solid, solid.dashed(8.0, 4.0), solid.dashed(3.0, 3.0)][index % 3];
            let (x, top) = (axes.across.at(&graph.mean()), axes.top());
            for player in Player::BOTH {
                let wall = graph.corners(player).into_iter().map(|corner| axes.place(&corner));
                let mast = player.pick(Some((x, top + 6.0)), None);
                scene.path(Vec::from_iter(wall.chain(mast)), line);
            }
            scene.path([(x, top), (x - 4.5, top + 9.0), (x + 4.5, top + 9.0)], Style::fill(colour));
            let (mean, temperature) = (exact(&graph.mean()), exact(&graph.temperature()));
            let entry = [
                name.clone(),
                Span::Prose(": mean ".into()),
                Span::Math(mean),
                Span::Prose(", temperature ".into()),
                Span::Math(temperature),
            ];
            let y = 2.6 * LINE + index as f64 * (LINE + 4.0);
            scene.path([(-PADDING, y), (-8.0, y)], line);
            scene.spans((0.0, y), Anchor::Start, entry, Rgb::BLACK);
        }
        scene
    }

    /// The points whose coordinates are worth a label, the most important first.
    fn key_points(&self) -> Vec<Corner> {
        let graphs = || self.entries.iter().map(|(_, thermograph)| thermograph);
        let walls = || graphs().flat_map(|graph| Player::BOTH.map(|player| (graph, player)));
        let masts =
            graphs().map(|graph| Corner { height: graph.temperature(), position: graph.mean() });
        let stops = walls().map(|(graph, player)| Corner {
            height: Dyadic::ZERO,
            position: graph.position(player, &Dyadic::ZERO),
        });
        let corners = walls().flat_map(|(graph, player)| graph.corners(player).into_iter().rev());
        masts.chain(stops).chain(corners).collect()
    }
}

/// The origin of the scene is at the greatest position and the least height.
struct Axes {
    across: Axis,
    up: Axis,
}

impl Axes {
    fn around(key_points: &[Corner], is_stretched: bool) -> Axes {
        let positions = || key_points.iter().map(|corner| corner.position.clone());
        let mut left = positions().max().unwrap_or_default();
        let mut right = positions().min().unwrap_or_default();
        if left == right {
            (left, right) = (left + Dyadic::ONE, right - Dyadic::ONE);
        }
        let top = key_points.iter().map(|corner| &corner.height).fold(&Dyadic::ZERO, Ord::max);
        let (wide, high) = (&left - &right, top + Dyadic::ONE);
        let (mut width, mut height) = (WIDTH, HEIGHT);
        if !is_stretched {
            // The length of one axis at the scale of the other.
            let fitted = |span: &Dyadic, length, other| {
                Axis { start: Dyadic::ZERO, span: span.clone(), length }.at(other)
            };
            width = width.min(fitted(&high, HEIGHT, &wide));
            height = height.min(fitted(&wide, WIDTH, &high));
        }
        Axes {
            across: Axis { span: -wide, start: left, length: width },
            up: Axis { start: -Dyadic::ONE, span: high, length: -height },
        }
    }

    fn top(&self) -> f64 {
        self.up.length - PADDING
    }

    fn place(&self, corner: &Corner) -> Point {
        (self.across.at(&corner.position), self.up.at(&corner.height))
    }

    fn draw(&self, key_points: &[Corner], scene: &mut Scene) {
        let (left, right, zero) =
            (-PADDING, self.across.length + PADDING, self.up.at(&Dyadic::ZERO));
        scene.rectangle((left, zero), (right, 0.0), Style::fill(Rgb::LIGHT_GREY));
        scene.path([(left, zero), (right, zero)], Style::stroke(Rgb::GREY, 1.0));

        let positions = key_points.iter().map(|corner| corner.position.clone());
        for tick in self.across.ticks(positions, |label| Scene::text_width(label) + 8.0) {
            let above = key_points.iter().filter(|corner| corner.position == tick.number);
            let end = above.map(|corner| self.place(corner).1).fold(0.0, f64::min);
            scene.path([(tick.at, 0.0), (tick.at, end)], GUIDE);
            scene.path([(tick.at, 0.0), (tick.at, TICK)], FRAME);
            scene.notation((tick.at, TICK + 0.7 * LINE), Anchor::Middle, &tick.label);
        }
        let heights = key_points.iter().map(|corner| corner.height.clone());
        for tick in self.up.ticks(heights, |_| LINE - 2.0) {
            if tick.number != Dyadic::ZERO {
                let beside = key_points.iter().filter(|corner| corner.height == tick.number);
                let end = beside.map(|corner| self.place(corner).0).fold(left, f64::max);
                scene.path([(left, tick.at), (end, tick.at)], GUIDE);
            }
            scene.path([(left - TICK, tick.at), (left, tick.at)], FRAME);
            scene.notation((left - 2.0 * TICK, tick.at), Anchor::End, &tick.label);
        }
        scene.path([(left, self.top()), (left, 0.0), (right, 0.0)], FRAME);
        scene.notation((left, self.top() - 0.7 * LINE), Anchor::Middle, "t");
    }
}
