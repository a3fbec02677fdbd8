//! Thermographs on one pair of axes.

use crate::scene::axis::{Axis, exact};
use crate::scene::label::{LINE, Label};
use crate::scene::shapes::{Anchor, Colour, Pen, Point, Scene, rectangle};
use crate::scene::{svg, tikz};
use crate::{Corner, Dyadic, Player, Thermograph};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 240.0;
/// The room around the walls, into which the masts rise.
const PADDING: f64 = 32.0;
const TICK: f64 = 4.0;
/// The most characters of a name in the legend.
const LONGEST_NAME: usize = 60;

const FRAME: Pen = Pen::solid(Colour::INK, 1.0);
const GUIDE: Pen = Pen { colour: Colour::GREY, width: 0.8, dashes: Some((2.0, 3.0)) };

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
    entries: Vec<(Label, Thermograph)>,
}

impl Plot {
    /// Bare axes.
    pub fn new() -> Plot {
        Plot::default()
    }

    /// The plot with one more thermograph. A name of more than 60 characters loses its middle.
    #[must_use]
    pub fn with(mut self, name: impl AsRef<str>, thermograph: Thermograph) -> Plot {
        self.entries.push((Label::new(name.as_ref(), LONGEST_NAME), thermograph));
        self
    }

    /// A whole SVG document.
    pub fn to_svg(&self) -> String {
        svg::write(&self.scene())
    }

    /// A `tikzpicture` environment.
    pub fn to_tikz(&self) -> String {
        tikz::write(&self.scene())
    }

    fn scene(&self) -> Scene {
        let landmarks = self.landmarks();
        let axes = Axes::around(&landmarks);
        let mut scene = Scene::default();
        axes.draw(&landmarks, &mut scene);
        for (index, (name, thermograph)) in self.entries.iter().enumerate() {
            axes.draw_thermograph(thermograph, pen(index), &mut scene);
            let (mean, temperature) =
                (exact(&thermograph.mean()), exact(&thermograph.temperature()));
            let [name, mean, temperature] = [name, &mean, &temperature].map(Label::as_str);
            let entry = format!("{name}: mean {mean}, temperature {temperature}");
            let y = 2.6 * LINE + index as f64 * (LINE + 2.0);
            scene.line([(-PADDING, y), (-8.0, y)], pen(index));
            scene.text((0.0, y), Anchor::Start, Label::new(&entry, usize::MAX));
        }
        scene
    }

    /// The points whose coordinates are worth a label, the most telling first.
    fn landmarks(&self) -> Vec<Corner> {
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

/// Colours and dashes both change, so that walls which coincide can be told apart, in grey too.
fn pen(index: usize) -> Pen {
    let colours = [Colour::BLUE, Colour::RED, Colour::GREEN, Colour::PURPLE, Colour::ORANGE];
    let dashes = [None, Some((8.0, 4.0)), Some((3.0, 3.0))];
    Pen { colour: colours[index % colours.len()], width: 2.0, dashes: dashes[index % dashes.len()] }
}

/// The origin of the scene is at the greatest position and the least height.
struct Axes {
    across: Axis,
    up: Axis,
}

impl Axes {
    const TOP: f64 = -HEIGHT - PADDING;

    fn around(landmarks: &[Corner]) -> Axes {
        let positions = || landmarks.iter().map(|corner| corner.position.clone());
        let mut left = positions().max().unwrap_or_default();
        let mut right = positions().min().unwrap_or_default();
        if left == right {
            (left, right) = (left + Dyadic::ONE, right - Dyadic::ONE);
        }
        let top = landmarks.iter().map(|corner| &corner.height).fold(&Dyadic::ZERO, Ord::max);
        Axes {
            across: Axis { span: right - &left, start: left, length: WIDTH },
            up: Axis { start: -Dyadic::ONE, span: top + Dyadic::ONE, length: -HEIGHT },
        }
    }

    fn place(&self, corner: &Corner) -> Point {
        (self.across.at(&corner.position), self.up.at(&corner.height))
    }

    fn draw(&self, landmarks: &[Corner], scene: &mut Scene) {
        let (left, right, ground) = (-PADDING, WIDTH + PADDING, self.up.at(&Dyadic::ZERO));
        scene.area(rectangle((left, ground), (right, 0.0)), Colour::SHADE);
        scene.line([(left, ground), (right, ground)], Pen::solid(Colour::GREY, 1.0));

        let positions = landmarks.iter().map(|corner| corner.position.clone());
        for tick in self.across.ticks(positions, |label| label.width() + 8.0) {
            let above = landmarks.iter().filter(|corner| corner.position == tick.number);
            let end = above.map(|corner| self.place(corner).1).fold(0.0, f64::min);
            scene.line([(tick.at, 0.0), (tick.at, end)], GUIDE);
            scene.line([(tick.at, 0.0), (tick.at, TICK)], FRAME);
            scene.text((tick.at, TICK + 0.7 * LINE), Anchor::Middle, tick.label);
        }
        let heights = landmarks.iter().map(|corner| corner.height.clone());
        for tick in self.up.ticks(heights, |_| LINE - 2.0) {
            if tick.number != Dyadic::ZERO {
                let beside = landmarks.iter().filter(|corner| corner.height == tick.number);
                let end = beside.map(|corner| self.place(corner).0).fold(left, f64::max);
                scene.line([(left, tick.at), (end, tick.at)], GUIDE);
            }
            scene.line([(left - TICK, tick.at), (left, tick.at)], FRAME);
            scene.text((left - 2.0 * TICK, tick.at), Anchor::End, tick.label);
        }
        scene.line([(left, Axes::TOP), (left, 0.0), (right, 0.0)], FRAME);
        scene.text((left, Axes::TOP - 0.7 * LINE), Anchor::Middle, Label::new("t", 1));
    }

    fn draw_thermograph(&self, thermograph: &Thermograph, pen: Pen, scene: &mut Scene) {
        let x = self.across.at(&thermograph.mean());
        for player in Player::BOTH {
            let mut wall: Vec<Point> =
                thermograph.corners(player).iter().map(|c| self.place(c)).collect();
            wall.extend(player.pick(Some((x, Axes::TOP + 6.0)), None));
            scene.line(wall, pen);
        }
        scene.area(
            [(x, Axes::TOP), (x - 4.5, Axes::TOP + 9.0), (x + 4.5, Axes::TOP + 9.0)],
            pen.colour,
        );
    }
}
