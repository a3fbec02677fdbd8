//! Thermographs on one pair of axes.

use crate::scene::axis::{Axis, exact};
use crate::scene::label::{LINE, one_line};
use crate::scene::{Anchor, Point, Rgb, Scene, Style};
use crate::{Corner, Dyadic, Player, Thermograph};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 240.0;
/// The space around the walls, into which the masts rise.
const PADDING: f64 = 32.0;
const TICK: f64 = 4.0;
/// The most characters of a name in the legend.
const LONGEST_NAME: usize = 60;

const FRAME: Style = Style::stroke(Rgb::BLACK, 1.0);
const GUIDE: Style = Style::stroke(Rgb::GREY, 0.8).dashed(2.0, 3.0);
const COLOURS: [Rgb; 5] = [Rgb::BLUE, Rgb::RED, Rgb::GREEN, Rgb::PURPLE, Rgb::ORANGE];

/// Thermographs on one pair of axes, with a legend that gives each mean and temperature.
///
/// As is the custom, positive numbers lie to the left. The axes carry the exact coordinates of the
/// corners, as many as fit: masts first, then stops. The heights from -1 to 0 are shaded.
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
    entries: Vec<(String, Thermograph)>,
}

impl Plot {
    /// Empty axes.
    pub fn new() -> Plot {
        Plot::default()
    }

    /// The plot with one more thermograph. A name of more than 60 characters is shortened.
    #[must_use]
    pub fn with(mut self, name: impl AsRef<str>, thermograph: Thermograph) -> Plot {
        self.entries.push((one_line(name.as_ref(), LONGEST_NAME), thermograph));
        self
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
        let axes = Axes::around(&key_points);
        let mut scene = Scene::new();
        axes.draw(&key_points, &mut scene);
        for (index, (name, graph)) in self.entries.iter().enumerate() {
            // Colours and dashes both change, so that coinciding walls can be told apart, in grey too.
            let colour = COLOURS[index % COLOURS.len()];
            let solid = Style::stroke(colour, 2.0);
            let line = [solid, solid.dashed(8.0, 4.0), solid.dashed(3.0, 3.0)][index % 3];
            let (x, top) = (axes.across.at(&graph.mean()), Axes::TOP);
            for player in Player::BOTH {
                let wall = graph.corners(player).into_iter().map(|corner| axes.place(&corner));
                let mast = player.pick(Some((x, top + 6.0)), None);
                scene.path(Vec::from_iter(wall.chain(mast)), line);
            }
            scene.path([(x, top), (x - 4.5, top + 9.0), (x + 4.5, top + 9.0)], Style::fill(colour));
            let (mean, temperature) = (exact(&graph.mean()), exact(&graph.temperature()));
            let entry = format!("{name}: mean {mean}, temperature {temperature}");
            let y = 2.6 * LINE + index as f64 * (LINE + 2.0);
            scene.path([(-PADDING, y), (-8.0, y)], line);
            scene.text((0.0, y), Anchor::Start, &entry, Rgb::BLACK);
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
    const TOP: f64 = -HEIGHT - PADDING;

    fn around(key_points: &[Corner]) -> Axes {
        let positions = || key_points.iter().map(|corner| corner.position.clone());
        let mut left = positions().max().unwrap_or_default();
        let mut right = positions().min().unwrap_or_default();
        if left == right {
            (left, right) = (left + Dyadic::ONE, right - Dyadic::ONE);
        }
        let top = key_points.iter().map(|corner| &corner.height).fold(&Dyadic::ZERO, Ord::max);
        Axes {
            across: Axis { span: right - &left, start: left, length: WIDTH },
            up: Axis { start: -Dyadic::ONE, span: top + Dyadic::ONE, length: -HEIGHT },
        }
    }

    fn place(&self, corner: &Corner) -> Point {
        (self.across.at(&corner.position), self.up.at(&corner.height))
    }

    fn draw(&self, key_points: &[Corner], scene: &mut Scene) {
        let (left, right, zero) = (-PADDING, WIDTH + PADDING, self.up.at(&Dyadic::ZERO));
        scene.rectangle((left, zero), (right, 0.0), Style::fill(Rgb::LIGHT_GREY));
        scene.path([(left, zero), (right, zero)], Style::stroke(Rgb::GREY, 1.0));

        let positions = key_points.iter().map(|corner| corner.position.clone());
        for tick in self.across.ticks(positions, |label| Scene::text_width(label) + 8.0) {
            let above = key_points.iter().filter(|corner| corner.position == tick.number);
            let end = above.map(|corner| self.place(corner).1).fold(0.0, f64::min);
            scene.path([(tick.at, 0.0), (tick.at, end)], GUIDE);
            scene.path([(tick.at, 0.0), (tick.at, TICK)], FRAME);
            scene.text((tick.at, TICK + 0.7 * LINE), Anchor::Middle, &tick.label, Rgb::BLACK);
        }
        let heights = key_points.iter().map(|corner| corner.height.clone());
        for tick in self.up.ticks(heights, |_| LINE - 2.0) {
            if tick.number != Dyadic::ZERO {
                let beside = key_points.iter().filter(|corner| corner.height == tick.number);
                let end = beside.map(|corner| self.place(corner).0).fold(left, f64::max);
                scene.path([(left, tick.at), (end, tick.at)], GUIDE);
            }
            scene.path([(left - TICK, tick.at), (left, tick.at)], FRAME);
            scene.text((left - 2.0 * TICK, tick.at), Anchor::End, &tick.label, Rgb::BLACK);
        }
        scene.path([(left, Axes::TOP), (left, 0.0), (right, 0.0)], FRAME);
        scene.text((left, Axes::TOP - 0.7 * LINE), Anchor::Middle, "t", Rgb::BLACK);
    }
}
